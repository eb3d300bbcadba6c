"""Messages for faults in a request to a league."""

from languages.wording import By, Plural, When, Wording, by_word

WORDING = Wording(
    hints={
        "leagues_unavailable": By(
            "cause", {"off": "Turn them on with CARDREF_DATA or CARDREF_DATABASE_URL."}, ""
        ),
        "league_key_needed": "Send the key as: Authorization: Bearer KEY",
        "if_match_needed": "To replace it, send its ETag as If-Match.",
        "table_may_not": By(
            "what",
            {"ids": "Write to the match's /hands, which keeps the ids that you can't see."},
            "",
        ),
        "hand_exists": "To change it, send the hand's ETag as If-Match.",
        "changed_meanwhile": "For a match, GET its /record or its /hands, which any of its "
        "writers may read.",
    },
    errors={
        "leagues_unavailable": by_word(
            "cause",
            off="This server keeps no leagues.",
            down="The leagues' database can't be reached just now. Try again shortly: "
            "sending a match twice does no harm.",
            missing="The leagues' database has gone. Whoever runs the server must restore it.",
            disk_full="The server's disk is full, so this wasn't saved.",
            newer="The leagues' database is from a later release of Cardref than this one.",
        ),
        "no_such_league": "No league has this id.",
        "link_replaced": "This link has been replaced. Ask the league's director for the new one.",
        "owner_key_needed": "Making a league on this server needs the owner's key. Ask whoever "
        "runs the server for the owner's link.",
        "write_unconfirmed": "The database didn't confirm the change, so it may or may not have "
        "been made. Look at the league before you try again.",
        "league_deleted": "This league was deleted. Its director can restore it until {until}.",
        "league_key_needed": "This needs one of the league's keys, and the request has none that "
        "is still good.",
        "key_not_enough": By(
            "needs",
            {"director": "Only the director's key can do this."},
            "A table's key is good for its own match alone.",
        ),
        "match_for_a_table": "A table's key needs the name of its match, and no other key has one.",
        "league_full": (
            by_word(
                "of",
                matches="A league can hold {most:thousands} matches.",
                versions="A league can hold {most:thousands} versions of its files.",
                bytes="A league can hold {most:mib}.",
                keys="A league can have keys for {most:thousands} tables.",
                players="A roster can have {most:thousands} players.",
                names="A player's name can change {most:thousands} times.",
                events="A league can have {most:thousands} events.",
                rounds="An event can have {most:thousands} rounds.",
                decisions="A match can have {most:thousands} decisions.",
                links="A league can have had {most:thousands} members' links.",
            ),
            "This would take it past that, so nothing was saved.",
        ),
        "server_full": by_word(
            "of",
            leagues="This server has as many leagues as it allows. Tell whoever runs it.",
            bytes="This server's leagues have filled their room, so nothing was saved. Tell "
            "whoever runs it.",
        ),
        "name_is_a_path": "{found:Shown} can't be a match's name, as it reads as a path.",
        "aliases_in_a_circle": "The aliases of {name} lead back to it. Keep one of the names.",
        "game_is_fixed": "A league's game can't be changed. Make another league.",
        "wrong_game": "It is {game:game}, and the league is {league:game}.",
        "match_not_in_league": "The league has no match called {name:shown}.",
        "no_such_version": "This match has versions from 1 to {latest}.",
        "no_such_player": When(
            "ids",
            "Several players are called {name}. Ask for one by id: {ids:or}.",
            "Nobody called {name} has a match that counts.",
        ),
        "match_withdrawn": "The director has withdrawn {name:shown}.",
        "match_locked": "The director has locked {name:shown}, so it can't be changed.",
        "match_confirmed": "The players have confirmed the totals of {name:shown}, so only the "
        "director or a scorer can change it.",
        "match_busy": "Too many people are changing this match at once. Try again.",
        "hand_not_in_match": Plural(
            "count", "This match has {count} hand.", "This match has {count} hands."
        ),
        "hand_not_next": "The next hand to save is hand {next}.",
        "hand_does_not_count": "That hand is void, or is after the match's end.",
        "hands_need_one_match": "This file has {found:thousands} matches, so it can only be "
        "replaced whole.",
        "match_not_chosen": "This file has {found:thousands} matches. Say which, as match.",
        "match_needs_players": "This hand begins a match, so name its players.",
        "totals_differ": "The league has other totals for this match now. Look at them again.",
        "too_many_streams": "This server can't send events to any more pages just now.",
        "hand_exists": "The match already has another hand {hand}.",
        "no_such_decision": "This match has no such decision. It may have been taken back.",
        "no_such_change": "The history has no such entry.",
        "no_such_table": "No table has a key for {name:shown}.",
        "cannot_undo": "This can't be undone alone, as it has been changed again since, or isn't "
        "a change that can be undone.",
        "field_not_in_decision": "A decision of the kind {kind} has no field {field}.",
        "points_of_wrong_sign": By(
            "kind",
            {"penalty": "A penalty's points are negative, such as -50. A bonus gives points."},
            "A bonus's points are positive. A penalty takes points off.",
        ),
        "not_at_this_table": "{name} isn't one of this table's players. Ask the director to add "
        "them to the table's code.",
        "table_may_not": by_word(
            "what",
            rules="A table plays by the league's house rules. Only the director can change them.",
            start="Only the director or a scorer can start a match partway through.",
            totals="A table saves each hand. Only the director or a scorer can enter just the "
            "totals.",
            ids="Only the director or a scorer can change the players' ids.",
            awarded="Only the director can award scores, or change an award.",
            waived="Only the director can withdraw a finding, or change a waiver.",
            bonus="A table can only take points off. Ask the director to give points.",
            remove_penalty="A table can remove only the penalties that it entered itself.",
            several="A table's key saves one match, and this file has several.",
        ),
        "match_waiting": "It counts once the director has answered a question about it.",
        "match_unread": "It can't be read. The director can see why, and fix it.",
        "name_taken": "The league already has another file called {name:shown}.",
        "if_match_needed": "The league already has another file called {name:shown}.",
        "changed_meanwhile": "Somebody else has changed this since you last saw it. Look at it "
        "again first.",
        "export_damaged": (
            by_word(
                "cause",
                broken=When(
                    "entry",
                    "{entry:Shown} in the zip is damaged, or packed in an unusual way.",
                    "The zip is damaged or cut off.",
                ),
                not_a_zip="This file isn't a league's export, which is a zip file.",
                missing="This isn't a whole export of a league: it lacks {entry:shown}.",
                format="This isn't a format of export that this release of Cardref knows.",
                changed="{entry:Shown} has been changed since it was exported.",
                disagrees="{entry:Shown} doesn't agree with the rest of the export.",
                wrong="{entry:Shown} in the export can't be read. {reason}",
            ),
            "No league was made.",
        ),
    },
)
