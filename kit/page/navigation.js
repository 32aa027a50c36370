// Where the reader is, kept in the address and in the browser's history so that Back returns there.
import { parseAddress } from "./address.js";
import { addEntry, forgetWaiting, getVisitedTab, replaceEntry, startHistory } from "./history.js";
import { placeOfMistake } from "./lessons.js";
import { arePastedRooms, findPastedRoom, getPastedRooms } from "./pasted_rooms.js";
import { app, byId } from "./view.js";

/** @type {Place} */
export let place = { tab: "study", rooms: [], open: 0, mistake: "", view: "", step: null };

/** @type {((before: Place) => void)[]} */
const placeListeners = [];

export const openRoom = () => place.rooms[place.open];

/** @type {(rooms: string[]) => Partial<Place>} */
export const placeOfRooms = (rooms) => ({ rooms, open: 0, mistake: "", step: null });

/** @param {(before: Place) => void} listener */
export function onPlaceChange(listener) {
  placeListeners.push(listener);
}

/** A change that leaves the address as it is. @param {Partial<Place>} changes */
export function showPlace(changes) {
  const before = place;
  const leavesMistake = "view" in changes || typeof changes.step === "number";
  place = { ...before, ...changes };
  if (leavesMistake) place.isAtMistake = changes.isAtMistake ?? false;
  if ("rooms" in changes || "open" in changes) place.badAddress = changes.badAddress;
  for (const tab of ["study", "judge"]) {
    byId(tab).hidden = tab !== place.tab;
    byId(`${tab}-tab`).setAttribute("aria-pressed", `${tab === place.tab}`);
  }
  for (const listener of placeListeners) listener(before);
}

/** A small change, which Back does not undo by itself. @param {Partial<Place>} changes */
export function adjustPlace(changes) {
  showPlace(changes);
  replaceEntry(place);
}

/** @param {Partial<Place>} changes */
export function goTo(changes) {
  const before = JSON.stringify(place);
  showPlace(changes);
  if (JSON.stringify(place) !== before) addEntry(place);
}

/** On a phone the tabs give way, so that the step's sentence is in view with its board. */
export function showStepper() {
  byId("stepper").scrollIntoView();
  document.querySelector(".card:not([hidden]) .says")?.scrollIntoView({ block: "nearest" });
  byId("no-bug-here").scrollIntoView({ block: "nearest" });
}

/** The room that the page opens on. It breaks the rule, so there is something to see. */
export const firstRoom = () => app.contents.example[1].join("");

/**
 * A room that is among the pasted ones opens with them.
 * @type {(rooms: string[]) => Partial<Place>}
 */
function placeOfLinkedRooms(rooms) {
  const open = rooms.length === 1 ? findPastedRoom(rooms[0]) : -1;
  return open < 0 ? placeOfRooms(rooms) : { ...placeOfRooms(getPastedRooms()), open };
}

function followAddress() {
  forgetWaiting();
  const { roomsText, rooms, mistake, open, view, step, isAtMistake } = parseAddress(location.hash);
  const visitedTab = getVisitedTab();
  const tab = visitedTab ?? "study";

  if (tab === "judge" && arePastedRooms(place.rooms)) {
    // That tab shows no board, and its address may hold a pasted room from before an edit.
    adjustPlace({ tab });
  } else if (mistake) {
    const shown = placeOfMistake(mistake);
    adjustPlace({ ...shown, tab, open: open ?? shown.open, view, step, isAtMistake });
  } else if (rooms.length > 0) {
    adjustPlace({ ...placeOfLinkedRooms(rooms), tab, view, step });
  } else if (roomsText === "") {
    adjustPlace({ ...placeOfRooms([firstRoom()]), view, step });
  } else {
    adjustPlace({ ...placeOfRooms([openRoom() ?? firstRoom()]), tab, badAddress: location.hash });
    byId("bad-address").scrollIntoView({ block: "nearest" });
    return;
  }
  if (visitedTab) return;
  if ((view !== "" || step !== null) && !isAtMistake) showStepper();
  else if (mistake) byId("mistake").scrollIntoView({ block: "nearest" });
}

export function startNavigation() {
  for (const tab of ["study", "judge"]) byId(`${tab}-tab`).onclick = () => goTo({ tab });
  addEventListener("popstate", followAddress);
  startHistory();
  followAddress();
}
