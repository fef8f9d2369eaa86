"""Ships, battles and dice for tests. The first side's ships are A, B, C and the second's 1, 2, 3."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from tactical.battle.decisions import (
    DeployDecision,
    FireDecision,
    LaunchDecision,
    MoveDecision,
    PowerDecision,
    RepairDecision,
    SpecialDecision,
)
from tactical.battle.orders import DeployOrder, FireOrder, LaunchOrder, MoveOrder, PowerOrder, RepairOrder, SpecialOrder
from tactical.battle.referee import Referee
from tactical.battle.setup import Chart, Deployment, Setup, Terms, counter_mark
from tactical.battle.state import State
from tactical.checks import CREW_SCORES
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.files.forms import Document
from tactical.files.tree import parse
from tactical.hexes import Heading, Hex
from tactical.ships.loading import survey

_NO_ORDERS = {
    PowerDecision: PowerOrder(),
    SpecialDecision: SpecialOrder(),
    MoveDecision: MoveOrder(),
    FireDecision: FireOrder(),
    LaunchDecision: LaunchOrder(),
    DeployDecision: DeployOrder(),
    RepairDecision: RepairOrder(),
}
_MACHINERY = {"fighter": (2, 1), "cutter": (2, 1), "scout": (3, 2), "escort": (4, 2), "destroyer": (20, 8)}
"""The size of each of two plants and two engines. Any other hull gets a cruiser's."""


class ScriptedDice:
    """Rolls the given numbers in order, then `rest`: other dice, or with none an error.

    A fraction is the next of `fractions`, or else 0, which picks the first choice and rounds a share down.
    """

    def __init__(self, *rolls, fractions=(), rest=None):
        self.rolls, self.fractions, self.rest = list(rolls), list(fractions), rest
        self.sides = []
        """The size of each die rolled so far."""
        self.position = 0

    def roll(self, sides):
        self.position += 1
        self.sides.append(sides)
        if not self.rolls:
            assert self.rest, f"an unscripted d{sides} was rolled, after {self.sides[:-1]}"
            return self.rest.roll(sides)
        assert 1 <= self.rolls[0] <= sides, f"a d{sides} cannot roll {self.rolls[0]}"
        return self.rolls.pop(0)

    def fraction(self):
        self.position += 1
        return self.fractions.pop(0) if self.fractions else 0.0


def document(text, name="test.yaml"):
    return Document(Path(name), parse(text.encode(), Path(name)))


def ship_yaml(hull="destroyer", *, systems=(), **fields):
    """A ship file with plants, engines, a helm, a sensor and life support, plus `systems`.

    Any other key replaces the default. A destroyer has acceleration 2 and 200 power.
    """
    plant, engine = _MACHINERY.get(hull, (40, 20))
    helm = "cockpit" if hull in ("fighter", "cutter", "scout", "escort") else "command-deck"
    defaults = {
        "name": "Test",
        "hull": hull,
        "power_plants": [{"type": "matter-converter" if plant < 3 else "quantum-cell", "size": plant}] * 2,
        "engines": [{"type": "inertial-flux" if engine < 2 else "induction-engine", "size": engine}] * 2,
        "systems": [helm, "mass-detector", "symbiotic-hull", *systems],
    }
    return yaml.safe_dump(defaults | fields, allow_unicode=True)


@cache
def survey_of(text):
    return survey(document(text))


def design(hull="destroyer", *, text=None, **fields):
    """A legal design, from the text of a ship file or from the arguments of `ship_yaml`."""
    return survey_of(text or ship_yaml(hull, **fields)).legal_design()


def turret(weapon="matter-beam", **fields):
    return {"type": weapon, "mount": "turret", "arcs": ["forward", "port", "starboard"], **fields}


def rack(count=4, warhead="che", guidance="active-radar", propulsion="missile-medium-pl7", **fields):
    load = {"propulsion": propulsion, "warhead": warhead, "guidance": guidance, "count": count}
    return {"type": "missile-rack", "load": [load], **fields}


def placed(of=None, at=(0, 0), heading="N", speed=0, crew="trained", **fields):
    """A ship for `setup_of`: of a design, by default an unarmed destroyer."""
    where = {"at": Hex(*at), "heading": Heading(heading), "speed": speed}
    return of or design(), where | {"crew_score": CREW_SCORES[crew]} | fields


def setup_of(blue=None, red=None, *, radius=30, terrain=(), **terms):
    """Each side is one `placed` ship or a list. By default A is at the centre and 1 is far to the north."""
    sides = (blue or placed(), red or placed(at=(0, -25), heading="S"))
    designs, ships = [], []
    for side, fleet in enumerate(sides):
        for number, (of, fields) in enumerate(fleet if isinstance(fleet, list) else [fleet]):
            if of not in designs:
                designs.append(of)
            entry = {"id": counter_mark(side, number), "side": side, "name": of.name} | fields
            ships.append(Deployment(design=designs.index(of), **entry))
    usual = {"name": "Test", "sides": ("Blue", "Red"), "damage": "compartments", "sensors": False}
    terms = usual | {"round_limit": 30, "chart": Chart(radius, tuple(terrain))} | terms
    return Setup(terms=Terms(**terms), designs=tuple(designs), ships=tuple(ships))


def state_of(blue=None, red=None, **terms):
    """A state in round 1, for calling one rule by itself."""
    state = State.opening(setup_of(blue, red, **terms))
    state.round = 1
    return state


def referee_of(state, *rolls, fractions=(), rest=None):
    return Referee(state, ScriptedDice(*rolls, fractions=fractions, rest=rest))


def battle_of(blue=None, red=None, *, seed=1, **terms):
    """A battle at its first decision, with `records` of all that happens.

    Its `dice` are seeded; put numbers in `battle.dice.rolls` to script the next ones.
    """
    dice = ScriptedDice(rest=SeededDice(seed))
    battle = Battle(State.opening(setup_of(blue, red, **terms)), dice)
    battle.dice, battle.records = dice, []
    battle.subscribe(lambda entry: battle.records.extend(entry.records))
    battle.begin()
    return battle


def no_orders(decision):
    return _NO_ORDERS[type(decision)]


def play_to(battle, step=None, side=None, *, round=0):
    """Hold course and fire until a decision in that step, for that side, in that round or later."""
    state = battle.state
    while battle.decision is not None:
        if state.round >= round and step in (None, state.turn.step) and side in (None, state.turn.side):
            return battle.decision
        battle.submit(no_orders(battle.decision))
    raise AssertionError(f"the battle ended without reaching {step} for side {side}")


def play_out(battle):
    """Hold course and fire to the end, and give the outcome."""
    while battle.decision is not None:
        battle.submit(no_orders(battle.decision))
    return battle.state.outcome


def events(source, kind):
    """The events of one kind in the records of a referee, a battle or an entry."""
    return [record.event for record in source.records if isinstance(record.event, kind)]


def change(state, ship, **fields):
    """Set fields of a ship, or of whichever of its groups has them."""
    for name, value in fields.items():
        now = state.ships[ship]
        if name in vars(now):
            state.ships[ship] = replace(now, **{name: value})
        else:
            (group,) = (each for each in vars(now).values() if name in getattr(each, "_fields", ()))
            state.ships[ship] = now.but(group._replace(**{name: value}))
    return state.ships[ship]


def with_no_tracks(state):
    """Put sensor rules in force, with no sweep made yet."""
    state.terms = replace(state.terms, sensors=True)


def systems_of(ship, item):
    """The indexes of a ship's systems with that catalog id."""
    found = [index for index, system in enumerate(ship.design.systems) if system.item.id == item]
    assert found, f"no {item} aboard"
    return found


def system_of(ship, item):
    return systems_of(ship, item)[0]


def set_health(state, ship, item, health, count=None):
    """Put all of a ship's systems with that catalog id, or the first `count`, in a state of health."""
    chosen = systems_of(state.ships[ship], item)[:count]
    before = enumerate(state.ships[ship].health)
    return change(state, ship, health=tuple(health if index in chosen else old for index, old in before))
