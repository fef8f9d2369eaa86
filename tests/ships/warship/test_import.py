"""Designs from the Warship Generator."""

import json
from collections import Counter

import pytest

from tactical import catalog
from tactical.files.finding import FileError
from tactical.hexes import ZERO_ARCS, Arc
from tactical.lab.simulate import fight
from tactical.scenarios.loading import load_scenario
from tactical.ships.design import Kind
from tactical.ships.loading import load_ship, read_ship
from tests.ships.warship.designs import craft, full_cruiser, gnat, gun, loaded, missile, row, warship, write, zones


@pytest.fixture
def imported(tmp_path):
    def imported(hull="destroyer", **fields):
        found = load_ship(str(write(tmp_path, warship(hull, **fields))))
        assert found.errors == ()
        return found

    return imported


@pytest.fixture
def cruiser(tmp_path):
    write(tmp_path, gnat(), "gnat.warship.json")
    return write(tmp_path, full_cruiser())


def aboard(found, item):
    return [system for system in found.design.systems if system.item.id == item]


def told(warnings, *parts):
    return any(all(part in warning for part in parts) for warning in warnings)


def test_a_design_with_something_in_every_list_loses_nothing(cruiser):
    found = load_ship(str(cruiser))
    design = found.legal_design()
    assert found.lost == ()
    assert (design.name, design.role, design.armor.id, design.troops) == ("Tern", "Flagship", "cerametal-medium", 12)
    assert (design.hull_points_total, design.weapon_barrels) == (384, 5)
    assert [system.size for system in aboard(found, "fuel-tank")] == [2, 2, 4]
    assert [(each.name, count) for each, count in found.craft] == [("Gnat", 2)]


@pytest.mark.parametrize("damage", ["compartments", "tracks"])
def test_an_imported_ship_fights_and_launches_its_craft(cruiser, damage):
    (path := cruiser.with_name("meeting.yaml")).write_text(
        f"name: Meeting\nrules: {{damage: {damage}}}\nround_limit: 3\nsides:\n"
        "  - ships: [{design: tern.warship.json, at: [0, 3]}]\n"
        "  - ships: [{design: tern, at: [0, -3]}]\n"
    )
    setup = load_scenario(str(path))
    assert [(ship.name, ship.craft) for ship in setup.ships if ship.carrier] == [("Gnat", 2)] * 2
    assert fight(setup, ("captain", "cadet"), None, 1).events["fired"]


def test_a_yaml_carrier_may_carry_imported_craft(tmp_path):
    write(tmp_path, gnat(), "gnat.warship.json")
    (path := tmp_path / "tender.yaml").write_text(
        "{name: Tender, hull: hauler, systems: [command-deck, {type: hangar, size: 10, craft: gnat.warship.json}]}"
    )
    assert [(each.name, count) for each, count in load_ship(str(path)).craft] == [("Gnat", 1)]


@pytest.mark.parametrize(
    ("key", "table"),
    [
        ("powerPlants", catalog.POWER_PLANTS),
        ("engines", catalog.ENGINES),
        ("defenses", catalog.DEFENSES),
        ("sensors", catalog.SENSORS),
        ("commandControl", catalog.CONTROLS),
        ("hangarMisc", catalog.FITTINGS),
        ("weapons", catalog.WEAPONS),
        ("launchSystems", catalog.LAUNCHERS),
    ],
)
def test_every_id_of_a_table_comes_aboard(imported, key, table):
    found = imported("dreadnought", **{key: [row(id, quantity=1, hullPoints=20) for id in table]})
    assert set(table) <= {(system.fitting or system.item).id for system in found.design.systems}


def test_every_hull_and_armor_is_read_however_ill_it_suits_the_rest(imported):
    for hull, armor in zip(catalog.HULLS, list(catalog.ARMOR) * 2, strict=False):
        design = imported(hull, armor={"id": armor}).design
        assert (design.hull.id, design.armor.id) == (hull, armor)


def test_the_generators_own_names_for_berths_are_known(imported):
    classes = [f"{kind}-{rank}-class" for kind in ("staterooms", "troop-staterooms") for rank in ("1st", "2nd")]
    ids = [*classes, "troop-bunkroom", "troop-quarters", "passenger-quarters", "passenger-bunkroom-3rd-class"]
    found = imported(accommodations=[row(id, quantity=1) for id in ids])
    assert [found.design.systems[i].size for i in found.design.of_kind(Kind.BERTHS)] == [2, 2, 2, 2, 3, 2, 2, 3]
    assert (found.lost, found.design.troops) == ((), 2 + 4 + 20 + 6)


def test_a_row_of_mounts_keeps_its_barrels_refit_concealment_and_arcs(imported):
    weapon = gun(
        "plasma-cannon-mod", barrels="quadruple", arcs=["zero-port", "port", "aft"], concealed=True, quantity=2
    )
    mounts = imported(weapons=[weapon]).design.mounts.values()
    assert [(each.barrels, each.concealed, "burst" in each.weapon.modes) for each in mounts] == [(4, True, True)] * 2
    assert {each.arcs for each in mounts} == {(Arc.AFT, Arc.PORT, Arc.ZERO_PORT)}


def test_a_zero_arc_ahead_or_astern_is_both_halves(imported):
    (mount,) = imported(weapons=[gun("laser", "standard", arcs=["zero-aft", "port"])]).design.mounts.values()
    assert mount.arcs == (Arc.PORT, *ZERO_ARCS)


def test_a_guns_load_and_expansion_are_for_each_mount(imported):
    found = imported(weapons=[gun("accelerator", "standard", quantity=2, extraHp=1, magazineLoadout=loaded(mrb=10))])
    guns = [
        (each.size, each.mount.weapon.default_warhead, each.mount.warheads) for each in aboard(found, "accelerator")
    ]
    assert (guns, found.lost) == ([(10, "mrb", 10)] * 2, ())


def test_a_mixed_magazine_is_shared_among_the_mounts_and_what_is_over_is_named(imported):
    mixed = loaded(mrb=4, plasma=6, aa_burst=2)
    found = imported(weapons=[gun("accelerator", quantity=2, magazineLoadout=mixed)])
    guns = [(each.weapon.default_warhead, each.warheads) for each in found.design.mounts.values()]
    assert guns == [("mrb", 8), ("plasma", 12)]
    assert told(found.lost, "weapons[1]", "left out 4 'aa-burst'")


def test_a_launchers_load_and_expansion_are_for_the_whole_row(imported):
    found = imported(
        ordnanceDesigns=[missile("dart"), missile("maul", "matter", "missile-heavy-pl7")],
        launchSystems=[row("missile-tube", quantity=3, extraHp=4, loadout=loaded(dart=12, maul=10))],
    )
    tubes = aboard(found, "missile-tube")
    assert [tube.size for tube in tubes] == [5, 4, 4]
    assert sum((Counter({each.warhead.id: each.count}) for _, each in found.design.loads), Counter()) == {
        "plasma": 12,
        "matter": 10,
    }
    assert all(sum(each.count * each.propulsion.size for each in t.loads) <= t.launcher.capacity for t in tubes)


def test_bombs_and_mines_take_the_casing_of_their_size_and_mines_stay_in_patterns(imported):
    egg = {"id": "egg", "category": "bomb", "size": "medium", "warheadId": "che"}
    burr = {"id": "burr", "category": "mine", "size": "light", "warheadId": "plasma", "guidanceId": "proximity"}
    found = imported(
        ordnanceDesigns=[egg, burr],
        launchSystems=[
            row("bomb-rack", quantity=1, loadout=loaded(egg=2)),
            row("minelayer", quantity=2, extraHp=5, loadout=loaded(burr=30)),
        ],
    )
    assert [(each.propulsion.id, each.guidance and each.guidance.id, each.count) for _, each in found.design.loads] == [
        ("bomb-medium", None, 2),
        ("mine-light", "proximity", 20),
        ("mine-light", "proximity", 10),
    ]


@pytest.mark.parametrize(("launcher", "rounds", "lost"), [("missile-tube", 16, False), ("missile-rack", 8, True)])
def test_a_magazines_rounds_go_to_a_launcher_that_reloads(imported, launcher, rounds, lost):
    found = imported(
        ordnanceDesigns=[missile("dart")],
        launchSystems=[row(launcher, quantity=1, loadout=loaded(dart=8))],
        hangarMisc=[row("magazine", quantity=2, ordnanceLoadout=loaded(dart=8))],
    )
    assert [each.count for _, each in found.design.loads] == [rounds]
    assert told(found.lost, "hangarMisc[1]", "8 spare") == lost


def test_computers_keep_their_links_and_a_core_is_one_core(imported):
    found = imported(
        "heavy-cruiser",
        weapons=[gun("matter-beam"), gun("laser-mod")],
        launchSystems=[row("missile-rack", quantity=1)],
        sensors=[row("ladar", quantity=4), row("em-detector", id="ears", quantity=2)],
        commandControl=[
            row("computer-core-good", quantity=2),
            row("attack-computer", linkedWeaponBatteryKey="laser-mod:turret"),
            row("fire-control-good", linkedWeaponBatteryKey="missile-rack:launcher"),
            row("sensor-control-good", linkedSensorId="ears"),
        ],
    )
    assert [(each.size, each.serves) for each in found.design.systems if each.control] == [
        (2, None),
        (0.5, "laser"),
        (1, "missile-rack"),
        (1, "em-detector"),
    ]


def test_sensors_keep_their_arcs_or_fill_them_clockwise(imported):
    found = imported(sensors=[row("ladar", quantity=2, arcs=["aft", "port"]), row("ir-detector", quantity=3)])
    assert [each.arcs for each in aboard(found, "ladar")] == [("aft",), ("port",)]
    assert [each.arcs for each in aboard(found, "ir-detector")] == [("forward",), ("starboard",), ("aft",)]


def test_rows_and_their_sections_keep_their_zones(imported):
    halves = [{"id": "one"}, {"id": "two"}]
    found = imported(
        powerPlants=[row("mass-reactor", id="pp-7", hullPoints=20)],
        ftlDrive=row("stardrive", hullPoints=8, subSystems=halves),
        defenses=[row("deflection-inducer", quantity=8, subSystems=halves)],
        damageDiagramZones=zones(
            F=["pp-pp-7", "eng-induction-engine"],
            P=["ftl-stardrive-one", "def-deflection-inducer-one"],
            S=["ftl-stardrive-two", "def-deflection-inducer-two"],
            A=[],
        ),
    )
    assert {each.zone for item in ("mass-reactor", "induction-engine") for each in aboard(found, item)} == {"F"}
    for item in ("stardrive", "deflection-inducer"):
        assert [sum(each.size_in(zone) for each in aboard(found, item)) for zone in "PS"] == [4, 4]


@pytest.mark.parametrize(
    ("version", "quantity", "units"),
    [("1.2", 1, 4), ("1.2", 4, 16), ("1.0", 4, 4), ("1.0", 10, 12), ("1.1", 8, 8), ("1.1", 2, 8)],
)
def test_countermeasures_are_sets_but_an_older_file_may_count_units(imported, version, quantity, units):
    found = imported("heavy-cruiser", version=version, defenses=[row("chaff", quantity=quantity)])
    assert [each.units for each in aboard(found, "chaff")] == [units]


def test_version_1_0_reads_as_its_later_self(imported):
    def saved(version, laser, berth, extra):
        return imported(
            version=version,
            weapons=[gun(laser)],
            accommodations=[row(berth, quantity=1)],
            commandControl=[row("attack-computer", linkedWeaponBatteryKey=f"{laser}:turret")],
            launchSystems=[row("missile-tube", quantity=1, **{extra: 3})],
        )

    new = saved("1.2", "laser-mod", "staterooms-1st-class", "extraHp")
    for laser in ("laser-burst", "laser-auto"):
        old = saved("1.0", laser, "staterooms", "extraCapacity")
        assert (old.design.systems, old.lost) == (new.design.systems, ())


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        ({"weapons": [gun("fusion-bore", quantity=3)]}, "hull points of 176"),
        ({"weapons": [gun("matter-beam", "standard", arcs=["forward"], quantity=4)]}, "25% limit"),
        ({"weapons": [gun("laser", "bank")]}, "PL 8"),
        ({"weapons": [gun("matter-beam")], "damageDiagramZones": zones(A=["wpn-matter-beam"])}, "cannot bear"),
        ({"commandControl": []}, "no command-deck"),
        ({"designTechTracks": ["A"]}, "tech track"),
    ],
)
def test_a_breach_of_our_rules_is_a_warning_and_never_a_refusal(imported, fields, warning):
    assert told(imported(**fields).warnings, warning, "Allowed")


def test_the_generators_totals_follow_its_own_arithmetic(cruiser):
    space = 16 + (45 + 5 + 2) + (38 + 2) + (32 + 4) + (4 + 12 + 4 + 2 + 16) + (16 + 4 + 16)
    space += (6 + 2 * 2 + 1 + 1) + 2 + (20 + 6 + 2 + 2) + (20.5 + 2 * 3 + 10) + (8 + 5)
    drawn = 29 + 32 + 4 + (32 + 4 + 16) + 2 + 4 + (22 + 6 + 7) + (2 + 2)
    theirs = read_ship(cruiser).their_totals
    assert (theirs.hull_points_used, theirs.power_required, theirs.power_generated) == (space, drawn, 167.5)
    assert theirs.acceleration == pytest.approx(38 / 32)


@pytest.mark.parametrize(
    ("fields", "difference"),
    [
        ({"engines": [row("induction-engine", hullPoints=20)]}, "acceleration 2, not 2.5"),
        ({"engines": [row("particle-impulse", hullPoints=9)]}, "power drawn 14.75, not 15"),
        ({"powerPlants": [row("mass-reactor", hullPoints=21)]}, "power made 74, not 73.5"),
        ({"weapons": [gun("plasma-cannon")]}, "hull points used 61, not 61.5"),
        ({"weapons": [gun("accelerator", magazineLoadout=loaded(mrb=8))]}, "cost 60,560,000, not 62,460,000"),
    ],
)
def test_where_its_arithmetic_differs_the_designer_is_given_both_figures(imported, fields, difference):
    assert told(imported(**fields).warnings, "our arithmetic", difference)


def test_where_the_arithmetic_agrees_nothing_is_said(tmp_path):
    assert not told(load_ship(str(write(tmp_path, gnat(weapons=[])))).warnings, "our arithmetic")


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"activeMods": [{"name": "Big Guns", "version": "2.0"}]}, ["Big Guns 2.0"]),
        ({"weapons": [gun("laser"), gun("wave-gun")]}, ["weapons[2]", "wave-gun"]),
        ({"weapons": [gun("laser", "spinal")]}, ["spinal"]),
        ({"weapons": [gun("laser", barrels="octuple")]}, ["octuple"]),
        ({"weapons": [gun("laser", arcs=["dorsal"])]}, ["dorsal"]),
        ({"weapons": [gun("accelerator")]}, ["no warheads", "low-yield-nuke"]),
        ({"ftlDrive": row("slipstream", hullPoints=8)}, ["ftlDrive", "slipstream"]),
        ({"armorLayers": [{"id": "alloy-medium"}, {"id": "alloy-heavy"}]}, ["left out 'alloy-medium'"]),
        ({"designTechTracks": ["Z"]}, ["'Z'"]),
        ({"launchSystems": [row("bomb-bay", loadout=loaded(egg=3))]}, ["launchSystems[1]", "3 of 'egg'"]),
        (
            {"ordnanceDesigns": [missile("dart", "goo")], "launchSystems": [row("bomb-bay", loadout=loaded(dart=1))]},
            ["Dart", "goo"],
        ),
        ({"commandControl": [row("sensor-control-good", linkedSensorId="gone")]}, ["linked to nothing"]),
        (
            {
                "weapons": [gun("laser"), gun("laser", "sponson")],
                "commandControl": [row("attack-computer", linkedWeaponBatteryKey="laser:turret")],
            },
            ["every mount of 'laser'"],
        ),
        ({"lifeSupport": [row("autosupport", quantity=1, extraHp=3)]}, ["3 extra hull points"]),
        ({"damageDiagramZones": zones(FFP=["pp-mass-reactor"])}, ["no zone 'FFP'"]),
        ({"hitLocationChart": {"hitDie": 8}}, ["hitLocationChart"]),
        ({"designType": "station", "stationType": "ground-base"}, ["ground-base", "landed"]),
        ({"embarkedCraft": [craft("gnat.warship.json")]}, ["embarkedCraft"]),
        ({"version": "1.4"}, ["1.4"]),
    ],
)
def test_what_cannot_be_carried_over_is_named(imported, fields, named):
    lost = imported(**fields).lost
    assert told(lost, "tern.warship.json", *named), lost


@pytest.mark.parametrize("stored", ["C:\\My Ships\\Gnat.warship.json", "/Users/ada/gnat.warship.json"])
def test_craft_are_found_by_file_name_beside_the_carrier(imported, tmp_path, stored):
    write(tmp_path, gnat(activeMods=[{"name": "Swarm", "version": "1"}]), "gnat.warship.json")
    found = imported(hangarMisc=[row("docking-clamp", quantity=3, loadout=[craft(stored, 3)])])
    assert [(each.name, count) for each, count in found.craft] == [("Gnat", 3)]
    assert told(found.lost, "gnat.warship.json", "Swarm")


def test_the_stored_path_of_a_craft_is_never_opened(imported, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    path = write(elsewhere, gnat(), "gnat.warship.json")
    found = imported(
        hangarMisc=[row("hangar", quantity=20, loadout=[craft(str(path)), craft(f"elsewhere/{path.name}")])]
    )
    assert found.craft == ()
    assert told(found.lost, "'Gnat'", "Put gnat.warship.json beside")


def two_darts(imported, tmp_path, **blue):
    write(tmp_path, gnat(name="Red Dart"), "Dart.warship.json")
    loadout = [
        craft(r"C:\Red\Dart.warship.json", 2, name="Red Dart", hullName="Fighter"),
        craft(r"C:\Blue\Dart.warship.json", 3, **{"name": "Blue Dart", "hullName": "Cutter"} | blue),
    ]
    found = imported("heavy-cruiser", hangarMisc=[row("hangar", quantity=100, loadout=loadout)])
    return [(each.name, each.hull.id, count) for each, count in found.craft], found.lost


@pytest.mark.parametrize("blue", [{}, {"hullName": "Fighter"}, {"name": "Red Dart"}])
def test_a_craft_is_not_replaced_by_another_of_the_same_file_name(imported, tmp_path, blue):
    carried, lost = two_darts(imported, tmp_path, **blue)
    assert carried == [("Red Dart", "fighter", 2)]
    assert told(lost, "left out 3", "another craft", " Dart.warship.json.")


def test_the_second_craft_of_a_file_name_is_found_under_its_own_name(imported, tmp_path):
    write(tmp_path, gnat(name="Blue Dart") | {"hull": {"id": "cutter"}}, "Blue Dart.warship.json")
    assert two_darts(imported, tmp_path)[0] == [("Red Dart", "fighter", 2), ("Blue Dart", "cutter", 3)]


def test_a_craft_that_was_renamed_after_it_was_loaded_is_kept_with_a_note(imported, tmp_path):
    write(tmp_path, gnat(name="Midge"), "gnat.warship.json")
    found = imported(hangarMisc=[row("hangar", quantity=20, loadout=[craft("gnat.warship.json", hullName="Fighter")])])
    assert [each.name for each, _ in found.craft] == ["Midge"]
    assert told(found.lost, "'Midge'", "'Gnat'")


@pytest.mark.parametrize(("seats", "differs"), [(1, True), (4, False)])
def test_a_crew_larger_than_the_cockpit_is_explained(imported, seats, differs):
    lost = imported("cutter", commandControl=[row("cockpit", quantity=seats)]).lost
    assert told(lost, "the crew is 4, not", "seats") == differs


def test_a_ship_that_carries_itself_carries_one_that_is_empty(imported):
    found = imported(hangarMisc=[row("hangar", quantity=20, loadout=[craft("tern.warship.json")])])
    assert [count for _, count in found.craft] == [1]
    assert told(found.lost, "cannot carry craft")


def test_a_picture_does_not_count_toward_the_limit_of_2_mb(imported):
    assert imported(imageData="A" * 3_000_000).design.name == "Tern"
    with pytest.raises(FileError, match="2 MB"):
        imported(lore="A" * 3_000_000)


@pytest.mark.parametrize("name", ["Tern (2).json", "TERN.WARSHIP.JSON", "tern.warship.json.txt"])
def test_it_is_known_under_the_names_that_a_download_gets(tmp_path, name):
    assert load_ship(str(write(tmp_path, warship(), name))).form.imported


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_reads_the_same_as_windows_saves_it(tmp_path, encoding):
    text = json.dumps(warship(name="Étoile 星"), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    (path := tmp_path / "tern.warship.json").write_bytes(text.encode(encoding))
    assert load_ship(str(path)).design.name == "Étoile 星"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(warship(version="2.0")), "'2.0' cannot be read"),
        (json.dumps(warship(version=None)), "version: missing"),
        (json.dumps(warship() | {"hull": None}), "hull: none is chosen"),
        (json.dumps(warship("destoyer")), "Did you mean 'destroyer'"),
        (json.dumps(warship("ark", activeMods=[{"name": "Arks"}])), "the mod Arks"),
        (json.dumps(warship(weapons=[gun("laser", quantity="some")])), r"weapons\[1\].quantity: expected a whole"),
        (json.dumps(warship(weapons=[gun("laser", quantity=99_999)])), "limit of 2,000"),
        (json.dumps(warship())[:-40], "ends too soon"),
        ('{"version": "1.2",}', "a comma too many"),
        ('{"version": "1.2", "version": "1.1"}', "repeated key 'version'"),
        ("// mine\n{}", "no comments"),
        ("```json\n{}\n```", "remove the ```"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "expected one ship"),
        ("", "empty"),
    ],
    ids=lambda each: each[:20],
)
def test_a_file_that_cannot_be_read_is_told_why(tmp_path, text, cause):
    (path := tmp_path / "tern.warship.json").write_text(text)
    with pytest.raises(FileError, match=f"tern.warship.json.*{cause}"):
        load_ship(str(path))
