"""Decide which of a league's matches count and in what order, and warn of likely mistakes."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cache, cached_property
from hashlib import sha256
from typing import Any, NamedTuple

import orjson

from competition import summaries
from competition.duplicates import DuplicateFinder
from competition.players import Player, PlayerIndex
from competition.ranking import Entry, Leaderboard, Method
from competition.ratings import Ratings
from competition.summaries import Summary
from languages.sentences import Language
from notation import dates
from referee.facts import warnings
from referee.facts.exclusions import Duplicate, OtherGame
from referee.games import GAMES
from referee.ranking import Ranking
from schemas import limits, spelling
from schemas.problems import Refusal, fault

UNDATED = "undated"


class PackedMatch(NamedTuple):
    """One match's packed summary, and the file that the match came from."""

    file_index: int  # the file's position in the batch or league, from 0
    file: str | None
    packed: bytes
    added: date | None = None  # the day that the file was added to a stored league

    def location(self, summary: Summary) -> dict[str, Any]:
        file = {} if self.file is None else {"file": self.file}
        return {"index": self.file_index, **file, **summary.match_fields}


class CountedMatch(NamedTuple):
    match: PackedMatch
    players: Sequence[Player]
    is_provisional: bool
    date: str | None  # as written
    time: str

    @property
    def summary(self) -> Summary:
        return summaries.unpack(self.match.packed)


class Season:
    def __init__(
        self,
        game: str | None,
        matches: Sequence[PackedMatch],
        method: Method,
        language: Language,
        aliases: Mapping[str, str] | None = None,
        dismissed: Sequence[str] = (),
    ) -> None:
        """Raises `Refusal` if the matches have too many players."""
        self.game, self.matches, self.method, self.language = game, matches, method, language
        self.excluded: list[dict[str, Any]] = []
        self.provisional: list[dict[str, Any]] = []
        self.warnings: list[dict[str, Any]] = []
        self.notices: list[dict[str, Any]] = []
        self.copies: list[tuple[PackedMatch, PackedMatch]] = []  # (exact or edited copy, original)
        with_ids = (match.packed for match in matches if summaries.has_ids(match.packed))
        results = (result for packed in with_ids for result in summaries.unpack(packed).results)
        self.roster = PlayerIndex(aliases or {}, results)
        self._unaccented = cache(spelling.unaccented_key)
        self._dismissed = set(dismissed)
        self._totals = Leaderboard(GAMES[game].ranking if game else Ranking.HIGHEST_WINS, method)
        self._counted: list[CountedMatch] = []
        self._originals: dict[int, PackedMatch] = {}  # the first match with each `copy_key`
        self._duplicates = DuplicateFinder()
        for match in matches:
            self._add(match, summaries.unpack(match.packed))
        for first, second in self.roster.similar_pairs():
            names = {"players": [first.name, second.name]}
            self._warn(names, warnings.SimilarNames(first.name, second.name, first.id or second.id))

    def _add(self, match: PackedMatch, summary: Summary) -> None:
        if summary.game is None and summary.questions:
            exclusion = {
                "code": "ambiguous",
                "reason": summary.reason,
                "questions": summary.questions,
            }
            return self.excluded.append(match.location(summary) | exclusion)
        if summary.questions:
            unconfirmed = warnings.ReadingUnconfirmed()
            self._warn(match.location(summary), unconfirmed, questions=summary.questions)
        if summary.game is None:
            return self._exclude(match, summary, "unreadable", summary.reason)
        if self.game and summary.game != self.game:
            fact = OtherGame(GAMES[summary.game].name, GAMES[self.game].name)
            return self._exclude(match, summary, "other_game", self.language.say(fact))
        may_count = self.method.provisional and any(result.hands for result in summary.results)
        if summary.reason and not may_count:
            return self._exclude(match, summary, "incomplete", summary.reason)
        players, clashing = self.roster.identify(summary.results)
        names = [player.id or self._unaccented(player.name) for player in players]
        copy_key = hash((summary.digest, *names))
        if (original := self._originals.setdefault(copy_key, match)) is not match:
            copy = Duplicate(*_file_and_number(original))
            self.copies.append((match, original))
            return self._exclude(match, summary, "duplicate", self.language.say(copy))
        if clashing:
            self._warn(match.location(summary), warnings.OneTable(tuple(clashing)))
        return self._count(match, summary, players)

    def _exclude(self, match: PackedMatch, summary: Summary, code: str, reason: str | None) -> None:
        self.excluded.append(match.location(summary) | {"code": code, "reason": reason})

    def _count(self, match: PackedMatch, summary: Summary, players: Sequence[Player]) -> None:
        provisional = summary.reason is not None
        self._counted.append(CountedMatch(match, players, provisional, summary.date, summary.time))
        self.roster.mark_counted(players)
        self._totals.add(players, summary.results, provisional)
        if len(self._totals) > limits.LEAGUE_PLAYERS:
            raise Refusal("too_large", fault("too_many_players", most=limits.LEAGUE_PLAYERS))
        if provisional:
            self.provisional.append(match.location(summary) | {"reason": summary.reason})
        # Pass on what the sheet reader assumed, because the standings depend on it.
        for notice in summary.notices[: limits.LEAGUE_NOTICES - len(self.notices)]:
            self.notices.append({**match.location(summary), **notice})
        if summary.mismatch:
            warning, params = summary.mismatch
            self._add_warning({**match.location(summary), **warning}, params)
        if len(self._duplicates) < limits.LEAGUE_LOOK_ALIKES:
            self._check_copy(match, summary, players)

    def _check_copy(self, match: PackedMatch, summary: Summary, players: Sequence[Player]) -> None:
        index = self._duplicates.add(players, summary.labels, summary.fingerprints)
        if index is not None:
            original = self._counted[index].match
            self.copies.append((match, original))
            like = original.location(self._counted[index].summary)
            fact = warnings.PossibleDuplicate(*_file_and_number(original))
            self._warn(match.location(summary), fact, like=like)

    def _warn(self, location: dict[str, Any], fact: warnings.LeagueWarning, **more: Any) -> None:
        params = dict(vars(fact))
        if params.get("file"):
            del params["index"]  # the index changes whenever an earlier file is withdrawn
        warning = location | {"code": fact.code, "message": self.language.say(fact)} | more
        self._add_warning(warning, params)

    def _add_warning(self, warning: dict[str, Any], params: Mapping[str, Any]) -> None:
        if len(self.warnings) < limits.LEAGUE_NOTICES:
            warning["id"] = warning_id(warning, params)
            if warning["id"] not in self._dismissed:
                self.warnings.append(warning)

    def _calendar(self, *more: str) -> dates.Calendar:
        written = [*more, *(counted.date for counted in self._counted if counted.date)]
        return dates.Calendar(written, date.today(), self.method.date_order)

    def date_of(self, written: str) -> date | None:
        """Parse a date, using the dates of the counted matches to settle any ambiguity."""
        return self._calendar(written).read(written, date.today()).day

    @cached_property
    def by_date(self) -> list[tuple[date | None, CountedMatch]]:
        """The matches by date. One whose date isn't known stays after the match before it."""
        calendar, dated, last, warned = self._calendar(), [], date.min, set()
        for counted in self._counted:
            added, read = counted.match.added, dates.MatchDate(None)
            if counted.date:
                read = calendar.read(counted.date, added or date.today())
            day = None if read.choices else read.day or added
            if read.problem and read.problem not in warned:
                warned.add(read.problem)
                self._warn_of_date(counted, read, day)
            last = day or last
            time = counted.time if counted.time and not read.choices else "24"  # last in its day
            dated.append(((last, time), day, counted))
        return [(day, counted) for _, day, counted in sorted(dated, key=lambda row: row[0])]

    def _warn_of_date(self, counted: CountedMatch, read: dates.MatchDate, day: date | None) -> None:
        location, written = counted.match.location(counted.summary), counted.date or ""
        if read.problem == "order":
            choices = {order: choice.isoformat() for order, choice in read.choices.items()}
            fact = warnings.DateInDoubt(written, tuple(dict.fromkeys(choices.values())))
            self._warn(location, fact, choices=choices)
        elif read.problem:
            taken = day.isoformat() if day else None
            self._warn(location, warnings.DateAssumed(written, taken, read.problem))

    def rate_all(self, ratings: Ratings) -> Iterator[tuple[date | None, CountedMatch, Summary]]:
        """Add each match to `ratings` by date, and yield it. Provisional matches aren't rated."""
        for day, counted in self.by_date:
            summary = counted.summary
            if not counted.is_provisional:
                ratings.add(counted.players, summary.results)
            yield day, counted, summary

    def ranked(self, ratings: Ratings | None = None) -> list[tuple[int | None, Entry]]:
        if ratings is None:
            ratings = Ratings()
            if "rating" in self.method.rank_by:
                for _ in self.rate_all(ratings):  # the generator updates the ratings
                    pass
        return self._totals.ranked(ratings.rating_of)

    def evenings(self) -> dict[Player, dict[str, int]]:
        """Each player's total on each day."""
        by_player: dict[Player, dict[str, int]] = {}
        for day, counted in self.by_date:
            evening = day.isoformat() if day else UNDATED
            for player, result in zip(counted.players, counted.summary.results, strict=True):
                totals = by_player.setdefault(player, {})
                totals[evening] = totals.get(evening, 0) + result.total
        return by_player


def warning_id(warning: Mapping[str, Any], params: Mapping[str, Any]) -> str:
    """Leagues store the ids that they have dismissed, so a change here needs a migration."""
    identity = [warning["code"], params, warning.get("file"), warning.get("match")]
    return sha256(orjson.dumps(identity, option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]


def _file_and_number(match: PackedMatch) -> tuple[int, str | None, int | None]:
    number = summaries.unpack(match.packed).match_fields.get("match")
    return match.file_index, match.file or None, number
