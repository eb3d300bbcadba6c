"""Messages for records that the standings leave out, and for a league's warnings."""

from languages.wording import By, Plural, Several, When, Wording, by_word, plural_unless_zero
from referee.facts import exclusions, warnings

WORDING = Wording(
    facts={
        exclusions.OtherGame: "It is {game:game}, and the league is {league:game}.",
        exclusions.StillInPlay: "Hand {hand} is still being played.",
        exclusions.NotRedealt: "Hand {hand} is void, and hasn't been dealt again.",
        warnings.ReadingUnconfirmed: "It is counted as it was before the upgrade, but it could be "
        "read in another way.",
        exclusions.KnownCopy: "The director has said that it is a copy of another match.",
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
            When("is_counted", "Both are counted.", "It doesn't count until the director answers."),
        ),
        warnings.HandUnscored: "{finding} That hand counts for nobody.",
        warnings.MatchShort: When(
            "is_abandoned",
            Plural(
                "hands",
                "It was left after {hands} hand, and nobody has confirmed its totals.",
                "It was left after {hands} hands, and nobody has confirmed its totals.",
            ),
            Plural(
                "hands",
                "It stopped after {hands} hand, before its end, so it has no winner.",
                "It stopped after {hands} hands, before its end, so it has no winner.",
            ),
        ),
        warnings.TwoTables: (
            Several(
                "names",
                "{names} is also at another table in round {round}, and both scores count.",
                "{names} are also at another table in round {round}, and both scores count.",
            ),
            When(
                "file",
                When("match", "The other is match {match} of {file}.", "The other is {file}."),
            ),
        ),
        warnings.DateMissing: (
            "It has no date, so it is put under the day that it was added.",
            plural_unless_zero(
                "others", "So is {others} more match.", "So are {others} more matches."
            ),
        ),
        warnings.DecisionUnplaced: (
            by_word(
                "gone",
                match="The director made a decision about a match that this file no longer has.",
                hand="The director made a decision about a hand that this match no longer has.",
                player="The director made a decision about a player who is no longer in it.",
            ),
            When("counts", "Its points still count.", "It isn't applied."),
        ),
        warnings.AwardOutdated: "Hand {hand} has been changed since the director awarded its "
        "scores. The award still counts.",
        warnings.PenaltyTwice: "The director gave {player} {points} points, and the record has "
        "the same adjustment. Both count.",
        warnings.VersionUnread: "Its latest version can't be counted, so version {counted} still "
        "counts.",
        warnings.SimilarNames: (
            "{one} and {other} are counted as two players, but may be one.",
            When("id", "One has the id {id:shown}, and the other has none."),
        ),
        warnings.PlayerUnknown: (
            When(
                "candidates",
                "Is {name} a new player, or {candidates:or}?",
                "{name} isn't on the roster. Is this a new player?",
            ),
            "Until the director answers, their scores count for nobody.",
        ),
        warnings.PlayerUnclear: (
            Several(
                "candidates",
                "The name {name} has different ids in different matches. Is this the roster's "
                "{candidates}?",
                "More than one person is called {name}. Is this {candidates:or}?",
            ),
            "Until the director answers, their scores count for nobody.",
        ),
        warnings.TurnsUneven: "The hands for each player are set to {each}, but {names} played "
        "fewer, by sitting out too often. Every hand counts as written.",
        warnings.ByeLapsed: "{name} had a bye in round {round}, but is in this match. The match "
        "counts for them, and the bye doesn't.",
        warnings.SeatingDiffers: Several(
            "absent",
            "{absent} was seated at this table, but isn't in its match.",
            "{absent} were seated at this table, but aren't in its match.",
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
