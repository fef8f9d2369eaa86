import pytest

from tactical.battle.orders import Act, IllegalOrder
from tactical.battle.ship import Trouble
from tactical.battle.state import Step
from tactical.rules.special_orders import offers
from tests.factories import (
    change,
    state_of,
)
from tests.rules.fleets import give, runner


@pytest.mark.parametrize(("trouble", "asked"), [(Trouble.NONE, False), (Trouble.DISABLED, True)])
def test_last_resorts_are_put_to_a_captain_only_in_a_bad_way(trouble, asked):
    state = state_of(runner())
    change(state, "A", trouble=trouble)
    assert bool(offers.ask(state, Step.SPECIAL, 0)) is asked


def test_a_ship_takes_one_special_order_a_round():
    with pytest.raises(IllegalOrder, match="one special order"):
        give(state_of(runner()), Act.STARFALL, Act.SELF_DESTRUCT)
