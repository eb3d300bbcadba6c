"""The rows and columns of a match's sheet, which follow from its game's `result_asks`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from referee import games, hands
from referee.cards import CODES, SUIT_LETTERS
from referee.play import sitting_out
from referee.record import Hand, LineUp, People, Person, Record
from referee.rules.asks import Ask
from referee.rules.game import Game
from referee.table import Dealer, MatchState, Result, Table

PENALTY, TOTAL = "penalty", "total"  # the fields of the two rows below the hands
NEGATED = "not_"  # a flag has a second tick box, such as not_made, so that a blank is no answer
TWICE = "twice"  # the choice of a second tick box, which lists its player twice


class Key(NamedTuple):
    """Says which box of a sheet is meant."""

    hand: int | None  # None for a penalty or a total
    player: Person | None  # a fixed pair's boxes are under its first player
    field: str
    choice: str | None = None  # the suit or the card that a tick box stands for


class Column(NamedTuple):
    ask: Ask
    player: Person | None
    field: str
    choice: str | None = None

    @property
    def is_tick(self) -> bool:
        return self.ask.kind not in ("figures", "number")

    def key(self, hand: int) -> Key:
        return Key(hand, self.player, self.field, self.choice)


class Group(NamedTuple):
    """The columns of one player or fixed pair, or of one question about the whole hand."""

    players: People
    columns: Sequence[Column]


class Row(NamedTuple):
    number: int
    dealer: Person | None  # None if earlier results decide it
    out: People  # who is due to sit out


class Form(NamedTuple):
    record: Record
    game: Game
    groups: Sequence[Group]
    rows: Sequence[Row]

    @property
    def columns(self) -> list[Column]:
        return [column for group in self.groups for column in group.columns]

    @property
    def sides(self) -> list[People]:
        return [group.players for group in self.groups if group.players]

    @property
    def asks(self) -> Mapping[str, Ask]:
        return {column.ask.field: column.ask for column in self.columns}

    @property
    def at_table(self) -> People:
        return _at_table(self.record, self.game)


def form_for(record: Record, rows: int) -> Form:
    """`record` has no hands."""
    game = games.played_in(record)
    chairs = len(_at_table(record, game))
    # What is asked may depend on the dealer and on the hand's number, so go round the table.
    empty_hands = [_empty_hand(record, game, index) for index in range(chairs + 1)]
    tables = [result.table for result in empty_hands]
    first = tables[0]
    deal_rotates = game.next_dealer(empty_hands[0], None).chair != first.dealers_chair

    def row(index: int) -> Row:
        table, number = tables[index % chairs], record.first_hand + index
        if not deal_rotates and number > 1:
            return Row(number, None, ())
        playing = table.names_of(table.playing)
        out = [person for person in table.line_up.at_table if person not in playing]
        return Row(number, table.dealt_by, tuple(out))

    return Form(record, game, _groups(game, tables), [*map(row, range(rows))])


def _at_table(record: Record, game: Game) -> People:
    """Where the seats are fixed, the players listed after them are reserves."""
    return record.people[: game.seats] if game.fixed_seats else record.people


def _empty_hand(record: Record, game: Game, index: int) -> Result:
    at_table = _at_table(record, game)
    chairs = len(at_table)
    chair = (game.first_dealer(record.first_hand, chairs).chair + index) % chairs
    out = tuple([at_table[n] for n in sitting_out.with_dealer(chair, chairs, game.seats)])
    line_up = LineUp.of(record.people, at_table, out)
    totals = dict.fromkeys(record.people, game.opening_total())
    before = MatchState(record.first_hand + index, Dealer(chair, known=True), None, totals)
    return hands.judge_void(game, line_up, Hand(), before)


def _groups(game: Game, tables: Sequence[Table]) -> list[Group]:
    """The players come first, and then the questions about the whole hand."""
    at_table = tables[0].line_up.at_table
    pairs = [tables[0].names_of(pair) for pair in game.pairs]
    side_of = {name: side for side in pairs or [(name,) for name in at_table] for name in side}
    asked = [(table, ask) for table in tables for ask in game.result_asks(table)]
    columns = {column[1:]: column for table, ask in asked for column in _columns(table, ask)}
    in_order = sorted((ask for _, ask in asked), key=lambda ask: ask.kind == "instead")
    order = list(dict.fromkeys(ask.field for ask in in_order))
    by_side: dict[People, list[Column]] = {side: [] for side in side_of.values()}
    by_field: dict[str, list[Column]] = {}
    for column in sorted(columns.values(), key=lambda column: order.index(column.ask.field)):
        if column.player is None:
            by_field.setdefault(column.ask.field, []).append(column)
        else:
            by_side[side_of[column.player]].append(column)
    return [
        *(Group(side, own) for side, own in by_side.items()),
        *(Group((), own) for own in by_field.values()),
    ]


def _columns(table: Table, ask: Ask) -> Iterator[Column]:
    firsts = [table.people[side[0]] for side in ask.sides]
    match ask.kind:
        case "figures":
            yield from (Column(ask, name, ask.field) for name in firsts)
        case "piles":
            for name in firsts:
                yield from (Column(ask, name, ask.field, CODES[card]) for card in ask.choices)
        case "player":
            yield from (Column(ask, name, ask.field) for name in table.names_of(ask.choices))
        case "players":
            for name in table.names_of(seat for choice in ask.choices for seat in choice):
                yield Column(ask, name, ask.field)
                if ask.repeats > 1:
                    yield Column(ask, name, ask.field, TWICE)
        case "suit":
            yield from (Column(ask, None, ask.field, SUIT_LETTERS[suit]) for suit in ask.choices)
        case "flag":
            yield from (Column(ask, None, field) for field in (ask.field, NEGATED + ask.field))
        case "number" | "instead":
            yield Column(ask, None, ask.field)
        case _:
            raise NotImplementedError(f"A sheet has no box for an ask of the kind {ask.kind}.")
