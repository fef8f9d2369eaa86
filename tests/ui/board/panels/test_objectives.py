from tactical.battle.setup import Objective
from tactical.hexes import Heading, Hex
from tactical.ui.board.panels.objectives import objective_rows
from tests.factories import placed, state_of

NARROW, ROOMY = 28, 70


def hold(side, q, r):
    return Objective(side=side, type="hold", count=3, at=Hex(q, r), radius=2)


def lines(state, viewer=0, width=NARROW):
    return [" ".join(each.plain.split()) for each in objective_rows(state, viewer, width)]


def test_ground_that_both_sides_want_has_one_line_with_both_counts():
    state = state_of(objectives=(hold(0, 0, -5), hold(0, 0, 5), hold(1, 0, -5), hold(1, 0, 5)))
    state.held_for = ((3, 2),)
    assert lines(state) == ["◆ hold S ground 0:2 of 3", "◆ hold N ground 0:0 of 3"]


def test_an_enemy_about_to_win_is_never_the_line_left_out():
    state = state_of(objectives=(hold(0, 0, 0), hold(0, 0, -5), hold(0, 0, -9), hold(1, 5, 0)))
    state.held_for = ((3, 2),)
    assert lines(state, width=ROOMY) == ["◆ Red: hold SE ground 2/3", "◆ hold the centre 0/3", "◆ hold 5 hexes N 0/3"]


def test_a_narrow_column_names_ships_by_their_marks_and_keeps_the_edge():
    ships = ("A", "B", "C")
    aims = (
        Objective(side=0, type="escort", ships=ships, count=2, edge=Heading.NE),
        Objective(side=1, type="destroy", ships=ships, count=2),
    )
    convoy = [placed(at=(n, 0), name=name) for n, name in enumerate(("Barley", "Millet", "Sorghum"))]
    state = state_of(convoy, objectives=aims, sides=("Convoy", "Wolfpack"))
    assert lines(state) == ["◆ escort A B C to NE 0/2", "◆ foe: destroy A B C 0/2", "escort: 30 hexes to go"]
    assert lines(state, width=ROOMY)[1] == "◆ Wolfpack: destroy 2 of Barley, Millet and Sorghum 0/2"


def test_a_way_out_is_called_an_edge_wherever_there_is_room():
    aim = Objective(side=0, type="escort", ships=("A",), count=1, edge=Heading.N)
    state = state_of(placed(name="Halcyon"), objectives=(aim,))
    assert lines(state, width=40) == ["◆ escort A over the north edge 0/1", "escort: 31 hexes to go"]
    assert lines(state)[0] == "◆ escort A to N edge 0/1"
