"""The names of suits, ranks and games, which cards.po has in each language."""

from languages.terms import Term
from referee.games import GAMES

GAME_NAMES = tuple(Term(rules.name, "game") for rules in GAMES.values())

TERMS = (*GAME_NAMES,)
