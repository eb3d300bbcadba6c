"""Change some of a match's hands, and leave the rest of its record as it is."""

from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, TypeAlias

import orjson

from competition import privacy
from competition.directing.applying import Decided
from competition.directing.decisions import BEFORE_PLAY, new_places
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
    """A hand's ETag, which is the same however it is written. None if there is no such hand."""
    if not 0 <= index < len(record.hands):
        return None
    hand = writer.hand_at(record, index, record.hands[index].hand)
    for field in ("points", "scores"):
        if field in hand:
            hand[field] = {name: figure for name, figure in hand[field].items() if figure}
    return _hash(hand)


def _hash(hand: Any) -> str:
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
    corrected, count = own_data(sent, source), hands_begun(seen)
    if (repeated := _followed_by(corrected, sent, data["hands"][hands_begun(sent) :])) == data:
        return repeated
    is_same = all(hand_tag(seen, index) == hand_tag(now, index) for index in range(count))
    before, after = (writer.write(record) | {"hands": None} for record in (seen, now))
    # If the correction has new hands too, they may be the same ones.
    if not is_same or before != after or hands_begun(sent) > count:
        raise Refusal("conflict", fault("changed_meanwhile"))
    return _followed_by(corrected, sent, data["hands"][count:])


def _followed_by(data: Data, record: Record, later: Sequence[Data]) -> Data:
    hands, data = data["hands"][: hands_begun(record)], dict(data)
    # With more hands after them, the file's final totals become a subtotal.
    if hands and later and (totals := data.pop("claimed", None)):
        hands[-1] = hands[-1] | {"subtotal": totals}
    return data | {"hands": [*hands, *later]}


def with_private_parts(sent: Data, record: Record, data: Data) -> Data:
    """Put back, in what a table has sent, the labels and remarks that it can't see."""
    public = writer.write(privacy.public_record(record))
    hands, own_hands = list(sent["hands"]), data["hands"]
    seen = {
        index: shown
        for index, shown in enumerate(public["hands"])
        if shown != writer.hand_at(record, index, record.hands[index].hand)
    }

    def as_seen(listed: Sequence[Any]) -> tuple[str, ...]:
        shown = (
            seen[n] if n in seen and hand is own_hands[n] else hand for n, hand in enumerate(listed)
        )
        return tuple(map(_hash, shown))

    places = new_places(as_seen(own_hands), as_seen(hands)) if seen else ()
    for index, shown in seen.items():
        if (place := places[index]) is not None and isinstance(hand := hands[place], dict):
            own, fields = own_hands[index], ("meta", "adjustments", "waived")
            kept = {
                name: own[name]
                for name in fields
                if name in own and hand.get(name) == shown.get(name)
            }
            hands[place] = own if hand == shown else hand | kept
    labels = {
        name: data["meta"][name]
        for name, shown in public.get("meta", {}).items()
        if sent["meta"][name] == shown
    }
    return sent | {"hands": hands} | ({"meta": sent["meta"] | labels} if labels else {})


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
