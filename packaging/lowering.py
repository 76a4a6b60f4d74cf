"""Writes out the `__init__` and `__eq__` of slotted dataclasses, in the copy of the source that mypyc compiles.

mypyc leaves the generated ones to the interpreter, where they would take a good part of a game's time.
"""

from __future__ import annotations

import ast
from typing import NamedTuple

_FIELDLESS_BASES = {"Frame", "Ask"}


class _Field(NamedTuple):
    name: str
    kind: str
    settings: dict[str, str]  # as `dataclasses.field` would get them


def base_names(source: str) -> set[str]:
    classes = [node for node in ast.parse(source).body if isinstance(node, ast.ClassDef)]
    return {ast.unparse(base) for node in classes for base in node.bases}


def lowered(source: str, bases: set[str]) -> str:
    """Classes that give or inherit fields are left as they are. Every line keeps its number, for tracebacks."""
    lines = source.splitlines()
    for node in ast.parse(source).body:
        if isinstance(node, ast.ClassDef) and node.name not in bases and _is_simple_record(node):
            assert node.end_lineno is not None
            fields = [_field(each) for each in node.body if isinstance(each, ast.AnnAssign)]
            blanks = slice(node.end_lineno, node.end_lineno + 2)
            assert not any(lines[blanks]), f"two blank lines must follow {node.name}"
            lines[blanks] = [_init(node, fields), _eq(node, fields)]
    return "\n".join(lines) + "\n"


def _is_simple_record(node: ast.ClassDef) -> bool:
    slotted = [ast.unparse(each) for each in node.decorator_list] == ["dataclass(slots=True)"]
    return slotted and {ast.unparse(base) for base in node.bases} <= _FIELDLESS_BASES


def _field(node: ast.AnnAssign) -> _Field:
    value, settings = node.value, {}
    if isinstance(value, ast.Call) and ast.unparse(value.func) == "field":
        settings = {str(keyword.arg): ast.unparse(keyword.value) for keyword in value.keywords}
    elif value is not None:
        settings = {"default": ast.unparse(value)}
    return _Field(ast.unparse(node.target), ast.unparse(node.annotation), settings)


def _init(node: ast.ClassDef, fields: list[_Field]) -> str:
    parameters, body = ["self"], []
    for name, kind, settings in fields:
        if settings.get("init") == "False":
            continue
        if "default_factory" in settings:
            parameters.append(f"{name}: {kind} | None = None")
            body.append(f"self.{name} = ({settings['default_factory']})() if {name} is None else {name}")
        else:
            parameters.append(f"{name}: {kind}" + (f" = {settings['default']}" if "default" in settings else ""))
            body.append(f"self.{name} = {name}")
    if any(isinstance(each, ast.FunctionDef) and each.name == "__post_init__" for each in node.body):
        body.append("self.__post_init__()")
    return f"    def __init__({', '.join(parameters)}) -> None: {'; '.join(body) or 'pass'}"


def _eq(node: ast.ClassDef, fields: list[_Field]) -> str:
    same = [f"self.{name} == other.{name}" for name, _, settings in fields if settings.get("compare") != "False"]
    test = " and ".join([f"isinstance(other, {node.name})", *same])
    return f"    def __eq__(self, other: object) -> bool: return {test}"
