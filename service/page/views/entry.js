// The controls round the text box.

import { check } from "../actions/checking.js";
import { chooseGame, clear, redo, typeOptions, undo } from "../actions/editing.js";
import { tryLoadGames } from "../actions/games.js";
import { openFiles, startFrom } from "../actions/opening.js";
import { save } from "../actions/saving.js";
import { say } from "../language.js";
import { currentRuling, currentStandings } from "../state/questions.js";
import { change, state, watch } from "../state/store.js";
import { byId, fill } from "./dom.js";
import { listenTo } from "./editor.js";

const games = byId("game", HTMLSelectElement);
const options = byId("options", HTMLInputElement);
const files = byId("files", HTMLInputElement);

/** @param {KeyboardEvent} event */
function shortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return;
  if (document.querySelector("dialog[open]")) return;
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = { enter: check, s: save, y: redo, z: event.shiftKey ? redo : undo };
  const action = actions[event.key.toLowerCase()];
  if (action) event.preventDefault();
  action?.();
}

/**
 * Takes over an undo from a menu or a shake of the phone, as the browser would undo only typing.
 * @param {InputEvent} event
 */
function interceptUndo(event) {
  if (!event.inputType.startsWith("history")) return;
  event.preventDefault();
  (event.inputType === "historyUndo" ? undo : redo)();
}

/** @param {string} kind */
function start(kind) {
  if (kind === "example" || state.work.game) return startFrom(kind);
  games.focus();
  return change({ status: say("Choose a game first.") });
}

function listen() {
  const clicks = { check, save, clear, undo, redo, choose: () => files.click() };
  for (const [id, action] of Object.entries({ ...clicks, "load-games": tryLoadGames })) {
    byId(id).onclick = () => action();
  }
  byId("check").addEventListener("click", () => byId("check").focus()); // Safari doesn't do so
  for (const starter of document.querySelectorAll("[data-start]")) {
    starter.addEventListener("click", () => start(starter.getAttribute("data-start") ?? ""));
  }
  files.onchange = () => {
    if (files.files?.length) openFiles([...files.files]);
    files.value = "";
  };
  games.onfocus = tryLoadGames;
  games.onchange = () => {
    const wasChecked = currentRuling(state) || currentStandings(state);
    chooseGame(games.value);
    if (wasChecked) check();
  };
  listenTo(options, typeOptions);
  options.onkeydown = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) check();
  };
  byId("entry").addEventListener("beforeinput", interceptUndo);
  document.addEventListener("keydown", shortcut);
}

function draw() {
  const [none] = games.options;
  watch(
    (state) => [state.games, state.work.game],
    (loaded, chosen) => {
      const choices = loaded.map(({ title, game }) => new Option(title, game));
      // A game that was chosen before a reload still applies, so show it even without the list.
      fill(games, none, loaded.length > 0 ? choices : chosen !== "" && new Option(chosen));
      games.value = chosen;
    },
  );
  watch(
    (state) => [state],
    ({ work, past, future, status, gamesFailed, unkept }) => {
      if (options.value !== work.options) options.value = work.options;
      if (byId("status").textContent !== status) fill(byId("status"), status);
      byId("file-name").textContent = work.draft.name;
      byId("undo", HTMLButtonElement).disabled = past.length === 0;
      byId("redo", HTMLButtonElement).disabled = future.length === 0;
      byId("no-games").hidden = !gamesFailed;
      byId("not-kept").hidden = unkept.length === 0;
    },
  );
}

export function mountEntry() {
  if (options.value) typeOptions(options.value, null); // typed before this script had loaded
  listen();
  draw();
}
