// Buttons, links and lists that several of the league's views use.

import { go } from "../../app/address.js";
import { say, sayIn } from "../../app/language.js";
import { changeLeague, state } from "../../app/store.js";
import { actions, button, link, primary } from "../../components/dom.js";
import { chooseFiles } from "../../components/fields.js";
import { fillIn, named } from "../../components/words.js";
import { folderFiles } from "../../files/reading.js";
import { addFiles } from "../actions/adding.js";
import { withdraw } from "../actions/directing.js";
import { linkTo } from "../state.js";

/** @import { Child, View } from "../../components/dom.js" */

const MOST_SHOWN = 50;

/** @param {File[]} files */
const addFolder = (files) => addFiles(folderFiles(files));

export const addButtons = () => [
  primary(say("Add files…"), () => chooseFiles({ multiple: true }, addFiles)),
  button(say("Add a folder…"), () => chooseFiles({ webkitdirectory: true }, addFolder)),
  button(say("Paste a match…"), () => go(linkTo("fix"))),
];

/**
 * Draws the start of a long list, with a button that shows the rest.
 * @type {<Item>(items: Item[], draw: (visible: Item[]) => Child) => Child}
 */
export function truncated(items, draw) {
  const isWhole = state.league.showsAll || state.isPrinting || items.length <= MOST_SHOWN;
  const label = say("Show all {count}", { count: items.length });
  const showAll = !isWhole && actions(button(label, () => changeLeague({ showsAll: true })));
  return [draw(isWhole ? items : items.slice(0, MOST_SHOWN)), showAll];
}

/** @param {{ player: string, id?: string }} who */
export const playerLink = ({ player, id }) => link(named(player), linkTo("player", id ?? player));

/** @type {(name: string, match?: number) => View} */
export const fixLink = (name, match) => link(sayIn("verb", "Fix"), linkTo("fix", name, match));

/** @param {string} name */
export const removeButton = (name) => button(say("Remove"), () => withdraw(name));

/** @type {(name: string | undefined, match?: number) => Child} */
export const titleOf = (name = "", match) =>
  // Translators: a file, and which of the matches in it.
  match ? fillIn(say("{file}, match {number}"), { file: named(name), number: match }) : named(name);
