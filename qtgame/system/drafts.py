"""Hidden files and folders that are still being written, and must not outlive the program."""

from __future__ import annotations

import contextlib
import shutil
import signal
import threading
import uuid
from collections.abc import Iterator
from pathlib import Path

_ENDINGS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")]
_DRAFTS: set[Path] = set()


def _remove(draft: Path) -> None:
    shutil.rmtree(draft, ignore_errors=True)
    with contextlib.suppress(OSError):
        draft.unlink()


def _end(number: int, frame: object) -> None:
    for draft in list(_DRAFTS):
        _remove(draft)
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)


def _handle_endings(guarding: bool) -> None:
    """Only signals that would end the program on the spot: one that is ignored, as under nohup, stays so."""
    for each in _ENDINGS:
        if signal.getsignal(each) == (signal.SIG_DFL if guarding else _end):
            signal.signal(each, _end if guarding else signal.SIG_DFL)


@contextlib.contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A free name. Whatever has it at the end is removed, also if a signal ends the program."""
    draft = folder / f".{uuid.uuid4().hex}.tmp"
    guarded = threading.current_thread() is threading.main_thread()  # no other may handle signals
    try:
        if guarded:
            _DRAFTS.add(draft)
            _handle_endings(guarding=True)
        yield draft
    finally:
        _remove(draft)
        _DRAFTS.discard(draft)
        if not _DRAFTS and threading.current_thread() is threading.main_thread():
            _handle_endings(guarding=False)
