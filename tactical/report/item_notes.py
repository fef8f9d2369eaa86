"""What sets a catalog item apart, in words: its traits, and the figures that few items have."""

from tactical.catalog import rows
from tactical.catalog.traits import Trait

_LEFT_BEHIND = "lost if the ship changes course or speed"
_TRAITS = {
    Trait.SPECIAL_STEP: "fires with the special weapons",
    Trait.VACUUM_ONLY: "useless in air",
    Trait.IGNORES_TARGET_SPEED: "no penalty for speed",
    Trait.SALVO_OF_FOUR: "four warheads at once, like a battery",
    Trait.IGNORES_ARMOR: "ignores armor",
    Trait.IGNORES_SCREENS: "ignores screens",
    Trait.IGNORES_ABLATIVE: "ignores the ablative shield",
    Trait.NEVER_UPGRADES: "never exceeds the target's toughness",
    Trait.DEFEND_OR_ATTACK: "fires at missiles or at ships in a round, not both",
    Trait.ONE_SHOT: "burns out when fired",
    Trait.WHOLE_HEX: "attacks all in the hex, friends too",
    Trait.HITS_INTERVENING: "and all on the line to it",
    Trait.ACCURACY_RAMPS: "a step better each round on one target, to -3",
    Trait.TRACTOR: "locks on, and pulls the smaller ship",
    Trait.GRAPPLE: "reels in a ship that flies alongside; one cable a barrel",
    Trait.CREW_ONLY: "costs the target 1, 2 or 4 crew score, once, whatever its defenses",
    Trait.BOARDING: "sends ten troops a round into a ship with no shield up",
    Trait.AREA_EFFECT: "area effect: kills 1, 2 or 3 missiles, and splashes ships in contact",
    Trait.SEPARATE_ATTACKS: "attacks ships in contact separately",
    Trait.EMP: "harms systems rather than crew",
    Trait.IONIZING: "harms systems rather than crew, and harder",
    Trait.EVERY_ARC: "bears on every arc",
    Trait.STEERED_FROM_LAUNCHER: "lost with its ship or its track",
    Trait.SEES_THROUGH_LURES: "ignores chaff and decoys",
    Trait.CHAFF: f"lasts three rounds; {_LEFT_BEHIND}; a ship with a mass detector ignores it",
    Trait.DECOY: "for three rounds, draws half the attacks of those it fools",
    Trait.NETWORK: f"thins missiles and mines; {_LEFT_BEHIND}",
    Trait.JAMS: "EM homing, mass homing and ladar ignore it",
    Trait.ACTIVE_SENSORS_ONLY: "hinders only active sensors; where all is tracked, +1 at long range",
    Trait.DRIVE_DETECTORS_ONLY: "hinders only the tracing of its starfall",
    Trait.FTL_EVENTS_ONLY: "traces a starfall at any range",
    Trait.REARMS_QUICKLY: "rearms craft in one round, not two",
    Trait.ABLATIVE: "absorbs every hit that fits in the capacitors",
    Trait.SWEEPS_DEBRIS: "softens debris",
    Trait.HALVES_GENERATOR_POWER: "halves the generators' power while charged",
    Trait.REPAIRS_WOUND: "repairs wound boxes",
    Trait.REPAIRS_MORTAL: "repairs mortal boxes",
    Trait.DAMAGE_ASSESSMENT: "assesses damage",
    Trait.SEES_CONCEALMENT: "finds concealed mounts at +1",
    Trait.IGNORES_JAMMING: "ignores jammers",
    Trait.IGNORES_CHAFF: "its ship's sensors and missiles ignore chaff",
    Trait.PASSIVE_UNLESS_TARGET_HAS_LASER_GEAR: "gives nothing away, and stays on when silent",
    Trait.DOUBLES_LINKED_RANGE: f"doubles the best sensor's ranges; {_LEFT_BEHIND}",
    Trait.TRACKING_PLUS_HALF: "tracks half as many again",
    Trait.AUTOMATIC: "needs no check",
    Trait.FRAGILE: "any weapon's hit destroys it",
    Trait.NOISY: "EM seekers can home on it",
    Trait.STABILIZES: "+1 maneuver class",
    Trait.UNSTABLE: "may wreck the ship if critically hit",
}
_FIGURES = {
    "direct_steps": "{:+} against beams and torpedoes",
    "projectile_steps": "{:+} against projectiles",
    "missile_steps": "{:+} against missiles",
    "sensor_steps": "{:+} against sensors",
    "damage_check_steps": "{:+} to damage checks and repairs",
    "shield_points": "stores {} shield points",
    "charges": "{} uses",
    "one_screen_rule": "one screen at a time",
    "vs_active_steps": "{:+} against a ship that radiates",
    "vs_silent_steps": "{:+} against a silent one",
    "vs_hot_engine_steps": "{:+} against hot engines",
    "probe_acceleration": "flies out at acceleration {}, and lends its radar",
    "magazine": "a magazine of {} size points",
    "refit": "has a rapid-fire refit",
    "least_component": "may be built in parts of {} or more",
    "accuracy_without": "{:+} if the target gives it nothing to home on",
    "jammable": "can be jammed",
    "instant": "attacks as it is launched, within 20 hexes",
    "reload_in_space": "can draw on the ship's magazines",
    "fusion_age_scale": "Fusion Age",
    "hull_percent": "takes {:g}% of the hull",
    "covers_hull": "a unit covers {} hull points",
    "people": "berths {}",
    "off_line_steps": "{:+} off its hex row",
}
_FOR_DESIGNERS = ("one_screen_rule", "refit", "least_component", "hull_percent", "covers_hull", "charges", "magazine")


def notes(item: rows.Item, fitted: bool = False) -> str:
    """Of an item that is `fitted`, leave out what matters only in choosing it."""
    punch = getattr(item, "punch", None)
    said = [_TRAITS[trait] for trait in (*item.traits, *(punch.traits if punch else ())) if trait in _TRAITS]
    figures = {field: words for field, words in _FIGURES.items() if not (fitted and field in _FOR_DESIGNERS)}
    said += [words.format(value) for field, words in figures.items() if (value := getattr(item, field, None))]
    if isinstance(item, rows.Defense):
        if item.en:
            said.append(f"adds {item.li}, {item.hi} or {item.en} to armor, or cancels a damage roll on 4 or more")
        if item.incompatible and not fitted:
            said.append(f"not with {' or '.join(item.incompatible)}")
    if isinstance(item, rows.Weapon) and (burst := item.power_in(rows.Mode.BURST)) > item.power:
        said.append(f"draws {burst:g} for burst and autofire")
    if isinstance(item, rows.Propulsion) and item.fusion_age_scale:
        said.append("a tenth of its acceleration against PL 7 and later")
    if isinstance(item, rows.Warhead) and not fitted:
        said += [f"in a {each.by} round: {each.grade.title}, spread {each.spread}" for each in item.deliveries]
    if isinstance(item, rows.Control) and item.applies_to:
        said.append(f"{item.steps:+} to {item.applies_to} checks")
    if isinstance(item, rows.Fitting) and item.capacity_unit:
        said.append(f"holds {item.capacity} {item.capacity_unit.replace('-', ' ')}")
    if not fitted and (names := getattr(item, "known_as", ())):
        said.append(f"called {', '.join(names)}")
    return "; ".join(said)
