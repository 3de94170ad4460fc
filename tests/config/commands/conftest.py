import sys

import pytest

from config.cli import main


@pytest.fixture
def dominion(capsys, tmp_path, monkeypatch):
    """Runs the command in an empty folder. Returns its output or, if it is to fail, its one line of error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(*arguments, code=0):
        assert main(list(map(str, arguments))) == code
        out, err = capsys.readouterr()
        assert len(err.splitlines()) == code
        return err if code else out

    return run
