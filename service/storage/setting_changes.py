"""Say exactly what a change of settings altered, so that it can be undone without the others."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from schemas import limits
from schemas.league_requests import DEFAULTS

CODES = ("setting", "alias", "alias_removed", "house_rule", "dismissed")


def between(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Empty if there are too many to list. The history then has only the earlier values."""
    changes = list(_changes(old, new))
    return [] if changes[limits.CHANGES_LISTED :] else changes


def _entries(old: Any, new: Any) -> Iterator[dict[str, Any]]:
    old, new = (
        value if isinstance(value, dict) else dict.fromkeys(value or (), True)
        for value in (old, new)
    )
    for name in {**old, **new}:
        if old.get(name) != new.get(name):
            yield {"name": name, "before": old.get(name), "after": new.get(name)}


def _changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    for setting in ("name", *DEFAULTS):
        before, after = old[setting], new[setting]
        if setting == "aliases":
            for entry in _entries(before, after):
                yield {"code": "alias" if entry["after"] else "alias_removed", **entry}
        elif setting in ("options", "dismissed"):
            code = "house_rule" if setting == "options" else setting
            yield from ({"code": code, **entry} for entry in _entries(before, after))
        elif before != after:
            yield {"code": "setting", "name": setting, "before": before, "after": after}


def undone(settings: Mapping[str, Any], changes: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """The settings to send, to put back just what these changes altered."""
    entries = {name: dict(settings[name]) for name in ("aliases", "options")}
    entries["dismissed"] = dict.fromkeys(settings["dismissed"], True)
    setting_of = {"house_rule": "options", "dismissed": "dismissed"}
    restored: dict[str, Any] = {}
    for change in changes:
        if change["code"] == "setting":
            restored[change["name"]] = change["before"]
            continue
        setting = setting_of.get(change["code"], "aliases")
        entries[setting][change["name"]] = change["before"]
        kept = {name: value for name, value in entries[setting].items() if value is not None}
        restored[setting] = list(kept) if setting == "dismissed" else kept
    return restored
