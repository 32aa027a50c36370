// The box is saved at once, and whatever is taken out of it can be brought back.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  PROJECTOR,
  codeOn,
  fitsTheWindow,
  isInView,
  openJudge,
  openSecondTab,
  pasteCode,
  reload,
  savedOn,
  versionsOn,
} from "./browser.mjs";

const ONES = "function solution(places) { return [1, 1, 1, 1, 1]; }";
const ZEROS = "function solution(places) { return [0, 0, 0, 0, 0]; }";
const PYTHON = "def solution(places):\n    return []";

async function restore(page, text) {
  const index = (await versionsOn(page)).indexOf(text);
  if (await page.isHidden("#version-list")) await page.click("#versions-title");
  await page.click(`.restore >> nth=${index}`);
}

/** Only at the first load, so that a reload finds what the page has left. */
const storing = (values) =>
  `if (location.protocol === "file:" && !localStorage.length)
    for (const [key, value] of ${JSON.stringify(Object.entries(values))})
     localStorage.setItem("distancing." + key, value);`;

/** Python is left selected. */
async function openWithBothSaved(t, options) {
  const page = await openJudge(t, options);
  await page.selectOption("#language", "javascript");
  await pasteCode(page, ONES);
  await page.selectOption("#language", "python");
  await pasteCode(page, PYTHON);
  return page;
}

test("opens what version 1 of the stored format holds, without running it", async (t) => {
  const saved = {
    lang: "ko",
    language: "javascript",
    "code.javascript": ONES,
    "code.python": PYTHON,
  };
  const page = await openJudge(t, { before: storing(saved) });
  assert.equal(await page.textContent("#run"), "반례 찾기");
  assert.equal(await codeOn(page), ONES);
  await page.selectOption("#language", "python");
  assert.equal(await codeOn(page), PYTHON);
  assert.equal(page.workers().length, 0);
});

test("main: keeps one language's code when the box is cleared under another", async (t) => {
  const page = await openJudge(t);
  await pasteCode(page, PYTHON);
  await page.selectOption("#language", "javascript");
  await pasteCode(page, ONES);
  await pasteCode(page, "");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await page.selectOption("#language", "python");
  assert.equal(await codeOn(page), PYTHON);
});

test("main: opens version 2 whole, with its drafts among the earlier versions", async (t) => {
  const saved = {
    "code.python": PYTHON,
    "code.javascript": ONES,
    "draft.python": ZEROS,
    "draft.javascript": "",
    "draft.java": "vector<int> 풀이;",
  };
  const page = await openJudge(t, { before: storing(saved) });
  await reload(page);
  assert.deepEqual(await savedOn(page), [PYTHON, ONES]);
  assert.deepEqual((await versionsOn(page)).sort(), [ZEROS, saved["draft.java"]]);
  assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /draft/);
  await restore(page, ZEROS);
  assert.equal(await codeOn(page), ZEROS);
  assert.equal((await versionsOn(page))[0], PYTHON);
});

test("main: opens version 3 whole", async (t) => {
  const room = "POOOO OOOOO OOOOO OOOOO OOOOO // 메모";
  const saved = {
    "code.python": PYTHON,
    "version.1-a": JSON.stringify({ time: 1, language: "javascript", text: ONES }),
    "version.2-b": JSON.stringify({ time: 2, language: "python", text: "pass" }),
    rooms: room,
  };
  const page = await openJudge(t, { before: storing(saved) });
  assert.equal(await codeOn(page), PYTHON);
  assert.deepEqual(await versionsOn(page), ["pass", ONES]);
  assert.equal(await page.inputValue("#on-pasted:visible"), room);
});

test("main: opens version 4 whole, and Switch puts back the version that it names", async (t) => {
  const saved = {
    language: "python",
    "code.python": ONES,
    "version.1-a": JSON.stringify({ time: 1, language: "python", text: PYTHON }),
    "replaced.python": "version.1-a",
  };
  const page = await openJudge(t, { before: storing(saved) });
  assert.equal(await codeOn(page), ONES);
  assert.deepEqual(await versionsOn(page), [PYTHON]);
  await page.click("#switch-language");
  assert.deepEqual(await savedOn(page), [PYTHON, ONES]);
});

test("main: picking the language that the hint names does what Switch does", async (t) => {
  const page = await openWithBothSaved(t);
  await pasteCode(page, ZEROS);
  await page.selectOption("#language", "javascript");
  assert.equal(await codeOn(page), ZEROS);
  assert.deepEqual(await savedOn(page), [PYTHON, ZEROS]);
  assert.ok((await versionsOn(page)).includes(ONES));
});

test("main: shows that the code which a paste replaced was kept", async (t) => {
  for (const viewport of [PROJECTOR, PHONE]) {
    const page = await openWithBothSaved(t, { viewport });
    assert.ok(await page.isHidden("#kept"));
    await pasteCode(page, `${PYTHON} # another`);
    assert.ok(await isInView(page, "#kept"));
  }
});

test("main: follows the rooms that are pasted in a second copy of the page", async (t) => {
  const first = await openJudge(t);
  const second = await openSecondTab(first);
  await second.selectOption("#on-rooms", "pasted");
  await second.fill("#on-pasted", "POOOP");
  await first.waitForFunction(() => document.querySelector("#on-pasted").value === "POOOP");
});

test("leaves a draft where it is until the browser has stored its version", async (t) => {
  const refuses = `Storage.prototype.setItem = () => { throw new Error(); };`;
  const page = await openJudge(t, { before: storing({ "draft.python": ZEROS }) + refuses });
  assert.deepEqual(await versionsOn(page), [ZEROS]);
  assert.equal(await page.evaluate(() => localStorage.getItem("distancing.draft.python")), ZEROS);
});

test("main: Switch moves the text, puts back what it replaced, and keeps what it replaces", async (t) => {
  const page = await openWithBothSaved(t);
  await pasteCode(page, "#include <vector>");
  await pasteCode(page, ZEROS);
  assert.match(await page.innerText("#language-hint"), /looks like JavaScript/);
  assert.deepEqual(await savedOn(page), [ZEROS, ONES]);
  await reload(page);
  await page.click("#switch-language");
  assert.ok(await page.isHidden("#language-hint"));
  assert.deepEqual(await savedOn(page), [PYTHON, ZEROS]);

  await pasteCode(page, "def solution(places):\n    pass");
  await page.click("#switch-language");
  assert.deepEqual(await savedOn(page), ["def solution(places):\n    pass", ZEROS]);
  await restore(page, ONES);
  assert.equal(await page.inputValue("#language"), "javascript");
  assert.equal(await codeOn(page), ONES);
});

test("keeps no version for typing, and shows when, the language and a line that differs", async (t) => {
  const page = await openJudge(t);
  await pasteCode(page, PYTHON);
  await page.keyboard.type(" # 메모");
  for (const key of ["Backspace", "Enter", "Tab", "Control+Backspace"])
    await page.keyboard.press(key);
  assert.deepEqual(await versionsOn(page), []);

  await pasteCode(page, "def solution(places):\n    <img src=x onerror=alert(1)>");
  await pasteCode(page, PYTHON);
  const [caption, line] = await page.locator(".restore >> nth=0").locator("> *").allTextContents();
  assert.match(caption, /\d:\d\d.* · Python · 2 lines$/);
  assert.equal(line, "2 | <img src=x onerror=alert(1)>");
  assert.equal(await page.locator("#versions img").count(), 0);
});

test("main: keeps code that is cleared by holding Backspace", async (t) => {
  const page = await openJudge(t);
  await pasteCode(page, PYTHON);
  for (let left = PYTHON.length; left > 0; left--) await page.keyboard.press("Backspace");
  assert.deepEqual(await versionsOn(page), [PYTHON]);
  await pasteCode(page, ONES);
  await page.click("#switch-language");
  assert.deepEqual(await savedOn(page), ["", ONES], "what was cleared does not return");
});

test("main: keeps 60 versions until the user deletes one, and only one for a double click", async (t) => {
  const page = await openJudge(t, { viewport: PHONE });
  for (let number = 10; number <= 70; number++) await pasteCode(page, `${number} `.repeat(50));
  await reload(page);
  await page.click("#versions-title");
  assert.equal((await versionsOn(page)).length, 60);
  assert.ok(await fitsTheWindow(page));
  await page.dblclick(".delete >> nth=0");
  assert.equal((await versionsOn(page))[0], "68 ".repeat(50));
});

test("main: says that a browser refuses to store, and keeps everything meanwhile", async (t) => {
  const before = `Object.defineProperty(window, "localStorage", { get() { throw new Error(); } });`;
  const page = await openWithBothSaved(t, { before });
  assert.match(await page.innerText("#not-saved"), /could not save/);
  await page.selectOption("#language", "javascript");
  assert.equal(await codeOn(page), ONES);
  await pasteCode(page, ZEROS);
  assert.deepEqual(await versionsOn(page), [ONES]);
});

test("says that the storage is full, overwrites nothing, and saves once there is room", async (t) => {
  const page = await openWithBothSaved(t);
  await pasteCode(page, "old ".repeat(100));
  await pasteCode(page, PYTHON + " # newer");
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await pasteCode(page, "pass");
  assert.ok(await page.isVisible("#not-saved"));
  assert.equal((await savedOn(page))[0], PYTHON + " # newer");
  await page.click("#versions-title");
  await page.click(".delete >> nth=1");
  assert.ok(await page.isHidden("#not-saved"));
  assert.equal((await savedOn(page))[0], "pass");
});

test("main: shows pasted Java after the switch, with its self-check below", async (t) => {
  for (const viewport of [PROJECTOR, PHONE]) {
    const page = await openJudge(t, { viewport });
    await pasteCode(page, "class Solution { public int[] solution(String[][] places) {} }");
    await page.click("#switch-language");
    assert.ok(await isInView(page, "#code-frame"));
    assert.ok(await isInView(page, "#self-check h2"));
  }
});

test("brings back Java that was cleared, though its box is empty", async (t) => {
  const java = "class Solution { public int[] solution(String[][] places) {} }";
  const page = await openJudge(t);
  await pasteCode(page, java);
  await page.click("#switch-language");
  await pasteCode(page, "");
  await reload(page);
  assert.ok(await page.isVisible("#versions-title"));
  await restore(page, java);
  assert.equal(await codeOn(page), java);
});

test("tells the languages apart", async (t) => {
  const page = await openJudge(t);
  await page.selectOption("#language", "javascript");
  for (const [code, advice] of [
    ["vector<int> solution(vector<vector<string>> p) { function<bool(int)> dfs; }", /like C\+\+/],
    ["class Solution { public int[] solution(String places[][]) {} }", /like Java,/],
    ["import java.util.*\nfun solution(places: Array<Array<String>>): IntArray {}", /cannot judge/],
    ["public int[] solution(string[,] places) {}", /cannot judge/],
    ['def solution(places):\n    """The function solution(places)."""', /like Python/],
    ["/*\ndef solution(places):\n*/\nconst solution = (places) => ['vector<int>'];", /^$/],
  ]) {
    await pasteCode(page, code);
    const shown = await page.locator("#looks-like:visible").allTextContents();
    assert.match(shown.join(""), advice, code);
  }
});

test("main: does not undo one language's typing into another's code", async (t) => {
  const page = await openWithBothSaved(t);
  for (const text of ["# my notes\nx = 1", PYTHON]) await pasteCode(page, text);
  await page.selectOption("#language", "javascript");
  await page.press("#code", "ControlOrMeta+z");
  assert.deepEqual(await savedOn(page), [PYTHON, ONES]);
});

test("follows what is typed in a second copy of the page", async (t) => {
  const first = await openWithBothSaved(t);
  const second = await openSecondTab(first);
  const longer = `${PYTHON}\n# more`;
  await pasteCode(first, longer);
  await second.waitForSelector("#code :text('# more')");
  assert.deepEqual(await versionsOn(second), [PYTHON]);
  await second.press("#code", "ControlOrMeta+End");
  await second.keyboard.type("!");
  assert.deepEqual(await savedOn(second), [`${longer}!`, ONES]);
});
