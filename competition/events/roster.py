"""A league's list of players. Each has a label, which matches and standings know them by."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from schemas import limits, spelling
from schemas.problems import Fault, Refusal, fault
from schemas.rosters import NewMember


@dataclass(frozen=True)
class Moment:
    """When the roster changed. Files are compared with it by number, and decisions by time."""

    last_file: int = 0  # the number of the league's latest file
    time: int = 0


@dataclass(frozen=True)
class FormerName:
    name: str
    label: str
    until: Moment


@dataclass(frozen=True)
class Member:
    id: int  # never changes
    name: str
    number: int  # the start number
    team: str | None = None
    ranked: bool = True
    partner: int | None = None  # the id of a fixed partner
    joined: Moment = Moment()
    former_names: Sequence[FormerName] = ()  # oldest first, so that matches follow a change of name

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> "Member":
        former_names = [
            FormerName(former["name"], former["label"], Moment(**former["until"]))
            for former in stored["former_names"]
        ]
        return cls(**{**stored, "joined": Moment(**stored["joined"]), "former_names": former_names})


class Roster:
    def __init__(self, members: Iterable[Member] = ()) -> None:
        self.members = {member.id: member for member in members}

    def __iter__(self) -> Iterator[Member]:
        return iter(self.members.values())

    def __len__(self) -> int:
        return len(self.members)

    @cached_property
    def labels(self) -> Mapping[int, str]:
        """By id: the name, with the start number if two players share the name."""
        counts = Counter(spelling.name_key(member.name) for member in self)
        return {
            member.id: _numbered(member)
            if counts[spelling.name_key(member.name)] > 1
            else member.name
            for member in self
        }

    @cached_property
    def _by_name(self) -> Mapping[str, Sequence[Member]]:
        by_name: dict[str, list[Member]] = {}
        for member in self:
            for key in set[str]().union(*self.name_keys(member)):
                by_name.setdefault(key, []).append(member)
        return by_name

    def name_keys(self, member: Member) -> list[set[str]]:
        """The keys of each name and label that the player has had, ending with the present ones."""
        names = [(former.name, former.label) for former in member.former_names]
        names.append((member.name, self.labels[member.id]))
        return [set(map(spelling.name_key, pair)) for pair in names]

    def called(self, name: str) -> Sequence[Member]:
        return self._by_name.get(spelling.name_key(name), ())

    def find(self, player_id: int) -> Member:
        if player_id not in self.members:
            raise Refusal("not_found", fault("not_on_roster", id=player_id))
        return self.members[player_id]

    def check(self) -> None:
        """Raises `Refusal` unless the players can be told apart."""
        if len(self) > limits.ROSTER_PLAYERS:
            raise Refusal(
                "too_large", fault("league_full", of="players", most=limits.ROSTER_PLAYERS)
            )
        numbers: dict[int, Member] = {}
        for member in self:
            if (holder := numbers.setdefault(member.number, member)) is not member:
                problem = fault(
                    "number_taken", number=member.number, names=(holder.name, member.name)
                )
                raise Refusal("conflict", problem)
        for label, count in Counter(map(spelling.name_key, self.labels.values())).items():
            if count > 1:
                raise Refusal("conflict", fault("name_repeated", name=self._by_name[label][0].name))

    def as_data(self, member: Member) -> dict[str, Any]:
        fields = ("id", "name", "number", "team", "ranked", "partner")
        return {name: getattr(member, name) for name in fields} | {"label": self.labels[member.id]}


def _numbered(member: Member) -> str:
    ending = f" ({member.number})"
    return member.name[: limits.NAME_LENGTH - len(ending)].rstrip() + ending


def _updated(old: Roster, members: Iterable[Member], now: Moment) -> Roster:
    new = Roster(members)
    new.check()

    def remembering(member: Member) -> Member:
        before = old.members.get(member.id)
        if before is None or old.labels[member.id] == new.labels[member.id]:
            return member
        if len(member.former_names) >= limits.FORMER_NAMES:
            raise Refusal("too_large", fault("league_full", of="names", most=limits.FORMER_NAMES))
        former = FormerName(before.name, old.labels[member.id], now)
        return replace(member, former_names=[*member.former_names, former])

    return Roster(map(remembering, new))


def _with_partner(
    members: dict[int, Member], player: int, partner: int | None
) -> dict[int, Member]:
    """Pair two players, and part each of them from any earlier partner."""
    if partner == player:
        raise Refusal("invalid_request", fault("partner_missing", name=members[player].name))
    parted = [members[one].partner for one in (player, partner) if one]
    pairs = dict.fromkeys(filter(None, parted)) | {player: partner}
    pairs |= {partner: player} if partner else {}
    return members | {one: replace(members[one], partner=other) for one, other in pairs.items()}


def changed(roster: Roster, player_id: int, fields: Mapping[str, Any], now: Moment) -> Roster:
    """A null clears the team or the partner. Raises `Refusal`."""
    given = {name: value for name, value in fields.items() if value is not None or name == "team"}
    given.pop("partner", None)
    members = roster.members | {player_id: replace(roster.find(player_id), **given)}
    if "partner" in fields:
        partner = fields["partner"] and roster.find(fields["partner"]).id
        members = _with_partner(members, player_id, partner)
    return _updated(roster, members.values(), now)


def without(roster: Roster, player_id: int, now: Moment) -> Roster:
    members = _with_partner(roster.members, roster.find(player_id).id, None)
    return _updated(roster, (member for member in members.values() if member.id != player_id), now)


class Added(NamedTuple):
    roster: Roster
    ids: Sequence[int]  # of everyone who was listed, whether new or not


def added(roster: Roster, listed: Sequence[NewMember], now: Moment, as_namesakes: bool) -> Added:
    """Anyone who is on the roster already isn't added again. Raises `Refusal`.

    If it isn't clear whether a name is another person's, it is refused unless `as_namesakes`.
    """
    members, ids, doubts = dict(roster.members), list[int](), list[Fault]()
    unclaimed, seen = set(members), set[tuple[object, ...]]()
    next_id = max(members, default=0) + 1
    number = max((player.number or 0 for player in (*roster, *listed)), default=0)
    for new in listed:
        key = spelling.name_key(new.name)
        namesakes = [old for old in roster.called(new.name) if old.id in unclaimed]
        same = next((old for old in namesakes if _may_be(old, roster.labels[old.id], new)), None)
        identity = key, spelling.name_key(new.team or ""), new.number
        if same:
            unclaimed.remove(same.id)
            members[same.id] = replace(same, team=same.team or new.team)
        else:
            if namesakes or identity in seen:
                doubt = fault("namesake_unconfirmed", name=new.name)
                doubts.append(doubt.on(new.line) if new.line else doubt.under("players", len(ids)))
            number += new.number is None
            same = Member(next_id, new.name, new.number or number, new.team, new.ranked)
            members[next_id], next_id = replace(same, joined=now), next_id + 1
        seen.add(identity)
        ids.append(same.id)
    if doubts and not as_namesakes:
        raise Refusal("conflict", *doubts)
    everyone = _updated(roster, members.values(), now)
    return Added(_with_listed_partners(everyone, dict(zip(ids, listed, strict=True))), ids)


def _may_be(old: Member, label: str, new: NewMember) -> bool:
    teams = {spelling.name_key(team) for team in (old.team, new.team) if team}
    has_name = spelling.name_key(new.name) in map(spelling.name_key, (old.name, label))
    return has_name and len(teams) < 2 and new.number in (None, old.number)


def _with_listed_partners(roster: Roster, listed: Mapping[int, NewMember]) -> Roster:
    members, paired = roster.members, dict[int, int]()
    for player, new in listed.items():
        if new.partner:
            found = [member.id for member in roster.called(new.partner)]
            is_clear = len(found) == 1 and paired.setdefault(player, found[0]) == found[0]
            if not is_clear or paired.setdefault(found[0], player) != player:
                problem = fault("partner_missing", name=new.name)
                raise Refusal("invalid_request", problem.on(new.line) if new.line else problem)
            members = _with_partner(members, player, found[0])
    return Roster(members.values())
