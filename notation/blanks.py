"""Blank logs and sheets to fill in."""

from collections.abc import Sequence

from notation.logs import writer as log_writer
from notation.sheets import grids
from notation.statements.phrases import quoted_name
from referee.games import set_up
from referee.rules.game import Game
from schemas.record import options

_BEFORE_PLAYS = ("dealer", "leader", "bids", "trump", "called", "layout")
_WITH_RESULT = ("dealer", "trump", "bidder", "bid", "partners", "made", "aces")
_SCORE_ROWS = 8


def blanks(rules: type[Game], names: Sequence[str] = ()) -> dict[str, str]:
    """Each kind of blank that suits the game: log, score-sheet and perhaps play-sheet."""
    names = names or [f"Player {seat + 1}" for seat in range(rules.player_counts[0])]
    game = set_up(rules, len(names), {})
    found = {"log": _log(game, names), "score-sheet": _score_sheet(game, names)}
    if "tricks" in rules.fields:
        found["play-sheet"] = _play_sheet(game, names)
    return found


def _labels(game: Game, fields: Sequence[str]) -> list[str]:
    wanted = game.fields if game.several_may_lead else game.fields - {"leader"}
    return [field.title() for field in fields if field in wanted]


def _rounds(game: Game) -> range:
    return range(1, game.round_of(game.pack.bit_count() - game.layout_size) + 1)


def _log(game: Game, names: Sequence[str]) -> str:
    defaults = ", ".join(
        f"{rule.name} {log_writer.words(options.write_one(rule, rule.default))}"
        for rule in game.house_rules
        if rule.default is not None
    )
    how = (
        "A line a trick, its cards in the order played: 1. QS AS 7S 10S"
        if "tricks" in game.fields
        else "A line a turn, the hand card and then the stock card. x shows a capture: 1. 7Hx3S KD"
    )
    lines = [
        "# A line that starts with # is a remark. Leave blank what nobody wrote down.",
        f"Game: {game.name}",
        "Event:",
        "Table:",
        "# In order of play.",
        f"Players: {', '.join(map(quoted_name, names))}",
        f"# House rules. Left blank, they are: {defaults}",
        "Options:",
        "",
        "Hand 1",
        *(f"{label}:" for label in _labels(game, _BEFORE_PLAYS)),
        f"# {how}",
        *(f"{count}." for count in _rounds(game)),
        f"# The table's own scores, to be checked: {quoted_name(names[0])} 10, ...",
        "Claimed:",
        "",
        "# For more hands, copy from Hand 1 down to here, and number them on.",
        "Totals:",
    ]
    return "\n".join(lines) + "\n"


def _sheet(game: Game, names: Sequence[str], header: list[str], rows: list[list[object]]) -> str:
    top = [["Game", game.name], ["Players", *map(grids.inert, names)], ["Options"]]
    header = [*map(grids.inert, header), "Notes"]
    return grids.to_csv([*top, header, *(row + [""] * (len(header) - len(row)) for row in rows)])


def _score_sheet(game: Game, names: Sequence[str]) -> str:
    counted = [] if "made" in game.fields else list(names)
    rows: list[list[object]] = [[number] for number in range(1, _SCORE_ROWS + 1)]
    header = ["Hand", *_labels(game, _WITH_RESULT), *counted]
    return _sheet(game, names, header, [*rows, ["Total"]] if counted else rows)


def _play_sheet(game: Game, names: Sequence[str]) -> str:
    rows: list[list[object]] = [[1 if trick == 1 else "", trick] for trick in _rounds(game)]
    return _sheet(game, names, ["Hand", "Trick", *_labels(game, _BEFORE_PLAYS), *names], rows)
