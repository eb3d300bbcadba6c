"""Read the statements around a table, such as Game, Players and Options."""

import re
from collections.abc import Sequence
from functools import lru_cache

from languages.vocabulary import FIGURE_KINDS
from notation.defaults import parse_figures
from notation.sheets import cells
from notation.sheets.grids import Cell, Row, calculated
from notation.statements import applying, keywords, phrases, player_statements, translations
from notation.statements.draft import Draft
from notation.statements.keywords import HAND_KEYWORDS, KEYWORDS, RECORD_KEYWORDS, Keyword
from notation.statements.labels import PUBLIC_LABELS
from referee.games import GAMES
from schemas import limits, spelling
from schemas.problems import Fault, Unreadable, fault, nearest

_RUN_TOGETHER = re.compile(r"(?:options?|house rules) \S|start .*\d$")  # a missing colon
_FAULTS_REPEATED = 5  # later matches repeat only this many of the first match's faults
_MAY_BE_TITLES = ("scores", "out", "substitute", "misdeal", "red_fives", "waived", "subtotal")
_STATEMENTS = [word for word in KEYWORDS if word not in _MAY_BE_TITLES]


def read(rows: Sequence[Row]) -> Draft:
    """Raises `Refusal` if there are too many faults."""
    draft = Draft()
    for row in rows:
        for label, *values in map(_with_remark_marked, _split_statements(row)):
            with draft.at(row.place((values or [label])[0].column)):
                _read_statement(draft, [calculated(cell.text) for cell in (label, *values)])
    return draft


def inherit(draft: Draft, first: Draft) -> None:
    """Give a later match the first match's statements, unless it has its own."""
    draft.faults += first.faults[:_FAULTS_REPEATED]
    draft.figures = draft.figures or first.figures
    draft.places = first.places | draft.places
    if "game" in first.data:
        draft.data.setdefault("game", first.data["game"])
    for part in ("options", "meta"):
        if part in first.data:
            draft.data[part] = first.data[part] | draft.data.get(part, {})


def has_statement(row: Row) -> bool:
    """Whether a row states something, or has what may be a misspelt keyword."""
    if row.first.text.startswith("#"):
        return False
    for group in _split_statements(row):
        label, values = _label_and_values([cell.text for cell in group])
        if _is_run_together(label, values) or _says_figures([cell.text for cell in group]):
            return True
        if values and (_keyword(label, values) or _misspelling(label, values)):
            return True
    return False


def _label_and_values(texts: Sequence[str]) -> tuple[str, list[str]]:
    label, *inline = phrases.split_label(texts[0])
    return label, [text.strip() for text in (*inline, *texts[1:]) if text.strip()]


def _keyword(label: str, values: Sequence[str]) -> Keyword | None:
    if cells.is_foreign(label) and cells.heading(label) == "hand":
        return Keyword("round")  # some languages have one word for a hand and a round
    parsed = cells.keyword(label)
    if parsed == Keyword("game") and cells.is_foreign(label) and values:
        try:
            spelling.game(values[0])
        except Unreadable:
            return None if not nearest(values[0], GAMES) else parsed  # it is a title
    return parsed if parsed and parsed.word in _STATEMENTS else None


def _misspelling(label: str, values: Sequence[str]) -> Fault | None:
    """The fault in a label that isn't a keyword, unless it may be a title."""
    if cells.heading(label) == "figures":
        return keywords.not_a_keyword(label) if nearest(values[0], FIGURE_KINDS) else None
    names_an_option = any(phrases.is_option(text.split()[0]) and " " in text for text in values)
    is_a_setting = cells.is_figure(values[0]) or cells.is_win_or_loss(values[0]) or "_" in label
    if names_an_option or (is_a_setting and phrases.is_option(label)):
        return keywords.not_a_keyword(label[: limits.NAME_LENGTH], may_be_title=True)
    return _misspelt_keyword(label) if len(label) < 20 else None


@lru_cache(maxsize=4096)  # the search is slow, and a table is read once for each trial
def _misspelt_keyword(label: str) -> Fault | None:
    is_close = not cells.keyword(label) and nearest(label, _STATEMENTS, 0.75)
    return keywords.not_a_keyword(label, may_be_title=True) if is_close else None


def _is_run_together(label: str, values: Sequence[str]) -> bool:
    english = translations.label(label[:200])
    return not values and bool(_RUN_TOGETHER.match(spelling.plain(english)))


def _with_remark_marked(statement: list[Cell]) -> list[Cell]:
    """Words that stand apart from a public label's value are a remark, as after "#" in a log."""
    label, *inline = phrases.split_label(statement[0].text)
    if (parsed := _keyword(label, ())) and parsed.word in PUBLIC_LABELS:
        for index in range(1 if any(inline) else 2, len(statement)):
            column, text = statement[index]
            if column > statement[index - 1].column + 1 and not _has_no_letters(text):
                return [*statement[:index], Cell(column, f"# {text}"), *statement[index + 1 :]]
    return statement


def _says_figures(texts: Sequence[str]) -> bool:
    """Whether the cells say what the figures are, as "Figures, scores" does."""
    label, values = _label_and_values(texts)
    is_figures = cells.heading(label) == "figures" and bool(values)
    return is_figures and cells.heading(values[0]) in FIGURE_KINDS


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
        opens = _keyword(label, ()) or _says_figures([text, *row.cells[column + 1 : column + 2]])
        is_value = opens and groups and _says_figures([groups[-1][-1].text, text])
        if not groups or (opens and has_value and not among_names and not is_value):
            groups.append([])
            listing_players = cells.keyword(text) == Keyword("players")
        groups[-1].append(Cell(column, text))
    return groups


def _read_statement(draft: Draft, texts: Sequence[str]) -> None:
    label, values = _label_and_values(texts)
    parsed = _keyword(label, values)
    if _is_run_together(label, values):
        raise Unreadable(fault("keyword_run_together", keyword=label.split()[0]))
    if not values:
        return
    if cells.heading(label) == "figures":
        draft.figures = parse_figures(" ".join(values))
    elif parsed is None:
        if problem := _misspelling(label, values):
            raise Unreadable(problem)
    elif parsed.word == "players" and len(values) > 1:
        player_statements.seat(draft, values)
    elif parsed.word in HAND_KEYWORDS and parsed.word not in RECORD_KEYWORDS:
        raise Unreadable(fault("needs_a_column", label=label))
    elif parsed in (Keyword("start"), Keyword("totals")) and _has_no_letters(values[0]):
        raise Unreadable(fault("figures_need_names", label=label))
    else:
        applying.apply_statement(draft, *parsed, join_values(parsed.word, values))


def _has_no_letters(text: str) -> bool:
    return not any(map(str.isalpha, text))


def join_values(word: str, values: Sequence[str]) -> str:
    """Join cells into a statement's text, where a name and its value may be separate cells."""
    text = ""
    for value in values:
        is_a_figure = word != "options" and word not in keywords.META and _has_no_letters(value)
        follows_name = is_a_figure or phrases.is_option(text.rpartition(", ")[2])
        text += value if not text else f" {value}" if follows_name else f", {value}"
    return text
