// The rooms and the known mistakes to pick from.
import { hasNarrator, lessonNamed, placeOfMistake } from "./lessons.js";
import { adjustPlace, goTo, openRoom, place, placeOfRooms } from "./navigation.js";
import { app, byId, element, say } from "./view.js";

/** A room for each case of the rule, by the message that describes it. */
const RULE_CASES = {
  kPageCaseBeside: "OOOOO OOOOO OPPOO OOOOO OOOOO",
  kPageCaseLineOpen: "OOOOO OOOOO OPOPO OOOOO OOOOO",
  kPageCaseLineBlocked: "OOOOO OOOOO OPXPO OOOOO OOOOO",
  kPageCaseDiagonalOpen: "OOOOO OPOOO OOPOO OOOOO OOOOO",
  kPageCaseDiagonalHalfOpen: "OOOOO OPXOO OOPOO OOOOO OOOOO",
  kPageCaseDiagonalBlocked: "OOOOO OPXOO OXPOO OOOOO OOOOO",
  kPageCaseThreeApart: "OOOOO OPOOO OOOPO OOOOO OOOOO",
};

/** Those that the study guide explains, in its order. */
const COMMON_MISTAKES = [
  "shared_visited_marks",
  "one_partition_separates_diagonal",
  "rising_diagonal_unchecked",
  "straight_pairs_unchecked",
  "last_person_decides",
  "first_row_and_column_missed",
  "break_at_edge",
  "dfs_marks_before_depth",
];

// An option's value is a room's 25 letters, or a mistake's name.
const picker = byId("picker", HTMLSelectElement);
const otherMistakes = byId("other-mistakes", HTMLSelectElement);

/** @type {(message: string, options: HTMLOptionElement[]) => HTMLElement} */
const group = (message, options) =>
  Object.assign(element("optgroup", "", ...options), { label: say(message) });

const promptOption = () => Object.assign(new Option(say("kPagePickFrom"), ""), { disabled: true });

/** @param {string} name */
const mistakeOption = (name) =>
  new Option(lessonNamed(name)?.explanation.replaceAll("`", ""), name);

export function fillPickers() {
  const example = app.contents.example.map(
    (rows, index) => new Option(say("kRoom", index + 1), rows.join("")),
  );
  const cases = Object.entries(RULE_CASES).map(
    ([message, rows]) => new Option(say(message), rows.replaceAll(" ", "")),
  );
  picker.replaceChildren(
    promptOption(),
    group("kPageExample", example),
    group("kPageRuleCases", cases),
    group("kPageMistakes", COMMON_MISTAKES.map(mistakeOption)),
  );
  const others = app.contents.mistakes
    .map(({ name }) => name)
    .filter((name) => !COMMON_MISTAKES.includes(name));
  otherMistakes.replaceChildren(promptOption(), ...others.map(mistakeOption));
}

export function drawPickers() {
  for (const list of [picker, otherMistakes]) {
    list.value = place.mistake || (place.rooms.length === 1 ? openRoom() : "");
    if (list.selectedIndex < 0) list.value = "";
  }
}

export const isRoomPicked = () => picker.value !== "" || otherMistakes.value !== "";

/** @type {(value: string) => Partial<Place>} */
function placeOfPick(value) {
  // A mistake that has a narrator is shown in the stepper until something else is picked.
  const view = lessonNamed(place.view) ? "" : place.view;
  if (!lessonNamed(value)) return { ...placeOfRooms([value]), view };
  return { ...placeOfMistake(value), view: hasNarrator(value) ? value : view, isAtMistake: true };
}

/**
 * Each arrow key picks an entry, but a run of them adds only one to Back.
 * @param {HTMLSelectElement} list
 */
function startPicker(list) {
  let usesKeys = false;
  /** @type {Place | undefined} */
  let reachedByKey;
  list.onkeydown = () => (usesKeys = true);
  list.onpointerdown = list.onblur = () => (usesKeys = false);
  list.onchange = () => {
    const move = usesKeys && place === reachedByKey ? adjustPlace : goTo;
    move(placeOfPick(list.value));
    reachedByKey = usesKeys ? place : undefined;
    if (place.mistake && !usesKeys) byId("mistake").scrollIntoView({ block: "nearest" });
  };
}

export function startPickers() {
  fillPickers();
  startPicker(picker);
  startPicker(otherMistakes);
}
