"""Messages for a sheet that can't be printed, and for a photo that can't be read."""

from languages.wording import When, Wording, by_word

WORDING = Wording(
    hints={
        "photo_of_several_sheets": "Read one sheet at a time, with ?pages=1 or ?pages=3,4.",
        "sheet_too_long": "Ask for fewer rows with ?rows= or --rows.",
    },
    errors={
        "sheet_not_blank": "A sheet is printed for a match that hasn't begun. Leave out its hands "
        "and its totals.",
        "sheet_too_long": "A sheet has room for {most} hands, and this match has "
        "{found:thousands}.",
        "sheet_too_wide": "A sheet of this game has no room for {found} players.",
        "sheet_code_too_long": "The names, labels and house rules are too long for the sheet's QR "
        "code. Shorten them.",
        "sheet_row_unclear": by_word(
            "cause",
            missing="Hand {hand} has nothing under {field:keyword}.",
            several="Hand {hand} has more than one tick under {field:keyword}.",
            instead="Hand {hand} is ticked as not played, but it has a result too.",
        ),
        "sheet_totals_missing": "A sheet with no hands needs every total.",
        "sheet_players_differ": "The sheet is for {players} players.",
        "not_on_sheet": "The sheet has no such box, or none that takes this kind of value.",
        "photos_not_installed": "This server can't read photos yet. Whoever runs it can add that, "
        'in Cardref\'s folder, with: pip install ".[photos]"',
        "photos_busy": "Many photos are waiting to be read. Try again in a moment.",
        "wrong_photo_count": "The form has {found} fields named file. It needs at least one, "
        "and may have {most}.",
        "photo_format": "This isn't a JPEG, a PNG or a PDF. Save the photo as a JPEG. For an "
        "iPhone, choose Most Compatible under Settings, Camera, Formats.",
        "photo_damaged": "This file is damaged, incomplete or locked with a password. Take the "
        "photo again, or scan the sheet again.",
        "photo_too_many_pixels": "A picture may have at most {most:thousands} pixels. Take the "
        "photo at the camera's usual size, or scan at 300 dpi.",
        "photo_too_costly": "This file takes too much time or memory to read. Send a plain photo "
        "or scan of the sheet.",
        "photo_not_a_sheet": "No Cardref score sheet was found in this picture. Take the photo "
        "again, with the corner marks and the QR code in it. A sheet that Cardref didn't print has "
        "to be typed in.",
        "photo_blurred": "The photo is too blurred, dark or small to read. Take it again in good "
        "light, holding still, with the sheet filling the picture.",
        "photo_cut_off": "Part of the sheet is cut off or covered. Take the photo again, with all "
        "four corner marks in it.",
        "photo_code_unreadable": "The sheet's QR code can't be read. Check that nothing covers it, "
        "and take the photo again from closer, in good light. If the code is damaged, type the "
        "sheet in.",
        "photo_not_flat": "The sheet's lines can't be followed. Lay it flat, with nothing on it, "
        "and take the photo again from above.",
        "photo_of_several_sheets": When(
            "pages",
            "These {pages} pages are of several sheets, or repeat a page. Send each sheet by "
            "itself.",
            "The photo shows more than one sheet. Take a photo of each.",
        ),
        "photo_page_unreadable": "Page {page}: {advice}",
        "not_a_sheet_code": "This isn't the code of a sheet that Cardref printed.",
        "no_such_page": "There is no page {page}. The last is page {pages}.",
        "no_such_photo": "The match has no such photo.",
        "too_many_photos": "There is no room to keep this photo. The director can delete earlier "
        "ones.",
    },
)
