from dataclasses import replace

from tactical.ai import captain
from tactical.battle.decisions import FireDecision, Gun, MoveDecision, PowerDecision
from tactical.battle.orders import (
    Act,
    DeployOrder,
    FireOrder,
    Launch,
    LaunchOrder,
    MoveOrder,
    PowerOrder,
    RepairOrder,
    SpecialOrder,
)
from tactical.battle.referee import Referee
from tactical.battle.ship import Health, Status, Trouble
from tactical.battle.state import Lock, Step, Turn
from tactical.checks import Quality
from tactical.dice import SeededDice
from tactical.play.order_parts import ships_in
from tactical.play.standing_orders import LONGEST_RUN, StandingOrders
from tactical.rules import repair
from tactical.rules.ordnance import deployment, launch
from tactical.rules.special_orders import offers
from tests.factories import (
    battle_of,
    change,
    design,
    placed,
    play_to,
    rack,
    set_health,
    state_of,
    system_of,
    systems_of,
    turret,
)


def hunted(apart):
    """A, which has a network, with a salvo on its way."""
    shooter = placed(design(launchers=[rack(warhead="mrb"), rack(warhead="mrb")]), (0, -apart), "S")
    state = state_of(placed(design(defenses=["defense-network"])), shooter)
    return fired_on(state, 0)


def fired_on(state, load):
    launch.carry_out(Referee(state, SeededDice(1)), Step.LAUNCH, 1, LaunchOrder((Launch("1", load, 4, "A"),)))
    state.turn = Turn(Step.DEPLOY, 0)
    return state, deployment.ask(state, Step.DEPLOY, 0)


def test_a_player_who_takes_suggestions_is_not_asked_about_a_network_before_the_missiles_are_due():
    standing = StandingOrders()
    assert standing.order_for(*hunted(25)) == DeployOrder()
    assert standing.order_for(*hunted(2)) is None


def test_waiting_on_a_network_stands_until_the_missiles_are_due():
    standing, far = StandingOrders(), hunted(25)
    standing.advised = False
    assert standing.order_for(*far) is None
    standing.note(*far, DeployOrder())
    assert standing.order_for(*far) == DeployOrder()
    assert standing.order_for(*hunted(2)) is None


def test_a_network_that_was_deployed_against_missiles_is_deployed_against_the_next():
    standing = StandingOrders()
    standing.note(*hunted(2), DeployOrder(networks=("A",)))
    assert standing.order_for(*hunted(3)) == DeployOrder(networks=("A",))


def test_refusing_a_network_stands_for_those_missiles_alone():
    standing, (state, decision) = StandingOrders(), hunted(2)
    standing.note(state, decision, DeployOrder())
    assert standing.order_for(state, decision) == DeployOrder()
    assert standing.order_for(*fired_on(state, 1)) is None


def test_a_review_asks_everything_up_to_the_next_power_step():
    standing, far = StandingOrders(), hunted(25)
    standing.note(*far, DeployOrder(review_power=True))
    assert standing.order_for(*far) is None
    standing.note(far[0], PowerDecision(0, ("A",)), PowerOrder())
    assert standing.order_for(*far) == DeployOrder()


def test_keeping_a_tractor_lock_stands_but_a_gun_is_always_asked_about():
    state = state_of(placed(design(weapons=[turret("tractor-beam"), turret()])), placed(design("scout"), (0, -2)))
    beam, gun = (system_of(state.ships["A"], weapon) for weapon in ("tractor-beam", "matter-beam"))
    state.locks = (Lock("A", beam, "1", Quality.GOOD),)
    modes = state.ships["A"].design.mounts[gun].weapon.modes
    holding, firing = FireDecision(0, (Gun("A", beam, (), (), "1"),)), FireDecision(0, (Gun("A", gun, ("1",), modes),))
    standing = StandingOrders()
    for decision in (holding, firing):
        assert standing.order_for(state, decision) is None
        standing.note(state, decision, FireOrder())
    assert standing.order_for(state, holding) == FireOrder()
    assert standing.order_for(state, firing) is None


def with_guns_out(count, health=Health.OUT, **terms):
    state = state_of(placed(design(weapons=[turret(count=3)])), **terms)
    set_health(state, "A", "matter-beam", health, count)
    return state, repair.ask(state, Step.REPAIR, 0)


def test_the_crew_mends_scratches_unasked_and_the_player_chooses_among_grave_losses_once():
    standing = StandingOrders()
    assert standing.order_for(*with_guns_out(2, Health.DEGRADED)) == RepairOrder()
    state, decision = with_guns_out(2)
    assert standing.order_for(state, decision) is None
    choice = RepairOrder((("A", systems_of(state.ships["A"], "matter-beam")[1]),))
    standing.note(state, decision, choice)
    assert standing.order_for(state, decision) == choice
    assert standing.order_for(*with_guns_out(3)) is None


def test_hidden_damage_calls_nobody_to_the_keyboard():
    state, decision = with_guns_out(2, sensors=True)
    assert StandingOrders().order_while_away(state, decision) == RepairOrder()
    state.round, state.edge = 2, 0
    assert StandingOrders().order_while_away(state, PowerDecision(0, ("A",))) == PowerOrder(review_power=True)
    assert StandingOrders().order_while_away(*with_guns_out(2)) is None


def pair(apart=25):
    ship = design(weapons=[turret()])
    fleet = [placed(ship, (0, 0), speed=1), placed(ship, (2, 0), speed=1)]
    return battle_of(fleet, placed(ship, (0, -apart), "S"), radius=200)


def test_a_captain_gives_the_orders_of_a_ship_that_is_handed_over():
    battle, standing = pair(), StandingOrders()
    decision, view = play_to(battle, Step.MOVE_MEDIUM, 0), battle.view(0)
    standing.handed_over.add("B")
    assert ships_in(standing.players_part(view, decision)) == {"A"}
    (move,) = standing.with_captains_part(view, decision, MoveOrder()).moves
    assert move == captain.decide(view, decision).moves[1]
    assert standing.order_for(view, replace(decision, helms=decision.helms[1:])) == MoveOrder((move,))


def test_a_player_whose_last_ship_is_gone_takes_the_others_back():
    battle, standing = pair(), StandingOrders()
    decision = play_to(battle, Step.MOVE_MEDIUM, 0)
    standing.handed_over.add("B")
    change(battle.state, "A", status=Status.DESTROYED)
    assert standing.order_for(battle.view(0), replace(decision, helms=decision.helms[1:])) is None
    assert not standing.handed_over


def run_on(battle):
    standing = StandingOrders()
    standing.running_until[0] = 1 + LONGEST_RUN
    while (decision := play_to(battle, side=0)) and (order := standing.order_for(battle.view(0), decision)):
        battle.submit(order)
    assert not standing.running_until
    return battle.state


def test_running_on_stops_at_the_move_before_the_first_shot():
    state = run_on(battle := pair(30))
    assert 1 < state.round <= LONGEST_RUN
    assert isinstance(battle.decision, MoveDecision)
    assert state.first_shot_in is None


def test_running_on_cannot_run_a_battle_out():
    assert run_on(pair(190)).round == 1 + LONGEST_RUN


def about_to_ram():
    state = state_of(placed(design("scout"), speed=2), [placed(design("battleship"))] * 2)
    change(state, "A", trouble=Trouble.CRIPPLED)
    state.turn = Turn(Step.SPECIAL, 0)
    decision = offers.ask(state, Step.SPECIAL, 0)
    advice = captain.decide(state, decision)
    assert [each.act for each in advice.specials] == [Act.RAM]
    return state, decision, advice


def test_a_ram_is_never_ordered_for_the_player_even_after_they_ordered_one():
    (state, decision, ram), standing = about_to_ram(), StandingOrders()
    standing.note(state, decision, ram)
    state.round += 1
    assert standing.order_for(state, decision) is None


def test_a_ram_that_was_turned_down_is_not_offered_again():
    (state, decision, _), standing = about_to_ram(), StandingOrders()
    standing.note(state, decision, SpecialOrder())
    state.round += 1
    assert standing.order_for(state, decision) == SpecialOrder()
