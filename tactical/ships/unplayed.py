"""The parts of the catalog that can be installed but that battles do not yet play, so designers are told."""

from tactical.ships.design import Kind, System

_TRAITS = {
    "grapple": "its cable",
    "boarding": "boarding",
    "crew-only": "its effect on crews",
    "one-shot": "its burning out",
    "whole-hex": "its effect on a whole hex",
    "salvo-of-four": "its four warheads at once",
    "lasts-3-rounds": "chaff",
    "decoy": "decoys",
    "active-sensors-only": "its effect on sensors",
    "drive-detectors-only": "starfall",
}


def what_is_unplayed(system: System) -> str:
    parts = [_TRAITS[trait] for trait in system.item.traits if trait in _TRAITS]
    if system.mount and system.mount.weapon.magazine:
        parts.append("its magazine running out")
    if system.mount and system.mount.concealed:
        parts.append("concealment")
    if system.kind is Kind.HANGAR:
        parts.append("embarked craft")
    parts += [f"the {load.propulsion.name}" for load in system.loads if not load.flies]
    return " or ".join(dict.fromkeys(parts))
