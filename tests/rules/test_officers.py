import pytest

from tactical.battle import events as ev
from tactical.battle.orders import Act, Launch, Move, MoveOrder, RepairOrder, Shot, Special
from tactical.battle.referee import Referee
from tactical.battle.ship import Boarding, Boxes, Health, ThisRound
from tactical.battle.state import Hit, Lock, Marker, Step
from tactical.checks import Quality, odds
from tactical.condition import crew_score
from tactical.dice import SeededDice
from tactical.hexes import Hex
from tactical.rules import edge, hits, moves, officers, repair
from tactical.rules.fire.volleys import volleys
from tactical.rules.movement import tractors
from tactical.rules.ordnance import launch, mines
from tactical.rules.power import sharing
from tactical.rules.sensors import tracking
from tactical.rules.special_orders import boarding, carriers, ramming
from tests.factories import change, design, events, placed, rack, referee_of, set_health, state_of, turret

GUNS = [turret(), turret("laser")]


def officer(post, skill=16, **fields):
    return {"name": post.title(), "post": post, "skill": skill, **fields}


def carrying(*aboard, enemy=None, speed=0, sensors=False, damage="compartments", **fields):
    ours = placed(design(**{"weapons": GUNS, "officers": aboard} | fields), speed=speed)
    return state_of(ours, enemy or placed(at=(0, -2)), sensors=sensors, damage=damage)


def seeded(state):
    return Referee(state, SeededDice(1))


def mended(state, *rolls):
    referee = referee_of(state, *rolls)
    repair.carry_out(referee, Step.REPAIR, 0, RepairOrder())
    assert not referee.dice.rolls
    return referee


def test_the_flagships_captain_rolls_for_the_edge_and_the_odds_know_it():
    state = carrying(officer("captain"))
    referee = referee_of(state, 16, 13)
    assert edge.contest(referee) == 0
    assert [check.score for check in events(referee, ev.EdgeWon)[0].checks] == [16, 12]
    assert edge.chance_of_edge(carrying(officer("captain")), 0) > edge.chance_of_edge(carrying(), 0) + 0.1


def test_a_captain_crosses_one_minefield_a_round():
    state, scores = carrying(officer("captain"), enemy=placed(design(launchers=[rack()]), at=(0, -9))), []
    for _ in range(2):
        state.markers["x1"] = Marker(id="x1", side=1, ship="1", load=0, at=Hex(0, 0), mines=10, score=1)
        referee = seeded(state)
        mines.enter(referee, "A", Hex(0, 0))
        scores.append(events(referee, ev.MinefieldEntered)[0].check.score)
    assert scores == [16, 12]


def test_the_helm_rams_and_the_captain_dodges():
    state = carrying(officer("helm"), speed=1, enemy=placed(design(officers=[officer("captain", 14)]), speed=1))
    size = state.ships["1"].design.hull.target_modifier
    assert ramming.chance_of_ramming(state.ships["A"], state.ships["1"]) == odds(16, 0).success * odds(14, size).failure
    referee = referee_of(state, 16, 1, rest=SeededDice(1))
    ramming.ram(referee, Special("A", Act.RAM, "1"))
    (tried,) = events(referee, ev.RamTried)
    assert (tried.check.score, tried.evasion.score) == (16, 14)


def test_a_helm_who_has_jinked_leaves_a_tractor_to_the_crew():
    state = carrying(officer("helm"), speed=1, enemy=placed(design(weapons=[turret("tractor-beam")]), at=(0, -3)))
    referee = seeded(state)
    moves.carry_out(referee, Step.MOVE_MEDIUM, 0, MoveOrder((Move("A", 1, (), check="jink"),)))
    for _ in range(2):
        state.locks = (Lock("1", 0, "A", Quality.ORDINARY),)
        tractors.shake_off(referee)
        state.ships["A"] = state.ships["A"].but(ThisRound())
    assert events(referee, ev.ManeuverChecked)[0].check.score == 16
    assert [each.check.score for each in events(referee, ev.ShakeOffTried)] == [12, 16]


def test_a_one_seaters_pilot_makes_every_check_and_flies_alone():
    ace = design("fighter", weapons=["laser"], officers=[officer("helm")])
    state = state_of([placed(ace), placed(ace), placed(ace, craft=4)], placed(at=(0, -1)))
    ((_, volley),) = volleys(state, [Shot("A", 0, "1")])
    assert (crew_score(state.ships["A"]), volley.score, volley.gunner) == (16, 16, "Helm")
    assert crew_score(state.ships["C"]) == 12
    assert not carriers.are_alike(state.ships["A"], state.ships["B"])


def test_a_gunner_aims_one_weapon_and_the_crew_the_rest():
    state = carrying(officer("gunner", serves="laser"))
    aimed = volleys(state, [Shot("A", 0, "1"), Shot("A", 1, "1")])
    assert [(volley.score, volley.gunner) for _, volley in aimed] == [(12, ""), (16, "Gunner")]


def test_a_gunners_skill_goes_with_their_missiles():
    state = carrying(officer("gunner", serves="missile-rack"), launchers=[rack()])
    assert launch.on_the_rail(state, Launch("A", 0, 2, "1")).score == 16


def test_a_sensors_officer_takes_their_sensors_first_check():
    state = carrying(officer("sensors"), sensors=True, enemy=[placed(at=(0, -2)), placed(at=(0, -3))])
    referee = seeded(state)
    tracking.sweep(referee)
    assert [each.check.score for each in events(referee, ev.SensorChecked) if each.ship == "A"] == [16, 12]


def short_of_power(*aboard):
    return carrying(*aboard, power_plants=[{"type": "quantum-cell", "size": 4}])


@pytest.mark.parametrize(("roll", "output"), [(17, 20), (16, 22), (8, 24), (4, 26)])
def test_an_engineer_adds_10_20_or_30_percent_to_a_ship_that_is_short(roll, output):
    state = short_of_power(officer("engineer"))
    officers.begin_round(referee_of(state, roll))
    assert sharing.output(state.ships["A"]) == output


def test_an_engineer_who_has_found_power_does_not_also_mend():
    state = short_of_power(officer("engineer"))
    officers.begin_round(referee_of(state, 1))
    set_health(state, "A", "laser", Health.OUT)
    assert [each.check.score for each in events(mended(state, 20), ev.RepairTried)] == [12]


def test_an_engineer_leaves_the_power_to_mend_a_knocked_out_system_outright():
    state = short_of_power(officer("engineer"))
    set_health(state, "A", "laser", Health.OUT)
    officers.begin_round(referee_of(state))
    mended(state, 16)
    assert Health.OUT not in state.ships["A"].health


def test_under_tracks_an_engineer_mends_wounds_that_the_crew_cannot():
    state = carrying(officer("engineer"), damage="tracks")
    change(state, "A", boxes=Boxes(wound=5))
    mended(state, 8)
    assert state.ships["A"].damage.boxes == Boxes(wound=3)


@pytest.mark.parametrize(("roll", "steps"), [(17, 0), (16, -1), (8, -2), (4, -3)])
def test_an_idle_officer_leads_the_repair_party(roll, steps):
    state = carrying(officer("helm", 13), officer("marine"))
    set_health(state, "A", "laser", Health.DEGRADED)
    referee = referee_of(state, roll, rest=SeededDice(1))
    repair.carry_out(referee, Step.REPAIR, 0, RepairOrder())
    assert events(referee, ev.RepairTried)[0].check.steps == steps


def test_nobody_leads_repairs_who_has_fired_or_may_have_a_ram_to_dodge():
    state = carrying(officer("gunner", serves="laser"))
    assert officers.repair_leader(state, state.ships["A"]).name == "Gunner"
    assert officers.repair_leader(state, change(state, "A", fired=(1,))) is None
    close = carrying(officer("captain"), enemy=placed())
    assert officers.repair_leader(close, close.ships["A"]) is None


@pytest.mark.parametrize("health", [Health.DEGRADED, Health.OUT])
def test_the_repair_odds_count_the_engineer_and_the_leader(health):
    state, dice, tries = carrying(officer("engineer", 8), officer("captain")), SeededDice(2), 1500
    set_health(state, "A", "laser", health)
    done = 0
    for _ in range(tries):
        referee = Referee(state.copy(), dice)
        repair.carry_out(referee, Step.REPAIR, 0, RepairOrder())
        done += referee.state.ships["A"].health[1] is Health.SOUND
    assert done / tries == pytest.approx(repair.chance_to_finish(state, state.ships["A"], 1), abs=0.035)


def test_each_sides_marine_eases_its_check_in_a_boarding_fight():
    state = carrying(officer("marine"), enemy=placed(design(troops=20, officers=[officer("marine")])))
    referee = referee_of(state, 4, 10, 1, 16, 10, 1)
    referee.emit(ev.EntryTried("1", "A", "by transporter", 20, None, Boarding(40, 12, 80, 80)))
    boarding.fight(referee)
    assert [check.steps for check in events(referee, ev.BoardingFought)[0].checks] == [-3, -1]


def test_only_a_neural_inhibitors_first_hit_reaches_the_officers():
    state = carrying(officer("captain"), enemy=placed(design(weapons=["neural-inhibitor"]), at=(0, -1)))
    state.hits = (Hit(ship="1", mount=0, target="A", quality=Quality.GOOD),) * 2
    hits.land(referee_of(state, 4))
    assert state.ships["A"].crew.officers[0].injuries == (0, 4, 0)
