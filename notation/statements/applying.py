"""Apply the statements of a log or a sheet to the draft record."""

from typing import Any

from languages import card_names, vocabulary
from languages.keywords import ALL_PASSED
from notation.statements import keywords, phrases, player_statements, translations, waivers
from notation.statements.draft import Draft
from notation.statements.keywords import EMPTY, FIGURES, LISTS, META, PILES, PLAYERS
from notation.text import json_text
from referee.record import Path
from schemas import spelling
from schemas.problems import Refusal, Unreadable, fault, sample


def apply_statement(draft: Draft, word: str, name: str | None, text: str) -> None:
    """Apply a statement such as "Deal Anna: QS 7S". A statement with no value is ignored."""
    text = text.strip()
    if word in META or word == "meta":
        _apply_meta(draft, word, name, text)
        return
    draft.check_length(text)
    if not text:
        return
    if word == "players" and "players" in draft.data and draft.hand_number is not None:
        player_statements.change_players(draft, text)
    elif word == "first_hand":
        draft.put(("start", "hand"), spelling.number(text))
    elif word in keywords.RECORD_KEYWORDS:
        _apply_to_record(draft, word, name, text)
    else:
        _apply_to_hand(draft, (*draft.hand, word), word, name, text)


def _apply_to_record(draft: Draft, word: str, name: str | None, text: str) -> None:
    if word == "totals":
        draft.closed = draft.hand_number is not None
        _apply_figures(draft, ("claimed",), name, text)
    elif word == "start":
        _apply_figures(draft, ("start", "totals"), name, text)
    elif word == "options":
        for option, value in [] if spelling.is_nothing(text) else phrases.options(text):
            draft.put(("options", option), value)
    elif word == "players":
        player_statements.seat(draft, phrases.players(text))
    else:
        draft.put((word,), text)


def _apply_to_hand(draft: Draft, path: Path, word: str, name: str | None, text: str) -> None:
    nothing = text == "-" or (spelling.is_nothing(text) and not draft.names.has(text))
    if word in FIGURES:
        _apply_figures(draft, path, name, text)
    elif word in PILES and (name is not None or not nothing):
        _apply_piles(draft, path, name, "" if nothing else text)
    elif word == "out":
        player_statements.sit_out(draft, path[:-1], [] if nothing else draft.names.read_names(text))
    elif word in PLAYERS:
        draft.put(path, [] if nothing else draft.names.read_names(text))
    elif nothing:
        if word == "trump" and text != "-":
            draft.maybe_no_trumps[int(path[1])] = draft.place
    elif word == "substitute":
        player_statements.substitute(draft, text)
    elif word == "misdeal":
        if (mark := spelling.plain(text)) not in spelling.NO:
            is_ticked = mark in vocabulary.TICKED or translations.label(mark).lower() == word
            draft.put(path, "yes" if is_ticked else text)
    elif word == "moves":
        for move in read_moves(draft, text):
            draft.add(path, move)
    elif word == "waived":
        for waiver in waivers.read(draft.names, text, draft.hand_number):
            draft.add(path, waiver)
    elif word == "adjustment":
        for adjustment in draft.names.read_adjustments(name, text):
            draft.add((*path[:-1], "adjustments"), adjustment)
    elif word in ("bid", "bidder") and _all_passed(text) and not draft.names.has(text):
        draft.put((*path[:-1], "bids"), ["pass"] * len(draft.data.get("players", ())))
    elif word == "bids" and text != EMPTY:
        draft.put(path, draft.names.read_bids(text))
    elif word in ("bid", "bidder") and (contract := _bidder_and_bid(draft, text)):
        for field, value in contract.items():
            draft.put((*path[:-1], field), value)
    elif word in LISTS:
        draft.put(path, "" if text == EMPTY else text)
    else:
        draft.put(path, phrases.unquoted(text))


def _all_passed(text: str) -> bool:
    foreign = translations.spellings(ALL_PASSED) | translations.spellings(card_names.PASS)
    return (plain := spelling.plain(text)) in vocabulary.ALL_PASSED or plain in foreign


def _bidder_and_bid(draft: Draft, text: str) -> dict[str, str]:
    """The bidder and the bid in a text such as "Anna 160", or {} for any other text."""
    name, rest = draft.names.leading_name(text)
    bid = rest.strip("()（）:：- ")
    return {"bidder": name, "bid": bid} if name is not None and bid.isdigit() else {}


def _apply_figures(draft: Draft, path: Path, name: str | None, text: str) -> None:
    if spelling.is_nothing(text):
        return
    if name is not None:
        draft.put((*path, name), text)
    elif text == EMPTY:
        draft.put(path, {})
    else:
        for player, figure in phrases.figures(text):
            draft.put((*path, player), figure)


def _apply_piles(draft: Draft, path: Path, name: str | None, text: str) -> None:
    if name is not None or text == EMPTY:
        draft.put(path if name is None else (*path, name), {} if name is None else text)
        return
    piles: dict[str, list[str]] = {}
    for label, cards in draft.names.read_cards(text):
        owner, rest = (label, " ".join(cards))
        if label is None:
            owner, rest = draft.names.leading_name(rest)
        if (name := owner or name) is None:
            raise Unreadable(fault("pile_needs_name", field=path[-1]))
        piles.setdefault(name, []).append(rest)
    for player, parts in piles.items():
        draft.put((*path, player), " ".join(parts))


def read_moves(draft: Draft, text: str) -> list[Any]:
    """Read a list of moves. A name applies only to the card that follows it."""
    entries: list[Any] = []
    for name, cards in draft.names.read_cards(text):
        if name is not None and not cards:
            raise Unreadable(fault("name_needs_card", name=sample(name)))
        entries += cards if name is None else [{"player": name, "card": cards[0]}, *cards[1:]]
    return entries


def apply_ids(draft: Draft, text: str) -> None:
    """Read the players' ids from a text such as "Anna aB3x, Ben 17", or from a JSON object."""
    for name, player_id in _json(text).items() if text.startswith("{") else phrases.figures(text):
        draft.put(("ids", name), player_id)


def _json(text: str) -> Any:
    try:
        return json_text.parse(text.encode())
    except Refusal as refusal:
        raise Unreadable(refusal.faults[0]) from None


def _apply_meta(draft: Draft, word: str, name: str | None, text: str) -> None:
    path = (*(() if draft.hand_number is None else draft.hand), "meta")
    if not text:
        return
    if word == "meta" and name is None:
        if not isinstance(entries := _json(text), dict):
            raise Unreadable(fault("not_meta"))
        draft.get((*path, ""))  # creates the object, even if it has no entries
        for key, value in entries.items():
            draft.put((*path, key), value)
    elif word in ("note", "notes") and isinstance(earlier := draft.get((*path, word)), str):
        draft.get(path)[word] = f"{earlier}\n{phrases.unquoted(text)}"
    else:
        draft.put((*path, word if name is None else name), phrases.unquoted(text))
