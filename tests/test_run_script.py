"""`./run`, in a scratch clone where Python, uv, apt-get and ldd are stand-ins that log their calls."""

import os
import re
import shutil
import subprocess
import tomllib

import pytest

from tests.system.processes import ROOT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="a shell script")

REAL_TOOLS = ("cat", "cksum", "cp", "dirname", "flock", "mkdir", "readlink", "rm", "sed", "sort", "tr")
MAKE_VENV = """
for folder; do :; done
plugins=$folder/lib/python3/site-packages/PySide6/Qt/plugins/platforms
mkdir -p "$folder/bin" "$plugins"; cp "$TOOLS/../python" "$folder/bin/python"
: >"$plugins/libqxcb.so"; : >"$plugins/libqoffscreen.so"
"""
PYTHON = f"""
case "$*" in
    *"print("*) echo python3.11-venv ;;
    "-c import ensurepip") [ -z "$NO_VENV" ] ;;
    -c*) ;;
    *compile_rules.py\\ --needed) [ -n "$STALE" ] ;;
    *compile_rules.py) echo compile >>"$LOG"; echo noise; [ -z "$BROKEN" ] ;;
    *compile_rules.py\\ --background) ;;
    "-m venv"*) echo venv >>"$LOG"; {MAKE_VENV} ;;
    "-m pip install"*) echo pip >>"$LOG"; echo noise; [ -z "$OFFLINE" ] ;;
    *) shift 2; printf '%s\\n' "$PWD" "$@"; exit "${{STATUS:-0}}" ;;
esac
"""
UV = f'echo "uv $1" >>"$LOG"; echo noise; if [ "$1" = venv ]; then {MAKE_VENV} fi'
LDD = """
case $1 in *xcb.so) MISSING="$MISSING $MISSING_XCB" ;; esac
printf '\\tlibc.so.6 => /lib/libc.so.6 (0x1)\\n'
for name in $MISSING; do printf '\\t%s => not found\\n' "$name"; done
"""
NO_LIBRARIES = {
    "MISSING": "libEGL.so.1 libglib-2.0.so.0 libgthread-2.0.so.0 libdbus-1.so.3 libEGL.so.1",
    "MISSING_XCB": "libxcb-cursor.so.0 libxkbcommon-x11.so.0",
}
BASE = "libdbus-1-3 libegl1 libglib2.0-0"


class Clone:
    def __init__(self, folder):
        self.folder, self.root, self.tools = folder, folder / "my clone", folder / "tools"
        (self.root / "packaging").mkdir(parents=True)
        self.tools.mkdir()
        for name in ("run", "pyproject.toml", "packaging/constraints.txt"):
            shutil.copy(ROOT / name, self.root / name)
        for path in filter(None, map(shutil.which, REAL_TOOLS)):
            (self.tools / path.rpartition("/")[2]).symlink_to(path)
        self.tool("../python", PYTHON)
        self.tool("python3", PYTHON)
        self.tool("ldd", LDD)
        self.tool("id", 'echo "${USER_ID:-0}"')
        self.tool("apt-get", 'echo noise; if [ "$1" = install ]; then shift 4; echo "apt $*" >>"$LOG"; fi')

    def tool(self, name, body):
        (self.tools / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.tools / name).chmod(0o755)

    def run(self, *args, script=None, **variables):
        """The result's `did` lists what was made or installed, and `got` the folder and arguments of the command."""
        log = self.folder / "log"
        log.write_text("")
        environment = {"PATH": str(self.tools), "TOOLS": str(self.tools), "LOG": str(log)} | variables
        command = [script or self.root / "run", *args]
        result = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True, check=False)
        result.did, result.got = log.read_text().splitlines(), result.stdout.splitlines()
        return result


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path)


@pytest.fixture
def ready(clone):
    clone.run("--version")
    return clone


def test_first_run_installs_and_speaks_only_on_standard_error(clone):
    result = clone.run("pack", "a b", "", "*")
    assert (result.returncode, result.did) == (0, ["venv", "pip"])
    assert result.got == [str(clone.folder), "qtgame", "pack", "a b", "", "*"]
    assert "Installing" in result.stderr


def test_later_runs_only_run_even_through_a_link(ready):
    (ready.folder / "link").symlink_to("my clone/run")
    result = ready.run("simulate", script=ready.folder / "link", STATUS="2")
    assert (result.returncode, result.did, result.stderr) == (2, [], "")


def test_uv_is_used_if_present(clone):
    clone.tool("uv", UV)
    result = clone.run(NO_VENV="1")
    assert (result.did, result.got[1:]) == (["uv venv", "uv pip"], ["qtgame"])


@pytest.mark.parametrize("name", ["pyproject.toml", "packaging/constraints.txt"])
def test_changed_dependencies_are_installed_once(ready, name):
    (ready.root / name).write_text("changed")
    assert [ready.run().did, ready.run().did] == [["pip"], []]


def test_moved_clone_gets_a_new_environment(ready):
    ready.root = ready.root.rename(ready.folder / "moved")
    assert ready.run().did == ["venv", "pip"]


def test_environment_whose_python_has_gone_is_made_again(ready):
    (ready.root / ".venv/bin/python").unlink()
    assert ready.run().did == ["venv", "pip"]


def test_environment_made_by_hand_is_kept(ready):
    (ready.root / ".venv/run-stamp").unlink()
    assert [ready.run(OFFLINE="1").did, ready.run().did] == [["pip"], ["pip"]]


def test_unfinished_install_is_done_again(clone):
    result = clone.run(OFFLINE="1")
    assert (result.returncode, result.got) == (1, [])
    assert clone.run().did == ["venv", "pip"]


def test_old_python_is_passed_over_or_reported(clone):
    clone.tool("python3", "exit 1")
    result = clone.run()
    assert (result.returncode, result.did) == (1, [])
    assert "Python 3.11 or newer" in result.stderr
    clone.tool("python3.12", PYTHON)
    assert clone.run().returncode == 0


def test_missing_venv_module_is_installed_or_its_command_printed(clone):
    result = clone.run(NO_VENV="1", USER_ID="1000")
    assert (result.returncode, result.did) == (1, [])
    assert "sudo apt-get install python3.11-venv" in result.stderr
    assert clone.run(NO_VENV="1").did == ["apt python3.11-venv", "venv", "pip"]


@pytest.mark.parametrize(
    ("line", "variables", "packages"),
    [
        *[(line, {"DISPLAY": ":9"}, "") for line in ("simulate duel", "pack list", "play --help", "simulat")],
        ("", {}, ""),
        ("test", {}, BASE),
        ("screenshot duel a.png", {"DISPLAY": ":9"}, BASE),
        ("", {"DISPLAY": ":9", "QT_QPA_PLATFORM": "offscreen"}, BASE),
        ("", {"DISPLAY": ":9", "WAYLAND_DISPLAY": "w"}, BASE),
        *[
            (line, {"DISPLAY": ":9"}, f"{BASE} libxcb-cursor0 libxkbcommon-x11-0")
            for line in ("", "play duel", "edit", "a.b")
        ],
    ],
)
def test_root_installs_only_the_libraries_that_the_command_needs(ready, line, variables, packages):
    result = ready.run(*line.split(), **NO_LIBRARIES, **variables)
    assert (result.returncode, result.did) == (0, [f"apt {packages}"] if packages else [])
    assert "noise" not in result.stdout


@pytest.mark.parametrize("broken", ["", "1"])
def test_a_batch_waits_for_stale_rules_to_be_compiled_and_runs_even_if_they_cannot_be(ready, broken):
    result = ready.run("simulate", "duel", STALE="1", BROKEN=broken)
    assert (result.returncode, result.did, result.got[1:]) == (0, ["compile"], ["qtgame", "simulate", "duel"])


@pytest.mark.parametrize(
    ("line", "compiles"),
    [("", True), ("play duel", True), ("edit", True), ("pack list", False), ("test", False), ("simulate -h", False)],
)
def test_a_window_has_them_compiled_in_the_background_and_other_commands_not_at_all(ready, line, compiles):
    result = ready.run(*line.split(), STALE="1", DISPLAY=":9")
    assert (result.returncode, result.did, "background" in result.stderr) == (0, [], compiles)


def test_others_are_given_the_command(ready):
    result = ready.run("test", USER_ID="1000", **NO_LIBRARIES)
    assert (result.returncode, result.did, result.got) == (1, [], [])
    assert result.stderr.endswith(f"sudo apt-get install {BASE}\n")


def test_tests_run_in_parallel_from_any_folder(ready):
    start = [str(ready.folder), "pytest", "-c", str(ready.root / "pyproject.toml"), "-n", "auto"]
    assert ready.run("test", "-k", "tools").got == [*start, str(ready.root / "tests"), "-k", "tools"]
    assert ready.run("test", "-x", "my clone/run::one").got == [*start, "-x", "my clone/run::one"]


def test_every_dependency_is_pinned_by_version_alone():
    def key(requirement):
        return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = [line for line in (ROOT / "packaging/constraints.txt").read_text().splitlines() if not line.startswith("#")]
    assert all(re.fullmatch(r"[\w-]+==[\w.]+", pin) for pin in pins)
    assert set(map(key, project["dependencies"] + project["optional-dependencies"]["dev"])) <= set(map(key, pins))
