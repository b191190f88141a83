"""How much of a file is read. Ten years of a busy group are about 400,000 messages."""

MAX_FILE_BYTES = 500_000_000
MAX_UNZIPPED_BYTES = 1_000_000_000
MAX_SHEET_BYTES = 40_000_000  # a spreadsheet is read whole
MAX_ZIP_INDEX_BYTES = 8_000_000  # about 100,000 files
MAX_MESSAGES = 1_000_000
MAX_SHARES = 500_000  # they are kept in memory, and one message can hold hundreds
MAX_MESSAGE_LENGTH = 1_000_000  # in characters, with all that JSON says about it
MAX_DEPTH = 32  # of JSON
