// Serves one request within its limits, and tells the page what happens.

const OUTPUT_LIMIT = 32 << 20;
const KEPT_OUTPUT = 200_000;

/** @type {(news: News) => void} */
export const tell = self.postMessage.bind(self);

/** Taken now, since the file may assign to `performance`. */
export const now = performance.now.bind(performance);

/** The request that is being served. */
export const current = {
  deadline: Infinity,
  isLate: false,
  size: 0,
  printed: "",
  keepsPrints: false,
};

/** Thrown once the page has been told to replace this worker. */
export class WorkerIsDone extends Error {}

/** @param {string} text */
export function printText(text) {
  current.size += text.length;
  if (current.size > OUTPUT_LIMIT) throw new RangeError("output limit");
  if (!current.keepsPrints || current.printed.length > KEPT_OUTPUT) return;
  const kept = text.slice(0, KEPT_OUTPUT);
  current.printed += kept;
  tell({ kind: "print", text: kept });
}

/** @type {(serve: (request: string) => string, request: string, limit: number) => Outcome} */
export function serveWithinLimits(serve, request, limit) {
  const start = now();
  Object.assign(current, { deadline: start + limit * 1000, isLate: false, size: 0, printed: "" });
  let reply = "";
  try {
    reply = serve(request);
  } catch (error) {
    if (!current.isLate) {
      // The driver catches every error of the file's, so Python itself has broken.
      const isOverflow = /call stack size|too much recursion/.test(String(error));
      tell({ kind: "crash", reply: isOverflow ? "stack" : `exception 0 ${error}`.split("\n")[0] });
      throw new WorkerIsDone();
    }
  }
  current.deadline = Infinity;
  if (current.size > OUTPUT_LIMIT) reply = "output";
  const seconds = (now() - start) / 1000;
  return { reply: current.isLate ? null : reply, printed: current.printed, seconds };
}
