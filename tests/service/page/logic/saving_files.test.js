// The name and the bytes of the file that the Save button makes.

import assert from "node:assert/strict";
import { test } from "node:test";
import "./fake_browser.js";

const PAGE = "../../../../service/page";
const { asFile, spellingOf } = await import(`${PAGE}/files/spelling.js`);
const { newDraft } = await import(`${PAGE}/files/drafts.js`);

const BYTE_ORDER_MARK = "\ufeff";
const HEADING = "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\n";

async function saved(draft) {
  const file = asFile(draft);
  return [file.name, Buffer.from(await file.arrayBuffer()).toString()];
}

for (const [text, name, start] of [
  [`${HEADING}Scores: Anna 67, Ben 0\n`, "game.txt", ""],
  [`${HEADING}1. QS, AS, 7S, 8S\n2. KS, 9S, 10S, JS\n3. 7H, 8H, 9H, AH`, "game.txt", ""],
  ["Game,Pik Dame\nRound,A,B,C,D\nHand 1,67,0,0,0\n", "game.csv", BYTE_ORDER_MARK],
  ["A\tB\tC\tD\n67\t0\t0\t0\n", "game.tsv", BYTE_ORDER_MARK],
  ['{"game": "pik-dame", "players": [', "game.json", ""],
]) {
  test(`${JSON.stringify(text)} is saved as ${name}`, async () => {
    assert.deepEqual(await saved(newDraft(text)), [name, start + text]);
  });
}

for (const lineEnd of ["\n", "\r\n", "\r"]) {
  test(`an edited file keeps ${JSON.stringify(lineEnd)} as its line end`, async () => {
    const text = HEADING.replaceAll("\n", lineEnd);
    const spelling = spellingOf(Buffer.from(text), { format: "log", text });
    const draft = newDraft(text.replace("Dev", "Emi"), { name: "night.log", spelling });
    assert.doesNotMatch(draft.text, /\r/);
    assert.deepEqual(await saved(draft), ["night.log", text.replace("Dev", "Emi")]);
  });
}
