"""The keywords of logs and sheets. A hand's keywords are the field names of its schema."""

from functools import cache
from typing import NamedTuple

from languages import terms
from languages.keywords import WORDS, label_of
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
RECORD_KEYWORDS = ("game", "players", "options", "start", "totals", "hands_played")
PLAYER = hand_fields(kinds.Player)  # the keywords whose value is one player, such as "dealer"
PLAYERS = hand_fields(kinds.Players, kinds.People)
FIGURES = hand_fields(kinds.Figures)  # a number for each player
PILES = hand_fields(kinds.Piles)  # cards for each player
LISTS = hand_fields(kinds.Cards, kinds.Bids)
# Tricks are numbered lines or rows. Adjustments and substitutes are written one at a time.
_FIELDS = [name for name in hand_fields(kinds.Value) if name not in ("tricks", "meta")]
HAND_KEYWORDS = (*_FIELDS, "adjustment", "substitute")
KEYWORDS = tuple(dict.fromkeys((*RECORD_KEYWORDS, "first_hand", *HAND_KEYWORDS, *META, "meta")))
IDS = "Player ids"  # only logs have this keyword, so it can't be confused with a sheet's heading
EMPTY = "{}"  # a field that is present but empty, as JSON allows: a hand awarded with no points
_TAKE_A_NAME = (*FIGURES, *PILES, "adjustment", "start", "totals", "meta")  # as in Deal Anna


class Keyword(NamedTuple):
    word: str
    name: str | None = None  # the player named after the keyword, as in "Deal Anna"


def keyword(label: str) -> Keyword | None:
    """Read an English label such as "Dealer" or "Deal Anna"."""
    whole = spelling.plain(label)
    if (whole := SYNONYMS.get(whole, whole).replace(" ", "_")) in KEYWORDS:
        return Keyword(whole)
    first, *name = label.split(None, 1) or [""]
    word = SYNONYMS.get(spelling.plain(first), spelling.plain(first))
    return Keyword(word, phrases.unquoted(name[0])) if name and word in _TAKE_A_NAME else None


def keyword_in_any_language(label: str) -> Keyword | None:
    """Read a log's label. Sheets are translated beforehand, as their labels may be names."""
    return keyword(label) or keyword(translations.label(label))


@cache
def _foreign_keywords() -> dict[str, list[str]]:
    """Indexed by first letter, as there are too many to compare with every unknown word."""
    by_initial: dict[str, list[str]] = {}
    words = (word for term in WORDS for word in terms.translations(term))
    for word in filter(keyword_in_any_language, words):
        by_initial.setdefault(word[0].lower(), []).append(word)
    return by_initial


def not_a_keyword(label: str, may_be_title: bool = False) -> Fault:
    if phrases.is_option(label):
        option = spelling.option_name(label)
        return fault("option_misplaced", option=option, may_be_title=may_be_title)
    word = label if len(label.split()) < 2 else label.split()[0]
    if spelling.plain(translations.label(word)) == "hand":
        return fault("hand_number_misplaced", may_be_title=may_be_title)
    known = [*map(label_of, KEYWORDS)]
    close = nearest(word, known) or nearest(word, _foreign_keywords().get(word[:1].lower(), ()))
    return unknown("unknown_keyword", word, known, may_be_title=may_be_title, nearest=close)
