"""Nothing is lost: not to a kill, a full disk, a read-only folder or a second game."""

import errno
import os
import shlex
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tactical.dice import SeededDice
from tactical.files.home import home_folder
from tactical.play.games import resumed_game
from tactical.saves import locks
from tactical.saves.journal import keep_recording, resumed_journal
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
    sample = load_save("picket-line-sample")
    journal = resumed_game(sample).journal
    assert (journal.path.parent, sample.path.read_bytes()) == (saves, sample.content)
    assert journal.header.seed != sample.header.seed


def delete(path, monkeypatch):
    path.unlink()


def add_to(path, monkeypatch):
    path.write_bytes(path.read_bytes() + b"a note\n")


def change_at_the_same_size(path, monkeypatch):
    path.write_bytes(path.read_bytes().replace(b'"Blue"', b'"Gold"'))


def protect(path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda asked, _: asked != path)


def next_rolls(dice):
    return [dice.roll(20) for _ in range(12)]


@pytest.mark.parametrize("resumed", [False, True], ids=["in mid-battle", "on resuming"])
@pytest.mark.parametrize("meddle", [delete, add_to, change_at_the_same_size, protect])
def test_a_copy_has_fresh_dice_from_its_very_first_roll_and_keeps_them_when_resumed(meddle, resumed, monkeypatch):
    journal = play_randomly(random_game(4), 4, 3).journal
    original, dice = read_save(journal.path), journal.dice()
    position = original.entries[-1].dice_position
    meddle(original.path, monkeypatch)
    if resumed:
        journal = resumed_journal(original)
        dice = journal.dice()
    rolled = next_rolls(dice)
    assert rolled != next_rolls(SeededDice(original.header.seed, position))
    journal.write()
    assert "with fresh dice" in journal.news()
    copy = read_save(journal.path)
    assert (copy.entries, copy.notice, copy.header.origins[-1].seed) == (original.entries, "", original.header.seed)
    assert next_rolls(resumed_journal(copy).dice()) == rolled


def test_other_players_take_over_in_the_same_file_with_the_same_dice():
    path = play_randomly(random_game(4), 4, 2).journal.path
    entries = read_save(play_randomly(random_game(4), 4, 3).journal.path).entries
    resumed_journal(read_save(path), players=("human", "cadet")).record(entries[-1])
    save = read_save(path)
    assert (save.header.players, save.header.seed, save.entries) == (("human", "cadet"), 4, entries)


@pytest.fixture
def forced(monkeypatch):
    """The size that each file or folder had when it was last forced to the disk."""
    sizes = {}
    monkeypatch.setattr(os, "fsync", lambda file: sizes.update({os.fstat(file).st_ino: os.fstat(file).st_size}))
    return sizes


def test_each_order_is_forced_to_the_disk_and_so_is_a_new_files_name(forced, saves):
    game = random_game(4)
    assert saves.stat().st_ino in forced
    for order in range(3):
        file = play_randomly(game, order, 1).journal.path.stat()
        assert forced[file.st_ino] == file.st_size


def test_a_recording_is_not_forced_to_the_disk(forced, tmp_path):
    save = read_save(play_randomly(random_game(4), 4, 2).journal.path)
    forced.clear()
    keep_recording(save.header, save.entries, tmp_path / "batch")
    assert ([path.read_bytes() for path in (tmp_path / "batch").iterdir()], forced) == ([save.content], {})


def test_lock_files_do_not_pile_up_and_a_running_games_is_kept():
    (folder := home_folder() / "locks").mkdir(parents=True)
    for number in range(20):
        (folder / f"{number:016x}").touch()
    running = random_game(4)
    held = set(folder.glob("?" * 16))
    for _ in range(3):
        random_game(4).journal.close()
    assert (len(held), set(folder.glob("?" * 16))) == (1, held)
    running.journal.close()
    assert {path.name for path in folder.iterdir()} <= {"folder"}


@pytest.mark.parametrize("refusal", [errno.ENOLCK, errno.EAGAIN])
def test_a_battle_is_saved_where_the_file_system_refuses_every_lock(refusal, monkeypatch):
    def refuse(*_):
        raise OSError(refusal, os.strerror(refusal))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    monkeypatch.setattr(locks, "_PATIENCE_SECONDS", 0)
    path = play_randomly(random_game(4), 4, 2).journal.path
    game = play_randomly(resumed_game(read_save(path)), 1, 1)
    assert game.journal.path == path
    assert_whole(game)


def test_the_search_for_a_free_name_ends(monkeypatch):
    def taken(*_, **__):
        raise FileExistsError

    monkeypatch.setattr(Path, "touch", taken)
    assert "Too many files" in random_game(4).journal.trouble


def test_the_hint_names_the_save_whenever_plain_resume_would_open_another(tmp_path):
    first = random_game(4).journal
    assert first.farewell().endswith("\nContinue with: tactical resume")
    os.utime(first.path, (0, 0))
    elsewhere = tmp_path / "Ann's $battles" / "a b.jsonl"
    elsewhere.parent.mkdir()
    elsewhere.write_bytes(random_game(5).journal.path.read_bytes())
    for journal in (first, resumed_journal(read_save(elsewhere))):
        command = journal.farewell().partition("Continue with: ")[2]
        assert shlex.split(command) == ["tactical", "resume", str(journal.path)]
