"""The club page's tests run in real Chromium, against real gunicorn."""

import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser(program):
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def device():
    return {}


@pytest.fixture
def page(browser, server, device):
    """Fails its test on a script error, a breach of the policy or a call to another host."""
    context, faults = browser.new_context(reduced_motion="reduce", **device), []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    ours = ("http://127.0.0.1:", "blob:", "data:")
    context.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
    page = context.new_page()
    page.goto(server.url)
    yield page
    context.close()
    assert faults == []


@pytest.fixture(scope="module")
def fonts(program):
    """Without them, every letter would be the same box."""
    for language in ("ja", "hi", "ar"):
        if not subprocess.check_output([program("fc-list"), f":lang={language}"]):
            pytest.skip(f"No font is installed for the language {language}")


@pytest.fixture(scope="module")
def axe():
    return AXE.read_text("utf-8") if AXE.exists() else pytest.skip("make lint installs axe-core")
