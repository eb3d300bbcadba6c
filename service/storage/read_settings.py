"""The settings stored with a file, so that it is always read the way it was first read."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import orjson

from notation import uploads
from notation.defaults import Defaults
from notation.statements import phrases
from notation.uploads import Match, Upload
from service.usecases import reading


class ReadSettings(NamedTuple):
    game: str
    house_rules: str = ""  # the league's rules when the match was added, in a log's syntax
    options: str = ""  # rules sent with the file, which override the league's
    players: Sequence[str] = ()
    figures: str | None = None
    match: int | None = None  # if set, only this match of the file counts
    charset: str | None = None
    json: bool = False  # whether the request declared the file to be JSON

    @classmethod
    def load(cls, text: str) -> Self:
        fields = orjson.loads(text)
        return cls(**fields | {"players": tuple(fields["players"])})

    def dump(self) -> str:
        return orjson.dumps(self._asdict()).decode()

    @property
    def defaults(self) -> Defaults:
        stated = [phrases.standalone_options(text) for text in (self.house_rules, self.options)]
        options = tuple((dict(stated[0]) | dict(stated[1])).items())
        return Defaults(
            self.game, options, tuple(self.players), self.figures, options_for=self.game
        )

    def upload(self, content: bytes) -> Upload:
        return Upload(content, self.json, self.charset)

    def matches(self, content: bytes) -> Sequence[Match]:
        """The file's matches that count. An unreadable one raises its `Refusal` when it is read."""
        defaults = self.defaults
        if self.match is None:
            return reading.matches(self.upload(content), defaults)
        upload = self.upload(content)._replace(match=self.match)
        return [Match(lambda: uploads.parse(upload, defaults))]


def options_text(options: Sequence[tuple[str, str]]) -> str:
    return ", ".join(f"{name} {value}" for name, value in options)
