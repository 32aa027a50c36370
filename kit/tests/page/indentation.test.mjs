// The code box moves no line of Python that the user did not ask it to move.
import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOn, openJudge, pasteCode, text, waitForResult } from "./browser.mjs";

const TYPED_FILES = ["for_else.py", "guards_and_comments.py", "outer_elif.py"].map(
  (name) => `kit/tests/page/submissions/${name}`,
);

const caretColumn = (page) =>
  page.$eval("#code", (content) => {
    const { doc, selection } = content.cmTile.view.state;
    return selection.main.head - doc.lineAt(selection.main.head).from;
  });

const select = (page, anchor, head = anchor) =>
  page.$eval("#code", (content, selection) => content.cmTile.view.dispatch({ selection }), {
    anchor,
    head,
  });

/** As a person does: sees where Enter has put the caret, corrects that, and types the line. */
async function typeLine(page, line) {
  const column = line.length - line.trimStart().length;
  if (line !== "") {
    while ((await caretColumn(page)) > column) await page.keyboard.press("Backspace");
    while ((await caretColumn(page)) < column) await page.keyboard.press("Tab");
    await page.keyboard.type(line.trimStart());
  }
  await page.keyboard.press("Enter");
}

/** In both texts `|` is the caret, and two of them are the ends of a selection. */
async function assertKeyGives(page, key, before, after) {
  await pasteCode(page, before.replaceAll("|", ""));
  const [first, last] = [before.indexOf("|"), before.lastIndexOf("|")];
  await select(page, first, first === last ? first : last - 1);
  await page.keyboard.press(key);
  if (after.includes("|")) await page.keyboard.type("|");
  assert.equal(await codeOn(page), after, `${key} in ${JSON.stringify(before)}`);
}

for (const path of [...TYPED_FILES, "alt_solutions/variants/plain_bfs.py"]) {
  const name = `gives back ${path} as it was typed, and accepts it`;
  test(path.endsWith("outer_elif.py") ? `main: ${name}` : name, async (t) => {
    const page = await openJudge(t);
    await page.click("#code");
    const source = text(path).trimEnd();
    for (const line of source.split("\n")) await typeLine(page, line);
    assert.equal((await codeOn(page)).trimEnd(), source);
    await page.click("#run");
    await waitForResult(page);
    assert.equal(await page.textContent(".verdict"), "AC");
  });
}

test("changes no line for Enter at the start or at the end of any line", async (t) => {
  const page = await openJudge(t);
  for (const path of TYPED_FILES) {
    const lines = text(path).split("\n");
    await pasteCode(page, text(path));
    let start = 0;
    for (const [index, line] of lines.entries()) {
      for (const [caret, newLine] of [
        [start, index],
        [start + line.search(/\S|$/), index],
        [start + line.length, index + 1],
      ]) {
        await select(page, caret);
        await page.keyboard.press("Enter");
        const after = (await codeOn(page)).split("\n");
        assert.match(after[newLine], /^ *$/);
        assert.deepEqual(after.toSpliced(newLine, 1), lines, `${path}:${index + 1}`);
        await pasteCode(page, text(path));
      }
      start += line.length + 1;
    }
  }
});

test("main: repeats the line's indentation on Enter, with one unit more after a colon", async (t) => {
  const page = await openJudge(t);
  const loop = "for r in rows:\n    ";
  for (const [before, after] of [
    [`${loop}if r == 'X': return 0|`, `${loop}if r == 'X': return 0\n    |`],
    [`${loop}return 0|`, `${loop}return 0\n    |`],
    [`${loop}a()\n# note\n    b()|`, `${loop}a()\n# note\n    b()\n    |`],
    [`${loop}# then:|`, `${loop}# then:\n    |`],
    [`${loop}if r // 5 == '#':  # why|`, `${loop}if r // 5 == '#':  # why\n        |`],
    [`${loop}if r:| continue`, `${loop}if r:\n        |continue`],
    [`${loop}|`, "for r in rows:\n\n    |"],
    [`${loop}a()|\n    b()\n|c()`, `${loop}a()\n|c()`],
  ]) {
    await assertKeyGives(page, "Enter", before, after);
  }
  await assertKeyGives(page, "Shift+Enter", `${loop}a()\n|b()`, `${loop}a()\n\n|b()`);
  await assertKeyGives(page, "Control+Enter", `${loop}retu|rn`, `${loop}return\n    |`);
});

test("main: uses the code's own unit for Enter, Tab and Backspace", async (t) => {
  const page = await openJudge(t);
  for (const unit of ["  ", "   ", "    ", "\t"]) {
    const start = `STEPS = [1,\n         2]\ndef f():\n\t# note\n${unit}for r in rows:\n${unit}${unit}`;
    await assertKeyGives(page, "Enter", `${start}if r:|`, `${start}if r:\n${unit.repeat(3)}|`);
    await assertKeyGives(page, "Tab", `${start}|`, `${start}${unit}|`);
    await assertKeyGives(page, "Backspace", `${start}${unit}|`, `${start}|`);
  }
  await page.selectOption("#language", "javascript");
  const start = "function f() { // main\n  if (a) { // inner\n    b;";
  await assertKeyGives(page, "Enter", `${start}|`, `${start}\n    |`);
});

test("main: inserts Tab at the caret, and moves the lines that are selected", async (t) => {
  const page = await openJudge(t);
  for (const language of ["python", "javascript"]) {
    await page.selectOption("#language", language);
    await assertKeyGives(page, "Tab", "    return 1|", "    return 1    |");
    await assertKeyGives(page, "Tab", "a\n|b\nc|\nd", "a\n    b\n    c\nd");
    await assertKeyGives(page, "Shift+Tab", "a\n|    b\n    c|\n    d", "a\nb\nc\n    d");
  }
});
