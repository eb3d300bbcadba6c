// The routes that print score sheets, read photos of them, and keep those photos.

import { call } from "./calls.js";
import { at, matchPath } from "./leagues.js";

/** @import { CheckedSheet, KeptPhotos, PhotoReading } from "#api" */
/** @import { Query } from "./calls.js" */
/** @import { Access } from "./leagues.js" */

/** @typedef {string | null | undefined} LeagueKey Without one, the API key is sent. */

const SECONDS = 180; // other people's photos may be ahead in the server's queue

/** @type {(record: object, query: Query, leagueKey: LeagueKey) => Promise<ArrayBuffer>} */
export const sheet = async (record, query, leagueKey) =>
  (await call("v1/sheets", { body: JSON.stringify(record), query, leagueKey })).content;

/** @type {(access: Access, event: number, round: number, query: Query) => Promise<ArrayBuffer>} */
export const sheetsOfRound = async (access, event, round, query) =>
  (await at(access, `/events/${event}/rounds/${round}/sheets`, { query, seconds: SECONDS }))
    .content;

/** @type {(files: File[], pages: number[], leagueKey: LeagueKey) => Promise<PhotoReading>} */
export async function read(files, pages, leagueKey) {
  const body = new FormData();
  for (const file of files) body.append("file", file, "photo");
  const request = { body, query: { pages: pages.join(",") }, leagueKey, seconds: SECONDS };
  return (await call("v1/photos", request)).json();
}

/** @type {(checked: CheckedSheet, leagueKey: LeagueKey) => Promise<Record<string, any>>} */
export const recordOf = async (checked, leagueKey) =>
  (await call("v1/sheets/records", { body: JSON.stringify(checked), leagueKey })).json().record;

/** @type {(access: Access, name: string, jpeg: string) => Promise<unknown>} `jpeg` is in Base64. */
export function keepPhoto(access, name, jpeg) {
  const body = Uint8Array.from(atob(jpeg), (byte) => byte.charCodeAt(0));
  const headers = { "Content-Type": "image/jpeg" };
  return at(access, `${matchPath(name)}/photos`, { body, headers });
}

/** @type {(access: Access, name: string) => Promise<KeptPhotos>} */
export const photos = async (access, name) =>
  (await at(access, `${matchPath(name)}/photos`)).json();

/** @type {(access: Access, name: string, id: string) => Promise<ArrayBuffer>} */
export const photo = async (access, name, id) =>
  (await at(access, `${matchPath(name)}/photos/${id}`)).content;

/** @type {(access: Access, name: string, id: string) => Promise<unknown>} */
export const deletePhoto = (access, name, id) =>
  at(access, `${matchPath(name)}/photos/${id}`, { method: "DELETE" });
