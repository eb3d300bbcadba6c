"""A director's waivers: each turns the findings that it names into notices."""

from collections.abc import Iterator, Sequence

from referee.facts import ILLEGAL, MISMATCH, Face
from referee.facts.appeals import Waived, WaiverUnused
from referee.record import Waiver
from referee.rules.game import Game
from referee.table import Finding, Table


def applied(game: Game, table: Table, findings: Sequence[Finding]) -> Iterator[Finding]:
    waivers, used = table.hand.waived, set()
    described = [(one, _given(table, one)) for one in waivers]
    for finding in findings:
        found = _described(game, finding)
        naming = [
            one
            for one, given in described
            if given <= found and _may_withdraw(one, finding.fact.kind)
        ]
        if naming:
            used.update(naming)
            fact = Waived(finding.player, naming[0].reason, finding.fact.code, finding.fact)
            yield finding._replace(fact=fact, caveat=None, remarks=())
        else:
            yield finding
    for place, waiver in enumerate(waivers):
        if waiver not in used:
            yield Finding(WaiverUnused(waiver.reason), ("waived", place))


def _may_withdraw(waiver: Waiver, kind: str) -> bool:
    """A wrong score goes only if its code is given, and a contradiction never does."""
    return kind == ILLEGAL or (kind == MISMATCH and bool(waiver.code))


def _given(table: Table, waiver: Waiver) -> set[tuple[int, object]]:
    """What it says of a finding, in the order of `_described`."""
    player = None if waiver.player is None else table.people[waiver.player]
    card = None if waiver.card is None else Face(waiver.card)
    parts = waiver.code, player, waiver.round, waiver.move, card
    return {(place, part) for place, part in enumerate(parts) if part is not None}


def _described(game: Game, finding: Finding) -> set[tuple[int, object]]:
    when = game.round_of_finding(finding)
    return set(enumerate((finding.fact.code, finding.player, when, finding.move, finding.card)))
