"""The log's words for power."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.condition import condition_with
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.naming import called, in_prose, series
from tactical.report.phrases.register import Lines, phrases


@phrases.register
def _power_settings_changed(event: ev.PowerSettingsChanged, state: State) -> Lines:
    ship, now = state.ships[event.ship], event.settings
    names = {system.item.id: in_prose(system.name) for system in ship.design.systems}
    changes = [f"{names[each]} off" for each in now.off if each not in ship.power_settings.off]
    changes += [f"{names[each]} on" for each in ship.power_settings.off if each not in now.off]
    if now.silent != ship.power_settings.silent:
        changes.append(f"active sensors {'off' if now.silent else 'on'}")
    running = [
        {in_prose(guard.row.name) for guard in condition_with(ship.but(each), ()).guards}
        for each in (ship.power_settings, now)
    ]
    changes += [f"{name} on" for name in sorted(running[1] - running[0]) if f"{name} on" not in changes]
    if changes:
        yield line(called(state, ship.id), f" switches {', '.join(changes)}")
    if now.priority != ship.power_settings.priority:
        yield detail(called(state, ship.id), f" shares power in the order: {', '.join(now.priority)}")


@phrases.register
def _power_shared(event: ev.PowerShared, state: State) -> Lines:
    before = state.ships[event.ship].power
    if event.power.short and event.power.short != before.short:
        yield line(called(state, event.ship), Span(f" is short of power for {series(event.power.short)}", Tone.WARNING))
    if event.power.stored < before.stored:
        yield detail(
            called(state, event.ship), f" draws {before.stored - event.power.stored:.3g} from its accumulators"
        )


@phrases.register
def _power_changed(event: ev.PowerChanged, state: State) -> Lines:
    if event.power.stored > state.ships[event.ship].power.stored:
        yield detail(called(state, event.ship), f" charges its accumulators to {event.power.stored:.3g}")
