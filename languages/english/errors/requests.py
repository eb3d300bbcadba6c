"""Messages for faults in a request or a batch as a whole."""

from languages.wording import By, When, Wording, by_word, unknown

WORDING = Wording(
    hints={
        "key_needed": "Send the key as: Authorization: Bearer KEY",
        "verdict_too_large": "Ask for it with detail=summary, or split the record.",
        "too_many_evenings": "Ask for JSON, or leave the evenings out.",
    },
    errors={
        "no_such_route": "There is nothing at this address. /docs lists the routes.",
        "no_such_verdict": "No verdict has this id. If it expired, post the record again.",
        "cache_unavailable": "The cache is out of reach, so no verdict can be looked up. Try again "
        "shortly.",
        "not_pinned": by_word(
            "cause",
            full="The server has no room to pin more verdicts, so this link may stop "
            "working before its date.",
            client_full="You have pinned as many verdicts as one client may, so this link may "
            "stop working before its date.",
            failed="The verdict couldn't be pinned just now, so its link may stop working "
            "before its date.",
        ),
        "verdict_too_large": When(
            "most_cards",
            "A replay can have at most {most_cards:thousands} cards.",
            "This verdict would be over {most:mib}.",
        ),
        "no_room": "The server has no room on its disk for this upload just now. Try again later, "
        "or send fewer records at a time.",
        "wrong_method": "This route takes {allowed:commas}.",
        "bad_request": "The request can't be answered: {reason:cause}.",
        "key_needed": "This service needs a key.",
        "too_much_searching": "So many of these matches have faults or unknown cards that they "
        "can't all be checked at once. Send fewer at a time, or give the house rules that were "
        "played.",
        "too_many_requests": "Too many requests. Try again in {seconds} s.",
        "our_fault": "Cardref failed, through no fault of the request.",
        "unknown_parameter": unknown("{found:shown} isn't a parameter of this route."),
        "parameter_missing": "{name} is required.",
        "parameter_repeated": "{name} is given more than once.",
        "repair_not_offered": "The verdict has no repair {repair:shown} for hand {hand}. If the "
        "file has changed, check it again.",
        "repair_not_possible": "This repair can't be made here without changing more. Make it by "
        "hand.",
        "body_compressed": "The body must not be compressed.",
        "body_too_large": "The body may be at most {most:mib}.",
        "body_short": "The body ended after {found:thousands} of its {declared:thousands} bytes.",
        "body_broken": "The body was cut off, or its chunks are broken.",
        "body_stalled": "The body stalled for {seconds} seconds.",
        "wrong_media_type": by_word(
            "of",
            record="{found:shown} isn't a format of a record. Send JSON, a log, CSV or a workbook.",
            batch="{found:shown} isn't a format of a batch. Send JSON, NDJSON or a form of files.",
        ),
        "form_broken": "The multipart form is broken or cut off.",
        "form_needs_boundary": "The multipart form's Content-Type gives no boundary.",
        "form_too_large": "A form may have at most {most:thousands} files, with short headers.",
        "not_one_file": (
            "Expected one form field named file, but found {found}.",
            By("found", {0: ""}, "Several go to /v1/batches."),
        ),
        "no_files": "The form has no files. Send each as a field named file.",
        "file_needs_name": "Each file of a batch needs its file name.",
        "not_a_batch": 'Expected {{"records": […]}}, with a list of records and no other field.',
        "no_records": "There are no records. Expected one on each line.",
        "ndjson_not_utf8": "NDJSON must be UTF-8, and this is UTF-16.",
        "too_many_records": (
            "This kind of batch may have at most {most:thousands} records.",
            When("most_in_ndjson", "NDJSON takes {most_in_ndjson:thousands}."),
        ),
        "too_many_evenings": "With a column for each evening, the standings would have over "
        "{most:thousands} cells.",
        "too_many_players": "A league may have {most:thousands} players.",
    },
)
