"""Messages about a director's waivers."""

from languages.wording import Wording
from referee.facts import appeals

WORDING = Wording(
    meanings={
        "finding_waived": "The director has withdrawn a finding, and it counts against nobody.",
        "waiver_unused": "A director's waiver matches no finding that can be withdrawn.",
    },
    facts={
        appeals.Waived: "The director has withdrawn this finding, with the reason {reason:shown}. "
        "It was: {finding}",
        appeals.WaiverUnused: "The waiver with the reason {reason:shown} withdraws nothing, as no "
        "illegal play in this hand has all that it names. A wrong score must be named by its code, "
        "and a contradiction can't be withdrawn.",
    },
)
