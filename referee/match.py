"""The one match loop: hands in turn, running totals and the end."""

from referee import games, hands, scoring
from referee.facts.contradictions import HandAfterMatchEnd
from referee.facts.notices import ClaimUnchecked
from referee.record import Record, Totals
from referee.rules.game import Game
from referee.slips import repairs
from referee.table import Before, Finding
from referee.verdict import COMPLETE, IN_PROGRESS, UNSCORABLE, HandVerdict, Verdict


def judge(record: Record) -> Verdict:
    game = games.played_in(record)
    opening = _opening_totals(game, record)
    length = game.options.get("hands")
    ended_after = length if length is not None and record.first_hand > length else None
    all_complete, trials = True, 0
    latest: HandVerdict | None = None  # of the hands that count
    judged: list[HandVerdict] = []
    findings: list[Finding] = []
    for index, seated in enumerate(record.hands):
        before = _before(game, record.first_hand + index, latest, opening)
        if ended_after is not None:
            result = hands.set_aside(game, seated.line_up, seated.hand, before)
            judged.append(HandVerdict(result, UNSCORABLE, before.totals, counted=False))
            findings.append(_placed(game, record, index, Finding(HandAfterMatchEnd(ended_after))))
            continue
        result = hands.judge(game, seated.line_up, seated.hand, before)
        found = result.findings
        if result.contradiction:
            search = repairs.search(game, result, result.contradiction, trials)
            found, trials = (*found, search.finding), trials + search.trials
        latest = scoring.settle(game, result, last=index == len(record.hands) - 1)
        judged.append(latest)
        for finding in (*found, *scoring.check(game, latest)):
            findings.append(_placed(game, record, index, finding))
        all_complete = all_complete and latest.status == COMPLETE
        if before.number == length or (all_complete and game.ends_on(latest.totals)):
            ended_after = before.number

    last = judged[-1]
    if record.claimed and all_complete and last.counted:
        findings += scoring.mismatches(record.claimed, last.totals)
    if last.status == IN_PROGRESS and (record.claimed or last.result.table.hand.claimed):
        findings.append(_placed(game, record, len(judged) - 1, Finding(ClaimUnchecked())))
    open_ended = length is None and "hands" in game.options
    finished = all_complete and (ended_after is not None or open_ended)
    return Verdict(
        record, tuple(judged), tuple(findings), opening, last.totals, game.ranking, finished
    )


def _before(game: Game, number: int, latest: HandVerdict | None, opening: Totals) -> Before:
    if latest is None:
        return Before(number, game.first_dealer(number), None, opening)
    due = game.next_dealer(latest.result, latest.scores)
    return Before(number, due, latest.result.table.trump, latest.totals)


def _opening_totals(game: Game, record: Record) -> Totals:
    totals = dict.fromkeys(record.people, game.opening_total())
    if start := record.start_totals:
        line_up = record.hands[0].line_up
        seated = {seat: start[person] for seat, person in enumerate(line_up) if person in start}
        totals |= {line_up[seat]: total for seat, total in game.shared(seated).items()} | {**start}
    return totals


def _placed(game: Game, record: Record, index: int, finding: Finding) -> Finding:
    """A hand's finding, with its place in the whole record."""
    number = finding.trick if finding.move is None else game.round_of(finding.move)
    return finding._replace(
        where=("hands", index, *finding.where),
        hand=record.first_hand + index,
        trick=number if game.round_name == "trick" else None,
        turn=number if game.round_name == "turn" else None,
    )
