"""Work out the bidder's side from the called cards, or else from the record's `partners`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from referee.cards import Card, Cards, copies_of
from referee.facts import Faces, Illegal, Notice, faces
from referee.play import turns
from referee.record import Call, People, Person, Seat
from referee.rules.game import Game
from referee.table import Closing, Finding, Play, Table


class CalledOwnCard(Illegal):
    code = "called_own_card"

    player: Person
    cards: Faces


class OtherPartners(Notice):
    code = "partners_differ"

    written: People
    shown: People
    cause: Literal["called"] = "called"


class TooManyPartners(Notice):
    code = "partners_differ"

    bidder: Person
    partners: int
    players: int
    most: int
    cause: Literal["count"] = "count"


class PartnerRepeated(Notice):
    code = "partner_repeated"

    partner: Person


class NoOpponents(Notice):
    code = "no_opponents"

    bidder: Person


FINDINGS = (CalledOwnCard, OtherPartners, TooManyPartners, PartnerRepeated, NoOpponents)


def most_called(game: Game) -> int:  # how many cards the bidder may call
    if game.packs == 2:
        return (game.seats + 1) // 2
    return 1 if game.seats <= 4 else 2


def find(game: Game, table: Table, play: Play, bidder: Seat) -> Closing:
    hand = table.hand
    findings = list(_repeated_partners(table, bidder) if hand.partners else ())
    side = None if hand.partners is None else sorted({bidder, *hand.partners})
    if game.packs == 2:
        shown = _who_played(hand.called or (), play)
    else:
        called = game.pack & copies_of(call.card for call in hand.called or ())
        holdings = play.holdings or (0,) * game.seats
        if held_by_bidder := called & holdings[bidder]:
            fact = CalledOwnCard(table.people[bidder], faces(held_by_bidder))
            findings.append(Finding(fact, ("called",), caveat=turns.caveat(game, table)))
        shown = _who_holds(called, holdings)
    if shown:  # the called cards show who the partners are, which overrules the record
        written, side = side, sorted({bidder, *shown})
        if written is not None and written != side:
            differing = OtherPartners(table.names_of(written), table.names_of(side))
            findings.append(Finding(differing, ("partners",)))
    elif side and game.cards_known and len(side) > 1 + (most := most_called(game)):
        too_many = TooManyPartners(table.people[bidder], len(side) - 1, game.seats, most)
        findings.append(Finding(too_many, ("partners",)))
    if side is None:
        return Closing(findings)
    opponents = tuple(seat for seat in game.everyone if seat not in side)
    if not opponents:
        findings.append(Finding(NoOpponents(table.people[bidder]), ("partners",)))
    return Closing(findings, teams=(tuple(side), opponents))


def _repeated_partners(table: Table, bidder: Seat) -> Iterator[Finding]:
    for seat, times in Counter(table.hand.partners or ()).items():
        if times > 1 and seat != bidder:
            yield Finding(PartnerRepeated(table.people[seat]), ("partners",))


def _who_holds(called: Cards, holdings: Sequence[Cards]) -> list[Seat]:
    """With one pack, return who holds the called cards, or nobody until all are known."""
    if called & ~sum(holdings):
        return []
    return [seat for seat, held in enumerate(holdings) if held & called]


def _who_played(calls: Sequence[Call], play: Play) -> list[Seat]:
    """With two packs, return who played the called copies, or nobody until all are played."""
    so_far: Counter[Card] = Counter()
    seats = []
    for played in play.cards():
        card = played.move.card
        so_far[card] += 1
        if (card, so_far[card]) in calls:
            seats.append(played.seat)
    return seats if len(seats) == len(calls) else []
