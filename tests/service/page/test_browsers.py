"""The main path of each page in WebKit and in Firefox, and what an older browser is told."""

import os
import re
import subprocess
from contextlib import contextmanager, suppress

import pytest
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from playwright.sync_api import expect
from selenium import webdriver
from selenium.common import WebDriverException

from tests.samples import LOG
from tests.servers import ROOT, eventually, free_port
from tests.service.page.scorer.scorer_page import FOUR
from tests.service.storage.league_client import SHEET


@contextmanager
def webkit(program, folder):
    driver_path = program("WebKitWebDriver")
    # WebKitGTK has no headless mode, so it gets a virtual display.
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            settings = {"DISPLAY": f":{display.stdout.readline().strip()}", "HOME": str(folder)}
            service = webdriver.WebKitGTKService(driver_path, env=os.environ | settings)
            options = webdriver.WebKitGTKOptions()
            options.ignore_local_proxy_environment_variables()
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield Visitor(driver, driver.get)
        finally:
            display.terminate()


@contextmanager
def firefox(program, folder):
    binary, log = program("firefox-esr", "firefox"), str(folder / "firefox.log")
    driver = Marionette(bin=binary, port=free_port(), headless=True, gecko_log=log)
    try:
        driver.start_session()
        yield Visitor(driver, driver.navigate)
    finally:
        driver.cleanup()


class Visitor:
    """Uses a page through the WebDriver commands that both browsers' libraries have."""

    def __init__(self, driver, open_address):
        self.driver, self.open = driver, open_address

    def use(self, path, action):
        def attempt():
            with suppress(WebDriverException, MarionetteException):  # it isn't there yet
                action(self.driver.find_element("xpath", path))
                return True
            return False

        eventually(attempt)

    def press(self, *labels):
        for label in labels:
            kinds = "self::button or self::a or self::label or self::option"
            path = f"//*[{kinds}][normalize-space()='{label}' or @aria-label='{label}']"
            self.use(path, lambda control: control.click())

    def type(self, path, text):
        self.use(path, lambda field: field.send_keys(text.replace("\n", "\ue007")))  # Enter

    def reads(self, selector, text):
        script = f"return document.querySelector('{selector}')?.textContent ?? ''"
        eventually(lambda: text in self.driver.execute_script(script))


def check_a_game(visitor, url):
    visitor.open(url)
    visitor.type("//textarea", LOG)
    visitor.press("Check it", "Next ›")
    visitor.reads(".findings", "Cleo didn't follow spades in trick 1, but held 9♠.")
    visitor.reads(".caption", "Dev plays 8♠.")
    visitor.open(url + "/healthz")
    visitor.open(url)
    visitor.reads(".caption", "Dev plays 8♠.")


def keep_score(visitor, url):
    visitor.open(url + "/score")
    visitor.press("Pik Dame")
    for seat, name in enumerate(FOUR, 1):
        visitor.type(f"(//input[@name='name'])[{seat}]", name)
    visitor.press("Start the match", "6", "7", "Next", "0", "Next", "0", "Next", "Save the hand")
    visitor.reads(".totals", "Anna 67")
    visitor.press("Menu", "Keep by card", "Dev", "7 of spades", "ace of spades")
    visitor.reads(".prompt", "Cleo to play")


def run_a_league(visitor, url):
    visitor.open(url + "/league")
    visitor.type("//input[@name='name']", "Winter")
    visitor.press("Pik Dame", "Make the league", "I have kept it", "Paste a match…")
    visitor.type("//textarea", SHEET.decode())
    visitor.press("Save")
    visitor.reads("#news", "1 file added.")
    visitor.press("Standings")
    visitor.reads(".league tbody", "Farid102")


@pytest.mark.parametrize("start", [webkit, firefox])
def test_the_main_path_of_each_page(start, program, server, tmp_path):
    with start(program, tmp_path) as visitor:
        for path in (check_a_game, keep_score, run_a_league):
            path(visitor, server.url)


def test_a_browser_that_is_too_old_is_told_so(blank_page, server):
    blank_page.add_init_script("delete window.HTMLDialogElement")
    blank_page.goto(server.url + "/score")
    expect(blank_page.get_by_text("This browser is too old for Cardref.")).to_be_visible()
    expect(blank_page.locator("#app")).to_be_empty()


def test_no_script_has_syntax_that_ios_15_cannot_parse():
    """Look-behinds, the `v` flag and static blocks. The type checker finds newer functions."""
    newer = re.compile(r"\(\?<[=!]|/[gimsy]*v[gimsy]*[.,;)]|\bstatic \{")
    scripts = (ROOT / "service/page").rglob("*.js")
    assert [path.name for path in scripts if newer.search(path.read_text("utf-8"))] == []
