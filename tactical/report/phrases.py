"""What the log says of each event, given the state just before it."""

from collections.abc import Iterator
from functools import singledispatch

from tactical.battle import events as ev
from tactical.battle.ship import Health, Status
from tactical.battle.state import State
from tactical.report.outcome import verdict
from tactical.report.wording import (
    Line,
    Span,
    Tone,
    counted,
    detail,
    dice_of,
    line,
    listed,
    mark_of,
    name_of,
    plot,
    side_name,
)

Lines = Iterator[Line]
_FATES = {Status.DESTROYED: "is destroyed", Status.STRUCK: "strikes", Status.WITHDRAWN: "withdraws"}


@singledispatch
def phrases(event: ev.Event, state: State) -> Lines:
    return iter(())


def _system(state: State, ship: str, system: int) -> str:
    return state.ships[ship].design.systems[system].name


def _compartment(state: State, ship: str, compartment: int) -> str:
    return state.ships[ship].design.compartments[compartment].name


def _tally(rolls: tuple[ev.AttackRoll, ...]) -> Span:
    hits = sum(roll.check.passed for roll in rolls)
    if len(rolls) == 1:
        return Span(f"{rolls[0].check.quality} hit") if hits else Span("miss", Tone.DIM)
    return Span(f"{hits} of {len(rolls)} hit", Tone.TEXT if hits else Tone.DIM)


def _each_roll(rolls: tuple[ev.AttackRoll, ...]) -> Lines:
    for roll in rolls:
        yield detail(f"  {dice_of(roll.check)} ({listed(roll.modifiers)})")


@phrases.register
def _edge_won(event: ev.EdgeWon, state: State) -> Lines:
    yield line("Edge to ", side_name(state, event.side))
    for side, check in enumerate(event.checks):
        yield detail("  ", side_name(state, side), f" {dice_of(check)}")


@phrases.register
def _battle_ended(event: ev.BattleEnded, state: State) -> Lines:
    yield line(Span(verdict(state, event.outcome), Tone.GOOD))


@phrases.register
def _moved(event: ev.Moved, state: State) -> Lines:
    where = f"[{event.at.q}, {event.at.r}] heading {event.heading}"
    yield detail(name_of(state, event.ship), f" moves {plot(event.legs)} at speed {event.speed} to {where}")


@phrases.register
def _debris_crossed(event: ev.DebrisCrossed, state: State) -> Lines:
    yield line(name_of(state, event.ship), " crosses debris" + " unharmed" * (not event.hits))


@phrases.register
def _fired(event: ev.Fired, state: State) -> Lines:
    weapon = _system(state, event.ship, event.mounts[0])
    for target in dict.fromkeys(roll.target for roll in event.rolls):
        rolls = tuple(roll for roll in event.rolls if roll.target == target)
        yield line(mark_of(state, event.ship), f" {weapon} → ", mark_of(state, target), ": ", _tally(rolls))
        yield from _each_roll(rolls)


@phrases.register
def _salvo_launched(event: ev.SalvoLaunched, state: State) -> Lines:
    salvo = event.salvo
    missiles = counted(salvo.count, state.missiles_in(salvo).name)
    yield line(mark_of(state, salvo.ship), f" launches {missiles} at ", mark_of(state, salvo.target))


@phrases.register
def _salvo_moved(event: ev.SalvoMoved, state: State) -> Lines:
    target = name_of(state, state.salvos[event.salvo].target)
    doing = "reaches" if event.arrived else "flies toward"
    yield detail(name_of(state, event.salvo), f" {doing} ", target, f" at speed {event.speed}")


@phrases.register
def _salvo_lost(event: ev.SalvoLost, state: State) -> Lines:
    yield line(name_of(state, event.salvo), Span(f" {event.cause}", Tone.DIM))


@phrases.register
def _missiles_shot_down(event: ev.MissilesShotDown, state: State) -> Lines:
    yield detail(name_of(state, event.ship), f" shoots down {event.count} of ", name_of(state, event.salvo))


@phrases.register
def _salvo_attacked(event: ev.SalvoAttacked, state: State) -> Lines:
    salvo = state.salvos[event.salvo]
    missiles = Span(f"«{salvo.count} {state.missiles_in(salvo).name}", name_of(state, salvo.id).tone)
    yield line(missiles, " → ", mark_of(state, salvo.target), ": ", _tally(event.rolls))
    yield from _each_roll(event.rolls)


@phrases.register
def _network_deployed(event: ev.NetworkDeployed, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" deploys its network", Tone.NETWORK))


@phrases.register
def _network_engaged(event: ev.NetworkEngaged, state: State) -> Lines:
    stops = f" network stops {event.stopped} of {counted(state.salvos[event.salvo].count, 'missile')}"
    yield line(mark_of(state, event.ship), Span(stops, Tone.NETWORK))
    yield detail(f"  {dice_of(event.check)}")


@phrases.register
def _network_lost(event: ev.NetworkLost, state: State) -> Lines:
    yield line(mark_of(state, event.ship), f" {event.cause}: ", Span("network lost", Tone.NETWORK))


@phrases.register
def _lock_made(event: ev.LockMade, state: State) -> Lines:
    lock = event.lock
    if not any((other.ship, other.target) == (lock.ship, lock.target) for other in state.locks):
        yield line(mark_of(state, lock.ship), Span(" locks a tractor on ", Tone.TRACTOR), name_of(state, lock.target))


@phrases.register
def _locks_ended(event: ev.LocksEnded, state: State) -> Lines:
    first = event.locks[0]
    held = sum((lock.ship, lock.target) == (first.ship, first.target) for lock in state.locks)
    locks = counted(held, "lock") if held == len(event.locks) else f"{len(event.locks)} of {held} locks"
    yield line(Span(f"{locks} on ", Tone.TRACTOR), mark_of(state, first.target), f" gone: {event.cause}")


@phrases.register
def _dragged(event: ev.Dragged, state: State) -> Lines:
    ship, toward = mark_of(state, event.ship), mark_of(state, event.toward)
    if event.path or event.speed != state.ships[event.ship].speed:
        dragged = Span(f" dragged {counted(len(event.path), 'hex', 'hexes')} to ", Tone.TRACTOR)
        yield line(ship, dragged, toward, f", speed {event.speed}")
    else:
        yield line(ship, Span(" strains against ", Tone.TRACTOR), toward, Span(f" (pull {event.pull:g})", Tone.DIM))


@phrases.register
def _shake_off_tried(event: ev.ShakeOffTried, state: State) -> Lines:
    yield detail(name_of(state, event.ship), f" tries to shake free: {dice_of(event.check)}")


@phrases.register
def _hit_landed(event: ev.HitLanded, state: State) -> Lines:
    source = f" from {event.attacker}" if event.attacker else ""
    yield detail(f"  {event.quality.title} hit by {event.weapon}{source}")


@phrases.register
def _shield_struck(event: ev.ShieldStruck, state: State) -> Lines:
    result = "absorbed" if event.held else f"room for only {event.stored}, so the hit lands"
    yield detail(f"    {event.damage} is {counted(event.points, 'shield point')}: {result}")


@phrases.register
def _charge_lost(event: ev.ChargeLost, state: State) -> Lines:
    yield detail(f"      the capacitor takes {event.points} of the charge with it")


@phrases.register
def _bled_off(event: ev.BledOff, state: State) -> Lines:
    left = state.ships[event.ship].charge - event.points
    yield line(mark_of(state, event.ship), Span(f" capacitors bleed {event.points}, to {left}", Tone.DIM))


@phrases.register
def _hit_located(event: ev.HitLocated, state: State) -> Lines:
    yield detail(
        f"    {event.aspect} aspect, location roll {event.roll}: {_compartment(state, event.ship, event.compartment)}"
    )


@phrases.register
def _screen_rolled(event: ev.ScreenRolled, state: State) -> Lines:
    yield detail(f"    particle screen rolls {event.roll}" + " and cancels a damage roll" * event.cancelled)


@phrases.register
def _damage_rolled(event: ev.DamageRolled, state: State) -> Lines:
    roll = (
        f"{event.control}{event.situation:+} = {event.control + event.situation}" if event.situation else event.control
    )
    yield detail(f"    {_compartment(state, event.ship, event.compartment)} rolls {roll}: {event.result}")


@phrases.register
def _captain_lost(event: ev.CaptainLost, state: State) -> Lines:
    yield line(Span("captain killed: crew score -2", Tone.BAD))


@phrases.register
def _system_failed(event: ev.SystemFailed, state: State) -> Lines:
    ship, name = state.ships[event.ship], _system(state, event.ship, event.system)
    wrecked = [c for c, lost in zip(ship.design.compartments, ship.compartments.lost, strict=True) if lost]
    if any(piece.system == event.system for compartment in wrecked for piece in compartment.pieces):
        return  # told with its compartment
    if event.check:
        yield detail(f"      {name} check, {dice_of(event.check)}")
    if event.health is ship.health[event.system]:
        yield detail(f"      {name} is no worse")
    else:
        tone = Tone.BAD if event.health is Health.DESTROYED else Tone.WARNING
        yield line(Span(f"{name} {event.health.replace('-', ' ')}", tone))


@phrases.register
def _helm_lost(event: ev.HelmLost, state: State) -> Lines:
    yield line(Span("no helm next round", Tone.WARNING))


@phrases.register
def _computers_lost(event: ev.ComputersLost, state: State) -> Lines:
    yield line(Span("no computers next round", Tone.WARNING))


@phrases.register
def _compartment_destroyed(event: ev.CompartmentDestroyed, state: State) -> Lines:
    design = state.ships[event.ship].design
    compartment = design.compartments[event.compartment]
    names = list(dict.fromkeys(design.systems[piece.system].name for piece in compartment.pieces))
    yield line(Span(f"{compartment.name} destroyed: {names[0]}" + f" +{len(names) - 1}" * (len(names) > 1), Tone.BAD))
    yield detail(f"      lost with it: {', '.join(names)}")


@phrases.register
def _repair_tried(event: ev.RepairTried, state: State) -> Lines:
    name = _system(state, event.ship, event.system)
    said = Span(f" repairs {name}", Tone.GOOD) if event.repaired else Span(f" fails to repair {name}", Tone.DIM)
    yield line(mark_of(state, event.ship), said)
    yield detail(f"  {dice_of(event.check)}")


@phrases.register
def _ship_disabled(event: ev.ShipDisabled, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" is disabled", Tone.WARNING))


@phrases.register
def _ship_fleeing(event: ev.ShipFleeing, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(f" runs: {event.cause}", Tone.WARNING))


@phrases.register
def _ship_beaten(event: ev.ShipBeaten, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(f" {_FATES[event.status]}", Tone.BAD), f": {event.cause}")


@phrases.register
def _ship_exploded(event: ev.ShipExploded, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" explodes", Tone.BAD))
