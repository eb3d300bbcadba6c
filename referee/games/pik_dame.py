"""Pik Dame: capture points, and not the Queen of Spades. Rules: docs/games/pik-dame.md."""

from collections.abc import Iterable

from referee.cards import COPIES, Cards, card, named, ranked
from referee.facts import Face, Reason
from referee.facts.illegal import Revoke, WrongDealer
from referee.record import Person
from referee.rules.game import NO_CLOSING
from referee.rules.options import (
    HANDS,
    HANDS_EACH,
    REVOKE_PENALTY,
    Option,
    other_card_values,
    target,
)
from referee.rules.trick_game import TrickGame
from referee.table import Closing, Play, Result, Table, Transfer
from referee.verdict import ScoreLine

QUEEN = card("QS")
RETURNS_QUEEN = {card("AS"), card("KS")}  # these send the queen back to whoever played her


class QueenReturned(Reason):
    code = "queen_returned"

    player: Person
    points: int
    trick: int
    sent_by: Face


class PikDame(TrickGame):
    slug = "pik-dame"
    name = "Pik Dame"
    aliases = ("Böse Dame", "Spade Queen")
    variants = {"Böse Dame": {"queen_returns": False}}
    player_counts = (4, 2)
    short_handed = 2
    house_rules = (
        Option("queen_returns", "flag", True, common=True),
        other_card_values("QS", {"QS": -30}),
        REVOKE_PENALTY,
        HANDS,
        HANDS_EACH,
        target(),
    )
    possible_findings = (*TrickGame.possible_findings, WrongDealer)
    example = {
        "dealer": "Dev",
        "tricks": [
            *("JH QH KH 7H", "9S 10S QS AS", "JD QD AD 8D", "7D 10D KD 8H", "7S KS 8S AC"),
            *("10C 9C KC 9D", "JC QC AH JS", "7C 10H 9H 8C"),
        ],
    }

    def cards_in_play(self) -> Cards:
        return ranked("7 8 9 10 J Q K A")

    def card_values(self) -> Iterable[tuple[Cards, int]]:
        yield from ((ranked("A"), 11), (ranked("10"), 10), (ranked("K"), 4), (ranked("J"), 2))
        yield from ((named("QH QD QC"), 3), (COPIES[QUEEN], -50))

    def after_play(self, table: Table, play: Play) -> Closing:
        """Return the queen to her player if A♠ or K♠ is legally played after her in the trick."""
        if not self.options["queen_returns"]:
            return NO_CLOSING
        facts = [finding.fact for finding in play.findings]
        revoked = {fact.card.card for fact in facts if isinstance(fact, Revoke)}
        for number, trick in enumerate(play.tricks, 1):
            cards = [move.card for move in trick.moves]
            if QUEEN in cards and trick.winner is not None:
                position = cards.index(QUEEN)
                for sender in cards[position:]:
                    if sender in RETURNS_QUEEN - revoked:
                        transfer = Transfer(number, QUEEN, trick.seats[position], sender)
                        return Closing(transfer=transfer)
        return NO_CLOSING

    def score(self, result: Result) -> list[ScoreLine]:
        transfer = result.transfer
        if transfer is None:
            return super().score(result)
        points, queen = self.value_of.get(QUEEN, 0), self.pack & COPIES[QUEEN]
        player = result.table.people[transfer.to]
        reason = QueenReturned(player, points, transfer.trick, Face(transfer.sent_by))
        lines = [self.captures(result, seat, excluding=queen) for seat in self.everyone]
        lines.insert(transfer.to + 1, ScoreLine(transfer.to, points, reason, queen))
        return lines
