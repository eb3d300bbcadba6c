"""Made-up games that try the parts of the referee which the real games don't use."""

import random

import pytest

from languages.choosing import ENGLISH
from referee import games, hands
from referee.cards import EVERY_CARD, HEARTS, SUIT, named, ranked
from referee.facts.illegal import BrokenDuty
from referee.games.chinese_ten import ChineseTen
from referee.ranking import Ranking
from referee.rules.duties import Duty
from referee.rules.options import HANDS, target
from referee.rules.trick_game import TrickGame
from referee.table import Dealer, MatchState, Opening
from schemas.ranking import Method
from schemas.record import loading
from service.usecases.standings import StandingsBuilder
from tests import croupier
from tests.helpers import check, faults, record, repair_ids, upload


class Small(TrickGame):
    """Two players, eight cards, and a point for each ace."""

    name = "Small"
    player_counts = (2,)
    house_rules = (HANDS,)

    def cards_in_play(self):
        return ranked("K A")

    def card_values(self):
        return [(ranked("A"), 1)]


class TwoPacks(Small):
    slug = "two-packs"
    packs = 2

    def cards_in_play(self):
        return named("AS KS AH KH")


class TwoPackFishing(ChineseTen):
    slug = "two-pack-fishing"
    packs = 2


class Lowest(Small):
    slug = "lowest"
    house_rules = (target(5),)
    ranking = Ranking.LOWEST_WINS


class Forbidden(BrokenDuty):
    code = "forbidden"


class Restricted(Small):
    """K♣ opens, no ace is thrown on the first trick, and hearts are led only once broken."""

    slug = "restricted"
    possible_findings = (*Small.possible_findings, Forbidden)

    def lead_duties(self, trump):
        unbroken = Duty(Forbidden, EVERY_CARD & ~SUIT[HEARTS], until=SUIT[HEARTS])
        return Duty(Forbidden, named("KC"), until=EVERY_CARD), unbroken

    def follow_duties(self, led, trump):
        return *super().follow_duties(led, trump), Duty(Forbidden, ranked("K"), until=EVERY_CARD)


class Swapping(Small):
    slug = "swapping"

    def before_play(self, table):
        return Opening(holdings=table.holdings[::-1])


@pytest.fixture(autouse=True)
def made_up_games(monkeypatch):
    for game in (TwoPacks, TwoPackFishing, Lowest, Restricted, Swapping):
        monkeypatch.setitem(games.GAMES, game.slug, game)
    words = "{player} played {card}, not {legal:or}."
    monkeypatch.setitem(ENGLISH._wording.facts, Forbidden, words)


def one_hand(game, detail="full", **hand):
    return check(record(game, {"dealer": "Ben", **hand}), detail)


@pytest.mark.parametrize(("slug", "seats"), croupier.TABLES)
def test_judging_a_hand_is_a_function_with_a_frozen_result(slug, seats):
    played = croupier.play(slug, seats, random.Random(1), revoke=slug != "chinese-ten")
    loaded = loading.load(played.record())
    (line_up, hand), game = loaded.hands[0], games.played_in(loaded)
    before = MatchState(1, Dealer(0), None, dict.fromkeys(loaded.people, 5))
    result = hands.judge(game, line_up, hand, before)
    assert result == hands.judge(game, line_up, hand, before)
    assert loaded == loading.load(played.record())
    # Hashing proves that the result is immutable. Its table is left out, as it has dicts.
    assert hash(result._replace(table=None)) == hash(result._replace(table=None))


# Several copies of a card

DOUBLES = {"Anna": "AS KS KS AH", "Ben": "AS AH KH KH"}


@pytest.mark.parametrize("deal", [DOUBLES, None])
def test_each_copy_is_played_and_counted_and_the_first_of_equals_wins(deal):
    verdict = one_hand("two-packs", deal=deal, tricks=["AS AS", "KS KH", "KS KH", "AH AH"])
    (hand,) = verdict["hands"]
    assert (verdict["findings"], hand["scores"]) == ([], {"Anna": 4, "Ben": 0})
    assert hand["breakdown"][0]["cards"] == ["AS", "AS", "AH", "AH"]


@pytest.mark.parametrize("deal", [DOUBLES, None])
def test_the_second_copy_proves_a_revoke(deal):
    (finding,) = one_hand("two-packs", deal=deal, tricks=["AS KH", "KS AS"])["findings"]
    assert (finding["player"], finding["move"], finding["legal"]) == ("Ben", 2, ["AS"])
    assert finding["params"]["held"] == [{"card": "AS", "trick": 2}]


def test_a_card_held_twice_is_one_choice_and_stays_after_one_is_played():
    (hand,) = one_hand("two-packs", "replay", deal=DOUBLES, moves="AS AS KS KH")["hands"]
    assert hand["replay"]["seats"][0]["cards"] == ["KS", "KS", "AS", "AH"]
    assert hand["replay"]["steps"][0]["legal"] == ["KS", "AS", "AH"]
    assert hand["next"]["legal"] == ["KS", "AH"]


@pytest.mark.parametrize(
    ("hand", "message"),
    [
        ({"moves": "AS AS AS"}, "A♠ appears more than 2 times, and is played in tricks 1 and 2."),
        ({"captured": {"Anna": "AS AS AS AH AH"}}, "A♠ is listed more than 2 times, under Anna."),
        ({"captured": {"Anna": "AS AS AH"}}, "No pile has A♥."),
        ({"deal": DOUBLES | {"Ben": "AS AH KH KS"}}, "K♠ is repeated (Anna and Ben)."),
        ({"deal": DOUBLES, "moves": "AH KH KS KH"}, "Ben didn't follow spades in trick 2"),
        ({"deal": DOUBLES, "moves": "AH KH AH KS"}, "Ben played A♥ out of turn."),
    ],
)
def test_copies_are_counted(hand, message):
    (finding,) = one_hand("two-packs", **hand)["findings"]
    assert message in finding["message"]


def test_a_third_copy_is_repaired_like_any_slip():
    verdict = one_hand("two-packs", tricks=["AS AS", "KS KH", "KS KH", "AH AS"])
    assert len(verdict["findings"]) == 1
    assert repair_ids(verdict)[0] == "mistyped-8-AS-AH"


def test_fishing_takes_one_copy_at_a_time():
    verdict = one_hand("two-pack-fishing", layout="3H 3H KS QS", moves="7Hx3H 7Hx3H")
    assert (verdict["findings"], verdict["hands"][0]["points"]["Anna"]) == ([], 20)
    third = one_hand("two-pack-fishing", layout="3H 3H KS QS", moves="7Hx3H 7Hx3H 7Dx3H")
    assert faults(third) == [("card_not_on_table", None)]


# Which way totals rank


def test_the_lowest_total_ranks_first_everywhere():
    hands = [{"points": {"Anna": 3, "Ben": 1}}] * 2
    assert "and Ben leads with 1." in check(record("lowest", hands[0]))["ruling"]
    verdict = check(record("lowest", *hands))
    assert (verdict["winners"], verdict["standings"][0]["player"]) == (["Ben"], "Ben")
    assert "Ben wins with 2." in verdict["ruling"]
    league = StandingsBuilder()
    league.add(upload(record("lowest", hands[0])))
    for rank_by, ranks in (("total", [1, 2]), ("wins", [1, 1])):
        rows = league.build(Method((rank_by,)))["standings"]
        assert [(row["player"], row["rank"]) for row in rows] == [("Ben", 1), ("Anna", ranks[1])]


def test_a_tie_at_the_target_plays_on():
    assert not check(record("lowest", *[{"points": {"Anna": 2, "Ben": 2}}] * 3))["finished"]


# One definition of what may be played

NO_HEARTS = {"Anna": "KC AC AH KD", "Ben": "KS AS KH AD"}


@pytest.mark.parametrize(
    ("moves", "legal", "foul"),
    [
        ("", ["KC"], "AC"),
        ("KC", ["KS", "KH"], "AS"),
        ("KC KS", ["KD", "AC"], "AH"),
        ("KC KH", ["AH", "KD", "AC"], None),
        ("KC KS AC", ["AS", "KH", "AD"], None),
    ],
)
def test_findings_next_and_the_replay_agree_on_what_is_legal(moves, legal, foul):
    assert one_hand("restricted", deal=NO_HEARTS, moves=moves)["hands"][0]["next"]["legal"] == legal
    for card in [*legal, foul] if foul else legal:
        verdict = one_hand("restricted", "replay", deal=NO_HEARTS, moves=f"{moves} {card}")
        played = [step for step in verdict["hands"][0]["replay"]["steps"] if step["move"]]
        assert played[-1]["legal"] == legal
        fouls = [(finding["code"], finding["legal"]) for finding in verdict["findings"]]
        assert fouls == ([("forbidden", legal)] if card == foul else [])


def test_a_later_play_proves_a_forbidden_lead():
    assert one_hand("restricted", moves="KC KS AH KH")["findings"] == []
    (finding,) = one_hand("restricted", moves="KC KS AH KH KD")["findings"]
    assert (finding["code"], finding["move"], finding["legal"]) == ("forbidden", 3, ["KD"])


def test_cards_that_changed_hands_are_played_by_their_new_holders():
    assert one_hand("swapping", deal=NO_HEARTS, moves="KH AH")["findings"] == []
    (finding,) = one_hand("swapping", deal=NO_HEARTS, leader="Anna", moves="KC")["findings"]
    assert "playing K♣, but it had been passed to Ben." in finding["message"]


def test_a_forbidden_lead_is_followed_and_won_like_any_other():
    deal = {"Anna": "KC KS AH KD", "Ben": "AC AS KH AD"}
    verdict = one_hand("restricted", "replay", deal=deal, moves="KS AS KH AH KC AC AD")
    (hand,) = verdict["hands"]
    assert [trick["winner"] for trick in hand["tricks"]] == ["Ben", "Anna", "Ben"]
    assert [finding["move"] for finding in verdict["findings"]] == [1, 3]


def test_a_duty_that_has_lapsed_stays_lapsed():
    verdict = one_hand("restricted", "replay", deal=NO_HEARTS, moves="KC KH AC KS AH")
    assert (verdict["findings"], verdict["hands"][0]["replay"]["steps"][-1]["legal"]) == (
        [],
        ["AH", "KD"],
    )
