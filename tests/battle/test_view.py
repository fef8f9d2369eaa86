import pytest

from tactical.battle import events as ev
from tactical.battle.orders import Launch, LaunchOrder
from tactical.battle.ship import Health
from tactical.battle.state import Step
from tactical.battle.view import view_for
from tactical.catalog.punch import Severity
from tactical.condition import condition_of
from tactical.damage import effects
from tactical.rules.ordnance import launch
from tests.factories import change, design, placed, rack, referee_of, set_health, state_of, system_of, turret
from tests.rules.fleets import aboard, carrier


def armed(sensors=True):
    ship = design(weapons=[turret()], launchers=[rack()], defenses=["deflection-inducer"])
    return state_of(placed(ship), sensors=sensors)


def test_rearming_in_a_hangar_does_not_show_from_outside():
    state = state_of([carrier(), aboard(2)], sensors=True)
    change(state, "B", used=("chaff",), clouds_used=1)
    before = view_for(state, 1)
    referee_of(state).emit(ev.CraftRearmed("B"))
    assert view_for(state, 1) == before


@pytest.mark.parametrize(
    ("sensors", "side", "seen"), [(True, 0, True), (True, None, True), (True, 1, False), (False, 1, True)]
)
def test_a_system_failure_is_hidden_only_from_the_enemy_and_only_under_sensors(sensors, side, seen):
    state = armed(sensors)
    referee = referee_of(state)
    effects.fail(referee, "A", 0, Severity.STUN)
    assert (view_for(state, side).ships["A"].health[0] is Health.DEGRADED) is seen
    assert [record.seen_by(side) for record in referee.records] == [seen]


def test_the_enemy_sees_a_defense_fail_and_a_compartment_destroyed():
    state = armed()
    referee = referee_of(state, 20)
    effects.fail(referee, "A", system_of(state.ships["A"], "deflection-inducer"), Severity.WOUND)
    referee.emit(ev.CompartmentDestroyed("A", 1))
    seen = view_for(state, 1).ships["A"]
    assert all(record.seen_by(1) for record in referee.records)
    assert Health.OUT in seen.health
    assert seen.compartments.lost[1]


def test_the_enemy_sees_that_an_unpowered_screen_is_down():
    state = armed()
    set_health(state, "A", "quantum-cell", Health.OUT)
    assert condition_of(view_for(state, 1).ships["A"]).guards == condition_of(state.ships["A"]).guards


def test_a_salvo_does_not_give_away_the_state_of_its_launcher_or_crew():
    sound, battered = armed(), armed()
    set_health(battered, "A", "missile-rack", Health.DEGRADED)
    change(battered, "A", captain_lost=True)
    for state in (sound, battered):
        launch.carry_out(referee_of(state), Step.LAUNCH, 0, LaunchOrder((Launch("A", 0, 1, "1"),)))
    assert view_for(battered, 1) == view_for(sound, 1)
