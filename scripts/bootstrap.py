"""Makes the project's environment, on a machine that has nothing but Python."""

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
    """Install the locked dependencies into .venv."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs on whichever Python the user has)
        sys.exit(f"dominion-server needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not VENV.exists():
        print("Installing the dependencies into .venv (only this once).", file=sys.stderr)
        options += ("--python", sys.executable)
    command = [_uv(), "sync", "--quiet", "--frozen", "--inexact", "--project", ROOT, *options]
    environment = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    if subprocess.call(command, env=environment | {"UV_PROJECT_ENVIRONMENT": str(VENV)}):
        sys.exit("The dependencies could not be installed. The message above says why.")


def become(program, *arguments):
    """Hand this process over to one of the environment's programs, so that signals reach it."""
    command = [str(PROGRAMS / program), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _uv():
    private = str(TOOLS / "bin")
    if found := shutil.which("uv") or shutil.which("uv", path=private):
        return found
    print("Installing uv into .tools.", file=sys.stderr)
    quiet = ["--quiet", "--disable-pip-version-check", "--root-user-action=ignore"]
    if subprocess.call([sys.executable, *_pip(), "install", *quiet, "--upgrade", "--target", TOOLS, "uv"]):
        sys.exit("uv could not be installed. Install it yourself (https://docs.astral.sh/uv/), and run this again.")
    return shutil.which("uv", path=private)


def _pip():
    if find_spec("pip"):
        return ["-m", "pip"]
    # Debian's and Ubuntu's Python comes without pip, which can run straight from its wheel.
    TOOLS.mkdir(exist_ok=True)
    try:
        with urllib.request.urlopen("https://pypi.org/pypi/pip/json", timeout=60) as page:
            wheel = next(file for file in json.load(page)["urls"] if file["filename"].endswith(".whl"))
        urllib.request.urlretrieve(wheel["url"], TOOLS / wheel["filename"])
    except OSError as error:
        sys.exit(f"This Python has no pip, and fetching it failed: {error}")
    return [TOOLS / wheel["filename"] / "pip"]
