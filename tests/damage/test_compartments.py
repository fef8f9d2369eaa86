from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from tactical import catalog, damage
from tactical.battle import events as ev
from tactical.battle.orders import FireOrder, RepairOrder, Shot
from tactical.battle.ship import Hands, Health, Status, Trouble
from tactical.battle.state import Step
from tactical.catalog.traits import Trait
from tactical.checks import total
from tactical.condition import crew_score
from tactical.damage import location, table
from tactical.damage.resolver import Blow
from tactical.damage.table import DamageResult
from tactical.dice import SeededDice
from tactical.rules import defeat, repair
from tactical.rules.fire import gunnery
from tactical.rules.fire.volleys import volleys
from tests.damage.hulk import (
    AMAZING,
    BRIDGE,
    ENGINES,
    GOOD,
    GUNS,
    HOLD,
    HULK,
    ORDINARY,
    PORT,
    STARBOARD,
    crewed,
    hands,
    hit,
    hulk,
    punch,
    rebuilt,
    record,
    rolled,
    sample,
)
from tests.damage.sampling import assert_agrees
from tests.factories import design, events, placed, referee_of, state_of


def by_the_book(roll):
    rows = [(5, "no effect"), (8, "shaken"), (11, "slight failure"), (13, "ordinary explosion")]
    rows += [(15, "moderate failure"), (16, "decompression"), (17, "good explosion"), (18, "severe failure")]
    rows += [(19, "amazing explosion"), (29, "destroyed"), (999, "blown through")]
    return DamageResult(next(result for highest, result in rows if roll <= highest))


def test_the_damage_table_gives_each_roll_its_result():
    assert [table.result_of(roll) for roll in range(-19, 61)] == [by_the_book(roll) for roll in range(-19, 61)]


def test_an_ordinary_hit_of_good_firepower_on_ordinary_toughness_is_two_rolls_of_d20_plus_d4():
    state = state_of(placed(design(text="{name: T, hull: trader, systems: [cockpit]}")))
    referee = referee_of(state, 1, 1, 1, 1, 1)
    damage.strike(referee, "A", Blow(catalog.WEAPONS["plasma-cannon"].punch, ORDINARY), "test", None)
    assert referee.dice.sides[1:] == [20, 4, 20, 4]
    assert [roll.situation for roll in events(referee, ev.DamageRolled)] == [1, 1]


@pytest.mark.parametrize(
    ("over", "counts", "die"),
    [
        (0, (1, 2, 3), []),
        (1, (2, 3, 4), [4]),
        (3, (4, 5, 6), [8]),
        (-1, (0, 1, 2), [4]),
        (-2, (0, 0, 1), [6]),
        (-3, (0, 0, 1), [8]),
    ],
)
def test_each_grade_of_difference_is_a_roll_and_a_step_and_an_amazing_hit_always_rolls(over, counts, die):
    for quality, count in zip((ORDINARY, GOOD, AMAZING), counts, strict=True):
        referee = hit(hulk(), GUNS, *[1] * count * (1 + len(die)), by=punch(over), quality=quality)
        assert referee.dice.sides[1:] == [20, *die] * count


def test_rolls_stop_once_the_compartment_is_destroyed_with_all_in_it():
    state = hulk()
    crew = hands(state, GUNS).fit
    assert rolled(hit(state, GUNS, 20, quality=AMAZING)) == [(GUNS, "destroyed")]
    assert state.ships["A"].health[:3] == (Health.DESTROYED, Health.DESTROYED, Health.SOUND)
    assert hands(state, GUNS) == Hands(0, 0, crew)


def test_a_weapon_that_ignores_armor_meets_the_base_toughness():
    referee = hit(hulk("plating: all"), GUNS, 1, by=punch(-1, traits=(Trait.IGNORES_ARMOR,)))
    assert rolled(referee) == [(GUNS, "no effect")]


def test_the_rf_spike_never_exceeds_the_toughness_and_translates_like_an_arc_cannon():
    spike = replace(catalog.WEAPONS["rf-spike"].punch, spread=0)
    assert rolled(hit(hulk(), GUNS, 16, by=spike)) == [(GUNS, "slight failure")]


@pytest.mark.parametrize(
    ("aspect", "zones"),
    [
        ("forward", "F F FC FC P P S S"),
        ("port", "F F FC P P AC A A"),
        ("starboard", "F F FC S S AC A A"),
        ("aft", "P P S S AC AC A A"),
        ("high-low", "F FC FC P S AC AC A"),
    ],
)
def test_the_zone_is_rolled_by_aspect(aspect, zones):
    ship = hulk().ships["A"]
    struck = [location.roll_location(referee_of(None, face).dice, ship, aspect)[1] for face in range(1, 9)]
    assert [ship.design.compartments[index].zone for index in struck] == zones.split()


@pytest.mark.parametrize(("fraction", "load"), [(0.66, 24), (0.67, 12)])
def test_within_a_zone_a_compartment_is_struck_by_its_load(fraction, load):
    ship = state_of(placed(design(text=HULK.replace("weapons: [", "weapons: [{type: heavy-matter-beam, zone: F}, "))))
    ship = ship.ships["A"]
    _, struck = location.roll_location(referee_of(None, 1, fractions=[fraction]).dice, ship, "forward")
    assert ship.design.compartments[struck].load == load


def test_a_hit_on_a_destroyed_compartment_goes_to_any_that_survives():
    state = hulk()
    hit(state, GUNS, 20)
    assert rolled(hit(state, GUNS, 1, fractions=[0.99])) == [(ENGINES, "no effect")]


def test_a_hit_on_an_empty_zone_goes_on_to_the_next():
    state = state_of(placed(design(text=HULK.replace("zone: P", "zone: S"))))
    (struck,) = rolled(hit(state, PORT, 1))
    assert state.ships["A"].design.compartments[struck[0]].zone == "AC"


@pytest.mark.parametrize(
    ("where", "spread", "struck"),
    [(PORT, 1, {1, 2, 3}), (GUNS, 2, {0, 1, 2}), (ENGINES, 1, {4, 5}), (GUNS, "all", {0, 1, 2, 3, 4, 5})],
)
def test_spread_follows_the_hit_table_and_its_ends_waste_their_slots(where, spread, struck):
    referee = hit(hulk(), where, *[1] * len(struck), by=punch(spread=spread))
    assert {compartment for compartment, _ in rolled(referee)} == struck


def test_a_destroyed_neighbour_wastes_its_slot():
    state = hulk()
    hit(state, STARBOARD, 20)
    assert {each for each, _ in rolled(hit(state, PORT, 1, 1, by=punch(spread=1)))} == {BRIDGE, PORT}


def test_30_or_more_strikes_the_compartments_that_touch_at_ordinary_quality():
    state = state_of(placed(design(text=HULK)))
    by = punch(3, traits=(Trait.IGNORES_ARMOR,))  # four grades over the base: d20+d12, five rolls if Ordinary
    referee = hit(state, PORT, 20, 10, *[1] * 20, by=by, quality=AMAZING)
    assert Counter(rolled(referee)) == {
        (PORT, "blown through"): 1,
        (BRIDGE, "no effect"): 5,
        (HOLD, "no effect"): 5,
    }
    assert rolled(hit(hulk(), PORT, 20, 9, by=by)) == [(PORT, "destroyed")]


@pytest.mark.parametrize(
    ("roll", "after"),
    [(5, (10, 0, 0)), (6, (8, 0, 0, 2)), (12, (5, 5, 0)), (16, (0, 10, 0)), (17, (5, 0, 5)), (19, (1, 0, 9))],
)
def test_each_result_stuns_hurts_or_kills_its_share(roll, after):
    state = crewed(hulk(), GUNS, Hands(10))
    hit(state, GUNS, roll)
    assert hands(state, GUNS) == Hands(*after)
    assert set(state.ships["A"].health) == {Health.SOUND}


def test_explosions_kill_the_hurt_as_well_as_the_fit():
    state = crewed(hulk(), GUNS, Hands(4, 6))
    hit(state, GUNS, 17)
    assert hands(state, GUNS) == Hands(2, 3, 5)


@pytest.mark.parametrize(("fraction", "hurt"), [(0.49, 1), (0.51, 2)])
def test_a_share_of_people_rounds_up_by_chance(fraction, hurt):
    state = crewed(hulk(), GUNS, Hands(3))
    hit(state, GUNS, 12, fractions=[fraction])
    assert hands(state, GUNS).hurt == hurt


@pytest.mark.parametrize(
    ("roll", "fit", "score"), [(8, 1, 12), (13, 1, 12), (16, 1, 12), (17, 1, 12), (19, 0, 10), (20, 0, 10)]
)
def test_only_a_19_or_more_takes_the_captain_which_costs_2_crew_score_once(roll, fit, score):
    state = crewed(hulk(), BRIDGE, Hands(1))
    hit(state, BRIDGE, roll, fractions=[0.99])
    assert (hands(state, BRIDGE).fit, crew_score(state.ships["A"])) == (fit, score)


def test_those_strapped_in_are_plus_2_after_a_shaking_until_the_round_ends():
    state = hulk()

    def steps():
        ((_, volley),) = volleys(state, [Shot("A", 0, "1")])
        return total(volley.attempts()[0].modifiers)

    hit(state, GUNS, 7)
    assert steps() == 2
    referee_of(state).emit(ev.RoundBegan(2))
    assert steps() == 0


@pytest.mark.parametrize(("fraction", "system"), [(0.91, 0), (0.92, 1)])
def test_a_failure_picks_its_system_by_size(fraction, system):
    state = hulk()
    hit(state, GUNS, 9, fractions=[fraction])
    assert state.ships["A"].health.index(Health.DEGRADED) == system


def test_a_severe_failure_shields_its_system_from_others_until_it_is_repaired():
    state = hulk()
    hit(state, GUNS, 18, 12)
    hit(state, GUNS, 9)
    assert state.ships["A"].health[:2] == (Health.OUT, Health.DEGRADED)
    for _ in range(2):
        repair.carry_out(referee_of(state, 1), Step.REPAIR, 0, RepairOrder((("A", 0),)))
    hit(state, GUNS, 9)
    assert state.ships["A"].health[:2] == (Health.DEGRADED, Health.DEGRADED)


def test_losing_any_part_of_a_large_system_loses_the_system():
    state = state_of(placed(design(text=HULK.replace("matter-beam,", "hydrogen-bore, mount: fixed, barrels: 2,"))))
    hit(state, GUNS, 20)
    assert state.ships["A"].compartments.lost.count(True) == 1
    assert state.ships["A"].health[0] is Health.DESTROYED


@pytest.mark.parametrize(
    ("weapon", "people", "systems", "becomes"),
    [
        (
            "laser",
            False,
            True,
            {
                6: "slight failure",
                12: "moderate failure",
                16: "decompression",
                17: "severe failure",
                19: "severe failure",
            },
        ),
        (
            "laser",
            True,
            False,
            {9: "shaken", 14: "ordinary explosion", 18: "good explosion", 16: "decompression"},
        ),
        (
            "laser",
            False,
            False,
            {6: "no effect", 9: "no effect", 16: "decompression", 19: "no effect", 20: "destroyed"},
        ),
        ("arc-cannon", True, True, {6: "slight failure", 16: "slight failure", 19: "amazing explosion"}),
        ("em-cannon", True, True, {6: "slight failure", 16: "slight failure"}),
        (
            "arc-cannon",
            True,
            False,
            {6: "no effect", 9: "no effect", 16: "no effect", 14: "ordinary explosion"},
        ),
        ("em-torpedo", True, True, {6: "slight failure", 16: "moderate failure", 19: "severe failure"}),
        ("em-torpedo", True, False, {6: "no effect", 16: "ordinary explosion", 19: "good explosion"}),
    ],
)
def test_results_are_translated_by_the_weapon_and_then_by_what_is_left(weapon, people, systems, becomes):
    by = punch(traits=catalog.WEAPONS[weapon].punch.traits)
    for roll, result in becomes.items():
        state = crewed(hulk(), GUNS, Hands(0, 5) if people else Hands(0, 0, 5))
        record(state, severe=() if systems else (0, 1))
        referee = referee_of(state, 1, roll, 12)
        damage.strike(referee, "A", Blow(by, ORDINARY), "test", None)
        assert rolled(referee) == [(GUNS, result)]


@pytest.mark.parametrize(("damage_type", "die"), [("li", 4), ("hi", 4), ("en", 6)])
def test_a_particle_screen_cancels_each_damage_roll_on_4_or_more(damage_type, die):
    state = hulk("defenses: [{type: particle-screen, zone: AC}]")
    referee = hit(state, GUNS, 4, 3, 1, by=punch(damage_type=damage_type), quality=GOOD)
    assert referee.dice.sides[1:] == [die, die, 20]
    assert events(referee, ev.ScreenRolled) == [ev.ScreenRolled("A", 4, True), ev.ScreenRolled("A", 3, False)]


@pytest.mark.parametrize(("over", "die"), [(-2, range(-6, 0)), (0, [0]), (1, range(1, 5)), (3, range(1, 9))])
def test_the_sampled_damage_table_agrees_with_its_exact_distribution(over, die):
    ways = Counter(by_the_book(control + situation) for control, situation in product(range(1, 21), die))
    exact = {result: ways[result] / ways.total() for result in DamageResult}
    assert table.result_chances(over) == pytest.approx(exact)
    hits = sample(hulk(), Blow(punch(over), AMAZING if over < 0 else ORDINARY, "forward"), 1500)
    assert_agrees(Counter(rolled(referee)[0][1] for referee in hits), exact)


def test_blowing_through_costs_the_weapon_none_of_its_spread():
    by = punch(3, traits=(Trait.IGNORES_ARMOR,), spread=1)
    referee = hit(hulk(), PORT, 20, 10, *[1] * 40, by=by)
    assert Counter(each for each, _ in rolled(referee)) == {PORT: 1, BRIDGE: 5 + 5, HOLD: 5, STARBOARD: 5}


def test_those_strapped_in_are_plus_2_on_their_next_action_only():
    state = hulk()
    hit(state, GUNS, 7)
    gunnery.carry_out(referee_of(state, rest=SeededDice(1)), Step.FIRE_BEAMS, 0, FireOrder((Shot("A", 0, "1"),)))
    assert state.ships["A"].this_round.shaken == (1,)


def test_the_shaken_count_nothing_toward_striking_and_are_back_after_the_repair_phase():
    state = hulk()
    before = state.ships["A"].compartments.hands
    for where in (GUNS, BRIDGE, PORT, STARBOARD, ENGINES) * 8:
        hit(state, where, 6, fractions=[0.5])
    defeat.judge(referee_of(state), ["A"])
    ship = state.ships["A"]
    assert sum(each.stunned for each in ship.compartments.hands) > ship.design.hull.crew / 2
    assert (ship.status, ship.trouble) == (Status.ACTIVE, Trouble.NONE)
    repair.carry_out(referee_of(state), Step.REPAIR, 0, RepairOrder())
    assert state.ships["A"].compartments.hands == before


@pytest.mark.parametrize(("roll", "after"), [(12, (2, 5, 0, 3)), (16, (0, 10, 0, 0)), (17, (2, 0, 5, 3))])
def test_the_stunned_are_hurt_and_killed_like_the_fit(roll, after):
    state = crewed(hulk(), GUNS, Hands(4, stunned=6))
    hit(state, GUNS, roll)
    assert hands(state, GUNS) == after


def test_a_compartment_with_only_the_stunned_in_it_has_people_alive():
    assert rolled(hit(crewed(hulk(), GUNS, Hands(0, stunned=2)), GUNS, 12)) == [(GUNS, "ordinary explosion")]


def test_spare_armor_stops_a_damage_roll_on_a_d6_of_its_layers_or_less():
    referee = hit(rebuilt(hulk(), GUNS, spare_armor=2), GUNS, 2, 3, 1, quality=GOOD)
    assert referee.dice.sides[1:] == [6, 6, 20]
    assert events(referee, ev.ArmorRolled) == [ev.ArmorRolled("A", 2, True), ev.ArmorRolled("A", 3, False)]


def test_a_weapon_that_ignores_armor_ignores_spare_armor():
    referee = hit(rebuilt(hulk(), GUNS, spare_armor=2), GUNS, 1, by=punch(-1, traits=(Trait.IGNORES_ARMOR,)))
    assert rolled(referee) == [(GUNS, "no effect")]


def test_a_designed_room_draws_hits_by_its_size_and_not_its_load():
    plain, roomy = (state.ships["A"] for state in (hulk(), rebuilt(hulk(), BRIDGE, designed_size=40)))
    assert location.location_chances(roomy, "forward")[BRIDGE] >= 2 / 8
    assert location.location_chances(plain, "forward")[BRIDGE] < 2 / 8


def test_a_closet_alone_in_its_zone_stops_only_its_part_of_the_zones_hits():
    ship = rebuilt(hulk(), BRIDGE, pieces=(), designed_size=2).ships["A"]
    edge = 2 / ship.design.least_zone_size
    found = [
        location.roll_location(referee_of(None, 2, fractions=[fraction, 0.99]).dice, ship, "high-low")[1]
        for fraction in (edge - 0.01, edge + 0.01)
    ]
    assert found == [BRIDGE, ENGINES]


def test_a_wrecked_room_costs_the_hull_at_least_its_least_loss():
    state = rebuilt(hulk(), BRIDGE, least_loss=sum(hulk().ships["A"].design.compartment_loads) / 3)
    hit(state, BRIDGE, 20)
    defeat.judge(referee_of(state), ["A"])
    assert state.ships["A"].status is Status.DESTROYED
