"""How much a file from outside may hold. Each is far above real use."""

MOST_CARDS = 50_000
MOST_UNPACKED = 500_000_000  # bytes
