"""Logs and names that several of the pages' tests use."""

from tests.helpers import EXAMPLES

PIK_DAME = "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\n"
SLIP = (EXAMPLES / "pik-dame-slip.txt").read_text("utf-8")
DOUBT = (EXAMPLES / "pik-dame.txt").read_text("utf-8").replace("6. 9C AC", "6. AC 9C")
REPAIR = "Yes, fix it"  # the first such button makes the likeliest repair
REPAIRED_RULING = "No illegal play was found. Ben wins with 141."
NAMES = ["山田太郎さん", "श्रीनिवासन कृष्णमूर्ति", "عبد الرحمن", "Maximiliane Obermüller"]
STONES = """Game: Kakeya Toranpu
Players: Anna, Ben, Cleo, Dev
Hand 1
Points: Anna 10, Ben 6
Adjustment: Ben -2, talk
Adjustment: Anna 1, gift
Hand 2
Substitute: Emi for Ben
Points: Anna 3, Emi 13
"""
FOREIGN = """Game: Kaali Teeri
Players: 山田太郎さん, श्रीनिवासन कृष्णमूर्ति, عبد الرحمن, Maximiliane Obermüller, فاطمة, Dev
Start: 山田太郎さん 1500, عبد الرحمن -174
Bidder: 山田太郎さん
Bid: 150
Partners: عبد الرحمن
Made: yes
Adjustment: فاطمة -24, late
"""
ALPHABETICAL = "Game,Pik Dame\nHand,Dealer,Anna,Ben,Cleo,Dev\n" + "".join(
    f"{number},{dealer},67,0,0,0\n"
    for number, dealer in enumerate(["Anna", "Cleo", "Ben", "Dev"] * 2, 1)
)
NO_MINUS = "Game;Pik Dame\nHand;Anna;Ben;Cleo;Dev\n1;67;0;0;0\n2;20;31;12;28\nTotal;87;31;-12;28\n"
