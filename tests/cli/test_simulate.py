import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest

from tactical.lab import simulate as lab
from tactical.lab.workers import WorkerLost
from tactical.scenarios.bundled import bundled_scenarios

CADETS = ["--players", "cadet,cadet", "--seed", "5"]


@pytest.fixture
def simulate(tactical):
    return lambda *words, scenario="picket-line", status=0: tactical(
        "simulate", scenario, *CADETS, *words, status=status
    )


def stop_at(monkeypatch, last_seed, error):
    fight = lab.fight

    def fight_until(*arguments):
        if arguments[-1] == last_seed:
            raise error
        return fight(*arguments)

    monkeypatch.setattr(lab, "fight", fight_until)


def test_the_report_gives_the_figures_of_the_json_and_a_pipe_gets_no_progress_bar(simulate):
    printed, found = simulate("-n", 4), json.loads(simulate("-n", 4, "--json").out)
    rate, ship, weapon = found["win_rates"]["Blue"], found["ships"][0], found["weapons"][0]
    rows = [" ".join(row.split()) for row in printed.out.splitlines()]
    assert f"Blue (cadet) {found['wins']['Blue']} {rate['rate']:.0%} {rate['low']:.0%} to {rate['high']:.0%}" in rows
    assert any(row.startswith(f"A {ship['name']} {ship['survival']:.0%}") for row in rows)
    assert any(row.startswith(f"{weapon['name']} {weapon['share']:.0%}") for row in rows)
    bars = re.findall(r"(\d+) +■+ (\d+)", printed.out)
    assert bars == [(str(bar["rounds"]), str(bar["battles"])) for bar in found["histogram"]]
    assert printed.err == ""


def test_names_stay_text(simulate, tmp_path):
    text = bundled_scenarios()["picket-line"].read_text(encoding="utf-8")
    (path := tmp_path / "odd.yaml").write_text(text.replace("name: Blue", "name: '[/b] :star: 星'"), encoding="utf-8")
    assert simulate("-n", 1, scenario=path).out.count("[/b] :star: 星") == 3


@pytest.mark.parametrize(
    ("error", "status", "cause"),
    [(KeyboardInterrupt(), 130, ""), (WorkerLost(7, 3), 1, "The process fighting seed 7 ended with status 3.\n")],
)
def test_a_batch_that_is_stopped_reports_what_it_has(simulate, monkeypatch, error, status, cause):
    two = simulate("-n", 2).out
    stop_at(monkeypatch, 7, error)
    stopped = simulate("-n", 9, status=status)
    assert stopped.out == two
    assert stopped.err == f"{cause}Stopped after 2 of 9 battles.\n"


def test_a_batch_stopped_in_its_first_battle_reports_nothing(simulate, monkeypatch):
    stop_at(monkeypatch, 5, KeyboardInterrupt())
    stopped = simulate("--json", status=130)
    assert (stopped.out, stopped.err) == ("", "Stopped after 0 of 20 battles.\n")


def test_ctrl_c_at_a_terminal_stops_every_worker_without_a_traceback(tmp_path):
    words = ["simulate", "picket-line", *CADETS, "-n", "100000", "--jobs", "2", "--json", "--record", tmp_path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", "tactical", *words], process_group=0, **pipes) as run:
        while run.poll() is None and not all(any(tmp_path.glob(f"*seed-{seed}.jsonl")) for seed in (9, 10)):
            time.sleep(0.05)
        os.killpg(run.pid, signal.SIGINT)
        out, err = run.communicate(timeout=60)  # a worker left alive would hold these pipes open
    assert (run.returncode, err) == (130, f"Stopped after {json.loads(out)['battles']} of 100000 battles.\n")


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_folder_that_cannot_take_the_saves_is_named(simulate, tmp_path, jobs):
    (file := tmp_path / "taken").write_text("mine")
    failed = simulate("--record", file / "saves", "--jobs", jobs, status=1)
    assert failed.err.startswith(f"Cannot save (Not a directory): {file}")
