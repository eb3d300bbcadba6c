"""Work out what all the likely completions of a hand agree on."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from operator import and_
from typing import TypeVar

from referee.cards import COPIES, UNKNOWN, Cards, copies_of
from referee.facts import ILLEGAL, Face, Fact
from referee.facts.illegal import REVOKES
from referee.facts.slips import IllegalPlayUnplaced, OneWayOfSeveral
from referee.record import Move, Seat
from referee.slips.unknowns.completions import Completion
from referee.table import BySeat, Finding, NextMove, Play, PlayedCard, Possibilities, Result, Trick

T = TypeVar("T")


def value(versions: Iterable[T]) -> T | None:
    """Return the value that all the versions share, or None if they differ."""
    first, *others = versions
    return first if all(version == first for version in others) else None


def findings(results: Sequence[Result], uncertain: Cards) -> list[Finding]:
    """Return the findings that every result has.

    `uncertain` has the cards that an unknown card may or may not have been.
    """
    by_key = [{_key(finding): finding for finding in result.findings} for result in results]
    shared_keys = [key for key in by_key[0] if all(key in keyed for keyed in by_key)]
    shared = [_most_certain([keyed[key] for keyed in by_key], uncertain) for key in shared_keys]
    if len(results[0].illegal) > sum(finding.fact.kind == ILLEGAL for finding in shared):
        # Every result has another illegal play, but they don't all have the same one.
        unshared = [[keyed[key].fact for key in keyed.keys() - shared_keys] for keyed in by_key]
        revoke = all(any(isinstance(fact, REVOKES) for fact in facts) for facts in unshared)
        shared.append(Finding(IllegalPlayUnplaced(revoke)))
    return shared


def _key(finding: Finding) -> Hashable:
    subject = finding.player if finding.fact.kind == ILLEGAL else finding.fact
    return finding.fact.code, subject, finding.where, finding.move, finding.trick


def _most_certain(versions: Sequence[Finding], uncertain: Cards) -> Finding:
    """Return the version of a finding that names the fewest uncertain cards."""

    def guess_count(finding: Finding) -> int:
        return sum(bool(uncertain & COPIES[face.card]) for face in _faces_in(finding.fact))

    different = list({finding.fact: finding for finding in versions}.values())
    finding = min(different, key=guess_count)
    others = [version for version in different if version is not finding]
    is_sure = not guess_count(finding) and all(map(guess_count, others))
    return finding if is_sure else finding._replace(remarks=(OneWayOfSeveral(),))


def _faces_in(part: object) -> Iterator[Face]:
    if isinstance(part, Face):
        yield part
    elif isinstance(part, Fact | tuple):
        for inner in part if isinstance(part, tuple) else vars(part).values():
            yield from _faces_in(inner)


def play(completions: Sequence[Completion], guessed_ids: set[int], uncertain: Cards) -> Play:
    """Return the play up to the point where the completions disagree on who played.

    `guessed_ids` has the `id()` of each move whose card is uncertain.
    """
    plays = [completion.result.play for completion in completions]
    holdings = completions[0].result.table.holdings or _agreed_holdings(plays, uncertain)
    tricks = tuple(_agreed_tricks(plays, guessed_ids))
    turns = tuple(_agreed_turns(plays, guessed_ids, uncertain))
    return Play((), holdings, False, _next_move(completions), None, tricks, turns, has_unknown=True)


def _agreed_holdings(plays: Sequence[Play], uncertain: Cards) -> BySeat:
    by_seat = zip(*(play.holdings or () for play in plays), strict=True)
    return tuple([reduce(and_, held) & ~uncertain for held in by_seat])


def _hide_if_guessed(move: Move, guessed_ids: set[int]) -> Move:
    return replace(move, card=UNKNOWN) if id(move) in guessed_ids else move


def _agreed_tricks(plays: Sequence[Play], guessed_ids: set[int]) -> Iterator[Trick]:
    for versions in zip(*(play.tricks for play in plays), strict=False):
        if (seats := value(trick.seats for trick in versions)) is None:
            return
        moves = [_hide_if_guessed(move, guessed_ids) for move in versions[0].moves]
        winner = value(trick.winner for trick in versions)
        yield Trick(moves, seats, reduce(and_, (trick.cards for trick in versions)), winner)
        if winner is None:
            return


def _agreed_turns(
    plays: Sequence[Play], guessed_ids: set[int], uncertain: Cards
) -> Iterator[PlayedCard]:
    for versions in zip(*(play.turns for play in plays), strict=False):
        agreed = value((played.seat, played.taken) for played in versions)
        if agreed is None or versions[0].taken & uncertain:
            return
        move = _hide_if_guessed(versions[0].move, guessed_ids)
        yield versions[0]._replace(move=move, copy=0 if move.has_unknown else versions[0].copy)


def _next_move(completions: Sequence[Completion]) -> NextMove | None:
    next_moves = [*filter(None, (completion.result.play.next for completion in completions))]
    if not next_moves:
        return None
    players: dict[Seat, Cards | None] = {}
    face_up: dict[Cards, Cards | None] = {}
    unseen = 0
    for completion, due in zip(completions, next_moves, strict=True):
        assert due.player is not None
        players[due.player] = _merge_legal(due.legal, players.get(due.player))
        unseen, maybe_face_up = unseen | (due.unseen or 0), due.face_up
        for move, equivalents in completion.guesses:
            if len(equivalents) > 1:  # the card that was tried stands for any of its equivalents
                unseen |= COPIES[move.card]
                maybe_face_up |= copies_of(equivalents) if due.face_up & COPIES[move.card] else 0
        face_up[maybe_face_up] = _merge_legal(due.legal, face_up.get(maybe_face_up))
    player, action = value(due.player for due in next_moves), next_moves[0].action
    legal = None if player is None else value(due.legal for due in next_moves)
    order = value(due.order for due in next_moves) or ()
    surely_face_up = reduce(and_, (due.face_up for due in next_moves))
    possibilities = Possibilities(players, face_up)
    return NextMove(player, legal, action, unseen, order, surely_face_up, possibilities)


def _merge_legal(legal: Cards | None, so_far: Cards | None) -> Cards | None:
    """Add one completion's legal cards to those of the others. None means not known."""
    return legal and legal | (so_far or 0)
