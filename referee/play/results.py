"""Check a hand that is recorded by its result or its scores alone."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from referee.cards import COPIES, Card, Cards, pick
from referee.facts import Contradiction, Face, FindingFact, contradictions, faces
from referee.facts.notices import CountImpossible, NoDivision
from referee.play import turns
from referee.record import Figures, Hand, LineUp, Person, Piles, Seat
from referee.rules.game import Game
from referee.table import BySeat, Dealer, Finding, MatchState, Play, Table, first_contradiction


def check(game: Game, table: Table) -> Play:
    hand = table.hand
    if hand.captured is not None:
        captured, findings = piles(game, table, "captured", hand.captured)
        if game.must_capture and (missing := game.scoring_cards & ~sum(captured)):
            findings.append(Finding(contradictions.CardsMissing(faces(missing)), ("captured",)))
        return Play(findings, table.holdings, piles=captured, over=True)
    if hand.points is not None:
        counted = tuple([hand.points.get(seat, 0) for seat in game.everyone])
        return Play(_check_points(game, table, counted), table.holdings, counted=counted, over=True)
    if hand.scores is not None:
        scores = game.with_partners(hand.scores)
        by_seat = [scores.get(seat, 0) for seat in game.everyone]
        if fact := game.check_written_scores(table, by_seat):
            return Play([Finding(fact, ("scores",))], table.holdings, over=True)
    return Play((), table.holdings, over=True)


def could_be_counts(game: Game, figures: Figures) -> bool:
    """Whether these could be the card points of some hand."""
    least, most = game.worth_range
    return game.adds_up([*figures.values()]) and all(least <= n <= most for n in figures.values())


def could_be_scores(game: Game, figures: Figures) -> bool:
    """Whether these look like the scores of some hand, with nothing else known of it.

    Scores that add up are evidence of what a sheet's figures are, even if no deal gives them all.
    """
    scores = game.with_partners(figures)
    by_seat = [scores.get(seat, 0) for seat in game.everyone]
    fault = game.check_written_scores(_placeholder_table(game), by_seat)
    return fault is None or isinstance(fault, NoDivision)


@lru_cache(maxsize=32)
def _placeholder_table(game: Game) -> Table:
    """Return a table of made-up players, for checking scores that belong to no record."""
    people = tuple(map(str, game.everyone))
    before = MatchState(1, Dealer(0), None, dict.fromkeys(people, game.opening_total()))
    line_up = LineUp.of(people, people)
    return Table(people, line_up, Hand(), before, people[0], 0, False, game.everyone, "scores")


def piles(game: Game, table: Table, field: str, written: Piles) -> tuple[BySeat, list[Finding]]:
    """Return each player's pile, and the findings about the `field` that lists the piles."""
    by_seat, findings, left = [0] * game.seats, [], game.pack
    for seat, cards in sorted(written.items()):
        where = (field, table.people[seat])
        if cards and seat not in table.playing:
            findings.append(Finding(turns.sitting_out(game, table, seat, "captures"), where))
        for card in cards:
            if copy := pick(card, left):
                by_seat[seat] |= copy
                left ^= copy
            elif not findings:
                findings.append(Finding(_explain_surplus(game, table, by_seat, seat, card), where))
    return tuple(by_seat), findings


def _explain_surplus(
    game: Game, table: Table, by_seat: Sequence[Cards], seat: Seat, card: Card
) -> Contradiction:
    if not (copies := game.pack & COPIES[card]):
        return contradictions.CardNotInPack(Face(card), game.pack.bit_count())
    owners = [owner for owner, pile in enumerate(by_seat) if pile & copies or owner == seat]
    return contradictions.CardRepeated(
        Face(card), copies.bit_count(), owners=table.names_of(owners)
    )


def _check_points(game: Game, table: Table, counted: Sequence[int]) -> list[Finding]:
    findings = list(_check_sum(game, table, counted))
    for seat, count in enumerate(counted):
        if count in game.pile_worths or first_contradiction(findings):
            continue
        person = table.people[seat]
        findings.append(Finding(impossible_count(game, person, count), ("points", person)))
    if findings or game.can_divide(counted):
        return findings
    return [Finding(NoDivision(tuple(counted)), ("points",))]


def impossible_count(game: Game, owner: Person, count: int, for_side: bool = False) -> FindingFact:
    """Return the fact to report for a count of points that no pile of cards is worth."""
    least, most = game.worth_range
    if least <= count <= most:
        return CountImpossible(owner, count, for_side)
    return contradictions.CountOutOfRange(owner, count, least, most, for_side)


def _check_sum(game: Game, table: Table, counted: Sequence[int]) -> Iterator[Finding]:
    for seat, count in enumerate(counted):
        if count and seat not in table.playing:
            fact = turns.sitting_out(game, table, seat, "counts", count=count)
            yield Finding(fact, ("points", table.people[seat]))
    if not game.adds_up(counted):
        wrong_sum = contradictions.WrongSum(game.unit, sum(counted), game.pack_worth)
        yield Finding(wrong_sum, ("points",))
