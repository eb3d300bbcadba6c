"""Checks for a copy of Cardref that is installed outside the checkout."""

from tests.helpers import EXAMPLES
from tests.samples import HAND
from tests.servers import ROOT, eventually


def stored_verdict(server):
    """Posts a hand until the response says that its verdict was cached."""
    return eventually(
        lambda: "Expires" in (response := server.post(json=HAND)).headers and response
    )


def assert_serves(server):
    assert server.get(stored_verdict(server).headers["Content-Location"]).ok
    log = (EXAMPLES / "pik-dame.txt").read_bytes()
    assert server.post(data=log).json()["winners"] == ["Ben"]
    assert server.get("/openapi.yaml").content == (ROOT / "openapi.yaml").read_bytes()
    for path in ("/", "/score.js", "/docs", "/docs/swagger-ui-bundle.js", "/v1/games"):
        assert server.get(path).ok, path
