"""The log's words for gunfire."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.catalog.traits import Trait
from tactical.posts import gunner_of
from tactical.report.lines import detail, line
from tactical.report.naming import called, in_prose, plural
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import each_roll, shares, tally
from tactical.report.wording import counted, system_name
from tactical.rules.fire.modifiers import MOST_HEAT


@phrases.register
def _fired(event: ev.Fired, state: State) -> Lines:
    ship, weapon = state.ships[event.ship], in_prose(system_name(state, event.ship, event.mounts[0]))
    if ship.craft * sum(ship.design.mounts[mount].barrels for mount in event.mounts) > 1:
        weapon = plural(weapon)
    for target in dict.fromkeys(roll.target for roll in event.rolls):
        rolls = tuple(roll for roll in event.rolls if roll.target == target)
        result = shares(event.hits, target) if ship.craft > 1 else tally(rolls)
        yield line(called(state, ship.id), f" fires its {weapon} at ", called(state, target), ": ", result)
        gunner = gunner_of(ship, event.mounts[0]).name
        if gunner and rolls[0].check.shown:  # who is still at their post is as secret as the dice
            yield detail(f"  aimed by {gunner}")
        yield from each_roll(rolls)


@phrases.register
def _mount_expended(event: ev.MountExpended, state: State) -> Lines:
    ship = state.ships[event.ship]
    mount = ship.design.mounts[event.mount]
    if Trait.GRAPPLE in mount.weapon.traits:
        return
    left = (mount.warheads or mount.barrels) - ship.weapons.expended.count(event.mount) - event.count
    said = (
        f"'s {in_prose(mount.weapon.name)} has {counted(left, 'warhead')} left"
        if mount.warheads
        else f"'s {in_prose(mount.weapon.name)} burns out"
    )
    yield (detail if left else line)(called(state, event.ship), said)


@phrases.register
def _heat_built(event: ev.HeatBuilt, state: State) -> Lines:
    bonus = f": -{min(MOST_HEAT, event.heat.rounds)} next round"
    yield detail(called(state, event.ship), "'s heat builds on ", called(state, event.heat.target), bonus)
