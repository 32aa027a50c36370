// Writes the reader's place into the browser's history. An entry holds its address and its tab.
import { addressOf } from "./address.js";
import { storeInTab, storedInTab } from "./tab_storage.js";

// WebKit throws after 100 changes of the history in 10 seconds. This spacing allows 67.
const GAP_MS = 150;

const writing = {
  /** @type {{address: string, tab: string, isBad: boolean} | undefined} */
  waiting: undefined,
  needsNewEntry: false,
  /** It runs for a gap after each write. */
  timer: 0,
};

/** @param {Place} place */
const makeEntry = (place) => ({
  address: addressOf(place),
  tab: place.tab,
  isBad: Boolean(place.badAddress),
});

function writeNow() {
  clearTimeout(writing.timer);
  writing.timer = 0;
  if (!writing.waiting) return;
  const { address, tab, isBad } = writing.waiting;
  writing.timer = window.setTimeout(writeNow, GAP_MS);
  try {
    if (writing.needsNewEntry) history.pushState({ tab }, "", address);
    else history.replaceState({ tab }, "", address);
    // Otherwise Back would scroll away from the error about a bad address.
    history.scrollRestoration = isBad ? "manual" : "auto";
    forgetWaiting();
  } catch {
    // It is tried again after the gap.
  }
}

/**
 * Undefined for an entry that a link has just made.
 * @type {() => string | undefined}
 */
export const getVisitedTab = () => history.state?.tab;

export function forgetWaiting() {
  writing.waiting = undefined;
  writing.needsNewEntry = false;
}

/** At once, or if the last write was just now, after the gap. @param {Place} place */
export function replaceEntry(place) {
  writing.waiting = makeEntry(place);
  if (!writing.timer) writeNow();
}

/** @param {Place} place */
export function addEntry(place) {
  writeNow(); // Back must return to the last change
  writing.waiting = makeEntry(place);
  writing.needsNewEntry = true;
  writeNow();
}

/** A reload within the gap takes the old address, so the last change is handed over separately. */
function handOverWaiting() {
  if (writing.waiting) storeInTab("unwritten-entry", JSON.stringify(writing.waiting));
}

/** Completes the write that a reload cut off, if there was one. */
export function startHistory() {
  addEventListener("beforeunload", handOverWaiting);
  addEventListener("pagehide", handOverWaiting); // an iPhone has no beforeunload
  const unwritten = storedInTab("unwritten-entry");
  storeInTab("unwritten-entry", "");
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (!unwritten || visit.type !== "reload") return;
  writing.waiting = JSON.parse(unwritten);
  writeNow();
}
