"""Schemas that describe a league match's hands and decisions, for OpenAPI."""

from marshmallow import fields

from schemas.answers import responses
from schemas.answers.league_responses import DifferenceSchema, KeptMatchSchema
from schemas.answers.responses import figures, many, nested, number, shaped, text, texts
from schemas.record import shapes


class DifferencesSchema(responses.Open):
    changes = many(DifferenceSchema)


class DecisionSchema(responses.Open):
    """A decision has the fields that it was made with."""

    id = text()
    kind = text()
    match = number("The match's number, if the file has several.", required=False)
    hand = number("The place that its hand has in the record now, from 1.", required=False)
    player = text(required=False)
    points = number(required=False)
    scores = fields.Dict(values=fields.Integer(), metadata={"description": "For an award."})
    reason = text(required=False)
    time = text()
    gone = text("What the file no longer has: match, hand or player. Usually null.", null=True)
    message = text("The decision in words.")


class DecisionListSchema(responses.Open):
    decisions = many(DecisionSchema, "Oldest first.")


class TaggedHandSchema(responses.Open):
    etag = text("Send this as `If-Match` to change the hand.")
    hand = shaped("Hand", "The hand, as the table wrote it.")


class HandListSchema(responses.Open):
    players = texts()
    options = shaped("OptionsInForce", "The match's house rules, without the defaults.")
    start = responses.anything("The record's `start`, if it has one.")
    hands = many(TaggedHandSchema)
    decided = responses.Shaped(
        shapes.list_of("Hand"),
        required=True,
        metadata={"description": "For each hand, the fields that the decisions add to it."},
    )
    decisions = many(DecisionSchema)
    totals = figures("Each player's total, with the decisions.")
    winners = texts("Empty until the match is finished.")
    kept = nested(KeptMatchSchema, "The stored file.")
