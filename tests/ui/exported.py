"""Small saves to export."""

from pathlib import Path

from tactical.battle import events as ev
from tactical.battle.setup import Objective, Terrain
from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle, JournalEntry
from tactical.hexes import Heading, Hex
from tactical.lab.simulate import play_out
from tactical.saves.loading import Save
from tactical.saves.save_format import VERSION, Header
from tests.battle.test_secrets import minelaying
from tests.factories import design, placed, rack, referee_of, setup_of, turret

HOSTILE = "</script><img src=x>星\"'&"
CONTROLS = "\x1b]0;x\x07\x9b\u202e"


def skirmish(name="Ada", round_limit=3):
    """A short battle, fought to its end, in which everything that can be named has that name."""
    ship = design(weapons=[turret(), turret("accelerator")], launchers=[rack()])
    terrain = [Terrain(kind, Hex(6, 4 * place), 1) for place, kind in enumerate(["planet", "asteroid", "debris"])]
    aims = (
        Objective(side=0, type="hold", count=9),
        Objective(side=1, type="escort", ships=("1",), count=1, edge=Heading.S),
    )
    setup = setup_of(
        placed(ship, name=name, speed=2),
        placed(ship, name="Zed", at=(0, -6), heading="S", speed=2),
        terrain=terrain,
        objectives=aims,
        name=name,
        briefing=name,
        sides=(name, "Red"),
        round_limit=round_limit,
    )
    battle, entries = Battle(State.opening(setup), SeededDice(3)), []
    battle.subscribe(entries.append)
    play_out(battle, ("cadet", "cadet"))
    header = Header(players=("human", "cadet"), names=(name, ""), seed=3, setup=setup)
    return Save(Path("skirmish.jsonl"), header, tuple(entries), battle.state, None, VERSION)


def with_secrets(*secret, seed=1, **differences):
    """An unfinished battle. Something that both sides see comes after the secret, and so moves among the records."""
    battle, setup, records = minelaying(*secret, **differences)
    referee = referee_of(battle.state)
    referee.emit(ev.ShipAdrift("A"))
    entry = JournalEntry(None, (*records, *referee.records), 0)
    header = Header(players=("human", "captain"), seed=seed, setup=setup)
    return Save(Path(f"battle-{seed}.jsonl"), header, (entry,), battle.state, None, VERSION)
