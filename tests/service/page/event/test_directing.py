"""What a director does on an event's pages, other than the usual path."""

from playwright.sync_api import expect

from tests.service.page.club_page import answer, news, press
from tests.service.page.event.event_page import open_view, seating, table_card, type_figures
from tests.service.page.league.league_page import follow, section, visit
from tests.service.page.scorer.scorer_page import Scorer
from tests.service.storage.event_client import Event, add_players
from tests.service.storage.league_client import League, pik_dame


def at_the_desk(page, server, players=4, **settings):
    event = Event.make(server, players, **{"options": "hands 2"} | settings)
    (table,) = event.seat()["tables"]
    open_view(page, event, "desk", number=1, table=1)
    expect(page.locator(".desk input:focus")).to_be_visible()
    return event, table, event.names_at(table)


def totals(event, names):
    return [event.rows()[name]["total"] for name in names]


def test_a_sheet_that_does_not_add_up_is_saved_only_on_request(page, server):
    event, _, names = at_the_desk(page, server)
    type_figures(page, 60, 0, 0, 0, "−50", "５０", 67, 0, "")
    expect(page.locator(".desk .wrong")).to_have_text("60 ≠ 67")
    answer(page, "Look at it again")
    assert event.statuses() == ["missing"]
    expect(page.locator("[data-cell='0:0']")).to_be_focused()
    follow(page, "Check-in")
    answer(page, "Cancel")  # of the question whether to discard the sheet
    page.locator("[data-cell='0:0']").fill("67")
    page.keyboard.press("Control+Enter")
    news(page).to_contain_text("is saved")
    assert totals(event, names) == [17, 50, 67, 0]


def test_a_penalty_needs_its_sign_and_totals_alone_need_everyone(page, server):
    event, _, names = at_the_desk(page, server)
    type_figures(page, "", 67, 57, "", "")
    expect(page.locator(".objection")).to_have_text("Type the hands, or every total.")
    page.keyboard.press("ArrowUp")
    page.keyboard.type("10")
    page.keyboard.press("ArrowDown")
    type_figures(page, 0, 0)
    expect(page.locator(".objection")).to_contain_text("Start a penalty with")
    page.keyboard.type("-10")
    page.keyboard.press("Control+Enter")
    news(page).to_contain_text("is saved")
    assert (totals(event, names), event.league.warnings()) == ([67, 57, 0, 0], [])


def test_the_desk_keeps_what_a_phone_recorded_and_asks_before_replacing_more(page, server):
    event, table, names = at_the_desk(page, server)
    hand = {"dealer": names[1], "points": {names[0]: 67}}
    event.league.put_hand(table["match"], 1, hand)
    page.reload()
    expect(page.locator("[data-cell='0:0']")).to_have_value("67")
    event.league.put_hand(table["match"], 2, {"points": {names[3]: 67}})
    expect(page.locator("[data-cell='1:0']")).to_be_focused()
    type_figures(page, 0, 67, 0, 0, "")
    answer(page, "Replace it")
    news(page).to_contain_text("is saved")
    assert totals(event, names) == [67, 67, 0, 0]
    assert event.league.get(f"/matches/{table['match']}/hands/1", "director").json() == hand


def test_a_pair_has_one_column(page, server):
    event, _, names = at_the_desk(page, server, game="etori", options="target 2")
    type_figures(page, 1, 0, 0, 1, 1, 0, "", "")
    news(page).to_contain_text("is saved")
    assert (totals(event, names), event.statuses()) == ([2, 1, 2, 1], ["finished"])


def test_swapping_and_seating_a_late_arrival(page, server):
    event = Event.make(server, 9)
    event.mark([9], status="absent")
    first, second = (table["players"][0] for table in event.seat()["tables"])
    event.mark([9], status="present")
    open_view(page, event, "event")
    before = seating(page)
    expect(page.locator(".caution")).to_have_text("Checked in, but not in this round: P09")
    press(page, "Swap two players")
    page.locator("[name=first]").select_option(str(first))
    page.locator("[name=second]").select_option(str(second))
    answer(page, "Swap them")
    news(page).to_contain_text("changed places")
    press(page, "Move a player")
    page.locator("[name=player]").select_option("9")
    page.get_by_label("Goes to").select_option("2")
    answer(page, "Save")
    expect(table_card(page, 2)).to_contain_text("P09")
    assert seating(page) == [[before[1][0], *before[0][1:]], [before[0][0], *before[1][1:], "P09"]]


def test_a_pasted_roster_is_shown_first_and_asks_about_a_namesake(page, server):
    league = League.make(server)
    add_players(league, "Anna, Nord")
    visit(page, league, "director", "roster")
    page.get_by_label("List of players").fill("Name;Verein;Mail\nAnna;Süd;a@b.c\n<b>Ben;;")
    press(page, "Add to the roster")
    answer(page, "Add another person")
    expect(page.locator("dialog")).to_contain_text("Not read: Mail")
    answer(page, "Add them")
    names = section(page, "Roster").get_by_role("button")
    expect(names).to_have_text(["Anna (1)", "Anna (2)", "<b>Ben"])


def test_an_unknown_name_is_answered_with_one_press(page, server):
    league = League.make(server)
    add_players(league, ["Anna", "Ben", "Schmidt"])
    league.put(
        "t1",
        pik_dame(
            {"points": {"Schmitt": 67}},
            players=["Anna", "Ben", "Gast", "Schmitt"],
            meta={"date": "2026-11-13"},
        ),
    )
    visit(page, league, "director")
    press(page, "It is a stand-in")
    news(page).to_contain_text("1 player is added")
    press(page, "It is Schmidt")
    expect(section(page, "Needs attention")).to_be_hidden()
    rows = [(row["player"], row["rank"]) for row in league.standings()["standings"]]
    assert rows == [("Schmidt", 1), ("Anna", 2), ("Ben", 2), ("Gast", None)]


def test_a_phone_remembers_its_player_and_follows_the_servers_clock(page, server):
    event = Event.make(server, 4, minutes=30)
    event.seat()
    event.send("POST", "/rounds/1/clock", action="start")
    page.clock.install(time="2020-01-01T00:00:00Z")
    visit(page, event.league)
    page.get_by_role("combobox", name="Find your table").select_option(label="P02")
    page.reload()
    expect(page.locator(".my-seat h2")).to_have_text("P02")
    expect(page.get_by_role("timer")).to_contain_text("29:")
    page.clock.fast_forward("30:00")
    expect(page.get_by_role("timer")).to_have_text("Time is up")
    follow(page, "All tables and results")
    expect(page.locator("#view").get_by_role("link", name="Check-in")).to_be_hidden()


def test_the_projector_cycles_and_follows_the_results(page, server):
    event = Event.make(server, 8, minutes=30)
    event.enter(event.seat()["tables"][0])
    page.clock.install()
    open_view(page, event, "projector", by=None)
    for title in ("Seating", "Time left", "Standings"):
        expect(page.locator(".projector h2")).to_have_text(f"Round 1 · {title}")
        if title != "Standings":
            page.clock.fast_forward(12_000)
    press(page, "Stay here")
    event.enter(event.get()["rounds"][0]["tables"][1])
    expect(page.locator(".projector tbody tr")).to_have_count(8)


def test_a_hand_on_a_phone_never_passes_to_a_player_who_is_swapped_in(page, server):
    event = Event.make(server, 8)
    swap = {"players": [table["players"][0] for table in event.seat()["tables"]]}
    code, scorer = event.codes()[0], Scorer(page, server.url)
    page.goto(code["link"])
    scorer.type(67, 0, 0)
    event.send("POST", "/rounds/1/swaps", **swap).raise_for_status()
    scorer.news.to_contain_text("The director has changed this table’s players.")
    scorer.press("Save the hand")
    expect(page.locator(".conflict")).to_contain_text(code["players"][0])
    assert event.statuses() == ["missing", "missing"]
    event.send("POST", "/rounds/1/swaps", **swap).raise_for_status()
    expect(page.locator(".saved")).to_have_text("Saved to Cup")
    assert event.rows()[code["players"][0]]["total"] == 67


def test_leaving_the_desk_while_a_save_is_stalled_asks_first(page, server):
    at_the_desk(page, server)
    page.route("**/v1/verdicts*", lambda route: None)
    type_figures(page, "", 67, 67, 0, 0)
    expect(page.locator("#busy")).to_be_visible()
    follow(page, "Rounds")
    expect(page.locator("dialog")).to_contain_text("Discard your changes?")


def held_checks(page):
    held = []
    page.route("**/v1/verdicts*", lambda route, _request: held.append(route))
    return held


def start_the_second_table_during_a_save(page, server, totals=(67, 67, 0, 0)):
    event = Event.make(server, 8, options="hands 2")
    event.seat()
    open_view(page, event, "desk", number=1, table=1)
    expect(page.locator(".desk input:focus")).to_be_visible()
    held = held_checks(page)
    type_figures(page, "", *totals)
    follow(page, "Rounds")
    answer(page, "Discard")
    page.locator("#table-number").fill("2")
    page.keyboard.press("Enter")
    expect(page.locator(".desk input:focus")).to_be_visible()
    type_figures(page, 40)
    return event, held[0]


def test_a_late_save_leaves_the_next_tables_sheet_alone(page, server):
    event, check = start_the_second_table_during_a_save(page, server)
    check.continue_()
    news(page).to_contain_text("Table 1 is saved")
    expect(page.locator("[data-cell='0:0']")).to_have_value("40")
    expect(page.locator("[data-cell='0:1']")).to_be_focused()
    assert event.statuses() == ["finished", "missing"]
    follow(page, "Rounds")
    expect(page.locator("dialog")).to_contain_text("Discard your changes?")


def test_typing_goes_on_after_a_late_question(page, server):
    _, check = start_the_second_table_during_a_save(page, server, totals=(67, 60, 0, 0))
    page.keyboard.type("2")
    check.continue_()
    answer(page, "Look at it again")
    expect(page.locator("#news .bad")).to_contain_text("Table 1 isn’t saved")
    page.keyboard.type("7")
    expect(page.locator("[data-cell='0:1']")).to_have_value("27")


def test_a_late_failure_names_its_table(page, server):
    _, check = start_the_second_table_during_a_save(page, server)
    check.fulfill(status=502, body="")
    news(page).to_contain_text("Table 1 isn’t saved")


def test_a_sheet_can_not_be_changed_while_it_is_being_saved(page, server):
    at_the_desk(page, server)
    held = held_checks(page)
    type_figures(page, "", 67, 67, 0, 0)
    expect(page.locator("[data-cell='0:0']")).not_to_be_editable()
    held[0].fulfill(status=502, body="")
    expect(page.locator("[data-cell='0:0']")).to_be_editable()


def test_a_sheet_that_had_to_wait_for_another_says_so(page, server):
    event, check = start_the_second_table_during_a_save(page, server)
    type_figures(page, 27, 0, 0, 67, 0, 0, 0, "")
    expect(page.locator(".objection")).to_contain_text("save this sheet again")
    expect(page.locator(".objection")).to_be_in_viewport()
    check.continue_()
    news(page).to_contain_text("Table 1 is saved")
    page.unroute("**/v1/verdicts*")
    page.keyboard.press("Control+Enter")
    news(page).to_contain_text("Table 2 is saved")
    assert event.statuses() == ["finished", "finished"]
