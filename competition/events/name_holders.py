"""Decide whom a name means, if several players of a roster have had it."""

from collections.abc import Callable, Sequence

from competition.events.roster import Member, Moment, Roster
from schemas import spelling


def in_file(roster: Roster, name: str, file_number: int) -> Sequence[Member]:
    return _likeliest(roster, name, lambda change: change.last_file < file_number)


def in_decision(roster: Roster, name: str, time: int) -> Sequence[Member]:
    """A change in the same second may have come before the decision, or after it."""
    if_before = _likeliest(roster, name, lambda change: change.time <= time)
    if_after = _likeliest(roster, name, lambda change: change.time < time)
    return if_before if if_before == if_after else roster.called(name)


def now(roster: Roster, name: str) -> Sequence[Member]:
    return _likeliest(roster, name, lambda _change: True)


def _likeliest(roster: Roster, name: str, had_happened: Callable[[Moment], bool]) -> list[Member]:
    key = spelling.name_key(name)

    def reasons(member: Member) -> tuple[bool, bool, bool]:
        """To think that the name means this player, with the strongest first."""
        has_name = [key in keys for keys in roster.name_keys(member)]
        if not had_happened(member.joined):
            return False, False, has_name[0]
        changes = sum(had_happened(former.until) for former in member.former_names)
        had_it_then, had_it_by_then = has_name[changes], any(has_name[: changes + 1])
        return had_it_then, had_it_by_then, False

    by_id = {member.id: reasons(member) for member in roster.called(name)}
    strongest = max(by_id.values())
    return [roster.members[player] for player, found in by_id.items() if found == strongest]
