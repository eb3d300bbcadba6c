"""The `cardref` command. Only `serve` imports the server, so the rest start quickly."""

import io
import os
import sys
from dataclasses import replace
from math import inf
from typing import TypeAlias

import click

from competition.events.club import Scope
from competition.standings import as_csv
from languages import catalogues, choosing
from languages.sentences import Language
from notation.defaults import Defaults
from notation.logs import writer as log_writer
from notation.statements import phrases
from schemas import spelling
from schemas.problems import Refusal
from schemas.ranking import Method
from schemas.record import writer as json_writer
from service.cli import asking, files, flags, report, terminal
from service.cli.flags import ReadFlags, server_settings
from service.cli.league_commands import leagues
from service.cli.seating import seat
from service.cli.sheets import sheet
from service.settings import parse_address
from service.usecases import checking, game_descriptions, questions, reading
from service.usecases.allowance import SearchAllowance
from service.usecases.standings import StandingsBuilder

OK, FINDINGS, UNREADABLE = 0, 1, 2  # exit codes
Paths: TypeAlias = tuple[str, ...]
Options: TypeAlias = tuple[tuple[str, str], ...]


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardref")
def cardref() -> None:
    """A referee and scorer for recorded card games."""


cardref.add_command(leagues)
cardref.add_command(seat)
cardref.add_command(sheet)


@cardref.command()
@flags.paths
@click.option("--json", "as_json", is_flag=True, help="Print each verdict as a line of JSON.")
@flags.reads_files
def check(paths: Paths, as_json: bool, read_flags: ReadFlags) -> None:
    """Check logs, sheets and JSON records: files, folders, or - for standard input.

    Exits 0 if every record is valid, 1 if any has findings, and 2 if a file can't be read.
    """
    defaults, encoding, language = read_flags
    file_paths = files.find(paths, language)
    several = len(file_paths) > 1 or any(map(os.path.isdir, paths))
    outcomes, output = [], []
    for file, upload in files.read(file_paths, encoding, language):
        defaults = asking.answered(file, upload, defaults, language)
        for match in questions.matches(upload, defaults):
            fields = reading.match_fields(match)
            name = report.match_name({"file": file, **fields})
            try:
                verdict = checking.check_match(match, language=language)
            except Refusal as refusal:
                outcomes.append(UNREADABLE)
                data, text = refusal.document(language), report.refusal(name, refusal, language)
            else:
                outcomes.append(OK if verdict["valid"] else FINDINGS)
                data, text = verdict, "" if as_json else report.verdict(name, verdict, language)
            if as_json:
                location = {"file": file, **fields} if several or fields else {}
                text = terminal.as_json(location | data)
            output.append((text, outcomes[-1] == UNREADABLE and not as_json))
    for text, to_stderr in output:  # printed last, so as not to break up the progress bar
        click.echo(text, err=to_stderr, color=report.colour())
    if len(outcomes) > 1 and not as_json:
        click.echo(report.totals_line(language, *map(outcomes.count, (OK, FINDINGS, UNREADABLE))))
    sys.exit(max(outcomes, default=UNREADABLE))


@cardref.command()
@click.argument("path", metavar="FILE")
@click.option("--to", type=click.Choice(["json", "log"]), required=True)
@click.option("--match", type=int, help="The number of the match in the file, from 1.")
@flags.reads_files
def convert(path: str, to: str, match: int | None, read_flags: ReadFlags) -> None:
    """Print a record as JSON or as a plain-text log."""
    defaults, encoding, language = read_flags
    try:
        upload = files.upload(path, encoding)._replace(match=match)
        record, _ = reading.read(upload, asking.answered(path, upload, defaults, language))
    except Refusal as refusal:
        text = report.refusal(files.display_name(path), refusal, language)
        click.echo(text, err=True, color=report.colour())
        sys.exit(UNREADABLE)
    if to == "log":
        terminal.print_record(log_writer.write(record, language))
    else:
        click.echo(terminal.as_json(json_writer.write(record), indent=True))


@cardref.command()
@flags.paths
@flags.ranking
@click.option("--event", help="Count only the matches with this Event label.")
@click.option("--round", "round_label", help="Count only the matches with this Round label.")
@click.option("--rounds", is_flag=True, help="Add a column for each round.")
@click.option("--evenings", is_flag=True, help="Add a column for each date.")
@click.option("--json", "as_json", is_flag=True, help="Print the standings as JSON.")
@click.option("--csv", "to_csv", is_flag=True, help="Print the standings as CSV.")
@flags.reads_files
def standings(
    paths: Paths,
    method: Method,
    event: str | None,
    round_label: str | None,
    as_json: bool,
    to_csv: bool,
    read_flags: ReadFlags,
    **layout: bool,
) -> None:
    """Rank the players of many matches of one game.

    Exits 0 if every match was counted, 1 if any was left out, and 2 if a file can't be read.
    """
    defaults, encoding, language = read_flags
    if as_json and to_csv:
        raise click.UsageError(language.phrase("json_or_csv"))
    builder = StandingsBuilder(defaults, language, SearchAllowance(inf))
    try:
        for name, upload in files.read(files.find(paths, language), encoding, language):
            builder.defaults = asking.answered(name, upload, builder.defaults, language)
            builder.add(upload, name)
        data = builder.build(method, Scope(event, round_label), **layout)
        if as_json:
            click.echo(terminal.as_json(data))
        else:
            text = terminal.safe_lines(as_csv(data)) if to_csv else report.standings(data, language)
            click.echo(text, nl=False, color=report.colour())
            for remark in report.standings_remarks(data, language):
                click.echo(remark, err=to_csv, color=report.colour())
    except Refusal as refusal:
        raise click.UsageError(terminal.safe(refusal.detail(language))) from None
    codes = {exclusion["code"] for exclusion in data["excluded"]}
    sys.exit(UNREADABLE if codes & {"unreadable", "ambiguous"} else FINDINGS if codes else OK)


@cardref.command()
@click.argument("game", callback=flags.parsed_by(spelling.game_name))
@click.option(
    "--format",
    "kind",
    type=click.Choice(["log", "score-sheet", "play-sheet"]),
    default="log",
    show_default=True,
)
@click.option("--players", default="", help='Names in order of play, as in "Anna, Ben".')
@flags.options
@flags.lang
def template(game: str, kind: str, players: str, options: Options, language: Language) -> None:
    """Print a blank log or sheet to fill in."""
    defaults = Defaults(game, options)
    try:
        by_kind = game_descriptions.blanks_for(defaults, phrases.players(players), language)
    except Refusal as refusal:
        first = refusal.faults[0]
        hint = "--players" if first.path[:1] == ("players",) else "--options"
        raise click.BadParameter(terminal.safe(first.message(language)), param_hint=hint) from None
    if kind not in by_kind:
        raise click.BadParameter(language.phrase("no_play_sheet"), param_hint="--format")
    terminal.print_record(by_kind[kind])


@cardref.command()
def languages() -> None:
    """List the languages and check their translations. Exits 1 if a catalogue has an error."""
    needed = {domain: catalogues.template_keys(domain) for domain in catalogues.DOMAINS}
    rows: list[list[object]] = [["Tag", "Language", "Messages left in English"]]
    for tag in catalogues.tags()[1:]:  # the first is English, which needs no translation
        missing = (catalogues.read(tag, domain).count_missing(needed[domain]) for domain in needed)
        rows.append([tag, choosing.native_name(tag), sum(missing)])
    click.echo(report.grid(rows, left=(0, 1)), color=report.colour())
    click.echo(f"\nThe catalogues and their templates are in {catalogues.FOLDER}")
    sys.exit(FINDINGS if flags.report_catalogue_errors(catalogues.tags()) else OK)


@cardref.command()
@click.option("--network", is_flag=True, help="Let phones on the local network reach the server.")
@click.option(
    "--address",
    metavar="URL",
    type=parse_address,
    help="Where phones reach the server, for QR codes.  [default: found by --network]",
)
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--workers", type=click.IntRange(1), help="[default: CARDREF_WORKERS, or 2]")
def serve(
    network: bool, address: str | None, host: str | None, port: int, workers: int | None
) -> None:
    """Serve the API and the pages. Settings come from environment variables."""
    if network and host:
        raise click.UsageError("Choose --network or --host, not both.")
    settings = server_settings()
    settings = replace(
        settings, workers=workers or settings.workers, address=address or settings.address
    )
    from service.server import starting

    starting.serve("0.0.0.0" if network else host or "127.0.0.1", port, settings, network)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows pipe or an ASCII locale would fail on the first ♠.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    cardref(prog_name="cardref")
