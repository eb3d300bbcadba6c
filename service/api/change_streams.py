"""Tell each open event stream of its league's changes.

Each worker asks the database for the changes of all the leagues that it is watching, several times
a second. So a change reaches every worker and replica, with or without Redis.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import gevent
import orjson
from gevent.queue import Empty, Queue

from schemas import limits
from schemas.problems import Refusal, fault
from service.api.league_database import LeagueDatabase
from service.storage import history
from service.storage.history import Event

_POLL_SECONDS = 0.1
_KEEP_ALIVE_SECONDS = 15  # for proxies, and to notice a client that has gone
_RETRY_MILLISECONDS = 3000


@dataclass(eq=False)
class Watcher:
    league_id: str
    last: int  # the number of the last change that it has been told of
    checked_at: int  # the league's number of changes when the watcher's access was checked
    needs_key: bool  # whether it uses a replaced id, which works only with a key
    queue: "Queue[bytes | None]" = field(default_factory=Queue)  # None ends the stream

    def may_have_lost_access(self, event: Event) -> bool:
        is_new_key = self.needs_key and event.action.endswith("_key_made")
        closes = is_new_key or event.action in ("members_link_made", "league_deleted")
        return closes and event.number > self.checked_at


class ChangeStreams:
    def __init__(self, database: LeagueDatabase) -> None:
        self._database = database
        self._watchers: set[Watcher] = set()
        self._is_polling = self._is_closed = False

    def check_room(self) -> None:
        """Raises `Refusal` if another stream would leave too few connections for requests."""
        if self._is_closed or len(self._watchers) >= limits.EVENT_STREAMS:
            raise Refusal("unavailable", fault("too_many_streams"), headers={"Retry-After": "60"})

    def stream(self, watcher: Watcher) -> Iterator[bytes]:
        self._watchers.add(watcher)
        if not self._is_polling:
            self._is_polling = True
            gevent.spawn(self._poll)
        try:
            # The id lets a client resume from here, even if it gets no event before it is cut off.
            part: bytes | None = b"retry: %d\nid: %d\n\n" % (_RETRY_MILLISECONDS, watcher.last)
            while part is not None:
                yield part
                try:
                    part = watcher.queue.get(timeout=_KEEP_ALIVE_SECONDS)
                except Empty:
                    part = b":\n\n"
        finally:
            self._watchers.discard(watcher)

    def close(self) -> None:
        """End every stream, so that the worker can stop. Their clients connect again."""
        self._is_closed = True
        self._end(list(self._watchers))

    def _end(self, watchers: Sequence[Watcher]) -> None:
        for watcher in watchers:
            self._watchers.discard(watcher)
            watcher.queue.put(None)

    def _poll(self) -> None:
        try:
            while watchers := list(self._watchers):
                try:
                    self._tell_all(watchers)
                except Refusal:  # ending the streams lets the clients see that the league is down
                    self._end(watchers)
                gevent.sleep(_POLL_SECONDS)
        finally:
            self._is_polling = False
            self._end(list(self._watchers))  # there are any only after an unexpected error

    def _tell_all(self, watchers: Sequence[Watcher]) -> None:
        seen: dict[str, set[int]] = {}
        for watcher in watchers:
            seen.setdefault(watcher.league_id, set()).add(watcher.last)
        news = self._database.read(partial(history.events_since, seen=seen))
        for watcher in watchers:
            self._tell(watcher, news)

    def _tell(self, watcher: Watcher, news: Mapping[str, tuple[int, Sequence[Event]]]) -> None:
        if watcher.league_id not in news:  # the league has been purged
            return self._end([watcher])
        latest, events = news[watcher.league_id]
        if latest == watcher.last:
            return None
        unseen = [event for event in events if event.number > watcher.last]
        if not unseen or unseen[0].number != watcher.last + 1:
            # The history no longer goes back that far, or a backup was restored.
            unseen = [Event(latest, "", None)]
        watcher.last = latest
        if any(map(watcher.may_have_lost_access, events)):
            watcher.queue.put(_written(Event(latest, "", None)))
            return self._end([watcher])
        return watcher.queue.put(b"".join(map(_written, unseen)))


def _written(event: Event) -> bytes:
    """An event says only where to look, so every member may see it."""
    data = {"changed": "match" if event.match else "league", "match": event.match}
    return b"id: %d\ndata: %s\n\n" % (event.number, orjson.dumps(data))
