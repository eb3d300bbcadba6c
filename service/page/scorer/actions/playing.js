// Keeping a hand by card.

import { rememberedForm } from "../live/forms.js";
import { isPlayedOut } from "../live/moment.js";
import { written } from "../live/settling.js";
import { lastPlace, turned, withFields, withPage } from "../state/match.js";
import { step } from "../state/store.js";

/**
 * @import { Ask } from "#api"
 * @import { Match } from "../state/match.js"
 * @import { Move } from "../state/moves.js"
 */

/**
 * It shows at once, and is written when the service has said whether there is more to ask.
 * @param {Move} move
 */
export const play = (move) =>
  step((match) => {
    const place = lastPlace(match);
    const played = withPage(match, place, { waiting: [...match.pages[place].waiting, move] });
    const form = rememberedForm(match, place);
    return form && isPlayedOut(played.pages[place], form) ? turned(played, place) : played;
  });

/**
 * Say how the first waiting card is to be written.
 * @type {(place: number, way: Move) => void}
 */
export const chooseWay = (place, way) => step((match) => written(match, place, [way]));

/** @type {(place: number, ask: Ask, choice: unknown) => void} */
export const answer = (place, { field, append }, choice) =>
  step((match) => {
    const earlier = match.pages[place].hand[field] ?? [];
    const answered = withFields(match, place, { [field]: append ? [...earlier, choice] : choice });
    return withPage(answered, place, { draft: undefined });
  });

/** @param {Match["way"]} way */
export const keepBy = (way) =>
  step((match) => {
    const { draft } = match.pages[lastPlace(match)];
    return {
      ...withPage(match, lastPlace(match), { draft: draft && { given: draft.given } }),
      way,
    };
  });
