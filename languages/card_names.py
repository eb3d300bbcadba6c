"""The words for cards, games and yes or no, which cards.po translates into each language."""

from collections.abc import Iterator
from typing import NamedTuple

from languages import catalogues, terms
from languages.terms import Term
from referee.cards import CODES, Card, suit_of
from referee.games import GAMES

SUIT_SYMBOLS = ("♠♤", "♥♡❤", "♦♢◆◇", "♣♧")  # every symbol for each suit, in the order of SUITS

_NOTE = "A repair that changes the suit takes the spelling in the same place, or else the first."
SUITS = tuple(Term(suit, "suit", _NOTE) for suit in ("spades", "hearts", "diamonds", "clubs"))
_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANKS = tuple(Term(rank, "rank") for rank in _RANK_WORDS.split())  # indexed by card % 13
NAME = Term("{rank} of {suit}", "card", "Each way of making a card's name from its suit and rank.")
TAKES = Term("x", "capture", "Between a card and the one that it captures, as in 7Hx3S.")
TRUMP = Term("trump", "declaration", "As in AS=trump.")
NO_TRUMPS = Term("no trumps", "trump suit", "In place of the trump suit.")
ORDINALS = tuple(Term(nth, "call", f"As in {nth} AS.") for nth in ("1st", "2nd"))
AND = Term("and", "call", "Between two called cards.")
PASS = Term("pass", "bid", "No spelling should be anybody's name.")
YES, NO = (Term(word, "answer", PASS.note) for word in ("yes", "no"))
UNIT: Term = Term("points", "figure", "Any word that may follow a figure, as in 15 points.")
GAME_NAMES = {rules.slug: Term(rules.name, "game") for rules in GAMES.values()}

TERMS = (
    *(*SUITS, *RANKS, NAME, TAKES, TRUMP, NO_TRUMPS, *ORDINALS, AND, PASS, YES, NO, UNIT),
    *GAME_NAMES.values(),
)

_ENGLISH_SYNONYMS = {
    **{suit: (suit.english.removesuffix("s"),) for suit in SUITS},
    NO_TRUMPS: ("no trump", "notrump", "notrumps", "no-trump", "no-trumps", "nt"),
    ORDINALS[0]: ("first",),
    ORDINALS[1]: ("second",),
    PASS: ("p", "passed"),
    UNIT: ("point", "pts", "pt"),
    YES: ("y", "true", "1", "on", "made", "won", "w", "win", "✓", "✔", "○", "◯", "〇", "勝"),
    NO: ("n", "false", "0", "off", "not made", "failed", "lost", "down", "l", "loss", *"✗✘✕●負"),
}


def spellings(term: Term, tag: str) -> list[str]:
    english = [term.english, *_ENGLISH_SYNONYMS.get(term, ())] if tag == catalogues.SOURCE else []
    return [*english, *terms.spellings(term, tag)]


def in_any_language(term: Term) -> list[str]:
    return [word for tag in catalogues.tags() for word in spellings(term, tag)]


def suit_words(card: Card, tag: str) -> list[str]:
    return spellings(SUITS[suit_of(card)], tag)


def rank_words(card: Card, tag: str) -> list[str]:
    """Return the words for a card's rank, then the rank's code (Q), which any language allows."""
    return [*spellings(RANKS[card % 13], tag), CODES[card][:-1]]


class Name(NamedTuple):
    """One way of naming a card."""

    card: Card
    tag: str  # the language, such as de
    pattern: str  # such as "{rank} of {suit}"
    suit: str  # the word for the suit
    rank: str  # the word for the rank

    @property
    def text(self) -> str:
        return self.pattern.replace("{suit}", self.suit).replace("{rank}", self.rank)


def names(card: Card) -> Iterator[Name]:
    for tag in catalogues.tags():
        pairs = [(suit, rank) for suit in suit_words(card, tag) for rank in rank_words(card, tag)]
        for pattern in spellings(NAME, tag):
            if "{suit}" in pattern and "{rank}" in pattern:
                yield from (Name(card, tag, pattern, suit, rank) for suit, rank in pairs)
