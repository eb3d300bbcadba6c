"""Judge a hand that has unknown cards, and say no more of it than every likely way allows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from referee import hands, scoring
from referee.cards import UNKNOWN, Card, Cards, copies_of, pick_all
from referee.facts import Face, Faces, Found
from referee.facts.contradictions import CardRepeated
from referee.facts.slips import (
    CardInferred,
    CardNotYetKnown,
    CardsUnknown,
    SearchCutShort,
    UnknownCard,
)
from referee.play import turns
from referee.record import Figures, Hand, LineUp, Move, Person
from referee.rules.game import Game
from referee.slips import writing
from referee.slips.budget import Budget, CutShort
from referee.slips.claims import wrong
from referee.slips.trials import Trials
from referee.slips.unknowns import common
from referee.slips.unknowns.ways import Way, Ways
from referee.table import Before, Finding, Next, Perhaps, Result, Table

ASSURED = 4  # replays, which fill in one card or two, however many the other hands have used
_MOST_ASSURED = 2


def judge(
    game: Game,
    line_up: LineUp,
    hand: Hand,
    before: Before,
    budget: Budget,
    implied: Figures | None = None,
) -> Result:
    """Any hand. `implied` are the scores that the table's totals leave for it."""
    if not hand.unknown:
        return hands.judge(game, line_up, hand, before)
    budget.start(hand)
    unknowns = _Unknowns(Trials(game, line_up, before, budget), hand)
    if hand.unknown > _MOST_ASSURED and budget.is_spent:
        return unknowns.cut_short()
    try:
        return unknowns.judge([figures for figures in (hand.claimed, implied) if figures])
    except CutShort:
        return unknowns.cut_short()


def try_out(trials: Trials, hand: Hand, claims: Sequence[Figures]) -> Result:
    """Of any hand, within another search. Raises `CutShort`."""
    return _Unknowns(trials, hand).judge(claims) if hand.unknown else trials.replay(hand)


def _faces(cards: Sequence[Card]) -> Faces:
    return tuple(map(Face, cards))


class _Unknowns:
    def __init__(self, trials: Trials, hand: Hand) -> None:
        self.trials, self.game, self.hand = trials, trials.game, hand
        self.ways = Ways(trials, hand)
        self.places = self.ways.places
        self.likely: Sequence[Way] = ()
        self.because: Literal["only_fit", "fewest_illegal", "claimed"] = "only_fit"

    def judge(self, claims: Sequence[Figures]) -> Result:
        self.ways.search()
        self.likely = self.ways.best
        if not self.likely:
            return self._as_written(self._contradicted())
        if self.ways.passed_over:
            self.because = "fewest_illegal"
        if not self.likely[0].result.played_out:
            return self._as_written(self._unfinished())
        scores = [scoring.of_the_play(self.game, way.result) or () for way in self.likely]
        for claim in claims:
            fit = [n for n, one in enumerate(scores) if not wrong([claim], one)]
            if 0 < len(fit) < len(scores):
                self.likely, scores = [self.likely[n] for n in fit], [scores[n] for n in fit]
                self.because = "claimed"
        alike = common.value(scores) is not None
        return self._as_written(self._scored() if alike else self._unscored(bool(claims)))

    def _as_written(self, result: Result) -> Result:
        table = result.table._replace(hand=self.hand)
        return result._replace(table=table, findings=hands.in_order(table, result.findings))

    # The outcomes

    def _scored(self) -> Result:
        results = [way.result for way in self.likely]
        inferred = map(self._inferred, range(len(self.places)))
        return results[0]._replace(
            findings=(*inferred, *common.findings(results, self._open_cards())),
            teams=common.value(result.teams for result in results),
            points_guessed=common.value(result.points for result in results) is None,
        )

    def _unscored(self, claimed: bool) -> Result:
        gaps = self._unsure()
        fact = CardsUnknown("scores_differ", tuple(map(self._to_ask, gaps)), claimed)
        return self._in_common()._replace(unknown=self._at(gaps[0], fact))

    def _unfinished(self) -> Result:
        gaps = self._unsure()
        result, rows = self._in_common(), writing.rows(self.game, self.hand)
        notices = [self._at(gap, CardNotYetKnown()) for gap in gaps]
        result = result._replace(findings=(*notices, *result.findings))
        # A card that is still on the table counts for nobody.
        on_table = len(rows[-1]) < self.game.round_size and not self.game.cards_take_cards
        if all(on_table and self._round(gap) == len(rows) for gap in gaps):
            return result._replace(points=common.value(way.result.points for way in self.likely))
        return result

    def _in_common(self) -> Result:
        results, gaps = [way.result for way in self.likely], range(len(self.places))
        first, unsure = results[0], [gap for gap in gaps if len(self._cards(gap)) > 1]
        guesses = {id(self.likely[0].fills[gap].move) for gap in unsure}
        open_cards = self._open_cards()
        play = common.play(self.likely, guesses, open_cards)
        inferred = [self._inferred(gap) for gap in gaps if self._is_sure(gap)]
        transfer = common.value(result.transfer for result in results)
        shown = [
            move.card for trick in play.tricks if trick.winner is not None for move in trick.moves
        ]
        if transfer and not {transfer.card, transfer.sent_by} <= {*shown}:
            transfer = None
        teams = common.value(result.teams for result in results)
        findings = (*inferred, *common.findings(results, open_cards))
        return Result(first.table, play, teams, findings, transfer=transfer)

    def _contradicted(self) -> Result:
        """A contradiction that is about a card filled in is no more than a guess."""
        way, start = self.ways.furthest, self._start()
        fault = start.contradiction or (way and way.result.contradiction)
        if way and fault and not start.contradiction and self._is_about_a_guess(way, fault):
            fault = None
        if fault is None:
            gap = len(way.fills) - 1 if way else 0
            fault = self._at(gap, CardsUnknown("none_fits"))
        elif isinstance(fault.fact, CardRepeated):
            fault = fault._replace(fact=replace(fault.fact, missing=()))
        kept = tuple([finding for finding in start.findings if not finding.is_foul])
        return start._replace(findings=kept, contradiction=fault, points=None)

    def _is_about_a_guess(self, way: Way, fault: Finding) -> bool:
        people = self.trials.line_up.people
        paths = [writing.path_to(self.hand, place, people) for place in self.places]
        return fault.where in paths[: len(way.fills)] and fault.card is not None

    def cut_short(self) -> Result:
        """Only what comes before the first unknown card is sure."""
        start = self._start()
        if start.contradiction:
            return self._as_written(start)
        notice, unknown = self._at(0, SearchCutShort("unknown_cards")), None
        if writing.is_all_there(self.game, self.hand):
            unknown = self._at(0, CardsUnknown("cut_short"))
        play = start.play._replace(next=None if unknown else self._next_regardless(start.table))
        findings = (*start.findings, notice)
        result = start._replace(play=play, findings=findings, points=None, unknown=unknown)
        return self._as_written(result)

    def _start(self) -> Result:
        result = self.trials.free_replay(self.ways.start(self.hand))
        return result._replace(play=result.play._replace(over=False, has_unknown=True))

    def _next_regardless(self, table: Table) -> Next:
        """Any way shows whose turn it is, where no unknown card can change that."""
        game, hand, found = self.game, self.hand, self.ways.best
        rows = writing.rows(game, hand)
        # An unknown card can hide the winner of any trick but one that is still being played.
        hidden = [n for n, row in enumerate(rows, 1) if any(move.has_unknown for move in row)]
        last = max((n for n in hidden if len(rows[n - 1]) == game.round_size), default=0)
        named = any(move.player is not None for row in rows[last:] for move in row)
        lead_is_open = hand.deal and self.places[0] == 0 and turns.lead_is_open(game, table)
        is_sure = named or game.cards_take_cards or not (last or lead_is_open)
        due = found[0].result.play.next if found else None
        laid = [*writing.left_face_up(hand, len(hand.moves)).elements()]
        # An unknown card may have taken any of them.
        most = pick_all(laid, game.pack) if game.cards_take_cards else 0
        face_up = dict.fromkeys((most, 0))
        if due and due.player is not None and is_sure:
            perhaps = Perhaps({due.player: None}, face_up)
            return Next(due.player, None, due.action, order=due.order, perhaps=perhaps)
        return Next(None, None, perhaps=Perhaps(dict.fromkeys(table.playing), face_up))

    # One unknown move, which is a gap

    def _moves(self, gap: int) -> list[Move]:
        return list(dict.fromkeys(way.fills[gap].move for way in self.likely))

    def _cards(self, gap: int) -> list[Card]:
        return sorted({card for way in self.likely for card in way.fills[gap].alike})

    def _is_sure(self, gap: int) -> bool:
        (move, *others), written = self._moves(gap), self.hand.written[self.places[gap]]
        takes_a_guess = copies_of({*move.takes} - {*written.takes}) & self._open_cards()
        return not (others or self._cards(gap)[1:] or takes_a_guess)

    def _unsure(self) -> list[int]:
        return [gap for gap in range(len(self.places)) if not self._is_sure(gap)]

    def _open_cards(self) -> Cards:
        choices = map(self._cards, range(len(self.places)))
        return copies_of(card for cards in choices if cards[1:] for card in cards)

    def _round(self, gap: int) -> int:
        return writing.round_at(self.game, self.hand, self.places[gap])

    def _as_played(self, gap: int) -> tuple[int | None, Person | None]:
        """Its count in order of play and its player, each if it is sure."""
        found = [writing.as_played(way.result, self.places[gap]) for way in self.likely]
        counts, seats = zip(*(one or (None, None) for one in found or [None]), strict=True)
        seat = common.value(seats)
        return common.value(counts), None if seat is None else self.trials.line_up.people[seat]

    def _at(self, gap: int, fact: Found) -> Finding:
        where = writing.path_to(self.hand, self.places[gap], self.trials.line_up.people)
        return Finding(fact, where, self._as_played(gap)[0], trick=self._round(gap))

    def _inferred(self, gap: int) -> Finding:
        move = self._moves(gap)[0]
        others = _faces([card for card in self._cards(gap) if card != move.card])
        because = self.because if self._is_sure(gap) else "same_score"
        player, takes = self._as_played(gap)[1], _faces(move.takes)
        only_takes = self.hand.written[self.places[gap]].card != UNKNOWN
        fact = CardInferred(player, Face(move.card), takes, only_takes, because, others)
        return self._at(gap, fact)

    def _to_ask(self, gap: int) -> UnknownCard:
        cards, played = self._cards(gap), None
        if len(cards) == 1:
            played = Face(cards[0])
            cards = sorted({card for move in self._moves(gap) for card in move.takes})
        where = writing.rounds_at(self.game, self.hand, self.places[gap])
        return UnknownCard(where, self._as_played(gap)[1], played, _faces(cards))
