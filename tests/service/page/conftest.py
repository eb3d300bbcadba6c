"""The club page's tests run in real Chromium, against real gunicorn."""

import pytest
from playwright.sync_api import expect, sync_playwright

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
