// The algorithms stepping through the room: four side by side, or one large with its code.
import { answerOf } from "./board.js";
import { lessonNamed, placeOfMistake } from "./lessons.js";
import { adjustPlace, goTo, openRoom, place, showPlace, showStepper } from "./navigation.js";
import { drawScreen, isBlocked } from "./screen.js";
import { app, byId, codeView, element, fileBar, folded, markLine, say, saying } from "./view.js";

const STEP_MS = 1200;

const stepper = {
  cards: /** @type {Card[]} */ ([]),
  timer: 0,
  /** Where each view of the open room was left. @type {Map<string, number | null>} */
  lastSteps: new Map(),
  /** The steps at which the shown algorithm is blocked, counted from 1. @type {number[]} */
  blockedSteps: [],
};
const slider = byId("slider", HTMLInputElement);

/** @param {Card} card */
const isShown = ({ algorithm }) =>
  place.view ? algorithm.name === place.view : algorithm.isCompared;

/** @type {(source: string, part: string) => number} */
function lineWith(source, part) {
  return part ? source.split("\n").findIndex((line) => line.includes(part)) + 1 : 0;
}

/**
 * A button that is `disabled` would drop the keyboard's focus.
 * @type {(id: string, isIdle: boolean) => void}
 */
const markIdle = (id, isIdle) => byId(id).setAttribute("aria-disabled", `${isIdle}`);

const isAtEnd = () => slider.value === slider.max;

function stopTimer() {
  clearInterval(stepper.timer);
  stepper.timer = 0;
}

/** @type {(count: number) => Partial<Place>} */
const placeOfStep = (count) => ({ step: count < Number(slider.max) ? Math.max(count, 0) : null });

const isBlockedNow = () => stepper.blockedSteps.includes(slider.valueAsNumber);

/** Pauses there. @param {number} count */
function stepTo(count) {
  stopTimer();
  adjustPlace(placeOfStep(count));
  if (isBlockedNow()) byId(place.view).querySelector(".says")?.scrollIntoView({ block: "nearest" });
}

function play() {
  stepper.timer = window.setInterval(() => {
    adjustPlace(placeOfStep(slider.valueAsNumber + 1));
    if (isAtEnd() || isBlockedNow()) stepTo(slider.valueAsNumber);
  }, STEP_MS);
  adjustPlace({ step: isAtEnd() ? 0 : place.step });
}

/**
 * A mistake's lesson leads to where it goes wrong: in this room, or else in one of its own.
 * @type {(narration: Narration, room: Explained) => void}
 */
function drawWayToBug({ steps, answer }, room) {
  stepper.blockedSteps = steps.flatMap((step, index) => (isBlocked(step, room) ? [index + 1] : []));
  const isRight = answer === answerOf(room);
  byId("to-blocked").hidden = isRight;
  byId("no-bug-here").hidden = !isRight || !lessonNamed(place.view);
}

const stepToBug = () => stepTo(stepper.blockedSteps[0] ?? Number(slider.max));

function openFailingRoom() {
  goTo(placeOfMistake(place.view));
  showStepper();
  byId("step").focus({ preventScroll: true });
  stepToBug();
}

/** @type {(study: Study, before: Place) => void} */
export function drawStepper({ room, narrations }, before) {
  const isSameRoom = before.rooms[before.open] === openRoom();
  if (!isSameRoom || before.view !== place.view || place.tab !== "study") stopTimer();
  if (!isSameRoom) stepper.lastSteps.clear();
  stepper.lastSteps.set(place.view, place.step);

  byId("stepper").classList.toggle("enlarged", place.view !== "");
  for (const tab of byId("views").querySelectorAll("button")) {
    tab.setAttribute("aria-pressed", `${tab.dataset.view === place.view}`);
  }
  for (const card of stepper.cards) {
    card.frame.hidden = !isShown(card);
    if (before.view !== place.view) card.source.toggleAttribute("open", place.view !== "");
  }

  const shown = stepper.cards.filter(isShown);
  slider.max = `${Math.max(...shown.map(({ index }) => narrations[index].steps.length))}`;
  slider.value = `${place.step ?? slider.max}`;
  const count = slider.valueAsNumber;
  markIdle("restart", count === 0);
  markIdle("back", count === 0);
  markIdle("step", isAtEnd());
  byId("play").textContent = say(stepper.timer ? "kPagePause" : "kPagePlay");
  drawWayToBug(narrations[shown[0].index], room);

  for (const card of shown) {
    const narration = narrations[card.index];
    const { picture, story } = drawScreen(narration, count, room);
    card.picture.replaceChildren(...picture);
    card.story.replaceChildren(...story);
    const step = narration.steps.slice(0, count).at(-1);
    markLine(card.code, lineWith(card.algorithm.source, step?.code ?? ""));
  }
}

/** @type {(tag: string, algorithm: SteppedFile) => HTMLElement} */
function algorithmName(tag, { name }) {
  const message = `kPageName_${name.replaceAll("-", "_")}`;
  return say(message) ? saying(tag, "", message) : element(tag, "", name);
}

/** @type {(algorithm: SteppedFile, index: number) => Card} */
function makeCard(algorithm, index) {
  const picture = element("div", "picture");
  const story = element("div", "story");
  const idea = saying("p", "idea", `kPageIdea_${algorithm.name.replaceAll("-", "_")}`);
  const code = codeView(algorithm.source);
  const source = folded("kPageSource", fileBar(algorithm.file, code), code);
  source.ontoggle = () => showPlace({}); // folded code cannot be scrolled to its line
  // With its source open a card takes a whole row, and so moves.
  source.firstElementChild?.addEventListener("click", () =>
    setTimeout(() => {
      frame.scrollIntoView();
      code.scrollIntoView({ block: "nearest" });
    }),
  );
  const frame = element(
    "article",
    "card",
    algorithmName("h3", algorithm),
    idea,
    picture,
    story,
    source,
  );
  frame.id = algorithm.name;
  return { algorithm, index, frame, picture, story, source, code };
}

/** @type {(tab: HTMLElement, view: string) => HTMLElement} */
function viewTab(tab, view) {
  tab.dataset.view = view;
  tab.onclick = () => {
    const { lastSteps } = stepper;
    const firstTime = view === "" ? null : 1; // the four are compared at their ends
    adjustPlace({ view, step: lastSteps.has(view) ? lastSteps.get(view) : firstTime });
    showStepper();
  };
  return tab;
}

export function startStepper() {
  const { algorithms } = app.contents;
  stepper.cards = algorithms.map(makeCard);
  byId("approaches").append(...stepper.cards.map(({ frame }) => frame));
  byId("views").append(
    viewTab(saying("button", "", "kPageCompare"), ""),
    ...algorithms.map((algorithm) => viewTab(algorithmName("button", algorithm), algorithm.name)),
  );

  slider.oninput = () => stepTo(slider.valueAsNumber);
  byId("to-blocked").onclick = stepToBug;
  byId("to-failing-room").onclick = openFailingRoom;
  byId("restart").onclick = () => stepTo(0);
  byId("back").onclick = () => stepTo(slider.valueAsNumber - 1);
  byId("step").onclick = () => stepTo(slider.valueAsNumber + 1);
  byId("play").onclick = () => (stepper.timer ? stepTo(slider.valueAsNumber) : play());
}
