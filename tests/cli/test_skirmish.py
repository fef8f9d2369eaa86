"""`tactical skirmish`, and the figures in `tactical scenarios`."""

import json

import pytest
import yaml

from tactical.cli import skirmish
from tactical.lab.balance import balances
from tactical.saves.save_format import same_setup


def test_a_written_skirmish_is_the_one_played_and_simulate_takes_it(tactical, tmp_path, monkeypatch):
    opened, path = [], tmp_path / "battle.yaml"
    monkeypatch.setattr(skirmish, "open_screen", opened.append)
    options = ("--era", 6, "--size", "small", "--seed", 3, "--damage", "tracks")
    tactical("skirmish", *options, "--players", "human,human", "--names", "Ada,Grace")
    tactical("skirmish", *options, "--write", path)
    (header,), written = opened, yaml.safe_load(path.read_text())
    assert (header.seed, header.names, header.setup.terms.damage) == (3, ("Ada", "Grace"), "tracks")
    assert [list(ship.at) for ship in header.setup.ships] == [
        s["at"] for side in written["sides"] for s in side["ships"]
    ]
    totals = json.loads(tactical("simulate", path, "-n", 1, "--players", "cadet,cadet", "--json").out)
    assert tuple(totals["wins"]) == header.setup.terms.sides


def test_an_era_may_be_typed_in_any_of_its_ways(tactical):
    eras = ("6", "PL 6", "pl6", "Fusion Age", "fusion")
    files = {tactical("skirmish", "--era", era, "--size", "Small", "--seed", 1, "--write", "-").out for era in eras}
    assert len(files) == 1


def test_the_difficulty_is_for_the_human_on_either_side(tactical):
    def fleets(players):
        file = tactical(
            "skirmish", "--era", 6, "--difficulty", "easy", "--seed", 1, "--players", players, "--write", "-"
        ).out
        return [[ship["design"] for ship in side["ships"]] for side in yaml.safe_load(file)["sides"]]

    assert fleets("human,captain") == fleets("captain,human")[::-1] != fleets("captain,human")


@pytest.mark.parametrize(
    ("option", "word", "advice"),
    [("--era", "5", "6, 7, 8, 9"), ("--size", "lrage", "'large'"), ("--difficulty", "x", "easy")],
)
def test_an_unknown_setting_is_bad_usage_with_advice(tactical, option, word, advice):
    assert advice in tactical("skirmish", option, word, status=2).err


def test_no_file_is_written_over(tactical, tmp_path):
    (path := tmp_path / "mine.yaml").write_text("precious")
    assert str(path) in tactical("skirmish", "--era", 6, "--write", path, status=1).err
    assert path.read_text() == "precious"


def test_the_list_of_scenarios_has_their_figures(tactical):
    listed = {each["id"]: each for each in json.loads(tactical("scenarios", "--json").out)}
    assert {key: each["hot_seat"] for key, each in listed.items()} == {k: b.is_even for k, b in balances().items()}
    assert listed["picket-line"]["balance"]["wins"] == list(balances()["picket-line"].wins)


def test_an_unseeded_skirmish_names_the_seed_of_its_fleets_and_keeps_that_of_its_dice_secret(tactical, monkeypatch):
    opened = []
    monkeypatch.setattr(skirmish, "open_screen", opened.append)
    tactical("skirmish", "--era", 6, "--size", "small")
    tactical("skirmish", "--era", 6, "--size", "small", "--seed", opened[0].setup.terms.name.split()[-1])
    assert same_setup(opened[0].setup, opened[1].setup)
    assert opened[0].seed >= 2**128
