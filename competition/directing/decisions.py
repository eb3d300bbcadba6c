"""A director's decisions, and how each follows its match and its hand through a file's versions.

Leagues store each decision's anchor, so a change to `hand_hashes` needs a migration.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

import orjson

from competition import copy_keys, summaries
from notation.statements.labels import without_remark
from referee.record import Record
from schemas import spelling

BEFORE_PLAY = {"players", "out", "dealer", "trump"}  # all that a hand has until it begins
_NOT_PLAY = ("players", "adjustments", "waived", "awarded", "claimed", "subtotal", "meta")


class Anchor(NamedTuple):
    """A decision's match, in the last version of the file that had all that it is about."""

    match: int  # its number in the file, from 1
    players: Sequence[str]
    hands: Sequence[str]  # a hash of each hand's play or result
    day: str | None = None  # equal for every way of writing its day and month
    is_lost: bool = False  # whether a later version has lacked its match or its hand


class Decision(NamedTuple):
    id: str
    time: int
    fields: Mapping[str, Any]  # as `schemas.decisions.load` gives them
    anchor: Anchor
    hands_then: int  # how many hands the match had when the decision was made
    hand_then: str | None  # the hash that its hand had then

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
    anchor: Anchor | None = None  # that match as it is now, unless it has gone

    @property
    def hand_now(self) -> str | None:
        hands = self.anchor.hands if self.anchor else ()
        return hands[self.hand] if self.hand is not None and self.hand < len(hands) else None

    def moved(self) -> Decision:
        """The decision to store with this version, so that it follows each change in turn."""
        decision = self.decision
        if self.anchor is None or (self.hand is None and "hand" in decision.fields):
            return decision._replace(anchor=decision.anchor._replace(is_lost=True))
        place = {} if self.hand is None else {"hand": self.hand + 1}
        return decision._replace(fields={**decision.fields, **place}, anchor=self.anchor)


def made(decision_id: str, time: int, fields: Mapping[str, Any], anchor: Anchor) -> Decision:
    hand = anchor.hands[fields["hand"] - 1 :][:1] if "hand" in fields else ()
    return Decision(decision_id, time, fields, anchor, len(anchor.hands), next(iter(hand), None))


def anchor_of(record: Record, match: int) -> Anchor:
    day = summaries.date_of(record).get("date")
    return Anchor(match, list(record.people), hand_hashes(record), day)


def hand_hashes(record: Record) -> list[str]:
    """A hash of each hand's play or result, but none for a last hand that hasn't begun."""
    hands = copy_keys.nameless(record)["hands"]
    if hands and hands[-1].keys() <= {*BEFORE_PLAY, "adjustments", "meta"}:
        hands.pop()
    plays = ({name: hand[name] for name in hand if name not in _NOT_PLAY} for hand in hands)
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
    # A match of one hand shares nothing with its own correction, so only its place identifies it.
    goes_by_place = len(old.hands) <= 1 and not old.is_lost
    candidates = []
    for index, now in anchors.items():
        strangers, shared = len(old_players - _keys(now.players)), len(old_hands & set(now.hands))
        is_in_place = now.match == old.match
        has_other_day = old.day and now.day and old.day != now.day
        if has_other_day and 2 * shared <= len(old_hands) and (old_hands or not is_only_match):
            continue  # it is another evening's match, and not this one with its date corrected
        is_alike = 2 * shared >= min(len(old_hands), len(set(now.hands))) > 0 and strangers <= 1
        fits_place = is_in_place and (is_only_match or (goes_by_place and not strangers))
        if fits_place or is_alike or (is_in_place and shared and strangers <= 1):
            candidates.append(((shared, -strangers, is_in_place), index))
    return max(candidates)[1] if candidates else None


def _place_in_match(decision: Decision, match: int, now: Anchor) -> Placed:
    decision = _renamed(decision, now)
    fields = decision.fields
    hand = _find_hand(fields["hand"] - 1, decision.anchor, now.hands) if "hand" in fields else None
    scorers = [name for name, score in fields.get("scores", {}).items() if score]
    if _keys([*scorers, *filter(None, [fields.get("player")])]) - _keys(now.players):
        return Placed(decision, match, hand, "player", now)
    is_gone = "hand" in fields and hand is None
    return Placed(decision, match, hand, "hand" if is_gone else None, now)


def _renamed(decision: Decision, now: Anchor) -> Decision:
    """If the same hands now have a new name in one seat, the decision follows those scores."""
    old, fields = decision.anchor, dict(decision.fields)
    if not old.hands or old.hands != now.hands[: len(old.hands)]:
        return decision
    before, after = _keys(old.players), _keys(now.players)
    names = {
        was: name
        for was, name in zip(old.players, now.players, strict=False)
        if spelling.name_key(was) not in after and spelling.name_key(name) not in before
    }
    if "player" in fields:
        fields["player"] = names.get(fields["player"], fields["player"])
    if "scores" in fields:
        fields["scores"] = {
            names.get(name, name): score for name, score in fields["scores"].items()
        }
    return decision._replace(fields=fields)


def _find_hand(index: int, old: Anchor, hands: Sequence[str]) -> int | None:
    places = new_places(tuple(old.hands), tuple(hands))
    if index >= len(places):  # it was still to be played, so it follows the hand that was last
        last = places[-1] if places else -1
        return min(index, len(hands)) if last is None else last + 1
    found = places[index]
    # A different hand is taken for a correction only if it came in one step, and others stayed.
    is_doubtful = old.is_lost or (len(old.hands) > 1 and set(old.hands).isdisjoint(hands))
    return None if found is None or (is_doubtful and hands[found] != old.hands[index]) else found


@lru_cache(maxsize=8)  # a match's decisions usually share one anchor
def new_places(old: tuple[str, ...], new: tuple[str, ...]) -> Sequence[int | None]:
    """Where each hand is after some were added, corrected or removed. None if it was removed."""
    if old == new[: len(old)]:
        return range(len(old))
    matcher = SequenceMatcher(None, old, new)
    kept = sum(block.size for block in matcher.get_matching_blocks())
    in_place = sum(before == after for before, after in zip(old, new, strict=False))
    places: list[int | None] = list(range(len(old)))
    if in_place < kept or len(new) < len(old):
        for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
            was_shortened = new_end - new_start < old_end - old_start
            for offset in range(old_end - old_start):
                places[old_start + offset] = None if was_shortened else new_start + offset
    # A hand that is like no other is recognised wherever it has gone.
    old_counts, new_counts = Counter(old), Counter(new)
    unique = {hand: n for n, hand in enumerate(new) if old_counts[hand] == new_counts[hand] == 1}
    taken = set(unique.values())
    return [
        unique.get(hand, None if place in taken else place)
        for hand, place in zip(old, places, strict=True)
    ]
