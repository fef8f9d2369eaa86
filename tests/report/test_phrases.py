import pytest

from tactical.battle import events as ev
from tactical.battle.orders import FireOrder, Move, MoveOrder, Shot
from tactical.battle.ship import Health
from tactical.battle.state import Cable, Hit, Step
from tactical.checks import Quality, roll_check
from tactical.report.phrases import phrases
from tactical.report.story import Story
from tests.factories import ScriptedDice, battle_of, design, placed, play_to, setup_of, state_of, turret
from tests.rules.fleets import fighter


def told(battle, *fleets, side=None):
    return [str(line) for beat in Story(setup_of(*fleets), battle.records, side).beats() for line in beat.lines]


def first_line(event, state):
    return str(next(phrases(event, state)))


@pytest.mark.parametrize("side", [0, 1])
def test_a_concealed_mount_is_named_to_both_sides_as_it_runs_out(side):
    fleets = placed(design(weapons=[turret("heavy-laser", concealed=True)])), placed(at=(0, -2))
    battle = battle_of(*fleets)
    play_to(battle, Step.FIRE_BEAMS, 0)
    battle.submit(FireOrder((Shot("A", 0, "1"),)))
    assert "Test A runs out a concealed heavy laser" in told(battle, *fleets, side=side)


def test_damage_to_a_concealed_mount_reads_to_the_enemy_as_damage_to_cargo_would():
    setup = setup_of(placed(design(weapons=[turret("heavy-laser", concealed=True)])))
    check = roll_check(ScriptedDice(5), 12, 0)
    happened = [ev.SystemFailed("A", 0, Health.DEGRADED, check), ev.RepairTried("A", 0, check, True)]
    own, enemys = (Story(setup, [ev.Record(event, None) for event in happened], side).beats() for side in (0, 1))
    assert [str(line) for beat in own for line in beat.lines if not line.detail] == [
        "heavy laser degraded",
        "Test A repairs its heavy laser",
    ]
    assert [str(line).strip() for beat in enemys for line in beat.lines] == ["cargo space is no worse"]


@pytest.mark.parametrize(("control", "fate"), [(12, "hit"), (13, "missed")])
def test_a_volley_says_whether_the_decoy_was_hit(control, fate):
    state = state_of(placed(design(weapons=[turret()])))
    roll = ev.AttackRoll("1", (), roll_check(ScriptedDice(control), 12, 0), decoy=True)
    assert first_line(ev.Fired("A", (0,), "single", (roll,)), state).endswith(f"1 at the decoy, which is {fate}")


def test_a_squadrons_hits_on_a_decoy_are_not_told_as_hits_on_its_ship():
    roll = ev.AttackRoll("1", (), roll_check(ScriptedDice(5), 12, 0), decoy=True)
    hits = (Hit(ship="A", mount=0, target="1", quality=Quality.GOOD, decoy=True),) * 3
    said = first_line(ev.Fired("A", (0,), "single", (roll,), hits), state_of(placed(fighter(), craft=5)))
    assert said.endswith("0 hit, and 3 hit the decoy")


def test_a_ship_that_pushes_and_stays_still_is_told_of_once():
    battle = battle_of()
    play_to(battle, Step.MOVE_MEDIUM, 0)
    battle.dice.rolls = [2]
    battle.submit(MoveOrder((Move("A", 0, (), check="push"),)))
    assert battle.state.turn.step is Step.MOVE_ON
    battle.submit(MoveOrder())
    assert sum(line.startswith("Test A is at speed 0") for line in told(battle)) == 1


@pytest.mark.parametrize(
    ("others", "said"), [(0, "Test A loses 2 cables to Test 1"), (1, "Test A loses 2 of 3 cables to Test 1")]
)
def test_like_cables_that_snap_together_are_counted(others, said):
    state, cable = state_of(), Cable(ship="A", mount=0, target="1", reeled_in=2)
    state.cables = (cable, cable, *[Cable(ship="A", mount=1, target="1", reeled_in=2)] * others)
    assert first_line(ev.CableSnapped(cable), state) == said
