import pytest
from hypothesis import settings

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """The folder that saves go to, so that no test touches the player's own."""
    folder = tmp_path / "saves"
    monkeypatch.setenv("TACTICAL_SAVES", str(folder))
    monkeypatch.setenv("TACTICAL_HOME", str(tmp_path / "home"))
    return folder
