"""Small files and records that tests in several folders use."""

import csv
import io

from tests.helpers import record
from tests.servers import ROOT

HAND = record("pik-dame", {"dealer": "Dev", "tricks": ["QS AS 7S 10S"]})
# Cleo revokes in trick 1.
LOG = """Game: Pik Dame
Players: Anna, Ben, Cleo, Dev

Hand 1
Dealer: Dev
1. QS AS 7H 8S
2. KS 9S 10S JS
"""
# Dev's total is wrong.
SHEET = """Game,Pik Dame
Hand,Dealer,Anna,Ben,Cleo,Dev
1,Dev,20,31,-12,28
2,Anna,0,31,25,11
Total,,20,62,13,93
"""
ROWS = [
    [int(c) if c.lstrip("-").isdigit() else c or None for c in row]
    for row in csv.reader(io.StringIO(SHEET))
]
# Two matches on one sheet.
BY_DATE = """Game,Pik Dame
Date,Hand,A,B,C,D
6 March,1,20,31,-12,28
,2,-9,40,25,11
13 March,1,-9,40,25,11
"""
# The start of a .po file. Format it with the language's tag.
PO_HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n"Language: {}\\n"\n\n'
TAGS = ("de", "ja", "zh-TW")  # the languages besides English


def saved_workbook(name):
    return (ROOT / "tests/data/workbooks" / name).read_bytes()
