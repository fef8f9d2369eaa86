"""What sets a catalog item apart, in words: its traits, and the figures that few items have."""

from tactical.catalog import rows

_TRAITS = {
    "special-step": "fires with the special weapons",
    "vacuum-only": "useless in air",
    "ignores-target-speed": "no penalty for speed",
    "defend-or-attack": "fires at missiles or at ships, never both in a round",
    "salvo-of-four": "four warheads at once, like a battery",
    "ignores-armor": "ignores armor",
    "ignores-screens": "ignores screens",
    "ignores-ablative": "ignores the ablative shield",
    "never-upgrades": "never exceeds the target's toughness",
    "one-shot": "burns out when fired",
    "whole-hex": "attacks all in the hex, friends too",
    "hits-intervening": "and all on the line to it",
    "accuracy-ramps": "a step better each round on one target, to -3",
    "tractor": "locks on, and pulls the smaller ship",
    "grapple": "reels in a ship that flies alongside",
    "crew-only": "costs the target 1, 2 or 4 crew score, once",
    "boarding": "sends ten troops a round into a ship with no shield up",
    "area-effect": "area effect: kills 1, 2 or 3 missiles, and splashes ships in contact",
    "separate-attacks": "attacks ships in contact separately",
    "emp": "harms systems rather than crew",
    "ionizing": "harms systems rather than crew, and harder",
    "every-arc": "bears on every arc",
    "steered-from-launcher": "lost with its ship or its track",
    "sees-through-lures": "ignores chaff and decoys",
    "chaff": "lasts three rounds; a mass detector ignores it",
    "decoy": "for three rounds, draws half the attacks of those it fools",
    "network": "thins missiles and mines",
    "lost-on-maneuver": "lost if the ship changes course or speed",
    "jams": "jams only radar and command guidance; ladar ignores it",
    "active-sensors-only": "hinders only active sensors; where all is tracked, +1 at long range",
    "drive-detectors-only": "hinders only the tracing of its starfall",
    "ftl-events-only": "traces a starfall at any range",
    "rearms-quickly": "rearms craft in one round, not two",
    "ablative": "absorbs every hit that fits in the capacitors",
    "sweeps-debris": "softens debris",
    "halves-generator-power": "halves the generators' power while charged",
    "repairs-wound": "repairs wound boxes",
    "repairs-mortal": "repairs mortal boxes",
    "damage-assessment": "assesses damage",
    "sees-concealment": "finds concealed mounts at +1",
    "ignores-jamming": "ignores jammers",
    "ignores-chaff": "ignores chaff",
    "passive-unless-target-has-laser-gear": "gives nothing away, and stays on when silent",
    "doubles-linked-range": "doubles the best sensor's ranges",
    "tracking-plus-half": "tracks half as many again",
    "automatic": "needs no check",
    "stabilizes": "+1 maneuver class",
    "unstable": "may wreck the ship if critically hit",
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
    "rapid": "has a rapid-fire refit",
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
_FOR_DESIGNERS = ("one_screen_rule", "rapid", "least_component", "hull_percent", "covers_hull", "charges", "magazine")


def notes(item: rows.Item, fitted: bool = False) -> str:
    """Of an item that is `fitted`, leave out what matters only in choosing it."""
    punch = getattr(item, "punch", None)
    said = [_TRAITS[trait] for trait in (*item.traits, *(punch.traits if punch else ())) if trait in _TRAITS]
    figures = {field: words for field, words in _FIGURES.items() if not (fitted and field in _FOR_DESIGNERS)}
    said += [words.format(value) for field, words in figures.items() if (value := getattr(item, field, None))]
    if isinstance(item, rows.Defense):
        if item.en:
            said.append(f"adds {item.li}, {item.hi} or {item.en} to armor, or cancels a damage roll on 4 or more")
        said += [f"not with {' or '.join(item.incompatible)}"] * bool(item.incompatible and not fitted)
    if isinstance(item, rows.Warhead) and not fitted:
        said += [f"in a {each.by} round: {each.grade.title}, spread {each.spread}" for each in item.deliveries]
    if isinstance(item, rows.Control) and item.applies_to:
        said.append(f"{item.steps:+} to {item.applies_to} checks")
    if isinstance(item, rows.Fitting) and item.capacity_unit:
        said.append(f"holds {item.capacity} {item.capacity_unit.replace('-', ' ')}")
    if not fitted and (names := getattr(item, "known_as", ())):
        said.append(f"called {', '.join(names)}")
    return "; ".join(said)
