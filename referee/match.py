"""The one match loop: hands in turn, running totals, the end, and the table's own sums."""

from collections.abc import Iterator, Sequence

from referee import hands, repairs
from referee.cards import Suit
from referee.findings import Finding
from referee.record import Figures, Record
from referee.table import Line, Table
from referee.verdict import COMPLETE, IN_PROGRESS, UNSCORABLE, HandVerdict, Verdict


def judge(record: Record) -> Verdict:
    game = record.game
    totals: Sequence[int] = game.shared(record.start_totals or {}, game.opening_total())
    due = game.first_dealer(record.first_hand)
    length = game.options.get("hands")
    ended_after = length if length is not None and record.first_hand > length else None
    trump: Suit | None = None
    all_complete = True
    budget = repairs.Budget()
    judged: list[HandVerdict] = []
    findings: list[Finding] = []
    for index, hand in enumerate(record.hands):
        table = Table(record, index, hand, due, totals)
        if ended_after is not None:
            text = f"The match had ended with hand {ended_after}, so this hand doesn't count."
            findings.append(table.finding("hand_after_match_end", text))
            judged.append(HandVerdict(table, UNSCORABLE, totals, counted=False))
            continue
        hands.judge(table, trump)
        if table.contradiction:
            table.findings.append(repairs.with_suggestions(record, table, trump, budget))
        verdict = _settle(table, last=index == len(record.hands) - 1)
        judged.append(verdict)
        findings += table.findings
        totals, trump = verdict.totals, table.trump
        due = game.next_dealer(table, verdict.scores)
        all_complete = all_complete and verdict.status == COMPLETE
        if table.number == length or (all_complete and game.ends_on(totals)):
            ended_after = table.number
    if record.claimed and all_complete and judged[-1].counted:
        findings += _mismatches(record.players, record.claimed, totals, None)
    last = judged[-1]
    if last.status == IN_PROGRESS and (record.claimed or last.table.hand.claimed):
        text = "The hand stops before its end, so the scores written down can't be checked yet."
        findings.append(last.table.finding("claim_unchecked", text))
    open_ended = length is None and "hands" in game.options
    finished = all_complete and (ended_after is not None or open_ended)
    return Verdict(record, judged, findings, totals, finished)


def _settle(table: Table, last: bool) -> HandVerdict:
    game, hand = table.game, table.hand
    status, lines, scores = COMPLETE, None, None
    if hand.awarded is not None:
        lines = [
            Line("awarded", seat, points, f"{table.names[seat]} is awarded {points} by decision.")
            for seat, points in enumerate(game.shared(hand.awarded, 0))
        ]
        if table.played_out and not hand.awarded:
            text = "The award names nobody, so everyone scores 0 in place of the hand's own result."
            table.flag("award_empty", text, "awarded")
    elif table.played_out:
        lines = game.score(table)
    elif last and not table.contradiction:
        status = IN_PROGRESS
    else:
        status = UNSCORABLE
        if not table.contradiction:
            text = "The hand stops before its end, yet another follows, so it can't be scored."
            table.flag("hand_unfinished", text)

    totals = list(table.totals)
    if lines is not None:
        scores = [0] * game.seats
        for line in lines:
            scores[line.player] += line.points
            totals[line.player] += line.points
        if hand.claimed:
            table.findings += _mismatches(table.names, hand.claimed, scores, table)
    if hand.adjustments:
        _adjust(table, totals)
    return HandVerdict(table, status, totals, scores, lines or ())


def _adjust(table: Table, totals: list[int]) -> None:
    made = set()
    for place, one in enumerate(table.hand.adjustments):
        side = table.game.side(one.player)
        for seat in side:
            totals[seat] += one.points
        if any((seat, one.points) in made for seat in side if seat != one.player):
            text = (
                f"An adjustment of {one.points} stands under both {table.who(side)}. Each applies "
                "to the pair, so it counts twice. If it is meant once, write it under one of them."
            )
            table.flag("adjustment_doubled", text, "adjustments", place)
        made.add((one.player, one.points))


def _mismatches(
    names: Sequence[str], claimed: Figures, computed: Sequence[int], table: Table | None
) -> Iterator[Finding]:
    for seat, figure in sorted(claimed.items()):
        if figure != computed[seat]:
            name, ours = names[seat], computed[seat]
            before = " before adjustments" if table and table.hand.adjustments else ""
            text = f"The table wrote {figure} for {name}, but it comes to {ours}{before}."
            finding = (
                table.finding("score_mismatch", text, "claimed", name)
                if table
                else Finding("score_mismatch", f"Final totals: {text}", None, ("claimed", name))
            )
            yield finding._replace(player=seat, claimed=figure, computed=ours)
