"""Apply a director's waivers, which turn the findings that they match into notices."""

from collections.abc import Iterator, Sequence

from referee.facts import ILLEGAL, MISMATCH, Face
from referee.facts.appeals import Waived, WaiverUnused
from referee.record import Waiver
from referee.rules.game import Game
from referee.table import Finding, Table


def apply(game: Game, table: Table, findings: Sequence[Finding]) -> Iterator[Finding]:
    waivers, used = table.hand.waived, set()
    criteria = [(waiver, _criteria(table, waiver)) for waiver in waivers]
    for finding in findings:
        actual = _attributes(game, finding)
        matching = [
            waiver
            for waiver, wanted in criteria
            if wanted <= actual and _may_withdraw(waiver, finding.fact.kind)  # `<=` is subset
        ]
        if matching:
            used.update(matching)
            fact = Waived(finding.player, matching[0].reason, finding.fact.code, finding.fact)
            yield finding._replace(fact=fact, caveat=None, remarks=())
        else:
            yield finding
    for index, waiver in enumerate(waivers):
        if waiver not in used:
            yield Finding(WaiverUnused(waiver.reason), ("waived", index))


def _may_withdraw(waiver: Waiver, kind: str) -> bool:
    """Whether the waiver may apply. A wrong score needs a code; a contradiction is never waived."""
    return kind == ILLEGAL or (kind == MISMATCH and bool(waiver.code))


def _criteria(table: Table, waiver: Waiver) -> set[tuple[int, object]]:
    """Return the waiver's criteria as (index, value) pairs, to compare with `_attributes`."""
    player = None if waiver.player is None else table.people[waiver.player]
    card = None if waiver.card is None else Face(waiver.card)
    parts = waiver.code, player, waiver.round, waiver.move, card
    return {(index, part) for index, part in enumerate(parts) if part is not None}


def _attributes(game: Game, finding: Finding) -> set[tuple[int, object]]:
    round_number = game.round_of_finding(finding)
    return set(
        enumerate((finding.fact.code, finding.player, round_number, finding.move, finding.card))
    )
