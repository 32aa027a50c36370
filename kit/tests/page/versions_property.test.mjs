// Random sequences of what a user does to the code box lose no text. After each step, every text
// that has been replaced is either saved under a language or in the list of earlier versions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOn, openJudge, pasteCode, reload, text, waitForResult } from "./browser.mjs";

const STEPS = 60;
const LANGUAGES = ["python", "javascript", "java", "cpp"];

/** Each takes a number that makes its text unlike any other. The last two show no language. */
const PASTES = [
  (number) => `def solution(places):\n    return [${number}]`,
  (number) => `function solution(places) {\n  return [${number}];\n}`,
  (number) => `class Solution { public int[] solution(String[][] places) { /* ${number} */ } }`,
  (number) => `#include <vector>\nint answer = ${number};`,
  (number) => `static boolean check(char[] row) { return row[${number}] == 'P'; }`,
  (number) => `int main() { return ${number}; }`,
];
const MENDABLE = text("kit/tests/fixes/bound_in_two_places.js");

function randomFrom(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** What the user can get back: by choosing a language, or by a click in the list. */
const reachableOn = (page) =>
  page.evaluate(
    (languages) => [
      ...languages.map((name) => localStorage.getItem(`distancing.code.${name}`)),
      ...[...document.querySelectorAll(".restore")].map(({ title }) => title),
    ],
    LANGUAGES,
  );

/** A step that replaces more than one text calls `onReplace` before each of the later ones. */
function actionsOn(page, below, onReplace) {
  let number = 0;
  const clickIfShown = async (selector) => {
    if (await page.isVisible(selector)) await page.click(selector);
  };
  const selectAll = () => page.press("#code", "ControlOrMeta+a");
  const paste = (code) => pasteCode(page, code);
  const pasteAny = () => paste(PASTES[below(PASTES.length)](number++));
  return [
    { name: "type", edits: true, run: () => page.press("#code", "abc;"[below(4)]) },
    { name: "paste", run: pasteAny },
    { name: "paste", run: pasteAny },
    { name: "paste", run: pasteAny },
    { name: "clear", run: () => selectAll().then(() => page.keyboard.press("Delete")) },
    { name: "type over", run: () => selectAll().then(() => page.keyboard.press("z")) },
    { name: "Ctrl-Z", run: () => page.press("#code", "ControlOrMeta+z") },
    { name: "switch", run: () => clickIfShown("#switch-language") },
    { name: "switch", run: () => clickIfShown("#switch-language") },
    { name: "select", run: () => page.selectOption("#language", LANGUAGES[below(4)]) },
    { name: "undo the edit", run: () => clickIfShown("#undo") },
    { name: "reload", run: () => reload(page) },
    {
      name: "apply",
      async run() {
        await page.selectOption("#language", "javascript");
        await onReplace();
        await paste(`${MENDABLE}// ${number++}`);
        await onReplace();
        await page.click("#run");
        await page.click("#find-fix");
        await waitForResult(page);
        await page.click("#apply");
      },
    },
    {
      name: "restore",
      async run() {
        const count = await page.locator(".restore").count();
        if (count === 0) return;
        if (await page.isHidden("#version-list")) await page.click("#versions-title");
        const button = page.locator(".restore").nth(below(count));
        const wanted = await button.getAttribute("title");
        await button.click();
        assert.equal(await codeOn(page), wanted);
      },
    },
  ];
}

for (const seed of [81302, 2021, 7]) {
  test(`${seed === 7 ? "main: " : ""}loses no text in ${STEPS} random steps, seed ${seed}`, async (t) => {
    const page = await openJudge(t);
    const below = randomFrom(seed);
    const owed = new Set();
    const typedOn = new Set();
    const oweOpenText = async () => owed.add(await codeOn(page));
    const actions = actionsOn(page, below, oweOpenText);
    const taken = [];
    while (taken.length < STEPS) {
      // Java and C++ show no box while they have no code.
      if (await page.isHidden("#code")) await page.selectOption("#language", LANGUAGES[below(2)]);
      const { name, edits, run } = actions[below(actions.length)];
      // Typing carries a text on, so the user no longer expects it back as it was.
      const before = await codeOn(page);
      if (edits) typedOn.add(before);
      const isOnTheWayBack = name === "Ctrl-Z" && taken.at(-1) === name && typedOn.has(before);
      if (edits) owed.delete(before);
      else if (!isOnTheWayBack) owed.add(before);
      await run();
      taken.push(name);
      const reachable = await reachableOn(page);
      const lost = [...owed].filter((each) => each.trim() !== "" && !reachable.includes(each));
      assert.deepEqual(lost, [], `after ${taken.join(", ")}`);
    }
  });
}
