import pytest
from typer.testing import CliRunner

from tactical.cli.commands import app
from tactical.files.finding import FileError


def ship(*words):
    return CliRunner().invoke(app, ["ship", *map(str, words)])


@pytest.mark.parametrize(
    ("flags", "file", "opening"), [(["--markdown"], "a.md", "# Lantern"), (["--html"], "a.HTML", "<!DOCTYPE html>")]
)
def test_a_file_gets_what_its_flag_would_print(tmp_path, flags, file, opening):
    assert ship("lantern", "--out", tmp_path / file).exit_code == 0
    assert (tmp_path / file).read_text(encoding="utf-8") == ship("lantern", *flags).stdout
    assert (tmp_path / file).read_text(encoding="utf-8").startswith(opening)


@pytest.mark.parametrize(
    ("flags", "file"), [([], "mine.yaml"), (["--json"], "mine.warship.json"), (["--html"], "a.md")]
)
def test_a_sheet_is_never_written_to_a_file_of_another_kind(tmp_path, flags, file):
    assert ship("lantern", *flags, "-o", tmp_path / file).exit_code == 2
    assert not (tmp_path / file).exists()


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "a.md").mkdir()
    refusal = ship("lantern", "-o", tmp_path / "a.md").exception
    assert isinstance(refusal, FileError)
    assert "a.md: Not an ordinary file" in str(refusal)
