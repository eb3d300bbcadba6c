"""Find the earlier match, if any, that each of a season's matches is a copy of."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from competition import copy_keys
from competition.duplicates import DuplicateFinder
from competition.matches import CountedMatch, PackedMatch
from competition.summaries import Summary
from schemas import limits, spelling


class Original(NamedTuple):
    match: PackedMatch
    is_exact: bool = False
    was_exact: bool = False  # whether they were the same until one of them was corrected
    has_changed: bool = False  # whether the director called it a copy, but they now look unalike


class Copies:
    def __init__(
        self, has_replaced_versions: bool, is_known_copy: Callable[[PackedMatch, PackedMatch], bool]
    ) -> None:
        """`is_known_copy` is whether the director has said that one match copies another."""
        self._has_replaced_versions, self._is_known_copy = has_replaced_versions, is_known_copy
        self._unaccented = cache(spelling.unaccented_key)
        self._by_content: dict[int, PackedMatch] = {}
        self._by_key: dict[str, PackedMatch] = {}  # by copy key, of its latest version
        self._by_earlier_key: dict[str, PackedMatch] = {}
        self._compared: list[PackedMatch] = []  # the matches that the finder has
        self._finder = DuplicateFinder()

    def original_of(self, new: CountedMatch, summary: Summary) -> Original | None:
        """Add a match, and return the earlier one that it is most surely a copy of."""
        names = [player.id or self._unaccented(player.name) for player in new.players]
        same = self._by_content.setdefault(hash((summary.digest, *names)), new.match)
        if same is not new.match and not (_is_scored_live(same) and _is_scored_live(new.match)):
            return Original(same, is_exact=True)
        former = self._once_the_same(new.match, summary) if self._has_replaced_versions else None
        alike = self._look_alike(new, summary)
        if former and not (_is_scored_live(former) and _is_scored_live(new.match)):
            return Original(former, was_exact=True)
        return alike

    def _look_alike(self, new: CountedMatch, summary: Summary) -> Original | None:
        if len(self._compared) >= limits.LEAGUE_LOOK_ALIKES:
            return None
        # Two matches that were both scored live are unlikely to be copies, so they get different
        # labels, and then need more evidence.
        own_name = {"saved_as": new.match.file or ""} if _is_scored_live(new.match) else {}
        totals = summary.written_totals or list(summary.totals.values())
        prints, figures = summary.fingerprints, summary.only_result
        index = self._finder.add(new.players, {**new.labels, **own_name}, prints, figures, totals)
        self._compared.append(new.match)
        if index is not None:
            return Original(self._compared[index])
        for index in self._finder.possible_originals() if self._has_replaced_versions else ():
            pair = new.match, self._compared[index]
            was_replaced = any(match.stored and match.stored.was_replaced for match in pair)
            if was_replaced and self._is_known_copy(*pair):
                return Original(pair[1], has_changed=True)
        return None

    def _once_the_same(self, match: PackedMatch, summary: Summary) -> PackedMatch | None:
        """Find a match that was the same as this one, until one of the two was corrected."""
        key = copy_keys.with_names(summary.digest, list(summary.totals))
        earlier_keys = match.stored.earlier_keys if match.stored else ()
        candidates = [self._by_earlier_key.get(key)]
        if not summary.match_fields:  # a file of several doesn't say which match had which key
            candidates += [self._by_key.get(earlier) for earlier in earlier_keys]
            candidates += [self._by_earlier_key.get(earlier) for earlier in earlier_keys]
        self._by_key.setdefault(key, match)
        if summary.match_fields.get("match", 1) == 1:
            self._by_earlier_key.update(dict.fromkeys(earlier_keys, match))
        others = (other for other in candidates if other and other.file_index != match.file_index)
        return next(others, None)


def _is_scored_live(match: PackedMatch) -> bool:
    return match.stored is not None and match.stored.is_live and not match.stored.predates_checks
