"""A director's waivers: each turns the findings that it names into notices."""

from collections.abc import Iterator, Sequence

from referee.facts import ILLEGAL, MISMATCH, Face
from referee.facts.appeals import Waived, WaiverUnused
from referee.record import Waiver
from referee.rules.game import Game
from referee.table import Finding, Table


def applied(game: Game, table: Table, findings: Sequence[Finding]) -> Iterator[Finding]:
    waivers, used = table.hand.waived, set()
    for finding in findings:
        naming = [one for one in waivers if _names(one, finding, game, table)]
        if naming:
            used.update(naming)
            fact = Waived(finding.player, naming[0].reason, finding.fact.code, finding.fact)
            yield finding._replace(fact=fact, caveat=None, remarks=())
        else:
            yield finding
    for place, waiver in enumerate(waivers):
        if waiver not in used:
            yield Finding(WaiverUnused(waiver.reason), ("waived", place))


def _names(waiver: Waiver, finding: Finding, game: Game, table: Table) -> bool:
    """A wrong score goes only if its code is given, and a contradiction never does."""
    if finding.fact.kind != ILLEGAL and not (finding.fact.kind == MISMATCH and waiver.code):
        return False
    given_and_found = (
        (waiver.code, finding.fact.code),
        (None if waiver.player is None else table.people[waiver.player], finding.player),
        (waiver.round, game.round_of_finding(finding)),
        (waiver.move, finding.move),
        (None if waiver.card is None else Face(waiver.card), finding.card),
    )
    return all(given in (None, found) for given, found in given_and_found)
