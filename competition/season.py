"""Decide which of a league's matches count, and warn of likely mistakes."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import cached_property
from typing import Any

from competition import evenings, messages, summaries
from competition.attention import Attention
from competition.copy_questions import CopyQuestions
from competition.events.club import NO_CLUB, WHOLE_SEASON, Bye, Club, Scope
from competition.matches import CountedMatch, PackedMatch, placed
from competition.players import Clues, Player, PlayerIndex
from competition.problems import Problem
from competition.ranking import Entry, Leaderboard, Team, bye_sums
from competition.ratings import Ratings
from competition.roster_questions import RosterQuestions
from competition.rounds import Rounds
from competition.summaries import IN_PLAY, SHORT, Summary
from languages.sentences import Language
from referee.facts import warnings
from referee.facts.exclusions import OtherGame
from referee.games import GAMES
from referee.ranking import Ranking
from schemas import limits
from schemas.problems import Refusal, fault
from schemas.ranking import Method

# Two days, so that a match that is played across midnight isn't taken to be abandoned.
_ABANDONED_AFTER = timedelta(days=2)


class Season:
    def __init__(
        self,
        game: str | None,
        matches: Sequence[PackedMatch],
        method: Method,
        language: Language,
        aliases: Mapping[str, str] | None = None,
        attention: Attention | None = None,
        club: Club = NO_CLUB,
        scope: Scope = WHOLE_SEASON,
    ) -> None:
        """A league passes its `attention`, which has its director's answers. A likely copy then
        waits for an answer, and a short match is provisional until it has one.

        Raises `Refusal` if the matches have too many players.
        """
        self.game, self.method, self.language, self.club = game, method, language, club
        self.matches: list[PackedMatch] = []  # those in the scope
        self.attention, self._has_director = attention or Attention(language, ()), bool(attention)
        self.excluded: list[dict[str, Any]] = []
        self.provisional: list[dict[str, Any]] = []
        self.notices: list[dict[str, Any]] = []
        with_ids = (match.packed for match in matches if summaries.has_ids(match.packed))
        results = (result for packed in with_ids for result in summaries.unpack(packed).results)
        entries = event.entries if (event := scope.own_event(club)) else ()
        unranked = {entry.player for entry in entries if not entry.ranked}
        self.players = PlayerIndex(aliases or {}, results, club.roster, unranked)
        self._questions = RosterQuestions(club.roster, self.players, self.attention)
        self._totals = Leaderboard(GAMES[game].ranking if game else Ranking.HIGHEST_WINS, method)
        self.counted: list[CountedMatch] = []
        self.copies = CopyQuestions(matches, club.placements, self.attention, language)
        self._rounds = Rounds()
        for match in matches:
            summary, placement = summaries.unpack(match.packed), club.placements.get(match.file)
            counted = placed(match, summary, placement)
            own_event = placement.event if placement else None
            may_belong = summary.game is None and not (placement or event)  # its labels are unread
            if may_belong or scope.includes(club, own_event, counted.labels):
                self.matches.append(match)
                self._add(counted, summary)
        self.byes: list[tuple[Player, Bye]] = []
        self._add_byes(list(scope.byes(club)))
        for first, second in self.players.similar_pairs():
            fact = warnings.SimilarNames(first.name, second.name, first.id or second.id)
            self.attention.warn({"players": [first.name, second.name]}, fact, (first, second))

    def _add_byes(self, byes: Sequence[Bye]) -> None:
        """A bye lapses if its player plays in that round after all, as a substitute."""
        played = {
            (counted.placement.event.id, counted.placement.round, player): counted.match
            for counted in (self.counted if byes else ())
            if counted.placement
            for player in counted.players
        }
        for bye in byes:
            player = self.players.of_member(bye.player)
            if match := played.get((bye.event.id, bye.round, player)):
                fact = warnings.ByeLapsed(player.name, bye.round)
                self.attention.warn(
                    match.location(), fact, [player], identity={"player": bye.player}
                )
            else:
                self.byes.append((player, bye))
                self.players.mark_counted([player])
                self._totals.add_sums(player, bye_sums(bye.event, self.method))

    def _add(self, counted: CountedMatch, summary: Summary) -> None:
        location, stored = counted.match.location(summary), counted.match.stored
        if exclusion := self._why_unusable(summary):
            return self.excluded.append(location | exclusion)
        clues = Clues(counted.placement and counted.placement.table, stored.number if stored else 0)
        players, clashing = self.players.identify(summary.results, clues)
        if summary.questions:
            questions = messages.questions(summary.questions, self.language)
            fact = warnings.ReadingUnconfirmed()
            self.attention.warn(location, fact, players, questions=questions)
        reason = messages.say(summary.reason, self.language) if summary.reason else None
        may_count = self.method.provisional and any(result.hands for result in summary.results)
        if reason and not may_count:
            progress = {"progress": summary.progress} if self._has_director else {}
            self.excluded.append(location | {"code": "incomplete", "reason": reason} | progress)
            # These problems' messages don't say that the match is counted.
            shown = [item for item in summary.problems if item.code != warnings.SumsDisagree.code]
            return self._warn_of(shown if self._has_director else (), location, summary, players)
        counted = counted._replace(players=players)
        waits = self._waits_for_answers(counted.match)
        if exclusion := self.copies.why_left_out(counted, summary, waits):
            return self.excluded.append(exclusion)
        if clashing:
            self.attention.warn(location, warnings.OneTable(tuple(clashing)), players)
        if self.club.roster:
            self._questions.ask(counted, summary, location)
        self._warn_of(summary.problems, location, summary, players)
        reason = self._check_length(counted, location, summary) or reason
        return self._count(counted._replace(is_provisional=bool(reason)), summary, reason)

    def _why_unusable(self, summary: Summary) -> dict[str, Any] | None:
        if summary.game is None:
            reason = messages.say(summary.reason or [], self.language)
            if questions := messages.questions(summary.questions, self.language):
                return {"code": "ambiguous", "reason": reason, "questions": questions}
            return {"code": "unreadable", "reason": reason}
        if self.game and summary.game != self.game:
            fact = OtherGame(GAMES[summary.game].name, GAMES[self.game].name)
            return {"code": "other_game", "reason": self.language.say(fact)}
        return None

    def _waits_for_answers(self, match: PackedMatch) -> bool:
        return self._has_director and not (match.stored and match.stored.predates_checks)

    def _warn_of(
        self,
        problems: Sequence[Problem],
        location: dict[str, Any],
        summary: Summary,
        players: Sequence[Player],
    ) -> None:
        for code, message, identity, fields, names in problems:
            warning = location | {"code": code, "message": messages.say(message, self.language)}
            warning |= fields
            for name, words in (("reason", messages.say), ("questions", messages.questions)):
                if name in fields:
                    warning[name] = words(fields[name], self.language)
            seated = zip(players, summary.totals, strict=True)
            affected = [player for player, name in seated if names is None or name in names]
            self.attention.add(warning, identity, affected)

    def _check_length(
        self, counted: CountedMatch, location: dict[str, Any], summary: Summary
    ) -> str | None:
        """Warn of a match that stopped early. Returns a reason, if that makes it provisional."""
        stored = counted.match.stored
        is_old = stored is not None and date.today() - stored.saved >= _ABANDONED_AFTER
        is_abandoned = summary.progress == IN_PLAY and is_old
        if not self._has_director or not (summary.progress == SHORT or is_abandoned):
            return None
        # A match given only as totals lists no hands, so use its players' counts of hands.
        hands = summary.hands or max(result.hands for result in summary.results)
        fact = warnings.MatchShort(hands, is_abandoned)
        is_open = self.attention.warn(location, fact, counted.players, remedy={"kind": "finish"})
        waits = is_open and self._waits_for_answers(counted.match)
        return self.language.say(fact) if waits else None

    def _count(self, counted: CountedMatch, summary: Summary, reason: str | None) -> None:
        location = counted.match.location(summary)
        self.counted.append(counted)
        self.players.mark_counted(counted.players)
        self._totals.add(counted.players, summary.results, counted.is_provisional)
        if len(self._totals) > limits.LEAGUE_PLAYERS:
            raise Refusal("too_large", fault("too_many_players", most=limits.LEAGUE_PLAYERS))
        if reason:
            self.provisional.append(location | {"reason": reason})
        # Pass on what the sheet reader assumed, because the standings depend on it.
        for notice in summary.notices[: limits.LEAGUE_NOTICES - len(self.notices)]:
            message = messages.say(notice["message"], self.language)
            self.notices.append({**location, **notice, "message": message})
        for earlier, players in self._rounds.add(counted):
            self._warn_of_two_tables(counted, summary, earlier, players)

    def _warn_of_two_tables(
        self, counted: CountedMatch, summary: Summary, earlier: CountedMatch, both: list[Player]
    ) -> None:
        written = dict(zip(counted.players, summary.totals, strict=True))
        names, like = tuple(written[player] for player in both), earlier.match.location()
        round_name = str(counted.placement.round) if counted.placement else summary.round or ""
        fact = warnings.TwoTables(names, round_name, like.get("file"), like.get("match"))
        location = counted.match.location(summary)
        self.attention.warn(location, fact, both, like=like, players=names)

    def date_of(self, written: str) -> date | None:
        """Parse a date, using the dates of the counted matches to settle any ambiguity."""
        calendar = evenings.calendar(self.counted, self.method.date_order, written)
        return calendar.read(written, date.today()).day

    @cached_property
    def by_date(self) -> list[tuple[date | None, CountedMatch]]:
        return evenings.in_order(self.counted, self.method.date_order, self.attention)

    def rate_all(self, ratings: Ratings) -> Iterator[tuple[date | None, CountedMatch, Summary]]:
        """Add each match to `ratings` by date, and yield it. Provisional matches aren't rated."""
        for day, counted in self.by_date:
            summary = counted.summary
            if not counted.is_provisional:
                ratings.add(counted.players, summary.results)
            yield day, counted, summary

    def ranked(self, ratings: Ratings | None = None) -> list[tuple[int | None, Entry]]:
        if ratings is None:
            ratings = Ratings()
            if "rating" in self.method.rank_by:
                for _ in self.rate_all(ratings):  # the generator updates the ratings
                    pass
        return self._totals.ranked(ratings.rating_of)

    def needs_attention(self, player: Player) -> bool:
        return self._has_director and player in self.attention.players

    def hide_doubtful_plays(self) -> None:
        self._totals.hide_doubtful_plays()

    def teams(self, entries: Sequence[Entry]) -> list[tuple[int | None, Team]]:
        return self._totals.teams(entries)
