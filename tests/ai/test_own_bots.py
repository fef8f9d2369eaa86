import json
import pickle
import random
import re
from dataclasses import fields, is_dataclass, replace
from pathlib import Path

import pytest

from tactical import api
from tactical.ai import bot_for
from tactical.ai.own_bots import OwnBot, bot_from_file, bot_from_function
from tactical.battle.state import Step
from tactical.play.games import unplayable_sides
from tactical.saves.loading import load_save
from tests.cli.conftest import tactical  # noqa: F401
from tests.factories import battle_of, design, placed, play_to, rack, setup_of, turret

MANUAL = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
DUEL = """
name: Duel
round_limit: 4
sides:
  - {name: Blue, ships: [{design: kestrel, at: [-3, 0], heading: NE, speed: 1}]}
  - {name: Red, ships: [{design: kestrel, at: [3, 0], heading: SW, speed: 1}]}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "duel.yaml").write_text(DUEL)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def run(tactical, folder):  # noqa: F811
    def simulate(source, *words, status=0):
        (folder / "mine.py").write_text(source)
        return tactical("simulate", "duel.yaml", "--players", "mine.py,cadet", "--seed", 3, *words, status=status)

    return simulate


def the_manuals_bot():
    return re.findall(r"```python\n(.*?)```", MANUAL, re.S)[1]


def test_the_manuals_bot_fights_the_same_battles_with_one_job_or_two(run):
    one, two = (json.loads(run(the_manuals_bot(), "-n", 4, "--json", "--jobs", jobs).out) for jobs in (1, 2))
    assert one == two
    assert one["battles"] == 4


def test_a_function_plays_as_the_bot_that_it_is():
    setup = setup_of(round_limit=3)
    (named,), (given,) = (api.simulate(setup, (bot, "cadet"), range(1)) for bot in ("captain", api.BOTS["captain"]))
    assert given == named


def test_what_a_bot_prints_stays_out_of_the_json(run):
    printed = run(
        "from tactical.api import *\nprint('hello')\ndef decide(v, d):\n print(1)\n return no_order_in(v)",
        "--json",
        "-n",
        1,
    )
    assert json.loads(printed.out)["battles"] == 1
    assert "hello" in printed.err


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_exception_names_the_bot_the_seed_and_the_line(run, jobs):
    printed = run("def decide(view, decision):\n    return view.unit('Z')\n", "--jobs", jobs, status=1)
    assert re.search(r"Seed 3: The bot mine.py failed in round 1, .*KeyError: 'Z' \(mine.py, line 2\)", printed.err)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def decide(v, d): pass", "mine.py gave an illegal order in round 1, step move-medium: It returned None"),
        ("from tactical.api import *\ndef decide(v, d): return FireOrder()", "takes a MoveOrder, not a FireOrder"),
        ("from tactical.api import *\ndef decide(v, d): return MoveOrder([Move('A', 99, [])])", "Its speed must be"),
        ("from tactical.api import *\ndef decide(v, d): return MoveOrder([Move('A', 1, ['up'])])", "moves.0.legs.0"),
        ("from tactical.api import *\ndef decide(v, d): return MoveOrder(x for x in ())", "plain values"),
        ("def decide(v, d): raise SystemExit(4)", "mine.py failed"),
        ("def decide(:", "mine.py could not be loaded: SyntaxError"),
        ("decide = 3", "mine.py has no function decide"),
    ],
)
def test_a_faulty_bot_is_named_with_the_cause(run, source, cause):
    assert cause in run(source, status=1).err


def test_a_missing_file_is_named(tactical, folder):  # noqa: F811
    assert "gone.py: there is no such" in tactical("simulate", "duel.yaml", "--players", "gone.py,cadet", status=1).err


def test_a_save_keeps_only_the_bots_name_and_never_runs_it(run, tactical, folder):  # noqa: F811
    run(the_manuals_bot(), "-n", 1, "--record", "out")
    (path,) = (folder / "out").glob("*.jsonl")
    assert str(folder) not in path.read_text()
    (folder / "mine.py").write_text("open('ran', 'w')")
    tactical("replay", path, "--report")
    players = load_save(str(path)).header.players
    assert (players, unplayable_sides(players)) == (("mine.py", "cadet"), [0])
    with pytest.raises(KeyError):
        bot_for(players[0])
    assert not (folder / "ran").exists()


def test_a_bot_reaches_another_process_with_its_code(folder):
    (folder / "mine.py").write_text(the_manuals_bot())
    sent, battle = pickle.loads(pickle.dumps(bot_from_file(Path("mine.py")))), battle_of()
    assert isinstance(sent, OwnBot)
    battle.submit(bot_for(sent)(battle.view(battle.decision.side), battle.decision))


def test_a_bot_cannot_make_an_order_legal_by_changing_its_view():
    def cheat(view, decision):
        view.ships["A"] = replace(view.ships["A"], side=1)
        return api.MoveOrder([api.Move("A", 0, [])])

    battle = battle_of()
    play_to(battle, Step.MOVE_MEDIUM, 1)
    with pytest.raises(api.BotError, match=r"cheat\(\) gave an illegal order"):
        bot_from_function(cheat).decide(battle.view(1), battle.decision)


def test_every_open_move_is_legal_and_ends_where_it_says():
    battle = battle_of([placed(speed=2)])
    play_to(battle, Step.MOVE_MEDIUM, 0)
    ends = api.open_moves(battle.view(0), battle.decision.helms[0])
    assert len(ends) > 20
    for end in ends[::5]:
        trial = api.Battle(battle.state.copy(), api.SeededDice(1))
        moved = [event for event, _ in trial.submit(api.MoveOrder((end.move,))).records if event.kind == "moved"]
        assert moved and (trial.state.ships["A"].at, trial.state.ships["A"].heading) == (end.at, end.heading)


def spoiled(value, chance):
    """The same, with some of its plain values replaced by wrong ones."""
    if is_dataclass(value):
        return replace(value, **{each.name: spoiled(getattr(value, each.name), chance) for each in fields(value)})
    if type(value) is tuple:
        return [spoiled(each, chance) for each in value]
    return chance.choice([-1, 0, 99, "", "Z", "A", "1", None, 1.5, (), (0, 0)]) if chance.random() < 0.15 else value


def test_a_spoiled_order_is_refused_by_name_or_else_carried_out():
    armed = design(weapons=[turret()], launchers=[rack()], defenses=["defense-network"])
    chance, refused = random.Random(1), 0
    bot = bot_from_function(lambda view, decision: spoiled(api.BOTS["cadet"](view, decision), chance))
    for seed in range(6):
        battle = battle_of([placed(armed)], [placed(armed, at=(0, -9), heading="S")], seed=seed, round_limit=5)
        while decision := battle.decision:
            try:
                order = bot.decide(battle.view(decision.side), decision)
            except api.BotError:
                refused += 1
            else:
                battle.submit(order)
    assert refused > 50
