// What there is for Java and C++, which a browser cannot run.
import { LANGUAGES } from "./languages.js";
import { app, byId, codeView, element, fileBar, folded, literal, say, withCode } from "./view.js";

/**
 * The ways to run each self-check. Each has a message for where, and one for how.
 * @type {Record<string, string[]>}
 */
const WAYS = { java: ["Editor", "Folder", "Ide"], cpp: ["Editor", "Compiler"] };

/** What the self-checks print, the message that explains it, and the one language that does. */
const PRINTED_LINES = [
  ["Self-check: if nothing follows", "kPageLineStarted"],
  ["OK.", "kPageLineOk"],
  ["Not checked:", "kPageLineNotChecked", "cpp"],
  ["WRONG.", "kPageLineWrong"],
  ["returned", "kPageLineReturned"],
  ["thrown at line", "kPageLineThrown", "java"],
  ["nothing: it crashed", "kPageLineCrashed", "cpp"],
  ["nothing: it ran out of memory", "kPageLineOutOfMemory", "cpp"],
  ["Other calls came first.", "kPageLineOtherCalls"],
  ["breaks the rule.", "kPageLineBreaks"],
  ["keeps the rule:", "kPageLineKeeps"],
  ["UNDECIDED.", "kPageLineUndecided"],
  ["NOT RUN.", "kPageLineNotRun", "java"],
  ["Programmers calls a function", "kPageLineNoFunction", "cpp"],
  ["Remove the self-check", "kPageLineRemove"],
];

/** @type {(term: Child, message: string) => HTMLElement[]} */
const definition = (term, message) => [
  element("dt", "", term),
  element("dd", "", ...withCode(say(message))),
];

/** @param {string} language */
export function drawSelfCheck(language) {
  const { title, check } = LANGUAGES[language];
  if (!check) return;
  const code = codeView(app.kit.file(check));
  const ways = WAYS[language].flatMap((way) =>
    definition(say(`kPageIn${way}`), `kPageCheck_${language}_${way}`),
  );
  const lines = PRINTED_LINES.filter(([, , only]) => !only || only === language).flatMap(
    ([printed, message]) => definition(element("code", "", printed), message),
  );
  byId("self-check").replaceChildren(
    element("h2", "", say("kPageSelfCheck", title)),
    element("p", "", say("kPageSelfCheckIntro")),
    fileBar(check, code),
    element("dl", "ways", ...ways),
    element("p", "", element("b", "", say("kPageLineRemove"))),
    folded("kPagePrintedLines", element("dl", "printed-lines", ...lines)),
    folded("kPageSource", code),
  );
  byId("command").textContent =
    `cmake --workflow --preset demo\nbuild/demo/distancing judge Solution.${language} --fix`;

  const cases = app.kit.file("alt_solutions/cases.txt").trim().split("\n\n");
  byId("cases").replaceChildren(
    ...cases.map((each) => {
      const [places, answer] = each.split("\n");
      return element("div", "card", literal("places", places), literal(say("kExpected"), answer));
    }),
  );
}
