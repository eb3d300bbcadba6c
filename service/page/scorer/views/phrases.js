// Phrases that several of the scorer's views share.

import { say } from "../../language.js";
import { state } from "../state/store.js";

/**
 * @import { Form } from "../live/forms.js"
 * @import { Match } from "../state/match.js"
 */

/** @type {(form: Form, number: number) => string} */
export const roundName = ({ round_name }, number) =>
  round_name === "turn" ? say("Turn {number}", { number }) : say("Trick {number}", { number });

/** @param {Match} match */
export const gameTitle = ({ rules }) =>
  state.games.find(({ game }) => game === rules.game)?.title ?? rules.name;

export const onlyInBrowser = () =>
  say(
    "Only this browser stores your matches, and Safari erases them after a week without a visit. Save the log to keep a match.",
  );
