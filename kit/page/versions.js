// Earlier versions of the user's code. Only the user removes one.
//
// Each has a key of its own, so that two copies of the page cannot overwrite each other's list.
import { isAllStored, store, stored, storedKeys, unstore } from "./storage.js";

const KEY_START = "version.";
const LONGEST_WORD = 20;

/** @type {(key: string) => Version} */
function versionAt(key) {
  try {
    const { time, language, text } = JSON.parse(stored(key));
    if (typeof text === "string") return { key, time: Number(time), language, text };
  } catch {
    // Whatever it is, it is shown as it stands.
  }
  return { key, time: 0, language: "", text: stored(key) };
}

/** The newest first. */
export const versions = () =>
  storedKeys(KEY_START)
    .map(versionAt)
    .sort((one, other) => other.time - one.time);

/**
 * Returns its key. A text that is there already becomes the newest.
 * @type {(language: string, text: string) => string}
 */
export function keepVersion(language, text) {
  if (text.trim() === "") return "";
  const all = versions();
  const time = Math.max(Date.now(), (all[0]?.time ?? 0) + 1);
  const newKey = `${KEY_START}${time}-${Math.random().toString(36).slice(2)}`;
  const key = all.find((version) => version.text === text)?.key ?? newKey;
  store(key, JSON.stringify({ time, language, text }));
  return key;
}

/** The text before the current run of undos and deletions. @type {string | undefined} */
let beforeRun;
export const endRun = () => (beforeRun = undefined);

/** The text that a change makes an earlier version, or "". @param {Transaction} change */
export function textToKeep(change) {
  const { doc, selection } = change.startState;
  const is = (/** @type {string[]} */ ...events) => events.some((each) => change.isUserEvent(each));
  if (is("undo", "redo", "delete") && !is("delete.dedent")) {
    beforeRun ??= doc.toString();
    const left = change.newDoc.length;
    const isCorrection = is("delete") && left > 0 && beforeRun.length - left <= LONGEST_WORD;
    return isCorrection ? "" : beforeRun;
  }
  endRun();
  if (is("edit")) return doc.toString();
  // Typing or pasting takes out only what is selected. An input method may select a syllable.
  const selected = selection.main.to - selection.main.from;
  const isLarge = selected > LONGEST_WORD || selected === doc.length;
  return is("input") && !is("input.indent", "input.copyline") && isLarge ? doc.toString() : "";
}

/** Version 2 of the stored format kept a paste in another language as `draft.<language>`. */
export function migrateDrafts() {
  for (const key of storedKeys("draft.")) {
    keepVersion(key.slice("draft.".length), stored(key));
    if (isAllStored()) unstore(key);
  }
}
