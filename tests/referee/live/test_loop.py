"""One loop plays every game, and its choices agree with a second reading of the rules."""

import random
from itertools import combinations

import pytest

from referee import games
from referee.cards import card, card_list, distinct, named, pick_all
from referee.live.choices import for_some_holding
from referee.record import Move
from referee.rules.duties import Position
from tests import croupier
from tests.helpers import check, faults, notices, record
from tests.referee.live.playing import dealt, next_of, play_out, write

HOUSE_RULES = [
    ("pik-dame", 4, {"queen_returns": False, "hands": 1}),
    ("kaali-teeri", 4, {"three_of_spades": "plain", "bid_step": 5, "pass_is_final": True}),
    ("kaali-teeri", 5, {"all_pass": "last_bids", "min_bid": 250}),
    ("kaali-teeri", 4, {"cards_each": 8, "bid_step": 7}),
    ("kaali-teeri", 7, {"packs": 2, "equal_cards": "first", "cards_each": 8}),
    ("kaali-teeri", 12, {"packs": 2, "cards_each": 5}),
    ("kaali-teeri", 3, {}),
    ("kaali-teeri", 9, {"max_bid": 1_000_000_000}),
    ("kakeya-toranpu", 6, {"first_trump": "H", "ace_penalties": "any_loss"}),
    ("chinese-ten", 3, {"must_play_capture": True, "dealer_starts": True}),
    ("chinese-ten", 4, {"capture_optional": True, "red_fives_bonus": 10}),
]
TABLES = [*((*table, {}) for table in croupier.TABLES), *HOUSE_RULES]
ASSUMPTIONS = {"dealer_assumed", "leader_assumed", "speculation_undeclared"}


@pytest.mark.parametrize(("game", "seats", "options"), TABLES)
@pytest.mark.parametrize(
    ("known", "seed"),
    [
        ("everything", 1),
        ("the deal", 0),
        pytest.param("everything", 0, marks=pytest.mark.slow),
        pytest.param("the deal", 1, marks=pytest.mark.slow),
        # With no deal, random cards often revoke, and each revoke starts a search for slips.
        pytest.param("nothing", 1, marks=pytest.mark.slow),
    ],
)
def test_one_loop_plays_a_whole_hand(game, seats, options, known, seed):
    rng, live = random.Random(seed), record(game, {}, seats=seats, options=options)
    has_deal = known != "nothing" and next_of(live)["pack"]
    live["hands"] = [hand := dealt(game, seats, options, rng) if has_deal else {}]
    stock_hidden = known == "the deal" and hand.pop("stock", None)
    play_out(live, rng, optional=seed / 2)
    verdict = check(live)
    assert verdict["hands"][0]["status"] == "complete"
    assert not ASSUMPTIONS & {*notices(verdict)}
    shown_up_later = {"must_follow_suit", "revoke_implied", "called_own_card"}
    shown_up_later.add("must_play_capture")
    allowed = set() if has_deal and not stock_hidden else shown_up_later
    assert {code for code, _ in faults(verdict)} <= allowed


@pytest.mark.parametrize(("game", "seats"), croupier.TABLES)
def test_the_loop_goes_on_past_cards_that_were_not_seen(game, seats):
    rng = random.Random(seats)
    live = record(game, hand := dealt(game, seats, {}, rng), seats=seats)
    play_out(live, rng, unseen=0.1)
    assert "?" in hand["moves"]
    assert {code for code, _ in faults(check(live))} <= {"cards_unknown"}


@pytest.mark.parametrize(("game", "seats"), croupier.TABLES)
@pytest.mark.parametrize("deal", [True, False])
def test_a_hand_that_was_really_played_can_be_followed(game, seats, deal):
    played = croupier.play(game, seats, random.Random(7))
    truth = played.hand("moves", deal=deal)
    hand = {field: truth[field] for field in ("deal", "stock", "dealer") if field in truth}
    live = played.record() | {"hands": [hand]}
    to_write = {field: truth[field].split() for field in ("layout", "moves") if field in truth}
    if "bidder" in truth:
        after_dealer = played.players.index(truth["dealer"]) + 1
        before = (played.players.index(truth["bidder"]) - after_dealer) % seats
        bids = ["pass"] * before + [150] + ["pass"] * (seats - 1)
        to_write |= {"bids": bids, "called": list(truth["called"])}
    while turn := next_of(live):
        calls = [ask for ask in turn["asks"][1:] if ask["field"] == "called" and to_write["called"]]
        ask, place = (calls or turn["asks"])[0], len(hand.get("moves", ()))
        choice = to_write[ask["field"]].pop(0) if ask["append"] else truth[ask["field"]]
        assert choice in ask["choices"]
        if ask["field"] == "moves":
            assert turn["player"] == played.moves[place][0]
            cards = {move.split("x")[0].split("=")[0] for move in ask["choices"]}
            legal = set(played.choices[place])
            assert cards == legal if deal else legal <= cards <= set(turn["unseen"])
        write(hand, ask, choice)
    verdict = check(live)
    assert (faults(verdict), verdict["hands"][0]["points"]) == ([], played.points)


@pytest.mark.parametrize("led", [("7C", None), ("2H", None), ("AS", None), ("AS", "spade")])
def test_for_some_holding_agrees_with_trying_every_holding(led):
    game, rng = games.set_up(games.GAMES["two-ten-jack"], 2, {}), random.Random(1)
    position = Position(1, Move(card(led[0]), declared=led[1]), 0)
    for _ in range(200):
        cards = rng.sample(card_list(game.pack & ~named(led[0])), 7)
        held, hidden = rng.randrange(3), rng.randrange(1, 5)
        sure, others = (pick_all(part, game.pack) for part in (cards[:held], cards[held:]))
        holdings = (sure | pick_all(rest, game.pack) for rest in combinations(cards[held:], hidden))
        every = {
            legal for holding in holdings for legal in card_list(game.legal(position, holding))
        }
        actual = for_some_holding(
            lambda holding: game.legal(position, holding), sure, others, hidden
        )
        assert set(distinct(actual)) == every
