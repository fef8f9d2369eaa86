import errno
import os

import pytest

from tactical.files.finding import FileError
from tactical.files.home import ships_folder
from tactical.ships.loading import load_ship
from tactical.ui.shipyard.drafting.blueprint import Blueprint, surveyed
from tactical.ui.shipyard.drafting.filing import Filing
from tactical.ui.shipyard.drafting.shelf import fit_to_fight, shelved
from tests.ui.shipyard.own_files import CANDLE, own, own_names


def edited(path):
    filing = Filing(Blueprint(load_ship(str(path))), path)
    filing.ship.change(filing.ship.plan | {"crew": "crack"})
    return filing


def fresh(name):
    return Filing(Blueprint(surveyed({"name": name, "hull": "frigate"})))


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
    filing = edited(path := own("candle.yaml", "name: 'No #1'\nhull: frigate\n"))
    assert (filing.unsaved, filing.would_destroy()) == (True, "")
    filing.save(filing.target)
    assert (filing.unsaved, filing.would_destroy()) == (False, "")
    assert list(ships_folder().iterdir()) == [path]
    assert load_ship(str(path)).design.crew == "crack"


def test_it_says_what_a_save_would_destroy():
    path = own("candle.yaml")
    assert "already have a ship in candle.yaml" in fresh("CANDLE").would_destroy()
    filing = edited(path)
    path.write_text(CANDLE + "troops: 5\n")
    assert "has changed candle.yaml" in filing.would_destroy()
    assert "has comments" in edited(own("noted.yaml", CANDLE + "troops: 5  # for the raid\n")).would_destroy()


def test_a_read_only_file_is_left_alone(monkeypatch):
    filing = edited(path := own("candle.yaml"))
    monkeypatch.setattr(os, "access", lambda *_: False)  # no file is read-only to an administrator
    assert filing.would_destroy() == "candle.yaml is read-only."
    with pytest.raises(FileError, match="read-only"):
        filing.save(path)
    assert path.read_text() == CANDLE


@pytest.mark.parametrize("end", [lambda it: it.save(it.target), Filing.discard, lambda it: it.ship.undo()])
def test_a_spare_lasts_only_while_there_is_unsaved_work(end):
    filing = edited(own("candle.yaml", CANDLE + "systems: [command-deck]"))
    filing.keep_spare()
    assert own_names() == ["candle.unsaved.yaml", "candle.yaml"]
    assert [each.path.name for each, _ in fit_to_fight() if each.own] == ["candle.yaml"]
    end(filing)
    filing.keep_spare()
    assert own_names() == ["candle.yaml"]


def test_an_earlier_spare_is_not_written_over():
    earlier = own("candle.unsaved.yaml")
    edited(own("candle.yaml")).keep_spare()
    assert (earlier.read_text(), own_names()[0]) == (CANDLE, "candle.unsaved-2.yaml")


def test_an_import_is_saved_beside_its_file():
    assert Filing(fresh("Candle").ship, own("old.warship.json", "{}")).target == ships_folder() / "candle.yaml"


def test_a_full_disk_loses_neither_the_file_nor_the_design(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    filing = edited(path := own("candle.yaml"))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match=r"candle\.yaml: No space left"):
        filing.save(path)
    assert (path.read_text(), list(ships_folder().iterdir()), filing.unsaved) == (CANDLE, [path], True)


def test_a_broken_file_is_listed_with_its_error_beside_the_others():
    own("broken.yaml", "name: X\nhull: frigat\n")
    own("candle.yml")
    own("notes.txt")
    broken, candle, stock, *_ = shelved()
    assert (broken.name, broken.survey, candle.name, stock.own) == ("broken.yaml", None, "Candle", False)
    assert "Did you mean 'frigate'?" in broken.trouble
