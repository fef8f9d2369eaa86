"""The summary's news of each ship that was hit or beaten."""

from collections.abc import Iterator, Sequence

from tactical.battle import events as ev
from tactical.battle.orders import Breach
from tactical.battle.ship import Health, Ship, Status
from tactical.battle.state import State
from tactical.catalog.traits import Trait
from tactical.condition import condition_of
from tactical.damage import shield
from tactical.damage.injuries import named_captains
from tactical.report.beat import Beat
from tactical.report.consequences import consequences
from tactical.report.harm import Harm, cause_of, downfall, harm_in, is_main
from tactical.report.lines import Span, Tone
from tactical.report.naming import Words, all_called, called, rooms_called, series, systems_called
from tactical.report.summary.items import MOST_NAMED, Gravity, Item, sentence
from tactical.report.wording import counted, percent
from tactical.rules.repair import kept_from_use
from tactical.ships.officers import Post


def ship_news(beats: Sequence[Beat], view: State) -> Iterator[Item]:
    beaten = {event.ship: event for beat in beats for event in beat.events if isinstance(event, ev.ShipBeaten)}
    abandoned = {beat.event.ship: beat.event for beat in beats if isinstance(beat.event, ev.ShipAbandoned)}
    struck = [beat.event.ship for beat in beats if isinstance(beat.event, ev.HitLanded)]
    for ship in dict.fromkeys((*beaten, *struck)):
        harm = harm_in(beats, ship)
        if ship in beaten:
            yield _loss(view, beaten[ship], harm, abandoned.get(ship))._replace(harm=bool(harm))
        elif harm:
            yield from _damage(view, harm)
        if ship in abandoned and view.ships[ship].crew.officers:
            yield _escapes(view, view.ships[ship])


def _loss(view: State, beaten: ev.ShipBeaten, harm: Harm | None, abandoned: ev.ShipAbandoned | None) -> Item:
    by_fire = harm and beaten.status in (Status.DESTROYED, Status.STRUCK) and harm.landed
    said = downfall(view, beaten, harm.telling if harm and by_fire else ())
    gravity = Gravity.TURN_OF_EVENTS if beaten.status is Status.WITHDRAWN else Gravity.SHIP_LOST
    toll = harm.toll_of("dead", "hurt") if harm else ""
    if abandoned and (crew := view.ships[beaten.ship].design.hull.crew) > 1:
        toll = f"{abandoned.saved} of its {crew} crew get clear" if abandoned.saved else f"All {crew} aboard are lost"
    return sentence(gravity, beaten.ship, *said.spans, then=toll)


def _escapes(view: State, ship: Ship) -> Item:
    """Which of an abandoned ship's officers got off it."""
    saved = [each.officer.name for each in ship.crew.officers if each.escaped]
    lost = [each.officer.name for each in ship.crew.officers if not each.escaped]
    name = called(view, ship.id)
    gone = f"{series(lost)} {'is' if len(lost) == 1 else 'are'} lost"
    if not saved:
        return sentence(Gravity.OFFICER, ship.id, Span(gone, Tone.BAD), " with ", name)
    return sentence(Gravity.OFFICER, ship.id, f"{series(saved)} got clear of ", name, then=gone if lost else "")


def _damage(view: State, harm: Harm) -> Iterator[Item]:
    ship = view.ships[harm.after.id]
    name = called(view, ship.id)
    if harm.craft_lost:
        lost = Span(f" lost {harm.craft_lost} craft", Tone.BAD)
        yield sentence(
            Gravity.CRAFT, ship.id, name, lost, " to ", *cause_of(view, harm.telling), f": {ship.craft} left"
        )
    elif harm.landed:
        wounds = _wounds(view, harm)
        yield wounds._replace(harm=wounds.gravity is not Gravity.NO_HARM)
    yield from _officers(view, harm)
    if rooms := [room for room in harm.breached_rooms if room in ship.compartments.breached]:
        yield _breaches(view, ship, rooms)
    if len(harm.landed) < len(harm.strikes) or harm.filled_shield:
        yield _shield(view, harm)


def _wounds(view: State, harm: Harm) -> Item:
    """The main systems that it lost, to whom, and what it can no longer do; or else whatever lesser harm it took."""
    ship = view.ships[harm.after.id]
    name, cost = called(view, ship.id), consequences(harm.before, ship, view.round, harm.hidden)
    outcome = f": it {', and '.join(each.says for each in cost[:MOST_NAMED])}" if cost else ""
    gravity = Gravity.CRIPPLED if any(each.crippling for each in cost) else Gravity.MAIN_SYSTEM
    toll = ", ".join(filter(None, (harm.boxes, harm.toll_of("dead", "hurt"))))
    if main := [system for system in harm.lost if is_main(ship, system)]:
        culprits = {(s.hit.attacker, s.hit.weapon) for s in harm.telling if not s.wrecked(ship).isdisjoint(main)}
        blamed = [strike for strike in harm.telling if (strike.hit.attacker, strike.hit.weapon) in culprits]
        named = MOST_NAMED if len(main) <= MOST_NAMED else 1
        lost = Span(f" lost {systems_called(ship, main, named)}", Tone.BAD)
        return sentence(gravity, ship.id, name, lost, " to ", *cause_of(view, blamed), outcome, then=toll)
    words: Words = [name, " was hit by ", *cause_of(view, harm.telling)]
    if cost:
        return sentence(gravity, ship.id, *words, Span(outcome, Tone.WARNING), then=toll)
    if slight := ", ".join(filter(None, (*_lesser_losses(harm), toll or harm.toll))):
        return sentence(Gravity.HURT, ship.id, *words, ": ", Span(slight, Tone.WARNING))
    if harm.breached_rooms:
        return sentence(Gravity.HURT, ship.id, *words)
    if harm.too_light:
        return sentence(Gravity.NO_HARM, ship.id, *words, ", and is too tough to be harmed by that")
    unhurt = ", to no effect that can be seen" if harm.hidden else ", and not harmed"
    return sentence(Gravity.NO_HARM, ship.id, *words, unhurt)


def _lesser_losses(harm: Harm) -> Iterator[str]:
    ship = harm.after
    if harm.degraded:
        yield f"{systems_called(ship, harm.degraded, 1)} degraded"
    if harm.wrecked_rooms:
        yield f"{rooms_called(ship, harm.wrecked_rooms, MOST_NAMED)} wrecked"
    elif harm.lost:
        gone = all(ship.health[system] is Health.DESTROYED for system in harm.lost)
        yield f"{systems_called(ship, harm.lost, 1)} {'destroyed' if gone else 'knocked out'}"


def _officers(view: State, harm: Harm) -> Iterator[Item]:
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
            yield sentence(Gravity.OFFICER if for_good else Gravity.HURT, ship.id, *words)
    if leaderless and not named_captains(ship):
        yield sentence(Gravity.OFFICER, ship.id, name, Span("'s captain is killed", Tone.BAD), cost)


def _breaches(view: State, ship: Ship, rooms: Sequence[int]) -> Item:
    stopped = [system for room in rooms for system in kept_from_use(ship, Breach(room))]
    where = Span(f" is open to space in the {rooms_called(ship, rooms, MOST_NAMED)}", Tone.WARNING)
    cost = f": nobody can man {systems_called(ship, stopped, 1)}" if stopped else ""
    return sentence(Gravity.BREACH, ship.id, called(view, ship.id), where, cost)


def _shield(view: State, harm: Harm) -> Item:
    ship = view.ships[harm.after.id]
    name, held = called(view, ship.id), [strike for strike in harm.strikes if strike.shielded]
    took: Words = [name, "'s shield took ", counted(len(held) + harm.filled_shield, "hit")]
    if not condition_of(ship).guard(Trait.ABLATIVE):
        return sentence(Gravity.SHIELD, ship.id, *took, " before it went down")
    if harm.filled_shield or not shield.room(harm.after):
        sheds = f"It sheds {shield.bleed_off(harm.after.defenses.charge)} a round"
        return sentence(Gravity.SHIELD_FULL, ship.id, *took, Span(" and filled", Tone.WARNING), then=sheds)
    attackers = all_called(view, (strike.hit.attacker for strike in held if strike.hit.attacker))
    full = f": it is {percent(ship.defenses.charge / condition_of(ship).capacity)} full"
    return sentence(Gravity.SHIELD, ship.id, *took, *([" from ", *attackers] if attackers else []), full)
