"""What a scorer does at the table, and what they see."""

import json

from playwright.sync_api import expect

from tests.helpers import check

FOUR = ["Anna", "Ben", "Cleo", "Dev"]
SUITS = {"S": "♠ spades", "H": "♥ hearts", "D": "♦ diamonds", "C": "♣ clubs"}
_MATCH = """JSON.parse(localStorage["cardref:scorer:match:" +
  JSON.parse(localStorage["cardref:scorer:in-play"])])"""


def card_of(move):
    return move.split()[-1].split("=")[0].split("x")[0]


class Scorer:
    def __init__(self, page, url):
        self.page = page
        page.goto(url + "/score")

    def fill_in(self, game, players=FOUR, way="card", **options):
        page = self.page
        page.locator(f"[name=game][value={game}]").check()
        for place, name in enumerate(players):
            if place >= page.locator("[name=name]").count():
                self.press("Add a player")
            page.locator("[name=name]").nth(place).fill(name)
        page.locator("details").evaluate_all("all => all.forEach((one) => { one.open = true })")
        for name, value in options.items():
            field = page.locator(f"[name='option {name}']")
            is_list = field.evaluate("(field) => field.matches('select')")
            (field.select_option if is_list else field.fill)(str(value).lower())
        page.locator(f"[name=way][value={way}]").check()

    def start(self, game, *table, dealer=None, **options):
        self.fill_in(game, *table, **options)
        self.press("Start the match")
        expect(self.page.locator(".pad")).to_be_visible()
        if dealer:
            self.prompt.to_have_text("Who dealt?")
            self.press(dealer)

    @property
    def top(self):
        """The dialog if it is open, or else the screen."""
        return self.page.locator("#popup[open], body:not(:has(#popup[open])) #scorer")

    def press(self, *names):
        for name in names:
            self.top.get_by_role("button", name=str(name), exact=True).last.tap()

    def key(self, card):
        return self.top.locator(f".pack button:has([data-card='{card}'])")

    def play(self, cards):
        for move in cards.split() if isinstance(cards, str) else cards:
            if move == "?":
                self.press("Not seen")
            else:
                self.key(card_of(move)).tap()

    def type(self, *figures):
        for figure in figures:
            self.press(*("Minus" if key == "-" else key for key in str(figure)), "Next")

    def count(self, *figures):
        """All but the last, which is filled in."""
        self.type(*figures)
        self.press("Save the hand")

    def open_hand(self, number):
        self.page.locator(".totals").tap()
        self.press(f"Hand {number}")

    def answer(self, way):
        """How the card that is waiting was played."""
        self.page.locator(f".question [data-key='{json.dumps(way)}']").tap()

    def catch_up(self, hands=()):
        """Answer each question as `hands` have it, until no card is waiting."""
        is_quiet = f"{_MATCH}.pages.every((page) => page.waiting.length === 0)"
        while True:
            self.page.locator(".pad").wait_for()
            while not self.page.evaluate(f"{is_quiet} || !!document.querySelector('.question')"):
                self.page.wait_for_timeout(20)
            pages = self.page.evaluate(_MATCH)["pages"]
            place = next((at for at, page in enumerate(pages) if page["waiting"]), None)
            if place is None:
                return
            self.answer(hands[place]["moves"][len(pages[place]["hand"].get("moves", []))])

    def pause(self):
        """So that the next tap, if it is on the same spot, isn't half of a double tap."""
        self.page.wait_for_timeout(500)

    def connect(self, is_on):
        self.page.context.set_offline(not is_on)

    def reload(self):
        self.page.reload()
        expect(self.page.locator(".pad")).to_be_visible()

    @property
    def prompt(self):
        return expect(self.page.locator(".prompt"))

    @property
    def news(self):
        return expect(self.page.locator(".news"))

    def has_totals(self, *totals):
        shown = [str(total).replace("-", "−") for total in totals]
        expect(self.page.locator(".totals b")).to_have_text(shown)

    def hands(self):
        """As they are kept, once no card is waiting."""
        self.catch_up()
        return [page["hand"] for page in self.page.evaluate(_MATCH)["pages"]]

    def saved(self):
        """The file's name, and its verdict."""
        self.press("Menu")
        with self.page.expect_download() as download:
            self.press("Save the log")
        return download.value.suggested_filename, check(download.value.path().read_bytes())
