"""Work out the bidder's side from the called cards, or else from the record's `partners`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from referee.cards import Card, Cards, copies_of
from referee.facts import Faces, Illegal, Notice, faces
from referee.play import turns
from referee.record import Call, People, Person, Seat
from referee.rules.game import Game
from referee.table import Closing, Finding, Play, Result, Table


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


def most_shares(game: Game) -> int:  # how many times one partner may score
    return most_called(game) if game.options["share_per_call"] else 1


def shares(game: Game, result: Result, bidder: Seat) -> list[Seat]:
    """Return the bidder's partners, each listed once for every time that they score."""
    if result.teams and not game.options["share_per_call"]:
        return [seat for seat in result.teams[0] if seat != bidder]
    listed = _shown_by_calls(game, result.table, result.play) or result.table.hand.partners or ()
    return _counted(game, listed, bidder)


def _counted(game: Game, listed: Sequence[Seat], bidder: Seat) -> list[Seat]:
    partners = [seat for seat in listed if seat != bidder]
    return partners if game.options["share_per_call"] else list(dict.fromkeys(partners))


def find(game: Game, table: Table, play: Play, bidder: Seat) -> Closing:
    hand, findings = table.hand, list[Finding]()
    if hand.partners and not game.options["share_per_call"]:
        findings += _repeated_partners(table, bidder)
    side = None if hand.partners is None else sorted({bidder, *hand.partners})
    shown = _shown_by_calls(game, table, play)
    if bidder in shown or not shown:
        findings += _own_cards_called(game, table, play, bidder)
    if shown:  # the called cards overrule the record
        written, side = side, sorted({bidder, *shown})
        if written is not None and written != side:
            differing = OtherPartners(table.names_of(written), table.names_of(side))
            findings.append(Finding(differing, ("partners",)))
    elif game.cards_known and hand.partners:
        count, most = len(_counted(game, hand.partners, bidder)), most_called(game)
        if count > most:
            too_many = TooManyPartners(table.people[bidder], count, game.seats, most)
            findings.append(Finding(too_many, ("partners",)))
    if side is None:
        return Closing(findings)
    opponents = tuple(seat for seat in game.everyone if seat not in side)
    if not opponents:
        findings.append(Finding(NoOpponents(table.people[bidder]), ("partners",)))
    return Closing(findings, teams=(tuple(side), opponents))


def _called_cards(game: Game, table: Table) -> Cards:
    return game.pack & copies_of(call.card for call in table.hand.called or ())


def _own_cards_called(game: Game, table: Table, play: Play, bidder: Seat) -> Iterator[Finding]:
    held = play.holdings[bidder] if play.holdings and game.packs == 1 else 0
    if own := held & _called_cards(game, table):
        fact = CalledOwnCard(table.people[bidder], faces(own))
        yield Finding(fact, ("called",), caveat=turns.caveat(game, table))


def _shown_by_calls(game: Game, table: Table, play: Play) -> list[Seat]:
    """Return the seat that had each called card, or nobody until all are known."""
    if game.packs == 2:
        return _who_played(table.hand.called or (), play)
    return _who_holds(_called_cards(game, table), play.holdings or ())


def _repeated_partners(table: Table, bidder: Seat) -> Iterator[Finding]:
    for seat, times in Counter(table.hand.partners or ()).items():
        if times > 1 and seat != bidder:
            yield Finding(PartnerRepeated(table.people[seat]), ("partners",))


def _who_holds(called: Cards, holdings: Sequence[Cards]) -> list[Seat]:
    if called & ~sum(holdings):
        return []
    return [seat for seat, held in enumerate(holdings) for _ in range((held & called).bit_count())]


def _who_played(calls: Sequence[Call], play: Play) -> list[Seat]:
    """With two packs, a call is for the first or the second copy to be played."""
    so_far: Counter[Card] = Counter()
    seats = []
    for played in play.cards():
        card = played.move.card
        so_far[card] += 1
        if (card, so_far[card]) in calls:
            seats.append(played.seat)
    return seats if len(seats) == len(calls) else []
