// The page is out of date when one of its inputs changes, and only then.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

const root = resolve(import.meta.dirname, "../../..");

test("hashes what goes into the page, and nothing else", (t) => {
  const copy = mkdtempSync(join(tmpdir(), "page-inputs-"));
  t.after(() => rmSync(copy, { recursive: true }));
  const filter = (path) => !path.endsWith("node_modules");
  for (const path of ["CMakeLists.txt", "alt_solutions", "kit", "solution", "tests"]) {
    cpSync(join(root, path), join(copy, path), { recursive: true, filter });
  }
  writeFileSync(
    join(copy, "print.cmake"),
    'include(kit/page/inputs_hash.cmake)\nmessage(STATUS "${inputs_hash}")',
  );
  const hash = () => execFileSync("cmake", ["-P", "print.cmake"], { cwd: copy, encoding: "utf8" });

  for (const [path, isInput] of [
    ["solution/solution.cpp", true],
    ["alt_solutions/bfs.cpp", true],
    ["alt_solutions/mistakes/break_at_edge.cpp", true],
    ["alt_solutions/stress/Check.java", true],
    ["kit/page/worker/python.js", true],
    ["kit/page/package-lock.json", true],
    ["kit/report/messages/page.inc", true],
    ["tests/support/oracle.h", true],
    ["tests/support/CMakeLists.txt", false],
    ["alt_solutions/fifth_approach.cpp", false],
    ["tests/vectors.txt", false],
    ["alt_solutions/room.txt", false],
    ["alt_solutions/variants/plain_bfs.cpp", false],
    ["kit/page/types.d.ts", false],
    ["kit/page/picture.png", false],
    ["kit/reader/file.cpp", false],
    ["kit/report/verdict_text.cpp", false],
  ]) {
    const before = hash();
    appendFileSync(join(copy, path), "\n");
    assert.equal(hash() !== before, isInput, path);
  }
});
