"""The log's words for gunfire."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.catalog.traits import Trait
from tactical.report.lines import detail, line
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import each_roll, shares, tally
from tactical.report.wording import counted, mark_of, system_name
from tactical.rules.fire.modifiers import MOST_HEAT


@phrases.register
def _fired(event: ev.Fired, state: State) -> Lines:
    weapon = system_name(state, event.ship, event.mounts[0])
    for target in dict.fromkeys(roll.target for roll in event.rolls):
        rolls = tuple(roll for roll in event.rolls if roll.target == target)
        yield line(
            mark_of(state, event.ship),
            f"'s {weapon} → ",
            mark_of(state, target),
            ": ",
            shares(event.hits, target) if state.ships[event.ship].craft > 1 else tally(rolls),
        )
        yield from each_roll(rolls)


@phrases.register
def _mount_expended(event: ev.MountExpended, state: State) -> Lines:
    ship = state.ships[event.ship]
    mount = ship.design.mounts[event.mount]
    if Trait.GRAPPLE in mount.weapon.traits:
        return
    left = (mount.warheads or mount.barrels) - ship.weapons.expended.count(event.mount) - event.count
    said = (
        f" {mount.weapon.name} has {counted(left, 'warhead')} left"
        if mount.warheads
        else f" {mount.weapon.name} burns out"
    )
    yield (detail if left else line)(mark_of(state, event.ship), said)


@phrases.register
def _heat_built(event: ev.HeatBuilt, state: State) -> Lines:
    yield detail(f"  its heat builds on {event.heat.target}: -{min(MOST_HEAT, event.heat.rounds)} next round")
