// Buttons that show and change what is settled before the first card, such as dealer and trumps.

import { say, sayIn } from "../../app/language.js";
import { closePopup } from "../../app/popups.js";
import { actions, button, el } from "../../components/dom.js";
import { joined, named } from "../../components/words.js";
import { changeFields } from "../actions/correcting.js";
import { answerAsk } from "../actions/playing.js";
import { atTable, playing, spliced } from "../state/match.js";
import { askInPopup } from "./asks.js";
import { choiceView } from "./choices.js";
import { openMatchPopup } from "./parts.js";

/** @import { Ask, HandVerdict } from "#api" */
/** @import { Child } from "../../components/dom.js" */
/** @import { Form } from "../live/forms.js" */
/** @import { Match } from "../state/match.js" */

/**
 * The players who can be the answer to an ask. A player who sits out may still deal.
 * @type {(match: Match, index: number, ask: Ask) => string[]}
 */
export const namesFor = (match, index, { field }) =>
  field === "dealer" ? atTable(match, index) : playing(match, index);

/** @type {(match: Match, index: number, form: Form, ask: Ask) => void} */
export const openAsk = (match, index, { pack }, ask) =>
  askInPopup({
    ask,
    pack,
    names: namesFor(match, index, ask),
    answer: (choice) => answerAsk(index, ask, choice),
  });

/** @type {(index: number, form: Form, ask: Ask) => void} */
const openList = (index, form, ask) =>
  openMatchPopup(ask.label, (match) => {
    /** @type {any[]} */
    const entries = match.pages[index].hand[ask.field] ?? [];
    /** @param {unknown[]} list */
    const set = (list) => changeFields(index, { [ask.field]: list.length > 0 ? list : undefined });
    /** @param {number} i */
    function edit(i) {
      const { player } = entries[i];
      /** @param {unknown} choice */
      const replace = (choice) =>
        set(spliced(entries, i, 1, player ? { player, bid: choice } : choice));
      const remove = () => [closePopup(), set(spliced(entries, i, 1))];
      const request = { ask, pack: form.pack, names: playing(match, index), answer: replace };
      askInPopup(request, () => actions(button(sayIn("a bid or a card", "Remove it"), remove)));
    }
    const keys = entries.map((entry, i) => button(choiceView(ask, entry), () => edit(i)));
    const add = button(sayIn("a bid or a card", "Add one"), () => openAsk(match, index, form, ask));
    return [el("p.hint", say("Tap one to change it.")), actions(keys, add)];
  });

/** @type {(ask: Ask, value: any, verdict?: HandVerdict | null) => Child} */
function valueView(ask, value, verdict) {
  if (!ask.append) return choiceView(ask, value);
  const contract = ask.field === "bids" && verdict?.contract;
  if (contract) return [named(contract.bidder), ` ${contract.bid}`];
  return joined(
    value.slice(-4).map((/** @type {unknown} */ entry) => choiceView(ask, entry)),
    " ",
  );
}

/** @type {(match: Match, index: number, form: Form, verdict: HandVerdict | null | undefined, asks: Ask[]) => Child} */
export function factKeys(match, index, form, verdict, asks) {
  /** @type {Record<string, any>} The verdict supplies a dealer and trumps set by the rules. */
  const known = { dealer: verdict?.dealer, trump: verdict?.trump, ...match.pages[index].hand };
  return asks.map((ask) => {
    const value = known[ask.field];
    if (!value && !ask.optional) return null;
    const edit = () => (ask.append ? openList(index, form, ask) : openAsk(match, index, form, ask));
    const label = [el("small", ask.label), " ", value ? valueView(ask, value, verdict) : "…"];
    return button(label, edit, { class: "fact", key: ask.field, "data-key": ask.field });
  });
}
