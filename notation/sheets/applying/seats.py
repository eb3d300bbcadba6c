"""Record who played each hand and in which seat, given who was absent from it."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from operator import itemgetter

from notation.places import Place
from notation.sheets.applying.hands import Hands, PlayedHand, without
from notation.statements import player_statements
from notation.statements.draft import Draft
from referee.facts.readings import SubstituteAssumed
from referee.rules.game import Game
from schemas.problems import shorten
from schemas.spelling import name_key

Absent = dict[str, Place]  # the absent players, each with the cell that shows the absence


def record(draft: Draft, hands: Hands, out: Mapping[int, Sequence[str]], game: type[Game]) -> Hands:
    """Returns the hands with only the people who played them."""
    absent = [
        {name: played.place_of(name) for name in out.get(played.hand_index, ())} for played in hands
    ]
    if not any(absent):
        return hands
    drafted, people = draft.data["hands"], draft.data["players"]
    present = [without(hand.playing, [*gone]) for hand, gone in zip(hands, absent, strict=True)]
    # Don't infer who comes and goes if the sheet states it, or if some hands have no row.
    can_infer = len(hands) == len(drafted) and not any("players" in hand for hand in drafted)
    if game.fixed_seats:
        if not can_infer:
            return hands
        present = _in_seat_order(present, people)
        _substitute(draft, hands, present)
    else:
        away = _left_the_table(hands, absent) if can_infer else [set() for _ in hands]
        _record_out(draft, hands, absent, away)
    return [played._replace(playing=names) for played, names in zip(hands, present, strict=True)]


def _substitute(draft: Draft, hands: Hands, line_ups: Sequence[Sequence[str]]) -> None:
    """Record substitutions in a game with fixed seats, where a newcomer takes the empty seat."""
    before: Sequence[str] = ()
    for played, line_up in zip(hands, line_ups, strict=True):
        if line_up != before:
            draft.place = place = played.hand_row.row.place(0)
            draft.put(("hands", played.hand_index, "players"), list(line_up))
            for old, new in zip(before, line_up, strict=False):
                if old != new:
                    notice = SubstituteAssumed(shorten(new), shorten(old))
                    draft.add_notice(notice, place, played.hand_index)
        before = line_up


def _left_the_table(hands: Hands, absent: Sequence[Absent]) -> list[set[str]]:
    """For each hand, the players who have left the table, and so can't have missed their deal.

    A player has left if they are out for several hands in a row, and deal none of them.
    """
    away: list[set[str]] = [set() for _ in hands]
    if not any("dealer" in played.hand for played in hands):
        return away
    for name in {name for gone in absent for name in gone}:
        absences = enumerate(name in gone for gone in absent)
        for is_absent, stretch in groupby(absences, itemgetter(1)):
            run = [index for index, _ in stretch]
            if is_absent and len(run) > 1 and not any(_is_involved(name, hands[i]) for i in run):
                for index in run:
                    away[index].add(name)
    return away


def _is_involved(name: str, played: PlayedHand) -> bool:
    """Whether the hand names the player as its dealer, in an award, or as sitting out."""
    hand = played.hand
    named = [hand.get("dealer", ""), *hand.get("awarded", ()), *hand.get("out", ())]
    return name_key(name) in map(name_key, named)


def _record_out(draft: Draft, hands: Hands, absent: Sequence[Absent], away: list[set[str]]) -> None:
    if any(away):
        people = draft.data["players"]
        line_ups = [[name for name in people if name not in gone] for gone in away]
        dealers = [name_key(played.hand.get("dealer", "")) for played in hands]
        line_ups = _seated_to_fit_deals(line_ups, people, dealers)
        changes = pairwise([list(people), *line_ups])
        for played, (before, line_up) in zip(hands, changes, strict=True):
            if line_up != before:
                draft.place = played.hand_row.row.place(0)
                draft.put(("hands", played.hand_index, "players"), line_up)
    for played, out, gone in zip(hands, absent, away, strict=True):
        for name in (name for name in out if name not in gone):
            draft.place = out[name]
            player_statements.sit_out(draft, ("hands", played.hand_index), [name])


def _in_seat_order(line_ups: Sequence[Sequence[str]], people: Sequence[str]) -> list[Sequence[str]]:
    """Order each hand's players so that a newcomer takes the seat that was just left."""
    holders: list[list[str]] = []  # everyone who has had each seat, the latest last
    seated: list[dict[int, str]] = []
    for line_up in line_ups:
        vacant = [seat for seat in holders if seat[-1] not in line_up]
        coming = [name for name in line_up if not any(seat[-1] == name for seat in holders)]
        for name in sorted(coming, key=lambda name: not any(name in seat for seat in vacant)):
            if vacant:
                former = next((index for index, seat in enumerate(vacant) if name in seat), 0)
                vacant.pop(former).append(name)
            else:
                holders.append([name])
        seated.append({i: seat[-1] for i, seat in enumerate(holders) if seat[-1] in line_up})
    order = sorted(range(len(holders)), key=lambda index: min(map(people.index, holders[index])))
    return [[line_up[index] for index in order if index in line_up] for line_up in seated]


def _seated_to_fit_deals(
    line_ups: Sequence[list[str]], people: Sequence[str], dealers: Sequence[str]
) -> list[list[str]]:
    """Each line-up as listed, or with substitutes in the vacated seats if the deal fits better."""
    chosen: list[list[str]] = []
    seatings = zip(line_ups, _in_seat_order(line_ups, people), strict=True)
    for (listed, in_seats), hands in groupby(seatings):
        count = len(list(hands))
        dealt = dealers[len(chosen) : len(chosen) + count]
        fits_better = _deals_in_turn(in_seats, dealt) > _deals_in_turn(listed, dealt)
        chosen += [list(in_seats) if fits_better else listed] * count
    return chosen


def _deals_in_turn(line_up: Sequence[str], dealers: Sequence[str]) -> int:
    """How many times the deal passed to the next player in this line-up."""
    keys = [*map(name_key, line_up)]
    in_turn = set(pairwise([*keys, *keys[:1]]))
    return sum(step in in_turn for step in pairwise(dealers))
