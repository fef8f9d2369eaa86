import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tactical.cli.commands import app
from tactical.report.reference import KINDS
from tactical.saves.folders import bundled_saves
from tactical.scenarios.bundled import bundled_scenarios
from tests.factories import ship_yaml, turret


def test_odds_of_a_plain_check(tactical):
    found = json.loads(tactical("odds", "--score", 12, "--steps", 0, "--json").out)
    assert [found[key] for key in ("steps", "failure", "ordinary", "good", "amazing")] == pytest.approx(
        [0, 0.4, 0.3, 0.15, 0.15]
    )


def test_odds_of_a_shot_name_its_modifiers_and_what_a_hit_does(tactical, tmp_path):
    (target := tmp_path / "target.yaml").write_text(ship_yaml(defenses=["deflection-inducer"]))
    found = json.loads(tactical("odds", "--weapon", "Matter Beam", "--target", target, "--range", 4, "--json").out)
    assert found["modifiers"] == {"medium range": 1, "target size": 1, "deflection inducer": 2}
    assert found["steps"] == 4
    assert sum(found["if_it_hits"].values()) == pytest.approx(1)


def test_an_illegal_ship_still_prints_its_sheet(tactical, tmp_path):
    (path := tmp_path / "ship.yaml").write_text(ship_yaml(name="Hood [/b]", weapons=[turret("fusion-bore", count=3)]))
    printed = tactical("ship", path, status=1)
    assert "Hood [/b]" in printed.out
    assert "hull points of 176" in printed.err
    sheet = json.loads(tactical("ship", path, "--json", status=1).out)
    assert (sheet["weapon_barrels"], sheet["hull_points_total"], len(sheet["errors"])) == (3, 176, 1)


def test_simulate_gives_the_same_for_any_number_of_jobs_and_its_records_agree(tactical, tmp_path):
    words = ("simulate", "picket-line", "-n", 4, "--seed", 5, "--players", "Cadet, cadet", "--json")
    alone = json.loads(tactical(*words, "--record", tmp_path / "new" / "folder").out)
    assert json.loads(tactical(*words, "--jobs", 2).out) == alone
    winners = [
        json.loads(tactical("replay", path, "--json").out)["winner"] for path in (tmp_path / "new/folder").iterdir()
    ]
    assert alone["wins"] == {side: winners.count(side) for side in ("Blue", "Orange")}
    assert sum(alone["wins"].values()) + alone["draws"] == alone["battles"] == len(winners) == 4


def test_every_bundled_file_is_listed_and_passes_its_check(tactical):
    listed = [each["id"] for each in json.loads(tactical("scenarios", "--json").out)]
    assert "first-contact" in listed
    assert tactical("check", *listed, *bundled_saves()).out.count(": ok") == len(bundled_scenarios()) + len(
        bundled_saves()
    )


def test_check_goes_on_past_a_bad_file_and_names_its_place_and_the_nearest_word(tactical, tmp_path):
    (path := tmp_path / "ship.yaml").write_text("name: X\nhull: destoyer\n")
    printed = tactical("check", path, "lantern", status=1)
    assert printed.err == f"{path}:2: hull: unknown hull 'destoyer'. Did you mean 'destroyer'?\n"
    assert "lantern: ok" in printed.out


def test_the_text_replay_tells_rounds_dice_and_the_result(tactical):
    log = tactical("replay", "first-contact-sample", "--text").out
    assert all(words in log for words in ("Round 2", "against 12", "Victory to"))


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["play", "frist-contact"], 1, "Did you mean 'first-contact'?"),
        (["play", "first-contact", "--players", "human,captian"], 2, "Did you mean 'captain'?"),
        (["play", "first-contact", "--players", "human"], 2, "each of the two sides"),
        (["play", "first-contact"], 2, "needs a terminal"),
        (["simulate", "first-contact", "--players", "human,cadet"], 2, "unknown player 'human'"),
        (["simulate", "first-contact", "--damage", "dents"], 2, "damage model"),
        (["simulate", "first-contact", "-n", 0], 2, "-n"),
        (["resume"], 1, "No unfinished battle"),
        (["resume", "first-contact-sample"], 1, "that battle is over"),
        (["replay", "nowhere.jsonl", "--json"], 1, "no such file"),
        (["odds", "--damage", "trcks"], 2, "Did you mean 'tracks'?"),
        (["odds", "--weapon", "laser"], 2, "together"),
        (["odds", "--weapon", "laser", "--target", "lantern", "--range", 4], 2, "reaches 3 hexes"),
    ],
)
def test_a_bad_command_says_why_and_writes_no_save(tactical, saves, words, status, cause):
    assert cause in tactical(*words, status=status).err
    assert not saves.exists()


def test_a_name_in_any_script_survives_the_c_locale_and_a_pipe(tmp_path):
    (path := tmp_path / "ship.yaml").write_text(ship_yaml(name="Étoile 星"), encoding="utf-8")
    plain = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    done = subprocess.run([sys.executable, "-m", "tactical", "ship", path], env=plain, capture_output=True, check=True)
    assert "Étoile 星" in done.stdout.decode()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_a_message():
    buffered = os.environ | {"PYTHONUNBUFFERED": "", "LC_ALL": "C"}
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [sys.executable, "-m", "tactical", "odds"], env=buffered, stdout=full, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr) == (1, b"Tactical had to stop: No space left on device.\n")


@pytest.mark.parametrize("name", [command.name for command in app.registered_commands])
def test_the_manual_gives_a_command_just_the_options_that_its_help_does(tactical, name):
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    section = manual.partition(f"\n## {name.capitalize()}\n")[2].partition("\n## ")[0]
    assert f"tactical {name}" in section
    in_help, in_manual = (set(re.findall(r"--[a-z]+", text)) for text in (tactical(name, "--help").out, section))
    assert in_manual == in_help - {"--help"}


def test_no_summary_is_cut_short_in_the_list_of_commands(tactical, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert "..." not in tactical("--help").out.partition("Commands:")[2]


@pytest.mark.parametrize("kind", KINDS)
def test_every_table_of_the_catalog_prints_each_of_its_rows(tactical, kind):
    rows, printed = json.loads(tactical("catalog", kind, "--json").out), tactical("catalog", kind).out
    assert rows
    assert all(f"{row['name']}  {row['id']}" in printed for row in rows)


def test_weapons_and_warheads_are_listed_with_grade_and_spread(tactical):
    tables = [json.loads(tactical("catalog", kind, "--json").out) for kind in ("Weapons", "warhead")]
    rows = {row["id"]: row for table in tables for row in table}
    graded = [(rows[key]["grade"], rows[key]["spread"]) for key in ("laser", "heavy-flux-cannon", "matter")]
    assert graded == [("marginal", 0), ("semi-amazing", 3), ("amazing", "all")]


@pytest.mark.parametrize(("model", "outcome"), [("compartments", "compartment_lost"), ("tracks", "hull_damage")])
def test_the_outcomes_of_a_shot_sum_to_one_under_either_model(tactical, model, outcome):
    words = ("odds", "--weapon", "heavy mass cannon", "--target", "skua", "--range", 1, "--damage", model, "--json")
    found = json.loads(tactical(*words).out)
    assert sum(found["outcomes"].values()) == pytest.approx(1)
    assert found["outcomes"]["miss"] == found["failure"]
    assert found["outcomes"][outcome] > 0


def test_the_tracks_sheet_shows_boxes_and_zones_in_place_of_compartments(tactical):
    sheet = tactical("ship", "lantern", "--damage", "tracks").out
    assert ("Damage tracks" in sheet, "Hit zones" in sheet, "Compartments" in sheet) == (True, True, False)
