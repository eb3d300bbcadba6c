"""Decide whether a table is the next page of the match before it, or starts a new match."""

from collections.abc import Mapping
from contextlib import suppress

from languages.vocabulary import NEXT_PAGE
from notation.asking import simple_choices
from notation.sheets import remarks, roles
from notation.sheets.applying.hands import Hands, lines, numbers, start_totals
from notation.sheets.applying.matches import Sheet, read_rows
from notation.sheets.proposing import penalties, trials
from notation.sheets.proposing.context import Context, Outline
from notation.sheets.reading import TableReading
from notation.statements.draft import Draft
from schemas.problems import Refusal, fault
from schemas.spelling import name_key

SAME_MATCH, NEW_MATCH = "same_match", "counted"


def decide(outline: Outline, earlier_sheet: Sheet, earlier: TableReading) -> Outline:
    """The outline, with what it takes from the earlier table if it is that table's next page."""
    if {*map(name_key, outline.reading.players)} == {*map(name_key, earlier.players)}:
        with suppress(Refusal):  # applying the reading reports it
            outline = outline._replace(reading=_compare(outline, earlier_sheet, earlier))
    if outline.reading.brought_forward is None:
        return outline
    if earlier.figures == "totals":
        return outline._replace(figures="totals" if earlier.totals_of == "scores" else None)
    is_shown = len(earlier.rows) > 1 and earlier.layout == "row_per_hand"  # one row fits either way
    return outline._replace(context=outline.context._replace(are_never_totals=is_shown))


def _compare(outline: Outline, earlier_sheet: Sheet, earlier: TableReading) -> TableReading:
    sheet, reading, context = outline.sheet, outline.reading, outline.context
    titles = _titles(sheet, reading)
    says_page = any(remarks.has_any(text, NEXT_PAGE) for text in (sheet.title, *titles))
    draft, hands, _ = read_rows(sheet, penalties.with_sign(reading, roles.DEDUCTION))
    if not hands or not (says_page or "start" in draft.data or earlier.figures == "totals"):
        return reading
    before, earlier_hands, _ = read_rows(earlier_sheet, earlier)
    outcome = trials.outcome(earlier_sheet, earlier) if earlier_hands else None
    if outcome is None or not _states_nothing_new(draft, before):
        return reading
    follows_on = _first_number(draft) == (before.hand_number or 0) + 1
    endings = numbers(outcome.totals), numbers(before.data.get("claimed", outcome.totals))
    has_its_totals = start_totals(draft) in endings and start_totals(draft) != start_totals(before)
    is_sure = follows_on or (has_its_totals and not reading.is_numbered and not titles)
    key, choices = f"{context.key}.page", simple_choices([SAME_MATCH, NEW_MATCH])
    if is_sure and sheet is earlier_sheet:
        choice = context.asker.given(key, (SAME_MATCH, NEW_MATCH)) or SAME_MATCH
    elif is_sure or has_its_totals or says_page or _runs_on(hands, outcome.totals, context):
        places = hands[0].hand_row.row.places
        choice = context.asker.ask(key, fault("page_unclear"), places, choices)
    else:
        return reading
    reading = reading._replace(decisions=[("page", choice, choices)])
    if choice == NEW_MATCH:
        return reading
    return reading._replace(brought_forward=outcome.totals, players=earlier.players)


def _titles(sheet: Sheet, reading: TableReading) -> list[str]:
    ignored = (number for number, role in reading.lines.items() if role.kind == roles.IGNORED)
    top = min(reading.rows, default=0)
    return [remarks.text_of(sheet.rows[number]) for number in ignored if number < top]


def _first_number(draft: Draft) -> int:
    return int(draft.data.get("start", {}).get("hand", 1))


def _states_nothing_new(draft: Draft, before: Draft) -> bool:
    """Another date, table or house rule shows that it is another match."""
    parts = ((draft.data.get(part, {}), before.data.get(part, {})) for part in ("meta", "options"))
    return all(old.get(name) == value for new, old in parts for name, value in new.items())


def _runs_on(hands: Hands, totals: Mapping[str, int], context: Context) -> bool:
    """Whether the first row is possible only as running totals that go on from these."""
    rules, first = context.arithmetic, lines(hands[:1])
    if rules is None or not first or rules.is_possible(first[0]):
        return False
    return not rules.fitting_as_totals(first) and bool(
        rules.fitting_as_totals(first, numbers(totals))
    )
