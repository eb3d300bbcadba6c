"""Write a season's standings as plain data, as a grid and as CSV."""

from collections.abc import Mapping, Sequence
from typing import Any

from competition import messages, subtotals, summaries
from competition.ranking import Entry, Sums
from competition.season import Season
from languages.sentences import Language
from notation.sheets import grids
from schemas import limits
from schemas.problems import Refusal, fault
from schemas.ranking import CRITERIA

_SUMS = ("total", "matches", "wins", "hands")
_FOULS = ("illegal_plays", "doubtful_plays")
_OPTIONAL_COLUMNS = (
    *(name for name, criterion in CRITERIA.items() if not criterion.is_always_shown),
    *("played", "provisional", "id", "byes", "number", "team"),
)
_BY_ROUND = {"rounds": "total", "round_place_points": "place_points"}


def as_data(
    season: Season, evenings: bool = False, rounds: bool = False, teams: bool = False
) -> dict[str, Any]:
    split = {"evenings": (subtotals.by_evening(season), "total")} if evenings else {}
    if rounds:
        by_round, shown = subtotals.by_round(season), ("total", *season.method.rank_by)
        split |= {field: (by_round, name) for field, name in _BY_ROUND.items() if name in shown}
    ranked, rows = season.ranked(), []
    for rank, entry in ranked:
        rows.append(row(season, rank, entry))
        for field, (by_player, name) in split.items():
            parts = by_player.get(entry.player, {}).items()
            rows[-1][field] = {column: _subtotal(sums, name) for column, sums in parts}
    return {
        "game": season.game,
        "rank_by": ",".join(season.method.rank_by),
        "standings": rows,
        **({"teams": _team_rows(season, [entry for _, entry in ranked])} if teams else {}),
        "excluded": season.excluded,
        "provisional": season.provisional,
        "warnings": season.attention.warnings,
        "notices": season.notices,
    }


def _subtotal(sums: Sums, name: str) -> int | float | None:
    is_pending = name == "place_points" and not (sums.decided or sums.byes)
    return None if is_pending else figures(sums, [name])[name]


def _team_rows(season: Season, entries: Sequence[Entry]) -> list[dict[str, Any]]:
    return [
        {"rank": rank, "team": team.name}
        | {name: getattr(team.sums, name) for name in _SUMS}
        | figures(team.sums, season.method.rank_by)
        | {"players": [entry.player.name for entry in team.counted]}
        | ({"provisional": True} if any(entry.provisional for entry in team.counted) else {})
        for rank, team in season.teams(entries)
    ]


def figures(sums: Sums, criteria: Sequence[str]) -> dict[str, int | float | None]:
    """These criteria's figures, rounded, in the order of their columns."""
    shown: dict[str, int | float | None] = {}
    for name in (name for name in CRITERIA if name in criteria):
        figure, decimals = sums.figure(name), CRITERIA[name].decimals or None
        shown[name] = None if figure is None else round(float(figure), decimals)
    return shown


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
        if placement := season.club.placements.get(match.file):
            summary = summary._replace(round=str(placement.round), table=str(placement.number))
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
    fields |= {name: getattr(entry.sums, name) for name in _SUMS}
    fields |= {name: getattr(entry, name) for name in _FOULS} | figures(entry.sums, method.rank_by)
    if entry.sums.byes:
        fields["byes"] = entry.sums.byes
    if member := entry.player.member:
        fields |= {"number": member.number} | ({"team": member.team} if member.team else {})
    if method.best:
        fields["played"] = entry.played
    if entry.provisional:
        fields["provisional"] = True
    if season.needs_attention(entry.player):
        fields["needs_attention"] = True
    return fields | ({"id": entry.player.id} if entry.player.id else {})


def as_grid(
    standings: Mapping[str, Any], labels_in: Language | None = None, blank: str = ""
) -> list[list[Any]]:
    """A header row, and a row for each player or each team. The headings are the fields' names,
    unless a language is given."""
    is_by_team = "teams" in standings
    rows = standings["teams" if is_by_team else "standings"]
    usual = (
        ("rank", "team", *_SUMS, "players") if is_by_team else ("rank", "player", *_SUMS, *_FOULS)
    )
    optional = [name for name in _OPTIONAL_COLUMNS if any(name in line for line in rows)]
    names = list(dict.fromkeys([*usual, *optional]))
    parts = [
        (field, column)
        for field in ("evenings", *_BY_ROUND)
        for column in sorted({key for line in rows for key in line.get(field, ())}, key=_in_order)
    ]
    if len(rows) * len(parts) > limits.STANDINGS_CELLS:
        raise Refusal("too_large", fault("too_many_evenings", most=limits.STANDINGS_CELLS))

    def heading(name: str, column: str | None = None) -> str:
        if column is None or name == "evenings":
            return labels_in.phrase("heading", name=column or name) if labels_in else column or name
        figure = _BY_ROUND[name]
        if labels_in:
            return labels_in.phrase("round_heading", round=column, figure=figure)
        return f"round_{column}_{figure}"

    def cell(value: Any) -> Any:
        if value is True:
            return labels_in.flag(True) if labels_in else "yes"
        return blank if value is None else ", ".join(value) if isinstance(value, list) else value

    body = (
        [*(line.get(name) for name in names), *(line[field].get(key) for field, key in parts)]
        for line in rows
    )
    header = [*map(heading, names), *(heading(*part) for part in parts)]
    return [header, *([*map(cell, cells)] for cells in body)]


def _in_order(column: str) -> tuple[int, str]:
    """Round 10 comes after round 9."""
    return len(column) if column.isdecimal() else limits.TEXT_LENGTH, column


def as_csv(standings: Mapping[str, Any], labels_in: Language | None = None) -> str:
    grid = as_grid(standings, labels_in)
    text = grids.to_csv(
        [grids.escape_formula(cell) if isinstance(cell, str) else cell for cell in cells]
        for cells in grid
    )
    # Without a byte order mark, Excel reads UTF-8 names as Windows-1252.
    return text if text.isascii() else "\ufeff" + text
