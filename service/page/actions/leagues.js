// A league's match on the club page: its ruling and replay, or its file to mend.

import { spellingOf } from "../files/spelling.js";
import { isFault, refusedAs, Trouble } from "../server/failures.js";
import * as leagues from "../server/leagues.js";
import * as routes from "../server/routes.js";
import { contentOf, typed, withPlainLineEnds } from "../state/drafts.js";
import { inAddress, keyOf } from "../state/leagues.js";
import { change, state } from "../state/store.js";
import { answer, judge } from "./checking.js";
import { alone, step } from "./editing.js";
import { run } from "./jobs.js";

/** @import { OfALeague } from "../state/store.js" */

/** @param {string} id */
const doorTo = (id) => ({ id, key: keyOf(id) });

/** @type {(wanted: OfALeague, match: number | null, signal: AbortSignal) => Promise<void>} */
async function visit(wanted, match, signal) {
  const query = { detail: "replay", match };
  const verdict = await leagues.match(doorTo(wanted.id), wanted.name, query, signal);
  const visited = { ...wanted, withheld: verdict.withheld };
  answer({ verdict: { ...verdict, source: undefined }, text: "", visited });
}

/** @type {(wanted: OfALeague, match: number | null, signal: AbortSignal) => Promise<void>} */
async function openToMend(wanted, match, signal) {
  const [door, { name }] = [doorTo(wanted.id), wanted];
  const { versions, etag } = await leagues.versions(door, name);
  const { version, charset, game, options, ...latest } = versions[versions.length - 1];
  const bytes = new Uint8Array(await leagues.file(door, name, version));
  const file = new Blob([bytes], { type: charset ? `text/plain; charset=${charset}` : "" });
  const read = await routes
    .text(file, signal, door.key ?? undefined)
    .catch(refusedAs(`${name} can’t be opened.`));
  const text = withPlainLineEnds(read.text);
  const draft = typed(text, {
    name,
    match: latest.match ?? match,
    spelling: spellingOf(bytes, read),
    original: charset ? null : { bytes, text },
  });
  const players = latest.players.map((one) => JSON.stringify(one)).join(", ");
  const mending = {
    ...wanted,
    etag,
    text,
    options,
    directions: { players, figures: latest.figures },
  };
  step({ ...alone(draft), game, options, mending });
  await judge(signal);
}

export function followLeagueLinks() {
  const { league: id, match: name, number, mend } = inAddress();
  if (!id || !name) return;
  run("Opening the match", async (signal) => {
    const wanted = { id, name, title: (await leagues.league(doorTo(id))).name };
    await (mend ? openToMend : visit)(wanted, Number(number) || null, signal);
  });
}

/** @param {unknown} error */
function whyNotSaved(error) {
  if (!isFault(error, "changed_meanwhile")) return refusedAs("It wasn’t saved.")(error);
  const advice = "Your text is kept here. Open the match from the league again to see theirs.";
  throw new Trouble("Somebody else has changed this file, so yours wasn’t saved.", advice);
}

export const saveToLeague = () =>
  run("Saving", async (signal) => {
    const { mending, draft, options } = state.work;
    if (!mending) return;
    const query = { options: options === mending.options ? null : options.trim() || "none" };
    const { headers } = await leagues
      .put(doorTo(mending.id), mending.name, contentOf(draft), mending.etag, query)
      .catch(whyNotSaved);
    // Even if they have typed on, or their next save would be taken for somebody else's.
    const saved = { ...mending, etag: headers.get("ETag") ?? "", text: draft.text, options };
    /** @param {typeof state.work} work */
    const updated = (work) => (work.mending === mending ? { ...work, mending: saved } : work);
    const { work, past, future } = state;
    change({ work: updated(work), past: past.map(updated), future: future.map(updated) });
    signal.throwIfAborted();
    await judge(signal);
    change({ status: "Saved to the league." });
  });
