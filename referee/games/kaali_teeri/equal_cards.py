"""Note where a hand of two packs depends on which of two equal cards wins."""

from referee.facts import Face, Notice
from referee.facts.illegal import Caveat
from referee.record import Person
from referee.table import Assumption, Closing, Finding, Play, Table


class EqualCardsAssumed(Notice):
    code = "equal_cards_assumed"

    card: Face
    earlier: Person
    later: Person


def with_tie_noted(table: Table, play: Play, closing: Closing) -> Closing:
    """Add a notice if the later of two equal cards won a trick, as later leads depend on it."""
    for number, trick in enumerate(play.tricks, 1):
        if trick.winner is not None:
            cards = [move.card for move in trick.moves]
            best = cards[trick.seats.index(trick.winner)]
            if (earlier := trick.seats[cards.index(best)]) != trick.winner:
                fact = EqualCardsAssumed(Face(best), *table.names_of([earlier, trick.winner]))
                notice = Finding(fact, table.trick_path(number), trick=number)
                findings = [*closing.findings, notice]
                assumption = Assumption(number, Caveat("equal_cards"))
                return closing._replace(findings=findings, assumption=assumption)
    return closing
