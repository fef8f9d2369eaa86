"""`replay --html` and `--cast`."""

import json
from dataclasses import replace

import pytest

from tactical.battle.setup import Cue, Trigger
from tactical.play.games import new_game
from tactical.saves.save_format import Lines
from tests.saves.old_saves import old_save
from tests.ui.duels import duel
from tests.ui.exported import skirmish


@pytest.fixture(scope="module")
def finished():
    save = skirmish(round_limit=1)
    return bytes(Lines(save.header, save.entries).content)


@pytest.fixture
def save(tmp_path, monkeypatch, finished):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "battle.jsonl").write_bytes(finished)
    return path


def test_one_command_writes_both_files_in_place_of_earlier_exports(tactical, save):
    (page := save.with_name("a.html")).write_text("earlier")
    printed = tactical("replay", save, "--html", "a.html", "--cast", "casts/a.cast")
    assert (printed.out.count("Wrote"), printed.err) == (2, "")
    assert "Chance of winning" in page.read_text("utf-8")
    assert json.loads((save.parent / "casts" / "a.cast").read_text("utf-8").splitlines()[0])["version"] == 2


@pytest.mark.parametrize("option", ["--html", "--cast"])
def test_an_export_takes_the_place_of_no_save_and_no_file_of_another_kind(tactical, save, finished, option):
    suffix = option.replace("--", ".")
    save.with_name(f"link{suffix}").symlink_to(save)
    save.with_name(f"renamed{suffix}").write_bytes(finished)
    save.with_name("ship.yaml").write_text("name: Ada")
    before = {path: path.read_bytes() for path in save.parent.glob("*.*")}
    refusals = dict.fromkeys([save.name, "new.JSONL", f"link{suffix}", f"renamed{suffix}"], "place of a save")
    refusals |= {"ship.yaml": "exists already", ".": "is a folder"}
    for name, reason in refusals.items():
        assert reason in tactical("replay", save, option, name, status=1).err
    assert {path: path.read_bytes() for path in save.parent.glob("*.*")} == before


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--html", "a.html", "--text"], "writes a file"),
        (["--html", "a", "--cast", "./a"], "another file"),
        (["--side", "red"], "goes with --html"),
        (["--html", "a.html", "--side", "Rde"], "Did you mean 'Red'"),
    ],
)
def test_options_that_make_no_sense_write_nothing(tactical, save, words, complaint):
    assert complaint in tactical("replay", save, *words, status=2).err
    assert list(save.parent.glob("a*")) == []


def test_an_unfinished_battle_with_secrets_is_exported_only_in_a_sides_view(tactical, tmp_path):
    save, page = old_save("sensors-and-mines-unfinished", tmp_path, entries=12), tmp_path / "a.html"
    assert "--spoilers" in tactical("replay", save, "--html", page, "--side", 2, status=2).err
    assert not page.exists()
    pages = []
    for words in ([], ["--spoilers"], ["--spoilers", "--side", 2]):
        assert "is not over" in tactical("replay", save, "--html", page, *words).err
        pages.append(page.read_text("utf-8"))
        assert "saw it" in pages[-1] and "After-action" not in pages[-1] and "Chance of winning" not in pages[-1]
    assert pages[0] == pages[1] != pages[2]


def test_a_trigger_that_has_yet_to_fire_keeps_an_export_to_one_side_even_with_spoilers(tactical, tmp_path):
    header, twist = duel(), Trigger(cue=Cue(type="round", count=9), message="Surprise.")
    game = new_game(replace(header, setup=replace(header.setup, triggers=(twist,))))
    game.close()
    assert "as Blue saw it" in tactical("replay", game.journal.path, "--html", tmp_path / "a.html", "--spoilers").err
    assert "Chance of winning" not in (tmp_path / "a.html").read_text("utf-8")


def test_a_hot_seat_battle_needs_to_be_told_whose_view(tactical, tmp_path):
    save, page = old_save("hot-seat-unfinished", tmp_path, entries=6), tmp_path / "a.html"
    assert "whose view" in tactical("replay", save, "--html", page, status=2).err
    assert "saw it" in tactical("replay", save, "--html", page, "--side", 2).err
