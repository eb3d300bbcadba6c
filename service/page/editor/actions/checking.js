// Asks the service for a ruling on the editor's work, and for repairs to it.

import { tryLoadGames } from "../../app/games.js";
import { run } from "../../app/jobs.js";
import { say } from "../../app/language.js";
import { change, state } from "../../app/store.js";
import { reveal } from "../../components/dom.js";
import { newDraft, withPlainLineEnds } from "../../files/drafts.js";
import { Refused, refusedAs } from "../../server/failures.js";
import * as routes from "../../server/routes.js";
import { changeEditor, editor, endTyping, inputsOf, step } from "../state/editor.js";

/** @import { Ruling } from "../state/editor.js" */

/** @param {Partial<Ruling>} fields The service's answer, to show for the current work. */
export function showRuling(fields) {
  const { work } = editor();
  const ruling = { inputs: inputsOf(work), text: work.draft.text, ...fields };
  changeEditor({ ruling, isChecked: true });
  endTyping();
  reveal(".ruling");
}

/** A league's file is checked with the league's key, and its ruling gets no link. */
export const leagueKey = () => (editor().file && state.league.access.key) || undefined;

/** @type {(signal: AbortSignal, match?: number) => Promise<routes.LinkedVerdict>} */
export function fetchVerdict(signal, match) {
  const { work, file, hasRemarks } = editor();
  const query = { match, store: file ? "false" : null, remarks: hasRemarks ? "true" : null };
  return routes.verdict(work, { signal, query, leagueKey: leagueKey() });
}

/** @type {(signal: AbortSignal, match?: number) => Promise<Partial<Ruling>>} */
async function fetchRuling(signal, match) {
  try {
    return await fetchVerdict(signal, match);
  } catch (error) {
    if (!(error instanceof Refused && error.isAboutTheInput)) throw error;
    const { faults, questions } = error;
    if (faults[0].code !== "several_matches") return { faults, questions };
    const matches = Number(faults[0].params["found"]);
    const chosen = Math.min(editor().work.draft.match ?? 1, matches);
    return { ...(await fetchRuling(signal, chosen)), matches, match: chosen };
  }
}

/**
 * If the text is not of the game that the user chose, it is shown and saved without house rules.
 * @param {string} [game] The game that the ruling names.
 */
function dropRulesUnlessFor(game) {
  const { work } = editor();
  if (!game || game === work.game || !work.options || work.draft.rules) return;
  changeEditor({ work: { ...work, draft: { ...work.draft, rules: { game, options: "" } } } });
}

/** @type {(signal: AbortSignal, repairMessage?: string) => Promise<void>} */
export async function judge(signal, repairMessage) {
  tryLoadGames();
  const ruling = await fetchRuling(signal);
  dropRulesUnlessFor(ruling.verdict?.game);
  const [source, { name, rules }] = [ruling.verdict?.source, editor().work.draft];
  if (source?.format === "json") {
    // Only a log has lines for the findings to point at.
    step({ draft: newDraft(source.text, { name, rules }) });
    change({ message: say("The JSON is shown as a log. Undo brings it back.") });
  }
  showRuling({ ...ruling, repairMessage });
}

export function check() {
  if (editor().work.draft.text.trim()) run(say("Checking…"), judge);
  else change({ message: say("Paste a log first, or try an example.") });
}

/** @param {number} match Choosing a match is not an edit, so it adds no undo step. */
export function chooseMatch(match) {
  const { work } = editor();
  changeEditor({ work: { ...work, draft: { ...work.draft, match } } });
  check();
}

/** @type {(hand: number, id: string) => void} */
export function repair(hand, id) {
  const query = { hand, repair: id, match: editor().ruling?.match };
  let isRepaired = false; // a retry after a failed check must not apply the repair twice
  run(say("Fixing…"), async (signal) => {
    if (!isRepaired) {
      const { work } = editor();
      const { text } = await routes
        .repair(work, { signal, query, leagueKey: leagueKey() })
        .catch(refusedAs(say("That fix can’t be made.")));
      step({ draft: { ...work.draft, text: withPlainLineEnds(text), isOwn: true } });
      isRepaired = true;
    }
    await judge(signal, say("Fixed hand {number}.", { number: hand }));
  });
}
