"""The phrases that logs and sheets share: names, lists, figures, and cards by player."""

import json
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from languages import keywords
from languages.vocabulary import COMES_IN, IN_PLACE_OF
from notation.statements import translations
from referee.games import GAMES
from schemas import limits, spelling
from schemas.problems import Unreadable, fault, sample, unknown

QUOTED = r'"(?:[^"\\]|\\.)*+"'
_PIECE = re.compile(rf"\s*+((?:{QUOTED})?[^,;，；、\t\n]*+)")
_LABEL = re.compile(rf"({QUOTED}|[^:：]*+)\s*+[:：]")
_FIGURE = re.compile(r"(.*[^\s:：=])(?<!\s[-−–])[\s:：=]++([^\s:：=]++)")
# Chinese and Japanese need no space between a name and its figure.
_CLOSE_FIGURE = re.compile(r"(.*[\u3005-\u30ff\u3400-\u9fff])([-+−－＋▲]?\d++\D{0,2})")
_NUMBER = re.compile(r"([-+−–－＋]?)\d+(?:\.0)?(?![^\s,;:，；：、])")
_NEXT_ITEM = re.compile(r"[,;，；、\n]\s*+")
_AND = re.compile(r" (?:and|und) |[&+/＆]", re.IGNORECASE)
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
def _substitutions() -> list[re.Pattern[str]]:
    """English first. Each has the groups `new` and `old`."""
    forms, name = [_SUBSTITUTION], f"{QUOTED}|[^,;，；、]+?"
    for one in sorted(translations.spellings(keywords.SUBSTITUTION), key=len, reverse=True):
        if parts := re.fullmatch(r"\{(new|old)\}(.+)\{(?!\1)(new|old)\}", one):
            first, joint, second = parts[1], parts[2].strip(), parts[3]
            space = " ?" if _is_wide(joint) else " "
            form = f" ?(?P<{first}>{name}){space}{re.escape(joint)}{space}(?P<{second}>{name})"
            forms.append(re.compile(f"{form} ?(?:[,;，；、]|$)", re.IGNORECASE))
    return forms


def _is_wide(word: str) -> bool:
    return any(unicodedata.east_asian_width(character) == "W" for character in word)


def _is_bid(word: str) -> bool:
    try:
        spelling.bid(word)
    except Unreadable:
        return False
    return True


def unquoted(text: str) -> str:
    """Double quotes let a name or a text hold anything, as in JSON."""
    text = text.strip()
    if re.fullmatch(QUOTED, text):
        with suppress(ValueError):
            inner: str = json.loads(text)
            inner.encode()  # refuses a lone surrogate
            return inner
    return text


def quoted_name(name: str) -> str:
    joins = _AND.search(f" {name} ")  # "and a" would join the name before it in a list
    simple = _BARE_NAME.fullmatch(name) and not spelling.is_nothing(name) and not joins
    looks_like_more = any(spelling.plain(word) in spelling.CARDS for word in name.split())
    return name if simple and not looks_like_more else quoted(name)


def quoted_speaker(name: str) -> str:
    """For a name that a number follows. "Team 2 5" could be 5 for Team 2, or 2 for Team."""
    return quoted(name) if " " in name or _is_bid(name) else quoted_name(name)


def quoted_reason(text: str) -> str:
    numbered = any(map(str.isdigit, text))  # "Ben 5" would be another adjustment
    return quoted(text) if numbered or text.startswith(tuple("(,;:-")) else quoted_label(text)


def quoted_label(text: str) -> str:
    simple = text and text == text.strip() and text.isprintable() and text[0] != '"'
    return text if simple else quoted(text)


def quoted(value: object) -> str:
    # An escaped "#" can't be taken for the start of a comment.
    return json.dumps(value, ensure_ascii=False).replace(" # ", " \\u0023 ")


def at_colon(cell: str) -> list[str]:
    """A cell's label, and what follows its colon if it has one."""
    return re.split("[:：]", cell, maxsplit=1)


def pieces(text: str) -> list[str]:
    """What stands between commas or semicolons."""
    return [piece.strip() for piece in _PIECE.findall(text) if piece.strip()]


def players(text: str) -> list[str]:
    """From "Anna, Ben, Cleo" or "Anna, Ben and Cleo"."""
    names = pieces(text)
    if names and not names[-1].startswith('"'):
        names[-1:] = re.split(" (?:and|und|&) ", " " + names[-1], maxsplit=1)
    return [unquoted(name) for name in names if name.strip()]


def joined_names(text: str) -> list[str]:
    """From "Anna & Cleo"."""
    return [name.strip() for name in _AND.split(text) if name.strip()]


def figures(text: str) -> Iterator[tuple[str, str]]:
    """(name, number) from "Anna 7, Ben -7"."""
    for piece in pieces(text):
        head = piece[: limits.NAME_LENGTH * 8]
        if not (figure := _FIGURE.fullmatch(head) or _CLOSE_FIGURE.fullmatch(head)):
            raise Unreadable(fault("not_a_figure", found=sample(piece)))
        yield unquoted(figure[1]), piece[figure.start(2) :]


def options(text: str) -> list[tuple[str, str]]:
    """(option, value) from "hands 4, queen returns no"."""
    found: list[tuple[str, str]] = []
    for piece in pieces(text):
        words = re.sub("[:：=]", " ", piece).split() or [piece]
        if found and all(spelling.card_or_none(one) is not None for one in spelling.words(piece)):
            found[-1] = (found[-1][0], f"{found[-1][1]} {piece}")
            continue
        names = [_option_name(" ".join(words[:size])) for size in range(1, 6)]
        size = next((size for size, name in enumerate(names, 1) if name in _OPTIONS), 1)
        if not words[size:]:
            raise Unreadable(fault("not_an_option", found=sample(piece)))
        found.append((names[size - 1], " ".join(words[size:])))
    return found


def _option_name(text: str) -> str:
    word = spelling.plain(text)
    own = (term.english for term in keywords.OPTIONS if word in translations.spellings(term))
    return next(own, spelling.option_name(text))


def options_alone(text: str) -> tuple[tuple[str, str], ...]:
    """As `options`, where they come from outside a file, and so may be for any game."""
    found: dict[str, str] = {}
    for name, value in [] if spelling.is_nothing(text) else options(text):
        if name not in _OPTIONS:
            raise Unreadable(unknown("unknown_option", name, sorted(_OPTIONS), game=None))
        if found.setdefault(name, value) != value:
            raise Unreadable(fault("key_repeated", key=name))
    return tuple(found.items())


def is_option(text: str) -> bool:
    return _option_name(text) in _OPTIONS


class Cast:
    """The players, by whose names a phrase is split where it has no commas."""

    def __init__(self, names: Sequence[str] = ()) -> None:
        """One that is too long is refused with the record, and mustn't cost anything until then."""
        self._keys = {spelling.name_key(name) for name in names}
        self._in_order = sorted(self._keys)
        words = max((len(name.split()) for name in names), default=0)
        self._most_words = min(words, limits.NAME_LENGTH // 2) + 1

    def has(self, text: str) -> bool:
        return spelling.name_key(text) in self._keys

    def opening_name(self, text: str) -> tuple[str | None, str]:
        """The player that `text` opens with, if any, and the rest of it."""
        if quote := re.match(QUOTED, text):
            return unquoted(quote[0]), text[quote.end() :].strip()
        words = text.split(None, self._most_words)[: self._most_words]
        for size in range(self._reach(words), 0, -1):
            if self.has(name := " ".join(words[:size]).rstrip(":：,")):
                return name, "".join(text.split(None, size)[size:])
        return None, text

    def _reach(self, words: Sequence[str]) -> int:
        """How many of these words a name could take up."""
        key = ""
        for count, word in enumerate(words, 1):
            key += spelling.name_key(word)
            following = bisect_left(self._in_order, key)
            if not "".join(self._in_order[following : following + 1]).startswith(key):
                return count
        return len(words)

    def names(self, text: str) -> list[str]:
        """From "Anna, Ben", "Anna & Ben" or "Anna Ben"."""
        found = []
        for piece in pieces(text):
            if piece.startswith('"') or self.has(piece):
                found.append(unquoted(piece))
                continue
            for rest in joined_names(piece):
                while rest and len(found) <= limits.MOVES:
                    name, after = self.opening_name(rest)
                    found.append(rest if name is None else name)
                    rest = "" if name is None else after  # noqa: PLW2901
        return found

    def bids(self, text: str) -> str | list[str | dict[str, str]]:
        """From "Anna 150, Ben pass". A text with no names stays as it is."""
        if all(map(_is_bid, spelling.words(text))):
            return text
        found: list[str | dict[str, str]] = []
        while (text := text.lstrip(_BETWEEN_BIDS)) and len(found) <= limits.BIDS:
            name, rest = self.opening_name(_AFTER_A_NAME.sub(r"\g<0> ", text, 1))
            if not (said := _BID.match(rest := rest.lstrip(_BETWEEN_BIDS))):
                raise Unreadable(fault("not_a_bid", found=sample(text)))
            found.append(said[0] if name is None else {"player": name, "bid": said[0]})
            text = rest[said.end() :]
        return found

    def substitutions(self, text: str) -> Iterator[tuple[str, str]]:
        """(who comes, who goes) from "Emi for Ben, Farid for Dev"."""
        text, position = " ".join(text.replace("\n", ";").split()), 0
        while position < len(text):
            found = next(
                filter(None, (one.match(text, position) for one in _substitutions())), None
            )
            # "Ben again" is a remark about Ben, and must not become someone new.
            if not found or all(self.opening_name(found["new"])):
                raise Unreadable(fault("not_a_substitute", found=sample(text[position:].strip())))
            yield unquoted(found["new"]), unquoted(found["old"])
            position = found.end()

    def adjustments(self, name: str | None, text: str) -> Iterator[dict[str, str]]:
        """From "Ben -10, late; Anna +5". A name with a number starts another."""
        for _ in range(limits.MOVES + 1):
            if name is None:
                name, text = self.opening_name(text)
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
        """The reason that `text` opens with, if any, and the adjustments after it."""
        quote = re.match(QUOTED, text)
        starts = [match.end() for match in _NEXT_ITEM.finditer(text, quote.end() if quote else 0)]
        end = next(
            (at for at in [0, *starts] if self._opens_adjustment(text[at:][:200])), len(text)
        )
        reason = text[:end].rstrip(",;，；、 \n") if end < len(text) else text
        if reason.startswith("(") and reason.endswith(")"):
            reason = reason[1:-1]
        return {"reason": unquoted(reason)} if reason else {}, text[end:]

    def _opens_adjustment(self, text: str) -> bool:
        name, rest = self.opening_name(text)
        points = _NUMBER.match(rest := rest.lstrip(":： ")) if name is not None else None
        if points and not points[1] and rest[points.end() :].lstrip()[:1].isalpha():
            raise Unreadable(fault("adjustment_unclear", found=sample(text)))
        return bool(points)

    def labelled(self, text: str) -> Iterator[tuple[str | None, list[str]]]:
        """(name, cards) for each run of cards in "Anna: QS 7S, Ben: AS"."""
        for piece in pieces(text):
            name, position = None, 0
            while label := _LABEL.match(piece, position):
                cards, following = self._closing_name(label[1], opens=position == 0)
                if cards or name is not None:
                    yield name, spelling.words(cards)
                name, position = following, label.end()
            yield name, spelling.words(piece[position:])

    def _closing_name(self, text: str, opens: bool) -> tuple[str, str]:
        """Split what comes before a colon into cards and the name that ends it."""
        text = text.strip()
        if text.startswith('"'):
            return "", unquoted(text)
        words = text.split()
        for size in range(min(self._most_words, len(words) - (not opens)), 0, -1):
            if self.has(name := " ".join(words[-size:])):
                return " ".join(words[:-size]), name
        return ("", text) if opens else (" ".join(words[:1]), " ".join(words[1:]))
