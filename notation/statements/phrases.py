"""Read and quote the phrases of logs and sheets: names, lists, figures, and cards by player."""

import json
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property

from languages import keywords
from languages.vocabulary import COMES_IN, IN_PLACE_OF
from notation.statements import translations
from referee.games import GAMES
from schemas import limits, spelling
from schemas.problems import Unreadable, fault, sample, unknown
from schemas.record import card_values

QUOTED = r'"(?:[^"\\]|\\.)*+"'
_LIST_ITEM = re.compile(rf"\s*+((?:{QUOTED})?[^,;，；、\t\n]*+)")
_LABEL = re.compile(rf"({QUOTED}|[^:：]*+)\s*+[:：]")
_FIGURE = re.compile(r"(.*[^\s:：=])(?<!\s[-−–])[\s:：=]++([^\s:：=]++)")
# Chinese and Japanese need no space between a name and its figure.
_UNSPACED_FIGURE = re.compile(r"(.*[\u3005-\u30ff\u3400-\u9fff])([-+−－＋▲]?\d++\D{0,2})")
_NUMBER = re.compile(r"([-+−–－＋]?)\d+(?:\.0)?(?![^\s,;:，；：、])")
_NEXT_ITEM = re.compile(r"[,;，；、\n]\s*+")
_AND = re.compile(r" (?:and|und) |[&+/＆]", re.IGNORECASE)
# と means "and" only between kanji. Among kana, it is part of a name.
_JAPANESE_AND = re.compile("[・、]|(?<=[\u3400-\u9fff])と(?=[\u3400-\u9fff])")
_BARE_NAME = re.compile(r"\w[\w '’.-]*")
_FOR = f" (?:(?:{'|'.join(COMES_IN)}) ){{0,3}}(?:{'|'.join(IN_PLACE_OF)}) "
_SUBSTITUTION = re.compile(
    rf" ?(?P<new>{QUOTED}|[^,;]+?){_FOR}(?P<old>{QUOTED}|[^,;]+?)"
    rf" ?(?:[,;]|$| (?:and|&)(?= [^,;]{{1,99}}{_FOR}))",
    re.IGNORECASE,
)
_BETWEEN_BIDS = " \u3000\t\n,;、，；:："
_BID = re.compile(f"[^{_BETWEEN_BIDS}]+")
_AFTER_A_NAME = re.compile(r'^[^\s"][^:：,;]*+[:：](?=\S)')
_OPTIONS = {rule.name for game in GAMES.values() for rule in game.house_rules}


@cache
def _substitution_patterns() -> list[re.Pattern[str]]:
    """Patterns for "Emi for Ben" in each language, English first, with groups `new` and `old`."""
    forms, name = [_SUBSTITUTION], f"{QUOTED}|[^,;，；、]+?"
    for template in sorted(translations.spellings(keywords.SUBSTITUTION), key=len, reverse=True):
        if parts := re.fullmatch(r"\{(new|old)\}(.+)\{(?!\1)(new|old)\}", template):
            first, joint, second = parts[1], parts[2].strip(), parts[3]
            space = " ?" if "W" in map(unicodedata.east_asian_width, joint) else " "
            form = f" ?(?P<{first}>{name}){space}{re.escape(joint)}{space}(?P<{second}>{name})"
            forms.append(re.compile(f"{form} ?(?:[,;，；、]|$)", re.IGNORECASE))
    return forms


def _is_bid(word: str) -> bool:
    try:
        spelling.bid(word)
    except Unreadable:
        return False
    return True


def unquoted(text: str) -> str:
    """Remove JSON-style double quotes, within which a name or a text may hold anything."""
    text = text.strip()
    if re.fullmatch(QUOTED, text):
        with suppress(ValueError):
            inner: str = json.loads(text)
            inner.encode()  # refuses a lone surrogate
            return inner
    return text


def quoted_name(name: str) -> str:
    # In a list, a name such as "and a" would join the name before it.
    joins = _AND.search(f" {name} ")
    simple = _BARE_NAME.fullmatch(name) and not spelling.is_nothing(name) and not joins
    has_card_word = any(spelling.plain(word) in spelling.CARDS for word in name.split())
    return name if simple and not has_card_word else quoted(name)


def quoted_before_number(name: str) -> str:
    """Quote a name that a number follows. "Team 2 5" could be 5 for Team 2, or 2 for Team."""
    return quoted(name) if " " in name or _is_bid(name) else quoted_name(name)


def quoted_reason(text: str) -> str:
    numbered = any(map(str.isdigit, text))  # "Ben 5" would be read as another adjustment
    return quoted(text) if numbered or text.startswith(tuple("(,;:-")) else quoted_label(text)


def quoted_label(text: str) -> str:
    simple = text and text == text.strip() and text.isprintable() and text[0] != '"'
    return text if simple else quoted(text)


def quoted(value: object) -> str:
    # An escaped "#" can't be taken for the start of a comment.
    return json.dumps(value, ensure_ascii=False).replace(" # ", " \\u0023 ")


def split_label(cell: str) -> list[str]:
    """Split at the first colon: [label, value], or [label] if there is no colon."""
    return re.split("[:：]", cell, maxsplit=1)


def split_items(text: str) -> list[str]:
    """Split at commas and semicolons, leaving quoted text whole."""
    return [piece.strip() for piece in _LIST_ITEM.findall(text) if piece.strip()]


def players(text: str) -> list[str]:
    """Read the names in "Anna, Ben, Cleo" or "Anna, Ben and Cleo"."""
    names = split_items(text)
    if names and not names[-1].startswith('"'):
        names[-1:] = re.split(" (?:and|und|&) ", " " + names[-1], maxsplit=1)
    return [unquoted(name) for name in names if name.strip()]


def joined_names(text: str) -> list[str]:
    """Read the names in "Anna & Cleo"."""
    return [name.strip() for name in _AND.split(text) if name.strip()]


def pair_of(heading: str) -> list[str]:
    """Read the names in a heading such as "Anna & Cleo" or "田中と鈴木"."""
    names = joined_names(heading)
    return names if names[1:] else joined_names(_JAPANESE_AND.sub("&", heading)) or [heading]


def figures(text: str) -> Iterator[tuple[str, str]]:
    """Read (name, number) pairs from "Anna 7, Ben -7"."""
    for piece in split_items(text):
        head = piece[: limits.NAME_LENGTH * 8]
        if not (figure := _FIGURE.fullmatch(head) or _UNSPACED_FIGURE.fullmatch(head)):
            raise Unreadable(fault("not_a_figure", found=sample(piece)))
        yield unquoted(figure[1]), piece[figure.start(2) :]


def options(text: str) -> list[tuple[str, str]]:
    """Read (option, value) pairs from "hands 4, queen returns no"."""
    pairs: list[tuple[str, str]] = []
    for piece in split_items(text):
        words = re.sub("[:：=]", " ", piece).split() or [piece]
        if pairs and _continues(pairs[-1][0], piece):
            pairs[-1] = (pairs[-1][0], f"{pairs[-1][1]} {piece}")
            continue
        names = [_option_name(" ".join(words[:size])) for size in range(1, 6)]  # 1 to 5 words
        size = next((size for size, name in enumerate(names, 1) if name in _OPTIONS), 1)
        if not words[size:]:
            raise Unreadable(fault("not_an_option", found=sample(piece)))
        pairs.append((names[size - 1], " ".join(words[size:])))
    return pairs


def _continues(option: str, piece: str) -> bool:
    """Whether the text after a comma is more of the option's value, as in "removed 2C, 2D"."""
    if option == "card_values" and (_NUMBER.match(piece) or card_values.starts_with_card(piece)):
        return True
    return all(spelling.card_or_none(word) is not None for word in spelling.words(piece))


def _option_name(text: str) -> str:
    word = spelling.plain(text)
    english = (term.english for term in keywords.OPTIONS if word in translations.spellings(term))
    return next(english, spelling.option_name(text))


def standalone_options(text: str) -> tuple[tuple[str, str], ...]:
    """Read options that are given outside a file, and so may belong to any game."""
    values: dict[str, str] = {}
    for name, value in [] if spelling.is_nothing(text) else options(text):
        if name not in _OPTIONS:
            raise Unreadable(unknown("unknown_option", name, sorted(_OPTIONS), game=None))
        if values.setdefault(name, value) != value:
            raise Unreadable(fault("key_repeated", key=name))
    return tuple(values.items())


def is_option(text: str) -> bool:
    return _option_name(text) in _OPTIONS


class PlayerNames:
    """The players' names, used to split phrases in which no commas mark where a name ends."""

    def __init__(self, names: Sequence[str] = ()) -> None:
        self.all = names
        self._keys = {spelling.name_key(name) for name in names}
        self._sorted_keys = sorted(self._keys)
        words = max((len(name.split()) for name in names), default=0)
        # The cap keeps an overlong name cheap to handle until validation refuses it.
        self._most_words = min(words, limits.NAME_LENGTH // 2) + 1

    def has(self, text: str) -> bool:
        return spelling.name_key(text) in self._keys

    @cached_property
    def by_first_name(self) -> dict[str, str]:
        """The players by the key of their first name, where only one player has it."""
        names = self.all[: limits.PEOPLE]
        keys = [spelling.name_key(name.partition(" ")[0]) for name in names]
        return {key: name for key, name in zip(keys, names, strict=True) if keys.count(key) == 1}

    def leading_name(self, text: str) -> tuple[str | None, str]:
        """The player's name at the start of the text, or None, and the rest of the text."""
        if quote := re.match(QUOTED, text):
            return unquoted(quote[0]), text[quote.end() :].strip()
        words = text.split(None, self._most_words)[: self._most_words]
        for size in range(self._longest_name(words), 0, -1):
            if self.has(name := " ".join(words[:size]).rstrip(":：,")):
                return name, "".join(text.split(None, size)[size:])
        return None, text

    def _longest_name(self, words: Sequence[str]) -> int:
        """The greatest number of these words that could form the start of a player's name."""
        key = ""
        for count, word in enumerate(words, 1):
            key += spelling.name_key(word)
            following = bisect_left(self._sorted_keys, key)
            if not "".join(self._sorted_keys[following : following + 1]).startswith(key):
                return count
        return len(words)

    def read_names(self, text: str) -> list[str]:
        """Read the names in "Anna, Ben", "Anna & Ben" or "Anna Ben"."""
        names = []
        for piece in split_items(text):
            if piece.startswith('"') or self.has(piece):
                names.append(unquoted(piece))
                continue
            for rest in joined_names(piece):
                while rest and len(names) <= limits.MOVES:
                    name, after = self.leading_name(rest)
                    names.append(rest if name is None else name)
                    rest = "" if name is None else after  # noqa: PLW2901
        return names

    def read_bids(self, text: str) -> str | list[str | dict[str, str]]:
        """Read "Anna 150, Ben pass". A text that has no names is returned unchanged."""
        if all(map(_is_bid, spelling.words(text))):
            return text
        bids: list[str | dict[str, str]] = []
        while (text := text.lstrip(_BETWEEN_BIDS)) and len(bids) <= limits.BIDS:
            name, rest = self.leading_name(_AFTER_A_NAME.sub(r"\g<0> ", text, 1))
            if not (bid := _BID.match(rest := rest.lstrip(_BETWEEN_BIDS))):
                raise Unreadable(fault("not_a_bid", found=sample(text)))
            bids.append(bid[0] if name is None else {"player": name, "bid": bid[0]})
            text = rest[bid.end() :]
        return bids

    def read_substitutions(self, text: str) -> Iterator[tuple[str, str]]:
        """Read (who comes in, who leaves) pairs from "Emi for Ben, Farid for Dev"."""
        text, position = " ".join(text.replace("\n", ";").split()), 0
        while position < len(text):
            matches = (pattern.match(text, position) for pattern in _substitution_patterns())
            match = next(filter(None, matches), None)
            # "Ben again" is a remark about Ben, and must not become a new player.
            if not match or all(self.leading_name(match["new"])):
                raise Unreadable(fault("not_a_substitute", found=sample(text[position:].strip())))
            yield unquoted(match["new"]), unquoted(match["old"])
            position = match.end()

    def read_adjustments(self, name: str | None, text: str) -> Iterator[dict[str, str]]:
        """Read "Ben -10, late; Anna +5". Each name with a number starts a new adjustment."""
        for _ in range(limits.MOVES + 1):
            if name is None:
                name, text = self.leading_name(text)
            if name is None:
                name, _space, text = text.partition(" ")
            if not (points := _NUMBER.match(text := text.lstrip(":： \u3000"))):
                raise Unreadable(fault("not_an_adjustment"))
            reason, text = self._reason(text[points.end() :].lstrip(",;:，；：、- \u3000\n"))
            yield {"player": name, "points": points[0]} | reason
            if not text:
                return
            name = None

    def _reason(self, text: str) -> tuple[dict[str, str], str]:
        """Split the text into an adjustment's reason, if any, and the adjustments after it."""
        quote = re.match(QUOTED, text)
        starts = [match.end() for match in _NEXT_ITEM.finditer(text, quote.end() if quote else 0)]
        openings = (start for start in [0, *starts] if self._opens_adjustment(text[start:][:200]))
        end = next(openings, len(text))
        reason = text[:end].rstrip(",;，；、 \n") if end < len(text) else text
        if reason.startswith("(") and reason.endswith(")"):
            reason = reason[1:-1]
        return {"reason": unquoted(reason)} if reason else {}, text[end:]

    def _opens_adjustment(self, text: str) -> bool:
        name, rest = self.leading_name(text)
        points = _NUMBER.match(rest := rest.lstrip(":： ")) if name is not None else None
        # An unsigned number before a word, as in "Ben 5 minutes late", may not be points.
        if points and not points[1] and rest[points.end() :].lstrip()[:1].isalpha():
            raise Unreadable(fault("adjustment_unclear", found=sample(text)))
        return bool(points)

    def read_cards(self, text: str) -> Iterator[tuple[str | None, list[str]]]:
        """Read (name, cards) for each run of cards in "Anna: QS 7S, Ben: AS"."""
        for piece in split_items(text):
            name, position = None, 0
            while label := _LABEL.match(piece, position):
                cards, following = self._trailing_name(label[1], is_first=position == 0)
                if cards or name is not None:
                    yield name, spelling.words(cards)
                name, position = following, label.end()
            yield name, spelling.words(piece[position:])

    def _trailing_name(self, text: str, is_first: bool) -> tuple[str, str]:
        """Split the text before a colon into the previous player's cards and the next name."""
        text = text.strip()
        if text.startswith('"'):
            return "", unquoted(text)
        words = text.split()
        for size in range(min(self._most_words, len(words) - (not is_first)), 0, -1):
            if self.has(name := " ".join(words[-size:])):
                return " ".join(words[:-size]), name
        return ("", text) if is_first else (" ".join(words[:1]), " ".join(words[1:]))
