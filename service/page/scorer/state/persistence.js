// Stores every match in the browser, with the undo history and last answers of the open match.

import { LANGUAGE } from "../../language.js";
import { isFromLaterRelease, load, save } from "../../state/format.js";
import { keys, read, remove, write } from "../../state/storage.js";
import { change, NO_MATCH, state, watch } from "./store.js";
import { forgetUpload } from "./uploads.js";

/**
 * @import { Match, Page } from "./match.js"
 * @import { State } from "./store.js"
 */

const MATCH = "scorer:match:";
const IN_PLAY = "scorer:in-play";
const SESSION = "scorer:besides";

/** @type {(match: Match | null) => match is Match} */
const isMatch = (match) => Array.isArray(match?.pages) && Array.isArray(match.players);

/** @returns {Match[]} The stored matches, newest first. */
export const storedMatches = () =>
  keys("localStorage", MATCH)
    .map(load)
    .filter(isMatch)
    .sort((a, b) => b.id.localeCompare(a.id));

export const hasLaterMatches = () => keys("localStorage", MATCH).some(isFromLaterRelease);

/** @param {string} id */
export function forget(id) {
  remove("localStorage", MATCH + id);
  forgetUpload(id);
}

/**
 * Undo steps share nearly all their pages, so each page is stored only once.
 * @param {State} state
 */
function packSession({ match, past, future, answers, standing, seen, heard }) {
  const pages = [...new Set([...past, ...future].flatMap((step) => step.pages))];
  const indexes = new Map(pages.map((page, index) => [page, index]));
  /** @param {Match} step */
  const pack = (step) => ({ ...step, pages: step.pages.map((page) => indexes.get(page)) });
  const steps = { pages, past: past.map(pack), future: future.map(pack) };
  const checks = { answers: answers.slice(-2), language: LANGUAGE, standing, seen, heard };
  return { id: match?.id, ...steps, ...checks };
}

/** @type {(id: string | null) => Partial<State>} */
function loadSession(id) {
  const [match, session] = [load(MATCH + id), load(SESSION)];
  if (!isMatch(match)) return NO_MATCH;
  if (session?.id !== id) return { ...NO_MATCH, match };
  const { pages, past, future, language, standing, seen, heard } = session;
  // Answers in another language are requested again. The stored totals are shown meanwhile.
  const answers = language === LANGUAGE ? session.answers : [];
  /** @param {{ pages: number[] }} step */
  const unpack = (step) => ({ ...step, pages: step.pages.map((index) => pages[index]) });
  const steps = { past: past.map(unpack), future: future.map(unpack) };
  return { ...NO_MATCH, match, ...steps, answers, standing, seen, heard };
}

/** @param {string | null} id */
export function resume(id) {
  change(loadSession(id));
  write("localStorage", IN_PLAY, id);
}

/** @param {Match} match */
function store(match) {
  const saveMatch = () => save(MATCH + match.id, match);
  if (!save(SESSION, packSession(state))) remove("localStorage", SESSION);
  if (saveMatch()) return write("localStorage", IN_PLAY, match.id);
  remove("localStorage", SESSION); // make room, as the match matters more than its history
  return saveMatch();
}

export function startStoringMatches() {
  change(loadSession(read("localStorage", IN_PLAY)));
  let previous = state;
  watch(() => {
    const { match, standing, heard, isFollowing } = state;
    const hasChanged =
      match !== previous.match || standing !== previous.standing || heard !== previous.heard;
    previous = state;
    // A tab that only mirrors another tab must not overwrite that tab's entries.
    if (match && hasChanged && !isFollowing && store(match) !== state.isKept) {
      change({ isKept: !state.isKept });
    }
  });
  /** @param {string} id */
  const follow = (id) => change({ ...loadSession(id), isFollowing: true });
  addEventListener("storage", ({ key }) => {
    if (state.match && key?.endsWith(MATCH + state.match.id)) follow(state.match.id);
  });
  // A page restored from the browser's history has missed any storage events.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && state.match && state.isKept) follow(state.match.id);
  });
  addEventListener("beforeunload", (event) => {
    if (!state.isKept) event.preventDefault();
  });
}
