"""What a side may see. A view is a State, built from the fields that are declared public.

Concealed mounts, dummy markers and triggers that are not known to the side are always secret. Under `sensors: true` so
are the enemy's tracks, power, ordnance, crew and systems; its defenses, engines and breaches, and whatever was in a
destroyed compartment, are plain to see. A secret has its nominal value.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import compress

from tactical.battle.officers import OfficerRecord
from tactical.battle.power import Power, PowerSettings
from tactical.battle.setup import SIDES, Trigger
from tactical.battle.ship import (
    Berth,
    Boxes,
    CompartmentRecord,
    Crew,
    Damage,
    Defenses,
    Expendables,
    Hands,
    Health,
    Insides,
    LastResorts,
    Motion,
    Ship,
    Status,
    ThisRound,
    Weapons,
)
from tactical.battle.state import Marker, Probe, Salvo, State
from tactical.battle.visibility import public
from tactical.catalog.rows import Fitting
from tactical.ships.design import PATTERN, Design, Kind, System
from tactical.ships.officers import Officer

_DISGUISE = Fitting(id="cargo-space", name="Cargo Space", category="cargo")


def has_secrets(state: State) -> bool:
    secretive = state.terms.sensors or state.confidential
    secretive = secretive or any(ship.design.keeps_secrets for ship in state.ships.values())
    return secretive and state.outcome is None


def view_for(state: State, side: int | None) -> State:
    """A side's view. The side None sees all that has happened, as both sides do once the battle is over."""
    if side is None or not has_secrets(state):
        return _with_triggers(state.copy(), state, side) if state.triggers else state.copy()
    return view_keeping_secrets(state, side)


def view_keeping_secrets(state: State, side: int) -> State:
    """A side's view, with the enemy's secrets kept even if the battle is over."""
    sensors = state.terms.sensors
    view = State(
        **public(state),
        ships={key: _ship_for(ship, side, sensors) for key, ship in state.ships.items()},
        salvos={
            key: salvo_from_afar(state, salvo) if sensors and salvo.side != side else salvo
            for key, salvo in state.salvos.items()
        },
        markers={
            key: marker if marker.side == side else marker_from_afar(state, marker)
            for key, marker in state.markers.items()
        },
        probes={key: probe if probe.side == side else Probe(**public(probe)) for key, probe in state.probes.items()},
        tracks=tuple(track for track in state.tracks if state.ships[track.ship].side == side),
        power_reviews=tuple(each for each in state.power_reviews if each == side),
    )
    return _with_triggers(view, state, side) if state.triggers else view


def _with_triggers(view: State, state: State, side: int | None) -> State:
    """Only those that the side knows of, and with no side only those that both do."""
    knowing = set(SIDES) if side is None else {side}
    known = [each for each in state.triggers if knowing <= set(each.known_to)]
    ids = {each.id for each in known} | {each.id for each in state.terms.objectives}
    view.triggers = tuple(_trigger_for(each, knowing, ids) for each in known)
    reserves = [state.reserves[ship.id] for each in view.triggers for ship in each.ships]
    view.reserves = {ship.id: ship if side is None else _ship_for(ship, side, state.terms.sensors) for ship in reserves}
    return view


def _trigger_for(trigger: Trigger, knowing: set[int], known_ids: set[str]) -> Trigger:
    """Its message is news only once it is shown. Its ships are seen in the reserves, as any other ships are."""
    ships = tuple(replace(each, design=0, scars=(), cold=False, officers=None) for each in trigger.ships)
    cancels = tuple(each for each in trigger.cancels if each in known_ids)
    return replace(trigger, known_to=tuple(sorted(knowing)), message="", message_for=None, ships=ships, cancels=cancels)


def salvo_from_afar(state: State, salvo: Salvo) -> Salvo:
    return Salvo(**public(salvo), score=state.ships[salvo.ship].crew.score)


def marker_from_afar(state: State, marker: Marker) -> Marker:
    mines = marker.mines if marker.known else PATTERN
    return Marker(**public(marker), mines=mines, score=state.ships[marker.ship].crew.score)


def _ship_for(ship: Ship, side: int, sensors: bool) -> Ship:
    if ship.side != side:
        return _concealing(_from_outside(ship, ship.design) if sensors else ship)
    return ship.but(ship.damage._replace(assessed=None)) if ship.damage.assessed else ship


def _concealing(ship: Ship) -> Ship:
    hidden = ship.hidden_mounts
    if not hidden:
        return ship
    # Cargo is never degraded, so a degraded mount must pass for sound.
    health = tuple(Health.SOUND if index in hidden and each.works else each for index, each in enumerate(ship.health))
    design = _disguised(ship.design, hidden)
    officers = tuple(each._replace(officer=_discreet(each.officer, design)) for each in ship.crew.officers)
    crew = ship.crew._replace(officers=officers)
    return replace(ship, design=design, health=health, crew=crew, power=_apparent_power(ship))


def _discreet(officer: Officer, disguised: Design) -> Officer:
    """A gunner does not name a weapon that the ship seems not to have."""
    if officer.serves is None or any(system.item.id == officer.serves for system in disguised.systems):
        return officer
    return officer._replace(serves=None)


def _apparent_power(ship: Ship) -> Power:
    """Enough for everything, but for defenses that are plainly down."""
    systems = ship.design.systems
    dark = tuple(index for index in ship.power.unpowered if systems[index].defense)
    return Power(unpowered=dark, engines=ship.design.engine_power)


@lru_cache(maxsize=256)
def _disguised(design: Design, hidden: tuple[int, ...]) -> Design:
    """Each concealed mount passes for cargo of the same size and value."""
    systems = [
        System(name=_DISGUISE.name, kind=Kind.CARGO, size=each.size, cost=each.cost, zone=each.zone, fitting=_DISGUISE)
        if index in hidden
        else each
        for index, each in enumerate(design.systems)
    ]
    disguised = replace(design, systems=tuple(systems))
    return replace(disguised, officers=tuple(_discreet(officer, disguised) for officer in design.officers))


def in_plain_sight(ship: Ship) -> tuple[int, ...]:
    """Its defenses and engines, and its plants if it has gone dark."""
    outside, plants = ship.design.of_kind(Kind.DEFENSE, Kind.ENGINE), ship.design.of_kind(Kind.POWER_PLANT)
    return outside if any(ship.health[plant].works for plant in plants) else outside + plants


@lru_cache(maxsize=256)
def _as_built(design: Design) -> Insides:
    return Insides(
        round=0,
        health=(Health.SOUND,) * len(design.systems),
        hands=CompartmentRecord.fresh(design).hands,
        boxes=Boxes(),
        rounds_left=design.full_loads,
        expended=(),
    )


@lru_cache(maxsize=256)
def _from_outside(ship: Ship, design: Design) -> Ship:
    """As last assessed, or else as built, but for what anyone can see.

    Few ships change between one view and the next. The design is part of the key, since ships compare without it.
    """
    lost = ship.compartments.lost
    known = ship.damage.assessed or _as_built(design)
    health, hands = list(known.health), list(known.hands)
    for index in in_plain_sight(ship):
        health[index] = ship.health[index]
    for index, compartment in compress(enumerate(design.compartments), lost):
        hands[index] = Hands(0, 0, compartment.crew)
        for piece in compartment.pieces:
            health[piece.system] = Health.DESTROYED
    docked = ship.status is Status.DOCKED  # or its rearming would show
    fired = tuple(system for system in ship.this_round.fired if system in design.mounts)
    officers = tuple(OfficerRecord.fresh(each.officer) for each in ship.crew.officers)
    return Ship(
        **public(ship),
        health=tuple(health),
        power_settings=PowerSettings(**public(ship.power_settings)),
        power=_apparent_power(ship),
        motion=Motion(**public(ship.motion)),
        berth=Berth(**public(ship.berth)),
        crew=Crew(**public(ship.crew), officers=officers),
        compartments=CompartmentRecord(**public(ship.compartments), hands=tuple(hands)),
        damage=Damage(**public(ship.damage), boxes=known.boxes),
        weapons=Weapons(**public(ship.weapons), rounds_left=known.rounds_left, expended=known.expended),
        defenses=Defenses(**public(ship.defenses), clouds_used=0 if docked else ship.defenses.clouds_used),
        expendables=Expendables(**public(ship.expendables), used=() if docked else ship.expendables.used),
        last_resorts=LastResorts(**public(ship.last_resorts)),
        this_round=ThisRound(**public(ship.this_round), fired=fired),
    )
