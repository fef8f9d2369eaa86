from tactical.battle import events as ev
from tactical.report.impacts import Path, impacts
from tests.factories import design, placed, setup_of
from tests.report.news import WARSHIP, beats_of, fleets, hit

FIRST = 2
BESIDE = WARSHIP.neighbours[FIRST][0]
FAR = next(room for room in range(len(WARSHIP.compartments)) if room not in (FIRST, *WARSHIP.neighbours[FIRST]))
BLOW = [
    *hit("A", "1"),
    ev.HitLocated("1", "forward", 1, FIRST),
    ev.DamageRolled("1", FIRST, 20, 12, "blown through"),
    ev.CompartmentDestroyed("1", FIRST),
    ev.DamageRolled("1", BESIDE, 16, 0, "decompression"),
    ev.Breached("1", BESIDE),
    ev.DamageRolled("1", FAR, 1, 0, "no effect"),
]


def test_damage_crosses_the_plan_a_compartment_at_a_time():
    steps = impacts(*beats_of(*BLOW))
    assert [(step.compartment, step.path) for step in steps] == [
        (FIRST, Path.STRUCK),
        (BESIDE, Path.BLOWN_THROUGH),
        (FAR, Path.SPREAD),
    ]
    assert [step.ship.compartments.breached for step in steps] == [(), (BESIDE,), (BESIDE,)]
    assert str(steps[0].lines[0]) == f"Steadfast's matter beam strikes the {WARSHIP.compartments[FIRST].name}"


def test_a_hit_names_the_officers_in_its_way():
    ship = design(officers=[{"name": "Chief", "post": "engineer", "skill": 14}])
    located = ev.HitLocated("A", "aft", 1, ship.officers[0].compartment)
    (step,) = impacts(*beats_of(*hit("1", "A"), located, setup=setup_of(placed(ship))))
    assert str(step.lines[0]).endswith(", where Chief is")


def test_under_sensors_an_enemy_shows_only_what_can_be_seen_from_outside():
    steps = impacts(*beats_of(*BLOW, setup=fleets(sensors=True), side=0))
    assert [step.compartment for step in steps] == [FIRST, BESIDE]
