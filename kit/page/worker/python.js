// Starts the Python driver, in Pyodide.
import { current, now, printText, tell } from "./request.js";

const PYODIDE = "https://cdn.jsdelivr.net/pyodide/v314.0.8/full/";
// A search of 25 cells needs far less, and a much deeper recursion would break Python itself.
const DEEPEST_RECURSION = 2000;

/** Pyodide waits for ever after some failed downloads, so each one is watched here. */
function reportFailedDownloads() {
  const download = self.fetch.bind(self);
  self.fetch = async (address, options) => {
    try {
      const response = await download(address, options);
      if (!response.ok) throw new Error(response.statusText);
      return new Response(await response.arrayBuffer(), { headers: response.headers });
    } catch (error) {
      tell({ kind: "trouble", message: "kPageNoPython", detail: String(error) });
      return new Promise(() => {}); // the page ends this worker
    }
  };
}

/** @type {(kit: Kit, source: string) => Promise<DriverMaker>} */
export async function startPython(kit, source) {
  reportFailedDownloads();
  const { loadPyodide } = await import(PYODIDE + "pyodide.mjs");
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  await python.loadPackagesFromImports(source);

  const decoder = new TextDecoder();
  /** @param {Uint8Array} bytes */
  const write = (bytes) => {
    printText(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  };
  python.setStdout({ write });
  python.setStderr({ write });
  python.setStdin({ stdin: () => null });
  // Python polls this for Ctrl-C, which spares most endless loops a slow restart.
  python.setInterruptBuffer({
    get 0() {
      if (current.isLate || now() < current.deadline) return 0;
      current.isLate = true;
      return 2; // SIGINT
    },
    set 0(_) {},
  });

  const globals = python.toPy({ __name__: "driver" });
  python.runPython(kit.file("kit/languages/drivers/driver.py"), { globals });
  python.runPython(
    `set_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda depth: set_limit(min(depth, ${DEEPEST_RECURSION}))`,
    { globals },
  );
  const Driver = globals.get("Driver");
  return (text) => Driver(text).serve;
}
