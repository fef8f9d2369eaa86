"""One ship as the model sees it. Its qualities are numbers of about the size of 1, near 0 for an ordinary ship."""

from dataclasses import dataclass, field
from functools import lru_cache
from math import log, log1p
from typing import NamedTuple

from tactical.ai.chance.arms import Arms, Stage, arms_of, flak, volley_size
from tactical.battle.ship import Health, Ship, Status
from tactical.battle.state import State
from tactical.catalog.traits import Trait
from tactical.checks import CREW_SCORES, total
from tactical.condition import condition_of, crew_score, damage_control_steps, running_defenses
from tactical.damage import RESOLVERS, shield
from tactical.rules.defenses import network
from tactical.rules.movement import tractors
from tactical.ships.design import Kind

_USUAL_HULL, _USUAL_ROOMS, _USUAL_ERA = 100, 15, 7.5
_MOST_THRUST, _MOST_SPEED = 6, 12
_NETWORK_STOPS = 6
"""A defense network, as so many missiles shot down in a round."""
LEAST_LEFT = 0.05


class Qualities(NamedTuple):
    """What it is, and the state that it is in."""

    spent: float
    size: float
    rooms: float
    era: float
    squadron: float
    craft: float
    crew: float
    thrust: float
    agility: float
    outclassed: float
    adrift: float
    lame: float
    hampered: float
    mounts: float
    """A ship with few is soon disarmed."""
    unarmed: float
    last_plant: float
    screened: float
    screens_lost: float
    shielded: float
    network: float
    lures: float
    flak: float
    repairs: float
    tractors: float
    mines: float
    boarders: float
    civilian: float
    fleeing: float
    boarded: float
    tracks: float
    """The damage model."""


class Plight(NamedTuple):
    """Where it stands in the battle."""

    docked: float
    wait: float
    speed: float
    jink: float
    held: float
    leaving: float
    """Its course takes it off the map."""
    at_stake: float


class Fitness(NamedTuple):
    arms: Arms
    left: float
    """The share of its fight."""
    room: int
    """In its shield."""
    volley: float
    stops: float
    """The missiles that it can send in a round, and that it can stop."""
    qualities: Qualities


@dataclass(frozen=True, slots=True)
class _Anywhere:
    """A ship that equals itself in any other place, so that a move costs no new reckoning."""

    ship: Ship = field(compare=False)
    facts: tuple[object, ...]


def fitness_of(state: State, ship: Ship, stage: Stage, later_engines: bool) -> Fitness:
    """`later_engines` is whether the battle has any that outclass those of the Fusion Age."""
    facts = (
        *(ship.design, ship.craft, ship.trouble, ship.health, ship.crew, ship.compartments, ship.damage, ship.weapons),
        *(ship.defenses, ship.power.unpowered, ship.power.drained, ship.power_settings, ship.this_round.fired),
    )
    return _fitness(_Anywhere(ship, facts), stage, later_engines and ship.design.fusion_age, state.terms.damage)


@lru_cache(maxsize=2048)
def _fitness(key: _Anywhere, stage: Stage, outclassed: bool, model: str) -> Fitness:
    ship = key.ship
    design, condition, arms = ship.design, condition_of(ship), arms_of(ship, stage)
    left = 1 - ship.damage.hits_taken / ship.craft if ship.craft > 1 else RESOLVERS[model].status(ship).fight_left
    networked = condition.guard(Trait.NETWORK) is not None or network.points_ready(ship) > 0
    fresh = running_defenses(design, (Health.SOUND,) * len(design.systems), ())
    screens, fresh_screens = (
        sum(guard.row.category == "screen" and not guard.degraded for guard in guards)
        for guards in (condition.guards, fresh)
    )
    loads = [load for (_, load), rounds in zip(design.loads, arms.rounds, strict=True) if rounds]
    transporter = any(Trait.BOARDING in mount.weapon.traits for mount in design.mounts.values())
    mounts, shot_down = sum(map(bool, arms.steady)), flak(arms)
    qualities = Qualities(
        spent=1 - left,
        size=log(design.hull.hull_points / _USUAL_HULL) / 1.5,
        rooms=log(max(1, len(design.compartments)) / _USUAL_ROOMS),
        era=(design.progress_level - _USUAL_ERA) / 1.5,
        squadron=design.forms_squadrons,
        craft=log(ship.craft) / 2,
        crew=(crew_score(ship) - CREW_SCORES["trained"]) / 3,
        thrust=(0 if outclassed else min(_MOST_THRUST, condition.acceleration)) / 2 - 1.5,
        agility=condition.maneuver_class / 1.5 - 2,
        outclassed=outclassed,
        adrift=not condition.steers,
        lame=condition.lameness / 2,
        hampered=total(condition.penalties) / 2,
        mounts=log1p(min(8, mounts)) - 1.3,
        unarmed=not mounts,
        last_plant=sum(ship.health[plant].works for plant in design.of_kind(Kind.POWER_PLANT)) < 2,
        screened=screens > 0,
        screens_lost=fresh_screens - screens,
        shielded=condition.capacity > 0,
        network=networked,
        lures=any(design.defense_with(trait) for trait in (Trait.CHAFF, Trait.DECOY)),
        flak=log1p(shot_down) - 0.7,
        repairs=-damage_control_steps(ship) / 3,
        tractors=min(1, design.tractor_barrels / 2),
        mines=any(load.propulsion.kind == "mine" for load in loads),
        boarders=ship.troops > 0 and (transporter or any(load.boards for load in loads)),
        civilian=design.hull.category == "civilian",
        fleeing=ship.crew.fleeing,
        boarded=ship.crew.boarding is not None and ship.crew.boarding.boarders > 0,
        tracks=model == "tracks",
    )
    room = shield.room(ship) if ship.craft == 1 else 0
    stops = shot_down + _NETWORK_STOPS * networked
    return Fitness(arms, max(LEAST_LEFT, left), room, volley_size(arms), stops, qualities)


def plight_of(state: State, ship: Ship, at_stake: float) -> Plight:
    return Plight(
        ship.status is Status.DOCKED,
        log1p(max(0, ship.berth.arrives_in - state.round - 1)),
        min(_MOST_SPEED, ship.speed) / 4 - 1,
        ship.this_round.jink / 2,
        bool(state.locks) and tractors.is_held(state, ship),
        not state.terms.chart.holds(ship.at.ahead(ship.heading, ship.speed)),
        at_stake,
    )
