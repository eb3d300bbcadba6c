"""Time the replay of a 52-card hand with its deal, against OpenSpiel replaying Hearts."""

import random
import time

import pyspiel

from referee.match import judge
from schemas.record import loading
from tests import croupier

HANDS = 500


def _hearts(rng):
    game = pyspiel.load_game("hearts", {"pass_cards": False})
    histories = []
    for _ in range(HANDS):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        histories.append(state.history())

    def replay():
        for history in histories:
            state = game.new_initial_state()
            apply = state.apply_action_with_legality_check
            for action in history:
                apply(action)
            state.returns()

    return replay


def _etori(rng):
    records = [loading.load(croupier.play("etori", 4, rng).record(deal=True)) for _ in range(HANDS)]

    def replay():
        for loaded in records:
            judge(loaded)

    return replay


def measure(rounds=21):
    """Return Cardref's and OpenSpiel's hands per second, as a pair for each round."""
    rng = random.Random(1)
    contenders = _etori(rng), _hearts(rng)

    def rate(replay):
        started = time.perf_counter()
        replay()
        return HANDS / (time.perf_counter() - started)

    return [tuple(map(rate, contenders)) for _ in range(rounds)]
