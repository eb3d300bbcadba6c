"""Recognise the columns that aren't players': the numbers of hands and tricks, and keywords."""

import re
from collections.abc import Sequence
from itertools import pairwise

from languages import vocabulary
from languages.vocabulary import HAND_LABELS, MATCH_LABELS, ROUND_LABELS, TRICK_LABELS
from notation.sheets import cells, remarks, roles
from notation.sheets.grids import Row
from notation.sheets.reading import Role
from notation.statements import keywords, phrases
from notation.statements.keywords import HAND_KEYWORDS, META, Keyword
from referee.rules.game import Game

# What numbers a heading, as in "2nd partner" or "Partner 2".
_ORDINAL = re.compile(r"^(?:第?\d(?:st|nd|rd|th|\.)?|first|second|third|other) ?| ?#?\d$")
# The keywords whose columns hold numbers. Under any other keyword, numbers suggest a player.
NUMERIC = (*keywords.FIGURES, *META, "meta", "bid", "bids", "made", "side_points", roles.MISDEAL)
HOLD_CARDS = (*keywords.PILES, *keywords.LISTS, "moves")


def trick_column(header: Row, body: Sequence[Row]) -> int | None:
    for column, word in enumerate(cells.headings(header)):
        texts = [text for row in body if (text := row.cell(column))] if word in TRICK_LABELS else []
        is_numbered = cells.mostly(cells.is_row_number, texts) and cells.row_number(texts[0]) == 1
        has_figures = any(sum(map(cells.is_figure, row.cells)) > 3 for row in body[:1])
        is_english = not cells.is_foreign(header.cells[column])
        if word in TRICK_LABELS and (is_english or not texts or (is_numbered and not has_figures)):
            return column
    return None


def hand_column(header: Row, body: Sequence[Row], repeats: bool = False) -> int | None:
    """The column that numbers the hands. `repeats` is True if a hand has several rows."""
    headings, first = cells.headings(header), header.first.column
    for column, word in enumerate(headings):
        if word in HAND_LABELS and not cells.is_foreign(header.cells[column]):
            return column
    # For each column that counts: whether its heading says so, and how often its number changes.
    likelihood: dict[int, tuple[bool, int]] = {}
    for column, word in enumerate(headings):
        is_known = word in HAND_LABELS or word in ROUND_LABELS
        if is_known or column <= first:
            texts = [text for row in body if (text := row.cell(column))]
            if (steps := _steps(header, column, texts, is_known, repeats)) is not None:
                likelihood[column] = is_known, steps
    if likelihood:
        return max(likelihood, key=likelihood.__getitem__)
    # Hands may be labelled in another way, such as I, II, III.
    is_labelled = cells.heading(header.first.text) in HAND_LABELS | ROUND_LABELS
    has_words = cells.mostly(cells.is_word, (row.cell(first) for row in body))
    return first if is_labelled and has_words else None


def _steps(
    header: Row, column: int, texts: Sequence[str], is_known: bool, repeats: bool
) -> int | None:
    """How often the column's number changes, or None if it doesn't number the hands."""
    word = cells.heading(header.cell(column))
    numbers = [number for text in texts if (number := cells.row_number(text)) is not None]
    steps = [after - before for before, after in pairwise(numbers) if before != after]
    last = max((i for i, text in enumerate(texts) if cells.is_row_number(text)), default=len(texts))
    unlabelled = sum(not (cells.row_label(t) or cells.is_misdeal(t)) for t in texts[: last + 1])
    is_numbered = len(numbers) * 2 > unlabelled or len(numbers) > 2 or (is_known and not texts)
    is_numbered |= 1 in numbers and (is_known or not word) and len(numbers) * 2 == unlabelled
    if column == header.first.column and not is_known and word != "players":
        # The heading may be a player's, so it takes more to show that these are numbers.
        is_a_title = " " in word and word.split()[0] in MATCH_LABELS
        is_numbered &= numbers[:1] == [1] and (is_a_title or steps[:4] == [1] * 4)
        is_numbered &= word not in MATCH_LABELS
    # A column that stays the same for several hands numbers rounds, not hands.
    moves_on = repeats or len(steps) * 2 >= len(numbers) - 2
    counts_by_one = max(steps.count(1), steps.count(-1)) * 2 >= len(steps)
    may_be_a_player = cells.is_foreign(header.cell(column)) and not counts_by_one
    has_negatives = any((cells.figure(text) or 0) < 0 for text in texts)
    return (
        len(steps) if is_numbered and moves_on and not (may_be_a_player or has_negatives) else None
    )


def role_of(heading: str, texts: Sequence[str], game: type[Game] | None) -> Role | None:
    """The role that a heading gives its column, if it is a keyword that the game has."""
    word, fields = cells.heading(heading), game.fields if game else HAND_KEYWORDS
    parts = remarks.words(heading)
    for index, part in enumerate(parts):
        if remarks.is_adjustment_word(part) and index in (0, len(parts) - 1):
            name = " ".join(parts[:index] + parts[index + 1 :])
            is_a_unit = cells.heading(name) in vocabulary.SEATS_AND_UNITS
            kind = roles.PENALTY if remarks.is_penalty_word(part) else roles.ADJUSTMENT
            return Role(kind, None if is_a_unit else phrases.unquoted(name) or None)
    parsed, has_figures = cells.keyword(heading), cells.mostly(cells.is_figure, texts)
    if word in HAND_LABELS:
        parsed = Keyword("round")  # some languages have one word for a hand and a round
    elif "partners" in fields and cells.keyword(_ORDINAL.sub("", word)) == Keyword("partners"):
        parsed = Keyword("partners")
    elif "made" in fields and word in vocabulary.MADE_LABELS:
        answers = [text for text in texts if text and not cells.is_dash(text)]
        parsed = Keyword("made") if answers and all(map(cells.is_win_or_loss, answers)) else None
    elif has_figures and parsed in (Keyword("points"), Keyword("scores")):
        # One number is the side's points, or else the hand's value.
        is_the_sides = "side_points" in fields and parsed == Keyword("points")
        parsed = Keyword("side_points") if is_the_sides else None
    if parsed is None or word in vocabulary.NOTE_LABELS:
        return None
    is_of_the_game = parsed.word in (*fields, *META, "meta", "substitute")
    is_of_another_game = parsed.word in HAND_KEYWORDS and not has_figures  # validation reports it
    return Role(*parsed) if is_of_the_game or is_of_another_game else None
