"""Find what is wrong with one match that would not otherwise show in the standings."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from competition import messages
from notation.places import Source
from referee import games
from referee.facts import CONTRADICTION, MISMATCH, warnings
from referee.facts.notices import AdjustmentDoubled, AdjustmentRepeated, PenaltyMaybeTwice
from referee.table import Finding
from referee.verdict import COMPLETE, UNSCORABLE, HandVerdict, Verdict
from schemas import params

_MOST_OF_A_KIND = 10  # for one match; the others appear as these are settled


class Problem(NamedTuple):
    """A warning about one match, before it is put into words."""

    code: str
    message: messages.Message
    identity: Mapping[str, Any]  # what the warning's id is made from
    fields: Mapping[str, Any] = {}  # the warning's other fields
    players: Sequence[str] | None = None  # whose totals it affects, if not everyone's


def of(fact: warnings.LeagueWarning, identity: Mapping[str, Any], **fields: Any) -> Problem:
    return Problem(fact.code, messages.of(fact), identity, fields)


def find(verdict: Verdict, source: Source) -> list[Problem]:
    unscored = islice(_unscored_hands(verdict, source), _MOST_OF_A_KIND)
    counted_twice = islice(_adjustments_counted_twice(verdict, source), _MOST_OF_A_KIND)
    return [*unscored, *_wrong_sums(verdict, source), *counted_twice, *_uneven_turns(verdict)]


def why_unscored(verdict: Verdict, hand: HandVerdict) -> Finding | None:
    contradictions = (finding for finding in verdict.findings if finding.fact.kind == CONTRADICTION)
    return next((finding for finding in contradictions if finding.hand == hand.number), None)


def _identity(finding: Finding) -> dict[str, Any]:
    return {"code": finding.fact.code, "hand": finding.hand, **params.write(vars(finding.fact))}


def _unscored_hands(verdict: Verdict, source: Source) -> Iterator[Problem]:
    for place, hand in enumerate(verdict.hands, 1):
        if hand.status == UNSCORABLE and (finding := why_unscored(verdict, hand)):
            fields = {"hand": place, **source.locate(finding.where)}
            if scores := _scores_as_written(verdict, hand):
                fields["remedy"] = {"kind": "award", "hand": place, "scores": scores}
            yield of(warnings.HandUnscored(finding), _identity(finding), **fields)


def _scores_as_written(verdict: Verdict, hand: HandVerdict) -> dict[str, int] | None:
    """The hand's written card points, in a game where card points are the scores."""
    table = hand.result.table
    game = games.played_in(verdict.record, table.line_up)
    if not (hand.counted and table.hand.points) or game.sum_of_scores() != game.pack_worth:
        return None
    return {table.people[seat]: points for seat, points in table.hand.points.items()}


def _wrong_sums(verdict: Verdict, source: Source) -> Iterator[Problem]:
    if mismatches := [finding for finding in verdict.findings if finding.fact.kind == MISMATCH]:
        first, more = mismatches[0], len(mismatches) - 1
        identity = {"first": _identity(first), "more": more}
        yield of(warnings.SumsDisagree(first, more), identity, **source.locate(first.where))


def _adjustments_counted_twice(verdict: Verdict, source: Source) -> Iterator[Problem]:
    for finding in verdict.findings:
        if isinstance(fact := finding.fact, AdjustmentDoubled | AdjustmentRepeated):
            players = fact.partners if isinstance(fact, AdjustmentDoubled) else (fact.owner,)
            place = finding.hand_index + 1
            remedy = {
                "kind": "count_once",
                "hand": place,
                "player": players[0],
                "points": fact.points,
            }
            fields = {"hand": place, "remedy": remedy, **source.locate(finding.where)}
            identity = _identity(finding) | {"adjustment": finding.where[-1]}
            if fact.points:
                yield Problem(fact.code, messages.of(finding), identity, fields, players)
        elif isinstance(fact, PenaltyMaybeTwice):
            identity = {"owner": fact.owner, "points": fact.points, "adjustment": finding.where[-1]}
            identity["is_waived"] = fact.is_waived
            fields = {"hand": finding.hand_index + 1, **source.locate(finding.where)}
            yield Problem(fact.code, messages.of(finding), identity, fields, (fact.owner,))


def _uneven_turns(verdict: Verdict) -> Iterator[Problem]:
    each = games.played_in(verdict.record).options.get("hands_each")
    line_ups = [hand.result.table.line_up for hand in verdict.hands if hand.status == COMPLETE]
    # If somebody came or left, the turns can't be expected to come out even.
    tables = {frozenset(line_up.at_table) for line_up in line_ups}
    if not (each and verdict.finished and len(tables) == 1) or verdict.record.first_hand > 1:
        return
    played = Counter(person for line_up in line_ups for person in line_up.playing)
    names = tuple(person for person in line_ups[0].at_table if played[person] < each)
    if names and max(played.values()) > each:  # otherwise the match only ended early
        yield of(warnings.TurnsUneven(each, names), {"names": names})
