// A verdict's findings, the questions to ask the table, and the repairs on offer.

import { face } from "./cards.js";
import { button, counted, el, panel, signed } from "./dom.js";
import * as editor from "./editor.js";

const KINDS = {
  illegal: "✕ Against the rules",
  contradiction: "? The record can’t be right",
  mismatch: "± Wrong score",
  notice: "Note",
};
const CODES = { cards_unknown: "? Ask the table", finding_waived: "Withdrawn" };
const MOST_UNFOLDED = 2;

export function sourceLine({ line, cell }) {
  if (!line) return null;
  const place = el("b", {}, cell ? `Cell ${cell}` : `Line ${line}`);
  const text = editor.line(line)?.trim();
  if (!text) return el("p", { class: "source" }, place);
  return button([place, el("code", {}, text)], () => editor.showLine(line), { class: "source", title: "Show this line" });
}

function said(finding, label, message, replay) {
  const words = [el("span", { class: "kind" }, label), el("span", {}, message)];
  const watch = el("span", { class: "watch" }, "Watch it ›");
  return [
    replay?.canShow(finding) ? button([words, watch], () => replay.show(finding), { class: "said" }) : el("p", { class: "said" }, words),
    sourceLine(finding),
  ];
}

function suggestions(finding, mend) {
  const offer = ({ move, replace, with: card, place }, index) => {
    const change = `${face(replace)} to ${face(card)} in ${place}`;
    const apply = () => mend({ hand: finding.hand, move, replace, with: card }, `Changed ${change}.`);
    return button(`Change ${change}`, apply, { class: index === 0 && "primary" });
  };
  return finding.suggestions?.length > 0 && el("div", { class: "actions repairs" }, finding.suggestions.map(offer));
}

/** Where two cards are likelier to be wrong than one, changing one would frame somebody. */
const oneCardWillDo = (hand) => (hand?.repairs?.[0]?.kind ?? "mistyped") === "mistyped";

function findingView(finding, hand, replay, mend) {
  const label = CODES[finding.code] ?? KINDS[finding.kind] ?? finding.kind;
  return el("li", { class: `finding ${finding.kind}` }, said(finding, label, finding.message, replay), mend && oneCardWillDo(hand) && suggestions(finding, mend));
}

/** What the hand would score, if that is news, and the button that makes the repair. */
function offer(hand, { id, scores }, mend, attributes = {}) {
  const figures = Object.entries(scores ?? {}).filter(([player, score]) => score || hand.players.includes(player));
  const isNews = figures.some(([player, score]) => score !== hand.scores?.[player]);
  const listed = figures.map(([player, score]) => [el("bdi", {}, player), `\u00a0${signed(score)}`]);
  const apply = () => mend({ hand: hand.number, repair: id }, `Corrected hand ${hand.number}.`);
  return [
    isNews && el("p", { class: "hint scored" }, "It would score ", listed.map((one, place) => [place > 0 && ", ", one]), "."),
    mend && el("div", { class: "actions repairs" }, button("Yes, correct it", apply, attributes)),
  ];
}

/** The question comes first, and the accusations that hang on it after. */
function questionView(hand, doubted, replay, mend) {
  const { question, repair: id } = doubted[0].doubt;
  const accusations = doubted.map((finding) => el("div", {}, said(finding, "In doubt", finding.doubt.accusation, replay)));
  const summary = el("summary", {}, `As it is written: ${counted(doubted.length, "play")} in doubt`);
  return el(
    "li",
    { class: "finding doubtful" },
    el("p", { class: "said" }, el("span", { class: "kind" }, `? Ask the table about hand ${hand.number}`), el("span", {}, question)),
    id && offer(hand, hand.repairs?.find((one) => one.id === id) ?? { id }, mend, { class: "primary" }),
    el("details", { open: doubted.length <= MOST_UNFOLDED }, summary, accusations),
  );
}

function slipsView(hand, findings, mend) {
  const asked = findings.map(({ doubt }) => doubt?.repair);
  const suggested = oneCardWillDo(hand) && findings.some((finding) => finding.suggestions?.length > 0);
  const rest = (hand.repairs ?? []).filter(({ id, kind }) => !asked.includes(id) && !(suggested && kind === "mistyped"));
  if (rest.length === 0) return null;
  const isSecondBest = suggested || asked.some(Boolean);
  const title = `Hand ${hand.number}: ${counted(rest.length, isSecondBest ? "other possible slip" : "possible slip")}`;
  const slip = (repair) => el("div", { class: "slip" }, el("p", { class: "said" }, repair.message), offer(hand, repair, mend));
  return el("li", { class: "finding doubtful" }, el("details", { open: !isSecondBest }, el("summary", { class: "kind" }, title), rest.map(slip)));
}

export function findingsView(verdict, replay, repair) {
  const mend = verdict.source && repair;
  const byHand = new Map();
  for (const finding of verdict.findings) byHand.set(finding.hand, [...(byHand.get(finding.hand) ?? []), finding]);
  // A void hand has its redeal's number, and no doubts or repairs.
  const hands = new Map(verdict.hands.map((hand) => [hand.number, hand]));

  const itemsOf = (finding) => {
    const [hand, ofHand] = [hands.get(finding.hand), byHand.get(finding.hand)];
    const alike = ofHand.filter(({ doubt }) => doubt && doubt.question === finding.doubt?.question);
    const item = finding.doubt ? finding === alike[0] && questionView(hand, alike, replay, mend) : findingView(finding, hand, replay, mend);
    // A slip that names or the deal won't excuse still comes before the accusations.
    const leads = ofHand.some(({ doubtful }) => doubtful === false) && !ofHand.some(({ doubt }) => doubt);
    const slips = hand && finding === ofHand.at(leads ? 0 : -1) && slipsView(hand, ofHand, mend);
    return leads ? [slips, item] : [item, slips];
  };
  // Wrong totals may have a repair in a hand that has no finding of its own.
  const ofTotals = verdict.hands.filter(({ number }) => !byHand.has(number)).map((hand) => slipsView(hand, [], mend));
  return verdict.findings.length > 0 && panel("findings", "Findings", el("ol", {}, verdict.findings.map(itemsOf), ofTotals));
}
