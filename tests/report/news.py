"""News made from events that a test writes out."""

from tactical.battle import events as ev
from tactical.battle.ship import Health
from tactical.battle.state import Step, Turn
from tactical.checks import Quality
from tactical.report.story import Story
from tactical.report.summary import summary
from tactical.ships.design import Kind
from tests.factories import design, placed, rack, setup_of, turret

WARSHIP = design(weapons=[turret(), turret()], launchers=[rack()], systems=["crew-bunkroom"])
REACTORS = WARSHIP.of_kind(Kind.POWER_PLANT)
GUNS = WARSHIP.of_kind(Kind.WEAPON)
(BUNKROOM,) = WARSHIP.of_kind(Kind.BERTHS)


def fleets(**terms):
    """Steadfast (A) and Beacon (B) against Pike (1) and Eel (2)."""
    blue = [placed(WARSHIP, (0, 0), name="Steadfast"), placed(WARSHIP, (2, 0), name="Beacon")]
    red = [placed(WARSHIP, (0, -5), name="Pike"), placed(WARSHIP, (2, -5), name="Eel")]
    return setup_of(blue, red, **terms)


def turn(step):
    return [ev.Planned((Turn(step),)), ev.TurnBegan(Turn(step))]


def hit(attacker, target, *lost, weapon="Matter Beam"):
    """A hit that destroys some systems."""
    failures = [ev.SystemFailed(target, system, Health.DESTROYED) for system in lost]
    return [ev.HitLanded(target, weapon, Quality.GOOD, attacker), *failures]


def beats_of(*events, setup=None, side=None):
    happened = [ev.RoundBegan(1), *turn(Step.DAMAGE), *events]
    return Story(setup or fleets(), [ev.Record(event) for event in happened], side).beats()


def brief(*events, **fields):
    beats = beats_of(*events, **fields)
    return [str(line) for line in summary(beats, beats[-1].after)]
