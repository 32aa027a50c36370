// The part of the address after #: a room, and perhaps the mistake, the approach and the step.
// For example: #POOOO,OXOOO,OOPOO,OOOOO,OOOOO&view=bfs&step=12
import { rowsOf } from "./board.js";
import { lessonNamed } from "./lessons.js";
import { readRooms } from "./room_box.js";
import { app } from "./view.js";

/** @param {Place} place */
export function addressOf({ rooms, open, mistake, view, step, isAtMistake, badAddress }) {
  if (badAddress) return badAddress; // it stays in the address bar, so that it can be corrected
  let address = `#${rowsOf(rooms[open]).join(",")}`;
  if (mistake) address += `&mistake=${mistake}&room=${open + 1}`;
  if (view) address += `&view=${view}`;
  if (step !== null) address += `&step=${step}`;
  if (mistake && view && isAtMistake) address += "&at=mistake";
  return address;
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // a stray % stays, for the reader to complain about
  }
}

/**
 * Chat programs encode a link's commas, and take in the punctuation that follows it.
 * @param {string} address
 */
export function parseAddress(address) {
  const text = decoded(address.slice(1));
  const [roomsText] = text.split(/&(?:mistake|room|view|step)=/);
  let { rooms } = readRooms(roomsText.replace(/[.,)!?]+$/, ""));
  if (rooms.length === 0) rooms = readRooms(roomsText).rooms;

  const mistake = /&mistake=(\w+)/.exec(text)?.[1] ?? "";
  const room = /&room=([1-5])/.exec(text)?.[1];
  const view = /&view=([\w-]+)/.exec(text)?.[1];
  const step = /&step=(\d{1,6})/.exec(text)?.[1];
  return {
    roomsText,
    rooms,
    mistake: lessonNamed(mistake) ? mistake : "",
    open: room ? Number(room) - 1 : null,
    view: app.contents.algorithms.find(({ name }) => name === view)?.name ?? "",
    step: step ? Number(step) : null,
    isAtMistake: text.includes("&at=mistake"),
  };
}
