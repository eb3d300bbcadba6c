"""Change some of a match's hands, and leave the rest of its record as it is."""

from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, TypeAlias

import orjson

from competition import privacy
from competition.directing.applying import Decided
from competition.directing.decisions import BEFORE_PLAY
from notation.places import Source
from referee.record import Adjustment, Hand, Record
from schemas import spelling
from schemas.league_requests import DIRECTOR
from schemas.problems import Refusal, fault
from schemas.record import writer

Data: TypeAlias = dict[str, Any]
"""A JSON record, or one of its hands."""


def record_data(record: Record, source: Source, with_private: bool) -> Data:
    """The record as JSON. A hand that came as JSON stays as it was written."""
    shown = record if with_private else privacy.public_record(record)
    data = writer.write(shown)
    for index, (_, hand) in enumerate(shown.hands if source.format == "json" else ()):
        if hand == record.hands[index].hand:
            data["hands"][index] = source.data["hands"][index]
    return data


def own_data(record: Record, source: Source) -> Data:
    """The record without the league's house rules, so that the director can still change them."""
    data = record_data(record, source, with_private=True)
    stated = data.pop("options", {}).items()
    options = {name: value for name, value in stated if name not in source.default_options}
    return data | ({"options": options} if options else {})


def hand_tag(record: Record, index: int) -> str | None:
    """A hand's ETag, which doesn't depend on how it is spelt. None if there is no such hand."""
    if not 0 <= index < len(record.hands):
        return None
    hand = writer.hand_at(record, index, record.hands[index].hand)
    for field in ("points", "scores"):
        if field in hand:
            hand[field] = {name: figure for name, figure in hand[field].items() if figure}
    return sha256(orjson.dumps(hand, option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]


def hands_begun(record: Record) -> int:
    """How many hands there are, without an empty last hand that only says that play goes on."""
    count = len(record.hands)
    last = writer.hand_at(record, count - 1, record.hands[-1].hand) if count else None
    return count - (last is not None and last.keys() <= BEFORE_PLAY)


def with_hand(data: Data, index: int, hand: Any) -> Data:
    """Set one hand. Anyone new in its `players` joins the match."""
    hands = [*data["hands"][:index], hand, *data["hands"][index + 1 :]]
    listed = hand.get("players") if isinstance(hand, dict) else None
    known = {*map(spelling.name_key, data["players"])}
    names = [name for name in listed if isinstance(name, str)] if isinstance(listed, list) else []
    if not (newcomers := [name for name in names if spelling.name_key(name) not in known]):
        return data | {"hands": hands}
    # Name the first hand's players, or the newcomers would be at the table from the start.
    hands[0] = hands[0] | {"players": hands[0].get("players") or data["players"]}
    return data | {"players": [*data["players"], *newcomers], "hands": hands}


def with_hands(data: Data, given: Mapping[str, Any]) -> Data:
    """Replace the players and the hands. The labels and the house rules are added to."""
    new = data | {"players": given["players"], "hands": given["hands"]}
    for field in ("options", "meta"):
        if given.get(field):
            new[field] = data.get(field, {}) | given[field]
    for field in ("ids", "claimed"):
        if field in data:
            new[field] = {
                name: value for name, value in data[field].items() if name in new["players"]
            }
    return new


def with_new_hands(sent: Record, source: Source, seen: Record, now: Record, data: Data) -> Data:
    """A correction of the record `seen`, with the hands that `now` has gained. Raises `Refusal`."""
    count = hands_begun(seen)
    is_same = all(hand_tag(seen, index) == hand_tag(now, index) for index in range(count))
    # If the correction has new hands too, they may be the same ones.
    if not is_same or seen.people != now.people or hands_begun(sent) > count:
        raise Refusal("conflict", fault("changed_meanwhile"))
    corrected = own_data(sent, source)
    return corrected | {"hands": [*corrected["hands"][: hands_begun(sent)], *data["hands"][count:]]}


def with_private_parts(sent: Sequence[Any], record: Record, data: Data) -> list[Any]:
    """Put back, in hands that a table has sent, the labels and remarks that it can't see."""
    public = writer.write(privacy.public_record(record))["hands"]
    hidden = [
        (index, shown, data["hands"][index])
        for index, shown in enumerate(public)
        if shown != writer.hand_at(record, index, record.hands[index].hand)
    ]
    unchanged = {orjson.dumps(shown, option=orjson.OPT_SORT_KEYS): own for _, shown, own in hidden}
    hands = [unchanged.get(orjson.dumps(hand, option=orjson.OPT_SORT_KEYS), hand) for hand in sent]
    for index, shown, own in hidden if len(sent) >= len(public) else ():
        if isinstance(hand := hands[index], dict) and hand is sent[index]:
            fields = ("meta", "adjustments", "waived")
            hands[index] = hand | {
                f: own[f] for f in fields if f in own and hand.get(f) == shown.get(f)
            }
    return hands


def undone(before: Data, after: Data, current: Data) -> Data:
    """Put back what one change corrected, keeping all that came later. Raises `Refusal`."""
    old, new, latest = before["hands"], after["hands"], list(current["hands"])
    changed = [
        index for index, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]
    ]
    fields = [name for name in {*before, *after} - {"hands"} if before.get(name) != after.get(name)]
    is_untouched = all(latest[index : index + 1] == [new[index]] for index in changed)
    is_untouched &= all(current.get(name) == after.get(name) for name in fields)
    # The hands that it added can go only if none has come after them.
    can_drop = len(new) > len(old) and latest[len(old) :] == new[len(old) :]
    if not is_untouched or not (changed or fields or can_drop) or len(new) < len(old):
        raise Refusal("conflict", fault("cannot_undo"))
    for index in changed:
        latest[index] = old[index]
    hands = latest[: len(old)] if can_drop else latest
    return current | {name: before.get(name) for name in fields} | {"hands": hands}


def decided_fields(decided: Decided) -> Sequence[Data]:
    """For each hand, the fields of a record that the director's decisions add to it."""
    record = decided.record
    written = [hand for _, hand in decided.written.hands]
    added = []
    for index, (_, hand) in enumerate(record.hands):
        own = written[index] if index < len(written) else Hand()
        kept = Counter(
            (item.player, item.points) for item in hand.adjustments if item.by != DIRECTOR
        )
        removed = Counter((item.player, item.points) for item in own.adjustments) - kept
        cancelling = [Adjustment(player, -points) for player, points in removed.elements()]
        extra = Hand(
            adjustments=[*(item for item in hand.adjustments if item.by == DIRECTOR), *cancelling],
            awarded=None if hand.awarded == own.awarded else hand.awarded,
            waived=hand.waived[len(own.waived) :],
        )
        fields = writer.hand_at(record, index, extra)
        added.append({name: value for name, value in fields.items() if name not in BEFORE_PLAY})
    return added
