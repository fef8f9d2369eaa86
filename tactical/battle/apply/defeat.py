"""Folding in the events of a ship's fate."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, change
from tactical.battle.ship import NEVER, Trouble
from tactical.battle.state import State


@applies
def _ship_disabled(state: State, event: ev.ShipDisabled) -> None:
    change(state, event.ship, trouble=Trouble.DISABLED)


@applies
def _ship_troubled(state: State, event: ev.ShipTroubled) -> None:
    change(state, event.ship, trouble=event.trouble)
    if event.trouble is Trouble.SHAKEN:
        change(state, event.ship, checked_in=state.round)


@applies
def _ship_fleeing(state: State, event: ev.ShipFleeing) -> None:
    change(state, event.ship, fleeing=True)


@applies
def _ship_beaten(state: State, event: ev.ShipBeaten) -> None:
    change(
        state, event.ship, status=event.status, beaten_in=state.round, cloud=0, decoy=None, chaff_until=NEVER, halt=None
    )


@applies
def _ship_exploded(state: State, event: ev.ShipExploded) -> None:
    change(state, event.ship, exploded=True)


@applies
def _ship_adrift(state: State, event: ev.ShipAdrift) -> None:
    change(state, event.ship, adrift=event.adrift)
