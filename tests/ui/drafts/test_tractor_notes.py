import pytest

from tactical.battle.state import Lock, Step
from tactical.checks import Quality
from tactical.report.tractor_notes import effect_of_locks
from tactical.ui.board.panels.status import conditions
from tests.factories import battle_of, change, design, placed, state_of, turret
from tests.ui.drafts.test_drafts import draft_of, press

TUG = design(weapons=[turret("tractor-beam", barrels=3)])


@pytest.mark.parametrize(
    ("hull", "barrels", "said"),
    [
        ("scout", 3, "held (-3 to hit it, +3 to its guns), pull 3 on Prey"),
        ("light-cruiser", 3, "too weak for either ship"),
        ("light-cruiser", 4, "pull 0.25 on Tug, but too few to hold Prey"),
    ],
)
def test_what_so_many_locks_would_do(hull, barrels, said):
    state = state_of(placed(TUG, name="Tug"), placed(design(hull), name="Prey"))
    assert effect_of_locks(state.ships["A"], state.ships["1"], barrels) == said


@pytest.mark.parametrize(
    ("hull", "flags"), [("scout", ["~ hauling", "~ held by 3 locks"]), ("destroyer", ["~ 3 locks"])]
)
def test_the_words_under_a_name_tell_a_hold_from_locks_that_are_too_few(hull, flags):
    state = state_of(placed(TUG), placed(design(hull), (0, -3)))
    state.locks = (Lock("A", 0, "1", Quality.GOOD),) * 3
    assert [text for ship in state.in_action() for text, _ in conditions(state, ship)] == flags


def test_the_move_panel_foretells_the_pull():
    battle = battle_of(placed(TUG), placed(design("scout"), (0, -5), speed=4, name="Prey"))
    battle.state.locks = (Lock("A", 0, "1", Quality.GOOD),) * 3
    change(battle.state, "1", moved=True)
    draft = draft_of(battle, Step.MOVE_MEDIUM)
    press(draft, "h")
    assert "Pull 3: Prey slides 3 hexes, v4→1" in " ".join(each.plain for each in draft.panel(40).notes)
