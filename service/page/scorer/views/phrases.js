// What several of the scorer's screens say alike.

import { say } from "../../language.js";
import { weave } from "../../views/words.js";
import { state } from "../state/store.js";

/**
 * @import { Child } from "../../views/dom.js"
 * @import { Form } from "../live/forms.js"
 * @import { Match } from "../state/match.js"
 */

/** @type {(label: Child, detail: Child) => Child} */
export const labelled = (label, detail) =>
  // Translators: only the colon, as in "Anna: 150" or "Hand 2: void".
  weave(say("{label}: {detail}"), { label, detail });

/** @type {(form: Form, number: number) => string} */
export const roundName = ({ round_name }, number) =>
  round_name === "turn" ? say("Turn {number}", { number }) : say("Trick {number}", { number });

/** @param {Match} match */
export const gameTitle = ({ rules }) =>
  state.games.find(({ game }) => game === rules.game)?.title ?? rules.name;
