"""What programs may rely on. A release may add to `promised.json`, and never take from it.

To add what is new: python -m tests.test_promises > tests/promised.json
"""

import inspect
import json
from pathlib import Path

import typer

import qtgame
from qtgame.cli.commands import app


def parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        position = "keyword" if each.kind is each.KEYWORD_ONLY else place
        yield f"{name}({each.name}: {position}{'' if each.default is each.empty else f' = {each.default!r}'})"


def python_names():
    match = qtgame.new_match("duel")
    instances = {"Match": match, "Decision": match.decision, "Option": match.decision.options[0]}
    for name in qtgame.__all__:
        thing = getattr(qtgame, name)
        yield name
        if inspect.isfunction(thing):
            yield from parameters(name, thing)
        elif name in instances:
            for member in (
                each for each in dir(instances[name]) if not each.startswith("_") and not hasattr(tuple, each)
            ):
                yield f"{name}.{member}"
                if inspect.ismethod(method := getattr(instances[name], member)):
                    yield from parameters(f"{name}.{member}", method)
        else:
            yield from (f"{name} is a {base.__name__}" for base in thing.__mro__[1:-2])


def command_names(command, path):
    yield path
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    yield from (f"{path} <{place}: {each.name}>" for place, each in enumerate(arguments))
    yield from (
        f"{path} {flag}" for each in command.params if each not in arguments for flag in each.opts + each.secondary_opts
    )
    for name, inner in getattr(command, "commands", {}).items():
        yield from command_names(inner, f"{path} {name}")


def offered():
    return sorted({*python_names(), *command_names(typer.main.get_command(app), "qtgame")})


def test_all_that_was_promised_is_offered_and_all_that_is_offered_is_recorded():
    assert offered() == json.loads(Path(__file__).with_name("promised.json").read_text("utf-8"))


if __name__ == "__main__":
    print(json.dumps(offered(), indent=0))
