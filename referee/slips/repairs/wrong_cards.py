"""Propose that cards were mistyped or left out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, islice

from referee.cards import CODES, MAX_UNKNOWN, UNKNOWN, pick
from referee.facts import Face, Rounds, slips
from referee.facts.illegal import MissedCapture
from referee.record import Hand, Move
from referee.rules.game import Game
from referee.slips import mistypes, written_moves
from referee.slips.mistypes import Change
from referee.slips.repairs.candidate import Candidate, Judge, player_at
from referee.table import Finding, Result, Table

_MISTYPED, _EACH_KEY, _LEFT_OUT = 4.0, 1.0, 4.0  # see `Candidate.rarity`
_MAX_CHANGES = 8  # a complete hand with one mistyped card has fewer candidates than this


def mistyped(game: Game, original: Result, judge: Judge) -> Iterator[Candidate]:
    """Try changing one or two cards of a hand that has a contradiction."""
    hand, contradiction = original.table.hand, original.contradiction
    surplus = written_moves.surplus(game, hand).total()
    if not contradiction or not mistypes.could_repair(contradiction) or surplus > 2:
        return
    if surplus == 2 and not written_moves.has_every_card(game, hand):
        yield from _both_unknown(game, hand, judge)
        return
    partial_repairs = []  # changes that leave a contradiction, which a second change may remove
    for change in filter(_may_be_held(game, original), mistypes.changes(game, hand, contradiction)):
        result = judge(change.apply_to(hand))
        if result.contradiction is None:
            yield _mistyped_candidate(game, [change], result)
        elif mistypes.could_repair(result.contradiction):
            partial_repairs.append((change, result.table.hand, result.contradiction))
    if not written_moves.has_every_card(game, hand):
        return  # an incomplete hand has too many pairs of changes to try
    for first, changed, remaining in partial_repairs:
        for second in mistypes.changes(game, changed, remaining):
            if second.move_index != first.move_index or second.taken != first.taken:
                result = judge(second.apply_to(changed))
                yield _mistyped_candidate(game, sorted([first, second]), result)


def only_mistyped_card(game: Game, original: Result, judge: Judge) -> Iterator[Candidate]:
    """Try the few changes that could repair a complete hand with just one mistyped card."""
    hand, contradiction = original.table.hand, original.contradiction
    if not contradiction or not mistypes.could_repair(contradiction) or hand.unknown:
        return
    if written_moves.has_every_card(game, hand) and written_moves.surplus(game, hand).total() <= 1:
        for change in islice(mistypes.changes(game, hand, contradiction), _MAX_CHANGES):
            yield _mistyped_candidate(game, [change], judge(change.apply_to(hand)))


def _may_be_held(game: Game, original: Result) -> Callable[[Change], bool]:
    """Return a filter that rejects giving a replayed move a card dealt to another player."""
    plays, holdings = original.play.cards(), original.table.holdings
    replayed = len(plays) - len(plays) % game.round_size
    if written_moves.has_every_card(game, original.table.hand):
        replayed = 0  # a complete hand has few cards to try, so filter none out

    def may_be_held(change: Change) -> bool:
        if not holdings or change.taken or change.move_index >= replayed:
            return True
        named = original.table.hand.written_moves[change.move_index].player
        seat = plays[change.move_index].seat if named is None else named
        dealt_to_others = sum(holdings) - holdings[seat]
        return bool(pick(change.new, game.pack & ~dealt_to_others))

    return may_be_held


def _both_unknown(game: Game, hand: Hand, judge: Judge) -> Iterator[Candidate]:
    """Try making two surplus cards unknown, as each could be any card not yet played."""
    surplus = written_moves.surplus(game, hand)
    cards = enumerate(move.card for move in hand.written_moves)
    suspects = [Change(index, card, UNKNOWN) for index, card in cards if card in surplus]
    for first, second in combinations(suspects, 2):
        repaired = second.apply_to(first.apply_to(hand))
        if not written_moves.surplus(game, repaired) and repaired.unknown <= MAX_UNKNOWN:
            yield _mistyped_candidate(game, [first, second], judge(repaired))


def _mistyped_candidate(game: Game, changes: Sequence[Change], result: Result) -> Candidate:
    def mistype(change: Change) -> slips.Mistype:
        where = written_moves.rounds_at(game, result.table.hand, change.move_index)
        meant = None if change.new == UNKNOWN else Face(change.new)
        player = player_at(result, change.move_index)
        return slips.Mistype(where, player, Face(change.old), meant, change.taken)

    parts = (f"{index + 1}-{CODES[old]}-{CODES[new]}" for index, old, new, _ in changes)
    repair_id = "-".join(["mistyped", *parts]).replace("-?", "")
    rarity = sum(_MISTYPED + _EACH_KEY * change.wrong_keys for change in changes)
    slip = slips.TwoMistyped if len(changes) > 1 else slips.Mistyped
    return Candidate(repair_id, lambda: slip(tuple(map(mistype, changes))), rarity, result)


def left_out(game: Game, table: Table, judge: Judge, is_over: bool) -> Iterator[Candidate]:
    """Try inserting a missing card. `is_over` is whether the hand is known to have ended."""
    hand = table.hand
    if hand.unknown == MAX_UNKNOWN:
        return
    for index, gapped in _with_a_gap(game, table, is_over):
        result = judge(gapped)
        if not result.contradiction:
            inferred = _inferred_move(game, result, index)
            result = judge(written_moves.changed(gapped, {index: inferred}))
        slip = partial(_left_out_slip, game, result, index)
        yield Candidate(f"left-out-{index + 1}", slip, _LEFT_OUT, result, raises_doubt=True)


def _with_a_gap(game: Game, table: Table, is_over: bool) -> Iterator[tuple[int, Hand]]:
    """Yield each index where a card may be missing, and the hand with an unknown card there."""
    hand, size = table.hand, game.round_size
    one_short = len(hand.written_moves) + 1 == game.cards_to_play
    if hand.moves:
        # If the hand may still be in play, a gap near its end is only a card not yet played.
        end = len(hand.moves) + 1 - (0 if is_over else 2 * size)
        for index in range(end if one_short else 0):
            moves = (*hand.moves[:index], Move(UNKNOWN), *hand.moves[index:])
            yield index, written_moves.with_rows(hand, [moves])
        return
    rows = list(hand.tricks)
    short_row = next((n for n, row in enumerate(rows) if len(row) != size), None)
    if short_row is None or len(rows[short_row]) + 1 != size:
        return
    if short_row + 1 == len(rows) and not (one_short and is_over):
        return  # the last trick may simply be unfinished
    row, gaps = rows[short_row], dict.fromkeys(range(size), Move(UNKNOWN))
    if short_row in hand.columns:
        players, seats = [move.player for move in row], enumerate(table.playing)
        gaps = {offset: Move(UNKNOWN, seat) for offset, seat in seats if seat not in players}
    for offset, gap in gaps.items():
        rows[short_row] = (*row[:offset], gap, *row[offset:])
        yield short_row * size + offset, written_moves.with_rows(hand, rows)


def _inferred_move(game: Game, result: Result, index: int) -> Move:
    """Return the inserted move, with its card if certain and its player if the rest have names."""
    table, hand = result.table, result.table.hand
    gap, where = hand.written_moves[index], written_moves.path_to(hand, index, table.people)
    row = written_moves.rows(game, hand)[written_moves.round_at(game, hand, index) - 1]
    played = written_moves.as_played(result, index)
    if played and all(move.player is not None for move in row if move is not gap):
        gap = Move(UNKNOWN, played[1])
    for finding in result.findings:
        fact = finding.fact
        if isinstance(fact, slips.CardInferred) and finding.where == where and not fact.others:
            return Move(fact.card.card, gap.player, takes=tuple([face.card for face in fact.takes]))
    return gap


def _left_out_slip(game: Game, result: Result, index: int) -> slips.LeftOut:
    hand = result.table.hand
    number, card = written_moves.round_at(game, hand, index), hand.written_moves[index].card
    follows = index % game.round_size and number - 1 not in hand.columns
    return slips.LeftOut(
        Rounds(game.round_name, (number,)),
        player_at(result, index),
        None if card == UNKNOWN else Face(card),
        Face(hand.written_moves[index - 1].card) if follows else None,
        from_stock=game.cards_take_cards and bool(follows),
    )


def captures_left_out(
    game: Game, hand: Hand, accusations: Sequence[Finding], judge: Judge
) -> Iterator[Candidate]:
    """Try writing in each missed capture, in case it was made but the scorer left it out."""
    for finding in accusations:
        if isinstance(fact := finding.fact, MissedCapture) and finding.move:
            index = finding.move - 1
            for takes in combinations(fact.legal, fact.count):
                move = replace(hand.moves[index], takes=tuple([face.card for face in takes]))
                where = written_moves.rounds_at(game, hand, index)
                slip = partial(slips.CaptureLeftOut, where, fact.card, takes)
                repair_id = f"left-out-{index + 1}-{CODES[takes[0].card]}"
                result = judge(written_moves.changed(hand, {index: move}))
                yield Candidate(repair_id, slip, _LEFT_OUT, result, raises_doubt=True, is_weak=True)
