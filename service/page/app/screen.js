// Draws the whole screen from the state: the current page, any notice, and any popup.

import { button, drawOnChange, el, link } from "../components/dom.js";
import { hasEditedForm } from "../components/fields.js";
import { sprites } from "../components/sprites.js";
import { nodeSentences } from "../components/words.js";
import { acceptDrops } from "../files/drops.js";
import { ownAddress } from "./address.js";
import { stopJob } from "./jobs.js";
import { say, sayIn } from "./language.js";
import { languageSwitch } from "./language-switch.js";
import { popupView } from "./popups.js";
import { change, hasUnstoredWork, state, watch } from "./store.js";

/** @import { Child } from "../components/dom.js" */
/** @import { FileSource } from "../files/reading.js" */

/**
 * @typedef {object} AppPage
 * @property {() => void} [start] Called before the first visit.
 * @property {() => void} enter Called at each visit, and when the address changes within the page.
 * @property {() => string} title
 * @property {() => Child} view
 * @property {(sources: FileSource[]) => void} [onFiles] Takes files that are dropped on the page.
 */

export function masthead() {
  const links = {
    check: say("Check a game"),
    score: say("Keep score"),
    league: say("Leagues"),
    paper: sayIn("the page for printed sheets", "Paper"),
  };
  const items = Object.entries(links).map(([page, label]) => {
    const href = ownAddress(page === "check" ? "./" : page);
    return el("a", { href, "aria-current": page === state.visit.page && "page" }, label);
  });
  return el(
    "header.masthead",
    el("h1", el("a", { href: ownAddress("./") }, "Cardref")),
    el("nav", { "aria-label": "Cardref" }, items),
    link(say("For developers"), "docs", { class: "api" }),
    languageSwitch(),
  );
}

/** The league's pages and the page for paper have no place of their own for the outcome of an action. */
function noticeView() {
  const { failure, message, visit } = state;
  const close = button(say("Close"), () => change({ failure: null, message: "" }));
  if (failure) {
    const text = el("span", nodeSentences(el("b", failure.heading), failure.advice));
    return el("p.bad", text, failure.retry && button(say("Try again"), failure.retry), close);
  }
  return (
    message && ["league", "paper"].includes(visit.page) && el("p.good", el("span", message), close)
  );
}

const jobView = () =>
  state.job &&
  el(
    "div",
    { id: "busy" },
    el("span", { role: "status" }, state.job.label),
    state.job.canStop &&
      button(sayIn("what is under way", "Stop"), () => stopJob(say("It was stopped."))),
  );

/** @param {Record<string, AppPage>} pages */
export function startScreen(pages) {
  const [current, started] = [() => pages[state.visit.page], new Set()];
  watch(
    () => [state.visit],
    () => {
      const [page, isNew] = [current(), !started.has(current())];
      started.add(page);
      if (isNew) page.start?.();
      page.enter();
    },
  );
  const draw = drawOnChange(() => {
    document.title = current().title();
    return [
      sprites(),
      el("div", { key: state.visit.page }, current().view()),
      el("div", { id: "news", role: "status" }, noticeView()),
      jobView(),
      popupView(),
    ];
  });
  acceptDrops((sources) => current().onFiles?.(sources));
  // On paper the working and the reasons are unfolded, and long lists and wide tables are whole.
  addEventListener("beforeprint", () => {
    change({ isPrinting: true });
    draw();
    const folded = [...document.querySelectorAll(":is(.scores, .findings) details:not([open])")];
    for (const details of folded) details.toggleAttribute("open");
    function afterPrint() {
      for (const details of folded) details.removeAttribute("open");
      change({ isPrinting: false });
    }
    addEventListener("afterprint", afterPrint, { once: true });
  });
  // iOS never asks this, so each page also shows a warning while something isn't stored.
  addEventListener("beforeunload", (event) => {
    if (hasUnstoredWork() || hasEditedForm()) event.preventDefault();
  });
}
