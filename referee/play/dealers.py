"""Whose deal it is, as it passes round a table whose people may change."""

from referee.facts.illegal import WrongDealer
from referee.play import turns
from referee.play.turns import Opener
from referee.record import LineUp, People, Person, Seat
from referee.rules.game import Game
from referee.table import Dealer, Finding, Table
from referee.verdict import VOID, HandVerdict


def due_after(game: Game, latest: HandVerdict, line_up: LineUp) -> Dealer:
    """Who is to deal for `line_up`. `game` is the game as the `latest` hand had it."""
    table, redeal = latest.result.table, latest.status == VOID
    due = _again(game, table) if redeal else game.next_dealer(latest.result, latest.scores)
    if _in_doubt(table):
        due = Dealer(due.chair)
    if table.line_up == line_up:
        return due
    was, now = table.line_up.at_table, line_up.at_table
    same_deals = redeal and (table.dealt_by in now or len(was) == len(now))
    chair = _moved(was, now, due.chair) if same_deals else _moved(was, now, due.chair - 1) + 1
    anyone = tuple(range(len(now))) if due.only else ()
    return Dealer(chair % len(now), due.known, anyone, open=True)


def _again(game: Game, table: Table) -> Dealer:
    """After a void hand the same player deals, though the next may, or whoever should have."""
    chair, chairs = table.dealers_chair, len(table.line_up.at_table)
    allowed = {*game.side(chair), *game.side((chair + 1) % chairs)}
    if chair not in table.before.due.only:
        allowed.update(table.before.due.only)
    only = tuple(sorted(allowed)) if game.binds_next_deal(table) else ()
    return Dealer(chair, table.dealer_known, only, open=True)


def _in_doubt(table: Table) -> bool:
    """A lead can't tell a dealer who is out from the player before them."""
    due, line_up = table.before.due, table.line_up
    if len(line_up.at_table) == line_up.seats or table.hand.dealer is not None:
        return False
    shown_by_lead = not due.known or table.dealers_chair != due.chair
    return shown_by_lead and len(_could_have_dealt(line_up, table.dealer)) > 1


def _moved(was: People, now: People, chair: int) -> int:
    """Where a chair is after people have come and gone. A substitute has the one they took."""
    chair %= len(was)
    stayed = [person for person in was if person in now]
    if not stayed or not _same_order(stayed, [person for person in now if person in was]):
        return chair
    gone = 0
    while was[chair - gone] not in now:
        gone += 1
    chair = now.index(was[chair - gone])
    while gone and now[(chair + 1) % len(now)] not in was:
        chair, gone = chair + 1, gone - 1
    return chair


def _same_order(one: list[Person], other: list[Person]) -> bool:
    """Going round, whoever each list starts with."""
    start = other.index(one[0])
    return one == other[start:] + other[:start]


def check(table: Table) -> list[Finding]:
    due = table.before.due.only
    if not due or table.dealers_chair in due:
        return []
    rightful = tuple(table.line_up.at_table[chair] for chair in due)
    fact = WrongDealer(table.dealt_by, rightful, rightful[0] in table.line_up.out)
    return [Finding(fact, ("dealer",))]


def with_dealer_shown(game: Game, table: Table, opener: Opener) -> Table:
    """Where the dealer is assumed, or several may deal, whoever played first shows who it was."""
    if table.hand.dealer is not None or opener.seat is None or opener.seat not in table.playing:
        return table
    assumed = turns.lead_assumed(game, table)
    left_open = table.before.due.open and game.lead_follows_deal
    if not (assumed or (left_open and opener.seat not in game.leaders(table))):
        return table
    seat = game.dealer_shown_by(table, opener.seat)
    if seat == table.dealer:
        return table._replace(dealer_known=True)
    # Usually it is the dealer who sits out.
    dealt_by = _could_have_dealt(table.line_up, seat)[0 if seat == opener.seat else -1]
    shown = table._replace(dealt_by=dealt_by, dealer=seat, dealer_known=True)
    return shown if assumed or not check(shown) else table


def _could_have_dealt(line_up: LineUp, seat: Seat) -> People:
    """Everyone whose deal gives this seat the dealer's part, going round from it."""
    first = line_up.at_table.index(line_up.people[seat])
    going_round = line_up.at_table[first:] + line_up.at_table[:first]
    return tuple([person for person in going_round if line_up.dealers_seat(person) == seat])
