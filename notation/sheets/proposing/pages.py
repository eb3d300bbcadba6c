"""Decide whether a table is the next page of the match before it, or starts a new match."""

from collections.abc import Mapping, Sequence

from languages.vocabulary import NEXT_PAGE
from notation.asking import simple_choices
from notation.sheets import remarks, roles
from notation.sheets.applying.hands import Hands, lines, numbers, start_totals
from notation.sheets.applying.matches import Sheet, read_rows
from notation.sheets.proposing import penalties, trials
from notation.sheets.proposing.context import Context, Outline
from notation.sheets.proposing.sums import agree
from notation.sheets.reading import TableReading
from notation.statements.draft import Draft
from schemas.problems import Refusal, fault
from schemas.spelling import name_key

SAME_MATCH, NEW_MATCH = "same_match", "counted"
_CHOICES = simple_choices([SAME_MATCH, NEW_MATCH])


def decide(outline: Outline, earlier_sheet: Sheet, earlier: TableReading) -> Outline:
    """The outline, with what it takes from the earlier table if it is that table's next page."""
    page = _with_full_names(outline, earlier.players) or outline
    names, earlier_names = ({*map(name_key, table.players)} for table in (page.reading, earlier))
    # With fixed seats a substitute shares a total, which a later page doesn't show.
    allows_guests = page.context.game is not None and not page.context.game.fixed_seats
    if names != earlier_names and not (
        allows_guests and len(names & earlier_names) * 2 > len(names)
    ):
        return outline
    try:
        choice, totals = _choose(page, earlier_sheet, earlier, may_be_sure=page is outline)
    except Refusal:
        return outline  # applying the reading reports it
    decisions = [("page", choice, _CHOICES)] if choice else []
    if choice != SAME_MATCH:
        return outline._replace(reading=outline.reading._replace(decisions=decisions))
    players = earlier.players if names == earlier_names else page.reading.players
    reading = page.reading._replace(brought_forward=totals, players=players, decisions=decisions)
    if earlier.figures == "totals":
        figures = "totals" if earlier.totals_of == "scores" else None
        return page._replace(reading=reading, figures=figures)
    # A single row would be the same as running totals, so it rules nothing out.
    has_rows = len(earlier.rows) > 1 and earlier.layout == "row_per_hand"
    return page._replace(reading=reading, context=page.context._replace(are_never_totals=has_rows))


def _with_full_names(outline: Outline, earlier: Sequence[str]) -> Outline | None:
    """The outline with the earlier table's names, if its own headings may be short for those."""
    reading, table = outline.reading, outline.table
    if reading.layout != "row_per_hand" or len(reading.players) != len(earlier):
        return None
    known = [_stands_for(short, earlier) for short in reading.players]
    names = [name or in_its_place for name, in_its_place in zip(known, earlier, strict=True)]
    keys, earlier_keys = ({*map(name_key, people)} for people in (reading.players, earlier))
    may_be_short = keys != earlier_keys and (all(known) or keys.isdisjoint(earlier_keys))
    if not may_be_short or {*names} != {*earlier}:
        return None
    full = dict(zip(reading.players, names, strict=True))
    columns = {
        index: role._replace(name=full.get(role.name or "", role.name))
        for index, role in reading.columns.items()
    }
    reading = reading._replace(players=earlier, columns=columns)
    return outline._replace(reading=reading, table=table._replace(columns=columns))


def _stands_for(short: str, names: Sequence[str]) -> str | None:
    """The only name that has these initials, starts like this, or has this as one of its words."""
    key, found = name_key(short), []
    for name in names:
        words = [*map(name_key, name.split())]
        if name_key(name).startswith(key) or key in (*words, "".join(word[:1] for word in words)):
            found.append(name)
    return found[0] if len(found) == 1 else None


def _choose(
    page: Outline, earlier_sheet: Sheet, earlier: TableReading, may_be_sure: bool
) -> tuple[str | None, Mapping[str, int]]:
    """The choice, or None if nothing suggests a next page, and the totals so far."""
    sheet, reading, context = page.sheet, page.reading, page.context
    titles = _titles(sheet, reading)
    says_page = any(remarks.has_any(text, NEXT_PAGE) for text in (sheet.title, *titles))
    draft, hands, _ = read_rows(sheet, penalties.with_sign(reading, roles.DEDUCTION))
    may_continue = says_page or "start" in draft.data or earlier.figures == "totals"
    if not may_continue or not _has_results(hands):
        return None, {}
    before, earlier_hands, _ = read_rows(earlier_sheet, earlier)
    outcome = trials.outcome(earlier_sheet, earlier) if _has_results(earlier_hands) else None
    if outcome is None or not _states_nothing_new(draft, before):
        return None, {}
    totals, start = {**(earlier.brought_forward or {}), **outcome.totals}, start_totals(draft)
    endings = numbers(totals), numbers(before.data.get("claimed", {}))
    starts_with_totals = start != start_totals(before) and any(agree(start, end) for end in endings)
    numbers_continue = draft.data.get("start", {}).get("hand", 1) == (before.hand_number or 0) + 1
    is_sure = numbers_continue or (starts_with_totals and not reading.is_numbered and not titles)
    key = f"{context.key}.page"
    if is_sure and may_be_sure and sheet is earlier_sheet:
        return context.asker.given(key, (SAME_MATCH, NEW_MATCH)) or SAME_MATCH, totals
    if is_sure or starts_with_totals or says_page or _continues_totals(hands, totals, context):
        places = hands[0].hand_row.row.places
        return context.asker.ask(key, fault("page_unclear"), places, _CHOICES), totals
    return None, {}


def _has_results(hands: Hands) -> bool:
    """A table that has only totals and adjustments is a whole match."""
    return any(played.hand.keys() - {"adjustments"} for played in hands)


def _titles(sheet: Sheet, reading: TableReading) -> list[str]:
    ignored = (number for number, role in reading.lines.items() if role.kind == roles.IGNORED)
    top = min(reading.rows, default=0)
    return [remarks.text_of(sheet.rows[number]) for number in ignored if number < top]


def _states_nothing_new(draft: Draft, before: Draft) -> bool:
    """Another date, table or house rule shows that it is another match."""
    parts = ((draft.data.get(part, {}), before.data.get(part, {})) for part in ("meta", "options"))
    return all(old.get(name) == value for new, old in parts for name, value in new.items())


def _continues_totals(hands: Hands, totals: Mapping[str, int], context: Context) -> bool:
    """Whether the first row is possible only as running totals that go on from these."""
    arithmetic, first = context.arithmetic, lines(hands[:1])
    if arithmetic is None or not first or arithmetic.is_possible(first[0]):
        return False
    fits_from_zero = arithmetic.fitting_as_totals(first)
    return not fits_from_zero and bool(arithmetic.fitting_as_totals(first, numbers(totals)))
