"""Printing words that come from a file."""

import re
from typing import TextIO

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def print_line(line: str, file: TextIO | None = None) -> None:
    """A pack in plain JSON may have control characters, which a terminal would take as orders."""
    print(_CONTROL.sub(lambda found: ascii(found[0])[1:-1], line), file=file)
