// Back, Forward and a reload change what is shown, and never the pasted rooms.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PROJECTOR, judge, open, reload, roomOn, text } from "./browser.mjs";

const EXAMPLE = text("solution/example.txt");
const SETTINGS = [
  { locale: "en", viewport: PROJECTOR },
  { locale: "ko", viewport: PHONE },
];

async function openWithRooms(t, rooms, options) {
  const page = await open(t, options);
  await page.fill("#pasted", rooms);
  await page.click("#read");
  return page;
}

const clickCell = (page, index) => page.click(`#editor .cell >> nth=${index}`);
const getRoomsInBox = async (page) =>
  JSON.parse(await page.inputValue("#pasted")).map((rows) => rows.join(""));

/** Back for -1 and Forward for 1. Does nothing where that would leave the page. */
async function traverseHistory(page, delta) {
  await page.waitForTimeout(200); // until the last change is written
  await page.evaluate(async (delta) => {
    const isAtEnd = delta < 0 ? !window.navigation?.canGoBack : !window.navigation?.canGoForward;
    if (window.navigation && isAtEnd) return;
    const arrival = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    history.go(delta);
    await arrival;
  }, delta);
}

for (const options of SETTINGS) {
  test(`main: keeps edits on the board after Back to the Judge tab (${options.locale})`, async (t) => {
    const page = await openWithRooms(t, EXAMPLE, options);
    await page.click("#rooms button >> nth=1");
    await page.click("#judge-tab");
    await page.click("#study-tab");
    for (const index of [1, 2]) await clickCell(page, index);
    const edited = await roomOn(page);
    await traverseHistory(page, -1);
    await page.click("#study-tab");
    assert.equal(await roomOn(page), edited);
    assert.equal((await getRoomsInBox(page))[1], edited);
    assert.equal(await page.locator("#rooms button").count(), 5);
  });

  test(`main: Back shows a cleared room, and says that the box differs (${options.locale})`, async (t) => {
    const page = await openWithRooms(t, EXAMPLE, options);
    const original = await roomOn(page);
    await page.click("#clear");
    await reload(page);
    assert.ok(await page.isHidden("#box-differs"));
    await traverseHistory(page, -1);
    assert.equal(await roomOn(page), original);
    assert.equal((await getRoomsInBox(page))[0], "O".repeat(25));
    assert.ok(await page.isVisible("#box-differs"));
  });

  test(`picking the room as it was pasted leaves the box alone (${options.locale})`, async (t) => {
    const rows = JSON.parse(EXAMPLE)[0];
    const page = await openWithRooms(t, JSON.stringify(rows), options);
    for (const index of [1, 2]) await clickCell(page, index);
    const edited = await page.inputValue("#pasted");
    await page.selectOption("#picker", rows.join(""));
    assert.equal(await roomOn(page), rows.join(""));
    assert.equal(await page.inputValue("#pasted"), edited);
  });
}

test("main: keeps only the tab in an entry of the history", async (t) => {
  const page = await openWithRooms(t, EXAMPLE);
  assert.deepEqual(await page.evaluate(() => history.state), { tab: "study" });
});

test("opens the pasted rooms and the history entry that format 5 stored", async (t) => {
  const page = await open(t);
  await page.waitForTimeout(200);
  await page.evaluate((pasted) => {
    const rooms = JSON.parse(pasted).map((rows) => rows.join(""));
    localStorage.setItem("distancing.token", "0.5");
    sessionStorage.setItem("distancing.pasted", JSON.stringify({ token: "0.5", text: pasted }));
    const entry = { tab: "study", rooms, open: 2, mistake: "", view: "", step: null, token: "0.5" };
    history.replaceState(entry, "", `#${JSON.parse(pasted)[2]}`);
  }, EXAMPLE);
  await reload(page);
  assert.equal(await page.inputValue("#pasted"), EXAMPLE);
  assert.equal(await page.textContent("#rooms [aria-pressed=true]"), "Room 3 → 1");
  assert.deepEqual(await page.evaluate(() => history.state), { tab: "study" });
});

test("edits the same one of two equal rooms after a reload", async (t) => {
  const [rows] = JSON.parse(EXAMPLE);
  const page = await openWithRooms(t, JSON.stringify([rows, rows]));
  await page.click("#rooms button >> nth=1");
  await reload(page);
  await clickCell(page, 1);
  assert.deepEqual(await getRoomsInBox(page), [rows.join(""), await roomOn(page)]);
});

test("Back from a counterexample returns to its report", async (t) => {
  const page = await openWithRooms(t, EXAMPLE);
  await judge(page, "javascript", "function solution(places) { return places.map(() => 1); }");
  await page.click(".exhibits button");
  await traverseHistory(page, -1);
  assert.equal(await page.innerText(".verdict:visible"), "WA");
  assert.equal(await page.inputValue("#pasted"), EXAMPLE);
});

for (const seed of [1, 2, 3]) {
  test(`loses no pasted room or edit in a random run of actions (seed ${seed})`, async (t) => {
    let state = seed;
    const randomBelow = (limit) => (state = (state * 48271) % 2147483647) % limit;
    const page = await openWithRooms(t, EXAMPLE);
    const expected = await getRoomsInBox(page);

    const editWith = async (click) => {
      const isPasted = await page.isHidden("#box-differs");
      const index = await page.$$eval("#rooms button", (buttons) =>
        buttons.findIndex((button) => button.ariaPressed === "true"),
      );
      await click();
      if (isPasted) expected[index] = await roomOn(page);
    };
    const studyActions = {
      edit: () => editWith(() => clickCell(page, randomBelow(25))),
      clear: () => editWith(() => page.click("#clear")),
      pick: () => page.selectOption("#picker", { index: 1 + randomBelow(20) }),
      judge: () => page.click("#judge-tab"),
      async read() {
        await page.click("#read");
        const index = randomBelow(5);
        await page.click(`#rooms button >> nth=${index}`);
        assert.equal(await roomOn(page), expected[index]);
      },
    };
    const actions = {
      ...studyActions,
      back: () => traverseHistory(page, -1),
      forward: () => traverseHistory(page, 1),
      reload: () => reload(page),
    };
    const names = [...Object.keys(actions), "edit", "edit", "back", "back", "read"];

    const trace = [];
    for (let step = 0; step < 60; step++) {
      const name = names[randomBelow(names.length)];
      trace.push(name);
      if (name in studyActions) await page.click("#study-tab");
      await actions[name]();
      assert.deepEqual(await getRoomsInBox(page), expected, trace.join(" "));
      if (await page.$eval("#box-differs", ({ hidden }) => hidden)) {
        assert.ok(expected.includes(await roomOn(page)), trace.join(" "));
      }
    }
    assert.notDeepEqual(
      expected,
      JSON.parse(EXAMPLE).map((rows) => rows.join("")),
    );
  });
}
