"""The keywords of logs and sheets. Those of a hand are the fields of its schema."""

from functools import cache
from typing import NamedTuple

from languages.keywords import label_of
from languages.vocabulary import SYNONYMS
from notation.statements import phrases, translations
from schemas import spelling
from schemas.problems import Fault, fault, nearest, unknown
from schemas.record import kinds
from schemas.record.schema import hand_fields

META = (
    *("event", "table", "date", "time", "club", "venue", "place"),
    *("round", "session", "title", "director", "scorer", "note", "notes"),
)
OF_RECORD = ("game", "players", "options", "start", "totals")
PLAYER = hand_fields(kinds.Player)
PLAYERS = hand_fields(kinds.Players, kinds.People)
FIGURES = hand_fields(kinds.Figures)
PILES = hand_fields(kinds.Piles)
LISTS = hand_fields(kinds.Cards, kinds.Bids)
# Tricks are numbered lines or rows. Adjustments and substitutes are written one at a time.
_FIELDS = [name for name in hand_fields(kinds.Value) if name not in ("tricks", "meta")]
OF_HAND = (*_FIELDS, "adjustment", "substitute")
KEYWORDS = tuple(dict.fromkeys((*OF_RECORD, "first_hand", *OF_HAND, *META, "meta")))
IDS = "Player ids"  # in logs alone, so that it can't change how any sheet is read
EMPTY = "{}"  # a field that is there with nothing in it, as JSON allows: awarded, but no points
_NAMED = (*FIGURES, *PILES, "adjustment", "start", "totals", "meta")


class Keyword(NamedTuple):
    word: str
    name: str | None = None  # of the player after it


def keyword(label: str) -> Keyword | None:
    """Of a label such as "Dealer" or "Deal Anna"."""
    whole = spelling.plain(label)
    if (whole := SYNONYMS.get(whole, whole).replace(" ", "_")) in KEYWORDS:
        return Keyword(whole)
    first, *name = label.split(None, 1) or [""]
    word = SYNONYMS.get(spelling.plain(first), spelling.plain(first))
    return Keyword(word, phrases.unquoted(name[0])) if name and word in _NAMED else None


def in_any_language(label: str) -> Keyword | None:
    """For logs. A sheet is put into English first, as its labels stand among names."""
    return keyword(label) or keyword(translations.label(label))


@cache
def _in_other_languages() -> dict[str, list[str]]:
    """By their first letters, as there are too many to compare each with every unknown word."""
    found: dict[str, list[str]] = {}
    for word in filter(in_any_language, translations.every_word()):
        found.setdefault(word[0].lower(), []).append(word)
    return found


def not_a_keyword(label: str, may_be_title: bool = False) -> Fault:
    if phrases.is_option(label):
        option = spelling.option_name(label)
        return fault("option_misplaced", option=option, may_be_title=may_be_title)
    word = label if len(label.split()) < 2 else label.split()[0]
    if spelling.plain(translations.label(word)) == "hand":
        return fault("hand_number_misplaced", may_be_title=may_be_title)
    known = [*map(label_of, KEYWORDS)]
    close = nearest(word, known) or nearest(word, _in_other_languages().get(word[:1].lower(), ()))
    return unknown("unknown_keyword", word, known, may_be_title=may_be_title, nearest=close)
