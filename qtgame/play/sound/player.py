"""The program that plays sounds. It says "ready", and then reads lines of a sound's name and a volume until they end.

It is a process of its own because compiled rules would starve a thread of the interpreter, and because a sound system
may hang, crash, or print complaints that can't be caught. It imports nothing of the game, so that it starts quickly.
"""

from __future__ import annotations

import queue
import sys
import threading
import wave
from array import array
from collections.abc import Generator
from pathlib import Path

RATE = 22_050
READY = "ready"
_LOUDEST = 2**15 - 1
_BUFFER_MS = 30
_IDLE_SECONDS = 30  # a device that is kept running keeps the computer awake


def read_sound(path: Path) -> array[int]:
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


class Mixer:
    """`add` is called by one thread and `take` by another."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: list[float] = []

    def add(self, samples: array[int], volume: float) -> None:
        with self._lock:
            self._waiting += [0.0] * (len(samples) - len(self._waiting))
            for index, sample in enumerate(samples):
                self._waiting[index] += sample * volume

    def take(self, count: int) -> array[int]:
        with self._lock:
            due, self._waiting = self._waiting[:count], self._waiting[count:]
        return array("h", [max(min(round(each), _LOUDEST), -_LOUDEST) for each in due] + [0] * (count - len(due)))

    def stream(self) -> Generator[array[int], int, None]:
        count = yield array("h")
        while True:
            count = yield self.take(count)


def _listen(lines: queue.SimpleQueue[str]) -> None:
    for line in sys.stdin:
        lines.put(line)
    lines.put("")


def serve(folder: Path) -> None:
    """With no library or no device it raises or returns, and never says "ready"."""
    import miniaudio

    sounds, mixer = {path.stem: read_sound(path) for path in folder.glob("*.wav")}, Mixer()
    with miniaudio.PlaybackDevice(nchannels=1, sample_rate=RATE, buffersize_msec=_BUFFER_MS) as device:
        if device.backend == "Null":
            return
        lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=_listen, args=(lines,), daemon=True).start()
        print(READY, flush=True)
        while True:
            try:
                line = lines.get(timeout=_IDLE_SECONDS)
            except queue.Empty:
                device.stop()
                continue
            if not line:
                return
            name, volume = line.split()
            if name in sounds:
                mixer.add(sounds[name], float(volume))
            if not device.running:
                stream = mixer.stream()
                next(stream)
                device.start(stream)


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
