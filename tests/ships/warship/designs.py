"""Small designs in the Warship Generator's format."""

import json
from random import Random

from tactical import catalog


def row(type_id, **fields):
    """Its own id is its type's, unless one is given."""
    return {"id": type_id, "typeId": type_id} | fields


def gun(type_id, mount="turret", barrels="single", arcs=("forward", "port", "starboard"), **fields):
    usual = {"mountType": mount, "gunConfiguration": barrels, "concealed": False, "quantity": 1, "arcs": list(arcs)}
    return row(type_id, **usual | fields)


def missile(id, warhead="plasma", propulsion="missile-light-pl7", guidance="active-radar", **fields):
    parts = {"warheadId": warhead, "propulsionId": propulsion, "guidanceId": guidance}
    return {"id": id, "name": id.title(), "category": "missile", "size": "light"} | parts | fields


def loaded(**quantities):
    return [{"designId": id.replace("_", "-"), "quantity": quantity} for id, quantity in quantities.items()]


def craft(path, quantity=1, **fields):
    return {"name": "Gnat", "filePath": path, "hullHp": 10, "quantity": quantity, "designCost": 0} | fields


def zones(**placed):
    return [{"code": code, "systems": [{"installedSystemId": id} for id in ids]} for code, ids in placed.items()]


def warship(hull="destroyer", **fields):
    """A destroyer that moves, sees and breathes, with nothing else. Any key replaces the default."""
    return {
        "version": "1.2",
        "name": "Tern",
        "createdAt": "2026-01-01T00:00:00.000Z",
        "imageData": None,
        "hull": {"id": hull},
        "armor": None,
        "designProgressLevel": 7,
        "designTechTracks": [],
        "powerPlants": [row("mass-reactor", hullPoints=20)],
        "engines": [row("induction-engine", hullPoints=16)],
        "ftlDrive": None,
        "lifeSupport": [row("autosupport", quantity=4)],
        "accommodations": [row("crew-bunkroom", quantity=4)],
        "commandControl": [row("command-deck", quantity=1)],
        "sensors": [row("multiband-radar", quantity=4)],
        "hitLocationChart": None,
        "systems": [],
    } | fields


def gnat(**fields):
    usual = {
        "name": "Gnat",
        "powerPlants": [row("mass-reactor", hullPoints=2)],
        "engines": [row("induction-engine", hullPoints=2)],
        "lifeSupport": [],
        "accommodations": [],
        "commandControl": [row("cockpit", quantity=1)],
        "sensors": [row("multiband-radar", quantity=1, arcs=["forward"])],
        "weapons": [gun("mass-cannon", "fixed", arcs=["forward"])],
    }
    return warship("fighter", **usual | fields)


def full_cruiser():
    """Something in every list of the format. It carries the craft of `gnat.warship.json`."""
    return warship(
        "light-cruiser",
        role="Flagship",
        armorLayers=[{"id": "cerametal-medium"}],
        powerPlants=[row("mass-reactor", hullPoints=45), row("fusion-generator", hullPoints=5)],
        fuelTanks=[{"id": "a", "forPowerPlantTypeId": "fusion-generator", "hullPoints": 2}],
        engines=[row("particle-impulse", hullPoints=38)],
        engineFuelTanks=[{"id": "b", "forEngineTypeId": "ion-engine", "hullPoints": 2}],
        ftlDrive=row("jump-drive", hullPoints=32, subSystems=[{"id": "1"}, {"id": "2"}]),
        ftlFuelTanks=[{"id": "c", "forFTLDriveTypeId": "jump-drive", "hullPoints": 4}],
        accommodations=[row("crew-bunkroom", quantity=4), row("troop-quarters", quantity=2)],
        storeSystems=[row("deep-stores", quantity=2)],
        gravitySystems=[row("spin-system", hullPoints=16)],
        defenses=[row("deflection-inducer", quantity=16), row("jammer", quantity=1), row("repair-bots", quantity=1)],
        commandControl=[
            row("command-deck", quantity=1),
            row("computer-core-good", quantity=2),
            row("fire-control-good", quantity=1, linkedWeaponBatteryKey="matter-beam:turret"),
            row("sensor-control-good", quantity=1, linkedSensorId="multiband-radar"),
        ],
        hangarMisc=[
            row("hangar", quantity=20, loadout=[craft("C:\\Ships\\gnat.warship.json", 2, designCost=5_000_000)]),
            row("evac-system", quantity=1, extraHp=2),
            row("magazine", quantity=2, ordnanceLoadout=loaded(dart=8)),
            row("boarding-pod", quantity=1),
        ],
        weapons=[
            gun("matter-beam", barrels="twin"),
            gun("laser-mod", "sponson", arcs=["zero-port", "port", "aft"], concealed=True, quantity=2),
            gun("accelerator", "standard", arcs=["forward"], extraHp=1, magazineLoadout=loaded(plasma=20)),
        ],
        ordnanceDesigns=[missile("dart"), missile("burr", propulsion=None, guidance="proximity", category="mine")],
        launchSystems=[
            row("missile-tube", quantity=2, extraHp=2, loadout=loaded(dart=32)),
            row("minelayer", quantity=1, extraHp=0, loadout=loaded(burr=10)),
        ],
        damageDiagramZones=zones(F=["wpn-matter-beam"], AP=["ftl-jump-drive-1"], AS=["ftl-jump-drive-2"]),
        activeMods=[],
    )


def random_design(seed):
    """Any items on any hull, in any zones, as the generator will save a design however far over its budget."""
    random = Random(seed)
    hull = random.choice([each for each in catalog.HULLS.values() if each.hull_points <= 1600])
    placed = {zone.name: [] for zone in catalog.LAYOUTS[hull.layout].zones}

    def pick(table):
        return random.choice(list(table))

    def rows(prefix, table, make=row, **fields):
        ids = random.sample(list(table), random.randint(0, 4))
        for id in ids:
            placed[pick(placed)] += [f"{prefix}-{id}"] * (random.random() < 0.7)
        usual = {
            "quantity": lambda: random.randint(1, 5),
            "hullPoints": lambda: random.randint(1, hull.hull_points // 4),
        }
        return [make(id, **{key: value() for key, value in (usual | fields).items()}) for id in ids]

    def load(ids):
        return lambda: [{"designId": pick(ids), "quantity": random.randint(1, 20)} for _ in range(random.randint(0, 3))]

    ordnance = [
        missile(body.id, pick(catalog.WARHEADS), body.id, pick([*catalog.GUIDANCE, "proximity", "none"]))
        | {"category": body.kind, "size": pick(["light", "medium", "heavy"])}
        for body in random.sample(list(catalog.PROPULSION.values()), 4)
    ]
    designs, extra = [each["id"] for each in ordnance], lambda: pick([0, 0, 1, 5])
    arcs = [zero + arc for zero in ("", "zero-") for arc in ("forward", "starboard", "aft", "port")]
    weapons = rows(
        "wpn",
        [*catalog.WEAPONS, "laser-mod", "pulse-maser-auto"],
        gun,
        mount=lambda: pick(catalog.MOUNTS),
        barrels=lambda: pick(["single", "twin", "triple", "quadruple"]),
        arcs=lambda: random.sample(arcs, 3),
        concealed=lambda: random.random() < 0.2,
        magazineLoadout=load(catalog.WARHEADS),
    )
    batteries = [f"{each['typeId']}:{each['mountType']}" for each in weapons] + ["missile-rack:launcher", None]
    return warship(
        hull.id,
        version=pick(["1.0", "1.1", "1.2"]),
        armor={"id": pick(catalog.ARMOR)},
        powerPlants=rows("pp", catalog.POWER_PLANTS),
        engines=rows("eng", catalog.ENGINES),
        ftlDrive=next(iter(rows("ftl", catalog.DRIVES)), None),
        defenses=rows("def", catalog.DEFENSES),
        commandControl=[row("command-deck")] * (random.random() < 0.9)
        + rows("cc", catalog.CONTROLS, linkedWeaponBatteryKey=lambda: pick(batteries)),
        sensors=rows("sen", catalog.SENSORS),
        hangarMisc=rows("hm", catalog.FITTINGS, extraHp=extra, ordnanceLoadout=load(designs)),
        weapons=weapons,
        ordnanceDesigns=ordnance,
        launchSystems=rows("launch", catalog.LAUNCHERS, extraHp=extra, loadout=load(designs)),
        damageDiagramZones=zones(**placed),
    )


def write(folder, content, name="tern.warship.json"):
    (folder / name).write_text(json.dumps(content, indent=2), encoding="utf-8")
    return folder / name
