"""List the settings of house rules that are worth trying on a record with wrong scores."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from referee import games
from referee.cards import CODES, card_list, distinct
from referee.facts.contradictions import WrongSum
from referee.facts.illegal import REVOKES
from referee.facts.notices import ScoreMismatch, ScoresDoNotAddUp
from referee.record import Record
from referee.rules.card_values import CardValues
from referee.rules.game import Game
from referee.rules.options import Option
from referee.verdict import HandVerdict, Verdict

Judge: TypeAlias = Callable[[Record], Verdict]
Setting: TypeAlias = dict[str, Any]  # one option, and its value

# The largest usual bonus: a larger difference that occurs only once is taken for a slip.
USUAL_BONUS = 100
_MULTIPLES = (0, 1, 2, 3)  # the values to try for an option that multiplies the bid
_AMOUNTS_TRIED = 3


def applied(record: Record, setting: Setting) -> Record:
    return record._replace(options={**record.options, **setting})


def for_hands(verdict: Verdict, wrong_hands: Sequence[HandVerdict]) -> Iterator[Setting]:
    """Yield each option's other values. The hands' figures suggest the amounts."""
    game = games.played_in(verdict.record)
    gaps = Counter(gap for judged in wrong_hands for gap in _possible_bonuses(judged))
    steps = [gap for gap, times in gaps.most_common() if gap <= USUAL_BONUS or times > 1]
    for rule in _rules_that_may_apply(game, verdict):
        base = game.options[rule.name]
        values: Sequence[Any] = (not base,) if rule.kind == "flag" else rule.choices
        if rule.scores_as == "multiple":
            values = _MULTIPLES
        elif rule.scores_as in ("bonus", "penalty"):
            values = _near(base, steps[:_AMOUNTS_TRIED])
        elif rule.scores_as == "prize":
            values = [0, *_possible_prizes(game, wrong_hands)]
        elif rule.kind == "card_values":
            values = [*_other_card_values(game, rule, verdict)]
        yield from ({rule.name: value} for value in dict.fromkeys(values) if value != base)


def _rules_that_may_apply(game: Game, verdict: Verdict) -> list[Option]:
    has_revoke = any(isinstance(finding.fact, REVOKES) for finding in verdict.findings)
    return [rule for rule in game.house_rules if has_revoke or rule.scores_as != "penalty"]


def _near(base: int, steps: Sequence[int]) -> list[int]:
    return [0, *steps, *(base + n for n in steps), *(max(0, base - n) for n in steps)]


def _possible_bonuses(judged: HandVerdict) -> set[int]:
    """Return the differences between a hand's figures that might be an unrecorded bonus."""
    hand, scores = judged.result.table.hand, judged.scores or ()
    claimed = hand.claimed if hand.claimed and scores else {}  # a void hand has no scores
    differences = {abs(figure - scores[seat]) for seat, figure in claimed.items()}
    figures = sorted({*(hand.scores or {}).values(), hand.bid or 0} - {0}, reverse=True)
    top_two_gap = [figures[0] - figures[1]] if len(figures) > 1 else []
    return {*differences, *top_two_gap} - {0}


def _possible_prizes(game: Game, wrong_hands: Sequence[HandVerdict]) -> list[int]:
    """A prize for capturing every point is at least what the points are worth."""
    hands = (judged.result.table.hand for judged in wrong_hands)
    figures = Counter(n for hand in hands for n in (hand.claimed or hand.scores or {}).values())
    return [n for n, _ in figures.most_common() if n >= game.pack_worth][:_AMOUNTS_TRIED]


def _other_card_values(game: Game, rule: Option, verdict: Verdict) -> Iterator[CardValues]:
    """Yield the values that groups are known to use, and any that make the hands add up."""
    for known in rule.known_settings:
        yield CardValues(game.revalued | known)
    cards = rule.often_revalued & game.pack
    for gap, times in Counter(_gaps_in_sums(game, verdict)).most_common(1):
        each, remainder = divmod(gap, len(card_list(cards)))
        values = {CODES[card]: game.value_of.get(card, 0) + each for card in distinct(cards)}
        if times > 1 and not remainder and max(map(abs, values.values())) <= USUAL_BONUS:
            yield CardValues(game.revalued | values)


def _gaps_in_sums(game: Game, verdict: Verdict) -> Iterator[int]:
    """Yield by how much each hand's written figures exceed the value of the pack."""
    for fact in (finding.fact for finding in verdict.findings):
        if isinstance(fact, WrongSum | ScoresDoNotAddUp):
            yield fact.sum - fact.total
    for judged in verdict.hands if game.sum_of_scores() == game.pack_worth else ():
        claimed, scores = judged.result.table.hand.claimed or {}, judged.scores
        if scores and (gap := sum(figure - scores[seat] for seat, figure in claimed.items())):
            yield gap


def for_totals(verdict: Verdict, judge: Judge) -> Iterator[Setting]:
    """Yield the amount of each bonus, penalty or prize that would explain the wrong totals.

    Raising an amount by one point shows how often each player got it, which gives its true value.
    """
    record, game = verdict.record, games.played_in(verdict.record)
    facts = [finding.fact for finding in verdict.findings]
    wrong = [fact for fact in facts if isinstance(fact, ScoreMismatch)]
    for rule in _rules_that_may_apply(game, verdict):
        is_prize = rule.scores_as == "prize" and any(
            _is_swept(game, hand) for hand in verdict.hands
        )
        if not is_prize and rule.scores_as not in ("bonus", "penalty"):
            continue
        base, computed = game.options[rule.name], {fact.player: fact.computed for fact in wrong}
        if is_prize:  # a prize of 0 switches the rule off, so start from a real amount
            base = base or game.pack_worth
            computed = {**judge(applied(record, {rule.name: base})).totals}
        raised = judge(applied(record, {rule.name: base + 1})).totals
        amounts = Counter(
            base + (fact.claimed - computed[fact.player]) // times
            for fact in wrong
            if (times := raised[fact.player] - computed[fact.player])
        )
        for amount, players in amounts.most_common(1):
            is_usual = amount >= game.pack_worth if is_prize else amount <= USUAL_BONUS
            if amount >= 0 and (is_usual or players > 1):
                yield {rule.name: amount}


def _is_swept(game: Game, judged: HandVerdict) -> bool:
    """Whether the bidder's side captured every point."""
    result = judged.result
    if result.points and result.teams:
        return sum(result.points[seat] for seat in result.teams[0]) >= game.pack_worth
    return result.table.hand.side_points == game.pack_worth
