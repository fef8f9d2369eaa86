from contextlib import suppress
from random import Random

import pytest

from tactical.battle import events as ev
from tactical.battle.legs import Leg
from tactical.battle.orders import Act, IllegalOrder, Launch, LaunchOrder, MoveOrder, Shot, Special
from tactical.battle.setup import Terrain
from tactical.battle.ship import Halt
from tactical.battle.state import State, Step
from tactical.catalog.rows import Mode
from tactical.condition import condition_of
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.hexes import CENTRE, Hex
from tactical.play.standing_orders import StandingOrders
from tactical.rules import moves
from tactical.rules.special_orders import offers
from tactical.ui.drafts import draft_for
from tactical.ui.keyboard.keys import KeyMap
from tactical.ui.look.text import Command
from tests.factories import battle_of, change, design, events, placed, play_to, rack, state_of, turret
from tests.random_fleets import random_fleets
from tests.random_play import random_setup
from tests.rules.fleets import aboard, bomber, carrier, give

KEYS = ["up", "down", "left", "right", "tab", "escape", "enter", *"+-nurofdjkgmhtT1A#"]


def draft_of(battle, step, standing=None, round=0):
    decision = play_to(battle, step, 0, round=round)
    return draft_for(battle.view(0), decision, standing or StandingOrders())


def press(draft, *keys):
    for key in keys:
        draft.obey(KeyMap().command_for(key, key if len(key) == 1 else None))


def gunners():
    ship = design(weapons=[turret(barrels=2), turret("needle-driver")], launchers=[rack()])
    return battle_of(placed(ship), [placed(at=(0, -2)), placed(at=(1, -3)), placed(at=(1, -3))])


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_pressed_the_draft_stays_legal_fits_its_column_and_can_be_undone(seed):
    random, setup = Random(seed), (random_setup, random_fleets)[seed // 4 % 2](seed)
    battle = Battle(State.opening(setup), SeededDice(seed))
    battle.begin()
    while decision := battle.decision:
        draft = draft_for(battle.view(decision.side), decision, StandingOrders())
        opening = draft.order()
        for _ in range(10):
            with suppress(IllegalOrder):
                if random.random() < 0.15:
                    draft.click(random.choice(list(CENTRE.within(4))))
                else:
                    press(draft, random.choice(KEYS))
            width = random.choice([28, 40])
            assert all(row.cell_len <= width for row in draft.panel(width).rows)
            assert draft.overlay().selected == draft.ship_id
        edited = draft.order()
        with pytest.raises(IllegalOrder, match="Nothing to undo"):
            while True:
                draft.obey(Command("back" if draft.prompt() else "undo"))
        assert draft.order() == opening
        battle.submit(edited)


def test_t_and_a_mark_aims_everything_that_bears():
    draft = draft_of(gunners(), Step.FIRE_BEAMS)
    press(draft, "t", "3")
    assert [shot.target for shot in draft.order().shots] == ["3", "3"]


def test_the_modifiers_on_screen_are_those_that_are_rolled():
    battle = gunners()
    draft = draft_of(battle, Step.FIRE_BEAMS)
    press(draft, "t", "2")
    shown = "  ".join(note.plain for note in draft.panel(40).notes)
    battle.submit(draft.order())
    modifiers = events(battle, ev.Fired)[0].rolls[0].modifiers
    assert modifiers
    assert all(f"{name} {steps:+}" in shown for name, steps in modifiers)


def test_autofire_can_be_set_to_sweep_a_hex():
    draft = draft_of(gunners(), Step.FIRE_BEAMS)
    press(draft, "t", "2", "down")
    seen = set()
    for _ in range(3):
        press(draft, "m")
        seen.add((draft.order().shots[1].mode, draft.order().shots[1].also))
    assert seen == {("burst", ()), ("autofire", ()), ("autofire", ("3",))}


def test_a_target_set_by_hand_stands_next_round():
    battle, standing = gunners(), StandingOrders()
    draft = draft_of(battle, Step.FIRE_BEAMS, standing)
    assert draft.order().shots[0].target != "3"
    press(draft, "t", "3")
    draft.committed()
    assert draft_of(battle, Step.FIRE_BEAMS, standing, round=2).order().shots[0].target == "3"


def test_a_launch_can_be_trimmed_but_not_raised_past_the_rack():
    draft = draft_of(gunners(), Step.LAUNCH)
    with pytest.raises(IllegalOrder, match="0 to 4"):
        press(draft, "+")
    press(draft, "-")
    assert [launch.count for launch in draft.order().launches] == [3]


def test_choosing_a_screen_switches_its_rival_off():
    battle = battle_of(placed(design(defenses=["deflection-inducer", "particle-screen"])))
    draft = draft_of(battle, Step.POWER)
    (resting,) = draft.choices["A"].off
    draft.row = [getattr(line, "id", None) for line in draft.lines].index(resting)
    press(draft, "right")
    battle.submit(draft.order())
    assert [guard.row.id for guard in condition_of(battle.state.ships["A"]).guards] == [resting]


def test_engines_can_be_ranked_above_weapons():
    starved = design(power_plants=[{"type": "mass-reactor", "size": 4}], weapons=[turret(barrels=2)])
    battle = battle_of(placed(starved, cold=True))
    draft = draft_of(battle, Step.POWER)
    press(draft, "up", "left")
    battle.submit(draft.order())
    assert battle.state.ships["A"].power.engines > 0


def test_a_pattern_and_its_dummy_go_where_they_are_put():
    mines = {"propulsion": "mine-light", "warhead": "plasma", "guidance": "mass-homing", "count": 10}
    battle = battle_of(placed(design(launchers=[{"type": "minelayer", "load": [mines]}])))
    draft = draft_of(battle, Step.LAUNCH)
    draft.click(Hex(1, 0))
    assert draft.order().lays[0].by_lot  # its dummy is still the captain's, which the enemy could work out
    press(draft, "+")
    (lay,) = draft.order().lays
    assert not lay.by_lot
    battle.submit(draft.order())
    placed_at = {marker.at: marker.dummy for marker in battle.state.markers.values()}
    assert placed_at == {Hex(1, 0): False, lay.dummy_at: True}


def test_j_cycles_through_the_maneuver_checks_and_shows_their_odds():
    draft = draft_of(battle_of(placed(speed=2)), Step.MOVE_MEDIUM)
    press(draft, "h", "j")
    assert draft.order().moves[0].check == "jink"
    assert any("jink: " in note.plain and "%" in note.plain for note in draft.panel(40).notes)
    press(draft, "j")
    assert draft.order().moves[0].check == "push"


def test_a_barrel_can_be_left_unfired_and_keeps_its_charge():
    battle = gunners()
    draft = draft_of(battle, Step.FIRE_BEAMS)
    press(draft, "-")
    with pytest.raises(IllegalOrder, match="1 to 2"):
        press(draft, "-")
    entry = battle.submit(draft.order())
    assert len(events(entry, ev.Fired)[0].rolls) == 1
    assert events(entry, ev.PowerChanged)[0].power.drained == ((0, 11),)


def test_capital_t_aims_the_whole_fleet():
    ship = design(weapons=[turret()])
    battle = battle_of([placed(ship), placed(ship, (1, 0))], [placed(at=(0, -2)), placed(at=(0, -6))])
    draft = draft_of(battle, Step.FIRE_BEAMS)
    press(draft, "T", "2")
    assert [(shot.ship, shot.target) for shot in draft.order().shots] == [("A", "2"), ("B", "2")]


def test_self_destruction_is_there_on_request_and_must_be_confirmed():
    battle = battle_of()
    play_to(battle, Step.MOVE_MEDIUM, 0)
    battle.submit(MoveOrder(review_power=True))
    draft = draft_of(battle, Step.SPECIAL)
    assert draft.disaster() is None
    press(draft, "right", "+")
    assert draft.order().specials == (Special("A", Act.SELF_DESTRUCT, count=2),)
    assert "self-destruct" in draft.disaster()


def test_g_takes_a_planets_free_turn_only_beside_it():
    battle = battle_of(placed(at=(3, 0), speed=2), terrain=[Terrain("planet", Hex(0, 0), 2)])
    draft = draft_of(battle, Step.MOVE_MEDIUM)
    press(draft, "h", "g")
    with pytest.raises(IllegalOrder, match="one free turn"):
        press(draft, "g")
    battle.submit(draft.order())
    assert battle.state.ships["A"].heading == "NW"


def notes_of(draft):
    return " ".join(note.plain.strip() for note in draft.panel(40).notes)


@pytest.mark.parametrize("slung", [False, True])
def test_a_move_that_goes_on_after_a_stop_is_offered_the_free_turn_only_if_it_has_not_had_it(slung):
    state = state_of(placed(at=(3, 0), speed=2), terrain=[Terrain("planet", Hex(0, 0), 2)])
    change(state, "A", halt=Halt(1, 1, (Leg.FORWARD,), Hex(3, -1)), moved=True, slung=slung)
    draft = draft_for(state, moves.ask(state, Step.MOVE_ON, 0), StandingOrders())
    press(draft, "h")
    assert ("free turn" in notes_of(draft)) is not slung


def test_the_strength_shown_for_a_squadrons_boarders_is_what_gets_aboard():
    state = state_of(placed(design("fighter", troops=3), craft=4), placed(design(engines=[])))
    draft = draft_for(state, offers.ask(state, Step.SPECIAL, 0), StandingOrders())
    draft.row = [option.act for option in draft.options].index(Act.BOARD)
    shown = notes_of(draft)
    give(state, Special("A", Act.BOARD, "1", 3), rolls=[1])
    assert f"12 troops are strength {state.ships['1'].crew.boarding.boarders:g}," in shown


def test_a_named_target_stands_even_while_the_captain_agrees():
    battle, standing = gunners(), StandingOrders()
    draft = draft_of(battle, Step.FIRE_BEAMS, standing)
    suggested = draft.order().shots[0]
    press(draft, "t", suggested.target)
    draft.committed()
    draft = draft_of(battle, Step.FIRE_BEAMS, standing, round=2)
    assert "standing order" in notes_of(draft)
    draft.committed()
    assert standing.shots["A", suggested.mount] == suggested


def test_a_mark_that_begins_another_waits_for_enter():
    battle = battle_of(placed(design(weapons=[turret()])), [placed(at=(0, -2))] * 11)
    for keys, target in ((("1", "enter"), "1"), (("1", "1"), "11")):
        draft = draft_of(battle, Step.FIRE_BEAMS)
        press(draft, "t", "2", "t", keys[0])
        assert draft.prompt()[0].says.endswith(": 1 10 11")
        press(draft, keys[1])
        assert draft.order().shots[0].target == target


def test_a_salvo_is_named_by_the_number_in_its_label():
    battle = battle_of(placed(design(weapons=[turret()])), placed(design(launchers=[rack()]), (0, -7), "S"))
    play_to(battle, Step.LAUNCH, 1)
    battle.submit(LaunchOrder((Launch("1", 0, 4, "A"),)))
    draft = draft_of(battle, Step.FIRE_BEAMS, round=2)
    press(draft, "t", "1", "t", "#")
    assert draft.order().shots[0].target == "m1"


def test_a_click_on_the_map_answers_t_for_everything_that_bears():
    draft = draft_of(gunners(), Step.FIRE_BEAMS)
    press(draft, "t", "1", "t")
    draft.click(Hex(1, -3))
    assert [shot.target for shot in draft.order().shots] == ["2", "2"]


def test_the_latest_special_order_takes_the_bays_from_an_earlier_one():
    draft = draft_of(battle_of([carrier(), aboard(3), aboard(1, bomber())]), Step.SPECIAL)
    press(draft, "left", "left")
    assert draft.order().specials == (Special("A", Act.LAUNCH, "B", 2),)
    press(draft, "down", "right")
    assert draft.order().specials == (Special("A", Act.LAUNCH, "B", 1), Special("A", Act.LAUNCH, "C", 1))


def test_other_ships_special_orders_are_listed_before_they_are_committed():
    battle = battle_of([carrier(), aboard(2), placed(at=(3, 0))])
    battle.state.power_reviews = (0,)
    draft = draft_of(battle, Step.SPECIAL)
    assert "Also ordered" not in notes_of(draft)
    press(draft, "tab")
    assert "Also ordered: A launch B" in notes_of(draft)


@pytest.mark.parametrize(
    ("there", "said"), [(carrier(at=(0, -1), speed=0), "Test A can recover it"), (carrier(at=(5, 0)), "Can bomb Test")]
)
def test_a_plot_says_what_it_opens_the_way_to(there, said):
    enemy = placed(design("battleship"), (0, -1) if "bomb" in said else (0, -9))
    draft = draft_of(battle_of([there, placed(bomber(), speed=1)], enemy), Step.MOVE_SMALL)
    press(draft, "h")
    assert said in notes_of(draft)
    press(draft, "+")
    assert said not in notes_of(draft)


def next_suggestion(battle, *keys):
    """Give special orders by these keys, and see what is suggested a round later."""
    standing = StandingOrders()
    battle.state.power_reviews = (0,)
    draft = draft_of(battle, Step.SPECIAL, standing)
    press(draft, *keys)
    battle.submit(draft.order())
    draft.committed()
    return [each.act for each in draft_of(battle, Step.SPECIAL, standing, round=2).order().specials]


def test_a_ship_landed_by_hand_is_not_told_to_take_off():
    assert next_suggestion(battle_of(placed(at=(2, 0)), terrain=[Terrain("planet", Hex(0, 0), 2)]), "right") == []


def test_a_squadron_split_by_hand_is_not_told_to_join_again():
    assert next_suggestion(battle_of(placed(bomber(), craft=4)), "right") == []


def test_a_launch_that_is_turned_down_is_not_suggested_again_but_one_that_gave_way_is():
    assert next_suggestion(battle_of([carrier(), aboard(4)]), "left") == []
    assert next_suggestion(battle_of([carrier(), aboard(2), aboard(2, bomber())]), "down", "right") == [Act.LAUNCH]


def test_a_standing_order_waits_while_the_mount_is_needed_against_missiles():
    archer = placed(design("heavy-cruiser", launchers=[rack(warhead="mrb")]), (0, -2), "S")
    battle, standing = battle_of(placed(design(weapons=[turret("point-defense-gun")])), archer), StandingOrders()
    standing.shots["A", 0] = order = Shot("A", 0, "1", Mode.BURST)
    play_to(battle, Step.LAUNCH, 1)
    battle.submit(LaunchOrder((Launch("1", 0, 4, "A"),)))
    draft = draft_of(battle, Step.FIRE_BEAMS, standing, round=2)
    assert draft.guns["A", 0].targets == ("1", "m1")
    assert draft.order().shots[0].target == "m1"
    draft.committed()
    assert standing.shots == {("A", 0): order}


def test_the_first_move_counts_the_ships_that_are_left_for_later():
    battle = battle_of([placed(), placed(design("escort"), at=(2, 0))])
    panels = [draft_of(battle, Step.MOVE_MEDIUM, round=number).panel(28) for number in (1, 2)]
    said = [" ".join(each.plain for each in panel.notes) for panel in panels]
    assert "1 lighter ship moves later" in said[0]
    assert "moves later" not in said[1]


@pytest.mark.parametrize("step", [Step.MOVE_MEDIUM, Step.FIRE_BEAMS, Step.LAUNCH])
def test_a_click_on_a_row_or_a_ship_that_is_not_there_changes_nothing(step):
    draft = draft_of(gunners(), step)
    before = draft.order(), draft.ship_id, draft.row
    for name in ("row", "right", "count", "mode", "hold"):
        draft.obey(Command(name, draft.row_count()))
    draft.obey(Command("select", "1"))
    assert (draft.order(), draft.ship_id, draft.row) == before


def test_one_key_and_a_mark_aim_all_of_a_ships_launchers_or_the_fleets():
    ship = design(launchers=[rack(), rack()])
    battle = battle_of([placed(ship), placed(ship, (1, 0))], [placed(at=(0, -6)), placed(at=(0, -9))])
    draft = draft_of(battle, Step.LAUNCH)
    press(draft, "T", "1", "t", "2")
    aimed = sorted((each.ship, each.target, each.count) for each in draft.order().launches)
    assert aimed == [("A", "2", 4), ("A", "2", 4), ("B", "1", 4), ("B", "1", 4)]
