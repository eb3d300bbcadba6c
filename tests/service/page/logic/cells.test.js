// Editing a cell of a sheet changes nothing else in its text.

import assert from "node:assert/strict";
import { test } from "node:test";

const cells = await import("../../../../service/page/files/cells.js");
const { joinSheet, splitSheet, unquoted, withColumnChange, withRowChange, withValues } = cells;

const TEXT = 'Title\nHand; "Smith; J." ;"two\nlines"\n\n1;"say ""hi""";"open\n';
const edited = (text, edit) => joinSheet(edit(splitSheet(text, ",")));

test("any text survives being split and joined", () => {
  for (const text of [TEXT, "", "\n", ";;", '"', "a\n\n"])
    for (const separator of ";,\t|、") assert.equal(joinSheet(splitSheet(text, separator)), text);
});

test("a row knows its first line, and a cell its text", () => {
  const { rows } = splitSheet('a,"b,\nc"\n1, "say ""hi"""', ",");
  assert.deepEqual(
    rows.map(({ line, cells }) => [line, ...cells.map((cell) => unquoted(cell))]),
    [
      [1, "a", "b,\nc"],
      [3, "1", 'say "hi"'],
    ],
  );
});

test("values are quoted if they need it, and may lie beyond the last cell", () => {
  const write = (sheet) => withValues(sheet, 1, 2, [["1,000", 'a"b'], ["x"]]);
  assert.equal(edited('"kept", as is\n1', write), '"kept", as is\n1,,"1,000","a""b"\n,,x');
});

test("a column changes only in the table's lines", () => {
  const text = "Game,Etori\na,b\n1,2";
  const change = (action) => edited(text, (sheet) => withColumnChange(sheet, 1, [2, 3], action));
  assert.equal(change("insert"), "Game,Etori\na,,b\n1,,2");
  assert.equal(change("delete"), "Game,Etori\na\n1");
  assert.equal(
    edited(text, (sheet) => withRowChange(sheet, 1, "delete")),
    "Game,Etori\n1,2",
  );
});

test("a column's letters and a cell's reference agree", () => {
  assert.deepEqual([0, 25, 26, 99].map(cells.columnLetters), ["A", "Z", "AA", "CV"]);
  assert.deepEqual(cells.parseReference("CV12"), { column: 99, row: 12 });
});
