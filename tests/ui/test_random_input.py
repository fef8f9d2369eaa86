import pytest

from tests.ui.random_input import STARTS, batter


@pytest.mark.parametrize("seed", range(len(STARTS)), ids=STARTS)
def test_random_keys_clicks_and_resizes_crash_no_screen(seed):
    assert batter(seed, bursts=15)
