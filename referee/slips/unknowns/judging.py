"""Judge a hand that has unknown cards, and report only what every likely completion supports.

A gap is one move with an unknown card. Gaps are numbered from 0. A completion fills every gap.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from referee import hands, scoring
from referee.cards import UNKNOWN, Card, Cards, copies_of, pick_all
from referee.facts import Face, Faces, FindingFact, slips
from referee.facts.contradictions import CardRepeated
from referee.play import turns
from referee.record import Figures, Hand, LineUp, Move, Person
from referee.rules.game import Game
from referee.slips import written_moves
from referee.slips.budget import Budget, OutOfBudget
from referee.slips.claims import wrong_figures
from referee.slips.replayer import Replayer
from referee.slips.unknowns import consensus
from referee.slips.unknowns.completions import Completion, CompletionSearch
from referee.table import Finding, MatchState, NextMove, Possibilities, Result, Table

GUARANTEED_REPLAYS = 4  # per hand, whatever the budget: enough to fill in one or two cards
_MAX_GUARANTEED_UNKNOWNS = 2


def judge(
    game: Game,
    line_up: LineUp,
    hand: Hand,
    before: MatchState,
    budget: Budget,
    implied: Figures | None = None,
) -> Result:
    """Judge any hand. `implied` has the scores that the written totals imply for it."""
    if not hand.unknown:
        return hands.judge(game, line_up, hand, before)
    budget.start(hand)
    unknowns = _HandWithUnknowns(Replayer(game, line_up, before, budget), hand)
    if hand.unknown > _MAX_GUARANTEED_UNKNOWNS and budget.is_spent:
        return unknowns.cut_short()
    try:
        return unknowns.judge([figures for figures in (hand.claimed, implied) if figures])
    except OutOfBudget:
        return unknowns.cut_short()


def judge_candidate(replayer: Replayer, hand: Hand, claims: Sequence[Figures]) -> Result:
    """Judge a hand for another search, on that search's budget. Raises `OutOfBudget`."""
    if not hand.unknown:
        return replayer.replay(hand)
    return _HandWithUnknowns(replayer, hand).judge(claims)


def _faces(cards: Sequence[Card]) -> Faces:
    return tuple(map(Face, cards))


class _HandWithUnknowns:
    def __init__(self, replayer: Replayer, hand: Hand) -> None:
        self.replayer, self.game, self.hand = replayer, replayer.game, hand
        self.search = CompletionSearch(replayer, hand)
        self.indexes = self.search.indexes  # each gap's index among the written moves
        self.likely: Sequence[Completion] = ()  # the completions that fit the record best
        self.because: Literal["only_fit", "fewest_illegal", "claimed"] = "only_fit"

    def judge(self, claims: Sequence[Figures]) -> Result:
        self.search.run()
        self.likely = self.search.best
        if not self.likely:
            return self._as_written(self._contradicted())
        if self.search.rejected_for_illegal_play:
            self.because = "fewest_illegal"
        if not self.likely[0].result.played_out:
            return self._as_written(self._unfinished())
        scores = [scoring.scores_from_play(self.game, result) or () for result in self._results()]
        for claim in claims:  # prefer the completions that give the scores that were written down
            matching = [n for n, score in enumerate(scores) if not wrong_figures([claim], score)]
            if 0 < len(matching) < len(scores):
                self.likely = [self.likely[index] for index in matching]
                scores = [scores[index] for index in matching]
                self.because = "claimed"
        scores_agree = consensus.value(scores) is not None
        return self._as_written(self._scored() if scores_agree else self._unscored(bool(claims)))

    def _as_written(self, result: Result) -> Result:
        """Put the hand as it was written back in the result, in place of the completed hand."""
        table = result.table._replace(hand=self.hand)
        return result._replace(table=table, findings=hands.sort_findings(table, result.findings))

    def _results(self) -> list[Result]:
        return [completion.result for completion in self.likely]

    # The outcomes

    def _scored(self) -> Result:
        results = self._results()
        inferred = map(self._inferred_notice, range(len(self.indexes)))
        return results[0]._replace(
            findings=(*inferred, *consensus.findings(results, self._uncertain_cards())),
            teams=consensus.value(result.teams for result in results),
            points_guessed=consensus.value(result.points for result in results) is None,
        )

    def _unscored(self, claimed: bool) -> Result:
        gaps = self._unsure_gaps()
        fact = slips.CardsUnknown("scores_differ", tuple(map(self._describe_gap, gaps)), claimed)
        return self._agreed_result()._replace(unknown=self._finding_at(gaps[0], fact))

    def _unfinished(self) -> Result:
        gaps = self._unsure_gaps()
        result, rows = self._agreed_result(), written_moves.rows(self.game, self.hand)
        notices = [self._finding_at(gap, slips.CardNotYetKnown()) for gap in gaps]
        result = result._replace(findings=(*notices, *result.findings))
        # Cards in an unfinished trick count for nobody, so guesses there can't change the points.
        trick_is_open = len(rows[-1]) < self.game.round_size and not self.game.cards_take_cards
        if all(trick_is_open and self._round(gap) == len(rows) for gap in gaps):
            points = consensus.value(version.points for version in self._results())
            return result._replace(points=points)
        return result

    def _agreed_result(self) -> Result:
        results, gaps = self._results(), range(len(self.indexes))
        first, unsure = results[0], [gap for gap in gaps if len(self._possible_cards(gap)) > 1]
        guessed_ids = {id(self.likely[0].guesses[gap].move) for gap in unsure}
        uncertain = self._uncertain_cards()
        play = consensus.play(self.likely, guessed_ids, uncertain)
        inferred = [self._inferred_notice(gap) for gap in gaps if self._is_sure(gap)]
        transfer = consensus.value(result.transfer for result in results)
        complete = [trick for trick in play.tricks if trick.winner is not None]
        shown = {move.card for trick in complete for move in trick.moves}
        if transfer and not {transfer.card, transfer.sent_by} <= shown:
            transfer = None
        teams = consensus.value(result.teams for result in results)
        findings = (*inferred, *consensus.findings(results, uncertain))
        return Result(first.table, play, teams, findings, transfer=transfer)

    def _contradicted(self) -> Result:
        """Return the result for a hand in which every completion meets a contradiction.

        A contradiction about a guessed card proves nothing, so it is reported as "no card fits".
        """
        completion, start = self.search.furthest, self._known_start()
        fault = start.contradiction
        if fault is None and completion and (reached := completion.result.contradiction):
            fault = None if self._is_about_a_guess(completion, reached) else reached
        if fault is None:
            gap = len(completion.guesses) - 1 if completion else 0
            fault = self._finding_at(gap, slips.CardsUnknown("none_fits"))
        elif isinstance(fault.fact, CardRepeated):
            fault = fault._replace(fact=replace(fault.fact, missing=()))
        findings = tuple([finding for finding in start.findings if not finding.is_illegal_play])
        return start._replace(findings=findings, contradiction=fault, points=None)

    def _is_about_a_guess(self, completion: Completion, fault: Finding) -> bool:
        people = self.replayer.line_up.people
        paths = [written_moves.path_to(self.hand, index, people) for index in self.indexes]
        return fault.where in paths[: len(completion.guesses)] and fault.card is not None

    def cut_short(self) -> Result:
        """Return the result when the budget runs out: only the play before any unknown card."""
        start = self._known_start()
        if start.contradiction:
            return self._as_written(start)
        notice, unknown = self._finding_at(0, slips.SearchCutShort("unknown_cards")), None
        if written_moves.has_every_card(self.game, self.hand):
            unknown = self._finding_at(0, slips.CardsUnknown("cut_short"))
        play = start.play._replace(next=None if unknown else self._next_without_search(start.table))
        findings = (*start.findings, notice)
        result = start._replace(play=play, findings=findings, points=None, unknown=unknown)
        return self._as_written(result)

    def _known_start(self) -> Result:
        result = self.replayer.free_replay(self.search.start(self.hand))
        return result._replace(play=result.play._replace(over=False, has_unknown=True))

    def _next_without_search(self, table: Table) -> NextMove:
        """Say whose turn it is after an unfinished search, if no unknown card can change that."""
        game, hand, best = self.game, self.hand, self.search.best
        rows = written_moves.rows(game, hand)
        # An unknown card can hide the winner of any trick that is complete.
        hidden = [n for n, row in enumerate(rows, 1) if any(move.has_unknown for move in row)]
        last = max((n for n in hidden if len(rows[n - 1]) == game.round_size), default=0)
        named = any(move.player is not None for row in rows[last:] for move in row)
        lead_is_open = hand.deal and self.indexes[0] == 0 and turns.lead_is_open(game, table)
        is_sure = named or game.cards_take_cards or not (last or lead_is_open)
        due = best[0].result.play.next if best else None
        laid = [*written_moves.left_face_up(hand, len(hand.moves)).elements()]
        # An unknown card may have taken any of the cards that were laid down.
        maybe_face_up = pick_all(laid, game.pack) if game.cards_take_cards else 0
        face_up = dict.fromkeys((maybe_face_up, 0))
        if due and due.player is not None and is_sure:
            known = Possibilities({due.player: None}, face_up)
            return NextMove(due.player, None, due.action, order=due.order, possibilities=known)
        anyone = Possibilities(dict.fromkeys(table.playing), face_up)
        return NextMove(None, None, possibilities=anyone)

    # What the likely completions say about one gap

    def _possible_moves(self, gap: int) -> list[Move]:
        return list(dict.fromkeys(completion.guesses[gap].move for completion in self.likely))

    def _possible_cards(self, gap: int) -> list[Card]:
        guesses = [completion.guesses[gap] for completion in self.likely]
        return sorted({card for guess in guesses for card in guess.equivalents})

    def _is_sure(self, gap: int) -> bool:
        move, *others = self._possible_moves(gap)
        written = self.hand.written_moves[self.indexes[gap]]
        takes_a_guess = copies_of({*move.takes} - {*written.takes}) & self._uncertain_cards()
        return not (others or len(self._possible_cards(gap)) > 1 or takes_a_guess)

    def _unsure_gaps(self) -> list[int]:
        return [gap for gap in range(len(self.indexes)) if not self._is_sure(gap)]

    def _uncertain_cards(self) -> Cards:
        choices = map(self._possible_cards, range(len(self.indexes)))
        return copies_of(card for cards in choices if len(cards) > 1 for card in cards)

    def _round(self, gap: int) -> int:
        return written_moves.round_at(self.game, self.hand, self.indexes[gap])

    def _as_played(self, gap: int) -> tuple[int | None, Person | None]:
        """Return the gap's move number and its player. Each is None if the completions differ."""
        index = self.indexes[gap]
        versions = [written_moves.as_played(result, index) for result in self._results()]
        pairs = [played or (None, None) for played in versions or [None]]
        numbers, seats = zip(*pairs, strict=True)
        seat = consensus.value(seats)
        player = None if seat is None else self.replayer.line_up.people[seat]
        return consensus.value(numbers), player

    def _finding_at(self, gap: int, fact: FindingFact) -> Finding:
        where = written_moves.path_to(self.hand, self.indexes[gap], self.replayer.line_up.people)
        return Finding(fact, where, self._as_played(gap)[0], trick=self._round(gap))

    def _inferred_notice(self, gap: int) -> Finding:
        move = self._possible_moves(gap)[0]
        others = _faces([card for card in self._possible_cards(gap) if card != move.card])
        because = self.because if self._is_sure(gap) else "same_score"
        player, takes = self._as_played(gap)[1], _faces(move.takes)
        only_takes = self.hand.written_moves[self.indexes[gap]].card != UNKNOWN
        fact = slips.CardInferred(player, Face(move.card), takes, only_takes, because, others)
        return self._finding_at(gap, fact)

    def _describe_gap(self, gap: int) -> slips.UnknownCard:
        cards, played = self._possible_cards(gap), None
        if len(cards) == 1:  # the card played is certain, so only its captures are in question
            played = Face(cards[0])
            cards = sorted({card for move in self._possible_moves(gap) for card in move.takes})
        where = written_moves.rounds_at(self.game, self.hand, self.indexes[gap])
        return slips.UnknownCard(where, self._as_played(gap)[1], played, _faces(cards))
