import yaml

from tests.factories import ship_yaml, turret

ODD, SHOWN = "[/b] 星é\x1b[31m\x07", "[/b] 星é"


def test_odd_names_stay_text_in_every_command_that_prints_one(tactical, tmp_path):
    (ship := tmp_path / "odd.yaml").write_text(ship_yaml(name=ODD, weapons=[turret()]), "utf-8")
    sides = [{"name": f"{ODD}{q}", "ships": [{"design": ship.name, "name": f"{ODD}{q}", "at": [q, 0]}]} for q in (0, 4)]
    (scenario := tmp_path / "battle.yaml").write_text(yaml.safe_dump({"name": ODD, "round_limit": 2, "sides": sides}))
    printed = [tactical("simulate", scenario, "-n", 1, "--players", "cadet,cadet", "--record", tmp_path / "kept").out]
    (save,) = (tmp_path / "kept").glob("*.jsonl")
    printed += [
        tactical("replay", save, "--text").out,
        tactical("ship", ship).out,
        tactical("odds", "--weapon", "matter-beam", "--target", ship, "--range", 2).out,
        "".join(tactical("check", each).out for each in (ship, scenario, save)),
    ]
    assert [SHOWN in each for each in printed[:4]] == [True] * 4
    assert [each for each in printed if "\x1b" in each or "\x07" in each] == []
