"""Says why a change was not made, and offers what can be done about it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from editor.document.bench import name_of
from editor.document.history import Step
from editor.document.values import GONE, Conflict
from editor.document.workshop import Refusal, Workshop
from editor.packs.making import offer_own_pack
from editor.widgets.questions import Answer, Question
from qtgame.system.language import language, tr


def _quoted(value: object) -> str:
    if value is None or value is GONE:
        return tr("nothing")
    return f"“{str(value)[:120]}”" if isinstance(value, str | int) else tr("another version")


def _conflict(refusal: Refusal, conflict: Conflict) -> str:
    edit = refusal.edit
    if edit is None:
        return tr("The pack has been changed or deleted in another window.")
    name = name_of(edit.before or edit.after)
    if not conflict.path:
        return tr("“{name}” has been changed or deleted in another window.", name=name)
    changed = tr("The same field of “{name}” has been changed in another window.", name=name)
    if not isinstance(conflict.mine, str | int) and not isinstance(conflict.theirs, str | int):
        return changed
    both = tr("There: {theirs}. Here: {mine}.", theirs=_quoted(conflict.theirs), mine=_quoted(conflict.mine))
    return f"{changed}\n\n{both}"


def explain(parent: QWidget, workshop: Workshop, refusal: Refusal, made: Callable[[str, Step], object]) -> None:
    """Until it is answered, the field keeps what was typed. `made` is told of a pack that was made to take the step."""
    cause = refusal.cause
    if cause is None:
        question = offer_own_pack(parent, workshop, refusal.step, made)
    elif isinstance(cause, Conflict):
        mine = Answer(tr("Use mine"), "mine", partial(refusal.retry, True))
        question = Question(parent, tr("Changed elsewhere"), _conflict(refusal, cause), [mine], tr("Keep theirs"))
    else:
        again = Answer(tr("Try again"), "again", partial(refusal.retry, False))
        question = Question(parent, tr("The change is not saved"), cause.worded(language()), [again], tr("Give it up"))
    question.rejected.connect(partial(workshop.drop, refusal.step))
    question.open()
