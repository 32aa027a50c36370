// Lays out a verdict: the report of a search, and the calls on the user's own rooms.
import { board, eachCell, explainOn, summaryOf } from "./board.js";
import { goTo, placeOfRooms } from "./navigation.js";
import { editorCells } from "./study.js";
import { actionButton, button, element, literal, say, withCode } from "./view.js";

/** @type {(classes: string, text: string, quote: string) => HTMLElement} */
function sentenceView(classes, text, quote) {
  return element(
    "div",
    classes,
    element("p", "", ...withCode(text)),
    quote && element("pre", "", quote),
  );
}

/** @type {(classes: string, message: string, text: string) => Child} */
function printsView(classes, message, text) {
  if (!text) return "";
  const output = element("pre", "", text);
  output.tabIndex = 0;
  return element("div", classes, element("p", "", say(message)), output);
}

/** @type {(tag: "h2" | "h3", report: DrawnReport, lead?: string) => HTMLElement} */
function verdictHeading(tag, { verdict, summary }, lead = "") {
  const isAccepted = verdict === "AC";
  const meaning = isAccepted ? summary : say(`kPageMeans${verdict}`);
  const classes = isAccepted ? "answer-1" : "answer-0";
  return element(tag, classes, lead, element("span", "verdict", verdict), " ", meaning);
}

/** @type {(report: DrawnReport) => Child[]} */
function findingsView(report) {
  return [
    report.example && element("p", "example", report.example),
    ...report.diagnosis.map(({ text, quote }) => sentenceView("finding", text, quote)),
    ...report.warnings.map(({ text, quote }) =>
      sentenceView("remark", say("kWarning", text), quote),
    ),
  ];
}

/** @param {DrawnReport["drawings"][number]} drawing */
function drawingView({ title, room }) {
  const open = button(say("kPageOpen"), () => {
    goTo({ tab: "study", ...placeOfRooms([room.rows.join("")]) });
    editorCells[0].focus();
  });
  const picture = explainOn(board(eachCell(() => element("div", "cell"))), room);
  const pairs = room.pairs.map((pair) => element("p", "hint", pair));
  const needed = room.needed.length > 0 ? element("p", "hint", summaryOf(room)) : "";
  return element("figure", "", element("figcaption", "", title), picture, ...pairs, needed, open);
}

/** @type {(call: DrawnCall) => Child[]} */
function literalsView({ places, expected, returned }) {
  return [
    literal("places", places),
    literal(say("kExpected"), expected),
    returned && literal(say("kReturned"), returned, false),
  ];
}

/** @type {(drawn: Drawn, actions: Actions) => Child[]} */
export function verdictView({ asGiven, withoutTests: second, canLookForFix, fix }, actions) {
  const fixButton = actionButton("find-fix", say("kPageFindFix"), actions.findFix);
  fixButton.title = say("kPageFixHint");
  return [
    element("div", "bar", verdictHeading("h2", asGiven), canLookForFix && !fix ? fixButton : ""),
    ...findingsView(asGiven),
    second ? verdictHeading("h3", second.report, `${second.heading}: `) : "",
    ...(second ? findingsView(second.report) : []),
  ];
}

/** The counterexample, drawn and as a test case. @type {(report: DrawnReport) => Child[]} */
export function evidenceView(report) {
  const call = report.counterexample;
  return [
    element("div", "exhibits", ...report.drawings.map(drawingView)),
    call ? printsView("printed", "kPrinted", call.printed) : "",
    ...(call?.wasMade ? [element("p", "", say("kPaste")), ...literalsView(call)] : []),
  ];
}

/** @type {(call: DrawnCall, index: number) => Child} */
function callView(call, index) {
  const classes = call.verdict === "AC" ? "answer-1" : "answer-0";
  const title = element("h3", classes, say("kCall", index + 1, call.verdict));
  const prints = printsView("printed", "kPrinted", call.printed);
  return element("div", "call", title, ...literalsView(call), prints);
}

/** @type {(report: DrawnReport) => Child[]} */
const runView = (report) => [
  ...findingsView({ ...report, example: "" }),
  ...report.legend.map((line) => element("p", "hint", line)),
  printsView("load-printed", "kPrintedWhileLoading", report.loadPrinted),
  ...report.calls.filter((call) => call.wasMade).map(callView),
];

/** @type {(drawn: Drawn) => Child[]} */
export function callsView({ asGiven, withoutTests: second }) {
  return [
    element("h2", "", say("kPageCallsTitle")),
    ...runView(asGiven),
    second ? element("h3", "", `${second.heading}: ${second.report.onGivenRooms}`) : "",
    ...(second ? runView(second.report) : []),
  ];
}
