import pytest

from tactical import catalog
from tactical.ships.loading import load_ship, stock_ships
from tactical.ui.shipyard.drafting.blueprint import Blueprint, Refused
from tactical.ui.shipyard.drafting.editing import Editing
from tactical.ui.shipyard.drafting.new_ships import copy_of
from tactical.ui.shipyard.drafting.zone_names import spoken_zone
from tactical.ui.shipyard.editor import Editor
from tests.ui.shipyard.acts import frigate, go, pick

GUNS = {"name": "Guns", "post": "gunner", "skill": 15, "serves": "laser"}


def room(name, zone, *holds, **more):
    return {"name": name, "zone": zone, "holds": list(holds)} | more


def contents(editing):
    design = editing.ship.survey.design
    designed = (each for each in design.compartments if each.designed)
    return {each.name: [design.systems[piece.system].item.id for piece in each.pieces] for each in designed}


def test_every_zone_of_every_hull_has_a_spoken_name():
    zones = {zone for layout in catalog.LAYOUTS.values() for zone in layout.zone_names}
    assert [zone for zone in zones if spoken_zone(zone) == zone] == []


def test_a_compartment_is_made_for_equipment_and_quotes_the_space_that_it_takes():
    editing = frigate()
    before = editing.ship.survey.design.hull_points_used
    pick(editing, go(editing, "Add a compartment"), "For Command Deck")
    editing.change(editing.field.input.typed("Citadel"))
    pick(editing, go(editing, "Size"), "Large, 8")
    pick(editing, go(editing, "Plated"), "yes")
    pick(editing, go(editing, "Put equipment in it"), "Multiband Radar")
    editing.step(1)
    assert contents(editing) == {"Citadel": ["command-deck", "multiband-radar", "multiband-radar"]}
    quoted = float(dict(go(editing, "Citadel").figures)["Space"])
    assert quoted == pytest.approx(editing.ship.survey.design.hull_points_used - before)
    assert editing.ship.survey.errors == ()


def test_a_whole_ship_can_be_laid_out_from_its_automatic_compartments():
    editing = frigate(weapons=["laser"])
    while automatic := [each.name for each in editing.ship.survey.design.compartments if not each.designed]:
        pick(editing, go(editing, "Add a compartment"), f"The {automatic[0]}")
    assert go(editing, "Put equipment in it").input.options() == []
    assert [each for each in editing.ship.survey.problems if each.place[0] == "compartments"] == []


def test_the_parts_of_a_big_weapon_go_in_different_compartments():
    gun = {"type": "heavy-matter-beam", "components": 2}
    editing = frigate(weapons=[gun], compartments=[room("muzzle", "F"), room("breech", "FC")])
    for number in (0, 1):
        editing.open(("compartments", number))
        pick(editing, go(editing, "Put equipment in it"), "Heavy Matter Beam")
        assert editing.field.shown == "1 part of Heavy Matter Beam"
    assert editing.ship.survey.design.systems[0].sections == ("F", "FC")


def test_equipment_with_a_zone_of_its_own_moves_with_its_compartment():
    editing = frigate(weapons=[{"type": "laser", "zone": "F"}], compartments=[room("nest", "F", "laser")])
    pick(editing, go(editing, "nest"), "port side (P)")
    assert (editing.ship.survey.design.systems[0].zone, editing.ship.survey.errors) == ("P", ())
    assert editing.consequences == ["Laser no longer has a zone of its own."]


def test_a_new_hull_moves_compartments_to_the_nearest_zone_and_says_so():
    editing = frigate(weapons=["laser"], compartments=[room("nest", "S", "laser"), room("cell", "A")])
    pick(editing, go(editing, "Hull"), "Light cruiser")
    assert contents(editing) == {"nest": ["laser"], "cell": []}
    assert editing.consequences == ["Nest moves to forward starboard (FS)."]


def test_removed_equipment_leaves_its_own_compartment_and_not_its_twins():
    editing = frigate(weapons=["laser", "laser"], compartments=[room("a", "F", "laser"), room("b", "P", "laser")])
    editing.go_to(("weapons", 0))
    editing.remove()
    assert (contents(editing), editing.ship.survey.errors) == ({"a": [], "b": ["laser"]}, ())
    assert editing.consequences == ["A no longer holds Laser."]


def test_swapped_equipment_takes_over_the_compartment_and_the_gunner():
    editing = frigate(weapons=["laser", "matter-beam"], compartments=[room("nest", "F", "laser")], officers=[GUNS])
    editing.open(("weapons", 0))
    pick(editing, go(editing, "Swap for"), "Plasma Cannon")
    assert (contents(editing), editing.ship.survey.errors) == ({"nest": ["plasma-cannon"]}, ())
    assert editing.consequences == ["Nest now holds Plasma Cannon.", "Guns now serves the plasma cannon."]


def test_an_officer_follows_a_renamed_compartment_and_leaves_a_removed_one():
    editing = frigate(weapons=["laser"], compartments=[room("cell", "A")], officers=[GUNS | {"compartment": "Cell"}])
    editing.open(("compartments", 0))
    editing.change(go(editing, "Name").input.typed("Wardroom"))
    assert editing.ship.data["officers"][0]["compartment"] == "Wardroom"
    editing.remove()
    assert (editing.consequences, editing.ship.survey.errors) == (["Guns goes back to their post."], ())


def test_a_copy_has_a_name_of_its_own_and_holds_what_is_left():
    editing = frigate(weapons=[{"type": "laser", "count": 2}], compartments=[room("nest", "F", "laser")])
    for _ in range(2):
        go(editing, "nest")
        editing.duplicate()
    assert contents(editing) == {"nest": ["laser"], "nest 2": ["laser"], "nest 3": []}
    with pytest.raises(Refused, match="Another compartment is called NEST"):
        go(editing, "Name").input.typed("NEST")


def test_an_officer_who_changes_post_no_longer_serves_a_weapon():
    editing = frigate(weapons=["laser"], officers=[GUNS])
    editing.open(("officers", 0))
    pick(editing, go(editing, "Post"), "Sensors")
    assert editing.ship.survey.design.officers[0].serves == "multiband-radar"
    assert editing.ship.survey.errors == ()


def test_a_plan_on_a_bare_hull_can_be_listed():
    editing = frigate(power_plants=[], engines=[], systems=[], officers=[GUNS], compartments=[room("x", "Q", "laser")])
    for place in (("officers", 0), ("compartments", 0)):
        editing.open(place)
        assert go(editing, "Name").place == (*place, "name")


@pytest.mark.parametrize(("stock", "said"), [("lantern", "a grade tougher: {0} of {0}."), ("eschaton", "six: {0}.")])
def test_armor_says_what_it_would_do_for_this_ship(stock, said):
    editing = Editing(Blueprint(load_ship(stock)))
    heavy = next(each for each in go(editing, "Armor").input.options() if each.value == "cerametal-heavy")
    assert said.format(len(editing.ship.survey.design.compartments)) in heavy.about


def test_on_screen_a_copy_of_a_stock_ship_gains_a_room_and_an_officer(sit_down):
    original = load_ship("bastion")

    async def script(player):
        player.app.push_screen(Editor(copy_of(original, stock_ships()["bastion"])))
        await player.settle()
        await player.press("shift+tab", "shift+tab")
        assert "◆ torpedo room" in player.text
        await player.press(*["down"] * 5, "enter", "enter", *"Den", "enter")
        assert "◆ Den" in player.text
        await player.press("tab", *["down"] * 3, "enter", *"helm", "enter", *"Ro", "enter")
        assert "◆ citadel" in player.text
        await player.press(*["down"] * 4, "enter", *"den", "enter")
        await player.press("shift+tab", "a", *"escape pod", "enter", "s")

    sit_down(None, script, size=(80, 24))
    design = load_ship("bastion-ii").design
    assert design.systems[-1].name == "Escape Pod"
    *stock, new = design.officers
    assert [each.name for each in stock] == [each.name for each in original.design.officers]
    assert (new.name, new.post, design.compartments[new.compartment].name) == ("Ro", "helm", "Den")
