"""Write one hand of a verdict as plain data."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any

from languages.sentences import Language
from referee import games, scoring, viewing
from referee.cards import CODES, NO_TRUMPS, SUIT_LETTERS, codes, distinct_codes
from referee.facts.scores import RevokePenaltyReason
from referee.facts.slips import OtherSeating
from referee.facts.steps import Event
from referee.record import Adjustment, People, Record
from referee.rules.game import Game
from referee.table import Result, Table
from referee.verdict import IN_PROGRESS, HandVerdict, Repair, ScoreLine, Step, Verdict
from schemas.answers import live
from schemas.record import writer

MAX_REPAIRS = 6


def write(
    verdict: Verdict, index: int, detail: str, has_findings: bool, language: Language
) -> dict[str, Any]:
    record, judged = verdict.record, verdict.hands[index]
    result, table, everyone = judged.result, judged.result.table, record.people
    names, in_progress = table.people, judged.status == IN_PROGRESS
    points = result.points if (judged.scores or in_progress) and not result.points_guessed else None
    due = result.play.next if in_progress else None
    data: dict[str, Any] = {
        "number": judged.number,
        "players": table.names_of(table.playing),
        "dealer": table.dealt_by,
        "trump": _trump(table),
        "status": judged.status,
        "evidence": table.evidence,
        "points": points and _by_name(everyone, names, points),
        "scores": judged.scores and _by_name(everyone, names, judged.scores),
        "adjustments": _adjustments(record, judged, language) if judged.counted else [],
        "totals": judged.totals,
        "teams": result.teams and [table.names_of(team) for team in result.teams],
        "next": due and live.write(games.played_in(record, table.line_up), result, due, language),
        "meta": table.hand.meta,
    }
    if table.contract:
        (bidder, bid), called = table.contract, list(map(writer.call, table.hand.called or ()))
        data["contract"] = {"bidder": names[bidder], "bid": bid, "called": called}
    if detail == "summary":
        return data
    game = games.played_in(record, table.line_up)
    data["breakdown"] = _breakdown(names, judged.breakdown, language)
    if game.round_name == "trick":
        data["tricks"] = _tricks(result)
    else:
        data["turns"] = _turns(result)
    if has_findings or judged.repairs:
        offered = judged.repairs[:MAX_REPAIRS]
        data["repairs"] = [_repair(record, index, repair, language) for repair in offered]
    if detail == "replay":
        has_plays = result.play.tricks or result.play.turns
        data["replay"] = _replay(game, result, language) if has_plays else None
    return data


def _trump(table: Table) -> str | None:
    if table.trump is not None:
        return SUIT_LETTERS[table.trump]
    return NO_TRUMPS if table.hand.trump == NO_TRUMPS else None


def _adjustments(record: Record, judged: HandVerdict, language: Language) -> list[dict[str, Any]]:
    table = judged.result.table
    entries = [_adjustment(record, table, adjustment) for adjustment in table.hand.adjustments]
    for penalty in judged.penalties:
        if change := penalty.change:
            reason = language.say(RevokePenaltyReason(penalty.trick, penalty.is_waived))
            entries.append(
                _adjustment(record, table, change) | {"reason": reason, "by": "house_rule"}
            )
    return entries


def _adjustment(record: Record, table: Table, adjustment: Adjustment) -> dict[str, Any]:
    return {
        "player": table.people[adjustment.player],
        "points": adjustment.points,
        "reason": adjustment.reason,
        "counts_for": scoring.counts_for(games.played_in(record, table.line_up), table, adjustment),
        **({"by": adjustment.by} if adjustment.by else {}),
    }


def _repair(record: Record, index: int, repair: Repair, language: Language) -> dict[str, Any]:
    names, scores = record.hands[index].line_up.people, repair.scores
    seating = {"players": repair.slip.order} if isinstance(repair.slip, OtherSeating) else {}
    return {
        "id": repair.id,
        "kind": repair.slip.kind,
        "message": language.say_all((repair.slip, repair.outcome)),
        "hand": writer.hand_at(record, index, repair.hand) | seating,
        "scores": scores and _by_name(record.people, names, scores),
    }


def _by_name(everyone: People, names: People, figures: Sequence[int]) -> dict[str, int]:
    """Key the figures by name, in the record's order. Anyone who didn't play gets 0."""
    by_name = dict.fromkeys(everyone, 0)
    for seat, figure in enumerate(figures):
        by_name[names[seat]] = figure
    return by_name


def _breakdown(
    names: People, lines: Sequence[ScoreLine], language: Language
) -> list[dict[str, Any]]:
    entries = []
    # Partners' lines have the same reason, so each message is formatted only once.
    for (reason, cards), group in groupby(lines, attrgetter("reason", "cards")):
        card_codes, message = codes(cards), language.say(reason)
        for line in group:
            entries.append(
                {
                    "code": reason.code,
                    "player": names[line.seat],
                    "points": line.points,
                    "cards": card_codes,
                    "message": message,
                }
            )
    return entries


def _tricks(result: Result) -> list[dict[str, Any]]:
    names = result.table.people
    orders = {trick.seats for trick in result.play.tricks}  # few differ, so name each once
    players = {seats: result.table.names_of(seats) for seats in orders}
    tricks: list[dict[str, Any]] = [
        {
            "leader": names[trick.seats[0]],
            "cards": [CODES[move.card] for move in trick.moves],
            "players": players[trick.seats],
            "winner": names[trick.winner],
        }
        for trick in result.play.tricks
        if trick.winner is not None
    ]
    if passed := result.transfer:
        tricks[passed.trick - 1]["transfer"] = {"card": CODES[passed.card], "to": names[passed.to]}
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
        for start in range(0, len(plays), 2)  # a turn is a card from the hand and one from stock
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
        "text": _event_text(event, language),
        "round": number,
        "move": move,
        "legal": None if legal is None else distinct_codes(legal),
    }


@lru_cache(maxsize=2048)  # the same few events recur in every hand of a match
def _event_text(event: Event, language: Language) -> str:
    return language.say(event)
