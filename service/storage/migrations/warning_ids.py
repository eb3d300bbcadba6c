"""Convert the ids of dismissed warnings from format 1, for databases and for exports.

In format 1, a warning's id was a hash of its English sentence. A hash can't be reversed, so this
works out the league's warnings again and computes both ids of each. The sentences below are those
of format 1, and must never be reworded.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from itertools import product
from typing import Any, NamedTuple

import orjson

from competition import subtotals, summaries
from competition.attention import Attention, warning_id
from competition.matches import PackedMatch, Stored
from competition.players import Player
from competition.season import Season
from languages.choosing import ENGLISH
from referee.slips.budget import no_pause
from schemas import limits, spelling
from schemas.problems import Refusal
from schemas.ranking import DAY_FIRST, Method
from service.storage.migrations import first_readings
from service.storage.migrations.queen_returns import with_old_rule
from service.usecases.league.league_files import JudgedFile, Overlay


class StoredFile(NamedTuple):
    """The latest version of one of a league's files."""

    name: str
    added: int
    withdrawn: bool
    directions: str
    content: bytes


def converted(settings: Mapping[str, Any], new_ids: Mapping[str, str]) -> dict[str, Any]:
    """The settings, or a change to them in the history, with the new ids."""
    if not (dismissed := settings.get("dismissed")):
        return dict(settings)
    ids = [new_ids.get(old_id, old_id) for old_id in dismissed]
    accepted = {"date_order": DAY_FIRST} if DAY_FIRST in ids else {}
    return {**settings, **accepted, "dismissed": [new_id for new_id in ids if new_id != DAY_FIRST]}


def new_ids(settings: Mapping[str, Any], files: Iterable[StoredFile]) -> dict[str, str]:
    """Map each warning's old id to its new id. Pass `files` in the order they were added.

    The warning that a date was read day first maps to `DAY_FIRST`, as dismissing it accepted that.
    """
    every_match: list[PackedMatch] = []
    withdrawn = set()
    for index, file in enumerate(files):
        added = datetime.fromtimestamp(file.added, UTC).date()
        stored = Stored(added, added, predates_checks=True)
        every_match += [PackedMatch(index, file.name, data, stored) for data in _summaries(file)]
        if file.withdrawn:
            withdrawn.add(file.name)
        # Bound the work: an export can hold far more matches than it declares to the quota.
        if len(every_match) > 2 * limits.LEAGUE_MATCHES:
            break
    counted = [match for match in every_match if match.file not in withdrawn]
    game = spelling.game(settings["game"]).slug
    ids: dict[str, str] = {}
    # Try with and without withdrawn files, provisional matches and aliases, because a dismissed
    # warning that is absent today may return when a match is restored or a setting is changed.
    variants = product((every_match, counted), (False, True), ({}, settings.get("aliases")))
    for matches, provisional, aliases in variants:
        with suppress(Refusal):  # a league with too many players has no standings
            method, attention = Method(provisional=provisional), _TwoIds(ENGLISH, ())
            season = Season(game, matches, method, ENGLISH, aliases, attention)
            subtotals.by_evening(season)  # called because it adds the warnings about dates
            ids |= {warning["old_id"]: warning["id"] for warning in attention.warnings}
    return ids


def _summaries(file: StoredFile) -> list[bytes]:
    try:
        matches = first_readings.matches(file.content, with_old_rule(file.directions))
        judged = JudgedFile(matches, Overlay())
        return [summaries.pack(judged.summary(index, no_pause)) for index in range(len(matches))]
    except Refusal:  # the server can't read the file just now, so the migration is tried again
        raise
    except Exception:  # noqa: BLE001 - one file must not keep the database from opening
        return []


class _TwoIds(Attention):
    def add(
        self, warning: dict[str, Any], identity: Mapping[str, Any], affected: Iterable[Player]
    ) -> bool:
        params, new_id = identity, warning_id(warning, identity)
        if day_first := warning.get("choices", {}).get(DAY_FIRST):
            params, new_id = {**params, "cause": "order", "taken": day_first}, DAY_FIRST
        with suppress(KeyError):  # format 1 had no such warning
            sentence = _old_sentence(warning["code"], params)
            hashed = orjson.dumps([sentence, warning.get("file"), warning.get("match")])
            self.warnings.append({"old_id": sha256(hashed).hexdigest()[:16], "id": new_id})
        return True


def _old_sentence(code: str, params: Mapping[str, Any]) -> str:
    parts: list[Any] = []
    match code:
        case "possible_duplicate":
            original = "match {match} of {file}" if params["match"] else "{file}"
            parts = [f"It looks like another version of {original}. Both are counted."]
        case "similar_names":
            parts = [
                "{one} and {other} are counted as two players, but may be one.",
                params["id"] and 'One has the id "{id}", and the other has none.',
            ]
        case "same_table":
            parts = [
                "{names} are one player elsewhere, but share this table, so here each is counted "
                "as written."
            ]
        case "date_assumed":
            parts = [_DATES[params["cause"]]]
            if params["cause"] == "unread":
                parts.append("Any such match has the day that it was added.")
        case "score_mismatch":
            first, params = params["first"], {**params["first"], "more": params["more"]}
            parts = [
                "It is counted, though its own sums disagree.",
                "Final totals:" if first["hand"] is None else "Hand {hand}:",
                *_wrong_score(first),
                params["more"] and "(+{more} more)",
            ]
    values = {name: _listed(value) for name, value in params.items()}
    return " ".join(filter(None, parts)).format_map(values)


_DATES = {
    "order": 'The date "{written}" is taken as {taken}, with the day first, and so are any like '
    "it.",
    "year": 'The date "{written}" has no year. It is taken as the latest such day, {taken}, and so '
    "are any like it.",
    "unread": 'The date "{written}" can\'t be read. Write it as 2026-03-06.',
}


def _wrong_score(finding: Mapping[str, Any]) -> Sequence[Any]:
    if finding["code"] != "score_mismatch":
        return [*_impossible_score(finding), "The scores count as written, so check them."]
    if finding["subtotal"]:
        return [
            "The subtotal after this hand has {claimed} for {player}, but it comes to {computed}."
        ]
    ending = " before adjustments." if finding["before_adjustments"] else "."
    return ["The table wrote {claimed} for {player}, but it comes to {computed}" + ending]


def _impossible_score(finding: Mapping[str, Any]) -> Sequence[Any]:
    match finding["cause"]:
        case "sum":
            ending = " at most." if finding["at_most"] else "."
            return ["The scores add up to {sum}, but they should come to {total}" + ending]
        case "range":
            return ["No cards could have scored {score} for {owner}."]
        case "pairs":
            return ["A hand gives 1 to both partners of one pair, or nothing to anyone."]
        case "stones":
            return [
                "In a hand, one pair pays another 1, 2 or 4 stones, or all it has if that is less.",
                finding["dealers"]
                and "{dealers} sit out as the dealers. If another pair dealt, name the dealer.",
            ]
        case "contract":
            bid, partners, made = finding["bid"], finding["partners"] or (), finding["made"]
            if finding["bidder"] is None:
                no_bid = {None: "No bid gives these scores.", 0: "Nobody bid, so nobody can score."}
                contract = no_bid.get(bid, "No bid of {bid} gives these scores.")
            elif bid is None:
                contract = "No bid by {bidder} gives these scores."
            else:
                contract = "{bidder}'s bid of {bid} can't have given these scores."
            return [
                contract,
                len(partners) == 1 and "The record has {partners} as the partner.",
                len(partners) > 1 and "The record has {partners} as the partners.",
                {True: "It has the bid as made.", False: "It has the bid as failed."}.get(made),
            ]
    return []


def _listed(value: Any) -> Any:
    if not isinstance(value, list | tuple):
        return value
    return f"{', '.join(value[:-1])} and {value[-1]}" if value[1:] else "".join(value)
