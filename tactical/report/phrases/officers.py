"""The log's words for officers, casualties and abandoning ship."""

from tactical.battle import events as ev
from tactical.battle.officers import Fitness
from tactical.battle.state import State
from tactical.damage.table import DamageResult
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.naming import called
from tactical.report.officers import post_of, station_of, titled
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line
from tactical.report.wording import compartment_name, counted
from tactical.ships.officers import Post

_TONES = {Fitness.THROWN_DOWN: Tone.WARNING, Fitness.STUNNED: Tone.WARNING}
_DEEDS = {
    Post.CAPTAIN: "gives the orders",
    Post.HELM: "takes the helm",
    Post.GUNNER: "takes aim",
    Post.SENSORS: "works the sensors",
    Post.ENGINEER: "sets to work",
    Post.MARINE: "takes charge",
}
_CAUSES = {
    DamageResult.SHAKEN.value: "the jolt",
    DamageResult.DESTROYED.value: "its destruction",
    DamageResult.BLOWN_THROUGH.value: "its destruction",
    DamageResult.DECOMPRESSION.value: "decompression",
}
_TASKS = {"repairs": "the repair party", "boarders": "the boarders", "defenders": "the defenders"}


def _name(state: State, ship: str, officer: int) -> str:
    return state.ships[ship].crew.officers[officer].officer.name


def _of_ship(state: State, ship: str, officer: int) -> tuple[Span | str, ...]:
    return f"{_name(state, ship, officer)} of ", called(state, ship)


@phrases.register
def _officers_mustered(event: ev.OfficersMustered, state: State) -> Lines:
    ship = state.ships[event.ship]
    for record in ship.crew.officers:
        officer = record.officer
        about = f"{post_of(officer, ship.design)}, skill {officer.skill}, {station_of(officer, ship.design)}"
        yield detail(called(state, ship.id), f" carries {officer.name}: {about}")


@phrases.register
def _officer_acted(event: ev.OfficerActed, state: State) -> Lines:
    record = state.ships[event.ship].crew.officers[event.officer]
    yield detail(
        *_of_ship(state, event.ship, event.officer), f" {_DEEDS[record.officer.post]}, with skill {record.skill}"
    )


@phrases.register
def _officer_led(event: ev.OfficerLed, state: State) -> Lines:
    steps = event.check.quality.rank
    gain = f"{counted(steps, 'step')} easier" if steps else "no help"
    yield detail(*_of_ship(state, event.ship, event.officer), f" leads {_TASKS[event.task]}: {gain}")
    yield from dice_line(event.check, "  ")


@phrases.register
def _power_coaxed(event: ev.PowerCoaxed, state: State) -> Lines:
    who = _of_ship(state, event.ship, event.officer)
    if event.percent:
        yield line(*who, Span(f" finds {event.percent}% more power", Tone.GOOD))
    else:
        yield detail(*who, " finds no more power")
    yield from dice_line(event.check, "  ")


@phrases.register
def _officer_jolted(event: ev.OfficerJolted, state: State) -> Lines:
    yield detail(f"      {_name(state, event.ship, event.officer)} is strapped in, and only shaken: +2 this round")


@phrases.register
def _officer_imperilled(event: ev.OfficerImperilled, state: State) -> Lines:
    record = state.ships[event.ship].crew.officers[event.officer]
    who, where = titled(record.officer), compartment_name(state, event.ship, record.compartment)
    yield from dice_line(event.check, f"      {record.officer.name} checks against the harm, ")
    source = _CAUSES.get(event.cause, f"the {event.cause}")
    cause = f"{event.damage or 'no injury'} from {source}"
    if event.fitness is not record.fitness:
        yield line(Span(f"{who} is {event.fitness} in the {where}", _TONES.get(event.fitness, Tone.BAD)), f": {cause}")
    elif event.damage and record.fit:
        yield line(f"{who} is hurt in the {where}, and carries on: {cause}")
    elif event.damage:
        yield detail(f"      {who} is hurt again in the {where}: {cause}")
    else:
        yield detail(f"      {who} in the {where}: {cause}")


@phrases.register
def _officer_moved(event: ev.OfficerMoved, state: State) -> Lines:
    record = state.ships[event.ship].crew.officers[event.officer]
    where = compartment_name(state, event.ship, event.compartment)
    if event.compartment == record.officer.compartment:
        yield line(*_of_ship(state, event.ship, event.officer), f" is back in the {where}")
    elif record.fit:
        yield line(f"{record.officer.name} shelters in the {where}")
    else:
        yield line(f"{record.officer.name} is carried to the {where}")


@phrases.register
def _officer_recovered(event: ev.OfficerRecovered, state: State) -> Lines:
    yield line(*_of_ship(state, event.ship, event.officer), Span(" is back on duty", Tone.GOOD))


@phrases.register
def _casualties_taken(event: ev.CasualtiesTaken, state: State) -> Lines:
    before, after = state.ships[event.ship].crew.casualties, event.casualties
    if (after.hurt, after.dead) != (before.hurt, before.dead):
        yield detail(f"    casualties so far: {after.hurt} hurt, {after.dead} dead")


@phrases.register
def _ship_abandoned(event: ev.ShipAbandoned, state: State) -> Lines:
    ship = state.ships[event.ship]
    if event.seats:
        saved = Span(f"{event.saved} of {counted(event.survivors, 'survivor')} get clear", Tone.WARNING)
        yield line("The wreck of ", called(state, ship.id), " is abandoned: ", saved)
    elif event.survivors > 1:
        lost = Span(f": {event.survivors} are lost with it", Tone.BAD)
        yield line("There is no way off ", called(state, ship.id), lost)
    for index, record in enumerate(ship.crew.officers):
        if index in event.officers:
            yield line(Span(f"  {titled(record.officer)} escapes", Tone.GOOD))
        elif record.alive:
            yield line(Span(f"  {titled(record.officer)} is lost with the ship", Tone.BAD))
