"""The entry of the bundle. Its programs share all their files, and each knows itself by its name."""

import contextlib
import multiprocessing
import sys
from pathlib import Path

from qtgame.system.programs import EDITOR, SOUND_FLAG

multiprocessing.freeze_support()
if sys.argv[1:2] == [SOUND_FLAG]:
    from qtgame.play.sound.player import serve

    with contextlib.suppress(Exception):  # with no device it just ends; on Windows an error would open a window
        serve(Path(sys.argv[2]))
elif Path(sys.argv[0]).stem == EDITOR:
    from editor.app import main

    main()
else:
    from qtgame.cli import main

    main()
