// Opens study.html from file:// with no network, and runs the command to compare it with.
// PAGE is the copy to test, DISTANCING the command, and PAGE_BROWSER chromium or firefox.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "../../page/node_modules/playwright-core/index.mjs";
// Playwright 1.66 sends emulation.setMediaFeaturesOverride, which Firefox ESR 153 does not have.
import { firefox } from "../../page/node_modules/playwright-firefox-esr/index.mjs";
import { CDN, originalFile, startedFile } from "./pyodide.mjs";

export const root = resolve(import.meta.dirname, "../../..");
export const pageFile = resolve(process.env.PAGE ?? `${root}/alt_solutions/study.html`);
export const text = (path) => readFileSync(resolve(root, path), "utf8");
export const oneLine = (words) => words.replaceAll("`", "").replace(/\s+/g, " ").trim();

export function command(args, input) {
  const program = resolve(process.env.DISTANCING ?? `${root}/build/test/distancing`);
  return spawnSync(program, args, { cwd: root, input, encoding: "utf8" });
}

const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
const browser = await (process.env.PAGE_BROWSER === "firefox"
  ? firefox.launch({ channel: "moz-firefox", executablePath: onPath("firefox-esr") })
  : chromium.launch({ executablePath: onPath("chromium-headless-shell") }));
after(() => browser.close());

const CONTENT_TYPES = { ".mjs": "text/javascript", ".wasm": "application/wasm" };

// Pyodide's files are served, but for those that `refused` or `stalled` matches. Any other request,
// and any error in the page's script, fails the test. With `startsPython` the page starts Python
// itself, as it does for a user.
export async function open(
  t,
  { hash = "", refused, stalled, startsPython, before, ...options } = {},
) {
  const context = await browser.newContext({ locale: "en-US", ...options });
  const problems = [];
  const downloads = [];
  await context.route(/^https?:/, async (route) => {
    const url = route.request().url();
    (url.startsWith(CDN) ? downloads : problems).push(url);
    if (stalled?.test(url)) return;
    if (!url.startsWith(CDN) || refused?.test(url)) return route.abort();
    const body = await (startsPython ? originalFile : startedFile)(basename(url));
    if (!body) return route.abort();
    const headers = { "access-control-allow-origin": "*" };
    return route.fulfill({ body, headers, contentType: CONTENT_TYPES[extname(url)] });
  });
  const page = await context.newPage();
  page.setDefaultTimeout(100_000);
  page.on("pageerror", (error) => problems.push(error.message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  if (before) await page.addInitScript(before);
  await page.goto(pathToFileURL(pageFile) + hash);
  await page.waitForSelector("#why h2");
  return Object.assign(page, { downloads });
}

/** Waits until the page has started. The Judge tab hides this heading, so it need not be visible. */
export async function reload(page) {
  await page.reload();
  await page.waitForSelector("#why h2", { state: "attached" });
}

export const fitsTheWindow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

export const PHONE = { width: 360, height: 640 };
export const PROJECTOR = { width: 1280, height: 720 };

export const isInView = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return height > 0 && top >= -1 && bottom <= innerHeight + 1;
  });

/** Whether its first and its last line are in view, with nothing drawn over them. */
export const isUncovered = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, bottom, left } = element.getBoundingClientRect();
    return [top + 6, bottom - 6].every((y) =>
      element.contains(document.elementFromPoint(left + 20, y)),
    );
  });

export const focused = (page) => page.evaluate(() => document.activeElement.id);

export const roomOn = async (page, selector = "#editor") =>
  (await page.locator(`${selector} .cell`).allTextContents()).join("");

export const waitForAddress = (page, hash) =>
  page.waitForFunction((wanted) => location.hash === wanted, hash);

export const waitForResult = (page) => page.waitForSelector("#stop", { state: "hidden" });

export async function openJudge(t, options) {
  const page = await open(t, options);
  await page.click("#judge-tab");
  return page;
}

export const codeOn = (page) =>
  page.$eval("#code", (content) => content.cmTile.view.state.doc.toString());

/** The number of the marked line, which must be drawn. */
export const markedLineOn = (page) =>
  page.$eval("#code .marked", (line) => {
    const { view } = line.closest("#code").cmTile;
    return view.state.doc.lineAt(view.posAtDOM(line)).number;
  });

/** Pastes over all the code, or with "" clears it. */
export async function pasteCode(page, source) {
  await page.press("#code", "ControlOrMeta+a");
  if (source === "") return page.keyboard.press("Delete");
  await page.$eval(
    "#code",
    (content, pasted) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      content.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => pasted } }));
    },
    source,
  );
}

export const savedOn = (page) =>
  page.evaluate(() =>
    ["python", "javascript"].map((name) => localStorage.getItem(`distancing.code.${name}`)),
  );

export const versionsOn = (page) =>
  page.$$eval(".restore", (buttons) => buttons.map(({ title }) => title));

export async function openSecondTab(first) {
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.click("#judge-tab");
  return second;
}

export async function judge(page, language, source) {
  await page.click("#judge-tab");
  await page.selectOption("#language", language);
  await pasteCode(page, source);
  await page.click("#run");
  await waitForResult(page);
}
