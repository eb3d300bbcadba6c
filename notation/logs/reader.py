"""Read a log, in which each line is a statement or a numbered trick or turn."""

import re
from itertools import takewhile

from languages import keywords
from notation.defaults import Defaults
from notation.places import Place
from notation.statements import applying, only_totals, phrases, player_statements, translations
from notation.statements.draft import Draft
from notation.statements.keywords import IDS, META, Keyword, keyword_in_any_language, not_a_keyword
from referee.rules.game import Game
from schemas import limits, spelling
from schemas.problems import Refusal, Unreadable, fault, sample
from schemas.record import options
from schemas.record.schema import FORMS

LINE_END = re.compile(r"\r\n|\r|\n")
HAND = re.compile(r"hand ?:? ?#?([0-9]{1,9}) ?[:.]?")
_NUMBERED = re.compile(
    r"(?:(?:trick|turn)\s*+)?(\d{1,4})(?:\s*+[.):．）：、]|\s|$)(.*)", re.IGNORECASE | re.DOTALL
)
_STATEMENT = re.compile(rf'((?:[^:："]++|{phrases.QUOTED}|")*+)[:：](.*)', re.DOTALL)
_WORD_AND_NUMBER = re.compile(r"(\D++)(\d{1,4})")
_COMMENT_MARKS = ("#", "＃")  # either one starts a line that is a comment
_COMMENT = re.compile(r"\s#(?:\s|$)")
_FREE_TEXT = (*META, "meta", "adjustment", "waived")  # in these, "#" starts no comment


def read(text: str, defaults: Defaults) -> Draft:
    lines = LINE_END.split(text, limits.LOG_LINES + 1)
    if len(lines) > limits.LOG_LINES + 1:
        raise Refusal("too_large", fault("too_many_lines", of="log", most=limits.LOG_LINES))
    reader = _Reader(defaults.rules)
    if defaults.players and not any(map(_lists_players, takewhile(opens_no_hand, lines))):
        player_statements.seat(reader.draft, list(defaults.players))
    for number, written in enumerate(lines, 1):
        line = written.strip().strip("\ufeff\u200b")
        if line and not line.startswith(_COMMENT_MARKS):
            with reader.draft.at(Place(number)):
                reader.read(line, number)
    if reader.draft.data.get("claimed"):
        reader.check_first_heading()
    draft, game = reader.draft, reader.game
    stated = options.read_if_valid(game, defaults.options_in(draft.data)) if game else {}
    draft.finish(game, stated)
    only_totals.settle(draft, game, stated)
    return draft


def opens_no_hand(line: str) -> bool:
    return hand_number(line) is None


def hand_number(line: str) -> int | None:
    """The number, if the line is a heading such as "Hand 2" in any language."""
    text = uncommented(line[: limits.TEXT_LENGTH])
    if hand := HAND.fullmatch(spelling.plain(text)):
        return int(hand[1])
    return translations.number(text, keywords.HAND_NUMBER)


def is_ids_label(label: str) -> bool:
    return spelling.plain(translations.label(label)) == IDS.lower()


def _lists_players(line: str) -> bool:
    label, *names = phrases.split_label(line[: limits.TEXT_LENGTH])
    is_filled = bool(uncommented("".join(names)).strip())
    return is_filled and keyword_in_any_language(label) == Keyword("players")


def may_have_comments(text: str) -> bool:
    return any(mark in text for mark in _COMMENT_MARKS)


def uncommented(text: str) -> str:
    return _COMMENT.split(text, 1)[0]


class _Reader:
    def __init__(self, game: type[Game] | None) -> None:
        self.draft = Draft()
        self.game = game
        self.last_number = 0  # the number of the hand's last trick or turn
        self.short_turn: int | None = None  # the last turn's line, if it had fewer than two cards
        self.first_heading: tuple[str, int] | None = None  # its text and line, if it isn't English

    def check_first_heading(self) -> None:
        """Refuse "Runde 2" where it stands over no hand, and so must mean the round of an event."""
        hands = self.draft.data.get("hands", ())
        if self.first_heading and len(hands) == 1 and hands[0].keys() <= {"meta", "players"}:
            text, line = self.first_heading
            words = translations.in_language_of(text, keywords.HAND_NUMBER, keywords.ROUND)
            problem = fault("hand_word_for_round", found=sample(text), words=words)
            raise Refusal("bad_syntax", problem.on(line))

    def read(self, line: str, number: int) -> None:
        head = line[: limits.TEXT_LENGTH]
        if (hand := hand_number(head)) is not None:
            self.last_number, self.short_turn = 0, None
            if (last := self.draft.hand_number) is None and not HAND.match(spelling.plain(head)):
                self.first_heading = head, number
            elif last is not None and hand <= last:
                self.check_first_heading()
            self.draft.open_hand(hand)
        elif counted := self._foreign_number(line):
            text = uncommented(line[counted.end() :]).lstrip().lstrip(".):．）：、").strip()
            self._read_numbered(translations.number_in(counted), text, number)
        elif numbered := _NUMBERED.fullmatch(line):
            self._read_numbered(int(numbered[1]), uncommented(numbered[2]).strip(), number)
        elif statement := _STATEMENT.fullmatch(head):
            self._read_statement(statement[1].strip(), line[statement.start(2) :])
        elif keyword_in_any_language(uncommented(head)) == Keyword("misdeal"):
            applying.apply_statement(self.draft, "misdeal", None, "yes")
        elif label := self._round_or_table(uncommented(head).strip()):
            self._read_statement(*label)
        else:
            raise Unreadable(fault("line_not_understood", found=sample(line)))

    def _round_or_table(self, text: str) -> tuple[str, str] | None:
        """Split "Round 2", but only above the hands, as further down it may mean a hand."""
        if self.draft.data.get("hands") or not (found := _WORD_AND_NUMBER.fullmatch(text)):
            return None
        word = found[1].strip()
        is_label = keyword_in_any_language(word) in (Keyword("round"), Keyword("table"))
        return (word, found[2]) if is_label else None

    def _foreign_number(self, line: str) -> re.Match[str] | None:
        """Match a prefix such as "1. Stich" in "1. Stich: QS AS", unless Stich is a player."""
        for term in (keywords.TRICK_NUMBER, keywords.TURN_NUMBER):
            if match := translations.numbered_pattern(term).match(line):
                numbered = _NUMBERED.fullmatch(line)
                rest = numbered[2][: limits.TEXT_LENGTH] if numbered else ""
                return None if self.draft.names.has(phrases.split_label(rest)[0]) else match
        return None

    def _read_statement(self, label: str, text: str) -> None:
        if is_ids_label(label):
            applying.apply_ids(self.draft, text.strip())
            return
        if (parsed := keyword_in_any_language(label)) is None:
            raise Unreadable(not_a_keyword(label))
        (word, name), at_table = parsed, self.draft.substitutions.at_table
        value = text if word in _FREE_TEXT else uncommented(text)
        applying.apply_statement(self.draft, word, name, value)
        after, key = self.draft.substitutions.at_table, spelling.name_key
        changed = at_table and at_table is not after and [*map(key, at_table)] != [*map(key, after)]
        if changed and any(self.draft.last_hand.get(form) for form in FORMS):
            # The change may be meant for the next hand. Applied here, it would give this hand to
            # the wrong people.
            raise Unreadable(fault("change_after_play"))
        if word == "game":
            self.game = self.draft.game_or_default(self.game)

    def _read_numbered(self, count: int, text: str, line: int) -> None:
        in_turns = self.game is not None and self.game.round_name == "turn"
        last, self.last_number = self.last_number, count
        path = (*self.draft.hand, "tricks")
        self.draft.check_length(text := text.removesuffix("。"))
        if in_turns:
            self._read_turn(text, line)
        elif text.startswith("[") and text.endswith("]"):
            self.draft.add(path, self._read_columns(text[1:-1]))
        else:
            moves = [] if spelling.is_nothing(text) else applying.read_moves(self.draft, text)
            self.draft.add(path, moves if text else None)
        if count != last + 1:
            noun = "turn" if in_turns else "trick"
            raise Unreadable(fault("out_of_sequence", of=noun, expected=last + 1, found=count))

    def _read_turn(self, text: str, line: int) -> None:
        """Checks the turn's length, as a missing or extra card would shift every later card."""
        before = len(self.draft.get((*self.draft.hand, "moves")) or ())
        applying.apply_statement(self.draft, "moves", None, text)
        size = len(self.draft.get((*self.draft.hand, "moves")) or ()) - before
        short, self.short_turn = self.short_turn, line if size < 2 else None
        if size > 2:
            raise Unreadable(fault("turn_too_long", found=size))
        if size and short:
            raise Unreadable(fault("turn_too_short", line=short))

    def _read_columns(self, text: str) -> dict[str, str]:
        columns: dict[str, str] = {}
        for name, cards in self.draft.names.read_cards(text):
            if name is None or len(cards) != 1 or name in columns:
                raise Unreadable(fault("not_columns"))
            columns[name] = cards[0]
        return columns
