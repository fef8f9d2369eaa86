import pytest

from tactical import damage
from tactical.battle import events as ev
from tactical.battle.orders import Act, FireOrder, Launch, MoveOrder, Shot, Special
from tactical.battle.setup import Objective, Terrain
from tactical.battle.ship import Boxes, Status
from tactical.battle.state import Hit, Step
from tactical.catalog.rows import Mode
from tactical.checks import SUCCESSES, Quality
from tactical.hexes import Heading, Hex
from tactical.rules import moves, victory
from tactical.rules.fire import gunnery
from tactical.rules.fire.volleys import squadron_hits
from tactical.rules.ordnance import launch
from tests.factories import change, design, events, placed, rack, referee_of, state_of, turret
from tests.rules.arsenal import cruiser, land, ordered, rolls_of, scripted, send, volley_at
from tests.rules.fleets import bomber, fighter, give, offered

ORDINARY, GOOD, AMAZING = SUCCESSES


def wings(*sizes, of=None, red=None, **terms):
    return state_of([placed(of or fighter(), craft=size) for size in sizes], red or cruiser(), **terms)


def armed_cutter(weapon, **fields):
    return design("cutter", weapons=[turret(weapon, **fields)])


def counters(state):
    return {ship.id: ship.craft for ship in state.fleet(0)}


def test_like_craft_on_one_course_join_and_split_again_with_nothing_scored():
    state = wings(3, 2, 1)
    give(state, Special("B", Act.JOIN, "A"), Special("C", Act.JOIN, "A"))
    assert counters(state) == {"A": 6}
    give(state, Special("A", Act.SPLIT, count=4))
    assert (counters(state), victory.score(state, 1)) == ({"A": 2, "D": 4}, 0)
    assert offered(state, Act.SPLIT, "D") == {None: 3}


@pytest.mark.parametrize(
    "difference",
    [
        {"at": Hex(0, 1)},
        {"heading": Heading.S},
        {"speed": 1},
        {"score": 14},
        {"boxes": Boxes(1)},
        {"rounds_left": (1,)},
        {"used": ("chaff",)},
        {"inhibited": 1},
        {"destructs_in": 3},
        {"starfall_ordered_in": 1},
        {"craft": 11},
    ],
)
def test_craft_join_only_in_one_state_on_one_course_and_up_to_20(difference):
    state = wings(10, 10, of=bomber())
    assert offered(state, Act.JOIN, "B") == {"A": 1}
    change(state, "B", **difference)
    assert offered(state, Act.JOIN, "B") == {}


@pytest.mark.parametrize(("hull", "joins"), [("cutter", True), ("trader", False)])
def test_only_craft_of_20_hull_points_or_less_join(hull, joins):
    gig = design(text=f"{{name: Gig, hull: {hull}, systems: [cockpit]}}")
    assert bool(offered(wings(1, 1, of=gig), Act.JOIN, "B")) is joins


def test_unlike_craft_do_not_join():
    assert offered(state_of([placed(fighter()), placed(bomber())]), Act.JOIN, "B") == {}


def test_an_order_to_join_a_squadron_that_has_just_filled_lapses():
    state = wings(10, 10, 10)
    give(state, Special("B", Act.JOIN, "A"), Special("C", Act.JOIN, "A"))
    assert counters(state) == {"A": 20, "C": 10}


def test_a_craft_cannot_shed_missiles_by_joining_another():
    state = state_of(placed(design(launchers=[rack()])), [placed(fighter(), (0, -9))] * 2)
    assert offered(state, Act.JOIN, "2") == {"1": 1}
    launch.send(scripted(state), [Launch("A", 0, 1, "2")])
    assert offered(state, Act.JOIN, "2") == {}


def test_a_squadron_that_an_objective_names_keeps_its_counter():
    state = wings(4, 4, objectives=(Objective(side=1, type="destroy", ships=("A",), count=1),))
    assert (offered(state, Act.SPLIT), offered(state, Act.JOIN, "B")) == ({}, {})


def attack(state, *rolls, mode=Mode.SINGLE):
    referee = ordered(gunnery, Step.FIRE_BEAMS, state, FireOrder((Shot("A", 0, "1", mode),)), *rolls)
    return referee, tuple(sum(hit.quality is quality for hit in state.hits) for quality in SUCCESSES)


@pytest.mark.parametrize(
    ("roll", "quality", "hits"),
    [(19, "failure", (5, 3, 2)), (12, "ordinary", (6, 4, 2)), (6, "good", (7, 4, 3)), (2, "amazing", (8, 5, 4))],
)
def test_a_squadron_rolls_once_and_a_share_of_its_weapons_hits(roll, quality, hits):
    referee, scored = attack(wings(20), roll, 1)
    assert ([each.check.quality.value for each in rolls_of(referee)], scored) == ([quality], hits)


@pytest.mark.parametrize(("weapons", "hits"), [(2, (1, 0, 0)), (5, (1, 1, 1)), (9, (2, 1, 1))])
def test_the_shares_round_to_the_nearest(weapons, hits):
    assert squadron_hits(Quality.FAILURE, weapons) == hits


def test_autofire_doubles_the_count_and_takes_the_best_of_its_three_dice():
    state = wings(10, of=armed_cutter("laser", rapid=True))
    referee, scored = attack(state, 10, 4, 4, mode=Mode.AUTOFIRE)
    assert [each.check.quality for each in rolls_of(referee)] == [GOOD, ORDINARY, Quality.FAILURE]
    assert scored == (7, 4, 3)


def test_a_battery_takes_the_best_of_its_four_dice():
    referee, scored = attack(wings(20, of=armed_cutter("mass-cannon")), 13, 1, 1, 1, 11, mode=Mode.BATTERY)
    assert [each.check.quality for each in rolls_of(referee)] == [ORDINARY, ORDINARY, ORDINARY, AMAZING]
    assert scored == (8, 5, 4)


def test_the_odds_shown_for_a_squadron_are_the_mean_of_its_dice():
    shown = volley_at(wings(7)).chances()
    scored = [attack(wings(7), control, die)[1] for control in range(1, 21) for die in range(1, 7)]
    assert shown.hits == pytest.approx([sum(each) / len(scored) for each in zip(*scored, strict=True)])


def under_fire(weapon, *steps, craft=10, **terms):
    """Each step is the qualities of the hits that land in it."""
    state = state_of(placed(design(weapons=[turret(weapon)])), placed(fighter(), (0, -1), craft=craft), **terms)
    referee = None
    for qualities in steps:
        state.hits = tuple(Hit(ship="A", mount=0, target="1", quality=quality) for quality in qualities)
        referee = land(state)
    return referee


@pytest.mark.parametrize("model", damage.RESOLVERS)
@pytest.mark.parametrize(
    ("weapon", "hits_to_kill"),
    [("point-defense-gun", (3, 2, 1)), ("laser", (3, 2, 1)), ("heavy-laser", (2, 1, 1)), ("matter-beam", (1, 1, 1))],
)
def test_a_craft_is_lost_to_so_many_hits_with_no_damage_rolled(weapon, hits_to_kill, model):
    for quality, needed in zip(SUCCESSES, hits_to_kill, strict=True):
        referees = [under_fire(weapon, [quality] * hits, damage=model) for hits in (needed - 1, needed, 2 * needed)]
        assert [each.state.ships["1"].craft for each in referees] == [10, 9, 8]
        assert referees[-1].dice.sides == []


def test_fractions_are_kept_until_they_cost_a_craft():
    assert under_fire("laser", [ORDINARY, ORDINARY, GOOD]).state.ships["1"].craft == 9
    assert under_fire("laser", [ORDINARY, ORDINARY], [GOOD]).state.ships["1"].craft == 9
    assert under_fire("laser", [ORDINARY], [ORDINARY]).state.ships["1"].craft == 10


def test_splitting_and_joining_neither_copy_nor_shed_a_fraction():
    state = under_fire("laser", [GOOD]).state
    give(state, Special("1", Act.SPLIT, count=4), side=1)
    assert [state.ships[ship].damage.hits_taken for ship in "12"] == [0.5, 0]
    give(state, Special("2", Act.JOIN, "1"), side=1)
    assert (state.ships["1"].craft, state.ships["1"].damage.hits_taken) == (10, 0.5)


def test_the_last_craft_takes_damage_like_any_ship():
    referee = under_fire("matter-beam", [ORDINARY] * 3, craft=3)
    assert (len(events(referee, ev.CraftLost)), len(events(referee, ev.HitLocated))) == (2, 1)
    assert referee.state.ships["1"].craft == 1


@pytest.mark.parametrize(("status", "score"), [(Status.ACTIVE, 40), (Status.WITHDRAWN, 70), (Status.DESTROYED, 100)])
def test_each_craft_lost_scores_its_cost_wherever_the_rest_go(status, score):
    state = under_fire("matter-beam", [GOOD] * 4).state
    give(state, Special("1", Act.SPLIT, count=2), side=1)
    for ship in ("1", "2"):
        change(state, ship, status=status)
    assert victory.score(state, 0) == score


def test_a_squadron_moves_as_one_and_threads_debris_unharmed():
    state = state_of(placed(fighter(), speed=8, craft=4), terrain=[Terrain("debris", Hex(0, -2))])
    moves.carry_out(referee_of(state), Step.MOVE_SMALL, 0, MoveOrder())
    assert (state.ships["A"].at, state.ships["A"].craft) == ((0, -8), 4)


def test_on_a_bombing_run_every_craft_drops_the_same_bombs_on_one_roll():
    state = wings(5, of=bomber(), red=cruiser((0, 0)))
    referee = send(state, 2, step=Step.BOMBS)
    assert [each.salvo.count for each in events(referee, ev.SalvoLaunched)] == [10]
    assert [len(salvo.rolls) for salvo in events(referee, ev.SalvoAttacked)] == [1]
    assert state.ships["A"].weapons.rounds_left == (0,)


def test_a_lone_craft_cannot_split():
    assert offered(wings(1), Act.SPLIT) == {}
