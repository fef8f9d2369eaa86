from dataclasses import replace

import pytest

from tactical.battle import events as ev
from tactical.battle.ship import Hands, Health, Status
from tactical.checks import Quality
from tactical.hexes import CENTRE
from tactical.rules import defeat
from tests.factories import (
    battle_of,
    change,
    design,
    events,
    placed,
    play_out,
    play_to,
    referee_of,
    set_health,
    state_of,
    turret,
)
from tests.rules.arsenal import cruiser, scripted
from tests.rules.fleets import fighter

EVEN = """
name: Even
hull: destroyer
power_plants: [{type: quantum-cell, size: 20, zone: P}, {type: quantum-cell, size: 20, zone: S}]
engines: [{type: induction-engine, size: 20, zone: A}, {type: induction-engine, size: 20, zone: AC}]
systems:
  - {type: command-deck, zone: FC}
  - {type: hangar, size: 17, zone: FC}
  - {type: hangar, size: 20, zone: F}
"""
"""Six compartments of one size, and a crew of 80."""


def judged(state):
    referee = scripted(state)
    defeat.judge(referee, ["A"])
    return referee


def record(state, **fields):
    change(state, "A", compartments=replace(state.ships["A"].compartments, **fields))


def wreck(state):
    record(state, lost=(True,) * len(state.ships["A"].design.compartments))
    return judged(state)


@pytest.mark.parametrize(
    ("hurt", "dead", "disabled", "status"),
    [(10, 9, False, "active"), (10, 10, True, "active"), (20, 20, True, "active"), (21, 20, None, "struck")],
)
def test_a_ship_is_disabled_at_a_quarter_of_its_crew_lost_and_strikes_with_under_half_fit(hurt, dead, disabled, status):
    state = state_of(placed(design(text=EVEN)))
    record(state, hands=(Hands(80 - hurt - dead, hurt, dead), *[Hands(0)] * 5))
    ship = judged(state).state.ships["A"]
    assert ship.status == status
    assert disabled in (None, ship.disabled)


@pytest.mark.parametrize(
    ("lost", "status", "exploded"),
    [(1, "active", False), (2, "destroyed", False), (3, "destroyed", False), (4, "destroyed", True)],
)
def test_a_ship_is_destroyed_at_a_third_of_its_load_lost_and_explodes_at_two_thirds(lost, status, exploded):
    state = state_of(placed(design(text=EVEN)))
    record(state, lost=tuple(index < lost for index in range(6)))
    ship = judged(state).state.ships["A"]
    assert (ship.status, ship.damage.exploded) == (status, exploded)


@pytest.mark.parametrize(
    ("hull", "item", "health", "count", "status"),
    [
        ("destroyer", "quantum-cell", Health.DESTROYED, 2, "struck"),
        ("destroyer", "quantum-cell", Health.DESTROYED, 1, "active"),
        ("destroyer", "quantum-cell", Health.OUT, 2, "active"),
        ("destroyer", "command-deck", Health.DESTROYED, 1, "active"),
        ("scout", "cockpit", Health.DESTROYED, 1, "struck"),
    ],
)
def test_a_ship_strikes_with_every_plant_or_its_cockpit_destroyed(hull, item, health, count, status):
    state = state_of(placed(design(hull)))
    set_health(state, "A", item, health, count=count)
    assert judged(state).state.ships["A"].status == status


@pytest.mark.parametrize("item", ["laser", "mass-detector"])
def test_a_warship_without_weapons_or_sensors_must_withdraw_and_strikes_if_it_cannot_move(item):
    state = state_of(placed(design(weapons=[turret("laser")])))
    set_health(state, "A", item, Health.DESTROYED)
    assert judged(state).state.ships["A"].crew.fleeing
    set_health(state, "A", "induction-engine", Health.DESTROYED)
    assert judged(state).state.ships["A"].status is Status.STRUCK


def test_a_civilian_ship_need_not_withdraw():
    state = state_of(placed(design("medium-freighter", weapons=[turret("laser")])))
    set_health(state, "A", "laser", Health.DESTROYED)
    assert not judged(state).state.ships["A"].crew.fleeing


def test_a_fleeing_ship_makes_its_own_way_off_the_map():
    battle = battle_of([placed(at=(0, 3)), placed()], round_limit=8)
    change(battle.state, "A", fleeing=True)
    play_out(battle)
    assert battle.state.ships["A"].status is Status.WITHDRAWN
    assert CENTRE.range_to(battle.state.ships["A"].at) > 30


def test_a_struck_ship_drifts_on():
    battle = battle_of([placed(speed=2), placed()])
    play_to(battle, round=2)
    change(battle.state, "A", status=Status.STRUCK)
    play_to(battle, round=4)
    assert battle.state.ships["A"].at == (0, -6)


@pytest.mark.parametrize(("hull", "reach"), [("scout", 0), ("destroyer", 1), ("light-cruiser", 2), ("dreadnought", 2)])
def test_an_explosion_is_one_ordinary_hit_on_each_ship_in_reach_friend_or_foe(hull, reach):
    others = [placed(design("battleship"), at=(distance, 0)) for distance in range(4)]
    referee = wreck(state_of([placed(design(hull)), *others], others))
    caught = sorted((hit.ship, hit.quality) for hit in events(referee, ev.HitLanded))
    assert caught == [(ship, Quality.ORDINARY) for ship in "1234"[: reach + 1] + "BCDE"[: reach + 1]]


def test_an_explosion_weakens_with_range():
    shielded = design(defenses=["ablative-shield-generator", {"type": "capacitor", "count": 4}])
    state = state_of(placed(design("battleship")), [placed(shielded, at=(distance, 0)) for distance in range(3)])
    record(state, lost=(True,) * len(state.ships["A"].design.compartments))
    referee = referee_of(state, 5, 5, 5)
    defeat.judge(referee, ["A"])
    assert referee.dice.sides == [8, 8, 6]
    assert [state.ships[ship].defenses.charge for ship in "123"] == [10, 5, 0]


def test_a_ship_is_adrift_for_as_long_as_it_cannot_steer():
    state, adrift = state_of(), []
    for health in (Health.SOUND, Health.OUT, Health.SOUND):
        set_health(state, "A", "induction-engine", health)
        adrift.append(judged(state).state.ships["A"].motion.adrift)
    assert adrift == [False, True, False]


@pytest.mark.parametrize(
    ("hull", "blasts"),
    [
        ("scout", [(6, "small")]),
        ("destroyer", [(6, "light"), (4, "small")]),
        ("light-cruiser", [(6, "medium"), (6, "light"), (4, "small")]),
        ("battleship", [(8, "medium"), (8, "light"), (6, "small")]),
        ("dreadnought", [(12, "medium"), (12, "light"), (8, "small")]),
    ],
)
def test_an_explosion_strikes_friend_and_foe_by_the_wrecks_class_and_their_range(hull, blasts):
    """A stun point is worth a wound for light firepower against a scout, and a mortal for medium."""
    grade = {"small": "stun", "light": "wound", "medium": "mortal"}
    for distance in range(4):
        near = placed(design("scout"), (0, distance))
        state = state_of([placed(design(hull)), near], near, damage="tracks")
        referee = scripted(state, *[1] * 20)
        defeat.blow_up(referee, "A", "")
        caught = blasts[distance : distance + 1]
        assert referee.dice.sides[:1] == [sides for sides, _ in caught]
        assert [(each.ship, each.damage) for each in events(referee, ev.BoxesFilled)] == [
            (ship, f"1 {grade[firepower]}") for _, firepower in caught for ship in ("B", "1")
        ]


def test_an_explosion_is_one_hit_on_a_squadron():
    state = state_of(cruiser((0, 0)), placed(fighter(), craft=5))
    defeat.blow_up(scripted(state), "A", "")
    assert state.ships["1"].craft == 4
