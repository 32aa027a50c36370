// What the judge asks of the worker. worker_host.cpp is the other side.
//
// Only the page can stop an endless loop, by ending the worker. So the worker sends the page every
// outcome as it goes. A new worker runs the same judge again, takes those outcomes from that
// history without running anything, and goes on from there.
import { WorkerIsDone, current, serveWithinLimits, tell } from "./request.js";

/** @type {(makeDriver: DriverMaker, history: Transcript, language: string) => Host} */
export function makeHost(makeDriver, history, language) {
  let position = 0;
  let hasRunCode = false;
  const driver = {
    source: "",
    serve: /** @type {((request: string) => string) | undefined} */ (undefined),
    startedAt: 0,
    needsCleanWorker: false,
    followsOtherCode: false,
  };

  /** @type {<T extends Transcript[number]>(find: () => T) => T} */
  function fromHistoryOr(find) {
    if (position < history.length) return /** @type {never} */ (history[position++]);
    const entry = find();
    position++;
    tell({ kind: "entry", entry });
    return entry;
  }

  function startOverInNewWorker() {
    tell({ kind: "restart", keep: driver.startedAt });
    throw new WorkerIsDone();
  }

  /** @type {(request: string, limit: number) => Outcome} */
  function run(request, limit) {
    if (!driver.serve) {
      driver.followsOtherCode = hasRunCode;
      if (driver.needsCleanWorker && hasRunCode) startOverInNewWorker();
      driver.serve = makeDriver(driver.source);
    }
    hasRunCode = true;
    tell({ kind: "request", limit });
    const outcome = serveWithinLimits(driver.serve, request, limit);
    // An error that goes into the report must not come from what an earlier load left behind.
    const hasError = /^(exception|typo)/m.test(outcome.reply ?? "");
    if (hasError && current.keepsPrints && driver.followsOtherCode) startOverInNewWorker();
    return outcome;
  }

  return {
    // Python raises a MemoryError at its limit. JavaScript that fills its heap crashes the tab.
    canRepeatTimeouts: language === "python",
    start(source, keepsPrints, needsCleanWorker) {
      Object.assign(driver, { source, serve: undefined, startedAt: position, needsCleanWorker });
      current.keepsPrints = keepsPrints;
    },
    ask: (request, limit) => fromHistoryOr(() => run(request, limit)),
    now: () => fromHistoryOr(() => Date.now() / 1000),
    progress(message, done, total) {
      if (position >= history.length) tell({ kind: "progress", message, done, total });
    },
  };
}
