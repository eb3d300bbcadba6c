// Stores every match in the browser, with the undo history and last answers of the open match.

import { LANGUAGE } from "../../app/language.js";
import { closePopups } from "../../app/popups.js";
import { change, changeScorer, markStored, NO_MATCH, state, watch } from "../../app/store.js";
import { isFromLaterRelease, load, save } from "../../storage/format.js";
import { keys, read, remove, write } from "../../storage/storage.js";
import { forgetUpload } from "./uploads.js";

/** @import { ScorerState } from "./editing.js" */
/** @import { Match } from "./match.js" */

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

/** @param {string} id */
export function storedMatch(id) {
  const match = load(MATCH + id);
  return isMatch(match) ? match : null;
}

/** @param {Match} match One that isn't open. Its steps for Undo would be out of date. */
export function storeMatch(match) {
  if (load(SESSION)?.id === match.id) remove("localStorage", SESSION);
  return save(MATCH + match.id, match);
}

export const hasLaterMatches = () => keys("localStorage", MATCH).some(isFromLaterRelease);

/** @param {string} id */
export function forget(id) {
  remove("localStorage", MATCH + id);
  forgetUpload(id);
  changeScorer();
}

/**
 * Undo steps share nearly all their pages, so each page is stored only once.
 * @param {ScorerState} scorer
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

/** @type {(id: string | null) => Partial<ScorerState>} */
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
  closePopups();
  changeScorer(loadSession(id));
  change({ message: "" });
  write("localStorage", IN_PLAY, id);
}

/** @param {Match} match */
function store(match) {
  const saveMatch = () => save(MATCH + match.id, match);
  if (!save(SESSION, packSession(state.scorer))) remove("localStorage", SESSION);
  if (saveMatch()) return write("localStorage", IN_PLAY, match.id);
  remove("localStorage", SESSION); // make room, as the match matters more than its history
  return saveMatch();
}

/** @param {string} id */
function follow(id) {
  if (state.visit.page === "score") closePopups(); // their card or hand may be gone
  changeScorer({ ...loadSession(id), isFollowing: true });
}

/** Takes up any change by another tab whose storage event hasn't come, or was missed. */
export function followOtherTabs() {
  const { match } = state.scorer;
  const stored = match && !state.unstoredIds.includes(match.id) && storedMatch(match.id);
  if (stored && JSON.stringify(stored.pages) !== JSON.stringify(match.pages)) follow(match.id);
}

export function startStoringMatches() {
  changeScorer(loadSession(read("localStorage", IN_PLAY)));
  let { match: stored } = state.scorer;
  watch(
    () => [state.scorer.match, state.scorer.standing, state.scorer.heard],
    () => {
      const { match } = state.scorer;
      const isJustLoaded = match === stored;
      stored = null;
      // A tab that only mirrors another tab must not overwrite that tab's entries.
      if (match && !isJustLoaded && !state.scorer.isFollowing) markStored(match.id, store(match));
    },
  );
  addEventListener("storage", ({ key }) => {
    if (state.scorer.match && key?.endsWith(MATCH + state.scorer.match.id))
      follow(state.scorer.match.id);
  });
  // A page restored from the browser's history has missed any storage events.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && state.scorer.match && !state.unstoredIds.includes(state.scorer.match.id))
      follow(state.scorer.match.id);
  });
}
