// The Study tab's room: picking, editing and pasting it, and the reason for its answer.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import {
  PHONE,
  command,
  isInView,
  oneLine,
  open,
  reload,
  roomOn,
  root,
  text,
  waitForAddress,
} from "./browser.mjs";

const ALONE = "#POOOO,OOOOO,OOOOO,OOOOO,OOOOO";
const MISTAKES = readdirSync(`${root}/alt_solutions/mistakes`)
  .filter((file) => file.endsWith(".cpp"))
  .map((file) => file.replace(".cpp", ""));

async function paste(page, rooms) {
  await page.fill("#pasted", rooms);
  await page.click("#read");
}
const answerOf = async (page) => /\d/.exec(await page.textContent("#why h2"))[0];
const valuesOf = (page, selector) =>
  page.$$eval(`${selector} option:enabled`, (options) => options.map(({ value }) => value));

test("offers the example, the rule's cases and the guide's mistakes, and the others further on", async (t) => {
  const page = await open(t);
  assert.equal((await valuesOf(page, "#picker")).length, 20);
  const common = await valuesOf(page, "#picker optgroup:last-child");
  const guide = text("alt_solutions/README.md");
  for (const name of common) assert.ok(guide.includes(`mistakes/${name}.cpp`), name);
  assert.ok(await page.isHidden("#other-mistakes"));
  assert.deepEqual(
    [...common, ...(await valuesOf(page, "#other-mistakes"))].sort(),
    MISTAKES.toSorted(),
  );

  for (const room of await valuesOf(page, "#picker optgroup:nth-of-type(2)")) {
    await page.selectOption("#picker", room);
    const label = await page.textContent("#picker option:checked");
    assert.equal(await answerOf(page), label.at(-1), label);
  }
});

test("shows each known mistake failing, on the room that it gets wrong", async (t) => {
  const page = await open(t);
  await page.click("#more summary");
  for (const name of MISTAKES) {
    await page.selectOption(`select:has([value=${name}])`, name);
    const lesson = /Mistake: (.*)/.exec(text(`alt_solutions/mistakes/${name}.cpp`))[1];
    assert.equal(await page.textContent("#mistake b"), oneLine(lesson));
    assert.match(await page.textContent("#mistake .marked"), /\/\/ the mistake/);
    const literals = await page.locator("#mistake .literal code").allTextContents();
    const [rooms, expected, returned] = literals.map((each) => JSON.parse(each));
    assert.notDeepEqual(returned, expected);
    if (returned.length !== 5) continue;
    const wrong = expected.findIndex((value, index) => value !== returned[index]);
    assert.match(
      await page.textContent("#rooms [aria-pressed=true]"),
      new RegExp(`^Room ${wrong + 1} `),
      name,
    );
    assert.equal(await roomOn(page), rooms[wrong].join(""));
  }
});

test("explains and narrates rooms as the command does, in both languages", async (t) => {
  for (const lang of ["en", "ko"]) {
    const page = await open(t, { locale: lang });
    await paste(page, text("solution/example.txt"));
    for (let room = 1; room <= 5; room++) {
      await page.click(`#rooms button >> nth=${room - 1}`);
      assert.equal(
        await page.textContent("#rooms [aria-pressed=true]").then((label) => label.at(-1)),
        "10111"[room - 1],
      );
      const explain = (...flags) =>
        command(["explain", "solution/example.txt", "--lang", lang, "--room", `${room}`, ...flags])
          .stdout;
      const lines = explain().split("\n");
      const [heading, summary, ...pairs] = await page
        .locator("#why :is(h2, p, li)")
        .allTextContents();
      assert.equal(heading.split(": ")[1], lines[0].split(": ")[1]);
      assert.doesNotMatch(summary, /\[P\]|<X>|\*/);
      const listed = lines.slice(7).filter((line) => line.startsWith("    "));
      assert.deepEqual(pairs, listed.map(oneLine));

      const compared = explain("--trace");
      for (const name of ["canonical", "case-analysis", "exclude-direction", "bfs"]) {
        assert.ok(compared.includes(`${name}: ${await page.textContent(`#${name} .reads`)}\n`));
        const lastSentence = await page.textContent(`#${name} .says`);
        assert.ok(lastSentence.length > 10);
        assert.ok(oneLine(explain("--trace", "--with", name)).includes(lastSentence));
      }
    }
  }
});

test("main: edits by click and keyboard, clears, and keeps the room in the address", async (t) => {
  const page = await open(t, { hash: ALONE });
  assert.equal(await answerOf(page), "1");
  await page.click("#editor .cell >> nth=2");
  assert.equal(await answerOf(page), "0");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("x");
  await waitForAddress(page, "#PXPOO,OOOOO,OOOOO,OOOOO,OOOOO");
  await reload(page);
  assert.equal(await page.textContent("#editor .needed"), "X");
  await page.click("#clear");
  assert.equal(await roomOn(page), "O".repeat(25));
});

test("marks cells by shape and for a screen reader, and leaves their letters alone", async (t) => {
  const page = await open(t, { hash: "#POPOO,OOOOO,OOOOO,OOOOO,OOOOO" });
  const labelOf = (mark) => page.getAttribute(`#editor .${mark}`, "aria-label");
  const styleOf = (selector, name) =>
    page.$eval(selector, (cell, name) => getComputedStyle(cell)[name], name);
  assert.equal(await roomOn(page), "POP".padEnd(25, "O"));
  assert.equal(await labelOf("offender"), "(1,1) person, breaks the rule");
  assert.equal(await labelOf("path"), "(1,2) empty table, joins two people");
  assert.match(await styleOf("#editor .offender span", "clipPath"), /polygon/);
  await paste(page, "PXPOO OOOOO OOOOO OOOOO OOOOO");
  assert.equal(await labelOf("needed"), "(1,2) partition, keeps two people apart");
  assert.equal(await styleOf("#editor .needed", "outlineStyle"), "solid");
});

test("main: keeps the edits to pasted rooms while they are open", async (t) => {
  const page = await open(t);
  await paste(page, text("solution/example.txt"));
  await page.click("#editor .cell >> nth=1");
  const edited = await roomOn(page);
  assert.equal(await page.textContent("#rooms [aria-pressed=true]"), "Room 1 → 0");
  await page.click("#rooms button >> nth=2");
  assert.notEqual(await roomOn(page), edited);
  await page.click("#rooms button >> nth=0");
  assert.equal(await roomOn(page), edited);
  assert.equal(JSON.parse(await page.inputValue("#pasted"))[0].join(""), edited);
  await page.click("#read");
  assert.equal(await roomOn(page), edited);

  await page.fill("#pasted", "not read yet");
  await page.click("#clear");
  assert.equal(await page.inputValue("#pasted"), "not read yet");
});

test("main: keeps the comments among pasted rooms", async (t) => {
  const page = await open(t);
  const rows = "POOOO OOOOO OOOOO OOOOO OOOOX";
  const pasted = `${rows} // 첫째 방\n${rows} # second`;
  await paste(page, pasted);
  await page.click("#clear");
  assert.equal(await page.inputValue("#pasted"), pasted.replace("P", "O").replace("X", "O"));
});

test("main: changes just the clicked cell's letter in the box, whatever other letters are there", async (t) => {
  const page = await open(t);
  for (const pasted of [
    "# 거리두기 X\nP_OOO OOOOO OOOOO OOOOO OOOOX # 거리두기 O",
    "// OOOOO OOOOO OOOOO OOOOO OOOOO\np = ['P_OOO', 'OOOOO', 'OOOOO', 'OOOOO', 'OOOOX']",
    '"\\nP_OOO\\nOOOOO\\nOOOOO\\nOOOOO\\nOOOOX"',
  ]) {
    for (const inCase of [(same) => same, (upper) => upper.toLowerCase()]) {
      await paste(page, inCase(pasted.replace("_", "O")));
      await page.click("#editor .cell >> nth=1");
      assert.equal(await page.inputValue("#pasted"), inCase(pasted.replace("_", "P")));
    }
  }
});

test("says so while the board does not show the rooms in the box", async (t) => {
  const page = await open(t);
  await paste(page, "PXXXP XXXXX XXXXX XXXXX PXXXX");
  await page.click("#clear");
  assert.ok(await page.isHidden("#box-differs"));
  await page.selectOption("#picker", { label: "Room 3" });
  await page.click("#editor .cell >> nth=0");
  assert.match(await page.innerText("#box-differs:visible"), /not showing the rooms in this box/);
  await page.click("#switch");
  assert.match(await page.innerText("#box-differs"), /반영되지 않습니다/);
  await page.click("#read");
  assert.ok(await page.isHidden("#box-differs"));
});

test("names the line of a header or of a lost room", async (t) => {
  const page = await open(t);
  await paste(page, text("kit/tests/inputs/refuses/room-in-digits.txt"));
  assert.match(await page.textContent("#remarks"), /^Line 3: .* shape of a room/);
  await paste(page, text("kit/tests/inputs/refuses/room-a-column.csv"));
  assert.match(await page.textContent("#remarks"), /^Line 1: .* each column may be a room/);
});

test("lets Read take back no edit, in any form of input", async (t) => {
  const page = await open(t);
  const folder = "kit/tests/inputs/reads";
  for (const name of readdirSync(`${root}/${folder}`).filter((file) => !/^windows/.test(file))) {
    await paste(page, text(`${folder}/${name}`));
    for (const change of ["#editor .cell >> nth=24", "#clear", "#editor .cell >> nth=0"]) {
      await page.click(change);
      const edited = await roomOn(page);
      await page.click("#read");
      assert.equal(await roomOn(page), edited, name);
    }
  }
});

test("main: shows the answers to all five rooms of the example on a phone", async (t) => {
  for (const locale of ["en", "ko"]) {
    const page = await open(t, { locale, viewport: PHONE });
    await paste(page, text("solution/example.txt"));
    assert.ok(await page.$eval("#rooms", (list) => list.scrollHeight <= list.clientHeight));
    assert.ok(await isInView(page, "#rooms"));
  }
});

test("main: shows a typo near the start of a paste with no spaces", async (t) => {
  const page = await open(t, { viewport: PHONE });
  await paste(page, text("solution/example.txt").replace(/\s/g, "").replace("POOOP", "PO0OP"));
  assert.equal(await page.$eval("#pasted", (box) => box.scrollTop), 0);
});

test("main: puts the caret at a typo, in view, and says where it is in words", async (t) => {
  const page = await open(t, { viewport: PHONE });
  const before = await roomOn(page);
  const rooms = '["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"],\n'.repeat(4);
  const bad = `대기실 😀: [${rooms}["POOOP", "OXXOX", "OP0PX", "OOXOX", "POXXP"]]`;
  await page.fill("#pasted", bad);
  await page.$eval("#pasted", (box) => (box.scrollTop = 0));
  await page.click("#read");
  assert.match(await page.textContent("#remarks"), /^room 5, row 3: the digit 0/);
  const box = await page.$eval("#pasted", (box) => ({
    caret: [box.selectionStart, box.selectionEnd],
    hiddenBelow: box.scrollHeight - box.scrollTop - box.clientHeight,
  }));
  assert.deepEqual(box.caret, [bad.indexOf("0"), bad.indexOf("0")]);
  assert.ok(box.hiddenBelow < 25, "at most the line after the typo's is out of view");
  assert.ok(await isInView(page, "#remarks"));
  assert.equal(await page.inputValue("#pasted"), bad);

  for (const [pasted, remark] of [
    ['["POOOP", "OXXO", "OPXPX", "OOXOX", "POXXP"]', /^room 1, row 2 has 4 cells \(OXXO\), not 5$/],
    ['\n ["POOOP", "OXXOX"}', /the one at line 2, character 2$/],
    ['\n ["POOOP", "OXXOX"', /the bracket at line 2, character 2 is never closed$/],
    ['["POOOP", "<img>", "OPXPX"]', /img/],
  ]) {
    await paste(page, pasted);
    assert.match(await page.textContent("#remarks"), remark);
  }
  assert.equal(await roomOn(page), before);
});

test("drops an error and the old room buttons once the paste is mended or a room is picked", async (t) => {
  const page = await open(t);
  const buttons = () => page.locator("#rooms button:visible").count();
  await paste(page, text("solution/example.txt"));
  await paste(page, "P0OOO OOOOO OOOOO OOOOO OOOOO");
  assert.equal(await buttons(), 0);
  await page.keyboard.press("Delete");
  await page.keyboard.press("X");
  assert.equal(await page.textContent("#remarks"), "");
  assert.equal(await roomOn(page), "PX".padEnd(25, "O"));
  assert.equal(await buttons(), 0);

  await paste(page, text("solution/example.txt"));
  await paste(page, "P0OOO OOOOO OOOOO OOOOO OOOOO");
  await page.click("#switch");
  assert.match(await page.textContent("#remarks"), /숫자 0/);
  await page.selectOption("#picker", { label: "3번 대기실" });
  assert.equal(await page.textContent("#remarks"), "");
  assert.equal(await buttons(), 0);
});

test("reads rooms in the deepest brackets that are accepted, and refuses one level more", async (t) => {
  const page = await open(t);
  const nest = (depth) => `${"[".repeat(depth)}PPOOO OOOOO OOOOO OOOOO OOOOX${"]".repeat(depth)}`;
  await paste(page, nest(32));
  assert.equal(await roomOn(page), "PP".padEnd(24, "O") + "X");
  await paste(page, nest(33));
  assert.match(await page.textContent("#remarks"), /nested more than 32 levels/);
});
