"""Apply answers to a league's stored files, so that a club is asked only once."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from sqlalchemy import Connection

from referee.slips.budget import Pause
from schemas import limits
from schemas.problems import Refusal
from schemas.questions import key_of
from service.api import scheduling
from service.api.context import context
from service.api.routes.league import permissions
from service.storage import changes, matches
from service.storage.changes import NewFile
from service.storage.leagues import Claim, Grant
from service.storage.matches import PackedFile, StoredMatch
from service.storage.read_settings import read_file


def answer(claim: Claim, name: str, answers: Sequence[str], etags: Collection[str] | None) -> None:
    """Read a stored file again with more answers, as a new version. Raises `Refusal`."""

    def fetch(db: Connection, grant: Grant) -> tuple[StoredMatch, PackedFile, Sequence[str]]:
        stored, league = matches.find(db, grant.league, name), grant.league
        return stored, matches.files(db, league, [stored.latest])[0], matches.remembered(db, league)

    def read(pause: Pause) -> NewFile:
        old = packed.unpack()
        file = read_file(
            old.content, old.settings.with_answers(answers), pause, remembered, old.reading
        )
        return NewFile.of(name, file)._replace(replaces=etags or [stored.latest.tag])

    stored, packed, remembered = permissions.read(claim, fetch)
    new_file, server = scheduling.judge(packed.upload, read), context().settings
    permissions.write(claim, lambda db, grant: changes.add_answers(db, grant, new_file, server))


def pass_on(claim: Claim, answers: Sequence[str]) -> None:
    """Give the answers to the other files that are waiting for them."""
    keys = {*map(key_of, answers)}
    stored: Sequence[StoredMatch] = ()
    with suppress(Refusal):  # a table's key can't answer for other tables
        stored = permissions.read(claim, lambda db, grant: matches.list_all(db, grant.league))
    waiting = [
        match.latest for match in stored if keys.intersection(match.latest.questions.split())
    ]
    for version in scheduling.yielding(waiting[: limits.FILES_ANSWERED]):
        with suppress(Refusal):  # it is locked, say, or has just been changed, and goes on waiting
            answer(claim, version.name, (), [version.tag])
