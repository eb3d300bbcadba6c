"""Read and write a league's roster and events. A writer must hold the league's lock."""

from collections.abc import Mapping, Sequence
from typing import Any

import orjson
import sqlalchemy as sa

from competition.events.club import Club
from competition.events.event import Event
from competition.events.roster import Member, Moment, Roster
from schemas import limits
from schemas.league_requests import DIRECTOR
from schemas.problems import Refusal, fault
from service.settings import Settings
from service.storage import history, leagues
from service.storage.leagues import League
from service.storage.schema import EVENTS, LEAGUES, MATCHES, ROSTERS


def roster(db: sa.Connection, league: League) -> Roster:
    content = db.scalar(sa.select(ROSTERS.c.content).filter_by(league=league.id))
    return Roster(map(Member.of, orjson.loads(content or "[]")))


def events(db: sa.Connection, league: League, **filters: Any) -> list[Event]:
    query = sa.select(EVENTS.c.content).filter_by(league=league.id, **filters)
    return [Event.of(orjson.loads(content)) for content in db.scalars(query.order_by(EVENTS.c.id))]


def club(db: sa.Connection, league: League) -> Club:
    return Club(roster(db, league), events(db, league))


def event(db: sa.Connection, league: League, event_id: int) -> Event:
    return Club(None, events(db, league, id=event_id)).event(event_id)


def current_event(db: sa.Connection, league: League) -> int | None:
    """The event in which a round was last seated, or else the newest."""
    query = sa.select(EVENTS.c.id).filter_by(league=league.id)
    found: int | None = db.scalar(query.order_by(EVENTS.c.seated.desc(), EVENTS.c.id.desc()))
    return found


def next_event_id(db: sa.Connection, league: League) -> int:
    """Raises `Refusal` if the league has too many events."""
    ids = db.scalars(sa.select(EVENTS.c.id).filter_by(league=league.id)).all()
    if len(ids) >= limits.LEAGUE_EVENTS:
        raise Refusal("too_large", fault("league_full", of="events", most=limits.LEAGUE_EVENTS))
    return int(max(ids, default=0)) + 1


def current_moment(db: sa.Connection, league: League) -> Moment:
    last_file = db.scalar(sa.select(sa.func.max(MATCHES.c.number)).filter_by(league=league.id))
    return Moment(last_file or 0, history.now())


def put_roster(db: sa.Connection, league: League, new: Roster, server: Settings) -> None:
    _put(db, league, ROSTERS, {}, list(new) or None, server)


def put_event(db: sa.Connection, league: League, new: Event, server: Settings) -> None:
    seated = new.rounds[-1].seated if new.rounds else 0
    _put(db, league, EVENTS, {"id": new.id}, new, server, seated=seated)


def remove_event(db: sa.Connection, league: League, event_id: int, server: Settings) -> None:
    _put(db, league, EVENTS, {"id": event_id}, None, server)


def _put(
    db: sa.Connection,
    league: League,
    table: sa.Table,
    key: Mapping[str, int],
    content: object | None,
    server: Settings,
    **columns: int,
) -> None:
    """Replace one row, and count the difference in size against the league's quota."""
    where = {"league": league.id, **key}
    old = db.scalar(sa.select(table.c.content).filter_by(**where)) or ""
    new = b"" if content is None else orjson.dumps(content)
    if (growth := len(new) - len(old.encode())) > 0:
        leagues.use_quota(db, leagues.find(db, league.id), server, 0, 0, growth)
    else:
        db.execute(LEAGUES.update().filter_by(id=league.id).values(size=LEAGUES.c.size + growth))
    db.execute(table.delete().filter_by(**where))
    if new:
        db.execute(table.insert().values(content=new.decode(), **where, **columns))


def record(
    db: sa.Connection,
    league: League,
    action: str,
    event: Event | None = None,
    round_number: int | None = None,
    players: Sequence[str] = (),
) -> None:
    """Add an entry to the history, which says what the change was about."""
    changes: list[dict[str, Any]] = []
    if event:
        changes.append({"code": "event", "name": event.name, "round": round_number})
    if players:
        changes.append({"code": "roster", "players": players[: limits.CHANGES_LISTED]})
    if (more := len(players) - limits.CHANGES_LISTED) > 0:
        changes.append({"code": "more", "count": more})
    history.record(db, league.id, DIRECTOR, action, changes=changes)
