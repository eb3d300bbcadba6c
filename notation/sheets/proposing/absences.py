"""Decide who missed each hand, from the cells that say "out", are empty, or have 0."""

from collections.abc import Sequence
from itertools import pairwise

from notation.asking import simple_choices
from notation.places import Assumption, Place
from notation.sheets import cells
from notation.sheets.applying.hands import Hands, PlayedHand, lines, start_totals, without
from notation.sheets.arithmetic import Arithmetic, Line
from notation.sheets.proposing.context import Context
from notation.sheets.reading import TableReading
from notation.statements.draft import Draft
from referee.facts.readings import AbsenceAssumed, BlankIsZero
from schemas.problems import fault, shorten
from schemas.questions import Choice
from schemas.spelling import name_key


def decide(reading: TableReading, draft: Draft, hands: Hands, context: Context) -> TableReading:
    if context.arithmetic is None:
        return reading
    finder = _Finder(context, context.arithmetic, reading.hand_figures)
    figure_lines = lines(hands)
    if reading.figures == "totals":
        start = start_totals(draft)
        figure_lines = list(context.arithmetic.steps(figure_lines, start, reading.totals_of))
    by_hand, absent = iter(figure_lines), list[Sequence[str]]()
    for played in hands:
        line = next(by_hand) if played.hand_row.has_figures else None
        absent.append(finder.absent_from(played, line, absent[-2:]))
    # A row with no figures, such as a misdeal, takes its players from a neighbouring row.
    neighbours = list(pairwise(range(len(hands))))  # tried backwards, then forwards
    for index, beside in [*reversed(neighbours), *((later, i) for i, later in neighbours)]:
        played = hands[index]
        is_known = played.hand_row.has_figures or finder.fits_without(played, absent[index])
        if not is_known and finder.fits_without(played, absent[beside]):
            absent[index] = absent[beside]
    out = {played.hand_index: names for played, names in zip(hands, absent, strict=True) if names}
    return reading._replace(out=out, notices=[*reading.notices, *finder.notices()])


class _Finder:
    def __init__(self, context: Context, arithmetic: Arithmetic, kind: str) -> None:
        self.context, self.arithmetic = context, arithmetic
        self.seat_counts = arithmetic.seat_counts
        self.kind = kind  # "points" or "scores"
        self.assumed: dict[str, Place] = {}  # absent only because they have no figure
        self.zeros: dict[str, list[tuple[Place, int]]] = {}  # blanks read as 0, by player

    def notices(self) -> list[Assumption]:
        notices = [
            Assumption(BlankIsZero(shorten(name), len(more)), place, hand_index)
            for name, ((place, hand_index), *more) in self.zeros.items()
        ]
        if self.assumed and not self.arithmetic.rules.fixed_seats:
            fact = AbsenceAssumed(tuple(map(shorten, self.assumed)))
            notices.insert(0, Assumption(fact, next(iter(self.assumed.values()))))
        return notices

    def fits_without(self, played: PlayedHand, absent: Sequence[str]) -> bool:
        return len(without(played.playing, absent)) in self.seat_counts

    def absent_from(
        self, played: PlayedHand, line: Line | None, earlier: Sequence[Sequence[str]]
    ) -> Sequence[str]:
        """A full table of fixed seats has no absences, whatever is marked."""
        if self.arithmetic.rules.fixed_seats and len(played.playing) in self.seat_counts:
            return []
        playing = without(played.playing, [*played.hand_row.marked_out])
        marked = [name for name in played.playing if name not in playing]
        if line is None or "misdeal" in played.hand:
            return marked
        texts = {name: text for name in playing if (text := played.cell_of(name)) is not None}
        blanks = [name for name, text in texts.items() if not text or cells.is_dash(text)]
        if len(playing) in self.seat_counts:
            unfilled = self._blanks_that_sat_out(played, line, playing, blanks)
        else:
            unfilled = self._surplus(played, line, playing, blanks, earlier)
        for name in unfilled:
            self.assumed.setdefault(name, played.place_of(name))
        return [*marked, *unfilled]

    def _fits(self, line: Line, playing: Sequence[str]) -> bool:
        is_likely = len(playing) in self.arithmetic.likely_player_counts(len(line.playing))
        return is_likely and self.arithmetic.fits_exactly(
            self.kind, line, [*map(name_key, playing)]
        )

    def _blanks_that_sat_out(
        self, played: PlayedHand, line: Line, playing: Sequence[str], blanks: Sequence[str]
    ) -> Sequence[str]:
        """Everyone could have played, so a blank is 0 unless the row fits only without it."""
        rest = without(playing, blanks)
        scorers = [name for name in rest if line.figures.get(name_key(name))]
        fits_as_written = self._fits(line, playing) or self._fits(line, rest)
        if self.arithmetic.zero_may_be_out and not fits_as_written and self._fits(line, scorers):
            return without(playing, scorers)
        if blanks and self._fits(line, rest):
            if not self._fits(line, playing):
                return blanks
            # An opponent who captures nothing may still score, so it matters who played.
            named = [played.hand.get("bidder", ""), *played.hand.get("partners", ())]
            is_unnamed = without(blanks, named) == blanks
            if self.kind == "points" and is_unnamed:
                problem = fault("blanks_unclear", names=tuple(map(shorten, blanks)))
                key, places = f"{self.context.key}.blanks", [*map(played.place_of, blanks)]
                choices = simple_choices(["zero", "sat_out"])
                answer = self.context.asker.ask(key, problem, places, choices)
                return blanks if answer == "sat_out" else []
        for name in blanks if len(playing) - 1 in self.seat_counts else ():
            self.zeros.setdefault(name, []).append((played.place_of(name), played.hand_index))
        return []

    def _surplus(
        self,
        played: PlayedHand,
        line: Line,
        playing: Sequence[str],
        blanks: Sequence[str],
        earlier: Sequence[Sequence[str]],
    ) -> Sequence[str]:
        """There are more people than seats, so some of those who have no points sat out."""
        counts = self.arithmetic.likely_player_counts(len(played.playing))
        seats = max((count for count in counts if count < len(playing)), default=0)
        dashes = [name for name in blanks if played.cell_of(name)]
        zeros = [name for name in playing if line.figures.get(name_key(name)) == 0]
        ways = [blanks, dashes, without(blanks, dashes), [*blanks, *zeros]]
        ways = [way for way in ways if len(playing) - len(way) in counts]
        fitting = [way for way in ways if self._fits(line, without(playing, way))]
        if ways and not fitting and self._fits(line, without(playing, ways[-1][:1])):
            return self._ask_who_sat_out(played, ways[-1])
        if ways or not seats or self.arithmetic.rules.fixed_seats:
            return next(iter(fitting or ways), [])
        # Whichever of them sat out, the totals are the same. It is usually the dealer, or else
        # whoever sat out the last hand, or the next in turn.
        has_enough_blanks = len(playing) - len(blanks) < seats
        idle, count = blanks if has_enough_blanks else [*blanks, *zeros], len(playing) - seats
        if len(idle) < count:
            return []
        likeliest = [] if has_enough_blanks else [*blanks]
        likeliest += [played.hand.get("dealer", ""), *_next_in_turn(playing, earlier)]
        likeliest += [*(earlier[-1] if earlier else ()), *reversed(idle)]
        keys = [*map(name_key, likeliest)]
        return sorted(idle, key=lambda name: keys.index(name_key(name)))[:count]

    def _ask_who_sat_out(self, played: PlayedHand, idle: Sequence[str]) -> Sequence[str]:
        """One of them sat out, and the others captured nothing, which may cost them points."""
        by_value = {str(played.playing.index(name) + 1): name for name in idle}
        choices = [Choice(value, "name", (name,)) for value, name in by_value.items()]
        key, places = f"{self.context.key}.out-{played.hand_index}", [*map(played.place_of, idle)]
        return [by_value[self.context.asker.ask(key, fault("out_unclear"), places, choices)]]


def _next_in_turn(playing: Sequence[str], earlier: Sequence[Sequence[str]]) -> list[str]:
    """Who would sit out next, going by who sat out the last two hands."""
    seats = [playing.index(name) for names in earlier for name in names[:1] if name in playing]
    step = seats[1] - seats[0] if seats[1:] else 1
    return [playing[(seats[-1] + step) % len(playing)]] if seats else []
