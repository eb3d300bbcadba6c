"""What the browser is served, and what other pages may ask for."""

from playwright.sync_api import expect

from tests.notation.test_log import LOG


def test_the_policy_is_strict(server):
    policy = server.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")


def test_a_browser_app_on_another_origin(page, server, start_server):
    api = start_server(CARDREF_CORS_ORIGINS=server.url, CARDREF_API_KEYS="key")
    page.goto(server.url + "/healthz")
    post = """async ([url, body]) => {
      const headers = {Authorization: "Bearer key"};
      const response = await fetch(url, {method: "POST", body, headers});
      return response.headers.get("X-Cache");
    }"""
    assert page.evaluate(post, [api.url + "/v1/verdicts", LOG]) == "miss"


def test_the_spec_viewer_renders_with_no_other_host(page, server):
    page.goto(server.url + "/docs")
    expect(page.get_by_text("Referee and score one record")).to_be_visible()
