"""`tactical review`."""

import json

import pytest

from tactical.saves.journal import keep_recording
from tests.lab.blunders import reviewed_blunder
from tests.saves.old_saves import old_save


def test_it_prints_the_review_as_text_or_json(tactical, tmp_path):
    save, found = reviewed_blunder()
    keep_recording(save.header, save.entries, tmp_path)
    (path,) = tmp_path.glob("*.jsonl")
    printed = json.loads(tactical("review", path, "--json").out)
    assert printed["win_chance"] == pytest.approx(found.win_chance, abs=1e-4)
    assert [side["name"] for side in printed["sides"]] == ["Blue", "Red"]
    assert printed["sides"][0]["luck"] == pytest.approx(found.sides[0].luck, abs=1e-4)
    assert printed["sides"][0]["given_away"] == pytest.approx(found.sides[0].given_away, abs=1e-4)
    (mistake,) = [point for point in printed["turning_points"] if "hold fire" in point["text"]]
    assert (mistake["round"], mistake["against"], mistake["cause"]) == (1, "Blue", "decision")
    assert mistake["better"] in tactical("review", path).out


def test_a_battle_with_live_secrets_is_refused_unless_spoilers_are_asked_for(tactical, saves):
    path = old_save("sensors-and-mines-unfinished", saves, entries=2)
    for options in ([], ["--json"]):
        refused = tactical("review", path, *options, status=1)
        assert (refused.out, "--spoilers" in refused.err) == ("", True)
    assert "Chance of winning" in tactical("review", path, "--spoilers").out
