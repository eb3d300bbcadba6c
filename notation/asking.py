"""Decide between readings of a file: by an answer if there is one, and otherwise by asking."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256

from notation.defaults import Defaults
from notation.places import Place
from schemas import limits
from schemas.problems import Fault
from schemas.questions import Choice, Question

_MOST_CELLS = 24  # that one question names


def fingerprint(texts: Iterable[object]) -> str:
    """The start of a question's key. Leagues store keys, so a change here needs a migration."""
    return sha256("\0".join(map(str, texts)).encode(errors="replace")).hexdigest()[:8]


def simple_choices(values: Iterable[str]) -> list[Choice]:
    return [Choice(value, value) for value in dict.fromkeys(values)]


class Asker:
    """Collects a file's open questions, and the answers that were used to read it."""

    def __init__(self, defaults: Defaults) -> None:
        self._given = dict(answer.split(":") for answer in defaults.answers)
        # Leaving out one sheet's penalty is no reason to leave out the next sheet's.
        reusable = (text for text in defaults.remembered if not text.endswith(".sign:ignored"))
        self._remembered = dict(answer.split(":") for answer in reusable)
        self.questions: dict[str, Question] = {}
        self.used: dict[str, str] = {}
        self.worksheet: str | None = None  # the title of the worksheet that is being read

    def answer(self, key: str, is_allowed: Callable[[str], bool]) -> str | None:
        """The answer with this key, which may overrule a reading that needed no question."""
        value = self._given.get(key) or self._remembered.get(key)
        if value is None or not is_allowed(value):
            return None
        self.used[key] = value
        return value

    def given(self, key: str, allowed: Sequence[str]) -> str | None:
        """Like `answer`, but never an answer that was remembered from another file."""
        return self.answer(key, allowed.__contains__) if key in self._given else None

    def ask(self, key: str, problem: Fault, places: Sequence[Place], choices: list[Choice]) -> str:
        """Returns the answer. If there is none yet, reading goes on with the first choice."""
        if value := self.answer(key, [choice.value for choice in choices].__contains__):
            return value
        if key not in self.questions and len(self.questions) < limits.QUESTIONS:
            cells = [place.cell for place in places[:_MOST_CELLS] if place.cell]
            located = problem.on(*places[0])
            self.questions[key] = Question(key, located, cells, choices, self.worksheet)
        return choices[0].value

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(sorted(f"{key}:{value}" for key, value in self.used.items()))
