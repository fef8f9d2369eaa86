"""A target with one compartment to a zone, and scripted hits on it."""

from dataclasses import replace

from tactical import damage
from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.catalog.punch import Firepower, Grade, Punch
from tactical.checks import Quality
from tactical.damage.resolver import Blow
from tactical.dice import SeededDice
from tests.factories import change, design, events, placed, referee_of, state_of

_, ORDINARY, GOOD, AMAZING = Quality
HULK = """
name: Hulk
hull: destroyer
weapons: [{type: matter-beam, zone: F}, {type: laser, zone: F}]
power_plants: [{type: quantum-cell, size: 20, zone: P}, {type: quantum-cell, size: 20, zone: S}]
engines: [{type: induction-engine, size: 8, count: 2, zone: A}]
systems:
  - {type: command-deck, zone: FC}
  - {type: mass-detector, zone: FC}
  - {type: cargo-hold, zone: AC}
"""
"""Extra-Good all over, with one compartment to a zone."""
GUNS, BRIDGE, PORT, STARBOARD, HOLD, ENGINES = range(6)
ZONE_ROLLS = (1, 2, 4, 5, 6, 8)
TOUGHNESS = 3


def hulk(more=""):
    return state_of(placed(design(text=HULK + more)), placed(design("light-cruiser"), at=(0, -1)))


def punch(over=0, **fields):
    usual = {"damage_type": "en", "firepower": Firepower.LIGHT, "damage": ("d4s",) * 3}
    return Punch(grade=Grade.of_rank(TOUGHNESS + over), **usual | fields)


def hit(state, where, *rolls, by=None, quality=ORDINARY, fractions=()):
    """A hit from above on one compartment. Every scripted die must be used."""
    referee = referee_of(state, ZONE_ROLLS[where], *rolls, fractions=[0, *fractions])
    damage.strike(referee, "A", Blow(by or punch(), quality), "test", None)
    assert not referee.dice.rolls
    return referee


def rolled(referee):
    return [(roll.compartment, roll.result) for roll in events(referee, ev.DamageRolled)]


def record(state, **fields):
    change(state, "A", compartments=replace(state.ships["A"].compartments, **fields))


def crewed(state, where, hands):
    others = state.ships["A"].compartments.hands
    record(state, hands=(*others[:where], hands, *others[where + 1 :]))
    return state


def hands(state, where):
    return state.ships["A"].compartments.hands[where]


def sample(state, blow, count):
    dice = SeededDice(5)
    for _ in range(count):
        referee = Referee(state.copy(), dice)
        damage.strike(referee, "A", blow, "test", None)
        yield referee


def rebuilt(state, where, **fields):
    """Change one compartment of the target's design."""
    built = state.ships["A"].design
    rooms = tuple(replace(each, **fields) if index == where else each for index, each in enumerate(built.compartments))
    change(state, "A", design=replace(built, compartments=rooms))
    return state
