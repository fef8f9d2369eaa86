"""A ship that begins damaged, and the survivors of a battle as such ships."""

from dataclasses import replace

import pytest

from tactical.battle.officers import Fitness
from tactical.battle.referee import Referee
from tactical.battle.ship import Boxes, Health, Status, Trouble
from tactical.battle.state import State
from tactical.battle.view import view_for
from tactical.damage import track_casualties
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.files.finding import FileError
from tactical.lab.simulate import play_out
from tactical.report.after_action import after_action
from tactical.report.debrief import crew_tables
from tactical.rules import defeat
from tactical.rules.victory import score
from tactical.scenarios.survivors import survivors
from tests.factories import change, systems_of
from tests.rules.fleets import hangar
from tests.scenarios.written import scenario

OFFICERS = [{"name": "Okoro", "post": "captain", "skill": 14}, {"name": "Lind", "post": "engineer", "skill": 13}]
HIDDEN = {
    "degraded": ["laser 2"],
    "knocked_out": ["multiband-radar 1"],
    "crew": {"hurt": 2, "dead": 1},
    "officers": [{"name": "Okoro", "wound": 8}],
    "ordnance": [{"system": "missile-rack", "load": "Plasma missile", "left": 3}],
}


def opening(condition, entry=None, **keys):
    return State.opening(scenario([{"condition": condition} | (entry or {})], **keys).setup)


def health_of(ship, item):
    return [ship.health[index] for index in systems_of(ship, item)]


@pytest.mark.parametrize("damage", ["compartments", "tracks"])
def test_a_condition_reaches_the_ship_and_comes_back_as_it_was_written(damage):
    state = opening(HIDDEN, {"officers": OFFICERS, "id": "ada-1"}, rules={"damage": damage})
    ship = state.ships["A"]
    assert health_of(ship, "laser") == [Health.SOUND, Health.DEGRADED]
    assert (ship.crew_hurt, ship.crew_dead, ship.weapons.rounds_left) == (2, 1, (3,))
    assert (ship.crew.officers[0].fitness, ship.crew.captain_lost) == (Fitness.WOUNDED, True)
    expected = {"id": "ada-1", "name": "Ada", "crew": "trained", "officers": OFFICERS, "condition": HIDDEN}
    assert survivors(state)[0].entry == expected


def test_a_system_with_no_number_is_the_first_that_is_not_otherwise_named():
    ship = opening({"degraded": "Laser", "destroyed": "laser 1, Jammer"}).ships["A"]
    assert health_of(ship, "laser") + health_of(ship, "jammer") == [Health.DESTROYED, Health.DEGRADED, Health.DESTROYED]


def test_a_wrecked_compartment_loses_its_systems_holds_the_dead_and_under_tracks_fills_critical_boxes():
    setup = scenario([{"condition": {"wrecked": "Missile Room", "crew": {"dead": 1}}}]).setup
    ship = State.opening(setup).ships["A"]
    room = ship.design.compartment_named("missile room")
    assert (ship.compartments.hands[room], health_of(ship, "missile-rack")) == ((0, 0, 1, 0), [Health.DESTROYED])
    assert sum(each.fit for each in ship.compartments.hands) == ship.design.hull.crew - 1
    ship = State.opening(replace(setup, terms=replace(setup.terms, damage="tracks"))).ships["A"]
    assert (any(ship.compartments.lost), ship.crew_dead, health_of(ship, "missile-rack")) == (0, 1, [Health.DESTROYED])
    assert 0 < ship.damage.boxes.critical < ship.design.hull.critical


def test_under_sensors_the_enemy_sees_nothing_of_what_is_inside():
    keys = {"entry": {"officers": OFFICERS}, "rules": {"sensors": True}}
    hurt, whole = opening(HIDDEN, **keys), opening(None, **keys)
    assert view_for(hurt, 1) == view_for(whole, 1)
    assert view_for(hurt, 0) != view_for(whole, 0)


def test_a_ship_that_came_disabled_gives_no_score_until_it_is_beaten():
    state = State.opening(scenario([{"condition": {"crew": {"hurt": 6}}}, {"name": "Bea"}]).setup)
    assert (state.ships["A"].trouble, score(state, 1)) == (Trouble.DISABLED, 0)
    change(state, "A", status=Status.DESTROYED)
    assert score(state, 1) == 33.3


def test_a_ship_that_came_unarmed_does_not_flee():
    state = opening({"destroyed": ["laser", "laser", "medium-plasma-cannon", "medium-plasma-cannon", "missile-rack"]})
    defeat.judge(Referee(state, SeededDice(1)), ["A"])
    assert (defeat.helplessness(state.ships["A"]), state.ships["A"].crew.fleeing) == ("its weapons are destroyed", 0)


def test_the_report_counts_no_casualty_and_no_damage_from_before():
    report = after_action(scenario([{"condition": {"wrecked": "missile room", "crew": {"dead": 2}}}]).setup, [])
    assert (crew_tables(report), report.strength) == ([], ([100], [100]))


def test_new_boxes_add_to_the_casualties_that_a_ship_came_with():
    state = opening({"crew": {"dead": 5}}, rules={"damage": "tracks"})
    change(state, "A", damage=state.ships["A"].damage._replace(boxes=Boxes(wound=state.ships["A"].design.hull.wound)))
    track_casualties.count(Referee(state, SeededDice(1)), "A", Boxes())
    assert (state.ships["A"].crew_hurt, state.ships["A"].crew_dead) == (2, 7)


@pytest.mark.parametrize(
    ("condition", "said"),
    [
        ({"wrecked": "misile room"}, r"condition.wrecked\[1\]: unknown compartment .* Did you mean 'missile room'"),
        ({"destroyed": "laser 3"}, "unknown system 'laser 3'"),
        ({"destroyed": "jammer", "degraded": "jammer"}, "listed more often"),
        ({"crew": {"dead": 11}}, "beaten before the battle began: under half its crew"),
        ({"crew": {"dead": 99}}, "more casualties than its crew of 20"),
        ({"ordnance": {"system": "missile-rack", "left": 9}}, "holds only 8"),
        ({"ordnance": {"system": "laser", "left": 0}}, "no rounds to run out of"),
        ({"officers": {"name": "Nobody"}}, "unknown officer aboard"),
        ({"charge": 1}, "capacitors hold 0"),
        ({"tracks": {"stun": 999}}, "stun track has only"),
        ({"craft": {"name": "Wasp", "left": 1}}, "unknown craft aboard"),
    ],
)
def test_a_condition_that_cannot_be_is_refused_with_its_place(condition, said):
    with pytest.raises(FileError, match=said):
        opening(condition)


def test_a_carrier_stays_short_of_craft_from_battle_to_battle():
    gig = {"name": "Gig", "hull": "fighter", "systems": ["cockpit"]}
    bay = hangar(80, 1) | {"craft": [{"design": gig, "count": 8}]}
    mother = {"design": {"name": "Mother", "hull": "fleet-carrier", "systems": ["command-deck", bay]}}
    for left in (5, 0):
        state = opening({"craft": [{"name": "Gig", "left": left}]}, mother)
        assert sum(each.craft for each in state.docked_on("A")) == left
        assert [each.entry.get("condition") for each in survivors(state)] == [
            {"craft": [{"name": "Gig", "left": left}]},
            None,
        ]


@pytest.mark.parametrize("damage", ["compartments", "tracks"])
def test_every_survivor_of_a_battle_can_be_fielded_again_as_it_was_left(damage):
    near = ([{"at": [q, 3], "officers": OFFICERS} for q in (0, 1)], [{"at": [q, -3]} for q in (0, 1)])
    battle = Battle(State.opening(scenario(*near, rules={"damage": damage}).setup), SeededDice(3))
    play_out(battle, ("cadet", "cadet"))
    found = survivors(battle.state)
    assert len({each.entry["id"] for each in found}) == len(found) > 0
    assert any("condition" in each.entry for each in found)
    for before, entry in found:
        again = State.opening(scenario([entry], rules={"damage": damage}).setup)
        assert survivors(again)[0].entry == entry
        if before.status in (Status.ACTIVE, Status.WITHDRAWN):
            after = again.ships["A"]
            assert (after.health, after.trouble, after.damage.boxes) == (
                before.health,
                before.trouble,
                before.damage.boxes,
            )
