"""Messages for records that the standings leave out, and for a league's warnings."""

from languages.wording import By, When, Wording, by_word
from referee.facts import exclusions, warnings

WORDING = Wording(
    facts={
        exclusions.OtherGame: "It is {game:game}, and the league is {league:game}.",
        exclusions.StillInPlay: "Hand {hand} is still being played.",
        exclusions.NotRedealt: "Hand {hand} is void, and hasn't been dealt again.",
        warnings.ReadingUnconfirmed: "It is counted as it was before the upgrade, but it could be "
        "read in another way.",
        exclusions.Duplicate: (
            When(
                "file",
                When(
                    "match",
                    "It is the same as match {match} of {file}.",
                    "It is the same as {file}.",
                ),
                "It is the same as the record at index {index}.",
            ),
            "If both were really played, give them different tables or dates.",
        ),
        warnings.PossibleDuplicate: (
            When(
                "file",
                When(
                    "match",
                    "It looks like another version of match {match} of {file}.",
                    "It looks like another version of {file}.",
                ),
                "It looks like another version of the record at index {index}.",
            ),
            "Both are counted.",
        ),
        warnings.SimilarNames: (
            "{one} and {other} are counted as two players, but may be one.",
            When("id", "One has the id {id:shown}, and the other has none."),
        ),
        warnings.SumsDisagree: (
            "It is counted, though its own sums disagree. {first}",
            By("more", {0: ""}, "(+{more} more)"),
        ),
        warnings.OneTable: "{names} are one player elsewhere, but share this table, so here "
        "each is counted as written.",
        warnings.DateInDoubt: "The date {written:shown} could be {days:or}. It is left unknown, "
        "and so are any like it. Say which order the dates are in, or write the whole year first.",
        warnings.DateAssumed: by_word(
            "cause",
            year="The date {written:shown} has no year. It is taken as the latest such "
            "day, {taken}, and so are any like it.",
            unread=(
                "The date {written:shown} can't be read. Write it as 2026-03-06.",
                When(
                    "taken",
                    "Any such match has the day that it was added.",
                    "Any such match stays after the one before it.",
                ),
            ),
        ),
    },
)
