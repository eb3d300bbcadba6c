// Records that earlier and later releases have left in localStorage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { resetStorage } from "./fake_browser.js";

const PAGE = "../../../../service/page";
const { load, save } = await import(`${PAGE}/storage/format.js`);
const { knownLeagues } = await import(`${PAGE}/storage/leagues.js`);
const { readTexts, workFrom } = await import(`${PAGE}/editor/state/texts.js`);
const persistence = await import(`${PAGE}/scorer/state/persistence.js`);
const { movesOf } = await import(`${PAGE}/scorer/state/match.js`);
const { undoEntry } = await import(`${PAGE}/scorer/state/editing.js`);
const store = await import(`${PAGE}/app/store.js`);

function captured(name) {
  const file = new URL(`../../../data/browser/1/${name}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf-8"));
}

const WITH_LANGUAGES = captured("with-languages");
const BEFORE_LANGUAGES = captured("before-languages");
const IN_PLAY = "cardref:scorer:in-play";

const withoutPrefix = (key) => key.replace("cardref:", "");
const recordKeys = (storage) => Object.keys(storage).filter((key) => key !== IN_PLAY);
const keyOf = (storage, kind) => Object.keys(storage).find((key) => key.includes(kind));
const matchesIn = (storage) =>
  Object.keys(storage)
    .filter((key) => key.includes(":match:"))
    .map((key) => storage[key])
    .reverse();

persistence.startStoringMatches();

test("a complete record of version 1 is read unchanged", () => {
  resetStorage(WITH_LANGUAGES);
  for (const key of recordKeys(WITH_LANGUAGES)) {
    assert.deepEqual(load(withoutPrefix(key)), WITH_LANGUAGES[key], key);
  }
});

for (const [name, storage] of Object.entries({ WITH_LANGUAGES, BEFORE_LANGUAGES })) {
  test(`${name}: a record is stored with its version, and read back the same`, () => {
    resetStorage(storage);
    for (const key of recordKeys(storage)) {
      const record = load(withoutPrefix(key));
      assert.ok(save(withoutPrefix(key), record));
      for (const stored of [JSON.parse(localStorage[key])].flat()) assert.equal(stored.version, 2);
      assert.deepEqual(load(withoutPrefix(key)), record, key);
    }
  });

  test(`${name}: matches, steps, texts and keys open from a full storage`, () => {
    resetStorage(storage);
    localStorage.fill();
    assert.deepEqual(persistence.storedMatches(), matchesIn(storage));
    persistence.resume(storage[IN_PLAY]);
    const { match, past, future, answers } = store.state.scorer;
    assert.deepEqual(match.pages[1].hand.moves, ["7S", "AS"]);
    assert.deepEqual(movesOf(future[0].pages[1]), ["7S", "AS", "8S"]);
    assert.equal(past.length, storage["cardref:scorer:besides"].past.length);
    assert.deepEqual(answers, storage["cardref:scorer:besides"].answers);
    assert.deepEqual(
      readTexts().map((entry) => entry.name),
      ["night.log", ""],
    );
    assert.deepEqual(knownLeagues(), [storage[keyOf(storage, ":league:")]]);

    undoEntry();
    assert.ok(store.state.unstoredIds.includes(match.id));
    assert.deepEqual(persistence.storedMatches(), matchesIn(storage));
  });
}

test("what was stored before the translations is in English, and gets labels", () => {
  resetStorage(BEFORE_LANGUAGES);
  assert.equal(load("scorer:besides").language, "en");
  assert.deepEqual(new Set(load("scorer:forms").map((form) => form.language)), new Set(["en"]));
  assert.equal(load(withoutPrefix(keyOf(BEFORE_LANGUAGES, ":post:"))).refusal.language, "en");
  const game = load("scorer:games").find(({ game }) => game === "kaali-teeri");
  const { label, choices, choice_labels } = game.options.equal_cards;
  assert.deepEqual([game.title, label], ["Kaali Teeri", "Equal cards"]);
  assert.equal(choice_labels[choices.indexOf("last")], "Last");
});

test("the migration keeps the language of a record that has one", () => {
  resetStorage({ "cardref:scorer:forms": [{ key: "", language: "ja" }] });
  assert.equal(load("scorer:forms")[0].language, "ja");
});

test("a text stored without its spelling, and a league's match without its options", () => {
  const { spelling, ...text } = BEFORE_LANGUAGES[keyOf(BEFORE_LANGUAGES, ":text:")];
  const match = matchesIn(BEFORE_LANGUAGES).find(({ league }) => league);
  const { options, ...league } = match.league;
  resetStorage({ "cardref:text:a": text, "cardref:scorer:match:1": { ...match, league } });
  assert.equal(workFrom(readTexts()[0]).draft.spelling, null);
  assert.deepEqual(persistence.storedMatches(), [{ ...match, league: { ...league, options: {} } }]);
});

test("a damaged record doesn't keep the match from opening", () => {
  resetStorage({ ...WITH_LANGUAGES, "cardref:scorer:besides": {}, "cardref:scorer:games": [3] });
  persistence.resume(WITH_LANGUAGES[IN_PLAY]);
  assert.deepEqual(store.state.scorer.match, matchesIn(WITH_LANGUAGES)[0]);
  assert.deepEqual(load("scorer:games"), []);
});

test("a later release's matches, texts and keys are neither opened nor overwritten", () => {
  const kinds = [":match:", ":post:", ":text:", ":league:"];
  for (const key of kinds.map((kind) => keyOf(WITH_LANGUAGES, kind))) {
    const record = { ...WITH_LANGUAGES[key], version: 3 };
    resetStorage({ [key]: record });
    assert.equal(load(withoutPrefix(key)), null);
    assert.equal(save(withoutPrefix(key), {}), false);
    assert.deepEqual(JSON.parse(localStorage[key]), record);
    assert.equal(persistence.hasLaterMatches(), key.includes(":match:"));
  }
});

test("a later release's setup and forms give way to this release's", () => {
  resetStorage({
    "cardref:scorer:setup": { version: 3 },
    "cardref:scorer:forms": [{ version: 3 }],
  });
  assert.deepEqual([load("scorer:setup"), load("scorer:forms")], [null, []]);
  assert.ok(save("scorer:setup", { game: "etori" }));
  assert.deepEqual(load("scorer:setup"), { game: "etori" });
});
