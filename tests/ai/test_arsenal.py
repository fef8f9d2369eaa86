from dataclasses import replace

import pytest

from tactical.ai import captain
from tactical.ai.captain.attack_value import shielded_harm
from tactical.battle.orders import Launch, LaunchOrder, Lay
from tactical.battle.ship import Health
from tactical.battle.state import Step
from tactical.battle.view import view_for
from tactical.hexes import Hex
from tactical.rules.fire import gunnery
from tactical.rules.ordnance import deployment, launch
from tests.factories import change, design, placed, rack, set_health, state_of, turret, with_no_tracks
from tests.rules.arsenal import armed, cruiser, deploy, ordered, send, stocked, volley_at


def order(rules, step, state, side=0):
    return captain.decide(view_for(state, side), rules.ask(state, step, side))


@pytest.mark.parametrize(("friends", "shots"), [([], 1), ([cruiser()] * 3, 0)])
def test_the_captain_does_not_turn_a_field_on_a_hex_full_of_friends(friends, shots):
    state = armed("fission-activator", friends=friends)
    assert len(order(gunnery, Step.FIRE_SPECIAL, state).shots) == shots


@pytest.mark.parametrize(("defenses", "shots"), [([], 1), (["displacer", "deflection-inducer"], 0)])
def test_the_captain_keeps_an_rf_spike_for_a_fair_chance(defenses, shots):
    state = armed("rf-spike", cruiser((0, -3), defenses=defenses))
    assert len(order(gunnery, Step.FIRE_SPECIAL, state).shots) == shots


def test_the_captain_knows_that_a_shield_is_nothing_to_a_tunneling_driver():
    def worth(*defenses):
        state = armed("tunneling-driver", cruiser(defenses=list(defenses)))
        punch = state.ships["A"].design.mounts[0].weapon.punch
        return shielded_harm(state, state.ships["1"], punch, volley_at(state).chances())

    assert worth("ablative-shield-generator", "capacitor") == pytest.approx(worth(), rel=0.25)


@pytest.mark.parametrize(("gun", "shots"), [("matter-beam", 1), ("accelerator", 0)])
def test_the_captain_spends_no_warhead_on_a_shot_that_is_worth_nothing(gun, shots):
    hunter = design(weapons=[turret(gun)], launchers=[rack()])
    state = state_of(placed(hunter), cruiser((0, -3), launchers=[rack()]))
    send(state, 1)
    deploy(state, launches=(Launch("1", 0, 1, "m1"),))
    with_no_tracks(state)  # only the counter-missile can be fired on
    assert len(order(gunnery, Step.FIRE_BEAMS, state).shots) == shots


@pytest.mark.parametrize(("guidance", "launches"), [("active-radar", 1), ("command", 0)])
def test_the_captain_sends_no_command_missile_at_a_mere_contact(guidance, launches):
    state = state_of(placed(design(launchers=[rack(guidance=guidance)])), cruiser((0, -3)))
    with_no_tracks(state)
    assert len(order(launch, Step.LAUNCH, state).launches) == launches


@pytest.mark.parametrize(("guidance", "lures"), [("active-radar", ("1",)), ("mass-homing", ())])
def test_the_captain_saves_chaff_and_decoys_for_seekers_that_they_can_fool(guidance, lures):
    archer = design(launchers=[rack(warhead="mrb", guidance=guidance)])
    state = state_of(placed(archer), cruiser((0, -3), defenses=["chaff", "decoy-drone", "defense-network"]))
    send(state, 4)
    assert not order(deployment, Step.DEPLOY, state, 1).chaff, "ship A has a mass detector"
    set_health(state, "A", "mass-detector", Health.OUT)
    answer = order(deployment, Step.DEPLOY, state, 1)
    assert (answer.chaff, answer.decoys, answer.networks) == (lures, lures, ("1",))


@pytest.mark.parametrize(("distance", "ships"), [(20, ("1",)), (21, ())])
def test_the_captain_puts_up_chaff_and_a_network_within_reach_of_tachyon_missiles(distance, ships):
    archer = design(launchers=[stocked("missile-rack", "missile-tachyon", "mrb", 2)])
    state = state_of(placed(archer), cruiser((0, -distance), defenses=["chaff", "defense-network"]))
    set_health(state, "A", "mass-detector", Health.OUT)
    answer = order(deployment, Step.DEPLOY, state, 1)
    assert (answer.chaff, answer.networks) == (ships, ships)


@pytest.mark.parametrize(("propulsion", "launches"), [("missile-medium-pl7", 1), ("missile-light-pl6", 0)])
def test_the_captain_wastes_no_fusion_age_missile_on_a_modern_ship_that_it_cannot_reach(propulsion, launches):
    state = state_of(placed(design(launchers=[rack(propulsion=propulsion)])), cruiser((0, -5)))
    assert len(order(launch, Step.LAUNCH, state).launches) == launches


def test_the_captain_meets_a_deadly_salvo_with_counter_missiles():
    bursts = rack(8, "aa-burst", propulsion="missile-light-pl7")
    state = state_of(placed(design(launchers=[rack(warhead="mrb")])), cruiser((0, -4), "S", launchers=[bursts]))
    send(state, 4)
    assert [each.target for each in order(deployment, Step.DEPLOY, state, 1).launches] == ["m1"]


@pytest.mark.parametrize(("heading", "places"), [("S", [(0, -1)]), ("N", [])])
def test_the_captain_lays_mines_only_in_an_enemys_way(heading, places):
    minelayer = design(launchers=[stocked("minelayer", "mine-light", "plasma", 10)])
    state = state_of(placed(minelayer), cruiser((0, -6), heading, 2))
    assert [lay.at for lay in order(launch, Step.LAUNCH, state).lays] == places


def test_the_captain_sends_a_whole_flight_at_a_ship_that_salvos_would_not_beat():
    cells = stocked("ordnance-cell", "missile-light-pl7", "plasma", 40)
    state = state_of(placed(design(launchers=[cells])), cruiser((0, -5)))
    assert [each.count for each in order(launch, Step.LAUNCH, state).launches] == [40]


@pytest.mark.parametrize(("machinery", "networks"), [({}, ()), ({"engines": []}, ("1",))])
def test_the_captain_deploys_a_network_against_mines_only_if_it_cannot_go_round(machinery, networks):
    minelayer = design(launchers=[stocked("minelayer", "mine-light", "plasma", 10)])
    state = state_of(placed(minelayer), cruiser((0, -3), "S", 2, defenses=["defense-network"], **machinery))
    ordered(launch, Step.LAUNCH, state, LaunchOrder(lays=(Lay("A", 0, Hex(0, -1), Hex(1, -1)),)))
    assert order(deployment, Step.DEPLOY, state, 1).networks == networks


@pytest.mark.parametrize(("missiles", "cloud", "target"), [(4, 0, "m1"), (40, 40, "A")])
def test_the_captain_shoots_at_a_deadly_salvo_but_leaves_a_flight_to_its_network(missiles, cloud, target):
    cells = stocked("ordnance-cell", "missile-light-pl8", "nova-burst", missiles)
    archer = placed(design("battleship", launchers=[cells], weapons=[turret()]))
    state = state_of(archer, cruiser((0, -3), "S", weapons=[turret("heavy-laser")], defenses=["defense-network"]))
    send(state, missiles)
    change(state, "1", cloud=cloud)
    state.salvos["m1"] = replace(state.salvos["m1"], at=Hex(0, -3), arrived=True)
    assert [shot.target for shot in order(gunnery, Step.FIRE_BEAMS, state, 1).shots] == [target]


@pytest.mark.parametrize(("engines", "launches"), [({}, 0), ({"engines": []}, 1)])
def test_a_fast_ship_throws_fusion_age_missiles_from_afar_only_at_one_that_cannot_outrun_them(engines, launches):
    archer = placed(design(launchers=[rack(propulsion="missile-light-pl6")]), speed=5)
    state = state_of(archer, cruiser((0, -8), **engines))
    assert len(order(launch, Step.LAUNCH, state).launches) == launches
