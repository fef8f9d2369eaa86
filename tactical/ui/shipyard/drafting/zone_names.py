"""Zones as a person would say them, how full they are, and which lie near which."""

from collections.abc import Iterable

from tactical import catalog
from tactical.catalog import rows
from tactical.ships.design import Design

_SPOKEN = {
    "F": "bow",
    "FFP": "port bow",
    "FFC": "behind the bow",
    "FFS": "starboard bow",
    "FP": "forward port",
    "FC": "forward centre",
    "FS": "forward starboard",
    "CF": "midships forward",
    "P": "port side",
    "PC": "inner port",
    "SC": "inner starboard",
    "S": "starboard side",
    "CA": "midships aft",
    "AP": "aft port",
    "AC": "aft centre",
    "AS": "aft starboard",
    "AAP": "port quarter",
    "AAC": "before the stern",
    "AAS": "starboard quarter",
    "A": "stern",
}
_EVERY_ZONE = {zone.name: zone for zone in catalog.LAYOUTS["super-heavy"].zones}
_MIDDLE = "CF"


def spoken_zone(zone: str) -> str:
    """With the letters that files, sheets and problems use."""
    return f"{_SPOKEN[zone]} ({zone})" if zone in _SPOKEN else zone


def zone_load(design: Design, zone: str) -> str:
    return f"It has {round(design.zone_load(zone), 2):g} hull points of systems, of {design.hull.zone_limit} at most."


def nearest_zone(zone: str, among: Iterable[rows.Zone]) -> str:
    """As they lie on the largest hull, and on the same side if any is."""
    wanted = _EVERY_ZONE.get(zone, _EVERY_ZONE[_MIDDLE])

    def remoteness(name: str) -> tuple[bool, int]:
        other = _EVERY_ZONE[name]
        return _side(other) != _side(wanted), abs(other.row - wanted.row) + abs(other.column - wanted.column)

    return min((each.name for each in among), key=remoteness)


def _side(zone: rows.Zone) -> int:
    return max(-1, min(1, zone.column))
