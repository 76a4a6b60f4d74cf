"""How much a file from outside may hold. Each is far above real use."""

MEGABYTE = 1_000_000
MOST_CARDS = 50_000
MOST_UNPACKED = 500_000_000  # bytes
MOST_ALL_COPIES = 200_000  # of a pack's cards together
MOST_MEGAPIXELS = 50
LONGEST_SIDE = 20_000  # of a picture, in pixels
MOST_PICTURE_BYTES = 100_000_000
MOST_PARTS = {"factions": 200, "villages": 500, "scenarios": 500, "pictures": 5_000}  # by section
MOST_ABILITIES = 50  # of one card
LONGEST_TEXT = 10_000  # characters
LARGEST_NUMBER = 1_000_000_000
MOST_DEPTH = 32  # lists and objects inside each other, in one card or scenario
MOST_JSON = 64_000_000  # bytes, in all of a pack's files
MOST_VALUES = 3_000_000  # in all of that JSON: a few bytes of it can take a hundred of memory
MOST_ENTRY_VALUES = 60_000  # in one card, scenario or manifest
LONGEST_ENTRY = 2_000_000  # characters of JSON for one card, scenario or manifest
MOST_LISTING = 3_000_000  # bytes of a zip's list of files: some 25,000 of them
