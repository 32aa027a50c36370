// Starts the page, in the browser's language unless the switch was used.
import { clearJudge, drawJudge, startJudge } from "./judge.js";
import { startNavigation } from "./navigation.js";
import { eraseStorage, onErasedElsewhere, store, stored } from "./storage.js";
import { clearStudy, startStudy, translateStudy } from "./study.js";
import { app, byId, say, withCode } from "./view.js";

/** @param {string} wanted */
function setLanguage(wanted) {
  app.lang = /^ko\b/.test(wanted) ? "ko" : "en";
  app.contents = JSON.parse(app.kit.contents(app.lang));
}

function translatePage() {
  document.documentElement.lang = app.lang;
  document.title = `${say("kPageTitle")} · ${say("kPageProblem")}`;
  for (const each of document.querySelectorAll("[data-say]")) {
    each.replaceChildren(...withCode(say(each.getAttribute("data-say") ?? "")));
  }
  const other =
    app.lang === "ko"
      ? { lang: "en", textContent: "English" }
      : { lang: "ko", textContent: "한국어" };
  Object.assign(byId("switch"), other);
}

function clearScreen() {
  clearStudy();
  clearJudge();
}

loadingKit.then((kit) => {
  app.kit = kit;
  setLanguage(stored("lang") || navigator.language);
  translatePage();
  startStudy();
  startJudge();
  startNavigation();
  onErasedElsewhere(clearScreen);
  byId("erase").onclick = () => {
    if (!confirm(say("kPageReallyErase"))) return;
    eraseStorage();
    clearScreen();
  };
  byId("switch").onclick = () => {
    setLanguage(byId("switch").lang);
    store("lang", app.lang);
    translatePage();
    translateStudy();
    drawJudge();
  };
});
