"""The bundled saves pin the save format: each must open whole, and play on, in every later release."""

import pytest

from tactical.lab.simulate import play_out
from tactical.play.games import resumed_game
from tactical.report.story import Story
from tactical.saves.folders import bundled_saves
from tactical.saves.loading import load_save, read_save

ENDINGS = {
    "first-contact-sample": (8, "Victory to Patrol", "active destroyed destroyed destroyed struck"),
    "picket-line-sample": (7, "Victory to Orange", "destroyed struck active active"),
    "hammer-and-anvil-sample": (6, "Victory to Hunters", "struck struck destroyed active active active active"),
}


@pytest.mark.parametrize("name", bundled_saves())
def test_a_sample_replays_to_its_recorded_end(name):
    save = load_save(name)
    last_line = str(Story(save.header.setup, save.records, None).beats()[-1].lines[-1])
    statuses = " ".join(ship.status for ship in save.state.ships.values())
    assert (save.notice, save.state.round, last_line, statuses) == ("", *ENDINGS[name])


@pytest.mark.parametrize("name", bundled_saves())
@pytest.mark.parametrize("part", [0.2, 0.35, 0.5, 0.8])
def test_a_sample_plays_on_from_mid_battle(name, part, tmp_path):
    lines = bundled_saves()[name].read_bytes().splitlines(keepends=True)
    (path := tmp_path / "part.jsonl").write_bytes(b"".join(lines[: int(len(lines) * part)]))
    game = resumed_game(read_save(path))
    play_out(game.battle, ("captain", "cadet"))
    assert game.battle.state.outcome
    assert read_save(path).state == game.battle.state
