"""The target is a destroyer: light toughness, and tracks of 40, 40, 20 and 10."""

from collections import Counter

import pytest

from tactical import damage
from tactical.battle import events as ev
from tactical.battle.orders import RepairOrder
from tactical.battle.referee import Referee
from tactical.battle.ship import Boxes, Health, Status, Trouble
from tactical.battle.state import Step
from tactical.catalog.punch import Firepower, Punch
from tactical.checks import Quality
from tactical.condition import condition_of, evasion_lost
from tactical.damage.resolver import Blow
from tactical.damage.tracks import Tracks
from tactical.dice import SeededDice
from tactical.rules import defeat, repair
from tests.damage.sampling import assert_agrees
from tests.factories import change, design, events, placed, rack, referee_of, set_health, state_of, turret
from tests.rules.arsenal import scripted


def target(boxes=(), speed=0, **fields):
    state = state_of(placed(design(**fields), speed=speed), damage="tracks")
    change(state, "A", boxes=Boxes(*boxes))
    return state


def blow(track, firepower="light", quality=Quality.ORDINARY, die="d20"):
    power = Firepower(firepower)
    punch = Punch(damage_type="en", firepower=power, damage=(die + track,) * 3, grade=power.grade)
    return Blow(punch, quality, "forward")


def hit(state, what, *rolls):
    referee = scripted(state, *rolls)
    damage.strike(referee, "A", what, "test", None)
    return referee


def first(referee):
    return events(referee, ev.BoxesFilled)[0]


@pytest.mark.parametrize(
    ("track", "firepower", "rolled", "boxes"),
    [
        ("m", "heavy", 7, (7, 7, 7, 14)),
        ("w", "small", 6, (6, 0, 0, 0)),
        ("s", "small", 6, (0, 0, 0, 0)),
        ("m", "light", 7, (3, 3, 7, 0)),
    ],
)
def test_damage_moves_a_grade_for_each_class_and_lower_tracks_take_half(track, firepower, rolled, boxes):
    assert first(hit(target(), blow(track, firepower), rolled)).boxes == boxes


@pytest.mark.parametrize(
    ("fields", "rolls", "wound"),
    [
        ({"armor": "alloy-medium"}, [3], 5),
        ({"armor": "alloy-medium", "defenses": ["particle-screen"]}, [2, 5], 1),
        ({"armor": "alloy-medium", "defenses": ["particle-screen"]}, [4, 6], 0),
    ],
)
def test_armor_and_a_particle_screen_reduce_only_the_primary_damage(fields, rolls, wound):
    assert first(hit(target(**fields), blow("w"), 8, *rolls)).boxes == (4, wound, 0, 0)


def test_damage_past_a_full_track_goes_on_the_next_at_two_for_one():
    assert first(hit(target((38, 39)), blow("s"), 13)).boxes == (40, 40, 2, 0)


def test_with_room_for_3_a_hit_of_6_mortal_passes_5():
    state = target(defenses=["ablative-shield-generator", "capacitor"])
    change(state, "A", charge=7)
    assert (first(hit(state, blow("m"), 6)).damage, state.ships["A"].defenses.charge) == ("5 mortal", 10)


@pytest.mark.parametrize(
    ("boxes", "trouble", "penalty", "evasion"),
    [((39,), "none", 0, 0), ((40,), "shaken", 1, 0), ((0, 40), "disabled", 2, 1), ((40, 40, 20), "crippled", 3, 2)],
)
def test_the_worst_full_track_sets_a_ships_state(boxes, trouble, penalty, evasion):
    state = target(boxes)
    defeat.judge(referee_of(state), ["A"])
    ship, condition = state.ships["A"], condition_of(state.ships["A"])
    assert (ship.trouble, sum(dict(condition.penalties).values())) == (Trouble(trouble), penalty)
    assert (evasion_lost(ship), condition.maneuver_class) == (evasion, 3 - evasion)


@pytest.mark.parametrize(("critical", "fate_of"), [(9, (False, False)), (20, (True, False)), (21, (True, True))])
def test_a_full_critical_track_destroys_a_ship_and_more_than_twice_that_explodes_it(critical, fate_of):
    verdict = Tracks().status(target((0, 0, 0, critical)).ships["A"])
    assert (verdict.status is Status.DESTROYED, verdict.explodes) == fate_of


@pytest.mark.parametrize(
    ("what", "boxes", "rolled", "systems"),
    [
        (blow("w"), (), 9, 0),
        (blow("s"), (31,), 9, 1),
        (blow("w"), (0, 31), 9, 1),
        (blow("s", quality=Quality.AMAZING), (), 1, 1),
        (blow("m"), (), 5, 1),
        (blow("m"), (), 9, 3),
        (blow("c"), (), 5, 2),
    ],
)
def test_how_many_systems_a_hit_damages(what, boxes, rolled, systems):
    state = target(boxes, systems=[{"type": "multiband-radar", "count": 4, "zone": "F"}])
    assert len(events(hit(state, what, rolled, 1), ev.SystemFailed)) == systems


def test_an_amazing_hit_that_the_armor_stops_damages_no_system():
    assert events(hit(target(armor="alloy-medium"), blow("s", quality=Quality.AMAZING), 3, 3), ev.ZoneStruck) == []


def test_a_zone_with_nothing_left_passes_the_hit_inward():
    state = target(weapons=[turret(zone="FC")])
    ship = state.ships["A"]
    change(state, "A", health=tuple(Health.DESTROYED if s.zone == "F" else Health.SOUND for s in ship.design.systems))
    referee = hit(state, blow("m"), 1, 1)
    assert (events(referee, ev.ZoneStruck)[0].zone, events(referee, ev.SystemFailed)[0].system) == ("F", 0)


@pytest.mark.parametrize(
    ("fields", "spent", "control", "blasts"),
    [
        ({"weapons": [turret(zone="F")]}, False, 20, ["its own Matter Beam"]),
        ({"weapons": [turret(zone="F")]}, False, 1, []),
        ({"weapons": [turret(zone="F", concealed=True)]}, False, 20, ["its own equipment"]),
        ({"launchers": [rack(zone="F")]}, False, 20, ["its own Missile Rack"]),
        ({"launchers": [rack(zone="F")]}, True, 20, []),
    ],
)
def test_a_weapon_wrecked_by_critical_damage_hits_its_own_ship_on_a_failed_check(fields, spent, control, blasts):
    state = target(**fields)
    if spent:
        change(state, "A", rounds_left=(0,))
    assert [each.weapon for each in events(hit(state, blow("c"), 1, 1, control), ev.HitLanded)[1:2]] == blasts


@pytest.mark.parametrize(
    ("item", "rolls", "extra"),
    [
        ("quantum-cell", [3, 4], "7 wound"),
        ("command-deck", [8], "5 wound"),
        ("crew-bunkroom", [5], "2 wound"),
        ("cargo-hold", [20, 1, 6], "3 wound"),  # the check is at +1, with life support gone
        ("stardrive", [8], "2 critical"),
    ],
)
def test_some_systems_wrecked_by_critical_damage_add_more(item, rolls, extra):
    state = target(systems=[{"type": item, "zone": "F"}])
    systems = state.ships["A"].design.systems
    change(state, "A", health=(Health.DESTROYED,) * len(systems))
    set_health(state, "A", item, Health.SOUND)
    assert [each.damage for each in events(hit(state, blow("c"), 1, 1, *rolls), ev.BoxesFilled)[1:]] == [extra]


@pytest.mark.parametrize(("control", "left"), [(13, 9), (12, 8), (6, 7), (3, 6)])
def test_a_repair_restores_points_by_its_grade(control, left):
    state = target((9,))
    Tracks().repair(referee_of(state, control), "A", "stun")
    assert state.ships["A"].damage.boxes.stun == left


@pytest.mark.parametrize(
    ("defense", "tracks"),
    [
        ("damage-control", {"stun"}),
        ("repair-bots", {"stun", "wound"}),
        ("nanite-repair-array", {"stun", "wound", "mortal"}),
    ],
)
def test_bots_mend_wounds_too_and_nanites_mortal_damage(defense, tracks):
    assert set(Tracks().hull_jobs(target((1, 1, 1, 1), defenses=[defense]).ships["A"])) == tracks


@pytest.mark.parametrize(("speed", "screened", "boxes"), [(3, False, (3, 6)), (3, True, (6, 0)), (12, True, (20, 0))])
def test_debris_costs_a_roll_for_each_point_of_speed_up_to_ten(speed, screened, boxes):
    state = target(speed=speed)
    Tracks().hazard(referee_of(state, *[3] * min(speed, 10)), "A", screened)
    assert state.ships["A"].damage.boxes == Boxes(*boxes)


@pytest.mark.parametrize("defenses", [["particle-screen"], ["ablative-shield-generator", "capacitor"]])
@pytest.mark.parametrize("track", "wc")
def test_a_preview_agrees_with_sampled_hits(defenses, track):
    state = target((30, 33, 0, 4), armor="alloy-medium", defenses=defenses)
    what, dice, counted = blow(track, die="d12"), SeededDice(5), Counter()
    for _ in range(600):
        referee = Referee(state.copy(), dice)
        damage.strike(referee, "A", what, "test", None)
        if not events(referee, ev.BoxesFilled):
            counted["absorbed"] += 1
        elif first(referee).boxes.critical >= 10:
            counted["ship_destroyed"] += 1
        elif events(referee, ev.ZoneStruck):
            counted["system_failure"] += 1
        else:
            counted["no_effect" if first(referee).boxes == state.ships["A"].damage.boxes else "hull_damage"] += 1
    assert_agrees(counted, damage.preview(state, state.ships["A"], what.punch, what.quality, what.aspect)._asdict())


def test_a_wrecked_capacitor_does_a_wound_for_each_point_that_it_held():
    state = target(defenses=[{"type": "capacitor", "zone": "F"}, {"type": "ablative-shield-generator", "zone": "A"}])
    change(state, "A", charge=10)
    burst = events(hit(state, blow("m"), 1, 1, 20), ev.BoxesFilled)[1]
    assert (burst.damage, burst.armor) == ("10 wound", 0)


def test_a_ship_with_two_repair_checks_tries_a_track_only_once_and_recovers():
    state = state_of(placed(design("battleship")), damage="tracks")
    change(state, "A", boxes=Boxes(state.ships["A"].design.hull.stun), trouble=Trouble.SHAKEN)
    referee = referee_of(state, 1, 1)
    repair.carry_out(referee, Step.REPAIR, 0, RepairOrder())
    assert (len(events(referee, ev.BoxesRepaired)), state.ships["A"].trouble) == (1, Trouble.NONE)


@pytest.mark.parametrize(("critical", "left"), [(0, 1), (4, 0.6), (10, 0)])
def test_the_fight_left_in_a_ship_falls_as_its_critical_track_fills(critical, left):
    assert Tracks().status(target((0, 0, 0, critical)).ships["A"]).fight_left == left
