"""What one move with an unknown card could have been.

In an unfinished hand that is almost any card, so of those that would do the same, one is tried.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from referee.cards import COPIES, UNKNOWN, Card, Suit, distinct, pick_all, suit_of
from referee.record import Hand, Move
from referee.rules.fishing_game import FishingGame, Pool
from referee.rules.game import Game
from referee.rules.trick_game import TrickGame
from referee.slips import writing

Likeness = Callable[[Card], Hashable]
"""Equal for two cards that make no difference to who wins or what is legal."""


class Fill(NamedTuple):
    move: Move
    alike: Sequence[Card]  # its card, and the others that it stands for


def _likeness(game: Game, hand: Hand, trump: Suit | None) -> Likeness:
    if hand.deal is not None or writing.is_all_there(game, hand):
        return lambda card: card
    singled_out = {call.card for call in hand.called or ()}
    singled_out.update(card for move in hand.moves for card in move.takes)
    if isinstance(game, TrickGame):
        in_play = _in_tricks(game, hand, trump)
        return lambda card: card if card in singled_out else in_play(card)
    assert isinstance(game, FishingGame)
    return lambda card: card if card in singled_out else game.catch(card, Pool(game.pack, 0))


def _in_tricks(game: TrickGame, hand: Hand, trump: Suit | None) -> Likeness:
    strength = [lead[card].strength for card, lead in enumerate(game.leads(trump))]
    duties = {*game.lead_duties(trump)}
    for card in range(52):
        for declared in (None, *game.declarations.get(card, ())):
            duties.update(game.follow_duties(Move(card, declared=declared), trump))
    sets = {cards for duty in duties for cards in (duty.cards, duty.or_else, duty.until)}
    # The cards to beat: the best of each suit, in each trick that has an unknown one.
    rivals: set[Card] = set()
    for row in writing.rows(game, hand):
        if any(move.has_unknown for move in row):
            known = sorted({move.card for move in row} - {UNKNOWN}, key=strength.__getitem__)
            rivals.update({suit_of(card): card for card in known}.values())

    def in_play(card: Card) -> Hashable:
        suit = suit_of(card)
        if card == game.top_card(trump) or card in game.declarations or card in rivals:
            return card
        beats = sum(strength[one] < strength[card] for one in rivals if suit_of(one) == suit)
        return suit, beats, *(bool(cards & COPIES[card]) for cards in sets)

    return in_play


def kinds(game: Game, hand: Hand, trump: Suit | None) -> list[list[Card]]:
    """The cards not yet seen, with those together that would do the same."""
    like, groups = _likeness(game, hand, trump), dict[Hashable, list[Card]]()
    for card in distinct(writing.unseen(game, hand)):
        groups.setdefault(like(card), []).append(card)
    return list(groups.values())


def possible(game: Game, hand: Hand, place: int, kinds: Sequence[Sequence[Card]]) -> Iterator[Fill]:
    """For the first move of the hand that is still unknown."""
    move = hand.written[place]
    for card, alike in _cards(game, hand, place, kinds):
        for takes in _takes(game, hand, place, card):
            yield Fill(replace(move, card=card, takes=takes), alike)


def _cards(
    game: Game, hand: Hand, place: int, kinds: Sequence[Sequence[Card]]
) -> Iterator[tuple[Card, Sequence[Card]]]:
    if (written := hand.written[place].card) != UNKNOWN:
        yield written, [written]
        return
    unseen = writing.unseen(game, hand)
    row = writing.rows(game, hand)[writing.round_at(game, hand, place) - 1]
    # Of two alike in one trick, either may be the higher.
    has_rival = not game.cards_take_cards and sum(move.card == UNKNOWN for move in row) > 1
    for alike in kinds:
        left = [card for card in alike if unseen & COPIES[card]]
        for card in sorted({*left[:1], *left[-1:]}) if has_rival else left[:1]:
            yield card, alike


def _takes(game: Game, hand: Hand, place: int, card: Card) -> Iterator[tuple[Card, ...]]:
    move = hand.written[place]
    if not isinstance(game, FishingGame) or (move.takes and UNKNOWN not in move.takes):
        yield move.takes
        return
    there = sorted(writing.left_face_up(hand, place).elements())
    if move.takes:
        known = [one for one in move.takes if one != UNKNOWN]
        yield from ((*known, *rest) for rest in combinations(there, move.takes.count(UNKNOWN)))
        return
    # Whoever missed the card will have missed what it took.
    pool = Pool(pick_all(there, game.pack), pick_all(hand.layout or (), game.pack))
    catch = game.catch(card, pool)
    yield from combinations(distinct(catch.cards), catch.size)
    yield ()
