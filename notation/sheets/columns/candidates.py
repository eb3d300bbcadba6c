"""A column that may be a player's, and what its heading and its cells show."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from languages.vocabulary import NOTE_LABELS, OWN_LABELS, OWN_WORDS, REMARK_LABELS, UNSEEN
from notation.sheets import cells
from notation.sheets.grids import as_written
from schemas import spelling

_SLIP = re.compile(r"(?=.*\d)[^:]{1,4}")
Kind: TypeAlias = Literal["name", "remark", "sum", "own"]


def kind_of(heading: str) -> Kind:
    """By the heading alone. A group's own column is such as Margin or Signature."""
    word = cells.heading(heading)
    if word in NOTE_LABELS:
        return "remark" if word in REMARK_LABELS else "sum"
    is_own = word in OWN_LABELS or not OWN_WORDS.isdisjoint(re.split(r"[\W_]+", word))
    return "own" if is_own else "name"


@dataclass(eq=False)
class Candidate:
    column: int
    label: str  # its heading, in English if it was taken for a keyword
    texts: Sequence[str]  # in the rows of hands
    is_named: bool  # by a cell such as Dealer or Bidder
    in_tricks: bool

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
        """Figures, cards or marks, as a player has."""
        return cells.mostly(lambda text: cells.is_entry(text) or self.is_card(text), self.known)

    def is_card(self, text: str) -> bool:
        return cells.is_card(text, by_name=self.in_tricks)

    @cached_property
    def known(self) -> Sequence[str]:
        """The cells that are filled, with something other than ?."""
        return [text for text in self.texts if text and cells.heading(text) not in UNSEEN]

    @property
    def is_empty(self) -> bool:
        return not any(self.texts)

    @property
    def is_absent(self) -> bool:
        return all(not text or cells.is_dash(text) or cells.is_out(text) for text in self.texts)

    @cached_property
    def has_words(self) -> bool:
        """One or two cells such as 3l are more likely a player's slips."""
        may_be_slips = len(self.known) < 3 and all(map(_SLIP.fullmatch, self.known))
        return not self.has_entries and not may_be_slips


class Mentions:
    """The cells that name players."""

    def __init__(self, texts: Sequence[str]) -> None:
        distinct = {text[:500] for text in texts}
        self._keys = {*map(spelling.name_key, distinct)}
        self._all = spelling.plain(", ".join(distinct))

    def has(self, name: str) -> bool:
        if len(name) > 500:
            return False
        anywhere = rf"(?<!\w){re.escape(spelling.plain(name))}(?!\w)"
        return spelling.name_key(name) in self._keys or bool(re.search(anywhere, self._all))
