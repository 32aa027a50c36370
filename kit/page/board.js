// Draws a room. A room is its 25 letters, and a cell is its place among them.
import { element, say } from "./view.js";

/** @type {<T>(make: (cell: number) => T) => T[]} */
export const eachCell = (make) => Array.from({ length: 25 }, (_, cell) => make(cell));

/** @param {number} cell */
export const cellName = (cell) => `(${Math.floor(cell / 5) + 1},${(cell % 5) + 1})`;

/** @type {(cells: string) => string[]} */
export const rowsOf = (cells) => cells.match(/.{5}/g) ?? [];

/** 25 cells in a frame of row and column numbers. @param {HTMLElement[]} cells */
export function board(cells) {
  const frame = element("div", "board", element("i", ""));
  for (const column of "12345") frame.append(element("i", "", column));
  for (let row = 0; row < 5; row++) {
    frame.append(element("i", "", `${row + 1}`), ...cells.slice(row * 5, row * 5 + 5));
  }
  return frame;
}

/** @param {number} cell */
const centreOf = (cell) => [cell % 5, Math.floor(cell / 5)];

/**
 * Lines over a board, in units of cells.
 * @type {(lines: {points: number[][], kind: string}[]) => SVGElement}
 */
export function overlay(lines) {
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("viewBox", "-0.5 -0.5 5 5");
  for (const { points, kind } of lines) {
    const line = picture.appendChild(document.createElementNS(namespace, "polyline"));
    line.setAttribute("points", points.join(" "));
    line.setAttribute("class", kind);
  }
  return picture;
}

/**
 * An arrow across the edge between two cells. It keeps to its own side, clear of the people's
 * discs and of the arrow back.
 * @param {number[]} move
 * @param {boolean} isCrossedOut
 */
export function arrow([from, to], isCrossedOut) {
  const [x, y] = centreOf(from);
  const [dx, dy] = [centreOf(to)[0] - x, centreOf(to)[1] - y];
  /** @type {(along: number, across: number) => number[]} */
  const at = (along, across) => {
    const side = across + 0.35;
    return [x + dx * along - dy * side, y + dy * along + dx * side];
  };
  const strokes = [
    [at(0.26, 0), at(0.76, 0)],
    [at(0.64, -0.1), at(0.76, 0), at(0.64, 0.1)],
  ];
  if (isCrossedOut) strokes.push([at(0.36, -0.1), at(0.54, 0.1)], [at(0.36, 0.1), at(0.54, -0.1)]);
  return strokes.map((points) => ({ points, kind: isCrossedOut ? "left-out" : "move" }));
}

/**
 * Says to a screen reader what the cell's colour and shape show.
 * @type {(view: Element, cell: number, letter: string, mark: string) => void}
 */
export function describeCell(view, cell, letter, mark) {
  const parts = [`${cellName(cell)} ${say(`kPageCell${letter}`)}`];
  if (mark) parts.push(say(`kPageMark_${mark}`));
  if (!(view instanceof HTMLButtonElement)) view.setAttribute("role", "img");
  view.setAttribute("aria-label", parts.join(", "));
}

/** @param {Explained} room */
export const answerOf = (room) => (room.paths.length > 0 ? 0 : 1);

/**
 * The kit's own summary names the terminal's marks, if the room has any.
 * @param {Explained} room
 */
export function summaryOf(room) {
  if (room.paths.length > 0) return say("kPairs", room.paths.length);
  return room.needed.length > 0 ? say("kPageNeeded") : room.summary;
}

/**
 * Marks the people who are too close and their paths, or the partitions that are needed.
 * @type {(frame: HTMLElement, room: Explained) => HTMLElement}
 */
export function explainOn(frame, room) {
  const letters = room.rows.join("");
  const onPath = new Set(room.paths.flat());
  frame.querySelectorAll(".cell").forEach((view, cell) => {
    const letter = letters[cell];
    let mark = "";
    if (room.needed.includes(cell)) mark = "needed";
    if (onPath.has(cell)) mark = letter === "P" ? "offender" : "path";
    view.className = `cell ${letter} ${mark}`;
    view.replaceChildren(element("span", "", letter));
    describeCell(view, cell, letter, mark);
  });
  frame.querySelector("svg")?.remove();
  frame.append(overlay(room.paths.map((path) => ({ points: path.map(centreOf), kind: "path" }))));
  return frame;
}
