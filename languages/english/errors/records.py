"""Messages for faults in a record's content, whichever format it came in."""

from languages.wording import By, When, Wording, by_word, unknown

_PLAYERS_IN_JSON = 'In JSON, the hand\'s "players" say who is at the table.'

WORDING = Wording(
    hints={
        "wrong_player_count": By(
            "remedy",
            {
                "out": 'In JSON, that is "out": {spare:json} or "players": {keep:json}.',
                "substitute": 'In JSON, that is "players": {keep:json}.',
                "fewer_out": _PLAYERS_IN_JSON,
            },
            "",
        ),
        "wrong_type": By(
            "expected", {"record": "Expected a record, as an object, but found {found:shown}."}, ""
        ),
        "trumps_needed": When("has_option", "In a file, that is the option no_trumps yes."),
        "nobody_sits_out": _PLAYERS_IN_JSON,
        "not_yes_or_no": "In JSON, that is true or false.",
    },
    errors={
        "required": "This is required, and missing.",
        "wrong_type": by_word(
            "expected",
            record="This file isn't the record of a game.",
            hand="Expected a hand, as an object, but found {found:shown}.",
            start="Expected start, as an object, but found {found:shown}.",
            adjustment="Expected an adjustment, as an object, but found {found:shown}.",
            options="Expected an object of house rules, but found {found:shown}.",
            card_values="Expected cards with their values, such as QS -30, but found "
            "{found:shown}.",
            by_player="Expected an object with an entry a player, but found {found:shown}.",
            object="Expected an object, but found {found:shown}.",
            request="Expected an object, but found {found:shown}.",
            time="Expected a time such as 2026-03-06T19:30:00Z, but found {found:shown}.",
            date="Expected a date such as 2026-03-06, but found {found:shown}.",
            text="Expected text, but found {found:shown}.",
            game="Expected the name of a game, but found {found:shown}.",
            name="Expected a player's name, but found {found:shown}.",
            move="Expected a card or a move, but found {found:shown}.",
            declaration="Expected a declaration such as trump, but found {found:shown}.",
            list="Expected a list, but found {found:shown}.",
            names="Expected a list of names, but found {found:shown}.",
            cards="Expected a list of cards, but found {found:shown}.",
            moves="Expected a list of moves, but found {found:shown}.",
            tricks="Expected a list of tricks, but found {found:shown}.",
            bids="Expected a list of bids, but found {found:shown}.",
            adjustments="Expected a list of adjustments, but found {found:shown}.",
            waiver="Expected a waiver, as an object, but found {found:shown}.",
            waivers="Expected a list of waivers, but found {found:shown}.",
            hands="Expected a list of hands, but found {found:shown}.",
        ),
        "too_many": by_word(
            "of",
            hands="Found {found:thousands} hands, and the limit is {most:thousands}.",
            fields="Found {found:thousands} fields, and the limit is {most:thousands}.",
            entries="Found {found:thousands} entries, and the limit is {most:thousands}.",
            names="Found {found:thousands} names, and the limit is {most:thousands}.",
            cards="Found {found:thousands} cards, and the limit is {most:thousands}.",
            moves="Found {found:thousands} moves, and the limit is {most:thousands}.",
            tricks="Found {found:thousands} tricks, and the limit is {most:thousands}.",
            bids="Found {found:thousands} bids, and the limit is {most:thousands}.",
            bids_in_all="The record has {found:thousands} bids by here, and the limit is "
            "{most:thousands}.",
            adjustments="Found {found:thousands} adjustments, and the limit is {most:thousands}.",
            waivers="Found {found:thousands} waivers, and the limit is {most:thousands}.",
            characters="Found {found:thousands} characters, and the limit is {most:thousands}.",
        ),
        "too_deep": "Nesting may be at most {most} levels deep.",
        "unknown_field": unknown(
            by_word(
                "of",
                record="{found:shown} isn't a field of a record.",
                hand="{found:shown} isn't a field of a hand.",
                start="{found:shown} isn't a field of start.",
                adjustment="{found:shown} isn't a field of an adjustment.",
                waiver="{found:shown} isn't a field of a waiver.",
                move="{found:shown} isn't a field of a move.",
                request="{found:shown} isn't a field that can be given here.",
            )
        ),
        "unknown_game": unknown("{found:shown} isn't a game that Cardref knows."),
        "unknown_player": unknown("{found:shown} isn't one of the players."),
        "unknown_option": unknown(
            When(
                "game",
                "{found:shown} isn't an option of {game:game}.",
                "{found:shown} isn't an option of any game.",
            )
        ),
        "unknown_choice": unknown("{found:shown} isn't a choice for {of}."),
        "unknown_declaration": unknown("{found:shown} isn't a declaration."),
        "not_a_card": When(
            "capture",
            "{found:Shown} isn't a card. Expected a rank and a suit, or a capture such as 7Hx3S.",
            By(
                "found",
                {"?": "? may stand only for a card that was played or taken."},
                "{found:Shown} isn't a card. Expected a rank and a suit, such as QS or 10♥.",
            ),
        ),
        "not_a_card_value": "Expected a card and its value, such as QS -30, but found "
        "{found:shown}.",
        "card_valued_twice": "{card} is given two values.",
        "value_not_in_pack": "The pack has no {cards:or} to give a value to.",
        "trumps_needed": When(
            "has_option",
            "Trumps must be a suit. If the bidder may name no trumps, set that house rule.",
            "Trumps must be a suit in {game:game}.",
        ),
        "not_a_suit": "{found:Shown} isn't a suit. Expected S, H, D or C, a symbol or a word.",
        "not_a_number": "Expected a whole number, such as 12 or -50, but found {found:shown}.",
        "not_a_bid": "Expected a bid or a pass, with or without a player's name before it, but "
        "found {found:shown}.",
        "not_yes_or_no": "Expected yes or no, but found {found:shown}.",
        "number_too_large": "A number may be at most {most:thousands} either side of zero.",
        "number_too_small": "Expected {least} or more, but found {found}.",
        "number_inexact": "A number is too large to be echoed exactly. Send it as text.",
        "name_too_long": "A name may have at most {most} characters.",
        "name_has_controls": "A name can't have control characters in it.",
        "name_blank": "A name can't be blank.",
        "not_an_id": "{found:Shown} can't be an id, which has 1 to {most} printable characters.",
        "id_repeated": "Two players have the id {found:shown}.",
        "name_repeated": "{name} is listed twice.",
        "option_too_large": "{of:label} may be at most {most}.",
        "too_many_people": "A record may have {most} players, but this one has {found}.",
        "wrong_player_count": (
            When(
                "players",
                "{game:game} is for {allowed:span} players, but found {found}: {players:commas}.",
                "{game:game} is for {allowed:span} players, but found none.",
            ),
            By(
                "remedy",
                {
                    "out": "Say in each hand who sits it out, as in Out: {spare:commas}, or with "
                    "out in a sheet's cell. Or say in a hand who is at the table from then on, as "
                    "in Players: {keep:commas}.",
                    "substitute": "Say in the hand who is at the table, as in Players: "
                    "{keep:commas}. Or write Substitute: NEW for OLD.",
                    "fewer_out": "Too many are out. If someone took a place, write Substitute: NEW "
                    "for OLD.",
                },
                "",
            ),
            When("option", 'If all of them play, set the house rule "{option:label}".'),
        ),
        "not_at_table": "{name} isn't at the table in this hand, which has {table}.",
        "nobody_sits_out": "Nobody can be out in {game:game}, as the match belongs to the seats. "
        "If someone took a seat over, write Substitute: NEW for OLD.",
        "seats_changed": "A match of {game:game} belongs to its {seats} seats, so every hand has "
        "{seats} players.",
        "seat_moved": "{name} had another seat earlier, but a match of {game:game} belongs to its "
        "seats. A substitute has the place of the one replaced, and someone who comes back has "
        "their own.",
        "call_needs_card": "Expected the card after {found}, as in 2nd AS.",
        "partners_disagree": "{partners} are partners or share a seat, so their figures must be "
        "the same.",
        "field_not_in_game": "{game:game} has no use for {field}.",
        "totals_with_hands": "totals is for a match that has no hands. To have the final totals "
        "of these hands checked, give them as claimed.",
        "several_forms": (
            "A hand may have only one of {fields:fields}.",
            When("scores", "To have the table's own scores checked, give them as claimed."),
        ),
        "too_many_unknown": "The hand has {found} unknown cards, and the limit is {most}. If the "
        "suits were lost in saving, save the file as UTF-8. If not, record the hand by its result.",
        "waiver_names_nothing": "A waiver must say which finding it withdraws: by its player, "
        "trick or turn, move, card or code.",
        "unknown_finding": When(
            "nearest", "{found}: did you mean {nearest}?", "{found} isn't a finding's code."
        ),
        "move_needs_card": "A move needs its card.",
        "move_says_twice": "The move says the same thing twice, in its card and beside it.",
        "no_captures": "A card doesn't take another in {game:game}.",
        "never_declared": "{card} is never declared in {game:game}.",
        "column_names_another": "A move in one player's column names another.",
        "stock_needs_deal": "A stock needs the deal beside it.",
        "moves_need_layout": "Moves need the layout: the cards dealt face up.",
        "columns_need_leader": "Several players may lead first in {game:game}, so a first trick in "
        "columns needs the leader.",
    },
)
