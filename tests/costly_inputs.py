"""Make files that are costly to read or check, mostly by repeating parts of valid files."""

import io
import json
import random
import re
import zipfile

from languages import card_names, catalogues
from languages.choosing import language
from notation.logs import writer
from schemas import limits, spelling
from schemas.record import loading
from tests import croupier, mistakes, score_sheets
from tests.helpers import EXAMPLES, workbook

LONG_NAMES = [face * limits.NAME_LENGTH for face in "😀😁😂😃"]
_WORD = re.compile(r"\w+|\W")
_CODE = re.compile(r"(?<![^\Wx])(?:10|[2-9JQKA])[SHDC](?![^\Wx])")
_FILLERS = (
    *(" ", ",", ";", ":", '"', "(", "\\", "-", "?", "x", "=", "#", "\t", "\n", "1", "1 ", "a "),
    *("\u0301", "\ufdfa", "😀", " and ", " for ", "Anna ", "Ben: ", "Anna 1, ", "AS ", "pass "),
    *(",1", ",a", ",Anna", ",Total", "Total\n", "Note: a\n", "Hand,a,b\n", "\n1,1"),
    *("Pik ", "Pik 7 ", "six of ", "黑桃", "黑桃A吃", " 吃", "\u200b "),
    *(" für ", "の代わりに", "，", "第一局", "Stich 1"),
    *(",Geber", ",Summe", "Spiel,a\n", "Runde,a,b\n", ",二", "局,a,b\n一,1点,▲1\n"),
)
_STATEMENTS = (
    *("Substitute: Emi for Ben", "Out: Anna", "Adjustment: Ben -10, late; Anna +5"),
    *("Waived: Ben, trick 4, stuck", "Bids: Anna 150, Ben pass", "Partners: Anna & Ben"),
    *("Claimed: Anna 1, Ben 2", "Subtotal: Anna 1", "Note: late", 'Meta: {"a": [1]}'),
    *("Hands played: 4", "Totals: Anna 1, Ben 2", "Penalty: Ben 10", "Anna & Cleo vs Ben & Dev"),
    *("Options: card_values QS -30, Herz Ass 10, 7H: 3", "Trump: none"),
    *("Players: Anna, Ben, Cleo, Dev", "Captured: Anna QS, Ben: AS", "Options: hands 4"),
    *(
        "Ersatz: Emi für Ben",
        "交代: Benの代わりにEmi",
        "Erlassen: Ben, Stich 4, klebt",
        "点数: 葵1",
    ),
)
_SLIPS = (
    lambda hand, rng: mistakes.tricks_of(hand),
    lambda hand, rng: mistakes.forget(hand, rng, rng.randint(1, 5)),
    lambda hand, rng: mistakes.mistype(hand, rng, rng.randint(1, 3)),
    lambda hand, rng: mistakes.seat_order(hand) if hand.game != "chinese-ten" else [],
    lambda hand, rng: rng.sample(mistakes.tricks_of(hand), 6),
    mistakes.swap,
    mistakes.leave_out,
)


def _match(rng, size):
    """Returns a record of about `size` bytes, whose hands have slips."""
    game, seats = rng.choice(croupier.TABLES)
    slip, deal, keep = rng.choice(_SLIPS), rng.random() < 0.3, rng.choice([None, None, -1, 2, 0])
    hands = []
    for _ in range(4):
        played = croupier.play(game, seats, rng)
        record = mistakes.as_record(played, slip(played, rng)[:keep], deal)
        hands += record["hands"]
    extra = rng.choice(
        [{}, {}, {"claimed": dict.fromkeys(record["players"], 7)}]
        + [{"adjustments": [{"player": "Anna", "points": 1}] * 50}]
        + [{"waived": [{"move": n, "reason": "a"} for n in range(1, 50)]}]
        + [{"bids": "1 " * 300}] * (game == "kaali-teeri")
    )
    hands = [hand | extra for hand in hands]
    times = max(1, min(250, size // len(json.dumps(hands))))
    if game in ("etori", "two-ten-jack"):
        record["options"] = {"target": 10**6}
    if game != "chinese-ten" and len(hands[0]) % 2:
        record["options"] = record.get("options", {}) | {"revoke_penalty": 1}
    return record | {"hands": hands * times}


def _sheet(rng):
    game, seats = rng.choice([table for table in croupier.TABLES if table[0] != "kakeya-toranpu"])
    match = score_sheets.scored_match(game, seats, rng, 3)
    columns = score_sheets.columns(match, rng.choice(score_sheets.FIGURES), rng, True, ["Beers"])
    rows = rng.choice([*score_sheets.LAYOUTS.values()])(columns, match.players)
    sheet_language = language(rng.choice(["en", "en", "de", "ja"]))
    rows = [[sheet_language.keyword(str(cell)) for cell in row] for row in rows]
    return "\n".join([f"Game,{match.game}", *(",".join(map(str, row)) for row in rows)]) + "\n"


def _log(rng):
    lines = writer.write(loading.load(_match(rng, 0))).splitlines()[:24]
    for statement in rng.sample(_STATEMENTS, 3):
        lines.insert(rng.randint(2, len(lines)), statement)
    return "\n".join(lines) + "\n"


def _example(rng):
    return rng.choice(sorted(EXAMPLES.glob("*.*"))).read_text(encoding="utf-8")


def with_named_cards(text, tag):
    """Replaces each card code in the text with the card's name in that language."""

    def card_name(code):
        names = card_names.names(spelling.card(code[0]))
        return next(name.text for name in names if name.tag == tag)

    return _CODE.sub(card_name, text)


def _repeated(piece, size, rng):
    """Repeats the piece. Half the time the copies are numbered, so that names and rows differ."""
    times = max(2, size // max(1, len(piece.encode())))
    if rng.random() < 0.5 and (word := re.search(r"\w+", piece)):
        stem = "" if word[0].isdigit() else word[0]
        return "".join(piece.replace(word[0], f"{stem}{n}", 1) for n in range(2, times // 2 + 3))
    return piece * times


def _inflated(text, size, rng):
    """Repeats whole lines, or repeats part of a line until it is near a limit or past it."""
    lines = text.splitlines(keepends=True)
    index = rng.randrange(min(len(lines), rng.choice([4, 40])))
    if rng.random() < 0.35:
        lines.insert(index, _repeated("".join(lines[index : index + rng.randint(1, 3)]), size, rng))
        return "".join(lines)
    words = _WORD.findall(lines[index])
    start = rng.randrange(len(words))
    phrase = "".join(words[start : start + rng.randint(1, 4)])
    length = min(size, rng.choice([70, 180, 900, 7000, size]))
    words.insert(start, _repeated(rng.choice([phrase, rng.choice(_FILLERS)]), length, rng))
    lines[index] = "".join(words)
    if rng.random() < 0.6:
        lines[index] = (
            _repeated(lines[index], size, rng) if len(lines[index]) * 2 < size else lines[index]
        )
    return "".join(lines)


def costly(seed, size):
    """Returns a file of up to a few times `size` bytes. The same seed gives the same file."""
    rng = random.Random(seed)
    if rng.random() < 0.2:
        text = json.dumps(_match(rng, size), separators=(",", ":"))
    else:
        text = rng.choice([_sheet, _sheet, _log, _log, _example])(rng)
        for _ in range(rng.randint(1, 2)):
            text = _inflated(text, size // 2, rng)
    if rng.random() < 0.2:
        text = with_named_cards(text, rng.choice(catalogues.tags()))
    if rng.random() < 0.25:
        name = rng.choice(["😀" * 80, "d " * 39 + "d", "1 " * 39 + "x", "d " * 900])
        text = text.replace("Ben", name, rng.choice([1, 1, 20]))
    return text.encode()


def long_match(hands, names=LONG_NAMES):
    """Returns a JSON record that repeats one whole hand of Etori."""
    played = croupier.play("etori", 4, random.Random(0)).record()
    text = json.dumps(played | {"options": {"target": 10**6}, "hands": played["hands"] * hands})
    for old, new in zip(played["players"], names, strict=True):
        text = text.replace(f'"{old}"', json.dumps(new, ensure_ascii=False))
    return text.encode()


def stuffed_workbook(filling, part="sheet1", before="</sheetData>"):
    """Returns a small xlsx file with more XML inserted in one of its parts."""
    rows = [["Game", "Etori"], ["Hand", "Anna", "Ben", "Cleo", "Dev"], [1, 1, 0, 1, 0]]
    valid, stuffed = io.BytesIO(workbook(rows)), io.BytesIO()
    with zipfile.ZipFile(valid) as old, zipfile.ZipFile(stuffed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            text = old.read(name).decode()
            new.writestr(name, text.replace(before, filling + before) if part in name else text)
    return stuffed.getvalue()


def endless_workbook():
    """Returns a small xlsx file that takes minutes to read, as its merged cells all overlap."""
    rows = ("<row>" + "<c><v>1</v></c>" * 100 + "</row>") * 200
    return stuffed_workbook(rows + '<mergeCell ref="A4:CV203"/>' * 50_000)


def matches_with_unknown_cards(count, hands=5):
    """Returns a sheet of matches in which every hand has a revoke and five unknown cards."""
    rng, lines = random.Random(0), ["Game,Pik Dame", "Players,Anna,Ben,Cleo,Dev"]
    for _ in range(count):
        lines.append("Hand,Dealer,Moves")
        for number in range(hands):
            played = croupier.play("pik-dame", 4, rng, dealer=number % 4, revoke=True)
            cards = [card for _, card in played.moves]
            for index in rng.sample(range(len(cards)), 5):
                cards[index] = "?"
            lines.append(f"{number + 1},{played.facts['dealer']},{' '.join(cards)}")
    return "\n".join(lines).encode()


def matches_with_impossible_scores(count, share=1.0):
    """Returns a sheet of Kaali Teeri matches, in which this share of the hands are impossible."""
    rng, lines = (
        random.Random(0),
        ["Game,Kaali Teeri", "Players,Anna,Ben,Cleo,Dev,Emi", "Figures,scores"],
    )
    for _ in range(count):
        lines.append("Hand,Anna,Ben,Cleo,Dev,Emi")
        for number in range(1, 11):
            bid = rng.randrange(150, 250)
            scores = [bid, bid + rng.randint(1, 99) * (rng.random() < share), 0, 0, 0]
            lines.append(",".join(map(str, [number, *rng.sample(scores, 5)])))
    return "\n".join(lines).encode()
