// The editor's panel: the text box and the controls round it.

import { gameChoices, gamesWarning } from "../../app/games.js";
import { say, sayIn } from "../../app/language.js";
import { closePopups, openPopup } from "../../app/popups.js";
import { change, state } from "../../app/store.js";
import { actions, button, byId, el, hint } from "../../components/dom.js";
import { dropDown, form, withValue } from "../../components/fields.js";
import { houseRuleFields } from "../../components/house-rule-fields.js";
import { rulesAsText, rulesFromText, rulesIn, rulesInWords } from "../../components/house-rules.js";
import { joined, named } from "../../components/words.js";
import * as routes from "../../server/routes.js";
import { check } from "../actions/checking.js";
import { redo, setRules, undo } from "../actions/editing.js";
import { changeEditor, editor, gameOfWork, gridSeparator, showsGrid } from "../state/editor.js";
import { encodingView } from "./encodings.js";
import { gridView } from "./grid.js";
import { toggleHelp } from "./help.js";
import { textBox } from "./text-box.js";

/** @import { Game } from "#api" */
/** @import { Child } from "../../components/dom.js" */

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return;
  if (state.popups.length > 0 || !document.getElementById("log")) return;
  const save = () => byId("save").click();
  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = { enter: check, s: save, y: redo, z: event.shiftKey ? redo : undo };
  const action = shortcuts[event.key.toLowerCase()];
  if (action) event.preventDefault();
  action?.();
});

/** @param {Game} game */
export function openHouseRules(game) {
  const { options } = routes.queryFor(editor().work);
  // A rule left empty is the league's, as it will be once the file is saved.
  const leagueRules = rulesFromText(game, editor().file?.leagueRules ?? "");
  /** @param {FormData} values */
  function send(values) {
    closePopups();
    setRules(game.game, rulesAsText({ ...leagueRules, ...rulesIn(game, values) }));
  }
  openPopup(say("House rules"), () => [
    hint(say("They apply unless the text gives its own.")),
    form(say("Apply"), send, houseRuleFields(game, rulesFromText(game, options), leagueRules)),
  ]);
}

/** The game and the house rules, for a text that doesn't give them. */
export function rulesView() {
  const { work, file } = editor();
  const [{ game: chosen, options }, game] = [routes.queryFor(work), gameOfWork()];
  const stated = game ? rulesInWords(game, rulesFromText(game, options)) : [];
  const list = { id: "game", "aria-label": sayIn("label of the list of games", "Game") };
  const onchange = withValue((slug) => setRules(slug, ""));
  function choose() {
    if (game) return openHouseRules(game);
    byId("game").focus();
    return change({ message: say("Choose a game first.") });
  }
  return [
    gamesWarning(),
    el(
      "div.fills-in",
      !file && dropDown({ ...list, value: chosen, onchange }, gameChoices()),
      button(say("House rules…"), choose),
    ),
    options && el("p.hint.stated", stated.length > 0 ? joined(stated, " · ") : options),
    options &&
      !file &&
      work.draft.rules &&
      hint(say("These rules came with this text, and apply to no other.")),
  ];
}

function viewButton() {
  const label = showsGrid() ? say("Edit as text") : say("Edit as a grid");
  const toggle = () => changeEditor({ view: showsGrid() ? "text" : "grid" });
  return gridSeparator() && button(label, toggle, { id: "edit-as" });
}

/** @param {{ title: string, about: Child, buttons: Child, below: Child }} parts */
export function entryView({ title, about, buttons, below }) {
  const { work, past, future } = editor();
  const help = { "aria-expanded": String(state.isHelpOpen), id: "toggle-help" };
  const checking = { id: "check", class: "primary", title: sayIn("keys to press", "Ctrl+Enter") };
  return el(
    "section.panel",
    { id: "entry", key: state.editing, "aria-label": say("The editor") },
    el(
      "div.heading",
      el("h2", el("label", { for: "log" }, title)),
      button(say("Undo"), undo, { disabled: past.length === 0, "aria-keyshortcuts": "Control+Z" }),
      button(say("Redo"), redo, {
        disabled: future.length === 0,
        "aria-keyshortcuts": "Control+Y",
      }),
      button(say("Help"), toggleHelp, help),
    ),
    hint(work.draft.name && [el("b", named(work.draft.name)), " · "], about),
    encodingView(),
    // The text box stays in the page, so that it keeps its size and its cursor.
    el("div", { hidden: showsGrid() }, textBox()),
    showsGrid() && gridView(),
    // Safari gives a clicked button no focus, and the ruling takes it only from a button.
    actions(
      button(say("Check it"), () => [byId("check").focus(), check()], checking),
      buttons,
      viewButton(),
    ),
    state.unstoredIds.length > 0 &&
      el(
        "p.warning",
        say(
          "This browser won’t keep your text or files. Before you leave, save each that you typed in.",
        ),
      ),
    below,
  );
}
