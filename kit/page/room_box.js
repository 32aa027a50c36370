// A box to paste rooms into, with the reader's remarks below it. Each tab has one.
import { app, element } from "./view.js";

/** @type {(text: string) => Reading} */
export function readRooms(text) {
  const reading = JSON.parse(app.kit.read(app.lang, text));
  return { ...reading, rooms: reading.rooms.map((/** @type {string[]} */ rows) => rows.join("")) };
}

/** @type {(box: HTMLTextAreaElement, byteOffset: number) => void} */
function putCaretAt(box, byteOffset) {
  const before = new TextEncoder().encode(box.value).slice(0, byteOffset);
  const offset = new TextDecoder().decode(before).length;
  box.focus();
  box.setSelectionRange(offset, offset);
  // A browser scrolls only to a caret that the user moves. Lines wrap, so a copy is measured.
  const rest = element("span", "", box.value.slice(offset) + ".");
  const copy = element("div", "textarea-copy", box.value.slice(0, offset), rest);
  copy.style.width = `${box.clientWidth}px`;
  box.after(copy);
  box.scrollTop = rest.offsetTop - box.clientHeight / 3;
  copy.remove();
}

/** @param {string} text */
const cellsIn = (text) => readRooms(text).rooms.join("");

/** Where the letters that may be cells are. Some may be in a comment or a title. @param {string} text */
function offsetsOfLetters(text) {
  const words = [...text.matchAll(/\\[nrt]|[a-z]+/gi)].filter(([word]) => /^[POX]+$/i.test(word));
  return words.flatMap(({ 0: word, index }) => [...word].map((_, letter) => index + letter));
}

/** @type {(text: string, offset: number, letter: string) => string} */
function withLetter(text, offset, letter) {
  const inSameCase = /[a-z]/.test(text[offset]) ? letter.toLowerCase() : letter;
  return text.slice(0, offset) + inSameCase + text.slice(offset + 1);
}

/**
 * Changes the letters of the cells that differ from `wanted`. A letter in a comment looks like a
 * cell too, so each candidate is changed in turn, and kept only if the rooms then read as wanted.
 * @type {(text: string, wanted: string) => string}
 */
export function withCells(text, wanted) {
  const offsets = offsetsOfLetters(text);
  let cells = cellsIn(text);
  let skipped = 0; // letters so far that are no cells
  for (let cell = 0; cell < wanted.length; cell++) {
    if (cells[cell] === wanted[cell]) continue;
    cells = withLetter(cells, cell, wanted[cell]);
    for (; cell + skipped < offsets.length; skipped++) {
      const edited = withLetter(text, offsets[cell + skipped], wanted[cell]);
      if (cellsIn(edited) !== cells) continue;
      text = edited;
      break;
    }
  }
  return text;
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {HTMLElement} panel
 * @param {(rooms: string[]) => void} [onMended] gets the rooms once an error is typed away
 */
export function roomBox(box, panel, onMended) {
  /** What the remarks are about, kept so that they can follow the language switch. */
  let remarked = /** @type {string | undefined} */ (undefined);

  /** @param {string} text */
  function showRemarks(text) {
    remarked = text;
    const reading = readRooms(text);
    panel.replaceChildren(...reading.remarks.map((remark) => element("p", "remark", remark)));
    panel.classList.toggle("error", reading.rooms.length === 0);
    return reading;
  }

  function clearRemarks() {
    remarked = undefined;
    panel.replaceChildren();
    panel.classList.remove("error");
  }

  /** The rooms in the box. After an error there are none, and the caret is at the error. */
  function read() {
    const { rooms, errorAt } = showRemarks(box.value);
    if (errorAt !== null) putCaretAt(box, errorAt);
    if (rooms.length === 0) panel.scrollIntoView({ block: "nearest" });
    return rooms;
  }

  /** @param {string} text */
  function setText(text) {
    box.value = text;
    box.parentNode?.insertBefore(box, box.nextSibling); // only this ends Chromium's undo history
    clearRemarks();
  }

  function translate() {
    if (remarked !== undefined) showRemarks(remarked);
  }

  box.oninput = () => {
    const isBeingMended = panel.classList.contains("error");
    clearRemarks();
    if (!isBeingMended || box.value.trim() === "") return;
    const { rooms } = showRemarks(box.value);
    if (rooms.length > 0) onMended?.(rooms);
  };
  return { read, clearRemarks, setText, translate };
}
