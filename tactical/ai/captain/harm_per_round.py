"""How much harm a ship can do in a round of close action, whatever it has fired or charged just now.

Its target is a fresh ship of that design, so a figure stays good until the ship is damaged or spends ordnance.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, Self

from tactical.ai.captain.attack_value import shielded_harm_per_hit
from tactical.ai.captain.harm_by_range import in_close_action, working_batteries
from tactical.battle.orders import Launch
from tactical.battle.power import Power
from tactical.battle.setup import Chart, Terms
from tactical.battle.ship import CompartmentRecord, Crew, Health, Ship, Trouble, Weapons
from tactical.battle.state import State
from tactical.catalog.punch import Punch
from tactical.condition import is_usable
from tactical.hexes import CENTRE, Heading
from tactical.rules.fire.expected_harm import HarmPerHit
from tactical.rules.flights import SALVO
from tactical.rules.ordnance.launch import on_the_rail
from tactical.rules.ordnance.missiles import salvo_chances
from tactical.ships.design import Design

_MOST = 1.5
"""Beyond beating the target outright, more fire is mostly wasted."""
_ROUNDS_OF_ORDNANCE = 4
_GETS_THROUGH = 0.5
_TRAINED = 12


class Fit(NamedTuple):
    """What lasts of a ship's state from one round to the next, as far as it bears on its fire."""

    design: Design
    craft: int
    health: tuple[Health, ...]
    crew: Crew
    weapons: Weapons
    trouble: Trouble = Trouble.NONE
    breached: tuple[int, ...] = ()

    @classmethod
    def of(cls, ship: Ship) -> Self:
        weapons = Weapons(ship.weapons.rounds_left, ship.weapons.expended)
        return cls(ship.design, ship.craft, ship.health, ship.crew, weapons, ship.trouble, ship.compartments.breached)

    @classmethod
    def fresh(cls, design: Design, craft: int) -> Self:
        return cls(design, craft, (Health.SOUND,) * len(design.systems), Crew(_TRAINED), Weapons(design.full_loads))

    def at_rest(self, side: int) -> Ship:
        return Ship(
            id=str(side),
            side=side,
            name=self.design.name,
            design=self.design,
            craft=self.craft,
            at=CENTRE,
            heading=Heading.N,
            speed=0,
            trouble=self.trouble,
            health=self.health,
            power=Power(),
            crew=self.crew,
            compartments=replace(CompartmentRecord.fresh(self.design), breached=self.breached),
            weapons=self.weapons,
        )


@lru_cache(maxsize=8192)
def harm_per_round(fit: Fit, design: Design, craft: int, damage: str) -> float:
    """To a fresh ship or squadron of that design, under that damage model."""
    dummy, ship = _dummy(design, craft, damage), fit.at_rest(side=0)
    view = State(terms=dummy.terms, ships={ship.id: ship, dummy.ship.id: dummy.ship})
    guns = sum(in_close_action(view, ship, each, dummy.ship, dummy.per_hit) for each in working_batteries(ship))
    return min(_MOST, guns + _GETS_THROUGH * _of_ordnance(view, ship, dummy))


class _Dummy:
    """A fresh target in open space."""

    def __init__(self, design: Design, craft: int, damage: str) -> None:
        self.terms = Terms(name="", sides=("", ""), damage=damage, sensors=False, round_limit=1, chart=Chart(1))
        self.ship = Fit.fresh(design, craft).at_rest(side=1)
        self._hits: dict[Punch, HarmPerHit] = {}

    def per_hit(self, punch: Punch) -> HarmPerHit:
        if punch not in self._hits:
            self._hits[punch] = shielded_harm_per_hit(State(terms=self.terms, ships={}), self.ship, punch, left=1)
        return self._hits[punch]


_dummy = lru_cache(maxsize=256)(_Dummy)


def _of_ordnance(view: State, ship: Ship, dummy: _Dummy) -> float:
    """What is left in the racks, spread over the rounds that a fight lasts."""
    found = 0.0
    for index, (system, load) in enumerate(ship.design.loads):
        if (
            ship.weapons.rounds_left[index]
            and is_usable(ship, system)
            and not load.boards
            and load.propulsion.kind != "mine"
        ):
            salvo = replace(on_the_rail(view, Launch(ship.id, index, 1, dummy.ship.id)), count=SALVO)
            salvos = ship.craft * min(2, ship.weapons.rounds_left[index] / _ROUNDS_OF_ORDNANCE / SALVO)
            found += salvos * dummy.per_hit(load.punch).of(salvo_chances(view, salvo))
    return found
