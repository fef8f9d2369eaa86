"""Changing what the first side cannot see changes neither its view, its log nor its bots' orders."""

import pytest

from tactical.ai import BOTS
from tactical.battle import events as ev
from tactical.battle.orders import LaunchOrder, Lay
from tactical.battle.power import Draw, Power, PowerSettings
from tactical.battle.ship import Boxes, Hands, Health
from tactical.battle.state import Step, Track
from tactical.checks import roll_check
from tactical.dice import SeededDice
from tactical.engine import decision_in
from tactical.hexes import Hex
from tactical.report.story import Story
from tests.factories import battle_of, design, placed, play_to, rack, referee_of, setup_of, turret
from tests.random_play import load

MINES = {"type": "minelayer", "load": [load("mine-light", "plasma", 10, "active-radar")]}
HEXES = (Hex(3, -5), Hex(4, -6))
CHECK = roll_check(SeededDice(1), 12, 0)
SECRETS = {
    "systems": [ev.SystemFailed("1", 0, Health.OUT), ev.HelmLost("1", 9), ev.ComputersLost("1", 9)],
    "crew": [ev.CrewLost("1", 0, Hands(0, 1, 1)), ev.CaptainLost("1")],
    "boxes": [ev.BoxesFilled("1", "9 wound", 0, Boxes(4, 9)), ev.ZoneStruck("1", "forward", 1, "F")],
    "magazines": [ev.MountExpended("1", 0, 3)],
    "ordnance": [ev.RoundsSpent("1", 1, 2)],
    "power": [
        ev.PowerSettingsChanged("1", PowerSettings(first=(Draw.ENGINES,))),
        ev.PowerShared("1", Power(drained=((0, 3),), short=(Draw.WEAPONS,), stored=4)),
    ],
    "tracks": [ev.SensorChecked("1", "Ladar", "A", track=Track(ship="1", sensor="ladar", target="A"))],
    "assessment": [ev.DamageAssessed("1", "Probe", "A", CHECK, True)],
}


def minelaying(secret=(), dummy=0, concealed="x-ray-laser", **terms):
    """A battle, its set-up and its records, at the first side's next move after the second has laid mines."""
    guns = [turret("accelerator"), turret(concealed, concealed=True, arcs=["port", "starboard", "aft"])]
    theirs = design(weapons=guns, launchers=[MINES, rack()], systems=["accumulator"])
    # It faces away, so that its one sensor cannot find the concealed mount.
    ours = placed(design(weapons=[turret()], launchers=[rack()]), heading="S")
    fleets = ours, placed(theirs, at=(3, -6), heading="S", cold=True)
    battle = battle_of(*fleets, **terms)
    play_to(battle, Step.LAUNCH, 1)
    battle.submit(LaunchOrder(lays=(Lay("1", 0, HEXES[1 - dummy], HEXES[dummy]),)))
    play_to(battle, Step.MOVE_MEDIUM, 0, round=2)
    referee = referee_of(battle.state)
    for event in secret:
        referee.emit(event)
    return battle, setup_of(*fleets, **terms), battle.records + referee.records


def experience(*secret, **differences):
    """All that the first side has to go on."""
    battle, setup, records = minelaying(*secret, **differences)
    view, story = battle.view(0), Story(setup, records, 0)
    systems = [(each.name, each.size, each.power, each.mount) for each in view.ships["1"].design.systems]
    orders = [BOTS[bot](view, decision_in(view)) for bot in BOTS]
    return view, systems, [beat.lines for beat in story.beats()], orders


@pytest.mark.parametrize("damage", ["compartments", "tracks"])
@pytest.mark.parametrize("secret", SECRETS)
def test_the_enemys_insides_are_secret_under_the_sensor_rules(secret, damage):
    terms = {"sensors": True, "damage": damage}
    # A launch itself is seen, so both battles have one: only the count differs.
    usual = [ev.RoundsSpent("1", 1, 1)] if secret == "ordnance" else []
    assert experience(SECRETS[secret], **terms) == experience(usual, **terms)


@pytest.mark.parametrize("sensors", [False, True])
def test_which_marker_is_the_dummy_is_always_secret(sensors):
    assert experience(dummy=0, sensors=sensors) == experience(dummy=1, sensors=sensors)


@pytest.mark.parametrize("sensors", [False, True])
def test_what_a_concealed_mount_is_and_draws_is_always_secret(sensors):
    assert experience(concealed="mass-cannon", sensors=sensors) == experience(sensors=sensors)


def test_without_the_sensor_rules_a_system_failure_is_open():
    assert experience(SECRETS["systems"])[:3] != experience()[:3]


def test_a_degraded_concealed_mount_still_looks_like_sound_cargo():
    assert experience([ev.SystemFailed("1", 1, Health.DEGRADED)])[0] == experience()[0]
