"""Schemas that describe the responses for OpenAPI. They are too slow to build responses with.

Codes, kinds and games are strings, not enums, so that a new one breaks no generated client.
"""

from typing import Any

from marshmallow import INCLUDE, Schema, fields

from schemas.record import shapes


class Open(Schema):
    """A response object, to which a later release may add fields."""

    class Meta:
        unknown = INCLUDE


class Shaped(fields.Raw):
    """A field described by one of the JSON Schemas in `shapes`, which records use too."""

    def __init__(self, shape: shapes.Shape, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.shape = shape


def _field_args(about: str, required: bool, null: bool) -> dict[str, Any]:
    metadata = {"description": about} if about else {}
    return {"required": required, "allow_none": null, "metadata": metadata}


def text(about: str = "", required: bool = True, null: bool = False) -> fields.String:
    return fields.String(**_field_args(about, required, null))


def number(about: str = "", required: bool = True, null: bool = False) -> fields.Integer:
    return fields.Integer(strict=True, **_field_args(about, required, null))


def flag(about: str = "", required: bool = True) -> fields.Boolean:
    return fields.Boolean(**_field_args(about, required, null=False))


def texts(about: str = "", required: bool = True, null: bool = False) -> fields.List[str]:
    return fields.List(fields.String(), **_field_args(about, required, null))


def figures(about: str, null: bool = False) -> fields.Dict:
    return fields.Dict(values=fields.Integer(strict=True), **_field_args(about, True, null))


def anything(about: str, null: bool = True) -> fields.Dict:
    return fields.Dict(**_field_args(about, True, null))


def shaped(component: str, about: str, required: bool = True) -> Shaped:
    return Shaped(shapes.named(component), **_field_args(about, required, null=False))


def nested(schema: type[Schema], about: str, required: bool = True, null: bool = False) -> Any:
    return fields.Nested(schema, **_field_args(about, required, null))


def many(schema: type[Schema], about: str = "", required: bool = True) -> Any:
    return fields.List(fields.Nested(schema), **_field_args(about, required, null=False))


class Located(Open):
    pointer = text("The position in a JSON upload, as a JSON Pointer (RFC 6901).", required=False)
    line = number("The line of the log or the row of the sheet, counted from 1.", required=False)
    cell = text("The cell of the sheet, such as E5.", required=False)


_HINT = "Advice for a programmer, or for whoever writes the file."


class FaultSchema(Located):
    code = text("The kind of fault, such as not_a_card. docs/errors.md lists each with its params.")
    message = text("The fault, in words for anyone.")
    hint = text(_HINT, required=False)
    params = anything("The values that the message is built from, by name.", null=False)
    parameter = text("The name of the query parameter that is wrong.", required=False)


class AnswerSchema(Open):
    answer = text("Send this as `?answer=` to make this choice.")
    label = text()
    totals = fields.Dict(
        values=fields.Integer(), metadata={"description": "The totals that it gives, if known."}
    )


class QuestionSchema(Open):
    code = text("The code of the same question in `errors`.")
    message = text()
    line = number()
    cells = texts("The first few cells that the question is about. Empty for a log.")
    worksheet = text(required=False)
    choices = many(AnswerSchema, "The possible answers, likeliest first.")


class ProblemSchema(Open):
    questions = many(QuestionSchema, "Present if the `code` is ambiguous.", required=False)
    """An error response, in the problem details format of RFC 9457."""

    type = text()
    title = text()
    status = number()
    code = text("The kind of error, such as bad_syntax, too_large or invalid_record.")
    detail = text("A sentence that describes the first fault and says where it is.")
    errors = many(FaultSchema, "The faults in the request. Only the first 100 are listed.")


class DoubtSchema(Open):
    cause = text("Why the play is doubtful: slip, assumed, earlier_hand or cut_short.")
    question = text("The question to ask the players, to settle the doubt.")
    accusation = text("The finding's message, without the question.")
    repair = text("If the cause is slip, the id of the repair that clears the finding.", null=True)
    repair_hand = number("The number of the hand that lists that repair.", null=True)


class UncheckedSchema(Open):
    code = text("What the record lacks, such as cards or stock. docs/verdict.md lists the codes.")
    hands = fields.List(fields.Integer(), required=True)
    message = text()


class RepairSchema(Open):
    id = text("Send this as `repair` to `/v1/repairs` to apply the repair.")
    kind = text("The kind of slip, such as swap, seat_order or mistyped. docs/slips.md lists them.")
    message = text("The question to ask the players, and what the repair would change.")
    hand = shaped("Hand", "The repaired hand, ready to replace the original in a JSON record.")
    scores = figures("The repaired hand's scores by player. Null unless it is complete.", null=True)


class FindingSchema(Located):
    code = text("The kind of finding, such as must_follow_suit. `/v1/games` lists each game's.")
    kind = text("The finding's category: illegal, contradiction, mismatch or notice.")
    message = text("Where and what was found. If it is doubtful, the question to ask comes first.")
    summary = text("What was found, without the hand, the question or advice on repairs.")
    rule = text("The rule that was broken.", required=False)
    proof = text("What in the record proves the finding.", required=False)
    assumption = text("What the finding takes to be true of the record.", required=False)
    hint = text(_HINT, required=False)
    params = anything("The message's values, by name. docs/findings.md lists them.", null=False)
    hand = number("The hand's number. Null for the final totals or the whole record.", null=True)
    trick = number("The trick's number, counted from 1.", required=False)
    turn = number("The turn's number, in a fishing game such as Chinese Ten.", required=False)
    move = number("The card's position among all those played in the hand, from 1.", required=False)
    player = text(required=False)
    card = text(required=False)
    legal = texts("The cards that could have been played or taken instead.", required=False)
    claimed = number("For a wrong score, the figure that the players wrote.", required=False)
    computed = number("For a wrong score, the figure that Cardref worked out.", required=False)
    options = shaped("OptionsInForce", "The house rule that was probably in use.", required=False)
    doubtful = flag("For an illegal play, whether the record itself may be wrong.", required=False)
    doubt = nested(DoubtSchema, "Why the play is doubtful. Present only if it is.", required=False)


class AppliedAdjustmentSchema(Open):
    player = text()
    points = number()
    reason = text(null=True)
    counts_for = texts("Whose totals change: the player, a fixed partner, and their substitutes.")
    by = text(
        "house_rule for a revoke penalty. In a league: director for a decision, or table for a "
        "table's.",
        required=False,
    )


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
    cards = texts("The trick's cards in the order played. An unknown card is `?`.")
    players = texts("The player of each card, in the same order as `cards`.")
    winner = text()
    transfer = nested(TransferSchema, "Present if Q♠ was passed to another player.", required=False)


class TurnMoveSchema(Open):
    card = text()
    takes = texts("The face-up cards that this card captured.")


class TurnSchema(Open):
    player = text()
    moves = many(TurnMoveSchema, "The card played from the hand, then the card from the stock.")


class TallySchema(Open):
    total = number("What the figures of all the sides must add up to.")
    least = number("The lowest figure that one side can have.")
    most = number("The highest figure that one side can have.")
    may_fall_short = flag("Whether the figures may add up to less than `total`.")


class AskSchema(Open):
    field = text("The field of the record's hand that the answer is written to.")
    kind = text("The input to show, such as card, number or player. docs/live.md lists them.")
    choices = fields.List(Shaped(shapes.named("Choice")), required=True)
    optional = flag("Whether the hand can go on without an answer.")
    append = flag("True if the answer is appended to the field's list, false if it is the value.")
    label = text("A word or two to label the input with.")
    question = text()
    size = number("How many entries the field's list needs, if that is fixed.", required=False)
    repeats = number("How many times one player may be listed, if more than once.", required=False)
    sides = fields.List(fields.List(fields.String()))
    tally = nested(TallySchema, "For the kind figures, the limits on the answer.", required=False)
    only_at = fields.List(
        fields.Integer(), metadata={"description": "Ask only if a side's figure is one of these."}
    )


class PlaceSchema(Open):
    player = text("Who plays this card. Null if that isn't known.", null=True)
    card = text("The card played. Null until it has been played.", null=True)
    takes = texts("The face-up cards that this card captured.")


class NextSchema(Open):
    player = text("Whose turn it is. Null if an unknown card hides who won a trick.", null=True)
    action = text("What the player must do: play, bid, or turn (the top card of the stock).")
    legal = texts("The playable cards. Null if the player's cards are unknown.", null=True)
    asks = many(AskSchema, "What may be recorded next. The first is required, the rest optional.")
    round = number("The number of the trick or turn that is being played.")
    round_name = text("What the game calls a round: trick or turn.")
    trick = many(PlaceSchema, "The current trick or turn: one entry per card, in order of play.")
    last_trick = many(PlaceSchema, "The previous trick or turn, in the same form as `trick`.")
    last_winner = text("Who won the previous trick, if that is known.", null=True)
    face_up = texts("The cards that can be captured. Null except in a fishing game.", null=True)
    unseen = texts("The cards not yet seen, listed once for each copy.")
    plain = texts("Unseen cards that need no declaration or capture, so can be added together.")
    pack = texts("The game's cards, once for each copy. Empty if only results can be recorded.")
    most_unknown = number("The most moves in a hand that may have an unknown card, `?`.")
    opening = many(AskSchema, "Everything asked before a hand's first card, for use offline.")
    result = many(AskSchema, "What to ask for if the hand is recorded by result, without cards.")


class ContractSchema(Open):
    bidder = text()
    bid = number()
    called = texts("Cards called for partners. 2nd AS means the second ace of spades to be played.")


class SeatSchema(Open):
    player = text()
    cards = texts("The cards that the player is known to have held when play began.")
    hidden = number("How many other cards the player held, which aren't known.")
    sitting_out = flag()


class StepSchema(Open):
    action = text("Where cards go: the table (play, turn), a pile (take, return) or a hand (draw).")
    player = text()
    cards = texts("The cards that move in this step. Empty if an unknown card is drawn.")
    points = number("The total value of the cards in this step.")
    text_ = fields.String(required=True, data_key="text")
    round = number("The number of the trick or turn that this step belongs to.")
    move = number(null=True)
    legal = texts("The cards that the player could have played. Null if unknown.", null=True)


class ReplaySchema(Open):
    round_name = text("What the game calls a round: trick or turn.")
    unit = text("The unit in which captured cards are counted: point or picture.")
    seats = many(SeatSchema)
    layout = texts("The cards dealt face up on the table.")
    stock = number("The number of cards in the stock when play begins.")
    steps = many(StepSchema)


class HandVerdictSchema(Open):
    players = texts("The players who took part in the hand, in order of play.")
    dealer = text()
    trump = text("S, H, D or C, or none if the bidder named no trumps.", null=True)
    status = text("The hand's state: complete, in_progress, unscorable or void.")
    evidence = text("What the record gave Cardref to check: deal, plays, result or scores.")
    points = figures("Card points or pictures captured by each player, if known.", null=True)
    scores = figures("Scores before adjustments. Null unless the hand is complete.", null=True)
    adjustments = many(AppliedAdjustmentSchema)
    totals = figures("Each player's running total after this hand.")
    teams = fields.List(fields.List(fields.String()), required=True, allow_none=True)
    next = nested(NextSchema, "What comes next. Null unless the hand is in progress.", null=True)
    meta = anything("The hand's `meta` from the record, unchanged.")
    contract = nested(ContractSchema, "The winning bid, in a game with an auction.", required=False)
    breakdown = many(BreakdownLineSchema, "The items that add up to each score.", required=False)
    tricks = many(TrickSchema, "The completed tricks, in order.", required=False)
    turns = many(TurnSchema, "Replaces `tricks` in a fishing game.", required=False)
    repairs = many(RepairSchema, "Ways to fix the findings, likeliest first.", required=False)
    replay = nested(
        ReplaySchema, "Each step of play, with `detail=replay`.", required=False, null=True
    )
    number_ = fields.Integer(required=True, data_key="number")


class StandingSchema(Open):
    rank = number()
    player = text()
    total = number()


class SourceSchema(Open):
    format = text("The upload's format: json, log, csv, xlsx, ods or xls.")
    options = text("The house rules that came from `?options=` and aren't in `text`.")
    match = number("The number of the match in `text`, if `?match=` chose one.", required=False)
    text_ = fields.String(required=True, data_key="text")
    remarks = flag("True if the verdict's link shows this text, remarks and all.", required=False)


class VerdictSchema(Open):
    id = text("For `/v1/verdicts/{id}`. Absent in a batch or with `store=false`.", required=False)
    game = text()
    players = texts()
    options = shaped("OptionsInForce", "The house rules used, with every default filled in.")
    meta = anything("The record's `meta`, unchanged.")
    valid = flag("False if there is any finding other than a notice.")
    ruling = text("A summary of the verdict in a few sentences.")
    summary = text("The ruling without its questions and without what couldn't be checked.")
    unchecked = many(UncheckedSchema, "What couldn't be checked. The ruling says it too.")
    findings = many(FindingSchema, "What Cardref found wrong or had to assume, in order of play.")
    findings_unlisted = number("How many findings were left out of a long list.", required=False)
    hands = many(HandVerdictSchema)
    opening_totals = figures("Each player's total before the record's first hand.")
    totals = figures("Each player's total after all complete hands and adjustments.")
    standings = many(StandingSchema, "The players' ranks and totals, best first.")
    finished = flag(
        "Whether the match is decided. If it has no set end, one complete hand is enough."
    )
    ended = flag("Whether the match has reached its length or target, so no more hands count.")
    winners = texts("The winners of the match. Empty until `finished` is true.")
    source = nested(SourceSchema, "The upload as text, with `detail=replay`.", required=False)


class InABatch(Open):
    index = number("The position of the record or file in the batch, counted from 0.")
    file = text("The uploaded file's name.", required=False)
    match = number("The match's number in a file with several, counted from 1.", required=False)
    worksheet = text("The worksheet's title, if the matches are on several.", required=False)


class BatchResultSchema(InABatch):
    """The result for one record of a batch. It has either `verdict` or `error`."""

    meta = anything("The record's `meta`, if the record could be read that far.")
    verdict = nested(VerdictSchema, "Present if the record could be judged.", required=False)
    error = nested(ProblemSchema, "Present if the record was refused.", required=False)


class BatchResultsSchema(Open):
    results = many(BatchResultSchema)


class EncodingSchema(Open):
    charset = text()
    preview = text("The file's first words that aren't ASCII, in this encoding.")


class FileTextSchema(Open):
    encodings = many(
        EncodingSchema, "For a file that isn't Unicode. The first was used.", required=False
    )
    format = text("The uploaded file's format: json, log, csv, xlsx, ods or xls.")
    text_ = fields.String(required=True, data_key="text")


class MendedSchema(Open):
    text_ = fields.String(required=True, data_key="text")


class OptionSchema(Open):
    kind = text("The type of the option's value: flag, number, choice, suit, cards or card_values.")
    default = fields.Raw(required=True, allow_none=True)
    choices = texts()
    adds_players = number("A number of players that only this option allows.", required=False)
    common = flag("Whether many tables set it, so that a form should show it first.")
    label = text("The option's name to show on a form, in the requested language.")
    choice_labels = texts("The name to show for each of the `choices`, in the same order.")
    description = text()


class FindingCodeSchema(Open):
    code = text()
    kind = text()
    meaning = text()


class GameSchema(Open):
    game = text()
    name = text()
    title = text("The game's name in the requested language.")
    aliases = texts()
    how_to_play = texts("A summary of the usual rules, as a list of paragraphs.")
    players = fields.List(fields.Integer(), required=True)
    usual_players = number("The usual one of those numbers of players.")
    fixed_seats = flag("Whether totals belong to seats, not people, so that nobody can sit out.")
    paired = flag("Whether it is played in fixed pairs, who sit opposite each other.")
    options = fields.Dict(values=fields.Nested(OptionSchema), required=True)
    card_values = figures("Each card's value, for the number of players in `example`.")
    card_values_by_players = anything("Card values for player counts that differ.", null=False)
    finding_codes = many(FindingCodeSchema)
    example = shaped("Record", "An example of a JSON record of this game.")
    example_log = text("The same example, written as a plain-text log.")
    templates = fields.Dict(values=fields.String(), required=True)


class GamesSchema(Open):
    games = many(GameSchema)


class HealthSchema(Open):
    status = text("ok, or degraded if there are `troubles` or the league database is down.")
    cache = text("The kind of cache in use: redis or embedded.", required=False)
    leagues = text("The league database: ok, down, or off if there is none.", required=False)
    troubles = fields.Dict(
        values=fields.String(),
        metadata={"description": "Advice on each current cache or disk problem, by its code."},
    )


class PinSchema(Open):
    id = text()
    expires = text("When the pinned verdict expires, such as 2026-03-14T19:30:00Z.")
