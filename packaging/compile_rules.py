"""Compiles the rules code with mypyc, into the folder where `qtgame._compiled` looks for it.

    compile_rules.py               compile, unless the build is current
    compile_rules.py --background  the same, giving way to all else
    compile_rules.py --needed      exit 0 if it is worth trying: no build is current, and this one has not failed

The work is done on a copy, so a build that is cut short, or source that changes meanwhile, leaves nothing behind.
"""

from __future__ import annotations

import os
import runpy
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
PACKAGE = HERE.parent / "qtgame"
# By path: a wheel is built where the package can't be imported.
_loader = runpy.run_path(str(PACKAGE / "_compiled.py"))
BUILDS: Path = _loader["BUILDS"]

# Pydantic reads the annotations of `packs`, and `errors` must pickle. The rest run only as a game is set up or worded.
UNCOMPILED = {
    *("__init__", "errors", "packs", "records", "words", "parsing", "wording", "writing", "registry", "declaration"),
    *("expansions", "options", "patterns", "problems", "references", "checks", "making", "faults", "floor_plan"),
    *("cover", "game", "kinds", "lines", "script_words", "staging", "staged_scene"),
}
_BUILDS_KEPT = 3  # a running app may yet import from the last, and a branch may be checked out again


class BuildFailed(Exception):
    """It carries what the compilers said."""


def current_build() -> Path:
    return BUILDS / str(_loader["build_name"]())


def installed_name() -> str:
    return str(_loader["build_name"](installed=True))


def has_compiler() -> bool:
    if os.name == "nt":
        return True  # only setuptools can find one, by trying
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
    return shutil.which(compiler) is not None and (Path(sysconfig.get_path("include")) / "Python.h").is_file()


def build() -> Path:
    """The folder of the build for the source as it stands, made if need be."""
    if current_build().is_dir():
        return current_build()
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch) / "qtgame"
        for name in _loader["RULES_CODE"]:
            shutil.copytree(PACKAGE / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        (copy / "__init__.py").touch()
        target = BUILDS / str(_loader["build_name"](copy))
        done = subprocess.run([sys.executable, __file__, "--in", scratch], capture_output=True, text=True, check=False)
        if done.returncode == -signal.SIGINT:
            raise KeyboardInterrupt
        if done.returncode:
            raise BuildFailed(done.stdout + done.stderr)
        _install(Path(scratch) / "lib", target)
    return target


def _install(built: Path, target: Path) -> None:
    """Flat, each module under its dotted name."""
    BUILDS.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=BUILDS, prefix=".") as holder:
        fresh = Path(holder) / target.name
        fresh.mkdir()
        for path in built.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            shutil.copy(path, fresh / ".".join(path.relative_to(built).parts))
        if not target.is_dir():  # unless another process got there first
            fresh.rename(target)
    builds = sorted((path for path in BUILDS.glob("[!.]*") if path.is_dir()), key=lambda path: path.stat().st_mtime)
    for old in builds[:-_BUILDS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)


def _compile_here() -> None:
    from lowering import base_names, lowered
    from mypyc.build import mypycify
    from setuptools import setup
    from setuptools.command.build_ext import build_ext

    class BuildOnEveryCore(build_ext):
        """setuptools shares extensions among the cores, but nearly all of the work is in the files of one."""

        def build_extensions(self) -> None:
            compiler: Any = self.compiler
            compile_files = compiler.compile

            def compile_apart(files: list[str], **settings: Any) -> list[str]:
                return list(pool.map(lambda file: str(compile_files([file], **settings)[0]), files))

            with ThreadPoolExecutor(os.cpu_count()) as pool:
                compiler.compile = compile_apart
                self.parallel = True
                super().build_extensions()

    texts = {path: path.read_text("utf-8") for path in _loader["rules_sources"](Path("qtgame"))}
    bases = {name for text in texts.values() for name in base_names(text)}
    compiled = [path for path in texts if path.stem not in UNCOMPILED]
    for path in compiled:
        path.write_text(lowered(texts[path], bases), "utf-8")
    extensions: list[Any] = mypycify(
        [path.as_posix() for path in compiled],
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "1"),
        debug_level="0",
        multi_file=True,
        group_name=_loader["LIBRARY"],
    )
    arguments = ["--quiet", "build_ext", "--build-lib", "lib"]
    setup(ext_modules=extensions, packages=[], cmdclass={"build_ext": BuildOnEveryCore}, script_args=arguments)


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["--in"]:
        with chdir(arguments[1]):
            _compile_here()
        return
    failure = BUILDS / "failed.txt"
    heading = f"Build {current_build().name} failed. Delete this file to try again.\n"
    if arguments == ["--needed"]:
        failed = failure.is_file() and failure.read_text("utf-8").startswith(heading)
        usable = has_compiler() and os.access(PACKAGE, os.W_OK) and not os.environ.get("QTGAME_PLAIN")
        sys.exit(not usable or failed or current_build().is_dir())
    if arguments == ["--background"]:
        os.nice(19)
    BUILDS.mkdir(exist_ok=True)
    try:
        with (BUILDS / "lock").open("w") as lock:
            if sys.platform != "win32":
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX)  # a second run waits for the first one's build
            build()
    except BuildFailed as error:
        failure.write_text(f"{heading}\n{error}", "utf-8")
        sys.exit(f"The rules could not be compiled, so they run as plain Python. The cause is in {failure}")
    failure.unlink(missing_ok=True)


if __name__ == "__main__":
    main(sys.argv[1:])
