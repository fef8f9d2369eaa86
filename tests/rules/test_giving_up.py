from tactical.battle.orders import MoveOrder
from tactical.battle.ship import Health, Status
from tactical.battle.state import Step
from tactical.report.outcome import standing
from tests.factories import battle_of, placed, play_out, play_to, set_health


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
