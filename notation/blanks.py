"""Write blank logs and sheets for players to fill in."""

from collections.abc import Sequence

from languages import keywords
from languages.sentences import Language
from notation.logs import writer as log_writer
from notation.sheets import grids
from notation.sheets.proposing.players import is_a_name
from notation.statements.phrases import PlayerNames, quoted_name
from referee.rules.game import Game
from schemas.record import options

_FIELDS_BEFORE_PLAYS = ("dealer", "leader", "bids", "trump", "called", "layout")
_SCORE_FIELDS = ("dealer", "trump", "bidder", "bid", "partners", "made", "aces")
_OCCASIONAL = ("out", "substitute", "misdeal")
_SCORE_ROWS = 8  # the numbered rows in a blank score sheet


def blanks(game: Game, names: Sequence[str], language: Language) -> dict[str, str]:
    """A log, a score-sheet and perhaps a play-sheet. There may be more `names` than seats."""
    blank = _Blank(game, names, language)
    texts = {"log": blank.log(), "score-sheet": blank.score_sheet()}
    if "tricks" in game.fields and game.plays_known:
        texts["play-sheet"] = blank.play_sheet()
    return texts


class _Blank:
    def __init__(self, game: Game, names: Sequence[str], language: Language) -> None:
        self.game, self.names, self.language = game, names, language
        self.quoted = [quoted_name(name) for name in names]  # the names, as a log writes them
        self.title = language.game(game.name)
        self.options_text = log_writer.options(options.write(game, game.stated_options), language)
        self.rounds = range(1, game.round_of(game.pack.bit_count() - game.layout_size) + 1)

    def _used_by_game(self, fields: Sequence[str]) -> list[str]:
        wanted = {*self.game.fields, "substitute"}
        if not self.game.several_may_lead:
            wanted.discard("leader")
        if self.game.fixed_seats:
            wanted.discard("out")
        return [field for field in fields if field in wanted]

    def _line(self, word: str, text: str = "") -> str:
        return f"{self.language.keyword_for(word)}: {text}".strip()

    def _remark(self, name: str, **values: str) -> str:
        return "# " + " ".join(self.language.phrase(f"blank_{name}", **values).split())

    def log(self) -> str:
        game, language = self.game, self.language
        unstated = {
            name: value for name, value in game.options.items() if name not in game.stated_options
        }
        usual = {name: value for name, value in unstated.items() if value is not None}
        usual_options = log_writer.options(options.write(game, usual), language)
        first_hand = log_writer.hand_line(1, language)
        lines = [
            self._remark("remarks"),
            self._line("game", self.title),
            self._line("event"),
            self._line("table"),
            self._remark("players"),
            self._line("players", ", ".join(self.quoted)),
            self._remark("options", options=usual_options),
            self._line("options", self.options_text),
            "",
            first_hand,
            *self._who_plays_lines(),
            self._remark("misdeal", yes=language.flag(True)),
            self._line("misdeal"),
            *self._plays_or_result(),
            self._remark("claimed", example=f"{self.quoted[0]} 10, ..."),
            self._line("claimed"),
            self._remark("scores"),
            self._line("scores"),
            "",
            self._remark("more_hands", first_hand=first_hand),
            self._line("totals"),
        ]
        return "\n".join(lines) + "\n"

    def _who_plays_lines(self) -> list[str]:
        new, seats = self.language.phrase("blank_newcomer"), self.game.seats
        example = self.language.word(keywords.SUBSTITUTION).format(new=new, old=self.quoted[0])
        lines = [self._remark("substitute", example=example), self._line("substitute")]
        if not self.game.fixed_seats:
            return [*lines, self._remark("out"), self._line("out")]
        if len(self.names) > seats:
            at_table = self._line("players", ", ".join(self.quoted[:seats]))
            return [self._remark("starters"), at_table, *lines]
        return lines

    def _plays_or_result(self) -> list[str]:
        if not self.game.plays_known:
            points = ["points"] if self.game.cards_known else []
            return [*map(self._line, [*self._used_by_game(self._score_fields()), *points])]
        if "tricks" in self.game.fields:
            instructions = self._remark("tricks", example="1. QS AS 7S 10S")
        else:
            instructions = self._remark("turns", example="1. 7Hx3S KD")
        before = map(self._line, self._used_by_game(_FIELDS_BEFORE_PLAYS))
        return [*before, instructions, *(f"{count}." for count in self.rounds)]

    def _heading(self, word: str) -> str:
        """The heading in the blank's language, or in English if that word is a player's name."""
        translated = self.language.keyword_for(word)
        return keywords.label_of(word) if PlayerNames(self.names).has(translated) else translated

    def _sheet(self, fields: list[str], names: Sequence[str], rows: list[list[object]]) -> str:
        stated = [self.options_text] if self.options_text else []
        top = [[self._heading("game"), self.title], [self._heading("options"), *stated]]
        if not names or not all(map(is_a_name, names)):
            top.insert(1, [self._heading("players"), *map(grids.escape_formula, self.names)])
        last = ["notes", *(name for name in self._used_by_game(_OCCASIONAL) if name not in fields)]
        header = [
            *map(self._heading, fields),
            *map(grids.escape_formula, names),
            *map(self._heading, last),
        ]
        if self.game.paired and len(names) == self.game.seats and "trick" not in fields:
            pairs = [chr(ord("A") + self.game.side(seat)[0]) for seat in self.game.everyone]
            top.append([self._heading("team"), *[""] * (len(fields) - 1), *pairs])
        padded = (row + [""] * (len(header) - len(row)) for row in rows)
        return grids.to_csv([*top, header, *padded])

    def _leading_fields(self, fields: Sequence[str]) -> list[str]:
        """Adds an Out column if there are more people than seats, as someone is always out."""
        return self._used_by_game(("out", *fields) if len(self.names) > self.game.seats else fields)

    def _score_fields(self) -> list[str]:
        outcome = "side_points" if self.game.needs_side_points else "made"
        fields = [outcome if field == "made" else field for field in _SCORE_FIELDS]
        return [*fields, "red_fives"] if self.game.options.get("red_fives_bonus") else fields

    def score_sheet(self) -> str:
        player_columns = () if "made" in self.game.fields else self.names
        fields = self._leading_fields(self._score_fields())
        rows: list[list[object]] = [[number] for number in range(1, _SCORE_ROWS + 1)]
        rows += [[self._heading("total")]] if player_columns else []
        return self._sheet(["hand", *fields], player_columns, rows)

    def play_sheet(self) -> str:
        rows: list[list[object]] = [[1 if trick == 1 else "", trick] for trick in self.rounds]
        fields = ["hand", "trick", *self._leading_fields(_FIELDS_BEFORE_PLAYS)]
        return self._sheet(fields, self.names, rows)
