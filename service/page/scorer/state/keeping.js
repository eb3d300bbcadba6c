// Every match outlives the page, and the one in play keeps its steps and its last answer too.

import { LANGUAGE } from "../../language.js";
import { isFromLaterRelease, load, save } from "../../state/format.js";
import { keys, read, remove, write } from "../../state/storage.js";
import { forgetPost } from "./posts.js";
import { change, NO_MATCH, state, watch } from "./store.js";

/**
 * @import { Match, Page } from "./match.js"
 * @import { State } from "./store.js"
 */

const MATCH = "scorer:match:";
const IN_PLAY = "scorer:in-play";
const BESIDES = "scorer:besides";

/** @type {(match: Match | null) => match is Match} */
const isMatch = (match) => Array.isArray(match?.pages) && Array.isArray(match.players);

/**
 * The latest first.
 * @returns {Match[]}
 */
export const keptMatches = () =>
  keys("localStorage", MATCH)
    .map(load)
    .filter(isMatch)
    .sort((one, other) => other.id.localeCompare(one.id));

export const hasLaterMatches = () => keys("localStorage", MATCH).some(isFromLaterRelease);

/** @param {string} id */
export function forget(id) {
  remove("localStorage", MATCH + id);
  forgetPost(id);
}

/**
 * Steps share nearly all their pages, so each page is stored once.
 * @param {State} state
 */
function packed({ match, past, future, answers, standing, seen, heard }) {
  const pages = [...new Set([...past, ...future].flatMap((one) => one.pages))];
  const places = new Map(pages.map((page, place) => [page, place]));
  /** @param {Match} one */
  const pack = (one) => ({ ...one, pages: one.pages.map((page) => places.get(page)) });
  const steps = { pages, past: past.map(pack), future: future.map(pack) };
  const told = { answers: answers.slice(-2), language: LANGUAGE, standing, seen, heard };
  return { id: match?.id, ...steps, ...told };
}

/** @type {(id: string | null) => Partial<State>} */
function unpacked(id) {
  const [match, besides] = [load(MATCH + id), load(BESIDES)];
  if (!isMatch(match)) return NO_MATCH;
  if (besides?.id !== id) return { ...NO_MATCH, match };
  const { pages, past, future, language, standing, seen, heard } = besides;
  // What was said in another language is asked again. Its totals do until then.
  const answers = language === LANGUAGE ? besides.answers : [];
  /** @param {{ pages: number[] }} one */
  const unpack = (one) => ({ ...one, pages: one.pages.map((place) => pages[place]) });
  const steps = { past: past.map(unpack), future: future.map(unpack) };
  return { ...NO_MATCH, match, ...steps, answers, standing, seen, heard };
}

/** @param {string | null} id */
export function resume(id) {
  change(unpacked(id));
  write("localStorage", IN_PLAY, id);
}

/** @param {Match} match */
function store(match) {
  const isKept = () => save(MATCH + match.id, match);
  if (!save(BESIDES, packed(state))) remove("localStorage", BESIDES);
  if (isKept()) return write("localStorage", IN_PLAY, match.id);
  remove("localStorage", BESIDES); // the match matters more than its steps
  return isKept();
}

export function keepMatches() {
  change(unpacked(read("localStorage", IN_PLAY)));
  let stored = state;
  watch(() => {
    const { match, standing, heard, isFollowing } = state;
    const isNew = match !== stored.match || standing !== stored.standing || heard !== stored.heard;
    stored = state;
    // A tab that only follows another would write over its taps.
    if (match && isNew && !isFollowing && store(match) !== state.isKept) {
      change({ isKept: !state.isKept });
    }
  });
  /** @param {string} id */
  const follow = (id) => change({ ...unpacked(id), isFollowing: true });
  addEventListener("storage", ({ key }) => {
    if (state.match && key?.endsWith(MATCH + state.match.id)) follow(state.match.id);
  });
  // A page that comes back from the browser's history has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && state.match && state.isKept) follow(state.match.id);
  });
  addEventListener("beforeunload", (event) => {
    if (!state.isKept) event.preventDefault();
  });
}
