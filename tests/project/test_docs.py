"""The docs' examples run, and their tables match the code."""

import json
import re
import sys
from dataclasses import fields

import pytest

from languages import catalogues, keywords, terms
from languages.choosing import ENGLISH
from referee.games import GAMES
from referee.slips import budget
from schemas import limits
from schemas.problems import STATUSES
from service.settings import VARIABLES
from tests.doc_pages import blocks, page
from tests.helpers import EXAMPLES, KINDS, assert_contains, check, faults
from tests.languages.source_errors import ERRORS
from tests.servers import ROOT, clean_environment, run

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
TOTALS = {
    "pik-dame.txt": ([58, 142, 127, -59], ["must_follow_suit"]),
    "pik-dame-slip.txt": ([74, 93, 18, 16], ["card_repeated"]),
    "two-ten-jack.json": ([-3, 8], []),
    "kaali-teeri.txt": ([175, 160, 335, 175, 0], []),
    "etori.csv": ([0, 1, 0, 1], []),
    "kakeya-toranpu.csv": ([10, 0, 10, 0], []),
    "chinese-ten.txt": ([-11, -25, 36], []),
}


def run_against(server, *command):
    """Runs an example from the docs with this server's address in it, and returns its output."""
    command = [part.replace("http://127.0.0.1:8000", server.url) for part in command]
    return run(*command, env=clean_environment(NO_PROXY="127.0.0.1")).stdout


@pytest.mark.slow
def test_the_readmes_curl(server, program):
    program("curl")
    (command,) = [block for block in blocks("README.md", "sh") if "curl " in block]
    answer = run_against(server, "sh", "-c", command)
    assert_contains(json.loads(answer), json.loads(blocks("README.md", "json")[0]))


def test_the_integrators_walk_through(server):
    program = "\n".join(blocks("docs/integrating.md", "python"))
    assert f"{server.url}/#v=" in run_against(server, sys.executable, "-c", program)


@pytest.mark.parametrize(
    ("name", "response"), [("league-api", "saved"), ("match-api", "first"), ("event-api", "seated")]
)
def test_the_leagues_walk_through(server, name, response):
    (program,) = blocks(f"docs/{name}.md", "python")
    program += f"print({response}.status_code)"
    assert run_against(server, sys.executable, "-c", program) == "201\n"


def test_the_walk_through_for_paper(server):
    (program,) = blocks("docs/paper-api.md", "python")
    assert run_against(server, sys.executable, "-c", f"{program}print(to_check)") == "[]\n"


def test_the_records_in_the_docs_are_valid():
    records = blocks("docs/logs-and-sheets.md", "text|csv") + blocks("docs/record.md", "json")
    records += blocks("docs/languages.md", "text|csv")
    assert [check(text)["findings"] for text in records] == [[]] * 11


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.*")), ids=lambda path: path.name)
def test_example(path):
    verdict = check(path.read_bytes())
    codes = [code for code, _ in faults(verdict)]
    assert (list(verdict["totals"].values()), codes) == TOTALS[path.name]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_an_example_and_a_page_with_its_options(game):
    assert list(EXAMPLES.glob(f"{game}.*"))
    for rule in GAMES[game].house_rules:
        assert f"| `{rule.name}` |" in page(f"docs/games/{game}.md")


def params_listed(name):
    """The meaning and the names of the params of each code that a page lists."""
    rows = re.findall(r"^\| `(\w+)` \| ([^|]+) \|([^|]*)\|$", page(name), re.MULTILINE)
    return {
        code: (meaning, set(re.findall(r"`(\w+)`", re.sub(r"\(.*?\)", "", params))))
        for code, meaning, params in rows
    }


def test_every_finding_is_listed_with_its_meaning_and_params():
    published = {code: (ENGLISH.meaning(code), set()) for code in KINDS}
    for game in GAMES.values():
        for fact in game.possible_findings:
            published[fact.code][1].update(field.name for field in fields(fact))
    assert params_listed("docs/findings.md") == published


def test_every_error_is_listed_with_its_params():
    listed = params_listed("docs/errors.md")
    assert {code: params for code, (_, params) in listed.items()} == ERRORS


def test_statuses_settings_and_limits_are_listed():
    for code in STATUSES:
        assert f"`{code}`" in page("docs/api.md")
    assert re.findall(r"^\| `([A-Z_]+)` \|", page("docs/deploying.md"), re.MULTILINE) == [
        *VARIABLES
    ]
    listed = re.findall(r"\| ([\d,]+(?: MiB)?) \|", page("docs/api.md").partition("## Limits")[2])
    assert sorted(listed) == sorted(
        f"{value // limits.MIB} MiB" if name.endswith("BYTES") else f"{value:,}"
        for name, value in vars(limits).items()
        if name.isupper() and name not in ("MIB", "FAULTS_REPORTED")
    )


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page(path)):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", page(linked), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_a_seventh_game_needs_only_its_rules_and_their_wording(seventh_game):
    game = seventh_game.get("/v1/games/black-jacks").json()
    assert "trumps_not_broken" in [finding["code"] for finding in game["finding_codes"]]
    log = game["example_log"] + "2. 2S 3S 4S 5S\n3. 2H 5H 6H 7H\n"
    verdict = seventh_game.post(data=log, params={"detail": "replay"}).json()
    assert faults(verdict) == [("trumps_not_broken", "Anna")]
    assert verdict["findings"][0]["params"]["legal"] == ["5H"]
    assert verdict["hands"][0]["points"]["Anna"] == 10
    assert verdict["hands"][0]["replay"]["steps"][4]["text"] == "Anna wins the trick."
    sheet = game["templates"]["score-sheet"].replace("1,,,,,", "1,,20,10,15,5")
    assert seventh_game.post(data=sheet).json()["winners"] == ["Player 4"]


def test_a_new_field_of_a_hand_works_in_every_format(seventh_game):
    players = "Game,Black Jacks\nPlayers,Anna,Ben,Cleo,Dev\n"
    hand = {"doubler": "ben", "points": {"Anna": 20, "Ben": 30}}
    as_json = {"game": "black-jacks", "players": ["Anna", "Ben", "Cleo", "Dev"], "hands": [hand]}
    verdict = seventh_game.post(json=as_json, params={"detail": "replay"}).json()
    log, sheet = verdict["source"]["text"], players + "Hand,Doubler,Anna,Ben\n1,Ben,20,30\n"
    assert "Doubler: Ben\n" in log
    for judged in (
        verdict,
        seventh_game.post(data=log).json(),
        seventh_game.post(data=sheet).json(),
    ):
        assert judged["totals"] == {"Anna": 20, "Ben": 60, "Cleo": 0, "Dev": 0}
    assert "doubler:" in seventh_game.get("/openapi.yaml").text
    refused = seventh_game.post(json=as_json | {"game": "pik-dame"}).json()
    assert [error["code"] for error in refused["errors"]] == ["field_not_in_game"]


def test_the_referee_imports_only_the_standard_library():
    script = "import sys; old = {*sys.modules};"
    script += "import referee.match, referee.ruling;"
    script += "print(*{name.split('.')[0] for name in sys.modules.keys() - old})"
    imported = run(sys.executable, "-c", script).stdout.split()
    assert set(imported) - sys.stdlib_module_names == {"referee"}


def test_the_keywords_are_listed_as_they_are_written():
    text = (ROOT / "docs/languages.md").read_text("utf-8")
    listed = text.partition("| Chinese |\n|---|---|---|---|\n")[2].partition("\n\n")[0]
    written = (
        " | ".join(terms.main_spelling(term, tag) for tag in catalogues.tags())
        for term in keywords.TERMS
    )
    rows = {f"| {row} |".format(number=2, new="Emi", old="Ben") for row in written}
    assert listed
    assert {*listed.splitlines()} <= rows


def test_the_waiver_in_the_docs_withdraws_its_finding():
    (log,) = blocks("docs/slips.md", "text")
    assert [finding["code"] for finding in check(log)["findings"]] == ["finding_waived"]


def test_the_limits_of_a_search_are_listed():
    for cards in (budget.CARDS_PER_HAND, budget.CARDS_PER_RECORD):
        assert f"{cards:,}" in page("docs/slips.md")
