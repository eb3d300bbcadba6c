"""The docs' examples run, and their tables match the code."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from referee.findings import KINDS, MEANINGS
from referee.games import GAMES
from schemas import limits
from schemas.problems import STATUSES
from service.settings import VARIABLES
from tests.helpers import EXAMPLES, assert_contains, check, faults
from tests.servers import ROOT, clean_environment

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/**/*.md"))]
TOTALS = {
    "pik-dame.txt": ([58, 142, 127, -59], ["must_follow_suit"]),
    "pik-dame-slip.txt": ([74, 93, 18, 16], ["card_repeated"]),
    "two-ten-jack.json": ([-3, 8], []),
    "kaali-teeri.txt": ([175, 160, 335, 175, 0], []),
    "etori.csv": ([0, 1, 0, 1], []),
    "kakeya-toranpu.csv": ([10, 0, 10, 0], []),
    "chinese-ten.txt": ([-11, -25, 36], []),
}


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```(?:{language})\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


def run(command, server):
    command = [part.replace("http://127.0.0.1:8000", server.url) for part in command]
    return subprocess.check_output(command, env=clean_environment(NO_PROXY="127.0.0.1"), text=True)


def test_the_readmes_curl(server, program):
    program("curl")
    answer = run(["sh", "-c", blocks("README.md", "sh")[0]], server)
    assert_contains(json.loads(answer), json.loads(blocks("README.md", "json")[0]))


def test_the_integrators_walk_through(server):
    program = "\n".join(blocks("docs/integrating.md", "python"))
    assert f"{server.url}/#v=" in run([sys.executable, "-c", program], server)


def test_the_records_in_the_manual_are_valid():
    records = blocks("docs/logs-and-sheets.md", "text|csv") + blocks("docs/record.md", "json")
    assert [check(one)["findings"] for one in records] == [[]] * 5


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


def test_codes_settings_and_limits_are_listed():
    for code in KINDS:
        assert f"| `{code}` | {MEANINGS[code]} |" in page("docs/verdict.md")
    for code in STATUSES:
        assert f"`{code}`" in page("docs/api.md")
    assert re.findall(r"^\| `([A-Z_]+)` \|", page("docs/deploying.md"), re.MULTILINE) == [
        *VARIABLES
    ]
    listed = re.findall(r"\| ([\d,]+(?: MiB)?) \|", page("docs/api.md").partition("## Limits")[2])
    assert sorted(listed) == sorted(
        limits.in_words(value) if name.endswith("BYTES") else f"{value:,}"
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


def test_a_seventh_game_is_one_file(tmp_path, start_server):
    for package in ("referee", "schemas", "service"):
        shutil.copytree(ROOT / package, tmp_path / package)
    (tmp_path / "referee/games/black_jacks.py").write_text(blocks("CONTRIBUTING.md", "python")[0])
    server = start_server([sys.executable, "-m", "service", "serve"])
    game = server.get("/v1/games/black-jacks").json()
    log = game["example_log"] + "2. 2H 5H 6H 7H\n"
    verdict = server.post(data=log, params={"detail": "replay"}).json()
    assert faults(verdict) == [("must_follow_suit", "Ben")]
    assert verdict["hands"][0]["points"]["Ben"] == 5
    assert verdict["hands"][0]["replay"]["steps"][4]["text"] == "Ben wins the trick."
    sheet = game["templates"]["score-sheet"].replace("1,,,", "1,,20,10")
    assert server.post(data=sheet).json()["winners"] == ["Player 1"]


def test_the_referee_imports_only_the_standard_library():
    script = "import sys; old = {*sys.modules};"
    script += "import referee.match, referee.games, referee.league, referee.ruling;"
    script += "print(*{name.split('.')[0] for name in sys.modules.keys() - old})"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(imported) - sys.stdlib_module_names == {"referee"}
