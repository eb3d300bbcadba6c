"""Give roles to the text around a table and in its columns of notes."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from languages import vocabulary
from notation.asking import fingerprint, simple_choices
from notation.places import Place
from notation.sheets import cells, remarks, roles, tables
from notation.sheets.applying import preamble
from notation.sheets.grids import Row
from notation.sheets.proposing import headers, pairs
from notation.sheets.proposing.context import Context
from notation.sheets.proposing.rows import Rows
from notation.sheets.reading import Role
from notation.sheets.tables import Table
from notation.statements import keywords, phrases
from notation.statements.phrases import PlayerNames
from schemas import spelling
from schemas.problems import fault, shorten
from schemas.questions import Choice
from schemas.spelling import name_key

_CJK_POINTS = re.compile("[五十百][分点點]")
_OF_THE_LAST_HAND = (*keywords.FIGURES, *keywords.PILES, "waived", roles.TOTALS)


def is_text(row: Row, table: Table, names: PlayerNames) -> bool:
    """Whether a row under the header is a line of text, and not a row of the table."""
    if table.has_number(row):
        return cells.headings(row) == cells.headings(table.header)
    label, rest = tables.without_label(row, table)
    texts = [text for column in table.names() if (text := rest.cell(column))]
    entries = [text for text in texts if cells.is_entry(text) or cells.opens_as_figure(text)]
    if cells.is_remark(row) or (cells.statement_of(row) and len(entries) < 2):
        return True
    is_a_team = cells.heading(label) in vocabulary.TEAM_LABELS
    if is_a_team or any(map(names.has, texts)) or remarks.mentioned(label, names)[0]:
        return True
    if len(entries) * 2 > len(texts) or (cells.row_label(label) in keywords.PILES and texts):
        return len(entries) == 1 and not label and len(entries[0].split()) > 2
    unread = table.with_role(roles.IGNORED, roles.HAND)
    fields = [text for index in table.columns if index not in unread and (text := rest.cell(index))]
    is_filled_in = len(fields) > 1 or any(map(names.has, fields))
    has_cards = bool(table.with_role(roles.TRICK)) and any(map(cells.is_card, texts))
    return bool(label) or not (has_cards or (is_filled_in and not texts))


class Lines:
    def __init__(self, table: Table, players: Sequence[str], context: Context, rows: Rows) -> None:
        self.table, self.context, self.rows = table, context, rows
        self.columns = {} if context.is_sideways else table.names()
        self.players, self.names = players, PlayerNames(players)

    def role(self, row: Row, place: str) -> Role:
        """`place` is "above" the header, "before" the hands, "among" them, or "below" them."""
        key = headers.row_key(row)
        kind = self.context.asker.answer(key, roles.OF_LINES.__contains__)
        kind = kind or self._kind(row, place, key)
        if kind == roles.NAMES:
            self.columns = remarks.new_names(row, self.columns)
            self.names = PlayerNames([*self.players, *self.columns.values()])
        return Role(kind, key=key)

    def _ask(self, key: str, text: str, places: Sequence[Place], *kinds: str) -> str:
        """The choices are to ignore the text, and `kinds`."""
        problem = fault("text_unclear", found=shorten(text))
        if not kinds:
            problem = fault("text_unusable", found=shorten(text))
        choices = [Choice(roles.IGNORED, "remark_ignored"), *simple_choices(kinds)]
        return self.context.asker.ask(key, problem, places, choices)

    def _kind(self, row: Row, place: str, key: str) -> str:
        text, first = remarks.text_of(row), row.first.text
        places = row.places
        if first.startswith("#") or not text or self._only_voids_a_hand(text):
            return roles.IGNORED
        is_repeat = cells.headings(row) == cells.headings(self.table.header)
        if is_repeat or headers.is_row_of_labels(row):
            return roles.HEADER
        statement = cells.statement_of(row)
        if (
            self.context.is_paired
            and not statement
            and pairs.in_row(row, self.columns, self.players)
        ):
            return roles.TEAM
        parsed = cells.keyword(phrases.split_label(first[:100])[0])
        word = cells.row_label(first) or (parsed.word if parsed else None)
        has_names = any(map(str.isalpha, text[len(first) :] or first.partition(":")[2]))
        if word in _OF_THE_LAST_HAND and place != "above" and has_names:
            return word
        if place != "above" and cells.mentions_misdeal(first):
            return roles.MISDEAL
        is_a_note = word in ("note", "notes")
        if not is_a_note and word != roles.ADJUSTMENT and self._is_statement(row, place, word):
            return roles.STATEMENT
        if (
            place != "above"
            and remarks.may_void(text)
            and not remarks.mentioned(text, self.names)[0]
        ):
            return self._ask(key, text, places)  # the hand's row can be changed
        has_digits = any(map(str.isdigit, text))
        if has_digits and (kind := self._adjustment(text, key, places)):
            return kind
        if kind := self._change_of_names(row, place, key, places):
            return kind
        if not has_digits and (kind := self._adjustment(text, key, places)):
            return kind
        is_of_a_hand = word in keywords.HAND_KEYWORDS and len(places) > 1 and place == "above"
        if is_of_a_hand and cells.is_foreign(first):
            return self._ask(key, text, places)
        return roles.STATEMENT if is_a_note else roles.IGNORED

    def _only_voids_a_hand(self, text: str) -> bool:
        is_asked = text in self.rows.remarks_on_hands
        return is_asked and not all(remarks.mentioned(text, self.names))

    def _is_statement(self, row: Row, place: str, word: str | None) -> bool:
        if place != "above":
            return bool(cells.statement_of(row) or word == "start") and preamble.has_statement(row)
        is_of_a_hand = word in keywords.HAND_KEYWORDS and word not in keywords.RECORD_KEYWORDS
        return preamble.has_statement(row) and not (
            is_of_a_hand and cells.is_foreign(row.first.text)
        )

    def _adjustment(self, text: str, key: str, places: Sequence[Place]) -> str | None:
        """What to make of a text that has a player's name and a number, or a word for a penalty."""
        words = remarks.words(text)
        players, figures = remarks.mentioned(text, self.names)
        if not any(figures):
            may_count = self._may_count_without_figures(text, players)
            return self._ask(key, text, places) if may_count else None
        labels = [word for word in words if remarks.is_adjustment_word(word)]
        is_plain = labels[:1] == words[:1] or any(word[0] in "+-−" for word in words)
        if labels and is_plain and len(players) == len(figures):
            is_a_penalty = remarks.is_penalty_word(labels[0])
            if not remarks.may_not_be_due(text):
                return roles.PENALTY if is_a_penalty else roles.ADJUSTMENT
            counted = roles.DEDUCTION if is_a_penalty else roles.ADJUSTMENT
            return self._ask(key, text, places, counted)
        is_suspect = labels or remarks.has_any(text, vocabulary.TAKES_POINTS)
        is_suspect = is_suspect or remarks.may_change_scores(text)
        if not is_suspect and (not players or self._is_redundant(words, players, figures)):
            return None
        if not is_suspect:
            self.context.tallies[key] = dict.fromkeys(players, figures)
        kinds = [roles.ADJUSTMENT, roles.DEDUCTION] if max(figures) > 0 else [roles.ADJUSTMENT]
        can_be_applied = players and len(figures) in (1, len(players))
        return self._ask(key, text, places, *(kinds if can_be_applied else ()))

    def _is_redundant(
        self, words: Sequence[str], players: Sequence[str], figures: Sequence[int]
    ) -> bool:
        is_harmless = any(cells.heading(word) in vocabulary.HARMLESS_WORDS for word in words)
        is_a_tally = all(any(self.rows.is_a_total(name, n) for n in figures) for name in players)
        return is_harmless or is_a_tally or cells.heading(words[0]) in vocabulary.SUMMARY_LABELS

    def _may_count_without_figures(self, text: str, players: Sequence[str]) -> bool:
        """Whether a remark may change the totals, though Cardref couldn't apply it."""
        has_number = not vocabulary.NUMBER_WORDS.isdisjoint(map(cells.heading, remarks.words(text)))
        is_about_points = players or remarks.has_any(text, vocabulary.TAKES_POINTS)
        if is_about_points and (has_number or _CJK_POINTS.search(text)):
            return True
        if remarks.may_change_scores(text):
            return True
        if self._has_only_contracts and remarks.has_any(text, vocabulary.ABOUT_CONTRACTS):
            return True
        is_shown = self.table.with_role("substitute") or len(players) != 1
        return not is_shown and remarks.has_any(text, vocabulary.STANDS_IN)

    @cached_property
    def _has_only_contracts(self) -> bool:
        texts = (row.cell(column) for row in self.table.body for column in self.table.names())
        return bool(self.table.with_role("bidder")) and not any(texts)

    def _change_of_names(
        self, row: Row, place: str, key: str, places: Sequence[Place]
    ) -> str | None:
        """What to make of a row with words in the players' columns, or of "Emi for Ben"."""
        texts, text = [row.cell(column) for column in self.columns], remarks.text_of(row)
        if not texts or headers.is_row_of_seats(texts):
            return None
        is_full = all(cells.is_word(cell) and len(cell.split()) < 4 for cell in texts)
        if place in ("above", "before"):
            header = self.table.header
            has_counter = cells.heading(header.first.text) in headers.CORNERS
            is_beside = place == "before" or (row.number + 1 == header.number and not has_counter)
            is_rival = is_full and is_beside and len(set(texts)) > 1
            return self._ask(key, text, places, roles.HEADER) if is_rival else None
        new = remarks.new_names(row, self.columns)
        keys = [*map(spelling.name_key, new.values())]
        if place == "below" or new == self.columns or len(set(keys)) < len(keys):
            return None
        if is_full and all(map(self.names.has, texts)):
            return roles.NAMES
        is_a_name = all(len(name.split()) < 3 and cells.is_word(name) for name in new.values())
        return self._ask(key, text, places, roles.NAMES) if is_a_name else None

    def _quotes_row(self, text: str, row: Row) -> bool:
        """Whether a note only repeats a player's figure, as "Anna took all 67" does."""
        players, figures = remarks.mentioned(text, self.names)
        written = {
            (name_key(name), cells.figure(row.cell(i))) for i, name in self.table.names().items()
        }
        quoted = {(name_key(name), n) for name, n in zip(players, figures, strict=False) if n > 0}
        is_adjustment = any(map(remarks.is_adjustment_word, remarks.words(text)))
        return len(quoted) == len(figures) > 0 and quoted <= written and not is_adjustment

    def notes(self, rows: Sequence[Row]) -> Mapping[str, Role]:
        """The cells in ignored columns that may be adjustments."""
        by_cell = {}
        for column in self.table.with_role(roles.IGNORED):
            for row in rows:
                text = row.cell(column)
                is_explained = cells.is_entry(text) or self._only_voids_a_hand(text)
                if text and not is_explained and not self._quotes_row(text, row):
                    key, place = f"{fingerprint([text, *row.cells])}.note", row.place(column)
                    kind = self._adjustment(text, key, [place])
                    if kind in (roles.PENALTY, roles.ADJUSTMENT, roles.DEDUCTION):
                        by_cell[place.cell or ""] = Role(kind, key=key)
        return by_cell
