// What lasts only as long as this tab, in the browser's session storage. No other tab can erase
// that, so each value is kept with the token, and is dropped once the token has changed.
import { PREFIX, isCurrentToken, token } from "./storage.js";

/** An empty text removes it. @type {(key: string, text: string) => void} */
export function storeInTab(key, text) {
  try {
    if (text === "") sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, JSON.stringify({ token: token(), text }));
  } catch {
    // Then it lasts only until the page is left.
  }
}

/** @type {(key: string) => string} */
export function storedInTab(key) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "{}");
    if (isCurrentToken(kept.token)) return kept.text;
    sessionStorage.removeItem(PREFIX + key);
  } catch {
    // The browser refuses to store, so nothing was kept.
  }
  return "";
}
