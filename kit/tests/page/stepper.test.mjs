// Stepping through the approaches, as a leader does on a projector.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  PROJECTOR,
  fitsTheWindow,
  focused,
  isInView,
  isUncovered,
  open,
  text,
  waitForAddress,
} from "./browser.mjs";

const ALONE = "#POOOO,OOOOO,OOOOO,OOOOO,OOOOO";

const stepShown = (page) => page.$eval("#slider", (slider) => slider.valueAsNumber);

test("holds the source of each approach", async (t) => {
  const page = await open(t);
  assert.equal(await page.locator("#approaches .card:visible").count(), 4);
  const files = await page.locator("#approaches .bar code").allTextContents();
  assert.equal(files.length, 6);
  assert.deepEqual(await page.locator("#approaches .source").allTextContents(), files.map(text));
});

test("main: steps, and keeps its place when the language changes", async (t) => {
  const page = await open(t, { hash: ALONE });
  await page.click("#bfs summary");
  await page.click("#restart");
  for (let step = 0; step < 4; step++) await page.click("#step");
  assert.match(await page.textContent("#bfs .says"), /^\(1,2\) is an empty table/);
  assert.equal(await page.textContent("#bfs .queue"), "Queue(1,2)1");
  assert.match(await page.textContent("#bfs .marked"), /queue_\.push_back/);
  assert.equal(await page.locator("#exclude-direction .left-out").count(), 4);

  await page.click("#switch");
  assert.match(await page.textContent("#bfs .says"), /^\(1,2\) 칸은 빈 테이블/);
  assert.ok(await page.isVisible("#bfs .source"));
});

test("main: keeps the focus on a button that has reached the end", async (t) => {
  const page = await open(t, { hash: `${ALONE}&view=canonical&step=12` });
  await page.focus("#step");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  assert.equal(await stepShown(page), 13);
  assert.equal(await page.getAttribute("#step", "aria-disabled"), "true");
  assert.equal(await focused(page), "step");
  await page.keyboard.press("Shift+Tab");
  assert.equal(await focused(page), "back");
});

test("keeps the step in the address while it plays, and pauses for the Judge tab", async (t) => {
  const start = `${ALONE}&view=bfs&step=0`;
  const page = await open(t, { hash: start });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.click("#play");
  await page.clock.runFor(2500);
  assert.equal(await stepShown(page), 2);
  await waitForAddress(page, `${ALONE}&view=bfs&step=2`);
  await page.click("#play");

  await page.click("#play");
  await page.click("#judge-tab");
  await page.clock.runFor(5000);
  await page.click("#study-tab");
  assert.equal(await stepShown(page), 2);
  assert.equal(await page.textContent("#play"), "Play");
});

test("fits every step of an approach opened alone on a projector", async (t) => {
  for (const locale of ["en", "ko"]) {
    const hash = "#OOOOO,OOOOO,OOOPO,OPOOO,OXPOO";
    const page = await open(t, { hash, locale, viewport: PROJECTOR });
    for (const tab of await page.locator("#views button:not(:first-child)").all()) {
      await tab.click();
      const outOfView = await page.$eval("#slider", (slider) => {
        const found = [];
        for (let step = 0; step <= slider.max; step++) {
          slider.value = step;
          slider.dispatchEvent(new Event("input"));
          const parts = "#play, .card:not([hidden]) :is(.picture, .story, .marked)";
          for (const part of document.querySelectorAll(`#stepper :is(${parts})`)) {
            const { top, bottom } = part.getBoundingClientRect();
            if (top < 0 || bottom > innerHeight) found.push(`${part.className} at step ${step}`);
            if (!part.matches(".marked")) continue;
            const box = part.parentElement.getBoundingClientRect();
            if (top < box.top || bottom > box.bottom) found.push(`a cut line at step ${step}`);
          }
        }
        return found;
      });
      assert.deepEqual(outOfView, [], await tab.textContent());
    }
  }
});

test("main: shows one approach large on a phone, with counts apart from the letters", async (t) => {
  const page = await open(t, { hash: "#OOOOO,OOOOO,OOOOO,OOOOO,OOOPP", viewport: PHONE });
  await page.click("[data-view=neighbour-counting]");
  assert.equal(await page.locator("#approaches .card:visible").count(), 1);
  await page.press("#slider", "End");
  assert.match(await page.innerText("#neighbour-counting .marked"), /people > 1/);
  const firstCell = page.locator("#neighbour-counting .cell").first();
  assert.equal(await firstCell.locator("span").textContent(), "O");
  assert.equal(await firstCell.locator("small").textContent(), "0");
  assert.ok(await fitsTheWindow(page));
});

test("main: shows a step's sentence with its board on a phone", async (t) => {
  for (const locale of ["en", "ko"]) {
    const assertInView = async (page, name) => {
      for (const part of [".board", ".says"])
        assert.ok(await isInView(page, `#${name} ${part}`), `${locale} ${name} ${part}`);
    };
    const page = await open(t, { hash: `${ALONE}&view=bfs&step=3`, locale, viewport: PHONE });
    await assertInView(page, "bfs");
    for (const name of ["canonical", "case-analysis", "shared_visited_marks"]) {
      await page.press(`[data-view=${name}]`, "Enter");
      await assertInView(page, name);
    }
  }
});

test("main: shows where shared visited is blocked, and that its answer is wrong", async (t) => {
  const page = await open(t, { viewport: PROJECTOR });
  assert.ok(await page.isHidden("#to-blocked"));
  await page.selectOption("#picker", "shared_visited_marks");
  const card = page.locator("#shared_visited_marks");
  assert.equal(await card.locator(".wrong").textContent(), "✗ Returns 1, not 0");

  await page.click("#mistake .primary");
  assert.equal(await stepShown(page), 0);
  assert.equal(await card.locator(".alarm, .wrong").count(), 0);
  await page.press("#to-blocked", "Enter"); // in Firefox, Playwright scrolls before a click
  assert.match(
    await card.locator(".alarm").textContent(),
    /^Blocked! .* but it was the search from/,
  );
  assert.equal(await card.locator(".blocked .stale.current").count(), 1);
  assert.ok(await isInView(page, "#shared_visited_marks .blocked"));
});

test("main: brings the source of a compared approach into view, with its card", async (t) => {
  const page = await open(t, { viewport: PROJECTOR });
  await page.click("[data-view='']");
  for (const name of ["bfs", "case-analysis", "canonical"]) {
    await page.press(`#${name} summary`, "Enter");
    await page.waitForFunction((id) => {
      const { top } = document.getElementById(id).getBoundingClientRect();
      const gap = top - document.querySelector("#step-controls").getBoundingClientRect().bottom;
      return gap >= 0 && gap < 20; // its name and Copy are just below the Play bar
    }, name);
    assert.ok(await isInView(page, `#${name} .source`), name);
    assert.ok(await isInView(page, `#${name} .board`), name);
  }
});

test("main: starts an approach at its first step, and comes back to where it was left", async (t) => {
  const page = await open(t);
  await page.click("[data-view=bfs]");
  assert.equal(await stepShown(page), 1);
  for (let step = 0; step < 4; step++) await page.click("#step");
  await page.click("[data-view=canonical]");
  assert.equal(await stepShown(page), 1);
  await page.click("[data-view=bfs]");
  assert.equal(await stepShown(page), 5);
});

test("main: leads from a room that hides shared visited to the step where it goes wrong", async (t) => {
  for (const [viewport, locale] of [
    [PROJECTOR, "en"],
    [PHONE, "en"],
    [PHONE, "ko"],
  ]) {
    const page = await open(t, { viewport, locale });
    assert.ok(await page.isHidden("#no-bug-here"));
    await page.click("[data-view=shared_visited_marks]");
    assert.ok(await isUncovered(page, "#no-bug-here"));
    await page.press("#to-failing-room", "Enter");
    assert.ok(await page.isHidden("#no-bug-here"));
    for (const part of [".blocked", ".alarm"])
      assert.ok(await isInView(page, `#stepper ${part}`), part);
  }
});

test("pauses where shared visited is blocked, in view on a phone", async (t) => {
  const hash = "#OOOOO,OOOOO,OOOPO,OPOOO,OXPOO&view=shared_visited_marks&step=0";
  const page = await open(t, { hash, viewport: PHONE });
  await page.clock.install();
  await page.click("#play");
  await page.clock.runFor(200_000);
  assert.equal(await page.textContent("#play"), "Play");
  assert.match(await page.textContent(".alarm"), /^Blocked!/);
  assert.ok(await isInView(page, ".alarm"));
});
