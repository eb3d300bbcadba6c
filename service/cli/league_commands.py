"""The operator's `cardref leagues` commands. They open the database directly."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import click

from schemas.answers.league_responses import timestamp
from schemas.league_requests import DIRECTOR, SCORER
from schemas.problems import Refusal
from service.cli import report
from service.cli.flags import server_settings

if TYPE_CHECKING:  # the other commands needn't wait for SQLAlchemy to be imported
    from sqlalchemy import Connection

T = TypeVar("T")


def _in_database(work: "Callable[[Connection], T]", writes: bool = False) -> T:
    from service.storage.database import FILE, Database, unavailable

    settings = server_settings()
    try:
        if not settings.has_leagues:
            raise unavailable("off")
        # Don't create a database here: it might belong to root, and lock the server out.
        if not settings.database_url and settings.data and not (settings.data / FILE).exists():
            raise click.ClickException(
                f"There is no database in {settings.data}. Is CARDREF_DATA as the server has it?"
            )
        database = Database(settings)
        return database.write(work) if writes else database.read(work)
    except Refusal as refusal:
        cause = refusal.__cause__ and f"The database can't be used: {refusal.__cause__}"
        raise click.ClickException(str(cause or refusal.detail())) from None


@click.group(invoke_without_command=True)
@click.pass_context
def leagues(context: click.Context) -> None:
    """List this server's leagues, purge one, or replace a lost key."""
    if context.invoked_subcommand is None:
        context.invoke(list_leagues)


@leagues.command("list")
def list_leagues() -> None:
    """List every league, with its id."""
    from service.storage.leagues import list_all

    rows: list[list[object]] = []
    for league in _in_database(list_all):
        name, game, until = league.settings["name"], league.settings["game"], league.kept_until
        usage = league.matches, league.versions, f"{league.size:,}"
        status = f"deleted, and kept until {timestamp(until)[:10]}" if until else ""
        made = timestamp(league.created)[:10]
        rows.append([league.members_id, name, game, made, *usage, status])
    header = ["Id", "Name", "Game", "Made", "Matches", "Versions", "Bytes", ""]
    text = report.grid([header, *rows], left=(0, 1, 2, 3, 7)) if rows else "There are no leagues."
    click.echo(text, color=report.colour())


@leagues.command()
@click.argument("league_id", metavar="ID")
@click.option("--yes", is_flag=True, help="Don't ask for confirmation.")
def purge(league_id: str, yes: bool) -> None:
    """Permanently remove a league and all its files."""
    from service.storage import leagues as stored

    league = _in_database(lambda db: stored.find(db, league_id))
    about = f"{league.settings['name']!r} (matches: {league.matches})"
    if not yes:
        click.confirm(f"Purge {about}? That can't be undone.", abort=True)
    _in_database(lambda db: stored.purge(db, league.id), writes=True)
    click.echo(f"Purged {about}.")


@leagues.command("new-key")
@click.argument("league_id", metavar="ID")
@click.option("--kind", type=click.Choice([DIRECTOR, SCORER]), default=DIRECTOR, show_default=True)
def new_key(league_id: str, kind: str) -> None:
    """Replace a league's key, and print the new key. The old key stops working."""
    from service.storage import history, keys
    from service.storage import leagues as stored

    def issue(db: "Connection") -> str:
        league = stored.find(db, league_id, lock=True)
        history.record(db, league.id, "operator", f"{kind}_key_made")
        return keys.issue(db, league.id, kind)

    click.echo(key := _in_database(issue, writes=True))
    link = f"/league#id={league_id}&key={key}"
    click.echo(f"Its link is the server's address, and then {link}", err=True)
