"""House rules that change what the scorer asks, and sets of them that are saved by name."""

from playwright.sync_api import expect

from tests import scorekeeper
from tests.croupier import NAMES
from tests.seeded_hands import with_revoke
from tests.service.page.club_page import fill_in_rules
from tests.service.page.scorer.scorer_page import FOUR

SAVED = "Saved house rules"


def keep_set(page, name):
    page.get_by_label("What your club calls them").fill(name)
    page.get_by_label("What your club calls them").press("Enter")
    expect(page.locator("form [role=status]")).to_have_text(f"Saved as “{name}”.")


def test_the_sides_points_and_a_double_share_are_entered(scorer):
    rules = {"share_per_call": True, "opponents_score": "points", "sweep": 300}
    scorer.start("kaali-teeri", NAMES[:5], "result", **rules)
    scorer.press("Anna", 160, "Dev", "Dev")
    expect(scorer.top.get_by_role("button", name="Dev ×2")).to_be_visible()
    scorer.press("Next")
    scorer.type(250)
    scorer.has_totals(300, 0, 0, 600, 0)
    scorer.press("Ben", 160, "Cleo", "Next")
    scorer.type(155)
    scorer.has_totals(395, 0, 0, 695, 95)


def test_the_bidder_names_no_trumps(scorer):
    scorer.start("kaali-teeri", dealer="Dev", no_trumps=True, three_of_spades="plain")
    scorer.press(160, "Pass", "Pass", "Pass", "no trumps")
    scorer.play("QC 5D AH 9D KS")
    assert scorer.hands()[0]["trump"] == "none"
    scorer.prompt.to_contain_text("Cleo")


def test_five_play_with_jokers_and_nobody_sits_out(scorer):
    scorer.start("chinese-ten", NAMES[:5], "card", jokers=True, nothing_collects=True)
    scorer.count(0, 90, 90, 70)
    scorer.has_totals(180, -30, -30, -50, -70)


def test_two_play_pik_dame_by_card_and_a_revoke_costs_its_penalty(scorer, page):
    played = with_revoke("pik-dame", False, 2, revoke_penalty=20, card_values={"QS": -30})
    rules = {"revoke_penalty": 20, "card_values": "QS -30"}
    scorer.start("pik-dame", NAMES[:2], dealer=played.facts["dealer"], **rules)
    scorer.play_quickly([card for _, card in played.moves])
    scorer.has_totals(*scorekeeper.totals(played).values())
    page.locator(".totals").click()
    expect(page.locator(".adjustment").first).to_contain_text("revoke")


def test_a_saved_set_is_picked_again_in_the_scorer_and_for_a_league(scorer, page, server):
    scorer.fill_in("pik-dame", FOUR, "result", card_values="QS -30", queen_returns=False)
    keep_set(page, "Friday <b>rules</b>")
    expect(page.get_by_label(SAVED)).to_have_value("Friday <b>rules</b>")
    fill_in_rules(page, card_values="")
    expect(page.get_by_label(SAVED)).to_have_value("")
    page.reload()
    page.get_by_label(SAVED).select_option("Friday <b>rules</b>")
    scorer.press("Start the match")
    scorer.count(-30, 0, 0)
    scorer.has_totals(-30, 0, 0, 117)

    page.goto(server.url + "/league")
    page.locator("[name=name]").fill("Winter")
    page.locator("[name=game]").select_option("chinese-ten")
    expect(page.get_by_label(SAVED)).to_have_count(0)
    page.locator("[name=game]").select_option("pik-dame")
    page.get_by_label(SAVED).select_option("Friday <b>rules</b>")
    with page.expect_response("**/v1/leagues*") as made:
        page.get_by_role("button", name="Make the league").click()
    assert made.value.json()["options"] == {"queen_returns": False, "card_values": {"QS": -30}}


def test_a_set_is_replaced_or_deleted_by_its_name(scorer, page):
    scorer.fill_in("pik-dame", revoke_penalty=10)
    keep_set(page, "Ours")
    fill_in_rules(page, revoke_penalty=30)
    scorer.press("Replace the set")
    page.get_by_label(SAVED).select_option("")
    expect(penalty := page.get_by_label("Revoke penalty")).to_have_value("")
    page.get_by_label(SAVED).select_option("Ours")
    expect(penalty).to_have_value("30")
    scorer.press("Delete the set")
    expect(page.get_by_label(SAVED)).to_have_count(0)
    expect(penalty).to_have_value("30")
