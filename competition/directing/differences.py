"""List what differs between two versions of a file, as plain data with no language in it.

A league's history stores these changes. `languages/english/changes.py` has the wording of each.
"""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, zip_longest
from typing import Any, TypeAlias

import orjson

from competition import copy_keys
from competition.directing.applying import penalties_in
from competition.directing.decisions import hand_hashes, new_places
from languages.sentences import Language
from notation.statements.labels import PUBLIC_LABELS
from referee import games
from referee.match import judge_as_written
from referee.verdict import Verdict
from schemas import limits, spelling
from schemas.problems import shorten
from schemas.record import options

Change: TypeAlias = dict[str, Any]
_MOST_BYTES = 4_000
_NOTHING = "–"


def between(old: Sequence[Verdict | None], new: Sequence[Verdict | None]) -> list[Change]:
    """Each list has a verdict for each match in the file, or None for an unreadable match."""
    changes: list[Change] = []
    for number, before, after in paired(old, new):
        place = {"match": number} if old[1:] or new[1:] else {}
        changes += (change | place for change in _of_match(before, after))
    return _cut_short(changes)


def of_first_version(new: Verdict) -> list[Change]:
    """The hands and the penalties that a match begins with."""
    empty = judge_as_written(new.record._replace(hands=()))
    return _cut_short(list(_of_match(empty, new)))


def _cut_short(changes: list[Change]) -> list[Change]:
    """The history is outside the league's quota, so each entry must be small."""
    sizes = accumulate(len(orjson.dumps(change)) for change in changes[: limits.CHANGES_LISTED])
    count = sum(size <= _MOST_BYTES for size in sizes)
    more = [{"code": "more", "count": len(changes) - count}] if changes[count:] else []
    return [*changes[:count], *more]


def paired(
    old: Sequence[Verdict | None], new: Sequence[Verdict | None]
) -> Iterator[tuple[int, Verdict | None, Verdict | None]]:
    """Pair the matches by their players, so that one that was put in front shifts nothing."""
    old_keys, new_keys = (
        [verdict and verdict.record.people for verdict in file] for file in (old, new)
    )
    matcher = SequenceMatcher(None, old_keys, new_keys)
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        for before, after in zip_longest(range(old_start, old_end), range(new_start, new_end)):
            number = (before if after is None else after) + 1
            yield (
                number,
                None if before is None else old[before],
                None if after is None else new[after],
            )


def _of_match(old: Verdict | None, new: Verdict | None) -> Iterator[Change]:
    if old and new:
        yield from _of_header(old, new)
        yield from _of_hands(old, new)
        yield from _of_penalties(old, new, "penalty_removed")
        yield from _of_penalties(new, old, "penalty_added")
    elif verdict := old or new:
        yield {"code": "match_added" if new else "match_removed", "players": verdict.record.people}


def _of_header(old: Verdict, new: Verdict) -> Iterator[Change]:
    if old.record.people != new.record.people:
        yield {"code": "players", "before": old.record.people, "after": new.record.people}
    before, after = _rules(old), _rules(new)
    for name in (name for name in after if before.get(name) != after[name]):
        yield {"code": "rule", "name": name, "before": before.get(name), "after": after[name]}
    before, after = _labels(old), _labels(new)
    for name in (name for name in PUBLIC_LABELS if before.get(name) != after.get(name)):
        yield {"code": "label", "name": name, "before": before.get(name), "after": after.get(name)}
    # Any other change to the totals is listed with its hand or its penalty.
    has_other_start = old.record.start_totals != new.record.start_totals
    scores = _changed_scores(old.totals, new.totals, _renamed(old, new))
    if scores and (old.record.totals or new.record.totals or has_other_start):
        yield {"code": "totals", "scores": scores}


def _rules(verdict: Verdict) -> dict[str, Any]:
    game = games.played_in(verdict.record)
    return options.write(game, game.options)


def _labels(verdict: Verdict) -> dict[str, str]:
    return {
        name.lower(): shorten(str(value), 80) for name, value in (verdict.record.meta or {}).items()
    }


def _renamed(old: Verdict, new: Verdict) -> dict[str, str]:
    """The new name of each player whose name has been replaced by another."""
    before, after = old.record.people, new.record.people
    pairs = zip(before, after, strict=False)
    return {was: now for was, now in pairs if was not in after and now not in before}


def _changed_scores(
    old: Mapping[str, int], new: Mapping[str, int], renamed: Mapping[str, str]
) -> list[tuple[str, int | None, int | None]]:
    old = {renamed.get(person, person): score for person, score in old.items()}
    return [
        (person, old.get(person), new.get(person))
        for person in {**new, **old}
        if (old.get(person) or 0) != (new.get(person) or 0)
    ]


def _scores(verdict: Verdict, index: int) -> dict[str, int]:
    """A hand's scores, or the card points that were written for a hand that can't be scored."""
    hand = verdict.hands[index]
    table = hand.result.table
    figures = dict(enumerate(hand.scores)) if hand.scores else table.hand.points or {}
    return {table.people[seat]: figure for seat, figure in figures.items()}


def _of_hands(old: Verdict, new: Verdict) -> Iterator[Change]:
    before, after = (tuple(hand_hashes(verdict.record)) for verdict in (old, new))
    written = [copy_keys.nameless(verdict.record)["hands"] for verdict in (old, new)]
    places = new_places(before, after)
    for index, place in enumerate(places):
        if place is None:
            yield {"code": "hand_removed", "hand": old.hands[index].number}
            continue
        number = new.hands[place].number
        if scores := _changed_scores(_scores(old, index), _scores(new, place), _renamed(old, new)):
            yield {"code": "scores", "hand": number, "scores": scores}
        elif _details(written[0][index]) != _details(written[1][place]):
            yield {"code": "hand_changed", "hand": number}
    if (kept := [place for place in places if place is not None]) != sorted(kept):
        yield {"code": "hands_reordered"}
    for place in sorted(set(range(len(after))) - set(places)):
        yield {"code": "hand_added", "hand": new.hands[place].number}


def _details(hand: Mapping[str, Any]) -> bytes:
    details = {name: value for name, value in hand.items() if name != "adjustments"}
    return orjson.dumps(details, option=orjson.OPT_SORT_KEYS)


def _of_penalties(having: Verdict, lacking: Verdict, code: str) -> Iterator[Change]:
    renamed = _renamed(having, lacking)
    others = penalties_in(lacking.record)
    for line_up, hand in having.record.hands:
        for adjustment in hand.adjustments:
            player, points = line_up.people[adjustment.player], adjustment.points
            others[key := (spelling.name_key(renamed.get(player, player)), points)] -= 1
            if others[key] < 0:
                reason = adjustment.reason and shorten(adjustment.reason, 200)
                yield {"code": code, "player": player, "points": points, "reason": reason}


def describe(change: Mapping[str, Any], language: Language) -> dict[str, Any]:
    """The change, with its `message`."""
    values = dict.fromkeys(("match", "hand", "reason", "player", "about", "round")) | dict(change)
    values = {
        name: tuple(value) if type(value) is list else value for name, value in values.items()
    }
    if isinstance(points := values.get("points"), int):
        values |= {"points": _signed(points, "+"), "is_bonus": points > 0}
    if scores := values.get("scores"):
        rows = scores.items() if isinstance(scores, dict) else scores
        values["scores"] = tuple(
            f"{name} {' → '.join(map(_signed, figures))}" for name, *figures in rows
        )
    if change["code"] in ("setting", "house_rule", "rule", "label"):
        values |= {side: _shown(values[side], language) for side in ("before", "after")}
    message = language.phrase("change", **values)
    return {**change, "message": language.phrase("in_match", match=values["match"], text=message)}


def _shown(value: object, language: Language) -> object:
    if isinstance(value, dict):
        return language.card_value_labels(value)
    return _NOTHING if value is None else language.flag(value) if isinstance(value, bool) else value


def _signed(figure: int | None, plus: str = "") -> str:
    return _NOTHING if figure is None else f"−{-figure}" if figure < 0 else f"{plus}{figure}"
