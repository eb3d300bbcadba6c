"""Describe a column that may be a player's, by its heading and its cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from languages import vocabulary
from languages.vocabulary import EXTRA_LABELS, EXTRA_WORDS, NOTE_LABELS, REMARK_LABELS, UNSEEN
from notation.sheets import cells
from notation.sheets.grids import Row, as_written
from notation.statements.keywords import META, Keyword
from referee.rules.game import Game
from schemas import spelling

# Stored sheets may have players with these names, so the names must not always be keywords.
_MAY_BE_NAMES = (
    *("players", "out", "substitute", "misdeal"),
    *("scores", "red_fives", "subtotal", "waived"),
)
_MISTYPED_FIGURE = re.compile(r"(?=.*\d)[^:]{1,4}")
Kind: TypeAlias = Literal["name", "remark", "sum", "custom"]


def kind_of(heading: str) -> Kind:
    """Classify a column by its heading. Custom columns are extras such as Margin or Signature."""
    word = cells.heading(heading)
    if word in NOTE_LABELS:
        return "remark" if word in REMARK_LABELS else "sum"
    is_custom = word in EXTRA_LABELS or not EXTRA_WORDS.isdisjoint(re.split(r"[\W_]+", word))
    return "custom" if is_custom else "name"


@dataclass(eq=False)
class Candidate:
    index: int  # of the column, in the grid
    label: str  # its heading, in English if it was taken for a keyword
    texts: Sequence[str]  # its cells in the rows of hands
    is_mentioned: bool  # whether its heading appears in a column such as Dealer or Bidder
    in_tricks: bool  # whether the sheet has a row for each trick

    @property
    def heading(self) -> str:
        return as_written(self.label)

    @cached_property
    def kind(self) -> Kind:
        return kind_of(self.label)

    @cached_property
    def figures(self) -> Sequence[int | None]:
        return [cells.figure(text) for text in self.texts]

    @cached_property
    def has_entries(self) -> bool:
        """Whether the column mostly holds figures, cards or marks, as a player's does."""
        return cells.mostly(lambda text: cells.is_entry(text) or self.is_card(text), self.filled)

    def is_card(self, text: str) -> bool:
        return cells.is_card(text, by_name=self.in_tricks)

    @cached_property
    def filled(self) -> Sequence[str]:
        """The cells that are neither empty nor "?"."""
        return [text for text in self.texts if text and cells.heading(text) not in UNSEEN]

    @property
    def is_empty(self) -> bool:
        return not any(self.texts)

    @property
    def is_absent(self) -> bool:
        return all(not text or cells.is_dash(text) or cells.is_out(text) for text in self.texts)

    @cached_property
    def has_words(self) -> bool:
        """Whether the column holds text. One or two cells such as "3l" may be mistyped figures."""
        may_be_mistyped = len(self.filled) < 3 and all(map(_MISTYPED_FIGURE.fullmatch, self.filled))
        return not self.has_entries and not may_be_mistyped


class Mentions:
    """The text of the cells that name players, which can be searched for a name."""

    def __init__(self, texts: Sequence[str]) -> None:
        distinct = {text[:500] for text in texts}
        self._keys = {*map(spelling.name_key, distinct)}
        self._joined = spelling.plain(", ".join(distinct))

    def has(self, name: str) -> bool:
        if len(name) > 500:
            return False
        whole_word = rf"(?<!\w){re.escape(spelling.plain(name))}(?!\w)"
        return spelling.name_key(name) in self._keys or bool(re.search(whole_word, self._joined))


def describe(
    header: Row, rows: list[Row], columns: list[int], mentions: Mentions
) -> list[Candidate]:
    in_tricks = cells.column_headed(header, vocabulary.TRICK_LABELS) is not None
    candidates = []
    for column in columns:
        label, texts = header.cells[column], [row.cell(column) for row in rows]
        is_mentioned = mentions.has(as_written(label))
        candidates.append(Candidate(column, label, texts, is_mentioned, in_tricks))
    return candidates


def is_namesake(
    label: Keyword, texts: list[str], is_mentioned: bool, names: list[str], game: type[Game] | None
) -> bool:
    """Whether a heading such as Out is a player's name. `names` are the other likely players."""
    if label.word not in _MAY_BE_NAMES:
        # Kiri and Sir are names, as well as words for trumps.
        may_be = label.word == "trump" or (label.word in META and is_mentioned)
        return may_be and cells.mostly(cells.is_figure, texts)
    counts = game.player_counts if game else (0,)  # the usual number of players is first
    # An empty column gives no evidence, so it is a player's only if the game is short of players.
    if 0 < len(names) < (counts[0] if all(map(cells.is_dash, texts)) else min(counts)):
        return True
    if label.name is not None:
        return spelling.name_key(label.name) not in map(spelling.name_key, names)
    marks = spelling.YES | spelling.NO if label.word == "misdeal" else ()
    return is_mentioned or any(
        cells.heading(text) not in marks and (cells.is_figure(text) or cells.is_card(text))
        for text in texts
    )
