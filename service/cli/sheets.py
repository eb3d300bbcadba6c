"""The command that prints a score sheet."""

import sys
from typing import BinaryIO

import click
import orjson

from languages.sentences import Language
from notation.defaults import Defaults, parse_players
from notation.uploads import Upload
from schemas import league_requests, spelling
from schemas import paper as contract
from schemas.problems import Refusal
from service.cli import flags, terminal


@click.command()
@click.argument("game", callback=flags.parsed_by(spelling.game_name))
@click.option(
    "--players",
    required=True,
    callback=flags.parsed_by(parse_players),
    help='Names in order of play, as in "Anna, Ben, Cleo, Dev".',
)
@flags.options
@click.option("--event", help="The event, for the sheet's heading.")
@click.option("--date", help="The date, for the sheet's heading.")
@click.option("--round", help="The round, for the sheet's heading.")
@click.option("--table", help="The table, for the sheet's heading.")
@click.option(
    "--name",
    callback=flags.parsed_by(league_requests.match_name),
    help="The match's name in a league, under which a photo of the sheet is saved.",
)
@click.option(
    "--paper",
    metavar="[A4|Letter]",
    default=contract.DEFAULT_PAPER,
    show_default=True,
    callback=flags.parsed_by(contract.paper),
)
@click.option(
    "--rows",
    metavar="N",
    callback=flags.parsed_by(contract.rows),
    help="How many hands it has room for.  [default: the match's length, or else one page]",
)
@click.option(
    "-o",
    "--output",
    type=click.File("wb", lazy=True),
    default="score-sheet.pdf",
    show_default=True,
    help="The file to write, or - for standard output.",
)
@flags.lang
def sheet(
    game: str,
    players: tuple[str, ...],
    options: tuple[tuple[str, str], ...],
    name: str | None,
    paper: str,
    rows: int | None,
    output: BinaryIO,
    language: Language,
    **labels: str | None,
) -> None:
    """Write a score sheet as a PDF, to print and fill in by hand."""
    # Imported here, so that the other commands start quickly.
    from paper.printing import pdf
    from paper.sheets import layout
    from service.usecases import printed_sheets

    meta = {label: terminal.safe(text) for label, text in labels.items() if text}
    try:
        upload = Upload(orjson.dumps({"meta": meta or None}))
        record = printed_sheets.blank_record(upload, Defaults(game, options, players))
        content = pdf.draw([layout.lay_out(layout.new_sheet(record, paper, rows, name))], language)
    except Refusal as refusal:
        click.echo(terminal.safe(refusal.faults[0].message(language)), err=True)
        sys.exit(2)
    output.write(content)
    if output.name not in ("-", "<stdout>"):
        click.echo(terminal.safe(language.phrase("sheet_written", file=output.name)), err=True)
