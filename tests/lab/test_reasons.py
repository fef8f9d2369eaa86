"""Why a side lost."""

from collections import Counter

from tactical.battle import events as ev
from tactical.battle.orders import FireOrder, Shot
from tactical.battle.state import Step
from tactical.catalog.rows import Mode
from tactical.lab.conduct import FIRED, OUT_OF_ARC, OUT_OF_RANGE, Conduct, conduct_of
from tactical.lab.reasons import how_it_ended, why_it_lost
from tests.factories import battle_of, design, events, placed, play_to, setup_of, turret


def side(guns=None, **counts):
    usual = {"battles": 10, "ships": 10, "edge": 50, "rolls": 200, "on target": 100, "landed": 100, "harmful": 80}
    changes = {name.replace("_", " "): count for name, count in counts.items()}
    return Conduct(Counter(usual | changes), Counter(guns or {FIRED: 100}))


def test_a_side_that_did_as_well_in_everything_is_given_no_reason():
    assert why_it_lost(side(), side()) == ["No one weakness stands out from the dice."]


def test_the_weightiest_reason_comes_first():
    ours = side({FIRED: 30, OUT_OF_RANGE: 70}, edge=30)
    assert why_it_lost(ours, side(edge=70)) == [
        "Outranged: your guns could not reach for 70% of the fighting, and theirs for 0%.",
        "They had the edge in 70% of rounds.",
    ]


def test_a_shield_is_no_reason_if_ours_did_as_much():
    assert why_it_lost(side(shielded=60, harmful=32), side())[0] == "Their shield soaked up 60% of your hits."
    assert "shield" not in why_it_lost(side(shielded=60, harmful=32), side(shielded=60, harmful=32))[0]


def test_stopped_missiles_matter_only_to_a_ship_that_relies_on_them():
    assert why_it_lost(side(rolls=0, launched=200, stopped=150), side()) == ["They shot down 75% of your missiles."]
    assert "missiles" not in why_it_lost(side(launched=8, stopped=6), side())[0]


def test_an_unarmed_ship_is_told_so():
    assert why_it_lost(Conduct(Counter(battles=1, ships=1)), side()) == ["It never fired a shot."]


def test_the_end_names_the_weapon_and_the_commonest_cause():
    ours, theirs = Conduct(ends=Counter({"its hull is broken": 2, "x": 1})), Conduct(harm=Counter(Maser=3, Laser=1))
    assert how_it_ended(ours, theirs) == "Their maser did 75% of the harm. The usual end: its hull is broken."


def test_a_ship_shot_from_astern_is_counted_as_unable_to_bear():
    gunboat = design(weapons=[turret()])
    ships = placed(gunboat, (0, 1), "N"), placed(gunboat, (0, -1), "N")
    battle = battle_of(*ships)
    play_to(battle, Step.FIRE_BEAMS, 0)
    battle.submit(FireOrder(shots=(Shot("A", next(iter(gunboat.mounts)), "1", Mode.SINGLE),)))
    ours, theirs = conduct_of(setup_of(*ships), battle.records)
    assert (list(ours.guns), list(theirs.guns)) == ([FIRED], [OUT_OF_ARC])
    assert (ours.counts["rolls"], ours.counts["landed"]) == (1, len(events(battle, ev.HitLanded)))
