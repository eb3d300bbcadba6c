"""Cards that were mistyped, or left out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, islice

from referee.cards import CODES, MOST_UNKNOWN, UNKNOWN, pick
from referee.facts import Face, Rounds
from referee.facts.illegal import MissedCapture
from referee.facts.slips import (
    CaptureLeftOut,
    CardInferred,
    LeftOut,
    Mistype,
    Mistyped,
    TwoMistyped,
)
from referee.record import Hand, Move
from referee.rules.game import Game
from referee.slips import mistypes, writing
from referee.slips.mistypes import Change
from referee.slips.repairs.trial import Judge, Trial, player_at
from referee.table import Finding, Result, Table

_MISTYPED, _EACH_KEY, _LEFT_OUT = 4.0, 1.0, 4.0  # how rare each is
_MOST_CHANGES = 8  # a complete hand with one mistyped card has fewer candidates than this


def mistyped(game: Game, written: Result, judge: Judge) -> Iterator[Trial]:
    """One card or two, in a hand that has a contradiction."""
    hand, fault = written.table.hand, written.contradiction
    surplus = writing.surplus(game, hand).total()
    if not fault or not mistypes.could_mend(fault) or surplus > 2:
        return
    if surplus == 2 and not writing.is_all_there(game, hand):
        yield from _both_unknown(game, hand, judge)
        return
    halfway = []
    for change in filter(_may_be_held(game, written), mistypes.changes(game, hand, fault)):
        result = judge(change.made_in(hand))
        if result.contradiction is None:
            yield _mistyped(game, [change], result)
        elif mistypes.could_mend(result.contradiction):
            halfway.append((change, result.table.hand, result.contradiction))
    for first, half, left in halfway if writing.is_all_there(game, hand) else ():
        for second in mistypes.changes(game, half, left):
            if second.place != first.place or second.taken != first.taken:
                yield _mistyped(game, sorted([first, second]), judge(second.made_in(half)))


def only_mistyped_card(game: Game, written: Result, judge: Judge) -> Iterator[Trial]:
    """The few changes that could repair a complete hand in which just one card is mistyped."""
    hand, contradiction = written.table.hand, written.contradiction
    if not contradiction or not mistypes.could_mend(contradiction) or hand.unknown:
        return
    if writing.is_all_there(game, hand) and writing.surplus(game, hand).total() <= 1:
        for change in islice(mistypes.changes(game, hand, contradiction), _MOST_CHANGES):
            yield _mistyped(game, [change], judge(change.made_in(hand)))


def _may_be_held(game: Game, written: Result) -> Callable[[Change], bool]:
    """In the rounds that were replayed, a card that was dealt to another is no use."""
    plays, holdings = written.play.cards(), written.table.holdings
    replayed = len(plays) - len(plays) % game.round_size
    if writing.is_all_there(game, written.table.hand):
        replayed = 0  # as there are few cards to try

    def may_be_held(change: Change) -> bool:
        if not holdings or change.taken or change.place >= replayed:
            return True
        seat = written.table.hand.written[change.place].player
        others = sum(holdings) - holdings[plays[change.place].seat if seat is None else seat]
        return bool(pick(change.new, game.pack & ~others))

    return may_be_held


def _both_unknown(game: Game, hand: Hand, judge: Judge) -> Iterator[Trial]:
    """Where each could be any card not yet played, all that can be asked is which are wrong."""
    surplus = writing.surplus(game, hand)
    cards = enumerate(move.card for move in hand.written)
    suspects = [Change(place, card, UNKNOWN) for place, card in cards if card in surplus]
    for first, second in combinations(suspects, 2):
        mended = second.made_in(first.made_in(hand))
        if not writing.surplus(game, mended) and mended.unknown <= MOST_UNKNOWN:
            yield _mistyped(game, [first, second], judge(mended))


def _mistyped(game: Game, changes: Sequence[Change], result: Result) -> Trial:
    def mistype(change: Change) -> Mistype:
        where = writing.rounds_at(game, result.table.hand, change.place)
        meant = None if change.new == UNKNOWN else Face(change.new)
        player = player_at(result, change.place)
        return Mistype(where, player, Face(change.old), meant, change.taken)

    parts = (f"{one.place + 1}-{CODES[one.old]}-{CODES[one.new]}" for one in changes)
    name = "-".join(["mistyped", *parts]).replace("-?", "")
    rarity = sum(_MISTYPED + _EACH_KEY * change.keys_apart for change in changes)
    slip = TwoMistyped if changes[1:] else Mistyped
    return Trial(name, lambda: slip(tuple(map(mistype, changes))), rarity, result)


def left_out(game: Game, table: Table, judge: Judge, is_over: bool) -> Iterator[Trial]:
    """`is_over` is whether something shows that the hand's last trick was played."""
    hand = table.hand
    if hand.unknown == MOST_UNKNOWN:
        return
    for place, gapped in _with_a_gap(game, table, is_over):
        result = judge(gapped)
        if not result.contradiction:
            result = judge(writing.changed(gapped, {place: _as_shown(game, result, place)}))
        slip = partial(_left_out, game, result, place)
        yield Trial(f"left-out-{place + 1}", slip, _LEFT_OUT, result, is_excuse=True)


def _with_a_gap(game: Game, table: Table, is_over: bool) -> Iterator[tuple[int, Hand]]:
    """The hand with an unknown card put in, at each place where one may be missing."""
    hand, size = table.hand, game.round_size
    one_short = len(hand.written) + 1 == game.cards_to_play
    if hand.moves:
        # A hand that is still being played has only its last cards missing.
        for place in range(len(hand.moves) + 1 - (0 if is_over else 2 * size) if one_short else 0):
            moves = (*hand.moves[:place], Move(UNKNOWN), *hand.moves[place:])
            yield place, writing.with_rows(hand, [moves])
        return
    rows = list(hand.tricks)
    short = next((n for n, row in enumerate(rows) if len(row) != size), None)
    if short is None or len(rows[short]) + 1 != size:
        return
    if short + 1 == len(rows) and not (one_short and is_over):
        return
    row, gaps = rows[short], dict.fromkeys(range(size), Move(UNKNOWN))
    if short in hand.columns:
        there = [move.player for move in row]
        gaps = {n: Move(UNKNOWN, seat) for n, seat in enumerate(table.playing) if seat not in there}
    for at, gap in gaps.items():
        rows[short] = (*row[:at], gap, *row[at:])
        yield short * size + at, writing.with_rows(hand, rows)


def _as_shown(game: Game, result: Result, place: int) -> Move:
    """The move at a gap, with its card if that is sure, and a name if the others have theirs."""
    table, hand = result.table, result.table.hand
    gap, where = hand.written[place], writing.path_to(hand, place, table.people)
    row = writing.rows(game, hand)[writing.round_at(game, hand, place) - 1]
    played = writing.as_played(result, place)
    if played and all(move.player is not None for move in row if move is not gap):
        gap = Move(UNKNOWN, played[1])
    for finding in result.findings:
        fact = finding.fact
        if isinstance(fact, CardInferred) and finding.where == where and not fact.others:
            return Move(fact.card.card, gap.player, takes=tuple([one.card for one in fact.takes]))
    return gap


def _left_out(game: Game, result: Result, place: int) -> LeftOut:
    hand = result.table.hand
    number, card = writing.round_at(game, hand, place), hand.written[place].card
    follows = place % game.round_size and number - 1 not in hand.columns
    return LeftOut(
        Rounds(game.round_name, (number,)),
        player_at(result, place),
        None if card == UNKNOWN else Face(card),
        Face(hand.written[place - 1].card) if follows else None,
        from_stock=game.cards_take_cards and bool(follows),
    )


def captures_left_out(
    game: Game, hand: Hand, accusations: Sequence[Finding], judge: Judge
) -> Iterator[Trial]:
    """Cards that were taken, but not in the record, seem to be missed by later cards too."""
    for finding in accusations:
        if isinstance(fact := finding.fact, MissedCapture) and finding.move:
            place = finding.move - 1
            for takes in combinations(fact.legal, fact.count):
                move = replace(hand.moves[place], takes=tuple([face.card for face in takes]))
                slip = partial(
                    CaptureLeftOut, writing.rounds_at(game, hand, place), fact.card, takes
                )
                name = f"left-out-{place + 1}-{CODES[takes[0].card]}"
                result = judge(writing.changed(hand, {place: move}))
                yield Trial(name, slip, _LEFT_OUT, result, is_excuse=True, needs_more=True)
