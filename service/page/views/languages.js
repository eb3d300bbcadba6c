// The switch between languages.

import { LANGUAGE, LANGUAGES, say } from "../language.js";
import { el } from "./dom.js";

const YEAR = 365 * 24 * 60 * 60;

/** @param {string} tag */
function switchTo(tag) {
  const [address, choice] = [new URL(location.href), `cardref-language=${tag}`];
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, and a club's own network has none
  document.cookie = `${choice}; max-age=${YEAR}; samesite=lax`;
  // Prefer the cookie to ?lang=, so that a shared link opens in its reader's language.
  if (document.cookie.split("; ").includes(choice)) address.searchParams.delete("lang");
  else address.searchParams.set("lang", tag);
  history.replaceState(history.state, "", address);
  location.reload();
}

export function languageSwitch() {
  const choices = Object.entries(LANGUAGES).map(([tag, name]) =>
    el("option", { value: tag, lang: tag, selected: tag === LANGUAGE }, name),
  );
  const select = el("select", { class: "language", "aria-label": say("Language") }, choices);
  select.onchange = () => switchTo(select.value);
  return select;
}
