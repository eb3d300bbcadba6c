"""Random matches in random layouts get the right totals, or questions that lead to them."""

import csv
import heapq
import io
import random
from collections import Counter
from itertools import islice

import pytest

from notation import uploads
from notation.defaults import Defaults
from service.usecases.questions import totals_of
from tests import croupier, score_sheets, stray_cells
from tests.helpers import upload

TABLES = [table for table in croupier.TABLES if table != ("kakeya-toranpu", 6)]


def saved(rows, rng):
    text = io.StringIO()
    csv.writer(text, delimiter=rng.choice(",;\t")).writerows(rows)
    return text.getvalue()


def possible_totals(text, game):
    """The totals that each way of answering gives, with the fewest unlikely choices first."""
    opened, pending = uploads.open_file(upload(text)), [(0, ())]
    while pending:
        cost, answers = heapq.heappop(pending)
        defaults = Defaults(game, answers=answers)
        questions = uploads.read(opened, defaults).questions
        if not questions:
            yield answers, totals_of(opened, defaults)
        for rank, choice in enumerate(questions[0].choices if questions else ()):
            heapq.heappush(pending, (cost + rank, (*answers, questions[0].answer(choice))))


def outcome(text, game, totals):
    for answers, found in islice(possible_totals(text, game), 40):
        if found == totals:
            return "answered" if answers else "read"
        assert answers or found is None, text  # wrong totals, with no question
    return "unsettled"


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_no_layout_or_stray_cell_gives_wrong_totals(game, seats):
    rng, outcomes = random.Random(f"{game} {seats}"), Counter()
    for layout in score_sheets.LAYOUTS.values():
        match = score_sheets.scored_match(game, seats, rng, rng.randint(2, 6))
        for kind in score_sheets.FIGURES:
            extras = rng.sample(sorted(score_sheets.EXTRAS), rng.randrange(3))
            columns = score_sheets.columns(match, kind, rng, rng.random() < 0.5, extras)
            text = saved(layout(columns, match.players), rng)
            outcomes[outcome(text, game, match.totals)] += 1
            rows, totals = stray_cells.random_sheet(match, kind, rng)
            outcomes[outcome(saved(rows, rng), game, totals)] += 1
    # Refusing or asking about everything would never be wrong either.
    assert outcomes["read"] >= 10
    assert outcomes["unsettled"] <= 1
