"""Messages that say what changed in a league's match, and what its director decided."""

from languages.wording import Plural, Template, When, Wording, by_word


def _with_reason(text: str) -> Template:
    return When("reason", text + ", {reason}", text)


_HOUSE_RULE = "House rule ({name:label}): {before} → {after}"
_ADJUSTMENT = When(
    "is_bonus",
    _with_reason("Bonus: {player} {points}"),
    _with_reason("Penalty: {player} {points}"),
)

WORDING = Wording(
    phrases={
        "in_match": When("match", "Match {match}: {text}", "{text}"),
        "change": by_word(
            "code",
            match_added="New, with {players}",
            match_removed="Gone or unreadable, with {players}",
            players="Players: {before:commas} → {after:commas}",
            rule=_HOUSE_RULE,
            label="{name:keyword}: {before} → {after}",
            totals="Totals: {scores:commas}",
            scores="Hand {hand}: {scores:commas}",
            hand_added="Hand {hand} is new",
            hands_reordered="The hands are in another order",
            hand_removed="Hand {hand} is gone",
            hand_changed="Hand {hand} has changed, but not its scores",
            penalty_added=_ADJUSTMENT,
            penalty_removed=_with_reason("Adjustment removed: {player} {points}"),
            more=Plural("count", "{count} more change", "{count} more changes"),
            unread="It can't be counted, so the version before it still counts",
            setting="Setting {name}: {before} → {after}",
            house_rule=_HOUSE_RULE,
            dismissed=When(
                "after",
                When("about", "A warning about {about} is answered", "A warning is answered"),
                "A warning is shown again",
            ),
            alias="{name} counts as {after}",
            alias_removed="{name} no longer counts as {before}",
            penalty=_ADJUSTMENT,
            bonus=_ADJUSTMENT,
            award=_with_reason("Award in hand {hand}: {scores:commas}"),
            waiver=When(
                "player",
                "Appeal of {player} upheld in hand {hand}, {reason}",
                "Appeal upheld in hand {hand}, {reason}",
            ),
            finish=_with_reason("It counts as it stands"),
            count_once="The adjustment {player} {points} in hand {hand} counts only once",
            event=When("round", "{name}, round {round}", "{name}"),
            roster="{players:commas}",
            date="It was played on {date}",
            namesake="Its {player} is another person, who counts as {counts_as}",
        ),
    },
)
