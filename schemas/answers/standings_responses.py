"""Schemas that describe the standings and a player's record, for OpenAPI."""

from typing import Any

from marshmallow import fields

from schemas import ranking
from schemas.answers import responses
from schemas.answers.responses import flag, many, nested, number, text, texts

_ABOUT_COPY_ID = "For a copy: add this id to a league's `dismissed` to leave it out for good."
ABOUT_PROGRESS = "How far the match has got: finished, in_play, short or unscored."


def _decimal(about: str, required: bool = True) -> fields.Float:
    return fields.Float(required=required, allow_none=True, metadata={"description": about})


class _Named(responses.Open):
    player = text()
    id = text(
        "The player's id. A league's members see only a number for namesakes.", required=False
    )


def _by_column(kind: type[fields.Number[Any]], about: str) -> fields.Dict:
    return fields.Dict(
        values=kind(allow_none=kind is fields.Float), metadata={"description": about}
    )


_FIGURES: Any = responses.Open.from_dict(
    {
        name: number(criterion.about)
        if criterion.is_always_shown
        else _decimal(f"{criterion.about} Only if `rank_by` includes it.", required=False)
        for name, criterion in ranking.CRITERIA.items()
    }
)


class _Ranked(_FIGURES):  # type: ignore[misc]
    rank = number("Null for a player who is unranked, or has fewer than `min_hands`.", null=True)
    matches = number()
    hands = number()
    provisional = flag("True if the row counts an incomplete match.", required=False)


class LeagueRowSchema(_Named, _Ranked):
    illegal_plays = number()
    doubtful_plays = number("How many of the `illegal_plays` are doubtful.")
    played = number("With `best`, the number of matches played, counted or not.", required=False)
    byes = number("How many byes count, if any do.", required=False)
    number = responses.number("The start number, if the league has a roster.", required=False)
    team = text(required=False)
    needs_attention = flag("True if a warning affects the row.", required=False)
    evenings = _by_column(fields.Integer, "Totals by date.")
    rounds = _by_column(fields.Integer, "Totals by round.")
    round_place_points = _by_column(
        fields.Float, "Place points by round, if shown. Null until a match ends."
    )


class TeamRowSchema(_Ranked):
    team = text()
    players = texts("The players who count for the team, best first.")


class OriginalSchema(responses.InABatch):
    """The earlier of two records that look alike, or that share a player in one round."""


class ExclusionSchema(responses.InABatch):
    code = text("Why the match is left out, such as unreadable. docs/standings.md lists the codes.")
    reason = text()
    like = nested(OriginalSchema, "For a copy, the earlier record.", required=False)
    id = text("For a copy: add this id to a league's `dismissed` to count it.", required=False)
    copy_id = text(_ABOUT_COPY_ID, required=False)
    progress = text(ABOUT_PROGRESS, required=False)
    questions = many(
        responses.QuestionSchema, "If it is ambiguous. Not for members.", required=False
    )


class ProvisionalSchema(responses.InABatch):
    reason = text("Why only some of the match's hands count.")


class LeagueWarningSchema(responses.InABatch, responses.Located):
    code = text("The kind of warning, such as possible_duplicate. docs/standings.md lists them.")
    questions = many(responses.QuestionSchema, "About its file. Not for members.", required=False)
    message = text()
    id = text("Add this id to a league's `dismissed` setting to hide the warning.")
    index = number("The record's position, from 0, if the warning is about one.", required=False)
    like = nested(OriginalSchema, "The earlier record, if two are concerned.", required=False)
    players = texts("The names that it is about, if it is about names.", required=False)
    candidates = texts("The players of the roster whom the name may mean.", required=False)
    copy_id = text(_ABOUT_COPY_ID, required=False)
    hand = number("The place in the record of the hand concerned, from 1.", required=False)
    remedy = fields.Dict(metadata={"description": "A decision that would settle the warning."})
    decision = text("The id of the director's decision that it is about.", required=False)
    version = number("For version_unread, the version that counts.", required=False)
    reason = text("For version_unread, why the latest doesn't. Not for members.", required=False)
    date = text("For date_missing, the day that is used.", required=False)
    choices = fields.Dict(
        values=fields.String(),
        metadata={"description": "For a date that could be two days: the day, by `date_order`."},
    )


class LeagueNoticeSchema(responses.InABatch):
    """An assumption that Cardref made in reading a record that counts in the standings."""

    code = text("The notice's finding code. docs/findings.md lists them.")
    message = text()
    line = number()
    cell = text(required=False)


class LeagueSchema(responses.Open):
    game = text(null=True)
    rank_by = text()
    standings = many(LeagueRowSchema)
    teams = many(TeamRowSchema, "Only if the query asks for them.", required=False)
    excluded = many(ExclusionSchema)
    provisional = many(ProvisionalSchema)
    warnings = many(LeagueWarningSchema)
    notices = many(LeagueNoticeSchema)


class FormSchema(responses.InABatch):
    date = text(null=True)
    total = number()
    hands = number()
    place = number("The player's final place in the match. Null if they played no hand.", null=True)
    won = flag()
    provisional = flag()
    progress = text(ABOUT_PROGRESS)
    rating = _decimal("The player's rating after this match.")


class RivalSchema(_Named):
    matches = number("The number of matches that the player and this opponent both played in.")
    ahead = number("The number of matches in which the player finished ahead of this opponent.")
    level = number("The number of matches in which the two finished level.")
    behind = number("The number of matches in which the player finished behind this opponent.")


class PartnerSchema(_Named):
    hands = number("The number of hands that the player played with this partner.")
    total = number("The sum of the player's own scores in the hands with this partner.")
    average = _decimal("The player's average score per hand with this partner.")


class CareerSchema(LeagueRowSchema):
    form = many(FormSchema, "The player's result in each of their matches, in order of date.")
    head_to_head = many(RivalSchema)
    partners = many(PartnerSchema, "The player's results with each partner, best first.")
    bids = number("The number of auctions that the player won.")
    bids_made = number("The number of the player's winning bids that were made.")
