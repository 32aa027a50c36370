// Working in the Judge tab: the results, and running on one's own rooms.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  PROJECTOR,
  codeOn,
  fitsTheWindow,
  focused,
  isInView,
  judge,
  markedLineOn,
  open,
  openJudge,
  pasteCode,
  reload,
  text,
  waitForResult,
} from "./browser.mjs";

const ONES = "function solution(places) { return [1, 1, 1, 1, 1]; }";

test("main: can undo an applied edit after a run, until the user types", async (t) => {
  const page = await open(t);
  await judge(page, "javascript", text("kit/tests/fixes/return_at_edge_crlf.js"));
  const original = await codeOn(page);
  await page.click("#find-fix");
  await page.click("#apply");
  await page.click("#run");
  await waitForResult(page);
  assert.equal(await page.textContent(".verdict"), "AC");

  await page.press("#code", "Space");
  assert.ok(await page.isHidden("#undo"));
  await page.keyboard.press("Backspace");
  await page.click("#undo");
  assert.equal(await codeOn(page), original);
});

test("main: says in the report what language the code looks like, and switches from there", async (t) => {
  const page = await open(t, { viewport: PHONE });
  await judge(page, "javascript", "def solution(places):\n    return [1] * 5");
  assert.match(await page.innerText("#what-to-do"), /^This looks like Python/);
  assert.ok(await isInView(page, "#what-to-do"));
  await page.click("#what-to-do button");
  assert.equal(await page.inputValue("#language"), "python");
});

test("main: runs a room without the test code, marks the line that threw, and gives no verdict", async (t) => {
  const page = await open(t, { hash: "#OOOOO,OOOOO,OOOOO,OOOOO,OOOOO" });
  const source = `function solution(places) {
  console.log(places[0][0]);
  return places.map((room) => (room.join().includes("P") ? room[5].length : 1));
}
console.log(solution([["Pown"]]));`;
  await judge(page, "javascript", source);
  assert.deepEqual(await page.locator(".verdict").allTextContents(), ["RE", "RE"]);
  await page.click("#run-on-counterexample");
  await waitForResult(page);
  assert.match(await page.textContent("#calls .call .printed pre"), /^[POX]{5}\n$/);
  assert.equal(await markedLineOn(page), 3);

  await page.click("#run-on");
  await waitForResult(page);
  assert.deepEqual(await page.locator("#calls h3").allTextContents(), [
    "Without its test code (line 5): right on the given rooms; no others were tried",
    "Call 1: AC",
  ]);
});

test("keeps the code beside the next step on a small screen", async (t) => {
  const page = await open(t, { viewport: PROJECTOR });
  await judge(page, "javascript", ONES);
  await page.click("#run-on-counterexample");
  await page.waitForSelector("#calls .call");
  assert.ok(await isInView(page, "#calls h2"));
  assert.ok(await isInView(page, "#code-frame"));
});

test("main: fades an outdated report, but not its buttons", async (t) => {
  const page = await open(t);
  await judge(page, "javascript", ONES);
  await page.press("#code", "Space");
  const isFaded = (selector) =>
    page.$eval(selector, (element) => {
      for (let part = element; part; part = part.parentElement) {
        if (getComputedStyle(part).opacity !== "1") return true;
      }
      return false;
    });
  assert.ok(await isFaded(".verdict"));
  assert.ok(!(await isFaded("#run-on-counterexample")));
  assert.ok(!(await isFaded("#find-fix")));
});

test("main: on a phone, keeps Stop in view and wraps no line of an edit", async (t) => {
  for (const locale of ["en", "ko"]) {
    const page = await open(t, { locale, viewport: PHONE });
    await judge(page, "javascript", text("kit/tests/fixes/bound_in_two_places.js"));
    const topOfStop = await page.$eval("#find-fix", (button) => {
      button.click();
      return document.querySelector("#stop").getBoundingClientRect().top;
    });
    assert.ok(topOfStop >= 0 && topOfStop < PHONE.height / 2, `${topOfStop}`);
    await page.waitForSelector(".diff");
    const heights = await page.$$eval(".diff span", (lines) =>
      lines.map((line) => line.offsetHeight),
    );
    assert.ok(Math.max(...heights) < 1.5 * Math.min(...heights), `${heights}`);
    assert.ok(await fitsTheWindow(page));
  }
});

test("main: shows what to do without scrolling, and a test case that can be read", async (t) => {
  for (const viewport of [PROJECTOR, PHONE]) {
    const page = await open(t, { viewport });
    await judge(page, "javascript", ONES);
    assert.ok(await isInView(page, ".verdict"));
    assert.ok(await isInView(page, "#what-to-do"));
    const size = await page.$eval(
      "#report .literal span",
      (span) => getComputedStyle(span).fontSize,
    );
    assert.ok(parseFloat(size) > 12.5, size);
  }
});

test("main: keeps pasted rooms through a reload, and drops the last result for a bad one", async (t) => {
  const page = await open(t);
  await judge(page, "javascript", ONES);
  const room = "POOOO\nOOOOO\nOOOOO\nOOOOO\nOOOOO";
  await page.selectOption("#on-rooms", "pasted");
  await page.fill("#on-pasted", room);
  await reload(page);
  await page.click("#run-on");
  await page.waitForSelector("#calls .call");
  assert.equal(await page.inputValue("#on-pasted"), room);
  assert.ok(await page.$eval("#on-pasted", (box) => box.scrollHeight <= box.clientHeight + 1));
  await page.fill("#on-pasted", room.replace("P", "0"));
  await page.click("#run-on");
  assert.ok(await page.isHidden("#calls-panel"));
});

test("says so when one run stops another", async (t) => {
  const page = await open(t);
  await judge(page, "javascript", ONES);
  await page.evaluate(() => {
    for (const id of ["find-fix", "run-on"]) document.getElementById(id).click();
  });
  await page.waitForSelector("#calls .call");
  assert.match(await page.innerText("#stopped"), /"Find my faulty line" was stopped/);
});

test("main: brings the verdict into view on a phone, with the search for an edit beside it", async (t) => {
  const page = await openJudge(t, { viewport: PHONE });
  await page.selectOption("#language", "javascript");
  await pasteCode(page, ONES);
  await page.dispatchEvent("#run", "click"); // a tap on an iPhone leaves the focus in the box
  await waitForResult(page);
  assert.ok(await isInView(page, ".verdict"));
  assert.ok(await isInView(page, "#find-fix"));
  assert.ok(await isInView(page, ".finding"));
});

test("main: runs on the Study room, the counterexample and pasted rooms, and shows every print", async (t) => {
  const page = await open(t, { hash: "#PPOOO,OOOOO,OOOOO,OOOOO,OOOOX" });
  await judge(
    page,
    "javascript",
    `console.log("<img src=x>");
function solution(places) {
  for (let i = 0; i < 200; i++) console.log(places[0][4], i);
  return [1, 1, 1, 1, 1];
}`,
  );
  const runOn = async (choice) => {
    await page.selectOption("#on-rooms", choice);
    await page.click("#run-on");
    await waitForResult(page);
    return page.locator("#calls .literal code").allTextContents();
  };
  assert.deepEqual((await runOn("study")).slice(1), ["[0, 1, 1, 1, 1]", "[1, 1, 1, 1, 1]"]);
  assert.equal(await page.textContent(".load-printed pre"), "<img src=x>\n");
  assert.match(await page.textContent("#calls .printed pre"), /^OOOOX 0\n[^]*OOOOX 199\n$/);
  await page.click("#run-on-counterexample");
  await waitForResult(page);
  assert.equal(
    await page.textContent("#calls .literal code >> nth=0"),
    await page.textContent("#report .literal code >> nth=0"),
  );

  await page.selectOption("#on-rooms", "pasted");
  await page.fill("#on-pasted", "POOOO OO0OO OOOOO OOOOO OOOOO");
  await page.click("#run-on");
  assert.match(await page.textContent("#on-remarks"), /room 1, row 2/);
  await page.fill("#on-pasted", text("solution/example.txt"));
  assert.equal((await runOn("pasted"))[1], "[1, 0, 1, 1, 1]");
});

test("leaves the focus with someone who is typing, and marks the report as stale", async (t) => {
  const page = await openJudge(t);
  await page.selectOption("#language", "javascript");
  await pasteCode(page, "function solution(places) { for (;;); }");
  await page.click("#run");
  await page.focus("#code");
  await page.keyboard.type("// ");
  await waitForResult(page);
  assert.equal(await focused(page), "code");
  assert.ok(await page.isVisible("#report-panel .if-outdated"));
});

test("main: opens a counterexample in Study, and Back returns to the report", async (t) => {
  const page = await open(t, { viewport: PHONE });
  await judge(page, "javascript", ONES);
  await page.click("#switch");
  assert.match(await page.textContent(".finding >> nth=0"), /모두 1만/);
  assert.ok(await fitsTheWindow(page));
  const drawn = await page.textContent(".exhibits .board");
  await page.click(".exhibits button");
  assert.equal(await page.textContent("#editor .board"), drawn);
  await page.evaluate(() => history.back());
  await page.waitForSelector(".verdict");
});

test("offers the self-check, the command and the cases for Java and C++", async (t) => {
  const page = await openJudge(t, { viewport: PHONE });
  for (const [language, file, commandLine] of [
    ["java", "Check.java", "java Check.java"],
    ["cpp", "check.cpp", "g++ -std=c++20"],
  ]) {
    await page.selectOption("#language", language);
    const source = text(`alt_solutions/stress/${file}`);
    assert.equal(await page.textContent("#self-check .source"), source);
    const explained = await page.locator(".printed-lines dt").allTextContents();
    assert.ok(explained.length >= 10);
    for (const line of explained) assert.ok(source.includes(line), `${file} prints ${line}`);
    assert.ok((await page.innerText(".ways")).includes(commandLine));
    assert.ok(await page.isVisible("#self-check .copy"));
    assert.match(await page.textContent("#command"), /preset demo/);
    assert.ok(await fitsTheWindow(page));
  }
  assert.deepEqual(
    await page.locator("#cases code").allTextContents(),
    text("alt_solutions/cases.txt").trim().split(/\n+/),
  );
});
