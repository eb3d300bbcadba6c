"""One hand of a verdict as plain data."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any

from languages.sentences import Language
from referee import games, scoring, viewing
from referee.cards import CODES, SUIT_LETTERS, codes, distinct_codes
from referee.facts.steps import Event
from referee.record import Adjustment, People, Record
from referee.rules.game import Game
from referee.table import Result, Table
from referee.verdict import IN_PROGRESS, Line, Repair, Step, Verdict
from schemas.answers import live
from schemas.record import writer

MOST_REPAIRS = 6


def write(
    verdict: Verdict, place: int, detail: str, has_findings: bool, language: Language
) -> dict[str, Any]:
    record, judged = verdict.record, verdict.hands[place]
    result, table, everyone = judged.result, judged.result.table, record.people
    names, in_progress = table.people, judged.status == IN_PROGRESS
    points = result.points if (judged.scores or in_progress) and not result.points_guessed else None
    due = result.play.next if in_progress else None
    written: dict[str, Any] = {
        "number": judged.number,
        "players": table.who(table.playing),
        "dealer": table.dealt_by,
        "trump": None if table.trump is None else SUIT_LETTERS[table.trump],
        "status": judged.status,
        "evidence": table.evidence,
        "points": points and _by_name(everyone, names, points),
        "scores": judged.scores and _by_name(everyone, names, judged.scores),
        "adjustments": [
            _adjustment(record, table, one) for one in table.hand.adjustments if judged.counted
        ],
        "totals": judged.totals,
        "teams": result.teams and [table.who(team) for team in result.teams],
        "next": due and live.write(games.played_in(record, table.line_up), result, due, language),
        "meta": table.hand.meta,
    }
    if table.contract:
        (bidder, bid), called = table.contract, list(map(writer.call, table.hand.called or ()))
        written["contract"] = {"bidder": names[bidder], "bid": bid, "called": called}
    if detail == "summary":
        return written
    game = games.played_in(record, table.line_up)
    written["breakdown"] = _breakdown(names, judged.breakdown, language)
    if game.round_name == "trick":
        written["tricks"] = _tricks(result)
    else:
        written["turns"] = _turns(result)
    if has_findings or judged.repairs:
        offered = judged.repairs[:MOST_REPAIRS]
        written["repairs"] = [_repair(record, place, one, language) for one in offered]
    if detail == "replay":
        has_plays = result.play.tricks or result.play.turns
        written["replay"] = _replay(game, result, language) if has_plays else None
    return written


def _adjustment(record: Record, table: Table, one: Adjustment) -> dict[str, Any]:
    return {
        "player": table.people[one.player],
        "points": one.points,
        "reason": one.reason,
        "counts_for": scoring.counts_for(games.played_in(record, table.line_up), table, one),
    }


def _repair(record: Record, place: int, repair: Repair, language: Language) -> dict[str, Any]:
    names, scores = record.hands[place].line_up.people, repair.scores
    return {
        "id": repair.id,
        "kind": repair.slip.kind,
        "message": language.say_all((repair.slip, repair.outcome)),
        "hand": writer.hand_at(record, place, repair.hand),
        "scores": scores and _by_name(record.people, names, scores),
    }


def _by_name(everyone: People, names: People, figures: Sequence[int]) -> dict[str, int]:
    """In the record's order, with 0 for a bystander."""
    by_name = dict.fromkeys(everyone, 0)
    for seat, figure in enumerate(figures):
        by_name[names[seat]] = figure
    return by_name


def _breakdown(names: People, lines: Sequence[Line], language: Language) -> list[dict[str, Any]]:
    written = []
    # Partners' lines say the same, so it is put into words once.
    for (reason, cards), alike in groupby(lines, attrgetter("reason", "cards")):
        listed, message = codes(cards), language.say(reason)
        for line in alike:
            written.append(
                {
                    "code": reason.code,
                    "player": names[line.seat],
                    "points": line.points,
                    "cards": listed,
                    "message": message,
                }
            )
    return written


def _tricks(result: Result) -> list[dict[str, Any]]:
    names = result.table.people
    orders = {trick.seats for trick in result.play.tricks}  # a few, however many tricks
    named = {seats: result.table.who(seats) for seats in orders}
    tricks: list[dict[str, Any]] = [
        {
            "leader": names[trick.seats[0]],
            "cards": [CODES[move.card] for move in trick.moves],
            "players": named[trick.seats],
            "winner": names[trick.winner],
        }
        for trick in result.play.tricks
        if trick.winner is not None
    ]
    if sent := result.transfer:
        tricks[sent.trick - 1]["transfer"] = {"card": CODES[sent.card], "to": names[sent.to]}
    return tricks


def _turns(result: Result) -> list[dict[str, Any]]:
    plays = result.play.turns
    return [
        {
            "player": result.table.people[plays[start].seat],
            "moves": [
                {"card": CODES[play.move.card], "takes": [CODES[card] for card in play.move.takes]}
                for play in plays[start : start + 2]
            ],
        }
        for start in range(0, len(plays), 2)
    ]


def _replay(game: Game, result: Result, language: Language) -> dict[str, Any]:
    table, holdings = result.table, viewing.opening_holdings(game, result)
    held = {table.people[seat]: holdings[seat] for seat in table.playing}
    return {
        "round_name": game.round_name,
        "unit": game.unit,
        "seats": [
            {
                "player": person,
                "cards": codes(held.get(person, 0)),
                "hidden": game.hand_size - held[person].bit_count() if person in held else 0,
                "sitting_out": person not in held,
            }
            for person in table.line_up.at_table
        ],
        "layout": [CODES[card] for card in table.hand.layout or ()],
        "stock": game.stock_size,
        "steps": [_step(game, step, language) for step in viewing.steps(game, result)],
    }


def _step(game: Game, step: Step, language: Language) -> dict[str, Any]:
    event, cards, number, move, legal = step
    return {
        "action": event.action,
        "player": event.player,
        "cards": [CODES[card] for card in cards],
        "points": sum([game.value_of.get(card, 0) for card in cards]),
        "text": _told(event, language),
        "round": number,
        "move": move,
        "legal": None if legal is None else distinct_codes(legal),
    }


@lru_cache(maxsize=2048)  # the same few things happen in every hand of a match
def _told(event: Event, language: Language) -> str:
    return language.say(event)
