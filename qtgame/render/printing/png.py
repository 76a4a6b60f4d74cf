"""Images into files."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from qtgame.system.work import Work

_PAUSE_SECONDS = 0.02


def _encoded(image: QImage) -> bytes:
    buffer = QBuffer()
    if not image.save(buffer, "PNG"):  # type: ignore[call-overload]
        raise MemoryError
    return bytes(buffer.data().data())


def write_png(image: QImage, path: Path, share: float) -> Work[None]:
    """A deck sheet takes a second to compress, so a thread does it. Python writes it, to learn why that may fail."""
    pool = ThreadPoolExecutor(1)
    encoding = pool.submit(_encoded, image)
    pool.shutdown(wait=False)
    yield share
    while not wait([encoding], _PAUSE_SECONDS).done:
        yield share
    path.write_bytes(encoding.result())
