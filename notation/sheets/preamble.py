"""Read the rows above a sheet's header: statements side by side, or else titles."""

import re
from collections.abc import Sequence

from notation.sheets.grids import COUNT, Cell, Row, calculated
from notation.statements import arrivals, phrases, saying
from notation.statements.draft import Draft
from notation.statements.keywords import OF_HAND, OF_RECORD, Keyword, keyword, not_a_keyword
from schemas import spelling
from schemas.problems import Unreadable, fault, nearest

_RUN_TOGETHER = re.compile(r"(?:options?|house rules) \S|start .*\d$")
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


def read(draft: Draft, row: Row) -> None:
    if next(filter(None, row.cells)).startswith("#"):
        return
    for label, *values in _statements(row):
        with draft.at(row.place((values or [label])[0].column)):
            _statement(draft, [calculated(cell.text) for cell in (label, *values)])


def _keyword(label: str) -> Keyword | None:
    found = keyword(label)
    return found if found and found.word in _NEVER_TITLES else None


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
        if not groups or (_keyword(label) and has_value and not among_names):
            groups.append([])
            listing_players = keyword(text) == Keyword("players")
        groups[-1].append(Cell(column, text))
    return groups


def _statement(draft: Draft, cells: Sequence[str]) -> None:
    label, *inline = phrases.at_colon(cells[0])
    values = [text.strip() for text in (*inline, *cells[1:]) if text.strip()]
    found = _keyword(label)
    if not values and _RUN_TOGETHER.match(spelling.plain(label)):
        raise Unreadable(fault("keyword_run_together", keyword=label.split()[0]))
    if found is None or (found.name is not None and not values):
        option = spelling.option_name(label) in _OPTIONS_NEVER_TITLES
        misspelt = option or nearest(label, _NEVER_TITLES, cutoff=0.75)
        if values and (misspelt or (cells[1:] and draft.data) or COUNT.fullmatch(label)):
            if keyword(label):
                raise Unreadable(fault("needs_a_column", label=label))
            raise Unreadable(not_a_keyword(label, may_be_title=True))
    elif found.word == "players" and len(values) > 1:
        arrivals.seat(draft, values)
    elif found.word in OF_HAND and found.word not in OF_RECORD:
        raise Unreadable(fault("needs_a_column", label=label))
    elif found in (Keyword("start"), Keyword("totals")) and values and _is_figure(values[0]):
        raise Unreadable(fault("figures_need_names", label=label))
    else:
        saying.say(draft, *found, joined(found.word, values))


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
