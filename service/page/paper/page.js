// The page for paper, which prints score sheets and reads photos of them.

import { addressParts, ownAddress } from "../app/address.js";
import { loadGames } from "../app/games.js";
import { report } from "../app/jobs.js";
import { say } from "../app/language.js";
import { masthead } from "../app/screen.js";
import { state } from "../app/store.js";
import { el, link } from "../components/dom.js";
import { named } from "../components/words.js";
import { uploadOf } from "../scorer/state/uploads.js";
import { PageError } from "../server/failures.js";
import * as leagues from "../server/leagues.js";
import { keyOf } from "../storage/leagues.js";
import { whyUnusable } from "./fitting.js";
import { listView } from "./list.js";
import { printingView } from "./printing.js";
import { addPhotos } from "./reading.js";
import { reviewView } from "./review.js";
import { changePaper, photoWithId } from "./state.js";

/** @import { AppPage } from "../app/screen.js" */
/** @import { Destination } from "./state.js" */

/** The address names a league, or a match of the scorer's that is saved to one. */
function wantedAccess() {
  const { id, table } = addressParts();
  const upload = table ? uploadOf(table) : null;
  if (upload) return { id: upload.id, key: upload.key, match: upload.name };
  const { access } = state.league; // it has the key if the browser stores nothing
  return id ? { id, key: keyOf(id) ?? (access.id === id ? access.key : null), match: null } : null;
}

/** @type {(wanted: NonNullable<ReturnType<wantedAccess>>) => Promise<Destination>} */
async function fetchDestination({ match, ...access }) {
  const [league] = await Promise.all([leagues.league(access), loadGames()]);
  if (league.role) return { access, league, match };
  const advice = say("Open a league by its director’s or its scorer’s link.");
  throw new PageError(say("Files can’t be added here."), advice);
}

function enter() {
  const [wanted, known] = [wantedAccess(), state.paper.destination];
  changePaper({ objections: [] });
  if (!wanted) return changePaper({ destination: null });
  if (known?.access.key === wanted.key && known.match === wanted.match) return undefined;
  const arrival = fetchDestination(wanted).then(
    (destination) => void (state.paper.arrival === arrival && changePaper({ destination })),
    (error) => report(error, enter),
  );
  return changePaper({ destination: undefined, arrival });
}

/** @param {Destination} destination */
function headingView({ access: { id }, league, match }) {
  const { event } = addressParts();
  const inLeague = event ? { id, view: "event", name: event } : { id, view: "matches" };
  const href = match ? ownAddress("score") : ownAddress("league", inLeague);
  return el("h2.title", link(named(league.name), href));
}

function view() {
  const [{ destination }, photo] = [state.paper, photoWithId(Number(addressParts()["photo"]))];
  const isOpen = photo?.status === "read" && !whyUnusable(photo);
  const review = isOpen && photo.reading && reviewView(photo, photo.reading);
  const content = review || el("div.review", listView(), !destination?.match && printingView());
  return [
    masthead(),
    el("main.paper", destination && headingView(destination), destination !== undefined && content),
  ];
}

/** @type {AppPage} */
export const paperPage = {
  ...{ enter, view, onFiles: addPhotos },
  title: () => say("Cardref: sheets on paper"),
};
