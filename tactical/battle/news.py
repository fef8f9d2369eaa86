"""What a side may know of an event. Every word and picture that tells a side what happened comes through `news_for`.

Each kind of event is classed here: public, public once redacted, inside a ship, or private. One that is not is private.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar, get_args

from tactical.battle import events as ev
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Health
from tactical.battle.state import Salvo, State
from tactical.battle.view import in_plain_sight, marker_from_afar, salvo_from_afar
from tactical.checks import WITHHELD, Check

PUBLIC = frozenset(
    [
        *(ev.RoundBegan, ev.Planned, ev.TurnBegan, ev.Replanned, ev.BattleEnded, ev.Arrived, ev.HeldFor),
        *(ev.Wavered, ev.Rallied, ev.BrokeOff, ev.FleetWithdrew),
        *(ev.Drifted, ev.DebrisCrossed, ev.Landed, ev.Jolted, ev.TroopsSent),
        *(ev.LockMade, ev.LocksEnded, ev.Dragged, ev.CableFixed, ev.ContactMade, ev.CableSnapped),
        *(ev.HeatBuilt, ev.SalvoMoved, ev.SalvoLost, ev.MissilesShotDown, ev.MarkerKnown),
        *(ev.NetworkDeployed, ev.NetworkLost, ev.ChaffLaunched, ev.DecoyLaunched, ev.ExpendableLost),
        *(ev.SensorsSwept, ev.MountRevealed, ev.MountSprung, ev.RemoteDeployed),
        *(ev.ProbeLaunched, ev.ProbeMoved, ev.ProbeLost),
        *(ev.HitsTaken, ev.HitLanded, ev.HitLocated, ev.ShieldStruck, ev.ScreenRolled, ev.ChargeLost, ev.BledOff),
        *(ev.ArmorRolled, ev.RollsAblated, ev.CrewInhibited, ev.Breached, ev.CompartmentDestroyed),
        *(ev.ShipDisabled, ev.ShipTroubled, ev.ShipAdrift, ev.ShipFleeing, ev.ShipBeaten, ev.ShipExploded),
        *(ev.CraftSplit, ev.CraftJoined, ev.CraftLaunched, ev.CraftRecovered, ev.CraftLost),
        *(ev.OfficersMustered, ev.ShipExpected, ev.ObjectiveSet, ev.ObjectiveCancelled, ev.MessageShown),
    ]
)
"""Both sides know the whole of these, but for a message that is meant for one."""

INSIDE_A_SHIP = frozenset(
    [
        *(ev.PowerSettingsChanged, ev.PowerShared, ev.PowerChanged, ev.SensorChecked, ev.TrackLost, ev.DamageAssessed),
        *(ev.Halted, ev.RoundsSpent, ev.MountExpended, ev.CraftRearmed),
        *(ev.DamageRolled, ev.CrewLost, ev.CaptainLost, ev.SystemsShaken, ev.SystemFailed, ev.MarkedSevere),
        *(ev.HelmLost, ev.ComputersLost, ev.RepairTried, ev.CrewRecovered),
        *(ev.BoxesFilled, ev.BoxesRepaired, ev.ZoneStruck),
        *(ev.DestructSet, ev.StarfallOrdered, ev.StarfallCharged, ev.StoodDown),
        *(ev.OfficerActed, ev.OfficerLed, ev.PowerCoaxed, ev.OfficerJolted, ev.OfficerImperilled, ev.OfficerMoved),
        *(ev.OfficerRecovered, ev.CasualtiesTaken, ev.ShipAbandoned),
    ]
)
"""Under the sensor rules, only the ship's own side knows of these."""

PRIVATE = frozenset([ev.PowerReviewAsked, ev.DummyChosen, ev.MountSought, ev.TriggerFired])
"""The enemy never knows of these."""


class _Witness(NamedTuple):
    """A side, and the state just before an event."""

    state: State
    side: int

    def is_barred_from(self, side: int) -> bool:
        """Under the sensor rules the enemy's dice are secret: they would show the state of its crew and systems."""
        return self.state.terms.sensors and side != self.side

    def side_of(self, unit_id: str) -> int:
        return self.state.unit(unit_id).side

    def check(self, check: Check, rolled_by: int) -> Check:
        return WITHHELD if self.is_barred_from(rolled_by) else check

    def attack(self, roll: ev.AttackRoll, rolled_by: int) -> ev.AttackRoll:
        """Anyone can see how well it hit."""
        if not self.is_barred_from(rolled_by):
            return roll
        return replace(roll, modifiers=(), check=replace(WITHHELD, quality=roll.check.quality))

    def salvo(self, salvo: Salvo) -> Salvo:
        return salvo_from_afar(self.state, salvo) if self.is_barred_from(salvo.side) else salvo

    def takes_for_cargo(self, ship_id: str, system: int) -> bool:
        ship = self.state.ships[ship_id]
        return ship.side != self.side and system in ship.hidden_mounts


E = TypeVar("E", bound=ev.Event)
REDACTORS: dict[type[ev.Event], Callable[[Any, _Witness], ev.Event | None]] = {}
"""For events that both sides may know of, but that hold a secret."""


def _redacts(redactor: Callable[[E, _Witness], E | None]) -> Callable[[E, _Witness], E | None]:
    kinds = redactor.__annotations__["event"]
    REDACTORS.update(dict.fromkeys(get_args(kinds) or [kinds], redactor))
    return redactor


def confidant(state: State, event: ev.Event) -> int | None:
    """The one side that may know of an event, or None if it is not one side's secret."""
    return None if _both_may_know(state, event) else _owner(state, event)


def news_for(state: State, record: ev.Record, side: int | None) -> ev.Event | None:
    """As much of an event as a side may know, given the state just before it. The side None knows everything."""
    event = record.event
    if side is None:
        return event
    if not record.seen_by(side) or not (_both_may_know(state, event) or _owner(state, event) == side):
        return None
    redactor = REDACTORS.get(type(event))
    return redactor(event, _Witness(state, side)) if redactor else event


def _both_may_know(state: State, event: ev.Event) -> bool:
    kind = type(event)
    if kind in PUBLIC:
        return not isinstance(event, ev.MessageShown) or event.side is None
    if kind not in INSIDE_A_SHIP:
        return kind in REDACTORS
    if isinstance(event, (ev.PowerShared, ev.PowerChanged)) and state.ships[event.ship].hidden_mounts:
        return False  # what it draws would give the mounts away
    if not state.terms.sensors:
        return True
    if isinstance(event, (ev.SystemFailed, ev.RepairTried)):
        return event.system in in_plain_sight(state.ships[event.ship])
    return False


def _owner(state: State, event: ev.Event) -> int | None:
    """The side of the ship that it names, or else the side that it names."""
    ship: str | None = getattr(event, "ship", None)
    return state.ships[ship].side if ship else getattr(event, "side", None)


@_redacts
def _edge_won(event: ev.EdgeWon, witness: _Witness) -> ev.EdgeWon:
    return replace(event, checks=tuple(witness.check(check, side) for side, check in enumerate(event.checks)))


@_redacts
def _moved(event: ev.Moved, witness: _Witness) -> ev.Moved:
    if witness.is_barred_from(witness.side_of(event.ship)):
        return replace(event, thrust_saved=0, thrust=0, shake_off=True)
    return event


@_redacts
def _fired(event: ev.Fired, witness: _Witness) -> ev.Fired:
    return replace(event, rolls=tuple(witness.attack(roll, witness.side_of(event.ship)) for roll in event.rolls))


@_redacts
def _salvo_attacked(event: ev.SalvoAttacked, witness: _Witness) -> ev.SalvoAttacked:
    return replace(event, rolls=tuple(witness.attack(roll, witness.side_of(event.salvo)) for roll in event.rolls))


@_redacts
def _mine_attacked(event: ev.MineAttacked, witness: _Witness) -> ev.MineAttacked:
    return replace(event, roll=witness.attack(event.roll, witness.state.markers[event.marker].side))


@_redacts
def _salvo_launched(event: ev.SalvoLaunched, witness: _Witness) -> ev.SalvoLaunched:
    return replace(event, salvo=witness.salvo(event.salvo))


@_redacts
def _flight_broke(event: ev.FlightBroke, witness: _Witness) -> ev.FlightBroke:
    return replace(event, parts=tuple(map(witness.salvo, event.parts)))


@_redacts
def _markers_placed(event: ev.MarkersPlaced, witness: _Witness) -> ev.MarkersPlaced:
    if witness.side_of(event.ship) == witness.side:
        return event
    return replace(event, markers=tuple(marker_from_afar(witness.state, marker) for marker in event.markers))


@_redacts
def _system_failed(event: ev.SystemFailed, witness: _Witness) -> ev.SystemFailed:
    if witness.takes_for_cargo(event.ship, event.system):  # cargo makes no check, and is never degraded
        return replace(event, health=Health.SOUND if event.health.works else event.health, check=None)
    return replace(event, check=event.check and witness.check(event.check, witness.side_of(event.ship)))


@_redacts
def _repair_tried(event: ev.RepairTried, witness: _Witness) -> ev.RepairTried | None:
    ship = witness.state.ships[event.ship]
    if witness.takes_for_cargo(ship.id, event.system) and ship.health[event.system].works:
        return None  # it seems to need no repair
    work = 0 if witness.is_barred_from(ship.side) else event.work
    return replace(event, check=witness.check(event.check, ship.side), work=work)


@_redacts
def _seal_tried(event: ev.SealTried, witness: _Witness) -> ev.SealTried | None:
    side = witness.side_of(event.ship)
    if witness.is_barred_from(side) and not event.sealed:
        return None  # from outside, nothing has changed
    return replace(event, check=witness.check(event.check, side))


_ShipsOwnCheck = ev.ManeuverChecked | ev.ShakeOffTried | ev.NetworkEngaged | ev.NetworkMetMines | ev.MinesSwept


@_redacts
def _ships_own_check(event: _ShipsOwnCheck, witness: _Witness) -> _ShipsOwnCheck:
    return replace(event, check=witness.check(event.check, witness.side_of(event.ship)))


@_redacts
def _marker_sighted(event: ev.MarkerSighted, witness: _Witness) -> ev.MarkerSighted:
    return replace(event, check=event.check and witness.check(event.check, witness.side_of(event.ship)))


@_redacts
def _minefield_entered(event: ev.MinefieldEntered, witness: _Witness) -> ev.MinefieldEntered:
    return replace(event, check=witness.check(event.check, witness.side_of(event.unit)))


@_redacts
def _seeker_checked(event: ev.SeekerChecked, witness: _Witness) -> ev.SeekerChecked:
    return replace(event, check=witness.check(event.check, witness.side_of(event.salvo)))


@_redacts
def _decoy_checked(event: ev.DecoyChecked, witness: _Witness) -> ev.DecoyChecked:
    return replace(event, check=event.check and witness.check(event.check, witness.side_of(event.by)))


@_redacts
def _ram_tried(event: ev.RamTried, witness: _Witness) -> ev.RamTried:
    return replace(
        event,
        check=event.check and witness.check(event.check, witness.side_of(event.ship)),
        evasion=event.evasion and witness.check(event.evasion, witness.side_of(event.target)),
    )


@_redacts
def _entry_tried(event: ev.EntryTried, witness: _Witness) -> ev.EntryTried:
    return replace(event, check=event.check and witness.check(event.check, witness.side_of(event.ship)))


@_redacts
def _boarding_fought(event: ev.BoardingFought, witness: _Witness) -> ev.BoardingFought:
    (boarders, defenders), side = event.checks, witness.side_of(event.ship)
    return replace(event, checks=(witness.check(boarders, enemy_of(side)), witness.check(defenders, side)))


@_redacts
def _starfell(event: ev.Starfell, witness: _Witness) -> ev.Starfell:
    """The check is the enemy's, to trace the jump."""
    return replace(event, check=event.check and witness.check(event.check, enemy_of(witness.side_of(event.ship))))
