"""The format's JSON Schema. To renew it: python -m qtgame.content.qtpack.schema > docs/qtpack.schema.json"""

from __future__ import annotations

import json
from typing import Any

from pydantic import TypeAdapter

from qtgame.content.qtpack.layout import ENTRIES, MANIFEST, VERSION, Manifest, adapter, file_of


def schema() -> dict[str, Any]:
    """Of an object that has each JSON file of a pack under its name."""
    models = {MANIFEST: Manifest} | {file_of(section): model for section, model in ENTRIES.items()}
    own, shared = TypeAdapter.json_schemas([(name, "validation", adapter(model)) for name, model in models.items()])
    files = {name: each if name == MANIFEST else {"type": "array", "items": each} for (name, _), each in own.items()}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Tabletop Workshop pack, format {VERSION}",
        "description": "Each property is a file in the zip.",
        "type": "object",
        "required": [MANIFEST],
        "additionalProperties": False,
        "properties": files,
        **shared,
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
