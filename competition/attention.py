"""Collect a season's warnings, and the players whose rows they affect."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from typing import Any

import orjson

from competition.players import Player
from languages.sentences import Language
from referee.facts.warnings import LeagueWarning
from schemas import limits


class Attention:
    def __init__(self, language: Language, dismissed: Sequence[str]) -> None:
        self.warnings: list[dict[str, Any]] = []
        self.players: set[Player] = set()
        self._language, self._dismissed = language, set(dismissed)

    def warn(
        self,
        location: Mapping[str, Any],
        fact: LeagueWarning,
        affected: Iterable[Player] = (),
        identity: Mapping[str, Any] | None = None,
        **fields: Any,
    ) -> bool:
        """Returns whether the warning is open. By default, all the fact's fields identify it."""
        warning = {**location, "code": fact.code, "message": self._language.say(fact), **fields}
        return self.add(warning, vars(fact) if identity is None else identity, affected)

    def add(
        self, warning: dict[str, Any], identity: Mapping[str, Any], affected: Iterable[Player]
    ) -> bool:
        warning["id"] = warning_id(warning, identity)
        if self.is_dismissed(warning["id"]):
            return False
        self.players.update(affected)
        if len(self.warnings) < limits.LEAGUE_NOTICES:
            self.warnings.append(warning)
        return True

    def is_dismissed(self, warning: str) -> bool:
        return warning in self._dismissed


def warning_id(warning: Mapping[str, Any], params: Mapping[str, Any]) -> str:
    """Leagues store the ids that they have dismissed, so a change here needs a migration."""
    identity = [warning["code"], params, warning.get("file"), warning.get("match")]
    return sha256(orjson.dumps(identity, option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]
