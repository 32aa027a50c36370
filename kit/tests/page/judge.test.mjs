// The Judge tab's verdicts and edits, compared with the command's.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import {
  codeOn,
  command,
  focused,
  judge,
  markedLineOn,
  oneLine,
  open,
  openJudge,
  pasteCode,
  root,
  text,
  waitForResult,
} from "./browser.mjs";

const LANGUAGES = { js: "javascript", py: "python" };
const languageOf = (path) => LANGUAGES[path.split(".").at(-1)];
const gallery = readdirSync(`${root}/kit/tests/submissions`, { recursive: true }).map(
  (name) => `kit/tests/submissions/${name}`,
);
const rightFiles = ["js", "py"].map(
  (extension) => `alt_solutions/variants/neighbour_counting.${extension}`,
);

for (const path of [...rightFiles, ...gallery].filter(languageOf)) {
  if (/memory limit|require\(/.test(text(path))) continue; // a browser has neither
  test(`judges ${path} as the command does`, async (t) => {
    const expected = JSON.parse(command(["judge", path, "--json", "--time-limit", "2"]).stdout);
    const page = await open(t);
    await judge(page, languageOf(path), text(path));
    const findingsOf = (report) => [report.verdict, report.diagnosis, report.warnings].join();
    const without = expected.without_test_code;
    const second = without && findingsOf(without) !== findingsOf(expected) ? without : null;
    const reports = second ? [expected, second] : [expected];
    assert.deepEqual(
      await page.locator(".verdict").allTextContents(),
      reports.map(({ verdict }) => verdict),
    );

    const shown = oneLine(await page.innerText("#findings"));
    if (expected.verdict === "TLE" && languageOf(path) === "javascript") {
      // The page does not shrink its input, so only the cause is the same.
      assert.ok(shown.includes(expected.diagnosis.split("\n")[0]));
      return;
    }
    for (const { diagnosis, warnings, line } of reports) {
      // The page's Python and JavaScript may word an error differently.
      const quote = line && `${line} | ${text(path).split("\n")[line - 1]}`;
      const onLoading = diagnosis.split("\n").filter((part) => /top-level|only tests?/.test(part));
      for (const part of [quote ?? diagnosis, ...onLoading, ...warnings])
        assert.ok(shown.includes(oneLine(part)), part);
    }
    const line = second?.line ?? expected.line;
    if (line) {
      await page.waitForSelector("#code .marked");
      assert.equal(await markedLineOn(page), line);
    }

    const { counterexample, diagnosis, output } = second?.counterexample ? second : expected;
    if (counterexample && !/was loading/.test(diagnosis)) {
      const [places, , returned] = await page.locator("#report .literal code").allTextContents();
      assert.deepEqual(JSON.parse(places), counterexample.places);
      if (counterexample.got) assert.deepEqual(JSON.parse(returned), counterexample.got);
      const printed = (await page.locator(".printed pre").allTextContents()).join("");
      assert.equal(printed.slice(0, 100), output.slice(0, 100));
    }
    if (!second)
      assert.equal(await page.locator("#report .remark").count(), expected.warnings.length);
  });
}

for (const name of ["attempt.py", "return_at_edge_crlf.js"]) {
  test(`main: finds the command's edit for ${name}, applies it and undoes it`, async (t) => {
    const path = `kit/tests/fixes/${name}`;
    const { fix } = JSON.parse(
      command(["judge", path, "--json", "--fix", "--time-limit", "2"]).stdout,
    );
    const page = await open(t, { startsPython: true });
    await judge(page, languageOf(name), text(path));
    const original = await codeOn(page);
    await page.click("#find-fix");
    await waitForResult(page);
    assert.equal(await page.textContent("#what-to-do b"), oneLine(fix.sentence));
    assert.equal(await page.locator("#find-fix, #run-on-counterexample").count(), 0);
    await page.click("#apply");
    assert.equal(await codeOn(page), fix.source.replaceAll("\r", ""));
    assert.ok(await page.isVisible("#report-panel .if-outdated"));
    await page.click("#undo");
    assert.equal(await codeOn(page), original);
    assert.ok(await page.isHidden("#report-panel .if-outdated"));
  });
}

for (const name of ["loads_once.js", "loads_once.py"]) {
  test(`finds the edit for ${name}, whose top-level code cannot run twice`, async (t) => {
    const path = `kit/tests/fixes/${name}`;
    const { fix } = JSON.parse(command(["judge", path, "--json", "--fix"]).stdout);
    const page = await open(t);
    await judge(page, languageOf(name), text(path));
    await page.click("#find-fix");
    await waitForResult(page);
    assert.ok((await page.textContent("#what-to-do")).includes(oneLine(fix.sentence)));
  });
}

test("says only that no edit was found when none passes", async (t) => {
  const page = await open(t);
  await judge(page, "javascript", "function solution(places) { return places.map(() => 1); }");
  await page.click("#find-fix");
  await waitForResult(page);
  assert.match(await page.textContent("#what-to-do"), /^No small edit was found/);
  assert.ok(await page.isVisible("#run-on-counterexample"));
});

test("gives the command's usual cause in place of the next step, and above an edit", async (t) => {
  const path = "kit/tests/fixes/visited_outside_loop.py";
  const page = await open(t);
  await judge(page, "python", text(path));
  const advice = await page.textContent("#what-to-do p");
  assert.match(advice, /^A usual cause/);
  assert.ok(oneLine(command(["judge", path]).stdout).includes(advice));
  assert.doesNotMatch(await page.textContent("#what-to-do"), /Next step/);
  assert.ok(await page.isVisible("#run-on-counterexample"));
  await page.click("#find-fix");
  await page.waitForSelector("#apply");
  assert.equal(await page.textContent("#what-to-do > :first-child"), advice);
});

test("main: names the top-level line only where a stack trace has it", async (t) => {
  const page = await open(t);
  const start = "function solution(places) { return [1, 1, 1, 1, 1]; }\n";
  for (const [helper, expected] of [
    ["for (;;);", /Check the code outside your functions/],
    ["[1].forEach(() => null.length);", /Line 3: This top-level line was running/],
  ]) {
    await judge(page, "javascript", `${start}const check = () => { ${helper} };\ncheck();`);
    assert.match(await page.innerText("#findings"), expected);
  }
});

test("says in the heading that a file which needs a newer Node cannot be submitted", async (t) => {
  const page = await open(t);
  await judge(page, "javascript", text("kit/tests/submissions/AC/node26_only.js"));
  assert.match(await page.textContent("#findings h2"), /^AC .*cannot be submitted as it is$/);
});

test("names the runtime beside a syntax error, and passes on Python's hint to import", async (t) => {
  const page = await open(t);
  for (const [language, path, expected] of [
    ["javascript", "submissions/CE/syntax.js", /\((Chrome|Firefox) \d+\)/],
    ["python", "submissions/CE/syntax.py", /\(Python 3\.14/],
    ["python", "runtime_submissions/module_not_imported.py", /forget to import 'string'/],
    ["python", "runtime_submissions/t_string_call.py", /Without its test code \(line 18\)/],
  ]) {
    await judge(page, language, text(`kit/tests/${path}`));
    assert.match(await page.innerText("#findings"), expected);
  }
});

test("shows prints as the command and Node do", async (t) => {
  const page = await open(t);
  await judge(page, "python", text("kit/tests/page/submissions/print_without_newline.py"));
  assert.equal(await page.textContent(".printed pre"), "start\n0 1 1 1 1 ");
  await judge(page, "javascript", text("kit/tests/page/submissions/log_values.js"));
  assert.equal(
    await page.textContent(".printed pre"),
    "[ Infinity, NaN, undefined ] { seen: Set(1) { 1 } } Error: here\n",
  );
});

test("calls endless recursion a stack overflow, whatever limit the file sets", async (t) => {
  const page = await open(t);
  await judge(page, "python", text("kit/tests/page/submissions/recursion_limit.py"));
  assert.equal(await page.textContent(".verdict"), "RE");
  assert.match(await page.textContent(".finding"), /Stack overflow/);
  assert.ok((await page.locator(".exhibits .board").count()) > 0);
});

test("main: runs a loop that fills memory only twice, and stops on request", async (t) => {
  const page = await open(t, {
    before: () => {
      window.workerCount = 0;
      window.Worker = class extends Worker {
        constructor(...parameters) {
          super(...parameters);
          window.workerCount++;
        }
      };
    },
  });
  const source = "function solution(p){const q=[0];for(;;)q.push(new Array(1000).fill(1));}";
  await judge(page, "javascript", source);
  assert.equal(await page.textContent(".verdict"), "TLE");
  // One worker for each run of the loop, and one that writes the report.
  assert.equal(await page.evaluate(() => window.workerCount), 3);
  await page.click("#find-fix");
  await page.click("#stop");
  assert.match(await page.textContent("#stopped"), /"Find my faulty line" was stopped/);
  assert.equal(await focused(page), "run");
  assert.equal(await page.textContent(".verdict"), "TLE");
});

for (const [missing, refused] of [
  ["Python", /./],
  ["its WebAssembly", /wasm$/],
  ["its library", /stdlib/],
  ["numpy", /numpy/],
]) {
  test(`gives no verdict when ${missing} cannot be downloaded`, async (t) => {
    const page = await open(t, { refused, startsPython: true });
    await judge(page, "python", "import numpy\ndef solution(places): pass");
    assert.match(await page.textContent("#status"), /could not be downloaded/);
    assert.equal(await page.locator(".verdict").count(), 0);
  });
}

test("gives no verdict to a file that needs a Node module", async (t) => {
  const page = await open(t);
  await judge(page, "javascript", text("kit/tests/submissions/AC/dirname.js"));
  assert.match(await page.textContent("#status"), /Remove require\("path"\)/);
});

test("says that a download is slow, and that Stop ends it", async (t) => {
  const page = await openJudge(t, { stalled: /wasm$/, startsPython: true });
  await page.clock.install();
  await pasteCode(page, "def solution(places): pass");
  await page.click("#run");
  await page.clock.fastForward(20_000);
  assert.match(await page.innerText("#runner"), /Downloading Python is slow.* Stop/);
  await page.click("#stop");
  assert.ok(await page.isHidden("#slow"));
});

test("main: lets a file use the names of the browser's globals, as Node does", async (t) => {
  const right = text("alt_solutions/variants/neighbour_counting.js");
  const names = ["location", "origin", "self", "name", "caches", "onmessage", "performance"];
  const uses = names.map((name) => `${name} = [1, 2]; ${name}.push(3);`).join("\n");
  const page = await open(t);
  await judge(page, "javascript", `${uses}\n${right}`);
  assert.equal(await page.textContent(".verdict"), "AC");
  assert.equal(await page.locator("#report .remark").count(), 0);
});

test("names a character that came with copied code, and mends it", async (t) => {
  const page = await open(t);
  const python = "def solution(places):\n    return [1] * 5";
  await judge(page, "python", python.replaceAll(" ", "\u00a0"));
  assert.match(await page.textContent("#what-to-do"), /^Line 1 has a no-break space \(U\+00A0\)/);
  await page.click("#apply");
  assert.equal(await codeOn(page), python);

  await judge(page, "javascript", "function solution(places) {\n  return “P”;\n}");
  assert.match(await page.textContent("#what-to-do"), /^Line 2 has a curly quote/);
  await judge(page, "javascript", "function solution(places) {\n\u00a0 return ); // “P”\n}");
  assert.equal(await page.textContent(".verdict"), "CE");
  assert.equal(await page.textContent("#what-to-do"), "");
});

test("main: judges deeply nested source code without overflowing the WebAssembly stack", async (t) => {
  const page = await open(t);
  // The outline of statements accepts 60 levels. Deeper code is judged, but gets no edit.
  for (const depth of [55, 500]) {
    const nested = `${"if (places) {".repeat(depth)} return [2 > 1]; ${"}".repeat(depth)}`;
    await judge(page, "javascript", `function solution(places) { ${nested} }`);
    await page.click("#find-fix");
    await waitForResult(page);
    assert.equal(await page.textContent(".verdict"), "WA");
    assert.match(await page.textContent("#what-to-do"), /^No small edit was found/);
  }
});
