"""Nothing is lost: not to a kill, a full disk, a read-only folder or a second game."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tactical.play.games import resumed_game
from tactical.saves.loading import load_save, parse_save, read_save
from tests.random_play import play_randomly, random_game
from tests.saves.disks import disk_full_after

ANOTHER_GAME = """
from tests.random_play import play_randomly, random_game
game = random_game(4)
for orders in range(1, 10_000):
    play_randomly(game, orders, 1)
    print(orders, flush=True)
    if orders == 3:
        input()
"""


def assert_whole(game):
    save = read_save(game.journal.path)
    assert (save.state, save.records, save.notice) == (game.battle.state, game.records, "")


def test_a_running_game_keeps_its_save_to_itself_and_a_kill_loses_no_finished_order(saves):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2]}
    with subprocess.Popen([sys.executable, "-c", ANOTHER_GAME], text=True, **pipes) as other:
        try:
            assert [other.stdout.readline() for _ in range(3)][-1] == "3\n"
            [path] = saves.iterdir()
            before, second = path.read_bytes(), play_randomly(resumed_game(read_save(path)), 1, 2)
            assert "Another game has" in second.journal.news()
            assert path.read_bytes() == before
            assert_whole(second)
            print(file=other.stdin, flush=True)
            finished = [other.stdout.readline() for _ in range(3)]
        finally:
            other.kill()
        finished += other.stdout.readlines()
    save = read_save(path)
    assert len(save.entries) - 1 >= int(finished[-1])
    assert save.torn or resumed_game(save).journal.path == path, "the lock died with the game"


def test_a_kill_in_mid_write_loses_only_the_line_being_written():
    whole = play_randomly(random_game(4), 4, 8).journal.as_save()
    content = whole.path.read_bytes()
    for cut in Random(1).sample(range(content.index(b"\n") + 1, len(content)), 20):
        lines_ended = content.count(b"\n", 0, cut + 1)
        assert parse_save(whole.path, content[:cut]).entries == whole.entries[: lines_ended - 1]


@pytest.mark.parametrize("room", [0, 30, 2000])
def test_a_full_disk_is_reported_and_play_goes_on_and_is_saved_once_there_is_room(room):
    game = play_randomly(random_game(4), 4, 2)
    path = game.journal.path
    with disk_full_after(room):
        play_randomly(game, 5, 6)
    assert "No space left" in game.journal.news()
    assert len(read_save(path).entries) >= 3
    play_randomly(game, 6, 1)
    assert (game.journal.news(), game.journal.path) == ("", path)
    assert_whole(game)


def test_leaving_with_orders_unsaved_says_what_is_lost_and_tries_again():
    game = play_randomly(random_game(4), 4, 2)
    with disk_full_after(0):
        journal = play_randomly(game, 5, 3).journal
        assert journal.at_stake == "the last 3 orders"
        assert journal.farewell().startswith("Could not save the last 3 orders (No space left on device)")
    assert journal.farewell().startswith("Saved in")
    assert_whole(game)


def test_play_goes_on_with_no_folder_to_save_in_and_the_journal_catches_up(saves):
    saves.write_text("a file in the folder's place")
    game = play_randomly(random_game(4), 4, 3)
    assert "Cannot save" in game.journal.news()
    assert game.journal.at_stake == "this battle"
    saves.unlink()
    assert_whole(play_randomly(game, 1, 1))


def test_a_read_only_save_goes_on_in_a_copy(monkeypatch):
    path = play_randomly(random_game(4), 4, 2).journal.path
    before = path.read_bytes()
    monkeypatch.setattr(os, "access", lambda asked, _: asked != path)  # a mode would not stop an administrator
    game = play_randomly(resumed_game(read_save(path)), 1, 2)
    assert "is read-only, so this battle goes on as" in game.journal.news()
    assert (path.read_bytes(), game.journal.news()) == (before, "")
    assert_whole(game)


def test_a_save_deleted_in_play_is_written_again_whole():
    game = play_randomly(random_game(4), 4, 2)
    game.journal.path.unlink()
    assert_whole(play_randomly(game, 1, 1))


def test_two_games_that_share_no_lock_still_leave_both_saves_whole():
    path = play_randomly(random_game(4), 4, 2).journal.path
    games = [resumed_game(read_save(path)) for _ in range(2)]
    for turn in range(6):
        play_randomly(games[turn % 2], turn, 1)
    assert games[0].journal.path == path != games[1].journal.path
    for game in games:
        assert_whole(game)


def test_two_battles_begun_in_one_second_get_a_file_each():
    games = [random_game(4) for _ in range(3)]
    assert len({game.journal.path for game in games}) == 3


def test_a_sample_is_never_written_to(saves):
    assert resumed_game(load_save("picket-line-sample")).journal.path.parent == saves
