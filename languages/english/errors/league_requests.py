"""Messages for faults in a request to a league."""

from languages.wording import By, When, Wording, by_word

WORDING = Wording(
    hints={
        "leagues_unavailable": By(
            "cause", {"off": "Turn them on with CARDREF_DATA or CARDREF_DATABASE_URL."}, ""
        ),
        "league_key_needed": "Send the key as: Authorization: Bearer KEY",
        "if_match_needed": "To replace it, send its ETag as If-Match.",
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
