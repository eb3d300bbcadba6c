"""Blank logs and sheets to fill in."""

from collections.abc import Sequence

from languages.sentences import Language
from notation.logs import writer as log_writer
from notation.sheets import grids
from notation.sheets.columns.candidates import kind_of
from notation.statements.keywords import keyword, label_of
from notation.statements.phrases import quoted_name
from referee.rules.game import Game
from schemas.record import options

_BEFORE_PLAYS = ("dealer", "leader", "bids", "trump", "called", "layout")
_WITH_RESULT = ("dealer", "trump", "bidder", "bid", "partners", "made", "aces")
_NOW_AND_THEN = ("out", "substitute", "misdeal")
_SCORE_ROWS = 8


def blanks(game: Game, names: Sequence[str], language: Language) -> dict[str, str]:
    """Each kind of blank that suits the table: log, score-sheet and perhaps play-sheet.

    There may be more `names` than the game has seats.
    """
    found = {"log": _log(game, names), "score-sheet": _score_sheet(game, names)}
    if "tricks" in game.fields and game.cards_known:
        found["play-sheet"] = _play_sheet(game, names)
    return found


def _labels(game: Game, fields: Sequence[str]) -> list[str]:
    wanted = {*game.fields, "substitute"}
    if not game.several_may_lead:
        wanted.discard("leader")
    if game.fixed_seats:
        wanted.discard("out")
    return [label_of(field) for field in fields if field in wanted]


def _rounds(game: Game) -> range:
    return range(1, game.round_of(game.pack.bit_count() - game.layout_size) + 1)


def _stated(game: Game) -> str:
    return log_writer.options(options.write(game, game.stated))


def _log(game: Game, names: Sequence[str]) -> str:
    usual = {
        name: value
        for name, value in game.options.items()
        if value is not None and name not in game.stated
    }
    listed = [quoted_name(name) for name in names]
    lines = [
        "# A line that starts with # is a remark. Leave blank what nobody wrote down.",
        f"Game: {game.name}",
        "Event:",
        "Table:",
        "# In order of play.",
        f"Players: {', '.join(listed)}",
        f"# House rules. Any left out are: {log_writer.options(options.write(game, usual))}",
        f"Options: {_stated(game)}".strip(),
        "",
        "Hand 1",
        *_who_plays(game, listed),
        "# Write yes if the hand was thrown in. Its redeal has the same number.",
        "Misdeal:",
        *(_plays(game) if game.cards_known else (f"{one}:" for one in _labels(game, _WITH_RESULT))),
        f"# The table's own scores, to be checked: {listed[0]} 10, ...",
        "Claimed:",
        "# Or, if they are all that was written down, to be counted as they stand.",
        "Scores:",
        "",
        "# For more hands, copy from Hand 1 down to here, and number them on.",
        "Totals:",
    ]
    return "\n".join(lines) + "\n"


def _who_plays(game: Game, names: Sequence[str]) -> list[str]:
    lines = [f"# If someone takes a place from this hand on: NEW for {names[0]}", "Substitute:"]
    if not game.fixed_seats:
        return [*lines, "# Who sits out this hand alone.", "Out:"]
    if len(names) > game.seats:
        at_table = f"Players: {', '.join(names[: game.seats])}"
        return ["# Who starts at the table. Leave this line out of later hands.", at_table, *lines]
    return lines


def _plays(game: Game) -> list[str]:
    how = (
        "A line a trick, its cards in the order played: 1. QS AS 7S 10S"
        if "tricks" in game.fields
        else "A line a turn, the hand card and then the stock card. x shows a capture: 1. 7Hx3S KD"
    )
    before = [f"{label}:" for label in _labels(game, _BEFORE_PLAYS)]
    return [*before, f"# {how}", *(f"{count}." for count in _rounds(game))]


def _sheet(game: Game, names: Sequence[str], header: list[str], rows: list[list[object]]) -> str:
    stated = [_stated(game)] if game.stated else []
    top = [["Game", game.name], ["Options", *stated]]
    if not all(name in header and _is_only_a_name(name) for name in names):
        top.insert(1, ["Players", *map(grids.inert, names)])
    rarely_used = [label for label in _labels(game, _NOW_AND_THEN) if label not in header]
    header = [*map(grids.inert, header), "Notes", *rarely_used]
    return grids.to_csv([*top, header, *(row + [""] * (len(header) - len(row)) for row in rows)])


def _is_only_a_name(name: str) -> bool:
    """If so, the header needs no Players row to tell it from any other heading."""
    return kind_of(name) == "name" and not keyword(name)


def _every_hand(game: Game, names: Sequence[str], fields: Sequence[str]) -> list[str]:
    """With more people than seats, someone is out in every hand."""
    return _labels(game, ("out", *fields) if len(names) > game.seats else fields)


def _score_sheet(game: Game, names: Sequence[str]) -> str:
    counted = [] if "made" in game.fields else list(names)
    fields = (*_WITH_RESULT, "red_fives") if game.options.get("red_fives_bonus") else _WITH_RESULT
    rows: list[list[object]] = [[number] for number in range(1, _SCORE_ROWS + 1)]
    header = ["Hand", *_every_hand(game, names, fields), *counted]
    return _sheet(game, names, header, [*rows, ["Total"]] if counted else rows)


def _play_sheet(game: Game, names: Sequence[str]) -> str:
    rows: list[list[object]] = [[1 if trick == 1 else "", trick] for trick in _rounds(game)]
    header = ["Hand", "Trick", *_every_hand(game, names, _BEFORE_PLAYS), *names]
    return _sheet(game, names, header, rows)
