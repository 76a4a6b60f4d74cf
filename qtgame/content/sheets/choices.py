"""What a user may say about a spreadsheet, where guessing isn't enough."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Choices:
    """A linked sheet stores these by name."""

    columns: dict[str, str] = field(default_factory=dict)  # a field's key, or "" for none, by heading or letter
    tab: str = ""  # else every visible tab that has headings
    encoding: str = ""
    heading_row: int | None = None  # 0 says that there is none
    kind: str = ""  # of the rows that don't tell theirs
    new_factions: bool = False
    remove_missing: bool = False
