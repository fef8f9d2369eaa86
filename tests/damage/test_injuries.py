from dataclasses import replace

import pytest

from tactical.battle import events as ev
from tactical.battle.officers import Fitness, Injuries
from tactical.battle.ship import Boxes, Casualties, Hands, Status
from tactical.battle.view import view_for
from tactical.catalog.punch import Severity
from tactical.checks import Quality
from tactical.condition import attack_penalties, crew_score
from tactical.damage import casualties, injuries, location, resolver_of, track_casualties
from tactical.damage.resolver import Blow
from tactical.damage.table import DamageResult
from tactical.posts import gunner_of, roller_at
from tactical.ships.officers import Post
from tests.damage.hulk import BRIDGE, GUNS, HOLD, crewed, hit, hulk, punch, record, rolled
from tests.factories import change, design, events, placed, referee_of, state_of

AMAZING, GOOD, ORDINARY, FAILURE, TWENTY = 3, 6, 12, 13, 20
"""An officer's check against harm."""
SHAKEN, BREACH, DESTROYED = 6, 16, 20
GUNNER = "{name: Guns, post: gunner, skill: 16, serves: matter-beam}"
CAPTAIN = "{name: Vance, post: captain, skill: 15}"


def carrying(*officers):
    return hulk(f"officers: [{', '.join(officers)}]")


def loose(officer):
    return officer.replace("}", ", strapped_in: false}")


def first(state):
    return state.ships["A"].crew.officers[0]


def suffering(state, result, *rolls):
    referee = referee_of(state, *rolls)
    casualties.suffer(referee, "A", first(state).compartment, result)
    assert not referee.dice.rolls
    return referee


def test_shaken_throws_down_one_who_is_not_strapped_in_until_the_end_of_the_next_round():
    state = carrying(loose(GUNNER))
    hit(state, GUNS, SHAKEN, ORDINARY, 3)
    assert (first(state).fitness, first(state).injuries) == (Fitness.THROWN_DOWN, Injuries(stun=3))
    scores = []
    for state.round in (1, 2):
        injuries.recover(referee_of(state), "A")
        scores.append(gunner_of(state.ships["A"], 0).score)
    assert scores == [12, 16]


def test_shaken_costs_one_who_is_strapped_in_two_steps_and_no_harm():
    state = carrying(CAPTAIN)
    hit(state, BRIDGE, SHAKEN)
    assert first(state).fit
    assert roller_at(state.ships["A"], Post.CAPTAIN).modifiers == (("officer shaken", 2),)


@pytest.mark.parametrize(("station", "where"), [("gun deck", GUNS), ("bridge", BRIDGE)])
def test_a_shaken_gunner_fires_at_two_steps_once_wherever_they_sit(station, where):
    state = carrying(GUNNER.replace("}", f", compartment: {station}}}"))
    hit(state, where, SHAKEN)
    assert attack_penalties(state.ships["A"], 0, 1) == (("shaken", 2),)


@pytest.mark.parametrize(
    ("result", "sides", "damage"),
    [
        (DamageResult.SHAKEN, 8, "2 stun"),
        (DamageResult.ORDINARY_EXPLOSION, 8, "2 wound"),
        (DamageResult.DECOMPRESSION, 8, "2 wound"),
        (DamageResult.GOOD_EXPLOSION, 12, "2 wound"),
        (DamageResult.AMAZING_EXPLOSION, 12, "2 mortal"),
        (DamageResult.DESTROYED, 12, "2 mortal"),
        (DamageResult.BLOWN_THROUGH, 12, "2 mortal"),
    ],
)
def test_each_result_is_a_fall_of_its_length(result, sides, damage):
    referee = suffering(carrying(loose(GUNNER)), result, FAILURE, 2)
    assert (referee.dice.sides, events(referee, ev.OfficerImperilled)[0].damage) == ([20, sides], damage)


@pytest.mark.parametrize(
    ("before", "points", "track", "after", "fitness"),
    [
        ((0, 0, 0), 6, "stun", (6, 0, 0), Fitness.FIT),
        ((6, 0, 0), 1, "stun", (7, 0, 0), Fitness.STUNNED),
        ((9, 0, 0), 8, "stun", (12, 2, 0), Fitness.STUNNED),
        ((0, 3, 0), 3, "wound", (0, 6, 0), Fitness.FIT),
        ((0, 3, 0), 4, "wound", (0, 7, 0), Fitness.WOUNDED),
        ((0, 0, 0), 1, "mortal", (0, 0, 1), Fitness.WOUNDED),
        ((0, 12, 0), 12, "wound", (0, 12, 6), Fitness.KILLED),
    ],
)
def test_injuries_add_up_and_overflow(before, points, track, after, fitness):
    found = injuries.injured(Injuries(*before), points, Severity(track))
    assert (found, injuries.fitness_with(found)) == (after, fitness)


def test_a_wounded_officers_skill_is_gone_for_the_battle():
    state = carrying(GUNNER)
    suffering(state, DamageResult.ORDINARY_EXPLOSION, FAILURE, 7)
    state.round = 9
    injuries.recover(referee_of(state), "A")
    assert (first(state).fitness, gunner_of(state.ships["A"], 0).score) == (Fitness.WOUNDED, 12)


def test_a_breach_drives_an_officer_next_door_until_it_is_sealed():
    state = carrying(GUNNER)
    hit(state, GUNS, BREACH, AMAZING)
    assert first(state).compartment in state.ships["A"].design.neighbours[GUNS]
    injuries.recover(referee_of(state), "A")
    assert first(state).skill == 14
    record(state, breached=())
    injuries.recover(referee_of(state), "A")
    assert (first(state).compartment, first(state).skill) == (GUNS, 16)


def test_an_officer_alone_in_a_compartment_is_a_living_person_there():
    state = crewed(carrying(GUNNER.replace("}", ", compartment: hold}")), HOLD, Hands(0))
    assert rolled(hit(state, HOLD, 19, FAILURE, 6)) == [(HOLD, "amazing explosion")]
    assert first(state).fitness is Fitness.KILLED
    assert not location.anyone_alive(state.ships["A"], HOLD)


def test_a_named_captain_takes_the_place_of_the_nameless_one():
    state = carrying(CAPTAIN)
    suffering(state, DamageResult.AMAZING_EXPLOSION, AMAZING, 1)
    assert crew_score(state.ships["A"]) == 12
    suffering(state, DamageResult.AMAZING_EXPLOSION, FAILURE, 1)
    assert crew_score(state.ships["A"]) == 10


def test_a_second_captain_takes_over():
    state = carrying(CAPTAIN, "{name: Okoro, post: captain, skill: 13, compartment: hold}")
    suffering(state, DamageResult.AMAZING_EXPLOSION, FAILURE, 6)
    assert (crew_score(state.ships["A"]), roller_at(state.ships["A"], Post.CAPTAIN).name) == (12, "Okoro")


@pytest.mark.parametrize("damage", ["compartments", "tracks"])
def test_a_one_seater_is_out_of_the_fight_with_its_pilot(damage):
    state = state_of(placed(design("fighter", officers=[{"name": "Ace", "post": "helm", "skill": 16}])), damage=damage)
    suffering(state, DamageResult.GOOD_EXPLOSION, AMAZING, 1)
    assert resolver_of(state).status(state.ships["A"]).status is Status.ACTIVE
    injuries.inhibit(referee_of(state, 7), "A", Quality.GOOD)
    assert resolver_of(state).status(state.ships["A"]).cause == "its pilot is wounded"


@pytest.mark.parametrize(
    ("quality", "sides", "taken"),
    [(Quality.ORDINARY, 12, (5, 0, 0)), (Quality.GOOD, 12, (0, 5, 0)), (Quality.AMAZING, 20, (0, 5, 0))],
)
def test_a_neural_inhibitor_does_its_listed_damage_to_every_officer(quality, sides, taken):
    state = carrying(GUNNER, CAPTAIN)
    referee = referee_of(state, 5, 5)
    injuries.inhibit(referee, "A", quality)
    assert referee.dice.sides == [sides, sides]
    assert [each.injuries for each in state.ships["A"].crew.officers] == [taken, taken]


def test_under_sensor_rules_the_enemy_knows_the_names_but_not_the_fates():
    state = carrying(GUNNER)
    state.terms = replace(state.terms, sensors=True)
    fresh = first(state)
    hit(state, GUNS, DESTROYED, FAILURE, 2)
    assert (first(view_for(state, 1)), first(view_for(state, 0)).fitness) == (fresh, Fitness.WOUNDED)


def test_a_gunner_does_not_give_away_a_concealed_weapon():
    built = design(
        weapons=[{"type": "laser", "concealed": True}], officers=[{"name": "G", "post": "gunner", "skill": 14}]
    )
    seen = view_for(state_of(placed(built)), 1).ships["A"]
    assert (seen.crew.officers[0].officer.serves, seen.design.officers[0].serves) == (None, None)


@pytest.mark.parametrize(
    ("hull", "risks"),
    [
        ("scout", (4, 6, 8, 12)),
        ("destroyer", (3, 4, 6, 8)),
        ("light-cruiser", (2, 3, 4, 6)),
        ("battleship", (1, 2, 3, 4)),
        ("dreadnought", (1, 1, 2, 3)),
    ],
)
def test_under_tracks_the_risk_goes_by_ship_and_track(hull, risks):
    state = state_of(placed(design(hull, officers=[{"name": "Vance", "post": "captain", "skill": 15}])))
    for track, risk in zip(Severity, risks, strict=True):
        for rolls, imperilled in (((risk, AMAZING), 1), ((risk + 1,), 0)):
            referee = referee_of(state, *rolls)
            injuries.run_risk(referee, "A", track)
            assert len(events(referee, ev.OfficerImperilled)) == imperilled


@pytest.mark.parametrize(
    ("check", "strapped_in", "moving_about"),
    [
        (AMAZING, "", ""),
        (GOOD, "", "d4 stun"),
        (ORDINARY, "d6 stun", "d8 stun"),
        (FAILURE, "d8 wound", "d12 wound"),
        (TWENTY, "d6 mortal", "d8 mortal"),
    ],
)
def test_one_at_risk_suffers_by_the_books_table(check, strapped_in, moving_about):
    for officer, expected in ((GUNNER, strapped_in), (loose(GUNNER), moving_about)):
        referee = referee_of(carrying(officer), 1, check, 1)
        injuries.run_risk(referee, "A", Severity.STUN)
        damage = events(referee, ev.OfficerImperilled)[0].damage
        assert (damage and f"d{referee.dice.sides[-1]} {damage.split()[1]}") == expected


def test_240_crew_with_40_40_20_10_boxes_lose_15_to_10_wound_and_5_stun():
    lost = track_casualties.casualties_of(240, Boxes(40, 40, 20, 10), Boxes(stun=5, wound=10))
    assert (lost.hurt, lost.dead) == (8, 7)


def test_a_hit_under_tracks_counts_casualties_once_a_box_and_puts_officers_at_risk_at_no_cost_to_the_crews_score():
    state = carrying(GUNNER)
    state.terms, hull = replace(state.terms, damage="tracks"), state.ships["A"].design.hull
    for _ in range(2):
        change(state, "A", boxes=Boxes())
        referee = referee_of(state, 3, AMAZING, 1, 1, 1, 1)
        resolver_of(state).hit(referee, "A", Blow(punch(), Quality.ORDINARY, points=hull.stun // 2))
        assert len(events(referee, ev.OfficerImperilled)) == 1
    assert (hull.crew, crew_score(state.ships["A"])) == (80, 12)
    assert state.ships["A"].crew.casualties == Casualties(2, 2, Boxes(stun=hull.stun // 2))
