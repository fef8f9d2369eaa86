"""What a side may see. A view is a State, with the enemy's secrets at their nominal values.

Concealed mounts and dummy markers are always secret. Under `sensors: true` so are the enemy's tracks, power,
ordnance, crew and systems; its defenses, and whatever was in a destroyed compartment, are plain to see.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import compress

from tactical.battle import events as ev
from tactical.battle.power import Power, PowerSettings
from tactical.battle.setup import enemy_of
from tactical.battle.ship import NEVER, Boxes, CompartmentRecord, Hands, Health, Insides, Ship, Status
from tactical.battle.state import Marker, State
from tactical.catalog.rows import Fitting
from tactical.ships.design import PATTERN, Design, Kind, System

_ALWAYS_PRIVATE = (ev.DummyChosen, ev.MountSought)
_INSIDE_A_SHIP = (
    *(ev.SettingsChanged, ev.PowerShared, ev.PowerChanged, ev.SensorChecked, ev.TrackLost, ev.DamageAssessed),
    *(ev.RoundsSpent, ev.MountExpended, ev.DamageRolled, ev.CrewLost, ev.CaptainLost, ev.SystemsShaken),
    *(ev.SystemFailed, ev.MarkedSevere, ev.HelmLost, ev.ComputersLost, ev.RepairTried),
    *(ev.DestructSet, ev.StarfallOrdered, ev.StarfallCharged, ev.StoodDown, ev.CraftRearmed),
    *(ev.BoxesFilled, ev.BoxesRepaired, ev.ZoneStruck),
)
_MAY_BE_SECRET = frozenset((ev.PowerReviewAsked, *_ALWAYS_PRIVATE, *_INSIDE_A_SHIP))
_DISGUISE = Fitting(id="cargo-space", name="Cargo Space", category="cargo")


def has_secrets(state: State) -> bool:
    secretive = state.terms.sensors or any(ship.design.keeps_secrets for ship in state.ships.values())
    return secretive and state.outcome is None


def confidant(state: State, event: ev.Event) -> int | None:
    """The one side that may see an event, or None if both may."""
    if type(event) not in _MAY_BE_SECRET:
        return None
    if isinstance(event, ev.PowerReviewAsked):
        return event.side
    if isinstance(event, _ALWAYS_PRIVATE):
        return state.ships[event.ship].side
    if isinstance(event, (ev.PowerShared, ev.PowerChanged)) and state.ships[event.ship].hidden_mounts:
        return state.ships[event.ship].side  # what it draws would give the mounts away
    if not (state.terms.sensors and isinstance(event, _INSIDE_A_SHIP)):
        return None
    ship = state.ships[event.ship]
    if isinstance(event, (ev.SystemFailed, ev.RepairTried)) and event.system in _in_plain_sight(ship):
        return None
    return ship.side


def view_for(state: State, side: int | None) -> State:
    """A side's view; None sees everything."""
    view = state.copy()
    if side is None or not has_secrets(state):
        return view
    view.power_reviews = tuple(each for each in state.power_reviews if each == side)
    view.markers |= {key: _from_afar(state, each) for key, each in state.markers.items() if each.side != side}
    for ship in state.ships.values():
        if ship.side == side:
            view.ships[ship.id] = ship.but(ship.damage._replace(assessed=None)) if ship.damage.assessed else ship
        else:
            view.ships[ship.id] = _concealing(_from_outside(ship) if state.terms.sensors else ship)
    if state.terms.sensors:
        view.tracks = state.tracks and tuple(track for track in state.tracks if state.ships[track.ship].side == side)
        for salvo in state.salvos_of(enemy_of(side)):
            view.salvos[salvo.id] = replace(salvo, score=state.ships[salvo.ship].crew.score, modifiers=())
    return view


def _from_afar(state: State, marker: Marker) -> Marker:
    mines = marker.mines if marker.known else PATTERN
    return replace(marker, dummy=False, mines=mines, score=state.ships[marker.ship].crew.score, modifiers=())


def _concealing(ship: Ship) -> Ship:
    hidden = ship.hidden_mounts
    if not hidden:
        return ship
    # Cargo is never degraded, so a degraded mount must pass for sound.
    health = tuple(Health.SOUND if index in hidden and each.works else each for index, each in enumerate(ship.health))
    return replace(ship, design=_disguised(ship.design, hidden), health=health, power=_apparent_power(ship))


def _apparent_power(ship: Ship) -> Power:
    """Enough for everything, but for defenses that are plainly down."""
    systems = ship.design.systems
    dark = tuple(index for index in (ship.power.unpowered if ship.power else ()) if systems[index].defense)
    return Power(unpowered=dark, engines=sum([system.power for system in systems if system.engine]))


@lru_cache(maxsize=256)
def _disguised(design: Design, hidden: tuple[int, ...]) -> Design:
    """Each concealed mount passes for cargo of the same size and value."""
    systems = [
        System(name=_DISGUISE.name, kind=Kind.CARGO, size=each.size, cost=each.cost, zone=each.zone, fitting=_DISGUISE)
        if index in hidden
        else each
        for index, each in enumerate(design.systems)
    ]
    return replace(design, systems=tuple(systems))


def _in_plain_sight(ship: Ship) -> tuple[int, ...]:
    """Its defenses, and its plants if it has gone dark."""
    defenses, plants = ship.design.of_kind(Kind.DEFENSE), ship.design.of_kind(Kind.POWER_PLANT)
    return defenses if any(ship.health[plant].works for plant in plants) else defenses + plants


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


def _from_outside(ship: Ship) -> Ship:
    """As last assessed, or else as built, but for what anyone can see."""
    design, lost = ship.design, ship.compartments.lost
    known = ship.damage.assessed or _as_built(design)
    health, hands = list(known.health), list(known.hands)
    for index in _in_plain_sight(ship):
        health[index] = ship.health[index]
    for index, compartment in compress(enumerate(design.compartments), lost):
        hands[index] = Hands(0, 0, compartment.crew)
        for piece in compartment.pieces:
            health[piece.system] = Health.DESTROYED
    docked = ship.status is Status.DOCKED  # or its rearming would show
    return replace(ship, health=tuple(health)).but(
        CompartmentRecord(hands=tuple(hands), lost=lost),
        ship.damage._replace(boxes=known.boxes, helm_lost_in=NEVER, computers_lost_in=()),
        ship.weapons._replace(rounds_left=known.rounds_left, expended=known.expended, cold=False),
        ship.expendables._replace(used=() if docked else ship.expendables.used),
        ship.defenses._replace(clouds_used=0 if docked else ship.defenses.clouds_used),
        PowerSettings(off=ship.power_settings.off, silent=ship.power_settings.silent),
        _apparent_power(ship),
        ship.last_resorts._replace(destructs_in=None, starfall_ordered_in=None, starfall_rounds=0),
        ship.crew._replace(captain_lost=False),
        ship.this_round._replace(
            shaken=(),
            fired=tuple(system for system in ship.this_round.fired if system in design.mounts),
            launched=(),
            thrust_used=0,
        ),
        ship.motion._replace(halt=None, shakes_off=True, thrust_saved=0),
    )
