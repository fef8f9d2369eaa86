"""`pack`, `replay --survivors`, and the player's own scenarios by name."""

from pathlib import Path

from tactical.files.home import scenarios_folder, ships_folder
from tests.factories import ship_yaml
from tests.saves.old_saves import old_save

DUEL = "name: Duel\nsides:\n- ships: [{design: mine, at: [0, 3]}]\n- ships: [{design: kestrel, at: [0, -3]}]\n"


def test_survivors_are_written_once_and_pass_the_check(tactical, saves, tmp_path):
    save, out = old_save("tracks-finished", saves), tmp_path / "next.yaml"
    assert f"Wrote 1 survivor to {out}" in tactical("replay", save, "--survivors", out).out
    assert "ok, a scenario" in tactical("check", out).out
    out.write_text("mine")
    assert "exists already" in tactical("replay", save, "--survivors", out, status=1).err
    assert out.read_text() == "mine"


def test_the_survivors_of_a_live_battle_with_secrets_take_spoilers(tactical, saves):
    save = old_save("sensors-and-mines-unfinished", saves)
    refused = tactical("replay", save, "--survivors", "-", status=2)
    assert (refused.out, "--spoilers" in refused.err) == ("", True)
    assert "The battle is not over" in tactical("replay", save, "--survivors", "-", "--spoilers").out


def test_ones_own_scenario_answers_to_its_name_and_packs_without_ones_ships(tactical, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for path, text in ((scenarios_folder() / "My Duel.yaml", DUEL), (ships_folder() / "mine.yaml", ship_yaml())):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    assert "ok, a scenario with 2 ships" in tactical("check", "my-duel").out
    assert tactical("pack", "my-duel").out == "Wrote My Duel-packed.yaml\n"
    assert "exists already" in tactical("pack", "my-duel", status=1).err
    (ships_folder() / "mine.yaml").unlink()
    assert "ok, a scenario with 2 ships" in tactical("check", Path("My Duel-packed.yaml")).out
    assert "unknown ship 'mine'" in tactical("pack", "my-duel", "-o", "-", status=1).err
