"""The special rules that a catalog item can have. Each is read by a rule; the catalog's notes say what it does."""

from enum import Enum


class Trait(Enum):
    """The values are the words in tables, house rules and saves. No StrEnum, so that mypy refuses a bare string."""

    __hash__ = object.__hash__  # Enum's own is written in Python, and rows key many caches

    # Weapons and warheads: how they attack
    SPECIAL_STEP = "special-step"
    AREA_EFFECT = "area-effect"
    SEPARATE_ATTACKS = "separate-attacks"
    VACUUM_ONLY = "vacuum-only"
    IGNORES_TARGET_SPEED = "ignores-target-speed"
    SALVO_OF_FOUR = "salvo-of-four"
    DEFEND_OR_ATTACK = "defend-or-attack"
    ONE_SHOT = "one-shot"
    WHOLE_HEX = "whole-hex"
    HITS_INTERVENING = "hits-intervening"
    ACCURACY_RAMPS = "accuracy-ramps"
    EVERY_ARC = "every-arc"
    TRACTOR = "tractor"
    GRAPPLE = "grapple"
    CREW_ONLY = "crew-only"
    BOARDING = "boarding"
    BOARDERS = "boarders"

    # What a hit does. These go in a row's punch, which is all that the damage rules see
    EMP = "emp"
    IONIZING = "ionizing"
    IGNORES_ARMOR = "ignores-armor"
    IGNORES_SCREENS = "ignores-screens"
    IGNORES_ABLATIVE = "ignores-ablative"
    NEVER_UPGRADES = "never-upgrades"

    # Guidance
    STEERED_FROM_LAUNCHER = "steered-from-launcher"
    SEES_THROUGH_LURES = "sees-through-lures"

    # Defenses
    ABLATIVE = "ablative"
    NEEDS_CAPACITOR_OR_COMPILER = "needs-capacitor-or-compiler"
    HALVES_GENERATOR_POWER = "halves-generator-power"
    CHAFF = "chaff"
    DECOY = "decoy"
    NETWORK = "network"
    JAMS = "jams"
    ACTIVE_SENSORS_ONLY = "active-sensors-only"
    DRIVE_DETECTORS_ONLY = "drive-detectors-only"
    SWEEPS_DEBRIS = "sweeps-debris"
    REPAIRS_WOUND = "repairs-wound"
    REPAIRS_MORTAL = "repairs-mortal"

    # Sensors
    AUTOMATIC = "automatic"
    DAMAGE_ASSESSMENT = "damage-assessment"
    DOUBLES_LINKED_RANGE = "doubles-linked-range"
    FTL_EVENTS_ONLY = "ftl-events-only"
    IGNORES_CHAFF = "ignores-chaff"
    IGNORES_JAMMING = "ignores-jamming"
    PASSIVE_UNLESS_TARGET_HAS_LASER_GEAR = "passive-unless-target-has-laser-gear"
    SEES_CONCEALMENT = "sees-concealment"
    TRACKING_PLUS_HALF = "tracking-plus-half"

    # Other systems
    HELM = "helm"
    COCKPIT = "cockpit"
    CORE = "core"
    REARMS_QUICKLY = "rearms-quickly"
    FRAGILE = "fragile"
    STABILIZES = "stabilizes"
    NOISY = "noisy"
    UNSTABLE = "unstable"
