"""Produce a result for each match of a batch. An error in one match never affects the others.

Small records are handled in groups: all are read, then all judged, then all written. That is an
eighth quicker than one at a time, because the code of a single step fits in the processor's cache.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from languages.sentences import Language
from notation.defaults import Defaults
from notation.places import Source
from notation.uploads import Match, Upload
from referee.record import Record
from referee.slips.budget import Pause
from schemas.problems import Refusal
from service.api import failures, scheduling
from service.api.forms import Entry
from service.api.verdict_json import JsonBody, JsonLists
from service.usecases import checking, reading
from service.usecases.allowance import SearchAllowance

Input = TypeVar("Input")
Output = TypeVar("Output")

_GROUP_SIZE, _SMALL_BYTES = 8, 2_000
_SLOW_SECONDS = 0.1


class _BatchMatch(NamedTuple):
    location: dict[str, Any]  # the fields that say which match of the batch this is
    upload: Upload | Refusal
    match: Match


def generate(
    entries: Iterator[Entry], defaults: Defaults, detail: str, language: Language
) -> Iterator[JsonBody]:
    answer = partial(_answers, SearchAllowance(), detail, language)
    waiting: list[_BatchMatch] = []
    size = 1  # how many matches to collect before judging them
    for item in _matches(entries, defaults):
        upload = item.upload
        if not (isinstance(upload, Upload) and upload.json and len(upload.content) <= _SMALL_BYTES):
            yield from answer(waiting)
            waiting, size = [], 1
        waiting.append(item)
        if len(waiting) >= size:
            started = time.monotonic()
            yield from answer(waiting)
            # Send slow results at once, because only a write reveals that the client has gone.
            waiting, size = [], 1 if time.monotonic() > started + _SLOW_SECONDS else _GROUP_SIZE
    yield from answer(waiting)


def _matches(entries: Iterator[Entry], defaults: Defaults) -> Iterator[_BatchMatch]:
    for index, (upload, file) in enumerate(entries):
        location = {"index": index} if file is None else {"index": index, "file": file}
        try:
            matches = scheduling.work_on(upload, partial(reading.matches, upload, defaults))
        except Exception as error:  # noqa: BLE001
            matches = reading.matches(failures.as_refusal(error), defaults)
        for match in matches:
            yield _BatchMatch(location | reading.match_fields(match), upload, match)


def _answers(
    allowance: SearchAllowance, detail: str, language: Language, group: Sequence[_BatchMatch]
) -> list[JsonBody]:
    def read(match: Match) -> tuple[Match, Record, Source]:
        return match, *checking.without_shared_text(match, *allowance.read(match))

    def work(pause: Pause) -> list[JsonBody]:
        def judge(loaded: tuple[Match, Record, Source]) -> checking.Judged:
            match, record, source = loaded
            return checking.judge_for(
                detail, record, source, pause, partial(allowance.judge, match)
            )

        def write(judged: checking.Judged) -> dict[str, Any]:
            return checking.write(judged, detail, JsonLists(detail, pause), language)

        judged = _apply_step(judge, _apply_step(read, [item.match for item in group], pause), pause)
        return list(map(partial(_answer, language), group, _apply_step(write, judged, pause)))

    return scheduling.judge(group[0].upload, work) if group else []


def _apply_step(
    step: Callable[[Input], Output], inputs: Sequence[Input | Refusal], pause: Pause
) -> list[Output | Refusal]:
    """Run the step on each input. An earlier step's refusal is passed through unchanged."""
    outputs: list[Output | Refusal] = []
    for value in inputs:
        try:
            outputs.append(value if isinstance(value, Refusal) else step(value))
        except Exception as error:  # noqa: BLE001
            # The traceback would refer to these lists: a cycle that only a full collection frees.
            outputs.append(failures.as_refusal(error).with_traceback(None))
    pause()
    return outputs


def _answer(language: Language, item: _BatchMatch, outcome: dict[str, Any] | Refusal) -> JsonBody:
    if not isinstance(outcome, Refusal):
        try:
            return JsonBody({**item.location, "meta": outcome["meta"], "verdict": outcome})
        except Exception as error:  # noqa: BLE001
            outcome = failures.as_refusal(error)
    return JsonBody({**item.location, "meta": outcome.meta, "error": outcome.document(language)})
