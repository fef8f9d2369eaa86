"""A round in a few sentences, the gravest first, from one side's news."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from itertools import takewhile
from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.orders import Breach
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.ship import Health, Ship, Status
from tactical.battle.state import Salvo, State, Step
from tactical.catalog.traits import Trait
from tactical.condition import condition_of
from tactical.damage import shield
from tactical.damage.injuries import named_captains
from tactical.report.beat import Beat
from tactical.report.consequences import consequences
from tactical.report.harm import Harm, cause_of, downfall, harm_in, is_main
from tactical.report.lines import Line, Span, Tone, line
from tactical.report.naming import Words, all_called, called, rooms_called, series, so_many, systems_called
from tactical.report.wording import counted, percent, side_name
from tactical.rules.edge import chance_of_edge
from tactical.rules.repair import kept_from_use
from tactical.ships.officers import Post


class Gravity(IntEnum):
    """Gravest first."""

    ENDING = auto()
    SHIP_LOST = auto()
    CRIPPLED = auto()
    OFFICER = auto()
    MAIN_SYSTEM = auto()
    SHIELD_FULL = auto()
    TURN_OF_EVENTS = auto()
    CRAFT = auto()
    BREACH = auto()
    HURT = auto()
    SHIELD = auto()
    INBOUND = auto()
    MISSILES = auto()
    REPAIR = auto()
    EDGE = auto()
    NO_HARM = auto()


class _Item(NamedTuple):
    gravity: Gravity
    ship: str | None
    says: Line


class Summary(NamedTuple):
    round: int
    lines: list[Line]


_RETOLD: dict[type[ev.Event], Gravity] = {
    ev.BattleEnded: Gravity.ENDING,
    ev.ShipFleeing: Gravity.CRIPPLED,
    ev.CrewInhibited: Gravity.MAIN_SYSTEM,
    ev.DestructSet: Gravity.CRIPPLED,
    ev.BoardingFought: Gravity.TURN_OF_EVENTS,
    ev.EntryTried: Gravity.TURN_OF_EVENTS,
    ev.MountRevealed: Gravity.TURN_OF_EVENTS,
    ev.Arrived: Gravity.TURN_OF_EVENTS,
    ev.HeldFor: Gravity.TURN_OF_EVENTS,
}
"""Beats whose first line in the log serves as it is."""
_BEFORE_THE_FIRING = (
    *(Step.EDGE, Step.POWER, Step.SENSORS, Step.MOVE_HEAVY, Step.MOVE_MEDIUM, Step.MOVE_SMALL, Step.MOVE_ON),
    *(Step.PULL, Step.MOVE_MISSILES, Step.FIRE_BEAMS, Step.FIRE_SPECIAL),
)
_MOST_NAMED = 2
_MINOR_SHIP = 0.1
"""Under this share of the cost of its side's greatest ship, a craft's troubles are not the day's news."""


def latest_summary(beats: Sequence[Beat], view: State) -> Summary:
    """Of the round that a player is thinking about: the last one stays until this one's firing has had results."""
    recent = list(takewhile(lambda beat: beat.round >= view.round - 1, reversed(beats)))[::-1]
    now = [beat for beat in recent if beat.round == view.round]
    struck = any(isinstance(beat.event, ev.HitLanded) and _step_of(beat.before) is Step.DAMAGE for beat in now)
    if view.outcome or struck or _step_of(view) not in (*_BEFORE_THE_FIRING, Step.DAMAGE):
        return Summary(view.round, summary(now, view))
    # What befalls a ship as it moves is told at once, with the last round's news.
    early = [beat for beat in now if not isinstance(beat.event, ev.Fired | ev.MissilesShotDown)]
    return Summary(max(1, view.round - 1), summary([*recent[: len(recent) - len(now)], *early], view))


def summary(beats: Sequence[Beat], view: State) -> list[Line]:
    """A sentence or two for each piece of news in some beats. What a ship can still do is read from `view`."""
    if not beats:
        return []
    side, items = beats[0].side, [*_retold(beats, view), *_missiles(beats, view), *_misses(beats, view)]
    items += [
        *_launches(beats, view),
        *_held(beats, view),
        *_repairs(beats, view),
        *_abandoned(beats, view),
        *_edge(view, side),
    ]
    beaten = {event.ship: event for beat in beats for event in beat.events if isinstance(event, ev.ShipBeaten)}
    struck = [beat.event.ship for beat in beats if isinstance(beat.event, ev.HitLanded)]
    for ship in dict.fromkeys((*beaten, *struck)):
        harm = harm_in(beats, ship)
        if ship in beaten:
            items.append(_loss(view, beaten[ship], harm))
        elif harm:
            items += _damage(view, harm)
    greatest = [max(_worth(ship) for ship in view.ships.values() if ship.side == each) for each in SIDES]

    def order(item: _Item) -> tuple[Gravity, bool, float]:
        if item.ship is None:
            return item.gravity, False, 0
        ship, gravity = view.ships[item.ship], item.gravity
        if _worth(ship) < _MINOR_SHIP * greatest[ship.side]:
            gravity = Gravity.CRAFT if gravity <= Gravity.CRAFT else max(gravity, Gravity.MISSILES)
        return gravity, ship.side != side, item.gravity - _worth(ship) / greatest[ship.side]

    return [item.says for item in sorted(items, key=order)]


def _step_of(state: State) -> Step:
    return state.turn.step if state.turn else Step.EDGE


def _worth(ship: Ship) -> float:
    return max(1, ship.design.cost * (ship.craft + ship.damage.craft_lost))


def _sentence(gravity: Gravity, ship: str | None, *words: Span | str, then: str = "") -> _Item:
    return _Item(gravity, ship, line(*words, f". {then}." if then else "."))


def _retold(beats: Sequence[Beat], view: State) -> Iterator[_Item]:
    latest: dict[object, _Item] = {}
    for beat in beats:
        event, ship = beat.event, getattr(beat.event, "ship", None)
        if (gravity := _RETOLD.get(type(event))) and (ship is None or view.ships[ship].active):
            latest[type(event), ship, getattr(event, "objective", None)] = _sentence(
                gravity, ship, *beat.lines[0].spans
            )
    return iter(latest.values())


def _loss(view: State, beaten: ev.ShipBeaten, harm: Harm | None) -> _Item:
    by_fire = harm and beaten.status in (Status.DESTROYED, Status.STRUCK) and harm.landed
    said = downfall(view, beaten, harm.telling if harm and by_fire else ())
    gravity = Gravity.TURN_OF_EVENTS if beaten.status is Status.WITHDRAWN else Gravity.SHIP_LOST
    return _sentence(gravity, beaten.ship, *said.spans, then=harm.toll_of("dead", "hurt") if harm else "")


def _damage(view: State, harm: Harm) -> Iterator[_Item]:
    ship = view.ships[harm.after.id]
    name = called(view, ship.id)
    if harm.craft_lost:
        lost = Span(f" lost {harm.craft_lost} craft", Tone.BAD)
        yield _sentence(
            Gravity.CRAFT, ship.id, name, lost, " to ", *cause_of(view, harm.telling), f": {ship.craft} left"
        )
    elif harm.landed:
        yield _wounds(view, harm)
    yield from _officers(view, harm)
    if rooms := [room for room in harm.breached_rooms if room in ship.compartments.breached]:
        yield _breaches(view, ship, rooms)
    if len(harm.landed) < len(harm.strikes) or harm.filled_shield:
        yield _shield(view, harm)


def _officers(view: State, harm: Harm) -> Iterator[_Item]:
    """Those who are still down. A captain who has no name is told of too."""
    ship = view.ships[harm.after.id]
    name, leaderless = called(view, ship.id), any(isinstance(event, ev.CaptainLost) for event in harm.events)
    cost = ": its crew's score is 2 lower"
    for index, room in harm.fallen.items():
        if not (record := ship.crew.officers[index]).fit:
            officer, for_good = record.officer, record.out_of_the_battle
            fate = Span(f" is {record.fitness}", Tone.BAD if for_good else Tone.WARNING)
            words: Words = [
                f"{officer.name}, ",
                name,
                f"'s {officer.post},",
                fate,
                f" in the {rooms_called(ship, [room], 1)}",
            ]
            if leaderless and officer.post is Post.CAPTAIN and for_good:
                words.append(cost)
            yield _sentence(Gravity.OFFICER if for_good else Gravity.HURT, ship.id, *words)
    if leaderless and not named_captains(ship):
        yield _sentence(Gravity.OFFICER, ship.id, name, Span("'s captain is killed", Tone.BAD), cost)


def _abandoned(beats: Sequence[Beat], view: State) -> Iterator[_Item]:
    """What became of a lost ship's people."""
    for event in (event for beat in beats for event in beat.events if isinstance(event, ev.ShipAbandoned)):
        ship = view.ships[event.ship]
        if event.survivors > 1 or ship.crew.officers:
            saved = [each.officer.name for each in ship.crew.officers if each.escaped]
            lost = [each.officer.name for each in ship.crew.officers if not each.escaped]
            among = f", with {series(saved)}" if saved else ""
            gone = f"{series(lost)} {'is' if len(lost) == 1 else 'are'} lost" if lost else ""
            words = (f"{event.saved or 'None'} of ", called(view, ship.id), f"'s {event.survivors} survivors got clear")
            yield _sentence(Gravity.OFFICER if ship.crew.officers else Gravity.HURT, ship.id, *words, among, then=gone)


def _wounds(view: State, harm: Harm) -> _Item:
    """The main systems that it lost, to whom, and what it can no longer do; or else whatever lesser harm it took."""
    ship = view.ships[harm.after.id]
    name, cost = called(view, ship.id), consequences(harm.before, ship, view.round, harm.hidden)
    outcome = f": it {', and '.join(each.says for each in cost[:_MOST_NAMED])}" if cost else ""
    gravity = Gravity.CRIPPLED if any(each.crippling for each in cost) else Gravity.MAIN_SYSTEM
    toll = ", ".join(filter(None, (harm.boxes, harm.toll_of("dead", "hurt"))))
    if main := [system for system in harm.lost if is_main(ship, system)]:
        blamed = [strike for strike in harm.telling if not strike.wrecked(ship).isdisjoint(main)]
        lost = Span(f" lost {systems_called(ship, main, _MOST_NAMED)}", Tone.BAD)
        return _sentence(gravity, ship.id, name, lost, " to ", *cause_of(view, blamed), outcome, then=toll)
    words: Words = [name, " was hit by ", *cause_of(view, harm.telling)]
    if cost:
        return _sentence(gravity, ship.id, *words, Span(outcome, Tone.WARNING), then=toll)
    if slight := ", ".join(filter(None, (*_lesser_losses(harm), toll or harm.toll))):
        return _sentence(Gravity.HURT, ship.id, *words, ": ", Span(slight, Tone.WARNING))
    if harm.breached_rooms:
        return _sentence(Gravity.HURT, ship.id, *words)
    unhurt = ", to no effect that can be seen" if harm.hidden else ", and not harmed"
    return _sentence(Gravity.NO_HARM, ship.id, *words, unhurt)


def _lesser_losses(harm: Harm) -> Iterator[str]:
    ship = harm.after
    if harm.degraded:
        yield f"{systems_called(ship, harm.degraded, 1)} degraded"
    if harm.wrecked_rooms:
        yield f"{rooms_called(ship, harm.wrecked_rooms, _MOST_NAMED)} wrecked"
    elif harm.lost:
        gone = all(ship.health[system] is Health.DESTROYED for system in harm.lost)
        yield f"{systems_called(ship, harm.lost, 1)} {'destroyed' if gone else 'knocked out'}"


def _breaches(view: State, ship: Ship, rooms: Sequence[int]) -> _Item:
    stopped = [system for room in rooms for system in kept_from_use(ship, Breach(room))]
    where = Span(f" is open to space in the {rooms_called(ship, rooms, _MOST_NAMED)}", Tone.WARNING)
    cost = f": nobody can man {systems_called(ship, stopped, 1)}" if stopped else ""
    return _sentence(Gravity.BREACH, ship.id, called(view, ship.id), where, cost)


def _shield(view: State, harm: Harm) -> _Item:
    ship = view.ships[harm.after.id]
    name, held = called(view, ship.id), [strike for strike in harm.strikes if strike.shielded]
    took: Words = [name, "'s shield took ", counted(len(held) + harm.filled_shield, "hit")]
    if not condition_of(ship).guard(Trait.ABLATIVE):
        return _sentence(Gravity.SHIELD, ship.id, *took, " before it went down")
    if harm.filled_shield or not shield.room(harm.after):
        sheds = f"It sheds {shield.bleed_off(harm.after.defenses.charge)} a round"
        return _sentence(Gravity.SHIELD_FULL, ship.id, *took, Span(" and filled", Tone.WARNING), then=sheds)
    attackers = all_called(view, (strike.hit.attacker for strike in held if strike.hit.attacker))
    full = f": it is {percent(ship.defenses.charge / condition_of(ship).capacity)} full"
    return _sentence(Gravity.SHIELD, ship.id, *took, *([" from ", *attackers] if attackers else []), full)


def _missiles(beats: Sequence[Beat], view: State) -> Iterator[_Item]:
    """For each side, how many of the missiles that came at its ships were stopped."""
    fates: list[tuple[Salvo, str, int]] = []
    for beat in beats:
        for event in beat.events:
            if isinstance(event, ev.NetworkEngaged):
                fates.append((beat.before.salvos[event.salvo], "networks", event.stopped))
            elif isinstance(event, ev.MissilesShotDown):
                fates.append((beat.before.salvos[event.salvo], "point defense", event.count))
            elif isinstance(event, ev.SalvoAttacked):
                fates.append((salvo := beat.before.salvos[event.salvo], "", salvo.count))
    for side in SIDES:
        theirs = [(salvo.target, by, count) for salvo, by, count in fates if salvo.side != side and not salvo.counter]
        if stopped := sum(count for _, by, count in theirs if by):
            total, targets = sum(count for *_, count in theirs), [target for target, *_ in theirs]
            means = series(list(dict.fromkeys(by for _, by, count in theirs if by and count))).capitalize()
            missiles = f"{stopped} of {total} missiles" if stopped < total else so_many(stopped, "missile")
            said = Span(f"{means} stopped {missiles}", Tone.NETWORK)
            yield _sentence(Gravity.MISSILES, targets[0], said, " aimed at ", *all_called(view, targets))


def _misses(beats: Sequence[Beat], view: State) -> Iterator[_Item]:
    """Ships that were attacked, and never hit."""
    attacks = [beat.event for beat in beats if isinstance(beat.event, ev.Fired | ev.SalvoAttacked)]
    rolls = [roll for attack in attacks for roll in attack.rolls]
    hit = {roll.target for roll in rolls if roll.check.passed and not roll.decoy}
    hit |= {each.target for attack in attacks for each in attack.hits if not each.decoy}
    missed = [roll.target for roll in rolls if roll.target in view.ships and roll.target not in hit]
    if spared := [ship for ship in missed if view.ships[ship].active]:
        yield _sentence(Gravity.NO_HARM, None, "Every shot at ", *all_called(view, spared), " missed")


def _launches(beats: Sequence[Beat], view: State) -> Iterator[_Item]:
    """A sentence for each side's, of those that are still on their way to a ship."""
    launched = {event.salvo.id for beat in beats for event in beat.events if isinstance(event, ev.SalvoLaunched)}
    for side in SIDES:
        if salvos := [salvo for salvo in view.salvos_of(side) if salvo.id in launched and not salvo.counter]:
            salvos.sort(key=lambda salvo: -_worth(view.ships[salvo.target]))
            kind = "boarding pod" if all(view.missiles_in(salvo).boards for salvo in salvos) else "missile"
            missiles = Span(so_many(sum(salvo.count for salvo in salvos), kind), Tone.WARNING)
            senders, targets = (
                all_called(view, ships) for ships in ([s.ship for s in salvos], [s.target for s in salvos])
            )
            yield _sentence(Gravity.INBOUND, salvos[0].target, *senders, " launched ", missiles, " at ", *targets)


def _held(beats: Sequence[Beat], view: State) -> Iterator[_Item]:
    made = {event.lock for beat in beats for event in beat.events if isinstance(event, ev.LockMade)}
    for side in SIDES:
        if locks := [lock for lock in view.locks if lock in made and view.ships[lock.ship].side == side]:
            holders, held = (
                all_called(view, (lock.ship for lock in locks)),
                all_called(view, (lock.target for lock in locks)),
            )
            yield _sentence(
                Gravity.INBOUND, locks[0].target, *holders, Span(" locked tractors on ", Tone.TRACTOR), *held
            )


def _repairs(beats: Sequence[Beat], view: State) -> Iterator[_Item]:
    mended = [beat.event for beat in beats if isinstance(beat.event, ev.RepairTried) and beat.event.repaired]
    for ship in dict.fromkeys(event.ship for event in mended if view.ships[event.ship].active):
        systems = systems_called(
            view.ships[ship], (event.system for event in mended if event.ship == ship), _MOST_NAMED
        )
        yield _sentence(Gravity.REPAIR, ship, called(view, ship), Span(f" repaired {systems}", Tone.GOOD))


def _edge(view: State, side: int | None) -> Iterator[_Item]:
    if view.edge is not None and view.edge_run > 1 and view.outcome is None:
        other = enemy_of(view.edge)
        run: Words = ["The edge has gone to ", side_name(view, view.edge), f" {view.edge_run} rounds running: "]
        who: Words = ["you are"] if side == other else [side_name(view, other), " are"]
        yield _sentence(Gravity.EDGE, None, *run, *who, f" {percent(chance_of_edge(view, other))} to take the next")
