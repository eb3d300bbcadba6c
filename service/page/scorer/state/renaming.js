// Changes a player's name wherever a match has it.

/** @import { Page } from "./match.js" */

// In these fields a bare string is a card, a suit or a bid, even if a player has the same name.
const NAMELESS_FIELDS = ["moves", "bids", "layout", "called", "trump"];

/** @param {string} name */
export const tidyName = (name) => name.normalize("NFC").replace(/\s+/g, " ").trim();

/** @param {string} name Two names with the same key are one player to the service. */
export const nameKey = (name) =>
  name
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]/gu, "")
    .replace(/[`’]/g, "'")
    .toUpperCase();

/** @type {(field: string, value: any, rename: (name: string) => string) => any} */
function renamedIn(field, value, rename) {
  if (Array.isArray(value)) return value.map((entry) => renamedIn(field, entry, rename));
  if (typeof value === "string") return NAMELESS_FIELDS.includes(field) ? value : rename(value);
  if (!value || typeof value !== "object") return value;
  if ([...NAMELESS_FIELDS, "adjustments", "waiting"].includes(field))
    return value.player ? { ...value, player: rename(value.player) } : value;
  return Object.fromEntries(Object.entries(value).map(([name, share]) => [rename(name), share]));
}

/** @type {(page: Page, old: string, name: string) => Page} */
export function renamedPage({ hand, waiting, draft, ...page }, old, name) {
  /** @param {string} player */
  const rename = (player) => (player === old ? name : player);
  /** @param {string} key A step's key is its field, and then any player or card. */
  const renameKey = (key) => key.replace(/ (.*)/, (_, part) => ` ${rename(part)}`);
  /** @param {Record<string, any>} fields */
  const renameAll = (fields) =>
    Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [renameKey(key), renamedIn(key, value, rename)]),
    );
  const [at, picked] = [draft?.at && renameKey(draft.at), draft?.picked?.map(rename)];
  return {
    ...page,
    formerFields: page.formerFields && renameAll(page.formerFields),
    hand: renameAll(hand),
    waiting: renamedIn("moves", waiting, rename),
    draft: draft && { ...draft, given: renameAll(draft.given), at, picked },
  };
}
