"""Make one change to a match, and store its summary and its entry in the history with it.

The judging is done before the league is locked, so a costly file holds up nobody else. If the
match has changed meanwhile, the change is planned again from its new state.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias
from weakref import WeakValueDictionary

from gevent.lock import Semaphore
from sqlalchemy import Connection

from competition.directing.decisions import Decision
from notation.uploads import Upload
from referee.slips.budget import Pause
from schemas import limits
from schemas.problems import Refusal, fault
from service.api import league_summaries, scheduling
from service.api.context import context
from service.api.routes.league import permissions
from service.storage import changes, decisions, history, matches, summaries, whole_matches
from service.storage.changes import NewVersion
from service.storage.leagues import Claim, Grant
from service.storage.matches import StoredMatch
from service.storage.read_settings import LeagueFile
from service.storage.whole_matches import WholeMatch
from service.usecases.league import deciding, league_files, replacing
from service.usecases.league.league_files import JudgedFile, Overlay

_ATTEMPTS = 30
_locks: WeakValueDictionary[tuple[str, str], Semaphore] = WeakValueDictionary()


class Edit(NamedTuple):
    action: str  # for the history
    file: LeagueFile | None = None  # a new version
    state: str | None = None
    added: Decision | None = None
    removed: Decision | None = None
    restores: bool = False  # whether a withdrawn match comes back


class Saved(NamedTuple):
    grant: Grant
    before: StoredMatch | None
    stored: StoredMatch
    answer: Any  # what `answer` returned


Plan: TypeAlias = Callable[[Grant, WholeMatch | None], Edit | None]
"""Says what to change, or None for nothing. It may raise `Refusal`, and may be called again."""
Answer: TypeAlias = Callable[[JudgedFile, Pause], Any]
"""Works out a response from the match as it will be. If it raises, nothing is stored."""


class _Prepared(NamedTuple):
    file: JudgedFile  # the file that will count
    version: NewVersion | None = None
    columns: dict[str, Any] = {}
    changes: Sequence[dict[str, Any]] = ()
    unread: JudgedFile | None = None  # the latest version, if that won't count
    moved: Sequence[Decision] = ()  # the decisions, as they are placed in the new version


def save(
    claim: Claim, name: str, plan: Plan, answer: Answer | None = None, with_text: bool = False
) -> Saved:
    """Raises `Refusal`."""

    def fetch(db: Connection, grant: Grant) -> tuple[Grant, WholeMatch | None]:
        stored = matches.find_or_none(db, grant.league, name)
        return grant, whole_matches.load(db, grant.league, [stored])[0] if stored else None

    with _locks.setdefault((claim.league_id, name), Semaphore()):
        for _ in range(_ATTEMPTS):
            grant, whole = permissions.read(claim, fetch)
            if saved := _try(claim, name, grant, whole, plan(grant, whole), answer, with_text):
                return saved
    raise Refusal("unavailable", fault("match_busy"), headers={"Retry-After": "1"})


def existing(whole: WholeMatch | None, name: str) -> WholeMatch:
    if whole is None:
        raise Refusal("not_found", fault("match_not_in_league", name=name))
    return whole


def _try(
    claim: Claim,
    name: str,
    grant: Grant,
    whole: WholeMatch | None,
    edit: Edit | None,
    answer: Answer | None,
    with_text: bool,
) -> Saved | None:
    """Returns None if somebody else changed the match first."""
    before, shared = whole and whole.stored, context()
    uploads = [whole and whole.counted.upload, edit and edit.file and edit.file.upload]
    largest: Upload = max(filter(None, uploads), key=scheduling.work_size)

    def prepare(pause: Pause) -> tuple[_Prepared, Any]:
        prepared = _prepare(name, grant, whole, edit or Edit(""), with_text, pause)
        shown = prepared.file.for_reader(grant.sees_private)
        return prepared, answer and answer(shown, pause)

    prepared, response = scheduling.judge(largest, prepare)
    if edit is None:
        return Saved(grant, before, existing(whole, name).stored, response)
    columns = prepared.columns | {"revision": before.revision + 1 if before else 0}
    counted = columns.get("fallback", before and before.fallback) or 0
    warning = prepared.unread and partial(
        league_files.version_unread, prepared.unread, grant.league.game, counted
    )
    packed = league_summaries.summarise(largest, lambda: prepared.file, warning or (lambda: None))
    summary = {name: (columns["revision"], summaries.compress(packed))}

    def commit(db: Connection, current: Grant) -> StoredMatch | None:
        league = current.league
        has_new_rules = before is None and league.house_rules != grant.league.house_rules
        if has_new_rules or matches.find_or_none(db, league, name) != before:
            return None
        if prepared.version:
            changes.add_version(db, league, before, prepared.version, shared.settings)
        for old, moved in zip(whole.decisions if whole else (), prepared.moved, strict=False):
            if moved != old:
                decisions.move(db, league, old, moved)
        if edit.added:
            decisions.add(db, league, name, edit.added, shared.settings)
        if edit.removed:
            decisions.remove(db, league, edit.removed)
        changes.update(db, league, name, columns)
        summaries.put(db, league.id, shared.summaries.release, summary)
        version = matches.find(db, league, name).latest.version
        history.record(
            db, league.id, grant.sender, edit.action, name, version, changes=prepared.changes
        )
        if edit.restores:
            changes.set_flags(db, league, name, {"withdrawn": False})
        return matches.find(db, league, name)

    stored = permissions.write(claim, commit)
    return stored and Saved(grant, before, stored, response)


def _prepare(
    name: str, grant: Grant, whole: WholeMatch | None, edit: Edit, with_text: bool, pause: Pause
) -> _Prepared:
    overlay = whole.overlay if whole else Overlay()
    kept = [decision for decision in overlay.decisions if decision != edit.removed]
    state = overlay.state if edit.state is None else edit.state
    overlay = overlay._replace(decisions=[*kept, *filter(None, [edit.added])], state=state)
    if edit.file:
        return _with_new_version(name, grant, whole, edit.file, overlay, with_text, pause)
    whole = existing(whole, name)
    unread = whole.stored.fallback and JudgedFile(whole.latest.unpack().matches(), Overlay())
    decided = [*map(deciding.as_change, filter(None, [edit.added, edit.removed]))]
    file = whole.open(with_text).with_overlay(overlay)
    return _Prepared(file, None, {"state": state}, decided, unread or None)


def _with_new_version(
    name: str,
    grant: Grant,
    whole: WholeMatch | None,
    file: LeagueFile,
    overlay: Overlay,
    with_text: bool,
    pause: Pause,
) -> _Prepared:
    old, new = whole and whole.open(), JudgedFile(file.matches(with_text), overlay)
    if grant.is_table and grant.key:
        # A file with questions is checked by its likeliest reading.
        is_waiting = file.reading and file.reading.question_keys
        likeliest = JudgedFile(file.without_questions().matches(), overlay) if is_waiting else new
        replacing.check_table(old, likeliest, grant.league.settings, grant.key.players)
    version = NewVersion.of(name, file, grant.sender)
    if whole and old and replacing.loses_a_match(old, new, grant.league.game):
        fallback = whole.stored.fallback or whole.stored.latest.version
        return _Prepared(old, version, {"fallback": fallback}, [{"code": "unread"}], unread=new)
    outcome = replacing.outcome(old, new, grant.is_table, pause)
    kept_keys = whole.stored.earlier_keys.split() if whole and outcome.keeps_copies else []
    earlier_keys = [*kept_keys, *outcome.replaced_keys]
    columns = {
        "state": overlay.state,
        "fallback": None,
        "table_penalties": whole_matches.dump_penalties(outcome.table_penalties),
        "earlier_keys": " ".join(earlier_keys[-limits.REPLACED_MATCHES :]),
    }
    # An event keeps its tables' labels, whether or not their first result repeats them.
    skipped = "label" if whole and whole.stored.is_blank else None
    listed = [change for change in outcome.changes if change["code"] != skipped]
    moved = [item.moved() for item in new.placed]
    new = new.with_overlay(Overlay(moved, overlay.state, outcome.table_penalties))
    return _Prepared(new, version, columns, listed, moved=moved)
