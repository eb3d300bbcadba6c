"""Find the cards of a replayed hand that broke a duty, such as the duty to follow suit."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from referee.cards import COPIES, Card, Cards, distinct, pick
from referee.facts import Face, faces
from referee.facts.illegal import Held, RevokeImplied
from referee.play import turns
from referee.play.tricks import draws
from referee.play.tricks.draws import Denial
from referee.record import Move, Seat
from referee.rules.duties import Position, binding_duty, denied_cards
from referee.rules.trick_game import TrickGame
from referee.table import BySeat, Finding, Table, Trick


class Suspect(NamedTuple):
    """A played card that was illegal if its player held any of the cards in `denies`."""

    move: int
    may_hold: Cards
    denies: Cards


def position(table: Table, earlier: Sequence[Trick], led: Move | None) -> Position:
    return Position(table.trump, led, sum([trick.cards for trick in earlier]))


def position_after(table: Table, tricks: Sequence[Trick]) -> Position:
    """Return the position for the next card. The last trick may be incomplete."""
    if tricks and tricks[-1].winner is None:
        return position(table, tricks[:-1], tricks[-1].moves[0])
    return position(table, tricks, None)


def check(
    game: TrickGame,
    table: Table,
    tricks: Sequence[Trick],
    holdings: BySeat,
    suspects: Sequence[Suspect],
) -> Iterator[Finding]:
    """Yield the illegal plays. `holdings` are what each player is known to have started with."""
    if game.draws and table.evidence != "deal":
        yield from _implied_revokes(game, table, tricks)
        return
    for move, may_hold, denies in suspects:
        earlier, offset = divmod(move - 1, game.round_size)  # trick index, and card index
        trick = tricks[earlier]
        seat = trick.seats[offset]
        held = may_hold if table.evidence == "deal" else may_hold & holdings[seat]
        if not held & denies:
            continue
        here = position(table, tricks[:earlier], trick.moves[0] if offset else None)
        legal, duty = game.legal(here, held), binding_duty(game.duties(here), held)
        if duty and not legal & COPIES[trick.moves[offset].card]:
            person, card = table.people[seat], Face(trick.moves[offset].card)
            proof = _proof(tricks, legal)
            fact = duty.breach(person, card, earlier + 1, faces(legal), proof, duty.lead, duty.rule)
            yield table.finding_at(move, seat, fact, turns.caveat(game, table))


def _proof(tricks: Sequence[Trick], cards: Cards) -> tuple[Held, ...]:
    """Return each of the cards with the trick in which it was played, as proof it was held."""
    played = [(n, trick.cards) for n, trick in enumerate(tricks, 1) if trick.cards & cards]
    proof = []
    for card in distinct(cards):
        copies, shown_by = cards & COPIES[card], None
        for number, in_trick in played:
            if in_trick & copies:
                shown_by = number
                break
        proof.append(_held(card, shown_by))
    return tuple(proof)


@cache  # a search for repairs builds the same proofs many times
def _held(card: Card, trick: int | None) -> Held:
    return Held(Face(card), trick)


def plays_of(
    game: TrickGame, table: Table, tricks: Sequence[Trick], player: Seat
) -> tuple[list[Cards], list[Denial]]:
    """Return a player's cards in order, and a `Denial` for each play that rules out other cards."""
    played, denials, gone, lookups = [], [], 0, game.lead_lookups(table.trump)
    for earlier, trick in enumerate(tricks):
        moves, seats = trick.moves, trick.seats
        if player in seats and (offset := seats.index(player)) < len(moves):
            card = moves[offset].card
            played.append(pick(card, trick.cards))
            could_be_illegal = lookups[moves[0].card][card].relevant != COPIES[card] & game.pack
            if could_be_illegal:
                duties = game.duties(Position(table.trump, moves[0] if offset else None, gone))
                if cards := denied_cards(duties, played[-1]):
                    move = earlier * game.round_size + offset + 1
                    denials.append(Denial(earlier + 1, move, cards, duties))
        gone |= trick.cards
    return played, denials


def _implied_revokes(game: TrickGame, table: Table, tricks: Sequence[Trick]) -> Iterator[Finding]:
    """Yield each player's first revoke that no order of the unrecorded stock could excuse."""
    for seat in table.playing:
        played, denials = plays_of(game, table, tricks, seat)
        dealt = table.holdings[seat] if table.holdings else None
        index = draws.first_false_denial(game, played, dealt, denials)
        if index is None:
            continue
        denial = denials[index]
        unplayed = denial.cards & ~sum(played[: denial.trick])
        from_deal = unplayed & (dealt or 0)  # denied, yet dealt and still held
        if from_deal:
            tricks_needed, later = [denial.trick], 0
            duty = binding_duty(denial.duties, from_deal) or denial.duties[0]
        else:
            tricks_needed, later = draws.shortest_proof(game, played, denials[: index + 1])
            # The proof doesn't say which card was held, so name the last duty that one may break.
            duty = binding_duty(denial.duties[::-1], later & unplayed) or denial.duties[0]
        fact = RevokeImplied(
            table.people[seat],
            faces(played[denial.trick - 1])[0],
            denial.trick,
            lead=duty.lead,
            rule=duty.rule,
            dealt=faces(from_deal),
            later=_proof(tricks, later),
            earlier=tuple(tricks_needed[:-1]),
            draws=draws.left_after(game, tricks_needed[0]),
        )
        where = table.path(denial.move, seat)
        yield Finding(fact, where, trick=denial.trick, caveat=turns.caveat(game, table))
