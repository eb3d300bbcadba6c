"""Put a season's matches in order of date, and warn of each date that is assumed."""

from collections.abc import Sequence
from datetime import date

from competition.attention import Attention
from competition.matches import CountedMatch
from notation import dates
from referee.facts import warnings


def calendar(matches: Sequence[CountedMatch], order: str | None, *more: str) -> dates.Calendar:
    written = [*more, *(counted.date for counted in matches if counted.date)]
    return dates.Calendar(written, date.today(), order)


def in_order(
    matches: Sequence[CountedMatch], order: str | None, attention: Attention
) -> list[tuple[date | None, CountedMatch]]:
    """The matches with their days. One whose day isn't known stays after the match before it."""
    days, dated, last, warned = calendar(matches, order), [], date.min, set()
    for counted in matches:
        added, read = counted.match.stored and counted.match.stored.added, dates.MatchDate(None)
        if counted.date:
            read = days.read(counted.date, added or date.today())
        day = None if read.choices else read.day or added
        if read.problem and read.problem not in warned:
            warned.add(read.problem)
            _warn_of_date(counted, read, day, attention)
        last = day or last
        time = counted.time if counted.time and not read.choices else "24"  # last in its day
        dated.append(((last, time), day, counted))
    return [(day, counted) for _, day, counted in sorted(dated, key=lambda row: row[0])]


def _warn_of_date(
    counted: CountedMatch, read: dates.MatchDate, day: date | None, attention: Attention
) -> None:
    location, written = counted.match.location(), counted.date or ""
    if read.problem == "order":
        choices = {order: choice.isoformat() for order, choice in read.choices.items()}
        fact = warnings.DateInDoubt(written, tuple(dict.fromkeys(choices.values())))
        attention.warn(location, fact, choices=choices)
    elif read.problem:
        taken = day.isoformat() if day else None
        attention.warn(location, warnings.DateAssumed(written, taken, read.problem))


def warn_of_missing_dates(matches: Sequence[CountedMatch], attention: Attention) -> None:
    """One warning covers all the undated files that were added on one day."""
    by_day: dict[str, list[CountedMatch]] = {}
    for counted in matches:
        if not counted.date and (stored := counted.match.stored) and not stored.is_live:
            by_day.setdefault(stored.added.isoformat(), []).append(counted)
    for day, (first, *others) in by_day.items():
        fact, location = warnings.DateMissing(len(others)), first.match.location()
        attention.warn(location, fact, identity={"day": day}, date=day)
