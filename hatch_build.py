"""A build hook for Hatch, which compiles the engine's and the bots' busiest modules with mypyc when a wheel is built.

On a machine that cannot build any C extension, the wheel is plain Python. So it is with DOMINION_COMPILE=0, and in an
editable install. Any other failure to compile fails the build.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The cards are not compiled: their texts are docstrings, which mypyc drops.
COMPILED_MODULES = [
    *(f"engine/{name}.py" for name in ("game", "kingdom", "sampling", "view")),
    *(f"engine/core/{name}.py" for name in ("card", "costs", "memory", "reports", "scoring", "setup", "shuffle")),
    *(f"engine/core/{name}.py" for name in ("stack", "state", "table", "triggers")),
    *(f"engine/flow/{name}.py" for name in ("between_turns", "turn", "windows")),
    *(f"engine/play/{name}.py" for name in ("operations", "play", "queries", "queueing")),
    *(f"bots/{name}.py" for name in ("bot", "scripted")),
    *(f"bots/environment/{name}.py" for name in ("actions", "observation")),
    *(f"bots/normal/{name}.py" for name in ("answers", "buying", "cards", "hand", "outlook", "playing", "ranking")),
    *(f"bots/strategy/{name}.py" for name in ("evaluation", "measures", "plan")),
    *(f"bots/tactics/{name}.py" for name in ("answers", "deck", "hand", "options", "playing", "repeating")),
    *(f"bots/tactics/{name}.py" for name in ("discarding", "treasures", "trials")),
    *(f"bots/expert/{name}.py" for name in ("answers", "appraisal", "buying", "decks", "greedy", "hands")),
    *(f"bots/expert/{name}.py" for name in ("playing", "probing", "queries", "traits", "trashing")),
    *(f"bots/expert/training/{name}.py" for name in ("exploration", "selfplay")),
]

# The setup.py that compiles them. With --follow-imports=silent, only type errors in those modules count, so that a new
# NumPy with other types cannot stop an install.
ENGINE_SETUP = f"""
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify(
    ["--follow-imports=silent", *{COMPILED_MODULES}],
    group_name="engine._compiled",
    opt_level={os.environ.get("MYPYC_OPT_LEVEL", "3")!r},
    debug_level="0",
)
setup(packages=[], ext_modules=modules)
"""

# The smallest C extension, and its setup.py. Building it tells a missing compiler from a fault in the engine.
EMPTY_EXTENSION = "#include <Python.h>\nPyMODINIT_FUNC PyInit_empty(void) { return NULL; }\n"
EMPTY_SETUP = """
from setuptools import Extension, setup

setup(packages=[], ext_modules=[Extension("empty", ["empty.c"])])
"""

# How many characters of a failed build's output are shown.
SHOWN_OUTPUT = 2000


class MypycHook(BuildHookInterface):
    def initialize(self, version, build_data):
        # Compile a copy. An extension left in the checkout would be imported instead of the source, and hide later
        # edits.
        self._scratch = Path(tempfile.mkdtemp())
        if version == "editable" or os.environ.get("DOMINION_COMPILE") == "0":
            return
        (self._scratch / "empty.c").write_text(EMPTY_EXTENSION)
        if failure := self._build(EMPTY_SETUP, into="empty"):
            self.app.display_warning(f"No C compiler works here, so the engine stays plain Python:\n{failure}")
            return
        for package in ("engine", "bots"):
            shutil.copytree(Path(self.root) / package, self._scratch / package)
        if failure := self._build(ENGINE_SETUP, into="built"):
            raise RuntimeError(f"The engine does not compile. DOMINION_COMPILE=0 leaves it plain Python.\n{failure}")
        built = self._scratch / "built"
        extensions = [path for path in built.rglob("*") if path.is_file()]
        build_data["force_include"] |= {str(path): path.relative_to(built).as_posix() for path in extensions}
        build_data.update(pure_python=False, infer_tag=True)

    def _build(self, setup, into):
        """Run a setup.py, and return the end of its output if it fails."""
        (self._scratch / "setup.py").write_text(setup)
        command = [sys.executable, "setup.py", "build_ext", "--build-lib", into]
        attempt = subprocess.run(command, cwd=self._scratch, capture_output=True, text=True, errors="replace")
        return (attempt.stdout + attempt.stderr)[-SHOWN_OUTPUT:] if attempt.returncode else None

    def finalize(self, version, build_data, artifact_path):
        shutil.rmtree(self._scratch)
