from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from tactical import catalog, damage
from tactical.battle import events as ev
from tactical.battle.orders import RepairOrder, Shot
from tactical.battle.referee import Referee
from tactical.battle.ship import Hands, Health
from tactical.battle.state import Step
from tactical.catalog.punch import Firepower, Grade, Punch
from tactical.catalog.traits import Trait
from tactical.checks import Quality, total
from tactical.condition import crew_score
from tactical.damage import location, table
from tactical.damage.resolver import Blow
from tactical.damage.table import DamageResult
from tactical.dice import SeededDice
from tactical.rules import repair
from tactical.rules.fire.volleys import volleys
from tests.damage.sampling import assert_agrees
from tests.factories import change, design, events, placed, referee_of, set_health, state_of

_, ORDINARY, GOOD, AMAZING = Quality
HULK = """
name: Hulk
hull: destroyer
weapons: [{type: matter-beam, zone: F}, {type: laser, zone: F}]
power_plants: [{type: quantum-cell, size: 20, zone: P}, {type: quantum-cell, size: 20, zone: S}]
engines: [{type: induction-engine, size: 8, count: 2, zone: A}]
systems:
  - {type: command-deck, zone: FC}
  - {type: mass-detector, zone: FC}
  - {type: cargo-hold, zone: AC}
"""
"""Extra-Good all over, with one compartment to a zone."""
GUNS, BRIDGE, PORT, STARBOARD, HOLD, ENGINES = range(6)
ZONE_ROLLS = (1, 2, 4, 5, 6, 8)
TOUGHNESS = 3


def hulk(more=""):
    return state_of(placed(design(text=HULK + more)), placed(design("light-cruiser"), at=(0, -1)))


def punch(over=0, **fields):
    usual = {"damage_type": "en", "firepower": Firepower.LIGHT, "damage": ("d4s",) * 3}
    return Punch(grade=Grade.of_rank(TOUGHNESS + over), **usual | fields)


def hit(state, where, *rolls, by=None, quality=ORDINARY, fractions=()):
    """A hit from above on one compartment. Every scripted die must be used."""
    referee = referee_of(state, ZONE_ROLLS[where], *rolls, fractions=[0, *fractions])
    damage.strike(referee, "A", Blow(by or punch(), quality), "test", None)
    assert not referee.dice.rolls
    return referee


def rolled(referee):
    return [(roll.compartment, roll.result) for roll in events(referee, ev.DamageRolled)]


def record(state, **fields):
    change(state, "A", compartments=replace(state.ships["A"].compartments, **fields))


def crewed(state, where, hands):
    others = state.ships["A"].compartments.hands
    record(state, hands=(*others[:where], hands, *others[where + 1 :]))
    return state


def hands(state, where):
    return state.ships["A"].compartments.hands[where]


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
    assert hands(state, GUNS) == (0, 0, crew)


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
def test_spread_takes_neighbours_in_the_list_and_its_ends_waste_their_slots(where, spread, struck):
    referee = hit(hulk(), where, *[1] * len(struck), by=punch(spread=spread))
    assert {compartment for compartment, _ in rolled(referee)} == struck


def test_a_destroyed_neighbour_wastes_its_slot():
    state = hulk()
    hit(state, STARBOARD, 20)
    assert {each for each, _ in rolled(hit(state, PORT, 1, 1, by=punch(spread=1)))} == {BRIDGE, PORT}


def test_30_or_more_strikes_both_neighbours_at_ordinary_quality():
    state = state_of(placed(design(text=HULK)))
    by = punch(3, traits=(Trait.IGNORES_ARMOR,))  # four grades over the base: d20+d12, five rolls if Ordinary
    referee = hit(state, PORT, 20, 10, *[1] * 20, by=by, quality=AMAZING)
    assert Counter(rolled(referee)) == {
        (PORT, "blown through"): 1,
        (BRIDGE, "no effect"): 5,
        (STARBOARD, "no effect"): 5,
    }
    assert rolled(hit(hulk(), PORT, 20, 9, by=by)) == [(PORT, "destroyed")]


@pytest.mark.parametrize(
    ("roll", "after"),
    [(5, (10, 0, 0)), (6, (8, 2, 0)), (12, (5, 5, 0)), (16, (0, 10, 0)), (17, (5, 0, 5)), (19, (1, 0, 9))],
)
def test_each_result_hurts_or_kills_its_share(roll, after):
    state = crewed(hulk(), GUNS, Hands(10))
    hit(state, GUNS, roll)
    assert hands(state, GUNS) == after
    assert set(state.ships["A"].health) == {Health.SOUND}


def test_explosions_kill_the_hurt_as_well_as_the_fit():
    state = crewed(hulk(), GUNS, Hands(4, 6))
    hit(state, GUNS, 17)
    assert hands(state, GUNS) == (2, 3, 5)


@pytest.mark.parametrize(("fraction", "hurt"), [(0.39, 0), (0.41, 1)])
def test_a_share_of_people_rounds_up_by_chance(fraction, hurt):
    state = crewed(hulk(), GUNS, Hands(3))
    hit(state, GUNS, 6, fractions=[fraction])
    assert hands(state, GUNS).hurt == hurt


@pytest.mark.parametrize(
    ("roll", "fit", "score"), [(8, 1, 12), (13, 1, 12), (16, 1, 12), (17, 1, 12), (19, 0, 10), (20, 0, 10)]
)
def test_only_a_19_or_more_takes_the_captain_which_costs_2_crew_score_once(roll, fit, score):
    state = crewed(hulk(), BRIDGE, Hands(1))
    hit(state, BRIDGE, roll, fractions=[0.99])
    assert (hands(state, BRIDGE).fit, crew_score(state.ships["A"])) == (fit, score)


def test_shaken_is_plus_2_on_a_systems_next_action_this_round():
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
    repair.carry_out(referee_of(state, 12), Step.REPAIR, 0, RepairOrder((("A", 0),)))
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
            {6: "slight failure", 12: "moderate failure", 17: "severe failure", 19: "severe failure"},
        ),
        (
            "laser",
            True,
            False,
            {9: "shaken", 14: "ordinary explosion", 18: "good explosion", 16: "decompression"},
        ),
        ("laser", False, False, {6: "no effect", 9: "no effect", 19: "no effect", 20: "destroyed"}),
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


def sample(state, blow, count):
    dice = SeededDice(5)
    for _ in range(count):
        referee = Referee(state.copy(), dice)
        damage.strike(referee, "A", blow, "test", None)
        yield referee


@pytest.mark.parametrize(("over", "die"), [(-2, range(-6, 0)), (0, [0]), (1, range(1, 5)), (3, range(1, 9))])
def test_the_sampled_damage_table_agrees_with_its_exact_distribution(over, die):
    ways = Counter(by_the_book(control + situation) for control, situation in product(range(1, 21), die))
    exact = {result: ways[result] / ways.total() for result in DamageResult}
    assert table.result_chances(over) == pytest.approx(exact)
    hits = sample(hulk(), Blow(punch(over), AMAZING if over < 0 else ORDINARY, "forward"), 1500)
    assert_agrees(Counter(rolled(referee)[0][1] for referee in hits), exact)


def worst_outcome(referee):
    if not events(referee, ev.HitLocated):
        return "absorbed"
    results = " ".join(result for _, result in rolled(referee))
    if "destroyed" in results or "blown" in results:
        return "compartment_lost"
    if any(word in results for word in ("shaken", "explosion", "decompression")):
        return "casualties"
    return "system_failure" if "failure" in results else "no_effect"


@pytest.mark.parametrize(
    "defenses",
    ["[]", "[particle-screen]", "[ablative-shield-generator, capacitor]"],
    ids=["bare", "screen", "shield"],
)
def test_a_preview_agrees_with_sampled_hits_on_a_damaged_ship(defenses):
    state = hulk(f"defenses: {defenses}")
    set_health(state, "A", "matter-beam", Health.DESTROYED)
    record(state, lost=tuple(each.zone == "A" for each in state.ships["A"].design.compartments))
    blow = Blow(punch(damage=("d20s",) * 3), GOOD, "port")
    preview = damage.preview(state, state.ships["A"], blow.punch, blow.quality, blow.aspect)
    assert_agrees(Counter(map(worst_outcome, sample(state, blow, 1500))), preview._asdict())


def test_blowing_through_costs_the_weapon_none_of_its_spread():
    by = punch(3, traits=(Trait.IGNORES_ARMOR,), spread=1)
    referee = hit(hulk(), PORT, 20, 10, *[1] * 40, by=by)
    assert Counter(each for each, _ in rolled(referee)) == {PORT: 1, BRIDGE: 5 + 5, STARBOARD: 5 + 5}
