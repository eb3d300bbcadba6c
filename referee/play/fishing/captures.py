"""Check each card of a replayed fishing hand: what it captured, and whether it was legal."""

from collections.abc import Iterator, Sequence

from referee.cards import Cards, distinct
from referee.facts import Face, Illegal, faces
from referee.facts.illegal import CaptureWithheld, CouldTake, InvalidCapture, MissedCapture
from referee.play import turns
from referee.record import Person
from referee.rules.fishing_game import FishingGame, Pool
from referee.table import BySeat, Finding, PlayedCard, Table


def pools(game: FishingGame, table: Table, plays: Sequence[PlayedCard]) -> Iterator[Pool]:
    """Yield the position in which each card was played."""
    face_up = table.layout & ~game.dealers_share(table.layout)
    for play in plays:
        yield Pool(face_up, table.layout)
        face_up ^= play.taken or play.copy  # remove the captured cards, or lay the card down


def check(
    game: FishingGame, table: Table, plays: Sequence[PlayedCard], holdings: BySeat
) -> Iterator[Finding]:
    """Yield the illegal plays. `holdings` are what each player is known to have started with."""
    held = list(holdings)
    for move, (play, pool) in enumerate(zip(plays, pools(game, table, plays), strict=True), 1):
        person = table.people[play.seat]
        faults = [_check_capture(game, person, play, pool)]
        if move % 2:  # from the hand, so the player chose it
            faults.append(_check_card_choice(game, person, play, pool, held[play.seat]))
            held[play.seat] ^= play.copy
        for fault in filter(None, faults):
            yield table.finding_at(move, play.seat, fault, turns.caveat(game, table))


def _check_capture(
    game: FishingGame, person: Person, play: PlayedCard, pool: Pool
) -> Illegal | None:
    card, catch = play.move.card, game.catch(play.move.card, pool)
    if not play.taken:
        if not catch.cards or not game.must_capture:
            return None
        return MissedCapture(person, Face(card), faces(catch.cards), catch.size)
    if not play.taken & ~catch.cards and play.taken.bit_count() == catch.size:
        return None
    taken, legal = faces(play.taken), faces(catch.cards)
    return InvalidCapture(person, Face(card), taken, legal, catch.size, catch.rule)


def _check_card_choice(
    game: FishingGame, person: Person, play: PlayedCard, pool: Pool, held: Cards
) -> Illegal | None:
    legal = game.legal(pool, held)
    if legal & play.copy:
        return None
    catches = {card: game.catch(card, pool).cards for card in distinct(legal)}
    captures = tuple(CouldTake(Face(card), faces(takes)) for card, takes in catches.items())
    return CaptureWithheld(person, Face(play.move.card), faces(legal), captures)
