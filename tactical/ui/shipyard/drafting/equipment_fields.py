"""One piece of equipment in the editor: its field in the list, and the fields that it opens to."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from typing import Any

from tactical import catalog
from tactical.catalog import rows
from tactical.catalog.traits import Trait
from tactical.files.forms import Place
from tactical.hexes import BOW_TO_STERN, OPPOSITE_ARCS, QUADRANTS, ZERO_ARCS
from tactical.report.wording import arc_letters, mount_name
from tactical.ships.armament import REDESIGNED_FROM, has_zero_arc
from tactical.ships.design import Kind, Mount, System
from tactical.ships.equipment import is_hangar, is_magazine, least_size, takes_size, units_to_cover
from tactical.ships.form import BARREL_NAMES, LARGEST_SIZE, EquipmentEntry, LauncherEntry, SystemEntry, WeaponEntry
from tactical.ships.zones import can_bear_from
from tactical.ui.shipyard.drafting import catalog_choices
from tactical.ui.shipyard.drafting.blueprint import Blueprint, ShipData, put
from tactical.ui.shipyard.drafting.fields import Field, Role, choice, switch
from tactical.ui.shipyard.drafting.following import refitted
from tactical.ui.shipyard.drafting.holdings import held_by
from tactical.ui.shipyard.drafting.inputs import Choice, Number, Option
from tactical.ui.shipyard.drafting.load_and_craft_fields import craft_fields, load_fields
from tactical.ui.shipyard.drafting.new_equipment import fresh_entry
from tactical.ui.shipyard.drafting.zone_names import spoken_zone, zone_load

_KEPT_ON_REFIT = ("count", "zone", "mount", "barrels", "arcs", "concealed")


@dataclass(frozen=True, slots=True)
class EquipmentFields:
    ship: Blueprint
    place: Place
    entry: EquipmentEntry
    systems: Sequence[System]

    def summary(self) -> Field:
        """The arrows change its size if it has one, and otherwise its number."""
        item, first, count = self.entry.type, self.systems[0], self._count()
        name = mount_name(first.mount) if first.mount else item.name
        stepped = self._size() if takes_size(item) else count
        if count.value > 1:
            name = f"{count.value:g} x {name}"
        if takes_size(item):
            name += f", size {stepped.value:g}"
        about = catalog_choices.about(item, self.ship.survey.design.hull)
        arcs = arc_letters(first.mount) if first.mount else ""
        return Field(
            self.place, name, arcs, about, stepped, Role.ENTRY, self.place, catalog_choices.taken(self.systems)
        )

    def values(self) -> Iterator[Field]:
        entry, item, count = self.entry, self.entry.type, self._count()
        about = "How many are aboard."
        if getattr(item, "covers_hull", 0):
            about = f"It takes {self._enough()} to cover this hull."
        yield self._field("count", "Number", f"{count.value:g}", about, count)
        if takes_size(item) or entry.size:
            about = f"Hull points for each. {catalog_choices.about(item, self.ship.survey.design.hull)}"
            yield self._field("size", "Size", f"{self._size().value:g}", about, self._size())
        if isinstance(entry, WeaponEntry) and (mount := self.systems[0].mount):
            yield from self._mount(entry, mount)
            yield from self._refits(entry)
        step = getattr(self.systems[0].launcher or item, "extra_hull", 0)
        if entry.extra or step or getattr(item, "magazine", 0) or is_magazine(item):
            extra = Number(entry.extra, self._setter("extra"), 0, LARGEST_SIZE, step or 1)
            yield self._field("extra", "Expansion", str(entry.extra), "More hull points, so that it holds more.", extra)
        if isinstance(entry, SystemEntry) and getattr(item, "applies_to", None) in ("attack", "sensor"):
            yield self._serves(item)
        if isinstance(entry, SystemEntry) and (entry.arcs or (isinstance(item, rows.Sensor) and item.arcs < 4)):
            yield self._sensor_arcs(entry)
        yield self._zone()
        swap = Choice(self._others, item.id, self._swapped)
        yield self._field("type", "Swap for", item.name, "Put something else in its place.", swap)
        if isinstance(entry, LauncherEntry):
            yield from load_fields(self.ship, self.place, entry, self.systems[0])
        if isinstance(entry, SystemEntry) and (is_hangar(item) or entry.craft):
            yield from craft_fields(self.ship, self.place, entry, self.systems[0])

    def _field(self, key: str, label: str, shown: str, about: str, input: Choice | Number) -> Field:
        return Field((*self.place, key), label, shown, about, input)

    def _setter(self, key: str) -> Callable[[Any], ShipData]:
        return partial(put, self.ship.data, (*self.place, key))

    def _written(self) -> dict[str, Any]:
        return dict(self.ship.data[str(self.place[0])][self.place[1]])

    def _enough(self) -> int:
        """What an entry with no count means."""
        item = self.entry.type
        return (
            units_to_cover(item, self.ship.survey.design.hull) if isinstance(item, rows.Defense | rows.Fitting) else 1
        )

    def _count(self) -> Number:
        enough, setter = self._enough(), self._setter("count")
        return Number(self.entry.count or enough, lambda count: setter(None if count == enough else count))

    def _size(self) -> Number:
        item, entry, hull = self.entry.type, self.entry, self.ship.survey.design.hull
        if isinstance(item, rows.Sized):
            least = least_size(item, hull)
            step = 0.5 if hull.ship_class is rows.ShipClass.SMALL else 1
            return Number(
                entry.size or max(1, least), self._setter("size"), least or 0.5, LARGEST_SIZE, step, whole=False
            )
        if not is_hangar(item):
            return Number(entry.size or 0, lambda _: self._setter("size")(None), 0, LARGEST_SIZE)
        # With no size, a hangar's count is its units, which the size now takes over.
        kept = self._written() | ({} if entry.size else {"count": None})
        return Number(
            entry.size or self.systems[0].size,
            lambda size: put(self.ship.data, self.place, kept | {"size": size}),
            item.hull,
            LARGEST_SIZE,
            item.hull,
        )

    def _mount(self, entry: WeaponEntry, mount: Mount) -> Iterator[Field]:
        place, zero = self.place, [arc.value for arc in ZERO_ARCS if arc in entry.arcs]
        about = f"{catalog_choices.about(mount.type)} A mount that covers more takes more space, or costs more."
        mounts = Choice(
            partial(catalog_choices.mounts, self.ship, mount.weapon), mount.type.id, partial(self._remounted, mount)
        )
        yield self._field("mount", "Mount", mount.type.name, about, mounts)
        about = "Each barrel fires and draws power. A twin takes 1.5 times the space, a triple 2 and a quad 2.5."
        barrels = [Option(number, name.title()) for number, name in enumerate(BARREL_NAMES, 1)]
        yield choice((*place, "barrels"), "Barrels", about, barrels, entry.barrels, self._setter("barrels"))
        quadrants = [arc.value for arc in BOW_TO_STERN if arc in mount.arcs]
        if Trait.EVERY_ARC not in mount.weapon.traits:
            yield self._field(
                "arcs",
                "Arcs",
                ", ".join(quadrants),
                "Where it can fire. Port is the ship's left, starboard its right, and aft behind it.",
                Choice(partial(_arc_sets, mount.type.arcs), quadrants, lambda arcs: self._setter("arcs")(arcs + zero)),
            )
        small = self.ship.survey.design.hull.ship_class is rows.ShipClass.SMALL
        if zero or (not small and has_zero_arc(mount.weapon, mount.type)):
            halves = [Option([], "On its side"), *(Option([a.value], f"{a[5:].title()} half") for a in ZERO_ARCS)]
            halves.append(Option([arc.value for arc in ZERO_ARCS], "Both halves"))
            about = "A light gun can fire into the ship's own hex, on the side that it covers or the one that you name."
            yield choice(
                (*place, "zero"), "Own hex", about, halves, zero, lambda z: self._setter("arcs")(quadrants + z)
            )

    def _remounted(self, mount: Mount, chosen: str) -> ShipData:
        """It keeps as many of its arcs as the new mount covers, and gains their neighbours."""
        count = self.ship.table(catalog.MOUNTS)[chosen].arcs
        arcs = max(_arc_sets(count), key=lambda each: sum(arc in mount.arcs for arc in each.value)).value
        return put(self.ship.data, self.place, self._written() | {"mount": chosen, "arcs": arcs})

    def _refits(self, entry: WeaponEntry) -> Iterator[Field]:
        data, place, weapon = self.ship.data, self.place, entry.type
        if weapon.refit or entry.rapid:
            about = "Adds burst fire and autofire, for more space and power. Good against missiles and small craft."
            yield switch(data, (*place, "rapid"), "Rapid fire", about, entry.rapid)
        about = "It passes for cargo until it fires, and takes half as much space again."
        yield switch(data, (*place, "concealed"), "Concealed", about, entry.concealed)
        if entry.redesigned or (weapon.pl == REDESIGNED_FROM and self.ship.survey.design.progress_level >= 8):
            about = "An old weapon rebuilt at PL 8, for half the space, power and cost."
            yield switch(data, (*place, "redesigned"), "Redesigned", about, entry.redesigned)
        if weapon.least_component or entry.components > 1:
            about = f"Parts of {weapon.least_component} hull points or more, which compartments can hold apart."
            parts = Number(entry.components, self._setter("components"), most=100)
            yield self._field("components", "Parts", str(entry.components), about, parts)
        if weapon.magazine or entry.warhead:
            fitting = [each for each in self.ship.choices(catalog.WARHEADS) if each.size <= weapon.max_warhead]
            options = [Option(None, "Its usual one"), *catalog_choices.parts(self.ship, fitting)]
            now = entry.warhead.id if entry.warhead else None
            yield choice((*place, "warhead"), "Warhead", "What it fires.", options, now, self._setter("warhead"))
            if entry.rounds:
                rounds = Number(entry.rounds, lambda count: self._setter("rounds")(count or None), least=0)
                yield self._field("rounds", "Rounds", str(entry.rounds), "Set 0 for a full magazine.", rounds)

    def _sensor_arcs(self, entry: SystemEntry) -> Field:
        now = [arc.value for arc in entry.arcs]
        sets = _arc_sets(getattr(entry.type, "arcs", 1) * (entry.count or 1))
        options = [Option([], "Automatic"), *sets]
        if all(each.value != now for each in options):
            options.append(Option(now, ", ".join(now)))
        about = "Left alone, sensors of one kind cover forward, then port, starboard and aft."
        return choice((*self.place, "arcs"), "Arcs", about, options, now, self._setter("arcs"))

    def _serves(self, control: rows.Control) -> Field:
        kinds = (Kind.SENSOR,) if control.applies_to == "sensor" else (Kind.WEAPON, Kind.LAUNCHER)
        names = {s.item.id: s.item.name for s in self.ship.survey.design.systems if s.kind in kinds}
        served, named = self.systems[0].serves, "serves" in self._written()
        options = [Option(None, "The largest" if named else f"The largest: {names.get(served or '', 'none')}")]
        options += [Option(key, name) for key, name in names.items()]
        about = f"It helps every {'sensor' if Kind.SENSOR in kinds else 'weapon or launcher'} of one type."
        now = served if named else None
        return choice((*self.place, "serves"), "Serves", about, options, now, self._setter("serves"))

    def _zone(self) -> Field:
        design, mount = self.ship.survey.design, self.systems[0].mount
        options = [Option(None, "Automatic", "Weapons go toward their arcs, engines aft, and command to the middle.")]
        for zone in design.layout.zones:
            if zone.name == self.entry.zone or not mount or can_bear_from(zone, mount):
                options.append(Option(zone.name, spoken_zone(zone.name), zone_load(design, zone.name)))
        about = "Where it sits, and so which hits reach it."
        survey = self.ship.survey
        holders = [
            each.name
            for number, each in enumerate(survey.form.compartments)
            if any(part.entry == self.place for part in held_by(survey, number))
        ]
        if holders:
            about += f" Your deck plan has it in {', '.join(holders)}, so leave this automatic."
        now = self.entry.zone or ", ".join(self.entry.sections) or None

        def moved(zone: str | None) -> ShipData:
            return put(self.ship.data, self.place, self._written() | {"zone": zone, "sections": None})

        return choice((*self.place, "zone"), "Zone", about, options, now, moved)

    def _others(self) -> list[Option]:
        return [
            replace(o, value=o.value[1]["type"]) for o in catalog_choices.equipment(self.ship, [str(self.place[0])])
        ]

    def _swapped(self, chosen: str) -> ShipData:
        written, section = self._written(), str(self.place[0])
        if chosen == written["type"]:
            return self.ship.data
        item = next(
            each
            for table in catalog_choices.SECTIONS[section]
            for each in self.ship.choices(table)
            if each.id == chosen
        )
        if section == "weapons":
            entry = {"type": chosen} | {key: written[key] for key in _KEPT_ON_REFIT if key in written}
        elif section in ("power_plants", "engines"):
            entry = written | {"type": chosen}
        else:
            entry = fresh_entry(self.ship, item) | {"zone": self.entry.zone}
        return refitted(self.ship, self.place, entry)


def _arc_sets(count: int) -> list[Option]:
    """A mount's arcs lie side by side."""
    sets = [arcs for arcs in combinations(BOW_TO_STERN, min(count, len(QUADRANTS))) if arcs not in OPPOSITE_ARCS]
    return [Option([arc.value for arc in arcs], ", ".join(arcs)) for arcs in sets]
