// The switch between languages. It reloads the page, so it first asks about any unsaved work.

import { el } from "../components/dom.js";
import { forgetFormEdits, withValue } from "../components/fields.js";
import { LANGUAGE, LANGUAGES, say } from "./language.js";
import { confirmThen, unlessEdited } from "./popups.js";
import { change, hasUnstoredWork, state } from "./store.js";

const YEAR = 365 * 24 * 60 * 60;

/** @param {string} tag */
function switchTo(tag) {
  const [address, choice] = [new URL(location.href), `cardref-language=${tag}`];
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, and a club's own network has none
  document.cookie = `${choice}; max-age=${YEAR}; samesite=lax`;
  // Prefer the cookie to ?lang=, so that a shared link opens in its reader's language.
  if (document.cookie.split("; ").includes(choice)) address.searchParams.delete("lang");
  else address.searchParams.set("lang", tag);
  // The history carries these over the reload, even if the browser's storage is blocked.
  const { access, rankBy } = state.league;
  history.replaceState({ ...history.state, league: { access, rankBy } }, "", address);
  // Otherwise the browser would ask again.
  change({ unstoredIds: [], paper: { ...state.paper, photos: [] } });
  forgetFormEdits();
  location.reload();
}

/** @param {string} tag */
function choose(tag) {
  const isAtRisk = hasUnstoredWork() || state.job?.canStop === false;
  if (!isAtRisk) return unlessEdited(() => switchTo(tag));
  const advice = say("What isn’t saved yet will be lost.");
  return confirmThen(say("Change the language?"), advice, say("Change it"), () => switchTo(tag));
}

export const languageSwitch = () =>
  el(
    "select.language",
    { "aria-label": say("Language"), value: LANGUAGE, onchange: withValue(choose) },
    Object.entries(LANGUAGES).map(([tag, name]) => el("option", { value: tag, lang: tag }, name)),
  );
