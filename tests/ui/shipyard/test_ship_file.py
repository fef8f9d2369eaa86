import errno
import os

import pytest

from tactical.files.finding import FileError
from tactical.files.home import ships_folder
from tactical.ships.loading import load_ship
from tactical.ui.shipyard.drafting.blueprint import Blueprint, surveyed
from tactical.ui.shipyard.drafting.ship_file import ShipFile
from tactical.ui.shipyard.drafting.ship_list import fit_to_fight, listed_ships
from tests.ui.shipyard.own_files import CANDLE, own, own_names


def edited(path):
    file = ShipFile(Blueprint(load_ship(str(path))), path)
    file.ship.change(file.ship.data | {"crew": "crack"})
    return file


def fresh(name):
    return ShipFile(Blueprint(surveyed({"name": name, "hull": "frigate"})))


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Black Swan II", "black-swan-ii.yaml"),
        ("../../etc", "etc.yaml"),
        ("???", "ship.yaml"),
        ("CON", "con-ship.yaml"),
        ("星", "星.yaml"),
        ("Lantern", "my-lantern.yaml"),
    ],
)
def test_a_file_is_named_for_its_ship_inside_the_players_folder(name, file):
    assert fresh(name).target == ships_folder() / file


def test_saving_ones_own_ship_again_asks_nothing():
    file = edited(path := own("candle.yaml", "name: 'No #1'\nhull: frigate\n"))
    assert (file.unsaved, file.would_destroy()) == (True, "")
    file.save(file.target)
    assert (file.unsaved, file.would_destroy()) == (False, "")
    assert list(ships_folder().iterdir()) == [path]
    assert load_ship(str(path)).design.crew == "crack"


def test_it_says_what_a_save_would_destroy():
    path = own("candle.yaml")
    assert "already have a ship in candle.yaml" in fresh("CANDLE").would_destroy()
    file = edited(path)
    path.write_text(CANDLE + "troops: 5\n")
    assert "has changed candle.yaml" in file.would_destroy()


def test_a_read_only_file_is_left_alone(monkeypatch):
    file = edited(path := own("candle.yaml"))
    monkeypatch.setattr(os, "access", lambda *_: False)  # no file is read-only to an administrator
    assert file.would_destroy() == "candle.yaml is read-only."
    with pytest.raises(FileError, match="read-only"):
        file.save(path)
    assert path.read_text() == CANDLE


@pytest.mark.parametrize("end", [lambda it: it.save(it.target), ShipFile.discard, lambda it: it.ship.undo()])
def test_a_spare_lasts_only_while_there_is_unsaved_work(end):
    file = edited(own("candle.yaml", CANDLE + "systems: [command-deck]"))
    file.keep_spare()
    assert own_names() == ["candle.unsaved.yaml", "candle.yaml"]
    assert [each.path.name for each, _ in fit_to_fight() if each.own] == ["candle.yaml"]
    end(file)
    file.keep_spare()
    assert own_names() == ["candle.yaml"]


def test_an_earlier_spare_is_not_written_over():
    earlier = own("candle.unsaved.yaml")
    edited(own("candle.yaml")).keep_spare()
    assert (earlier.read_text(), own_names()[0]) == (CANDLE, "candle.unsaved-2.yaml")


def test_an_import_is_saved_beside_its_file():
    assert ShipFile(fresh("Candle").ship, own("old.warship.json", "{}")).target == ships_folder() / "candle.yaml"


def test_a_full_disk_loses_neither_the_file_nor_the_design(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = edited(path := own("candle.yaml"))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match=r"candle\.yaml: No space left"):
        file.save(path)
    assert (path.read_text(), list(ships_folder().iterdir()), file.unsaved) == (CANDLE, [path], True)


def test_a_broken_file_is_listed_with_its_error_beside_the_others():
    own("broken.yaml", "name: X\nhull: frigat\n")
    own("candle.yml")
    own("notes.txt")
    broken, candle, stock, *_ = listed_ships()
    assert (broken.name, broken.survey, candle.name, stock.own) == ("broken.yaml", None, "Candle", False)
    assert "Did you mean 'frigate'?" in broken.trouble
