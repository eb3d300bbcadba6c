"""Messages for Kaali Teeri."""

from languages.english.notices import AS_WRITTEN
from languages.wording import By, Plural, Several, When, Wording, by_word
from referee.games.kaali_teeri import equal_cards, partners, scoring, written_scores

_TWO_PACKS = "In a file, two packs are the option packs 2."
_REPEATED = When(
    "repeated",
    Plural(
        "repeated",
        "{repeated} has a share for each called card.",
        "{repeated} have a share for each called card.",
    ),
)

WORDING = Wording(
    how_to_play={
        "kaali-teeri": (
            "From the player after the dealer, each passes or bids from 150 to 250. The highest "
            "bidder names trumps, calls a card, and leads. Whoever holds a called card is their "
            "secret partner.",
            "Follow suit if you can. 3♠ is the highest trump, and is worth 30. Each ace, king, "
            "queen, jack and ten is worth 10, and each five 5.",
            "If the bidder's side captures at least the bid, each of them scores it. If not, each "
            "opponent does.",
        )
    },
    labels={
        "three_of_spades": "Three of spades",
        "three_of_spades.top_trump": "Top trump",
        "three_of_spades.top_spade": "Top spade",
        "three_of_spades.plain": "Plain",
        "scoring": "Scoring",
        "scoring.standard": "Standard",
        "scoring.double_bidder": "Double bidder",
        "min_bid": "Min bid",
        "max_bid": "Max bid",
        "bid_step": "Bid step",
        "pass_is_final": "Pass is final",
        "all_pass": "All pass",
        "all_pass.no_score": "No score",
        "all_pass.redeal": "Redeal",
        "all_pass.first_bids": "First bids",
        "all_pass.last_bids": "Last bids",
        "packs": "Packs",
        "cards_each": "Cards each",
        "removed": "Removed",
        "equal_cards": "Equal cards",
        "equal_cards.last": "Last",
        "equal_cards.first": "First",
        "bidder_bonus": "Bidder bonus",
        "bidder_wins": "Bidder wins",
        "bidder_loses": "Bidder loses",
        "partners_lose": "Partners lose",
        "opponents_win": "Opponents win",
        "opponents_score": "Opponents score",
        "opponents_score.bid": "The bid",
        "opponents_score.points": "Their points",
        "sweep": "Sweep",
        "share_per_call": "A share for each call",
        "no_trumps": "No trumps allowed",
    },
    options={
        "three_of_spades": "Whether 3♠ is the top trump, a spade that wins any trick, or a plain "
        "low spade.",
        "no_trumps": "The bidder may name no trumps.",
        "share_per_call": "A partner who holds two called cards scores twice. List them twice in a "
        "result.",
        "opponents_score": "What each opponent scores when the bid fails: the bid, or the points "
        "that their side captured.",
        "sweep": "What the bidder's side scores, in place of the bid, for capturing every point. "
        "With 0 there is no such rule.",
        "scoring": "With a double bidder, the bidder wins twice the bid or loses it once, unless "
        "other multiples are set.",
        "min_bid": "The lowest bid. With two packs the default is 250.",
        "max_bid": "The highest bid, which ends the auction. The default is all the points in the "
        "pack.",
        "bid_step": "A bid must be a multiple of it.",
        "pass_is_final": "A player who has passed may not bid again.",
        "all_pass": "If everyone passes: no score, a redeal, or the first or last speaker must "
        "bid.",
        "packs": "One pack, or two shuffled together.",
        "cards_each": "How many cards each player is dealt. Unset, the most that deal evenly.",
        "removed": "The worthless cards left out, in place of the lowest. Two twos from one pack "
        "are left out only when five play. With two packs there is no default.",
        "equal_cards": "With two packs: which of two equal cards in a trick wins.",
        "bidder_bonus": "Extra points for a bidder who makes the bid.",
        "bidder_wins": "How many times the bid the bidder wins by making it.",
        "bidder_loses": "How many times the bid the bidder loses by failing.",
        "partners_lose": "How many times the bid each partner loses when it fails.",
        "opponents_win": "How many times the bid each opponent wins when it fails.",
    },
    errors={
        "removed_scores": "Only worthless cards can be removed, and not {cards:or}.",
        "removed_too_often": Several(
            "packs",
            "{card} is removed more than once, but there is one pack.",
            "{card} is removed more than twice.",
        ),
        "uneven_deal": When(
            "each",
            "That leaves {left} cards, which aren't {each} each for {players} players.",
            "That leaves {left} cards, which don't deal evenly to {players} players.",
        ),
        "no_such_deal": "With {players} players, this many packs give from {least} to {most} cards "
        "each.",
        "too_few_worthless": "Too few cards are worthless to leave some out and deal evenly to "
        "{players} players.",
        "points_left_out": "The card points add up to {sum}, but these house rules need all "
        "{total}. If some were set aside, write the hand's scores instead.",
        "no_bid_possible": "The lowest bid, {lowest}, is above the highest, {highest}.",
        "bids_need_dealer": "Bids need a dealer, in this hand or an earlier one.",
        "made_only": By(
            "players",
            {3: "Three players are scored from made, side points or scores, and not from cards."},
            "With one pack, seven or more players are scored from made, side points or scores. If "
            "the table used two, set that house rule.",
        ),
        "no_second_copy": "One pack has no second copy of a card. If the table used two, set that "
        "house rule.",
        "wrong_call": Several(
            "packs",
            Several(
                "most",
                "With {players} players the bidder calls one card.",
                "With {players} players the bidder calls one card, or two different cards.",
            ),
            "With {players} players the bidder calls from one to {most} cards, each once, as in "
            "1st AS, 2nd AS.",
        ),
        "contract_incomplete": by_word(
            "field",
            bidder="This hand needs its bidder, or the bids.",
            bid="This hand needs its bid, or the bids.",
            trump="This hand needs its trump.",
            called="This hand needs its called card.",
            partners="This hand needs its partners, even if there were none: then write none.",
        ),
    },
    meanings={
        "called_own_card": "The bidder called a card from their own hand.",
        "partners_differ": "The partners written down don't match the cards that the bidder "
        "called, or there are too many partners.",
        "partner_repeated": "A partner is listed twice.",
        "side_points_needed": "The opponents score what they captured, and the record doesn't say "
        "what that was.",
        "no_sweep_assumed": "The record says only that the bid was made, so Cardref assumed that "
        "the bidder's side didn't capture every point.",
        "no_opponents": "Everyone is on the bidder's side.",
        "equal_cards_assumed": "Two identical cards tied for a trick, and no house rule says which "
        "wins, so Cardref assumed that the later card does.",
    },
    hints={
        "partner_repeated": "If a partner scores for each called card, put share_per_call yes in "
        "the options.",
        "equal_cards_assumed": "Put equal_cards first or equal_cards last in the options.",
        "removed_too_often": Several("packs", _TWO_PACKS, ""),
        "made_only": By("players", {3: ""}, _TWO_PACKS),
        "no_second_copy": _TWO_PACKS,
        "contract_incomplete": By("field", {"partners": "In JSON, no partners is []."}, ""),
    },
    rules={
        "called_own_card": "The bidder must call another's card, and gets no partner by their own.",
        "three_is_trump": "A player must follow suit if they can. 3♠ is a trump.",
        "three_is_no_spade": "A player must follow suit if they can. 3♠ is a trump, not a spade.",
    },
    scoring_notes={
        "kaali-teeri": (
            When(
                "needs_side_points",
                "For each hand, tick the bidder and any partners, and write the bid and the points "
                "that the bidder's side captured.",
                "For each hand, tick the bidder and any partners, write the bid, and tick whether "
                "it was made.",
            ),
            When("share_per_call", "Tick ×2 for a partner who held two called cards."),
        )
    },
    asks={
        "bids": ("Bids", "What is bid?"),
        "called": ("Called", "Which card is called?"),
        "bidder": ("Bidder", "Who won the auction?"),
        "bid": ("Bid", "What was the bid?"),
        "partners": ("Partners", "Who were the bidder's partners?"),
        "made": ("Made", "Was the bid made?"),
        "side_points": ("Side points", "How many points did the bidder's side capture?"),
        "kaali-teeri.scores": ("Everyone passed", "Did everyone pass?"),
        "kaali-teeri.misdeal": ("Everyone passed", "Did everyone pass?"),
    },
    facts={
        partners.CalledOwnCard: "{player} called {cards} from their own hand.",
        partners.OtherPartners: "The record has {written} as the bidder's side, but the called "
        "cards make it {shown}, which is what counts.",
        partners.TooManyPartners: "{bidder} has {partners} partners, but with {players} players "
        "the bidder can call at most {most}. It is scored as written.",
        partners.PartnerRepeated: "{partner} is listed twice as a partner, and scores once. If "
        "someone else was meant, the scores are wrong.",
        partners.NoOpponents: "Everyone is on {bidder}'s side, so there are no opponents. It is "
        "scored as written, so check the partners.",
        equal_cards.EqualCardsAssumed: "{earlier} and then {later} played {card}, and the later "
        "is taken to win. If the first wins at this table, the tricks and scores from here on are "
        "wrong. Set the house rule for equal cards to settle it.",
        written_scores.NoContractGives: (
            When(
                "bidder",
                When(
                    "bid",
                    "{bidder}'s bid of {bid} can't have given these scores.",
                    "No bid by {bidder} gives these scores.",
                ),
                By(
                    "bid",
                    {None: "No bid gives these scores.", 0: "Nobody bid, so nobody can score."},
                    "No bid of {bid} gives these scores.",
                ),
            ),
            When(
                "partners",
                Plural(
                    "partners",
                    "The record has {partners} as the partner.",
                    "The record has {partners} as the partners.",
                ),
            ),
            By("made", {True: "It has the bid as made.", False: "It has the bid as failed."}, ""),
            AS_WRITTEN,
        ),
        scoring.PassedOut: "Everyone passed.",
        scoring.SidePointsNeeded: "{bidder}'s bid failed, and the opponents score what they "
        "captured. Give the points that {bidder}'s side captured, in place of Made.",
        scoring.NoSweepAssumed: "{bidder}'s side is taken not to have captured every point. If it "
        "did, give its points in place of Made.",
        scoring.BidMade: (
            When(
                "captured",
                "{bidder}'s side captured {captured}, and made the bid of {bid}.",
                "{bidder}'s side made the bid of {bid}.",
            ),
            When("sweep", "That is every point, which scores {sweep} in place of the bid."),
            When("bonus", "{bidder} gets a bonus of {bonus}."),
            _REPEATED,
        ),
        scoring.BidFailed: (
            When(
                "captured",
                "{bidder}'s side captured {captured}, and failed the bid of {bid}.",
                "{bidder}'s side failed the bid of {bid}.",
            ),
            When("opponents_points", "The opponents captured {opponents_points}."),
            _REPEATED,
        ),
    },
)
