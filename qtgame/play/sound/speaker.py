"""The window's end of the process that plays sounds. Nothing here waits for it, and without it all is silent."""

from __future__ import annotations

import os

from PySide6.QtCore import QCoreApplication, QObject, QProcess

from qtgame.play.sound import player
from qtgame.play.sound.names import Sound
from qtgame.system.paths import RESOURCES, text_of
from qtgame.system.programs import sound_command

_DYING_MS = 500


class Speaker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._volume = 0.0
        self._ready = False
        self.process = QProcess(self)
        self.process.setStandardErrorFile(QProcess.nullDevice())
        self.process.readyReadStandardOutput.connect(self._hear)

    @property
    def audible(self) -> bool:
        return self._ready and self._volume > 0 and self.process.state() == QProcess.ProcessState.Running

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        if not volume:
            self.close()

    def open(self) -> None:
        """At each match, and so a device that was missing at the last one is found."""
        wanted = self._volume and not os.environ.get("QTGAME_SILENT")
        if wanted and self.process.state() == QProcess.ProcessState.NotRunning:
            self._ready = False
            program, *arguments = map(text_of, sound_command(player.__file__, RESOURCES / "sounds"))
            self.process.start(program, arguments)

    def play(self, sound: Sound) -> None:
        """One that comes before the device is ready is dropped, or they would all be heard at once."""
        if self.audible:
            self.process.write(f"{sound} {self._volume}\n".encode())

    def close(self) -> None:
        if self.process.state() != QProcess.ProcessState.NotRunning:
            self.process.kill()
            self.process.waitForFinished(_DYING_MS)

    def _hear(self) -> None:
        self._ready |= player.READY.encode() in bytes(self.process.readAllStandardOutput().data())


def speaker() -> Speaker:
    """The program's only one."""
    app = QCoreApplication.instance()
    assert app is not None
    if (found := app.findChild(Speaker)) is None:
        found = Speaker(app)
        app.aboutToQuit.connect(found.close)
    return found
