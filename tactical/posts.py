"""Whose skill a check uses: an officer's, or the crew's. The roll, the odds on screen and the bots all ask here."""

from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.checks import Check, Modifiers, Odds, named, odds, roll_check, total
from tactical.condition import SHAKEN_STEPS, condition_of, crew_score
from tactical.ships.officers import Post


class Roller(NamedTuple):
    """Who makes a check."""

    score: int
    officer: int | None = None
    """Whose one roll it is. None for the crew, and where it does not count as that."""
    name: str = ""
    modifiers: Modifiers = ()
    """Their own, beyond the ship's."""


def as_roller(ship: Ship, officer: int) -> Roller:
    record = ship.crew.officers[officer]
    shaken = named(("officer shaken", SHAKEN_STEPS if officer in ship.this_round.jolted else 0))
    return Roller(record.skill, officer, record.officer.name, shaken)


def free_officers(ship: Ship) -> list[int]:
    """Those who are fit, and have yet to make their one roll of the round."""
    return [index for index, each in enumerate(ship.crew.officers) if each.fit and index not in ship.this_round.acted]


def officer_at(ship: Ship, post: Post, serves: str | None = None) -> Roller | None:
    """The first one listed who is free to take a roll at that post."""
    for index in free_officers(ship):
        officer = ship.crew.officers[index].officer
        if officer.post is post and officer.serves == serves:
            return as_roller(ship, index)
    return None


def roller_at(ship: Ship, post: Post | None, serves: str | None = None) -> Roller:
    """The officer of a post or else the crew, which in a one-seater is its pilot."""
    if not ship.crew.officers:
        return Roller(crew_score(ship))
    if (pilot := ship.pilot) and pilot.fit:
        return as_roller(ship, ship.crew.officers.index(pilot))._replace(officer=None)
    return (post and officer_at(ship, post, serves)) or Roller(crew_score(ship))


def edge_roller(flagship: Ship) -> Roller:
    """Ruling: the edge is settled before anyone acts, so it is never the captain's one roll of the round."""
    for record in flagship.crew.officers:
        if record.fit and record.officer.post is Post.CAPTAIN:
            return Roller(record.skill, name=record.officer.name)
    return roller_at(flagship, None)._replace(modifiers=())


def gunner_of(ship: Ship, system: int) -> Roller:
    """For a mount or a launcher. A gunner takes all of its fire, so never runs out of rolls."""
    return roller_at(ship, Post.GUNNER, ship.design.systems[system].item.id)


def odds_for(ship: Ship, roller: Roller, steps: int = 0) -> Odds:
    return odds(roller.score, _all_steps(ship, roller, steps))


def check_by(referee: Referee, ship: Ship, roller: Roller, steps: int = 0) -> Check:
    """The check alone. The caller's event must say that the officer has acted, if it uses up their roll."""
    return roll_check(referee.dice, roller.score, _all_steps(ship, roller, steps))


def post_odds(ship: Ship, post: Post, steps: int = 0) -> Odds:
    """Of `post_check`."""
    return odds_for(ship, roller_at(ship, post), steps)


def post_check(referee: Referee, ship_id: str, post: Post, steps: int = 0) -> Check:
    """A crew check that the officer of a post takes, if they are free."""
    ship = referee.state.ships[ship_id]
    return check_by(referee, ship, take_roll(referee, ship_id, post), steps)


def take_roll(referee: Referee, ship_id: str, post: Post, serves: str | None = None) -> Roller:
    """Who makes a check that is about to be rolled. An officer who does has no other roll this round."""
    roller = roller_at(referee.state.ships[ship_id], post, serves)
    if roller.officer is not None:
        referee.emit(ev.OfficerActed(ship_id, roller.officer))
    return roller


def lead(referee: Referee, ship: Ship, leader: Roller | None, task: ev.LedTask) -> int:
    """The steps, 0 to -3, that a leader's check gives to the check that follows."""
    if leader is None or leader.officer is None:
        return 0
    check = check_by(referee, ship, leader)
    referee.emit(ev.OfficerLed(ship.id, leader.officer, task, check))
    return -check.quality.rank


def _all_steps(ship: Ship, roller: Roller, steps: int) -> int:
    return steps + total(roller.modifiers) + total(condition_of(ship).penalties)
