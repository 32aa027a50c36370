// Starts the JavaScript driver, in surroundings like those of Node.
import { formatLikeNode } from "./inspect.js";
import { now, printText } from "./request.js";

/** Of the browser's lower-case globals, those that Node has too. */
const ALSO_IN_NODE = [
  "atob",
  "btoa",
  "clearInterval",
  "clearTimeout",
  "crypto",
  "fetch",
  "performance",
  "queueMicrotask",
  "setInterval",
  "setTimeout",
  "structuredClone",
];

const listen = addEventListener.bind(self);
const report = reportError.bind(self);

/** In Node, a file may use a name such as `location` for a variable that it never declares. */
function removeBrowserGlobals() {
  for (let scope = globalThis; scope !== null; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.keys(scope)) {
      if (!ALSO_IN_NODE.includes(name)) Reflect.deleteProperty(scope, name);
    }
  }
}

/** Only an error event knows the line of a syntax error. @param {unknown} error */
function lineOfSyntaxError(error) {
  let line = 0;
  /** @param {ErrorEvent} event */
  const listener = (event) => {
    line = event.lineno;
    event.preventDefault();
  };
  listen("error", listener, { once: true });
  report(error);
  return line;
}

/** @type {(kit: Kit) => Promise<DriverMaker>} */
export async function startJavaScript(kit) {
  /** @param {unknown[]} values */
  const log = (...values) => printText(formatLikeNode(values) + "\n");
  for (const name of ["log", "info", "warn", "error", "debug", "table", "dir"]) {
    Reflect.set(console, name, log);
  }
  const stream = { write: (/** @type {unknown} */ text) => printText(String(text)) };
  /** @param {string} name */
  const require = (name) => {
    throw Object.assign(new Error(name), { code: "NO_MODULES_HERE" });
  };
  const names = {
    require,
    module: { exports: {} },
    exports: {},
    process: { stdout: stream, stderr: stream },
    __filename: "/solution.js",
    __dirname: "/",
  };

  const browser = /(Firefox|Chrome|Version)\/(\d+)/.exec(navigator.userAgent);
  const runtime = browser ? `${browser[1].replace("Version", "Safari")} ${browser[2]}` : "browser";
  removeBrowserGlobals();
  const driver = { exports: /** @type {JavaScriptDriver} */ ({}) };
  new Function("module", kit.file("kit/languages/drivers/driver.cjs"))(driver);
  return driver.exports.driverMaker({
    names,
    runtime,
    clock: () => now() * 1e6,
    syntaxLine: (_, error) => lineOfSyntaxError(error),
  });
}
