"""A league table from many files, with an account of each one left out."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, fields
from functools import partial
from hashlib import sha256
from typing import Any

import orjson

from languages import sentences
from notation.defaults import NO_DEFAULTS, Defaults
from notation.places import Assumption
from notation.sheets import grids
from notation.uploads import Match, Upload
from referee import games
from referee.facts import CONTRADICTION
from referee.match import judge
from referee.record import Record
from referee.ruling import NotBegun
from referee.season.exclusions import Duplicate, NotRedealt, OtherGame, StillInPlay
from referee.season.league import Entry, League
from referee.slips.budget import Pause, carry_on
from referee.verdict import COMPLETE, VOID, Verdict
from schemas import limits, spelling
from schemas.problems import Refusal, fault
from schemas.record import options
from schemas.record import writer as json_writer
from service.desk import reading

RANKINGS = ("total", "wins")
COLUMNS = ("rank", *(field.name for field in fields(Entry)))


class Standings:
    def __init__(self, defaults: Defaults = NO_DEFAULTS) -> None:
        """Without a default game, the first readable record decides which the league is of."""
        self._defaults, self._game = defaults, defaults.rules
        self._league = League(spelling.name_key)
        self._seen: dict[bytes, Duplicate] = {}
        self._excluded: list[dict[str, Any]] = []
        self._notices: list[dict[str, Any]] = []
        self._count = 0

    def add(self, upload: Upload | Refusal, name: str | None = None) -> None:
        for count_in in self.steps(upload, name):
            count_in(carry_on)

    def steps(self, upload: Upload | Refusal, name: str | None) -> list[Callable[[Pause], None]]:
        """As `add`, a match at a time, so that a server can do other work between them."""
        index, self._count = self._count, self._count + 1
        matches = reading.matches(upload, self._defaults)
        return [partial(self._add_match, match, index, name) for match in matches]

    def _add_match(self, match: Match, index: int, name: str | None, pause: Pause) -> None:
        where = {"index": index} | ({} if name is None else {"file": name}) | reading.which(match)
        try:
            record, source = reading.load(match.read())
            exclusion = self._count_in(record, Duplicate(index, name or None, match.number), pause)
        except Refusal as refusal:
            exclusion = "unreadable", refusal.detail
        if exclusion:
            self._excluded.append(where | {"code": exclusion[0], "reason": exclusion[1]})
        else:
            self._pass_on(source.notices, where)
        if len(self._league) > limits.LEAGUE_PLAYERS:
            raise Refusal("too_large", fault("too_many_players", most=limits.LEAGUE_PLAYERS))

    def _pass_on(self, notices: Sequence[Assumption], where: dict[str, Any]) -> None:
        """A table mustn't rest on a guess about a sheet in silence."""
        for fact, place, _ in notices[: limits.LEAGUE_NOTICES - len(self._notices)]:
            said = {"code": fact.code, "message": sentences.say(fact)}
            self._notices.append(where | said | place.as_fields())

    def _count_in(
        self, record: Record, copy_of_it: Duplicate, pause: Pause
    ) -> tuple[str, str] | None:
        rules = games.GAMES[record.game]
        self._game = self._game or rules
        if rules is not self._game:
            return "other_game", sentences.say(OtherGame(rules.name, self._game.name))
        if duplicate := self._seen.get(digest := _digest(record)):
            return "duplicate", sentences.say(duplicate)
        verdict = judge(record, pause)
        if reason := _why_incomplete(verdict):
            return "incomplete", reason
        self._seen[digest] = copy_of_it
        self._league.add(verdict)
        return None

    def table(self, rank_by: str = "total") -> dict[str, Any]:
        rows = self._league.ranked(by_wins=rank_by == "wins")
        return {
            "game": self._game and self._game.slug,
            "rank_by": rank_by,
            "standings": [{"rank": rank, **asdict(entry)} for rank, entry in rows],
            "excluded": self._excluded,
            "notices": self._notices,
        }


def _why_incomplete(verdict: Verdict) -> str | None:
    if not verdict.hands:
        return sentences.say(NotBegun())
    if short := next((hand for hand in verdict.hands if hand.status not in (COMPLETE, VOID)), None):
        for finding in verdict.findings:
            if finding.hand == short.number and finding.fact.kind == CONTRADICTION:
                return sentences.finding(finding)
        return sentences.say(StillInPlay(short.number))
    last = verdict.hands[-1]
    return sentences.say(NotRedealt(last.number)) if last.status == VOID else None


def _digest(record: Record) -> bytes:
    """The same for one record, whichever format it came in."""
    game = games.played_in(record)
    in_full = {"game": record.game, "options": options.write(game, game.options)}
    data = json_writer.write(record) | in_full
    return sha256(orjson.dumps(data, option=orjson.OPT_SORT_KEYS)).digest()[:16]


def as_csv(table: dict[str, Any]) -> str:
    rows = [row | {"player": grids.inert(row["player"])} for row in table["standings"]]
    text = grids.to_csv([COLUMNS, *([row[column] for column in COLUMNS] for row in rows)])
    # Without the mark, Excel reads UTF-8 names as Windows-1252.
    return text if text.isascii() else "\ufeff" + text
