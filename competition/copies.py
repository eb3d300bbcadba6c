"""Find the earlier match, if any, that each of a season's matches is a copy of."""

from functools import cache
from typing import NamedTuple

from competition import copy_keys
from competition.duplicates import DuplicateFinder
from competition.matches import CountedMatch, PackedMatch
from competition.summaries import Summary
from schemas import limits, spelling


class Original(NamedTuple):
    match: PackedMatch
    is_exact: bool  # whether one of the two is, or once was, the same as the other


class Copies:
    def __init__(self, has_replaced_versions: bool) -> None:
        self._has_replaced_versions = has_replaced_versions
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
        if same is not new.match:
            return Original(same, is_exact=True)
        former = self._once_the_same(new.match, summary) if self._has_replaced_versions else None
        index = None
        if len(self._compared) < limits.LEAGUE_LOOK_ALIKES:
            prints, figures = summary.fingerprints, summary.only_result
            index = self._finder.add(new.players, new.labels, prints, figures)
            self._compared.append(new.match)
        if former:
            return Original(former, is_exact=True)
        return None if index is None else Original(self._compared[index], is_exact=False)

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
