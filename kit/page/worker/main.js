// Runs the judge and the submission together, in a worker.
import { makeHost } from "./host.js";
import { startJavaScript } from "./javascript.js";
import { startPython } from "./python.js";
import { WorkerIsDone, tell } from "./request.js";

/** @param {Order} order */
async function carryOut({ core, task, history }) {
  /** @type {Kit} */
  const kit = await new Function(`${core}; return createKit()`)();
  let makeDriver;
  try {
    makeDriver = await (task.language === "python" ? startPython : startJavaScript)(
      kit,
      task.source,
    );
  } catch (error) {
    tell({ kind: "trouble", message: "kPageNoPython", detail: String(error) });
    return;
  }
  tell({ kind: "result", json: kit.judge(task, makeHost(makeDriver, history, task.language)) });
}

addEventListener(
  "message",
  (event) =>
    carryOut(event.data).catch((error) => {
      if (error instanceof WorkerIsDone) return;
      tell({ kind: "trouble", message: "kUnexpected", detail: String(error) });
    }),
  { once: true },
);
