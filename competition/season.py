"""Which of a league's matches count, in what order, and what someone should look at."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cache, cached_property
from hashlib import sha256
from typing import Any, NamedTuple

import orjson

from competition import summaries
from competition.duplicates import LookAlikes
from competition.players import Player, PlayerIndex
from competition.ranking import Entry, League, Method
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


class Sent(NamedTuple):
    """One match of one file."""

    position: int
    file: str | None
    packed: bytes
    added: date | None = None  # to a league

    def where(self, summary: Summary) -> dict[str, Any]:
        named = {} if self.file is None else {"file": self.file}
        return {"index": self.position, **named, **summary.which}


class Counted(NamedTuple):
    sent: Sent
    players: Sequence[Player]
    is_provisional: bool
    date: str | None  # as written
    time: str

    @property
    def summary(self) -> Summary:
        return summaries.unpack(self.sent.packed)


class Season:
    def __init__(
        self,
        game: str | None,
        sent: Sequence[Sent],
        method: Method,
        language: Language,
        aliases: Mapping[str, str] | None = None,
        dismissed: Sequence[str] = (),
    ) -> None:
        """Raises `Refusal`."""
        self.game, self.method, self.language = game, method, language
        self.excluded: list[dict[str, Any]] = []
        self.provisional: list[dict[str, Any]] = []
        self.warnings: list[dict[str, Any]] = []
        self.notices: list[dict[str, Any]] = []
        self.copies: list[tuple[Sent, Sent]] = []  # exact or edited, each with its original
        with_ids = (summaries.unpack(one.packed) for one in sent if summaries.has_ids(one.packed))
        named_ids = (showing for summary in with_ids for showing in summary.showings)
        self.roll = PlayerIndex(spelling.name_key, spelling.name_likeness, aliases or {}, named_ids)
        self._plainly = cache(spelling.name_unaccented)
        self._dismissed = set(dismissed)
        self._league = League(GAMES[game].ranking if game else Ranking.HIGHEST_WINS, method)
        self._counted: list[Counted] = []
        self._originals: dict[int, Sent] = {}
        self._look_alikes = LookAlikes()
        for one in sent:
            self._take(one, summaries.unpack(one.packed))
        for first, second in self.roll.similar():
            names = {"players": [first.name, second.name]}
            self._warn(names, warnings.SimilarNames(first.name, second.name, first.id or second.id))

    def _take(self, sent: Sent, summary: Summary) -> None:
        if summary.game is None:
            return self._leave_out(sent, summary, "unreadable", summary.reason)
        if self.game and summary.game != self.game:
            other = OtherGame(GAMES[summary.game].name, GAMES[self.game].name)
            return self._leave_out(sent, summary, "other_game", self.language.say(other))
        may_count = self.method.provisional and any(one.hands for one in summary.showings)
        if summary.reason and not may_count:
            return self._leave_out(sent, summary, "incomplete", summary.reason)
        players, kept_apart = self.roll.identify(summary.showings)
        sameness = hash((summary.digest, *[one.id or self._plainly(one.name) for one in players]))
        if (original := self._originals.setdefault(sameness, sent)) is not sent:
            copy = Duplicate(*_place_of(original))
            self.copies.append((sent, original))
            return self._leave_out(sent, summary, "duplicate", self.language.say(copy))
        if kept_apart:
            self._warn(sent.where(summary), warnings.OneTable(tuple(kept_apart)))
        return self._count(sent, summary, players)

    def _leave_out(self, sent: Sent, summary: Summary, code: str, reason: str | None) -> None:
        self.excluded.append(sent.where(summary) | {"code": code, "reason": reason})

    def _count(self, sent: Sent, summary: Summary, players: Sequence[Player]) -> None:
        is_provisional = summary.reason is not None
        self._counted.append(Counted(sent, players, is_provisional, summary.date, summary.time))
        self.roll.count(players)
        self._league.add(players, summary.showings, is_provisional)
        if len(self._league) > limits.LEAGUE_PLAYERS:
            raise Refusal("too_large", fault("too_many_players", most=limits.LEAGUE_PLAYERS))
        if is_provisional:
            self.provisional.append(sent.where(summary) | {"reason": summary.reason})
        # A table mustn't rest on a guess about a sheet in silence.
        for notice in summary.notices[: limits.LEAGUE_NOTICES - len(self.notices)]:
            self.notices.append({**sent.where(summary), **notice})
        if summary.mismatch:
            warning, params = summary.mismatch
            self._add_warning({**sent.where(summary), **warning}, params)
        if len(self._look_alikes) < limits.LEAGUE_LOOK_ALIKES:
            self._look_for_original(sent, summary, players)

    def _look_for_original(self, sent: Sent, summary: Summary, players: Sequence[Player]) -> None:
        if (place := self._look_alikes.add(players, summary.labels, summary.marks)) is not None:
            original = self._counted[place]
            self.copies.append((sent, original.sent))
            fact = warnings.PossibleDuplicate(*_place_of(original.sent))
            self._warn(sent.where(summary), fact, like=original.sent.where(original.summary))

    def _warn(self, where: dict[str, Any], fact: warnings.LeagueWarning, **more: Any) -> None:
        params = dict(vars(fact))
        if params.get("file"):
            del params["index"]  # it changes whenever an earlier file is withdrawn
        warning = where | {"code": fact.code, "message": self.language.say(fact)} | more
        self._add_warning(warning, params)

    def _add_warning(self, warning: dict[str, Any], params: Mapping[str, Any]) -> None:
        if len(self.warnings) < limits.LEAGUE_NOTICES:
            warning["id"] = warning_id(warning, params)
            if warning["id"] not in self._dismissed:
                self.warnings.append(warning)

    def date_of(self, written: str) -> date | None:
        """As it would be read beside the dates of the matches that count."""
        calendar = dates.Calendar([written, *(one.date for one in self._counted if one.date)])
        return calendar.read(written, date.today()).day

    @cached_property
    def by_date(self) -> list[tuple[date | None, Counted]]:
        """One with no date has the day that it was added, or else stays after the one before."""
        calendar = dates.Calendar(one.date for one in self._counted if one.date)
        found, last, today, told = [], date.min, date.today(), set()
        for one in self._counted:
            day, assumed = dates.Dated(None)
            if one.date:
                day, assumed = calendar.read(one.date, one.sent.added or today)
            day = day or one.sent.added
            if one.date and assumed and assumed not in told:
                told.add(assumed)
                fact = warnings.DateAssumed(one.date, day.isoformat() if day else None, assumed)
                self._warn(one.sent.where(one.summary), fact)
            last = day or last
            found.append(((last, one.time or "24"), day, one))
        return [(day, one) for _, day, one in sorted(found, key=lambda dated: dated[0])]

    def rated(self, ratings: Ratings) -> Iterator[tuple[date | None, Counted, Summary]]:
        """Each match in order of date, once it is in the ratings. A provisional one isn't yet."""
        for day, one in self.by_date:
            summary = one.summary
            if not one.is_provisional:
                ratings.add(one.players, summary.showings)
            yield day, one, summary

    def ranked(self, ratings: Ratings | None = None) -> list[tuple[int | None, Entry]]:
        if ratings is None:
            ratings = Ratings()
            if "rating" in self.method.rank_by:
                for _ in self.rated(ratings):  # which rates each match as it goes
                    pass
        return self._league.ranked(ratings.of)

    def evenings(self) -> dict[Player, dict[str, int]]:
        """What each player gained on each day."""
        found: dict[Player, dict[str, int]] = {}
        for day, one in self.by_date:
            evening = day.isoformat() if day else UNDATED
            for player, showing in zip(one.players, one.summary.showings, strict=True):
                totals = found.setdefault(player, {})
                totals[evening] = totals.get(evening, 0) + showing.total
        return found


def warning_id(warning: Mapping[str, Any], params: Mapping[str, Any]) -> str:
    """Leagues store the ids that they have dismissed, so a change here needs a migration."""
    identity = [warning["code"], params, warning.get("file"), warning.get("match")]
    return sha256(orjson.dumps(identity, option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]


def _place_of(sent: Sent) -> tuple[int, str | None, int | None]:
    return sent.position, sent.file or None, summaries.unpack(sent.packed).which.get("match")
