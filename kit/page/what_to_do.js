// The one thing to do about a verdict, which comes before the counterexample.
import { findCopiedCharacter } from "./copied_characters.js";
import { readRooms } from "./room_box.js";
import { languageHint, switchLanguage } from "./saved_code.js";
import { actionButton, element, say, withCode } from "./view.js";

/** @param {DrawnEdit["hunks"]} hunks */
function diffView(hunks) {
  const lines = hunks.flatMap((hunk, index) => [
    index > 0 ? element("span", "", "   ...\n") : "",
    ...hunk.map(({ sign, number, text }) => {
      const classes = { "+": "added", "-": "removed" }[sign] ?? "";
      const margin = (sign === "+" ? "" : `${number}`).padStart(3);
      return element("span", classes, `${margin} ${sign} ${text}\n`);
    }),
  ]);
  const diff = element("pre", "diff", ...lines);
  diff.tabIndex = 0;
  return diff;
}

/** @type {(edit: DrawnEdit, actions: Actions) => Child[]} */
function editView({ sentence, hunks, assurance, source }, actions) {
  return [
    element("h3", "", say("kEditFound")),
    element("p", "", element("b", "", ...withCode(sentence))),
    diffView(hunks),
    element("p", "hint", assurance),
    actionButton("apply", say("kPageApply"), () => actions.apply(source)),
  ];
}

/** @type {(task: Task, line: number, actions: Actions) => Child[]} */
function copiedCharacterView(task, line, actions) {
  const found = findCopiedCharacter(task, line);
  if (!found) return [];
  return [
    element("p", "", say("kPageCopiedCharacter", line, found.name)),
    actionButton("apply", say("kPageMakePlain"), () => actions.apply(found.mended)),
  ];
}

/** @type {(counterexample: DrawnCall, actions: Actions) => HTMLElement} */
function runButton({ places }, actions) {
  const { rooms } = readRooms(places);
  return actionButton("run-on-counterexample", say("kPageRunOnCounterexample"), () =>
    actions.runOn(rooms),
  );
}

/** @type {(drawn: Drawn, task: Task, actions: Actions) => Child[]} */
export function whatToDoView(drawn, task, actions) {
  const { fix, usualCause, hasNextStep } = drawn;
  const { verdict, line, counterexample } = drawn.toMend;
  const cause = usualCause && element("p", "", ...withCode(usualCause));
  if (fix?.edit) return [cause, ...editView(fix.edit, actions)];
  const { sentence, offer } = languageHint(task.source);
  if (verdict === "CE" && sentence) {
    return [element("p", "", sentence), offer && actionButton("apply", offer, switchLanguage)];
  }
  if (verdict === "CE" && line) return copiedCharacterView(task, line, actions);
  return [
    cause,
    fix?.whyNone ? element("p", "hint", fix.whyNone) : "",
    hasNextStep ? element("p", "", say("kNextStep")) : "",
    counterexample?.wasMade ? runButton(counterexample, actions) : "",
  ];
}
