"""For each finding code, a record that has only that finding, and its message in full."""

from referee.facts import appeals, readings, slips
from tests.helpers import KINDS, record
from tests.referee.records import CONTRACT, DUEL, FISH, PIK_DEAL, STOCK, fishing, kaali, pik

MESSAGES = {
    "must_follow_suit": (
        pik(deal=PIK_DEAL, tricks=["7H 9H JD KH"]),
        "Hand 1: Cleo didn't follow hearts in trick 1, but held J♥ and Q♥.",
    ),
    "must_trump": (
        record("two-ten-jack", {"dealer": "Ben", "deal": DUEL, "stock": STOCK, "moves": "AC 3D"}),
        "Hand 1: Ben didn't trump in trick 1, but held 2♥.",
    ),
    "revoke_implied": (
        record("two-ten-jack", {"dealer": "Ben", "moves": "AC 3D", "deal": DUEL}),
        "Hand 1: Ben didn't follow clubs or trump in trick 1, but must have been able to.",
    ),
    "out_of_turn": (
        pik(moves=["7H", {"player": "Cleo", "card": "JH"}]),
        "Hand 1, trick 1: Cleo played J♥ out of turn. It was Ben's turn.",
    ),
    "missed_capture": (
        fishing("6S", deal=FISH),
        "Hand 1, turn 1: Anna left 6♠ on the table, but it could take 4♦ or 4♣.",
    ),
    "invalid_capture": (
        fishing("9Sx4D"),
        "Hand 1, turn 1: Anna took 4♦ with 9♠, but it had to take A♠ or A♥.",
    ),
    "must_play_capture": (
        fishing("2S", {"must_play_capture": True}, deal=FISH),
        "Hand 1, turn 1: Anna played 2♠, which could take nothing, but held 6♠ (for 4♦ or 4♣) and"
        " 9♠ (for A♠ or A♥).",
    ),
    "bid_too_low": (kaali(bids=[160, 155]), "Hand 1: Ben bid 155, but had to beat Anna's 160."),
    "bid_too_high": (
        kaali(bids=[255]),
        "Hand 1: Anna bid 255, but the highest bid is 250. If the table uses two packs, set that "
        "house rule.",
    ),
    "bid_off_step": (
        kaali({"bid_step": 5}, bidder="Cleo", bid=152),
        "Hand 1: Cleo bid 152, but a bid must be a multiple of 5.",
    ),
    "called_own_card": (
        kaali(**CONTRACT, tricks=["AD"]),
        "Hand 1: Anna called A♦ from their own hand.",
    ),
    "wrong_dealer": (
        record("pik-dame", *[{"dealer": "Dev", "points": {"Anna": 67}}] * 2),
        "Hand 2: Dev dealt, but it was for Anna to deal.",
    ),
    "wrong_trump": (
        record("kakeya-toranpu", {"trump": "D", "points": {"Anna": 16}}),
        "Hand 1: Trumps were diamonds, but had to be spades. The hand is scored as it was played.",
    ),
    "bad_deal": (
        pik(deal=PIK_DEAL | {"Dev": "JS 10S KH AH KD QS 2C"}),
        "Hand 1: The deal can't be right. There are 7 cards for Dev, not 8. Q♠ is repeated (Anna "
        "and Dev). The pack has no 2♣. The deal lacks A♦, K♣ and A♣.",
    ),
    "card_not_in_pack": (
        pik(moves="2S 3S"),
        "Hand 1, trick 1: 2♠ isn't in the 32-card pack of this game.",
    ),
    "card_repeated": (
        fishing("4D 4D"),
        "Hand 1, turn 1: 4♦ appears in the layout and in turn 1.",
    ),
    "card_not_held": (
        fishing("2H 3H", deal=FISH),
        "Hand 1, turn 1: Anna is recorded as playing 2♥, but it was dealt to Ben.",
    ),
    "card_not_on_table": (
        fishing("2Sx8D 3Sx7D"),
        "Hand 1, turn 1: 2♠ takes 8♦, which wasn't there to take. The table had A♠, A♥, 4♦ and 4♣.",
    ),
    "wrong_stock_card": (
        fishing("2S 3S 4S", deal=FISH),
        "Hand 1, turn 1: 3♠ is recorded as turned from the stock, but it was dealt to Anna.",
    ),
    "played_twice": (
        pik(moves=["7H", "9H", {"player": "Anna", "card": "8H"}]),
        "Hand 1, trick 1: Anna plays a second card, 8♥, before Cleo and Dev played one.",
    ),
    "sitting_out": (
        record("kakeya-toranpu", {"dealer": "Anna", "points": {"Dev": 16}}, seats=6),
        "Hand 1: Dev counts 16, but sits the hand out. The dealers sit out, and Anna and Dev "
        "dealt.",
    ),
    "trick_size": (
        pik(tricks=["7H 8H 9H 10H JH"]),
        "Hand 1, trick 1: The trick has 5 cards, and needs 4.",
    ),
    "move_after_end": (
        kaali(bids=[250, 255]),
        "Hand 1: A bid of 255 is recorded after the auction had ended.",
    ),
    "contract_mismatch": (
        kaali(bids=[150, 160], bid=165),
        "Hand 1: The bid is given as 165, but in the auction Ben won it with 160.",
    ),
    "cards_missing": (
        record("two-ten-jack", {"captured": {"Anna": "2H 10H JH 2C 10C JC 2S 10S JS"}}),
        "Hand 1: No pile has A♠ or 6♦.",
    ),
    "points_total": (
        record("etori", {"points": {"Anna": 20, "Ben": -4}}),
        "Hand 1: Anna counts 20, but no pile of this pack is worth less than 0 or more than 16.",
    ),
    "aces_needed": (
        record("kakeya-toranpu", {"points": {"Anna": 8, "Ben": 8}, "aces": {"Anna": "AS AH"}}),
        "Hand 1: At 8–8 the stones depend on who captured A♦ and A♣.",
    ),
    "hand_unfinished": (
        record("pik-dame", {"dealer": "Dev"}, {"points": {"Anna": 67}}),
        "Hand 1: The hand stops before its end, yet another follows, so it can't be scored.",
    ),
    "hand_after_match_end": (
        record("pik-dame", {"points": {"Anna": 67}}, {"moves": "2S"}, options={"hands": 1}),
        "Hand 2: The match had ended with hand 1, so this hand doesn't count.",
    ),
    "score_mismatch": (
        pik(points={"Anna": 67}, claimed={"Anna": 76}),
        "Hand 1: The table wrote 76 for Anna, but it comes to 67.",
    ),
    "dealer_assumed": (
        record("pik-dame", {"moves": "7H"}),
        "Hand 1: The record names no dealer, so Dev is taken to have dealt and Anna to play "
        "first. If someone else dealt, the names here are wrong.",
    ),
    "leader_assumed": (
        record("etori", {"dealer": "Anna", "moves": "7H"}),
        "Hand 1: Ben or Dev may lead, and the record doesn't say who did, so it is taken to be "
        "Ben. If it wasn't, the names here are wrong.",
    ),
    "trump_assumed": (
        record("kakeya-toranpu", {"points": {"Anna": 16}}, start={"hand": 3}),
        "Hand 3: The record doesn't give trumps, so they are taken to be spades.",
    ),
    "speculation_undeclared": (
        record("two-ten-jack", {"dealer": "Ben", "moves": "AS"}),
        "Hand 1, trick 1: Anna led A♠, and the record doesn't say whether as a trump or a spade. "
        "A reply that suits either is accepted.",
    ),
    "partners_differ": (
        kaali(**CONTRACT, partners=["Cleo"], tricks=["2D AD"]),
        "Hand 1: The record has Anna and Cleo as the bidder's side, but the called cards make it "
        "Anna and Ben, which is what counts.",
    ),
    "claim_unchecked": (
        pik(moves="7H", claimed={"Anna": 99}),
        "Hand 1: The hand stops before its end, so the scores written down can't be checked yet.",
    ),
    "count_impossible": (
        record("chinese-ten", {"points": {"Anna": 1, "Ben": 139, "Cleo": 100}}, seats=3),
        "Hand 1: Anna counts 1, but no pile of this pack is worth that. The hand is scored as "
        "written, so check the count.",
    ),
    "award_empty": (
        pik(points={"Anna": 67}, awarded={}),
        "Hand 1: The award names nobody, so everyone scores 0 in place of the hand's own result.",
    ),
    "adjustment_doubled": (
        record(
            "etori",
            {
                "points": {"Anna": 16},
                "adjustments": [{"player": p, "points": -1} for p in ("Anna", "Cleo")],
            },
        ),
        "Hand 1: An adjustment of -1 stands under both Anna and Cleo. Each applies to the pair, "
        "so it counts twice. If it is meant once, write it under one of them.",
    ),
    "stock_card_reassigned": (
        fishing(["2S", {"player": "Ben", "card": "3D"}]),
        "Hand 1, turn 1: The record gives the stock card 3♦ to Ben, but it counts for Anna, "
        "who had just played.",
    ),
    "score_impossible": (
        kaali(bidder="Anna", bid=160, partners=["Ben"], scores={"Anna": 160}),
        "Hand 1: Anna's bid of 160 can't have given these scores. The record has Ben as the "
        "partner. It has the bid as made. The scores count as written, so check them.",
    ),
    "void_hand_scored": (
        pik(misdeal=True, points={"Dev": -5}),
        "Hand 1: The hand is void, so the figures written for it don't count. A penalty for the "
        "misdeal is an adjustment.",
    ),
    "red_fives_doubted": (
        record("chinese-ten", {"points": {"Anna": 210}, "red_fives": "Anna"}),
        "Hand 1: Anna took the red fives, but they win nothing. If the table plays that they do, "
        "set the house rule for the bonus.",
    ),
    "partner_repeated": (
        kaali(**CONTRACT, partners=["Ben", "ben"]),
        "Hand 1: Ben is listed twice as a partner, and scores once. If someone else was meant, "
        "the scores are wrong.",
    ),
    "bid_after_pass": (
        kaali({"pass_is_final": True}, bids=["pass", 150, {"player": "Anna", "bid": 160}]),
        "Hand 1: Anna bid 160, but had passed, and a pass is final.",
    ),
    "adjustment_repeated": (
        pik(adjustments=[{"player": "Ben", "points": -10, "reason": "late"}] * 2),
        "Hand 1: The adjustment of -10 for Ben is written twice, and counts twice. If it is meant "
        "once, take one out.",
    ),
    "no_opponents": (
        record("kaali-teeri", CONTRACT | {"partners": ["Ben", "Cleo"], "made": True}, seats=3),
        "Hand 1: Everyone is on Anna's side, so there are no opponents. It is scored as written, "
        "so check the partners.",
    ),
    "side_points_needed": (
        kaali({"opponents_score": "points"}, **CONTRACT, partners=["Ben"], made=False),
        "Hand 1: Anna's bid failed, and the opponents score what they captured. Give the points "
        "that Anna's side captured, in place of Made.",
    ),
    "no_sweep_assumed": (
        kaali({"sweep": 300}, **CONTRACT, partners=["Ben"], made=True),
        "Hand 1: Anna's side is taken not to have captured every point. If it did, give its "
        "points in place of Made.",
    ),
    "equal_cards_assumed": (
        kaali({"packs": 2, "min_bid": 150}, **CONTRACT, tricks=["AS 2S AS 4S"]),
        "Hand 1, trick 1: Anna and then Cleo played A♠, and the later is taken to win. If the "
        "first wins at this table, the tricks and scores from here on are wrong. Set the house "
        "rule for equal cards to settle it.",
    ),
}
# OF_A_HAND lists the codes that need an example above. The others have tests of their own.
OF_A_READING = ["substitute_listed", *(notice.code for notice in readings.NOTICES)]
OF_A_MATCH = ["house_rule_likely", "totals_impossible"]
OF_A_PENALTY = ["penalty_written", "penalty_maybe_twice"]
OF_A_SLIP = [fact.code for fact in (*slips.FINDINGS, *appeals.FINDINGS)]
OF_A_HAND = [
    code for code in KINDS if code not in (*OF_A_MATCH, *OF_A_READING, *OF_A_SLIP, *OF_A_PENALTY)
]
