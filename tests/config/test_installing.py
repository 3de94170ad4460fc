"""The ways in which a newcomer gets the server."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.processes import HTTP, PROGRAMS, ROOT


@pytest.fixture
def checkout(site):
    ignored = shutil.ignore_patterns(
        ".git", ".venv", ".tools", ".*_cache", "__pycache__", "build", "dist", "node_modules"
    )
    return shutil.copytree(ROOT, site.folder / "checkout", ignore=ignored)


def install(site, requirement, **env):
    """Install into a new environment, and return the folder of its programs."""
    environment = site.folder / "environment"
    site.run(PROGRAMS / "uv", "venv", "--python", sys.executable, environment)
    site.run(PROGRAMS / "uv", "pip", "install", "--python", environment, requirement, **env)
    return environment / "bin"


def engine_file(site, programs):
    return site.run(programs / "python", "-c", "import engine.game; print(engine.game.__file__)").strip()


@pytest.mark.slow
def test_scripts_serve_needs_only_python(site, checkout):
    python = Path(sys.executable).resolve()
    server = site.start(python, checkout / "scripts" / "serve", "--port", 0, PATH=str(site.folder))
    assert site.plays_the_example(server)
    assert (checkout / ".tools" / "bin" / "uv").exists()
    assert server.stop() == 0
    assert engine_file(site, checkout / ".venv" / "bin") == str(checkout / "engine" / "game.py")


@pytest.mark.slow
@pytest.mark.needs("cc")
def test_an_engine_that_does_not_compile_fails_the_build(site, checkout):
    with (checkout / "engine" / "game.py").open("a") as module:
        module.write("WRONG: int = 'text'\n")
    build = site.start(PROGRAMS / "uv", "build", "--wheel", "--out-dir", site.folder / "dist", checkout)
    assert (build.exit_code() != 0, "engine/game.py" in build.output) == (True, True)


@pytest.mark.compiled
def test_from_a_wheel(site):
    """The wheel is the one that scripts/test-compiled has built, from a source distribution."""
    programs = install(site, os.environ["WHEEL"])
    assert not engine_file(site, programs).endswith(".py")
    server = site.start(programs / "dominion", "serve", "--port", 0)
    assert site.plays_the_example(server)
    assert all(
        HTTP.get(server.url + page).is_success
        for page in ("/", "/static/web/vendor/preact.js", "/admin/login/", "/api/v1/docs", "/api/v1/schema")
    )


@pytest.mark.slow
@pytest.mark.needs("git")
def test_from_a_git_url_without_a_compiler(site, checkout):
    git = ["git", "-C", checkout, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "test"]):
        site.run(*git, *command)
    programs = install(site, f"git+{checkout.as_uri()}", CC=str(site.folder / "no-compiler"))
    shutil.rmtree(checkout)
    assert engine_file(site, programs).endswith("game.py")
    assert site.plays_the_example(site.start(programs / "dominion", "serve", "--port", 0))
