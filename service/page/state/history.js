// Undo and redo. Every change to the work is a step, and no step is ever dropped.

/** @import { State, Work } from "./store.js" */

/**
 * @param {State} state
 * @param {Work} work
 * @param {string | null} [burst] Consecutive changes with the same `burst` make a single step.
 * @returns {Partial<State>}
 */
export function stepTo(state, work, burst = null) {
  if (burst !== null && burst === state.burst) return { work };
  // Unlike in most editors, the undone steps go into the past, where undo can still reach them.
  const past = [...state.past, ...[...state.future].reverse(), state.work];
  return { work, past, future: [], burst };
}

/** @type {(state: State) => Partial<State>} */
export const undone = ({ past, work, future }) => ({
  past: past.slice(0, -1),
  work: past[past.length - 1],
  future: [...future, work],
  burst: null,
});

/** @type {(state: State) => Partial<State>} */
export const redone = ({ past, work, future }) => ({
  past: [...past, work],
  work: future[future.length - 1],
  future: future.slice(0, -1),
  burst: null,
});
