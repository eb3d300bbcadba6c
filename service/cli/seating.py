"""The command that seats the rounds of an event."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

import click

from competition.events import roster as rosters
from competition.seating import planning
from languages.sentences import Language
from notation import rosters as roster_files
from notation.text import encodings, json_text
from notation.uploads import Upload
from schemas import seatings, spelling
from schemas.problems import Refusal, Unreadable
from schemas.seatings import SeatedRound
from service.cli import files, flags, report, terminal


@click.command()
@click.argument("path", metavar="FILE")
@click.option("--game", callback=flags.parsed_by(spelling.game_name), help="The game.")
@click.option("--rounds", type=int, help="How many more rounds to plan.  [default: 1]")
@click.option(
    "--method",
    type=click.Choice(seatings.METHODS),
    help="For swiss and standing, list the players from the leader down.  [default: fresh]",
)
@click.option("--played", metavar="FILE", help="The rounds so far, as --json prints them.")
@click.option("--table-size", type=int, help="How many play at a table.")
@click.option("--seed", type=int, help="Another seed gives another seating.  [default: 0]")
@click.option("--json", "as_json", is_flag=True, help="Print the seating as JSON.")
@flags.options
@flags.lang
def seat(path: str, played: str | None, as_json: bool, language: Language, **given: Any) -> None:
    """Seat the players in a list, a CSV file or a workbook. Use - for standard input.

    FILE may also be a JSON request, as for POST /v1/seatings.
    """
    given["options"] = dict(given["options"]) or None
    try:
        data = _read(path, _request_in, language)
        if played:
            earlier = _read(played, _json_in, language)
            given["played"] = (
                earlier.get("rounds", earlier) if isinstance(earlier, dict) else earlier
            )
        data |= {name: value for name, value in given.items() if value is not None}
        if "game" not in data:
            raise click.MissingParameter(param_hint="'--game'", param_type="option")
        request = seatings.load_request(data)
        rounds = planning.plan(request)
    except (Refusal, Unreadable) as error:
        refusal = Refusal("invalid_request", *error.faults)
        click.echo(terminal.safe(refusal.detail(language)), err=True)
        sys.exit(2)
    if as_json:
        click.echo(terminal.as_json({"rounds": [seated._asdict() for seated in rounds]}))
    else:
        click.echo(_as_text(rounds, len(request.played) + 1, language), color=report.colour())


def _read(path: str, parse: Callable[[Upload], Any], language: Language) -> Any:
    try:
        return parse(files.upload(path, None))
    except Refusal as refusal:
        text = f"{files.display_name(path)}: {refusal.detail(language)}"
        click.echo(terminal.safe(text), err=True)
        sys.exit(2)


def _json_in(upload: Upload) -> Any:
    return json_text.parse(encodings.decode(upload.content, None).text.encode())


def _request_in(upload: Upload) -> dict[str, Any]:
    if roster_files.is_json(upload):
        return dict(_json_in(upload))
    listed = roster_files.read(upload).players
    roster, ids = rosters.added(rosters.Roster(), listed, rosters.Moment(), False)
    members, labels = [roster.members[player] for player in ids], roster.labels
    players = [
        {"name": labels[one.id], "team": one.team, "partner": labels.get(one.partner or 0)}
        for one in members
    ]
    return {"players": players}


def _as_text(rounds: Sequence[SeatedRound], first: int, language: Language) -> str:
    blocks = []
    for number, (tables, byes) in enumerate(rounds, first):
        lines = [language.phrase("round_title", round=number)]
        lines += [
            language.phrase("table_line", table=index, players=tuple(players))
            for index, players in enumerate(tables, 1)
        ]
        lines += [language.phrase("byes_line", players=tuple(byes))] if byes else []
        blocks.append("\n".join(map(terminal.safe, lines)))
    return "\n\n".join(blocks)
