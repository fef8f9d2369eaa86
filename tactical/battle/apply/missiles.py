"""Folding in the events of missiles and bombs."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, mark_fired, thin_salvo, with_item
from tactical.battle.state import State


@applies
def _rounds_spent(state: State, event: ev.RoundsSpent) -> None:
    ship = state.ships[event.ship]
    left = with_item(ship.weapons.rounds_left, event.load, ship.weapons.rounds_left[event.load] - event.count)
    launcher = ship.design.loads[event.load][:1]
    this_round = ship.this_round._replace(launched=ship.this_round.launched + launcher * event.count)
    mark_fired(state, ship.but(this_round, ship.weapons._replace(rounds_left=left)), launcher)


@applies
def _salvo_launched(state: State, event: ev.SalvoLaunched) -> None:
    state.salvos[event.salvo.id] = event.salvo
    state.salvos_launched += 1


@applies
def _salvo_moved(state: State, event: ev.SalvoMoved) -> None:
    salvo = state.salvos[event.salvo]
    trail = (salvo.came_from, salvo.at, *event.path)
    state.salvos[salvo.id] = replace(
        salvo,
        at=trail[-1],
        came_from=trail[-2],
        heading=event.heading,
        speed=event.speed,
        arrived=event.arrived,
        maneuvered_in=state.round if event.maneuvered else salvo.maneuvered_in,
    )


@applies
def _flight_broke(state: State, event: ev.FlightBroke) -> None:
    state.salvos |= {part.id: part for part in event.parts}
    state.salvos_launched += len(event.parts) - 1


@applies
def _salvo_lost(state: State, event: ev.SalvoLost) -> None:
    del state.salvos[event.salvo]


@applies
def _missiles_shot_down(state: State, event: ev.MissilesShotDown) -> None:
    thin_salvo(state, event.salvo, event.count)


@applies
def _salvo_attacked(state: State, event: ev.SalvoAttacked) -> None:
    del state.salvos[event.salvo]
    state.hits += event.hits
