// Text that the user deletes stays among their earlier texts.

import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { resetStorage } from "./fake_browser.js";

const PAGE = "../../../../service/page";
const { clear, type } = await import(`${PAGE}/editor/actions/editing.js`);
const { startEditor } = await import(`${PAGE}/editor/state/keeping.js`);
const { readTexts } = await import(`${PAGE}/editor/state/texts.js`);
const { change } = await import(`${PAGE}/app/store.js`);

const lines = (word, count) => Array.from({ length: count }, (_, n) => `# ${word} ${n}\n`).join("");
const START = lines("start", 20);
const storedTexts = () => readTexts().map((entry) => entry.text);

let time = 0; // stored texts are ordered by time, and a person can't make two edits in a millisecond
mock.method(Date, "now", () => ++time);
startEditor();

beforeEach(() => {
  clear();
  resetStorage();
  change({ storedTexts: [] });
});

test("a text from which lines were cut is stored beside what is left", () => {
  for (const text of [START + lines("cut", 4), START]) type(text, null);
  assert.deepEqual(storedTexts(), [START, START + lines("cut", 4)]);
});

test("each cut stores the text that was there before it", () => {
  const [first, second] = [START + lines("first", 4), START + lines("second", 4)];
  for (const text of [first, START, second, START]) type(text, null);
  assert.deepEqual(storedTexts(), [START, second, first]);
});

test("correcting a typo stores no second text", () => {
  for (const text of [`${START}Annx`, `${START}Ann`, `${START}Anna`]) type(text, null);
  assert.deepEqual(storedTexts(), [`${START}Anna`]);
});
