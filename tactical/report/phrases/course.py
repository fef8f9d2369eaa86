"""The edge, power, movement and the battle's end."""

from tactical.battle import events as ev
from tactical.battle.power import Power
from tactical.battle.state import State
from tactical.condition import condition_with
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.outcome import verdict
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line
from tactical.report.wording import mark_of, name_of, place, plot, side_name


@phrases.register
def _edge_won(event: ev.EdgeWon, state: State) -> Lines:
    yield line("Edge to ", side_name(state, event.side))
    for side, check in enumerate(event.checks):
        yield from dice_line(check, "  ", side_name(state, side), " ")


@phrases.register
def _battle_ended(event: ev.BattleEnded, state: State) -> Lines:
    yield line(Span(verdict(state, event.outcome), Tone.GOOD))


@phrases.register
def _moved(event: ev.Moved, state: State) -> Lines:
    if state.ships[event.ship].motion.halt and not event.legs:
        return  # told when it stopped
    where = f"{place(event.at)} heading {event.heading}"
    doing = f"moves {plot(event.legs)} at speed {event.speed} to" if event.legs else f"is at speed {event.speed} in"
    yield detail(name_of(state, event.ship), f" {doing} {where}")


@phrases.register
def _debris_crossed(event: ev.DebrisCrossed, state: State) -> Lines:
    yield line(name_of(state, event.ship), " crosses debris" if event.hits else " crosses debris unharmed")


@phrases.register
def _maneuver_checked(event: ev.ManeuverChecked, state: State) -> Lines:
    ship = mark_of(state, event.ship)
    if event.jink:
        yield line(ship, f" jinks: +{event.jink} against it")
    elif event.maneuver_class:
        yield line(ship, f" gains {event.maneuver_class} maneuver class")
    else:
        yield line(ship, Span(" fails its maneuver check", Tone.DIM))
    yield from dice_line(event.check, "  ")


@phrases.register
def _settings_changed(event: ev.SettingsChanged, state: State) -> Lines:
    ship, now = state.ships[event.ship], event.settings
    names = {system.item.id: system.name for system in ship.design.systems}
    changes = [f"{names[each]} off" for each in now.off if each not in ship.power_settings.off]
    changes += [f"{names[each]} on" for each in ship.power_settings.off if each not in now.off]
    if now.silent != ship.power_settings.silent:
        changes.append(f"active sensors {'off' if now.silent else 'on'}")
    running = [
        {guard.row.name for guard in condition_with(ship.but(each), ()).guards} for each in (ship.power_settings, now)
    ]
    changes += [f"{name} on" for name in sorted(running[1] - running[0]) if f"{name} on" not in changes]
    if changes:
        yield line(mark_of(state, ship.id), f" switches {', '.join(changes)}")
    if now.priority != ship.power_settings.priority:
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
