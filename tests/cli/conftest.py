import sys

import pytest

from tactical.cli import main


@pytest.fixture
def tactical(monkeypatch, capsys):
    """Run a command, check its exit status, and give its stdout and stderr."""

    def run(*words, status=0):
        monkeypatch.setattr(sys, "argv", ["tactical", *map(str, words)])
        with pytest.raises(SystemExit) as exit:
            main()
        printed = capsys.readouterr()
        assert exit.value.code == status, printed.err
        return printed

    return run
