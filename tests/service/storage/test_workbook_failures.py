"""A workbook that the server fails to read just now is never stored or cached as unreadable."""

from notation.workbooks import processes
from tests.samples import saved_workbook
from tests.service.storage.league_client import League, status_and_code


def test_a_league_answers_503_until_the_reader_works_again(start_app, monkeypatch):
    def fail(_content):
        raise OSError

    league, workbook = League.make(start_app()), saved_workbook("club.xlsx")
    assert league.put("first", workbook).status_code == 201
    with monkeypatch.context() as patch:
        patch.setattr(processes, "read_in_child", fail)
        # A stored workbook isn't read again, except to show its text.
        assert league.get("/matches/first").json()["totals"] == league.totals()
        responses = [league.get("/matches/first?detail=replay", "director")]
        responses.append(league.put("second", workbook, keep="true"))
    assert [*map(status_and_code, responses)] == [(503, "workbook_interrupted")] * 2
    assert league.names() == ["first"]
    assert league.get("/standings").json()["excluded"] == []
