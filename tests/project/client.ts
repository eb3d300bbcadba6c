// A small client, with no casts. test_openapi.py compiles it with `tsc --strict`.

import createClient from "openapi-fetch";
import type { components, paths } from "#api";

const api = createClient<paths>({ baseUrl: "http://127.0.0.1:8000" });

const record: components["schemas"]["Record"] = {
  game: "kaali-teeri",
  players: ["Anna", "Ben", "Cleo", "Dev"],
  options: { max_bid: 300, pass_is_final: true, all_pass: "redeal", removed: ["2C", "2D"] },
  hands: [{ dealer: "Dev", bids: [150, "pass"] }],
};

export async function whatIsAsked(): Promise<[string?, (number | null)?]> {
  const params = { query: { store: false } };
  const { data } = await api.POST("/v1/verdicts", { body: record, params });
  return [data?.hands[0].next?.asks[0].question, data?.options.max_bid];
}

export async function rulings(): Promise<(string | undefined)[] | undefined> {
  const { data: game } = await api.GET("/v1/games/{game}", { params: { path: { game: "etori" } } });
  const records = game ? [record, game.example] : [record];
  const { data } = await api.POST("/v1/batches", { body: { records } });
  return data?.results.map(({ verdict, error }) => verdict?.ruling ?? error?.detail);
}

export async function leader(): Promise<string | undefined> {
  const { data } = await api.POST("/v1/standings", { body: { records: [record] } });
  return data?.standings[0].player;
}

export async function tableAsCsv(): Promise<string | undefined> {
  const { data } = await api.POST("/v1/standings", {
    body: { records: [record] },
    params: { query: { format: "csv" } },
    parseAs: "text",
  });
  return data;
}

export function mistakes() {
  // @ts-expect-error: no game has this option
  record.options = { max_bdi: 300 };
  // @ts-expect-error: it is a number
  record.options = { max_bid: "lots" };
  // @ts-expect-error: it isn't one of the choices
  record.options = { all_pass: "sulk" };
  // @ts-expect-error: a batch is of records
  api.POST("/v1/batches", { body: { records: [42] } });
  // @ts-expect-error: and so is a league
  api.POST("/v1/standings", { body: { records: [42] } });
}
