// The address and the browser's history.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  PROJECTOR,
  isInView,
  isUncovered,
  open,
  roomOn,
  waitForAddress,
} from "./browser.mjs";

const ROOM = "#PPOOO,OOOOO,OOOOO,OOOOO,OOOOX";
const ALONE = "#POOOO,OOOOO,OOOOO,OOOOO,OOOOO";
const SECOND_EXAMPLE = "#POOPX,OXPXP,PXXXO,OXXXO,OOOPP";

const waitForPick = (page, label) =>
  page.waitForFunction(
    (wanted) => document.querySelector("#picker :checked").text === wanted,
    label,
  );

test("main: opens links that hold only a room, also as chat programs leave them", async (t) => {
  const asArray = `#${JSON.stringify(ROOM.slice(1).split(","))}`;
  for (const hash of [ROOM, ROOM.replaceAll(",", "%2C"), `${ROOM}.`, `${ROOM}).`, asArray]) {
    const page = await open(t, { hash });
    assert.equal(await roomOn(page), "PP".padEnd(24, "O") + "X");
    assert.ok(await page.isHidden("#bad-address"));
    assert.equal(await page.locator("#approaches .card:visible").count(), 4);
    await waitForAddress(page, ROOM);
  }
});

test("main: holds the approach and the step, and a link shows them", async (t) => {
  const page = await open(t, { hash: ALONE });
  await page.click("[data-view=bfs]");
  await page.click("#restart");
  await page.click("#step");
  await page.click("#step");
  const link = `${ALONE}&view=bfs&step=2`;
  await waitForAddress(page, link);

  for (const hash of [link, `#${encodeURIComponent(link.slice(1))}.`]) {
    const linked = await open(t, { hash, viewport: PROJECTOR });
    assert.equal(await linked.innerText("#approaches"), await page.innerText("#approaches"));
    assert.ok(await isInView(linked, "#bfs .board"));
  }
});

test("opens a link with an unknown approach or step, and says what is wrong with a bad room", async (t) => {
  const page = await open(t, { hash: `${ALONE}&view=nothing&step=9999` });
  assert.equal(await page.locator("#approaches .card:visible").count(), 4);
  assert.equal(await page.getAttribute("#step", "aria-disabled"), "true");

  await page.evaluate(() => (location.hash = "#P0OOO,OOOOO,OOOOO,OOOOO,OOOOO&view=bfs"));
  assert.match(await page.innerText("#bad-address"), /The cause: room 1, row 1: the digit 0/);
  assert.equal(await roomOn(page), "P".padEnd(25, "O"));
  assert.match(await page.evaluate(() => location.hash), /^#P0/);
});

test("main: says above the board that a damaged link shows another room", async (t) => {
  for (const viewport of [PROJECTOR, PHONE]) {
    const page = await open(t, { hash: `${ALONE}를`, viewport });
    assert.match(await page.innerText("#bad-address"), /not the link's.*OOOOO를/);
    assert.ok(await isInView(page, "#bad-address"));
    await page.click("#switch");
    assert.match(await page.innerText("#bad-address"), /다른 대기실.*OOOOO를/);

    await page.click("#clear");
    assert.ok(await page.isHidden("#bad-address"));
    await page.click("#restart");
    await page.evaluate((hash) => (location.hash = hash), `${ALONE}를&view=bfs&step=2`);
    await page.waitForSelector("#bad-address");
    assert.ok(await isInView(page, "#bad-address"));

    await page.selectOption("#picker", "break_at_edge");
    await page.evaluate(() => history.back());
    await page.waitForSelector("#bad-address");
    assert.ok(await isInView(page, "#bad-address"));
  }
});

test("main: keeps a link's error until a room is picked or edited, or it is closed", async (t) => {
  const page = await open(t, { viewport: PHONE });
  for (const dismiss of [
    () => page.click("#close-bad-address"),
    () => page.click("#editor .cell >> nth=0"),
    () => page.selectOption("#picker", { label: "Room 4" }),
  ]) {
    await page.evaluate((hash) => (location.hash = hash), `${ALONE}을`);
    await page.waitForSelector("#bad-address");
    await page.press("#bfs summary", "Enter");
    await page.press("#play", "Enter");
    await page.press("#step", "Enter");
    await page.$eval("#stepper", (stepper) => stepper.scrollIntoView());
    assert.ok(await page.isVisible("#bad-address"));
    assert.ok(await isUncovered(page, "#step-controls"));
    await dismiss();
    assert.ok(await page.isHidden("#bad-address"));
    await page.waitForFunction(() => !location.hash.includes("%"));
  }
});

test("main: keeps Back, the address and the picker in agreement", async (t) => {
  const page = await open(t);
  await waitForPick(page, "Room 2");
  await page.selectOption("#picker", { label: "Side by side: 0" });
  await page.selectOption("#picker", "break_at_edge");
  await page.evaluate(() => history.back());
  await waitForPick(page, "Side by side: 0");
  await waitForAddress(page, "#OOOOO,OOOOO,OPPOO,OOOOO,OOOOO");
  assert.ok(await page.isHidden("#mistake"));
  await page.evaluate(() => (location.hash = "#POOOP,OXXOX,OPXPX,OOXOX,POXXP"));
  await waitForPick(page, "Room 1");
});

test("adds one entry to Back for a run of arrow keys in the picker", async (t) => {
  const page = await open(t);
  await page.focus("#picker");
  for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowDown");
  await waitForPick(page, "Room 5");
  await page.evaluate(() => history.back());
  await waitForAddress(page, SECOND_EXAMPLE);
});

test("spaces its writes evenly, and fewer than WebKit allows, while a key is held", async (t) => {
  const page = await open(t, { hash: ALONE });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.times = [];
    history.replaceState = (...values) => replace(...values, window.times.push(Date.now()));
    const key = setInterval(() => document.querySelector("#editor .cell").click(), 40);
    setTimeout(() => clearInterval(key), 10_000);
  });
  await page.clock.runFor(10_500);
  const times = await page.evaluate(() => window.times);
  assert.ok(times.length > 20 && times.length < 100, `${times.length} changes`);
  assert.ok(times.every((time, index) => index === 0 || time - times[index - 1] < 500));
  assert.equal(await page.evaluate(() => location.hash[1]), (await roomOn(page))[0]);
});

test("main: loses no change to a reload that comes before the address is written", async (t) => {
  const page = await open(t, { hash: ALONE });
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    for (const cell of [...document.querySelectorAll("#editor .cell")].slice(20)) cell.click();
    location.reload();
  });
  await reloaded;
  await waitForAddress(page, "#POOOO,OOOOO,OOOOO,OOOOO,PPPPP");
  assert.equal(await roomOn(page), "P".padEnd(20, "O") + "PPPPP");
});

test("main: a link opens the mistake that was picked, with its rooms", async (t) => {
  const page = await open(t);
  await page.click("#more summary");
  await page.selectOption("#other-mistakes", "flag_kept_between_rooms");
  await page.click("#rooms button >> nth=3");
  await page.waitForFunction(() =>
    location.hash.endsWith("&mistake=flag_kept_between_rooms&room=4"),
  );
  const linked = await open(t, {
    hash: await page.evaluate(() => location.hash),
    viewport: PROJECTOR,
  });
  for (const part of ["#mistake", "#rooms", "#rooms [aria-pressed=true]"]) {
    assert.equal(await linked.textContent(part), await page.textContent(part));
  }
  assert.ok(await isInView(linked, "#mistake h2"));
});

test("main: a link shows the mistake or the approach, whichever its sender was looking at", async (t) => {
  const page = await open(t, { viewport: PROJECTOR });
  const assertLinkShows = async (ending, selector) => {
    await page.waitForFunction((wanted) => location.hash.endsWith(wanted), ending);
    const hash = await page.evaluate(() => location.hash);
    assert.ok(await isInView(await open(t, { hash, viewport: PROJECTOR }), selector), hash);
  };
  await page.click("[data-view=bfs]");
  await page.selectOption("#picker", "break_at_edge");
  await assertLinkShows("&at=mistake", "#mistake h2");
  await page.click("[data-view=bfs]");
  await assertLinkShows("&view=bfs", "#bfs .board");
});

test("writes the address later if the browser refuses", async (t) => {
  const page = await open(t, { hash: ALONE });
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("Too many changes", "SecurityError");
    };
  });
  await page.click("#editor .cell >> nth=24");
  assert.equal(await page.evaluate(() => location.hash), ALONE);
  await page.evaluate(() => delete history.replaceState);
  await waitForAddress(page, "#POOOO,OOOOO,OOOOO,OOOOO,OOOOP");
});
