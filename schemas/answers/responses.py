"""Schemas that describe responses. Dumping through them is slow, so tests hold the dicts to them.

Codes, kinds and games are open strings, so that a new one breaks no generated client.
"""

from typing import Any

from marshmallow import INCLUDE, Schema, fields

from schemas.record import shapes


class Open(Schema):
    """A later release may add fields."""

    class Meta:
        unknown = INCLUDE


class Shaped(fields.Raw):
    """Of a shape that records have too."""

    def __init__(self, shape: shapes.Shape, **more: Any) -> None:
        super().__init__(**more)
        self.shape = shape


def _about(text: str, required: bool, null: bool) -> dict[str, Any]:
    return {
        "required": required,
        "allow_none": null,
        "metadata": {"description": text} if text else {},
    }


def text(about: str = "", required: bool = True, null: bool = False) -> fields.String:
    return fields.String(**_about(about, required, null))


def number(about: str = "", required: bool = True, null: bool = False) -> fields.Integer:
    return fields.Integer(strict=True, **_about(about, required, null))


def flag(about: str = "", required: bool = True) -> fields.Boolean:
    return fields.Boolean(**_about(about, required, null=False))


def texts(about: str = "", required: bool = True, null: bool = False) -> fields.List[str]:
    return fields.List(fields.String(), **_about(about, required, null))


def figures(about: str, null: bool = False) -> fields.Dict:
    return fields.Dict(values=fields.Integer(strict=True), **_about(about, True, null))


def anything(about: str, null: bool = True) -> fields.Dict:
    return fields.Dict(**_about(about, True, null))


def shaped(component: str, about: str, required: bool = True) -> Shaped:
    return Shaped(shapes.named(component), **_about(about, required, null=False))


def one(schema: type[Schema], about: str = "", required: bool = True, null: bool = False) -> Any:
    return fields.Nested(schema, **_about(about, required, null))


def many(schema: type[Schema], about: str = "", required: bool = True) -> Any:
    return fields.List(fields.Nested(schema), **_about(about, required, null=False))


class Located(Open):
    pointer = text("Where in a JSON upload (RFC 6901).", required=False)
    line = number("Where in a log or a sheet, from 1.", required=False)
    cell = text("Where in a sheet, such as E5.", required=False)


class FaultSchema(Located):
    code = text("Such as not_a_card. The manual lists each, with its params.")
    message = text()
    params = anything("What the message is made of, by name.", null=False)
    parameter = text("The query parameter at fault.", required=False)


class ProblemSchema(Open):
    """RFC 9457."""

    type = text()
    title = text()
    status = number()
    code = text("Such as bad_syntax, too_large or invalid_record.")
    detail = text("The first fault, in words.")
    errors = many(FaultSchema, "The first 100 faults.")


class DoubtSchema(Open):
    cause = text("slip, assumed, earlier_hand or cut_short.")
    question = text("To ask the table.")
    accusation = text("The finding's message, without the question.")
    repair = text("With slip: the id of the repair that would remove it.", null=True)


class RepairSchema(Open):
    id = text("For `/v1/repairs`.")
    kind = text("Such as swap, seat_order, mistyped or left_out. The manual lists them.")
    message = text("The question to ask the table, and what would follow.")
    hand = shaped("Hand", "The mended hand, as a record has it.")
    scores = figures("Of the mended hand. Null unless it is complete.", null=True)


class FindingSchema(Located):
    code = text("Such as must_follow_suit. `/v1/games` lists each game's.")
    kind = text("illegal, contradiction, mismatch or notice.")
    message = text()
    params = anything("What the message is made of, by name. The manual lists them.", null=False)
    hand = number("Null for the final totals, or for the whole record.", null=True)
    trick = number(required=False)
    turn = number("In a fishing game.", required=False)
    move = number("The count of cards played in the hand, from 1.", required=False)
    player = text(required=False)
    card = text(required=False)
    legal = texts("What could have been played or taken instead.", required=False)
    claimed = number(required=False)
    computed = number(required=False)
    options = shaped("OptionsInForce", "The house rule that is likely.", required=False)
    doubtful = flag("Of an illegal play: whether the record may be at fault.", required=False)
    doubt = one(DoubtSchema, "If it is doubtful.", required=False)


class AppliedAdjustmentSchema(Open):
    player = text()
    points = number()
    reason = text(null=True)
    counts_for = texts("The player, any fixed partner, and all who share their seats.")


class BreakdownLineSchema(Open):
    code = text()
    player = text()
    points = number()
    cards = texts()
    message = text()


class TransferSchema(Open):
    card = text()
    to = text()


class TrickSchema(Open):
    leader = text()
    cards = texts("In the order played. ? is a card that isn't known.")
    players = texts("Who played each.")
    winner = text()
    transfer = one(TransferSchema, "Where Q♠ went back.", required=False)


class TurnMoveSchema(Open):
    card = text()
    takes = texts()


class TurnSchema(Open):
    player = text()
    moves = many(TurnMoveSchema, "The card from the hand, then the one from the stock.")


class TallySchema(Open):
    total = number("What the figures add up to.")
    least = number("That one side can have.")
    most = number()
    may_fall_short = flag("Whether they may add up to less.")


class AskSchema(Open):
    field = text("Of the hand.")
    kind = text("What to show: card, lead, number, player, suit, and others that the manual lists.")
    choices = fields.List(Shaped(shapes.named("Choice")), required=True)
    optional = flag()
    append = flag("Whether a choice is added to the end of the field. If not, it is the field.")
    label = text("A word or two for the field.")
    question = text()
    size = number("How many entries the field needs.", required=False)
    sides = fields.List(fields.List(fields.String()))
    tally = one(TallySchema, "For figures.", required=False)
    only_at = fields.List(fields.Integer(), metadata={"description": "The figures that need it."})


class PlaceSchema(Open):
    player = text("Null where it isn't known.", null=True)
    card = text("Null until it is played.", null=True)
    takes = texts()


class NextSchema(Open):
    player = text("Null where an unknown card hides who won a trick.", null=True)
    action = text("play, bid, or turn (the top card of the stock).")
    legal = texts("The playable cards. Null where they are unknown.", null=True)
    asks = many(AskSchema, "What may be written next. The first is needed, and others optional.")
    round = number("Of the trick or turn that is being played.")
    round_name = text("trick or turn.")
    trick = many(PlaceSchema, "A place for each card of it, in order of play.")
    last_trick = many(PlaceSchema, "The one before.")
    last_winner = text(null=True)
    face_up = texts("Null in a game where cards take none.", null=True)
    unseen = texts("Once for each copy.")
    plain = texts("Cards that may be added as they fall, without waiting for an answer.")
    pack = texts("Once for each copy. Empty where no cards can be recorded.")
    most_unknown = number("How many moves of a hand may have a ?.")
    opening = many(AskSchema, "All that a hand is asked before its first card.")
    result = many(AskSchema, "What to write in place of the cards.")


class ContractSchema(Open):
    bidder = text()
    bid = number()
    called = texts("Such as AS. With two packs that is the first played, and 2nd AS the other.")


class SeatSchema(Open):
    player = text()
    cards = texts("Known to be held before the first card.")
    hidden = number("How many more were held.")
    sitting_out = flag()


class StepSchema(Open):
    action = text(
        "play and turn put a card on the table, take and return move cards to a pile, "
        "and draw adds one to a hand."
    )
    player = text()
    cards = texts("Empty for the draw of an unknown card.")
    points = number("What the cards are worth.")
    text_ = fields.String(required=True, data_key="text")
    round = number("The trick or turn.")
    move = number(null=True)
    legal = texts("What the player could have played. Null where unknown.", null=True)


class ReplaySchema(Open):
    round_name = text("trick or turn.")
    unit = text("What a pile is counted in: point or picture.")
    seats = many(SeatSchema)
    layout = texts()
    stock = number("Its size at the start.")
    steps = many(StepSchema)


class HandVerdictSchema(Open):
    players = texts("Those who played it, in order of play.")
    dealer = text()
    trump = text(null=True)
    status = text("complete, in_progress, unscorable or void.")
    evidence = text("What could be checked: deal, plays, result or scores.")
    points = figures("Card points or pictures captured so far.", null=True)
    scores = figures("What the hand is worth, before adjustments. Null unless complete.", null=True)
    adjustments = many(AppliedAdjustmentSchema)
    totals = figures("The running totals after the hand.")
    teams = fields.List(fields.List(fields.String()), required=True, allow_none=True)
    next = one(NextSchema, "In a hand in progress.", null=True)
    meta = anything("The hand's own, echoed.")
    contract = one(ContractSchema, "In a game with an auction.", required=False)
    breakdown = many(BreakdownLineSchema, "Lines that add up to the scores.", required=False)
    tricks = many(TrickSchema, "The whole tricks.", required=False)
    turns = many(TurnSchema, "In a fishing game, instead of tricks.", required=False)
    repairs = many(RepairSchema, "In a hand with findings. Likeliest first.", required=False)
    replay = one(ReplaySchema, "With detail=replay. Null without plays.", required=False, null=True)
    number_ = fields.Integer(required=True, data_key="number")


class StandingSchema(Open):
    rank = number()
    player = text()
    total = number()


class SourceSchema(Open):
    format = text("json, log, csv, xlsx, ods or xls.")
    options = text("Those taken from `?options=`, which the text lacks.")
    match = number("Which of the text's matches, if `?match=` chose one.", required=False)
    text_ = fields.String(required=True, data_key="text")


class VerdictSchema(Open):
    id = text("Absent in a batch, and with store=false.", required=False)
    game = text()
    players = texts()
    options = shaped("OptionsInForce", "With every default filled in.")
    meta = anything("The record's own, echoed.")
    valid = flag("False if there is any finding but notices.")
    ruling = text("The verdict in a sentence or two.")
    findings = many(FindingSchema, "In order of play.")
    findings_unlisted = number("How many more there are, past the limit.", required=False)
    hands = many(HandVerdictSchema)
    opening_totals = figures("Before the record's first hand.")
    totals = figures("Over the complete hands, with adjustments.")
    standings = many(StandingSchema, "Best first.")
    finished = flag("In a match of no set length, true after every complete hand.")
    ended = flag("Whether the match has reached its set end, so that no further hand would count.")
    winners = texts("Empty until the match has finished.")
    source = one(SourceSchema, "With detail=replay: the text that `line` counts.", required=False)


class InABatch(Open):
    index = number("From 0.")
    file = text("The uploaded file's name.", required=False)
    match = number("From 1, if the file has several.", required=False)
    worksheet = text("Its title, if the file's matches are on several.", required=False)


class BatchResultSchema(InABatch):
    """Either a verdict or an error."""

    meta = anything("The record's own, if it could be read.")
    verdict = one(VerdictSchema, required=False)
    error = one(ProblemSchema, required=False)


class BatchResultsSchema(Open):
    results = many(BatchResultSchema)


class FileTextSchema(Open):
    format = text("The file's: json, log, csv, xlsx, ods or xls.")
    text_ = fields.String(required=True, data_key="text")


class MendedSchema(Open):
    text_ = fields.String(required=True, data_key="text")


class OptionSchema(Open):
    kind = text("flag, number, choice, suit or cards.")
    default = fields.Raw(required=True, allow_none=True)
    choices = texts()
    label = text("Its name for a form, in the language asked for.")
    choice_labels = texts("The same for each of the choices.")
    description = text()


class FindingCodeSchema(Open):
    code = text()
    kind = text()
    meaning = text()


class GameSchema(Open):
    game = text()
    name = text()
    title = text("Its name in the language asked for.")
    aliases = texts()
    how_to_play = texts("The usual rules in brief, a paragraph each.")
    players = fields.List(fields.Integer(), required=True)
    fixed_seats = flag("Whether the match belongs to the seats, so that nobody can be out.")
    options = fields.Dict(values=fields.Nested(OptionSchema), required=True)
    card_values = figures("With as many players as the example has.")
    card_values_by_players = anything("For the player counts where they differ.", null=False)
    finding_codes = many(FindingCodeSchema)
    example = shaped("Record", "A record.")
    example_log = text("The same, as a table log.")
    templates = fields.Dict(values=fields.String(), required=True)


class GamesSchema(Open):
    games = many(GameSchema)


class HealthSchema(Open):
    status = text("ok, or degraded while there are troubles, or the leagues' database is down.")
    cache = text("redis or embedded.", required=False)
    leagues = text("ok, down, or off if the server keeps none.", required=False)
    troubles = fields.Dict(
        values=fields.String(),
        **_about(
            "What is wrong with the cache or the disk, by code, and what to do.", False, False
        ),
    )


class PinSchema(Open):
    id = text()
    expires = text("Until when the verdict is kept, as in 2026-03-14T19:30:00Z.")
