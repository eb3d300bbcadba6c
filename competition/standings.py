"""Write a season's standings as plain data, as a grid and as CSV."""

from collections.abc import Mapping
from typing import Any

from competition.ranking import Entry, Method
from competition.season import Season
from notation.sheets import grids
from schemas import limits
from schemas.problems import Refusal, fault

_COLUMNS = ("total", "matches", "wins", "hands", "illegal_plays", "doubtful_plays")
_AT_TIMES = ("average", "rating", "played", "provisional", "id")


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
