"""Walks through the scorer in any language. Each yields the name of a screen when it is shown."""

from playwright.sync_api import expect

from tests.croupier import NAMES
from tests.service.page.languages import control, message_pattern
from tests.service.page.scorer.scorer_page import FOUR, Scorer
from tests.service.storage.league_client import SHEET, League

LEAGUE = "Winterrunde der Kartenfreunde Altona"


class TranslatedScorer(Scorer):
    """The scorer in any language. It finds each button by its English name."""

    def __init__(self, page, server, tag):
        page.context.add_cookies([{"name": "cardref-language", "value": tag, "url": server.url}])
        self.server = server
        super().__init__(page, server.url)

    def press(self, *names):
        for name in names:
            self.top.locator(control(self.page, str(name))).click()

    def start(self, game, *table, dealer=None, **options):
        super().start(game, *table, **options)
        if dealer:
            self.press(dealer)

    def reads(self, part, english, **values):
        expect(self.page.locator(part).first).to_contain_text(
            message_pattern(self.page, english, **values)
        )

    def tap(self, part):
        self.top.locator(part).first.click()

    def sees(self, part):
        self.top.locator(part).first.wait_for()

    def switch_to(self, tag):
        with self.page.expect_event("load"):
            self.top.locator("select.language").select_option(tag)

    def start_another(self, *game, **options):
        self.press("Menu", "Other matches")
        self.start(*game, **options)

    def look_at(self, *buttons):
        """Opens each button's dialog, and yields while it is open."""
        for name in buttons:
            self.press(name)
            yield name
            self.press("Back")


def setting_up(scorer):
    games = scorer.page.locator("[name=game]")
    games.first.wait_for()
    yield "start"
    for game in games.evaluate_all("all => all.map((radio) => radio.value)"):
        scorer.fill_in(game, [])
        yield f"setup {game}"
    scorer.press("Start the match")
    scorer.reads("[role=alert]", "{game} can’t be played by {count} player.")
    expect(scorer.page.get_by_role("alert")).to_be_in_viewport()
    yield "too few"


def by_card(scorer):
    scorer.start("pik-dame", hands=8)
    yield "who dealt"
    scorer.press("Dev")
    scorer.play("7S AS 8S 9S")
    scorer.reads(".prompt", "{name} won it, and leads")
    yield "trick"
    scorer.play("AH KD 8H 9H 7H 10H 7D JH")
    scorer.reads(".news h2", "Illegal, or a slip?")
    yield "finding"
    scorer.press("Why?")
    yield "why"
    scorer.press("Close", "Fix")
    scorer.sees(".decision")
    yield "repairs"
    yield from scorer.look_at("Award scores")
    scorer.tap(".written button")
    scorer.press("Another card")
    scorer.play("8S")
    scorer.sees(".chosen")
    yield "card"
    scorer.press("Back", "Close", "Menu")
    yield "menu"
    yield from scorer.look_at("Substitute", "Rename", "House rules", "Score sheet")
    scorer.press("Misdeal")
    scorer.reads(".last-hand", "void")
    yield "void"
    scorer.press("Menu", "Other matches")
    scorer.page.locator(".earlier").scroll_into_view_if_needed()
    yield "earlier"


def by_result(scorer):
    scorer.start("pik-dame", NAMES[:5], "result")
    yield "who sits out"
    scorer.press("Emi", "Next")
    scorer.type(20, -3)
    yield "count"
    scorer.type(4)
    scorer.reads(".steps", "filled in")
    yield "filled in"
    scorer.press("Save the hand", "Menu", "Penalty")
    scorer.tap("[name=player]")
    scorer.top.locator("[name=points]").fill("10")
    yield "penalty"
    scorer.press("Save the penalty")
    scorer.has_totals(10, -3, 4, 46, 0)
    scorer.tap(".totals")
    yield "sheet"
    scorer.tap(".sheet button")
    yield "hand"
    scorer.press("Fix the result")
    scorer.tap(".steps button:last-child")
    scorer.type(9)
    scorer.sees(".remainder.wrong")
    yield "correcting"
    scorer.press("Cancel", "Menu")
    yield from scorer.look_at("Someone joins", "Someone leaves")
    scorer.press("End the match")
    scorer.reads(".end h2", "{names} wins")
    yield "end"
    scorer.press("Editor and replay")
    expect(scorer.page.locator(".ruling")).to_be_visible()
    yield "ruling"


def other_results(scorer):
    scorer.start("kakeya-toranpu", FOUR, "result")
    scorer.sees(".steps")
    yield "pictures"
    scorer.press(8)
    scorer.sees(".keys [data-key=trump]")
    yield "level"
    scorer.start_another("etori", FOUR, "result")
    scorer.press(9, "Save the hand")
    scorer.tap(".totals")
    scorer.tap(".sheet button")
    scorer.press("Award scores")
    for name, score in [("Anna", "1"), ("Cleo", "2")]:
        scorer.top.get_by_label(name).fill(score)
    scorer.press("Award these scores")
    scorer.reads(".news h2", "Cardref can’t accept that")
    yield "refusal"
    scorer.start_another("chinese-ten", FOUR, "result", red_fives_bonus=10)
    scorer.connect(False)
    scorer.type(9, 8, 7)
    yield "red fives"
    scorer.press("Ben")
    scorer.reads(".status", "Carry on: the totals will catch up.")
    yield "offline"


def auction(scorer):
    scorer.start("kaali-teeri", NAMES[:6], dealer="Dev", packs=2)
    scorer.reads(".prompt", "{name} to bid")
    yield "bids"
    scorer.press("Someone else")
    yield "who spoke"
    scorer.press("Ben", "Another number")
    yield "another number"
    scorer.press("Back to the list", 300)
    scorer.tap(".offer")
    yield "trumps"
    scorer.tap("[data-key=trump] button")
    scorer.play("AH")
    yield "called"
    scorer.press("2nd {card}")
    scorer.tap(".fact[data-key=bids]")
    yield "list of bids"
    scorer.press("Close", "Menu", "Keep by result")
    scorer.sees(".steps")
    yield "contract"


def questions(scorer):
    scorer.start("chinese-ten", FOUR[:2], dealer="Ben")
    yield "layout"
    scorer.play("AH 3S KC QD ? 9D")
    scorer.reads(".question", "(not seen)")
    yield "capture"
    scorer.tap(".question button")
    scorer.tap(".trick button")
    yield "what it takes"
    scorer.press("Close")
    scorer.start_another("two-ten-jack", FOUR[:2], dealer="Ben")
    scorer.play("AS")
    scorer.sees(".question")
    yield "declaration"
    scorer.tap(".question button")
    scorer.press("Menu", "Fix this hand")
    yield "declared"


def in_a_league(scorer):
    league = League.make(scorer.server, name=LEAGUE, options="hands 12")
    link = f"{scorer.server.url}/score#league={league.id}&match=t1&players={','.join(FOUR)}&key="
    scorer.page.goto(link + "stale")
    scorer.reads("#setup", "Keep score without it")
    yield "stale link"
    scorer.page.goto(link + league.table_key("t1"))
    scorer.sees("[name=name]")
    yield "joining"
    scorer.press("Start the match")
    scorer.page.route("**/matches/**", lambda route: route.abort())
    scorer.count(67, 0, 0)
    league.put("t1", SHEET)
    scorer.page.unroute("**/matches/**")
    scorer.reads(".conflict", "The league has another version of this match")
    yield "another version"
    scorer.press("Keep this phone’s")
    scorer.reads(".status", "Not saved to the league.")
    yield "rival"
    scorer.type(1, 2, 3)
    scorer.tap(".steps button:last-child")
    scorer.count(4)
    scorer.reads(".news h2", "That can’t be right")
    yield "miscount"
    scorer.press("OK", 5, "Menu", "End the match")
    yield "unsaved hand"
    scorer.press("End without it")
    scorer.reads(".end", "Keep this page open until the match is saved to the league.")
    yield "no winner"


def house_rules(scorer):
    scorer.fill_in("kaali-teeri", NAMES[:5], "result", share_per_call=True, sweep=300)
    scorer.page.locator("details input:not([name])").fill("2026")
    scorer.press("Keep the set")
    yield "saved rules"
    scorer.press("Start the match", "Anna", 160, "Dev", "Dev")
    yield "shares"
    scorer.press("Next")
    yield "side points"


WALKS = [
    house_rules,
    setting_up,
    by_card,
    by_result,
    other_results,
    auction,
    questions,
    in_a_league,
]
