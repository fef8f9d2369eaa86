from dataclasses import replace

import pytest

from tactical.battle import events as ev
from tactical.battle.orders import Act, Special, SpecialOrder
from tactical.battle.ship import Health, Status
from tactical.battle.state import Lock, Step
from tactical.checks import Quality
from tactical.rules import victory
from tactical.rules.special_orders import offers
from tests.factories import (
    battle_of,
    change,
    design,
    events,
    no_orders,
    placed,
    play_out,
    play_to,
    set_health,
    state_of,
    turret,
)
from tests.rules.arsenal import scripted
from tests.rules.fleets import aboard, burn_down, carrier, give, hangar, offered, runner


def listener(sensor, at=(0, -5), **fields):
    plant = "{type: quantum-cell, size: 40}"
    text = f"{{name: Ear, hull: light-cruiser, power_plants: [{plant}], systems: [command-deck, {sensor}]}}"
    return placed(design(text=text), at, **fields)


def jump(blue, red=None, **terms):
    """A battle in which ship A is ordered out in round 1, played to its end."""
    battle = battle_of(blue, red, round_limit=6, **terms)
    battle.submit(replace(no_orders(play_to(battle, side=0)), review_power=True))
    play_to(battle, Step.SPECIAL, 0)
    battle.submit(SpecialOrder((Special("A", Act.STARFALL),)))
    play_out(battle)
    return battle


def test_only_a_ship_with_a_working_drive_is_offered_starfall():
    state = state_of([runner(), placed()])
    assert [bool(offered(state, Act.STARFALL, ship)) for ship in "AB"] == [True, False]
    set_health(state, "A", "stardrive", Health.OUT)
    assert offered(state, Act.STARFALL) == {}


def test_starfall_takes_two_rounds_of_full_power_and_is_served_before_the_engines():
    ship = jump(runner(power_plants=[{"type": "quantum-cell", "size": 7}])).state.ships["A"]
    assert (ship.status, ship.damage.beaten_in) == (Status.WITHDRAWN, 3)


def test_a_drive_that_its_plants_cannot_fill_never_charges():
    assert jump(runner(power_plants=[{"type": "quantum-cell", "size": 4}])).state.ships["A"].active


def test_a_lock_too_weak_for_either_ship_does_not_stop_starfall():
    state = state_of(runner(), placed(design(weapons=[turret("tractor-beam")])))
    give(state, Act.STARFALL)
    state.locks = (Lock("1", 0, "A", Quality.ORDINARY),)
    assert burn_down(state, 3)[-1] is Status.WITHDRAWN


def test_being_held_starts_the_count_again():
    state = state_of(runner(), placed(design(weapons=[turret("tractor-beam")])))
    give(state, Act.STARFALL)
    burn_down(state, 2)
    state.locks = (Lock("1", 0, "A", Quality.ORDINARY),) * 4
    held = burn_down(state, 1)
    state.locks = ()
    assert held + burn_down(state, 2) == [Status.ACTIVE, Status.ACTIVE, Status.WITHDRAWN]


def made_starfall(blue, red, *rolls):
    state = state_of(blue, red, radius=200)
    change(state, "A", starfall_ordered_in=0, starfall_rounds=1)
    referee = scripted(state, *rolls)
    offers.count_down(referee)
    victory.end_if_won(referee)
    return events(referee, ev.Starfell)[0], state.outcome.scores[1]


@pytest.mark.parametrize(
    ("sensor", "distance", "hears"),
    [
        ("drive-detector", 150, True),
        ("drive-detection-array", 150, True),
        ("mass-detector", 5, True),
        ("mass-detector", 150, False),
        ("multiband-radar", 5, False),
    ],
)
def test_a_drive_detector_or_a_mass_detector_in_range_traces_a_jump_and_scores_half(sensor, distance, hears):
    starfall, score = made_starfall(runner(), listener(sensor, at=(0, -distance)), 12)
    assert (starfall.traced, score) == (hears, 50 * hears)


@pytest.mark.parametrize(("health", "steps", "score"), [(Health.SOUND, 4, 0), (Health.OUT, 0, 50)])
def test_a_working_scrambler_is_plus_4_on_the_check(health, steps, score):
    state = state_of(runner("stardrive-scrambler"), listener("drive-detector"))
    set_health(state, "A", "stardrive-scrambler", health)
    change(state, "A", starfall_ordered_in=0, starfall_rounds=1)
    referee = scripted(state, 12, 1)
    offers.count_down(referee)
    assert (events(referee, ev.Starfell)[0].check.steps, victory.score(state, 1)) == (steps, score)


def test_the_best_crew_that_listens_makes_the_one_check():
    ears = [listener("drive-detector"), listener("drive-detector", crew="veteran"), listener("ladar", crew="crack")]
    assert made_starfall(runner(), ears, 14)[0].check.score == 14


def test_craft_aboard_get_away_untraced_with_their_carrier():
    assert made_starfall([carrier(hangar(50), "stardrive"), aboard(3)], listener("ladar"))[1] == 0
