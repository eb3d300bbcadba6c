"""Schemas that describe the responses of the league routes, for OpenAPI."""

from datetime import UTC, datetime
from typing import Any

from marshmallow import fields

from schemas import ranking
from schemas.answers import responses
from schemas.answers.responses import anything, flag, many, nested, number, shaped, text, texts
from schemas.answers.standings_responses import ABOUT_PROGRESS, CareerSchema, LeagueSchema


def timestamp(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


class RoomSchema(responses.Open):
    matches = number()
    versions = number()
    bytes = number()


def _setting(name: str) -> fields.Field[Any]:
    about, _, shape = ranking.SETTINGS[name]
    kind = {"string": fields.String, "integer": fields.Integer, "boolean": fields.Boolean}
    may_be_null = getattr(ranking.DEFAULT_METHOD, name) is None
    field: fields.Field[Any] = kind[shape["type"]](
        required=True, allow_none=may_be_null, metadata={"description": about}
    )
    return field


_RANKING_SETTINGS: Any = responses.Open.from_dict(
    {name: _setting(name) for name in ranking.SETTINGS}
)


class KeptLeagueSchema(_RANKING_SETTINGS):  # type: ignore[misc]
    id = text("The id in the members' link. Anyone who has it can read the league.")
    name = text()
    game = text()
    options = shaped("OptionsInForce", "The league's house rules, without the defaults.")
    house_rules = text("The same house rules as `options`, written as in a log.")
    aliases = fields.Dict(values=fields.String(), required=True)
    dismissed = texts("The ids of the warnings that the standings leave out.")
    created = text()
    kept_until = text("When a deleted league will be erased. Null unless it is deleted.", null=True)
    role = text("The kind of league key sent with the request. Null if none was.", null=True)
    current_event = number("The id of the event that was last seated.", required=False, null=True)
    used = nested(RoomSchema, "How much the league stores at present.")
    most = nested(RoomSchema, "The most that the league may store.")


class MadeLeagueSchema(KeptLeagueSchema):
    director_key = text("The director's key. Save it, because it is never shown again.")
    scorer_key = text("The scorers' key. Save it, because it is never shown again.")


class NewKeySchema(responses.Open):
    kind = text()
    match = text(null=True)
    key = text("The new key. Save it, because only a table's is ever shown again.")


class TableKeySchema(responses.Open):
    match = text()
    players = texts("The players who were named with the key.")
    key = text("Null if it was made with another director's key, or an older release.", null=True)


class TableKeyListSchema(responses.Open):
    tables = many(TableKeySchema)


class QrCodeSchema(responses.Open):
    rows = texts("The QR code's rows: 1 is a dark square, 0 a light one. Add a light margin of 4.")


class VersionSchema(responses.Open):
    version = number("The number of this version of the file, counted from 1.")
    time = text()
    by = text("The kind of key that sent this version.")
    matches = number("The number of matches in the file.")


class FileVersionSchema(VersionSchema):
    file_name = text("The match's name, with the ending that suits this version's format.")
    bytes = number()
    sha256 = text()
    charset = text(null=True)
    game = text()
    house_rules = text("The league's house rules that apply to this version.")
    options = text("The league's house rules together with any that were sent with the file.")
    players = texts()
    figures = text(null=True)
    answers = texts("The answers that this version is read with.")
    match = number(null=True)


class VersionsSchema(responses.Open):
    versions = many(FileVersionSchema, "Every version of the file, oldest first.")


class KeptMatchSchema(VersionSchema):
    name = text()
    etag = text("Send this as `If-Match` when replacing the file.")
    added = text()
    withdrawn = flag()
    locked = flag()
    in_play = flag("Whether it is being saved hand by hand, and hasn't been confirmed.")
    confirmed = flag("Whether its totals are confirmed, which locks it against the table.")
    counted_version = number("The version that counts: the latest, unless that can't be read.")
    open_questions = number("How many questions about the file are waiting for an answer.")


class KeptVerdictSchema(responses.VerdictSchema):
    kept = nested(KeptMatchSchema, "The stored file that this verdict is for.")
    withheld = flag("Whether a hand in progress is shown without its cards.")


class KeptUnreadSchema(responses.Open):
    kept = nested(KeptMatchSchema, "The file, which was stored although it can't be counted.")
    error = nested(responses.ProblemSchema, "Why the file can't be counted in the standings.")


class MatchResultSchema(responses.Open):
    match = number("The match's number in a file with several, counted from 1.", required=False)
    worksheet = text(required=False)
    game = text("Null if the match can't be read.", null=True)
    date = text("The match's date. Null if it is in doubt, or the match is left out.", null=True)
    round = text("The match's Round label.", null=True)
    table = text("The match's Table label.", null=True)
    players = texts()
    totals = responses.figures("Each player's total, with the director's decisions.")
    progress = text(ABOUT_PROGRESS, null=True)
    ruling = text(null=True)
    valid = flag()
    status = text("counted, provisional, or the code for why the standings leave the match out.")
    reason = text("Why the match is provisional or left out. Null if it is counted.", null=True)


class ListedMatchSchema(KeptMatchSchema):
    results = many(MatchResultSchema, "One for each match in the file. Empty if it is withdrawn.")


class MatchListSchema(responses.Open):
    matches = many(
        ListedMatchSchema, "The league's files in the order added, after any that have questions."
    )


class PreviewSchema(responses.Open):
    standings = nested(LeagueSchema, "The standings that the league would have.")
    results = fields.List(
        fields.List(fields.Nested(MatchResultSchema)),
        required=True,
        metadata={"description": "For each file in turn, the results of its matches."},
    )
    player = nested(CareerSchema, "The record of the player in the query.", required=False)


class DifferenceSchema(responses.Open):
    """One thing that changed. Its other fields depend on its code."""

    code = text("The kind of change, such as scores. docs/league-api.md lists them.")
    message = text()
    match = number("The match's number, if the file has several.", required=False)
    hand = number(required=False)
    decision = text("The id of a decision.", required=False)
    round = number(required=False, null=True)
    name = text("The setting, house rule, label or spelling that changed.", required=False)
    about = text("The file or the names that a warning was about.", required=False, null=True)
    before = fields.Raw(allow_none=True)
    after = fields.Raw(allow_none=True)
    player = text(required=False)
    players = texts(required=False)
    points = number(required=False)
    reason = text(required=False, null=True)
    scores = fields.Raw(metadata={"description": "For each player: name, before and after."})


class ComparisonSchema(responses.Open):
    """How a file compares with a league's files. Date, players and ruling are its first match's."""

    known_as = text("The name of a match that has a version identical to this file.", null=True)
    like = nested(ListedMatchSchema, "The stored file that this may be a version of.", null=True)
    like_match = number("The similar match's number, if `like` has several.", required=False)
    matches = number("The number of matches in the uploaded file.")
    date = text(null=True)
    players = texts()
    ruling = text("A summary of the verdict. Null if the match can't be read.", null=True)
    changes = many(DifferenceSchema, "With `replaces`, what would change.", required=False)


class ChangeSchema(responses.Open):
    number = responses.number("The entry's number, which is also the id of its event.")
    changes = many(DifferenceSchema, "What the change altered, where that is known.")
    time = text()
    by = text("Who made the change: director, scorer, table, operator or upgrade.")
    action = text("What was done, such as added or withdrawn. docs/league-api.md lists them.")
    name = text("The name of the match that was changed, if any.", null=True)
    version = responses.number("The match's version number after the change.", null=True)
    earlier = anything("For a change of settings, their previous values.")


class HistorySchema(responses.Open):
    history = many(ChangeSchema, "The changes to the league, latest first.")
