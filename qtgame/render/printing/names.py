"""File names made from users' words, which are safe and distinct on Windows, macOS and Linux."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter

_LONGEST = 40  # letters, of up to four bytes each
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Names:
    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._tries: Counter[str] = Counter()

    def take(self, words: str, ending: str = "") -> str:
        """Lower-case letters, digits and hyphens, with no suffix. A name that was given before gets a number."""
        plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", words).casefold())
        stem = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", plain)))[:_LONGEST].strip("-") or "card"
        name = stem = stem + ending
        while name.upper() in self._taken or _DEVICE.fullmatch(name):  # Windows compares names in upper case
            self._tries[stem] += 1
            name = f"{stem}-{self._tries[stem] + 1}"
        self._taken.add(name.upper())
        return name
