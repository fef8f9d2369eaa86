import pytest

from tactical.battle import events as ev
from tactical.battle.events import Record
from tactical.battle.legs import Leg
from tactical.battle.orders import IllegalOrder, Launch, LaunchOrder, Lay, Move, MoveOrder
from tactical.battle.setup import Terrain
from tactical.battle.state import Step
from tactical.battle.view import view_for
from tactical.hexes import Hex
from tactical.rules import moves
from tactical.rules.ordnance import launch, mines, missiles
from tests.factories import change, design, events, placed, rack, referee_of, state_of
from tests.rules.arsenal import cruiser, deploy, next_round, ordered, scripted, stocked

FIELD, DUMMY = Hex(0, -1), Hex(1, -1)


def layer(count=40, launcher="ordnance-cell", at=(0, -3), **enemy):
    stock = stocked(launcher, "mine-light", "plasma", count)
    return state_of(placed(design(launchers=[stock])), cruiser(at, "S", 2, **enemy))


def lay(state, patterns=1, at=FIELD, dummy_at=DUMMY):
    ordered(launch, Step.LAUNCH, state, LaunchOrder(lays=(Lay("A", 0, at, dummy_at),) * patterns))
    return state


def left(state):
    return [marker.mines for marker in state.markers.values() if not marker.dummy]


def enter(state, *rolls, at=FIELD, unit="1"):
    referee = scripted(state, *rolls)
    mines.enter(referee, unit, at)
    return referee


def run(state, *rolls, plot=(Leg.FORWARD, Leg.FORWARD), step=Step.MOVE_MEDIUM):
    order = MoveOrder((Move("1", len(plot), plot),))
    return ordered(moves, step, state, order, *rolls, side=1)


def test_ten_mines_make_a_pattern_which_comes_with_a_dummy():
    state = lay(layer())
    assert {marker.at: marker.dummy for marker in state.markers.values()} == {FIELD: False, DUMMY: True}
    assert (left(state), state.ships["A"].weapons.rounds_left) == ([10], (30,))


def test_fewer_than_ten_mines_cannot_be_laid():
    assert launch.ask(layer(9), Step.LAUNCH, 0) is None


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [({"at": Hex(0, -2)}, "next to it"), ({"dummy_at": Hex(2, 0)}, "next to it"), ({"patterns": 2}, "only 10")],
)
def test_a_minelayer_lays_one_pattern_in_its_own_hex_or_the_next(fields, complaint):
    with pytest.raises(IllegalOrder, match=complaint):
        lay(layer(10, "minelayer"), **fields)


def test_the_enemy_cannot_tell_a_pattern_from_its_dummy():
    one, other = lay(layer()), lay(layer(), at=DUMMY, dummy_at=FIELD)
    assert view_for(one, 1).markers == view_for(other, 1).markers
    assert view_for(one, 0).markers != view_for(other, 0).markers


def test_a_pattern_laid_by_lot_goes_where_the_die_says_and_only_its_own_side_learns_where():
    referees = [referee_of(layer(), roll) for roll in (1, 2)]
    for referee in referees:
        mines.lay(referee, Lay("A", 0, FIELD, DUMMY, by_lot=True))
    own, enemys = ([view_for(referee.state, side).markers for referee in referees] for side in (0, 1))
    assert [[marker.at for marker in markers.values() if marker.dummy] for markers in own] == [[FIELD], [DUMMY]]
    assert enemys[0] == enemys[1]
    assert [record for record in referees[0].records if record not in referees[1].records] == [
        Record(ev.DummyChosen("A", "x1"), 0)
    ]


@pytest.mark.parametrize(
    ("patterns", "attacks"), [(1, [1, 0, 0, 0]), (2, [2, 1, 0, 0]), (3, [2, 1, 1, 0]), (4, [3, 2, 1, 1])]
)
def test_a_crew_check_gives_the_number_of_attacks_and_each_spends_a_mine(patterns, attacks):
    for roll, expected in zip((13, 12, 6, 3), attacks, strict=True):
        state = lay(layer(), patterns)
        assert len(events(enter(state, roll, *[20, 1] * 3), ev.MineAttacked)) == expected
        assert sum(left(state)) == 10 * patterns - expected


def test_a_mine_hits_at_once_from_high_or_low():
    referee = enter(lay(layer()), 13, 12, 1)
    assert events(referee, ev.MineAttacked)[0].roll.check.steps == -3 - 1
    assert events(referee, ev.HitLocated)[0].aspect == "high-low"


def test_a_dummy_and_a_sides_own_mines_attack_nothing():
    state = lay(layer())
    assert enter(state, unit="A").dice.sides == []
    assert enter(state, at=DUMMY).dice.sides == []
    assert [marker.at for marker in state.markers.values()] == [FIELD]


def test_a_move_stops_short_of_a_marker_and_a_sensor_check_tells_what_it_is():
    state = lay(layer())
    run(state, 1, 1)
    assert (state.ships["1"].at, state.ships["1"].motion.halt.marker) == ((0, -2), FIELD)
    assert [marker.known for marker in view_for(state, 1).markers.values()] == [True, False]


def test_a_ship_does_not_stop_for_a_marker_that_it_finds_to_be_a_dummy():
    state = lay(layer(), at=DUMMY, dummy_at=FIELD)
    run(state, 1, 1)
    assert (state.ships["1"].at, state.ships["1"].motion.halt, len(state.markers)) == (FIELD, None, 1)


@pytest.mark.parametrize(("leg", "entered"), [(Leg.ROLL_RIGHT, 0), (Leg.FORWARD, 1)])
def test_a_ship_with_a_maneuver_left_may_turn_away_or_go_on(leg, entered):
    state = lay(layer())
    run(state, 20, 1)
    referee = run(state, 3, plot=(leg,), step=Step.MOVE_ON)
    assert len(events(referee, ev.MinefieldEntered)) == entered
    assert (state.ships["1"].speed, state.ships["1"].motion.halt) == (2, None)


def test_a_ship_with_no_maneuver_left_runs_into_the_field():
    state = lay(layer())
    referee = run(state, 1, 1, 3, plot=(Leg.ROLL_LEFT, Leg.ROLL_RIGHT, Leg.FORWARD))
    assert (len(events(referee, ev.MinefieldEntered)), events(referee, ev.Halted)) == (1, [])


@pytest.mark.parametrize(("roll", "attacks"), [(13, 3), (12, 2), (6, 1), (3, 0)])
def test_a_network_caps_the_attacks_of_four_patterns_which_exhaust_it(roll, attacks):
    state = lay(layer(defenses=["defense-network"]), 4)
    deploy(state, networks=("1",))
    assert len(events(enter(state, 13, roll, *[20, 1] * 3), ev.MineAttacked)) == attacks
    assert state.ships["1"].defenses.cloud == 0


@pytest.mark.parametrize(("patterns", "points"), [(1, 30), (2, 20), (3, 10)])
def test_each_pattern_that_attacks_costs_a_network_a_quarter_of_its_points(patterns, points):
    state = lay(layer(defenses=["defense-network"]), patterns)
    deploy(state, networks=("1",))
    enter(state, 13, 3)
    assert state.ships["1"].defenses.cloud == points


def test_mines_attack_missiles_that_cross_them():
    state = lay(layer(launchers=[rack()]))
    ordered(launch, Step.LAUNCH, state, LaunchOrder((Launch("1", 0, 4, "A"),)), side=1)
    next_round(state)
    missiles.fly(scripted(state, 13, 6))  # at no steps, a Good burst
    assert (state.salvos["m1"].count, state.salvos["m1"].arrived, left(state)) == (2, True, [9])


def sweep(state, roll):
    mines.clear(scripted(state, roll, 1))  # a look at the next hex is at -d8
    return left(state)


@pytest.mark.parametrize(("roll", "mines_left"), [(14, 10), (13, 9), (7, 8), (4, 7)])
def test_a_ship_next_to_a_field_clears_1_2_or_3_mines(roll, mines_left):
    assert sweep(lay(layer(at=(0, -2))), roll) == [mines_left]


def test_a_pattern_of_four_or_fewer_is_gone():
    state = lay(layer(at=(0, -2)))
    assert [sweep(state, roll) for roll in (4, 7, 13)] == [[7], [5], []]


def test_mines_are_not_cleared_from_further_off():
    state = lay(layer())
    assert sweep(state, 1) == [10]
    change(state, "1", at=Hex(0, -2))
    assert sweep(state, 1) == [7]


def test_debris_strikes_once_a_round_even_when_a_marker_cuts_the_move_in_two():
    debris = [Terrain("debris", Hex(0, r)) for r in (-2, -1, 1)]
    minelayer = placed(design(launchers=[stocked("ordnance-cell", "mine-light", "plasma", 10)]))
    state = lay(state_of(minelayer, cruiser((0, -3), "S", 2), terrain=debris), at=DUMMY, dummy_at=FIELD)
    harmless_hit = (1, 1)
    parts = [run(state, *harmless_hit, 20), run(state, plot=(Leg.FORWARD,), step=Step.MOVE_ON)]
    next_round(state)
    parts.append(run(state))
    assert [events(part, ev.Moved)[-1].at for part in parts] == [(0, -2), (0, -1), (0, 1)]
    assert [len(events(part, ev.DebrisCrossed)) for part in parts] == [1, 0, 1]


def test_a_ship_that_enters_no_markers_hex_flies_its_move_in_one_piece():
    referee = run(lay(layer(at=(-2, -3))))
    assert [type(record.event) for record in referee.records] == [ev.Moved]
