// The Judge tab: starts a run, and keeps what came of it beside the code that it was for.
import { code, codeListeners, markCodeLine, replaceCode } from "./code_box.js";
import { LANGUAGES } from "./languages.js";
import { openRoom } from "./navigation.js";
import { callsView, evidenceView, verdictView } from "./report.js";
import { roomBox } from "./room_box.js";
import {
  drawNotices,
  drawSavedCode,
  language,
  openLanguage,
  startSavedCode,
} from "./saved_code.js";
import { drawSelfCheck } from "./self_check.js";
import { onStoredElsewhere, store, stored } from "./storage.js";
import { versions } from "./versions.js";
import { app, byId, say } from "./view.js";
import { whatToDoView } from "./what_to_do.js";
import { runTask } from "./workers.js";

const progressBar = byId("progress", HTMLProgressElement);
const roomsChoice = byId("on-rooms", HTMLSelectElement);
const ownRoomsBox = byId("on-pasted", HTMLTextAreaElement);
const ownRooms = roomBox(ownRoomsBox, byId("on-remarks"));

/** The label of the button that starts each kind of run. */
const RUN_NAMES = { search: "kPageRun", fix: "kPageFindFix", on: "kPageRunOn" };

const judging = {
  /** @type {{kind: Task["kind"], stop: () => void, sawTyping: boolean} | undefined} */
  run: undefined,
  /** The run that was last stopped before it had a result. @type {Task["kind"] | undefined} */
  stopped: undefined,
  /** @type {[message: string, detail?: string | number, second?: string | number]} */
  status: [""],
  /** By the id of the element that shows each. @type {{report?: Finished, calls?: Finished}} */
  results: {},
  /** @type {"report" | "calls"} */
  latest: "report",
  /** @type {{before: string, after: string} | undefined} */
  applied: undefined,
};

/** @type {Actions} */
const actions = {
  findFix: () => startRun("fix"),
  runOn: (rooms) => startRun("on", rooms),
  apply(source) {
    judging.applied = { before: code(), after: source };
    replaceCode(source);
  },
};

/** @param {Finished | undefined} result */
const isStale = (result) => result?.task.source !== code();

/** @param {typeof judging.status} status */
function showStatus(...status) {
  judging.status = status;
  byId("status").textContent = say(...status);
}

function citedLine() {
  const result = judging.results[judging.latest];
  const drawn = isStale(result) ? undefined : result?.reports[app.lang];
  return drawn?.lineToMark ?? 0;
}

/** What changes with every keystroke. */
function drawCodeState() {
  byId("report-panel").classList.toggle("outdated", isStale(judging.results.report));
  byId("calls-panel").classList.toggle("outdated", isStale(judging.results.calls));
  byId("undo").hidden = judging.applied?.after !== code();
  markCodeLine(citedLine());
}

function drawRun() {
  const { run, stopped } = judging;
  if (!run && document.activeElement === byId("stop")) byId("run").focus();
  progressBar.hidden = byId("stop").hidden = !run;
  byId("stopped").textContent = stopped ? say("kPageStopped", say(RUN_NAMES[stopped])) : "";
  showStatus(...judging.status);
}

function drawResults() {
  const { report, calls } = judging.results;
  byId("report-panel").hidden = !report;
  byId("calls-panel").hidden = !calls;
  const verdict = report?.reports[app.lang];
  byId("findings").replaceChildren(...(verdict ? verdictView(verdict, actions) : []));
  byId("evidence").replaceChildren(...(verdict ? evidenceView(verdict.toMend) : []));
  byId("what-to-do").replaceChildren(
    ...(verdict ? whatToDoView(verdict, report.task, actions) : []),
  );
  byId("calls").replaceChildren(...(calls ? callsView(calls.reports[app.lang]) : []));
  drawCodeState();
}

export function drawJudge() {
  const canRunHere = LANGUAGES[language].check === undefined;
  byId("runner").hidden = !canRunHere;
  byId("elsewhere").hidden = canRunHere;
  const hasCode =
    code().trim() !== "" || versions().some((version) => version.language === language);
  byId("code-panel").hidden = !canRunHere && !hasCode;
  byId("workbench").classList.toggle("only-holds-code", !canRunHere);
  ownRooms.translate();
  drawSelfCheck(language);
  drawSavedCode();
  drawRun();
  drawResults();
}

/** @type {(message?: string, detail?: string) => void} */
function endRun(message = "", detail = "") {
  judging.run?.stop();
  judging.run = undefined;
  judging.status = [message, detail];
  byId("slow").hidden = true;
  drawRun();
}

/** Ends the run, if there is one, and says so. */
function interruptRun() {
  judging.stopped = judging.run?.kind;
  endRun();
}

/** @param {HTMLElement} result */
function bringIntoView(result) {
  result.focus({ preventScroll: true });
  const { top } = result.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) result.scrollIntoView();
}

/** @type {(task: Task, reports: Reports) => void} */
function showResult(task, reports) {
  const isTyping = judging.run?.sawTyping;
  judging.latest = task.kind === "on" ? "calls" : "report";
  judging.results[judging.latest] = { task, reports };
  endRun();
  drawResults();
  if (isTyping) return;
  markCodeLine(citedLine(), true);
  const isAboutEdits = task.kind === "fix" && reports[app.lang].canLookForFix;
  bringIntoView(byId(isAboutEdits ? "what-to-do" : judging.latest));
  if (judging.latest === "report") byId("what-to-do").scrollIntoView({ block: "nearest" });
}

/** @type {(kind: Task["kind"], rooms?: string[]) => void} */
function startRun(kind, rooms = []) {
  interruptRun();
  if (judging.stopped === kind) judging.stopped = undefined; // it only starts over
  if (kind === "search") {
    judging.results = {};
    drawResults();
  }
  const task = { kind, language, source: code(), rooms: rooms.join("") };
  const stop = runTask(task, {
    onProgress(message, done, total) {
      Object.assign(progressBar, { max: total, value: done });
      showStatus(message, done, total);
    },
    onSlowDownload: (isSlow) => (byId("slow").hidden = !isSlow),
    onTrouble: endRun,
    onReport: (reports) => showResult(task, reports),
  });
  judging.run = { kind, stop, sawTyping: false };
  judging.status = ["kPageStarting"];
  progressBar.removeAttribute("value");
  drawRun();
  byId("run-controls").scrollIntoView({ block: "nearest" });
}

function onOtherCode() {
  judging.results = {};
  interruptRun();
  drawJudge();
}

function runOnOwnRooms() {
  const rooms = roomsChoice.value === "pasted" ? ownRooms.read() : [openRoom()];
  if (rooms.length > 0) return startRun("on", rooms);
  judging.results.calls = undefined; // or it would read as the result for the bad room
  drawResults();
}

function showStoredRooms() {
  if (ownRoomsBox.value !== stored("rooms")) {
    ownRooms.setText(stored("rooms"));
    if (ownRoomsBox.value !== "") roomsChoice.value = "pasted";
  }
  ownRoomsBox.hidden = roomsChoice.value !== "pasted";
}

/** Drops all that the tab holds besides what is stored. */
export function clearJudge() {
  judging.applied = undefined;
  endRun();
  ownRooms.setText(stored("rooms"));
  openLanguage(language);
}

function onTyping() {
  if (judging.run) judging.run.sawTyping = true;
  drawCodeState();
}

export function startJudge() {
  startSavedCode(onOtherCode);
  showStoredRooms();
  onStoredElsewhere(showStoredRooms);
  codeListeners.push(onTyping);
  ownRoomsBox.addEventListener("input", () => {
    store("rooms", ownRoomsBox.value);
    drawNotices();
    onTyping();
  });
  roomsChoice.onchange = () => {
    ownRooms.clearRemarks();
    showStoredRooms();
    ownRoomsBox.scrollIntoView({ block: "nearest" });
  };
  byId("run-on").onclick = runOnOwnRooms;
  byId("run").onclick = () => startRun("search");
  byId("stop").onclick = interruptRun;
  byId("undo").onclick = () => judging.applied && replaceCode(judging.applied.before);
}
