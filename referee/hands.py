"""Judge one hand, from the deal to the points captured."""

from referee import deal, results
from referee.cards import Suit
from referee.findings import BEFORE_PLAY, ILLEGAL, Finding
from referee.table import Table


def judge(table: Table, last_trump: Suit | None) -> None:
    game, hand = table.game, table.hand
    if table.due.only and table.dealer not in table.due.only:
        text = f"{table.names[table.dealer]} dealt, but it was for "
        text += f"{table.who(table.due.only, 'or')} to deal."
        table.flag("wrong_dealer", text, "dealer", player=table.dealer)
    table.trump = game.trumps(table, last_trump)
    if hand.deal is not None or hand.layout is not None:
        deal.check(table)
    game.before_play(table)
    if table.contradiction is None and not table.played_out and table.next is None:
        if table.evidence == "result":
            results.check(table)
        else:
            game.replay(table)
        game.after_play(table)
    if table.contradiction is not None:
        # One slip of the pen can make an earlier play look like a foul.
        table.findings = [f for f in table.findings if f.kind != ILLEGAL or f.code in BEFORE_PLAY]
        table.points = table.next = None
        table.played_out = False
    elif table.piles is not None:
        table.points = [game.worth(pile) for pile in table.piles]
    if len(table.findings) > 1:
        table.findings.sort(key=lambda finding: _moment(table, finding))


def _moment(table: Table, finding: Finding) -> int:
    return finding.move or (finding.trick or 0) * len(table.playing)
