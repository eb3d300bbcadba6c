"""What the handwriting in one box may say, before any rule is applied."""

from collections.abc import Mapping
from typing import NamedTuple

from paper.sheets.records import Value


class Reading(NamedTuple):
    likelihoods: Mapping[Value, float]  # the likeliest value first
    doubt: str | None = None  # why a person must look, whatever the rules say
    is_illegible: bool = False  # so it may be any figure
    is_dash: bool = False

    @property
    def likeliest(self) -> Value:
        return next(iter(self.likelihoods))


BLANK = Reading({None: 1})
# The doubts that the handwriting alone can raise.
UNCLEAR, CROSSED_OUT = "unclear", "crossed_out"
