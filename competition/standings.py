"""Write a season's standings as plain data, as a grid and as CSV."""

from collections.abc import Mapping
from typing import Any

from competition import messages, summaries
from competition.ranking import Entry
from competition.season import Season
from languages.sentences import Language
from notation.sheets import grids
from schemas import limits
from schemas.problems import Refusal, fault

_COLUMNS = ("total", "matches", "wins", "hands", "illegal_plays", "doubtful_plays")
_OPTIONAL_COLUMNS = ("average", "rating", "played", "provisional", "id")


def as_data(season: Season, evenings: bool = False) -> dict[str, Any]:
    by_evening = season.evenings() if evenings else {}
    rows = [
        row(season, rank, entry) | ({"evenings": by_evening[entry.player]} if evenings else {})
        for rank, entry in season.ranked()
    ]
    return {
        "game": season.game,
        "rank_by": ",".join(season.method.rank_by),
        "standings": rows,
        "excluded": season.excluded,
        "provisional": season.provisional,
        "warnings": season.attention.warnings,
        "notices": season.notices,
    }


def match_results(season: Season) -> dict[int, list[dict[str, Any]]]:
    """Each match in brief, and whether it counts, by the index of its file."""
    days = {id(counted.match): day for day, counted in season.by_date}
    not_counted = {
        (entry["index"], entry.get("match")): (entry.get("code", "provisional"), entry["reason"])
        for entry in (*season.provisional, *season.excluded)
    }
    results: dict[int, list[dict[str, Any]]] = {}
    for match in season.matches:
        summary, day = summaries.unpack(match.packed), days.get(id(match))
        key = match.file_index, summary.match_fields.get("match")
        status, reason = not_counted.get(key, ("counted", None))
        ruling = summary.ruling and messages.say(summary.ruling, season.language)
        results.setdefault(match.file_index, []).append(
            {**summary.match_fields, "game": summary.game, "date": day and day.isoformat()}
            | {"round": summary.round, "table": summary.table, "progress": summary.progress}
            | {"status": status, "reason": reason, "ruling": ruling, "valid": summary.valid}
            | {"players": list(summary.totals), "totals": summary.totals}
        )
    return results


def row(season: Season, rank: int | None, entry: Entry) -> dict[str, Any]:
    """One player's row of the standings. An optional column is included only if it applies."""
    method = season.method
    fields: dict[str, Any] = {"rank": rank, "player": entry.player.name}
    fields |= {name: getattr(entry, name) for name in _COLUMNS}
    if "average" in method.rank_by:
        fields["average"] = average(entry.total, entry.hands)
    if "rating" in method.rank_by:
        fields["rating"] = entry.rating
    if method.best:
        fields["played"] = entry.played
    if entry.provisional:
        fields["provisional"] = True
    if season.needs_attention(entry.player):
        fields["needs_attention"] = True
    return fields | ({"id": entry.player.id} if entry.player.id else {})


def average(total: int, hands: int) -> float | None:
    return round(total / hands, 2) if hands else None


def as_grid(standings: Mapping[str, Any], blank: str = "", yes: str = "yes") -> list[list[Any]]:
    """The standings as a header row, followed by a row for each player."""
    rows = [line | line.get("evenings", {}) for line in standings["standings"]]
    days = sorted({day for line in rows for day in line.get("evenings", ())})
    optional = [name for name in _OPTIONAL_COLUMNS if any(name in line for line in rows)]
    if len(rows) * len(days) > limits.STANDINGS_CELLS:
        raise Refusal("too_large", fault("too_many_evenings", most=limits.STANDINGS_CELLS))
    header = ["rank", "player", *_COLUMNS, *optional, *days]

    def cell(value: Any) -> Any:
        return yes if value is True else blank if value is None else value

    return [header, *([cell(line.get(name)) for name in header] for line in rows)]


def as_labelled_grid(
    standings: Mapping[str, Any], language: Language, blank: str = ""
) -> list[list[Any]]:
    """Like `as_grid`, but the headings are translated words and not the fields' names."""
    header, *rows = as_grid(standings, blank, yes=language.flag(True))
    return [[language.phrase("heading", name=name) for name in header], *rows]


def as_csv(standings: Mapping[str, Any], labels_in: Language | None = None) -> str:
    grid = as_labelled_grid(standings, labels_in) if labels_in else as_grid(standings)
    text = grids.to_csv(
        [grids.escape_formula(cell) if isinstance(cell, str) else cell for cell in cells]
        for cells in grid
    )
    # Without a byte order mark, Excel reads UTF-8 names as Windows-1252.
    return text if text.isascii() else "\ufeff" + text
