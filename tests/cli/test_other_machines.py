"""A fresh process, with cold caches, another hash seed, the C locale and a pipe, changes nothing."""

import os
import subprocess
import sys

from tactical.scenarios.bundled import bundled_scenarios

NAME = "Étoile 星"


def elsewhere(*words):
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    plain = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONHASHSEED": hash_seed}
    return subprocess.check_output([sys.executable, "-m", "tactical", *map(str, words)], env=plain).decode()


def test_bots_fight_record_and_replay_the_same_battle_with_its_names_whole(tactical, tmp_path):
    text = bundled_scenarios()["picket-line"].read_text(encoding="utf-8").replace("name: Blue", f"name: {NAME}")
    (scenario := tmp_path / f"{NAME}.yaml").write_text(text, encoding="utf-8")
    words = ("simulate", scenario, "-n", 2, "--seed", 1, "--players", "captain,cadet", "--record")
    report = elsewhere(*words, tmp_path / "there", "--jobs", 2)
    assert NAME in report
    assert report.split() == tactical(*words, tmp_path / "here").out.split()
    here, there = (sorted((tmp_path / folder).iterdir()) for folder in ("here", "there"))
    assert [save.read_bytes() for save in here] == [save.read_bytes() for save in there]
    log = elsewhere("replay", here[0], "--text")
    assert NAME in log
    assert log == tactical("replay", there[0], "--text").out
