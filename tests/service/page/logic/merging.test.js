// A phone merges its hands with the league's, and asks only where both changed the same thing.

import "./fake_browser.js";
import assert from "node:assert/strict";
import test from "node:test";

const { baseAfter, baseWithout, merge } = await import(
  "../../../../service/page/scorer/league/merging.js"
);

const players = ["Anna", "Ben"];
const LATE = [{ player: "Ben", points: -5 }];
const hand = (figure) => (typeof figure === "number" ? { points: { Anna: figure } } : figure);
const match = (...figures) => ({ players, hands: figures.map(hand) });

test("changes to different hands are both kept", () => {
  assert.deepEqual(merge(match(1, 2), match(9, 2), match(1, 8, 3)).merged, match(9, 8, 3));
});

test("the same new hand on both sides is no conflict", () => {
  assert.deepEqual(merge(match(1), match(1, 2, 3), match(1, 2)).merged, match(1, 2, 3));
});

test("a penalty in the hand in play joins the result from the other phone", () => {
  const { merged } = merge(match(1), match(1, { adjustments: LATE }), match(1, 2));
  assert.deepEqual(merged, match(1, { ...hand(2), adjustments: LATE }));
});

test("a removed hand goes, unless the other side has changed it or played on after it", () => {
  assert.deepEqual(merge(match(1, 2, 3), match(1, 3), match(1, 2, 3)).merged, match(1, 3));
  assert.equal(merge(match(1, 2, 3), match(1, 3), match(1, 4, 3)).conflict, "whole");
  assert.equal(merge(match(1, 2), match(1, 2, 3), match(1)).conflict, "whole");
});

test("a new name on one side also applies to a new hand on the other", () => {
  const renamed = { players: ["Ann", "Ben"], hands: [{ points: { Ann: 1 } }] };
  const { merged } = merge(match(1), match(1, 2), renamed);
  assert.deepEqual(merged, { ...renamed, hands: [{ points: { Ann: 1 } }, { points: { Ann: 2 } }] });
  const other = { players: ["Annie", "Ben"], hands: [{ points: { Annie: 1 } }] };
  assert.equal(merge(match(1), other, renamed).conflict, "whole");
});

test("an earlier hand removed on one side, and a new hand on the other, are both kept", () => {
  assert.deepEqual(merge(match(1, 2, 3), match(2, 3), match(1, 2, 3, 4)).merged, match(2, 3, 4));
});

test("hands are still matched up after a removal and a new hand on one side", () => {
  const [base, theirs] = [match(1, 2, 3), match(1, 3, 7)];
  const fined = { ...hand(3), adjustments: LATE };
  assert.deepEqual(merge(base, match(1, 2, 3, 7), theirs).merged, theirs);
  assert.deepEqual(merge(base, match(1, 2, 9), theirs).merged, match(1, 9, 7));
  assert.deepEqual(merge(base, theirs, match(1, 2, fined)).merged, match(1, fined, 7));
  assert.deepEqual(merge(base, match(2, 3), theirs).merged, match(3, 7));
  assert.equal(merge(base, match(1, 2, 3, 8), theirs).conflict, "whole");
});

test("hands that have changed places are never merged with a correction", () => {
  assert.equal(merge(match(1, 2, 3), match(1, 9, 3), match(7, 1, 2, 3)).conflict, "whole");
  assert.equal(merge(match(1, 2, 3), match(1, 9, 3), match(3, 1, 2)).conflict, "whole");
});

test("penalties for two players are both kept, but two for one player are asked about", () => {
  const fined = (player, points) => match({ ...hand(1), adjustments: [{ player, points }] });
  const { merged } = merge(match(1), fined("Anna", -3), fined("Ben", -5));
  assert.deepEqual(merged.hands[0].adjustments, [...LATE, { player: "Anna", points: -3 }]);
  assert.equal(merge(match(1), fined("Ben", -3), fined("Ben", -5)).conflict, 0);
});

test("each hand that differs is asked about in turn, and either side can be chosen", () => {
  const [mine, theirs] = [match(1, 2, 3, 5), match(1, 2, 4, 6, 7)];
  let base = match(1);
  for (const [index, rejected] of [
    [2, theirs],
    [3, mine],
  ]) {
    assert.equal(merge(base, mine, theirs).conflict, index);
    base = baseWithout(base, rejected, index);
  }
  assert.deepEqual(merge(base, mine, theirs).merged, match(1, 2, 3, 6, 7));
});

test("a hand whose answer was lost can be corrected or undone without a conflict", () => {
  const base = baseAfter(match(1), match(1, 2), match(1, 2));
  assert.deepEqual(merge(base, match(1, 3), match(1, 2)).merged, match(1, 3));
  assert.deepEqual(merge(base, match(1), match(1, 2)).merged, match(1));
  assert.deepEqual(baseAfter(match(1), match(1, 2), match(1)), match(1));
});
