"""The lessons that the admiral's foresight is fitted to."""

import numpy as np

from benchmarks.foresight.self_play import fight
from tactical.ai.admiral.foresight import fitted
from tests.ai.ships import stock
from tests.factories import setup_of


def test_a_battle_gives_lessons_that_the_net_can_read_and_no_more_fire_than_the_guns_have():
    fleets = [[stock("halberd", (q, r), heading, 2) for q in (0, 1)] for r, heading in ((5, "N"), (-5, "S"))]
    lessons = fight(setup_of(*fleets, round_limit=4), seed=1)
    assert {each.had_the_edge for each in lessons} == {False, True}
    assert any(np.nanmax(each.fire) > 0 for each in lessons)
    for each in lessons:
        assert each.figures.shape == (len(each.ships), len(fitted()[0].weights))
        assert np.isfinite(each.figures).all()
        assert np.nanmax(each.fire) <= each.most.max() + 1e-9
