import pytest

from tactical.battle.ship import Status
from tactical.hexes import Hex
from tactical.ui.board.panels.hex_report import hex_report
from tests.factories import change, placed, state_of

_ON_THE_MAP = (Status.ACTIVE, Status.STRUCK, Status.CAPTURED, Status.DESTROYED)


@pytest.mark.parametrize("status", Status)
def test_a_hex_names_ships_and_wrecks_but_none_that_is_docked_gone_or_yet_to_come(status):
    state = state_of(red=placed(at=(0, -3), name="Heron"))
    change(state, "1", status=status)
    assert ("Heron" in hex_report(state, Hex(0, -3), state.ships["A"]).plain) == (status in _ON_THE_MAP)
