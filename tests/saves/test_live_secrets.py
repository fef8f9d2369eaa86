import pytest

from tactical.play.games import new_game, resumed_game
from tactical.saves.branches import branch, forks
from tactical.saves.live_secrets import live_secrets
from tactical.saves.loading import read_save
from tactical.saves.save_format import Header
from tests.factories import play_out, setup_of

SOLO = ("human", "cadet")


def begun(players=SOLO, seed=4, sensors=True):
    setup = setup_of(sensors=sensors, round_limit=2)
    return read_save(new_game(Header(players=players, seed=seed, setup=setup)).journal.path)


def finished(save):
    game = resumed_game(save)
    play_out(game.battle)
    return read_save(game.journal.path)


def branched(save, seed=7, players=SOLO):
    return read_save(resumed_game(branch(save, forks(save)[0], players, seed)).journal.path)


def moved(save, path):
    path.parent.mkdir(exist_ok=True)
    return read_save(save.path.rename(path))


@pytest.mark.parametrize(("players", "people"), [(SOLO, (0,)), (("human", "human"), (0, 1))])
def test_a_persons_battle_has_live_secrets_until_it_ends(players, people):
    save = begun(players)
    assert live_secrets(save).people == people
    assert live_secrets(finished(save)) is None


def test_a_battle_with_nothing_hidden_or_nobody_to_hide_it_from_has_none():
    assert live_secrets(begun(sensors=False)) is None
    assert live_secrets(begun(("cadet", "cadet"), seed=5)) is None


def test_a_finished_branch_keeps_the_secrets_of_its_original_until_that_ends():
    original = begun()
    what_if = finished(branched(original, players=("cadet", "human")))
    assert live_secrets(what_if) == ((0,), f"{original.path.stem} has the same past, and is not over.")
    finished(original)
    assert live_secrets(what_if) is None


def test_so_does_a_branch_of_a_branch_whose_parent_is_gone():
    first = finished(branched(begun()))
    second = finished(branched(first, seed=8))
    first.path.unlink()
    assert "is not over" in live_secrets(second).why


def test_so_does_the_copy_of_a_damaged_save():
    original = begun()
    original.path.write_bytes(original.content + b'{"order":')
    copy = finished(read_save(original.path))
    assert copy.path != original.path
    assert original.path.stem in live_secrets(copy).why


def test_so_does_a_battle_that_was_copied_by_hand():
    original = begun()
    original.path.with_stem("spare").write_bytes(original.content)
    assert "spare" in live_secrets(finished(original)).why


@pytest.mark.parametrize("folder", ["saves", "elsewhere"])
def test_an_original_is_found_under_a_new_name(folder, tmp_path):
    original = moved(begun(), tmp_path / folder / "first.jsonl")
    what_if = finished(branched(original))
    renamed = moved(original, tmp_path / folder / "second.jsonl")
    assert live_secrets(what_if).why == "second has the same past, and is not over."
    finished(renamed)
    assert live_secrets(what_if) is None


def test_a_missing_original_is_taken_to_be_unfinished_unless_it_was_over(tmp_path):
    unfinished, over = begun(), finished(begun(seed=5))
    what_ifs = [finished(branched(save, players=("cadet", "human"))) for save in (unfinished, over)]
    moved(unfinished, tmp_path / "elsewhere" / "first.jsonl")
    over.path.unlink()
    people, why = live_secrets(what_ifs[0])
    assert (people, why) == ((0,), f"{unfinished.path.stem} has the same past, is missing, and may not be over.")
    assert live_secrets(what_ifs[1]) is None


def test_an_unfinished_branch_seals_its_original_only_if_that_was_secret_when_it_branched():
    over = finished(begun())
    branched(over)
    assert live_secrets(over) is None
    original = begun(seed=5)
    early = branched(original)
    assert early.path.stem in live_secrets(finished(original)).why


def test_other_battles_and_stray_files_do_not_matter(saves):
    begun(seed=44)
    (saves / "notes.jsonl").write_text("4")
    (saves / "folder.jsonl").mkdir()
    assert live_secrets(finished(begun())) is None
