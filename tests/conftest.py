import asyncio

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


@pytest.fixture(autouse=True)
def reviews_wait(monkeypatch):
    """Every battle that ends on screen would otherwise start a process, and work in it for seconds."""

    async def never(save, progress):
        await asyncio.Event().wait()

    monkeypatch.setattr("tactical.ui.review.reviewer.review_in_background", never)
