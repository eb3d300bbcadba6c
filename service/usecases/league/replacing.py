"""Work out what follows when a new version replaces a league's file."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from competition import copy_keys, summaries
from competition.directing import differences, table_limits
from competition.directing.applying import Penalties, penalties_in
from competition.directing.decisions import hand_hashes
from referee.record import Record
from referee.slips.budget import Pause
from referee.verdict import Verdict
from schemas import spelling
from schemas.problems import Refusal, fault
from schemas.record import options
from service.usecases.league.league_files import JudgedFile


class Outcome(NamedTuple):
    changes: Sequence[differences.Change]
    table_penalties: Penalties
    replaced_keys: Sequence[str]  # the copy keys of the matches that were corrected
    keeps_copies: bool = True  # False if another match has taken the place of the file's only one


def _only_record(file: JudgedFile | None) -> Record | None:
    return file.record(0) if file and len(file.matches) == 1 else None


def check_table(
    old: JudgedFile | None, new: JudgedFile, settings: Mapping[str, Any], named: Sequence[str]
) -> None:
    """Raises `Refusal` if the new version has anything that a table's key may not write."""
    if new.matches[1:] or (old and old.matches[1:]):
        raise Refusal("forbidden", fault("table_may_not", what="several"))
    rules = spelling.game(settings["game"])
    if (record := new.record(0)) is None or record.game != rules.slug:
        return  # it won't count
    before = _only_record(old)
    before = before if before and before.game == rules.slug else None
    house_rules = options.read(rules, settings["options"])
    table_penalties = new.overlay.table_penalties
    if faults := list(table_limits.faults(before, record, house_rules, named, table_penalties)):
        raise Refusal("forbidden", *map(new.load(0)[1].locate_fault, faults))


def loses_a_match(old: JudgedFile, new: JudgedFile, game: str) -> bool:
    """Whether a match that counts would be left out, because the new version can't be read."""

    def good(file: JudgedFile) -> set[int]:
        records = map(file.record, range(len(file.matches)))
        return {index for index, record in enumerate(records) if record and record.game == game}

    readable = good(new)
    return len(readable) < len(new.matches) and bool(good(old) - readable)


def outcome(old: JudgedFile | None, new: JudgedFile, by_table: bool, pause: Pause) -> Outcome:
    before, after = (
        penalties_in(record) if (record := _only_record(file)) else Penalties()
        for file in (old, new)
    )
    table_penalties = (new.overlay.table_penalties & after) + (
        after - before if by_table else Penalties()
    )
    if old is None:
        first = new.as_written(pause)[0] if by_table or new.overlay.state else None
        return Outcome(differences.of_first_version(first) if first else (), table_penalties, ())
    old_verdicts, new_verdicts = old.as_written(pause), new.as_written(pause)
    changes = differences.between(old_verdicts, new_verdicts)
    pairs = differences.paired(old_verdicts, new_verdicts)
    corrected = [before for _, before, after in pairs if _is_corrected(before, after)]
    # Many matches begin alike, so one that has only gained hands hasn't been corrected.
    has_only_grown = all(change["code"] == "hand_added" for change in changes)
    replaced = () if has_only_grown else _keys(corrected) - _keys(new_verdicts)
    return Outcome(changes, table_penalties, sorted(replaced), bool(corrected))


def _is_corrected(old: Verdict | None, new: Verdict | None) -> bool:
    """Whether the new version is still the same match, and not another that took its place."""
    if old is None or new is None:
        return False
    people = [{*map(spelling.unaccented_key, verdict.record.people)} for verdict in (old, new)]
    before, after = (set(hand_hashes(verdict.record)) for verdict in (old, new))
    if 2 * len(before & after) >= min(len(before), len(after)) > 0:
        return True
    # A match with one result has nothing left in common with its correction, except its date.
    has_same_date = summaries.date_of(old.record) == summaries.date_of(new.record)
    return len(before) <= 1 and has_same_date and len(people[0] - people[1]) <= 1


def _keys(verdicts: Sequence[Verdict | None]) -> set[str]:
    return {
        copy_keys.with_names(copy_keys.digest(verdict), verdict.record.people)
        for verdict in verdicts
        if verdict and (verdict.hands or verdict.finished)
    }
