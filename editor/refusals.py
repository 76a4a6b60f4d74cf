"""Says why a change was not made, and offers what can be done about it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from editor.document import upkeep
from editor.document.bench import Bench, name_of
from editor.document.history import Step
from editor.document.values import GONE, Conflict, merged
from editor.document.workshop import Refusal, Workshop
from editor.packs.making import COPY, EXPANSION, make_pack
from editor.widgets.questions import Answer, Question
from qtgame.content.library import list_packs
from qtgame.games.packs import HEAD
from qtgame.play.settings import Settings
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


def _offer_own_pack(parent: QWidget, workshop: Workshop, step: Step, made: Callable[[str, Step], object]) -> Question:
    """The step that was refused is then taken in a new pack, or in the expansion that was last worked on."""

    def carry_over(how: str, pack: str = "") -> None:
        if not (pack := pack or make_pack(workshop, step.pack, how)):
            return
        bench = Bench(workshop, pack)
        for edit in step.edits:
            if edit.section == HEAD:
                head = merged(edit.before, edit.after, bench.draft.head, insist=True)
                bench.commit(step.title, {(HEAD, pack): head})
        for section in {edit.section for edit in step.edits if edit.after is None}:
            upkeep.delete(
                bench, section, [edit.id for edit in step.edits if edit.after is None and edit.section == section]
            )
        changes = {  # merged, since the pack may have changed other fields of these already
            (e.section, e.id): merged(e.before, e.after, bench.thing(e.section, e.id) or e.before, insist=True)
            for e in step.edits
            if e.section != HEAD and e.after is not None
        }
        bench.commit(step.title, changes)
        made(pack, step)

    text = tr(
        "Base packs are read-only, so your change goes into a pack of your own. "
        "An expansion holds only what you add, replace or remove. A copy holds everything."
    )
    answers = [
        Answer(tr("Make a copy"), "copy", partial(carry_over, COPY)),
        Answer(tr("Make an expansion"), "expand", partial(carry_over, EXPANSION)),
    ]
    for last in list_packs(workshop.database):
        if (last.id, last.expands) == (Settings().last_pack, step.pack):
            title = tr("Put it in “{name}”", name=name_of(last)[:24])
            answers.append(Answer(title, "last", partial(carry_over, EXPANSION, last.id)))
    return Question(parent, tr("This is a base pack"), text, answers)


def explain(parent: QWidget, workshop: Workshop, refusal: Refusal, made: Callable[[str, Step], object]) -> None:
    """Until it is answered, the field keeps what was typed. `made` is told of a pack that was made to take the step."""
    cause = refusal.cause
    if cause is None:
        question = _offer_own_pack(parent, workshop, refusal.step, made)
    elif isinstance(cause, Conflict):
        mine = Answer(tr("Use mine"), "mine", partial(refusal.retry, True))
        question = Question(parent, tr("Changed elsewhere"), _conflict(refusal, cause), [mine], tr("Keep theirs"))
    else:
        again = Answer(tr("Try again"), "again", partial(refusal.retry, False))
        question = Question(parent, tr("The change is not saved"), cause.worded(language()), [again], tr("Give it up"))
    question.rejected.connect(partial(workshop.drop, refusal.step))
    question.open()
