from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tactical import catalog
from tactical.files.home import ships_folder
from tactical.hexes import Arc
from tactical.ships.loading import load_ship
from tactical.ui.shipyard.drafting.blueprint import Blueprint, Refused
from tactical.ui.shipyard.drafting.editing import Editing
from tactical.ui.shipyard.drafting.inputs import matching
from tactical.ui.shipyard.drafting.new_ships import new_ship
from tactical.ui.shipyard.drafting.ship_fields import whole_catalog
from tactical.ui.shipyard.drafting.ship_file import ShipFile
from tests.ui.shipyard.acts import frigate, go, pick
from tests.ui.shipyard.fiddling import fiddle


def add(editing, name):
    pick(editing, whole_catalog(editing.ship), name)


@pytest.mark.parametrize("level", [6, 7, 9])
@pytest.mark.parametrize("hull", ["fighter", "cutter", "corvette", "trader", "battleship", "light-platform"])
def test_a_new_ship_is_legal_and_powered_with_room_to_arm_it(hull, level):
    found = new_ship("A", hull, level)
    design = found.design
    assert found.errors == ()
    assert [each for each in found.warnings if "zone" not in each] == []
    assert design.hull_points_used < design.hull_points_total
    assert bool(design.acceleration) == (design.hull.category != "station")


def test_the_picker_quotes_what_adding_an_item_then_takes():
    editing = frigate()
    for search in ("matter beam", "deflection", "missile tube", "stabilizer"):
        before, field = editing.ship.survey.design, whole_catalog(editing.ship)
        option = matching(field.input.options(), search)[0]
        editing.pick(field, option.value)
        after, quoted = editing.ship.survey.design, dict(option.figures)
        assert float(quoted["Space"]) == after.hull_points_used - before.hull_points_used > 0
        assert float(quoted["Power"]) == after.power_required - before.power_required


def test_a_search_finds_an_item_by_what_it_does():
    options = whole_catalog(frigate().ship).input.options()
    assert [option.name for option in matching(options, "THINS  missiles")] == ["Defense Network"]


def test_a_search_offers_first_the_names_that_start_with_it():
    options = whole_catalog(frigate().ship).input.options()
    names = [option.name for option in matching(options, "las")]
    assert names.index("Laser") < names.index("Plasma Cannon")


def test_a_narrower_mount_keeps_the_arcs_that_it_can():
    editing = frigate(weapons=[{"type": "matter-beam", "mount": "turret", "arcs": ["port", "starboard", "aft"]}])
    editing.open(("weapons", 0))
    pick(editing, go(editing, "Mount"), "Sponson")
    assert editing.ship.survey.design.mounts[0].arcs == (Arc.AFT, Arc.PORT)
    assert editing.ship.survey.errors == ()


def test_a_new_launcher_comes_full_and_a_second_load_shares_it():
    editing = frigate()
    add(editing, "Missile Rack")
    pick(editing, go(editing, "Add a load"), "Heavy Missile (PL 7)")
    loads = [(load.propulsion.id, load.count) for _, load in editing.ship.survey.design.loads]
    assert loads == [("missile-light-pl7", 4), ("missile-heavy-pl7", 1)]
    assert editing.ship.survey.errors == ()
    editing.remove()
    assert len(editing.ship.survey.design.loads) == 1


def test_a_hangar_is_filled_with_the_craft_that_is_picked():
    editing = frigate()
    add(editing, "Hangar")
    editing.change(go(editing, "Size").input.typed("30"))
    pick(editing, go(editing, "Add craft"), "Wasp")
    assert [(craft.name, count) for craft, count in editing.ship.survey.craft] == [("Wasp", 3)]


def test_a_computer_is_linked_to_a_weapon_aboard():
    editing = frigate(weapons=["matter-beam", "laser"])
    add(editing, "Fire Control, Good")
    pick(editing, go(editing, "Serves"), "Laser")
    assert [system.serves for system in editing.ship.survey.design.systems if system.serves] == ["laser"]


def test_a_new_hull_frees_what_sat_in_zones_that_it_lacks():
    editing = frigate(weapons=[{"type": "laser", "zone": "P"}, {"type": "laser", "zone": "F"}], plating=["P", "F"])
    pick(editing, go(editing, "Hull"), "Light cruiser")
    form = editing.ship.survey.form
    assert ([entry.zone for entry in form.weapons], form.plating) == ([None, "F"], ["F"])


def test_fitting_the_essentials_mends_power_and_berths_and_then_does_nothing():
    editing = frigate(weapons=[{"type": "matter-beam", "count": 3, "mount": "turret"}], troops=30)
    assert len(editing.ship.survey.warnings) == 2
    assert len(editing.fix()) == 2
    assert editing.ship.survey.warnings == ()
    assert editing.fix() == []


def test_undo_and_redo_retrace_every_change():
    editing = frigate()
    texts = [editing.ship.text]
    for act in (lambda: add(editing, "Laser"), lambda: editing.step(1), editing.duplicate, editing.remove):
        act()
        texts.append(editing.ship.text)
    assert len(set(texts)) == 4
    for text in reversed(texts[:-1]):
        editing.retrace(back=True)
        assert editing.ship.text == text
    with pytest.raises(Refused, match="Nothing to undo"):
        editing.retrace(back=True)
    editing.retrace(back=False)
    assert editing.ship.text == texts[1]


@pytest.mark.parametrize("typed", ["many", "0", "1.5", "nan", "1e99", "9000"])
def test_a_number_that_no_ship_could_have_is_refused_and_changes_nothing(typed):
    editing = frigate(weapons=["laser"])
    editing.open(("weapons", 0))
    before = editing.ship.text
    with pytest.raises(Refused, match=r"whole number|limit") as refusal:
        editing.change(go(editing, "Number").input.typed(typed))
    assert ".yaml" not in str(refusal.value)
    assert editing.ship.text == before


def test_house_rules_are_offered_and_kept():
    editing = frigate(catalog={"weapons": [{"id": "lance", "like": "laser", "name": "Lance", "hull": 8}]})
    add(editing, "Lance")
    file = ShipFile(editing.ship)
    file.save(file.target)
    assert load_ship(str(file.path)).design.mounts[0].weapon.hull == 8
    assert "lance" not in catalog.WEAPONS


ACTS = st.tuples(
    st.integers(0, 60),
    st.sampled_from(["enter", "enter", "enter", "step", "remove"]),
    st.integers(0, 200),
    st.sampled_from(["No", "007", "1.10", "a: b #c", "[/x]", "星 é", "~"]),
)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.sampled_from(["lantern", "wraith", "shrike", "aerie"]), st.lists(ACTS, min_size=6, max_size=12))
def test_a_ship_edited_and_saved_reloads_the_same(stock, acts):
    editing = Editing(Blueprint(load_ship(stock)))
    for act in acts:
        with suppress(Refused):
            fiddle(editing, *act)
    ShipFile(editing.ship).save(path := ships_folder() / "edited.yaml")
    shown, loaded = editing.ship.survey, load_ship(str(path))
    assert loaded.form == shown.form
    assert (loaded.design.systems, loaded.design.compartments) == (shown.design.systems, shown.design.compartments)
    assert (loaded.design.cost, loaded.problems) == (shown.design.cost, shown.problems)
    assert Blueprint(loaded).text == path.read_text(encoding="utf-8")
