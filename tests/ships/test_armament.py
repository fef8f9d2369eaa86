import pytest

from tactical import catalog
from tactical.battle.state import Step
from tactical.catalog.punch import Grade
from tactical.hexes import QUADRANTS
from tactical.rules.fire.gunnery import fires_in
from tests.factories import design, rack, ship_yaml, survey_of, turret


def fitted(weapon, **fields):
    return design("dreadnought", weapons=[{"type": weapon, **fields}]).systems[0]


def errors(**fields):
    return "\n".join(survey_of(ship_yaml("battleship", **fields)).errors)


@pytest.mark.parametrize(
    ("weapon", "hull", "power", "cost"),
    [
        ("laser", 2, 3, 200_000),
        ("ir-laser", 3, 3, 450_000),
        ("x-ray-laser", 3, 4, 650_000),
        ("plasma-cannon", 4, 5, 600_000),
        ("maser", 5, 6, 700_000),
        ("pulse-maser", 8, 8, 6_000_000),
    ],
)
def test_burst_and_autofire_come_only_with_the_rapid_refit_and_its_price(weapon, hull, power, cost):
    plain, rapid = fitted(weapon), fitted(weapon, rapid=True)
    assert (rapid.size, rapid.power, rapid.cost) == (hull, power, cost)
    assert set(rapid.mount.weapon.modes) - set(plain.mount.weapon.modes) == {"burst", "autofire"}


@pytest.mark.parametrize(
    ("weapon", "hull", "power", "cost", "grade"),
    [
        ("maser", 4, 3, 400_000, Grade.EXTRA_GOOD),
        ("medium-maser", 5, 3.5, 10_000_000, Grade.SEMI_AMAZING),
        ("heavy-maser", 8, 6, 30_000_000, Grade.AMAZING),
        ("super-heavy-maser", 20, 15, 120_000_000, Grade.SUPER_AMAZING),
        ("light-graser", 10, 6, 40_000_000, Grade.EXTRA_GOOD),
        ("super-heavy-graser", 50, 30, 200_000_000, Grade.AMAZING),
    ],
)
def test_scaled_weapons_are_a_fifth_more_double_and_five_times_the_light_one(weapon, hull, power, cost, grade):
    system = fitted(weapon)
    assert (system.size, system.power, system.cost, system.mount.weapon.punch.grade) == (hull, power, cost, grade)


@pytest.mark.parametrize(("weapon", "most"), [("heavy-graser", 5), ("super-heavy-graser", 6), ("light-graser", 1)])
def test_a_heavy_weapon_comes_in_parts_of_4_or_more_and_a_super_heavy_one_of_8(weapon, most):
    ship = design("battleship", weapons=[{"type": weapon, "components": most}])
    parts = [piece.size for each in ship.compartments for piece in each.pieces if piece.system == 0]
    assert parts == pytest.approx([ship.systems[0].size / most] * most)
    assert "part" in errors(weapons=[{"type": weapon, "components": most + 1}])


@pytest.mark.parametrize(("weapon", "hull", "power"), [("graser", 7.5, 7.5), ("laser", 0.5, 1), ("light-graser", 5, 3)])
def test_a_pl_6_weapon_redesigned_at_pl_8_has_half_the_size_and_power_for_the_same_effect(weapon, hull, power):
    old, new = fitted(weapon), fitted(weapon, redesigned=True)
    assert (new.size, new.power, new.cost, new.item.pl) == (hull, power, old.cost / 2, 8)
    assert new.mount.weapon.punch == old.mount.weapon.punch


def test_no_mount_makes_a_weapon_take_no_space():
    assert fitted("laser", redesigned=True, mount="fixed").size == 0.5


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"weapons": [turret("matter-beam", redesigned=True)]}, "only a PL 6 weapon"),
        ({"weapons": [turret("graser", redesigned=True)], "progress_level": 7}, "Graser is PL 8"),
        ({"weapons": [turret("accelerator", warhead="matter")]}, "up to size 2"),
        ({"weapons": [turret("laser", warhead="che")]}, "fires no warheads"),
        ({"launchers": [rack(7, type="missile-tube")]}, "holds 12"),
        ({"launchers": [rack(9, type="missile-tube")], "systems": ["magazine"]}, "holds 12"),
        ({"launchers": [rack(5)], "systems": ["magazine"]}, "holds 8"),
    ],
)
def test_a_refit_or_load_that_the_rules_forbid_is_told_why(fields, complaint):
    assert complaint in errors(**fields)


def test_a_magazine_holds_four_more_size_points_for_a_launcher_that_reloads():
    assert errors(launchers=[rack(8, type="missile-tube")], systems=["magazine"]) == ""


def test_a_larger_gun_magazine_costs_a_hull_point_and_50_000_for_each_four_points():
    system = fitted("accelerator", extra=2)
    assert (system.size, system.cost, system.mount.warheads) == (11, 10_100_000, 12)


@pytest.mark.parametrize(("warhead", "grade", "spread"), [("mrb", Grade.EXTRA_GOOD, 1), ("che", Grade.ORDINARY, 0)])
def test_a_gun_takes_its_warheads_grade_with_a_spread_of_1_at_most(warhead, grade, spread):
    punch = fitted("accelerator", warhead=warhead).mount.weapon.punch
    assert (punch.grade, punch.spread) == (grade, spread)


@pytest.mark.parametrize("weapon", ["assault-network", "plasma-network"])
def test_a_weapon_network_bears_on_every_arc(weapon):
    assert fitted(weapon).mount.quadrants == QUADRANTS


def test_the_missile_mount_is_a_tube_with_seven_points_of_magazine_and_twenty_missiles():
    system = design(launchers=["missile-mount"]).systems[0]
    assert (system.size, system.launcher.capacity, [load.count for load in system.loads]) == (10, 40, [10, 10])


SUPER_HEAVY = [weapon for weapon in catalog.WEAPONS.values() if weapon.least_component == 8]


@pytest.mark.parametrize("weapon", SUPER_HEAVY, ids=lambda weapon: weapon.id)
def test_a_super_heavy_model_is_dear_hard_to_aim_and_fires_after_the_beams(weapon):
    mount = design("battleship", weapons=[turret(weapon.id)]).mounts[0]
    assert weapon.cost >= catalog.WEAPONS["heavy-matter-beam"].cost
    assert weapon.accuracy > 0
    assert (weapon.modes, fires_in(mount)) == (("single",), Step.FIRE_SPECIAL)
