// The JavaScript driver, for the command and for the page. judge/protocol.h has the protocol.
"use strict";

/**
 * @typedef {object} Host
 * @property {Record<string, unknown>} names what the file finds defined, such as `console`
 * @property {string} runtime its name and version
 * @property {() => number} clock in nanoseconds
 * @property {(code: string, error: unknown) => number} syntaxLine
 */

/** @param {unknown} text */
const short = (text) => String(text).replace(/\s+/g, " ").slice(0, 300);

const INNERMOST_LINE = /submission\.js:(\d+)/;
const TOP_LEVEL_LINE = /\$topLevel[ @].*submission\.js:(\d+)/;
const FRAME_OF_SOLUTION = /^(\s+at )?(\S+\.)?solution\b.*submission\.js:/m;

/** @param {unknown} error */
const stackOf = (error) => (error instanceof Error ? String(error.stack) : "");

/**
 * What goes ahead of a failure while loading, as judge/protocol.h says.
 * @param {unknown} error
 */
function topLevelNote(error) {
  const frame = TOP_LEVEL_LINE.exec(stackOf(error));
  if (!frame) return "";
  return `${FRAME_OF_SOLUTION.test(stackOf(error)) ? "calling" : "running"} ${frame[1]}\n`;
}

/** @param {unknown} error */
function failure(error) {
  const frame = INNERMOST_LINE.exec(stackOf(error));
  const described = `${frame ? frame[1] : 0} ${short(error)}`;
  const { code, message } = Object(error);
  if (code === "NO_MODULES_HERE") return `needs ${short(message).replace(/ /g, "_")} JavaScript`;
  if (code === "MODULE_NOT_FOUND") return `module ${described.split(" Require stack")[0]}`;
  const overflow =
    error instanceof Error && /call stack size|too much recursion/.test(error.message);
  return `${overflow ? "stack" : "exception"} ${described}`;
}

/**
 * @param {unknown} result
 * @param {number} nanoseconds
 */
function answer(result, nanoseconds) {
  const listed = Array.isArray(result) || ArrayBuffer.isView(result);
  const values = listed ? Array.from(/** @type {unknown[]} */ (result)) : [];
  if (listed && values.every(Number.isSafeInteger)) {
    return `answer ${Math.round(nanoseconds)} ${values.length} ${values.slice(0, 1024).join(" ")}`;
  }
  /** @param {unknown} value */
  const show = (value) => (typeof value === "string" ? JSON.stringify(value) : String(value));
  return `other ${short(listed ? `[${values.map(show).join(", ")}]` : show(result))}`;
}

/** @param {string} body */
function compiles(body) {
  try {
    new Function(body);
    return true;
  } catch {
    return false;
  }
}

/**
 * The engine decides: a `with` statement is a syntax error in strict mode, and only there.
 * @param {string} body
 */
const isStrict = (body) => !compiles(`${body}\n;with ({});`);

/** The built-ins that Node 24, which Programmers is reported to run, does not have. */
const NEWER_THAN_NODE_24 = [
  "Date.prototype.toTemporalInstant",
  "Iterator.concat",
  "Iterator.prototype.chunks",
  "Iterator.prototype.includes",
  "Iterator.prototype.join",
  "Iterator.prototype.windows",
  "Iterator.zip",
  "Iterator.zipKeyed",
  "Map.prototype.getOrInsert",
  "Map.prototype.getOrInsertComputed",
  "Math.sumPrecise",
  "Temporal",
  "Uint8Array.fromBase64",
  "Uint8Array.fromHex",
  "Uint8Array.prototype.setFromBase64",
  "Uint8Array.prototype.setFromHex",
  "Uint8Array.prototype.toBase64",
  "Uint8Array.prototype.toHex",
  "WeakMap.prototype.getOrInsert",
  "WeakMap.prototype.getOrInsertComputed",
];

/** The notes that go ahead of the next reply. */
let pendingNotes = "";

/**
 * Adds a note when the file first reads the built-in at `path`. A file that tests for it, as a
 * polyfill does, runs on Node 24 too, and gets none.
 * @param {string} path
 * @param {string} source
 */
function watchBuiltIn(path, source) {
  const names = path.split(".");
  const name = names.pop() || "";
  if (!source.includes(name)) return;
  const featureTest = new RegExp(
    [
      `typeof[\\s(]+[\\w.]*${name}\\b`,
      `\\.${name}\\s*(\\?|\\|\\||&&|[=!])`,
      `if\\s*\\(\\s*!?[\\w.]*${name}\\s*\\)`,
      `["']${name}["']\\s*in\\b`,
    ].join("|"),
  );
  if (featureTest.test(source.replace(/\/\/.*|\/\*[^]*?\*\//g, ""))) return;
  const owner = names.reduce((outer, inner) => Object(outer)[inner], globalThis);
  if (!owner || !(name in owner)) return;
  const value = Reflect.get(owner, name);
  /** @param {unknown} newValue */
  const set = (newValue) => {
    Object.defineProperty(owner, name, { value: newValue, writable: true, configurable: true });
  };
  const get = () => {
    const frame = INNERMOST_LINE.exec(stackOf(new Error()));
    if (frame) pendingNotes += `newer-node ${frame[1]} ${path}\n`;
    set(value);
    return value;
  };
  Object.defineProperty(owner, name, { get, set, configurable: true });
}

/**
 * @param {string} source
 * @param {Host} host
 * @param {Set<string>} builtIn the globals from before any submission ran
 * @returns {(request: string) => string}
 */
function createDriver(source, host, builtIn) {
  // The file is the body of a function that first hands out a way to reach `solution`, which
  // works even if it returns early. All on line 1, so that the line numbers stay.
  const body = source.replace(/^#!/, "//").trimEnd();
  const mode = compiles(body) && isStrict(body) ? '"use strict";' : "";
  const code =
    `(function (${Object.keys(host.names)}) { return function $topLevel() { ${mode}` +
    `this.find = () => solution; ${body}\n}})\n//# sourceURL=submission.js`;
  /** @type {((...names: unknown[]) => () => void) | undefined} */
  let program;
  /** @type {(places: string[][]) => unknown} */
  let solution;

  /**
   * Only an error from the file alone, with no wrapper, names the right line.
   * @param {unknown} wrapped the error that the wrapped file gave
   */
  function syntaxError(wrapped) {
    for (const directive of ["", '"use strict";']) {
      const alone = `${directive} throw null; ${body}`;
      try {
        (0, eval)(alone);
      } catch (error) {
        if (error)
          return `syntax ${host.syntaxLine(alone, error)} ${short(error)} (${host.runtime})`;
      }
    }
    return `syntax 0 ${short(wrapped)} (${host.runtime})`;
  }

  function load() {
    try {
      if (!program) new Function(body); // in the wrapper, a stray brace or a strict-mode error can pass
      program = program || (0, eval)(code);
    } catch (error) {
      return syntaxError(error);
    }
    const missing = "missing 0 function solution(places)";
    if (!program || !/\bsolution\b/.test(source)) return missing;
    // A variable that was never declared is a global, and must start over too.
    for (const name of Object.keys(globalThis)) {
      if (!builtIn.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    const exposed = { find: () => /** @type {unknown} */ (undefined) };
    const start = host.clock();
    try {
      program(...Object.values(host.names)).call(exposed);
    } catch (error) {
      return topLevelNote(error) + failure(error);
    }
    try {
      const found = exposed.find();
      if (typeof found !== "function") return missing;
      solution = /** @type {typeof solution} */ (found);
    } catch {
      return missing;
    }
    return `loaded ${Math.round(host.clock() - start)}`;
  }

  /** @param {string} request */
  function serve(request) {
    if (request === "load") return load();
    /** @type {(text: string, size: number) => string[]} */
    const fifths = (text, size) => [0, 1, 2, 3, 4].map((i) => text.slice(i * size, (i + 1) * size));
    const places = fifths(request.slice(5), 25).map((room) => fifths(room, 5));
    try {
      const start = host.clock();
      const result = solution(places);
      return answer(result, host.clock() - start);
    } catch (error) {
      return failure(error);
    }
  }

  for (const path of NEWER_THAN_NODE_24) watchBuiltIn(path, source);
  return (request) => {
    pendingNotes = "";
    const reply = serve(request);
    return pendingNotes + reply;
  };
}

/** @param {Host} host */
function driverMaker(host) {
  const builtIn = new Set(Object.keys(globalThis));
  return (/** @type {string} */ source) => createDriver(source, host, builtIn);
}

module.exports = { compiles, driverMaker };
