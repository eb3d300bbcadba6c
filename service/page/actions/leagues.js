// Opens a league's match on the club page, to show its ruling and replay or to correct its file.

import { spellingOf } from "../files/spelling.js";
import { say, sayIn } from "../language.js";
import { isFault, PageError, refusedAs } from "../server/failures.js";
import * as leagues from "../server/leagues.js";
import * as routes from "../server/routes.js";
import { contentOf, newDraft, withPlainLineEnds } from "../state/drafts.js";
import { addressParts, keyOf } from "../state/leagues.js";
import { change, state } from "../state/store.js";
import { answer, judge } from "./checking.js";
import { onlyDraft, step } from "./editing.js";
import { run } from "./jobs.js";

/** @import { LeagueFile, LeagueMatch, Work } from "../state/store.js" */

/** @param {string} id */
const accessTo = (id) => ({ id, key: keyOf(id) });

/** @type {(wanted: LeagueMatch, match: number | null, signal: AbortSignal) => Promise<void>} */
async function showMatch(wanted, match, signal) {
  const verdict = await routes.withReplayIfFits((detail) =>
    leagues.match(accessTo(wanted.id), wanted.name, { detail, match }, signal),
  );
  const visited = { ...wanted, withheld: verdict.withheld };
  answer({ verdict: { ...verdict, source: undefined }, text: "", visited });
}

/** @type {(wanted: LeagueMatch, match: number | null, signal: AbortSignal) => Promise<void>} */
async function openToCorrect(wanted, match, signal) {
  const [access, { name }] = [accessTo(wanted.id), wanted];
  const { versions, etag } = await leagues.versions(access, name);
  const { version, charset, game, options, ...latest } = versions[versions.length - 1];
  const bytes = new Uint8Array(await leagues.file(access, name, version));
  const file = new Blob([bytes], { type: charset ? `text/plain; charset=${charset}` : "" });
  const decoded = await routes
    .text(file, signal, access.key ?? undefined)
    .catch(refusedAs(say("{file} can’t be opened.", { file: name })));
  const text = withPlainLineEnds(decoded.text);
  const draft = newDraft(text, {
    name,
    match: latest.match ?? match,
    spelling: spellingOf(bytes, decoded),
    original: charset ? null : { bytes, text },
  });
  const players = latest.players.map((player) => JSON.stringify(player)).join(", ");
  const mending = {
    ...wanted,
    etag,
    text,
    options,
    directions: { players, figures: latest.figures },
  };
  step({ ...onlyDraft(draft), game, options, mending });
  await judge(signal);
}

export function followLeagueLinks() {
  const { league: id, match: name, number, mend } = addressParts();
  if (!id || !name) return;
  run(sayIn("a task, as a noun", "Opening the match"), async (signal) => {
    const wanted = { id, name, title: (await leagues.league(accessTo(id))).name };
    await (mend ? openToCorrect : showMatch)(wanted, Number(number) || null, signal);
  });
}

/**
 * Updates the file in the undo steps too, or a save after an undo would send an old ETag and fail.
 * @type {(mending: LeagueFile, parts: Partial<LeagueFile>) => void}
 */
function updateLeagueFile(mending, parts) {
  const updatedFile = { ...mending, ...parts };
  /** @param {Work} work */
  const update = (work) =>
    work.mending?.etag === mending.etag ? { ...work, mending: updatedFile } : work;
  const { work, past, future } = state;
  change({ work: update(work), past: past.map(update), future: future.map(update) });
}

/** @type {(mending: LeagueFile, error: unknown) => Promise<never>} */
async function throwSaveError(mending, error) {
  if (!isFault(error, "changed_meanwhile")) return refusedAs(say("It wasn’t saved."))(error);
  const { etag } = await leagues.versions(accessTo(mending.id), mending.name);
  updateLeagueFile(mending, { etag }); // so that saving again replaces the other version
  const advice = say(
    "Open the match from the league to see theirs. Or save again: yours then counts, and theirs is kept as an earlier version.",
  );
  throw new PageError(say("Somebody else has changed this file, so yours wasn’t saved."), advice);
}

export const saveToLeague = () =>
  run(sayIn("a task, as a noun", "Saving"), async (signal) => {
    const { mending, draft, options } = state.work;
    if (!mending) return;
    const query = { options: options === mending.options ? null : options.trim() || "none" };
    const { headers } = await leagues
      .put(accessTo(mending.id), mending.name, contentOf(draft), mending.etag, query)
      .catch((error) => throwSaveError(mending, error));
    updateLeagueFile(mending, { etag: headers.get("ETag") ?? "", text: draft.text, options });
    signal.throwIfAborted();
    await judge(signal);
    change({ status: say("Saved to the league.") });
  });
