"""A sheet's headings in one language, for the printed page and for the screen that reviews it."""

from languages.sentences import Language
from paper.sheets.form import NEGATED, PENALTY, TWICE, Column, Form, Group, Key
from referee.cards import SUIT_LETTERS, card
from referee.facts import Face

_SUIT_SYMBOLS = dict(zip(SUIT_LETTERS, "♠♥♦♣", strict=True))


def group_heading(form: Form, group: Group, language: Language) -> str:
    if group.players:
        return " & ".join(group.players)
    return language.ask(form.game.slug, group.columns[0].ask.field)[0]


def column_heading(form: Form, column: Column, language: Language) -> str:
    """What a column adds to its group's heading, if anything."""
    if column.ask.kind == "flag":
        return language.flag(not column.field.startswith(NEGATED))
    if column.choice == TWICE:
        return "×2"
    if column.choice:
        symbol = _SUIT_SYMBOLS.get(column.choice)
        return symbol or language.format_value(Face(card(column.choice)))
    return language.ask(form.game.slug, column.field)[0] if column.player else ""


def closing_label(field: str, language: Language) -> str:
    return language.keyword("Penalty" if field == PENALTY else "Total")


def cell_label(form: Form, key: Key, language: Language) -> str:
    """Names a box's column, for someone who can't see the headings above it."""
    for group in form.groups:
        heading = group_heading(form, group, language)
        if key.hand is None and group.players[:1] == (key.player,):
            return heading
        for column in group.columns:
            if column[1:] == key[1:]:
                own = column_heading(form, column, language) if len(group.columns) > 1 else ""
                return language.phrase("labelled", label=heading, value=own) if own else heading
    raise LookupError(key)
