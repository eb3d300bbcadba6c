"""A verdict as plain data. `responses` describes it, and tests hold the two together."""

from collections.abc import Sequence
from typing import Any

from referee.cards import CODES, SUIT_LETTERS, Cards, each
from referee.findings import Finding
from referee.record import Record
from referee.ruling import ruling
from referee.steps import opening_holdings
from referee.table import Table
from referee.verdict import IN_PROGRESS, HandVerdict, Verdict, ranks
from schemas import json_writer
from schemas.uploads import Source

DETAILS = ("full", "summary", "replay")


def write(verdict: Verdict, source: Source, detail: str) -> dict[str, Any]:
    record, totals = verdict.record, verdict.totals
    names = record.players
    return {
        "game": record.game.slug,
        "players": names,
        "options": json_writer.options(record, record.game.options),
        "meta": record.meta,
        "valid": verdict.valid,
        "ruling": ruling(verdict),
        "findings": [_finding(finding, record, source, detail) for finding in verdict.findings],
        "hands": [_hand(hand, names, detail) for hand in verdict.hands],
        "opening_totals": dict(zip(names, verdict.opening_totals, strict=False)),
        "totals": dict(zip(names, totals, strict=False)),
        "standings": [
            {"rank": rank, "player": names[seat], "total": totals[seat]}
            for rank, seat in ranks(totals)
        ],
        "finished": verdict.finished,
        "winners": [names[seat] for seat in verdict.winners],
    }


def _cards(cards: Cards | None) -> list[str] | None:
    return None if cards is None else [CODES[card] for card in each(cards)]


def _finding(finding: Finding, record: Record, source: Source, detail: str) -> dict[str, Any]:
    names, game = record.players, record.game
    details = {
        "trick": finding.trick,
        "move": finding.move,
        "player": None if finding.player is None else names[finding.player],
        "card": None if finding.card is None else CODES[finding.card],
        "legal": _cards(finding.legal),
        "claimed": finding.claimed,
        "computed": finding.computed,
    }
    written = {
        "code": finding.code,
        "kind": finding.kind,
        "message": finding.message,
        "hand": finding.hand,
        **{key: value for key, value in details.items() if value is not None},
        **source.locate(finding.where),
    }
    if finding.suggestions is not None:
        written["suggestions"] = [
            {"move": one.move, "replace": CODES[one.replace], "with": CODES[one.by]}
            | (
                {"place": f"{game.round_name} {game.round_of(one.move)}"}
                if detail == "replay"
                else {}
            )
            for one in finding.suggestions
        ]
    return written


def _hand(judged: HandVerdict, names: Sequence[str], detail: str) -> dict[str, Any]:
    table = judged.table
    points = table.points if judged.scores or judged.status == IN_PROGRESS else None
    due = table.next if judged.status == IN_PROGRESS else None
    written: dict[str, Any] = {
        "number": table.number,
        "dealer": names[table.dealer],
        "trump": None if table.trump is None else SUIT_LETTERS[table.trump],
        "status": judged.status,
        "evidence": table.evidence,
        "points": points and dict(zip(names, points, strict=False)),
        "scores": judged.scores and dict(zip(names, judged.scores, strict=False)),
        "adjustments": [
            {"player": names[one.player], "points": one.points, "reason": one.reason}
            for one in table.hand.adjustments
            if judged.counted
        ],
        "totals": dict(zip(names, judged.totals, strict=False)),
        "teams": table.teams and [[names[seat] for seat in team] for team in table.teams],
        "next": due
        and {"player": names[due.player], "action": due.action, "legal": _cards(due.legal)},
        "meta": table.hand.meta,
    }
    if table.contract:
        written["contract"] = {"bidder": names[table.contract.bidder], "bid": table.contract.bid}
    if detail != "summary":
        written["breakdown"] = [
            {
                "code": line.code,
                "player": names[line.player],
                "points": line.points,
                "cards": _cards(line.cards),
                "message": line.message,
            }
            for line in judged.breakdown
        ]
        if "tricks" in table.game.fields:
            written["tricks"] = _tricks(table)
        else:
            written["turns"] = _turns(table)
    if detail == "replay":
        written["replay"] = _replay(table) if table.tricks or table.turns else None
    return written


def _tricks(table: Table) -> list[dict[str, Any]]:
    names = table.names
    tricks: list[dict[str, Any]] = [
        {
            "leader": names[trick.seats[0]],
            "cards": [CODES[move.card] for move in trick.moves],
            "players": [names[seat] for seat in trick.seats],
            "winner": names[trick.winner],
        }
        for trick in table.tricks
        if trick.winner is not None
    ]
    if sent := table.transfer:
        tricks[sent.trick - 1]["transfer"] = {"card": CODES[sent.card], "to": names[sent.to]}
    return tricks


def _turns(table: Table) -> list[dict[str, Any]]:
    return [
        {
            "player": table.names[table.turns[start][0]],
            "moves": [
                {"card": CODES[move.card], "takes": [CODES[card] for card in move.takes]}
                for _, move in table.turns[start : start + 2]
            ],
        }
        for start in range(0, len(table.turns), 2)
    ]


def _replay(table: Table) -> dict[str, Any]:
    game, names, held = table.game, table.names, opening_holdings(table)
    return {
        "round_name": game.round_name,
        "unit": game.unit,
        "seats": [
            {
                "player": names[seat],
                "cards": _cards(held[seat]),
                "hidden": game.hand_size - held[seat].bit_count() if seat in table.playing else 0,
                "sitting_out": seat not in table.playing,
            }
            for seat in game.everyone
        ],
        "layout": [CODES[card] for card in table.hand.layout or ()],
        "stock": game.stock_size,
        "steps": [
            {
                "action": step.action,
                "player": names[step.player],
                "cards": [CODES[card] for card in step.cards],
                "points": sum(game.value_of.get(card, 0) for card in step.cards),
                "text": step.text,
                "round": step.round,
                "move": step.move,
                "legal": _cards(step.legal),
            }
            for step in game.steps(table)
        ],
    }
