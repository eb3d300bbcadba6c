"""Decide whom a name means, if several players of a roster have had it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from competition.events.roster import Member, Moment, Roster
from schemas import spelling


class _Evidence(NamedTuple):
    """The reasons to think that a name means one player. Earlier fields outweigh later ones."""

    had_name_then: bool = False
    had_name_by_then: bool = False  # then, or at any time before
    joined_later_with_name: bool = False


def in_file(roster: Roster, name: str, file_number: int) -> Sequence[Member]:
    return _likeliest(roster, name, lambda change: change.last_file < file_number)


def in_decision(roster: Roster, name: str, time: int) -> Sequence[Member]:
    """A roster change in the same second may have come before the decision, or after it."""
    if_before = _likeliest(roster, name, lambda change: change.time <= time)
    if_after = _likeliest(roster, name, lambda change: change.time < time)
    return if_before if if_before == if_after else roster.called(name)


def now(roster: Roster, name: str) -> Sequence[Member]:
    return _likeliest(roster, name, lambda _change: True)


def _likeliest(roster: Roster, name: str, had_happened: Callable[[Moment], bool]) -> list[Member]:
    key = spelling.name_key(name)

    def evidence_for(member: Member) -> _Evidence:
        had_name = [key in keys for keys in roster.name_keys(member)]  # oldest name first
        if not had_happened(member.joined):
            return _Evidence(joined_later_with_name=had_name[0])
        changes = sum(had_happened(former.until) for former in member.former_names)
        return _Evidence(
            had_name_then=had_name[changes], had_name_by_then=any(had_name[: changes + 1])
        )

    by_id = {member.id: evidence_for(member) for member in roster.called(name)}
    strongest = max(by_id.values())
    return [roster.members[player] for player, evidence in by_id.items() if evidence == strongest]
