"""What several ways of filling in a hand have in common."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from operator import and_
from typing import TypeVar

from referee.cards import COPIES, UNKNOWN, Cards, copies_of
from referee.facts import ILLEGAL, Face, Fact
from referee.facts.slips import FoulUnplaced, OneWayOfSeveral
from referee.record import Move, Seat
from referee.slips.unknowns.ways import Way
from referee.table import BySeat, Finding, Next, Perhaps, Play, Played, Result, Trick

T = TypeVar("T")


def value(versions: Iterable[T]) -> T | None:
    first, *others = versions
    return first if all(other == first for other in others) else None


def findings(results: Sequence[Result], open_cards: Cards) -> list[Finding]:
    """`open_cards` are those that an unknown card may or may not have been."""
    by_key = [{_key(one): one for one in result.findings} for result in results]
    shared = [key for key in by_key[0] if all(key in found for found in by_key)]
    kept = [_least_said([found[key] for found in by_key], open_cards) for key in shared]
    if len(results[0].illegal) > sum(one.fact.kind == ILLEGAL for one in kept):
        kept.append(Finding(FoulUnplaced()))
    return kept


def _key(finding: Finding) -> Hashable:
    said = finding.player if finding.fact.kind == ILLEGAL else finding.fact
    return finding.fact.code, said, finding.where, finding.move, finding.trick


def _least_said(versions: Sequence[Finding], open_cards: Cards) -> Finding:
    """The version that names the fewest cards which are guesses."""

    def guesses(finding: Finding) -> int:
        return sum(bool(open_cards & COPIES[face.card]) for face in _faces_in(finding.fact))

    different = list({finding.fact: finding for finding in versions}.values())
    finding = min(different, key=guesses)
    is_sure = not guesses(finding) and all(guesses(one) for one in different if one is not finding)
    return finding if is_sure else finding._replace(remarks=(OneWayOfSeveral(),))


def _faces_in(part: object) -> Iterator[Face]:
    if isinstance(part, Face):
        yield part
    elif isinstance(part, Fact | tuple):
        for inner in part if isinstance(part, tuple) else vars(part).values():
            yield from _faces_in(inner)


def play(ways: Sequence[Way], guesses: set[int], open_cards: Cards) -> Play:
    """As far as the ways agree on who played. `guesses` are the ids of moves that aren't sure."""
    plays = [way.result.play for way in ways]
    holdings = ways[0].result.table.holdings or _holdings(plays, open_cards)
    tricks, turns = tuple(_tricks(plays, guesses)), tuple(_turns(plays, guesses, open_cards))
    return Play((), holdings, False, _next(ways), None, tricks, turns, has_unknown=True)


def _holdings(plays: Sequence[Play], open_cards: Cards) -> BySeat:
    by_seat = zip(*(play.holdings or () for play in plays), strict=True)
    return tuple([reduce(and_, held) & ~open_cards for held in by_seat])


def _move(move: Move, guesses: set[int]) -> Move:
    return replace(move, card=UNKNOWN) if id(move) in guesses else move


def _tricks(plays: Sequence[Play], guesses: set[int]) -> Iterator[Trick]:
    for versions in zip(*(play.tricks for play in plays), strict=False):
        if (seats := value(trick.seats for trick in versions)) is None:
            return
        moves = [_move(move, guesses) for move in versions[0].moves]
        winner = value(trick.winner for trick in versions)
        yield Trick(moves, seats, reduce(and_, (trick.cards for trick in versions)), winner)
        if winner is None:
            return


def _turns(plays: Sequence[Play], guesses: set[int], open_cards: Cards) -> Iterator[Played]:
    for versions in zip(*(play.turns for play in plays), strict=False):
        if value((one.seat, one.taken) for one in versions) is None:
            return
        if versions[0].taken & open_cards:
            return
        move = _move(versions[0].move, guesses)
        yield versions[0]._replace(move=move, copy=0 if move.has_unknown else versions[0].copy)


def _next(ways: Sequence[Way]) -> Next | None:
    due = [way.result.play.next for way in ways if way.result.play.next]
    if not due:
        return None
    players: dict[Seat, Cards | None] = {}
    face_up: dict[Cards, Cards | None] = {}
    unseen = 0
    for way, one in zip(ways, due, strict=True):
        assert one.player is not None
        players[one.player] = _either(one.legal, players.get(one.player))
        unseen, lying = unseen | (one.unseen or 0), one.face_up
        for move, alike in way.fills:
            if alike[1:]:  # the card that was tried stands for any of these
                unseen |= COPIES[move.card]
                lying |= copies_of(alike) if one.face_up & COPIES[move.card] else 0
        face_up[lying] = _either(one.legal, face_up.get(lying))
    player, legal = value(one.player for one in due), value(one.legal for one in due)
    return Next(
        player,
        None if player is None else legal,
        due[0].action,
        unseen,
        value(one.order for one in due) or (),
        reduce(and_, (one.face_up for one in due)),
        Perhaps(players, face_up),
    )


def _either(legal: Cards | None, so_far: Cards | None) -> Cards | None:
    """What is legal in this way or an earlier one. None where that isn't known."""
    return legal and legal | (so_far or 0)
