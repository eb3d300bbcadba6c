"""Apply the statements that say who plays: Players, Substitute and Out."""

from notation.places import Assumption
from notation.statements import phrases
from notation.statements.draft import Draft
from notation.statements.substitutions import Substitutions
from referee.facts.notices import SubstituteListed
from referee.record import Path
from schemas import spelling
from schemas.problems import Unreadable, fault


def seat(draft: Draft, names: list[str]) -> None:
    draft.put(("players",), names)
    draft.names, draft.substitutions = phrases.PlayerNames(names), Substitutions(names)


def change_players(draft: Draft, text: str) -> None:
    if not spelling.is_nothing(text):
        draft.put((*draft.hand, "players"), names := phrases.players(text))
        for name in draft.substitutions.set_players(names):
            _add_to_players(draft, name)


def substitute(draft: Draft, text: str) -> None:
    if "players" not in draft.data:
        raise Unreadable(fault("players_not_named"))
    for new, old in draft.names.read_substitutions(text):
        before, path = draft.substitutions.at_table, (*draft.hand, "players")
        if draft.substitutions.substitute(spelling.name(new), old) and draft.data["hands"][1:]:
            listed = SubstituteListed(spelling.name(new))
            draft.latecomers.append(Assumption(listed, draft.place, len(draft.data["hands"]) - 1))
        _add_to_players(draft, new)
        if draft.substitutions.at_table is not before:
            draft.last_hand["players"] = draft.substitutions.at_table
            draft.places.setdefault(path, draft.place)


def _add_to_players(draft: Draft, name: str) -> None:
    if not draft.names.has(name):
        draft.add(("players",), name)
        draft.names = phrases.PlayerNames(draft.data["players"])


def sit_out(draft: Draft, hand: Path, names: list[str]) -> None:
    path = (*hand, "out")
    already = {*map(spelling.name_key, draft.get(path) or ())}
    for name in names:
        if spelling.name_key(name) not in already:
            draft.add(path, name)
