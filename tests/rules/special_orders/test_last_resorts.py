from dataclasses import replace

import pytest

from tactical.battle import events as ev
from tactical.battle.orders import Act, IllegalOrder, Special, SpecialOrder
from tactical.battle.ship import Boarding, Health, Status, Trouble
from tactical.battle.state import Lock, Step
from tactical.checks import Quality
from tactical.rules import defeat, victory
from tactical.rules.special_orders import last_resorts, offers
from tests.factories import (
    battle_of,
    change,
    design,
    events,
    no_orders,
    placed,
    play_out,
    play_to,
    set_health,
    state_of,
    turret,
)
from tests.rules.arsenal import cruiser, next_round, scripted
from tests.rules.fleets import aboard, carrier, fighter, give, hangar, offered

RAM = Special("A", Act.RAM, "1")


def collision(hull="light-cruiser", target="light-cruiser", speed=2, target_speed=2, steers=False, **terms):
    victim = design(target) if steers else design(target, engines=[])
    return state_of(placed(design(hull), speed=speed), placed(victim, speed=target_speed), **terms)


@pytest.mark.parametrize(
    ("speed", "target", "may"),
    [(2, {"speed": 2}, True), (3, {}, True), (2, {"speed": 3}, False), (0, {}, False), (2, {"at": (0, -1)}, False)],
)
def test_a_rammer_is_moving_and_in_its_targets_hex_at_its_speed_or_more(speed, target, may):
    assert bool(offered(state_of(placed(speed=speed), placed(**target)), Act.RAM)) is may


def test_neither_a_squadron_nor_a_ship_that_cannot_steer_rams():
    for rammer in (placed(fighter(), speed=1, craft=2), placed(design(engines=[]), speed=1)):
        assert offered(state_of(rammer, placed()), Act.RAM) == {}


@pytest.mark.parametrize(("situation", "struck"), [(2, True), (3, False)])
def test_ramming_is_a_crew_check_at_plus_1_for_each_point_between_the_speeds(situation, struck):
    (ram,) = events(give(collision(speed=5), RAM, rolls=[10, situation]), ev.RamTried)
    assert (ram.check.steps, ram.evasion, ram.struck) == (3, None, struck)


@pytest.mark.parametrize(
    ("target", "speed", "trouble", "evades"),
    [
        ("scout", 4, Trouble.NONE, True),
        ("scout", 4, Trouble.DISABLED, False),
        ("destroyer", 4, Trouble.NONE, False),
        ("destroyer", 5, Trouble.NONE, True),
    ],
)
def test_a_target_of_higher_current_maneuver_class_evades_with_no_roll(target, speed, trouble, evades):
    state = collision("destroyer", target, speed, target_speed=4, steers=True)
    change(state, "1", trouble=trouble)
    (ram,) = events(give(state, RAM, rolls=[20]), ev.RamTried)
    assert (ram.check is None, ram.struck) == (evades, False)


@pytest.mark.parametrize(("steers", "chance"), [(False, 12 / 20), (True, 12 / 20 * 8 / 20)])
def test_the_chance_of_ramming_is_that_of_passing_one_check_while_the_target_fails_another(steers, chance):
    state = collision(steers=steers)
    assert state.ships["1"].design.hull.target_modifier == 0
    assert last_resorts.chance_of_ramming(*state.ships.values()) == pytest.approx(chance)


@pytest.mark.parametrize(("control", "struck"), [(15, False), (16, True)])
def test_any_other_target_evades_by_a_crew_check_with_its_size_modifier(control, struck):
    state = collision(target="battleship", steers=True)
    (ram,) = events(give(state, RAM, rolls=[5, control, 3]), ev.RamTried)
    assert (ram.evasion.steps, ram.struck) == (-2, struck)


@pytest.mark.parametrize(
    ("hull", "closing", "dice", "damage"),
    [
        ("scout", 0, [4] * 2, "2 mortal"),
        ("scout", 1, [4] * 3, "3 mortal"),
        ("scout", 3, [4] * 4, "4 mortal"),
        ("destroyer", 0, [4] * 3, "3 critical"),
        ("light-cruiser", 0, [8] * 3, "6 critical"),
        ("battleship", 0, [8] * 4, "8 critical"),
        ("dreadnought", 0, [12] * 6, "12 critical"),
    ],
)
def test_the_dice_and_firepower_go_by_the_rammers_class_with_more_for_speed_up_to_double(hull, closing, dice, damage):
    """Against a light cruiser's medium toughness, with every die a 1."""
    check = [1] + [1] * bool(closing)
    referee = give(collision(hull, speed=2 + closing, damage="tracks"), RAM, rolls=check + [1] * len(dice))
    assert referee.dice.sides[len(check) :][: len(dice)] == dice
    assert events(referee, ev.BoxesFilled)[0].damage == damage


def test_the_rammer_takes_the_same_dice_at_the_firepower_of_the_targets_class():
    referee = give(collision(target="scout", damage="tracks"), RAM, rolls=[1] * 60)
    assert next(each.damage for each in events(referee, ev.BoxesFilled) if each.ship == "A") == "3 mortal"


def test_under_compartments_each_takes_one_amazing_hit_that_spreads_to_a_compartment_either_side():
    referee = give(collision("dreadnought", "dreadnought"), RAM, rolls=[1] * 200)
    assert [(hit.ship, hit.quality) for hit in events(referee, ev.HitLanded)] == [
        ("1", Quality.AMAZING),
        ("A", Quality.AMAZING),
    ]
    first = events(referee, ev.HitLocated)[0].compartment
    struck = {roll.compartment for roll in events(referee, ev.DamageRolled) if roll.ship == "1"}
    assert struck == {each for each in (first - 1, first, first + 1) if each >= 0}


@pytest.mark.parametrize(
    ("hull", "target", "courses"),
    [
        ("dreadnought", "battleship", [(2, "N"), (0, "S")]),
        ("battleship", "dreadnought", [(0, "S"), (2, "N")]),
        ("battleship", "battleship", [(2, "N"), (2, "N")]),
    ],
)
def test_if_both_live_the_smaller_stops_on_a_random_heading_and_a_larger_or_equal_keeps_half(hull, target, courses):
    state = collision(hull, target, speed=4, target_speed=4)
    harmless = len(give(state.copy(), RAM, rolls=[1] * 200).dice.sides) - (hull != target)
    give(state, RAM, rolls=[1] * harmless + [4])
    assert [(ship.speed, ship.heading) for ship in state.ships.values()] == courses


def test_a_second_rammer_holds_off_once_the_target_is_destroyed():
    rammer = placed(design("dreadnought"), speed=1)
    state = state_of([rammer, rammer], placed(design("scout", engines=[]), speed=1), damage="tracks")
    referee = give(state, RAM, Special("B", Act.RAM, "1"), rolls=[1])
    assert (state.ships["1"].status, len(events(referee, ev.RamTried))) == (Status.DESTROYED, 1)


def burn_down(state, rounds):
    """The status of ship A at the end of each round, from this one."""
    statuses = []
    for _ in range(rounds):
        last_resorts.run_down(scripted(state))
        statuses.append(state.ships["A"].status)
        next_round(state)
    return statuses


@pytest.mark.parametrize(("control", "fuse", "lasts"), [(13, 1, 0), (13, 3, 2), (14, 1, 6)])
def test_self_destruction_takes_a_crew_check_at_minus_3_and_waits_for_its_fuse(control, fuse, lasts):
    state = state_of()
    referee = give(state, Special("A", Act.SELF_DESTRUCT, count=fuse), rolls=[control, 1])
    assert referee.dice.sides == [20, 8]
    assert burn_down(state, 6) == [Status.ACTIVE] * lasts + [Status.DESTROYED] * (6 - lasts)
    assert state.ships["A"].damage.exploded is (lasts < 6)


def test_a_fuse_is_of_five_rounds_at_most_and_can_be_called_off():
    state = state_of()
    with pytest.raises(IllegalOrder, match="1 to 5"):
        give(state, Special("A", Act.SELF_DESTRUCT, count=6))
    give(state, Special("A", Act.SELF_DESTRUCT, count=2), rolls=[1])
    give(state, Act.STAND_DOWN)
    assert burn_down(state, 3) == [Status.ACTIVE] * 3


def test_a_ship_about_to_fall_to_boarders_can_blow_itself_up_first():
    battle = battle_of()
    change(battle.state, "A", boarding=Boarding(500, 12, 1, 1))
    play_to(battle, Step.SPECIAL, 0)
    battle.dice.rolls = [1]
    battle.submit(SpecialOrder((Special("A", Act.SELF_DESTRUCT),)))
    assert battle.state.ships["A"].status is Status.DESTROYED


@pytest.mark.parametrize(
    ("hull", "blasts"),
    [
        ("scout", [(6, "small")]),
        ("destroyer", [(6, "light"), (4, "small")]),
        ("light-cruiser", [(6, "medium"), (6, "light"), (4, "small")]),
        ("battleship", [(8, "medium"), (8, "light"), (6, "small")]),
        ("dreadnought", [(12, "medium"), (12, "light"), (8, "small")]),
    ],
)
def test_an_explosion_strikes_friend_and_foe_by_the_wrecks_class_and_their_range(hull, blasts):
    """A stun point is worth a wound for light firepower against a scout, and a mortal for medium."""
    grade = {"small": "stun", "light": "wound", "medium": "mortal"}
    for distance in range(4):
        near = placed(design("scout"), (0, distance))
        state = state_of([placed(design(hull)), near], near, damage="tracks")
        referee = scripted(state, *[1] * 20)
        defeat.blow_up(referee, "A", "")
        caught = blasts[distance : distance + 1]
        assert referee.dice.sides[:1] == [sides for sides, _ in caught]
        assert [(each.ship, each.damage) for each in events(referee, ev.BoxesFilled)] == [
            (ship, f"1 {grade[firepower]}") for _, firepower in caught for ship in ("B", "1")
        ]


def test_an_explosion_is_one_hit_on_a_squadron():
    state = state_of(cruiser((0, 0)), placed(fighter(), craft=5))
    defeat.blow_up(scripted(state), "A", "")
    assert state.ships["1"].craft == 4


def runner(*systems, **fields):
    return placed(design(systems=["stardrive", *systems], **fields))


def listener(sensor, at=(0, -5), **fields):
    plant = "{type: quantum-cell, size: 40}"
    text = f"{{name: Ear, hull: light-cruiser, power_plants: [{plant}], systems: [command-deck, {sensor}]}}"
    return placed(design(text=text), at, **fields)


def jump(blue, red=None, **terms):
    """A battle in which ship A is ordered out in round 1, played to its end."""
    battle = battle_of(blue, red, round_limit=6, **terms)
    battle.submit(replace(no_orders(play_to(battle, side=0)), review_power=True))
    play_to(battle, Step.SPECIAL, 0)
    battle.submit(SpecialOrder((Special("A", Act.STARFALL),)))
    play_out(battle)
    return battle


def test_only_a_ship_with_a_working_drive_is_offered_starfall():
    state = state_of([runner(), placed()])
    assert [bool(offered(state, Act.STARFALL, ship)) for ship in "AB"] == [True, False]
    set_health(state, "A", "stardrive", Health.OUT)
    assert offered(state, Act.STARFALL) == {}


def test_starfall_takes_two_rounds_of_full_power_and_is_served_before_the_engines():
    ship = jump(runner(power_plants=[{"type": "quantum-cell", "size": 7}])).state.ships["A"]
    assert (ship.status, ship.damage.beaten_in) == (Status.WITHDRAWN, 3)


def test_a_drive_that_its_plants_cannot_fill_never_charges():
    assert jump(runner(power_plants=[{"type": "quantum-cell", "size": 4}])).state.ships["A"].active


def test_any_tractor_lock_starts_the_count_again():
    state = state_of(runner(), placed(design(weapons=[turret("tractor-beam")])))
    give(state, Act.STARFALL)
    burn_down(state, 2)
    state.locks = (Lock("1", 0, "A", Quality.ORDINARY),)
    held = burn_down(state, 1)
    state.locks = ()
    assert held + burn_down(state, 2) == [Status.ACTIVE, Status.ACTIVE, Status.WITHDRAWN]


def made_starfall(blue, red, *rolls):
    state = state_of(blue, red, radius=200)
    change(state, "A", starfall_ordered_in=0, starfall_rounds=1)
    referee = scripted(state, *rolls)
    last_resorts.run_down(referee)
    victory.end_if_won(referee)
    return events(referee, ev.Starfell)[0], state.outcome.scores[1]


@pytest.mark.parametrize(
    ("sensor", "distance", "hears"),
    [
        ("drive-detector", 150, True),
        ("drive-detection-array", 150, True),
        ("mass-detector", 5, True),
        ("mass-detector", 150, False),
        ("multiband-radar", 5, False),
    ],
)
def test_a_drive_detector_or_a_mass_detector_in_range_traces_a_jump_and_scores_half(sensor, distance, hears):
    starfall, score = made_starfall(runner(), listener(sensor, at=(0, -distance)), 12)
    assert (starfall.traced, score) == (hears, 50 * hears)


@pytest.mark.parametrize(("health", "steps", "score"), [(Health.SOUND, 4, 0), (Health.OUT, 0, 50)])
def test_a_working_scrambler_is_plus_4_on_the_check(health, steps, score):
    state = state_of(runner("stardrive-scrambler"), listener("drive-detector"))
    set_health(state, "A", "stardrive-scrambler", health)
    change(state, "A", starfall_ordered_in=0, starfall_rounds=1)
    referee = scripted(state, 12, 1)
    last_resorts.run_down(referee)
    assert (events(referee, ev.Starfell)[0].check.steps, victory.score(state, 1)) == (steps, score)


def test_the_best_crew_that_listens_makes_the_one_check():
    ears = [listener("drive-detector"), listener("drive-detector", crew="veteran"), listener("ladar", crew="crack")]
    assert made_starfall(runner(), ears, 14)[0].check.score == 14


def test_craft_aboard_get_away_untraced_with_their_carrier():
    assert made_starfall([carrier(hangar(50), "stardrive"), aboard(3)], listener("ladar"))[1] == 0


@pytest.mark.parametrize(("trouble", "asked"), [(Trouble.NONE, False), (Trouble.DISABLED, True)])
def test_last_resorts_are_put_to_a_captain_only_in_a_bad_way(trouble, asked):
    state = state_of(runner())
    change(state, "A", trouble=trouble)
    assert bool(offers.ask(state, Step.SPECIAL, 0)) is asked


def test_a_ship_takes_one_special_order_a_round():
    with pytest.raises(IllegalOrder, match="one special order"):
        give(state_of(runner()), Act.STARFALL, Act.SELF_DESTRUCT)
