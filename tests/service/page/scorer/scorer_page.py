"""Actions on the scorer's page, and the parts of it that tests look at."""

import json

from playwright.sync_api import expect

from tests.helpers import check
from tests.service.page.club_page import fill_in_rules
from tests.service.page.waiting import DEADLINE_SECONDS, wait_for_script

FOUR = ["Anna", "Ben", "Cleo", "Dev"]
PIK_DAME_PACK = [rank + suit for suit in "SHDC" for rank in ["7", "8", "9", "10", *"JQKA"]]
SUITS = {"S": "♠ spades", "H": "♥ hearts", "D": "♦ diamonds", "C": "♣ clubs"}
_MATCH = """JSON.parse(localStorage["cardref:scorer:match:" +
  JSON.parse(localStorage["cardref:scorer:in-play"])])"""
_NO_CARD_WAITS = f"{_MATCH}.pages.every((page) => page.waiting.length === 0)"
_FILL_IN = """([players, way, options]) => {
  const { elements } = document.getElementById("setup");
  const nameFields = document.querySelectorAll("[name=name]");
  players.forEach((name, seat) => { nameFields[seat].value = name });
  for (const [name, value] of Object.entries(options)) elements[`option ${name}`].value = value;
  elements.way.value = way;
  nameFields[0].dispatchEvent(new Event("input", { bubbles: true }));
}"""
# Clicks each card's key as soon as a finger could: when it is enabled and nothing covers it.
_CLICK_CARDS = """async ([cards, seconds]) => {
  function usableKey(card) {
    const key = document.querySelector(`#scorer .pack button:enabled:has([data-card='${card}'])`);
    if (!key) return null;
    const { x, y, width, height } = key.getBoundingClientRect();
    return key.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? key : null;
  }
  for (const card of cards) {
    const deadline = Date.now() + seconds * 1000;
    let key;
    do {
      if (Date.now() > deadline) throw new Error(`The key of ${card} can't be tapped.`);
      await new Promise((resolve) => setTimeout(resolve));
      key = usableKey(card);
    } while (!key);
    key.click();
  }
}"""


def card_of(move):
    return move.split()[-1].split("=")[0].split("x")[0]


class Scorer:
    """It clicks, because a script taps so quickly that the page would see double taps."""

    def __init__(self, page, url):
        self.page = page
        page.goto(url + "/score")

    def _choose(self, game, players):
        """Chooses the game, and makes a field for each player."""
        self.page.locator(f"[name=game][value={game}]").check()
        (fields := self.page.locator("[name=name]")).first.wait_for()
        for _ in range(len(players) - fields.count()):
            self.press("Add a player")

    def fill_in(self, game, players=FOUR, way="card", **options):
        """Fills in the form for a new match, field by field, as a person does."""
        page = self.page
        self._choose(game, players)
        for seat, name in enumerate(players):
            page.locator("[name=name]").nth(seat).fill(name)
        fill_in_rules(page, **options)
        page.locator(f"[name=way][value={way}]").check()

    def start(self, game, players=FOUR, way="card", dealer=None, **options):
        """Starts a match. A script fills in the form, which is much quicker than `fill_in`."""
        self._choose(game, players)
        options = {name: str(value).lower() for name, value in options.items()}
        self.page.evaluate(_FILL_IN, [players, way, options])
        self.page.locator("#setup .primary").click()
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
            self.top.get_by_role("button", name=str(name), exact=True).last.click()

    def key(self, card):
        return self.top.locator(f".pack button:has([data-card='{card}'])")

    def play(self, cards):
        for move in cards.split() if isinstance(cards, str) else cards:
            if move == "?":
                self.press("Not seen")
            else:
                self.key(card_of(move)).click()

    def play_quickly(self, moves):
        """For a long run of cards. A script clicks them, in a third of the time that taps take."""
        self.page.evaluate(_CLICK_CARDS, [list(map(card_of, moves)), DEADLINE_SECONDS])

    def type(self, *figures):
        for figure in figures:
            self.press(*("Minus" if key == "-" else key for key in str(figure)), "Next")

    def count(self, *figures):
        """Enters a result. Give every figure but the last, which the page fills in."""
        self.type(*figures)
        self.press("Save the hand")

    def go_to_step(self, label):
        self.page.locator(".steps button", has_text=label).click()

    def open_hand(self, number):
        self.page.locator(".totals").click()
        self.press(f"Hand {number}")

    def answer(self, way):
        """Answers the question about how a card was played."""
        self.page.locator(f".question [data-key='{json.dumps(way)}']").click()

    def catch_up(self, hands=()):
        """Waits until the service has accepted every tapped card.

        A question about a card is answered with the move that `hands` has in its place.
        """
        self.page.locator(".pad").wait_for()
        for _ in range(1 + sum(len(hand["moves"]) for hand in hands)):
            wait_for_script(self.page, f"{_NO_CARD_WAITS} || !!document.querySelector('.question')")
            pages = self.page.evaluate(_MATCH)["pages"]
            index = next((n for n, page in enumerate(pages) if page["waiting"]), None)
            if index is None:
                return
            self.answer(hands[index]["moves"][len(pages[index]["hand"].get("moves", []))])
        raise AssertionError("the scorer has asked more questions than there are cards")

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
        """The stored hands, once no card is waiting."""
        self.catch_up()
        return [page["hand"] for page in self.page.evaluate(_MATCH)["pages"]]

    def saved(self):
        """Saves the log, and returns the file's name and its verdict."""
        self.press("Menu")
        with self.page.expect_download() as download:
            self.press("Save the log")
        return download.value.suggested_filename, check(download.value.path().read_bytes())
