// What is settled before the first card, such as the dealer and trumps. A tap changes one.

import { say, sayIn } from "../../language.js";
import { button, el } from "../../views/dom.js";
import { joined, named } from "../../views/words.js";
import { changeFields } from "../actions/correcting.js";
import { answer } from "../actions/playing.js";
import { atTable, playing } from "../state/match.js";
import { askAside } from "./asks.js";
import { choiceView } from "./choices.js";
import { closePopup, openPopup } from "./popup.js";

/**
 * @import { Ask, HandVerdict } from "#api"
 * @import { Child } from "../../views/dom.js"
 * @import { Form } from "../live/forms.js"
 * @import { Match } from "../state/match.js"
 */

/**
 * Someone who sits out may still deal.
 * @type {(match: Match, place: number, ask: Ask) => string[]}
 */
export const namesFor = (match, place, { field }) =>
  field === "dealer" ? atTable(match, place) : playing(match, place);

/** @type {(match: Match, place: number, form: Form, ask: Ask) => void} */
export const askOf = (match, place, { pack }, ask) =>
  askAside({
    ask,
    pack,
    names: namesFor(match, place, ask),
    answer: (choice) => answer(place, ask, choice),
  });

/**
 * A list, such as the bids, with each entry to change.
 * @type {(place: number, form: Form, ask: Ask) => void}
 */
const openList = (place, form, ask) =>
  openPopup(ask.label, (match) => {
    /** @type {any[]} */
    const entries = match.pages[place].hand[ask.field] ?? [];
    /** @param {unknown[]} list */
    const set = (list) => changeFields(place, { [ask.field]: list.length > 0 ? list : undefined });
    /** @param {number} at */
    function alter(at) {
      const { player } = entries[at];
      /** @param {unknown} choice */
      const replace = (choice) => set(entries.with(at, player ? { player, bid: choice } : choice));
      const rubOut = () => [closePopup(), set(entries.toSpliced(at, 1))];
      const asking = { ask, pack: form.pack, names: playing(match, place), answer: replace };
      askAside(asking, () =>
        el("div", { class: "actions" }, button(sayIn("a bid or a card", "Remove it"), rubOut)),
      );
    }
    const keys = entries.map((entry, at) => button(choiceView(ask, entry), () => alter(at)));
    const add = button(sayIn("a bid or a card", "Add one"), () => askOf(match, place, form, ask));
    return [
      el("p", { class: "hint" }, say("Tap one to change it.")),
      el("div", { class: "actions" }, keys, add),
    ];
  });

/** @type {(ask: Ask, value: any, judged?: HandVerdict | null) => Child} */
function valueView(ask, value, judged) {
  if (!ask.append) return choiceView(ask, value);
  const contract = ask.field === "bids" && judged?.contract;
  if (contract) return [named(contract.bidder), ` ${contract.bid}`];
  return joined(
    value.slice(-4).map((/** @type {unknown} */ one) => choiceView(ask, one)),
    " ",
  );
}

/**
 * @param {Match} match
 * @param {number} place
 * @param {Form} form
 * @param {HandVerdict | null | undefined} judged It has what follows from the rules.
 * @param {Ask[]} asks
 */
export function factKeys(match, place, form, judged, asks) {
  /** @type {Record<string, any>} */
  const known = { dealer: judged?.dealer, trump: judged?.trump, ...match.pages[place].hand };
  return asks.map((ask) => {
    const value = known[ask.field];
    if (!value && !ask.optional) return null;
    const alter = () => (ask.append ? openList(place, form, ask) : askOf(match, place, form, ask));
    const label = [el("small", {}, ask.label), " ", value ? valueView(ask, value, judged) : "…"];
    return button(label, alter, { class: "fact", "data-key": ask.field });
  });
}
