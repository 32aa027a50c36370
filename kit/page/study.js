// The Study tab's room: editing it, pasting rooms, and the reason for its answer.
import { parseAddress } from "./address.js";
import { answerOf, board, eachCell, explainOn, summaryOf } from "./board.js";
import { drawMistake } from "./mistake.js";
import {
  adjustPlace,
  firstRoom,
  goTo,
  onPlaceChange,
  openRoom,
  place,
  placeOfRooms,
} from "./navigation.js";
import {
  arePastedRooms,
  pastedBox,
  restorePastedText,
  saveOpenIndex,
  savePastedText,
  writePastedRooms,
} from "./pasted_rooms.js";
import { drawPickers, fillPickers, isRoomPicked, startPickers } from "./picker.js";
import { readRooms, roomBox } from "./room_box.js";
import { drawStepper, startStepper } from "./stepper.js";
import { app, button, byId, element, say } from "./view.js";

const editor = board(eachCell(() => element("button", "cell")));
export const editorCells = [...editor.querySelectorAll("button")];
const pasteBox = roomBox(pastedBox, byId("remarks"), openPasted);

/** What the kit says of the open room. @type {Study} */
let study;

/** @param {string[]} rooms */
function openPasted(rooms) {
  goTo(placeOfRooms(rooms));
  // Opening a room clears the remarks, but the reader's notes on this paste still hold.
  pasteBox.read();
}

function drawBadAddress() {
  byId("bad-address").hidden = !place.badAddress;
  const cause = place.badAddress && readRooms(parseAddress(place.badAddress).roomsText).remarks[0];
  byId("bad-address-text").textContent = cause ? say("kPageBadAddress", cause) : "";
}

function drawBoxDifference() {
  byId("box-differs").hidden = pastedBox.value.trim() === "" || arePastedRooms(place.rooms);
}

function drawRoomButtons() {
  const { rooms, open } = place;
  /** @type {number[]} */
  const answers = JSON.parse(app.kit.answers(rooms.join("")));
  const hadFocus = byId("rooms").contains(document.activeElement);
  const buttons = rooms.map((_, index) => {
    const label = say("kPageRoomAndAnswer", index + 1, answers[index]);
    const made = button(label, () => adjustPlace({ open: index, step: null }));
    made.setAttribute("aria-pressed", `${index === open}`);
    return made;
  });
  byId("rooms").replaceChildren();
  for (const each of rooms.length > 1 ? buttons : []) byId("rooms").append(each);
  if (hadFocus) buttons[open].focus();
}

function drawRoom() {
  study = JSON.parse(app.kit.study(app.lang, openRoom()));
  const { room } = study;
  explainOn(editor, room);
  const answer = answerOf(room);
  byId("why").replaceChildren(
    element(
      "h2",
      `answer-${answer}`,
      say("kPageAnswer", say(answer ? "kComplies" : "kBreaksRule")),
    ),
    element("p", "", summaryOf(room)),
    element("ul", "", ...room.pairs.map((pair) => element("li", "", pair))),
  );
  drawPickers();
  drawRoomButtons();
  drawMistake();
}

/** @param {Place} before */
function drawStudy(before) {
  drawBadAddress();
  const isOtherRoom = before.rooms !== place.rooms || before.open !== place.open;
  if (isOtherRoom) {
    pasteBox.clearRemarks();
    drawBoxDifference();
    if (arePastedRooms(place.rooms)) saveOpenIndex(place.open);
  }
  if (isOtherRoom || before.tab !== place.tab) drawRoom();
  drawStepper(study, before);
}

export function clearStudy() {
  pasteBox.setText("");
  savePastedText();
  saveOpenIndex(0);
  adjustPlace(placeOfRooms([firstRoom()]));
}

export function translateStudy() {
  drawBadAddress();
  pasteBox.translate();
  fillPickers();
  drawRoom();
  drawStepper(study, place);
}

/** @type {(room: string, move: typeof goTo) => void} */
function editRoom(room, move) {
  const rooms = place.rooms.map((each, index) => (index === place.open ? room : each));
  if (arePastedRooms(place.rooms)) writePastedRooms(rooms);
  move({ rooms, mistake: "", step: null });
}

/** @type {(cell: number, letter: string) => void} */
function putLetter(cell, letter) {
  const room = openRoom();
  // The first change of a picked room gets an entry in the history, so that Back restores it.
  editRoom(
    room.slice(0, cell) + letter + room.slice(cell + 1),
    isRoomPicked() ? goTo : adjustPlace,
  );
}

/** @type {(event: KeyboardEvent, cell: number) => void} */
function onEditorKey(event, cell) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // A Korean layout gives no Latin letter, so there the key's place on the keyboard is used.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : event.code.replace("Key", "");
  const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -5, ArrowDown: 5 }[event.key];
  if (!move && !/^[POX]$/.test(letter)) return;
  event.preventDefault();
  if (!move) putLetter(cell, letter);
  editorCells[cell + (move ?? 1)]?.focus();
}

export function startStudy() {
  byId("editor").prepend(editor);
  editorCells.forEach((view, cell) => {
    view.tabIndex = cell === 0 ? 0 : -1;
    view.onfocus = () => editorCells.forEach((other) => (other.tabIndex = other === view ? 0 : -1));
    view.onclick = () => putLetter(cell, { O: "P", P: "X" }[openRoom()[cell]] ?? "O");
    view.onkeydown = (event) => onEditorKey(event, cell);
  });
  restorePastedText();
  pastedBox.addEventListener("input", drawBoxDifference);
  byId("close-bad-address").onclick = () => goTo({ badAddress: undefined });
  byId("read").onclick = () => {
    const rooms = pasteBox.read();
    if (rooms.length === 0) return;
    openPasted(rooms);
    byId("rooms").scrollIntoView({ block: "nearest" });
  };
  byId("clear").onclick = () => editRoom("O".repeat(25), goTo);
  startPickers();
  startStepper();
  onPlaceChange(drawStudy);
}
