"""`tactical skirmish`, and the figures in `tactical scenarios`."""

import json

import pytest
import yaml

from tactical.cli import scenarios
from tactical.lab.balance import balances


@pytest.fixture
def run(request):
    return request.getfixturevalue("tactical")


def test_a_written_skirmish_is_the_one_played_and_simulate_takes_it(run, tmp_path, monkeypatch):
    opened, path = [], tmp_path / "battle.yaml"
    monkeypatch.setattr(scenarios, "open_screen", opened.append)
    options = ("--era", 6, "--size", "small", "--seed", 3, "--damage", "tracks")
    run("skirmish", *options, "--players", "human,human", "--names", "Ada,Grace")
    run("skirmish", *options, "--write", path)
    (header,), written = opened, yaml.safe_load(path.read_text())
    assert (header.seed, header.names, header.setup.terms.damage) == (3, ("Ada", "Grace"), "tracks")
    assert [list(ship.at) for ship in header.setup.ships] == [
        s["at"] for side in written["sides"] for s in side["ships"]
    ]
    totals = json.loads(run("simulate", path, "-n", 1, "--players", "cadet,cadet", "--json").out)
    assert tuple(totals["wins"]) == header.setup.terms.sides


def test_an_era_may_be_typed_in_any_of_its_ways(run):
    eras = ("6", "PL 6", "pl6", "Fusion Age", "fusion")
    assert len({run("skirmish", "--era", era, "--size", "Small", "--seed", 1, "--write", "-").out for era in eras}) == 1


def test_the_difficulty_is_for_the_human_on_either_side(run):
    def fleets(players):
        file = run(
            "skirmish", "--era", 6, "--difficulty", "easy", "--seed", 1, "--players", players, "--write", "-"
        ).out
        return [[ship["design"] for ship in side["ships"]] for side in yaml.safe_load(file)["sides"]]

    assert fleets("human,captain") == fleets("captain,human")[::-1] != fleets("captain,human")


@pytest.mark.parametrize(
    ("option", "word", "advice"),
    [("--era", "5", "6, 7, 8, 9"), ("--size", "lrage", "'large'"), ("--difficulty", "x", "easy")],
)
def test_an_unknown_setting_is_bad_usage_with_advice(run, option, word, advice):
    assert advice in run("skirmish", option, word, status=2).err


def test_no_file_is_written_over(run, tmp_path):
    (path := tmp_path / "mine.yaml").write_text("precious")
    assert str(path) in run("skirmish", "--era", 6, "--write", path, status=1).err
    assert path.read_text() == "precious"


def test_the_list_of_scenarios_has_their_figures(run):
    listed = {each["id"]: each for each in json.loads(run("scenarios", "--json").out)}
    assert {key: each["hot_seat"] for key, each in listed.items()} == {k: b.is_even for k, b in balances().items()}
    assert listed["picket-line"]["balance"]["wins"] == list(balances()["picket-line"].wins)
