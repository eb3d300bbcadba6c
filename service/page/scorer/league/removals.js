// Works out which hands were removed from a match, as a hand has no id to follow it by.

/**
 * The longest common subsequence, as each of its hands' indexes in the two lists.
 * @type {(before: string[], after: string[]) => [number, number][]}
 */
function commonPlaces(before, after) {
  const lengths = Array.from({ length: before.length + 1 }, () => new Int32Array(after.length + 1));
  for (let i = before.length - 1; i >= 0; i--)
    for (let j = after.length - 1; j >= 0; j--)
      lengths[i][j] =
        before[i] === after[j]
          ? lengths[i + 1][j + 1] + 1
          : Math.max(lengths[i + 1][j], lengths[i][j + 1]);
  const places = /** @type {[number, number][]} */ ([]);
  for (let i = 0, j = 0; i < before.length && j < after.length; )
    if (before[i] === after[j]) places.push([i++, j++]);
    else if (lengths[i + 1][j] >= lengths[i][j + 1]) i++;
    else j++;
  return places;
}

/**
 * The indexes of the hands whose removal has moved later hands up. Null if hands have moved in
 * another way, or if a removed hand can't be told from a corrected one beside it.
 * @type {(before: string[], after: string[]) => number[] | null}
 */
export function removedHands(before, after) {
  const inPlace = before.filter((hand, index) => hand === after[index]).length;
  if (inPlace === Math.min(before.length, after.length)) return [];
  const [common, removed] = [commonPlaces(before, after), /** @type {number[]} */ ([])];
  if (common.length === inPlace) return [];
  let [i, j] = [0, 0];
  for (const [from, to] of common) {
    if (to === j) for (; i < from; i++) removed.push(i);
    else if (from - i !== to - j) return null;
    [i, j] = [from + 1, to + 1];
  }
  return removed;
}
