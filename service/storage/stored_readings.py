"""Store the result of reading a file: its reading, its JSON records and its open questions.

A league's standings come from these records, so no later change to a reader can alter a season.
A JSON file is its own record, so nothing more is stored for it. docs/league-api.md describes the
format, which exports have too. A change to it needs a migration.
"""

import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from hashlib import sha256
from typing import Any, NamedTuple, Self

import orjson

from languages.choosing import ENGLISH
from notation.defaults import Defaults
from notation.places import Assumption, Place, Source
from notation.sheets.reading import Reading, TableReading
from notation.uploads import Match, ReadFile
from referee.facts.notices import SubstituteListed
from referee.facts.readings import NOTICES
from referee.slips.budget import Pause
from schemas import limits, params
from schemas.problems import Fault, Refusal, fault, wrong_type
from schemas.questions import Ambiguous, Choice, Question

_NOTICES = {notice.code: notice for notice in (*NOTICES, SubstituteListed)}


class StoredReading(NamedTuple):
    data: Mapping[str, Any]

    @classmethod
    def of(cls, file: ReadFile, pause: Pause, assumed: Sequence[str] | None = None) -> Self:
        """With `assumed` answers, the file counts although its questions are open."""
        matches = []
        for match in file.matches:
            matches.append({"number": match.number, "worksheet": match.worksheet, **_result(match)})
            pause()
        return cls(
            {
                "format": file.opened.format,
                "reading": file.reading and _reading(file.reading),
                "questions": [_question(question) for question in file.questions],
                "assumed": assumed,
                "matches": matches,
            }
        )

    @classmethod
    def of_refusal(cls, refusal: Refusal) -> Self:
        match = {"number": None, "worksheet": None, **_error(refusal)}
        empty: dict[str, Any] = {"format": None, "reading": None, "questions": [], "assumed": None}
        return cls({**empty, "matches": [match]})

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        return cls(orjson.loads(zlib.decompress(packed)))

    def pack(self) -> tuple[str, bytes]:
        """The digest that it is stored under, and its bytes. Raises `Refusal`."""
        text = orjson.dumps(self.data, option=orjson.OPT_NON_STR_KEYS)  # names may subclass str
        if len(text) > limits.READING_BYTES:
            raise Refusal("too_large", fault("file_too_large", most=limits.RECORD_BYTES))
        return sha256(text).hexdigest(), zlib.compress(text)

    @property
    def format(self) -> str:
        """Empty if the file couldn't be opened."""
        return str(self.data.get("format") or "")[:10]

    @property
    def questions(self) -> list[Question]:
        return [_loaded_question(question) for question in self.data["questions"]]

    @property
    def question_keys(self) -> str:
        return " ".join(question["key"] for question in self.data["questions"])

    @property
    def assumed(self) -> Sequence[str] | None:
        assumed: Sequence[str] | None = self.data["assumed"]
        return assumed

    def matches(self, defaults: Defaults, text: Callable[[], str] = str) -> Sequence[Match]:
        """`text` gives the file's text, for a replay. Raises `Ambiguous`."""
        questions = self.questions
        if questions and self.assumed is None:
            raise Ambiguous(questions)

        def read(entry: Mapping[str, Any], is_first: bool) -> Source:
            if "error" in entry:
                raise Refusal(entry["error"], *map(_loaded_fault, entry["faults"]))
            source = defaults.fill_in(_loaded_source(self.data["format"], entry))
            return source._replace(text=text(), questions=questions if is_first else ())

        return [
            Match(partial(read, entry, not index), entry["number"], entry["worksheet"])
            for index, entry in enumerate(self.data["matches"])
        ]

    def check(self) -> None:
        """Raises `Unreadable` unless it has the form that `of` gives. An export is untrusted."""
        try:
            is_sound = 0 < len(self.data["matches"]) <= limits.MATCHES
            is_sound &= all(isinstance(answer, str) for answer in self.assumed or ())
            orjson.dumps([question.as_dict(ENGLISH) for question in self.questions])
            for entry in self.data["matches"]:
                is_sound &= isinstance(entry["number"], int | None)
                is_sound &= isinstance(entry["worksheet"], str | None)
                faults = [_loaded_fault(problem) for problem in entry["faults"]]
                Refusal(entry.get("error", "bad_syntax"), *faults).errors()
                if "error" in entry:
                    is_sound &= bool(faults)
                    continue
                source = _loaded_source(self.data["format"], entry)
                is_sound &= isinstance(source.data, dict) and () in (source.places or ())
                is_sound &= all(ENGLISH.say(notice.fact) for notice in source.notices)
            is_sound &= len(self.question_keys) <= 100 * limits.QUESTIONS
        except (LookupError, TypeError, ValueError, AttributeError):
            is_sound = False
        if not is_sound:
            raise wrong_type("object", None)


def _result(match: Match) -> dict[str, Any]:
    try:
        source = match.read()
    except Refusal as refusal:
        return _error(refusal)
    # House rules from outside the file are left out, as the director may change them.
    record = dict(source.data)
    if source.default_options:
        options = record["options"].items()
        record["options"] = {
            name: text for name, text in options if name not in source.default_options
        }
    return {
        "record": record,
        "running_totals": source.has_running_totals,
        "places": [[path, *place] for path, place in (source.places or {}).items()],
        "faults": [_fault(problem) for problem in source.syntax_faults],
        "notices": [
            {"code": fact.code, "params": params.write(vars(fact)), "place": [*place], "hand": hand}
            for fact, place, hand in source.notices
        ],
    }


def _loaded_source(format_name: str, entry: Mapping[str, Any]) -> Source:
    places = {tuple(path): _place(line, cell) for path, line, cell in entry["places"]}
    notices = [
        Assumption(
            _NOTICES[note["code"]](**_tuples(note["params"])), _place(*note["place"]), note["hand"]
        )
        for note in entry["notices"]
    ]
    faults = [_loaded_fault(problem) for problem in entry["faults"]]
    source = Source(format_name, entry["record"], "", places, faults, notices)
    return source._replace(has_running_totals=bool(entry["running_totals"]))


def _place(line: int, cell: str | None) -> Place:
    return Place(int(line), None if cell is None else str(cell))


def _error(refusal: Refusal) -> dict[str, Any]:
    if refusal.code == "unavailable":  # not the file's fault, so it must not be stored
        raise refusal
    return {"error": refusal.code, "faults": [_fault(problem) for problem in refusal.faults]}


def _fault(problem: Fault) -> dict[str, Any]:
    place = {"line": problem.line, "cell": problem.cell}
    return {"code": problem.code, "params": params.write(problem.params), **place}


def _loaded_fault(data: Mapping[str, Any]) -> Fault:
    return Fault(data["code"], _tuples(data["params"]), line=data["line"], cell=data["cell"])


def _tuples(value: Any) -> Any:
    """Messages expect a tuple where JSON has a list."""
    if isinstance(value, dict):
        return {name: _tuples(inner) for name, inner in value.items()}
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def _question(question: Question) -> dict[str, Any]:
    choices = [choice._asdict() for choice in question.choices]
    return question._asdict() | {"fault": _fault(question.fault), "choices": choices}


def _loaded_question(data: Mapping[str, Any]) -> Question:
    choices = [Choice(**_tuples(choice)) for choice in data["choices"]]
    return Question(**{**data, "fault": _loaded_fault(data["fault"]), "choices": choices})


def _reading(reading: Reading) -> list[dict[str, Any]]:
    return [_table(table) for table in reading.tables]


def _table(table: TableReading) -> dict[str, Any]:
    data = table._asdict()
    for part in ("columns", "rows", "lines", "notes"):
        data[part] = {str(key): [role.kind, role.name] for key, role in data[part].items()}
    for part in ("out", "included"):
        data[part] = {str(index): value for index, value in data[part].items()}
    return {name: value for name, value in data.items() if name not in ("notices", "decisions")}
