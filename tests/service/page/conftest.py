"""The pages' tests run in real Chromium, against real gunicorn."""

import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers import ROOT, Server
from tests.service.page.club_page import API_KEY
from tests.service.page.pseudo_language import write_catalogues
from tests.service.page.tabs import Tab
from tests.service.page.waiting import DEADLINE_SECONDS

AXE = ROOT / "node_modules/axe-core/axe.min.js"
# The headless shell opens a page in half the time that the whole browser takes.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
FLAGS = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    # With these, a request to any other host fails. club.test is this one, but isn't secure.
    "--no-proxy-server",
    "--host-resolver-rules=MAP club.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
expect.set_options(timeout=DEADLINE_SECONDS * 1000)


@pytest.fixture(scope="package")
def browser(program):
    chromium = program(*BROWSERS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    write_catalogues(folder / "catalogues")
    server = Server(folder, workers=1, CARDREF_CATALOGUES=str(folder / "catalogues"))
    yield server
    server.stop()


@pytest.fixture(scope="package")
def server_with_key(tmp_path_factory, server):
    """Wants an API key, and lets the pages of `server` call it."""
    settings = {"CARDREF_API_KEYS": API_KEY, "CARDREF_CORS_ORIGINS": server.url}
    server_with_key = Server(tmp_path_factory.mktemp("server"), workers=1, **settings)
    yield server_with_key
    server_with_key.stop()


@pytest.fixture
def device():
    """Playwright's options for the browser context. A test or a module may override them."""
    return {}


@pytest.fixture(scope="package")
def idle_tabs(browser):
    """Tabs to reuse, by device. A new tab costs as much time as a typical test."""
    return {}


@pytest.fixture
def blank_page(request, browser, server, device, idle_tabs):
    """A tab with empty storage.

    The test fails on a script error, a breach of the security policy or a call to another host.
    """
    # Resetting a tab clears the storage of `server` alone, and removes no service worker.
    is_shared = {"start_server", "server_with_key"}.isdisjoint(request.fixturenames)
    tab = idle_tabs.pop(repr(device), None) if is_shared else None
    if tab is None:
        tab = Tab(browser, device)
        if is_shared:
            tab.context.add_init_script("delete Navigator.prototype.serviceWorker")
    earlier_failures = request.session.testsfailed
    yield tab.page
    has_passed = request.session.testsfailed == earlier_failures and not tab.errors
    if is_shared and has_passed and tab.can_be_reset():
        tab.reset(server)
        idle_tabs[repr(device)] = tab
    else:
        tab.context.close()
    assert tab.errors == []


@pytest.fixture
def page(blank_page, server):
    """A tab that shows the club page."""
    blank_page.goto(server.url)
    blank_page.locator("#game option").nth(1).wait_for(state="attached")
    return blank_page


@pytest.fixture(scope="package")
def fonts(program):
    """Without fonts for these scripts, every letter would be drawn as the same box."""
    for language in ("ja", "hi", "ar"):
        if not subprocess.check_output([program("fc-list"), f":lang={language}"], timeout=60):
            pytest.skip(f"No font is installed for the language {language}")


@pytest.fixture(scope="package")
def axe():
    return AXE.read_text("utf-8") if AXE.exists() else pytest.skip("make lint installs axe-core")
