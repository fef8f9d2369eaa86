"""What each named modifier means, and a check set out line by line."""

from tactical import catalog
from tactical.battle.ship import Ship, Trouble
from tactical.checks import SUCCESSES, Modifiers, Quality, odds, quality_of, situation_die_name, total
from tactical.condition import condition_of, crew_score
from tactical.posts import Roller
from tactical.report.wording import percent
from tactical.rules.fire.modifiers import SPEED_PER_STEP
from tactical.rules.fire.volleys import AUTOFIRE_STEPS, BATTERY
from tactical.ui.help.topic import Lines, figure

MEANINGS = {
    "accuracy": "Built into the weapon, or the missile's body and warhead.",
    "guidance": "The missile's seeker. Some do worse when the target gives off nothing to home on.",
    "short range": "Within the first of the three ranges.",
    "medium range": "Past the first of the three ranges.",
    "long range": "Past the second of the three ranges.",
    "point blank": "A sensor within one hex of what it looks at.",
    "target size": "Small hulls are harder to hit, and large ones easier.",
    "missile size": "A missile is a tiny target.",
    "speed": f"A step for each full {SPEED_PER_STEP} between the two speeds.",
    "off line": "A fixed mount aims well only down one straight row of hexes in its arc.",
    "debris": "The shot goes into or through debris.",
    "on an asteroid": "The target has landed, and the rock shelters it.",
    "jinking": "The target passed a maneuver check to jink this round.",
    "held": "Tractor beams are wrenching the ship about, which spoils its aim.",
    "target held": "Tractor beams hold the target steady.",
    "sensor": "The targeting of the best sensor that holds the track.",
    "heat built up": "A thermal weapon gains a step for each round running on one target.",
    "fire control": "A computer that serves this weapon.",
    "engines lost": "A step if the target has lost an engine, two for half of them, and three for all.",
    "degraded": "The weapon is damaged, until it is repaired.",
    "shaken": "Its compartment was shaken by a hit this round.",
    "officer shaken": "A hit shook their compartment this round, and their straps held.",
    "burst": "A burst is easier than a single shot, for more of the gun's space.",
    "autofire": f"{len(AUTOFIRE_STEPS)} dice for each barrel, each harder than the last.",
    "battery": f"Up to {BATTERY} like barrels fire on one d20, each a step easier than the last.",
    "salvo": "A salvo rolls on one d20, each missile a step easier than the last.",
    "no life support": "The crew works in suits.",
    "boarders": "The ship is being overrun.",
    "damage control": "The best repair system aboard.",
    "unused acceleration": "Each point not spent on changing speed.",
    "nav control": "A computer that serves the helm.",
    "own size": "A small ship jinks more easily, and a large one less.",
    "sensor control": "A computer that serves this sensor.",
    "contact size": "Small hulls are harder to find, and large ones easier.",
    "contact fired": "It fired last round, or this.",
    "contact radiating": "Its radar or jammer is on, and this sensor listens for that.",
    "contact silent": "It has no radar or jammer on for this sensor to hear.",
    "hot engines": "It has just changed speed or maneuvered, and this sensor sees heat.",
    "tactical computer": "A computer that serves the flagship's captain.",
    "rounds without the edge": "For each round running that the other side has had it.",
    "feint": "The flagship passed a maneuver check to feint.",
    "flagship lost": "The first roll after command has passed to another ship.",
    "enemy ships destroyed": "Each one last round, small craft aside.",
    "reinforced": "Fresh ships arrived last round.",
    "no enemy tracked": "The side has no track on any enemy.",
}
MEANINGS |= {f"ship {each}": f"All checks are harder aboard a {each} ship." for each in list(Trouble)[1:]}
MEANINGS |= {f"target {each}": f"A {each} ship cannot evade as well." for each in (Trouble.DISABLED, Trouble.CRIPPLED)}


def meaning(name: str) -> str:
    """Empty for a name that only an old save knows."""
    if name not in MEANINGS and any(name == each.name.lower() for each in catalog.DEFENSES.values()):
        return "A defense that the target has running."
    return MEANINGS.get(name, "")


def each_modifier(modifiers: Modifiers) -> Lines:
    return [
        figure(f"{steps:+}", (name, "warning" if steps > 0 else "good"), meaning(name)) for name, steps in modifiers
    ]


def highest_roll(score: int, quality: Quality) -> int:
    return max((roll for roll in range(score + 1) if quality_of(score, 0, 2, roll - 2) >= quality), default=0)


def needs(score: int) -> str:
    ordinary, good, amazing = (highest_roll(score, quality) for quality in SUCCESSES)
    return f"Ordinary at {ordinary} or less, Good at {good}, Amazing at {amazing}."


def chances(score: int, steps: int) -> str:
    each = odds(score, steps)
    return ", ".join(f"{quality.title} {percent(each[quality.rank])}" for quality in SUCCESSES)


def worked_check(score: int, modifiers: Modifiers, officer: str = "") -> Lines:
    steps = total(modifiers)
    return [
        figure(score, f"{officer}'s skill" if officer else "crew score", needs(score)),
        *each_modifier(modifiers),
        figure(f"= {steps:+}" if steps else "= 0", f"steps in all, so the roll is d20{situation_die_name(steps)}"),
        figure(percent(odds(score, steps).success), "to succeed", chances(score, steps)),
    ]


def worked_crew_check(ship: Ship, modifiers: Modifiers = (), by: Roller | None = None) -> tuple[str, Lines]:
    """The chance, and the working, for the crew or for whoever takes the check. The ship's own penalties are added."""
    score, _, officer, own = by or Roller(crew_score(ship))
    modifiers += own + condition_of(ship).penalties
    return percent(odds(score, total(modifiers)).success), worked_check(score, modifiers, officer)
