"""Checks for a copy of Cardref that is installed outside the checkout."""

from tests.helpers import EXAMPLES
from tests.samples import HAND
from tests.servers import ROOT, eventually


def stored_verdict(server):
    """Posts a hand until the response says that its verdict was cached."""
    return eventually(
        lambda: "Expires" in (response := server.post(json=HAND)).headers and response
    )


def assert_serves(server, reads_photos):
    assert server.get(stored_verdict(server).headers["Content-Location"]).ok
    log = (EXAMPLES / "pik-dame.txt").read_bytes()
    assert server.post(data=log).json()["winners"] == ["Ben"]
    assert server.get("/openapi.yaml").content == (ROOT / "openapi.yaml").read_bytes()
    for path in ("/", "/score.js", "/docs", "/docs/swagger-ui-bundle.js", "/v1/games"):
        assert server.get(path).ok, path
    blank = {"game": "two-ten-jack", "players": ["太郎", "प्रिया"]}
    sheet = server.post("/v1/sheets", json=blank).content
    assert sheet.startswith(b"%PDF")
    answer = server.post("/v1/photos", data=sheet).json()
    if reads_photos:
        assert answer["record"] == blank | {"hands": []}
    else:
        assert answer["errors"][0]["code"] == "photos_not_installed"
        assert '"readsPhotos":false' in server.get("/paper").text
