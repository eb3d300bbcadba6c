"""Read and judge many files, and make standings from them."""

from collections.abc import Callable, Mapping
from functools import partial
from hashlib import sha256
from typing import Any

from competition import messages, standings, summaries
from competition.attention import Attention
from competition.events.club import WHOLE_SEASON, Scope
from competition.matches import PackedMatch
from competition.season import Season
from competition.summaries import Summary
from languages.choosing import ENGLISH
from languages.sentences import Language
from notation.defaults import NO_DEFAULTS, Defaults
from notation.uploads import Match, Upload
from referee.slips.budget import Pause, no_pause
from schemas import limits, spelling
from schemas.problems import Refusal, fault
from schemas.questions import Ambiguous
from schemas.ranking import DEFAULT_METHOD, Method
from service.usecases import questions, reading
from service.usecases.allowance import SearchAllowance


def summarise_refusal(refusal: Refusal, match: Match) -> Summary:
    if refusal.code == "unavailable":  # not the file's fault, so it must not be left out
        raise refusal
    asked = messages.of(*refusal.questions) if isinstance(refusal, Ambiguous) else []
    return Summary(False, reading.match_fields(match), None, messages.of(refusal), questions=asked)


class StandingsBuilder:
    def __init__(
        self,
        defaults: Defaults = NO_DEFAULTS,
        language: Language = ENGLISH,
        allowance: SearchAllowance | None = None,
        with_rulings: bool = False,
    ) -> None:
        """Without a default game, the first readable record decides the game."""
        self.defaults, self._game = defaults, defaults.rules.slug if defaults.rules else None
        self._language, self._allowance = language, allowance or SearchAllowance()
        self._matches: list[PackedMatch] = []
        self._people: set[str] = set()
        self._judged: dict[object, Summary] = {}  # so that a repeated file is judged only once
        self._file_count, self._with_rulings = 0, with_rulings

    def __len__(self) -> int:
        return len(self._matches)

    def add(self, upload: Upload | Refusal, name: str | None = None) -> None:
        for step in self.steps(upload, name):
            step(no_pause)

    def steps(self, upload: Upload | Refusal, name: str | None) -> list[Callable[[Pause], None]]:
        """Split `add` into a step for each match, so that a server can yield between the steps."""
        index, self._file_count = self._file_count, self._file_count + 1
        read = questions.matches if self._with_rulings else reading.matches
        matches = read(upload, self.defaults)
        # The key for `_judged`: the upload, with a hash in place of its content.
        file_key = isinstance(upload, Upload) and upload._replace(
            content=sha256(upload.content).digest(), lines_before=0
        )
        return [partial(self._add_match, file_key, match, index, name) for match in matches]

    def _add_match(
        self, file_key: object, match: Match, index: int, name: str | None, pause: Pause
    ) -> None:
        known = self._judged.get((file_key, match.number))
        summary = known or self._summarise(match, pause)
        if summary.game and len(self._judged) < limits.BATCH_RECORDS:
            self._judged[file_key, match.number] = summary
        self._game = self._game or summary.game
        self._matches.append(PackedMatch(index, name, summaries.pack(summary)))
        if summary.game == self._game and not summary.reason:
            results = summary.results
            self._people.update(result.id or spelling.name_key(result.player) for result in results)
        if len(self._people) > limits.LEAGUE_PLAYERS:
            raise Refusal("too_large", fault("too_many_players", most=limits.LEAGUE_PLAYERS))

    def _summarise(self, match: Match, pause: Pause) -> Summary:
        try:
            record, source = self._allowance.read(match)
            verdict = self._allowance.judge(match, record, pause)
        except Refusal as refusal:
            return summarise_refusal(refusal, match)
        fields = reading.match_fields(match)
        return summaries.summarise(verdict, source, fields, self._with_rulings)

    def season(
        self,
        method: Method,
        aliases: Mapping[str, str] | None = None,
        attention: Attention | None = None,
        scope: Scope = WHOLE_SEASON,
    ) -> Season:
        game, language = self._game, self._language
        return Season(game, self._matches, method, language, aliases, attention, scope=scope)

    def build(
        self, method: Method = DEFAULT_METHOD, scope: Scope = WHOLE_SEASON, **layout: bool
    ) -> dict[str, Any]:
        return standings.as_data(self.season(method, scope=scope), **layout)
