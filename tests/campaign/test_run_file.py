import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest

from tactical.campaign import run_file
from tactical.campaign.folders import unfinished_runs
from tactical.campaign.run_file import RunFile
from tactical.campaign.run_format import read_run
from tactical.campaign.setting import Kind
from tactical.files.finding import FileError
from tactical.lab.simulate import play_out
from tactical.play.games import game_for_keeps
from tactical.saves import save_file
from tactical.saves.loading import read_save


class Killed(BaseException):
    pass


@pytest.fixture(scope="module")
def battle(away):
    """The bytes of the finished save of the first battle of `sailed`."""

    @cache
    def fought():
        file = RunFile.create(away(Kind.AMBUSH))
        game = game_for_keeps(*file.journal())
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(game.battle, "begin", lambda: None)
            play_out(game.battle, ("captain", "cadet"))
        game.close()
        file.close()
        return file.battle_path(1).read_bytes()

    return fought


@pytest.fixture
def sailed(away):
    file = RunFile.create(away(Kind.AMBUSH))
    yield file
    file.close()


def reopened(file):
    file.close()
    again = RunFile(file.path)
    again.settle()
    again.close()
    return again


def test_a_run_comes_back_whole_and_is_found_until_it_is_over(sailed, battle):
    assert read_run(sailed.path) == (sailed.run, "")
    sailed.battle_path(1).write_bytes(battle())
    sailed.settle()
    assert read_run(sailed.path) == (sailed.run, "")
    assert sailed.path in unfinished_runs()
    sailed.save(replace(sailed.run, history=sailed.run.history * 7))
    assert sailed.path not in unfinished_runs()


@pytest.mark.parametrize("moment", ["settled", "run_text", "fsync", "replace", "force_name_to_disk", "never"])
def test_a_kill_between_a_battles_end_and_the_dock_neither_loses_nor_doubles_a_reward(sailed, battle, moment):
    def kill(*_):
        raise Killed

    sailed.battle_path(1).write_bytes(battle())
    save = read_save(sailed.battle_path(1))
    expected = run_file.settled(sailed.run, save.header.setup, save.state, save.records)
    assert expected.supplies > sailed.run.supplies
    owners = {"fsync": run_file.os, "replace": run_file.Path, "force_name_to_disk": save_file}
    with pytest.MonkeyPatch.context() as patch:
        if moment == "never":
            sailed.settle()
        else:
            patch.setattr(owners.get(moment, run_file), moment, kill)
            with pytest.raises(Killed):
                sailed.settle()
    assert reopened(sailed).run == reopened(sailed).run == expected


def test_damage_puts_a_run_back_one_step_from_which_it_comes_to_the_same(sailed, battle):
    sailed.battle_path(1).write_bytes(battle())
    sailed.settle()
    damaged = sailed.path.read_bytes().replace(b'"unseen":"debrief"', b'"unseen":"dock"')
    sailed.path.write_bytes(damaged)
    again = reopened(sailed)
    assert (again.run, "run.jsonl:3: this line is damaged" in again.notice) == (sailed.run, True)
    assert sailed.path.with_suffix(".damaged").read_bytes() == damaged


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda content: b"", "not a run"),
        (lambda content: content.replace(b"Nightfall", b"Nightfell", 1), ":1: this line is damaged"),
        (lambda content: content.splitlines(keepends=True)[0], ":2: this line is damaged"),
        (lambda content: content.replace(b'"version":1', b'"version":2'), "newer Tactical"),
    ],
)
def test_a_run_that_cannot_be_read_says_why_and_is_left_alone(sailed, spoil, why):
    sailed.path.write_bytes(spoilt := spoil(sailed.path.read_bytes()))
    with pytest.raises(FileError, match=why):
        reopened(sailed)
    assert sailed.path.read_bytes() == spoilt


def test_a_run_survives_an_editors_line_ends(sailed):
    sailed.path.write_bytes(b"\xef\xbb\xbf" + sailed.path.read_bytes().replace(b"\n", b"\r\n"))
    assert read_run(sailed.path) == (sailed.run, "")


@pytest.mark.parametrize("keep", [0, 100, -30], ids=["empty", "header torn", "last line torn"])
def test_a_battle_whose_save_is_torn_goes_on_in_place_with_the_same_dice(sailed, battle, keep):
    path = sailed.battle_path(1)
    path.write_bytes(battle())
    whole = read_save(path)
    path.write_bytes(battle()[:keep])
    game = game_for_keeps(*sailed.journal())
    game.close()
    assert (game.journal.path, game.header.seed, bool(sailed.notice)) == (path, whole.header.seed, True)
    assert game.records == whole.records[: len(game.records)]
    assert (len(game.records) > 100) == (keep < 0)


def test_the_save_of_another_battle_is_not_taken_for_the_sorties(sailed, battle):
    sailed.battle_path(1).write_bytes(battle())
    sailed.save(replace(sailed.run, seed=99))
    sailed.settle()
    assert sailed.run.fought == 0 and "begins again" in sailed.notice


def test_a_run_is_not_written_over_when_something_else_has_changed_it(sailed):
    sailed.path.write_bytes(b"theirs")
    with pytest.raises(FileError, match="Something else has changed"):
        sailed.save(replace(sailed.run, supplies=0))
    assert (sailed.path.read_bytes(), sailed.run.supplies) == (b"theirs", 20)


def test_another_game_cannot_open_a_run_that_is_open(sailed):
    take = f"from tactical.saves.locks import *; print(SaveLock().take(Path({str(sailed.path)!r})))"
    assert subprocess.check_output([sys.executable, "-c", take], text=True).strip() == "False"
