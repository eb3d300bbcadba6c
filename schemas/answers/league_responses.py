"""Schemas that describe what standings and leagues answer."""

from datetime import UTC, datetime

from marshmallow import fields

from schemas.answers.responses import (
    InABatch,
    Located,
    Open,
    ProblemSchema,
    VerdictSchema,
    anything,
    flag,
    many,
    number,
    one,
    shaped,
    text,
    texts,
)


def timestamp(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _decimal(about: str, required: bool = True) -> fields.Float:
    return fields.Float(required=required, allow_none=True, metadata={"description": about})


class _Named(Open):
    player = text()
    id = text("From a record's ids.", required=False)


class LeagueRowSchema(_Named):
    rank = number("Null only below min_hands.", null=True)
    total = number()
    matches = number()
    wins = number()
    hands = number()
    illegal_plays = number()
    doubtful_plays = number("How many of those are doubtful.")
    average = _decimal("A hand. If it is ranked by.", required=False)
    rating = _decimal("If it is ranked by.", required=False)
    played = number("With best: all their matches, counted or not.", required=False)
    provisional = flag("True if a provisional match is in it.", required=False)
    evenings = fields.Dict(values=fields.Integer(), metadata={"description": "Totals by date."})


class ExclusionSchema(InABatch):
    code = text("unreadable, other_game, incomplete or duplicate.")
    reason = text()


class ProvisionalSchema(InABatch):
    reason = text("Why only some of its hands count.")


class OriginalSchema(InABatch):
    """The earlier of two records that look alike."""


class LeagueWarningSchema(InABatch, Located):
    code = text("possible_duplicate, similar_names, score_mismatch, same_table or date_assumed.")
    message = text()
    id = text("For a league's dismissed.")
    index = number("From 0. Absent where it is about no one record.", required=False)
    like = one(OriginalSchema, "With possible_duplicate.", required=False)
    players = texts("With similar_names.", required=False)


class LeagueNoticeSchema(InABatch):
    """What was assumed in reading a record that is counted."""

    code = text("A finding's.")
    message = text()
    line = number()
    cell = text(required=False)


class LeagueSchema(Open):
    game = text(null=True)
    rank_by = text()
    standings = many(LeagueRowSchema)
    excluded = many(ExclusionSchema)
    provisional = many(ProvisionalSchema)
    warnings = many(LeagueWarningSchema)
    notices = many(LeagueNoticeSchema)


class FormSchema(InABatch):
    date = text(null=True)
    total = number()
    hands = number()
    place = number("In the match. Null if they played no hand.", null=True)
    won = flag()
    provisional = flag()
    rating = _decimal("After it.")


class RivalSchema(_Named):
    matches = number()
    ahead = number("In how many the player finished ahead of this one.")
    level = number()
    behind = number()


class PartnerSchema(_Named):
    hands = number()
    total = number("The player's own scores in them.")
    average = _decimal("A hand.")


class CareerSchema(LeagueRowSchema):
    form = many(FormSchema, "Every match, in order of date.")
    head_to_head = many(RivalSchema)
    partners = many(PartnerSchema, "Best first.")
    bids = number("Auctions won.")
    bids_made = number()


class RoomSchema(Open):
    matches = number()
    versions = number()
    bytes = number()


class KeptLeagueSchema(Open):
    id = text("Whoever has it can read the tables and rulings.")
    name = text()
    game = text()
    options = shaped("OptionsInForce", "Only those that were given.")
    house_rules = text("The same, as a log has them.")
    rank_by = text()
    min_hands = number()
    best = number(null=True)
    provisional = flag()
    aliases = fields.Dict(values=fields.String(), required=True)
    dismissed = texts()
    created = text()
    kept_until = text("Null unless it is deleted.", null=True)
    role = text(
        "The kind of the request's key, or null if it has none of this league's.", null=True
    )
    used = one(RoomSchema)
    most = one(RoomSchema)


class MadeLeagueSchema(KeptLeagueSchema):
    director_key = text("It is never shown again.")
    scorer_key = text("Nor is this.")


class NewKeySchema(Open):
    kind = text()
    match = text(null=True)
    key = text("It is never shown again.")


class QrCodeSchema(Open):
    rows = texts("1 is a dark square, and 0 a light one. Leave four light ones round them.")


class VersionSchema(Open):
    version = number("From 1.")
    time = text()
    by = text("The kind of key that sent it.")
    matches = number("How many the file has.")


class FileVersionSchema(VersionSchema):
    bytes = number()
    sha256 = text()
    charset = text(null=True)
    game = text()
    house_rules = text("The league's, as they apply to it.")
    options = text("With those that were sent with it.")
    players = texts()
    figures = text(null=True)
    match = number(null=True)


class VersionsSchema(Open):
    versions = many(FileVersionSchema, "The oldest first.")


class KeptMatchSchema(VersionSchema):
    name = text()
    etag = text("For If-Match.")
    added = text()
    withdrawn = flag()
    locked = flag()


class KeptVerdictSchema(VerdictSchema):
    kept = one(KeptMatchSchema)
    withheld = flag("Whether a hand in progress is shown without its cards.")


class KeptUnreadSchema(Open):
    kept = one(KeptMatchSchema)
    error = one(ProblemSchema, "Why it can't be counted.")


class MatchResultSchema(Open):
    match = number("From 1, if the file has several.", required=False)
    worksheet = text(required=False)
    date = text("Null if it is left out.", null=True)
    players = texts()
    ruling = text(null=True)
    valid = flag()
    status = text("counted, provisional, or the code that it is excluded with.")
    reason = text("Unless it is counted.", null=True)


class ListedMatchSchema(KeptMatchSchema):
    results = many(MatchResultSchema, "Empty if it is withdrawn.")


class MatchListSchema(Open):
    matches = many(ListedMatchSchema, "In the order that they were added.")


class ComparisonSchema(Open):
    """How a file stands to those that the league has. The date and so on are its first match's."""

    known_as = text("The match that has had these very bytes, in any version.", null=True)
    like = one(ListedMatchSchema, "The file that it seems to be a version of.", null=True)
    like_match = number("Which of that file's matches, if it has several.", required=False)
    matches = number("How many it has.")
    date = text(null=True)
    players = texts()
    ruling = text("Null if it can't be read.", null=True)


class ChangeSchema(Open):
    time = text()
    by = text("The kind of key, or operator.")
    action = text("Such as added, replaced or withdrawn. The manual lists them.")
    name = text("Of the match.", null=True)
    version = number("The match's, afterwards.", null=True)
    earlier = anything("The settings that it changed, as they were.")


class HistorySchema(Open):
    history = many(ChangeSchema, "The latest first.")
