"""Read the rows above a sheet's header: statements side by side, or else titles."""

import re
from collections.abc import Sequence

from languages.vocabulary import READINGS
from notation.defaults import named_figures
from notation.sheets import cells
from notation.sheets.grids import Cell, Row, Table, as_written, calculated
from notation.statements import applying, phrases, player_statements, translations
from notation.statements.draft import Draft
from notation.statements.keywords import (
    OF_HAND,
    OF_RECORD,
    Keyword,
    in_any_language,
    keyword,
    not_a_keyword,
)
from schemas import spelling
from schemas.problems import Refusal, Unreadable, fault, nearest

_RUN_TOGETHER = re.compile(r"(?:options?|house rules) \S|start .*\d$")
_NUMBERED = re.compile(f"(?:(?:hand|trick) ?)?{cells.NUMBER}")
_FAULTS_REPEATED = 5  # the first match has them all
# A row with any other label may be a title. These lists never grow, so that no new keyword or
# option can refuse a sheet that opens today.
_NEVER_TITLES = (
    *("game", "players", "options", "start", "totals", "event", "table", "date", "time", "club"),
    *("venue", "place", "round", "session", "title", "director", "scorer", "note", "notes"),
    *("meta", "dealer", "leader", "deal", "stock", "layout", "bids", "bidder"),
    *("bid", "trump", "called", "partners", "moves", "captured", "points", "aces", "made"),
    *("awarded", "claimed", "adjustment"),
)
_OPTIONS_NEVER_TITLES = (
    *("hands", "target", "queen_returns", "three_of_spades", "scoring", "min_bid", "max_bid"),
    *("bid_step", "pass_is_final", "removed", "stones", "first_trump", "ace_penalties"),
    *("must_play_capture", "dealer_takes_any_four"),
)


class Tops:
    """What stands above the first match of each of a file's sheets, read once for all the rest."""

    def __init__(self) -> None:
        self._read: dict[int, Draft | Refusal] = {}

    def of(self, table: Table) -> Draft:
        """Raises `Refusal`."""
        if (top := self._read.get(id(table.shared))) is None:
            try:
                top = _read(table.shared)
            except Refusal as refusal:
                top = refusal
            self._read[id(table.shared)] = top
        if isinstance(top, Refusal):
            raise Refusal(top.code, *top.faults[:_FAULTS_REPEATED])
        return top


def read(table: Table, tops: Tops) -> Draft:
    draft = _read(table.preamble)
    if table.shared:
        _inherit(draft, tops.of(table), table)
    for label, text in table.labels.items():
        draft.data.setdefault("meta", {}).setdefault(label, text)
    return draft


def _read(rows: Sequence[Row]) -> Draft:
    draft = Draft()
    for row in (row for row in rows if not row.first.text.startswith("#")):
        for label, *values in _statements(row):
            with draft.at(row.place((values or [label])[0].column)):
                _statement(draft, [calculated(cell.text) for cell in (label, *values)])
    return draft


def _inherit(draft: Draft, top: Draft, table: Table) -> None:
    """What stands above a sheet's first match holds for the rest, unless they say otherwise."""
    only_titles = bool(table.preamble) and not draft.data  # which may well give another date
    draft.faults += top.faults[:_FAULTS_REPEATED]
    draft.figures = draft.figures or top.figures
    draft.places = top.places | draft.places
    if "game" in top.data:
        draft.data.setdefault("game", top.data["game"])
    for part in ("options",) if only_titles else ("options", "meta"):
        if part in top.data:
            draft.data[part] = top.data[part] | draft.data.get(part, {})
    if "players" in top.data and "players" not in draft.data and table.shares_header:
        player_statements.seat(draft, list(top.data["players"]))


def _keyword(label: str) -> Keyword | None:
    found = keyword(label)
    return found if found and found.word in _NEVER_TITLES else None


def _says_figures(texts: Sequence[str]) -> bool:
    label, *values = (cells.heading(text) for text in (*phrases.at_colon(texts[0]), *texts[1:]))
    return (
        label == "figures"
        and translations.label(next(filter(None, values), "")).lower() in READINGS
    )


def _statements(row: Row) -> list[list[Cell]]:
    """The filled cells, in a group for each label."""
    groups: list[list[Cell]] = []
    listing_players = False
    for column, text in enumerate(row.cells):
        if not text:
            continue
        label, *inline = phrases.at_colon(text)
        has_value = any(inline) or any(row.cells[column + 1 : column + 2])
        among_names = listing_players and row.cells[column - 1]
        is_value = bool(groups) and _says_figures([groups[-1][-1].text, text])
        opens = _keyword(label) or _says_figures([text, *row.cells[column + 1 : column + 2]])
        if not groups or (opens and has_value and not among_names and not is_value):
            groups.append([])
            listing_players = keyword(text) == Keyword("players")
        groups[-1].append(Cell(column, text))
    return groups


def _statement(draft: Draft, texts: Sequence[str]) -> None:
    label, *inline = phrases.at_colon(texts[0])
    values = [text.strip() for text in (*inline, *texts[1:]) if text.strip()]
    found, written = _keyword(label), phrases.at_colon(as_written(texts[0]))[0]
    if not values and _RUN_TOGETHER.match(spelling.plain(label)):
        raise Unreadable(fault("keyword_run_together", keyword=written.split()[0]))
    # As the first row of all, "Figures, for May" is a title.
    if cells.heading(label) == "figures" and values and (draft.data or _says_figures(texts)):
        draft.figures = named_figures(" ".join(values))
    elif found is None or (found.name is not None and not values):
        option = spelling.option_name(label) in _OPTIONS_NEVER_TITLES
        misspelt = option or nearest(label, _NEVER_TITLES, cutoff=0.75)
        if values and (misspelt or (texts[1:] and draft.data) or _NUMBERED.fullmatch(label)):
            if in_any_language(written):
                raise Unreadable(fault("needs_a_column", label=written))
            raise Unreadable(not_a_keyword(written, may_be_title=True))
    elif found.word == "players" and len(values) > 1:
        player_statements.seat(draft, values)
    elif found.word in OF_HAND and found.word not in OF_RECORD:
        raise Unreadable(fault("needs_a_column", label=written))
    elif found in (Keyword("start"), Keyword("totals")) and values and _is_figure(values[0]):
        raise Unreadable(fault("figures_need_names", label=written))
    else:
        applying.say(draft, *found, joined(found.word, values))


def _is_figure(text: str) -> bool:
    return not any(map(str.isalpha, text))


def joined(word: str, values: Sequence[str]) -> str:
    """A list may have a cell for each name and a cell for each value."""
    text = ""
    for value in values:
        follows_name = phrases.is_option(text.rpartition(", ")[2]) or (
            word in ("start", "totals") and _is_figure(value)
        )
        text += value if not text else f" {value}" if follows_name else f", {value}"
    return text
