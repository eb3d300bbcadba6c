"""Parse cards, suits, numbers and names as people write them. Bad values raise `Unreadable`."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from languages import card_names, keywords, terms
from languages.card_names import SUIT_SYMBOLS
from languages.terms import Term
from languages.vocabulary import NOTHING, REVOKE_STEMS, UNSEEN
from referee.cards import CODES, NO_TRUMPS, RANKS, SUIT_LETTERS, SUITS, UNKNOWN, Card, Suit, Trump
from referee.games import GAMES
from referee.record import Call, Move
from referee.rules.game import Game
from schemas import limits, named_cards
from schemas.figures import number as number
from schemas.plain_text import normalized as normalized
from schemas.plain_text import plain as plain
from schemas.problems import Unreadable, fault, sample, unknown, wrong_type

_SEPARATORS = str.maketrans(",;、，；", "     ")
_ACCENTS_AND_MARKS = re.compile("[\u0300-\u036f'._・-]")
_UMLAUT, _DOUBLED = re.compile("([aou])e"), re.compile(r"([a-z])\1+")
# Letters that have no accent to strip become their base letters, and katakana becomes hiragana.
_TO_BASE = str.maketrans("øłđı", "oldi") | {kana: kana - 0x60 for kana in range(0x30A1, 0x30F7)}
_SPACED_JOINER = re.compile(r" ?([=＝]) ?| ([xX×]) ")  # as in "AS = trump" or "7H x 3S"
_SPACES = re.compile(r"\s+")
_INNER_SPACE = "\ufffe"  # a non-character, which stands for a space inside a card's name


def _words_for(term: Term) -> set[str]:
    return {plain(word) for word in card_names.in_any_language(term)}


def _needs_space(word: str) -> bool:
    """Return False for Chinese and Japanese, which put no spaces between words."""
    return unicodedata.east_asian_width(word[-1]) != "W"


_NO_TRUMPS = _words_for(card_names.NO_TRUMPS)
YES, NO, PASS = map(_words_for, (card_names.YES, card_names.NO, card_names.PASS))
_ORDINALS = {word: n for n, term in enumerate(card_names.ORDINALS, 1) for word in _words_for(term)}
_ORDINAL_FORMS = [
    re.escape(word) + ("(?: |$)" if _needs_space(word) else " ?")
    for word in sorted(_ORDINALS, key=len, reverse=True)
]
_ORDINAL = re.compile("|".join(_ORDINAL_FORMS))
_ANDS = [f" {word} " if _needs_space(word) else word for word in _words_for(card_names.AND)]
_BETWEEN_CALLS = re.compile("|".join(["[,;、，；&]", *map(re.escape, _ANDS)]))


def name_key(name: str) -> str:
    """Return a key that is equal for names that differ only in case, spacing or Unicode form."""
    if name.isascii() and name.isalnum():
        return name.lower()
    return normalized("NFC", plain(name)).replace(" ", "").replace("`", "'")


def unaccented_key(name: str) -> str:
    """Return a key that also ignores accents, ue for ü, punctuation and the kind of kana."""
    key = name_key(name)
    bare = _ACCENTS_AND_MARKS.sub("", normalized("NFKD", key)).translate(_TO_BASE)
    return _UMLAUT.sub(r"\1", bare) or key


def loose_key(name: str) -> str:
    """Return a key that also ignores doubled letters, so that Philip matches Phillip."""
    return _DOUBLED.sub(r"\1", unaccented_key(name))


def repeat_indexes(names: Sequence[str]) -> list[int]:
    """Return the indexes of the names that repeat an earlier name, in any spelling."""
    keys = [name_key(name) for name in names]
    if len(set(keys)) == len(keys):
        return []
    return [index for index, key in enumerate(keys) if key in keys[:index]]


@cache
def _words_for_nothing() -> set[str]:
    return {*NOTHING, *map(plain, terms.translations(keywords.NONE))}


def is_nothing(text: str) -> bool:
    return plain(text) in _words_for_nothing()


def may_be_for_revoke(reason: str | None) -> bool:
    text = plain(reason or "")
    return not text or any(stem in text for stem in REVOKE_STEMS)


def option_name(text: str) -> str:
    return plain(text).replace(" ", "_").replace("-", "_")


def name(text: object) -> str:
    """Validate a player's name, and return it tidied for display."""
    if not isinstance(text, str):
        raise wrong_type("name", text)
    if text.isascii() and text.isalnum() and len(text) <= limits.NAME_LENGTH:
        return str(text)  # a cell may be a subclass of str, which orjson refuses as a key
    tidy = " ".join(normalized("NFC", text).split())
    if len(tidy) > limits.NAME_LENGTH:
        raise Unreadable(fault("name_too_long", most=limits.NAME_LENGTH))
    if not tidy.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs") for c in tidy):
        raise Unreadable(fault("name_has_controls"))
    if not name_key(tidy):
        raise Unreadable(fault("name_blank"))
    return tidy


def _card_spellings() -> dict[str, Card]:
    spellings = {}
    for card, code in enumerate(CODES[:UNKNOWN]):
        suit, index = divmod(card, 13)
        rank = code[:-1].lower()
        for mark in SUIT_LETTERS[suit].lower() + SUIT_SYMBOLS[suit]:
            # German B (jack) and D (queen) need a suit symbol: beside a letter, D may be diamonds.
            german = {} if mark.isalpha() else {"j": "b", "q": "d"}
            for word in {rank, {"10": "t", **german}.get(rank, rank)}:
                spellings[word + mark] = spellings[mark + word] = card
        # Unicode's playing cards start at the ace, and have a knight after the jack.
        offset = 1 if RANKS[index] == "A" else index + 2 + (RANKS[index] in "QK")
        spellings[chr(0x1F0A0 + 16 * suit + offset)] = card
    return spellings


CARDS = _card_spellings() | {code: card for card, code in enumerate(CODES[:UNKNOWN])}
MOVES = {spelling: Move(card) for spelling, card in CARDS.items()}
_PLAYED = CARDS | dict.fromkeys(UNSEEN, UNKNOWN)  # also the ways to write an unknown card
_SUITS = {
    word: suit
    for suit, term in zip(SUITS, card_names.SUITS, strict=True)
    for word in (*_words_for(term), *SUIT_SYMBOLS[suit], SUIT_LETTERS[suit].lower())
}
_DECLARATIONS = {
    word: term.english
    for term in (card_names.TRUMP, *card_names.SUITS)
    for word in _words_for(term)
}


def card_or_none(text: str) -> Card | None:
    """Read a card's code or name. `CARDS` has only codes, which can't be mistaken for players."""
    if (by_code := CARDS.get(plain(text))) is not None:
        return by_code
    name = named_cards.read(text)
    return None if name is None else name.card


def card(value: object) -> Card:
    if isinstance(value, str) and (parsed := card_or_none(value)) is not None:
        return parsed
    raise Unreadable(fault("not_a_card", found=sample(value), capture=False))


def played_card(value: object) -> Card:
    """Read a card, or a ? for a card that nobody remembers."""
    return UNKNOWN if isinstance(value, str) and plain(value) in UNSEEN else card(value)


def call(value: object) -> Call:
    """Read a called card, such as AS or 2nd AS."""
    text = plain(value) if isinstance(value, str) else ""
    if not (nth := _ORDINAL.match(text)):
        return Call(card(value))
    if not (rest := text[nth.end() :]):
        raise Unreadable(fault("call_needs_card", found=text))
    return Call(card(rest.upper()), _ORDINALS[nth[0].rstrip()])


def calls(text: str) -> list[str]:
    """Split a text into calls, keeping each 1st or 2nd with the card after it."""
    texts: list[str] = []
    for part in _BETWEEN_CALLS.split(text):
        last = ""
        for word in words(part):
            texts.append(f"{texts.pop()} {word}" if plain(last) in _ORDINALS else word)
            last = word
    return texts


def words(text: str) -> list[str]:
    """Split a text into cards, moves or bids at spaces and commas, keeping card names whole."""
    if not named_cards.may_be_in(text):
        return _words(text)
    protected = named_cards.rewrite(text, _protect_spaces, _protect_spaces)
    return [word.replace(_INNER_SPACE, " ") for word in _words(protected)]


def _protect_spaces(text: str) -> str:
    return _SPACES.sub(_INNER_SPACE, text)


def _words(text: str) -> list[str]:
    spaced = " ".join(text.translate(_SEPARATORS).split())
    return _SPACED_JOINER.sub(r"\1\2", spaced).split()


def move(text: str) -> Move:
    """Read a move: a card, or a short form such as AS=trump or 7Hx3S."""
    played, declares, declared = plain(text).partition("=")
    parts = played.split("x")
    if parts[0] not in CARDS or parts[-1] not in CARDS or len(parts) > 2:  # may have card names
        parts = _to_codes(text).partition("=")[0].split("x")
    cards = [_PLAYED.get(part.strip(), -1) for part in parts[: limits.MOVES + 1]]
    if -1 in cards:
        capture = len(parts) > 1 and all(parts)
        raise Unreadable(fault("not_a_card", found=sample(text), capture=capture))
    return Move(cards[0], None, declaration(declared) if declares else None, tuple(cards[1:]))


def _to_codes(text: str) -> str:
    if len(text) <= limits.TEXT_LENGTH and named_cards.may_be_in(text):
        text = named_cards.rewrite(text, lambda name: CODES[card(name)], lambda joint: "x")
    return plain(text)


def declaration(value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type("declaration", value)
    return _DECLARATIONS.get(plain(value), plain(value)).removesuffix("s")


def suit(value: object) -> Suit:
    if isinstance(value, str) and (parsed := _SUITS.get(plain(value))) is not None:
        return parsed
    raise Unreadable(fault("not_a_suit", found=sample(value)))


def trump(value: object) -> Trump:
    if (
        isinstance(value, str)
        and value != "-"
        and (plain(value) in _NO_TRUMPS or is_nothing(value))
    ):
        return NO_TRUMPS
    return suit(value)


def at_least(least: int, value: object) -> int:
    if (figure := number(value)) < least:
        raise Unreadable(fault("number_too_small", least=least, found=figure))
    return figure


def bid(value: object) -> int | None:
    """Read a bid's amount. Returns None for a pass."""
    if isinstance(value, str) and not any(map(str.isdigit, value)):
        if plain(value) in PASS:
            return None
        raise Unreadable(fault("not_a_bid", found=sample(value)))
    return number(value)


def flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and plain(value) in YES | NO:
        return plain(value) in YES
    if value == "×":  # `plain` makes it an x, which may be a tick
        return False
    raise Unreadable(fault("not_yes_or_no", found=sample(value)))


def _game_key(text: str) -> str:
    letters = normalized("NFKD", plain(text[:100]).replace("oe", "o"))
    return "".join(filter(str.isalnum, letters))


_GAMES = {
    _game_key(title): rules
    for rules in GAMES.values()
    for title in (rules.slug, *rules.aliases, *_words_for(card_names.GAME_NAMES[rules.slug]))
}


def game(value: object) -> type[Game]:
    if not isinstance(value, str):
        raise wrong_type("game", value)
    if rules := GAMES.get(value) or _GAMES.get(_game_key(value)):
        return rules
    raise Unreadable(unknown("unknown_game", value, GAMES))


FINDING_CODES = tuple(
    sorted({fact.code for rules in GAMES.values() for fact in rules.possible_findings})
)


_RETIRED_CODES = ("queen_returns_assumed",)  # a stored record may name one in a waiver


def finding_code(text: str) -> str:
    if option_name(text) not in FINDING_CODES + _RETIRED_CODES:
        raise Unreadable(unknown("unknown_finding", text, FINDING_CODES))
    return option_name(text)


def game_name(value: object) -> str:
    """Return the game's slug, or the variant's name if the value names a variant."""
    rules = game(value)
    for variant in rules.variants if value != rules.slug else ():
        if _game_key(variant) == _game_key(str(value)):
            return variant
    return rules.slug
