import pytest

from tactical.battle.state import Step, Turn
from tactical.report.wording import percent
from tactical.rules.edge import chance_of_edge
from tactical.ui.board.panels.phases import top_bar
from tests.factories import placed, state_of


@pytest.mark.parametrize("viewer", [None, 0, 1])
@pytest.mark.parametrize("name", ["Red", "W" * 200, "艦" * 30])
def test_the_edge_its_odds_and_the_score_are_on_the_bar_at_any_width(name, viewer):
    state = state_of(placed(crew="crack"), sides=(name, name + "s"), sensors=True, round_limit=1000)
    state.round, state.edge, state.turn = 999, 1, Turn(Step.SPECIAL, 0)
    chance = percent(chance_of_edge(state, 1 if viewer is None else viewer))
    for width in range(80, 200, 3):
        bar = top_bar(state, viewer, f" {name} thinking··· ", width)
        assert bar.cell_len == width
        assert all(each in bar.plain for each in ("999", "SPECIAL", "Edge ", chance, "Score 0:0"))
        assert ("take" if viewer == 0 else "keep") in bar.plain
