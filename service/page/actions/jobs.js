// Runs one job at a time against the service. A newer job, or any edit, aborts the running job.

import { say } from "../language.js";
import { PageError } from "../server/failures.js";
import { change, state } from "../state/store.js";

/** @type {AbortController | null} */
let running = null;
let rerun = () => {};
let stopMessage = "";

/**
 * @param {string} label Such as "Checking".
 * @param {(signal: AbortSignal) => Promise<void>} task Must stop once `signal` is aborted.
 */
export async function run(label, task) {
  running?.abort();
  const job = new AbortController();
  running = job;
  rerun = () => run(label, task);
  change({ busy: label, failure: null, status: "" });
  try {
    await task(job.signal);
  } catch (error) {
    if (job.signal.aborted) return;
    const bug = new PageError(
      say("The page has a bug."),
      say("{error}. Your text is as you left it.", { error: String(error) }),
    );
    change({ failure: (error instanceof PageError ? error : bug).shown });
    if (!(error instanceof PageError)) throw error;
  } finally {
    if (running === job) {
      running = null;
      change({ busy: null });
    }
  }
}

export const retry = () => rerun();

export function stop({ byAChange = false } = {}) {
  const { busy: task } = state;
  if (task) {
    stopMessage = byAChange
      ? say("{task} was stopped, as you made a change.", { task })
      : // Translators: {task} is a noun, such as "Checking" or "Opening the link".
        say("{task} was stopped.", { task });
  }
  // Keep the message during the next keystrokes, which also call `stop`, or nobody would see it.
  const status = task || state.status === stopMessage ? stopMessage : "";
  running?.abort();
  running = null;
  change({ busy: null, failure: null, status });
}
