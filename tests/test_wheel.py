"""The wheel carries all that the game reads, and the game finds it there."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.build import build_wheel

PROJECT = Path(__file__).parent.parent
BUNDLED = ("scenarios", "campaigns", "saves")


def files_in(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("[!.]*") if path.is_file())
    return {path for path in paths if "__pycache__" not in path.parts}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(PROJECT)
        name = build_wheel(str(folder))
    with ZipFile(folder / name) as wheel:
        wheel.extractall(folder)
    return folder


def test_the_wheel_holds_the_whole_package_with_the_scenarios_and_sample_saves(installed):
    bundled = {Path("bundled", name, path) for name in BUNDLED for path in files_in(PROJECT / name)}
    assert files_in(installed / "tactical") == files_in(PROJECT / "tactical") | bundled


def test_the_installed_game_finds_its_scenarios_ships_and_saves(installed):
    words = ("check", "first-contact", "lantern", "first-contact-sample", "lamplighters")
    # With -m, the folder that Python starts in comes before any other copy of the game.
    printed = subprocess.check_output([sys.executable, "-B", "-m", "tactical", *words], cwd=installed)
    assert printed.count(b": ok") == 4
