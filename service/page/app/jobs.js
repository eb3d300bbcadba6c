// Runs one job at a time against the service, and shows why it failed.

import { PageError } from "../server/failures.js";
import { say } from "./language.js";
import { change, state } from "./store.js";

/** @type {AbortController | null} */
let running = null;

/** @type {(error: unknown, retry?: () => void) => void} */
export function report(error, retry) {
  const isExpected = error instanceof PageError;
  const { heading, advice, canRetry } = (
    isExpected ? error : new PageError(say("The page has a bug."), String(error))
  ).shown;
  change({ failure: { heading, advice, retry: canRetry ? retry : undefined } });
  if (!isExpected) throw error;
}

/**
 * A newer job stops this one. A job that stores something can't be stopped, so newer jobs are
 * ignored until it is done, and it isn't offered again, as it may have stored a part.
 * @param {string} label Such as "Checking…".
 * @param {(signal: AbortSignal) => Promise<unknown>} task Must stop once `signal` is aborted.
 */
export async function run(label, task, canStop = true) {
  if (state.job?.canStop === false) return;
  running?.abort();
  const job = new AbortController();
  running = job;
  change({ job: { label, canStop }, failure: null, message: "" });
  try {
    await task(job.signal);
  } catch (error) {
    if (!job.signal.aborted) report(error, canStop ? () => run(label, task) : undefined);
  } finally {
    if (running === job) change({ job: null });
  }
}

/** @param {string} [message] To show if a job was stopped. */
export function stopJob(message = "") {
  if (!state.job?.canStop) return change({ failure: null });
  running?.abort();
  return change({ job: null, failure: null, message });
}
