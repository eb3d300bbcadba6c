"""The other tests share tabs, and rely on them to notice errors and to forget earlier tests."""

import pytest
from playwright.sync_api import Error

from tests.service.page.screen_checks import LAPTOP, PHONE
from tests.service.page.tabs import Tab
from tests.service.page.waiting import wait_until


@pytest.fixture
def tab(browser, server):
    tab = Tab(browser, {})
    tab.page.goto(f"{server.url}/healthz")
    yield tab
    tab.context.close()


def test_a_script_error_and_a_request_under_another_host_name_are_noted(tab, server):
    tab.page.evaluate("void setTimeout(() => { throw new Error('a bug') })")
    wait_until(tab.page, lambda: tab.errors)
    address = f"http://localhost:{server.port}/healthz"
    with pytest.raises(Error):
        tab.page.goto(address)
    wait_until(tab.page, lambda: address in tab.errors)


def test_a_reset_tab_keeps_nothing_of_the_last_test(tab, server):
    page = tab.page
    page.evaluate("localStorage.a = sessionStorage.a = document.cookie = 'a=1'")
    page.set_viewport_size(PHONE)
    page.emulate_media(media="print")
    page.route("**", lambda route: route.abort())
    tab.context.new_page()
    tab.context.set_offline(True)
    tab.reset(server)
    leftovers = (
        "localStorage.a || sessionStorage.a || document.cookie || matchMedia('print').matches"
    )
    assert not page.evaluate(leftovers)
    assert (tab.context.pages, page.viewport_size) == ([page], LAPTOP)
    assert tab.can_be_reset()
    page.clock.install()
    assert not tab.can_be_reset()
