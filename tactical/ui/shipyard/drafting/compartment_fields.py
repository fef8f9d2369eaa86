"""The deck plan in the editor: a field for each designed compartment, and the fields that it opens to."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from statistics import mean
from typing import Any

from tactical.damage.location import chances_as_built
from tactical.files.forms import Place
from tactical.report.wording import counted, times, toughness_of
from tactical.ships.compartment_names import room_for
from tactical.ships.design import COMPARTMENT_SIZES, Compartment, Design, Kind
from tactical.ships.form import ALL, CARGO_SPACE, CompartmentEntry
from tactical.ships.problems.problem import Lack
from tactical.ui.shipyard.drafting.armor_notes import with_plating
from tactical.ui.shipyard.drafting.blueprint import Blueprint, ShipData, put
from tactical.ui.shipyard.drafting.fields import Field, Role, adder, choice, name_field, switch
from tactical.ui.shipyard.drafting.following import restationed
from tactical.ui.shipyard.drafting.holdings import (
    Part,
    bearing_zones,
    held_by,
    holding,
    laid_out,
    mention,
    parts_in,
    unplaced,
    unused_name,
)
from tactical.ui.shipyard.drafting.inputs import Choice, Option
from tactical.ui.shipyard.drafting.new_equipment import added
from tactical.ui.shipyard.drafting.plan_fixes import with_plan_fixes
from tactical.ui.shipyard.drafting.zone_names import spoken_zone, zone_load

SECTION = "compartments"
_ABOUT_PLANS = (
    "Lay out as many as you like, and the rest are laid out free. Small ones save people and machines, since a hit "
    "reaches fewer. Their empty space is paid for."
)
_ABOUT_SIZE = "It takes its whole size from the hull, and draws hits by it. What it holds fits inside that."


def compartment_fields(ship: Blueprint, opened: Place | None) -> Iterator[Field]:
    for number, entry in enumerate(ship.survey.form.compartments):
        fields = _CompartmentFields(ship, number, entry, laid_out(ship.survey, number))
        yield fields.summary()
        if fields.place == opened:
            yield from fields.values()
    yield adder((SECTION,), "Add a compartment", _ABOUT_PLANS, partial(_new_compartments, ship), partial(_add, ship))


def space_cost(compartment: Compartment) -> float:
    """Hull points beyond what its equipment would take anyway."""
    plating = compartment.size / 10 if compartment.plated else 0
    return round(compartment.size - compartment.load + plating, 2)


def hit_chances(design: Design, index: int) -> dict[str, float]:
    """For each aspect, the share of hits that strike a compartment first."""
    return {aspect: chances_as_built(design, aspect)[index] for aspect in design.layout.hit_locations}


def percent(share: float) -> str:
    return f"{share:.1%}" if 0 < share < 0.095 else f"{share:.0%}"


@dataclass(frozen=True, slots=True)
class _CompartmentFields:
    ship: Blueprint
    number: int
    entry: CompartmentEntry
    index: int | None
    """In the design."""

    @property
    def place(self) -> Place:
        return SECTION, self.number

    def summary(self) -> Field:
        """The arrows move it from zone to zone."""
        design, space, hit = self.ship.survey.design, "-", "-"
        if self.index is not None:
            space = f"+{space_cost(design.compartments[self.index]):g}"
            hit = percent(mean(hit_chances(design, self.index).values()))
        about = f"It holds {_listed(held_by(self.ship.survey, self.number))}. The arrows move it to another zone."
        figures = (("Space", space), ("Hits", hit))
        return Field(self.place, self.entry.name, self.entry.zone, about, self._zone(), Role.ENTRY, self.place, figures)

    def values(self) -> Iterator[Field]:
        ship, place, entry = self.ship, self.place, self.entry
        yield name_field(ship.data, place, "compartment", self._renamed)
        about = "Where it lies, and so which hits reach it. What it holds goes there with it."
        yield Field((*place, "zone"), "Zone", spoken_zone(entry.zone), about, self._zone())
        yield choice((*place, "size"), "Size", _ABOUT_SIZE, self._sizes(), entry.size, self._setter("size"))
        yield switch(ship.data, (*place, "plated"), "Plated", self._about_plating(), entry.plated)
        for position in range(len(entry.holds)):
            yield self._held(position)
        about = "Equipment that is in no compartment of yours yet. A big weapon's parts can go in different ones."
        yield adder((*place, "holds"), "Put equipment in it", about, partial(_equipment, ship), self._with)

    def _setter(self, key: str) -> partial[ShipData]:
        return partial(put, self.ship.data, (*self.place, key))

    def _renamed(self, name: str) -> ShipData:
        return put(restationed(self.ship, self.number, name), (*self.place, "name"), name)

    def _zone(self) -> Choice:
        def moved(zone: str) -> ShipData:
            return with_plan_fixes(self._setter("zone")(zone), Lack.AGREED_ZONE)

        return Choice(self._zones, self.entry.zone, moved)

    def _zones(self) -> list[Option]:
        survey, options = self.ship.survey, []
        bearing = bearing_zones(survey, held_by(survey, self.number))
        for zone in survey.design.layout.zones:
            about = zone_load(survey.design, zone.name)
            if zone not in bearing:
                about = f"Its guns cannot bear from here. {about}"
            options.append(Option(zone.name, spoken_zone(zone.name), about, in_turn=zone in bearing))
        return options

    def _sizes(self) -> list[Option]:
        least = "To fit"
        if self.index is not None and self.entry.size is None:
            least += f": {self.ship.survey.design.compartments[self.index].label}"
        return [
            Option(None, least, "The least that will do, which grows with what it holds."),
            *(
                Option(word, f"{word.title()}, {room}", f"{room} hull points.")
                for word, room in COMPARTMENT_SIZES.items()
            ),
            Option(CARGO_SPACE, "Cargo Space", "It holds only cargo, and is as large as that needs.", in_turn=False),
        ]

    def _about_plating(self) -> str:
        about = "A layer of armor of its own, for a tenth of its size."
        if self.index is None:
            return about
        bare, plated = (with_plating(self.ship.survey.design, self.index, each) for each in (False, True))
        if toughness_of(bare) == toughness_of(plated):
            return f"{about} It is {toughness_of(bare)} either way, but plating frees any armor on it for another."
        about += f" It is {toughness_of(plated)} with it, and {toughness_of(bare)} without."
        return f"{about} Each + stops one damage roll in six." if plated.spare_armor else about

    def _held(self, position: int) -> Field:
        held, place = self.entry.holds[position], (*self.place, "holds", position)
        inside = [part for part in held_by(self.ship.survey, self.number) if part.answers_to(held.type.id)]
        left = sum(part.answers_to(held.type.id) for part in unplaced(self.ship.survey))
        in_parts = any(part.size < part.system.size for part in inside)
        counts = range(1, max(len(inside) + left, 1 if held.count == ALL else held.count) + 1)
        options = [
            Option(count, f"{counted(count, 'part')} of {held.type.name}" if in_parts else times(count, held.type.name))
            for count in counts
        ]
        if held.count == ALL:
            options.append(Option(ALL, f"every {held.type.name}"))
        about = f"{round(sum(part.size for part in inside), 2):g} hull points. Still to place: {left or 'none'}."

        def recounted(how_many: int | str) -> ShipData:
            return with_plan_fixes(put(self.ship.data, (*place, "count"), how_many), Lack.AGREED_ZONE)

        return replace(choice(place, "Holds", about, options, held.count, recounted), removes=place)

    def _with(self, item_id: str) -> ShipData:
        holds = self.ship.data[SECTION][self.number].get("holds", [])
        already = sum(part.answers_to(item_id) for part in held_by(self.ship.survey, self.number))
        return with_plan_fixes(self._setter("holds")(holding(holds, item_id, already + 1)), Lack.AGREED_ZONE)


def _listed(parts: list[Part]) -> str:
    names = Counter(part.item.name if part.size == part.system.size else f"part of {part.item.name}" for part in parts)
    return "; ".join(times(count, name) for name, count in names.items()) or "nothing"


def _unplaced_by_item(ship: Blueprint) -> dict[str, list[Part]]:
    """In the order of the editor's list."""
    found: dict[str, list[Part]] = {entry.type.id: [] for _, entry in ship.survey.form.entries()}
    for part in unplaced(ship.survey):
        found[part.item.id].append(part)
    return {item_id: parts for item_id, parts in found.items() if parts}


def _equipment(ship: Blueprint) -> list[Option]:
    options = []
    for item_id, parts in _unplaced_by_item(ship).items():
        figures = (("Size", f"{round(parts[0].size, 2):g}"), ("To place", str(len(parts))))
        about = "A part at a time." if parts[0].size < parts[0].system.size else ""
        options.append(Option(item_id, parts[0].item.name, about, figures))
    return options


def _figures(parts: list[Part], cargo_space: bool = False) -> tuple[tuple[str, str], ...]:
    """What a new compartment would hold, and the empty space that it would cost."""
    load = round(sum(part.size for part in parts), 2)
    size = load if cargo_space else next((room for room in COMPARTMENT_SIZES.values() if load <= room), load)
    return ("Holds", f"{load:g}"), ("Space", f"+{round(size - load, 2):g}")


def _new_compartments(ship: Blueprint) -> list[Option]:
    """An empty one, one for a piece of equipment where it is now, or an automatic one taken over as it stands."""
    design = ship.survey.design
    empty = {"name": "cabin", "zone": design.layout.zones[len(design.layout.zones) // 2].name}
    options = [Option(empty, "An empty compartment", "Fill it yourself, or station an officer in it.", _figures([]))]
    for item_id, (first, *_) in _unplaced_by_item(ship).items():
        entry = {"name": room_for(first.system), "zone": first.system.zone, "holds": [mention(item_id, 1)]}
        about = (
            f"For {'one part' if first.size < first.system.size else 'one'}. Zone: {spoken_zone(first.system.zone)}."
        )
        options.append(Option(entry, f"For {first.item.name}", about, _figures([first])))
    for each in design.compartments:
        if not each.designed:
            parts = parts_in(ship.survey, [each])
            holds = [mention(*counted_item) for counted_item in Counter(part.item.id for part in parts).items()]
            entry = {"name": each.name, "zone": each.zone, "holds": holds}
            if cargo_space := all(part.system.kind is Kind.CARGO for part in parts):
                entry["size"] = CARGO_SPACE
            about = f"As it is now: {_listed(parts)}."
            options.append(Option(entry, f"The {each.name}", about, _figures(parts, cargo_space)))
    return options


def _add(ship: Blueprint, entry: dict[str, Any]) -> ShipData:
    name = unused_name(entry["name"], (each.name for each in ship.survey.form.compartments))
    return with_plan_fixes(added(ship.data, SECTION, entry | {"name": name}), Lack.FIELD_OF_FIRE, Lack.AGREED_ZONE)
