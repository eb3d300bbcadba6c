"""Check that a table's key writes only hands, for its own players and under the league's rules."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from competition.directing.applying import Penalties, penalties_in
from referee import games
from referee.record import Record
from schemas import spelling
from schemas.problems import Fault, fault

_FIXED_FIELDS = {
    "start": ("first_hand", "start_totals"),
    "totals": ("totals", "adjusted", "hands_played"),
}


def faults(
    old: Record | None,
    new: Record,
    house_rules: Mapping[str, Any],
    named: Sequence[str],
    table_penalties: Penalties,
) -> Iterator[Fault]:
    """`old` is the match so far, and `named` are the players who were named with the key."""
    game = games.played_in(new)
    allowed = games.set_up(type(game), game.seats, old.options if old else house_rules)
    for name in (name for name in game.options if game.options[name] != allowed.options[name]):
        yield fault("table_may_not", what="rules").under("options", name)
    for field, names in _FIXED_FIELDS.items():
        before = [getattr(old, name) if old else Record._field_defaults[name] for name in names]
        if [getattr(new, name) for name in names] != before:
            yield fault("table_may_not", what=field).under(field)
    kept_ids = {name: old.ids[name] for name in new.people if old and old.ids and name in old.ids}
    if (old or named) and (new.ids or {}) != kept_ids:
        yield fault("table_may_not", what="ids").under("ids")
    own = {*map(spelling.name_key, (*named, *(old.people if old else ())))}
    for index, person in enumerate(new.people if own else ()):
        if spelling.name_key(person) not in own:
            yield fault("not_at_this_table", name=person).under("players", index)
    yield from _changed_rulings(old, new)
    yield from _changed_penalties(old, new, named, table_penalties)


def _rulings(record: Record | None, field: str) -> dict[int, object]:
    """Each hand's award or waivers, apart from the reasons, which a table sees only in part."""
    by_hand: dict[int, object] = {}
    for index, (_, hand) in enumerate(record.hands if record else ()):
        if field == "awarded" and hand.awarded is not None:
            by_hand[index] = hand.awarded
        elif field == "waived" and hand.waived:
            by_hand[index] = [(w.code, w.player, w.round, w.move, w.card) for w in hand.waived]
    return by_hand


def _changed_rulings(old: Record | None, new: Record) -> Iterator[Fault]:
    for field in ("awarded", "waived"):
        before, after = _rulings(old, field), _rulings(new, field)
        for index in sorted(before.keys() | after.keys()):
            if before.get(index) != after.get(index):
                yield fault("table_may_not", what=field).under("hands", index, field)


def _changed_penalties(
    old: Record | None, new: Record, named: Sequence[str], table_penalties: Penalties
) -> Iterator[Fault]:
    before, after = penalties_in(old) if old else Penalties(), penalties_in(new)
    if before - table_penalties - after:
        yield fault("table_may_not", what="remove_penalty").under("hands")
    # Anyone can be listed as sitting out, so only the director's word or a hand played counts.
    playing = {person for line_up, _ in new.hands for person in line_up.playing}
    own, added = {*map(spelling.name_key, (*named, *playing))}, after - before
    for index, (line_up, hand) in enumerate(new.hands):
        for adjustment in hand.adjustments:
            person = line_up.people[adjustment.player]
            if (key := spelling.name_key(person), adjustment.points) not in added:
                continue
            if adjustment.points > 0:
                yield fault("table_may_not", what="bonus").under("hands", index, "adjustments")
            elif key not in own:
                yield fault("not_at_this_table", name=person).under("hands", index, "adjustments")
