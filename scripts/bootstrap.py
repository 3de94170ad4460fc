"""Installs the project's dependencies into .venv, for the other scripts in this folder.

It must work on a machine that has nothing but Python, so it uses the standard library only. The installing is done by
uv, which it fetches first if need be. Shell scripts run this file as a program.
"""

import json
import os
import shutil
import subprocess
import sys
import urllib.request
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")


def sync(*options):
    """Make .venv match uv.lock, which takes a moment if it does already. The options are for `uv sync`."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs on whichever Python the user has)
        sys.exit(f"dominion-server needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not VENV.exists():
        print("Installing the dependencies into .venv (only this once).", file=sys.stderr)
        options += ("--python", sys.executable)
    # --inexact leaves other packages alone, so that scripts/serve does not remove those that only the tests need.
    command = [_find_or_install_uv(), "sync", "--quiet", "--frozen", "--inexact", "--project", ROOT, *options]
    # uv would warn if the user has another environment active.
    environment = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    if subprocess.call(command, env=environment | {"UV_PROJECT_ENVIRONMENT": str(VENV)}):
        sys.exit("The dependencies could not be installed. The message above says why.")


def run_instead(program, *arguments):
    """Replace this process by one of the programs in .venv, so that Ctrl-C and other signals reach that directly."""
    command = [str(PROGRAMS / program), *arguments]
    if os.name == "nt":
        # Windows cannot replace a process: there, execv starts a new one and returns to the shell at once.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _find_or_install_uv():
    """The path of uv: the user's own if there is one, and otherwise a copy in .tools."""
    tools_bin = str(TOOLS / "bin")
    if found := shutil.which("uv") or shutil.which("uv", path=tools_bin):
        return found
    print("Installing uv into .tools.", file=sys.stderr)
    quiet = ["--quiet", "--disable-pip-version-check", "--root-user-action=ignore"]
    if subprocess.call([sys.executable, *_pip_arguments(), "install", *quiet, "--upgrade", "--target", TOOLS, "uv"]):
        sys.exit("uv could not be installed. Install it yourself (https://docs.astral.sh/uv/), and run this again.")
    return shutil.which("uv", path=tools_bin)


def _pip_arguments():
    """The arguments that make this Python run pip."""
    if find_spec("pip"):
        return ["-m", "pip"]
    # Debian's and Ubuntu's Python comes with neither pip nor ensurepip. pip can be run straight from its wheel.
    TOOLS.mkdir(exist_ok=True)
    try:
        with urllib.request.urlopen("https://pypi.org/pypi/pip/json", timeout=60) as page:
            wheel = next(file for file in json.load(page)["urls"] if file["filename"].endswith(".whl"))
        urllib.request.urlretrieve(wheel["url"], TOOLS / wheel["filename"])
    except OSError as error:
        sys.exit(f"This Python has no pip, and fetching it failed: {error}")
    return [TOOLS / wheel["filename"] / "pip"]


if __name__ == "__main__":
    sync()
