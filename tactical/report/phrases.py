"""What the log says of each event, given the state just before it."""

from collections.abc import Iterator
from functools import singledispatch

from tactical.battle import events as ev
from tactical.battle.power import Power
from tactical.battle.ship import Health, Status, Trouble
from tactical.battle.state import State
from tactical.hexes import Hex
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
    rolled,
    side_name,
)
from tactical.rules.flights import SALVO

Lines = Iterator[Line]
_FATES = {Status.DESTROYED: "is destroyed", Status.STRUCK: "strikes", Status.WITHDRAWN: "withdraws"}


@singledispatch
def phrases(event: ev.Event, state: State) -> Lines:
    return iter(())


def _system(state: State, ship: str, system: int) -> str:
    return state.ships[ship].design.systems[system].name


def _place(at: Hex) -> str:
    return f"[{at.q}, {at.r}]"


def _compartment(state: State, ship: str, compartment: int) -> str:
    return state.ships[ship].design.compartments[compartment].name


def _tally(rolls: tuple[ev.AttackRoll, ...]) -> Span:
    hits = sum(roll.check.passed and not roll.decoy for roll in rolls)
    if drawn := sum(roll.decoy for roll in rolls):
        return Span(f"{hits} of {len(rolls)} hit, {drawn} at the decoy")
    if len(rolls) == 1:
        return Span(f"{rolls[0].check.quality} hit") if hits else Span("miss", Tone.DIM)
    return Span(f"{hits} of {len(rolls)} hit", Tone.TEXT if hits else Tone.DIM)


def _each_roll(rolls: tuple[ev.AttackRoll, ...]) -> Lines:
    for roll in rolls:
        yield rolled(f"  {dice_of(roll.check)} ({listed(roll.modifiers)})")


@phrases.register
def _edge_won(event: ev.EdgeWon, state: State) -> Lines:
    yield line("Edge to ", side_name(state, event.side))
    for side, check in enumerate(event.checks):
        yield rolled("  ", side_name(state, side), f" {dice_of(check)}")


@phrases.register
def _battle_ended(event: ev.BattleEnded, state: State) -> Lines:
    yield line(Span(verdict(state, event.outcome), Tone.GOOD))


@phrases.register
def _moved(event: ev.Moved, state: State) -> Lines:
    where = f"{_place(event.at)} heading {event.heading}"
    doing = f"moves {plot(event.legs)} at speed {event.speed} to" if event.legs else f"is at speed {event.speed} in"
    yield detail(name_of(state, event.ship), f" {doing} {where}")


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
    for target in dict.fromkeys(roll.target for roll in event.rolls):
        tally = _tally(tuple(roll for roll in event.rolls if roll.target == target))
        hits = sum(hit.target == target and not hit.decoy for hit in event.hits)
        yield line(missiles, " → ", mark_of(state, target), ": ", f"{hits} hit" if salvo.count > SALVO else tally)
    yield from _each_roll(event.rolls)


@phrases.register
def _network_deployed(event: ev.NetworkDeployed, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" deploys its network", Tone.NETWORK))


@phrases.register
def _network_engaged(event: ev.NetworkEngaged, state: State) -> Lines:
    stops = f" network stops {event.stopped} of {counted(state.salvos[event.salvo].count, 'missile')}"
    yield line(mark_of(state, event.ship), Span(stops, Tone.NETWORK))
    yield rolled(f"  {dice_of(event.check)}")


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
        moved = f" dragged {counted(len(event.path), 'hex', 'hexes')} to " if event.path else " slowed by "
        dragged = Span(moved, Tone.TRACTOR)
        yield line(ship, dragged, toward, f", speed {event.speed}")
    else:
        yield line(ship, Span(" strains against ", Tone.TRACTOR), toward, Span(f" (pull {event.pull:g})", Tone.DIM))


@phrases.register
def _shake_off_tried(event: ev.ShakeOffTried, state: State) -> Lines:
    yield rolled(name_of(state, event.ship), f" tries to shake free: {dice_of(event.check)}")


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
        yield rolled(f"      {name} check, {dice_of(event.check)}")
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
    yield rolled(f"  {dice_of(event.check)}")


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


@phrases.register
def _ship_troubled(event: ev.ShipTroubled, state: State) -> Lines:
    said = (
        Span(" has recovered", Tone.GOOD)
        if event.trouble is Trouble.NONE
        else Span(f" is {event.trouble}", Tone.WARNING)
    )
    yield line(name_of(state, event.ship), said)


@phrases.register
def _boxes_filled(event: ev.BoxesFilled, state: State) -> Lines:
    if event.cause:
        yield line(Span(f"{event.cause} blows up: {event.damage}", Tone.BAD))
    else:
        yield detail(f"    {event.damage}, and armor stops {event.armor}")


@phrases.register
def _zone_struck(event: ev.ZoneStruck, state: State) -> Lines:
    yield detail(f"    {event.aspect} aspect, location roll {event.roll}: zone {event.zone}")


@phrases.register
def _boxes_repaired(event: ev.BoxesRepaired, state: State) -> Lines:
    mended = sum(state.ships[event.ship].boxes) - sum(event.boxes)
    said = (
        Span(f" repairs {mended} {event.track}", Tone.GOOD) if mended else Span(f" repairs no {event.track}", Tone.DIM)
    )
    yield line(mark_of(state, event.ship), said)
    yield rolled(f"  {dice_of(event.check)}")


@phrases.register
def _crew_inhibited(event: ev.CrewInhibited, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(f" is inhibited: crew score -{event.score}", Tone.BAD))


@phrases.register
def _maneuver_checked(event: ev.ManeuverChecked, state: State) -> Lines:
    ship = mark_of(state, event.ship)
    if event.jink:
        yield line(ship, f" jinks: +{event.jink} against it")
    elif event.maneuver_class:
        yield line(ship, f" gains {event.maneuver_class} maneuver class")
    else:
        yield line(ship, Span(" fails its maneuver check", Tone.DIM))
    yield rolled(f"  {dice_of(event.check)}")


@phrases.register
def _mount_expended(event: ev.MountExpended, state: State) -> Lines:
    ship = state.ships[event.ship]
    mount = ship.design.mounts[event.mount]
    left = (mount.warheads or mount.barrels) - ship.expended.count(event.mount) - event.count
    said = (
        f" {mount.weapon.name} has {counted(left, 'warhead')} left"
        if mount.warheads
        else f" {mount.weapon.name} burns out"
    )
    yield (detail if left else line)(mark_of(state, event.ship), said)


@phrases.register
def _heat_built(event: ev.HeatBuilt, state: State) -> Lines:
    yield detail(f"  on {event.heat.target} for {counted(event.heat.rounds, 'round')} running")


@phrases.register
def _mount_sprung(event: ev.MountSprung, state: State) -> Lines:
    yield line(mark_of(state, event.ship), Span(" springs a surprise: the edge is rolled again", Tone.WARNING))


@phrases.register
def _flight_broke(event: ev.FlightBroke, state: State) -> Lines:
    yield line(name_of(state, event.salvo), f" breaks into {counted(len(event.parts), 'salvo')}")


@phrases.register
def _seeker_checked(event: ev.SeekerChecked, state: State) -> Lines:
    yield rolled(name_of(state, event.salvo), f" looks for its target: {dice_of(event.check)}")


@phrases.register
def _chaff_launched(event: ev.ChaffLaunched, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" launches chaff", Tone.NETWORK))


@phrases.register
def _decoy_launched(event: ev.DecoyLaunched, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" launches a decoy", Tone.NETWORK))


@phrases.register
def _decoy_checked(event: ev.DecoyChecked, state: State) -> Lines:
    said = " is fooled by " if event.fooled else " exposes "
    yield line(mark_of(state, event.by), Span(said, Tone.NETWORK), mark_of(state, event.ship), "'s decoy")
    if event.check:
        yield rolled(f"  {dice_of(event.check)}")


@phrases.register
def _gear_lost(event: ev.GearLost, state: State) -> Lines:
    yield line(mark_of(state, event.ship), Span(f"'s {event.gear} {event.cause}", Tone.NETWORK))


@phrases.register
def _cable_fixed(event: ev.CableFixed, state: State) -> Lines:
    yield line(
        mark_of(state, event.cable.ship), Span(" fixes a cable to ", Tone.TRACTOR), name_of(state, event.cable.target)
    )


@phrases.register
def _contact_made(event: ev.ContactMade, state: State) -> Lines:
    yield line(
        mark_of(state, event.cable.ship),
        Span(" reels into contact with ", Tone.TRACTOR),
        mark_of(state, event.cable.target),
    )


@phrases.register
def _cable_snapped(event: ev.CableSnapped, state: State) -> Lines:
    yield line(mark_of(state, event.cable.ship), Span("'s cable snaps", Tone.TRACTOR))


@phrases.register
def _markers_placed(event: ev.MarkersPlaced, state: State) -> Lines:
    yield line(mark_of(state, event.ship), f" lays {state.missiles_in(event.markers[0]).name}s and a dummy")


@phrases.register
def _marker_sighted(event: ev.MarkerSighted, state: State) -> Lines:
    yield line(mark_of(state, event.ship), Span(f" nears a mine marker at {_place(event.at)}", Tone.WARNING))
    if event.check:
        yield rolled(f"  {dice_of(event.check)}")


@phrases.register
def _marker_known(event: ev.MarkerKnown, state: State) -> Lines:
    found = f"holds {counted(event.mines, 'mine')}" if event.mines else event.cause
    yield line(f"The marker at {_place(state.markers[event.marker].at)} {found}")


@phrases.register
def _minefield_entered(event: ev.MinefieldEntered, state: State) -> Lines:
    attacks = counted(event.attacks, "mine attacks", "mines attack") if event.attacks else "it slips through"
    yield line(mark_of(state, event.unit), Span(f" enters mines: {attacks}", Tone.WARNING))
    yield rolled(f"  {dice_of(event.check)}")


@phrases.register
def _network_met_mines(event: ev.NetworkMetMines, state: State) -> Lines:
    yield line(mark_of(state, event.ship), Span(f" network stops {counted(event.stopped, 'mine')}", Tone.NETWORK))
    yield rolled(f"  {dice_of(event.check)}")


@phrases.register
def _mine_attacked(event: ev.MineAttacked, state: State) -> Lines:
    mine = state.missiles_in(state.markers[event.marker]).name
    yield line(f"{mine} → ", mark_of(state, event.roll.target), ": ", _tally((event.roll,)))
    yield from _each_roll((event.roll,))


@phrases.register
def _mines_swept(event: ev.MinesSwept, state: State) -> Lines:
    yield rolled(name_of(state, event.ship), f" sweeps for mines: {dice_of(event.check)}")


@phrases.register
def _settings_changed(event: ev.SettingsChanged, state: State) -> Lines:
    ship, now = state.ships[event.ship], event.settings
    names = {system.item.id: system.name for system in ship.design.systems}
    changes = [f"{names[each]} off" for each in now.off if each not in ship.settings.off]
    changes += [f"{names[each]} on" for each in ship.settings.off if each not in now.off]
    changes += [f"active sensors {'off' if now.silent else 'on'}"] * (now.silent != ship.settings.silent)
    if changes:
        yield line(mark_of(state, ship.id), f" switches {', '.join(changes)}")
    if now.priority != ship.settings.priority:
        yield detail(name_of(state, ship.id), f" shares power in the order: {', '.join(now.priority)}")


@phrases.register
def _power_shared(event: ev.PowerShared, state: State) -> Lines:
    before = state.ships[event.ship].power or Power()
    if event.power.short and event.power.short != before.short:
        yield line(
            mark_of(state, event.ship), Span(f" is short of power for {', '.join(event.power.short)}", Tone.WARNING)
        )
    if event.power.stored < before.stored:
        yield detail(
            name_of(state, event.ship), f" draws {before.stored - event.power.stored:.3g} from its accumulators"
        )


@phrases.register
def _power_changed(event: ev.PowerChanged, state: State) -> Lines:
    if event.power.stored > (state.ships[event.ship].power or Power()).stored:
        yield detail(name_of(state, event.ship), f" charges its accumulators to {event.power.stored:.3g}")


@phrases.register
def _sensor_checked(event: ev.SensorChecked, state: State) -> Lines:
    ship, target = mark_of(state, event.ship), mark_of(state, event.target)
    yield (
        line(ship, Span(" tracks ", Tone.GOOD), target, f" by {event.sensor}")
        if event.track
        else detail(ship, f" {event.sensor} fails to track ", target)
    )
    if event.check:
        yield rolled(f"  {dice_of(event.check)} ({listed(event.modifiers)})")


@phrases.register
def _track_lost(event: ev.TrackLost, state: State) -> Lines:
    if state.ships[event.track.target].active and state.ships[event.ship].active:
        yield line(
            mark_of(state, event.ship),
            Span(" loses track of ", Tone.WARNING),
            mark_of(state, event.track.target),
            f": {event.cause}",
        )


@phrases.register
def _damage_assessed(event: ev.DamageAssessed, state: State) -> Lines:
    ship, target = mark_of(state, event.ship), mark_of(state, event.target)
    yield (
        line(ship, " assesses ", target, f" by {event.sensor}")
        if event.seen
        else detail(ship, " fails to assess ", target)
    )
    yield rolled(f"  {dice_of(event.check)}")


@phrases.register
def _mount_revealed(event: ev.MountRevealed, state: State) -> Lines:
    ship = mark_of(state, event.ship)
    if event.by:
        yield line(mark_of(state, event.by), Span(" finds a concealed mount on ", Tone.WARNING), ship)
    else:
        yield line(ship, Span(" runs out a concealed mount", Tone.WARNING))


@phrases.register
def _remote_deployed(event: ev.RemoteDeployed, state: State) -> Lines:
    yield line(name_of(state, event.ship), " deploys a remote network")


@phrases.register
def _probe_launched(event: ev.ProbeLaunched, state: State) -> Lines:
    yield line(mark_of(state, event.probe.ship), " sends a probe toward ", mark_of(state, event.probe.target))


@phrases.register
def _probe_lost(event: ev.ProbeLost, state: State) -> Lines:
    yield line(mark_of(state, state.probes[event.probe].ship), Span("'s probe falls silent", Tone.DIM))
