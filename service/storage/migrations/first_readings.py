"""Read a file that was stored before format 4, for databases and for exports.

Those formats kept only the file, and guessed again each time that they read it. Where the reader
now has a question, this takes the choice that the old guess took, so that the match stays counted.
"""

from collections.abc import Sequence
from typing import NamedTuple

from notation import uploads
from notation.uploads import Match, Opened, ReadFile
from referee.slips.budget import no_pause
from schemas import limits
from schemas.problems import Refusal, fault
from schemas.questions import Question
from service.storage.migrations import first_differences, first_encoding
from service.storage.migrations.first_choices import OldChoices, separate_pages
from service.storage.read_settings import LeagueFile, ReadSettings
from service.storage.stored_readings import StoredReading
from service.usecases import questions

SENDER, ACTION = "upgrade", "totals_changed"  # of the entry in the history


class Upgraded(NamedTuple):
    file: LeagueFile
    matches: int
    has_other_totals: bool


def matches(content: bytes, directions: str) -> Sequence[Match]:
    return upgrade(content, ReadSettings.load(directions), 1).file.matches()


def upgrade(content: bytes, settings: ReadSettings, old_matches: int) -> Upgraded:
    """Raises `Refusal` only if the server can't read the file just now."""
    upload = settings.upload(content)
    guessed = None if upload.charset or upload.is_workbook else first_encoding.charset_of(content)
    settings = settings._replace(charset=settings.charset or guessed)
    stored, has_changed = None, False
    try:
        opened = uploads.open_file(settings.upload(content))._replace(guessed_charset=guessed)
        if opened.format != "json":
            read, assumed = _read_as_before(opened, settings)
            # A file that had no reading before waits for its answers, as a new file would.
            is_waiting = bool(read.questions) and first_differences.was_refused(read)
            stored = StoredReading.of(
                read, no_pause, assumed if read.questions and not is_waiting else None
            )
            stored.pack()  # raises if it is too large
            has_changed = not is_waiting and first_differences.gave_other_totals(read)
    except Refusal as refusal:
        stored = StoredReading.of_refusal(refusal)
    except Exception:  # noqa: BLE001 - one file must not keep the database from opening
        stored = StoredReading.of_refusal(Refusal("invalid_record", fault("match_unread")))
        has_changed = True
    file = LeagueFile(content, settings, stored)
    count = len(file.matches())
    return Upgraded(file, count, has_changed or (stored is not None and count != old_matches))


def _read_as_before(opened: Opened, settings: ReadSettings) -> tuple[ReadFile, list[str]]:
    """Answer one question at a time, as each answer may settle or raise others."""
    defaults = settings.defaults._replace(asks_who_began=True)
    file, asked = uploads.read(opened, defaults), list[Question]()
    if assumed := separate_pages(file):
        defaults = defaults._replace(answers=tuple(assumed.values()))
        file = uploads.read(opened, defaults)
    while len(asked) < limits.QUESTIONS:
        settled, old = [], OldChoices(file, defaults)
        for question in (question for question in file.questions if question.key not in assumed):
            settled.append(question)
            assumed[question.key] = question.answer(choice := old.choice(question))
            if choice != question.choices[0]:
                break  # the later questions came from reading on with the first choice
        if not settled:
            break
        asked += questions.with_totals(settled, opened, defaults, no_pause)
        defaults = defaults._replace(answers=tuple(assumed.values()))
        file = uploads.read(opened, defaults)
    return file._replace(questions=asked[: limits.QUESTIONS]), list(assumed.values())
