"""Choose which columns of figures are the players', by the game's arithmetic."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import Literal, NamedTuple

from languages.vocabulary import EXTRA_LABELS, LEFTOVER_LABELS, NOTE_LABELS, REMARK_LABELS
from notation.sheets import cells, remarks
from notation.sheets.arithmetic import Arithmetic, Line
from notation.sheets.grids import Row

ROWS_TRIED = 40  # only this many rows are tested against the rules, as that is slow
_TRIALS = 60  # how many sets of columns to try leaving out
# What a column is taken for. The first two are certain, and the others are asked about.
Verdict = Literal["player", "other", "likely_player", "likely_other"]


class Candidates(NamedTuple):
    """The columns that may be players', by their indexes."""

    sure: Sequence[int]  # listed, or named in a column such as Dealer
    likely: Sequence[int]  # headed by what looks like a name
    unlikely: Sequence[int]  # headed by a keyword or by a word such as Total
    skipped: Sequence[int] = ()  # those of the likely ones that the deal passes by


def is_a_name(heading: str) -> bool:
    """Whether a heading has no meaning that Cardref knows."""
    word = cells.heading(heading)
    is_known = word in NOTE_LABELS or word in EXTRA_LABELS or cells.keyword(heading) is not None
    parts = remarks.words(word.replace("_", " "))
    has_known_part = any(part in ("total", "sum", "running", "cumulative", "bid") for part in parts)
    is_a_label = any(map(remarks.is_adjustment_word, parts)) or cells.is_header(["a", "b", heading])
    return bool(heading) and not (is_known or has_known_part or is_a_label)


class Evidence:
    """Counts the rows that are possible with some columns as the players'."""

    def __init__(self, arithmetic: Arithmetic, rows: Sequence[Row], likely: Sequence[int]) -> None:
        self.arithmetic = arithmetic
        # A row of zeros may be a hand that was thrown in, which says nothing about the columns.
        scored = (row for row in rows if any(cells.figure(row.cell(column)) for column in likely))
        readable = (row for row in scored if not any(cells.is_word(row.cell(i)) for i in likely))
        self.rows = list(islice(readable, ROWS_TRIED))
        self._counts: dict[frozenset[int], dict[str, int]] = {}

    def figures(self, column: int) -> list[int | None]:
        return [cells.figure(row.cell(column)) for row in self.rows]

    def counts(self, columns: Sequence[int]) -> dict[str, int]:
        if (key := frozenset(columns)) not in self._counts:
            lines = [line_of(row, sorted(key)) for row in self.rows]
            self._counts[key] = self.arithmetic.fitting(lines)
        return self._counts[key]

    def fit(self, columns: Sequence[int]) -> int:
        return max(self.counts(columns).values())

    def exact_fit(self, columns: Sequence[int]) -> int:
        """Like `fit`, but card points prove nothing if nobody knows which cards are in play."""
        counts, seats = self.counts(columns), len(columns)
        if seats in self.arithmetic.seat_counts and not self.arithmetic.game(seats).cards_known:
            return max(counts["scores"], counts["totals"])
        return self.fit(columns)


def line_of(row: Row, columns: Sequence[int]) -> Line:
    playing = [column for column in columns if not cells.is_out(row.cell(column))]
    figures = ((str(column), cells.figure(row.cell(column))) for column in playing)
    return Line([*map(str, playing)], {name: n for name, n in figures if n is not None})


def choose(
    candidates: Candidates, header: Row, rows: Sequence[Row], arithmetic: Arithmetic
) -> dict[int, Verdict]:
    """A verdict on each column that isn't what its heading suggests, or may not be."""
    named = sorted([*candidates.sure, *candidates.likely])
    evidence = Evidence(arithmetic, rows, named or candidates.unlikely)
    verdicts = _needed_columns(named, candidates.unlikely, header, evidence)
    chosen = [*named, *(column for column, verdict in verdicts.items() if verdict == "player")]
    verdicts |= _surplus_columns(chosen, candidates.likely, evidence)
    chosen = [column for column in chosen if verdicts.get(column, "player") == "player"]
    if evidence.rows and arithmetic.usual_game.side_scores:
        verdicts = _columns_that_also_fit(chosen, candidates, header, evidence) | verdicts
    return verdicts


def _needed_columns(
    named: Sequence[int], unlikely: Sequence[int], header: Row, evidence: Evidence
) -> dict[int, Verdict]:
    """The columns that the rules call for despite their headings, such as a player called Sum."""
    verdicts: dict[int, Verdict] = {}
    chosen, arithmetic = list(named), evidence.arithmetic
    fewest = (
        len(named)
        if len(named) in arithmetic.seat_counts
        else arithmetic.rules.fewest_usual_players()
    )
    if not named:
        return verdicts
    # If a name has no figures at all, the figures may all be in the wrong columns.
    are_in_place = all(any(row.cell(column) for row in evidence.rows) for column in named)
    for column in sorted(unlikely, key=lambda column: -evidence.fit([*named, column])):
        before, after = evidence.fit(chosen), evidence.fit([*chosen, column])
        is_filled = cells.mostly(
            cells.is_figure, (row.cell(column) or "?" for row in evidence.rows)
        )
        # A column of what is left over makes any row add up, so a better fit proves nothing.
        is_leftover = cells.heading(header.cell(column)) in LEFTOVER_LABELS
        if len(chosen) < fewest:
            verdicts[column] = "player" if is_filled and after else "likely_player"
            chosen.append(column)
        elif after > before and not (is_leftover and before):
            is_sure = is_filled and not before and after == len(evidence.rows) and not is_leftover
            verdicts[column] = "player" if is_sure and are_in_place else "likely_other"
    return verdicts


def _surplus_columns(
    chosen: Sequence[int], likely: Sequence[int], evidence: Evidence
) -> dict[int, Verdict]:
    """The columns that the rows fit only without, such as a count of beers."""
    rules, before = evidence.arithmetic, evidence.fit(chosen)
    if before == len(evidence.rows):
        return {}
    with_option = rules.with_option_allowing(len(chosen))
    if with_option and Evidence(with_option, evidence.rows, chosen).fit(chosen) == len(
        evidence.rows
    ):
        return {}  # all of them played, and the referee names the house rule that allows it
    filled = [column for column in likely if any(evidence.figures(column))]
    if rules.usual_game.side_scores:
        odd = [column for column in filled if _is_unlike_scores(column, chosen, evidence)]
        counts = evidence.counts([column for column in chosen if column not in odd])
        if odd and max(counts["scores"], counts["totals"]) > before:
            is_sure = {column: sum(map(bool, evidence.figures(column))) > 1 for column in odd}
            return {column: "other" if is_sure[column] else "likely_player" for column in odd}
    if before * 2 >= len(evidence.rows):
        # The other rows may have slips, unless every row fits without one of the columns.
        rows = 0 if rules.usual_game.side_scores else len(evidence.rows)
        spare = [i for i in filled if rows and evidence.fit([j for j in chosen if j != i]) == rows]
        return dict.fromkeys(spare, "likely_other") if len(spare) == 1 else {}
    # Two figures of one wrong row may well add up by chance.
    fewest = min(rules.seat_counts) if evidence.rows[1:] else rules.rules.fewest_usual_players()
    ways = islice(_ways_to_leave_out(filled, len(chosen) - fewest), _TRIALS)
    fits = {way: evidence.exact_fit([i for i in chosen if i not in way]) for way in ways}
    after = max(fits.values(), default=0)
    if after <= before * 2 or after * 2 < len(evidence.rows):
        return {}
    fewest = min(len(way) for way, fit in fits.items() if fit == after)
    best = [way for way, fit in fits.items() if fit == after and len(way) == fewest]
    has_room = len(chosen) in rules.seat_counts
    if best[1:] and has_room:
        return {}  # no one column is to blame, so the referee reports the rows as wrong
    rest = [column for column in chosen if column not in best[0]]
    is_exact = not rules.usual_game.side_scores or evidence.counts(rest)["points"] == after
    if not best[1:] and is_exact and (after > 1 or not has_room):
        return dict.fromkeys(best[0], "other")
    doubted: dict[int, Verdict] = {column: "likely_player" for way in best for column in way}
    return doubted if has_room and after < 2 else doubted | dict.fromkeys(best[0], "likely_other")


def _ways_to_leave_out(columns: Sequence[int], most: int) -> Iterator[tuple[int, ...]]:
    """First the columns at either end, as players' columns are usually side by side."""
    for count in range(1, min(most, len(columns)) + 1):
        for first in range(count + 1):
            yield (*columns[:first], *columns[len(columns) - count + first :])
    for count in range(1, most + 1):
        yield from combinations(columns, count)


def _is_unlike_scores(column: int, chosen: Sequence[int], evidence: Evidence) -> bool:
    """Whether most figures are too small for a side's score, or are the sums of their rows."""
    least = evidence.arithmetic.usual_game.side_scores.start
    others = zip(*(evidence.figures(other) for other in chosen if other != column), strict=True)
    is_odd = [
        abs(figure) < least or (figure == sum(filter(None, row)) and sum(map(bool, row)) > 1)
        for figure, row in zip(evidence.figures(column), others, strict=False)
        if figure
    ]
    return sum(is_odd) * 2 > len(is_odd)


def _columns_that_also_fit(
    chosen: Sequence[int], candidates: Candidates, header: Row, evidence: Evidence
) -> dict[int, Verdict]:
    """Where sides change every hand, a row is often possible with a column and without it."""
    verdicts: dict[int, Verdict] = {}
    fit, seat_counts = evidence.fit(chosen), evidence.arithmetic.seat_counts
    for column in (column for column in candidates.unlikely if column not in chosen):
        texts, figures = [row.cell(column) for row in evidence.rows], evidence.figures(column)
        is_a_field = cells.keyword(header.cell(column)) is not None
        loses = any(
            not n and (text or not is_a_field) for n, text in zip(figures, texts, strict=True)
        )
        is_remark = cells.heading(header.cell(column)) in REMARK_LABELS
        wins = any(figures) or (is_remark and 0 in figures)
        counts = evidence.counts([*chosen, column])
        is_leftover = cells.heading(header.cell(column)) in LEFTOVER_LABELS
        fit_with_it = counts["scores"] if is_leftover else max(counts.values())
        if wins and loses and fit_with_it >= max(fit, 1):
            verdicts[column] = "likely_other"
    # A column of each hand's value never loses, and comes before or after the players.
    never_lose = [column for column in chosen if _repeats_a_score(column, chosen, evidence)]
    counts = evidence.counts(chosen)
    if len(chosen) - 1 in seat_counts and counts["scores"] >= max(counts.values()):
        for column in (column for column in never_lose if column in candidates.likely):
            is_at_an_end = column in (min(chosen), max(chosen)) and len(evidence.rows) > 2
            if column in candidates.skipped:
                verdicts[column] = "likely_other"
            elif is_at_an_end and len(never_lose) == 1:
                verdicts[column] = "likely_player"
    return verdicts


def _repeats_a_score(column: int, chosen: Sequence[int], evidence: Evidence) -> bool:
    """Whether the column has, in every row, a score that another column has too."""
    others = zip(*(evidence.figures(other) for other in chosen if other != column), strict=True)
    return all(n and n in row for n, row in zip(evidence.figures(column), others, strict=False))
