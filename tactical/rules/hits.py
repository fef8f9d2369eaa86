"""The end of a fire step: queued hits land one by one, and only then are the ships judged."""

from tactical import damage
from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.state import Hit, State
from tactical.catalog.punch import Punch
from tactical.catalog.rows import Item
from tactical.damage.resolver import Blow
from tactical.rules import fate, missiles, tractor


def source_of(state: State, hit: Hit) -> tuple[str, Item, Punch | None]:
    """The name, catalog row and punch of what made a hit."""
    design = state.ships[hit.ship].design
    if hit.mount is not None:
        weapon = design.mounts[hit.mount].weapon
        return weapon.name, weapon, weapon.punch
    _, load = design.loads[hit.load or 0]
    return load.name, load.warhead, load.punch


def land(referee: Referee) -> None:
    state, hits = referee.state, referee.state.hits
    if not hits:
        return
    referee.emit(ev.HitsTaken())
    for hit in hits:
        weapon, item, punch = source_of(state, hit)
        if hit.target in state.salvos:
            kills = hit.quality.rank if "area-effect" in item.traits else 1
            referee.emit(ev.MissilesShotDown(hit.target, hit.ship, min(kills, state.salvos[hit.target].count)))
        elif hit.target in state.ships and punch:
            damage.strike(referee, hit.target, Blow(punch, hit.quality, hit.aspect), weapon, hit.ship)
    fate.judge(referee, [hit.target for hit in hits if hit.target in state.ships])
    tractor.end_broken_locks(referee)
    missiles.drop_strays(referee)
