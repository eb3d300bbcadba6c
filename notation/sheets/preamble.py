"""Read the preamble: the rows above a sheet's header, which hold statements or titles."""

import re
from collections.abc import Sequence

from languages.vocabulary import FIGURE_KINDS
from notation.defaults import parse_figures
from notation.sheets import cells
from notation.sheets.grids import Cell, Grid, Row, as_written, calculated
from notation.statements import applying, keywords, phrases, player_statements, translations
from notation.statements.draft import Draft
from notation.statements.keywords import HAND_KEYWORDS, RECORD_KEYWORDS, Keyword, keyword
from notation.statements.labels import PUBLIC_LABELS
from schemas import spelling
from schemas.problems import Refusal, Unreadable, fault, nearest

_RUN_TOGETHER = re.compile(r"(?:options?|house rules) \S|start .*\d$")  # a missing colon
_NUMBERED = re.compile(f"(?:(?:hand|trick) ?)?{cells.NUMBER}")
_FAULTS_REPEATED = 5  # later matches repeat only this many of the shared preamble's faults
# A row with any other label may be a title. Don't add to these lists, since a new keyword or
# option must not cause a stored sheet to be refused.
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


class SharedPreambles:
    """Reads the preamble of each sheet's first match once, for the later matches to inherit."""

    def __init__(self) -> None:
        self._read: dict[int, Draft | Refusal] = {}

    def of(self, grid: Grid) -> Draft:
        """Raises `Refusal`."""
        if (shared := self._read.get(id(grid.shared_preamble))) is None:
            try:
                shared = _read(grid.shared_preamble)
            except Refusal as refusal:
                shared = refusal
            self._read[id(grid.shared_preamble)] = shared
        if isinstance(shared, Refusal):
            raise Refusal(shared.code, *shared.faults[:_FAULTS_REPEATED])
        return shared


def read(grid: Grid, preambles: SharedPreambles) -> Draft:
    draft = _read(grid.preamble)
    if grid.shared_preamble:
        _inherit(draft, preambles.of(grid), grid)
    for label, text in grid.labels.items():
        draft.data.setdefault("meta", {}).setdefault(label, text)
    return draft


def _read(rows: Sequence[Row]) -> Draft:
    draft = Draft()
    for row in (row for row in rows if not row.first.text.startswith("#")):
        for label, *values in map(_with_remark_marked, _split_statements(row)):
            with draft.at(row.place((values or [label])[0].column)):
                _read_statement(draft, [calculated(cell.text) for cell in (label, *values)])
    return draft


def _with_remark_marked(statement: list[Cell]) -> list[Cell]:
    """Words that stand apart from a public label's value are a remark, as after "#" in a log."""
    label, *inline = phrases.split_label(statement[0].text)
    if (parsed := _keyword(label)) and parsed.word in PUBLIC_LABELS:
        for index in range(1 if any(inline) else 2, len(statement)):
            column, text = statement[index]
            if column > statement[index - 1].column + 1 and not _has_no_letters(text):
                return [*statement[:index], Cell(column, f"# {text}"), *statement[index + 1 :]]
    return statement


def _inherit(draft: Draft, shared: Draft, grid: Grid) -> None:
    """Copy the first match's statements to a later match, unless that match overrides them."""
    # A title may give another date, so no labels are inherited.
    only_titles = bool(grid.preamble) and not draft.data
    draft.faults += shared.faults[:_FAULTS_REPEATED]
    draft.figures = draft.figures or shared.figures
    draft.places = shared.places | draft.places
    if "game" in shared.data:
        draft.data.setdefault("game", shared.data["game"])
    for part in ("options",) if only_titles else ("options", "meta"):
        if part in shared.data:
            draft.data[part] = shared.data[part] | draft.data.get(part, {})
    if "players" in shared.data and "players" not in draft.data and grid.shares_header:
        player_statements.seat(draft, list(shared.data["players"]))


def _keyword(label: str) -> Keyword | None:
    parsed = keyword(label)
    return parsed if parsed and parsed.word in _NEVER_TITLES else None


def _says_figures(texts: Sequence[str]) -> bool:
    """Whether the cells say what the figures are, as "Figures, scores" does."""
    label, *values = (cells.heading(text) for text in (*phrases.split_label(texts[0]), *texts[1:]))
    value = next(filter(None, values), "")
    return label == "figures" and translations.label(value).lower() in FIGURE_KINDS


def _split_statements(row: Row) -> list[list[Cell]]:
    """Group the row's filled cells into statements, each a label followed by its values."""
    groups: list[list[Cell]] = []
    listing_players = False
    for column, text in enumerate(row.cells):
        if not text:
            continue
        label, *inline = phrases.split_label(text)
        has_value = any(inline) or any(row.cells[column + 1 : column + 2])
        among_names = listing_players and row.cells[column - 1]
        is_value = bool(groups) and _says_figures([groups[-1][-1].text, text])
        opens = _keyword(label) or _says_figures([text, *row.cells[column + 1 : column + 2]])
        if not groups or (opens and has_value and not among_names and not is_value):
            groups.append([])
            listing_players = keyword(text) == Keyword("players")
        groups[-1].append(Cell(column, text))
    return groups


def _read_statement(draft: Draft, texts: Sequence[str]) -> None:
    label, *inline = phrases.split_label(texts[0])
    values = [text.strip() for text in (*inline, *texts[1:]) if text.strip()]
    parsed, written = _keyword(label), phrases.split_label(as_written(texts[0]))[0]
    if not values and _RUN_TOGETHER.match(spelling.plain(label)):
        raise Unreadable(fault("keyword_run_together", keyword=written.split()[0]))
    # "Figures, for May" is a title if no statement comes before it.
    if cells.heading(label) == "figures" and values and (draft.data or _says_figures(texts)):
        draft.figures = parse_figures(" ".join(values))
    elif parsed is None or (parsed.name is not None and not values):
        option = spelling.option_name(label) in _OPTIONS_NEVER_TITLES
        misspelt = option or nearest(label, _NEVER_TITLES, cutoff=0.75)
        if values and (misspelt or (texts[1:] and draft.data) or _NUMBERED.fullmatch(label)):
            if keywords.keyword_in_any_language(written):
                raise Unreadable(fault("needs_a_column", label=written))
            raise Unreadable(keywords.not_a_keyword(written, may_be_title=True))
    elif parsed.word == "players" and len(values) > 1:
        player_statements.seat(draft, values)
    elif parsed.word in HAND_KEYWORDS and parsed.word not in RECORD_KEYWORDS:
        raise Unreadable(fault("needs_a_column", label=written))
    elif parsed in (Keyword("start"), Keyword("totals")) and values and _has_no_letters(values[0]):
        raise Unreadable(fault("figures_need_names", label=written))
    else:
        applying.apply_statement(draft, *parsed, join_values(parsed.word, values))


def _has_no_letters(text: str) -> bool:
    return not any(map(str.isalpha, text))


def join_values(word: str, values: Sequence[str]) -> str:
    """Join cells into a statement's text, where a name and its value may be separate cells."""
    text = ""
    for value in values:
        is_a_total = word in ("start", "totals") and _has_no_letters(value)
        follows_name = is_a_total or phrases.is_option(text.rpartition(", ")[2])
        text += value if not text else f" {value}" if follows_name else f", {value}"
    return text
