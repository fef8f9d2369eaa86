"""What a side may see. A view is a State, with the enemy's secrets at their nominal values.

Under `sensors: true` the enemy's ordnance, crew and systems are secret. Its defenses, and whatever was in a
destroyed compartment, are plain to see.
"""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.ship import NEVER, CompartmentRecord, Hands, Health, Ship
from tactical.battle.state import State
from tactical.ships.design import Kind

_INSIDE_A_SHIP = (
    ev.RoundsSpent,
    ev.DamageRolled,
    ev.CrewLost,
    ev.CaptainLost,
    ev.SystemsShaken,
    ev.SystemFailed,
    ev.MarkedSevere,
    ev.HelmLost,
    ev.ComputersLost,
    ev.RepairTried,
)


def has_secrets(state: State) -> bool:
    return state.terms.sensors and state.outcome is None


def confidant(state: State, event: ev.Event) -> int | None:
    """The one side that may see an event, or None if both may."""
    if not has_secrets(state) or not isinstance(event, _INSIDE_A_SHIP):
        return None
    ship = state.ships[event.ship]
    if isinstance(event, ev.SystemFailed | ev.RepairTried) and _in_plain_sight(ship, event.system):
        return None
    return ship.side


def view_for(state: State, side: int | None) -> State:
    """A side's view; None sees everything."""
    view = state.copy()
    if side is not None and has_secrets(state):
        view.ships = {key: ship if ship.side == side else _from_outside(ship) for key, ship in state.ships.items()}
        for salvo in state.salvos_of(1 - side):
            view.salvos[salvo.id] = replace(salvo, score=state.ships[salvo.ship].crew_score, modifiers=())
    return view


def _in_plain_sight(ship: Ship, system: int) -> bool:
    """Defenses are, and so are the plants of a ship that has gone dark."""
    kind = ship.design.systems[system].kind
    if kind is Kind.POWER_PLANT:
        return not any(ship.health[plant].works for plant in ship.design.of_kind(kind))
    return kind is Kind.DEFENSE


def _from_outside(ship: Ship) -> Ship:
    design, lost = ship.design, ship.compartments.lost
    health = [real if _in_plain_sight(ship, index) else Health.SOUND for index, real in enumerate(ship.health)]
    hands = []
    for compartment, destroyed in zip(design.compartments, lost, strict=True):
        hands.append(Hands(0, 0, compartment.crew) if destroyed else Hands(compartment.crew))
        for piece in compartment.pieces if destroyed else ():
            health[piece.system] = Health.DESTROYED
    return replace(
        ship,
        health=tuple(health),
        compartments=CompartmentRecord(hands=tuple(hands), lost=lost),
        rounds_left=tuple(load.count for _, load in design.loads),
        captain_lost=False,
        shaken=(),
        fired=tuple(system for system in ship.fired if system in design.mounts),
        thrust_saved=0,
        helm_lost_in=NEVER,
        computers_lost_in=(),
    )
