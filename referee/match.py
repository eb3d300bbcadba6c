"""Judge a match: each hand in turn, the running totals, and when the match ends."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from types import MappingProxyType

from referee import final_totals, games, hands, penalties, penalty_notices, scoring, waivers
from referee.facts.contradictions import HandAfterMatchEnd
from referee.facts.notices import ClaimUnchecked
from referee.penalties import NONE_EXCUSED, Excused
from referee.play import dealers
from referee.record import Figures, LineUp, Record, Totals
from referee.rules.game import Game
from referee.slips import claims, doubts, house_rules, rule_settings
from referee.slips.budget import Budget, Meter, Pause, no_pause
from referee.slips.repairs import seating
from referee.slips.review import review
from referee.slips.unknowns import judging as unknowns
from referee.table import Finding, MatchState
from referee.verdict import COMPLETE, IN_PROGRESS, UNSCORABLE, VOID, HandVerdict, Verdict

_NONE_IMPLIED: Mapping[int, Figures] = MappingProxyType({})
_MAX_PASSES = 5  # for settling which revokes are penalised; two are nearly always enough


def judge(record: Record, pause: Pause = no_pause, meter: Meter | None = None) -> Verdict:
    """Raises `OverAllowance` if the searches pass the meter's allowance."""
    meter = meter or Meter()
    verdict = _judge_and_review(record, pause, meter, NONE_EXCUSED)
    if not record.options.get("revoke_penalty"):
        return verdict
    # A doubtful revoke costs nothing, but doubts are found only once the totals are known.
    excused = NONE_EXCUSED
    for _ in range(_MAX_PASSES):
        if not (doubtful := penalties.revokes_to_excuse(verdict)):
            return doubts.for_unpenalised_revokes(verdict)
        excused = excused | doubtful
        verdict = _judge_and_review(record, pause, meter, excused)
    # The doubts haven't settled, so treat every revoke as doubtful.
    no_penalty = rule_settings.applied(record, {"revoke_penalty": 0})
    return doubts.for_unpenalised_revokes(judge(no_penalty, pause, meter)._replace(record=record))


def _judge_and_review(record: Record, pause: Pause, meter: Meter, excused: Excused) -> Verdict:
    verdict = _judge(record, Budget(pause, meter, unknowns.GUARANTEED_REPLAYS), excused)
    implied = _NONE_IMPLIED
    if not verdict.findings or not verdict.hands:
        return verdict
    unknown = [index for index, hand in enumerate(verdict.hands) if hand.result.unknown]
    if unknown and unknown[0] in (by_totals := claims.implied_by_totals(verdict)):
        # Judge again, as the scores that the written totals imply may identify the unknown cards.
        implied = {unknown[0]: by_totals[unknown[0]]}
        verdict = _judge(
            record, Budget(pause, meter, unknowns.GUARANTEED_REPLAYS), excused, implied
        )
    retries = Budget(pause, meter, unknowns.GUARANTEED_REPLAYS)
    retry = partial(_judge_again, budget=retries, excused=excused, implied=implied)
    if notice := house_rules.find_likely_rule(verdict, retry, retries):
        verdict = verdict._replace(findings=(*verdict.findings, notice))
    lacks_a_card = any(isinstance(finding.fact, ClaimUnchecked) for finding in verdict.findings)
    if verdict.valid and not lacks_a_card:
        return verdict
    # The implied scores are by seat, so they don't apply to another seating.
    rejudge = partial(_judge_again, budget=retries, excused=excused, implied=_NONE_IMPLIED)
    return seating.review(review(verdict, Budget(pause, meter)), rejudge)


def judge_as_written(record: Record, pause: Pause = no_pause) -> Verdict:
    """Like `judge`, but it searches for slips only if they could change a total."""
    verdict = judge_roughly(record, pause)
    return judge(record, pause) if penalties.penalised_revokes(verdict) else verdict


def judge_roughly(record: Record, pause: Pause = no_pause) -> Verdict:
    """For comparing readings of a file. It has no doubts, so every revoke is penalised."""
    return _judge(record, Budget(pause, Meter(), unknowns.GUARANTEED_REPLAYS), NONE_EXCUSED)


def _judge_again(
    record: Record, budget: Budget, excused: Excused, implied: Mapping[int, Figures]
) -> Verdict:
    for _, hand in record.hands:
        budget.meter.charge_for(hand)
    return _judge(record, budget, excused, implied)


def number_hands(record: Record, game: Game) -> Iterator[tuple[int, Game, bool]]:
    """Yield each hand's number, the game for its line-up, and whether the hand is void.

    A redeal has the same number as the void hand. `game` is the game for the opening line-up.
    """
    number = record.first_hand
    for line_up, hand in record.hands:
        if game.seats != line_up.seats:
            game = games.played_in(record, line_up)
        void = game.is_void(hand)
        yield number, game, void
        number += not void


def _judge(
    record: Record, budget: Budget, excused: Excused, implied: Mapping[int, Figures] = _NONE_IMPLIED
) -> Verdict:
    """Judge every hand once. `budget` and the `implied` scores serve to settle unknown cards."""
    rules = games.played_in(record)
    opening = _opening_totals(rules, record)
    if record.totals is not None:
        return final_totals.judge(rules, record, opening)
    length = rules.length(len(record.opening.at_table))
    ended_after = length if length is not None and record.first_hand > length else None
    all_scored, last_subtotal = True, opening
    latest: HandVerdict | None = None  # the latest hand that counts
    judged: list[HandVerdict] = []
    findings: list[Finding] = []
    for index, (number, game, void) in enumerate(number_hands(record, rules)):
        budget.pause()
        line_up, hand = record.hands[index]
        locate = partial(_located, game, index, number)
        if latest is None:
            first_dealer = game.first_dealer(number, len(line_up.at_table))
            before = MatchState(number, first_dealer, None, opening)
        else:
            before = _state_after(record, latest, number, line_up)
        if ended_after is not None:
            result = hands.set_aside(game, line_up, hand, before)
            judged.append(HandVerdict(result, UNSCORABLE, before.totals, counted=False))
            findings.append(locate(Finding(HandAfterMatchEnd(ended_after))))
            continue
        if void:
            latest = scoring.settle_void(game, hands.judge_void(game, line_up, hand, before))
        else:
            result = unknowns.judge(game, line_up, hand, before, budget, implied.get(index))
            latest = scoring.settle(game, result, last=index == len(record.hands) - 1)
            if result.findings:
                latest = penalties.charge(game, latest, index, excused)
        judged.append(latest)
        findings += map(locate, _findings_of(game, latest))
        if not void:
            all_scored = all_scored and latest.status == COMPLETE
            if number == length or (all_scored and _ends_match(game, line_up, latest.totals)):
                ended_after = number
        if hand.subtotal and all_scored:
            findings += map(locate, scoring.check_subtotal(latest, since=last_subtotal))
            last_subtotal = latest.totals

    if rules.options.get("revoke_penalty"):
        findings += penalty_notices.for_unmatched_adjustments(rules, judged)
    last = judged[-1] if judged else None
    totals = last.totals if last else opening
    if record.claimed and all_scored and (last is None or last.counted):
        findings += scoring.mismatches(record.claimed, totals)
    if last and last.status == IN_PROGRESS and (record.claimed or last.result.table.hand.claimed):
        findings.append(_located(rules, len(judged) - 1, last.number, Finding(ClaimUnchecked())))
    over = ended_after is not None or rules.open_ended
    finished = all_scored and over and last is not None and last.status != VOID
    ended = ended_after is not None and (last is None or last.status != IN_PROGRESS)
    return Verdict(
        record, tuple(judged), tuple(findings), opening, totals, rules.ranking, finished, ended
    )


def _findings_of(game: Game, judged: HandVerdict) -> Iterable[Finding]:
    result = judged.result
    contradiction = [result.contradiction] if result.contradiction else []
    findings = [*result.findings, *contradiction, *scoring.check(game, judged)]
    if judged.penalties:
        findings = list(penalty_notices.added_to(findings, judged))
    return waivers.apply(game, result.table, findings) if result.table.hand.waived else findings


def _state_after(record: Record, latest: HandVerdict, number: int, line_up: LineUp) -> MatchState:
    table = latest.result.table
    due = dealers.due_after(games.played_in(record, table.line_up), latest, line_up)
    # A void hand passes on the trumps that it records, but not trumps that were only assumed.
    assumed = latest.status == VOID and table.hand.trump is None
    return MatchState(number, due, table.before.trump if assumed else table.trump, latest.totals)


def _ends_match(game: Game, line_up: LineUp, totals: Totals) -> bool:
    contenders = line_up.playing if game.fixed_seats else line_up.people
    return game.ends_on([*map(totals.__getitem__, contenders)])


def _opening_totals(game: Game, record: Record) -> Totals:
    totals = dict.fromkeys(record.people, game.opening_total())
    if start := record.start_totals:
        line_up = record.opening
        seat_of = {person: seat for seat, person in enumerate(line_up.people)} | {**line_up.seat_of}
        by_seat = game.with_partners({seat_of[person]: total for person, total in start.items()})
        totals |= {person: by_seat[seat] for person, seat in seat_of.items() if seat in by_seat}
    return totals


def _located(game: Game, index: int, number: int, finding: Finding) -> Finding:
    """Return a hand's finding with its location in the whole record."""
    round_number = game.round_of_finding(finding)
    return finding._replace(
        where=("hands", index, *finding.where),
        hand=number,
        trick=round_number if game.round_name == "trick" else None,
        turn=round_number if game.round_name == "turn" else None,
    )
