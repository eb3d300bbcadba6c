"""Apply answers to a league's stored files, so that a club is asked only once."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from referee.slips.budget import Pause
from schemas import limits
from schemas.problems import Refusal
from schemas.questions import key_of
from service.api import scheduling
from service.api.routes.league import permissions
from service.api.routes.league.match import saving
from service.api.routes.league.match.saving import Edit
from service.storage import changes, matches
from service.storage.leagues import Claim, Grant
from service.storage.matches import StoredMatch
from service.storage.read_settings import LeagueFile, read_file
from service.storage.whole_matches import WholeMatch


def remembered(claim: Claim) -> list[str]:
    return permissions.read(claim, lambda db, grant: matches.remembered(db, grant.league))


def answer(claim: Claim, name: str, answers: Sequence[str], etags: Collection[str] | None) -> None:
    """Read a stored file again with more answers, as a new version. Raises `Refusal`."""

    def plan(grant: Grant, found: WholeMatch | None) -> Edit | None:
        whole, earlier_answers = saving.existing(found, name), remembered(claim)

        def read(pause: Pause) -> LeagueFile:
            content, settings, reading = whole.latest.unpack()
            return read_file(
                content, settings.with_answers(answers), pause, earlier_answers, reading
            )

        file, latest = scheduling.judge(whole.latest.upload, read), whole.stored.latest
        if latest.is_repeated_by(latest.digest, file.settings):
            return None
        # A withdrawn match is answered too, and stays withdrawn.
        changes.check_may_write(whole.stored._replace(withdrawn=False), grant)
        changes.check_unchanged(etags, latest.tag)
        return Edit("answered" if latest.questions else "replaced", file)

    saving.save(claim, name, plan)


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
