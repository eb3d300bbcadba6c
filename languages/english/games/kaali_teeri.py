"""Kaali Teeri."""

from languages.wording import By, Plural, When, Wording
from referee.games import kaali_teeri as game

WORDING = Wording(
    options={
        "three_of_spades": "Whether 3♠ is the top trump or a plain low spade.",
        "scoring": "With double_bidder, the bidder wins twice the bid or loses it.",
        "min_bid": "The lowest bid.",
        "max_bid": "The highest bid, which ends the auction.",
        "bid_step": "A bid must be a multiple of it.",
        "pass_is_final": "A player who has passed may not bid again.",
        "removed": "The twos left out with five.",
    },
    errors={
        "not_two_twos": "Expected two different twos, such as 2C 2D.",
        "no_bid_possible": "The lowest bid is above the highest.",
        "bids_need_dealer": "Bids need a dealer, in this hand or an earlier one.",
        "made_only": "Seven or more players are scored from made alone.",
        "wrong_call": Plural(
            "most",
            "With {players} players the bidder calls one card.",
            "With {players} players the bidder calls one card, or two different cards.",
        ),
        "contract_incomplete": By(
            "field",
            {
                "bidder": "This hand needs its bidder, or the bids.",
                "bid": "This hand needs its bid, or the bids.",
                "trump": "This hand needs its trump.",
                "called": "This hand needs its called card.",
                "partners": "This hand needs its partners, even if there were none.",
            },
        ),
    },
    meanings={
        "called_own_card": "The bidder called a card from their own hand.",
        "partners_differ": "The partners written down don't fit the cards called.",
    },
    rules={
        "three_is_trump": "A player who can follow suit must, and 3♠ is a trump.",
        "three_is_no_spade": "A player who can follow suit must, and 3♠ is a trump, not a spade.",
    },
    facts={
        game.CalledOwnCard: "{player} called {cards} from their own hand, and gets no partner by "
        "it. The bidder must call another's card.",
        game.OtherPartners: "The record has {written} as the bidder's side, but the called cards "
        "make it {shown}, which is what counts.",
        game.TooManyPartners: "{bidder} has {partners} partners, but with {players} players the "
        "bidder can call at most {most}. It is scored as written.",
        game.PassedOut: "Everyone passed.",
        game.BidMade: When(
            "captured",
            "{side} made {bidder}'s bid of {bid}, capturing {captured}, so {player} scores "
            "{score}.",
            "{side} made {bidder}'s bid of {bid}, so {player} scores {score}.",
        ),
        game.BidFailed: When(
            "captured",
            "{side} failed {bidder}'s bid of {bid}, capturing {captured}, so {player} scores "
            "{score}.",
            "{side} failed {bidder}'s bid of {bid}, so {player} scores {score}.",
        ),
    },
)
