import pytest

from tactical.battle.orders import Act, MoveOrder
from tactical.battle.setup import Objective
from tactical.battle.ship import Health, Status
from tactical.battle.state import Step
from tactical.hexes import Heading
from tactical.report.outcome import standing
from tactical.rules import defeat
from tests.factories import battle_of, placed, play_out, play_to, referee_of, set_health
from tests.rules.fleets import aboard, carrier, offered


def test_a_concession_ends_the_battle_at_once():
    battle = battle_of(placed(speed=3))
    play_to(battle, Step.MOVE_MEDIUM, 0)
    battle.submit(MoveOrder(give_up="concede"))
    assert standing(battle.state) == "Victory to Red: Blue conceded, after 1 round"
    assert battle.state.ships["A"].at == (0, 0)


def test_a_fleet_that_withdraws_is_gone_at_the_rounds_end_but_for_a_ship_that_cannot_steer():
    battle = battle_of([placed(), placed(at=(2, 0)), placed(at=(4, 0), arrives_in=5)])
    set_health(battle.state, "B", "induction-engine", Health.DESTROYED)
    play_to(battle, Step.MOVE_MEDIUM, 0)
    battle.submit(MoveOrder(give_up="withdraw"))
    assert play_out(battle).winner == 1
    assert standing(battle.state) == "Victory to Red: Blue withdrew, after 1 round"
    assert [battle.state.ships[ship].status for ship in "ABC"] == [Status.WITHDRAWN, Status.STRUCK, Status.WITHDRAWN]


def withdrawing(*fleets, **terms):
    battle = battle_of(*fleets, **terms)
    play_to(battle, Step.MOVE_MEDIUM, 0)
    battle.submit(MoveOrder(give_up="withdraw"))
    return battle


@pytest.mark.parametrize("escorted", [False, True])
def test_withdrawing_with_the_ship_that_the_enemy_must_capture_is_still_a_defeat(escorted):
    objectives = [Objective(side=1, type="capture", ships=("A",), count=1)]
    if escorted:
        objectives.append(Objective(side=0, type="escort", ships=("A",), count=1, edge=Heading.N))
    assert play_out(withdrawing(objectives=tuple(objectives))).winner == 1


def test_a_withdrawing_ship_that_loses_its_engines_before_the_round_is_out_strikes():
    battle = withdrawing([placed(), placed(at=(2, 0))])
    set_health(battle.state, "A", "induction-engine", Health.OUT)
    defeat.judge(referee_of(battle.state), ["A", "B"])
    play_out(battle)
    assert [battle.state.ships[ship].status for ship in "AB"] == [Status.STRUCK, Status.WITHDRAWN]


def test_a_withdrawing_carrier_launches_nothing_and_takes_its_craft_along():
    battle = withdrawing([carrier(), aboard(4)])
    assert offered(battle.state, Act.LAUNCH) == {}
    play_out(battle)
    assert (battle.state.round, battle.state.ships["B"].status) == (1, Status.WITHDRAWN)
