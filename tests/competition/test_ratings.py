"""Among equally rated players, a better place never gets a lower rating."""

from itertools import permutations

from hypothesis import example, given
from hypothesis import strategies as st

from schemas.ranking import Method
from service.usecases.standings import StandingsBuilder
from tests.helpers import upload


def ratings_after(*matches):
    standings = StandingsBuilder()
    for table, scores in enumerate(matches):
        hand = {"scores": {f"P{seat}": score for seat, score in enumerate(scores)}}
        data = {"game": "kaali-teeri", "players": list(hand["scores"]), "meta": {"table": table}}
        standings.add(upload(data | {"hands": [hand]}))
    by_name = {row["player"]: row for row in standings.build(Method(("rating",)))["standings"]}
    return [by_name[f"P{seat}"]["rating"] for seat in range(len(by_name))]


@given(st.lists(st.integers(0, 5), min_size=3, max_size=12), st.integers(0, 3))
@example([30, 30, 7, 0], 0)
def test_a_better_place_never_gets_a_lower_rating(scores, earlier_ties):
    ratings = ratings_after(*[[0] * len(scores)] * earlier_ties, scores)
    for first, second in permutations(range(len(scores)), 2):
        if scores[first] > scores[second]:
            assert ratings[first] > ratings[second]
        if scores[first] == scores[second]:
            assert ratings[first] == ratings[second]
