from random import Random

from tactical.ai import BOTS
from tactical.battle.decisions import MoveDecision
from tactical.battle.legs import Leg, trace
from tactical.battle.orders import Move
from tactical.battle.setup import Terrain
from tactical.battle.ship import Health
from tactical.battle.view import view_for
from tactical.hexes import CENTRE, Arc, Hex
from tactical.rules.moves import hold_course
from tactical.ui.board.map.danger import DangerMap
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.map.shading import Shading, reach_of
from tactical.ui.board.panels.contacts import contacts
from tactical.ui.board.panels.phases import top_bar
from tactical.ui.board.panels.target import target_rows
from tests.factories import change, design, placed, set_health, state_of, turret
from tests.test_invariants import random_game, with_other_secrets

BOW_GUN = {"type": "matter-beam", "arcs": ["forward"]}


def facing_a_bow_gun(ship=None, guns=1):
    """The enemy has moved, and lies eight hexes to the north with its guns toward the centre."""
    state = state_of(ship or placed(), placed(design(weapons=[BOW_GUN] * guns), at=(0, -8), heading="S"))
    change(state, "1", moved=True)
    return state


def test_danger_lies_in_the_enemys_arc_and_grows_with_its_guns():
    places = [Hex(0, -6), Hex(0, -9), Hex(0, 20)]
    one, three = (facing_a_bow_gun(guns=guns) for guns in (1, 3))
    (ahead, behind, beyond), (under_three, _, _) = (
        DangerMap(each, each.ships["A"]).levels(places) for each in (one, three)
    )
    assert under_three > ahead > 0
    assert behind == beyond == 0


def test_an_enemy_that_has_yet_to_move_also_threatens_where_it_can_turn():
    state = state_of(placed(), placed(design(weapons=[BOW_GUN]), at=(0, -8), heading="S"))
    assert DangerMap(state, state.ships["A"]).levels([Hex(4, -10)]) > [0]
    change(state, "1", moved=True)
    assert DangerMap(state, state.ships["A"]).levels([Hex(4, -10)]) == [0]


def test_for_an_unarmed_ship_a_hex_out_of_the_arc_is_better_and_one_in_it_worse():
    state = facing_a_bow_gun(placed(at=(2, -5), speed=4))
    danger, ship = DangerMap(state, state.ships["A"]), state.ships["A"]
    past_it = hold_course(ship)
    across_its_bow = Move("A", 4, (Leg.TURN_LEFT, Leg.TURN_LEFT))
    safe, exposed = (trace(ship.at, ship.heading, move.legs).at for move in (past_it, across_its_bow))
    assert (danger.against(past_it)[safe], danger.against(past_it)[exposed]) == (0, -1)
    assert danger.against(across_its_bow)[safe] == 1


def test_a_hex_that_only_a_crash_leads_to_is_worse_than_any():
    state = state_of(placed(speed=3), terrain=[Terrain("planet", Hex(0, -3), 1)])
    danger = DangerMap(state, state.ships["A"])
    assert danger.against(Move("A", 3, (Leg.TURN_LEFT, Leg.FORWARD)))[Hex(0, -3)] == -1


def test_an_enemys_reach_has_every_speed_and_a_ship_adrift_has_one_hex():
    state = state_of(red=placed(at=(0, 0), heading="N", speed=3))
    reach = reach_of(state, state.ships["1"])
    assert [hexes for hexes in range(1, 9) if Hex(0, -hexes) in reach] == [1, 2, 3, 4, 5]
    assert reach_of(state, set_health(state, "1", "induction-engine", Health.DESTROYED)) == (Hex(0, -3),)


def test_a_studied_enemy_shows_the_arcs_of_the_guns_that_work():
    guns = design(weapons=[turret(), {"type": "matter-beam", "arcs": ["aft"]}])
    state = state_of(red=placed(guns, at=(0, -5)))
    shading = Shading(state)
    shading.study("1")
    assert {Arc.FORWARD, Arc.AFT} <= set(shading.over(Overlay(selected="A")).arcs.mount.arcs)
    set_health(state, "1", "matter-beam", Health.OUT, count=1)
    assert shading.over(Overlay(selected="A")).arcs.mount.quadrants == (Arc.AFT,)


def all_that_is_shown(view, ship):
    shading, plot = Shading(view), Overlay(selected=ship.id, moves=(hold_course(ship),))
    shading.toggle_danger()
    shaded = shading.over(plot)
    shown = [shaded.danger(list(CENTRE.within(12))), shaded.against_plot, shaded.salvo_tracks]
    for enemy in view.enemies_of(ship):
        shading.study(enemy.id)
        shown += [shading.over(plot), target_rows(view, enemy, ship.at, (40, 20))]
    return [*shown, contacts(view, ship, ship.side, (40, 20)), top_bar(view, ship.side, "", 120)]


def test_changing_what_a_side_cannot_see_changes_no_threat_that_it_is_shown():
    battle, random, told_apart = random_game(3, sensors=True).battle, Random(3), 0
    while battle.decision is not None and battle.state.round <= 3:
        side, other = battle.decision.side, battle.state.copy()
        if isinstance(battle.decision, MoveDecision):
            for enemy in other.fleet(1 - side):
                other.ships[enemy.id] = with_other_secrets(enemy, random)
            ship = battle.view(side).ships[battle.decision.helms[0].ship]
            assert all_that_is_shown(view_for(other, side), ship) == all_that_is_shown(battle.view(side), ship)
            told_apart += all_that_is_shown(other, ship) != all_that_is_shown(battle.state, ship)
        battle.submit(BOTS["cadet"](battle.view(side), battle.decision))
    assert told_apart, "the secrets would have changed it, had they been shown"


def test_once_a_ship_has_moved_the_danger_is_next_rounds_though_the_enemy_has_fired():
    state = facing_a_bow_gun()
    change(state, "A", moved=True)
    change(state, "1", fired=tuple(state.ships["1"].design.mounts))
    shading = Shading(state)
    shading.toggle_danger()
    assert shading.over(Overlay(selected="A")).danger([Hex(0, -6)]) > [0]
