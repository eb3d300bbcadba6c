"""A director's decisions, and how each finds its match and its hand in a later version of a file.

Leagues store each decision's anchor, so a change to `hand_hashes` needs a migration.
"""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from hashlib import sha256
from typing import Any, NamedTuple

import orjson

from competition import copy_keys
from notation.statements.labels import without_remark
from referee.record import Record
from schemas import spelling

_NOT_PLAY = ("adjustments", "waived", "awarded", "claimed", "subtotal", "meta")


class Anchor(NamedTuple):
    """The match as it was when the decision was made."""

    match: int  # its number in the file, from 1
    players: Sequence[str]
    hands: Sequence[str]  # a hash of each hand's play or result


class Decision(NamedTuple):
    id: str
    time: int
    fields: Mapping[str, Any]  # as `schemas.decisions.load` gives them
    anchor: Anchor

    @property
    def kind(self) -> str:
        return str(self.fields["kind"])

    def without_remark(self) -> "Decision":
        if "reason" not in self.fields:
            return self
        reason = without_remark(self.fields["reason"]) or "-"
        return self._replace(fields={**self.fields, "reason": reason})


class Placed(NamedTuple):
    """A decision, and where it belongs in the file's present version."""

    decision: Decision
    match: int  # the match's index in the file
    hand: int | None = None  # the hand's index, which is past the end if it is still to be played
    problem: str | None = None  # what has gone: "match", "hand" or "player"


def anchor_of(record: Record, match: int) -> Anchor:
    return Anchor(match, record.people, hand_hashes(record))


def hand_hashes(record: Record) -> list[str]:
    plays = (
        {name: value for name, value in hand.items() if name not in _NOT_PLAY}
        for hand in copy_keys.nameless(record)["hands"]
    )
    return [
        sha256(orjson.dumps(play, option=orjson.OPT_SORT_KEYS)).hexdigest()[:8] for play in plays
    ]


def place(decisions: Sequence[Decision], records: Sequence[Record | None]) -> list[Placed]:
    """`records` has None for each of the file's matches that can't be read."""
    anchors = {
        index: anchor_of(record, index + 1)
        for index, record in enumerate(records if decisions else ())
        if record
    }
    placed = []
    for decision in decisions:
        index = _find_match(decision.anchor, anchors, is_only_match=len(records) == 1)
        if index is None:
            placed.append(Placed(decision, min(anchors, default=0), problem="match"))
        else:
            placed.append(_place_in_match(decision, index, anchors[index]))
    return placed


def _keys(names: Sequence[str]) -> set[str]:
    return {*map(spelling.name_key, names)}


def _find_match(old: Anchor, anchors: Mapping[int, Anchor], is_only_match: bool) -> int | None:
    """Next week's workbook may have its matches in another order."""
    old_players, old_hands = _keys(old.players), set(old.hands)
    candidates = []
    for index, new in anchors.items():
        strangers, shared = len(old_players - _keys(new.players)), len(old_hands & set(new.hands))
        is_in_place = new.match == old.match
        if (strangers <= 1 and shared) or (is_in_place and (is_only_match or not strangers)):
            candidates.append(((shared, -strangers, is_in_place), index))
    return max(candidates)[1] if candidates else None


def _place_in_match(decision: Decision, match: int, new: Anchor) -> Placed:
    fields, hand = decision.fields, None
    if "hand" in fields:
        hand = moved_to(fields["hand"] - 1, decision.anchor.hands, new.hands)
    scorers = [name for name, score in fields.get("scores", {}).items() if score]
    if _keys([*scorers, *filter(None, [fields.get("player")])]) - _keys(new.players):
        return Placed(decision, match, hand, "player")
    return Placed(decision, match, hand, "hand" if "hand" in fields and hand is None else None)


def moved_to(index: int, old: Sequence[object], new: Sequence[object]) -> int | None:
    """Where a hand is after some were added, corrected or removed. None if it was removed."""
    if index >= len(old):  # it was still to be played, so it follows the hand that was last
        last = moved_to(len(old) - 1, old, new) if old else -1
        return min(index, len(new)) if last is None else last + 1
    matcher = SequenceMatcher(None, old, new)
    kept = sum(block.size for block in matcher.get_matching_blocks())
    in_place = sum(before == after for before, after in zip(old, new, strict=False))
    if in_place >= kept and len(new) >= len(old):
        return index
    _, old_start, old_end, new_start, new_end = next(
        step for step in matcher.get_opcodes() if step[1] <= index < step[2]
    )
    was_shortened = new_end - new_start < old_end - old_start
    return None if was_shortened else new_start + index - old_start
