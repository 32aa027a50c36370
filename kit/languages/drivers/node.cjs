// Runs the JavaScript driver under Node. It never yields, so all its input and output is synchronous.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const { Writable } = require("stream");
const { compiles, driverMaker } = require("./driver.cjs");

const stream = new Writable({
  write(chunk, _encoding, done) {
    fs.writeSync(1, chunk);
    done();
  },
});
for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: stream });
globalThis.console = new Console({ stdout: stream, ignoreErrors: false });
process.exit = (status) => {
  throw new Error(`process.exit(${status || 0})`);
};

const file = process.argv[2];
const makeDriver = driverMaker({
  names: {
    require: require("module").createRequire(file),
    module: { exports: {} },
    exports: {},
    __filename: file,
    __dirname: process.cwd(),
  },
  runtime: `Node.js ${process.versions.node}`,
  clock() {
    const { user, system } = process.cpuUsage();
    return (user + system) * 1000;
  },
  syntaxLine(code) {
    try {
      new (require("vm").Script)(code, { filename: "line" });
    } catch (error) {
      return Number((/^\S+:(\d+)/.exec(String(/** @type {Error} */ (error).stack)) || [])[1]) || 0;
    }
    return 0;
  },
});

let driver = makeDriver(fs.readFileSync(file, "utf8"));

/** @param {string} request */
function serve(request) {
  if (!request.startsWith("source ")) return driver(request);
  const source = Buffer.from(request.slice("source ".length), "hex").toString();
  if (!compiles(source.replace(/^#!/, "//"))) return "syntax";
  driver = makeDriver(source);
  return "loaded";
}

fs.writeSync(4, "ready\n");
const buffer = Buffer.alloc(65536);
for (let rest = "", size; (size = fs.readSync(3, buffer, 0, buffer.length, null)) > 0;) {
  const requests = (rest + buffer.toString("latin1", 0, size)).split("\n");
  rest = requests.pop() || "";
  for (const request of requests) fs.writeSync(4, serve(request) + "\n");
}
