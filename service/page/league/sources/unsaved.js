// A league that only this tab has. The service works out its pages, and stores nothing.

import { gameCalled } from "../../app/games.js";
import { say } from "../../app/language.js";
import { areSame, change, markStored, state } from "../../app/store.js";
import { rulesAsText, rulesFromText } from "../../components/house-rules.js";
import { groupedBy } from "../../components/words.js";
import { contentOf, packDraft, unpackDraft, withAnswers } from "../../files/drafts.js";
import { hasRecordName, withText } from "../../files/reading.js";
import { PageError } from "../../server/failures.js";
import * as routes from "../../server/routes.js";
import { read, remove, write } from "../../storage/storage.js";
import { UNSAVED } from "../state.js";
import { askIfSameNameReplaces } from "../views/replacing.js";
import { addEach, freeName, nameFor } from "./adding.js";

/** @import { Preview } from "#api" */
/** @import { Draft } from "../../files/drafts.js" */
/** @import { Query } from "../../server/calls.js" */
/** @import { Access } from "../../server/leagues.js" */
/** @import { LeagueSource, Settings } from "../state.js" */
/** @import { Outcome } from "./adding.js" */

/**
 * @typedef {object} UnsavedLeague
 * @property {Settings} settings The game is empty until a file or the user has named one.
 * @property {Draft[]} files
 * @property {string[]} removed The names of the files that don't count.
 * @property {Access} [keptAs] The stored league that it is being copied to.
 *
 * @typedef {{ game: string, options: string }} Chosen What the user chose beside the editor.
 */

const MOST_MEBIBYTES = 8; // the service's limit for one request

/** @type {{ inputs: unknown[], preview: Preview } | null} */
let latest = null;

/** @param {UnsavedLeague | null} league */
export function setUnsaved(league) {
  change({ unsaved: league });
  const stored = league && { ...league, files: league.files.map(packDraft) };
  remove("sessionStorage", UNSAVED);
  markStored(UNSAVED, !league || write("sessionStorage", UNSAVED, stored));
}

export function restoreUnsaved() {
  const league = read("sessionStorage", UNSAVED);
  if (league?.files) change({ unsaved: { ...league, files: league.files.map(unpackDraft) } });
}

const unsaved = () => /** @type {UnsavedLeague} */ (state.unsaved);

/** @param {Partial<UnsavedLeague>} parts */
const update = async (parts) => setUnsaved({ ...unsaved(), ...parts });

export const countedFiles = () =>
  unsaved().files.filter(({ name }) => !unsaved().removed.includes(name));

/** An answer about one file also applies to the others with the same header, as in a league. */
const allAnswers = () =>
  withAnswers(
    [],
    countedFiles().flatMap(({ answers = [] }) => answers),
  );

/** @param {Query} query */
function request(query) {
  const { name: _, game, ...settings } = unsaved().settings;
  const given = JSON.stringify({ ...settings, ...(game && { game }) });
  const ranking = { settings: given, evenings: "true", rank_by: state.league.rankBy };
  return routes.preview(countedFiles(), { ...ranking, answer: allAnswers(), ...query });
}

/** @type {(player?: string) => Promise<Preview>} */
export async function fetchPreview(player = "") {
  const inputs = [state.unsaved, state.league.rankBy];
  if (latest && areSame(latest.inputs, inputs) && !player) return latest.preview;
  const lists = { standings: [], excluded: [], provisional: [], warnings: [], notices: [] };
  const empty = { standings: { game: null, rank_by: "total", ...lists }, results: [] };
  const preview = countedFiles().length > 0 ? (await request({ player })).json() : empty;
  latest = { inputs, preview };
  return preview;
}

/**
 * Sets the league's game to the commonest game among its files. The user's house rules are used
 * only if the user chose that same game.
 * @param {Chosen} [chosen]
 */
export async function takeCommonestGame(chosen) {
  const games = (await fetchPreview()).results.flat().flatMap(({ game }) => game ?? []);
  const [[game] = []] = [...groupedBy(games, String).values()].sort((a, b) => b.length - a.length);
  const listed = gameCalled(game ?? chosen?.game);
  const options =
    listed && rulesFromText(listed, listed.game === chosen?.game ? chosen.options : "");
  if (listed) await unsavedLeague.changeSettings({ game: listed.game, options });
}

/** @param {Partial<UnsavedLeague>} parts The change may make the first file readable. */
async function updateFiles(parts) {
  await update(parts);
  if (!unsaved().settings.game) await takeCommonestGame();
}

/** @param {string} name */
function fileCalled(name) {
  const { files, settings } = unsaved();
  const file = files.find((entry) => entry.name === name);
  if (!file) throw new PageError(say("The league has no file called {name}.", { name }), "");
  const rules = { game: settings.game, options: rulesAsText(settings.options) };
  return { ...file, rules, answers: allAnswers() };
}

/** @type {(answers?: string[]) => Draft[]} Every file gets them, so that none disagree. */
const answered = (answers = []) =>
  unsaved().files.map((file) => ({ ...file, answers: withAnswers(file.answers, answers) }));

/** @type {(a: Draft, b: Draft) => boolean} */
const haveSameContent = (a, b) => areSame(bytesOf(a), bytesOf(b));

/** @param {Draft} file */
function bytesOf(file) {
  const content = contentOf(file);
  return [...(typeof content === "string" ? new TextEncoder().encode(content) : content)];
}

/** @type {(file: Draft) => Promise<Outcome>} */
async function add(file) {
  const [{ files, removed }, name] = [unsaved(), nameFor(file.name)];
  // A pasted text has no name of its own, so it is never taken for a new version of a file.
  const old = files.find((entry) =>
    file.name ? entry.name === name : haveSameContent(entry, file),
  );
  if (old && haveSameContent(old, file) && !removed.includes(old.name)) return "already there";
  if (!hasRecordName(name)) await withText(file, {}); // which refuses a picture or a PDF
  if (new Blob([...countedFiles(), file].map(contentOf)).size > MOST_MEBIBYTES * 2 ** 20) {
    const advice = say("An unsaved league takes {size} MiB of files. Keep it, and then add more.", {
      size: MOST_MEBIBYTES,
    });
    throw new PageError("", advice);
  }
  const choice = old && file.name ? await askIfSameNameReplaces(name) : "add";
  if (choice === "replace") {
    await unsavedLeague.saveFile({ name, etag: "", text: "", options: "" }, file);
    return "replaced";
  }
  if (!choice) return "not added";
  const added = { ...file, name: freeName(name, files), rules: undefined };
  return update({ files: [...files, added] }).then(() => "added");
}

/** @type {LeagueSource} */
export const unsavedLeague = {
  async fetchPage(id, wanted, name) {
    const view = ["matches", "match", "player", "settings", "fix"].includes(wanted)
      ? wanted
      : "standings";
    const [{ files, settings, removed }, counted] = [unsaved(), countedFiles()];
    const { standings, results, player } = await fetchPreview(view === "player" ? name : "");
    const matches = files.map((file) => ({
      ...{ name: file.name, withdrawn: removed.includes(file.name) },
      results: results[counted.indexOf(file)] ?? [],
    }));
    const league = { ...settings, role: "director", etag: JSON.stringify(settings) };
    return [
      { id, key: null },
      { view, name, league, standings, matches, career: player },
    ];
  },

  async fetchVerdict(name, match) {
    const work = { draft: fileCalled(name), game: "", options: "" };
    return (await routes.verdict(work, { query: { match, store: "false" } })).verdict;
  },

  fetchFile: async (name) => ({ draft: await withText(fileCalled(name), {}), etag: "" }),

  fetchCsv: async () => (await request({ format: "csv", labels: "true" })).content,

  saveFile: ({ name }, draft) =>
    updateFiles({
      files: answered(draft.answers).map((file) =>
        file.name === name ? { ...draft, name } : file,
      ),
      removed: unsaved().removed.filter((other) => other !== name),
    }),

  addFiles: (files) => addEach(files, add),

  async changeSettings(changes) {
    const before = unsaved();
    await update({ settings: /** @type {Settings} */ ({ ...before.settings, ...changes }) });
    // Only the service can tell whether the settings are valid.
    await fetchPreview().catch((error) => {
      setUnsaved(before);
      throw error;
    });
  },

  changeMatch(name, { withdrawn, answers }) {
    if (answers) return updateFiles({ files: answered(answers) });
    const others = unsaved().removed.filter((other) => other !== name);
    return update({ removed: withdrawn ? [...others, name] : others });
  },
};
