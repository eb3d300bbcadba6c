"""Phrases for the command line's report."""

from languages.wording import By, Plural, When, Wording

WORDING = Wording(
    phrases={
        "report_title": Plural(
            "hands", "{file}: {game:game}, {hands} hand", "{file}: {game:game}, {hands} hands"
        ),
        "in_cell": "cell {cell}",
        "question_to_ask": "Hand {hand}: {text}",
        "accusation_in_doubt": "In doubt. {text}",
        "possible_slip": "Hand {hand}, a possible slip: {text}",
        "not_checked": "{file} can't be read, so it wasn't checked.",
        "hand_status": By(
            "status",
            {
                "in_progress": "in progress",
                "unscorable": "can't be scored",
                "void": "void",
                "awarded": "awarded",
            },
            "",
        ),
        "sat_out": "out",
        "adjusted": When("reason", "adjustment: {reason}", "adjustment: no reason given"),
        "tally": Plural(
            "records",
            "{records} record: {valid} valid, {with_findings} with findings, "
            "{unreadable} unreadable.",
            "{records} records: {valid} valid, {with_findings} with findings, "
            "{unreadable} unreadable.",
        ),
        "heading": By(
            "name",
            {
                name: name.replace("_", " ").capitalize()
                for name in (
                    *("hand", "start", "total", "rank", "player", "matches", "wins", "hands"),
                    *("illegal_plays", "doubtful_plays", "average", "rating", "played"),
                    *("place_points", "win_rate", "byes", "number", "team", "players"),
                    *("provisional", "id", "undated", "names"),
                )
            },
            "{name}",
        ),
        "round_heading": By(
            "figure", {"place_points": "Round {round}: place points"}, "Round {round}"
        ),
        "round_title": "Round {round}",
        "table_line": "Table {table}: {players:commas}",
        "byes_line": "Bye: {players:commas}",
        "left_out": "{match}: left out. {reason}",
        "provisional": "{match}: provisional. {reason}",
        "reading": "Reading",
        "passed_over": "{file} is passed over: it isn't a log or sheet.",
        "no_file_named": "Name a file or a folder, or - for standard input.",
        "json_or_csv": "Choose --json or --csv, not both.",
        "no_play_sheet": "No tricks can be recorded for this game and these players. Use a log.",
    }
)
