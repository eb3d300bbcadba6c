"""Give a league's summaries, and work out any that a write didn't store, as after an upgrade."""

import logging
import random
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

import gevent
from gevent import monkey
from gevent.lock import Semaphore
from sqlalchemy import Connection

from competition import summaries as match_summaries
from competition.problems import Problem
from notation.defaults import NO_DEFAULTS
from notation.uploads import Upload
from referee.slips.budget import Pause, no_pause
from schemas import limits
from schemas.problems import Refusal, fault
from service.api import scheduling
from service.api.disconnects import ClientGone
from service.api.league_database import LeagueDatabase
from service.storage import leagues, matches, summaries, whole_matches
from service.storage.leagues import League
from service.storage.matches import StoredMatch
from service.storage.whole_matches import WholeMatch
from service.usecases import reading
from service.usecases.league import league_files
from service.usecases.league.league_files import JudgedFile, Overlay
from service.usecases.standings import summarise_refusal

log = logging.getLogger("cardref")
_STORE_SECONDS = 1  # a reader has the summaries anyway, so it doesn't wait long to store them


class LeagueSummaries:
    def __init__(self, database: LeagueDatabase, release: str) -> None:
        self._database, self.release = database, release
        self._locks: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()

    def complete(
        self, league: League, files: Sequence[StoredMatch], known: Mapping[str, bytes], check: Pause
    ) -> dict[str, bytes]:
        """Add to the `known` summaries those of the other files. `check` may raise `ClientGone`."""
        found, count = dict(known), 0
        by_name = {stored.latest.name: stored for stored in files}
        missing = [stored.latest for stored in files if stored.latest.name not in known]
        for batch in matches.in_batches(missing):
            wanted = [by_name[version.name] for version in batch]
            with self._locks.setdefault(league.id, Semaphore()):
                found |= (new := self._summarise_batch(league, wanted, check))
            count += sum(len(summaries.unpack(content)) for content in new.values())
            check_count(count)
        return found

    def _summarise_batch(
        self, league: League, wanted: Sequence[StoredMatch], check: Pause
    ) -> dict[str, bytes]:
        def fetch(db: Connection) -> tuple[dict[str, bytes], list[WholeMatch]]:
            # Another worker, or the background, may have stored some of them meanwhile.
            names = [stored.latest.name for stored in wanted]
            done = summaries.compressed(db, league.id, self.release, names)
            lacking = [stored for stored in wanted if stored.latest.name not in done]
            return done, whole_matches.load(db, league, lacking)

        def store(db: Connection) -> None:
            leagues.find(db, league.id, lock=True)
            summaries.put(db, league.id, self.release, new)

        done, lacking = self._database.read(fetch)
        new: dict[str, tuple[int, bytes]] = {}
        try:
            for whole in scheduling.yielding(lacking):
                packed = summarise(
                    whole.counted.upload, whole.open, partial(_unread, league, whole)
                )
                new[whole.stored.latest.name] = whole.stored.revision, summaries.compress(packed)
                check()
        finally:  # keep the work done so far, even if the client has gone
            with suppress(Refusal):  # the disk is full, say
                if new:
                    self._database.write(store, _STORE_SECONDS)
        return done | {name: content for name, (_, content) in new.items()}

    def catch_up_in_background(self) -> None:
        if monkey.is_module_patched("socket"):  # without a server, nothing runs in the background
            gevent.spawn(scheduling.catching, self._catch_up)

    def _catch_up(self) -> None:
        self._database.wait_until_open()
        lacking = self._database.read(partial(summaries.leagues_lacking, release=self.release))
        for league_id in random.sample(lacking, len(lacking)):
            with suppress(Refusal):  # the league's next reader tries again
                self._catch_up_with(league_id)
        if lacking:
            log.info("The summaries of %d leagues have been worked out again.", len(lacking))

    def _catch_up_with(self, league_id: str) -> None:
        def fetch(db: Connection) -> tuple[League, list[StoredMatch]]:
            league = leagues.find(db, league_id)
            names = set(summaries.names_lacking(db, league_id, self.release))
            return league, [
                file for file in matches.list_all(db, league) if file.latest.name in names
            ]

        league, files = self._database.read(fetch)
        random.shuffle(files)  # so that the workers share the work, and don't all repeat it
        self.complete(league, files, {}, no_pause)


def check_count(match_count: int) -> None:
    """An imported league may understate how many matches its files have."""
    if match_count > 2 * limits.LEAGUE_MATCHES:
        raise Refusal("too_large", fault("league_full", of="matches", most=limits.LEAGUE_MATCHES))


def _unread(league: League, whole: WholeMatch) -> Problem | None:
    if whole.stored.fallback is None:
        return None
    latest = JudgedFile(whole.latest.unpack().matches(), Overlay())
    return league_files.version_unread(latest, league.game, whole.stored.fallback)


def summarise(
    upload: Upload,
    open_file: Callable[[], JudgedFile],
    unread: Callable[[], Problem | None] = lambda: None,
    check: Pause = no_pause,
) -> list[bytes]:
    """Summarise a file's matches. Any error marks the file unreadable, so standings still work."""

    packed: list[bytes] = []
    try:
        file, problem = scheduling.work_on(upload, lambda: (open_file(), unread()))
        for index in scheduling.yielding(range(len(file.matches))):
            summary = scheduling.judge(upload, partial(file.summary, index))
            if problem and summary.game:  # the first readable match carries the file's warning
                summary, problem = summary._replace(problems=[problem, *summary.problems]), None
            packed.append(match_summaries.pack(summary))
            check()
    except ClientGone:
        raise
    except Exception as error:  # noqa: BLE001
        refusal = error if isinstance(error, Refusal) else _our_fault(error)
        (refused,) = reading.matches(refusal, NO_DEFAULTS)
        return [match_summaries.pack(summarise_refusal(refusal, refused))]
    return packed


def _our_fault(error: Exception) -> Refusal:
    log.error("A match could not be summarised.", exc_info=error)
    return Refusal("internal_error", fault("our_fault"))
