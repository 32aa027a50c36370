// Gets a task done in workers: starts one, watches its time, and replaces it when it hangs.
// worker/host.js says how a new worker goes on where the last one stopped.
import { byId } from "./view.js";

const SLOW_DOWNLOAD_SECONDS = 15;
/** Chromium lets a busy worker run for 2 s after `terminate`, and frees its memory only then. */
const TERMINATION_SECONDS = 2.2;

/**
 * @param {Task} task
 * @param {TaskListener} listener
 * @returns {() => void} stops the task
 */
export function runTask(task, listener) {
  /** @type {Transcript} */
  const history = [];
  /** @type {Worker} */
  let worker;
  let watchdog = 0;

  function stop() {
    clearTimeout(watchdog);
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  }

  /** @type {(message: string, detail?: string) => void} */
  function giveUp(message, detail = "") {
    stop();
    listener.onTrouble(message, detail);
  }

  /** @type {(seconds: number, onSilence: () => void) => void} */
  function watch(seconds, onSilence) {
    clearTimeout(watchdog);
    watchdog = window.setTimeout(onSilence, seconds * 1000);
  }

  function start() {
    // From file://, only a data: address can start a module worker, which Pyodide needs.
    const script = encodeURIComponent(byId("worker").textContent ?? "");
    worker = new Worker(`data:text/javascript,${script}`, { type: "module" });
    const started = performance.now();
    let startupSeconds = 0;
    let request = { limit: 0, printed: "" };

    /** Ends the request at hand with this reply, in a new worker. @param {string | null} reply */
    function failRequest(reply) {
      history.push({ reply, printed: request.printed, seconds: request.limit + startupSeconds });
      stop();
      watch(reply === null && task.language === "javascript" ? TERMINATION_SECONDS : 0, start);
    }

    worker.onmessage = (/** @type {MessageEvent<News>} */ { data: news }) => {
      switch (news.kind) {
        case "request": {
          if (startupSeconds === 0) {
            startupSeconds = (performance.now() - started) / 1000;
            listener.onSlowDownload(false);
          }
          request = { limit: news.limit, printed: "" };
          // Python usually stops itself, which is much quicker than starting it again.
          const grace = task.language === "python" ? 1 : 0.1;
          return watch(news.limit + grace, () => failRequest(null));
        }
        case "print":
          request.printed += news.text;
          return;
        case "entry":
          clearTimeout(watchdog);
          history.push(news.entry);
          return;
        case "crash":
          return failRequest(news.reply);
        case "restart":
          history.length = news.keep;
          stop();
          return start();
        case "progress":
          return listener.onProgress(news.message, news.done, news.total);
        case "trouble":
          return giveUp(news.message, news.detail);
        case "result": {
          /** @type {Result} */
          const result = JSON.parse(news.json);
          if ("trouble" in result) return giveUp(result.trouble, result.detail);
          stop();
          return listener.onReport(result);
        }
      }
    };
    worker.onerror = (event) => giveUp("kUnexpected", event.message);
    if (task.language === "python")
      watch(SLOW_DOWNLOAD_SECONDS, () => listener.onSlowDownload(true));
    worker.postMessage({ core: byId("core").textContent ?? "", task, history });
  }

  start();
  return stop;
}
