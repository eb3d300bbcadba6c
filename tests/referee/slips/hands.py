"""One legal hand of Pik Dame, to make slips in."""

from tests.helpers import check, record

TRICKS = [
    *("KD 7D 9D 8D", "QH AH 7H 8H", "10S 8S 7S AS", "JD QS 9H QD"),
    *("KH KS QC JH", "9C AC 8C JC", "7C JS KC 10C", "10H 10D AD 9S"),
]
SCORES = {"Anna": 38, "Ben": 14, "Cleo": 47, "Dev": -32}
SWAPPED = {6: "AC 9C 8C JC"}  # this swap makes Cleo seem to revoke
REVOKE = {"dealer": "Dev", "tricks": ["QS AS 7H 8S", "KS 9S 10S JS"]}  # by Cleo, in trick 1


def hand(changes=None, upto=8, **more):
    """The first `upto` tricks. `changes` maps a trick's number to the cards to write instead."""
    tricks = [(changes or {}).get(count, trick) for count, trick in enumerate(TRICKS[:upto], 1)]
    return {"dealer": "Dev", "tricks": tricks, **more}


def judged(*hands, **more):
    return check(record("pik-dame", *hands, **more))


def codes(verdict):
    return [finding["code"] for finding in verdict["findings"]]


def repairs(verdict, index=0):
    return [repair["id"] for repair in verdict["hands"][index].get("repairs", ())]
