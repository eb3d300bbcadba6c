// Save a league's match whenever a hand has been scored or corrected, until the league has it.

import { LANGUAGE, say } from "../../language.js";
import { isFault, Refused } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { isOver, only, recordOf } from "../state/match.js";
import { isBehind, notePost, posted, postOf } from "../state/posts.js";
import { change, state, watch } from "../state/store.js";
import { answerTo, liveQuestion } from "./questions.js";

/**
 * @import { Match } from "../state/match.js"
 * @import { Post } from "../state/posts.js"
 */

const RETRY_MS = 3000;
let isSending = false;

/**
 * The hands that are over, and never a card of the one in play. An empty hand stands for that, so
 * that the league knows that the match goes on.
 * @param {Match} match
 */
function soFar(match) {
  const pages = match.pages.filter(({ done }) => done);
  // The league would wait for the redeal for ever.
  while (isOver(match) && pages.at(-1)?.hand.misdeal) pages.pop();
  const hands = pages.map(({ hand }) => hand);
  if (hands.length > 0 && !isOver(match)) hands.push({ out: hands.at(-1)?.out ?? [] });
  // A penalty stands, whatever becomes of its hand.
  const penalties = match.pages.slice(pages.length).flatMap(({ hand }) => hand.adjustments ?? []);
  const last = hands.at(-1);
  if (last && penalties.length > 0) {
    hands[hands.length - 1] = { ...last, adjustments: [...(last.adjustments ?? []), ...penalties] };
  }
  // The league fills in its own rules, and so its director can still change them for this match.
  const options = only(
    match.options,
    (name) => `${match.options[name]}` !== `${match.league?.options[name]}`,
  );
  return JSON.stringify(recordOf({ ...match, pages, options }, hands));
}

/** @param {Match} match */
function noteWhatIsWanted(match) {
  const [post, done] = [postOf(match.id), match.pages.filter((page) => page.done)];
  // Only the answer tells whether that hand ended the match, and what its cards captured.
  const isKnown = answerTo(liveQuestion(match))?.verdict || state.trouble;
  if (!post || !isKnown || done.some(({ waiting }) => waiting.length > 0)) return;
  const wanted = soFar(match);
  if (wanted === post.wanted || (done.length === 0 && !post.wanted)) return;
  notePost(match.id, { wanted, refusal: post.refusal?.isRival ? post.refusal : null });
  change();
}

/** @type {(matchId: string, post: Post) => Promise<void>} */
async function send(matchId, post) {
  // What may have arrived goes again first, or the league would take the next for a rival's.
  const sent = post.sent || post.wanted;
  notePost(matchId, { sent });
  try {
    const { kept, options } = (await leagues.put(post, post.name, sent, post.etag)).json();
    const rules = JSON.stringify(options);
    notePost(matchId, { etag: kept.etag, saved: sent, sent: "", rules, isOvertaken: false });
  } catch (error) {
    if (error instanceof Refused && error.status < 500 && ![408, 429].includes(error.status)) {
      const [message, isRival] = [
        error.shown.advice,
        isFault(error, "name_taken", "changed_meanwhile"),
      ];
      const isRevoked = error.status === 401;
      const refusal = {
        // Translators: the league's QR code.
        message: isRevoked ? say("Its code no longer works. Scan a new one.") : message,
        isRival,
        language: LANGUAGE,
      };
      return notePost(matchId, { sent: "", refusal });
    }
    change({ isLeagueAway: true });
    return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return change({ isLeagueAway: false });
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  for (;;) {
    const due = posted().filter((id) => isBehind(postOf(id)) && !postOf(id)?.refusal);
    if (due.length === 0) break;
    for (const id of due) {
      const post = postOf(id);
      if (post) await send(id, post);
    }
    change();
  }
  isSending = false;
}

/**
 * Try again after a refusal. Against a rival's version, that replaces it.
 * @param {Match} match
 */
export async function insist({ id }) {
  const post = postOf(id);
  if (!post) return;
  const etag = post.refusal?.isRival
    ? await leagues.etagOf(post, post.name).catch(() => post.etag)
    : post.etag;
  notePost(id, { etag, refusal: null });
  change();
}

/** Whether the league still has this phone's version of the open match, and by what rules. */
async function lookForChanges() {
  const id = state.match?.id;
  const post = postOf(id);
  if (!id || !post?.etag || isBehind(post) || document.hidden) return;
  const news = await leagues.match(post, post.name, { detail: "summary" }).then(
    ({ kept, options }) => ({
      isOvertaken: kept.etag !== post.etag,
      rules: JSON.stringify(options),
    }),
    (error) => (isFault(error, "match_withdrawn", "match_unread") ? { isOvertaken: true } : {}),
  );
  const now = postOf(id);
  if (now?.etag !== post.etag || isBehind(now)) return;
  notePost(id, news);
  change();
}

/** A refusal in another language is sent for again. A rival's has the page's own words. */
function dropForeignRefusals() {
  for (const id of posted()) {
    const refusal = postOf(id)?.refusal;
    if (refusal && !refusal.isRival && refusal.language !== LANGUAGE)
      notePost(id, { refusal: null });
  }
}

export function keepSaving() {
  dropForeignRefusals();
  let open = "";
  document.addEventListener("visibilitychange", lookForChanges);
  watch(() => {
    const { match, isFollowing } = state;
    if (open !== (match?.id ?? "")) {
      open = match?.id ?? "";
      lookForChanges();
    }
    if (match?.league && !isFollowing) noteWhatIsWanted(match);
    if (match?.league && isBehind(postOf(match.id))) sendAll();
  });
  sendAll();
}
