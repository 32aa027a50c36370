// Draws one algorithm at one step: its board, its sentence, and its queue or masks.
import { answerOf, arrow, board, cellName, describeCell, eachCell, overlay } from "./board.js";
import { element, say, withCode } from "./view.js";

/**
 * Whether the search turns back at a cell that an earlier one left in `visited`.
 * @param {Step} step
 */
const meetsStaleCell = (step) => step.focus.some((cell) => step.stale.includes(cell));

/**
 * Whether that cell is the way to somebody who sits too close.
 * @type {(step: Step, room: Explained) => boolean}
 */
export function isBlocked(step, room) {
  const [cell] = step.focus;
  const leadsToNeighbour = room.paths.some(
    (path) => path.includes(cell) && (path[0] === step.person || path.at(-1) === step.person),
  );
  return meetsStaleCell(step) && leadsToNeighbour;
}

/**
 * @param {Step | undefined} step
 * @param {number} cell
 * @param {string} letter
 * @param {boolean} wasRead
 */
function drawCell(step, cell, letter, wasRead) {
  const label = step?.labels.find((each) => each.cell === cell);
  const isDistance = Boolean(label && step?.queue);
  const isOffender = Boolean(step?.offenders.includes(cell));
  const isStale = Boolean(step?.stale.includes(cell));
  const view = element("div", `cell ${letter}`);
  view.classList.toggle("unread", !wasRead && !isOffender);
  view.classList.toggle("visited", isDistance);
  view.classList.toggle("queued", Boolean(step?.queue?.some((each) => each.cell === cell)));
  view.classList.toggle("stale", isStale);
  view.classList.toggle("current", Boolean(step?.focus.includes(cell)));
  view.classList.toggle("offender", isOffender);
  describeCell(view, cell, letter, isOffender ? "offender" : "");

  let text = cell === step?.person ? "@" : letter;
  if (letter === "O" && isStale) text = "✓";
  if (letter === "O" && isDistance) text = `${label?.number}`;
  view.append(element("span", "", text));
  // A count can be 0, which in the letter's place would look like an O.
  if (label && !isDistance) view.append(element("small", "", `${label.number}`));
  return view;
}

/** @param {Step} step */
function arrowsOf(step) {
  const arrows = step.moves.flatMap((move) => arrow(move, meetsStaleCell(step)));
  return step.leftOut ? [...arrows, ...arrow(step.leftOut, true)] : arrows;
}

/** @param {Label[]} queue */
function drawQueue(queue) {
  const entries = queue.map(({ cell, number }) =>
    element("span", "entry", cellName(cell), element("b", "", `${number}`)),
  );
  const contents = entries.length > 0 ? entries : [say("kPageQueueEmpty")];
  return element("p", "queue", element("b", "", say("kPageQueue")), ...contents);
}

/** @param {Mask} mask */
function drawMask({ name, cells }) {
  const bits = eachCell((cell) =>
    cells.includes(cell) ? element("span", "set", "1") : element("span", "", "0"),
  );
  return element("figure", "", element("div", "mask", ...bits), element("figcaption", "", name));
}

/**
 * @param {Narration} narration
 * @param {number} count how many of its steps are taken
 * @param {Explained} room
 */
export function drawScreen(narration, count, room) {
  const steps = narration.steps.slice(0, count);
  const step = steps.at(-1);
  const reads = steps.flatMap((each) => each.reads);
  const cellsRead = new Set(reads);
  const letters = room.rows.join("");
  const frame = board(eachCell((cell) => drawCell(step, cell, letters[cell], cellsRead.has(cell))));
  frame.append(overlay(step ? arrowsOf(step) : []));

  const isDone = steps.length === narration.steps.length;
  const isWrong = isDone && narration.answer !== answerOf(room);
  const answer = isWrong
    ? element("b", "wrong", say("kPageWrongAnswer", narration.answer, answerOf(room)))
    : element("b", "", say("kPageAnswer", narration.answer));
  const progress = element("span", "", say("kPageStepCount", steps.length, narration.steps.length));

  const sentence = element("p", "says", ...withCode(step?.text ?? say("kPageNotStarted")));
  const isBlockedHere = step !== undefined && isBlocked(step, room);
  if (isBlockedHere) sentence.prepend(element("b", "", say("kPageBlocked")), " ");
  frame.classList.toggle("blocked", isBlockedHere);
  sentence.classList.toggle("alarm", isBlockedHere || isWrong);

  return {
    picture: [frame, element("p", "bar", progress, isDone ? answer : "")],
    story: [
      sentence,
      step?.queue ? drawQueue(step.queue) : "",
      element("div", "masks", ...(step?.masks ?? []).map(drawMask)),
      element("p", "reads hint", say("kReadsOfCells", reads.length, cellsRead.size)),
    ],
  };
}
