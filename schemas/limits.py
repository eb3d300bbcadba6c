"""The limits on what Cardref accepts. A test checks that docs/api.md lists the same figures."""

MIB = 1 << 20

RECORD_BYTES = 2 * MIB
PEOPLE = 20
HANDS = 1_000
MOVES = 200  # in one hand; also the length of any other list or map in a hand
BIDS = 1_000  # in one hand
BIDS_IN_ALL = 20_000
NESTING = 32
JSON_VALUES = 400_000  # a parsed value takes some 70 bytes, however short its text
NUMBER = 1_000_000_000
NAME_LENGTH = 80
TEXT_LENGTH = 1_000
STATEMENT_LENGTH = 8_000
LOG_LINES = 50_000
SHEET_ROWS = 20_000
SHEET_COLUMNS = 100
MATCHES = 1_000  # in one file
MATCH_COLUMNS = 10_000  # in all a file's matches; each cell in their rows allows one more
WORKBOOK_BYTES = 6 * MIB  # unpacked; also the text of all its cells
# The child process that reads a workbook gets these, multiplied by up to 12 for a large file.
WORKBOOK_CPU_SECONDS = 2
WORKBOOK_MEMORY_BYTES = 96 * MIB
WORKBOOK_CELLS = 600_000  # including the empty cells above and left of the last filled cell
QUESTIONS = 20  # asked about one file at a time
ANSWERS = 100  # in one request
CHOICE_CHARACTERS = 150_000  # read again to give the choices their totals; each reading adds 1,000
READING_BYTES = 64 * MIB  # of the JSON that a league stores for one file
FILES_ANSWERED = 100  # of the waiting files that one answer is passed on to
FAULTS_REPORTED = 100
FINDINGS_LISTED = 10_000
REPLAY_CARDS = 55_000
VERDICT_BYTES = 32 * MIB  # of a verdict's findings and hands, except in a summary

BATCH_BYTES = 8 * MIB
BATCH_RECORDS = 2_000
STREAM_BYTES = 256 * MIB
STREAM_RECORDS = 100_000
# The cards that one request's searches may replay: a reserve for the whole request, and a share
# for each file, hand and card in it.
SEARCH_RESERVE = 70_000
SEARCH_PER_FILE, SEARCH_PER_HAND, SEARCH_PER_CARD = 2_000, 30, 100
STANDINGS_CELLS = 3_000_000  # of the standings as CSV
LEAGUE_PLAYERS = 50_000
LEAGUE_NOTICES = 1_000  # also the limit on warnings
LEAGUE_LOOK_ALIKES = 10_000  # only this many records are checked for edited copies

# These apply to a stored league. Its size in bytes is limited by a setting.
LEAGUE_MATCHES = 5_000
LEAGUE_VERSIONS = 20_000
LEAGUE_TABLE_KEYS = 5_000
LEAGUE_MEMBERS_LINKS = 1_000
LEAGUE_ALIASES = 500
LEAGUE_DISMISSED = 5_000
MATCH_DECISIONS = 200  # for one file
REPLACED_MATCHES = 200  # for one file: how many are remembered, to find their copies
CHANGES_LISTED = 20  # in one entry of the history, or one comparison
EVENT_STREAMS = 600  # open at once, for each worker
ROSTER_PLAYERS = 2_000  # also the limit on the players of one seating
FORMER_NAMES = 100  # how many times one player of a roster can be renamed
LEAGUE_EVENTS = 500
EVENT_ROUNDS = 30
SEATING_SWAPS = 6_000_000  # that one search for a seating may try
LEAGUE_HISTORY = 2_000
TITLE_LENGTH = 120  # of a league's name, or of a match's
SETTINGS_BYTES = 1 * MIB
EXPORT_EXTRA_BYTES = 16 * MIB  # beyond the league's size limit, for its settings and history

SHEET_HANDS = 120  # the rows of one printed score sheet
SHEET_CODE_CHARACTERS = 1_150  # in its QR code; a denser code can't be read from a photo
PHOTO_BYTES = 32 * MIB
PHOTO_PIXELS = 64_000_000
PHOTO_PAGES = 16  # read in one request
PHOTOS_WAITING = 16  # for each worker
PHOTO_SECONDS = 120  # for the child process, for one request
PHOTO_MEMORY_BYTES = 2048 * MIB
MATCH_PHOTOS = 32  # that a league keeps for one match
LEAGUE_PHOTOS = 5_000
