# PyInstaller's description of the bundle, for every system. `build.py` runs it, after making what it reads.
import os
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH).parent
MADE = Path(os.environ["QTGAME_MADE"])
sys.path.insert(0, str(ROOT))

UNUSED_MODULES = [
    *("dask", "distributed", "tornado"),  # a cluster needs the same Python package on every machine
    *("tkinter", "readline", "curses", "pydoc_data", "setuptools", "pkg_resources", "mypy", "mypyc", "pytest", "hypothesis"),
    *("openpyxl", "jinja2", "yaml", "psutil", "click", "PIL", "numpy.f2py", "pyqtgraph.examples", "pyqtgraph.opengl"),
    *(f"PySide6.Qt{name}" for name in ("Network", "Qml", "Quick", "Sql", "DBus", "Designer", "UiTools", "Xml")),
]
UNUSED_FILES = re.compile(
    r"Qt6?(Network|Qml|Quick|Pdf|VirtualKeyboard|EglF)"
    r"|plugins[\\/](tls|networkinformation|generic|egldeviceintegrations|sqldrivers)"
    r"|plugins[\\/]platforms[\\/]\w*q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc)"
    r"|plugins[\\/](wayland-graphics-integration-client|xcbglintegrations)"  # nothing is drawn with OpenGL
    r"|plugins[\\/]platformthemes[\\/]libqgtk3"  # it would bring all of GTK
    r"|translations[\\/](?!qtbase_ru)\w+\.qm"
    r"|opengl32sw"
)
SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")
PYTHONS_OWN = re.compile(r"libpython|lib-dynload|libsqlite3|libffi|libssl|libcrypto|libbz2|liblzma|libexpat|libuuid")


def is_wanted(entry):
    """On Linux, Qt's system libraries stay the system's: its graphics and fonts are made for its own."""
    name, source, _ = entry
    systems = sys.platform == "linux" and source.startswith(SYSTEM_FOLDERS) and "site-packages" not in source
    return not UNUSED_FILES.search(name) and (not systems or PYTHONS_OWN.search(source))


analysis = Analysis(
    [str(ROOT / "packaging" / "launch.py")],
    pathex=[str(ROOT)],
    binaries=[(str(each), f"qtgame/_native/{each.parent.name}") for each in MADE.glob("native/*/*")],
    datas=[
        (str(ROOT / "resources"), "qtgame/_data/resources"),
        (str(ROOT / "translations" / "qtgame_ru.ts"), "qtgame/_data/translations"),
        (str(MADE / "licences.txt"), "qtgame/_data"),
        (str(ROOT / "qtgame" / "content" / "migrations"), "qtgame/content/migrations"),
    ],
    hiddenimports=[*collect_submodules("qtgame"), *collect_submodules("editor"), "_cffi_backend"],
    excludes=UNUSED_MODULES,
    module_collection_mode={"qtgame": "pyz+py"},  # the compiled rules are found by a digest of their source
)
binaries, datas = ([entry for entry in each if is_wanted(entry)] for each in (analysis.binaries, analysis.datas))
archive = PYZ(analysis.pure)
programs = [
    EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=sys.platform == "linux",
        icon=None if sys.platform == "linux" else str(MADE / f"{name}.{'ico' if os.name == 'nt' else 'icns'}"),
    )
    for name in ("qtgame", "qtgame-editor")[: 1 if sys.platform == "linux" else 2]  # there the second is a link
]
folder = COLLECT(*programs, binaries, datas, name="qtgame")
if sys.platform == "darwin":
    kinds = [{"CFBundleTypeExtensions": [each], "CFBundleTypeRole": "Viewer"} for each in ("qtpack", "qtsave")]
    BUNDLE(
        folder,
        name="Tabletop Workshop.app",
        icon=str(MADE / "qtgame.icns"),
        bundle_identifier="org.qtgame.workshop",
        info_plist={"CFBundleDocumentTypes": kinds, "CFBundleExecutable": "qtgame"},
    )
