import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from qtgame.play.tables import motion
from qtgame.play.tables.stage import Stage
from qtgame.play.tables.stop_buttons import Countdown
from qtgame.render import theme
from qtgame.render.faces import DieFace

HERE, THERE, KEY = QRectF(0, 0, 40, 40), QRectF(300, 200, 60, 60), ("piece",)
STORIES = {
    "walk": lambda stage: motion.walk(stage.sprites[KEY], [HERE.center(), QPointF(90, 9), THERE.center()], 200),
    "fly": lambda stage: motion.fly(stage, DieFace(2), HERE, HERE, THERE, 200),
    "pulse": lambda stage: motion.pulse(stage.sprites[KEY]),
    "grow": lambda stage: motion.grow(stage.sprites[KEY]),
    "vanish": lambda stage: motion.vanish(stage, KEY),
    "shout": lambda stage: motion.shout(stage, THERE.center(), "+1", theme.LEGAL),
    "roll": lambda stage: motion.roll(stage, THERE.center(), 4, theme.LEGAL),
    "glide": lambda stage: motion.glide(stage, 1.5, QPointF(30, 0)),
}


def watch(name):
    """How often something in sight changed between frames, the time taken, and the stage at the end."""
    stage = Stage(None)
    stage.put(KEY, HERE, DieFace(1), on_board=True)
    changes, time, before = 0, 0, {}
    for tween in STORIES[name](stage):
        time += tween.milliseconds
        for frame in range(11):
            tween.step(frame / 10)
            seen = {key: each for key, each in stage.sprites.items() if each.item.opacity() > 0}
            now = {key: (each.item.sceneTransform(), each.face) for key, each in seen.items()}
            changes += sum(before.get(key, look) != look for key, look in now.items())
            before = now
    return (
        changes,
        time,
        {key: (each.box, each.item.opacity(), each.item.scale()) for key, each in stage.sprites.items()},
    )


@pytest.mark.parametrize("name", STORIES)
def test_nothing_in_sight_moves_and_it_ends_the_same_and_no_sooner(qapp, name):
    changes, time, end = watch(name)
    motion.reduce(True)
    calm_changes, calm_time, calm_end = watch(name)
    assert changes > 5 and calm_changes == 0
    assert calm_time >= time and calm_end == end


@pytest.mark.parametrize("reduced, widths", [(True, [300, 300, 200, 200, 100]), (False, [275, 225, 175, 125, 75])])
def test_the_countdown_steps_instead_of_sliding(qtbot, reduced, widths):
    motion.reduce(reduced)
    parent = QWidget()
    line, seen = Countdown(parent, lambda: None), []
    line.start(3, QRectF(0, 0, 316, 44))
    for time in range(250, 2500, 500):
        line.shrinking.setCurrentTime(time)
        seen.append(line.width())
    line.stop()
    assert seen == pytest.approx(widths, abs=1)
