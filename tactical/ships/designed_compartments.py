"""The compartments that a designer lays out: what goes in each, and what is wrong with the plan."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tactical.files.forms import Place
from tactical.files.words import slug
from tactical.hexes import Arc
from tactical.ships.compartments import bare_toughness, pieces_in
from tactical.ships.design import COMPARTMENT_SIZES, LARGEST_COMPARTMENT, Compartment, Kind, Piece, System
from tactical.ships.form import ALL, CARGO_SPACE, CompartmentEntry, HeldEntry, ShipForm
from tactical.ships.problems.problem import Lack, Problem
from tactical.ships.zones import can_bear_from

_OPEN_SPACE = (Kind.CARGO, Kind.HANGAR)


@dataclass(slots=True)
class _Part:
    """A system, or one part of a large one, while compartments are being filled."""

    piece: Piece
    zone: str
    """Where its entry or its compartment puts it, if either does."""
    movable: bool
    holder: Place | None = None


class DesignedCompartments:
    """Fills a form's compartments in the order written. `installed` has the systems of each of its entries."""

    def __init__(self, form: ShipForm, installed: Sequence[Sequence[System]]) -> None:
        self.compartments: list[Compartment] = []
        self.problems: list[Problem] = []
        self.systems = [system for systems in installed for system in systems]
        """With a zone for each one that a compartment holds."""
        self._form = form
        self._zones = {zone.name: zone for zone in form.layout.zones}
        self._parts: dict[str, list[_Part]] = {}
        self._parts_of: list[list[_Part]] = []
        self._bearing: dict[tuple[tuple[Arc, ...], str], bool] = {}
        if not form.compartments:
            return
        ids = [entry.type.id for (_, entry), systems in zip(form.entries(), installed, strict=True) for _ in systems]
        for index, (item_id, system) in enumerate(zip(ids, self.systems, strict=True)):
            self._parts_of.append(self._divided(index, system))
            for each in dict.fromkeys((item_id, system.item.id)):
                self._parts.setdefault(each, []).extend(self._parts_of[-1])
        for index, entry in enumerate(form.compartments):
            self._lay_out(("compartments", index), entry)
        self.systems = [self._lodged(*each) for each in zip(self.systems, self._parts_of, strict=True)]

    def _divided(self, index: int, system: System) -> list[_Part]:
        """The parts of a large system may leave its zone, unless its entry lists their sections."""
        if system.sections:
            zones = dict.fromkeys(system.sections)
            return [_Part(piece, zone, movable=False) for zone in zones for piece in pieces_in(zone, index, system)]
        pieces = pieces_in(system.zone, index, system)
        zone = system.zone if system.zone in self._zones else ""
        return [_Part(piece, zone, movable=not zone or len(pieces) > 1) for piece in pieces]

    def _lay_out(self, place: Place, entry: CompartmentEntry) -> None:
        hull = self._form.hull
        if any(slug(other.name) == slug(entry.name) for other in self.compartments):
            self._refuse((*place, "name"), f"two compartments are called {entry.name}. Rename one.", Lack.OWN_NAME)
            return
        if entry.zone not in self._zones:
            cause = f"a {hull.name.lower()} has no zone {entry.zone}."
            self._refuse((*place, "zone"), f"{cause} Use one of {', '.join(self._zones)}.", Lack.ZONE)
            return
        pieces: list[Piece] = []
        for index, held in enumerate(entry.holds):
            pieces += self._take((*place, "holds", index), held, entry)
        if size := self._size(place, entry, pieces):
            self.compartments.append(
                Compartment(
                    name=entry.name,
                    zone=entry.zone,
                    toughness=bare_toughness(hull),
                    pieces=tuple(pieces),
                    cargo_space=entry.size == CARGO_SPACE,
                    designed_size=size,
                    plated=entry.plated,
                )
            )

    def _take(self, place: Place, held: HeldEntry, entry: CompartmentEntry) -> Iterator[Piece]:
        name, aboard = held.type.name, self._parts.get(held.type.id, [])
        free = [part for part in aboard if part.holder is None]
        at_hand = [part for part in free if part.movable or part.zone == entry.zone]
        wanted = max(1, len(free)) if held.count == ALL else held.count
        if not aboard:
            cause = f"the ship has no {name}."
            self._refuse(place, f"{cause} Add one to its equipment, or take it out of holds.", Lack.HELD_EQUIPMENT)
        elif wanted > len(free):
            in_all = len(aboard) - len(free) + wanted
            cause = f"the compartments hold {in_all} of {name}, and the ship has {len(aboard)} to place."
            self._refuse(place, f"{cause} Hold fewer, or install more.", Lack.HELD_EQUIPMENT)
        elif wanted > len(at_hand):
            elsewhere = next(part.zone for part in free if not part.movable and part.zone != entry.zone)
            cause = f"the entry of {name} puts it in zone {elsewhere}, and {entry.name} is in {entry.zone}."
            self._refuse(place, f"{cause} Make them agree, or leave the entry's zone out.", Lack.AGREED_ZONE)
        for part in sorted(at_hand, key=lambda part: self._unfitness(part, entry))[:wanted]:
            part.holder, part.zone = place, entry.zone
            yield part.piece

    def _unfitness(self, part: _Part, entry: CompartmentEntry) -> tuple[bool, bool, bool]:
        """Of several with one id, a compartment takes the first that suits it."""
        too_large = entry.size in COMPARTMENT_SIZES and part.piece.size > COMPARTMENT_SIZES[entry.size]
        return too_large, not self._bears(self.systems[part.piece.system], entry.zone), part.zone != entry.zone

    def _bears(self, system: System, zone: str) -> bool:
        if system.mount is None:
            return True
        key = system.mount.arcs, zone
        if key not in self._bearing:
            self._bearing[key] = can_bear_from(self._zones[zone], system.mount)
        return self._bearing[key]

    def _size(self, place: Place, entry: CompartmentEntry, pieces: Sequence[Piece]) -> float:
        """What it takes from the hull. An Extra-Large one grows to enclose any amount of open space."""
        load = round(sum(piece.size for piece in pieces), 6)
        inside = [self.systems[piece.system] for piece in pieces]
        if entry.size == CARGO_SPACE:
            if not inside or any(system.kind is not Kind.CARGO for system in inside):
                cause = "a cargo space holds cargo, and nothing else."
                self._refuse((*place, "size"), f"{cause} Give it only cargo to hold, or pick another size.", Lack.ROOM)
            return load
        least = next((word for word, room in COMPARTMENT_SIZES.items() if load <= room), "extra-large")
        size = COMPARTMENT_SIZES[entry.size or least]
        mounted = round(sum(p.size for p, s in zip(pieces, inside, strict=True) if s.kind not in _OPEN_SPACE), 6)
        if mounted > LARGEST_COMPARTMENT:
            cause = f"{entry.name} holds {mounted:g} hull points of systems, over the limit of {LARGEST_COMPARTMENT}."
            self._refuse((*place, "holds"), f"{cause} Move some to another compartment.")
        elif size < min(load, LARGEST_COMPARTMENT):
            cause = f"{entry.name} holds {load:g} hull points, and size {entry.size} has room for {size}."
            self._refuse((*place, "size"), f"{cause} Make it {least}, or hold less.", Lack.ROOM)
        return max(size, load)

    def _lodged(self, system: System, parts: Sequence[_Part]) -> System:
        """Parts that no compartment holds stay in their entry's zone, or else with the first that is held."""
        first = next((part for part in parts if part.holder), None)
        if first is None or first.holder is None or system.sections:
            return system
        zones = tuple(part.zone or first.zone for part in parts)
        bearing = [zone for zone in zones if self._bears(system, zone)]
        if not bearing and system.zone not in zones:
            fit = ", ".join(zone for zone in self._zones if self._bears(system, zone))
            cause = f"the arcs of this {system.name} cannot bear from zone {first.zone}."
            self._refuse(first.holder, f"{cause} Put the compartment in one of {fit}.", Lack.FIELD_OF_FIRE)
        return replace(system, zone=(bearing or zones)[0], sections=zones if len(set(zones)) > 1 else ())

    def _refuse(self, place: Place, cause: str, lack: Lack | None = None) -> None:
        self.problems.append(Problem(place, cause, lack=lack))
