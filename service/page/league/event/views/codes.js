// A round's QR codes, to print and put on the tables.

import { say } from "../../../app/language.js";
import { button, el, hint, link, panel } from "../../../components/dom.js";
import { linkTo } from "../../state.js";
import { codeView, unreachableWarning } from "../../views/qr-codes.js";
import { roundTitle, shownRound, tableTitle } from "../model.js";
import { framed, roundLinks } from "./frame.js";

export const codesView = framed((event, { tableCodes = [], membersCode }) => {
  const round = shownRound(event)?.number;
  if (!round) return el("p", say("No round has been seated yet."));
  const codes = tableCodes.map(({ number, players, link: address, rows }) => {
    const name = `${roundTitle(round)} · ${tableTitle(number)}`;
    if (address && rows) return codeView({ name, players, link: address, rows });
    const why = say(
      "This code was made with an earlier director’s link, so it can’t be shown again.",
    );
    return panel("code", name, hint(why), link(say("Make a new code"), linkTo("tables")));
  });
  const about = say("Put each code on its table. Any player there can scan it and keep score.");
  return [
    roundLinks(event, "codes", round),
    panel(
      "no-print",
      say("QR codes for the tables"),
      hint(about),
      unreachableWarning(),
      button(say("Print the codes"), () => window.print()),
    ),
    el(
      "div.codes",
      codes,
      membersCode &&
        codeView(
          { ...membersCode, name: say("Find your table") },
          say("Scan it for your table and the standings."),
        ),
    ),
  ];
});
