"""Puts the compiled rules into a wheel, where a C compiler is present. Otherwise the wheel is plain Python."""

from __future__ import annotations

import os
import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompiledRules(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or os.environ.get("QTGAME_PLAIN"):  # `run` compiles for a clone
            return
        compiler = runpy.run_path(str(Path(self.root) / "packaging" / "compile_rules.py"))
        if not compiler["has_compiler"]():
            self.app.display_warning("No C compiler, or no Python headers: the rules stay plain Python.")
            return
        try:
            build = compiler["build"]()
        except compiler["BuildFailed"] as error:
            self.app.display_warning(f"The rules could not be compiled, and stay plain Python.\n{error}")
            return
        build_data["force_include"][str(build)] = f"qtgame/_native/{compiler['installed_name']()}"
        build_data.update(pure_python=False, infer_tag=True)
