"""The odds on screen against hits that are really rolled."""

from collections import Counter

import pytest

from tactical import damage
from tactical.battle import events as ev
from tactical.battle.ship import Hands, Health
from tactical.checks import Quality
from tactical.damage.resolver import Blow
from tests.damage.hulk import (
    AMAZING,
    BRIDGE,
    GOOD,
    GUNS,
    PORT,
    crewed,
    hulk,
    punch,
    rebuilt,
    record,
    rolled,
    sample,
)
from tests.damage.sampling import assert_agrees
from tests.factories import change, events, set_health


def worst_outcome(referee):
    if not events(referee, ev.HitLocated):
        return "absorbed"
    results = " ".join(result for _, result in rolled(referee))
    if "destroyed" in results or "blown" in results:
        return "compartment_lost"
    if any(word in results for word in ("shaken", "explosion", "decompression")):
        return "casualties"
    return "system_failure" if "failure" in results else "no_effect"


def preview_of(state, blow):
    return damage.preview(state, state.ships["A"], blow.punch, blow.quality, blow.aspect)


def assert_exact(state, blow):
    assert_agrees(Counter(map(worst_outcome, sample(state, blow, 1500))), preview_of(state, blow)._asdict())


def only(state, where):
    record(state, lost=tuple(index != where for index in range(len(state.ships["A"].design.compartments))))
    return state


@pytest.mark.parametrize(
    "defenses",
    ["[]", "[particle-screen]", "[ablative-shield-generator, capacitor]"],
    ids=["bare", "screen", "shield"],
)
def test_a_preview_agrees_with_sampled_hits_on_a_damaged_ship(defenses):
    state = hulk(f"defenses: {defenses}")
    set_health(state, "A", "matter-beam", Health.DESTROYED)
    record(state, lost=tuple(each.zone == "A" for each in state.ships["A"].design.compartments))
    blow = Blow(punch(damage=("d20s",) * 3), GOOD, "port")
    assert_exact(state, blow)


def test_a_preview_agrees_with_sampled_hits_through_a_failing_shield():
    state = hulk("defenses: [ablative-shield-generator, capacitor]")
    change(state, "A", charge=damage.shield.room(state.ships["A"]) - 9)
    assert_exact(state, Blow(punch(1, damage=("d6m",) * 3), AMAZING, "aft"))


def test_a_preview_agrees_with_sampled_hits_on_breaches_spare_armor_and_an_empty_room():
    state = rebuilt(rebuilt(hulk(), GUNS, spare_armor=3), BRIDGE, pieces=(), designed_size=2)
    record(crewed(state, BRIDGE, Hands(0)), breached=(GUNS, PORT))
    change(state, "A", captain_lost=True)
    assert_exact(state, Blow(punch(), AMAZING, "forward"))


def test_a_preview_follows_failures_turning_on_the_crew_once_the_last_system_has_gone():
    state = crewed(only(hulk(), PORT), PORT, Hands(10))
    # A plant outlasts a first roll of 9-11 or 14-15, but not one of 18. Then only nothing is no worse.
    failure = 5 / 20 * 6 / 20 + 5 / 20 * 11 / 20 + 1 / 20 * 5 / 20
    assert preview_of(state, Blow(punch(), GOOD, "port")).system_failure == pytest.approx(failure)
    set_health(state, "A", "quantum-cell", Health.OUT, count=1)
    assert_exact(state, Blow(punch(), AMAZING, "port"))


def test_spare_armor_lowers_the_harm_that_bots_expect():
    plain, armored = hulk(), rebuilt(hulk(), PORT, spare_armor=3)
    harms = [damage.harm(state, state.ships["A"], punch(), Quality.GOOD) for state in (armored, plain)]
    assert 0 < harms[0] < harms[1]
