// One thing at a time is asked of the service. A newer request, or any edit, ends the older.

import { say } from "../language.js";
import { Trouble } from "../server/failures.js";
import { change, state } from "../state/store.js";

/** @type {AbortController | null} */
let underWay = null;
let again = () => {};
let stopped = "";

/**
 * @param {string} doing Such as "Checking".
 * @param {(signal: AbortSignal) => Promise<void>} task It must go no further once `signal` ends.
 */
export async function run(doing, task) {
  underWay?.abort();
  const job = new AbortController();
  underWay = job;
  again = () => run(doing, task);
  change({ busy: doing, trouble: null, status: "" });
  try {
    await task(job.signal);
  } catch (error) {
    if (job.signal.aborted) return;
    const ours = new Trouble(
      say("The page has a bug."),
      say("{error}. Your text is as you left it.", { error: String(error) }),
    );
    change({ trouble: (error instanceof Trouble ? error : ours).shown });
    if (!(error instanceof Trouble)) throw error;
  } finally {
    if (underWay === job) {
      underWay = null;
      change({ busy: null });
    }
  }
}

export const retry = () => again();

export function stop({ byAChange = false } = {}) {
  const { busy: task } = state;
  if (task) {
    stopped = byAChange
      ? say("{task} was stopped, as you made a change.", { task })
      : // Translators: {task} is a noun, such as "Checking" or "Opening the link".
        say("{task} was stopped.", { task });
  }
  // It stays through the next keystrokes, or nobody would see it.
  const status = task || state.status === stopped ? stopped : "";
  underWay?.abort();
  underWay = null;
  change({ busy: null, trouble: null, status });
}
