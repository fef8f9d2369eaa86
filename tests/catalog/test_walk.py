"""Every catalog item is put on a ship and left to the captain, and must leave a trace in the battle.

Either the battle shows an event that only the item could cause, or it goes differently from the same seed with
ballast in the item's place. Ballast keeps its size, draw and compartment, so only what the item does is missing.
"""

from dataclasses import replace
from itertools import zip_longest

import pytest
import yaml

from tactical import catalog
from tactical.ai import captain
from tactical.battle import events as ev
from tactical.battle.setup import Objective
from tactical.battle.ship import Health
from tactical.battle.state import State
from tactical.catalog import rows
from tactical.catalog.traits import Trait
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.ships.design import Kind, System
from tests.factories import design, placed, rack, set_health, setup_of, ship_yaml, turret

EXEMPT = {
    "the rules for small craft and boarding give it no part": "launch-tower security-suite airlock",
    "no rule of battle needs it, as a side always shares its tracks and orders": "flag-bridge laser-transceiver"
    " radio-transceiver mass-transceiver drivesat-comm-array drive-transceiver psionic-transceiver ansible",
    "it houses people": "crew-bunkroom cabin crew-quarters seating-deck passenger-suite-1st-class spin-system brig"
    " passenger-suite-2nd-class cryogenics-unit life-suspension-unit lab-section sick-bay holofield-bay",
    "it serves a voyage, which outlasts any battle": "fuel-tank fuel-collector hydroponics-bay recycler-unit"
    " deep-stores workshop fabrication-facility nanomanufacture-bay",
    "it carries cargo": "cargo-space cargo-bay cargo-hold autocargo",
}
_EXEMPT_IDS = " ".join(EXEMPT.values()).split()
TABLES = [table for table in vars(catalog).values() if isinstance(table, catalog.Table)]
SEEDS = range(16)
BARE = ["command-deck", "mass-detector"]
_BOOKKEEPING = (ev.PowerShared, ev.PowerChanged, ev.PowerReviewAsked, ev.PowerSettingsChanged, ev.TurnBegan)
"""Drawing power is not doing something."""


def ship(hull="light-cruiser", *, only=None, **fields):
    """A design; with `only`, those are all its systems."""
    if only is None:
        return design(hull, **fields)
    return design(text=yaml.safe_dump(yaml.safe_load(ship_yaml(hull, **fields)) | {"systems": only}))


def hulk(hull="battleship", at=(0, -2), speed=0, **fields):
    """An enemy that can only coast."""
    return placed(ship(hull, engines=[], **fields), at, "S", speed)


def gunship():
    guns = [turret("matter-beam", barrels=2), turret("gauss-gun")]
    fitted = ["command-deck", "multiband-radar", "symbiotic-hull"]  # a mass detector would see through chaff
    return hulk("heavy-cruiser", (0, -4), weapons=guns, launchers=[rack(warhead="mrb")], only=fitted)


def happenings(blue, red, seed, destroyed=None, rounds=3, **terms):
    """The events of two captains' battle, played only as far as they are read."""
    battle, entries = Battle(State.opening(setup_of(blue, red, round_limit=rounds, **terms)), SeededDice(seed)), []
    if destroyed:
        set_health(battle.state, "A", destroyed, Health.DESTROYED)
    battle.subscribe(entries.append)
    battle.begin()
    while True:
        yield from (record.event for record in entries.pop().records if not isinstance(record.event, _BOOKKEEPING))
        if battle.decision is None:
            return
        battle.submit(captain.decide(battle.view(battle.decision.side), battle.decision))


def shows(sign, blue, red, **terms):
    return any(sign(event) for seed in SEEDS for event in happenings(blue, red, seed, **terms))


def differs(blue, control, red, destroyed=None, **terms):
    def both(seed):
        return happenings(blue, red, seed, **terms), happenings((control, blue[1]), red, seed, destroyed, **terms)

    return any(one != other for seed in SEEDS[:2] for one, other in zip_longest(*both(seed)))


def beats_ballast(row, blue, red, **terms):
    def ballast(system):
        kept = {field: getattr(system, field) for field in ("name", "kind", "size", "power", "cost", "zone")}
        return System(fitting=rows.Fitting(id="ballast", name="Ballast", category="misc"), **kept)

    systems = blue[0].systems
    assert any(system.item.id == row.id for system in systems)
    if any(s.item.id == row.id and s.kind in (Kind.COMMAND, Kind.CORE, Kind.LIFE_SUPPORT) for s in systems):
        # The rules know these by their kind, which ballast would keep. Their stages have no enemy fire.
        return differs(blue, blue[0], red, destroyed=row.id, **terms)
    control = replace(blue[0], systems=tuple(ballast(s) if s.item.id == row.id else s for s in systems))
    return differs(blue, control, red, **terms)


def lands(name):
    return lambda event: isinstance(event, ev.HitLanded) and (event.attacker, event.weapon) == ("A", name)


def boards(**gear):
    blue = placed(ship("battleship", troops=40, engines=[], **gear), crew="crack")
    return shows(lambda event: isinstance(event, ev.BoardingFought), blue, hulk("scout", (0, -1)), rounds=4)


def escaping(mark):
    """Terms under which a ship's only way out is starfall."""
    return {"objectives": (Objective(side=int(mark == "1"), type="escape", ships=(mark,), count=1),)}


def drive(row):
    blue = placed(ship(systems=[row.id], engines=[]))
    return shows(lambda event: isinstance(event, ev.Starfell), blue, hulk(), **escaping("A"))


def launches(event):
    return isinstance(event, ev.CraftLaunched)


def rearms(row):
    """A bomber that lies between its carrier and its target is back out in the second round, if it is rearmed."""
    bomber = placed(ship("fighter", launchers=[loaded("bomb-rack", "bomb-light")], engines=[]))
    carriers = [placed(ship(systems=["docking-clamp", *gear], engines=[])) for gear in ([], [row.id])]
    return [shows(launches, [each, bomber], hulk(at=(0, 0)), rounds=2) for each in carriers] == [False, True]


def weapon(row):
    if Trait.BOARDING in row.traits:
        return boards(weapons=[turret(row.id)])

    def sign(event):
        return lands(row.name)(event) or isinstance(event, ev.LockMade | ev.CableFixed | ev.CrewInhibited)

    # Only ships that lie still in one hex are alongside for a cable.
    armed = ship("battleship", weapons=[turret(row.id)], engines=[])
    red = hulk("scout") if Trait.TRACTOR in row.traits else hulk(at=(0, -min(1, row.ranges[0])))
    return shows(sign, placed(armed, heading="S" if row.ranges[0] == 0 else "N", crew="crack"), red)


def mount(row):
    """It fires into the last arc that it covers, off any hex row."""
    gun = {"type": "maser", "mount": row.id}
    at = {1: (1, -2), 2: (-2, 1), 3: (2, -1)}[row.arcs]

    def sign(event):
        return isinstance(event, ev.Fired) and dict(event.rolls[0].modifiers).get("off line", 0) == row.off_line_steps

    return shows(sign, placed(ship(weapons=[gun], engines=[])), hulk(at=at))


def delivers(launcher):
    """Every load in the launcher lands: a bomb from a fighter's run, a mine on a ship that cannot turn."""
    loads = design(launchers=[launcher]).loads

    def stage(load):
        if load.propulsion.kind == "bomb":
            return placed(ship("escort", launchers=[launcher], engines=[{"type": "inertial-flux", "size": 4}])), hulk()
        red = hulk(at=(0, -4), speed=2) if load.propulsion.kind == "mine" else hulk("dreadnought", (0, -1))
        if load.propulsion.fusion_age_scale:  # it could not catch a ship of a later age
            red = replace(red[0], progress_level=6), red[1]
        return placed(ship(launchers=[launcher], engines=[]), crew="green" if red[1]["speed"] else "crack"), red

    return all(shows(lands(load.name), *stage(load), rounds=14 if len(loads) > 1 else 3) for _, load in loads)


def loaded(launcher, propulsion, warhead="plasma"):
    kind = catalog.PROPULSION[propulsion].kind
    load = {"propulsion": propulsion, "warhead": warhead, "count": 10 if kind == "mine" else 1}
    return {"type": launcher, "load": [load | ({} if kind == "bomb" else {"guidance": "active-radar"})]}


def launcher(row):
    bodies = {"missile": "missile-light-pl7", "bomb": "bomb-light", "mine": "mine-light"}
    return all(delivers(loaded(row.id, bodies[kind])) for kind in row.carries)


def guidance(row):
    """Against a seeker with no qualities, at a quiet ship or a jamming one."""
    archer = ship(launchers=[rack(guidance=row.id)], engines=[])
    first, *others = archer.systems
    plain = replace(first, loads=(replace(first.loads[0], guidance=rows.Guidance(id="plain", name="Plain")),))
    control = replace(archer, systems=(plain, *others))
    return any(differs(placed(archer), control, hulk(defenses=defenses)) for defenses in ([], ["jammer"]))


def defense(row):
    if Trait.DRIVE_DETECTORS_ONLY in row.traits:
        blue = placed(ship(defenses=[row.id], systems=["stardrive"], engines=[]))
        return beats_ballast(row, blue, hulk(), **escaping("A"))
    partners = (
        ["capacitor"] if Trait.ABLATIVE in row.traits else ["ablative-shield-generator"] * bool(row.shield_points)
    )
    blue = placed(ship(defenses=[row.id, *partners], engines=[]))
    return any(beats_ballast(row, blue, gunship(), damage="tracks", sensors=sensors) for sensors in (False, True))


def sensor(row):
    """Beside the worst of sensors, which gives a track to assess and something for a remote network to extend."""
    blue = placed(ship(only=["command-deck", "em-detector", row.id], engines=[]))
    if Trait.FTL_EVENTS_ONLY in row.traits:
        return beats_ballast(row, blue, hulk(systems=["stardrive"]), **escaping("1"))
    return any(beats_ballast(row, blue, hulk(at=(0, -far)), sensors=True, radius=80) for far in (4, 70))


def control(row):
    systems = {Trait.CORE: ["fire-control-ordinary"], Trait.HELM: []}.get(
        next(iter(row.traits), None), ["computer-core-amazing"]
    )
    helm = [] if Trait.HELM in row.traits else ["cockpit"]
    blue = placed(ship("escort", only=[*helm, row.id, *systems, "mass-detector"], weapons=[turret("laser")]), speed=1)
    return beats_ballast(row, blue, gunship() if row.applies_to == "maneuver" else hulk(), sensors=True)


def armor(row):
    armored = ship(armor=row.id, engines=[])
    return differs(placed(armored), replace(armored, armor=None), gunship(), damage="tracks")


def plant(row):
    powered = ship(power_plants=[{"type": row.id, "size": 20}], weapons=[turret()], engines=[])
    return beats_ballast(row, placed(powered), hulk())


def engine(row):
    driven = ship("destroyer", engines=[{"type": row.id, "size": 80}], weapons=[turret()])
    return beats_ballast(row, placed(driven), hulk(at=(0, -20)))


def fitting(row):
    if row.capacity_unit == "craft-hull":
        carrier = placed(ship(systems=[{"type": row.id, "count": 10}]))
        return shows(launches, [carrier, placed(ship("fighter"), carrier="A")], hulk())
    if row.capacity_unit == "troops":
        return boards(systems=[row.id])
    if (row.category, row.capacity_unit) == ("hangar", "people"):
        doomed = placed(ship("destroyer", systems=[row.id], engines=[]))
        return shows(lambda event: isinstance(event, ev.ShipAbandoned) and event.saved, doomed, gunship(), rounds=9)
    if Trait.REARMS_QUICKLY in row.traits:
        return rearms(row)
    if row.id == "magazine":  # it feeds a tube more rounds than the tube holds
        tube = rack(4, "che", propulsion="missile-heavy-pl7", type="missile-tube")
        blue = placed(ship(launchers=[tube], systems=["magazine"], engines=[]))
        return shows(
            lambda event: isinstance(event, ev.SalvoLaunched) and event.salvo.id == "m4", blue, hulk(), rounds=4
        )
    # A gun that its plant cannot charge every round, and a hull too fast to turn every round.
    gun = {"weapons": [turret("weak-force-gun")], "only": [*BARE, row.id]}
    starved = placed(ship(power_plants=[{"type": "quantum-cell", "size": 3}], engines=[], **gun))
    clumsy = placed(ship("battleship", **gun), heading="S", speed=4)
    return beats_ballast(row, starved, hulk("dreadnought", (0, -25), 4), rounds=6) or beats_ballast(row, clumsy, hulk())


def hull(row):
    """Its size is in the attacker's roll, and the hit finds a place in it."""
    bare = ship(row.id, only=["command-deck"], power_plants=[], engines=[])
    sized = []

    def sign(event):
        if isinstance(event, ev.Fired):
            sized.append(dict(event.rolls[0].modifiers).get("target size", 0) == row.target_modifier)
        return isinstance(event, ev.HitLocated) and all(sized)

    return shows(sign, placed(bare), hulk("destroyer", (0, -1), weapons=[turret("maser", barrels=4)]))


STAGES = {
    "hulls": hull,
    "layouts": lambda row: hull(next(each for each in catalog.HULLS.values() if each.layout == row.id)),
    "armor": armor,
    "power_plants": plant,
    "engines": engine,
    "ftl": drive,
    "weapons": weapon,
    "mounts": mount,
    "launchers": launcher,
    "propulsion": lambda row: delivers(loaded("ordnance-cell", row.id)),
    "warheads": lambda row: delivers(loaded("missile-rack", "missile-medium-pl8", row.id)),
    "guidance": guidance,
    "packages": lambda row: delivers(row.id),
    "defenses": defense,
    "sensors": sensor,
    "command": control,
    "fittings": fitting,
}


@pytest.mark.parametrize(
    ("table", "item"),
    [
        pytest.param(table, item, id=f"{table.name}:{item}")
        for table in TABLES
        for item in table
        if item not in _EXEMPT_IDS
    ],
)
def test_every_combat_item_leaves_a_trace_in_the_captains_hands(table, item):
    assert STAGES[table.name](table[item])


def test_each_exemption_names_one_item_once():
    ids = [item for table in TABLES for item in table]
    assert [item for item in _EXEMPT_IDS if ids.count(item) != 1 or _EXEMPT_IDS.count(item) != 1] == []


@pytest.mark.parametrize(
    ("table", "item"),
    [
        ("CONTROLS", "launch-tower"),
        ("FITTINGS", "security-suite"),
        ("CONTROLS", "radio-transceiver"),
        ("FITTINGS", "workshop"),
        ("POWER_PLANTS", "fuel-tank"),
    ],
)
def test_the_walk_finds_no_trace_of_an_item_that_does_nothing(table, item):
    table = getattr(catalog, table)
    assert not STAGES[table.name](table[item])
