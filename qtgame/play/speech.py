"""Changes the language of everything on screen, Qt's own words too."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from qtgame.render.faces import forget_pixmaps
from qtgame.system.language import use_language


def speak(code: str) -> None:
    use_language(code)
    forget_pixmaps()
    app = QCoreApplication.instance()
    assert app is not None
    words = app.findChild(QTranslator) or QTranslator(app)
    app.removeTranslator(words)
    if words.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        app.installTranslator(words)
