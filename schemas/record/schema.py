"""The shape of a record, in marshmallow. Every format goes through it."""

from typing import Any

from schemas.problems import Fault, fault
from schemas.record import kinds, parts

FORMS = ("moves", "tricks", "captured", "points", "side_points", "made", "scores")


class AdjustmentSchema(parts.Part):
    part = "adjustment"

    player = kinds.Player("Who gains or loses.", required=True)
    points = kinds.Number("Negative for a penalty.", required=True)
    reason = kinds.Text("Why.")


class WaiverSchema(parts.Part):
    """It withdraws each finding of its hand that has all of what is given, besides the reason."""

    part = "waiver"

    player = kinds.Player("Who is accused.")
    trick = kinds.Count("The trick's number.")
    turn = kinds.Count("In a fishing game, in place of trick.")
    move = kinds.Count("The count of cards played in the hand.")
    card = kinds.OneCard("The card played.")
    code = kinds.Code("The finding's. A wrong score is withdrawn only by its code.")
    reason = kinds.Reason("Why.", required=True)

    def clash(self, written: dict[str, Any]) -> tuple[str, Fault] | None:
        names_nothing = [field for field in written if written[field] is not None] == ["reason"]
        return ("reason", fault("waiver_names_nothing")) if names_nothing else None


class HandSchema(parts.Part):
    """One hand, recorded by at most one of its plays, its result and its scores."""

    part = "hand"

    players = kinds.People("Who is at the table from this hand on, in order of play.")
    out = kinds.People("Who at the table sits out this hand alone.")
    dealer = kinds.Player("Who dealt.")
    misdeal = kinds.Mark("True makes the hand void. The next is its redeal.")
    leader = kinds.Player("Who played first.")
    deal = kinds.Piles("The cards dealt to everyone who plays.")
    stock = kinds.Cards("With the deal. Top card first.")
    layout = kinds.Cards("The cards dealt face up.")
    bids = kinds.Bids("The auction in turn order, from the player after the dealer, or by name.")
    bidder = kinds.Player("Who won the auction.")
    bid = kinds.Number("The winning bid.")
    trump = kinds.Suit("S, H, D or C.")
    called = kinds.Calls("The cards that find the partners. With two packs, 1st AS or 2nd AS.")
    partners = kinds.Players("The bidder's partners, with a result.")
    moves = kinds.Moves("Every card in the order played. ? is one that nobody remembers.")
    tricks = kinds.Tricks("Each trick in order of play, or by player.")
    captured = kinds.Piles("The piles. Cards worth nothing may be left out.")
    points = kinds.Figures("Card points or pictures counted.")
    aces = kinds.Piles("Who captured each ace, with points.")
    red_fives = kinds.Player("Who took one red five with the other, with a result.")
    side_points = kinds.Number("The card points that the bidder's side captured.")
    made = kinds.Flag("Whether the bid was made. It may stand beside scores.")
    scores = kinds.Figures("The hand's scores, which count as written.")
    awarded = kinds.SharedFigures("The hand's scores by decision.")
    adjustments = parts.Adjustments(AdjustmentSchema, "Penalties and corrections.")
    waived = parts.Waivers(WaiverSchema, "Findings that the director has withdrawn.")
    claimed = kinds.Figures("The hand's scores as the table wrote them.")
    subtotal = kinds.Figures("The totals so far, or since the last subtotal, as the table wrote.")
    meta = kinds.Meta("Anything, echoed back.")

    def clash(self, written: dict[str, Any]) -> tuple[str, Fault] | None:
        forms = [form for form in FORMS if form in written and written[form] not in (None, [], "")]
        if len(forms) < 2 or forms == ["made", "scores"]:
            return None
        return forms[1], fault("several_forms", fields=tuple(forms), scores="scores" in forms)


class StartSchema(parts.Part):
    """Where the record picks up a match."""

    part = "start"

    hand = kinds.Count("The number of the record's first hand.")
    totals = kinds.SharedFigures("The totals before that hand.")


class RecordSchema(parts.Part):
    """A hand or a match, as one table played it."""

    part = "record"

    game = kinds.GameName("Such as pik-dame. `?game=` may stand in.", required=True)
    players = kinds.People("Everyone who appears, in order of play.", required=True)
    ids = kinds.Ids("Who is who across tables, by name. They are compared exactly.")
    options = kinds.Options("House rules. `/v1/games` lists them.")
    start = parts.One(StartSchema, "A later start.")
    hands = parts.Hands(HandSchema, "In order. None, before the match begins.", required=True)
    claimed = kinds.Figures("The final totals as the table wrote them.")
    meta = kinds.Meta("Anything, echoed back.")


HAND = HandSchema()


def hand_fields(*of_kinds: type) -> tuple[str, ...]:
    """The names of a hand's fields that are of these kinds."""
    return tuple(name for name, field in HAND.fields.items() if isinstance(field, of_kinds))
