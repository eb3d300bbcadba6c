"""Leave out what a record says about people, for readers who have only a link."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from competition.attention import warning_id
from competition.season import Season
from notation.statements.labels import PUBLIC_LABELS, without_remark
from referee.facts import Notice
from referee.facts.readings import CellsDoubted, ColumnIgnored, WorksheetIgnored
from referee.facts.warnings import SimilarNames
from referee.record import Hand, Record
from referee.verdict import HandVerdict, Verdict

# These quote parts of a sheet that aren't in the record, and that the sheet may have hidden.
_PRIVATE_NOTICES = (CellsDoubted.code, ColumnIgnored.code, WorksheetIgnored.code)
_MAY_BE_A_PLAYER = ("figures", "absent")  # causes for leaving a column out


def is_private(notice: Notice) -> bool:
    """Whether a verdict hides this notice. It still names a column that may be a player's."""
    may_be_a_player = isinstance(notice, ColumnIgnored) and notice.cause in _MAY_BE_A_PLAYER
    return notice.code in _PRIVATE_NOTICES and not may_be_a_player


def public_record(record: Record) -> Record:
    """The record without its players' ids, its private labels and its remarks."""
    hands = [seated._replace(hand=_public_hand(seated.hand)) for seated in record.hands]
    return record._replace(hands=hands, meta=_public_labels(record.meta), ids=None)


def has_private_labels(record: Record) -> bool:
    labels = [record.meta, *(hand.meta for _, hand in record.hands)]
    return bool(record.ids) or any(meta != _public_labels(meta) for meta in labels if meta)


def has_private_reasons(record: Record) -> bool:
    reasons = [adjustment.reason for _, hand in record.hands for adjustment in hand.adjustments]
    reasons += [waiver.reason for _, hand in record.hands for waiver in hand.waived]
    return any(reason != without_remark(reason) for reason in reasons if reason)


def public_verdict(verdict: Verdict) -> Verdict:
    hands = [_public_hand_verdict(judged) for judged in verdict.hands]
    return verdict._replace(record=public_record(verdict.record), hands=hands)


def _public_hand_verdict(judged: HandVerdict) -> HandVerdict:
    table = judged.result.table._replace(hand=_public_hand(judged.result.table.hand))
    repairs = [repair._replace(hand=_public_hand(repair.hand)) for repair in judged.repairs]
    return judged._replace(result=judged.result._replace(table=table), repairs=repairs)


def _public_hand(hand: Hand) -> Hand:
    if not (hand.meta or hand.adjustments or hand.waived):
        return hand
    adjustments = [
        replace(adjustment, reason=without_remark(adjustment.reason or "") or None)
        for adjustment in hand.adjustments
    ]
    waived = [
        replace(waiver, reason=without_remark(waiver.reason) or "-") for waiver in hand.waived
    ]
    return hand._replace(meta=_public_labels(hand.meta), adjustments=adjustments, waived=waived)


def _public_labels(meta: Mapping[str, Any] | None) -> dict[str, Any] | None:
    return {
        name: without_remark(value) if isinstance(value, str) else value
        for name, value in (meta or {}).items()
        if name.lower() in PUBLIC_LABELS and not isinstance(value, dict | list)
    } or None


def make_public(season: Season) -> None:
    """Remove the players' ids, their doubtful plays and the sheets' unread text from a season."""
    season.players.hide_ids()
    season.hide_doubtful_plays()
    season.notices = [notice for notice in season.notices if notice["code"] not in _PRIVATE_NOTICES]
    for warning in season.attention.warnings:
        if warning["code"] == SimilarNames.code:
            first, second = warning["players"]
            fact = SimilarNames(first, second, None)
            # The warning's own id is a hash, with which a guess at the player's id could be tested.
            warning |= {"message": season.language.say(fact), "id": warning_id(warning, vars(fact))}
