"""Messages for faults in a roster, a seating or an event."""

from languages.wording import By, Plural, Wording

WORDING = Wording(
    hints={
        "namesake_unconfirmed": "If it is another person, add ?namesakes=true.",
        "standings_not_final": "To seat the round anyway, send even_if_unfinished: true.",
    },
    errors={
        "out_of_range": "Expected a number from {least} to {most:thousands}.",
        "not_a_scale": "Give the points for each place from the first down, such as 4,3,2,1.",
        "not_an_address": "An address starts with http:// or https://.",
        "hands_each_uneven": "At a table of {players}, the players can't each play {hands} hands. "
        "Choose {choices:or} hands for each player.",
        "hand_word_for_round": "{found:Shown} begins a hand. For a round of an event, write "
        "{words:or}.",
        "wrong_table_size": "With these rules, {game:game} is played at tables of {allowed:or}.",
        "too_few_to_seat": "It takes at least {least} players to seat a round, and the number "
        "present is {found}.",
        "entrant_repeated": "{name} is listed twice. If they are two people, add a start number or "
        "a club to each name.",
        "not_entered": "{name} isn't one of the players.",
        "no_fixed_pairs": "{game:game} isn't played in fixed pairs, so nobody can have a partner.",
        "partner_missing": "{name} needs one partner who is also playing. Either everyone has a "
        "fixed partner, or nobody has.",
        "roster_empty": "This list has no names.",
        "roster_needs_header": "It isn't clear what this list's columns are. Add a first line that "
        'names them, such as "Name, Team" or "Last name, First name".',
        "roster_row_unclear": "It isn't clear how to read {found:shown}. Put a name that has a "
        "comma in quotes. If the list has other columns, name them all in a first line.",
        "roster_column_repeated": "This list has a second column headed {found:shown}. Put all the "
        "players in one column.",
        "roster_in_worksheets": "This workbook has several worksheets. Copy the list of players, "
        "and paste it.",
        "namesake_unconfirmed": "{name} is already listed. Is this another person of that name?",
        "number_taken": "{names} can't both have the start number {number}.",
        "not_on_roster": "Nobody on the roster has the id {id}.",
        "player_was_seated": "{name} has been seated in {event}, and so must stay on the roster. "
        "You can leave them unranked.",
        "no_such_event": "The league has no such event.",
        "no_such_round": "Round {number} hasn't been seated.",
        "round_not_next": "The next round to seat is round {next}.",
        "round_not_last": "Only the last round can be taken back.",
        "nobody_to_swap": "Choose two different players, at least one of whom is in this round.",
        "table_has_begun": "Table {table} of round {round} already has a hand or a decision, so "
        "it can't be changed or taken back. Remove its match first, or record a substitute in it.",
        "event_changed_meanwhile": "The event was changed while the round was being seated. Look "
        "at it, and try again.",
        "standings_not_final": By(
            "tables",
            {0: "A name hasn't been matched to the roster, so the standings may still change."},
            Plural(
                "tables",
                "{tables} table hasn't finished, so the standings may still change.",
                "{tables} tables haven't finished, so the standings may still change.",
            ),
        ),
    },
)
