"""The option `revoke_penalty`: what it takes, and when it takes nothing."""

import pytest

from referee import match
from schemas.record import loading
from tests.helpers import check, faults, notices, record
from tests.referee.records import DUEL, PIK_DEAL
from tests.seeded_hands import with_revoke

REVOKE = {"dealer": "Dev", "deal": PIK_DEAL, "tricks": ["7H 9H JD KH"]}


def penalised(game, *hands, points=20, **options):
    return check(record(game, *hands, options={"revoke_penalty": points, **options}))


def test_the_penalty_is_an_adjustment_with_its_reason():
    verdict = penalised("pik-dame", REVOKE)
    assert verdict["totals"] == {"Anna": 0, "Ben": 0, "Cleo": -20, "Dev": 0}
    assert verdict["hands"][0]["adjustments"] == [
        {"player": "Cleo", "points": -20, "reason": "Revoke in trick 1."}
        | {"counts_for": ["Cleo"], "by": "house_rule"}
    ]


def test_each_revoke_costs_it():
    verdict = penalised("pik-dame", REVOKE | {"tricks": ["7H 9H JD KH", "AH 8H 10H QD"]})
    assert (faults(verdict), verdict["totals"]["Cleo"]) == ([("must_follow_suit", "Cleo")] * 2, -40)


def test_a_revoke_that_is_only_implied_costs_it_too():
    verdict = penalised("two-ten-jack", {"dealer": "Ben", "moves": "AC 3D", "deal": DUEL}, points=3)
    assert (faults(verdict), verdict["totals"]["Ben"]) == ([("revoke_implied", "Ben")], -3)


def test_other_illegal_plays_cost_nothing():
    verdict = penalised("pik-dame", {"moves": ["7H", {"player": "Cleo", "card": "JH"}]})
    assert (faults(verdict), verdict["totals"]["Cleo"]) == ([("out_of_turn", "Cleo")], 0)


def test_a_waived_revoke_costs_nothing():
    verdict = penalised("pik-dame", REVOKE | {"waived": [{"player": "Cleo", "reason": "stuck"}]})
    assert (verdict["hands"][0]["adjustments"], verdict["totals"]["Cleo"]) == ([], 0)


@pytest.mark.parametrize("judge", [match.judge, match.judge_as_written])
def test_a_doubtful_revoke_costs_nothing_however_the_totals_are_asked_for(judge):
    played = with_revoke("pik-dame", doubtful=True)
    data = played.record() | {"options": {"revoke_penalty": 20}, "claimed": played.points}
    verdict = judge(loading.load(data))
    assert verdict.totals == played.points
    assert [bool(finding.doubt) for finding in verdict.findings] == [True]


@pytest.mark.parametrize(("doubtful", "status"), [(True, "complete"), (False, "unscorable")])
def test_only_a_certain_revoke_can_end_the_match(doubtful, status):
    hand = with_revoke("kakeya-toranpu", doubtful).hand()
    after = {"points": {"Anna": 9, "Ben": 7}}
    assert penalised("kakeya-toranpu", hand, after, stones=9)["hands"][1]["status"] == status


def test_a_record_whose_doubts_keep_moving_its_end_is_not_judged_without_end():
    """Each doubtful revoke would end the match, and so hides the next one."""
    hand = with_revoke("kakeya-toranpu", doubtful=True).hand()
    verdict = penalised("kakeya-toranpu", *[hand] * 9, points=99, stones=50)
    revokes = [f["doubtful"] for f in verdict["findings"] if f["code"] == "must_follow_suit"]
    assert (revokes, verdict["options"]["revoke_penalty"]) == ([True] * 9, 99)
    assert sum(verdict["totals"].values()) == 4 * 50


@pytest.mark.parametrize(
    ("written", "total", "codes"),
    [(-20, -20, ["penalty_written"]), (-5, -25, ["penalty_maybe_twice"])],
)
def test_a_penalty_that_the_table_wrote_counts_once(written, total, codes):
    verdict = penalised(
        "pik-dame", REVOKE | {"adjustments": [{"player": "Cleo", "points": written}]}
    )
    assert (verdict["totals"]["Cleo"], notices(verdict)) == (total, codes)


@pytest.mark.parametrize(("taken_off", "is_wrong"), [(0, False), (20, False), (10, True)])
def test_the_tables_score_may_be_with_or_without_the_penalty(taken_off, is_wrong):
    played = with_revoke("pik-dame", doubtful=False)
    player = played.revoke[0]
    claimed = {player: played.points[player] - taken_off}
    verdict = penalised("pik-dame", played.hand() | {"claimed": claimed})
    assert (("score_mismatch", player) in faults(verdict)) == is_wrong


@pytest.mark.parametrize("in_totals", [False, True])
def test_an_unrecorded_penalty_is_suggested(in_totals):
    played = with_revoke("pik-dame", doubtful=False)
    player, data = played.revoke[0], played.record()
    (data if in_totals else data["hands"][0])["claimed"] = played.points | {
        player: played.points[player] - 25
    }
    assert check(data)["findings"][-1]["options"] == {"revoke_penalty": 25}


def test_one_written_adjustment_may_cover_two_revokes():
    hand = REVOKE | {"tricks": ["7H 9H JD KH", "AH 8H 10H QD"]}
    verdict = penalised("pik-dame", hand | {"adjustments": [{"player": "Cleo", "points": -40}]})
    assert (verdict["totals"]["Cleo"], notices(verdict)) == (-40, ["penalty_written"])


def test_a_written_penalty_is_given_back_if_the_revoke_is_waived():
    written = {"adjustments": [{"player": "Cleo", "points": -20}]}
    verdict = penalised("pik-dame", REVOKE | written | {"waived": [{"trick": 1, "reason": "a"}]})
    refund = verdict["hands"][0]["adjustments"][1]
    assert (verdict["totals"]["Cleo"], refund["points"]) == (0, 20)
    assert refund["reason"] == "The revoke in trick 1 is withdrawn, so its penalty is given back."


def test_a_waiver_does_not_make_the_tables_score_wrong():
    played = with_revoke("pik-dame", doubtful=False)
    player, move = played.revoke
    claimed, waived = {player: played.points[player] - 20}, [{"move": move, "reason": "a"}]
    verdict = penalised("pik-dame", played.hand() | {"claimed": claimed, "waived": waived})
    assert (faults(verdict), verdict["totals"]) == ([], played.points)


@pytest.mark.parametrize(("points", "codes"), [(-20, ["penalty_maybe_twice"]), (-30, []), (20, [])])
def test_the_penalty_written_in_a_later_hand_is_pointed_out(points, codes):
    played = with_revoke("pik-dame", doubtful=False)
    adjustments = [{"player": played.revoke[0], "points": points}]
    later = {"points": {"Anna": 67}, "adjustments": adjustments}
    assert notices(penalised("pik-dame", played.hand(), later)) == codes


@pytest.mark.parametrize(
    ("reason", "total", "code"),
    [
        *((reason, -20, "penalty_written") for reason in ("Revoke", "falsch bedient", "未跟牌")),
        ("unsuitable language", -40, "penalty_maybe_twice"),
        ("late", -40, "penalty_maybe_twice"),
    ],
)
def test_an_equal_adjustment_for_something_else_counts_as_well(reason, total, code):
    adjustment = {"player": "Cleo", "points": -20, "reason": reason}
    verdict = penalised("pik-dame", REVOKE | {"adjustments": [adjustment]})
    assert (verdict["totals"]["Cleo"], notices(verdict)) == (total, [code])


def test_the_finding_says_what_it_costs():
    (finding,) = penalised("pik-dame", REVOKE)["findings"]
    assert finding["summary"].endswith("but held J♥ and Q♥. The penalty is 20.")


def adjustments(*entries, player="Cleo"):
    fields = ("points", "reason")
    return {
        "adjustments": [{"player": player, **dict(zip(fields, e, strict=True))} for e in entries]
    }


def test_a_penalty_that_was_given_back_by_hand_is_not_given_back_again():
    hand = REVOKE | adjustments((-20, "revoke"), (20, "appeal upheld"))
    verdict = penalised("pik-dame", hand | {"waived": [{"trick": 1, "reason": "stuck"}]})
    assert (verdict["totals"]["Cleo"], notices(verdict)) == (
        0,
        ["finding_waived", *["penalty_maybe_twice"] * 2],
    )


def test_the_table_may_have_seen_more_revokes_than_the_record_proves():
    assert (
        penalised("pik-dame", REVOKE | adjustments((-40, "two revokes")))["totals"]["Cleo"] == -40
    )


def test_two_revokes_may_each_have_their_own_adjustment():
    hand = REVOKE | {"tricks": ["7H 9H JD KH", "AH 8H 10H QD"]}
    verdict = penalised("pik-dame", hand | adjustments((-20, "revoke"), (-20, "revoke")))
    assert (verdict["totals"]["Cleo"], notices(verdict)) == (-40, ["penalty_written"] * 2)


def test_a_later_hands_penalty_is_still_pointed_out_after_a_waiver():
    played = with_revoke("pik-dame", doubtful=False)
    player, move = played.revoke
    waived = played.hand() | {"waived": [{"move": move, "reason": "stuck"}]}
    later = {"points": {"Anna": 67}, "adjustments": [{"player": player, "points": -20}]}
    assert "still counts" in penalised("pik-dame", waived, later)["findings"][-1]["message"]


@pytest.mark.parametrize(
    ("own", "later", "is_waived"),
    [
        ([(-20, "revoke")], [(20, "appeal upheld")], True),
        ([(-20, "revoke"), (10, "appeal")], [], True),
        ([(20, "revoke refunded")], [], True),
        ([], [(-30, "revoke")], False),
        ([(-30, "wrong card")], [], False),
        ([(-20, "revoke"), (-30, "revoke")], [], False),
    ],
)
def test_no_adjustment_that_may_be_for_a_revoke_passes_unnoticed(own, later, is_waived):
    played = with_revoke("pik-dame", doubtful=False)
    player, move = played.revoke
    first = played.hand() | adjustments(*own, player=player)
    first["waived"] = [{"move": move, "reason": "stuck"}] * is_waived
    second = {"points": {"Anna": 67}} | adjustments(*later, player=player)
    assert notices(penalised("pik-dame", first, second)).count("penalty_maybe_twice") == 1
