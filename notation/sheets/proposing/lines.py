"""Give roles to the text around a table and in its columns of notes."""

from collections.abc import Callable, Mapping, Sequence

from languages import vocabulary
from notation.asking import fingerprint, simple_choices
from notation.places import Place
from notation.sheets import cells, remarks, roles
from notation.sheets.applying import preamble
from notation.sheets.grids import Row
from notation.sheets.proposing import headers, pairs
from notation.sheets.proposing.columns import Context
from notation.sheets.reading import Role
from notation.sheets.tables import Table
from notation.statements import keywords, phrases
from notation.statements.phrases import PlayerNames
from schemas import spelling
from schemas.problems import fault, shorten

_OF_THE_LAST_HAND = (*keywords.FIGURES, *keywords.PILES, "waived", roles.TOTALS)


class Lines:
    def __init__(self, table: Table, players: Sequence[str], context: Context) -> None:
        self.table, self.context = table, context
        self.columns = {} if context.is_sideways else table.names()
        self.players, self.names = players, PlayerNames(players)
        self.is_paired = bool(context.arithmetic and context.arithmetic.rules.paired)
        self.is_a_total: Callable[[str, int], bool] = lambda name, figure: False

    def role(self, row: Row, place: str) -> Role:
        """`place` is "above" the header, "before" the first hand, or "after" it."""
        key = headers.row_key(row)
        kind = self.context.asker.answer(key, roles.OF_LINES.__contains__)
        kind = kind or self._kind(row, place, key)
        if kind == roles.NAMES:
            self.columns = remarks.new_names(row, self.columns)
            self.names = PlayerNames([*self.players, *self.columns.values()])
        return Role(kind, key=key)

    def _ask(self, key: str, text: str, places: Sequence[Place], *kinds: str) -> str:
        problem = fault("text_unclear", found=shorten(text))
        return self.context.asker.ask(key, problem, places, simple_choices(kinds))

    def _kind(self, row: Row, place: str, key: str) -> str:
        text, first = remarks.text_of(row), row.first.text
        places = [row.place(column) for column, cell in enumerate(row.cells) if cell]
        if first.startswith("#") or not text:
            return roles.IGNORED
        if headers.is_row_of_labels(row) or cells.headings(row) == cells.headings(
            self.table.header
        ):
            return roles.HEADER
        statement = cells.statement_of(row)
        if self.is_paired and not statement and pairs.in_row(row, self.columns, self.players):
            return roles.TEAM
        parsed = cells.keyword(phrases.split_label(first[:100])[0])
        word = cells.row_label(first) or (parsed.word if parsed else None)
        if (
            word in _OF_THE_LAST_HAND
            and place != "above"
            and any(map(str.isalpha, text[len(first) :] or first.partition(":")[2]))
        ):
            return word
        if place != "above" and cells.mentions_misdeal(first):
            return roles.MISDEAL
        is_a_note = word in ("note", "notes")
        if not is_a_note and word != roles.ADJUSTMENT and self._is_statement(row, place, word):
            return roles.STATEMENT
        if kind := self._adjustment(text, key, places):
            return kind
        if kind := self._change_of_names(row, place, key, places):
            return kind
        is_of_a_hand = word in keywords.HAND_KEYWORDS and len(places) > 1 and place == "above"
        if is_of_a_hand and cells.is_foreign(first):
            return self._ask(key, text, places, roles.IGNORED)
        return roles.STATEMENT if is_a_note else roles.IGNORED

    def _is_statement(self, row: Row, place: str, word: str | None) -> bool:
        if place != "above":
            return bool(cells.statement_of(row) or word == "start") and preamble.has_statement(row)
        is_of_a_hand = word in keywords.HAND_KEYWORDS and word not in keywords.RECORD_KEYWORDS
        return preamble.has_statement(row) and not (
            is_of_a_hand and cells.is_foreign(row.first.text)
        )

    def _adjustment(self, text: str, key: str, places: Sequence[Place]) -> str | None:
        """What to make of a text that has a player's name and a number, or a word for a penalty."""
        if not any(map(str.isdigit, text)):
            return None
        words = remarks.words(text)
        players, figures = remarks.mentioned(text, self.names)
        labels = [word for word in words if remarks.is_adjustment_word(word)]
        is_plain = labels[:1] == words[:1] or any(word[0] in "+-−" for word in words)
        if labels and is_plain and players and len(players) == len(figures):
            return roles.PENALTY if remarks.is_penalty_word(labels[0]) else roles.ADJUSTMENT
        if labels and any(figures):
            return self._ask(key, text, places, roles.IGNORED, roles.ADJUSTMENT, roles.DEDUCTION)
        if not players or not any(figures):
            return None
        is_harmless = any(cells.heading(word) in vocabulary.HARMLESS_WORDS for word in words)
        is_a_tally = all(any(self.is_a_total(name, n) for n in figures) for name in players)
        if is_harmless or is_a_tally or cells.heading(words[0]) in vocabulary.SUMMARY_LABELS:
            return None
        kinds = [roles.ADJUSTMENT, roles.DEDUCTION] if max(figures) > 0 else [roles.ADJUSTMENT]
        return self._ask(
            key, text, places, roles.IGNORED, *kinds[: len(players) == len(figures) and 2]
        )

    def _change_of_names(
        self, row: Row, place: str, key: str, places: Sequence[Place]
    ) -> str | None:
        """What to make of a row with words in the players' columns, or of "Emi for Ben"."""
        texts, text = [row.cell(column) for column in self.columns], remarks.text_of(row)
        if not texts or headers.is_row_of_seats(texts):
            return None
        is_full = all(cells.is_word(cell) and len(cell.split()) < 4 for cell in texts)
        if place == "above":
            is_next = row.number + 1 == self.table.header.number
            has_counter = cells.heading(self.table.header.first.text) in headers.CORNERS
            is_rival = is_full and is_next and not has_counter and len(set(texts)) > 1
            return self._ask(key, text, places, roles.IGNORED, roles.HEADER) if is_rival else None
        if place == "before":
            return (
                self._ask(key, text, places, roles.IGNORED, roles.HEADER)
                if is_full and len(set(texts)) > 1
                else None
            )
        new = remarks.new_names(row, self.columns)
        keys = [*map(spelling.name_key, new.values())]
        if place == "last" or new == self.columns or len(set(keys)) < len(keys):
            return None
        if is_full and all(map(self.names.has, texts)):
            return roles.NAMES
        is_a_name = all(len(name.split()) < 3 and cells.is_word(name) for name in new.values())
        return self._ask(key, text, places, roles.IGNORED, roles.NAMES) if is_a_name else None

    def notes(self, rows: Sequence[Row]) -> Mapping[str, Role]:
        """The cells in ignored columns that may be adjustments."""
        by_cell = {}
        for column in self.table.with_role(roles.IGNORED):
            for row in rows:
                if (text := row.cell(column)) and not cells.is_entry(text):
                    key, place = f"{fingerprint([row.number, text])}.note", row.place(column)
                    kind = self._adjustment(text, key, [place])
                    if kind in (roles.PENALTY, roles.ADJUSTMENT, roles.DEDUCTION):
                        by_cell[place.cell or ""] = Role(kind, key=key)
        return by_cell
