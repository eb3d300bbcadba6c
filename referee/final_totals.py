"""Judge a match that is recorded by each player's total alone, as a tournament desk gets it."""

from collections.abc import Iterator

from referee.facts import Mismatch, notices
from referee.record import Record, Totals
from referee.rules.game import Game
from referee.table import Finding
from referee.verdict import Verdict


def judge(game: Game, record: Record, opening: Totals) -> Verdict:
    """The totals count as written. Anyone who has none shares a partner's, or gained nothing."""
    people, written = record.opening.people, record.totals or {}
    by_seat = game.with_partners({people.index(name): total for name, total in written.items()})
    totals = {name: by_seat.get(people.index(name), opening[name]) for name in record.people}
    findings = [Finding(fact, ("totals",)) for fact in _faults(game, record, opening, totals)]
    return Verdict(record, (), findings, opening, totals, game.ranking, True, True)


def hand_count(game: Game, verdict: Verdict) -> int | None:
    """How many hands the totals are for: as stated, or as their sum shows."""
    start = _sum_without_play(game, verdict.record, verdict.opening_totals)
    per_hand, gained = game.sum_of_scores(), sum(verdict.totals.values()) - start
    by_sum = round(gained / per_hand) if per_hand and gained * per_hand > 0 else None
    return _stated_hands(game, verdict.record) or by_sum


def _stated_hands(game: Game, record: Record) -> int | None:
    length = game.length(len(record.opening.at_table))
    return record.hands_played or (length and max(length - record.first_hand + 1, 0)) or None


def _sum_without_play(game: Game, record: Record, opening: Totals) -> int:
    """What the totals would add up to if no hand had been played."""
    shares = 2 if game.paired else 1  # an adjustment counts for both partners
    return sum(opening.values()) + shares * sum((record.adjusted or {}).values())


def _faults(game: Game, record: Record, opening: Totals, totals: Totals) -> Iterator[Mismatch]:
    for seats in game.pairs:
        pair = tuple(record.opening.people[seat] for seat in seats)
        if totals[pair[0]] != totals[pair[1]]:
            yield notices.PartnersDiffer(pair)
    by_seat = [totals[person] for person in record.opening.playing]
    if not (record.adjusted or record.start_totals or game.can_reach(by_seat)):
        yield notices.TotalsOutOfReach(game.options["target"])
    per_hand, hands = game.sum_of_scores(), _stated_hands(game, record)
    if per_hand is None or (game.fixed_seats and len(record.people) > game.seats):
        return  # a substitute's total includes part of another player's
    start = _sum_without_play(game, record, opening)
    gained = sum(totals.values()) - start
    if hands or not per_hand:
        due = per_hand * (hands or 0)
        if gained != due:
            yield notices.TotalsDoNotAddUp(start + gained, per_hand, hands, start + due)
    elif gained % per_hand or gained * per_hand <= 0:
        yield notices.TotalsDoNotAddUp(start + gained, per_hand, None, None)
