"""Ask who dealt or who led, where a record doesn't say and the scores depend on it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from notation.asking import Asker, fingerprint
from notation.defaults import Defaults
from notation.places import Source
from referee.facts import CONTRADICTION, MISMATCH
from referee.facts.notices import DealerAssumed, LeaderAssumed
from referee.match import judge_roughly
from referee.verdict import Verdict
from schemas.problems import Refusal, Unreadable, fault
from schemas.questions import Choice
from schemas.record import loading

_MOST_HANDS = 24  # that are asked about; the scores of each choice take a replay of the hand


def is_needed(defaults: Defaults) -> bool:
    has_answers = any(".dealer:" in answer or ".leader:" in answer for answer in defaults.answers)
    return defaults.asks_who_began or has_answers


def settled(read: Callable[[], Source], asker: Asker, defaults: Defaults) -> Callable[[], Source]:
    """Like `read`, but with the answers filled in. Open questions are left in `asker`."""
    try:
        source = read()
        verdict = judge_roughly(loading.load(source.data))
    except (Refusal, Unreadable):
        return read  # reading it again reports the faults
    for field, fact in (("dealer", DealerAssumed), ("leader", LeaderAssumed)):
        assumed = [finding for finding in verdict.findings if isinstance(finding.fact, fact)]
        indexes = list(dict.fromkeys(finding.hand_index for finding in assumed))
        before = source
        for index in indexes[: 1 if field == "dealer" else _MOST_HANDS]:  # the deal passes round
            source = _with_answer(source, verdict, index, field, asker, defaults)
        if source is not before:
            verdict = judge_roughly(loading.load(source.data))
    return lambda: source


def _with_answer(
    source: Source, verdict: Verdict, index: int, field: str, asker: Asker, defaults: Defaults
) -> Source:
    table = verdict.hands[index].result.table
    people = table.line_up.at_table
    assumed = people.index(table.dealt_by) if field == "dealer" else 0
    names = [*people[assumed:], *people[:assumed]]
    for fact in (finding.fact for finding in verdict.hands[index].result.findings):
        if field == "leader" and isinstance(fact, LeaderAssumed):
            names = list(fact.may_lead)
    cards = [move.card for move in table.hand.written_moves[:4]]
    key = f"{fingerprint([*people, index, *cards, table.hand.bids])}.{field}"
    by_value = {str(people.index(name) + 1): name for name in names}
    if asker.given(key, [*by_value]) is None and defaults.asks_who_began:
        choices = list(_choices(source.data, index, field, by_value))
        if len({repr(choice.totals) for choice in choices}) > 1:
            number = verdict.hands[index].number
            problem = fault("leader_unclear", hand=number)
            problem = fault("dealer_unclear", hand=number) if field == "dealer" else problem
            asker.ask(key, problem, [source.place(("hands", index))], choices)
    if (value := asker.used.get(key)) is None:
        return source
    return source._replace(data=_with_field(source.data, index, field, by_value[value]))


def _with_field(data: dict[str, Any], index: int, field: str, name: str) -> dict[str, Any]:
    hands: Sequence[dict[str, Any]] = data["hands"]
    return data | {"hands": [*hands[:index], hands[index] | {field: name}, *hands[index + 1 :]]}


def _choices(
    data: dict[str, Any], index: int, field: str, by_value: dict[str, str]
) -> Iterator[Choice]:
    """The players who can have dealt or led. If the written scores fit the first, only that one."""
    for position, (value, name) in enumerate(by_value.items()):
        with suppress(Unreadable):
            verdict = judge_roughly(loading.load(_with_field(data, index, field, name)))
            kinds = {finding.fact.kind for finding in verdict.findings}
            hand = verdict.record.hands[index].hand
            is_checked = bool(verdict.record.claimed or hand.claimed)
            if CONTRADICTION not in kinds or not position:
                yield Choice(value, "name", (name,), verdict.totals)
            if not position and is_checked and not kinds & {CONTRADICTION, MISMATCH}:
                return
