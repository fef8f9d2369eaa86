import pytest

from tactical.battle import events as ev
from tactical.battle.orders import FireOrder, Shot
from tactical.battle.power import Power
from tactical.battle.ship import Health
from tactical.battle.state import Step, Turn
from tactical.catalog.rows import Mode
from tactical.checks import Quality
from tactical.condition import crew_score
from tactical.rules.fire import gunnery
from tactical.rules.fire.mounts import barrels_ready
from tests.factories import change, design, events, placed, systems_of
from tests.rules.arsenal import (
    armed,
    cruiser,
    deploy,
    fire,
    land,
    next_round,
    ordered,
    rolls_of,
    shot_steps,
    targets,
    volley_at,
)

SHIELD = ["ablative-shield-generator", {"type": "capacitor", "count": 10}]


def shots_until_empty(state):
    fired = []
    while targets(state):
        fired.append(len(rolls_of(fire(state, 20))))
        next_round(state)
        assert len(fired) < 50
    return fired


@pytest.mark.parametrize(
    "weapon",
    [
        *("hydrogen-bore", "fusion-bore", "zero-bore", "black-hole-gun"),
        *("matter-torpedo", "plasma-torpedo", "em-torpedo", "null-torpedo"),
    ],
)
def test_bores_torpedoes_and_the_black_hole_gun_wait_for_the_special_step(weapon):
    state = armed(weapon)
    assert gunnery.ask(state, Step.FIRE_BEAMS, 0) is None
    assert gunnery.ask(state, Step.FIRE_SPECIAL, 0).guns[0].modes == ("single",)


def test_an_rf_spike_fires_once_in_a_battle():
    assert shots_until_empty(armed("rf-spike")) == [1]


@pytest.mark.parametrize("hull", ["scout", "destroyer", "battleship", "dreadnought"])
def test_an_rf_spike_does_its_printed_stun_to_a_ship_of_any_size(hull):
    state = armed("rf-spike", placed(design(hull), (0, -1)), damage="tracks")
    fire(state, 10, 1)
    assert events(land(state, 1, 2, 3), ev.BoxesFilled)[0].damage == "6 stun"


def test_an_rf_spike_meets_a_small_compartment_as_its_equal_and_shakes_nobody():
    state = armed("rf-spike", placed(design("scout"), (0, -1)))
    fire(state, 10)
    referee = land(state, 1, 7)
    first = events(referee, ev.DamageRolled)[0]
    assert (first.control, first.situation) == (7, 0)
    assert "slight" in first.result.lower()


@pytest.mark.parametrize(("roll", "result"), [(7, "slight"), (16, "moderate"), (19, "severe")])
def test_an_em_torpedo_turns_harm_to_people_into_failures(roll, result):
    state = armed("em-torpedo", placed(design("destroyer"), (0, -1)))  # both Extra-Good
    fire(state, 11, 1)
    assert result in events(land(state, 1, roll), ev.DamageRolled)[0].result.lower()


@pytest.mark.parametrize("weapon", ["thermal-inducer", "thermal-nullifier"])
def test_a_thermal_weapon_improves_a_step_a_round_from_plus_3_to_minus_3(weapon):
    state, seen = armed(weapon), []
    for _ in range(9):
        seen.append(rolls_of(fire(state, 20))[0].check.steps)
        next_round(state)
    assert seen == [3, 2, 1, 0, -1, -2, -3, -3, -3]


def test_a_thermal_weapon_starts_again_on_a_new_target_or_after_a_pause():
    state = armed("thermal-inducer", cruiser(), cruiser((1, -1)))
    fire(state, 20)
    next_round(state)
    assert (shot_steps(state, "1"), shot_steps(state, "2")) == (2, 3)
    next_round(state)
    assert shot_steps(state, "1") == 3


@pytest.mark.parametrize(
    ("weapon", "attacked"),
    [("thermal-inducer", "12B"), ("fission-activator", "12B"), ("thermal-nullifier", "123BC"), ("matter-beam", "1")],
)
def test_a_field_attacks_friend_and_foe_in_the_hex_and_only_a_nullifier_those_between(weapon, attacked):
    enemies = [cruiser((0, -3)), cruiser((0, -3)), cruiser((0, -2)), cruiser((1, -3)), cruiser((0, -4))]
    state = armed(weapon, *enemies, friends=[cruiser((0, -3)), cruiser((0, -1))])
    assert "".join(sorted(roll.target for roll in rolls_of(fire(state)))) == attacked


@pytest.mark.parametrize(
    ("weapon", "shielded"),
    [("mass-converter", True), ("code-arranger", True), ("tunneling-driver", False), ("neural-inhibitor", False)],
)
def test_only_a_tunneling_driver_or_neural_inhibitor_passes_an_ablative_shield(weapon, shielded):
    state = armed(weapon, cruiser(defenses=SHIELD))
    fire(state, 1)
    assert state.hits
    assert bool(events(land(state), ev.ShieldStruck)) is shielded


@pytest.mark.parametrize(
    ("weapon", "stopped_by"),
    [
        ("matter-beam", "armor screen"),
        ("mass-converter", "armor"),
        ("code-arranger", "screen"),
        ("tunneling-driver", ""),
    ],
)
def test_special_weapons_ignore_armor_or_a_particle_screen(weapon, stopped_by):
    def stopped(**protection):
        state = armed(weapon, placed(design("destroyer", **protection), (0, -1)), damage="tracks")
        fire(state, 1, 1)
        return events(land(state), ev.BoxesFilled)[0].armor > 0

    found = {"armor": stopped(armor="cerametal-medium"), "screen": stopped(defenses=["particle-screen"])}
    assert [name for name in found if found[name]] == stopped_by.split()


@pytest.mark.parametrize(("weapon", "rolls"), [("code-arranger", 3), ("boson-gun", 2)])
def test_a_code_arranger_meets_a_compartment_without_its_armor(weapon, rolls):
    state = armed(weapon, cruiser())  # Amazing firepower on Semi-Amazing, or Extra-Good when bare
    fire(state, 8, 1)
    assert len(events(land(state, 1, *[1] * 6), ev.DamageRolled)) == rolls


@pytest.mark.parametrize("weapon", ["mass-converter", "tunneling-driver"])
def test_a_weapon_that_ignores_screens_still_suffers_the_displacer(weapon):
    bare, screened, displaced = (
        shot_steps(armed(weapon, cruiser(defenses=defenses)))
        for defenses in ([], ["deflection-inducer"], ["displacer"])
    )
    assert (screened - bare, displaced - bare) == (0, 3)


@pytest.mark.parametrize("defense", ["deflection-inducer", "displacer", "stealth-hull", "decoy-drone"])
def test_no_defense_hinders_a_neural_inhibitor(defense):
    bare, guarded = (armed("neural-inhibitor", cruiser((0, -3), defenses=each)) for each in ([], [defense]))
    if defense == "decoy-drone":
        deploy(guarded, decoys=("1",))
    assert volley_at(guarded) == volley_at(bare)
    assert not events(fire(guarded), ev.DecoyChecked)


@pytest.mark.parametrize("rapid", [False, True])
@pytest.mark.parametrize(("mode", "power"), [(Mode.SINGLE, 2), (Mode.BURST, 6), (Mode.AUTOFIRE, 6)])
def test_a_sliver_gun_needs_no_refit_for_burst_and_autofire_but_six_power(rapid, mode, power):
    state = armed("sliver-gun", rapid=rapid)
    change(state, "A", power=Power())
    ordered(gunnery, Step.FIRE_BEAMS, state, FireOrder((Shot("A", 0, "1", mode),)))
    assert state.ships["A"].power.drained == ((0, power),)
    assert barrels_ready(state, state.ships["A"], 0) == 0


@pytest.mark.parametrize(("roll", "score"), [(13, 12), (12, 11), (6, 10), (3, 8)])
def test_a_neural_inhibitor_costs_1_2_or_4_crew_score_and_does_no_damage(roll, score):
    state = armed("neural-inhibitor")
    fire(state, roll)
    assert not events(land(state), ev.HitLanded)
    assert crew_score(state.ships["1"]) == score


def test_a_neural_inhibitor_affects_a_ship_only_once():
    state = armed("neural-inhibitor", barrels=2)
    fire(state, 12, 12)
    land(state)
    next_round(state)
    assert (crew_score(state.ships["1"]), targets(state)) == (11, ())


@pytest.mark.parametrize(
    ("weapon", "fields", "shots"),
    [
        ("accelerator", {}, [1] * 8),
        ("accelerator", {"warhead": "plasma"}, [1] * 16),
        ("accelerator", {"extra": 1}, [1] * 10),
        ("heavy-accelerator", {}, [1] * 8),
        ("bomb-projector", {}, [1] * 8),
        ("tunneling-driver", {}, [1] * 8),
        ("bomb-salvo", {}, [4] * 2),
        ("bomb-salvo", {"warhead": "plasma"}, [4] * 4),
    ],
)
def test_a_gun_that_fires_warheads_stops_when_its_magazine_is_empty(weapon, fields, shots):
    assert shots_until_empty(armed(weapon, **fields)) == shots


def test_a_bomb_salvo_rolls_its_four_warheads_like_a_battery():
    rolls = rolls_of(fire(armed("bomb-salvo"), 9))
    assert [(roll.check.control, roll.check.steps) for roll in rolls] == [(9, -1), (9, -2), (9, -3), (9, -4)]


def test_a_gun_fires_a_warhead_at_its_own_accuracy():
    assert shot_steps(armed("accelerator", warhead="starload")) == 1


def test_a_concealed_mount_is_hidden_from_the_enemy_until_it_fires():
    state = armed("matter-beam", concealed=True)
    assert state.ships["A"].hidden_mounts == (0,)
    fire(state, 20)
    assert state.ships["A"].hidden_mounts == ()


def surprise(state, attack, *damage):
    fire(state, attack)
    return events(land(state, *damage), ev.EdgeWon)


def test_only_the_first_damaging_hit_from_a_concealed_mount_forces_a_new_edge_check():
    state, checks = armed("matter-beam", concealed=True), []
    for attack, *damage in [(20,), (12, 1, 3), (12, 1, 12), (12, 1, 12)]:  # a miss, no effect, and two explosions
        checks.append(len(surprise(state, attack, *damage)))
        next_round(state)
    assert checks == [0, 0, 1, 0]


def test_a_hit_that_the_shield_holds_or_from_an_open_mount_is_no_surprise():
    assert surprise(armed("matter-beam", cruiser(defenses=SHIELD), concealed=True), 12) == []
    assert surprise(armed("matter-beam"), 12, 1, 12) == []


@pytest.mark.parametrize(("checks", "first"), [((1, 20), 1), ((20, 1), 0)])
def test_whoever_loses_the_new_edge_check_acts_first_from_then_on(checks, first):
    state = armed("matter-beam", concealed=True)
    state.edge, state.agenda = 1, (Turn(Step.LAUNCH, 0), Turn(Step.LAUNCH, 1), Turn(Step.END_ROUND))
    fire(state, 12)
    assert state.hits[0].quality is Quality.ORDINARY
    land(state, 1, 12, *checks)
    assert [turn.side for turn in state.agenda] == [first, 1 - first, None]


@pytest.mark.parametrize("damage", ["compartments", "tracks"])
def test_any_hit_destroys_a_photon_sail(damage):
    sailer = cruiser(engines=[{"type": "photon-sail", "size": 60}], defenses=SHIELD)
    state = armed("laser", sailer, damage=damage)
    fire(state, 1)
    land(state)
    ship = state.ships["1"]
    assert {ship.health[sail] for sail in systems_of(ship, "photon-sail")} == {Health.DESTROYED}
    assert ship.motion.adrift
