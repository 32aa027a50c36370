// The Study tab's pasted rooms. The text in the box is their only copy, and only typing, an edit on
// the board and "Erase everything" change it. It lasts as long as the browser's tab.
import { readRooms, withCells } from "./room_box.js";
import { storeInTab, storedInTab } from "./tab_storage.js";
import { byId } from "./view.js";

export const pastedBox = byId("pasted", HTMLTextAreaElement);

let lastReading = { text: "", rooms: /** @type {string[]} */ ([]) };

/** Empty if the text cannot be read. */
export function getPastedRooms() {
  const text = pastedBox.value;
  if (text !== lastReading.text) lastReading = { text, rooms: readRooms(text).rooms };
  return lastReading.rooms;
}

/** @param {string[]} rooms */
export const arePastedRooms = (rooms) =>
  rooms.length > 0 && rooms.join() === getPastedRooms().join();

/** The browser could restore the box by itself, but would do so after "Erase everything" too. */
export const savePastedText = () => storeInTab("pasted", pastedBox.value);

/** Changes only the letters of the cells that differ. @param {string[]} rooms */
export function writePastedRooms(rooms) {
  pastedBox.value = withCells(pastedBox.value, rooms.join(""));
  savePastedText();
}

/** An address does not say which of two equal rooms is open. @param {number} index */
export const saveOpenIndex = (index) => storeInTab("open-index", index > 0 ? `${index}` : "");

/** Its index among the pasted rooms, or -1. @param {string} room */
export function findPastedRoom(room) {
  const rooms = getPastedRooms();
  const lastOpenIndex = Number(storedInTab("open-index"));
  return rooms[lastOpenIndex] === room ? lastOpenIndex : rooms.indexOf(room);
}

export function restorePastedText() {
  pastedBox.value = storedInTab("pasted");
  pastedBox.addEventListener("input", savePastedText);
}
