import pytest

from tactical.battle import events as ev
from tactical.battle.orders import Act, FireOrder, IllegalOrder, Launch, LaunchOrder, PowerOrder, Shot, Special
from tactical.battle.setup import Terrain
from tactical.battle.ship import Boarding, Hands, Health, Status, Trouble
from tactical.battle.state import Lock, Step
from tactical.checks import Quality
from tactical.condition import condition_of, crew_check, crew_score
from tactical.hexes import Hex
from tactical.rules import defeat, victory
from tactical.rules.defenses.network import CLOUD_POINTS
from tactical.rules.fire import gunnery
from tactical.rules.movement import cables
from tactical.rules.ordnance import launch, missiles
from tactical.rules.power import sharing
from tactical.rules.special_orders import boarding
from tests.factories import ScriptedDice, change, design, events, placed, set_health, state_of, turret
from tests.rules.arsenal import fire, land, next_round, ordered, rolls_of, scripted, send
from tests.rules.fleets import fighter, give, offered

PODS = {"type": "boarding-pod", "count": 2}


def marines(troops=40, **fields):
    return placed(design(troops=troops, **fields))


def hulk(at=(0, 0), heading="N", speed=0, **fields):
    """A destroyer with a crew of 80, and no engines."""
    return placed(design(engines=[], **fields), at, heading, speed)


def board(state, troops, *rolls):
    return give(state, Special("A", Act.BOARD, "1", troops), rolls=rolls)


@pytest.mark.parametrize(
    ("target", "may"),
    [
        (hulk(), True),
        (placed(), False),
        (hulk(at=(0, 1)), False),
        (hulk(heading="S"), False),
        (hulk(speed=1), False),
        (placed(landed=True), True),
        (placed(design("light-platform", engines=[])), True),
    ],
)
def test_a_ship_that_cannot_maneuver_is_boarded_from_the_same_hex_and_course(target, may):
    assert offered(state_of(marines(), target), Act.BOARD) == ({"1": 40} if may else {})


def test_boarding_takes_troops():
    assert offered(state_of(marines(0), hulk()), Act.BOARD) == {}


def test_a_ship_lies_open_while_its_engines_are_out():
    state = state_of(marines(), placed())
    for health, is_open in ((Health.OUT, True), (Health.SOUND, False)):
        set_health(state, "1", "induction-engine", health)
        defeat.judge(scripted(state), ["1"])
        assert bool(offered(state, Act.BOARD)) is is_open


def test_a_cable_opens_a_ship_once_it_is_reeled_in():
    state = state_of(marines(weapons=[turret("cable-gun")]), placed(design("scout")))
    fire(state, 1, 1)
    assert offered(state, Act.BOARD) == {}
    next_round(state)
    cables.reel(scripted(state))
    assert offered(state, Act.BOARD) == {"1": 40}


@pytest.mark.parametrize(
    ("at", "speed", "holders_speed", "locks", "may"),
    [
        pytest.param((0, 0), 0, 1, 4, True, id="hauled to a stop"),
        pytest.param((0, -1), 0, 0, 4, False, id="a hex away"),
        pytest.param((0, 0), 1, 1, 4, False, id="still under way"),
        pytest.param((0, 0), 0, 6, 4, False, id="in passing"),
        pytest.param((0, 0), 0, 0, 3, False, id="too few locks"),
    ],
)
def test_tractors_open_a_ship_that_they_hold_at_a_stop_in_their_own_hex(at, speed, holders_speed, locks, may):
    state = state_of(marines(weapons=[turret("tractor-beam", barrels=4)]), placed(at=at, heading="S", speed=speed))
    change(state, "A", speed=holders_speed)
    state.locks = (Lock("A", 0, "1", Quality.ORDINARY),) * locks
    assert bool(offered(state, Act.BOARD)) is may


@pytest.mark.parametrize(("roll", "left", "fight"), [(12, 15, Boarding(50, 12, 80, 80)), (13, 40, None)])
def test_entry_needs_a_crew_check_and_troops_that_fail_stay_with_their_ship(roll, left, fight):
    state = state_of(marines(), hulk())
    board(state, 25, roll)
    assert (state.ships["A"].troops, state.ships["1"].crew.boarding) == (left, fight)


def test_a_second_wave_adds_to_the_first_and_a_ship_sends_only_what_it_has():
    state = state_of(marines(powered_troops=True), hulk())
    board(state, 30, 1)
    with pytest.raises(IllegalOrder, match="1 to 10"):
        board(state, 11, 1)
    board(state, 10, 1)
    assert state.ships["1"].crew.boarding.boarders == 200


def test_each_craft_of_a_squadron_sends_its_troops():
    state = state_of(placed(design("fighter", troops=3), craft=4), hulk())
    board(state, 3, 1)
    assert state.ships["1"].crew.boarding.boarders == 24


@pytest.mark.parametrize(
    ("aboard", "strength"),
    [({}, 80), ({"troops": 10}, 100), ({"troops": 10, "powered_troops": True}, 130), ({"passengers": 31}, 95.5)],
)
def test_strength_is_5_for_powered_troops_2_for_troops_1_for_crew_and_a_half_for_passengers(aboard, strength):
    assert boarding.defence_of(state_of(red=hulk(**aboard)).ships["1"]) == strength


def test_only_fit_crew_defend():
    state = state_of(red=hulk())
    fit = state.ships["1"].compartments.hands[0].fit
    scripted(state).emit(ev.CrewLost("1", 0, Hands(0, fit)))
    assert boarding.defence_of(state.ships["1"]) == 80 - fit < 80


def fought(boarders, defence, *rolls):
    state = state_of()
    change(state, "1", boarding=Boarding(boarders, 12, defence, defence))
    boarding.fight(scripted(state, *rolls))
    return state


@pytest.mark.parametrize(("roll", "percent"), [(13, 5), (12, 10), (6, 20), (3, 30)])
def test_each_side_inflicts_5_10_20_or_30_percent_of_its_own_strength_at_once(roll, percent):
    assert fought(100, 200, roll, 13).ships["1"].crew.boarding[::2] == (90, 200 - percent)
    assert fought(100, 200, 13, roll).ships["1"].crew.boarding[::2] == (100 - 2 * percent, 195)


def test_a_ship_whose_defence_falls_to_nothing_is_captured_and_scores_its_whole_cost():
    state = fought(100, 10, 12, 12)
    victory.end_if_won(scripted(state))
    assert (state.ships["1"].status, state.outcome.winner, state.outcome.scores) == (Status.CAPTURED, 0, (100, 0))


def test_boarders_that_fall_to_nothing_are_repelled_and_fight_no_more():
    state = fought(8, 80, 12, 12)
    referee = scripted(state)
    boarding.fight(referee)
    assert (state.ships["1"].active, state.ships["1"].crew.boarding.boarders, referee.records) == (True, 0, [])


@pytest.mark.parametrize(("boarders", "steps"), [(8, 0), (8.5, 3)])
def test_other_checks_are_plus_3_while_boarders_exceed_a_tenth_of_the_defence(boarders, steps):
    ship = change(state_of(), "1", boarding=Boarding(boarders, 12, 80, 80))
    assert crew_check(ScriptedDice(1, 1), ship).steps == steps


@pytest.mark.parametrize(("defence", "score"), [(51, 12), (50, 10), (26, 10), (25, 8), (11, 8), (10, 6)])
def test_losing_50_75_or_90_percent_of_the_defence_costs_1_2_or_3_crew_grades(defence, score):
    assert crew_score(change(state_of(), "1", boarding=Boarding(0, 12, defence, 100))) == score


def test_a_fleeing_ship_does_not_get_away_from_boarders():
    state = fought(50, 80, 12, 12)
    change(state, "1", fleeing=True)
    victory.close_round(scripted(state))
    assert state.ships["1"].active


def pods_away(target=None, count=2):
    state = state_of(marines(systems=[PODS]), target or hulk((0, -1)))
    send(state, count)
    return state


def pods_fly(state, *rolls):
    """Until they arrive."""
    while not state.salvos["m1"].arrived:
        next_round(state)
        missiles.fly(scripted(state))
    referee = scripted(state, *rolls)
    missiles.attack(referee)
    return referee


def test_pods_are_launched_only_at_a_ship_that_lies_open():
    assert launch.ask(state_of(marines(systems=[PODS]), placed(at=(0, -1))), Step.LAUNCH, 0) is None


@pytest.mark.parametrize(("powered", "troops_left", "strength"), [(False, 20, 40), (True, 28, 60)])
def test_a_pod_carries_ten_troops_or_six_in_powered_armor(powered, troops_left, strength):
    state = state_of(marines(systems=[PODS], powered_troops=powered), hulk((0, -1)))
    send(state, 2)
    pods_fly(state, 12)
    assert (state.ships["A"].troops, state.salvos) == (troops_left, {})
    assert state.ships["1"].crew.boarding == Boarding(strength, 12, 80, 80)


def test_pods_that_fail_to_get_in_try_again_each_round():
    state, inside = pods_away(), []
    for roll in (13, 13, 12):
        pods_fly(state, roll)
        inside.append(state.ships["1"].crew.boarding is not None)
        next_round(state)
        missiles.fly(scripted(state))
    assert (inside, state.salvos) == ([False, False, True], {})


@pytest.mark.parametrize(("trouble", "steps"), [("none", 0), ("shaken", 0), ("disabled", -1), ("crippled", -2)])
def test_entry_is_a_step_easier_into_a_disabled_ship_and_two_into_a_crippled_one(trouble, steps):
    alongside, by_pod = state_of(marines(), hulk()), pods_away()
    for state in (alongside, by_pod):
        change(state, "1", trouble=Trouble(trouble))
    tries = [*events(board(alongside, 10), ev.EntryTried), *events(pods_fly(by_pod), ev.EntryTried)]
    assert [each.check.steps for each in tries] == [steps, steps]


def test_a_pod_gains_a_point_of_speed_every_second_round():
    state, speeds = pods_away(hulk((0, -20))), []
    for _ in range(6):
        next_round(state)
        missiles.fly(scripted(state))
        speeds.append(state.salvos["m1"].speed)
    assert speeds == [0, 1, 1, 2, 2, 3]


def test_pods_cannot_enter_a_ship_that_is_under_way_again():
    state = pods_away()
    change(state, "1", adrift=False)
    pods_fly(state, 1)
    assert (state.ships["1"].crew.boarding, state.salvos) == (None, {})


def test_a_pod_is_plus_3_to_hit_and_any_hit_destroys_one():
    state = pods_away(hulk((0, -1), "S", weapons=[turret("laser")]))
    referee = ordered(gunnery, Step.FIRE_BEAMS, state, FireOrder((Shot("1", 0, "m1"),)), 8, 1, side=1)
    land(state)
    assert (dict(rolls_of(referee)[0].modifiers)["missile size"], state.salvos["m1"].count) == (3, 1)


def test_a_network_stops_pods():
    state = pods_away(hulk((0, -1), defenses=["defense-network"]), count=1)
    change(state, "1", cloud=CLOUD_POINTS)
    pods_fly(state, 12, 1)
    assert (state.ships["1"].crew.boarding, state.salvos) == (None, {})


def test_two_racks_of_pods_take_no_more_troops_than_are_aboard():
    state = state_of(marines(30, systems=[PODS, PODS]), hulk((0, -1)))
    with pytest.raises(IllegalOrder):
        ordered(launch, Step.LAUNCH, state, LaunchOrder((Launch("A", 0, 2, "1"), Launch("A", 1, 2, "1"))))


def beaming(target=None, terrain=(), sensors=False, **mount):
    transporter = marines(weapons=[turret("boarding-transporter", **mount)])
    return state_of(transporter, target or placed(at=(0, -8), speed=5), terrain=terrain, sensors=sensors)


@pytest.mark.parametrize(("barrels", "troops"), [(1, 10), (2, 20)])
def test_a_transporter_sends_ten_a_round_straight_into_a_ship_under_way(barrels, troops):
    state = beaming(barrels=barrels)
    sharing.carry_out(scripted(state), Step.POWER, 0, PowerOrder())
    assert offered(state, Act.TRANSPORT) == {"1": troops}
    referee = give(state, Special("A", Act.TRANSPORT, "1", troops))
    assert (state.ships["1"].crew.boarding.boarders, state.ships["A"].troops) == (2 * troops, 40 - troops)
    assert (referee.dice.sides, offered(state, Act.TRANSPORT)) == ([], {})


@pytest.mark.parametrize(
    "hindrance",
    [
        {"target": placed(at=(0, -9))},
        {"target": placed(at=(0, 2))},
        {"target": placed(fighter(), (0, -2), craft=2)},
        {"terrain": [Terrain("asteroid", Hex(0, -1))]},
    ],
    ids=["range", "arc", "squadron", "cover"],
)
def test_a_transporter_needs_range_arc_one_ship_and_a_line(hindrance):
    assert offered(beaming(**hindrance), Act.TRANSPORT) == {}


def test_a_transporter_needs_a_track():
    state = beaming(sensors=True)
    assert offered(state, Act.TRANSPORT) == {}


def test_an_ablative_shield_bars_a_transporter_until_it_is_full():
    state = beaming(placed(design(defenses=["ablative-shield-generator", "capacitor"]), (0, -2)))
    assert offered(state, Act.TRANSPORT) == {}
    change(state, "1", charge=condition_of(state.ships["1"]).capacity)
    assert offered(state, Act.TRANSPORT) == {"1": 10}


def test_a_concealed_transporter_is_seen_when_it_is_used():
    state = beaming(concealed=True)
    assert events(give(state, Special("A", Act.TRANSPORT, "1", 10)), ev.MountRevealed)
    assert state.ships["A"].hidden_mounts == ()


def test_only_as_many_transporters_are_used_as_the_party_needs():
    state = beaming(count=2)
    sharing.carry_out(scripted(state), Step.POWER, 0, PowerOrder())
    give(state, Special("A", Act.TRANSPORT, "1", 10))
    assert offered(state, Act.TRANSPORT) == {"1": 10}
