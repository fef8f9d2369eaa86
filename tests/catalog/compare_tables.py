"""Compare the shipped figures with a folder of rule tables: `python -m tests.catalog.compare_tables DIR`.

Every column of every file must be compared or listed in NOT_SHIPPED, and every row must be on both sides.
"""

import csv
import sys
from enum import Enum
from math import floor
from pathlib import Path
from types import SimpleNamespace

from tactical import catalog
from tactical.catalog.traits import Trait
from tactical.checks import Quality
from tactical.rules.defenses import network
from tactical.rules.movement import tractors
from tactical.rules.sensors import tracking
from tactical.ships.armament import launcher_system, mount_system
from tactical.ships.design import Load
from tactical.ships.form import LauncherEntry, WeaponEntry

TRAITS_NOT_SHIPPED = (
    "lasts-3-rounds",
    "lost-on-maneuver",
    "not-vs-mass-detector",
    "not-vs-ladar",
    "sees-underground",
    "needs-psionic",
)
"""The other side of another trait, the way a rule always works, or of no use in a battle."""
NOT_SHIPPED = {
    "area_effect": "amazing_m good_m ordinary_m control kind",
    "engines": "fuel_efficiency fuel_cost atmosphere_safe",
    "ftl": "rating_unit rating_5 rating_10 rating_15 rating_20 rating_30 rating_40 rating_50 rating_by_class"
    " fuel_cost needs_plant",
    "grades": "note",
    "guidance": "jammable",
    "hangars_misc": "mortal_repair_steps",
    "power_plants": "fuel_cost fuel_efficiency",
    "sensors": "refill_cost",
    "support": "feeds recycles_for store_days",
}
PARTS_WIN = {
    "fusion-bomb-rack": {"accuracy": "0", "good": "2d6m", "cost": "1030000"},
    "matter-missile-rack": {"ordinary": "3d6w", "good": "3d6m", "cost": "4270000"},
    "ordnance-array": {"ordinary": "d6+3w|3d6w|2d4+1s", "good": "d8+3w|3d6m|2d4w", "cost": "26550000"},
}
"""A package is its parts. These are the sums that the tables' README gives where the printed ones differ."""

_MODES = {"single": "F", "battery": "G", "burst": "B", "autofire": "A"}
_GRADES = ["marginal", "ordinary", "good", "extra-good", "semi-amazing", "amazing", "super-amazing"]
_CLASSES = [None, "good", "small", "light", "medium", "heavy", "super-heavy"]
_HITS = ("ordinary", "good", "amazing")
_RANGES = ("range_short", "range_medium", "range_long")


def plain(value):
    """A cell or a figure as a list of numbers and words. Blank, zero and no are all nothing."""
    if isinstance(value, tuple | list):
        return [each for part in value for each in plain(part) or [0.0] * (len(value) > 1)]
    if isinstance(value, Enum):
        value = value.value
    if isinstance(value, str) and "|" in value:
        return plain(value.split("|"))
    try:
        number = float({"yes": 1, "no": 0, "": 0, None: 0, "unlimited": "inf"}.get(value, value))
    except ValueError:
        return [value.lower()]
    return [round(number, 6)] if number else []


def punch_columns(punch):
    if punch is None:
        return dict.fromkeys(("damage_type", "firepower", *_HITS))
    hits = dict(zip(_HITS, punch.damage, strict=True))
    return {"damage_type": punch.damage_type, "firepower": punch.firepower, **hits}


def traits_of(row):
    return [trait.value for trait in row.traits + (row.punch.traits if getattr(row, "punch", None) else ())]


def mounted(weapon, **fields):
    return mount_system(WeaponEntry(type="laser", **fields).model_copy(update={"type": weapon}), catalog.HULLS["scout"])


class Comparison:
    def __init__(self, folder):
        self.tables = {}
        for path in sorted(folder.glob("*.csv")):
            with path.open(newline="") as file:
                self.tables[path.stem] = list(csv.DictReader(file))
        self.differences, self.figures, self.seen = [], 0, set()

    def same(self, where, printed, shipped):
        self.figures += 1
        if plain(printed) != plain(shipped):
            self.differences.append(f"{where}: the table has {printed!r}, the game {shipped!r}")

    def row(self, table, line, item=None, done=(), **shipped):
        """Each column against `shipped`, or else the item's field of that name. The caller compares those `done`."""
        self.seen.add(table)
        for column, printed in line.items():
            where = f"{table} {line['id']} {column}"
            if column == "id" or column in done or column in NOT_SHIPPED.get(table, "").split():
                continue
            if column in shipped:
                self.same(where, printed, shipped[column])
            elif column == "traits":  # the game adds traits of its own
                known = [*traits_of(item), *TRAITS_NOT_SHIPPED]
                self.same(where, printed, [trait for trait in printed.split("|") if trait in known])
            elif hasattr(item, column):
                self.same(where, printed, getattr(item, column))
            else:
                self.differences.append(f"{where}: not compared")

    def rows(self, shipped, *tables, also=()):
        """Each line with its catalog row. The two sides must hold the same ids, bar those named `also`."""
        lines = [(table, line) for table in tables for line in self.tables[table]]
        for lone in sorted(set(shipped) ^ {*also, *(line["id"] for _, line in lines)}):
            self.differences.append(f"{tables[0]} {lone}: on one side only")
        return [(table, line, shipped[line["id"]]) for table, line in lines if line["id"] in set(shipped)]

    def named_by_grades(self, kind):
        return [line["id"] for line in self.tables["grades"] if line["kind"] == kind]

    def run(self):
        for part in (self.equipment, self.hulls, self.weapons, self.ordnance, self.grades, self.mounts, self.code):
            part()
        self.differences += [f"{table}: not compared" for table in self.tables if table not in self.seen]

    def equipment(self):
        for shipped in (catalog.POWER_PLANTS, catalog.DRIVES, catalog.DEFENSES, catalog.CONTROLS):
            for table, line, row in self.rows(shipped, shipped.name):
                self.row(table, line, row)
        for table, line, row in self.rows(catalog.ARMOR, "armor"):
            self.row(table, line, row, name=row.name.lower().removeprefix(f"{row.weight} "))
        for table, line, row in self.rows(catalog.ENGINES, "engines"):
            columns = {f"accel_{share}": dict(row.accelerations).get(share) for share in (5, 10, 15, 20, 30, 40, 50)}
            self.row(table, line, row, **columns)
        for table, line, row in self.rows(catalog.FITTINGS, "support", "hangars_misc"):
            self.row(table, line, row, type=row.category)
        for table, line, row in self.rows(catalog.SENSORS, "sensors"):
            self.row(table, line, row, **dict(zip(_RANGES, row.ranges or [None] * 3, strict=True)))
            self.same(f"sensors {row.id} can target", bool(line["targeting_steps"]), row.targeting_steps is not None)

    def hulls(self):
        for table, line, row in self.rows(catalog.HULLS, "hulls", "stations"):
            self.row(table, line, row, zones=len(catalog.LAYOUTS[row.layout].zones))
        for line in self.tables["zones"]:
            zones = catalog.LAYOUTS[line["layout"]].zones
            zone = zones[int(line["order"]) - 1]
            self.row("zones", line, zone, done=("layout", "order"), zone=zone.name)
        for line in self.tables["hit_locations"]:
            faces = catalog.LAYOUTS[line["layout"]].hit_locations[line["aspect"]]
            rolls = [roll for roll, zone in enumerate(faces, 1) if zone == line["zone"]]
            self.same(f"hit_locations {line['id']} rolls", [*range(int(line["low"]), int(line["high"]) + 1)], rolls)
            self.row("hit_locations", line, done=("layout", "aspect", "zone", "low", "high"), die=f"d{len(faces)}")
        self.same("zones in all", len(self.tables["zones"]), sum(len(row.zones) for row in catalog.LAYOUTS.values()))

    def weapons(self):
        for table, line, row in self.rows(catalog.WEAPONS, "weapons", also=self.named_by_grades("weapon")):
            columns = punch_columns(row.punch) | dict(zip(_RANGES, row.ranges, strict=True))
            columns |= {f"rapid_{part}": getattr(row.rapid, part, None) for part in ("hull", "power", "cost")}
            # Mode S is one shot, in the special weapons' step.
            modes = ["S"] if line["modes"] == "S" and Trait.SPECIAL_STEP in row.traits else map(_MODES.get, row.modes)
            # A neural inhibitor's dice are for named characters, which the game does not have.
            done = _HITS if Trait.CREW_ONLY in row.traits else ()
            if line["firepower"] and not line["damage_type"]:  # the code arranger's blank counts as energy
                line = line | {"damage_type": "en"}
            self.row(table, line, row, done, modes=list(modes), area=Trait.AREA_EFFECT in row.traits, **columns)
        for line in self.tables["area_effect"]:
            row = (catalog.WARHEADS if line["kind"] == "warhead" else catalog.WEAPONS)[line["id"]]
            self.same(f"area_effect {row.id}", True, Trait.AREA_EFFECT in row.traits)
            self.row("area_effect", line, separate_attacks=Trait.SEPARATE_ATTACKS in row.traits)

    def ordnance(self):
        for shipped in (catalog.LAUNCHERS, catalog.PROPULSION, catalog.GUIDANCE):
            for table, line, row in self.rows(shipped, shipped.name):
                self.row(table, line, row)
        for table, line, row in self.rows(catalog.WARHEADS, "warheads", also=self.named_by_grades("warhead")):
            self.row(table, line, row, area=Trait.AREA_EFFECT in row.traits, **punch_columns(row.punch))
        for table, line, row in self.rows(catalog.PACKAGES, "ordnance_packages"):
            system = launcher_system(LauncherEntry(type=row.id))
            each = [
                punch_columns(load.punch)
                | {part: getattr(packed, part) for part in ("count", "propulsion", "warhead", "guidance")}
                | {"accuracy": sum(part.accuracy for part in (load.propulsion, load.warhead, load.guidance) if part)}
                for load, packed in zip(system.loads, row.load, strict=True)
            ]
            columns = {column: [load[column] for load in each] for column in each[0]}
            columns |= {"hull": system.size, "power": system.power, "cost": system.cost}
            self.row(table, line | PARTS_WIN.get(row.id, {}), row, **columns)

    def grades(self):
        for line in self.tables["grades"]:
            table = catalog.WEAPONS if line["kind"] == "weapon" else catalog.WARHEADS
            row = table[line["id"]]
            names = [name.lower() for name in (row.name, *row.known_as)]
            name = line["name"] if line["name"].lower() in names else row.name
            punch = row.punch if line["kind"] == "weapon" else self.delivered(row, line["delivery"])
            done = ("kind", "delivery", "figures_from", "size_multiplier")
            self.row("grades", line, done=done, name=name, grade=punch.grade, spread=punch.spread)
            if line["figures_from"]:
                self.scaled(line, row, table[line["figures_from"]])
        self.same("grades, names in all", 55, len(self.tables["grades"]))
        named = {line["id"] for line in self.tables["grades"]}
        for row in (*catalog.WEAPONS.values(), *catalog.WARHEADS.values()):
            if row.punch and row.id not in named:
                self.unnamed(row)

    @staticmethod
    def delivered(warhead, delivery):
        """The punch in a round of that kind or size. A medium missile has no row of its own."""
        size = int(delivery.removeprefix("size-")) if delivery.startswith("size-") else 2
        body = SimpleNamespace(kind="mine" if delivery == "mine" else "missile", size=size, graded_as=0)
        return Load(propulsion=body, warhead=warhead, count=1).punch

    def unnamed(self, row):
        """It takes the grade of its class, or of its warhead. Only the super-heavy spread."""
        heaviest, is_warhead = row.punch.firepower.value == "super-heavy", row.id in set(catalog.WARHEADS)
        grade, spread = _GRADES[_CLASSES.index(row.punch.firepower.value)], ("all" if is_warhead else 2) * heaviest
        if getattr(row, "default_warhead", None):
            fired = catalog.WARHEADS[row.default_warhead].punch
            grade, spread = fired.grade, bool(fired.spread)
        self.same(f"{row.id} grade and spread", (grade, spread), (row.punch.grade, row.punch.spread))

    def scaled(self, line, row, base):
        """Its price, accuracy and fire modes are rulings, and in no table."""
        times, note = float(line["size_multiplier"] or 1), line["note"]
        expected = {part: floor(2 * times * getattr(base, part) + 0.5) / 2 for part in ("hull", "power")}
        expected |= {"pl": 8 if "PL 8" in note else base.pl}
        if "10 hull points and 6 power" in note:
            expected |= {"hull": 10, "power": 6}
        for field in ("tech", "category", "ranges", "size", "max_warhead"):
            if hasattr(base, field):
                expected[field] = getattr(base, field)
        for field, figure in expected.items():
            self.same(f"grades {row.id} {field}", figure, getattr(row, field))
        punch = punch_columns(catalog.WEAPONS["rf-spike"].punch if "rf-spike" in note else base.punch)
        punch["firepower"] = _CLASSES[max(_CLASSES.index(base.punch.firepower.value), _GRADES.index(line["grade"]))]
        for field, figure in punch_columns(row.punch).items():
            self.same(f"grades {row.id} {field}", punch[field], figure)

    def mounts(self):
        gun = catalog.WEAPONS["laser"]
        single = mounted(gun)
        kinds = [line for line in self.tables["mounts"] if line["kind"] == "mount"]
        self.same("mounts", [line["id"] for line in kinds], list(catalog.MOUNTS))
        for line in kinds:
            self.row("mounts", line, catalog.MOUNTS[line["id"]], ("kind",), barrels=None, detection_steps=None)
        for line in self.tables["mounts"][len(kinds) :]:
            hidden = line["id"] == "concealed"
            system = mounted(gun, concealed=hidden, barrels=int(line["barrels"] or 1))
            shipped = dict.fromkeys(("arcs", "off_line_steps", "min_pl", "categories"))
            shipped |= {"hull_multiplier": system.size / single.size, "cost_multiplier": system.cost / single.cost}
            shipped |= {"detection_steps": tracking._CONCEALMENT_STEPS * hidden}
            self.row("mounts", line, done=("kind", "name"), barrels=system.mount.barrels * (not hidden), **shipped)
        for line in self.tables["mount_hull_costs"]:
            sized = type(gun)(id="", name="", category="beam", ranges=(1, 2, 3), modes=(), hull=int(line["standard"]))
            sizes = {mount: mounted(sized, mount=mount).size for mount in ("standard", "fixed", "turret")}
            self.row("mount_hull_costs", line, **sizes)

    def code(self):
        for line in self.tables["tractor"]:
            self.row("tractor", line, done=("multiple",), acceleration=tractors.pull_of(int(line["multiple"]), 50))
        for line in self.tables["tracking"]:
            limits = zip(("no_computer", *_HITS), tracking._CONTACTS_PER_UNIT[int(line["pl"])], strict=True)
            self.row("tracking", line, done=("pl",), **dict(limits))
        for line in self.tables["defense_network"]:
            incoming, mines = int(line["incoming"]), line["survivor_unit"] == "mines"
            each = 4 if line["survivor_unit"] == "salvos" else 1
            left = network._MINE_ATTACKS if mines else [network.survivors(incoming, one) / each for one in Quality]
            self.row(
                "defense_network",
                line | {"marginal": line["marginal"] or incoming},  # a dash stops none
                done=("incoming", "survivor_unit"),
                attacks_per_deployment=network.CLOUD_POINTS / (network.POINTS_PER_PATTERN if mines else incoming),
                **dict(zip(("marginal", *_HITS), left, strict=True)),
            )


def main(arguments):
    if len(arguments) != 1 or not (Path(arguments[0]) / "weapons.csv").is_file():
        print("usage: python -m tests.catalog.compare_tables DIR, where DIR holds weapons.csv and the rest")
        return 2
    comparison = Comparison(Path(arguments[0]))
    comparison.run()
    for table, columns in NOT_SHIPPED.items():
        print(f"not shipped, {table}: {columns.replace(' ', ', ')}")
    for difference in comparison.differences:
        print(difference)
    print(f"{comparison.figures} figures in {len(comparison.tables)} tables, {len(comparison.differences)} differences")
    return int(bool(comparison.differences))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
