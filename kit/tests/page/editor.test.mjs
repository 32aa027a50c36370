// The code box as an editor, and the earlier versions that its changes make.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  codeOn,
  focused,
  judge,
  open,
  openJudge,
  pageFile,
  pasteCode,
  text,
  versionsOn,
} from "./browser.mjs";

const START = "def solution(places):\n    x = 1\n    ";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return codeOn(page);
}

async function openWithCode(t, options) {
  const page = await openJudge(t, options);
  await pasteCode(page, START);
  return page;
}

test("main: numbers lines, indents, closes no bracket, and lets the keyboard leave", async (t) => {
  const page = await openJudge(t);
  await pasteCode(page, "def f():");
  assert.equal(await press(page, "Enter", "a", "Enter", "b", "("), "def f():\n    a\n    b(");
  assert.equal(await page.innerText(".cm-lineNumbers"), "1\n2\n3");
  await press(page, ")");
  assert.equal(await page.locator(".cm-matchingBracket").count(), 2);
  assert.equal(await press(page, "Shift+Tab"), "def f():\n    a\nb()");
  assert.equal(await press(page, "Control+a", "Tab"), "    def f():\n        a\n    b()");
  assert.deepEqual(await versionsOn(page), []);
  await press(page, "Escape", "Tab");
  assert.equal(await focused(page), "run");
});

test("highlights each language, in light and in dark", async (t) => {
  const page = await openJudge(t);
  const colourOf = (selector) => page.$eval(selector, (part) => getComputedStyle(part).color);
  const signs = ["def f():", "function f() {", "String[][] places;", "#include <vector>"];
  for (const sign of signs) {
    await pasteCode(page, `${sign}\n  return 0`);
    if (await page.isVisible("#switch-language")) await page.click("#switch-language");
    const colours = new Set();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      colours.add(await colourOf("#code")).add(await colourOf(".tok-keyword:text('return')"));
    }
    assert.equal(colours.size, 4, sign);
  }
});

test("main: undoes a typed line in one press, and a run of undos makes one version", async (t) => {
  const page = await openWithCode(t);
  await page.clock.setFixedTime(Date.now() + 60_000); // a pause, and then typing with none
  await page.keyboard.type("print(x, y, d)");
  assert.deepEqual(await versionsOn(page), []);
  assert.equal(await press(page, "Control+z"), START);
  assert.equal(await press(page, "Control+z"), "");
  assert.deepEqual(await versionsOn(page), [`${START}print(x, y, d)`]);
});

test("keeps no version for Korean, composed or replaced as Safari does", async (t) => {
  const page = await openWithCode(t);
  await page.keyboard.type("# ");
  const session = await page.context().newCDPSession(page);
  for (const text of ["ㄱ", "거"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  }
  await page.keyboard.insertText("거");
  await page.keyboard.insertText("ㄹ");
  await page.$eval("#code", (content) => {
    const { anchorNode, anchorOffset } = getSelection();
    anchorNode.replaceData(anchorOffset - 1, 1, "리");
    getSelection().collapse(anchorNode, anchorOffset);
    const input = { inputType: "insertReplacementText", data: "리", bubbles: true };
    content.dispatchEvent(new InputEvent("input", input));
  });
  await page.waitForFunction(() => localStorage["distancing.code.python"].endsWith("리"));
  assert.equal(await codeOn(page), `${START}# 거리`);
  assert.deepEqual(await versionsOn(page), []);
});

test("main: takes an applied edit back in one press", async (t) => {
  const page = await open(t);
  const source = text("kit/tests/fixes/bound_in_two_places.js");
  await judge(page, "javascript", source);
  await page.click("#find-fix");
  await page.click("#apply");
  assert.notEqual(await codeOn(page), source);
  assert.equal(await press(page, "Control+z"), source);
});

test("holds the licences of CodeMirror, Emscripten and musl", () => {
  assert.match(text(pageFile), /MIT License\s+Copyright \(C\) 2018-2021 by Marijn Haverbeke/);
  assert.match(text(pageFile), /The Emscripten Authors\s+Permission is hereby granted/);
  assert.match(text(pageFile), /Rich Felker, et al\.\s+Permission is hereby granted/);
});
