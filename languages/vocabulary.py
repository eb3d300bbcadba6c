"""The words that the readers know, in lower case."""

SUIT_SYMBOLS = ("♠♤", "♥♡❤", "♦♢◆◇", "♣♧")
SUIT_WORDS = (
    "spade spades pik スペード 黑桃",
    "heart hearts herz ハート 紅心 红心",
    "diamond diamonds karo ダイヤ 方塊 方块",
    "club clubs kreuz クラブ 梅花",
)
YES = {"yes", "y", "true", "1", "on", "made", "won", "ja", "wahr"}
NO = {"no", "n", "false", "0", "off", "not made", "failed", "lost", "nein", "falsch"}
PASS = {"pass", "p", "passed", "passe"}
ALL_PASSED = {"pass", "passed", "all pass", "all passed", "passed out"}
NOTHING = {"-", "none", "nobody"}
ORDINALS = {"1st": 1, "first": 1, "2nd": 2, "second": 2}
IN_PLACE_OF = ("for", "replaces", "replacing", "instead of", "in place of")
COMES_IN = ("is", "comes", "came", "plays", "played", "stands", "steps", "subs", "back", "in")
OUT = {"out", "sits out", "sitting out"}
TICKED = {"x", "✓", "✔"}

# Other words for the keywords of logs and sheets.
SYNONYMS = {
    "option": "options",
    "house rules": "options",
    "start totals": "start",
    "total": "totals",
    "final totals": "totals",
    "trumps": "trump",
    "sir": "trump",
    "kiri": "trump",
    "call": "called",
    "partner": "partners",
    "auction": "bids",
    "adjustments": "adjustment",
    "led": "leader",
    "lead": "leader",
    "sitting out": "out",
    "sits out": "out",
    "substitutes": "substitute",
    "score": "scores",
}

# The headings of a sheet's columns.
HAND_LABELS = {"hand", "hand no", "hand no.", "hand #", "hand number"}
TRICK_LABELS = {"trick", "trick no", "trick no.", "trick #", "trick number"}
NOTE_LABELS = {
    *("note", "notes", "comment", "comments", "remark", "remarks", "memo"),
    *("notiz", "notizen", "bemerkung", "bemerkungen", "備考", "メモ", "備註"),
    *("sum", "check", "total", "winner"),  # worked out from the rest of the row
}
