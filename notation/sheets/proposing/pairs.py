"""Find out who are partners, in a game of fixed pairs. Partners sit opposite each other."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations

from languages.vocabulary import TEAM_LABELS
from notation.sheets import cells, remarks
from notation.sheets.grids import Row
from notation.statements import partners
from notation.statements.phrases import PlayerNames
from schemas import spelling

Pairs = Sequence[tuple[str, str]]
_AND = r"\s?(?:[&+/・と和與与]|\sand\s|\sund\s|\swith\s|\smit\s)\s?"


def in_row(row: Row, columns: Mapping[int, str], players: Sequence[str]) -> Pairs:
    """The pairs that a row names in words, or shows by a label over each player's column."""
    return in_text(remarks.text_of(row), players) or by_labels(_labels(row, columns))


def _labels(row: Row, columns: Mapping[int, str]) -> dict[str, str]:
    labels, label = {}, ""
    for column, name in columns.items():
        label = row.cell(column) or label  # a label may span two columns
        labels[name] = label
    is_for_teams = cells.heading(row.first.text) in TEAM_LABELS
    return labels if is_for_teams or all(map(cells.is_word, labels.values())) else {}


def by_labels(labels: Mapping[str, str]) -> Pairs:
    """The pairs, if each player shares a label with exactly one other, or has their name as one."""
    teams: dict[str, list[str]] = {}
    keys = {*map(spelling.name_key, labels)}
    for name, label in labels.items():
        both = sorted(map(spelling.name_key, (name, label)))
        teams.setdefault(both[0] if keys.issuperset(both) else cells.heading(label), []).append(
            name
        )
    are_pairs = (
        len(teams) > 1 and "" not in teams and all(len(team) == 2 for team in teams.values())
    )
    return [(first, second) for first, second in teams.values()] if are_pairs else []


def in_text(text: str, players: Sequence[str]) -> Pairs:
    """The pairs in a text such as "Anna & Cleo vs Ben & Dev" or "Team 1: Anna, Cleo"."""
    plain = spelling.plain(text)
    names = {spelling.plain(name): name for name in players[:8] if spelling.plain(name) in plain}
    if len(names) < 2:
        return []
    name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pattern = rf"(?<![a-z])({name}){_AND}({name})(?![a-z])"
    joined = [(names[first], names[second]) for first, second in re.findall(pattern, plain)]
    words = remarks.words(text)
    if cells.heading(words[0]) in TEAM_LABELS and not joined:
        by_key = {spelling.name_key(name): name for name in players}
        named = [
            by_key[spelling.name_key(n)] for n in remarks.mentioned(text, PlayerNames(players))[0]
        ]
        return list(zip(named[::2], named[1::2], strict=False))
    # One pair of names alone may be anyone, such as the hosts.
    return joined if joined[1:] or cells.heading(words[0]) in TEAM_LABELS else []


def seatings(players: Sequence[str]) -> Iterator[tuple[Pairs, list[str]]]:
    """Each way to pair the players, with an order of play for it. The order as written is first."""
    seen = set()
    for rest in permutations(players[1:]):
        order = [players[0], *rest]
        pairs = partners.pairs(order)
        if (key := frozenset(map(frozenset, pairs))) not in seen:
            seen.add(key)
            yield pairs, order


def agree(pairs: Pairs, named: Pairs) -> bool:
    return {*map(frozenset, named)} <= {*map(frozenset, pairs)}
