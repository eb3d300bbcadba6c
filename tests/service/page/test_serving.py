"""What the browser is served, and what other pages may ask for."""

import re

import pytest
from playwright.sync_api import expect

from tests.samples import LOG
from tests.servers import ROOT
from tests.service.page.club_page import AUTHORIZATION
from tests.service.page.waiting import wait_for_script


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


def test_a_second_visit_makes_at_most_five_requests(page, start_server):
    server = start_server(workers=1)

    def requests_so_far():
        return [entry["route"] for entry in server.logged() if "route" in entry]

    page.goto(server.url + "/score")
    wait_for_script(page, "caches.match('score').then(Boolean)")
    page.goto("about:blank")
    before = len(requests_so_far())
    page.goto(server.url + "/score", wait_until="networkidle")
    expect(page.get_by_label("Pik Dame")).to_be_visible()
    assert 1 <= len(requests_so_far()[before:]) <= 5, requests_so_far()[before:]


def test_assets_are_compressed_and_cached_for_good_under_their_own_version_only(server):
    address = re.search(r"assets/\w+/main.js", server.get("/score").text)[0]
    headers = server.get(f"/{address}").headers
    assert headers["Content-Encoding"] == "gzip" and "immutable" in headers["Cache-Control"]
    plain = server.get(f"/{address}", headers={"Accept-Encoding": "identity"})
    assert plain.content == (ROOT / "service/page/main.js").read_bytes()
    assert server.get("/assets/0123456789ab/main.js").status_code == 404


@pytest.mark.usefixtures("axe")  # it skips the test unless the npm packages are installed
def test_the_copy_of_preact_is_the_published_one():
    published = (ROOT / "node_modules/preact/dist/preact.module.js").read_text("utf-8")
    copy = (ROOT / "service/page/vendor/preact.js").read_text("utf-8")
    assert copy.strip() == published.partition("//# sourceMappingURL")[0].strip()
