"""Compiles the hot modules with mypyc when a wheel is built. Without a C compiler, the wheel is plain Python."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Not the cards: their texts are docstrings, which mypyc drops.
HOT_MODULES = [
    *(
        f"engine/{name}.py"
        for name in ("card", "game", "kingdom", "play", "scoring", "shuffle", "state", "table", "turn", "view")
    ),
    *(f"bots/{name}.py" for name in ("bot", "scripted")),
    *(f"bots/normal/{name}.py" for name in ("answers", "buying", "cards", "playing")),
    *(f"bots/expert/{name}.py" for name in ("buying", "instinct", "playing", "questions", "trashing")),
    *(f"bots/expert/{name}.py" for name in ("selfplay", "whims")),
]

SETUP = f"""
from mypyc.build import mypycify
from setuptools import setup

setup(packages=[], ext_modules=mypycify({HOT_MODULES}, group_name="engine._compiled", debug_level="0"))
"""


class MypycHook(BuildHookInterface):
    def initialize(self, version, build_data):
        # A copy is compiled, so that no extension is left in the checkout to hide later edits.
        self._scratch = Path(tempfile.mkdtemp())
        if version == "editable" or os.environ.get("DOMINION_COMPILE") == "0":
            return
        for package in ("engine", "bots"):
            shutil.copytree(Path(self.root) / package, self._scratch / package)
        (self._scratch / "setup.py").write_text(SETUP)
        command = [sys.executable, "setup.py", "build_ext", "--build-lib", "built"]
        attempt = subprocess.run(command, cwd=self._scratch, capture_output=True, text=True, errors="replace")
        if attempt.returncode:
            self.app.display_warning(f"The engine stays plain Python:\n{(attempt.stdout + attempt.stderr)[-2000:]}")
            return
        built = self._scratch / "built"
        extensions = [path for path in built.rglob("*") if path.is_file()]
        build_data["force_include"] |= {str(path): path.relative_to(built).as_posix() for path in extensions}
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version, build_data, artifact_path):
        shutil.rmtree(self._scratch)
