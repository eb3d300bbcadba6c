// A league's match on the club page: its ruling and replay, or its file to mend.

import { spellingOf } from "../files/spelling.js";
import { say, sayIn } from "../language.js";
import { isFault, refusedAs, Trouble } from "../server/failures.js";
import * as leagues from "../server/leagues.js";
import * as routes from "../server/routes.js";
import { contentOf, typed, withPlainLineEnds } from "../state/drafts.js";
import { inAddress, keyOf } from "../state/leagues.js";
import { change, state } from "../state/store.js";
import { answer, judge } from "./checking.js";
import { alone, step } from "./editing.js";
import { run } from "./jobs.js";

/** @import { Mending, OfALeague, Work } from "../state/store.js" */

/** @param {string} id */
const doorTo = (id) => ({ id, key: keyOf(id) });

/** @type {(wanted: OfALeague, match: number | null, signal: AbortSignal) => Promise<void>} */
async function visit(wanted, match, signal) {
  const verdict = await routes.asFullyAsFits((detail) =>
    leagues.match(doorTo(wanted.id), wanted.name, { detail, match }, signal),
  );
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
    .catch(refusedAs(say("{file} can’t be opened.", { file: name })));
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
  run(sayIn("a task, as a noun", "Opening the match"), async (signal) => {
    const wanted = { id, name, title: (await leagues.league(doorTo(id))).name };
    await (mend ? openToMend : visit)(wanted, Number(number) || null, signal);
  });
}

/**
 * In every step too, or after an undo the next save would be taken for somebody else's.
 * @type {(mending: Mending, parts: Partial<Mending>) => void}
 */
function noteOf(mending, parts) {
  const now = { ...mending, ...parts };
  /** @param {Work} work */
  const updated = (work) =>
    work.mending?.etag === mending.etag ? { ...work, mending: now } : work;
  const { work, past, future } = state;
  change({ work: updated(work), past: past.map(updated), future: future.map(updated) });
}

/** @type {(mending: Mending, error: unknown) => Promise<never>} */
async function whyNotSaved(mending, error) {
  if (!isFault(error, "changed_meanwhile")) return refusedAs(say("It wasn’t saved."))(error);
  noteOf(mending, { etag: (await leagues.versions(doorTo(mending.id), mending.name)).etag });
  const advice = say(
    "Open the match from the league to see theirs. Or save again: yours then counts, and theirs is kept as an earlier version.",
  );
  throw new Trouble(say("Somebody else has changed this file, so yours wasn’t saved."), advice);
}

export const saveToLeague = () =>
  run(sayIn("a task, as a noun", "Saving"), async (signal) => {
    const { mending, draft, options } = state.work;
    if (!mending) return;
    const query = { options: options === mending.options ? null : options.trim() || "none" };
    const { headers } = await leagues
      .put(doorTo(mending.id), mending.name, contentOf(draft), mending.etag, query)
      .catch((error) => whyNotSaved(mending, error));
    noteOf(mending, { etag: headers.get("ETag") ?? "", text: draft.text, options });
    signal.throwIfAborted();
    await judge(signal);
    change({ status: say("Saved to the league.") });
  });
