"""Small pieces of English for messages."""

from collections.abc import Iterable

from referee.cards import FACES, Cards, each


def listed(items: Iterable[object], joint: str = "and") -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joint} {words[-1]}"


def faces(cards: Cards, joint: str = "and") -> str:
    return listed((FACES[card] for card in each(cards)), joint)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def numbered(noun: str, numbers: Iterable[int]) -> str:
    """Either "trick 2" or "tricks 2 and 6"."""
    distinct = sorted(set(numbers))
    return f"{noun}{'s' if len(distinct) > 1 else ''} {listed(distinct)}"
