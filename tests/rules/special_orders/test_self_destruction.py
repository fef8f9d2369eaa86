import pytest

from tactical.battle.orders import Act, IllegalOrder, Special, SpecialOrder
from tactical.battle.ship import Boarding, Status
from tactical.battle.state import Step
from tests.factories import (
    battle_of,
    change,
    play_to,
    state_of,
)
from tests.rules.fleets import burn_down, give


@pytest.mark.parametrize(("control", "fuse", "lasts"), [(13, 1, 0), (13, 3, 2), (14, 1, 6)])
def test_self_destruction_takes_a_crew_check_at_minus_3_and_waits_for_its_fuse(control, fuse, lasts):
    state = state_of()
    referee = give(state, Special("A", Act.SELF_DESTRUCT, count=fuse), rolls=[control, 1])
    assert referee.dice.sides == [20, 8]
    assert burn_down(state, 6) == [Status.ACTIVE] * lasts + [Status.DESTROYED] * (6 - lasts)
    assert state.ships["A"].damage.exploded is (lasts < 6)


def test_a_fuse_is_of_five_rounds_at_most_and_can_be_called_off():
    state = state_of()
    with pytest.raises(IllegalOrder, match="1 to 5"):
        give(state, Special("A", Act.SELF_DESTRUCT, count=6))
    give(state, Special("A", Act.SELF_DESTRUCT, count=2), rolls=[1])
    give(state, Act.STAND_DOWN)
    assert burn_down(state, 3) == [Status.ACTIVE] * 3


def test_a_ship_about_to_fall_to_boarders_can_blow_itself_up_first():
    battle = battle_of()
    change(battle.state, "A", boarding=Boarding(500, 12, 1, 1))
    play_to(battle, Step.SPECIAL, 0)
    battle.dice.rolls = [1]
    battle.submit(SpecialOrder((Special("A", Act.SELF_DESTRUCT),)))
    assert battle.state.ships["A"].status is Status.DESTROYED
