"""What the browser is served, and what other pages may ask for."""

from playwright.sync_api import expect

from tests.samples import LOG
from tests.service.page.club_page import AUTHORIZATION


def test_the_content_security_policy_is_strict(server):
    policy = server.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")


def test_a_page_of_another_origin_can_call_the_api(blank_page, server, server_with_key):
    blank_page.goto(server.url + "/healthz")
    post = """async ([url, headers, body]) => {
      const response = await fetch(url, {method: "POST", body, headers});
      return response.headers.get("X-Cache");
    }"""
    request = [server_with_key.url + "/v1/verdicts", AUTHORIZATION, LOG + "# from another origin"]
    assert blank_page.evaluate(post, request) == "miss"


def test_the_spec_viewer_renders_with_no_other_host(blank_page, server):
    blank_page.goto(server.url + "/docs")
    expect(blank_page.get_by_text("Referee and score one record")).to_be_visible()
