"""The end of a fire step: queued hits land one by one, and only then are the ships judged."""

from tactical import damage
from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.state import Hit, State
from tactical.catalog.punch import Punch
from tactical.catalog.rows import Item
from tactical.catalog.traits import Trait
from tactical.checks import Quality
from tactical.damage import injuries
from tactical.damage.resolver import Blow
from tactical.rules import breaking_off, defeat, edge, flights
from tactical.rules.defenses import decoys
from tactical.rules.fire.modifiers import missiles_killed
from tactical.rules.movement import cables, tractors
from tactical.rules.ordnance import missiles

_INHIBITION = {Quality.ORDINARY: 1, Quality.GOOD: 2, Quality.AMAZING: 4}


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
    if hits:
        breaking_off.note_hits(referee, hits)
        referee.emit(ev.HitsTaken())
        ambushes = [hit for hit in hits if _land(referee, hit)]
        struck = [
            ship
            for hit in hits
            if hit.target in state.ships
            for ship in (hit.target, *cables.in_contact(state, hit.target))
        ]
        defeat.judge(referee, [ship for ship in struck if state.ships[ship].active])
        tractors.end_broken_locks(referee)
        flights.break_up_thinned(referee)
        for ship, mount in dict.fromkeys((hit.ship, hit.mount or 0) for hit in ambushes):
            referee.emit(ev.MountSprung(ship, mount))
        if ambushes:
            edge.contest_again(referee)
    missiles.drop_strays(referee)


def _land(referee: Referee, hit: Hit) -> bool:
    """Land a hit, and say whether it was a concealed mount's first to do damage, which forces a new edge check."""
    state = referee.state
    weapon, item, punch = source_of(state, hit)
    if hit.target in state.salvos:
        kills = min(missiles_killed(item, hit.quality), state.salvos[hit.target].count)
        referee.emit(ev.MissilesShotDown(hit.target, hit.ship, kills))
    before = state.ships.get(hit.target)
    if before is None:
        return False
    if hit.decoy:
        decoys.lose(referee, hit.target, "is destroyed")
        return False
    if Trait.CREW_ONLY in item.traits and not before.crew.inhibited:
        referee.emit(ev.CrewInhibited(hit.target, _INHIBITION[hit.quality]))
        injuries.inhibit(referee, hit.target, hit.quality)
    if punch:
        damage.strike(referee, hit.target, Blow(punch, hit.quality, hit.aspect), weapon, hit.ship)
        splashes = (
            Trait.AREA_EFFECT in item.traits
            and Trait.SEPARATE_ATTACKS not in item.traits
            and hit.quality > Quality.ORDINARY
        )
        for other in cables.in_contact(state, hit.target) if splashes else ():
            damage.strike(referee, other, Blow(punch, Quality.of_rank(hit.quality.rank - 1)), weapon, hit.ship)
    return _is_unexpected(state, hit) and state.ships[hit.target].with_charge(before.defenses.charge) != before


def _is_unexpected(state: State, hit: Hit) -> bool:
    ship = state.ships[hit.ship]
    return hit.mount in ship.design.concealed and hit.mount not in ship.weapons.sprung
