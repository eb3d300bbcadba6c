"""Cards, suits, numbers and names as people write them. Anything unclear is `Unreadable`."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from languages.vocabulary import NO, ORDINALS, PASS, SUIT_SYMBOLS, SUIT_WORDS, UNSEEN, YES
from referee.cards import CODES, RANKS, SUIT_LETTERS, SUITS, UNKNOWN, Card, Suit
from referee.games import GAMES
from referee.record import Call, Move
from referee.rules.game import Game
from schemas import limits
from schemas.problems import Unreadable, fault, sample, unknown, wrong_type

# Emoji selectors, soft hyphens, and zero-width and direction marks come along with pasted text.
INVISIBLE = "\ufe0e\ufe0f\ufeff\xad\u200b\u200e\u200f\u2060"
_LOOKALIKES = str.maketrans("’‘ʼ`´−–—‐×", "'''''----x", INVISIBLE)
# "1.000" is a thousand to some and one to others, so neither of these takes it.
_WHOLE = re.compile(r"([+-]?[0-9]{1,30})(?:[.,]0{1,2})?")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}(?![.,]000$)([,. '])[0-9]{3}(?:\1[0-9]{3}){0,3}")
_EXPONENT = re.compile(r"[+-]?[0-9](?:\.[0-9]{1,20})?e\+?[0-9]{1,2}")
_SEPARATORS = str.maketrans(",;、，；", "     ")
_BETWEEN_CALLS = re.compile(r"[,;、，；&]| and ")
_UNTELLING = re.compile("[\u0300-\u036f'._・-]")
_UMLAUT, _DOUBLED = re.compile("([aou])e"), re.compile(r"([a-z])\1+")
_PLAINER = str.maketrans("øłđı", "oldi") | {kana: kana - 0x60 for kana in range(0x30A1, 0x30F7)}
_MANY_MARKS = re.compile(r"((?:[^\w\s\x00-\x7f]|[\uff9e\uff9f]){30})")
_LOOSE_JOINT = re.compile(r" ?([=＝]) ?| ([xX×]) ")


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """A run of accents longer than any language has goes in pieces, as sorting it is quadratic."""
    if len(text) <= limits.NAME_LENGTH:
        return unicodedata.normalize(form, text)
    return "".join([unicodedata.normalize(form, piece) for piece in _MANY_MARKS.split(text)])


def plain(text: str) -> str:
    """Text without the differences that don't matter: width, case, spacing, curly quotes."""
    if not text.isascii():
        text = normalized("NFKC", text.translate(_LOOKALIKES))
    return " ".join(text.casefold().split())


def name_key(name: str) -> str:
    """The same for every way of writing one player's name."""
    if name.isascii() and name.isalnum():
        return name.lower()
    return normalized("NFC", plain(name)).replace(" ", "").replace("`", "'")


def name_unaccented(name: str) -> str:
    """The same for names that differ only in accents, ü for ue, punctuation or kind of kana."""
    key = name_key(name)
    bare = _UNTELLING.sub("", normalized("NFKD", key)).translate(_PLAINER)
    return _UMLAUT.sub(r"\1", bare) or key


def name_likeness(name: str) -> str:
    """The same for Philip and Phillip too."""
    return _DOUBLED.sub(r"\1", name_unaccented(name))


def repeats(names: Sequence[str]) -> list[int]:
    """The places of the names that have come before, however they were written."""
    keys = [name_key(name) for name in names]
    if len(set(keys)) == len(keys):
        return []
    return [place for place, key in enumerate(keys) if key in keys[:place]]


def option_name(text: str) -> str:
    return plain(text).replace(" ", "_").replace("-", "_")


def name(text: object) -> str:
    """A name as it is shown."""
    if not isinstance(text, str):
        raise wrong_type("name", text)
    if text.isascii() and text.isalnum() and len(text) <= limits.NAME_LENGTH:
        return str(text)  # a sheet's cell may be of a subclass, which orjson won't take as a key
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
        suit, place = divmod(card, 13)
        rank = code[:-1].lower()
        for mark in SUIT_LETTERS[suit].lower() + SUIT_SYMBOLS[suit]:
            # Beside a suit letter, a German D could as well be diamonds.
            german = {} if mark.isalpha() else {"j": "b", "q": "d"}
            for word in {rank, {"10": "t", **german}.get(rank, rank)}:
                spellings[word + mark] = spellings[mark + word] = card
        # Unicode's playing cards start at the ace, and have a knight after the jack.
        offset = 1 if RANKS[place] == "A" else place + 2 + (RANKS[place] in "QK")
        spellings[chr(0x1F0A0 + 16 * suit + offset)] = card
    return spellings


CARDS = _card_spellings() | {code: card for card, code in enumerate(CODES[:UNKNOWN])}
MOVES = {spelling: Move(card) for spelling, card in CARDS.items()}
_SUITS = {
    word: suit
    for suit, words in zip(SUITS, SUIT_WORDS, strict=True)
    for word in (*words.split(), *SUIT_SYMBOLS[suit], SUIT_LETTERS[suit].lower())
}


def card(value: object) -> Card:
    if isinstance(value, str) and (found := CARDS.get(plain(value))) is not None:
        return found
    raise Unreadable(fault("not_a_card", found=sample(value), capture=False))


def played_card(value: object) -> Card:
    """A card, or a ? for one that nobody remembers."""
    return UNKNOWN if isinstance(value, str) and plain(value) in UNSEEN else card(value)


def call(value: object) -> Call:
    """A called card, such as AS or 2nd AS."""
    nth, _, rest = plain(value).partition(" ") if isinstance(value, str) else ("", "", "")
    if nth in ORDINALS and not rest:
        raise Unreadable(fault("call_needs_card", found=nth))
    return Call(card(rest.upper()), ORDINALS[nth]) if nth in ORDINALS else Call(card(value))


def calls(text: str) -> list[str]:
    """The calls of a text, each with the 1st or 2nd before it."""
    found: list[str] = []
    for part in _BETWEEN_CALLS.split(text):
        last = ""
        for word in words(part):
            found.append(f"{found.pop()} {word}" if plain(last) in ORDINALS else word)
            last = word
    return found


def words(text: str) -> list[str]:
    """The cards, moves or bids of a text that has spaces or commas between them."""
    spaced = " ".join(text.translate(_SEPARATORS).split())
    return _LOOSE_JOINT.sub(r"\1\2", spaced).split()


def move(text: str) -> Move:
    """A card, or a short form such as AS=trump or 7Hx3S."""
    played, declares, declared = plain(text).partition("=")
    first, *taken = played.split("x")
    try:
        cards = [played_card(part) for part in (first, *taken[: limits.MOVES])]
    except Unreadable:
        capture = bool(taken) and all([first, *taken])
        raise Unreadable(fault("not_a_card", found=sample(text), capture=capture)) from None
    return Move(cards[0], None, declaration(declared) if declares else None, tuple(cards[1:]))


def declaration(value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type("declaration", value)
    return plain(value).removesuffix("s")


def suit(value: object) -> Suit:
    if isinstance(value, str) and (found := _SUITS.get(plain(value))) is not None:
        return found
    raise Unreadable(fault("not_a_suit", found=sample(value)))


def number(value: object) -> int:
    found = None
    if type(value) is int or (isinstance(value, float) and value.is_integer()):
        found = int(value)
    elif isinstance(value, str):
        text = plain(value)
        if whole := _WHOLE.fullmatch(text):
            found = int(whole[1])
        elif grouped := _GROUPED.fullmatch(text):
            found = int(text.replace(grouped[1], ""))
        elif _EXPONENT.fullmatch(text) and Decimal(text) == int(Decimal(text)):
            found = int(Decimal(text))
    if found is None:
        raise Unreadable(fault("not_a_number", found=sample(value)))
    if abs(found) > limits.NUMBER:
        raise Unreadable(fault("number_too_large", most=limits.NUMBER))
    return found


def at_least(least: int, value: object) -> int:
    if (found := number(value)) < least:
        raise Unreadable(fault("number_too_small", least=least, found=found))
    return found


def bid(value: object) -> int | None:
    """A bid, or None for a pass."""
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
    raise Unreadable(fault("not_yes_or_no", found=sample(value)))


def _game_key(text: str) -> str:
    letters = normalized("NFKD", plain(text[:100]).replace("oe", "o"))
    return "".join(filter(str.isalnum, letters))


_GAMES = {
    _game_key(title): rules
    for rules in GAMES.values()
    for title in (rules.slug, rules.name, *rules.aliases)
}


def game(value: object) -> type[Game]:
    if not isinstance(value, str):
        raise wrong_type("game", value)
    if found := GAMES.get(value) or _GAMES.get(_game_key(value)):
        return found
    raise Unreadable(unknown("unknown_game", value, GAMES))


FINDING_CODES = tuple(sorted({fact.code for rules in GAMES.values() for fact in rules.may_find}))


def finding_code(text: str) -> str:
    if option_name(text) not in FINDING_CODES:
        raise Unreadable(unknown("unknown_finding", text, FINDING_CODES))
    return option_name(text)


def game_name(value: object) -> str:
    """The game's slug, unless it is named as one of its variants."""
    rules = game(value)
    for variant in rules.variants if value != rules.slug else ():
        if _game_key(variant) == _game_key(str(value)):
            return variant
    return rules.slug
