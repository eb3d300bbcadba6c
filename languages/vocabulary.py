"""The built-in words of the log and sheet readers, in lower case. See also `keywords.py`."""

ALL_PASSED = {"pass", "passed", "all pass", "all passed", "passed out"}
NOTHING = {"-", "none", "nobody"}
UNSEEN = {"?", "??"}  # a card that nobody remembers
# These two lists read a substitution, such as "Emi comes in for Ben".
IN_PLACE_OF = ("for", "replaces", "replacing", "instead of", "in place of")
COMES_IN = ("is", "comes", "came", "plays", "played", "stands", "steps", "subs", "back", "in")
OUT = {"out", "sits out", "sitting out", "sat out", "away", "absent"}
MISDEAL = {"misdeal", "mis-deal", "misdealt"}
# A note with one of these phrases may mean that its hand doesn't count.
VOID = (
    *("void", "not count", "n't count", "n’t count", "practice", "cancelled", "canceled"),
    *("warm-up", "warm up", "trial", "ignore", "replay of"),
    *("scratched", "scrap", "crossed out", "struck out", "struck off"),
    *("annulled", "abandoned", "thrown out", "for fun", "replayed", "redealt", "disregard"),
    *("probe", "ungültig", "zählt nicht", "nicht gewertet", "gestrichen", "annulliert"),
    *("ノーカ", "無効", "練習", "取り消", "取消", "中止", "やり直", "作廢", "作废", "不算", "不計"),
)
# A note with one of these is about the hand above its own.
PREVIOUS = ("previous", "above", "vorherig", "vorig", "前の", "上一")
# A penalty with one of these phrases may be counted already, or may not be due as it is written.
WITHDRAWN = (
    *("waive", "withdraw", "overturn", "appeal", "rescind", "revers", "let off", "let him off"),
    *("let her off", "erlassen", "zurückgen", "aufgehoben", "撤回", "撤銷", "撤销", "免除"),
)
NOT_DUE = (
    *("includ", "already", "not ", "no ", "if ", "unless", "next ", "last week", "last time"),
    *("warning", "twice", "x2", "×2", "2x", "2×", "nicht", "wenn ", "falls ", "nächst", "zweimal"),
    *("済", "已", "次回", "下次", "警告", *WITHDRAWN, *VOID),
)
FAILED_TO_FOLLOW = ("not follow", "nicht bedien", "nicht bekannt")  # a reason, despite its "not"
# A remark or a heading with one of these changes the scores in a way that Cardref can't apply.
CHANGES_SCORES = (
    *("double", "x2", "×2", "scores twice", "counts twice", "multiplier", "disqualif", "forfeit"),
    *("wrong column", "wrong way", "scores swapped", "doppelt", "faktor", "vertauscht"),
    *("倍", "失格", "取消資格"),
)
TAKES_POINTS = ("minus", "docked", "反則", "減点", "罰", "罚", "扣", "犯規", "犯规")
# A remark with one of these may change who scores, if the sheet has only the contracts.
ABOUT_CONTRACTS = ("partner", "sat out", "sits out", "house rule", "double")
STANDS_IN = ("played for", "plays for", "instead of", "in place of", "replace", "substitut")
# A title with one of these may head the next page of a match.
NEXT_PAGE = (
    *("page", "continued", "cont.", "cont'd", "seite", "fortsetzung"),
    *("ページ", "枚目", "続き", "頁", "页", "續", "续"),
)
NUMBER_WORDS = {
    *("five", "ten", "fifteen", "twenty", "thirty", "forty", "fifty", "hundred"),
    *("fünf", "zehn", "zwanzig", "fünfzig", "hundert"),
}
MONTHS = (  # one string for each month, holding its English and German spellings
    *("january jan januar jänner", "february feb februar", "march mar märz mär mrz", "april apr"),
    *("may mai", "june jun juni", "july jul juli", "august aug", "september sept sep"),
    *("october oct oktober okt", "november nov", "december dec dezember dez"),
)
TICKED = {"x", "✓", "✔"}  # a cell that is ticked to mean yes
MARKS = {*"✓✔○◯〇✗✘✕●"}  # a win or a loss, in a player's cell
DRAWS = {"d", "draw", "tie", "unentschieden", "△", "分", "引分", "引き分け", "平手", "和局"}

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
    "waive": "waived",
    "waiver": "waived",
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
# A column with one of these headings gives the hand numbers, if no column is headed Hand.
ROUND_LABELS = {
    *("#", "no", "no.", "nr", "nr.", "number", "index", "unnamed: 0", "s.no", "s.no.", "hands"),
    *(f"{word}{mark}" for word in ("round", "game") for mark in ("", " #", " no", " no.")),
    *("round number", "game number", "rounds", "games", "deal #", "deal no", "deal no."),
}
HAND_NUMBER_PREFIXES = ("hand", "trick", "round", "game", "deal", "no", "no.", "h", "r", "g")
# A new match starts where one of these columns changes and the hand numbers start again.
MATCH_LABELS = {
    *("date", "table", "event", "session", "round", "club", "venue", "place", "title"),
    *("game", "match", "day", "week", "evening"),
}
PLAYER_LABELS = {"player", "name", "player name", "pair", "team"}
FIGURE_LABELS = ("points", "card points", "pictures", "score", "scores", "total", "running total")
REMARK_LABELS = {
    *("note", "notes", "comment", "comments", "remark", "remarks", "memo"),
    *("notiz", "notizen", "bemerkung", "bemerkungen", "備考", "メモ", "備註"),
}
SUM_LABELS = {"sum", "check", "total", "winner"}  # columns calculated from the rest of the row
NOTE_LABELS = REMARK_LABELS | SUM_LABELS  # columns that hold no player's figures
# These hold the points that nobody has claimed.
LEFTOVER_LABELS = {"discard", "discards", "discarded", "difference", "diff", "check"}
# Headings of extra columns that groups add. These are unlikely to be players' names.
EXTRA_LABELS = {
    *LEFTOVER_LABELS,
    *("margin", "signature", "signed", "initials", "verified"),
    *("result", "outcome", "status", "bonus", "penalty", "winners"),
    *("rank", "position", "average", "id", "game id", "match id", "timestamp", "duration"),
    *("seat", "role", "team", "side", "contract", "target", "year", "season", "tournament"),
    *("amount", "value", "stake", "bet", "pot", "boli", "goal", "needed", "fine", "fines"),
    *("pts", "score", "marks", "got", "won", "lost"),
    *MATCH_LABELS,
    *ROUND_LABELS,
}
TEAM_LABELS = {
    *("team", "teams", "pair", "pairs", "side", "sides"),
    *("partner", "partners", "partnerships"),
}
PENALTY_LABELS = {"pen", "penalty", "penalties", "deduction", "deductions", "revoke", "revokes"}
# An adjustment's reason that has one of these in it is about a revoke.
REVOKE_STEMS = (
    *("revok", "reneg", "follow suit", "following suit", "bedien", "renonce"),
    *(f"follow {lead}" for lead in ("spade", "heart", "diamond", "club", "trump")),
    *("フォロー", "リボーク", "跟牌", "未跟", "沒跟", "没跟"),
)
BONUS_LABELS = {"bonus", "bonuses", "adjustments", "correction", "corrections"}
# A heading that ends with one of these is over the players' start numbers or member numbers.
NUMBER_LABELS = {"no", "no.", "nr", "nr.", "#", "number", "id"}
# A row under the header may have these words in the players' columns.
SEATS_AND_UNITS = {
    *("north", "east", "south", "west", "n", "e", "s", "w", "seat", "nord", "ost", "süd", "o"),
    *("東", "南", "西", "北", "东", "points", "point", "pts", "pt", "score", "scores", "pkt", "点"),
}
MONEY_WORDS = {
    *("paid", "pays", "owes", "kitty", "fee", "fees", "drinks", "€", "$", "£", "bezahlt", "kasse"),
}
# A remark or a row that has one of these words is about money or about the standings.
HARMLESS_WORDS = {
    *MONEY_WORDS,
    *("wins", "won", "place points", "platzpunkte", "pos", "startnr", "startnr.", "bids won"),
    *("seat", "seats", "par", "league points", "match points", "hands won"),
}

# The labels of a sheet's rows, besides the keywords.
ROW_SYNONYMS = {
    **dict.fromkeys(("sum", "σ", "∑", "grand total", "final total", "final score"), "totals"),
    **dict.fromkeys(("sub-total", "sub total", "subtotals", "running total"), "subtotal"),
    **dict.fromkeys(("brought forward", "carried forward", "carried over", "b/f"), "start"),
}
# Rows that are worked out from the totals, and aren't read.
SUMMARY_LABELS = {"rank", "place", "position", "average", "winner", "winners", "difference"}
GRAND_TOTAL = "grand total"
SUMMARY_TITLES = {  # titles of worksheets that hold no match
    *("summary", "total", "totals", "standings", "league", "league table", "season", "overall"),
    *("leaderboard", "ranking", "rankings", "stats", "statistics", "overview"),
}
NO_FIGURE = NOTHING | {"x", "--", "/", "n/a", "ー"}  # a player's cell that holds no number
WINNER_LABELS = {"winner", "winners", "won by"}
MADE_LABELS = {"result", "outcome", "won", "success"}  # columns that say if the bid was made
WORKSHEET = "Worksheet"  # labels each worksheet when a workbook is written as one CSV
FIGURE_KINDS = {  # the words that may follow the keyword Figures, and what each means
    **dict.fromkeys(("points", "card points", "pictures"), "points"),
    **dict.fromkeys(("scores", "score"), "scores"),
    **dict.fromkeys(("totals", "total", "running totals", "running total"), "totals"),
}
