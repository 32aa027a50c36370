// The selected language, and the code that is saved for each.
//
// The box is always saved at once, under the selected language. Whatever anything but typing takes
// out of it goes first into the earlier versions. So a wrong guess at a language costs only a hint.
import { code, codeBox, codeListeners, openCode } from "./code_box.js";
import { LANGUAGES, languageOf } from "./languages.js";
import { isAllStored, onStoredElsewhere, store, stored } from "./storage.js";
import { drawVersions } from "./version_list.js";
import { endRun, keepVersion, migrateDrafts, textToKeep, versions } from "./versions.js";
import { byId, say } from "./view.js";

const languageBox = byId("language", HTMLSelectElement);

export let language = "python";

/** Is told when the language, or the code that is open, changes. */
let onOtherCode = () => {};

/** @param {string} name */
const savedCode = (name) => stored(`code.${name}`);

/** @type {(name: string, text: string, toKeep: string) => void} */
function saveCode(name, text, toKeep) {
  const before = savedCode(name);
  const key = keepVersion(name, toKeep);
  // For Switch: the code of this language that the latest pastes have replaced, if any.
  if (languageOf(before) === name || before.trim() === "") store(`replaced.${name}`, key);
  store(`code.${name}`, text);
}

/** @param {string} name */
export function openLanguage(name) {
  language = languageBox.value = name;
  endRun();
  openCode(name, savedCode(name));
  byId("kept").hidden = true;
  onOtherCode();
}

/** @type {(name: string, text: string) => void} */
function openWithCode(name, text) {
  const toKeep = savedCode(name) === text ? "" : savedCode(name);
  saveCode(name, text, toKeep);
  store("language", name);
  openLanguage(name);
  byId("kept").hidden = toKeep.trim() === "";
}

/** Moves the text to the language that it looks like, and puts back what it had replaced. */
export function switchLanguage() {
  const [from, text] = [language, code()];
  const replaced = versions().find(({ key }) => key === stored(`replaced.${from}`));
  openWithCode(languageOf(text), text);
  store(`code.${from}`, replaced?.text ?? "");
  drawNotices();
  languageBox.focus();
}

/** @param {Version} version */
function restore({ language: name, text }) {
  openWithCode(Object.hasOwn(LANGUAGES, name) ? name : language, text);
  codeBox.focus();
  byId("code-frame").scrollIntoView({ block: "nearest" });
}

/** What to say, and to offer, if the code looks like another language. @param {string} text */
export function languageHint(text) {
  const guess = languageOf(text);
  if (guess === "" || guess === language) return { sentence: "", offer: "" };
  const other = LANGUAGES[guess]?.title;
  if (!other) return { sentence: say("kPageUnsupported"), offer: "" };
  const sentence = say("kPageOtherLanguage", other, LANGUAGES[language].title);
  return { sentence, offer: say("kPageSwitchTo", other) };
}

/** @type {(id: string, text: string) => void} */
function showText(id, text) {
  byId(id).hidden = text === "";
  // A screen reader would read it out again at every key.
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** What changes with every key. */
export function drawNotices() {
  const { sentence, offer } = languageHint(code());
  byId("language-hint").hidden = sentence === "";
  showText("looks-like", sentence);
  showText("switch-language", offer);
  showText("not-saved", isAllStored() ? "" : say("kPageNotSaved"));
}

export function drawSavedCode() {
  drawNotices();
  drawVersions(code(), { restore, onDeleted: drawSavedCode });
}

/** @param {Transaction} change */
function saveChange(change) {
  const toKeep = textToKeep(change);
  saveCode(language, change.newDoc.toString(), toKeep);
  if (stored("language") !== language) store("language", language); // a reload must open this code
  if (toKeep.trim() === "") return drawNotices();
  byId("kept").hidden = false;
  drawSavedCode();
}

/** @param {() => void} listener is told when the language, or the code that is open, changes */
export function startSavedCode(listener) {
  onOtherCode = listener;
  migrateDrafts();
  openLanguage(Object.hasOwn(LANGUAGES, stored("language")) ? stored("language") : "python");
  codeListeners.push(saveChange);
  languageBox.onchange = () => {
    if (languageOf(code()) === languageBox.value) return switchLanguage();
    store("language", languageBox.value);
    openLanguage(languageBox.value);
  };
  byId("switch-language").onclick = switchLanguage;
  // The page may be open twice. This copy follows the other, or its next key would save old code.
  onStoredElsewhere(() =>
    savedCode(language) === code() ? drawSavedCode() : openLanguage(language),
  );
}
