// What is kept between visits, in the browser's local storage.

export const PREFIX = "distancing.";

/** What the browser has refused to store. It lasts until the page is closed. */
const refused = /** @type {Map<string, string>} */ (new Map());

export const isAllStored = () => refused.size === 0;

/** @param {string} key */
export function stored(key) {
  try {
    return refused.get(key) ?? localStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} start */
export function storedKeys(start) {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // The refused ones are all there is.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/** Oldest first, so that code is never overwritten before its earlier version is safe. */
function storeRefused() {
  try {
    for (const [key, value] of refused) {
      localStorage.setItem(PREFIX + key, value);
      refused.delete(key);
    }
  } catch {
    // The rest is tried again at the next change.
  }
}

/** @type {(key: string, value: string) => void} */
export function store(key, value) {
  refused.delete(key);
  refused.set(key, value);
  storeRefused();
}

/** @param {string} key */
export function unstore(key) {
  refused.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // It was never stored, then.
  }
  storeRefused();
}

/** @param {() => void} listener is told when another copy of the page may have stored something */
export function onStoredElsewhere(listener) {
  addEventListener("storage", listener);
  addEventListener("pageshow", listener); // a page that Back has woken missed those events
}

/**
 * A random text that changes with "Erase everything". What the page cannot erase, such as another
 * tab's session storage, is kept with it, and is used again only while it is the same.
 */
export function token() {
  if (stored("token") === "") store("token", Math.random().toString(36));
  return stored("token");
}

/** @param {string | undefined} kept */
export const isCurrentToken = (kept) => Boolean(kept) && kept === stored("token");

/** Tells the other copies by a key that comes and goes, since they may hold what is not stored. */
export function eraseStorage() {
  refused.clear();
  for (const key of storedKeys("")) unstore(key);
  store("erased", "now");
  unstore("erased");
}

/** @param {() => void} listener */
export function onErasedElsewhere(listener) {
  function followErasure() {
    refused.clear();
    listener();
  }
  addEventListener("storage", ({ key, newValue }) => {
    if (key === `${PREFIX}erased` && newValue) followErasure();
  });
  // A page that sleeps until Back wakes it misses that event.
  let tokenBeforeSleep = "";
  addEventListener("pagehide", ({ persisted }) => {
    if (persisted) tokenBeforeSleep = token();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && !isCurrentToken(tokenBeforeSleep)) followErasure();
  });
}
