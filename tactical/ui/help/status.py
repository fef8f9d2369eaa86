"""The topic for the words under a ship's name, such as `jink +1` or `fleeing`."""

from tactical.battle.ship import Trouble
from tactical.report.wording import counted, percent
from tactical.rules.movement.tractors import HELD_FIRE_STEPS, HELD_STEPS
from tactical.rules.ordnance.deployment import CHAFF_ROUNDS
from tactical.rules.special_orders.starfall import STARFALL_ROUNDS
from tactical.rules.victory import HALF_BEATEN
from tactical.ui.board.panels.status import conditions
from tactical.ui.help.topic import Subject, Topic, Working, figure
from tactical.ui.look.text import row

_SCORES = f"counts {percent(HALF_BEATEN)} in the score"
_HARDER = {trouble: f"Its checks are {counted(trouble.rank, 'step')} harder" for trouble in Trouble}
_MEANINGS = {
    "network": "Points left in its cloud. Each missile that arrives costs one.",
    "inbound": "Missiles that are flying at it.",
    "held by": f"Attacks on it are {HELD_STEPS}, its guns {HELD_FIRE_STEPS:+}, and it cannot jink or make starfall.",
    "lock": "Tractor barrels that are locked on, but are too few to hold it.",
    "hauling": "Its tractors are pulling, so it cannot jink, feint or make starfall.",
    "shield down": "Its shield is off, unpowered or broken, so every hit lands.",
    "chaff": f"It hinders missiles and sensors for {CHAFF_ROUNDS} rounds, while the ship holds its course and speed.",
    "decoy": "An attacker that fails a sensor check sends half of its attacks at the drone.",
    "remotes": "Its best sensor reaches twice as far, while it holds its course and speed.",
    "jink": "Steps added to every attack on it this round.",
    "silent": "Its active sensors are off, so it is harder to hear and to home on.",
    "power short": "Something on its list got less than it needs.",
    "breached": "Compartments open to space. Nothing in one can be manned or mended until a repair party seals it.",
    "engine lost": "It is slower, and a step easier to hit: two with half of its engines lost, and three with all.",
    "off duty": "Thrown down, stunned, wounded or killed, so the crew takes their checks. The sheet says which.",
    "inhibited": "Crew score lost to a neural inhibitor.",
    "shaken": f"{_HARDER[Trouble.SHAKEN]}.",
    "disabled": f"{_HARDER[Trouble.DISABLED]}, it is less nimble and easier to hit, and {_SCORES}.",
    "crippled": f"{_HARDER[Trouble.CRIPPLED]}, and it is less nimble and easier to hit still.",
    "fleeing": f"It can no longer fight, and runs for the edge of the map by itself. It {_SCORES}.",
    "in contact": "Cables hold the two together, so troops can cross. Neither can jink.",
    "cabled": "The cables snap unless both keep the same hex, speed and heading.",
    "landed": "It sits on a planet or an asteroid, and lies open to boarding.",
    "troops": "They defend it, and can board an enemy.",
    "craft aboard": "They are launched by special order.",
    "boarders": "Their strength against the defenders'. The ship is captured when its defenders are gone.",
    "starfall": f"Rounds running of full power to its drive. At {STARFALL_ROUNDS} it leaves, unless held or hauling.",
    "explodes": "It is set to destroy itself.",
    "here too": "Other ships in its hex.",
    "no power": "With no working plant it can neither maneuver nor fire.",
    "no helm": "It cannot steer, and holds its course.",
    "DESTROYED": "A wreck, which coasts on.",
    "STRUCK": "It has surrendered.",
    "CAPTURED": "Boarders have taken it.",
    "WITHDRAWN": f"It has left the battle, and {_SCORES}.",
    "DOCKED": "It is aboard its carrier.",
    "DUE": "It has yet to arrive.",
    "MERGED": "Its craft have joined another squadron.",
}


def meaning(flag: str) -> str:
    return next((said for word, said in _MEANINGS.items() if word in flag), "")


def _status(subject: Subject) -> Working | None:
    flags = [row(each) for each in conditions(subject.view, subject.ship)]
    return Working(flags[0].plain, [figure("", flag, meaning(flag.plain)) for flag in flags]) if flags else None


TOPIC = Topic("status", "Status", "The words under a ship's name say what is out of the ordinary about it.", _status)
