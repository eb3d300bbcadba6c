"""List the guesses for one move that has an unknown card.

In an unfinished hand it could be almost any card, so cards that would have the same effect are
grouped, and one of each group is tried.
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
from referee.slips import written_moves

GroupKey = Callable[[Card], Hashable]
"""Gives equal keys to cards that have the same effect on who wins and on what is legal."""


class Guess(NamedTuple):
    move: Move
    equivalents: Sequence[Card]  # the guessed card, and the other cards that it stands for


def _group_key(game: Game, hand: Hand, trump: Suit | None) -> GroupKey:
    if hand.deal is not None or written_moves.has_every_card(game, hand):
        return lambda card: card  # few cards are possible, so each is a group of its own
    mentioned = {call.card for call in hand.called or ()}
    mentioned.update(card for move in hand.moves for card in move.takes)
    if isinstance(game, TrickGame):
        effect = _trick_group_key(game, hand, trump)
        return lambda card: card if card in mentioned else effect(card)
    assert isinstance(game, FishingGame)
    return lambda card: card if card in mentioned else game.catch(card, Pool(game.pack, 0))


def _trick_group_key(game: TrickGame, hand: Hand, trump: Suit | None) -> GroupKey:
    strength = [lookup[card].strength for card, lookup in enumerate(game.lead_lookups(trump))]
    duties = {*game.lead_duties(trump)}
    for card in range(52):
        for declared in (None, *game.declarations.get(card, ())):
            duties.update(game.follow_duties(Move(card, declared=declared), trump))
    duty_cards = {cards for duty in duties for cards in (duty.cards, duty.or_else, duty.until)}
    # The cards to beat: the best of each suit, in each trick that has an unknown card.
    rivals: set[Card] = set()
    for row in written_moves.rows(game, hand):
        if any(move.has_unknown for move in row):
            known = sorted({move.card for move in row} - {UNKNOWN}, key=strength.__getitem__)
            rivals.update({suit_of(card): card for card in known}.values())

    def effect(card: Card) -> Hashable:
        suit = suit_of(card)
        if card == game.top_card(trump) or card in game.declarations or card in rivals:
            return card
        beats = sum(strength[rival] < strength[card] for rival in rivals if suit_of(rival) == suit)
        return suit, beats, *(bool(cards & COPIES[card]) for cards in duty_cards)

    return effect


def equivalent_groups(game: Game, hand: Hand, trump: Suit | None) -> list[list[Card]]:
    """Return the cards not yet seen, in groups that would have the same effect."""
    group_key, groups = _group_key(game, hand, trump), dict[Hashable, list[Card]]()
    for card in distinct(written_moves.unseen(game, hand)):
        groups.setdefault(group_key(card), []).append(card)
    return list(groups.values())


def guesses_for(game: Game, hand: Hand, index: int, groups: list[list[Card]]) -> Iterator[Guess]:
    """Yield the guesses for the move at `index`, which is the hand's first unknown move."""
    move = hand.written_moves[index]
    for card, equivalents in _cards_to_try(game, hand, index, groups):
        for takes in _captures_to_try(game, hand, index, card):
            yield Guess(replace(move, card=card, takes=takes), equivalents)


def _cards_to_try(
    game: Game, hand: Hand, index: int, groups: Sequence[Sequence[Card]]
) -> Iterator[tuple[Card, Sequence[Card]]]:
    if (written := hand.written_moves[index].card) != UNKNOWN:
        yield written, [written]
        return
    unseen = written_moves.unseen(game, hand)
    row = written_moves.rows(game, hand)[written_moves.round_at(game, hand, index) - 1]
    # If a trick has two unknown cards, either may be the higher, so try both ends of a group.
    has_rival = not game.cards_take_cards and sum(move.card == UNKNOWN for move in row) > 1
    for equivalents in groups:
        available = [card for card in equivalents if unseen & COPIES[card]]
        for card in sorted({*available[:1], *available[-1:]}) if has_rival else available[:1]:
            yield card, equivalents


def _captures_to_try(game: Game, hand: Hand, index: int, card: Card) -> Iterator[tuple[Card, ...]]:
    move = hand.written_moves[index]
    if not isinstance(game, FishingGame) or (move.takes and UNKNOWN not in move.takes):
        yield move.takes
        return
    face_up = sorted(written_moves.left_face_up(hand, index).elements())
    if move.takes:
        known = [taken for taken in move.takes if taken != UNKNOWN]
        yield from ((*known, *rest) for rest in combinations(face_up, move.takes.count(UNKNOWN)))
        return
    # A scorer who missed the card will also have missed what it took.
    pool = Pool(pick_all(face_up, game.pack), pick_all(hand.layout or (), game.pack))
    catch = game.catch(card, pool)
    yield from combinations(distinct(catch.cards), catch.size)
    yield ()
