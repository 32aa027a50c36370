// Draws the list of earlier versions.
import { LANGUAGES } from "./languages.js";
import { unstore } from "./storage.js";
import { versions } from "./versions.js";
import { app, button, byId, element, say } from "./view.js";

const list = byId("versions", HTMLDetailsElement);
const rows = byId("version-list");

// A double click would also hit the row that moves up.
rows.onclick = () => {
  rows.inert = true;
  setTimeout(() => (rows.inert = false), 500);
};

/**
 * Two versions mostly start alike, so this is its first line that the next newer text lacks.
 * @type {(text: string, newer: string) => string}
 */
function tellingLine(text, newer) {
  const newerLines = new Set(newer.split("\n"));
  const lines = text.split("\n");
  const differing = lines.findIndex((line) => line.trim() !== "" && !newerLines.has(line));
  const index = differing >= 0 ? differing : lines.findIndex((line) => line.trim() !== "");
  return `${index + 1} | ${(lines[index] ?? "").trim().slice(0, 200)}`;
}

/** @param {Version} version */
function captionOf({ time, language, text }) {
  const when = new Date(time).toLocaleString(app.lang, { dateStyle: "short", timeStyle: "medium" });
  const title = Object.hasOwn(LANGUAGES, language) ? LANGUAGES[language].title : "?";
  return `${when} · ${title} · ${say("kPageLineCount", text.trimEnd().split("\n").length)}`;
}

/** @type {(version: Version, newer: string, actions: VersionActions) => HTMLElement} */
function versionView(version, newer, actions) {
  const restore = button("", () => actions.restore(version));
  restore.className = "restore";
  restore.title = version.text.slice(0, 1000);
  restore.append(
    element("span", "hint", captionOf(version)),
    element("code", "", tellingLine(version.text, newer)),
  );
  const remove = button(say("kPageDelete"), () => {
    unstore(version.key);
    actions.onDeleted();
    (list.hidden ? byId("code") : byId("versions-title")).focus();
  });
  remove.className = "delete";
  return element("li", "", restore, remove);
}

/** @type {(inBox: string, actions: VersionActions) => void} */
export function drawVersions(inBox, actions) {
  const all = versions();
  list.hidden = all.length === 0;
  byId("versions-title").textContent = say("kPageVersions", all.length);
  rows.replaceChildren(
    ...all.map((version, index) => versionView(version, all[index - 1]?.text ?? inBox, actions)),
  );
  if (list.hidden) byId("kept").hidden = true;
  list.ontoggle = () => list.open && list.scrollIntoView({ block: "nearest" });
}
