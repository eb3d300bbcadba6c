"""Work out whose deal it is, as the deal passes round a table whose players may change."""

from referee.facts.illegal import WrongDealer
from referee.play import turns
from referee.play.turns import Opener
from referee.record import LineUp, People, Person, Seat
from referee.rules.game import Game
from referee.table import Dealer, Finding, Table
from referee.verdict import VOID, HandVerdict


def due_after(game: Game, latest: HandVerdict, line_up: LineUp) -> Dealer:
    """Return who is due to deal for `line_up`. `game` is the game of the `latest` hand."""
    table, redeal = latest.result.table, latest.status == VOID
    due = _redealer(game, table) if redeal else game.next_dealer(latest.result, latest.scores)
    if _dealer_is_ambiguous(table):
        due = Dealer(due.chair)  # only assumed, so nobody is accused of dealing out of turn
    if table.line_up == line_up:
        return due
    old, new = table.line_up.at_table, line_up.at_table
    same_dealer = redeal and (table.dealt_by in new or len(old) == len(new))
    step = 0 if same_dealer else 1  # a deal that passes goes to whoever follows the last dealer
    chair = _new_chair(old, new, due.chair - step) + step
    anyone = tuple(range(len(new))) if due.allowed else ()
    return Dealer(chair % len(new), due.known, anyone, unsettled=True)


def _redealer(game: Game, table: Table) -> Dealer:
    """Return who may redeal a void hand: the same dealer, the next, or whoever was due."""
    chair, chairs = table.dealers_chair, len(table.line_up.at_table)
    allowed = {*game.side(chair), *game.side((chair + 1) % chairs)}
    if chair not in table.before.due_dealer.allowed:
        allowed.update(table.before.due_dealer.allowed)
    permitted = tuple(sorted(allowed)) if game.binds_next_deal(table) else ()
    return Dealer(chair, table.dealer_known, permitted, unsettled=True)


def _dealer_is_ambiguous(table: Table) -> bool:
    """Whether the dealer is known only from the lead, which fits more than one person.

    A dealer who sits out gives the same lead as the player before them.
    """
    due, line_up = table.before.due_dealer, table.line_up
    if len(line_up.at_table) == line_up.seats or table.hand.dealer is not None:
        return False
    shown_by_lead = not due.known or table.dealers_chair != due.chair
    return shown_by_lead and len(_could_have_dealt(line_up, table.dealer)) > 1


def _new_chair(old: People, new: People, chair: int) -> int:
    """Return a chair's index after people have come and gone. A substitute inherits a chair."""
    chair %= len(old)
    stayed = [person for person in old if person in new]
    if not stayed or not _same_order(stayed, [person for person in new if person in old]):
        return chair
    gone = 0
    while old[chair - gone] not in new:  # go back to the nearest person who stayed
        gone += 1
    chair = new.index(old[chair - gone])
    while gone and new[(chair + 1) % len(new)] not in old:  # then forward over the newcomers
        chair, gone = chair + 1, gone - 1
    return chair


def _same_order(first: list[Person], second: list[Person]) -> bool:
    """Whether two lists have the same order round the table, whoever each starts with."""
    start = second.index(first[0])
    return first == second[start:] + second[:start]


def check(table: Table) -> list[Finding]:  # reports a deal out of turn
    allowed = table.before.due_dealer.allowed
    if not allowed or table.dealers_chair in allowed:
        return []
    rightful = tuple(table.line_up.at_table[chair] for chair in allowed)
    fact = WrongDealer(table.dealt_by, rightful, rightful[0] in table.line_up.out)
    return [Finding(fact, ("dealer",))]


def infer_dealer(game: Game, table: Table, opener: Opener) -> Table:
    """Correct an assumed or unsettled dealer to the one that the first card implies."""
    if table.hand.dealer is not None or opener.seat is None or opener.seat not in table.playing:
        return table
    assumed = turns.lead_assumed(game, table)
    left_open = table.before.due_dealer.unsettled and game.lead_follows_deal
    if not (assumed or (left_open and opener.seat not in game.leaders(table))):
        return table
    seat = game.dealer_shown_by(table, opener.seat)
    if seat == table.dealer:
        return table._replace(dealer_known=True)
    # If several people could have dealt, choose one who sits out, as the dealer usually does.
    dealt_by = _could_have_dealt(table.line_up, seat)[0 if seat == opener.seat else -1]
    shown = table._replace(dealt_by=dealt_by, dealer=seat, dealer_known=True)
    return shown if assumed or not check(shown) else table


def _could_have_dealt(line_up: LineUp, seat: Seat) -> People:
    """Return everyone whose deal would make `seat` act as dealer, from that seat on."""
    first = line_up.at_table.index(line_up.people[seat])
    in_order = line_up.at_table[first:] + line_up.at_table[:first]
    return tuple([person for person in in_order if line_up.dealers_seat(person) == seat])
