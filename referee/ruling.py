"""The verdict in a sentence or two."""

from referee.findings import BEFORE_PLAY, CONTRADICTION, ILLEGAL, MISMATCH
from referee.verdict import IN_PROGRESS, UNSCORABLE, Verdict
from referee.words import counted, listed, numbered


def ruling(verdict: Verdict) -> str:
    return f"{_faults(verdict)} {_outcome(verdict)}"


def _faults(verdict: Verdict) -> str:
    if verdict.valid:
        if all(hand.table.evidence == "result" for hand in verdict.hands):
            return "The results add up."
        return "No illegal play was found."
    kinds = ["breach" if f.code in BEFORE_PLAY else f.kind for f in verdict.findings]
    nouns = {
        ILLEGAL: "illegal play",
        "breach": "broken rule",
        CONTRADICTION: "contradiction",
        MISMATCH: "wrong score",
    }
    found = [counted(kinds.count(kind), noun) for kind, noun in nouns.items() if kind in kinds]
    return f"Found {listed(found)}."


def _outcome(verdict: Verdict) -> str:
    best, last = max(verdict.totals), verdict.hands[-1]
    top = [seat for seat, total in enumerate(verdict.totals) if total == best]
    names, one = last.table.who(top), len(top) == 1
    if verdict.finished:
        return f"{names} {'wins' if one else 'win'} with {best}."
    if lost := [h.table.number for h in verdict.hands if h.status == UNSCORABLE and h.counted]:
        which = numbered("Hand", lost) if len(lost) < 6 else f"{len(lost)} hands"
        return f"{which} can't be scored, so there is no winner yet."
    state = "The match isn't over"
    if last.status == IN_PROGRESS:
        state = f"Hand {last.table.number} is still being played"
    if len(top) == len(verdict.totals):
        return f"{state}."
    return f"{state}, and {names} {'leads' if one else 'lead'} with {best}."
