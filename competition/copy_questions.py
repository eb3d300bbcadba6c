"""Ask about each copy of a match, and decide by the answer whether it counts."""

from collections.abc import Container, Mapping, Sequence
from typing import Any

from competition.attention import Attention, warning_id
from competition.copies import Copies
from competition.matches import CountedMatch, PackedMatch
from competition.summaries import Summary
from languages.sentences import Language
from referee.facts import warnings
from referee.facts.exclusions import Duplicate, KnownCopy


class CopyQuestions:
    def __init__(
        self,
        matches: Sequence[PackedMatch],
        placements: Container[str | None],
        attention: Attention,
        language: Language,
    ) -> None:
        """`placements` has the names of the matches that are tables of an event."""
        self._placements, self._attention, self._language = placements, attention, language
        self.found: list[tuple[PackedMatch, PackedMatch]] = []  # (exact or edited copy, original)
        has_replaced_versions = any(match.stored and match.stored.was_replaced for match in matches)
        self._copies = Copies(has_replaced_versions, self._is_known_copy)

    def _is_known_copy(self, copy: PackedMatch, original: PackedMatch) -> bool:
        return self._attention.is_dismissed(_copy_id(copy.location(), _identity(original)))

    def why_left_out(
        self, copy: CountedMatch, summary: Summary, waits_for_answer: bool
    ) -> dict[str, Any] | None:
        """The match's entry in the list `excluded`, if it is left out as a copy."""
        location = copy.match.location(summary)
        original = self._copies.original_of(copy, summary)
        # Two tables of an event were both played, however alike their results are.
        if original is None or (copy.placement and original.match.file in self._placements):
            return None
        like = original.match.location()
        names = original.match.file_index, original.match.file or None, like.get("match")
        waits = original.is_exact or original.was_exact or waits_for_answer
        fact = warnings.PossibleDuplicate(*names, is_counted=not waits)
        identity = _identity(original.match)
        if original.has_changed:  # so the question is asked again
            identity["digest"] = summary.digest
        answers = {"id": warning_id(location | {"code": fact.code}, identity)}
        answers["copy_id"] = _copy_id(location, identity)
        self.found.append((copy.match, original.match))
        if self._attention.is_dismissed(answers["id"]):
            return None
        exclusion = {"code": "duplicate", "reason": self._language.say(Duplicate(*names))}
        if self._attention.is_dismissed(answers["copy_id"]):
            waits, answers, exclusion["reason"] = True, {}, self._language.say(KnownCopy())
        elif not original.is_exact:
            self._attention.warn(location, fact, copy.players, identity, like=like, **answers)
            exclusion = {"code": fact.code, "reason": self._language.say(fact)}
        return location | exclusion | {"like": like} | answers if waits else None


def _identity(original: PackedMatch) -> dict[str, Any]:
    identity = {"file": original.file or None, "match": original.location().get("match")}
    # The index identifies only a record with no name, as it changes when a file is withdrawn.
    return identity | ({} if original.file else {"index": original.file_index})


def _copy_id(location: Mapping[str, Any], identity: Mapping[str, Any]) -> str:
    return warning_id({**location, "code": "duplicate"}, identity)
