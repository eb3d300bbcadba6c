"""Read a file that a league is to store, with the settings that are stored beside it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, Self

import orjson

from notation import uploads
from notation.defaults import Defaults
from notation.statements import phrases
from notation.uploads import Match, Opened, Upload
from referee.slips.budget import Pause
from schemas.problems import Refusal
from schemas.questions import key_of
from service.storage.stored_readings import StoredReading
from service.usecases import questions, reading


class ReadSettings(NamedTuple):
    game: str
    house_rules: str = ""  # the league's rules when the match was added, in a log's syntax
    options: str = ""  # rules sent with the file, which override the league's
    players: Sequence[str] = ()
    figures: str | None = None
    match: int | None = None  # if set, only this match of the file counts
    charset: str | None = None  # as declared, or as guessed when the file was stored
    json: bool = False  # whether the request declared the file to be JSON
    answers: Sequence[str] = ()  # the answers that the file needed

    @classmethod
    def load(cls, text: str) -> Self:
        fields = orjson.loads(text)
        return cls(
            **fields | {name: tuple(fields.get(name, ())) for name in ("players", "answers")}
        )

    def dump(self) -> str:
        return orjson.dumps(self._asdict()).decode()

    @property
    def defaults(self) -> Defaults:
        stated = [phrases.standalone_options(text) for text in (self.house_rules, self.options)]
        options = tuple((dict(stated[0]) | dict(stated[1])).items())
        players, answers = tuple(self.players), tuple(self.answers)
        return Defaults(self.game, options, players, self.figures, answers, options_for=self.game)

    def upload(self, content: bytes) -> Upload:
        return Upload(content, self.json, self.charset)

    def with_answers(self, answers: Sequence[str]) -> Self:
        by_key = {key_of(answer): answer for answer in (*self.answers, *answers)}
        return self._replace(answers=tuple(sorted(by_key.values())))


class LeagueFile(NamedTuple):
    """One version of a file, with the result of reading it."""

    content: bytes
    settings: ReadSettings
    reading: StoredReading | None  # None for a JSON record

    @property
    def upload(self) -> Upload:
        return self.settings.upload(self.content)

    def without_questions(self) -> Self:
        """The file as its likeliest reading has it."""
        return self._replace(
            reading=self.reading and StoredReading({**self.reading.data, "questions": []})
        )

    def matches(self, with_text: bool = False) -> Sequence[Match]:
        """The file's matches that count. An unreadable one raises its `Refusal` when it is read."""
        defaults = self.settings.defaults
        text = cache(lambda: uploads.as_text(self.upload).text if with_text else "")
        try:
            if self.reading is None:
                found = uploads.matches(self.upload, defaults)
            else:
                found = self.reading.matches(defaults, text)
            if self.settings.match is None:
                return found
            return [Match(uploads.choose_match(found, self.settings.match).read)]
        except Refusal as refusal:
            return reading.matches(refusal, defaults)


def read_file(
    content: bytes,
    settings: ReadSettings,
    pause: Pause,
    remembered: Sequence[str] = (),
    earlier: StoredReading | None = None,
) -> LeagueFile:
    """Read a file, to store it. `earlier` is the same file's last reading. Raises `Refusal`.

    A file that an upgrade left counted, with questions, stays counted while they are answered.
    """
    try:
        opened = uploads.open_file(settings.upload(content))
        settings = settings._replace(charset=settings.charset or opened.guessed_charset)
        if opened.format == "json":
            return LeagueFile(content, settings._replace(answers=()), None)
        return _read_opened(opened, content, settings, pause, remembered, earlier)
    except Refusal as refusal:
        return LeagueFile(content, settings, StoredReading.of_refusal(refusal))


def _read_opened(
    opened: Opened,
    content: bytes,
    settings: ReadSettings,
    pause: Pause,
    remembered: Sequence[str],
    earlier: StoredReading | None,
) -> LeagueFile:
    answered = {*map(key_of, (*settings.answers, *remembered))}
    assumed = earlier and earlier.assumed
    if assumed is not None:
        assumed = [answer for answer in assumed if key_of(answer) not in answered]
    defaults = settings.with_answers(assumed or ()).defaults
    defaults = defaults._replace(remembered=tuple(remembered), asks_who_began=True)
    file = uploads.read(opened, defaults)
    asked = questions.with_totals(file.questions, opened, defaults, pause)
    if earlier and assumed:
        unanswered = {*map(key_of, assumed)} & {*map(key_of, file.answers)}
        asked += [question for question in earlier.questions if question.key in unanswered]
    used = tuple(answer for answer in file.answers if answer not in (assumed or ()))
    stored = StoredReading.of(file._replace(questions=asked), pause, assumed if asked else None)
    return LeagueFile(content, settings._replace(answers=used), stored)


def options_text(options: Sequence[tuple[str, str]]) -> str:
    return ", ".join(f"{name} {value}" for name, value in options)
