// Keeps each league match in step with its league: takes the others' hands, and saves its own.

import { say } from "../../app/language.js";
import { change, changeScorer, state, watch } from "../../app/store.js";
import { rulesAsText, valueAsText } from "../../components/house-rules.js";
import { follow } from "../../server/changes.js";
import { PageError, Refused } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { editWithoutUndo } from "../state/editing.js";
import { cancelCorrecting, newPage, seatingOf, spliced } from "../state/match.js";
import { followOtherTabs, storedMatch, storeMatch } from "../state/persistence.js";
import { hasTableKey, isBehind, leagueMatchIds, setUpload, uploadOf } from "../state/uploads.js";
import { areEqual, asText, baseAfter, baseWithout, merge } from "./merging.js";
import {
  handBeingEntered,
  leaguesCopy,
  ownCopy,
  ownRules,
  sharedIn,
  withLeaguesState,
  withMerged,
} from "./sharing.js";

/** @import { HandList } from "#api" */
/** @import { Match } from "../state/match.js" */
/** @import { Upload } from "../state/uploads.js" */
/** @import { Shared } from "./merging.js" */

const RETRY_MS = 3000;
/** @type {Set<string>} The ids of the matches to bring into step. */
const due = new Set();
let isSyncing = false;

/** @param {string} id */
const matchWith = (id) => (state.scorer.match?.id === id ? state.scorer.match : storedMatch(id));

/** @param {string} text */
const parsed = (text) => sharedIn(JSON.parse(text));

/** @type {(upload: Upload, mine: Shared) => Shared} What this phone and the league last agreed on. */
const baseOf = ({ saved }, mine) =>
  saved ? parsed(saved) : { players: mine.hands.length > 0 ? [] : mine.players, hands: [] };

/** @type {(old: Match, match: Match) => void} */
function takeFromLeague(old, match) {
  if (match === old) return;
  if (state.scorer.match !== old) return void storeMatch(match);
  const { league, options, pages } = match;
  // Undo must not take back what another phone or the director has done.
  /** @param {Match[]} steps */
  const updated = (steps) =>
    pages === old.pages ? steps.map((step) => ({ ...step, league, options })) : [];
  changeScorer({
    match,
    past: updated(state.scorer.past),
    future: updated(state.scorer.future),
    isFollowing: false,
  });
  const message = newsBetween(old, match);
  if (message) change({ message });
}

/** @type {(old: Match, match: Match) => string | false} What the players should be told. */
function newsBetween(old, match) {
  const [before, after] = [old, match].map(({ league }) => league?.decisions ?? []);
  const made = after.findLast(({ id }) => !before.some((decision) => decision.id === id));
  const gone = before.findLast(({ id }) => !after.some((decision) => decision.id === id));
  if (made) return say("From the director: {decision}", { decision: made.message });
  if (gone) return say("No longer applies: {decision}", { decision: gone.message });
  const [had, has] = [old, match].map(({ pages }) => pages.filter(({ done }) => done).length);
  return has < had && say("A hand has been removed by the director or another phone.");
}

/**
 * Makes one write towards `wanted`. Changing just one hand can't conflict with a change to another.
 * @type {(match: Match, upload: Upload, wanted: Shared, answer: HandList | null) => Promise<void>}
 */
async function write(match, upload, wanted, answer) {
  const [theirs, options] = [
    answer && leaguesCopy(answer),
    hasTableKey(match.id) ? {} : ownRules(match),
  ];
  const differing = wanted.hands.flatMap((hand, i) => (areEqual(hand, theirs?.hands[i]) ? [] : i));
  const [index] = differing;
  const isOneHand =
    answer &&
    theirs &&
    differing.length === 1 &&
    Object.keys(options).length === 0 &&
    areEqual(wanted.players, theirs.players) &&
    wanted.hands.length >= theirs.hands.length;
  setUpload(match.id, { sent: asText(wanted) });
  if (isOneHand) {
    const etag = answer.hands[index]?.etag ?? null;
    await leagues.putHand(upload, upload.name, index + 1, wanted.hands[index], etag);
  } else {
    const body = { ...wanted, options, ...(!answer && { meta: { started: match.started } }) };
    await leagues.putHands(upload, upload.name, body, answer?.kept.etag ?? null);
  }
  setUpload(match.id, {
    saved: asText(wanted),
    sent: "",
    hasNewRules: false,
    sentRules: rulesAsText(options),
  });
  due.add(match.id); // to fetch the league's totals and decisions
}

/** @param {string} id */
async function bringIntoStep(id) {
  const first = uploadOf(id);
  const answer = first && (await leagues.handsOrNull(first, first.name));
  const upload = uploadOf(id);
  followOtherTabs();
  const before = matchWith(id);
  const mine = before && ownCopy(before);
  if (!upload || !before || !mine) return;
  if (!answer)
    return mine.hands.length > 0 ? write(before, upload, mine, null) : settle(id, mine, null);
  const theirs = leaguesCopy(answer);
  const base = upload.sent
    ? baseAfter(baseOf(upload, mine), parsed(upload.sent), theirs)
    : baseOf(upload, mine);
  const rules = hasTableKey(id) ? {} : ownRules(before);
  // The league may spell the rules that it was sent in another way, such as QS for Q♠.
  const hasOwnRules =
    rulesAsText(rules) !== upload.sentRules &&
    Object.entries(rules).some(
      ([name, value]) => valueAsText(value) !== valueAsText(Object(answer.options)[name]),
    );
  const { merged, conflict } = merge(base, mine, theirs);
  const entered = merged ? handBeingEntered(before, mine, merged) : null;
  if (!merged || entered !== null) {
    const over = conflict ?? entered ?? "whole";
    setUpload(id, {
      saved: asText(base),
      sent: "",
      refusal: null,
      conflict: { over, theirs, isBeingEntered: !!merged },
    });
    return takeFromLeague(before, withLeaguesState(before, answer, !hasOwnRules));
  }
  const withHands = areEqual(merged, mine) ? before : withMerged(before, mine, merged);
  const match = withLeaguesState(withHands, answer, !hasOwnRules);
  // Store the match first. To another tab, a newer base alone would look like a removed hand.
  takeFromLeague(before, match);
  setUpload(id, { saved: asText(theirs), wanted: asText(merged), sent: "", conflict: null });
  return areEqual(merged, theirs) && !hasOwnRules
    ? settle(id, merged, theirs)
    : write(match, upload, merged, answer);
}

/** @type {(id: string, mine: Shared, theirs: Shared | null) => void} */
function settle(id, mine, theirs) {
  const text = theirs ? asText(mine) : "";
  setUpload(id, {
    saved: text,
    wanted: text,
    sent: "",
    hasNewRules: false,
    sentRules: "",
    refusal: null,
  });
}

/** @type {(id: string, error: unknown) => Promise<unknown>} */
async function handleFailure(id, error) {
  if (!(error instanceof PageError)) throw error;
  if (error instanceof Refused && error.status === 412) return due.add(id);
  if (error instanceof Refused && error.status < 500 && ![408, 429].includes(error.status)) {
    // Translators: the league's QR code.
    const revoked = say("Its code no longer works. Scan a new one.");
    const isRevoked = error.status === 401 || error.faults[0].code === "link_replaced";
    return setUpload(id, {
      sent: "",
      refusal: { message: isRevoked ? revoked : error.shown.advice },
    });
  }
  changeScorer({ isLeagueDown: true });
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return isBehind(uploadOf(id)) && due.add(id);
}

/** @param {string} id */
export async function sync(id) {
  due.add(id);
  if (isSyncing) return;
  isSyncing = true;
  try {
    for (const next of due) {
      due.delete(next);
      await bringIntoStep(next).then(
        () => changeScorer({ isLeagueDown: false }),
        (error) => handleFailure(next, error),
      );
      changeScorer();
    }
  } finally {
    isSyncing = false;
  }
}

/** @type {(match: Match, keepsMine: boolean) => void} Settles a difference with the league. */
export function choose(match, keepsMine) {
  const [upload, mine] = [uploadOf(match.id), ownCopy(match)];
  if (!upload?.conflict || !mine) return;
  const { over, theirs, isBeingEntered } = upload.conflict;
  const base = isBeingEntered
    ? baseOf(upload, mine)
    : baseWithout(baseOf(upload, mine), keepsMine ? theirs : mine, over);
  setUpload(match.id, { saved: asText(base), conflict: null });
  editWithoutUndo((current) => {
    if (!isBeingEntered || over === "whole") return current;
    if (current.pages[over].done) return cancelCorrecting(current);
    const emptied = newPage(seatingOf(current.pages[over].hand));
    return { ...current, correcting: undefined, pages: spliced(current.pages, over, 1, emptied) };
  });
  sync(match.id);
}

/** @param {Match} match Drops all that this phone couldn't save. */
export function takeLeaguesVersion(match) {
  const mine = ownCopy(match);
  if (mine) setUpload(match.id, { saved: asText(mine), sent: "", conflict: null });
  sync(match.id);
}

/** @param {Match} match */
function noteChanges(match) {
  const [upload, mine] = [uploadOf(match.id), ownCopy(match)];
  if (!upload || !mine || (mine.hands.length === 0 && !upload.wanted)) return;
  const hasNewRules = !hasTableKey(match.id) && Object.keys(ownRules(match)).length > 0;
  if (asText(mine) === upload.wanted && hasNewRules === !!upload.hasNewRules) return;
  setUpload(match.id, { wanted: asText(mine), hasNewRules });
  sync(match.id);
  changeScorer();
}

export function startSaving() {
  const open = () =>
    state.visit.page === "score" && state.scorer.match?.league ? state.scorer.match : null;
  /** @param {string | null} name */
  function onChange(name) {
    const match = open();
    if (match && (name === null || name === match.league?.name)) sync(match.id);
  }
  /** @type {{ id?: string, upload: Upload | null }} */
  let followed = { upload: null };
  // The upload is read from the browser's storage, which is too slow to do at every change.
  watch(
    () => [open()?.id, state.visit],
    (id, _visit) => {
      followed = { id, upload: uploadOf(id) };
      onChange(null);
    },
  );
  follow(() => followed.upload, onChange);
  watch(
    () => [state.scorer.match],
    (match) => match?.league && !state.scorer.isFollowing && noteChanges(match),
  );
  for (const id of leagueMatchIds()) if (isBehind(uploadOf(id))) sync(id);
}
