import pytest

from tactical.ai import BOTS, cadet, captain
from tactical.battle import events as ev
from tactical.battle.orders import Launch, LaunchOrder
from tactical.battle.setup import Terrain
from tactical.battle.state import Step
from tactical.hexes import Arc, Hex
from tactical.lab.simulate import play_out, simulate
from tactical.scenarios.loading import load_scenario
from tests.ai.ships import end_of
from tests.factories import battle_of, design, events, placed, play_to, rack, turret


def order_of(bot, battle, step, **when):
    decision = play_to(battle, step, 0, **when)
    return bot.decide(battle.view(0), decision)


def test_the_cadet_steers_for_the_nearest_enemy_at_no_more_than_speed_4():
    battle = battle_of(placed(speed=4), [placed(at=(0, -12)), placed(at=(0, 20))])
    (move,) = order_of(cadet, battle, Step.MOVE_MEDIUM).moves
    assert (move.speed, end_of(battle.state, move).at) == (4, Hex(0, -4))


def test_the_cadet_fires_at_the_nearest_target_though_it_is_a_missile():
    battle = battle_of(placed(design(weapons=[turret()])), placed(design(launchers=[rack()]), (0, -8), "S"))
    play_to(battle, Step.LAUNCH, 1)
    battle.submit(LaunchOrder((Launch("1", 0, 4, "A"),)))
    assert [shot.target for shot in order_of(cadet, battle, Step.FIRE_BEAMS, round=2).shots] == ["m1"]


def test_the_cadet_launches_all_it_can_at_the_nearest_enemy():
    battle = battle_of(placed(design(launchers=["plasma-missile-rack"])), [placed(at=(0, -25)), placed(at=(0, 20))])
    assert order_of(cadet, battle, Step.LAUNCH).launches == (Launch("A", 0, 4, "2"),)


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("seed", range(3))
def test_no_bot_flies_into_a_planet_or_off_the_map(bot, seed):
    ship = design(weapons=[turret("laser")])
    planet = [Terrain("planet", Hex(0, 0), 4)]
    battle = battle_of(
        placed(ship, (0, 9), speed=4),
        placed(ship, (0, -9), "S", 4),
        terrain=planet,
        radius=11,
        round_limit=10,
        seed=seed,
    )
    play_out(battle, (bot, bot))
    assert events(battle, ev.Fired)
    assert not [
        event for event in events(battle, ev.ShipBeaten) if event.cause in ("it hit the planet", "it left the map")
    ]


@pytest.mark.parametrize("bot", BOTS)
def test_mirror_battles_end_by_combat_and_not_at_the_round_limit(bot):
    results = list(simulate(load_scenario("picket-line"), (bot, bot), range(3)))
    assert [each.outcome.timed_out for each in results] == [False] * 3
    assert all(each.events["hit-landed"] and max(each.outcome.scores) >= 50 for each in results)


def test_the_captain_turns_to_bring_its_broadside_to_bear():
    broadside = design(weapons=[{"type": "matter-beam", "arcs": ["port"], "count": 3}])
    battle = battle_of(placed(broadside, speed=2), placed(at=(0, -6)))
    (move,) = order_of(captain, battle, Step.MOVE_MEDIUM).moves
    _, at, heading = end_of(battle.state, move)
    assert at.arc_to(Hex(0, -6), heading) is Arc.PORT


def test_the_captain_deploys_its_network_and_holds_course_inside_it():
    guarded = design(weapons=[turret("laser")], defenses=["defense-network"])
    battle = battle_of(
        placed(guarded, heading="SE", speed=1), placed(design(launchers=[rack(warhead="mrb")]), (0, -3), "S")
    )
    play_to(battle, Step.LAUNCH, 1)
    battle.submit(LaunchOrder((Launch("1", 0, 4, "A"),)))
    battle.submit(order_of(captain, battle, Step.DEPLOY))
    battle.submit(order_of(captain, battle, Step.MOVE_MEDIUM))
    assert events(battle, ev.NetworkDeployed)
    assert not events(battle, ev.NetworkLost)


@pytest.mark.parametrize(("hull", "locks_on"), [("scout", True), ("battleship", False)])
def test_the_captain_tractors_only_what_it_can_pull(hull, locks_on):
    battle = battle_of(placed(design(weapons=[turret("tractor-beam", barrels=4)])), placed(design(hull), (0, -2)))
    assert bool(order_of(captain, battle, Step.FIRE_SPECIAL).shots) is locks_on
