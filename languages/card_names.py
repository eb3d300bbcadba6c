"""The words for cards, games and answers, which cards.po has in each language."""

from collections.abc import Iterator
from typing import NamedTuple

from languages import catalogues, terms
from languages.terms import Term
from referee.cards import CODES, Card, suit_of
from referee.games import GAMES

SUIT_SYMBOLS = ("♠♤", "♥♡❤", "♦♢◆◇", "♣♧")

_ALIGNED = "A repair that changes the suit takes the spelling in the same place, or else the first."
SUITS = tuple(Term(suit, "suit", _ALIGNED) for suit in ("spades", "hearts", "diamonds", "clubs"))
RANKS = (  # in the referee's order
    *(Term(rank, "rank") for rank in ("two", "three", "four", "five", "six", "seven", "eight")),
    *(Term(rank, "rank") for rank in ("nine", "ten", "jack", "queen", "king", "ace")),
)
NAME = Term("{rank} of {suit}", "card", "Each way of making a card's name from its suit and rank.")
TAKES = Term("x", "capture", "Between a card and the one that it captures, as in 7Hx3S.")
TRUMP = Term("trump", "declaration", "As in AS=trump.")
ORDINALS = tuple(Term(nth, "call", f"As in {nth} AS.") for nth in ("1st", "2nd"))
AND = Term("and", "call", "Between two called cards.")
PASS = Term("pass", "bid", "No spelling should be anybody's name.")
YES, NO = (Term(word, "answer", PASS.note) for word in ("yes", "no"))
UNIT: Term = Term("points", "figure", "Any word that may follow a figure, as in 15 points.")
GAME_NAMES = {rules.slug: Term(rules.name, "game") for rules in GAMES.values()}

TERMS = (
    *(*SUITS, *RANKS, NAME, TAKES, TRUMP, *ORDINALS, AND, PASS, YES, NO, UNIT),
    *GAME_NAMES.values(),
)

_ALSO_IN_ENGLISH = {
    **{suit: (suit.english.removesuffix("s"),) for suit in SUITS},
    ORDINALS[0]: ("first",),
    ORDINALS[1]: ("second",),
    PASS: ("p", "passed"),
    UNIT: ("point", "pts", "pt"),
    YES: ("y", "true", "1", "on", "made", "won"),
    NO: ("n", "false", "0", "off", "not made", "failed", "lost"),
}


def spellings(term: Term, tag: str) -> list[str]:
    own = [term.english, *_ALSO_IN_ENGLISH.get(term, ())] if tag == catalogues.SOURCE else []
    return [*own, *terms.spellings(term, tag)]


def in_any_language(term: Term) -> list[str]:
    return [word for tag in catalogues.tags() for word in spellings(term, tag)]


def suit_words(card: Card, tag: str) -> list[str]:
    return spellings(SUITS[suit_of(card)], tag)


def rank_words(card: Card, tag: str) -> list[str]:
    """A code's rank goes with the suits of every language."""
    return [*spellings(RANKS[card % 13], tag), CODES[card][:-1]]


class Name(NamedTuple):
    """One way of naming a card."""

    card: Card
    tag: str
    pattern: str
    suit: str
    rank: str

    @property
    def text(self) -> str:
        return self.pattern.replace("{suit}", self.suit).replace("{rank}", self.rank)


def names(card: Card) -> Iterator[Name]:
    for tag in catalogues.tags():
        suits, ranks = suit_words(card, tag), rank_words(card, tag)
        for pattern in spellings(NAME, tag):
            if "{suit}" in pattern and "{rank}" in pattern:
                yield from (Name(card, tag, pattern, one, rank) for one in suits for rank in ranks)
