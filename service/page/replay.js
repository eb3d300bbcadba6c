// The replay viewer: its controls, and what it says of each moment.

import { card, face, inHandOrder, suitName } from "./cards.js";
import { bringForward, button, el, fill, panel } from "./dom.js";
import { position, tableView } from "./table.js";

const KEYS = { ArrowLeft: -1, ArrowRight: 1 };
let stepCurrent = null;

document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("textarea, input, select, dialog, .scroller");
  if (KEYS[event.key] && !typing && !event.altKey && !event.metaKey && stepCurrent?.(KEYS[event.key])) {
    event.preventDefault();
  }
});

/** How many steps lead up to a finding. A contradiction stops the replay, so it is at the end. */
function momentOf(finding, { steps }) {
  if (!finding.move && !finding.trick) return finding.code === "hand_unfinished" ? steps.length : 0;
  const index = finding.move
    ? steps.findIndex((step) => step.move === finding.move)
    : steps.findLastIndex((step) => step.round === finding.trick && step.player === finding.player && step.move);
  return index < 0 ? steps.length : index + 1;
}

const markOf = (finding) => (finding.doubtful ? "doubtful" : finding.kind);

function callout(finding) {
  const group = (title, codes, mark) =>
    el("figure", {}, el("div", { class: "row" }, codes.map((code) => card(code, mark))), el("figcaption", {}, title));
  const shown = finding.kind === "illegal" && finding.card;
  return el(
    "div",
    { class: `callout ${markOf(finding)}` },
    shown && group("Played", [finding.card], markOf(finding)),
    shown && finding.legal?.length > 0 && group("Legal instead", inHandOrder(finding.legal), "legal"),
    el("p", {}, finding.message),
  );
}

function marksAt(step, findings) {
  const marks = new Map(step?.action === "return" ? [[step.cards[0], "returned"]] : []);
  for (const finding of findings.filter(({ kind, card }) => kind === "illegal" && card)) {
    for (const code of finding.legal ?? []) marks.set(code, "legal");
    marks.set(finding.card, markOf(finding));
  }
  return marks;
}

/** Redraw, and let each card glide from where it was: of two copies, the nearer. */
function glide(felt, redraw) {
  const places = () => [...felt.querySelectorAll("[data-card]")].map((node) => [node, node.getBoundingClientRect()]);
  const before = places();
  redraw();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [node, to] of places()) {
    const copies = before.filter(([old]) => old.dataset.card === node.dataset.card);
    const shifts = copies.map(([, from]) => [from.left - to.left, from.top - to.top]);
    const [x, y] = shifts.sort((a, b) => Math.hypot(...a) - Math.hypot(...b))[0] ?? [0, 0];
    if (x || y) node.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: 260, easing: "ease-out" });
  }
}

export function viewer(verdict) {
  const hands = verdict.hands.filter((hand) => hand.replay);
  if (hands.length === 0) return null;
  let hand, count;

  const onchange = () => open(hands[chooser.selectedIndex], 0);
  const chooser = el("select", { "aria-label": "Hand", onchange }, hands.map((one) => el("option", {}, `Hand ${one.number}`)));
  const slider = el("input", { type: "range", min: 0, "aria-label": "Moment", oninput: () => go(slider.valueAsNumber) });
  const felt = el("div", { class: "felt" });
  const [facts, caption] = [el("p", { class: "hint" }), el("p", { class: "caption", "aria-live": "polite" })];
  const [notes, piles] = [el("div", { "aria-live": "polite" }), el("div")];
  const findings = () => verdict.findings.filter((one) => one.hand === hand.number && one.kind !== "mismatch");

  function go(wanted) {
    const { steps, round_name: round } = hand.replay;
    slider.value = count = Math.max(0, Math.min(steps.length, wanted));
    const step = steps[count - 1];
    const here = findings().filter((finding) => momentOf(finding, hand.replay) === count);
    const now = position(hand.replay, count);
    glide(felt, () => fill(felt, tableView(hand, now, step?.player, marksAt(step, here))));
    fill(caption, step?.round > 0 && el("b", {}, `${round} ${step.round}`), step?.text ?? "The cards are dealt.");
    slider.setAttribute("aria-valuetext", step?.text ?? "The deal");
    fill(notes, here.map(callout));
    fill(piles, now.seats.map((seat) =>
      el("div", { class: "pile" }, el("b", {}, seat.player), el("div", { class: "fan" }, seat.pile.map((code) => card(code)))),
    ));
  }

  function open(chosen, moment) {
    hand = chosen;
    chooser.selectedIndex = hands.indexOf(hand);
    slider.max = hand.replay.steps.length;
    const plays = (team) => hand.players.includes(team[0]);
    const out = hand.replay.seats.filter((seat) => seat.sitting_out).map((seat) => seat.player);
    facts.textContent = [
      hand.trump && `Trumps: ${suitName(hand.trump)}.`,
      hand.contract?.called.length > 0 && `Called: ${hand.contract.called.map(face).join(", ")}.`,
      hand.teams && `${hand.teams.filter(plays).map((team) => team.join(" & ")).join(" against ")}.`,
      out.length > 0 && `Out: ${out.join(", ")}.`,
      hand.evidence !== "deal" && "The hands show what the record proves.",
    ].filter(Boolean).join(" ");
    fill(felt);
    go(moment);
  }

  const node = panel(
    "replay",
    "Replay",
    el("div", { class: "replay-head" }, chooser, facts),
    felt,
    caption,
    el(
      "div",
      { class: "controls" },
      button("Start", () => go(0)),
      button("‹ Back", () => go(count - 1), { "aria-keyshortcuts": "ArrowLeft" }),
      slider,
      button("Next ›", () => go(count + 1), { class: "primary", "aria-keyshortcuts": "ArrowRight" }),
      button("End", () => go(Infinity)),
    ),
    notes,
    el("details", {}, el("summary", {}, "Cards captured so far"), piles),
  );
  stepCurrent = (by) => node.isConnected && (go(count + by), true);

  const handOf = (finding) => finding.kind !== "mismatch" && hands.find((one) => one.number === finding.hand);
  const first = verdict.findings.find((finding) => finding.kind === "illegal" && handOf(finding));
  if (first) open(handOf(first), momentOf(first, handOf(first).replay));
  else open(hands[0], 0);
  return {
    node,
    canShow: (finding) => Boolean(handOf(finding)),
    show(finding) {
      open(handOf(finding), momentOf(finding, handOf(finding).replay));
      bringForward(node);
    },
  };
}
