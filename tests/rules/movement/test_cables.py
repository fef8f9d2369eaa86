import pytest

from tactical.battle import events as ev
from tactical.battle.ship import Health, Status
from tactical.checks import Quality
from tactical.hexes import Heading
from tactical.rules.fire import gunnery
from tactical.rules.movement import cables
from tactical.rules.ordnance import missiles
from tests.factories import change, design, events, placed, rack, set_health, state_of, turret
from tests.rules.arsenal import cruiser, fire, land, next_round, rolls_of, scripted, send, targets


def grappler(hull="light-cruiser", target="scout", barrels=1, **course):
    winch = design(hull, weapons=[turret("cable-gun", barrels=barrels)])
    return state_of(placed(winch), placed(design(target), **course))


def rounds_to_contact(state):
    for rounds in range(1, 6):
        next_round(state)
        cables.reel(scripted(state))
        if cables.in_contact(state, "A"):
            return rounds
    return None


@pytest.mark.parametrize("course", [{"at": (0, -1)}, {"speed": 1}, {"heading": "NE"}])
def test_a_cable_gun_needs_the_same_hex_speed_and_heading(course):
    assert (targets(grappler()), targets(grappler(**course))) == (("1",), ())


@pytest.mark.parametrize(("roll", "rounds"), [(12, None), (11, 3), (5, 2), (2, 1)])
def test_a_cable_reels_its_target_in_over_3_2_or_1_rounds(roll, rounds):
    state = grappler()
    fire(state, roll, 1)
    assert not state.hits
    assert rounds_to_contact(state) == rounds


@pytest.mark.parametrize(
    ("hull", "target", "barrels", "rounds"),
    [("light-cruiser", "destroyer", 3, None), ("light-cruiser", "destroyer", 4, 1), ("escort", "destroyer", 1, 1)],
)
def test_each_cable_drags_50_hull_points_of_whichever_ship_is_lighter(hull, target, barrels, rounds):
    state = grappler(hull, target, barrels)
    fire(state, *[1, 1] * barrels)
    assert rounds_to_contact(state) == rounds


@pytest.mark.parametrize("fields", [{"speed": 1}, {"heading": Heading.NE}, {"status": Status.DESTROYED}])
def test_a_cable_snaps_when_the_courses_differ_or_a_ship_is_lost(fields):
    state = grappler()
    fire(state, 1, 1)
    change(state, "1", **fields)
    assert (rounds_to_contact(state), state.cables) == (None, ())


def test_a_cable_is_lost_with_its_gun_and_a_gun_holds_one_cable():
    state = grappler()
    fire(state, 1, 1)
    next_round(state)
    assert targets(state) == ()
    set_health(state, "A", "cable-gun", Health.OUT)
    assert rounds_to_contact(state) is None


def moored(**armament):
    """Ship 1 lies ahead of ship A, in contact with ship B."""
    winch = cruiser(weapons=[turret("cable-gun")])
    state = state_of([cruiser((0, 0), **armament), winch], placed(design("scout"), (0, -1)))
    cables.fix(scripted(state), "B", 0, "1", Quality.AMAZING)
    next_round(state)
    cables.reel(scripted(state))
    return state


@pytest.mark.parametrize(
    ("weapon", "roll", "landed"),
    [
        ("accelerator", 2, [("1", "amazing"), ("B", "good")]),
        ("accelerator", 5, [("1", "good"), ("B", "ordinary")]),
        ("accelerator", 11, [("1", "ordinary")]),
        ("matter-beam", 2, [("1", "amazing")]),
    ],
)
def test_an_area_effect_strikes_what_is_in_contact_a_grade_lower(weapon, roll, landed):
    state = moored(weapons=[turret(weapon)])
    fire(state, roll, 1)
    hits = [hit for hit in events(land(state), ev.HitLanded) if hit.attacker == "A"]
    assert [(hit.ship, hit.quality.value) for hit in hits] == landed


def test_submunitions_from_a_missile_attack_what_is_in_contact_separately():
    state = moored(launchers=[rack(warhead="ke-submunition")])
    send(state, 1)
    next_round(state)
    referee = scripted(state, 1, 1, 20)
    missiles.fly(referee)
    missiles.attack(referee)
    assert [(roll.target, roll.check.control) for roll in rolls_of(referee)] == [("1", 1), ("B", 20)]
    assert [hit.ship for hit in events(land(state), ev.HitLanded) if hit.attacker == "A"] == ["1"]


def test_submunitions_from_a_gun_do_so_too():
    state = moored(weapons=[turret("accelerator", warhead="ke-submunition")])
    assert [(roll.target, roll.check.control) for roll in rolls_of(fire(state, 1, 1, 20))] == [("1", 1), ("B", 20)]
    assert [hit.ship for hit in events(land(state), ev.HitLanded) if hit.attacker == "A"] == ["1"]


@pytest.mark.parametrize(("hull_points", "rounds"), [(50, 1), (51, None)])
def test_one_cable_drags_a_ship_of_just_50_hull_points(hull_points, rounds):
    resized = {"hulls": [{"id": "destroyer", "hull_points": hull_points}]}
    catch = design(catalog=resized, power_plants=[{"type": "quantum-cell", "size": 4}], engines=[])
    state = state_of(cruiser((0, 0), weapons=[turret("cable-gun")]), placed(catch))
    cables.fix(scripted(state), "A", 0, "1", Quality.AMAZING)
    assert rounds_to_contact(state) == rounds


@pytest.mark.parametrize("roll", [2, 20])
def test_a_cable_gun_has_no_reload_whether_it_hit_or_missed(roll):
    state = grappler()
    fire(state, roll, 1)
    state.cables = ()
    next_round(state)
    assert (targets(state), gunnery.why_silent(state.ships["A"], 0)) == ((), "no cable left")
