import pytest

from tactical import catalog
from tactical.catalog.punch import Grade
from tactical.hexes import ZERO_ARCS, Arc
from tactical.ships.equipment import units_to_cover
from tests.factories import design, rack, ship_yaml, survey_of, turret


def fitted(hull="battleship", **weapon):
    return design(hull, weapons=[weapon]).systems[0]


def errors(hull="destroyer", **fields):
    return "\n".join(survey_of(ship_yaml(hull, **fields)).errors)


def test_a_triple_matter_beam_turret_is_28_hull_points_33_power_and_50_million():
    system = fitted(**turret(barrels=3))
    assert (system.size, system.power, system.cost) == (28, 33, 50_000_000)


def test_a_fixed_plasma_torpedo_is_8_hull_points_15_power_and_7_and_a_half_million():
    system = fitted(type="plasma-torpedo", mount="fixed")
    assert (system.size, system.power, system.cost) == (8, 15, 7_500_000)


@pytest.mark.parametrize(
    ("weapon", "sizes"),
    [
        ("laser", [1, 1, 1]),
        ("ir-laser", [2, 2, 3]),
        ("plasma-cannon", [3, 2, 4]),
        ("particle-beam", [4, 3, 5]),
        ("heavy-laser", [5, 4, 6]),
        ("needle-driver", [6, 5, 8]),
        ("neutron-gun", [7, 5, 9]),
        ("gauss-gun", [8, 6, 10]),
        ("accelerator", [9, 7, 11]),
        ("plasma-torpedo", [10, 8, 13]),
        ("fusion-laser", [12, 9, 15]),
        ("boson-gun", [20, 15, 25]),
        ("tunneling-driver", [30, 23, 38]),
    ],
)
def test_standard_fixed_and_turret_mounts_round_halves_up(weapon, sizes):
    assert [fitted(type=weapon, mount=mount).size for mount in ("standard", "fixed", "turret")] == sizes


def test_barrels_and_then_concealment_multiply_the_mount():
    assert [fitted(**turret(barrels=barrels)).size for barrels in (1, 2, 3, 4)] == [14, 21, 28, 35]
    assert fitted(**turret(barrels=3, concealed=True)).size == 42


def test_rapid_fire_is_added_before_the_mount():
    system = fitted(**turret("plasma-cannon", rapid=True))
    assert (system.size, system.power) == (5, 5)
    assert {"burst", "autofire"} <= set(system.mount.weapon.modes)


@pytest.mark.parametrize(("mount", "arcs"), [("fixed", 1), ("standard", 1), ("sponson", 2), ("turret", 3), ("bank", 3)])
def test_each_mount_covers_its_number_of_arcs_and_zero_arcs_do_not_count(mount, arcs):
    quadrants = ["forward", "port", "starboard", "aft"]
    zero = ["zero-port"] * (mount != "fixed")
    assert not errors(weapons=[{"type": "maser", "mount": mount, "arcs": quadrants[:arcs] + zero}])
    assert "arcs" in errors(weapons=[{"type": "maser", "mount": mount, "arcs": quadrants[: arcs + 1]}])


@pytest.mark.parametrize("weapon", ["matter-beam", "sliver-gun"])
def test_a_bank_takes_only_beams_of_pl_8_and_up(weapon):
    assert "bank" in errors(weapons=[{"type": weapon, "mount": "bank"}])


@pytest.mark.parametrize(
    ("hull", "weapon", "mount", "arcs", "halves"),
    [
        ("destroyer", "accelerator", "standard", ["port"], {Arc.ZERO_PORT}),
        ("destroyer", "laser", "sponson", ["forward", "starboard"], {Arc.ZERO_STARBOARD}),
        ("destroyer", "laser", "standard", ["aft"], set(ZERO_ARCS)),
        ("destroyer", "gauss-gun", "turret", ["port", "starboard"], set(ZERO_ARCS)),
        ("destroyer", "laser", "standard", ["forward", "zero-port"], {Arc.ZERO_PORT}),
        ("destroyer", "laser", "fixed", ["forward"], set()),
        ("destroyer", "bomb-projector", "standard", ["port"], set()),
        ("destroyer", "matter-torpedo", "standard", ["port"], set()),
        ("escort", "matter-torpedo", "fixed", ["forward"], set(ZERO_ARCS)),
    ],
)
def test_light_guns_and_all_small_craft_weapons_bear_on_the_zero_arc(hull, weapon, mount, arcs, halves):
    assert set(fitted(hull, type=weapon, mount=mount, arcs=arcs).mount.arcs) & set(ZERO_ARCS) == halves


def test_a_40_point_ship_may_have_10_points_of_standard_mounts_on_one_arc():
    forward = {"type": "laser", "arcs": ["forward"]}
    assert not errors("escort", weapons=[forward | {"count": 10}, {"type": "laser", "arcs": ["aft"]}, turret("laser")])
    assert "25%" in errors("escort", weapons=[forward | {"count": 11}])


@pytest.mark.parametrize(
    ("defense", "hull", "units"),
    [
        ("deflection-inducer", "escort", 2),
        ("deflection-inducer", "heavy-cruiser", 20),
        ("deflection-inducer", "scout", 2),
        ("jammer", "armored-cruiser", 5),
        ("chaff", "armored-cruiser", 5),
    ],
)
def test_a_bare_defense_is_just_enough_units_to_cover_the_base_hull(defense, hull, units):
    assert units_to_cover(catalog.DEFENSES[defense], catalog.HULLS[hull]) == units
    assert sum(system.units for system in design(hull, defenses=[defense]).systems if system.defense) == units


@pytest.mark.parametrize(
    ("hull", "screen"),
    [
        ("destroyer", "deflection-inducer"),
        ("escort", "magnetic-screen"),
    ],
)
def test_a_screen_of_more_than_4_hull_points_has_at_least_four_generators(hull, screen):
    assert sum(bool(system.defense) for system in design(hull, defenses=[screen]).systems) >= 4


def test_a_bomb_rack_holds_two_medium_bombs():
    def bombs(count):
        return [{"type": "bomb-rack", "load": [{"propulsion": "bomb-medium", "warhead": "mrb", "count": count}]}]

    assert not errors(launchers=bombs(2))
    assert "holds 4" in errors(launchers=bombs(3))


def test_a_mass_reaction_warhead_is_too_big_for_a_light_missile():
    assert "size 2" in errors(launchers=[rack(warhead="mrb", propulsion="missile-light-pl7")])
    assert not errors(launchers=[rack(warhead="mrb")])


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"weapons": [turret(count=9)]}, "of 176"),
        ({"launchers": [rack(guidance=None)]}, "needs guidance"),
        ({"systems": ["fire-control-good", "computer-core-ordinary"]}, "computer-core-good"),
        ({"systems": ["cockpit"]}, "up to 50"),
        ({"armor": "neutronite-super-heavy"}, "medium ship"),
        ({"weapons": [{"type": "laser", "arcs": ["forward"], "zone": "A"}]}, "cannot bear"),
        ({"weapons": [turret(count=4, zone="F")]}, "limit of 44"),
        ({"weapons": [turret()], "progress_level": 6}, "PL 7"),
    ],
)
def test_an_illegal_design_is_told_why(fields, complaint):
    assert complaint in errors(**fields)


def test_a_ship_needs_a_helm():
    assert "command-deck" in survey_of("{name: T, hull: destroyer}").errors[0]


def test_too_little_power_or_too_few_berths_is_only_a_warning():
    found = survey_of(ship_yaml(power_plants=[{"type": "mass-reactor", "size": 2}]))
    assert not found.errors
    assert all(any(word in warning for warning in found.warnings) for word in ("power", "berths"))


@pytest.mark.parametrize(("size", "acceleration"), [(7, 0), (8, 1), (23, 2), (24, 3), (47, 4)])
def test_acceleration_reads_the_highest_column_reached(size, acceleration):
    assert design(engines=[{"type": "induction-engine", "size": size}]).acceleration == acceleration


@pytest.mark.parametrize(("hull", "size"), [("destroyer", 3), ("heavy-cruiser", 6), ("battleship", 10)])
def test_a_command_deck_grows_with_the_hull_up_to_10(hull, size):
    assert [system.size for system in design(hull).systems if system.item.id == "command-deck"] == [size]


@pytest.mark.parametrize(
    ("hull", "fields", "grade"),
    [
        ("scout", {}, 2),
        ("destroyer", {}, 3),
        ("light-cruiser", {}, 4),
        ("battleship", {}, 5),
        ("dreadnought", {}, 6),
        ("dreadnought", {"plating": "all"}, 6),
        ("destroyer", {"plating": "all"}, 4),
        ("destroyer", {"armor": "neutronite-heavy"}, 4),
        ("light-cruiser", {"armor": "neutronite-super-heavy", "plating": "all"}, 5),
        ("medium-freighter", {}, 3),
        ("medium-freighter", {"plating": "all"}, 4),
        ("medium-freighter", {"armor": "neutronite-heavy"}, 4),
    ],
)
def test_toughness_goes_by_class_and_armour(hull, fields, grade):
    assert {each.toughness for each in design(hull, **fields).compartments} == {Grade.of_rank(grade)}


def test_plating_costs_a_tenth_of_the_hull_pro_rata_and_toughens_only_its_zones():
    plated = design(plating=["F", "FC", "A"])
    assert plated.hull_points_used - design().hull_points_used == 8
    assert {each.zone for each in plated.compartments if each.toughness.rank == 4} == {"F", "FC", "A"}


@pytest.mark.parametrize(
    ("sizes", "loads"),
    [
        ([20, 4], [24]),
        ([20, 5], [20, 5]),
        ([20, 15, 10, 4], [24, 25]),
        ([26, 26, 26], [26, 26, 26]),
        ([90], [30] * 3),
    ],
)
def test_a_zone_is_packed_largest_first_into_compartments_of_40_at_most(sizes, loads):
    ship = design("heavy-cruiser", systems=[{"type": "hangar", "size": size, "zone": "AS"} for size in sizes])
    hangars = [each for each in ship.compartments if each.zone == "AS"]
    assert [each.load for each in hangars] == loads


def test_compartments_are_labelled_by_the_least_size_that_holds_them():
    hangars = [f"{{type: hangar, size: {size}, zone: {zone}}}" for size, zone in [(2, "F"), (8, "P"), (9, "S")]]
    systems = ", ".join([*hangars, "{type: command-deck, zone: FC}", "{type: cargo-hold, zone: A}"])
    ship = design(text=f"{{name: T, hull: destroyer, systems: [{systems}]}}")
    assert [each.label for each in ship.compartments] == [
        "Small",
        "Medium",
        "Large",
        "Extra-Large",
        "Cargo Space",
    ]
    assert [each.crew for each in ship.compartments] == pytest.approx([80 * n / 22 for n in (2, 3, 8, 9, 0)], abs=1.5)
    assert (sum(each.crew for each in ship.compartments), ship.compartments[-1].crew) == (80, 0)


@pytest.mark.parametrize(
    ("weapon", "grade", "spread"),
    [
        ("laser", 0, 0),
        ("heavy-particle-beam", 4, 2),
        ("em-torpedo", 3, 4),
        ("wormhole-generator", 6, "all"),
        ("point-defense-gun", 1, 0),
        ("matter-beam", 4, 0),
        ("boson-gun", 5, 0),
        ("fusion-bore", 6, 2),
        ("accelerator", 3, 1),
    ],
)
def test_a_weapon_has_its_listed_grade_or_else_that_of_its_class(weapon, grade, spread):
    punch = fitted(type=weapon).mount.weapon.punch
    assert (punch.grade.rank, punch.spread) == (grade, spread)


@pytest.mark.parametrize(
    ("propulsion", "warhead", "grade", "spread"),
    [
        ("medium", "mrb", 3, 4),
        ("heavy", "mrb", 4, "all"),
        ("light", "plasma", 2, 0),
        ("heavy", "zero-point", 6, "all"),
    ],
)
def test_a_warheads_grade_can_depend_on_its_missile(propulsion, warhead, grade, spread):
    ((_, load),) = design(launchers=[rack(1, warhead, propulsion=f"missile-{propulsion}-pl7")]).loads
    assert (load.punch.grade.rank, load.punch.spread) == (grade, spread)
