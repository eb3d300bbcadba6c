"""Messages for a record that contradicts itself, and for the repairs that may explain why."""

from languages.wording import By, Plural, Several, When, Wording, by_word, plural_unless_zero
from referee.facts import Rounds, contradictions
from referee.facts.slips import Advice

_REPEATED_IN_PLAY = When(
    "in_layout",
    When(
        "missing",
        "{card} appears in the layout and in {rounds}, and {missing} never.",
        "{card} appears in the layout and in {rounds}.",
    ),
    When(
        "in_one_round",
        When(
            "missing",
            "{card} appears twice in {rounds}, and {missing} never.",
            "{card} appears twice in {rounds}.",
        ),
        When(
            "missing",
            "{card} appears in {rounds}, and {missing} never.",
            "{card} appears in {rounds}.",
        ),
    ),
)

WORDING = Wording(
    meanings={
        "bad_deal": "The deal, stock or layout has the wrong number of cards, a repeated card, or "
        "a card that isn't in the pack.",
        "card_not_in_pack": "A card isn't in this game's pack.",
        "card_repeated": "A card appears more often in a hand than the pack allows.",
        "card_not_held": "A player played a card that they can't have held.",
        "card_not_on_table": "A captured card wasn't on the table.",
        "wrong_stock_card": "A card is recorded as turned from the stock, but can't have been the "
        "stock's top card.",
        "played_twice": "A player plays a second card before everyone else has had a turn.",
        "sitting_out": "A player who sits out the hand is recorded as taking part in it.",
        "trick_size": "A trick has too many cards or skips a player, or an unfinished trick is "
        "followed by another.",
        "move_after_end": "A card or a bid comes after the play or the auction has ended.",
        "contract_mismatch": "The bidder or the bid disagrees with the auction.",
        "cards_missing": "A card that is worth points is in nobody's pile of captured cards.",
        "points_total": "The card points written down are impossible with this game's pack.",
        "hand_unfinished": "A hand is unfinished, but another hand follows it.",
        "hand_after_match_end": "A hand is recorded after the match has ended.",
    },
    facts={
        Rounds: by_word(
            "name",
            trick=Plural("numbers", "trick {numbers}", "tricks {numbers}"),
            turn=Plural("numbers", "turn {numbers}", "turns {numbers}"),
        ),
        contradictions.Share: by_word(
            "field", deal="{player}", stock="the stock", layout="the layout"
        ),
        contradictions.Miscount: Plural(
            "has",
            "There is {has} card for {share}, not {needs}.",
            "There are {has} cards for {share}, not {needs}.",
        ),
        contradictions.Repeat: "{card} is repeated ({shares}).",
        contradictions.BadDeal: (
            "The deal can't be right.",
            "{miscounts:sentences}",
            "{repeats:sentences}",
            When("strays", "The pack has no {strays:or}."),
            When("missing", "The deal lacks {missing}."),
        ),
        contradictions.CardNotInPack: When(
            "called",
            By(
                "copies",
                {0: "The called card {card} isn't in the {pack_size}-card pack of this game."},
                "The second {card} is called, but the {pack_size}-card pack has only one.",
            ),
            "{card} isn't in the {pack_size}-card pack of this game.",
        ),
        contradictions.CardRepeated: When(
            "owners",
            Several(
                "copies",
                "{card} is listed twice, under {owners}.",
                "{card} is listed more than {copies} times, under {owners}.",
            ),
            Several(
                "copies",
                _REPEATED_IN_PLAY,
                "{card} appears more than {copies} times, and is played in {rounds}.",
            ),
        ),
        contradictions.CardNotHeld: by_word(
            "because",
            dealt="{player} is recorded as playing {card}, but it was dealt to {holders}.",
            passed="{player} is recorded as playing {card}, but it had been passed to {holders}.",
            drawn="{player} is recorded as playing {card}, but {holders} drew it.",
            in_stock="{player} is recorded as playing {card}, but it was in the stock.",
            no_draw_left="{player} is recorded as playing {card}, but it wasn't dealt to "
            "them, and their earlier cards account for every draw.",
        ),
        contradictions.CardNotOnTable: (
            "{played} takes {card}, which wasn't there to take.",
            When("face_up", "The table had {face_up}.", "The table had no cards."),
        ),
        contradictions.WrongStockCard: When(
            "top",
            "{card} is recorded as turned from the stock, but its top card was {top}.",
            "{card} is recorded as turned from the stock, but it was dealt to {holders}.",
        ),
        contradictions.PlayedTwice: "{player} plays a second card, {card}, before {waiting} "
        "played one.",
        contradictions.SittingOut: (
            by_word(
                "does",
                holds="{player} is dealt cards, but sits the hand out.",
                bids="{player} is the bidder, but sits the hand out.",
                partners="{player} is a partner, but sits the hand out.",
                scores="{player} scores {count}, but sits the hand out.",
                leads="{player} plays first, but sits the hand out.",
                plays="{player} plays {card}, but sits the hand out.",
                captures="{player} captures cards, but sits the hand out.",
                counts="{player} counts {count}, but sits the hand out.",
            ),
            When(
                "dealers",
                When(
                    "dealer_named",
                    "The dealers sit out, and {dealers} dealt.",
                    "The dealers sit out, and {dealers} are taken to have dealt. "
                    "If another pair dealt, name the dealer.",
                ),
                "Check who is out, and who is at the table.",
            ),
        ),
        contradictions.TrickSize: When(
            "skipped",
            "The trick has no card for {skipped}, yet has one for a later player.",
            Plural(
                "has",
                "The trick has {has} card, and needs {needs}.",
                "The trick has {has} cards, and needs {needs}.",
            ),
        ),
        contradictions.MoveAfterEnd: by_word(
            "after",
            last_card="Every card has already been played.",
            auction="A bid of {bid} is recorded after the auction had ended.",
            all_passed="Nobody bid, so there was no hand to play.",
        ),
        contradictions.ContractMismatch: by_word(
            "field",
            bidder=When(
                "bidder",
                "The bidder is given as {written}, but in the auction {bidder} won it with {bid}.",
                "The bidder is given as {written}, but in the auction nobody bid.",
            ),
            bid=When(
                "bidder",
                "The bid is given as {written}, but in the auction {bidder} won it with {bid}.",
                "The bid is given as {written}, but in the auction nobody bid.",
            ),
        ),
        contradictions.CardsMissing: "No pile has {missing:or}.",
        contradictions.WrongSum: by_word(
            "unit",
            point=(
                "The points add up to {sum}, but a hand has {total}.",
                By("sum", {0: "Give the points that each captured, not their scores."}, ""),
            ),
            picture=(
                "The pictures add up to {sum}, but a hand has {total}.",
                By("sum", {0: "Give the pictures that each captured, not their scores."}, ""),
            ),
        ),
        contradictions.CountOutOfRange: When(
            "for_side",
            "{owner}'s side counts {count}, but no pile of this pack is worth less than {least} or "
            "more than {most}.",
            "{owner} counts {count}, but no pile of this pack is worth less than {least} or more "
            "than {most}.",
        ),
        contradictions.HandUnfinished: "The hand stops before its end, yet another follows, so it "
        "can't be scored.",
        contradictions.HandAfterMatchEnd: "The match had ended with hand {last_hand}, so this hand "
        "doesn't count.",
        Advice: (
            When(
                "player",
                When(
                    "all_legal",
                    "If {player}'s {replace} in {round} was {by}, every play is legal.",
                    "If {player}'s {replace} in {round} was {by}, the record holds together.",
                ),
                When(
                    "all_legal",
                    "If {round} was {by}, every play is legal.",
                    "If {round} was {by}, the record holds together.",
                ),
            ),
            plural_unless_zero(
                "others",
                "{others} other repair would also fit.",
                "{others} other repairs would also fit.",
            ),
        ),
    },
)
