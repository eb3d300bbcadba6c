"""Judge the matches in a league's file, with the director's decisions on top of them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from competition import copy_keys, duplicates, messages, problems, summaries
from competition.directing import applying, decisions
from competition.directing.applying import Decided, Penalties
from competition.directing.decisions import Decision, Placed
from competition.player_results import PlayerResult
from competition.problems import Problem
from competition.summaries import Summary
from competition.visibility import for_members
from notation.places import Source
from notation.uploads import Match
from referee.facts import warnings
from referee.games import GAMES
from referee.match import judge_as_written
from referee.record import Record
from referee.slips.budget import Pause, no_pause
from referee.verdict import Verdict
from schemas import spelling
from schemas.decisions import BONUS, NAMESAKE, PENALTY
from schemas.problems import Refusal, fault
from service.usecases import reading
from service.usecases.standings import summarise_refusal


class Overlay(NamedTuple):
    """What a league keeps about a file, apart from the file."""

    decisions: Sequence[Decision] = ()
    state: str = ""
    table_penalties: Penalties = Penalties()


class JudgedFile:
    """Reads and judges each match when it is first needed. An index counts from 0."""

    def __init__(self, matches: Sequence[Match], overlay: Overlay) -> None:
        self.matches, self.overlay = matches, overlay
        self._loaded: dict[int, tuple[Record, Source] | Refusal] = {}
        self._first: tuple[Decided, Verdict] | None = None  # a write needs the first match twice

    def with_overlay(self, overlay: Overlay) -> "JudgedFile":
        file = JudgedFile(self.matches, overlay)
        file._loaded = self._loaded
        return file

    def for_reader(self, sees_private: bool) -> "JudgedFile":
        """Hide the private remarks in the director's reasons, unless the reader may see them."""
        if sees_private:
            return self
        public = [decision.without_remark() for decision in self.overlay.decisions]
        is_same = public == list(self.overlay.decisions)
        return self if is_same else self.with_overlay(self.overlay._replace(decisions=public))

    def load(self, index: int) -> tuple[Record, Source]:
        """The table's own record. Raises `Refusal`."""
        if index not in self._loaded:
            try:
                self._loaded[index] = reading.load(self.matches[index].read())
            except Refusal as refusal:
                self._loaded[index] = refusal
        if isinstance(loaded := self._loaded[index], Refusal):
            raise loaded
        return loaded

    def record(self, index: int) -> Record | None:
        try:
            return self.load(index)[0]
        except Refusal:
            return None

    @cached_property
    def placed(self) -> list[Placed]:
        indexes = range(len(self.matches) if self.overlay.decisions else 0)
        return decisions.place(self.overlay.decisions, [*map(self.record, indexes)])

    def as_written(self, pause: Pause) -> list[Verdict | None]:
        """Each match's scores without the decisions, or None if it can't be read."""
        verdicts = []
        for record in map(self.record, range(len(self.matches))):
            verdicts.append(judge_as_written(record, pause) if record else None)
            pause()
        return verdicts

    def decided(self, index: int, pause: Pause) -> Decided:
        """Raises `Refusal` if the match can't be read."""
        own = [item for item in self.placed if item.match == index]
        _, state, table_penalties = self.overlay
        if self.matches[1:]:  # only a file of one match is saved hand by hand
            state, table_penalties = "", Penalties()
        return applying.apply(self.load(index)[0], own, state, table_penalties, pause)

    def judged(self, index: int, pause: Pause) -> tuple[Decided, Verdict]:
        """Raises `Refusal` if the match can't be read."""
        if index == 0 and self._first:
            return self._first
        decided = self.decided(index, pause)
        judged = decided, decided.judge(decided.record, pause)
        self._first = judged if index == 0 else self._first
        return judged

    def summary(self, index: int, pause: Pause) -> Summary:
        """The summary has its ruling, and nothing of a hand in progress."""
        match = self.matches[index]
        try:
            decided, whole = self.judged(index, pause)
        except Refusal as refusal:
            return summarise_refusal(refusal, match)
        verdict, _ = for_members(whole, pause, decided.judge)
        source, fields = self.load(index)[1], reading.match_fields(match)
        summary = summaries.summarise(verdict, source, fields, True, decided.is_in_play)
        if decided.record is decided.written and not decided.placed:
            return summary
        # A copy of the table's record is still a copy after a decision about the original.
        written = judge_as_written(decided.written, pause)
        summary = summary._replace(
            digest=copy_keys.digest(written),
            fingerprints=duplicates.fingerprints(written),
            only_result=duplicates.only_result(written),
            written_totals=list(written.totals.values()),
        )
        return _with_decisions(summary, decided)


def _with_decisions(summary: Summary, decided: Decided) -> Summary:
    results = list(summary.results)
    for item in decided.placed:
        if item.decision.kind == NAMESAKE and not item.problem:
            results = _renamed(results, decided.written.people, item.decision)
    own = list(_problems(decided))
    # The referee's own notice of a repeated penalty would ask the same question again.
    asked = {problem.identity.get("points") for problem in own}
    others = [
        problem
        for problem in summary.problems
        if problem.code != warnings.PenaltyTwice.code or problem.identity["points"] not in asked
    ]
    return summary._replace(problems=[*own, *others], results=results)


def _renamed(
    results: Sequence[PlayerResult], people: Sequence[str], decision: Decision
) -> list[PlayerResult]:
    """No two players of one match may have the same name."""
    player, name = spelling.name_key(decision.fields["player"]), decision.fields["counts_as"]
    seated = zip(people, results, strict=True)
    others = [result.player for person, result in seated if spelling.name_key(person) != player]
    is_free = spelling.name_key(name) not in map(spelling.name_key, others)
    return [
        result._replace(player=name, id=None, named_at=decision.time)
        if is_free and spelling.name_key(person) == player
        else result
        for person, result in zip(people, results, strict=True)
    ]


def _written_penalties(decided: Decided) -> set[tuple[str, int]]:
    """Each adjustment in the table's own record, as the key of a name and the points."""
    written = {*applying.penalties_in(decided.written)}
    given = [
        item.decision.fields for item in decided.placed if item.decision.kind in (PENALTY, BONUS)
    ]
    # A match of only totals has one figure for all of a player's adjustments.
    for person, adjusted in (decided.written.adjusted or {}).items():
        key = spelling.name_key(person)
        parts = [fields["points"] for fields in given if spelling.name_key(fields["player"]) == key]
        written |= {(key, points) for points in (parts if sum(parts) == adjusted else [adjusted])}
    return written


def _problems(decided: Decided) -> Iterator[Problem]:
    written = _written_penalties(decided)
    for item in decided.placed:
        decision, gone, fields = item.decision, item.problem, item.decision.fields
        is_penalty = decision.kind in (PENALTY, BONUS)
        identity: dict[str, Any] = {"decision": decision.id}
        fact: warnings.LeagueWarning
        if gone:
            fact = warnings.DecisionUnplaced(decision.kind, gone, is_penalty and gone == "hand")
            yield problems.of(fact, identity, decision=decision.id)
        elif "scores" in fields and decision.hand_then not in (None, item.hand_now):
            fact = warnings.AwardOutdated((item.hand or 0) + 1)
            yield problems.of(fact, identity | {"hand": item.hand_now}, decision=decision.id)
        elif is_penalty and (spelling.name_key(fields["player"]), fields["points"]) in written:
            fact = warnings.PenaltyTwice(fields["player"], fields["points"])
            problem = problems.of(
                fact, identity | {"points": fields["points"]}, decision=decision.id
            )
            yield problem._replace(players=[fields["player"]])


def version_unread(latest: JudgedFile, game: str, counted: int) -> Problem:
    """The warning that a file's latest version doesn't count, and why."""
    fields = {}
    try:
        check_matches(latest, game)
    except Refusal as refusal:
        fields["reason"] = messages.of(refusal)
        if questions := getattr(refusal, "questions", ()):
            fields["questions"] = messages.of(*questions)
    return problems.of(
        warnings.VersionUnread(counted), {"version": counted}, version=counted, **fields
    )


def check_matches(file: JudgedFile, game: str, pause: Pause = no_pause) -> None:
    """Raises `Refusal` if any match is unreadable, or is of another game."""
    for index in range(len(file.matches)):
        if (record := file.load(index)[0]).game != game:
            wrong_game = fault("wrong_game", game=GAMES[record.game].name, league=GAMES[game].name)
            raise Refusal("invalid_record", wrong_game.on(1))
        pause()
