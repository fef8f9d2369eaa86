"""What must hold all through any battle, checked on random legal orders."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tactical.ai import BOTS
from tactical.battle import events as ev
from tactical.battle.apply import apply
from tactical.battle.ship import Hands, Health
from tactical.battle.state import State
from tactical.battle.view import view_for
from tactical.engine import decision_in
from tactical.play.games import resumed_game
from tactical.saves.loading import read_save
from tactical.ships.design import Kind
from tests.invariants import assert_sane, soak
from tests.random_play import play_randomly, random_game, random_order


def test_a_share_of_the_soak_over_the_whole_catalog():
    """`python -m benchmarks.soak 1 SEED` plays one of these by itself."""
    seen = {type(record.event) for seed in range(20) for record in soak(seed)[1]}
    assert seen >= {ev.CraftLaunched, ev.CraftSplit, ev.EntryTried, ev.Arrived, ev.Landed, ev.StarfallOrdered}
    assert seen >= {ev.TriggerFired, ev.MineAttacked, ev.FleetWithdrew}


@pytest.mark.parametrize("seed", range(12))
def test_at_every_decision_the_events_fold_to_the_live_state_and_the_view_asks_the_same(seed):
    game, random = random_game(seed), Random(seed)
    battle, folded, done = game.battle, State.opening(game.header.setup), 0
    while True:
        for record in game.records[done:]:
            apply(folded, record.event)
        done = len(game.records)
        assert folded == battle.state
        assert_sane(game.header.setup, battle.state)
        if battle.decision is None:
            break
        view = battle.view(battle.decision.side)
        assert decision_in(view) == battle.decision
        battle.submit(random_order(random, view, battle.decision))
    assert battle.state.outcome is not None
    assert read_save(game.journal.path).state == battle.state


@pytest.mark.parametrize("seed", [1, 2])
def test_a_battle_reloaded_at_every_decision_goes_on_the_same(seed):
    live, reloaded, random = random_game(seed), random_game(seed), Random(seed)
    while live.battle.decision is not None:
        reloaded = resumed_game(read_save(reloaded.journal.path))
        assert reloaded.battle.state == live.battle.state
        assert reloaded.battle.decision == live.battle.decision
        order = random_order(random, live.battle.state, live.battle.decision)
        assert reloaded.battle.submit(order) == live.battle.submit(order)
    assert reloaded.journal.path.read_bytes() == live.journal.path.read_bytes()


def test_random_play_reaches_every_mechanism():
    seen = {type(record.event) for seed in range(24) for record in play_randomly(random_game(seed), seed).records}
    assert seen >= {
        *(ev.Dragged, ev.LocksEnded, ev.NetworkEngaged, ev.MissilesShotDown, ev.SalvoAttacked),
        *(ev.ShieldStruck, ev.ScreenRolled, ev.RepairTried, ev.DebrisCrossed, ev.ShipBeaten),
        *(ev.PowerSettingsChanged, ev.PowerReviewAsked, ev.TrackLost, ev.DamageAssessed, ev.ProbeMoved, ev.MountSprung),
        *(ev.ManeuverChecked, ev.Halted, ev.MarkersPlaced, ev.ChaffLaunched, ev.DecoyChecked, ev.HeatBuilt),
        *(ev.MountExpended, ev.BoxesFilled, ev.BoxesRepaired, ev.CompartmentDestroyed),
        *(ev.Breached, ev.SealTried, ev.CrewRecovered),
    }


def test_the_same_seed_gives_the_same_journal_in_a_process_with_another_hash_seed():
    script = (
        "from tests.random_play import *\n"
        "for seed in range(3): print(play_randomly(random_game(seed), seed).journal.path)"
    )
    here = [play_randomly(random_game(seed), seed).journal.path.read_bytes() for seed in range(3)]
    other = os.environ | {"PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"}
    paths = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[1], env=other, text=True)
    assert [Path(path).read_bytes() for path in paths.splitlines()] == here


def with_other_secrets(ship, random):
    """The ship with other ordnance, crew and inner systems."""
    design, record = ship.design, ship.compartments
    wrecked = {
        p.system for each, lost in zip(design.compartments, record.lost, strict=True) if lost for p in each.pieces
    }
    visible = wrecked | set(design.of_kind(Kind.DEFENSE, Kind.ENGINE, Kind.POWER_PLANT))
    health = tuple(old if index in visible else random.choice(list(Health)) for index, old in enumerate(ship.health))
    hands = tuple(Hands(each.fit // 2, each.hurt + each.fit - each.fit // 2, each.dead) for each in record.hands)
    return replace(
        ship,
        health=health,
        compartments=replace(record, hands=hands, severe=(0,), work_done=((0, 2),)),
        weapons=ship.weapons._replace(
            rounds_left=tuple(random.randint(0, left) for left in ship.weapons.rounds_left), cold=not ship.weapons.cold
        ),
        crew=ship.crew._replace(captain_lost=not ship.crew.captain_lost),
        last_resorts=ship.last_resorts._replace(
            destructs_in=random.choice([None, 9]),
            starfall_ordered_in=random.choice([None, 1]),
            starfall_rounds=random.randint(0, 1),
        ),
    )


@pytest.mark.parametrize("bot", BOTS)
def test_changing_what_a_side_cannot_see_changes_neither_its_view_nor_its_bots_order(bot):
    battle, random = random_game(3, sensors=True).battle, Random(3)
    while battle.decision is not None:
        side, other = battle.decision.side, battle.state.copy()
        for ship in other.fleet(1 - side):
            other.ships[ship.id] = with_other_secrets(ship, random)
        assert other != battle.state or not other.fleet(1 - side)
        assert view_for(other, side) == battle.view(side)
        order = BOTS[bot](battle.view(side), battle.decision)
        assert BOTS[bot](view_for(other, side), decision_in(other)) == order
        battle.submit(order)
