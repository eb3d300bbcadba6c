"""A league table from many files, with an account of each one left out."""

from dataclasses import asdict, fields
from hashlib import sha256
from typing import Any

import orjson

from referee.game import Game
from referee.league import Entry, League
from referee.match import judge
from referee.record import Record
from referee.verdict import COMPLETE
from schemas import grids, json_writer, limits, spelling, uploads
from schemas.problems import Refusal
from schemas.uploads import Upload

RANKINGS = ("total", "wins")
COLUMNS = ("rank", *(field.name for field in fields(Entry)))


class Standings:
    def __init__(self, game: type[Game] | None = None) -> None:
        """Without `game`, the first readable record decides which game the league is of."""
        self._named = self._game = game
        self._league = League(spelling.name_key)
        self._seen: dict[bytes, str] = {}
        self._excluded: list[dict[str, Any]] = []
        self._count = 0

    def add(self, upload: Upload | Refusal, name: str | None = None) -> None:
        index, self._count = self._count, self._count + 1
        if exclusion := self._count_in(upload, name or f"the record at index {index}"):
            code, reason = exclusion
            file = {} if name is None else {"file": name}
            self._excluded.append({"index": index, "code": code, "reason": reason, **file})
        if len(self._league) > limits.LEAGUE_PLAYERS:
            raise Refusal("too_large", f"A league may have {limits.LEAGUE_PLAYERS:,} players.")

    def _count_in(self, upload: Upload | Refusal, label: str) -> tuple[str, str] | None:
        if isinstance(upload, Refusal):
            return "unreadable", upload.detail
        try:
            record, _ = uploads.read(upload, self._named)
        except Refusal as refusal:
            return "unreadable", refusal.detail
        self._game = self._game or type(record.game)
        if record.game.slug != self._game.slug:
            return "other_game", f"It is {record.game.name}, and the league is {self._game.name}."
        verdict = judge(record)
        if short := next((hand for hand in verdict.hands if hand.status != COMPLETE), None):
            number = short.table.number
            why = [
                f.message
                for f in verdict.findings
                if f.hand == number and f.kind == "contradiction"
            ]
            return "incomplete", why[0] if why else f"Hand {number} is still being played."
        if earlier := self._seen.get(digest := _digest(record)):
            advice = "If both were really played, give them different tables or dates."
            return "duplicate", f"It is the same as {earlier}. {advice}"
        self._seen[digest] = label
        self._league.add(verdict)
        return None

    def table(self, rank_by: str = "total") -> dict[str, Any]:
        rows = self._league.ranked(by_wins=rank_by == "wins")
        return {
            "game": self._game and self._game.slug,
            "rank_by": rank_by,
            "standings": [{"rank": rank, **asdict(entry)} for rank, entry in rows],
            "excluded": self._excluded,
        }


def _digest(record: Record) -> bytes:
    """The same for one record, whichever format it came in."""
    data = json_writer.write(record) | {"options": json_writer.options(record, record.game.options)}
    return sha256(orjson.dumps(data, option=orjson.OPT_SORT_KEYS)).digest()[:16]


def as_csv(table: dict[str, Any]) -> str:
    rows = [row | {"player": grids.inert(row["player"])} for row in table["standings"]]
    text = grids.to_csv([COLUMNS, *([row[column] for column in COLUMNS] for row in rows)])
    # Without the mark, Excel reads UTF-8 names as Windows-1252.
    return text if text.isascii() else "\ufeff" + text
