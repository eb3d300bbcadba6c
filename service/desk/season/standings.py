"""Gather many files for a league table, and write the table."""

from collections.abc import Callable, Mapping
from functools import partial
from hashlib import sha256
from typing import Any

from languages.choosing import ENGLISH
from languages.sentences import Language
from notation.defaults import NO_DEFAULTS, Defaults
from notation.sheets import grids
from notation.uploads import Match, Upload
from referee.season.league import USUAL_METHOD, Entry, Method
from referee.slips.budget import Pause, carry_on
from schemas import limits, spelling
from schemas.problems import Refusal, fault
from service.desk import reading
from service.desk.season import summaries
from service.desk.season.season import Season, Sent
from service.desk.season.summaries import Summary

_COLUMNS = ("total", "matches", "wins", "hands", "illegal_plays", "doubtful_plays")
_AT_TIMES = ("average", "rating", "played", "provisional", "id")


class Standings:
    def __init__(self, defaults: Defaults = NO_DEFAULTS, language: Language = ENGLISH) -> None:
        """Without a default game, the first readable record decides which the league is of."""
        self._defaults, self._game = defaults, defaults.rules.slug if defaults.rules else None
        self._language = language
        self._sent: list[Sent] = []
        self._people: set[str] = set()
        self._judged: dict[object, Summary] = {}  # so that a file sent again isn't judged again
        self._count = 0

    def __len__(self) -> int:
        return len(self._sent)

    def add(self, upload: Upload | Refusal, name: str | None = None) -> None:
        for count_in in self.steps(upload, name):
            count_in(carry_on)

    def steps(self, upload: Upload | Refusal, name: str | None) -> list[Callable[[Pause], None]]:
        """As `add`, a match at a time, so that a server can do other work between them."""
        index, self._count = self._count, self._count + 1
        matches = reading.matches(upload, self._defaults)
        file = isinstance(upload, Upload) and upload._replace(
            content=sha256(upload.content).digest(), lines_before=0
        )
        return [partial(self._add_match, file, match, index, name) for match in matches]

    def _add_match(
        self, file: object, match: Match, index: int, name: str | None, pause: Pause
    ) -> None:
        known = self._judged.get((file, match.number))
        summary = known or summaries.summarise(match, pause, self._language)
        if summary.game and len(self._judged) < limits.BATCH_RECORDS:
            self._judged[file, match.number] = summary
        self._game = self._game or summary.game
        self._sent.append(Sent(index, name, summaries.pack(summary)))
        if summary.game == self._game and not summary.reason:
            self._people.update(one.id or spelling.name_key(one.player) for one in summary.showings)
        if len(self._people) > limits.LEAGUE_PLAYERS:
            raise Refusal("too_large", fault("too_many_players", most=limits.LEAGUE_PLAYERS))

    def table(self, method: Method = USUAL_METHOD, evenings: bool = False) -> dict[str, Any]:
        return table(Season(self._game, self._sent, method, self._language), evenings)


def table(season: Season, evenings: bool = False) -> dict[str, Any]:
    by_evening = season.evenings() if evenings else {}
    rows = [
        row(season.method, rank, entry)
        | ({"evenings": by_evening[entry.player]} if evenings else {})
        for rank, entry in season.ranked()
    ]
    return {
        "game": season.game,
        "rank_by": ",".join(season.method.rank_by),
        "standings": rows,
        "excluded": season.excluded,
        "provisional": season.provisional,
        "warnings": season.warnings,
        "notices": season.notices,
    }


def row(method: Method, rank: int | None, entry: Entry) -> dict[str, Any]:
    """The further columns are there only where they have something to say."""
    written: dict[str, Any] = {"rank": rank, "player": entry.player.name}
    written |= {name: getattr(entry, name) for name in _COLUMNS}
    if "average" in method.rank_by:
        written["average"] = average(entry.total, entry.hands)
    if "rating" in method.rank_by:
        written["rating"] = entry.rating
    if method.best:
        written["played"] = entry.played
    if entry.provisional:
        written["provisional"] = True
    return written | ({"id": entry.player.id} if entry.player.id else {})


def average(total: int, hands: int) -> float | None:
    return round(total / hands, 2) if hands else None


def as_grid(table: Mapping[str, Any], blank: str = "", yes: str = "yes") -> list[list[Any]]:
    """The header, and then the rows."""
    rows = [one | one.get("evenings", {}) for one in table["standings"]]
    days = sorted({day for one in rows for day in one.get("evenings", ())})
    further = [name for name in _AT_TIMES if any(name in one for one in rows)]
    if len(rows) * len(days) > limits.TABLE_CELLS:
        raise Refusal("too_large", fault("too_many_evenings", most=limits.TABLE_CELLS))
    header = ["rank", "player", *_COLUMNS, *further, *days]

    def cell(value: Any) -> Any:
        return yes if value is True else blank if value is None else value

    return [header, *([cell(one.get(name)) for name in header] for one in rows)]


def as_csv(table: Mapping[str, Any]) -> str:
    text = grids.to_csv(
        [grids.inert(cell) if isinstance(cell, str) else cell for cell in cells]
        for cells in as_grid(table)
    )
    # Without the mark, Excel reads UTF-8 names as Windows-1252.
    return text if text.isascii() else "\ufeff" + text
