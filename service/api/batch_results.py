"""A batch's results, one for each match. Not even a bug of ours may sink the others.

Small records are taken a few at a time: all are read, then all judged, then all written. That is
an eighth quicker than one by one, as the code of a single step fits in the processor's cache.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from languages.sentences import Language
from notation.defaults import Defaults
from notation.uploads import Match, Upload
from referee.slips.budget import Pause
from schemas.problems import Refusal
from service.api import failures, scheduling
from service.api.forms import Entry
from service.api.verdict_json import Answer, Lists
from service.usecases import checking, reading

Before = TypeVar("Before")
After = TypeVar("After")

_TOGETHER, _SMALL_BYTES = 8, 2_000
_SLOW_SECONDS = 0.1


class _Sent(NamedTuple):
    where: dict[str, Any]  # in the batch
    upload: Upload | Refusal
    match: Match


def of(
    entries: Iterator[Entry], defaults: Defaults, detail: str, language: Language
) -> Iterator[Answer]:
    waiting: list[_Sent] = []
    most = 1
    for sent in _matches(entries, defaults):
        upload = sent.upload
        if not (isinstance(upload, Upload) and upload.json and len(upload.content) <= _SMALL_BYTES):
            yield from _answers(waiting, detail, language)
            waiting, most = [], 1
        waiting.append(sent)
        if len(waiting) >= most:
            started = time.monotonic()
            yield from _answers(waiting, detail, language)
            # Slow results aren't held back, as only a write shows that the client has gone.
            waiting, most = [], 1 if time.monotonic() > started + _SLOW_SECONDS else _TOGETHER
    yield from _answers(waiting, detail, language)


def _matches(entries: Iterator[Entry], defaults: Defaults) -> Iterator[_Sent]:
    for index, (upload, file) in enumerate(entries):
        where = {"index": index} if file is None else {"index": index, "file": file}
        try:
            matches = scheduling.work_on(upload, partial(reading.matches, upload, defaults))
        except Exception as error:  # noqa: BLE001
            matches = reading.matches(failures.as_refusal(error), defaults)
        for match in matches:
            yield _Sent(where | reading.which(match), upload, match)


def _answers(together: Sequence[_Sent], detail: str, language: Language) -> list[Answer]:
    def work(pause: Pause) -> list[Answer]:
        def write(judged: checking.Judged) -> dict[str, Any]:
            return checking.write(judged, detail, Lists(detail, pause), language)

        read = _each(checking.read_match, [sent.match for sent in together], pause)
        judged = _each(lambda one: checking.judge_for(detail, *one, pause), read, pause)
        return list(map(partial(_answer, language), together, _each(write, judged, pause)))

    return scheduling.judge(together[0].upload, work) if together else []


def _each(
    step: Callable[[Before], After], inputs: Sequence[Before | Refusal], pause: Pause
) -> list[After | Refusal]:
    """What has been refused is passed on."""
    outputs: list[After | Refusal] = []
    for one in inputs:
        try:
            outputs.append(one if isinstance(one, Refusal) else step(one))
        except Exception as error:  # noqa: BLE001
            # Its traceback would hold these lists, and only a slow collection frees such a cycle.
            outputs.append(failures.as_refusal(error).with_traceback(None))
    pause()
    return outputs


def _answer(language: Language, sent: _Sent, outcome: dict[str, Any] | Refusal) -> Answer:
    if not isinstance(outcome, Refusal):
        try:
            return Answer({**sent.where, "meta": outcome["meta"], "verdict": outcome})
        except Exception as error:  # noqa: BLE001
            outcome = failures.as_refusal(error)
    return Answer({**sent.where, "meta": outcome.meta, "error": outcome.document(language)})
