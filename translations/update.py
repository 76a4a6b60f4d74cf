"""Brings `qtgame_ru.ts` level with the source: adds new strings as unfinished and drops those no longer used.

Run it, then translate in Qt Linguist or by hand. Qt's lupdate can't do this job, as it doesn't know `Phrase`.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "translations" / "qtgame_ru.ts"
RUSSIAN_PLURALS = 3


class Source(NamedTuple):
    text: str
    context: str

    @property
    def counted(self) -> bool:
        return "{n}" in self.text


def sources() -> dict[Source, str]:
    """Every `Phrase("…")` and `tr("…")`, with the module where it first stands."""
    found: dict[Source, str] = {}
    for path in sorted(path for package in ("qtgame", "editor") for path in (ROOT / package).rglob("*.py")):
        for source in _in_module(ast.parse(path.read_text("utf-8"))):
            found.setdefault(source, ".".join(path.relative_to(ROOT).with_suffix("").parts))
    return found


def _in_module(tree: ast.Module) -> Iterator[Source]:
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        if (
            isinstance(call.func, ast.Name)
            and call.func.id in ("Phrase", "tr")
            and isinstance(call.args[0], ast.Constant)
        ):
            contexts = [ast.literal_eval(keyword.value) for keyword in call.keywords if keyword.arg == "context"]
            yield Source(str(call.args[0].value), "".join(contexts))


def read() -> dict[Source, list[str]]:
    return {
        Source(message.findtext("source", ""), message.findtext("comment", "")): [
            form.text or "" for form in message.findall("translation/numerusform") or message.findall("translation")
        ]
        for message in ElementTree.parse(CATALOGUE).iter("message")
    }


def write(translations: dict[Source, list[str]]) -> list[Source]:
    """Returns the strings that are still to be translated."""
    root = ElementTree.Element("TS", version="2.1", language="ru_RU", sourcelanguage="en")
    modules: dict[str, ElementTree.Element] = {}
    unfinished = []
    for source, module in sources().items():
        if module not in modules:
            modules[module] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(modules[module], "name").text = module
        message = ElementTree.SubElement(modules[module], "message", {"numerus": "yes"} if source.counted else {})
        ElementTree.SubElement(message, "source").text = source.text
        if source.context:
            ElementTree.SubElement(message, "comment").text = source.context
        forms = translations.get(source) or [""] * (RUSSIAN_PLURALS if source.counted else 1)
        translation = ElementTree.SubElement(message, "translation", {} if all(forms) else {"type": "unfinished"})
        for form in forms:
            (ElementTree.SubElement(translation, "numerusform") if source.counted else translation).text = form
        if not all(forms):
            unfinished.append(source)
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    CATALOGUE.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', "utf-8", newline="\n")
    return unfinished


if __name__ == "__main__":
    for each in write(read()):
        print(f"untranslated: {each.text}" + (f"  [{each.context}]" if each.context else ""))
