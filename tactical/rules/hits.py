"""The end of a fire step: queued hits land one by one, and only then are the ships judged."""

from tactical import damage
from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.state import Hit, State
from tactical.catalog.punch import Punch
from tactical.damage.resolver import Blow
from tactical.rules import fate, missiles, tractor


def source_of(state: State, hit: Hit) -> tuple[str, Punch | None]:
    """The name and punch of what made a hit."""
    design = state.ships[hit.ship].design
    if hit.mount is not None:
        return design.mounts[hit.mount].weapon.name, design.mounts[hit.mount].weapon.punch
    _, load = design.loads[hit.load or 0]
    return load.name, load.punch


def land(referee: Referee) -> None:
    state, hits = referee.state, referee.state.hits
    if not hits:
        return
    referee.emit(ev.HitsTaken())
    for hit in hits:
        weapon, punch = source_of(state, hit)
        if hit.target in state.salvos:
            referee.emit(ev.MissilesShotDown(hit.target, hit.ship, 1))
        elif hit.target in state.ships and punch:
            damage.strike(referee, hit.target, Blow(punch, hit.quality, hit.aspect), weapon, hit.ship)
    fate.judge(referee, [hit.target for hit in hits if hit.target in state.ships])
    tractor.end_broken_locks(referee)
    missiles.drop_strays(referee)
