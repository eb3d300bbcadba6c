"""Work out the totals that each choice of a question would give."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from notation import uploads
from notation.defaults import Defaults
from notation.uploads import Match, Opened, Upload
from referee.match import judge_as_written
from referee.slips.budget import Pause, no_pause
from schemas import limits
from schemas.problems import Refusal
from schemas.questions import Ambiguous, Question, key_of
from service.usecases import reading


@contextmanager
def adding_totals(upload: Upload, defaults: Defaults, pause: Pause = no_pause) -> Iterator[None]:
    """If reading the upload raises `Ambiguous`, give its choices their totals."""
    try:
        yield
    except Ambiguous as asked:
        opened = uploads.open_file(upload)
        raise Ambiguous(with_totals(asked.questions, opened, defaults, pause)) from None


def matches(upload: Upload | Refusal, defaults: Defaults) -> Sequence[Match]:
    """Like `reading.matches`, but the choices of any questions have their totals."""
    if isinstance(upload, Refusal):
        return reading.matches(upload, defaults)
    try:
        with adding_totals(upload, defaults):
            return uploads.matches(upload, defaults)
    except Refusal as refusal:
        return reading.matches(refusal, defaults)


def with_totals(
    questions: Sequence[Question], opened: Opened, defaults: Defaults, pause: Pause
) -> list[Question]:
    """Each choice reads the whole file again, so in a large file only the first few get totals."""
    trials_left, completed = limits.CHOICE_CHARACTERS // (len(opened.text) + 1_000), []
    for question in questions:
        choices = list(question.choices)
        has_totals = any(choice.totals is not None for choice in choices)
        if not has_totals and (trials_left := trials_left - len(choices)) >= 0:
            others = [answer for answer in defaults.answers if key_of(answer) != question.key]
            for index, choice in enumerate(choices):
                answered = defaults._replace(answers=(*others, question.answer(choice)))
                choices[index] = choice._replace(totals=totals_of(opened, answered))
                pause()
        completed.append(question._replace(choices=choices))
    return completed


def totals_of(opened: Opened, defaults: Defaults) -> Mapping[str, int] | None:
    """Each player's total over the file's matches. None if any match can't be read."""
    totals: Counter[str] = Counter()
    try:
        for match in uploads.read(opened, defaults._replace(asks_who_began=False)).matches:
            record, _ = reading.load(match.read())
            # What a later match brings forward has been counted already.
            totals.subtract(record.start_totals if totals and record.start_totals else {})
            totals.update(judge_as_written(record).totals)
    except Refusal:
        return None
    return dict(totals) if len(totals) <= 2 * limits.PEOPLE else None
