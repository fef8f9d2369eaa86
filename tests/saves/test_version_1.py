"""Saves from release 0.1.0 open as they did, and play on. No test here depends on what today's rules do."""

import os

import pytest

from tactical.lab.simulate import play_out
from tactical.play.games import resumed_game
from tactical.report.story import Story
from tactical.rules.ordnance.launch import racks_of
from tactical.saves import version_1
from tactical.saves.folders import bundled_saves
from tactical.saves.listing import listing
from tactical.saves.loading import load_save, read_save
from tactical.saves.save_format import VERSION
from tactical.saves.timeline import Timeline
from tests.random_play import play_randomly
from tests.saves.disks import disk_full_after
from tests.saves.old_saves import NAMES, content_of, facts, old_save, released_states

DARK_WATER = "sensors-and-mines-unfinished"


@pytest.mark.parametrize("name", released_states())
def test_an_old_save_opens_to_the_states_that_the_release_gave(name, saves):
    save = load_save(name) if name in bundled_saves() else read_save(old_save(name, saves))
    assert (save.version, save.notice, listing(save.path).outcome) == (1, "", save.state.outcome)
    timeline = Timeline(save.header.setup, save.records)
    for entries, released in released_states()[name].items():
        position = sum(len(entry.records) for entry in save.entries[: int(entries)])
        assert facts(timeline.state_at(position)) == released
    assert Story(save.header.setup, save.records, None).beats()


@pytest.mark.parametrize("name", NAMES)
def test_an_old_save_plays_on_to_the_end_in_its_own_file_and_the_old_bytes_are_kept(name, saves):
    unfinished = [int(entries) for entries, state in released_states()[name].items() if not state["outcome"]]
    path = old_save(name, saves, max(unfinished))
    before, old = path.read_bytes(), read_save(path)
    game = resumed_game(old)
    play_out(game.battle, ("cadet", "cadet"))
    new = read_save(path)
    assert new.state.outcome
    assert (new.version, new.notice, new.state, new.header.seed) == (VERSION, "", game.battle.state, old.header.seed)
    assert new.entries[: len(old.entries)] == old.entries
    assert {each.name: each.read_bytes() for each in saves.iterdir() if each != path} == {f"{path.name}.v1": before}


def test_an_old_save_that_is_only_looked_at_is_not_changed(saves):
    path = old_save(DARK_WATER, saves)
    assert resumed_game(read_save(path)).journal.farewell().startswith(f"Saved in {path}")
    assert (list(saves.iterdir()), path.read_bytes()) == ([path], content_of(DARK_WATER))


@pytest.mark.parametrize("room", [0, 50_000, 100_000], ids=["none", "part of the backup", "part of the new file"])
def test_a_full_disk_leaves_an_old_save_whole_and_it_catches_up_later(room, saves):
    path = old_save(DARK_WATER, saves)
    game = resumed_game(read_save(path))
    with disk_full_after(room):
        play_randomly(game, 1, 1)
    assert "No space left" in game.journal.trouble
    assert (list(saves.iterdir()), path.read_bytes()) == ([path], content_of(DARK_WATER))
    assert read_save(play_randomly(game, 2, 1).journal.path).state == game.battle.state
    assert game.journal.path == path


def test_an_old_save_in_a_read_only_folder_goes_on_in_a_copy(tmp_path, saves, monkeypatch):
    path = old_save(DARK_WATER, tmp_path / "shelf")
    monkeypatch.setattr(os, "access", lambda asked, _: asked != path.parent)
    game = play_randomly(resumed_game(read_save(path)), 1, 1)
    assert (game.journal.path.parent, path.read_bytes()) == (saves, content_of(DARK_WATER))


def test_retired_traits_are_dropped_wherever_they_are_and_others_stay():
    header = {"setup": {"designs": [{"systems": [{"defense": {"traits": ["chaff", "lasts-3-rounds"]}}]}]}}
    version_1._drop_retired_traits(header)
    assert header["setup"]["designs"][0]["systems"][0]["defense"]["traits"] == ["chaff"]


def test_a_step_for_an_event_mends_every_old_event_of_its_kind(saves, monkeypatch):
    path = old_save(DARK_WATER, saves)
    expected = read_save(path).entries
    path.write_bytes(path.read_bytes().replace(b'"kind":"moved"', b'"kind":"flew"'))
    monkeypatch.setitem(version_1._EVENT_STEPS, "flew", lambda event: event.update(kind="moved"))
    assert read_save(path).entries == expected


def test_a_drained_mount_that_is_no_mount_is_a_damaged_line(saves):
    path = old_save(DARK_WATER, saves)
    content = path.read_bytes()
    at = content.rindex(b'"ship":"3","power":{"drained":[[0,3.5]]')
    path.write_bytes(content[:at] + content[at:].replace(b"[[0,3.5]]", b"[[6,3.5]]", 1))
    assert read_save(path).damaged_line == content.count(b"\n", 0, at) + 1


def test_a_launcher_that_an_old_save_has_fired_beyond_its_rate_is_not_offered(saves):
    path = old_save("hot-seat-unfinished", saves)
    lines = path.read_bytes().splitlines(keepends=True)
    spent = b'"rounds-spent","ship":"1","load":0,"count":'
    last = next(number for number, line in enumerate(lines) if spent + b"4" in line)
    path.write_bytes(b"".join([*lines[:last], lines[last].replace(spent + b"4", spent + b"7")]))
    save = read_save(path)
    assert (save.notice, racks_of(save.state.ships["1"])) == ("", [])
