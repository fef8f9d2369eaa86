"""The log's words for hits and damage."""

from tactical.battle import events as ev
from tactical.battle.orders import Breach
from tactical.battle.ship import Health
from tactical.battle.state import State
from tactical.damage.injuries import named_captains
from tactical.report.harm import dearest_first
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.naming import Words, called, in_prose, series, systems_called
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line
from tactical.report.wording import compartment_name, counted, system_name
from tactical.rules.repair import kept_from_use

_MOST_NAMED = 3


@phrases.register
def _hit_landed(event: ev.HitLanded, state: State) -> Lines:
    source: Words = [" from ", called(state, event.attacker)] if event.attacker else []
    yield detail(f"  {event.quality.title} hit by {in_prose(event.weapon)}", *source)


@phrases.register
def _shield_struck(event: ev.ShieldStruck, state: State) -> Lines:
    result = "absorbed" if event.held else f"room for only {event.stored}, so the shield fails"
    yield detail(f"    {event.damage} is {counted(event.points, 'shield point')}: {result}")


@phrases.register
def _charge_lost(event: ev.ChargeLost, state: State) -> Lines:
    yield detail(f"      the capacitor takes {event.points} of the charge with it")


@phrases.register
def _hit_located(event: ev.HitLocated, state: State) -> Lines:
    where = compartment_name(state, event.ship, event.compartment)
    yield detail(f"    {event.aspect} aspect, location roll {event.roll}: {where}")


@phrases.register
def _screen_rolled(event: ev.ScreenRolled, state: State) -> Lines:
    result = " and cancels a damage roll" if event.cancelled else ""
    yield detail(f"    particle screen rolls {event.roll}{result}")


@phrases.register
def _armor_rolled(event: ev.ArmorRolled, state: State) -> Lines:
    result = " and stops a damage roll" if event.cancelled else ""
    yield detail(f"    armor rolls {event.roll}{result}")


@phrases.register
def _rolls_ablated(event: ev.RollsAblated, state: State) -> Lines:
    where = compartment_name(state, event.ship, event.compartment)
    yield detail(f"    the failing shield leaves {event.left} of {counted(event.rolls, 'damage roll')} for the {where}")


@phrases.register
def _breached(event: ev.Breached, state: State) -> Lines:
    ship = state.ships[event.ship]
    stopped = kept_from_use(ship, Breach(event.compartment))
    cost = f", leaving {systems_called(ship, stopped, _MOST_NAMED)} unmanned" if stopped else ""
    yield line(Span(f"{ship.design.compartments[event.compartment].name} breached{cost}", Tone.WARNING))


@phrases.register
def _damage_rolled(event: ev.DamageRolled, state: State) -> Lines:
    roll = (
        f"{event.control}{event.situation:+} = {event.control + event.situation}" if event.situation else event.control
    )
    yield detail(f"    {compartment_name(state, event.ship, event.compartment)} rolls {roll}: {event.result}")


@phrases.register
def _captain_lost(event: ev.CaptainLost, state: State) -> Lines:
    named = named_captains(state.ships[event.ship])
    lost = f"without {series([each.officer.name for each in named])}" if named else "its captain is killed"
    yield line(Span(f"{lost}: crew score -2", Tone.BAD))


@phrases.register
def _system_failed(event: ev.SystemFailed, state: State) -> Lines:
    ship, name = state.ships[event.ship], in_prose(system_name(state, event.ship, event.system))
    wrecked = [c for c, lost in zip(ship.design.compartments, ship.compartments.lost, strict=True) if lost]
    if any(piece.system == event.system for compartment in wrecked for piece in compartment.pieces):
        return  # told with its compartment
    yield from dice_line(event.check, f"      {name} check, ")
    if event.health is ship.health[event.system]:
        yield detail(f"      {name} is no worse")
    else:
        tone = Tone.BAD if event.health is Health.DESTROYED else Tone.WARNING
        yield line(Span(f"{name} {event.health.replace('-', ' ')}", tone))


@phrases.register
def _helm_lost(event: ev.HelmLost, state: State) -> Lines:
    yield line(Span("it cannot steer next round", Tone.WARNING))


@phrases.register
def _computers_lost(event: ev.ComputersLost, state: State) -> Lines:
    yield line(Span("its computers are down next round", Tone.WARNING))


@phrases.register
def _compartment_destroyed(event: ev.CompartmentDestroyed, state: State) -> Lines:
    ship = state.ships[event.ship]
    compartment = ship.design.compartments[event.compartment]
    systems = dearest_first(ship, (piece.system for piece in compartment.pieces))
    contents = f", with {systems_called(ship, systems, len(systems))}" if systems else ""
    yield line(Span(f"{compartment.name} wrecked{contents}", Tone.BAD))


@phrases.register
def _boxes_filled(event: ev.BoxesFilled, state: State) -> Lines:
    if event.cause:
        yield line(Span(f"its {in_prose(event.cause)} blows up: {event.damage}", Tone.BAD))
    else:
        yield detail(f"    {event.damage}, and armor stops {event.armor}")


@phrases.register
def _zone_struck(event: ev.ZoneStruck, state: State) -> Lines:
    yield detail(f"    {event.aspect} aspect, location roll {event.roll}: zone {event.zone}")


@phrases.register
def _crew_inhibited(event: ev.CrewInhibited, state: State) -> Lines:
    yield line(called(state, event.ship), Span(f" is inhibited: crew score -{event.score}", Tone.BAD))
