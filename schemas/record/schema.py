"""The marshmallow schemas of a record. Uploads of every format are loaded through them."""

from typing import Any

from schemas.problems import Fault, fault
from schemas.record import kinds, parts

FORMS = ("moves", "tricks", "captured", "points", "side_points", "made", "scores")


class AdjustmentSchema(parts.Part):
    part = "adjustment"

    player = kinds.Player("The player who gains or loses the points.", required=True)
    points = kinds.Number("The points to add. Negative for a penalty.", required=True)
    reason = kinds.Text("Why the adjustment was made.")


class WaiverSchema(parts.Part):
    """A director's waiver. It withdraws the hand's findings that match every field given."""

    part = "waiver"

    player = kinds.Player("The player whom the finding accuses.")
    trick = kinds.Count("The trick's number.")
    turn = kinds.Count("The turn's number, in a fishing game such as Chinese Ten.")
    move = kinds.Count("The card's position among all those played in the hand, from 1.")
    card = kinds.OneCard("The card played.")
    code = kinds.Code("The finding's code. Required to withdraw a finding of a wrong score.")
    reason = kinds.Reason("Why the finding is withdrawn.", required=True)

    def clash(self, written: dict[str, Any]) -> tuple[str, Fault] | None:
        names_nothing = [field for field in written if written[field] is not None] == ["reason"]
        return ("reason", fault("waiver_names_nothing")) if names_nothing else None


class HandSchema(parts.Part):
    """One hand. Give its plays, its result or its scores, but no more than one of these."""

    part = "hand"

    players = kinds.People("Who is at the table from this hand on, in order of play.")
    out = kinds.People("The players at the table who sit out this hand only.")
    dealer = kinds.Player("Who dealt.")
    misdeal = kinds.Mark("True makes the hand void. The next hand is its redeal.")
    leader = kinds.Player("Who played first.")
    deal = kinds.Piles("The cards dealt to each player who takes part in the hand.")
    stock = kinds.Cards("The undealt cards, top card first. Give this with `deal`.")
    layout = kinds.Cards("The cards dealt face up.")
    bids = kinds.Bids("The bids in turn from the player after the dealer, or with names.")
    bidder = kinds.Player("Who won the auction.")
    bid = kinds.Number("The winning bid.")
    trump = kinds.Trump("The trump suit: S, H, D or C. With the option `no_trumps`, also none.")
    called = kinds.Calls("The cards called to find partners. With two packs, 1st AS or 2nd AS.")
    partners = kinds.Players("The bidder's partners, in a hand recorded by its result.")
    moves = kinds.Moves("Every card in the order played. Write ? for a card that nobody remembers.")
    tricks = kinds.Tricks("The tricks, each with its cards in order of play or keyed by player.")
    captured = kinds.Piles("The cards that each player captured. Worthless cards may be left out.")
    points = kinds.Figures("The card points or pictures that each player captured.")
    aces = kinds.Piles("The aces that each player captured. Give this with `points`.")
    red_fives = kinds.Player("Who took one red five with the other. Give this with a result.")
    side_points = kinds.Number("The card points that the bidder's side captured.")
    made = kinds.Flag("Whether the bid was made. This may be given together with `scores`.")
    scores = kinds.Figures("The hand's scores, which count as written.")
    awarded = kinds.SharedFigures("Scores set by the director, which replace the computed scores.")
    adjustments = parts.Adjustments(AdjustmentSchema, "Penalties and corrections.")
    waived = parts.Waivers(WaiverSchema, "Findings that the director has withdrawn.")
    claimed = kinds.Figures("The hand's scores as the players wrote them, for Cardref to check.")
    subtotal = kinds.Figures("The written totals, from the start or the last subtotal, to check.")
    meta = kinds.Meta("Any JSON object. The verdict returns it unchanged.")

    def clash(self, written: dict[str, Any]) -> tuple[str, Fault] | None:
        forms = [form for form in FORMS if form in written and written[form] not in (None, [], "")]
        if len(forms) < 2 or forms == ["made", "scores"]:
            return None
        return forms[1], fault("several_forms", fields=tuple(forms), scores="scores" in forms)


class StartSchema(parts.Part):
    """The state of the match before the record's first hand, if the record starts part-way."""

    part = "start"

    hand = kinds.Count("The number of the record's first hand.")
    totals = kinds.SharedFigures("Each player's total before the record's first hand.")


class RecordSchema(parts.Part):
    """A hand or a match, as one table played it."""

    part = "record"

    game = kinds.GameName("The game, such as pik-dame. Or give it as `?game=`.", required=True)
    players = kinds.People("Everyone named in the record, in order of play.", required=True)
    ids = kinds.Ids("An id for each name, to identify players across matches. Compared exactly.")
    options = kinds.Options("House rules. `/v1/games` lists them.")
    start = parts.One(StartSchema, "Where the record starts, if earlier hands aren't recorded.")
    hands = parts.Hands(HandSchema, "The hands in the order played. May be empty.", required=True)
    claimed = kinds.Figures("The final totals as the players wrote them, for Cardref to check.")
    totals = kinds.Figures(
        "Each player's final total, if no hand is recorded. They count as written."
    )
    adjusted = kinds.Figures("The sum of each player's adjustments that `totals` includes.")
    hands_played = kinds.Count("How many hands `totals` is for, so that their sum can be checked.")
    meta = kinds.Meta("Any JSON object. The verdict returns it unchanged.")

    def clash(self, written: dict[str, Any]) -> tuple[str, Fault] | None:
        has_both = written.get("totals") and written.get("hands")
        return ("totals", fault("totals_with_hands")) if has_both else None


HAND = HandSchema()


def hand_fields(*of_kinds: type) -> tuple[str, ...]:
    return tuple(name for name, field in HAND.fields.items() if isinstance(field, of_kinds))
