// The club page: what each button does. It holds no rules, and draws what the service returns.

import { call, form, Refused } from "./api.js";
import { card } from "./cards.js";
import { bringForward, byId, download, fill } from "./dom.js";
import * as editor from "./editor.js";
import { leagueView } from "./league.js";
import { refusalView, verdictView } from "./verdict.js";

let games = [];
let evening = []; // the files of the league table, if there is one
let opened = null; // the file whose text is in the editor
let match = null; // which of its matches is shown, if it has several
let supplied = ""; // text that the user hasn't typed in, and so can't miss
let needsGame = false; // so choosing one checks again
let latest = 0; // so that a slow answer never replaces a newer one

const say = (text) => (byId("status").textContent = text);
const game = () => byId("game").value;
const options = () => byId("options").value.trim();

function present(view) {
  fill(byId("verdict"), view);
  bringForward(byId("verdict").querySelector("section"));
}

async function attempt(work) {
  say("Checking…");
  needsGame = false;
  try {
    say((await work()) ?? "");
  } catch (error) {
    say("");
    if (!(error instanceof Refused)) throw error;
    needsGame = error.errors.some(({ code }) => code === "game_not_named");
    editor.mark(error.errors.map(({ line }) => line));
    present(refusalView(error));
  }
}

/** Put text in the editor, and offer a way back if that replaces the user's own. */
function supply(text) {
  const own = editor.text();
  if (own.trim() && own !== supplied) {
    byId("undo").hidden = false;
    byId("undo").onclick = () => {
      editor.setText(own);
      byId("undo").hidden = true;
      opened = match = null;
    };
  }
  editor.setText(text);
  supplied = editor.text();
}

/** The options that aren't the usual ones, wherever they were given. */
function houseRules(verdict, played) {
  const words = (value) => ({ true: "yes", false: "no" })[value] ?? [value].flat().join(" ");
  return Object.entries(verdict.options)
    .filter(([name, value]) => value !== null && words(value) !== words(played.options[name]?.default))
    .map(([name, value]) => `${name} ${words(value) || "none"}`)
    .join(", ");
}

async function showVerdict(request, shared = false) {
  const turn = ++latest;
  const response = await request;
  const verdict = await response.json();
  await loaded;
  if (turn !== latest) return;
  if (verdict.source && verdict.source.text !== editor.text()) supply(verdict.source.text);
  if (shared) byId("options").value = verdict.source?.options ?? "";
  const lines = verdict.findings.filter(({ kind }) => kind !== "notice").map(({ line }) => line);
  editor.mark(lines);
  editor.scrollToLine(lines[0] ?? 0);
  const played = games.find((one) => one.game === verdict.game);
  const title = [played?.name, played && houseRules(verdict, played), opened?.name, match && `match ${match}`];
  const expires = response.headers.get("Content-Location") && response.headers.get("Expires");
  present(verdictView(verdict, { title, expires, repair }));
}

async function check(body) {
  history.replaceState(null, "", location.pathname);
  try {
    await showVerdict(call("v1/verdicts", { game: game(), options: options(), match, detail: "replay" }, body));
  } catch (error) {
    const { code, params } = error.errors?.[0] ?? {};
    if (code === "several_matches") return offerMatches(body, params.found);
    if (code !== "no_such_match") throw error;
    match = null; // it has been edited away
    return check(body);
  }
}

/** One file with several matches is an evening of its own. */
async function offerMatches(body, count) {
  if (!evening.includes(opened)) {
    if (typeof body === "string") opened = new File([body], opened?.name ?? "sheet.csv");
    evening = [opened];
  }
  await showEvening();
  return `This has ${count} matches. Open one from the list for its ruling.`;
}

async function checkText() {
  if (!editor.text().trim()) return evening.length > 0 ? showLeague() : "Paste a log first, or try an example.";
  const place = evening.indexOf(opened);
  if (place >= 0) {
    // A correction to one of the evening's files counts in the league table too.
    evening[place] = opened = new File([editor.text()], opened.name);
    await showLeague();
  }
  return check(editor.text());
}

function repair(which, done) {
  return attempt(async () => {
    const query = { game: game(), options: options(), match, ...which };
    editor.setText((await (await call("v1/repairs", query, editor.text())).json()).text);
    await checkText();
    return `${done} Save to keep it.`;
  });
}

/** The text of a file that the service may refuse, if its encoding is beyond doubt. */
async function textOf(file) {
  try {
    const bytes = new Uint8Array(await file.slice(0, 1 << 21).arrayBuffer());
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return "";
  }
}

async function openFile(file, number = null) {
  [opened, match] = [file, number];
  supply(await textOf(file));
  return check(form([file]));
}

async function showLeague() {
  const open = (file, number) => attempt(() => openFile(file, number));
  fill(byId("league"), evening.length > 0 && (await leagueView([...evening], { game: game(), options: options(), open, attempt })));
}

async function showEvening() {
  await showLeague();
  fill(byId("verdict"));
  bringForward(byId("league").querySelector("section"));
}

function forgetFiles() {
  [evening, opened, match] = [[], null, null];
  fill(byId("league"));
}

function takeFiles(list) {
  const files = [...list].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  if (files.length === 0) return;
  forgetFiles();
  attempt(async () => {
    if (files.length === 1) return openFile(files[0]);
    evening = files;
    supply("");
    await showEvening();
  });
}

async function start(kind) {
  await loaded;
  const chosen = games.find((one) => one.game === (game() || (kind === "example" && "pik-dame")));
  if (!chosen) {
    byId("game").focus();
    return "Choose a game first.";
  }
  const blanks = async () => (options() ? (await call(`v1/games/${chosen.game}`, { options: options() })).json() : chosen);
  const text = kind === "example" ? chosen.example_log : (await blanks()).templates[kind];
  if (!text) return `${chosen.name} has no play sheet. Use a log.`;
  forgetFiles();
  supply(text);
  if (kind === "example") return checkText();
  editor.scrollToLine(0);
  return kind === "log" ? "Fill it in, then check it." : "Fill it in, or save it and open it in a spreadsheet.";
}

function save() {
  const isSheet = !/^\s*(hand\s*\d|\d+\.\s)/im.test(editor.text());
  const name = `${opened?.name.replace(/\.\w+$/, "") ?? "game"}.${isSheet ? "csv" : "txt"}`;
  download(new Blob(["\ufeff", editor.text()]), name); // the mark tells Excel that it is UTF-8
  if (options()) say(`Saved as typed. To keep the house rules with it, add them to its options: ${options()}`);
}

function followLink() {
  const id = /^#v=(\w+)$/.exec(location.hash)?.[1];
  if (!id) return;
  forgetFiles();
  attempt(() => showVerdict(call(`v1/verdicts/${id}`), true));
}

const loaded = attempt(async () => {
  ({ games } = await (await call("v1/games")).json());
  byId("game").append(...games.map((one) => new Option(one.name, one.game)));
});

byId("check").onclick = () => attempt(checkText);
byId("game").onchange = () => {
  const isBinary = opened && !editor.text();
  if (needsGame) attempt(() => (isBinary ? openFile(opened, match) : checkText()));
  if (evening.length > 0) attempt(showLeague);
};
byId("log").onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) attempt(checkText);
};
byId("options").onkeydown = (event) => {
  if (event.key === "Enter") attempt(checkText);
};
byId("log").onbeforeinput = ({ target }) => {
  const replacesAll = target.selectionEnd - target.selectionStart === target.value.length;
  if (replacesAll && !evening.includes(opened)) opened = match = null;
};
byId("choose").onclick = () => byId("files").click();
byId("files").onchange = ({ target }) => {
  takeFiles(target.files);
  target.value = "";
};
byId("save").onclick = save;
for (const starter of document.querySelectorAll("[data-start]")) {
  starter.onclick = () => attempt(() => start(starter.dataset.start));
}
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") takeFiles(event.dataTransfer.files);
  });
}
addEventListener("hashchange", followLink);
addEventListener("beforeprint", () => {
  const closed = [...document.querySelectorAll("#verdict :is(.scores, .findings) details:not([open])")];
  for (const details of closed) details.open = true;
  addEventListener("afterprint", () => closed.forEach((details) => (details.open = false)), { once: true });
});
fill(byId("fan"), ["10H", "3S", "QS", "KD", "AC"].map((code) => card(code)));
followLink();
