from dataclasses import replace
from statistics import fmean

import pytest

from tactical import damage
from tactical.battle import events as ev
from tactical.battle.ship import Health
from tactical.catalog.punch import Firepower, Grade, Punch, Severity
from tactical.catalog.traits import Trait
from tactical.checks import Quality
from tactical.damage import effects, shield
from tactical.damage.resolver import Blow
from tests.damage.hulk import sample
from tests.factories import (
    battle_of,
    change,
    design,
    events,
    placed,
    play_to,
    referee_of,
    set_health,
    state_of,
    system_of,
)
from tests.rules.arsenal import scripted

GENERATOR = "ablative-shield-generator"


def shielded(charge=0, generators=8, capacitors=8, hull="destroyer"):
    """By default a light ship with a light shield and room for 80 points."""
    defenses = [{"type": GENERATOR, "count": generators}, {"type": "capacitor", "count": capacitors}]
    state = state_of(placed(design(hull, defenses=defenses)))
    change(state, "A", charge=charge)
    return state


def punch(letter, firepower="light", traits=()):
    dice = (f"d8{letter}",) * 3
    return Punch(damage_type="en", firepower=Firepower(firepower), damage=dice, grade=Grade.GOOD, traits=traits)


def strike(state, points, *kind):
    """The charge after a hit, and whether the hit reached the hull."""
    referee = scripted(state, points)
    damage.strike(referee, "A", Blow(punch(*kind), Quality.ORDINARY), "test", None)
    return state.ships["A"].defenses.charge, bool(events(referee, ev.HitLocated))


def test_6_mortal_then_three_hits_of_5_stun_then_4_critical_store_18_33_and_53():
    state = shielded()
    hits = [(6, "m"), (5, "s"), (5, "s"), (5, "s"), (4, "c")]
    assert [strike(state, *hit) for hit in hits] == [(charge, False) for charge in (18, 23, 28, 33, 53)]


def test_a_wound_point_fills_the_capacitors_by_2():
    assert strike(shielded(), 7, "w") == (14, False)


def test_a_hit_that_just_fits_does_nothing_else():
    assert strike(shielded(charge=62), 6, "m") == (80, False)


@pytest.mark.parametrize("charge", [77, 76, 80])
def test_a_hit_that_does_not_fit_fills_the_capacitors_to_the_brim_and_goes_on(charge):
    assert strike(shielded(charge=charge), 6, "m") == (80, True)


def test_heavy_firepower_doing_7_mortal_to_a_light_shield_is_14_critical():
    assert strike(shielded(), 7, "m", "heavy") == (14 * 5, False)


def test_medium_firepower_doing_6_wound_to_a_heavy_shield_is_6_stun():
    assert strike(shielded(hull="battleship", generators=60), 6, "w", "medium") == (6, False)


def test_damage_downgraded_below_stun_is_nothing():
    assert strike(shielded(), 8, "s", "small") == (0, False)


@pytest.mark.parametrize(("generators", "stored"), [(9, 5), (10, 3), (29, 3), (30, 2), (99, 2), (100, 1)])
def test_more_generators_make_a_tougher_shield(generators, stored):
    defenses = [{"type": GENERATOR, "count": generators}, "capacitor"]
    state = state_of(placed(design(defenses=defenses)))
    assert strike(state, 1, "c") == (stored, False)


def test_three_generators_give_a_small_craft_a_light_shield():
    charges = [strike(shielded(hull="scout", generators=count), 1, "w")[0] for count in (2, 3)]
    assert charges == [3, 2]


def test_too_few_generators_make_no_shield():
    assert strike(shielded(generators=7), 1, "s") == (0, True)


def test_an_unpowered_shield_stops_nothing():
    state = shielded()
    set_health(state, "A", "quantum-cell", Health.OUT)
    assert strike(state, 1, "s") == (0, True)


def test_a_weapon_that_ignores_the_shield_passes_it():
    assert strike(shielded(), 1, "s", "light", (Trait.IGNORES_ABLATIVE,)) == (0, True)


@pytest.mark.parametrize(("lost", "after"), [(1, (10, False)), (2, (0, True))])
def test_one_generator_lost_doubles_shield_points_and_half_lost_ends_the_shield(lost, after):
    state = shielded()
    set_health(state, "A", GENERATOR, Health.DESTROYED, count=lost)
    assert strike(state, 5, "s") == after


def test_a_lost_capacitor_takes_its_share_of_capacity_and_charge():
    state = shielded(charge=40)
    effects.fail(referee_of(state, 20), "A", system_of(state.ships["A"], "capacitor"), Severity.MORTAL)
    assert (state.ships["A"].defenses.charge, shield.room(state.ships["A"])) == (30, 30)


@pytest.mark.parametrize(("charge", "left"), [(23, 21), (80, 72), (19, 18), (5, 4), (1, 0), (0, 0)])
def test_each_round_capacitors_bleed_off_a_tenth_and_at_least_1(charge, left):
    battle = battle_of(placed(shielded().ships["A"].design))
    change(battle.state, "A", charge=charge)
    play_to(battle, round=2)
    assert battle.state.ships["A"].defenses.charge == left


def test_a_preview_gives_the_exact_chance_that_a_hit_fits():
    state = shielded(charge=70)
    preview = damage.preview(state, state.ships["A"], punch("m"), Quality.AMAZING, "forward")
    assert preview.absorbed == pytest.approx(3 / 8)
    assert sum(preview) == pytest.approx(1)


def test_losing_any_other_system_spills_no_charge():
    state = shielded(charge=40)
    referee = referee_of(state)
    effects.destroy(referee, "A", system_of(state.ships["A"], "mass-detector"))
    assert (events(referee, ev.ChargeLost), state.ships["A"].defenses.charge) == ([], 40)


def rolls_made(room, rolled, fraction):
    """By an Amazing hit of mortal damage, which would make three on a bare hull."""
    referee = referee_of(shielded(charge=80 - room), rolled, *[1] * 4, fractions=[0, fraction])
    damage.strike(referee, "A", Blow(replace(punch("m"), grade=Grade.EXTRA_GOOD), Quality.AMAZING), "test", None)
    return len(events(referee, ev.DamageRolled))


@pytest.mark.parametrize(("room", "rolled", "rolls"), [(6, 6, 2), (12, 6, 1)])
def test_a_failing_shield_takes_its_share_of_the_damage_rolls(room, rolled, rolls):
    assert [rolls_made(room, rolled, fraction) for fraction in (0.01, 0.99)] == [rolls, rolls]


def test_21_points_on_20_of_room_make_one_of_three_rolls_one_time_in_seven():
    assert [rolls_made(20, 7, fraction) for fraction in (6 / 7 - 0.01, 6 / 7 + 0.01)] == [0, 1]


def test_a_sliver_of_room_still_takes_its_share():
    assert [rolls_made(1, 7, fraction) for fraction in (1 / 7 - 0.01, 1 / 7 + 0.01)] == [2, 3]


def test_every_compartment_of_a_spread_is_spared_the_same_share():
    state = shielded(charge=71)
    wide = replace(punch("m"), damage=("d1+5m",) * 3, grade=Grade.EXTRA_GOOD, spread="all")
    made = [
        {each.compartment for each in events(referee, ev.DamageRolled)}
        for referee in sample(state, Blow(wide, Quality.ORDINARY), 100)
    ]
    assert fmean(map(len, made)) == pytest.approx(len(state.ships["A"].design.compartments) / 2, rel=0.1)


@pytest.mark.parametrize(
    ("room", "rolled", "firepower", "generators", "passes"),
    [(19, 7, "heavy", 8, "11 critical"), (3, 6, "light", 8, "5 mortal"), (19, 7, "heavy", 10, "8 critical")],
)
def test_under_tracks_damage_is_regraded_before_the_shield_takes_what_fits(room, rolled, firepower, generators, passes):
    state = shielded(charge=80 - room, generators=generators)
    state.terms = replace(state.terms, damage="tracks")
    referee = scripted(state, rolled)
    damage.strike(referee, "A", Blow(punch("m", firepower), Quality.ORDINARY), "test", None)
    assert events(referee, ev.BoxesFilled)[0].damage == passes
