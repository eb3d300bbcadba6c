"""Find the partners in a game of fixed pairs, where they sit opposite each other."""

from collections.abc import Sequence


def pairs(seated: Sequence[str]) -> list[tuple[str, str]]:
    """The pairs among these players, who are in order of play."""
    return list(zip(seated, seated[len(seated) // 2 :], strict=False))
