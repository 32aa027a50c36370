// "Erase everything" leaves nothing to the next person at a shared computer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  PHONE,
  codeOn,
  isInView,
  judge,
  open,
  openSecondTab,
  pasteCode,
  reload,
  roomOn,
  root,
} from "./browser.mjs";

const SECRET = "secret";
const ROOM = "PXXXP XXXXX XXXXX XXXXX PXXXX";

// Once Firefox has woken a page that it kept asleep, Playwright's selectors wait for ever. So what
// follows a Back goes through `evaluate`.
async function assertNothingIsLeft(page) {
  const left = await page.evaluate(() => ({
    traces: [
      JSON.stringify([localStorage, sessionStorage, history.state, location.hash]),
      document.querySelector("main").innerHTML,
      ...[...document.querySelectorAll("textarea")].map(({ value }) => value),
    ],
    code: document.querySelector("#code").cmTile.view.state.doc.toString(),
    hasReport: !document.querySelector("#report-panel").hidden,
  }));
  for (const trace of left.traces) assert.doesNotMatch(trace, /secret|PXXXP/);
  assert.equal(left.code, "");
  assert.ok(!left.hasReport);
}

test("main: erases the code, the versions, the rooms, the report and undo, in every tab", async (t) => {
  const first = await open(t);
  await first.fill("#pasted", ROOM);
  await first.click("#read");
  await first.click("#judge-tab");
  await pasteCode(first, `def solution(places): # ${SECRET} one`);
  await pasteCode(first, `def solution(places): # ${SECRET} two`);
  await judge(first, "javascript", `function solution(places) { return "${SECRET}"; }`);
  await first.selectOption("#on-rooms", "pasted");
  await first.locator("#on-pasted").pressSequentially(`${ROOM}!`);
  await first.keyboard.press("Backspace");
  const second = await openSecondTab(first);
  await second.click("#run");
  await second.waitForSelector(".verdict");

  second.once("dialog", (dialog) => dialog.dismiss());
  await second.click("#erase");
  assert.match(await codeOn(second), /secret/);
  second.once("dialog", (dialog) => dialog.accept());
  await second.click("#erase");
  await first.waitForFunction(() => document.querySelector("#pasted").value === "");
  assert.deepEqual(await first.evaluate(() => Object.keys(localStorage)), []);

  for (const page of [second, first]) {
    await page.bringToFront();
    for (const box of ["#code", "#on-pasted"]) {
      for (const key of ["ControlOrMeta+z", "ControlOrMeta+z", "ControlOrMeta+y"])
        await page.press(box, key);
    }
    await assertNothingIsLeft(page);
    await reload(page);
    await assertNothingIsLeft(page);
  }
});

// Only the first of these rooms gets into an address.
const ROOM_IN_ADDRESS = "PPOOO OOOOO OOOOO OOOOO OOOOO";
const PASTED = `${ROOM_IN_ADDRESS} # ${SECRET}\n${ROOM} # ${SECRET}`;

async function openWithPastedRooms(t, options) {
  const page = await open(t, options);
  await page.fill("#pasted", PASTED);
  await page.click("#read");
  await page.click("#judge-tab");
  return page;
}

async function erase(page) {
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#erase");
}

const leave = (page) => page.goto(pathToFileURL(`${root}/bench/chart.svg`).href);

/** Back for -1 and Forward for 1. It waits until the page shows that tab and has written its entry. */
async function travel(page, step, tab) {
  await page.evaluate((delta) => void setTimeout(() => history.go(delta)), step);
  await page.waitForFunction((id) => document.getElementById(id)?.hidden === false, tab);
  await page.waitForTimeout(400);
}

test("main: lets Back and Forward bring back only the room in the address", async (t) => {
  const page = await openWithPastedRooms(t);
  await page.click("#study-tab");
  await travel(page, -1, "judge");
  await erase(page);
  for (const step of [-1, 1]) {
    await travel(page, step, "study");
    assert.equal(await roomOn(page), ROOM_IN_ADDRESS.replaceAll(" ", ""));
    await assertNothingIsLeft(page);
    await travel(page, -step, "judge");
  }
});

// Firefox keeps a page that is left asleep, unless it listens for `unload`. Chromium under test
// always loads it again.
for (const [way, before] of [
  ["may sleep", undefined],
  ["is loaded again", "addEventListener('unload', () => {})"],
]) {
  test(`main: without it, Back returns to the pasted rooms of a page that ${way}`, async (t) => {
    const page = await openWithPastedRooms(t, { before });
    await leave(page);
    await travel(page, -1, "judge");
    await travel(page, -1, "study");
    const shown = await page.evaluate(() => [
      document.querySelector("#pasted").value,
      document.querySelectorAll("#rooms button").length,
    ]);
    assert.deepEqual(shown, [PASTED, 2]);
  });

  test(`main: reaches an earlier visit in the same tab, whose page ${way}`, async (t) => {
    const page = await openWithPastedRooms(t, { before });
    const address = page.url();
    await leave(page);
    await page.goto(address);
    await page.waitForSelector("#why h2");
    await erase(page);
    await travel(page, -2, "judge");
    await assertNothingIsLeft(page);
    await travel(page, -1, "study");
    await assertNothingIsLeft(page);
  });

  test(`main: reaches a tab that was on another site, whose page ${way}`, async (t) => {
    const away = await openWithPastedRooms(t, { before });
    await pasteCode(away, SECRET);
    await pasteCode(away, "");
    const other = await openSecondTab(away);
    await away.bringToFront();
    await leave(away);
    await other.bringToFront();
    await erase(other);
    await away.bringToFront();
    await travel(away, -1, "judge");
    await away.evaluate(() => document.querySelector("#code").focus());
    await away.keyboard.press("ControlOrMeta+z");
    await assertNothingIsLeft(away);
    await travel(away, -1, "study");
    await assertNothingIsLeft(away);
  });
}

test("main: opens the code that is typed after it, in its own language", async (t) => {
  const page = await openWithPastedRooms(t);
  await page.selectOption("#language", "javascript");
  await erase(page);
  await page.locator("#code").pressSequentially("let next;");
  await reload(page);
  assert.equal(await page.inputValue("#language"), "javascript");
  assert.equal(await codeOn(page), "let next;");
});

test("says that addresses stay in the browser's history", async (t) => {
  for (const [locale, sentence] of [
    ["en", /addresses .* stay in the browser's history/],
    ["ko", /주소는 브라우저 방문 기록에 남고/],
  ]) {
    const page = await open(t, { locale });
    const asked = page.waitForEvent("dialog");
    await erase(page);
    assert.match((await asked).message(), sentence);
  }
});

test("main: is in view on both tabs and for every language, with nothing stored", async (t) => {
  for (const locale of ["en", "ko"]) {
    const page = await open(t, { locale, viewport: PHONE });
    assert.ok(await isInView(page, "#erase"));
    await page.click("#judge-tab");
    await page.selectOption("#language", "cpp");
    assert.ok(await isInView(page, "#erase"));
  }
});
