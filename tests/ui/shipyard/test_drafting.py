from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tactical import catalog
from tactical.files.home import ships_folder
from tactical.hexes import Arc
from tactical.ships.loading import load_ship
from tactical.ui.shipyard.drafting.bench import Bench
from tactical.ui.shipyard.drafting.blueprint import Blueprint, Refused, surveyed
from tactical.ui.shipyard.drafting.filing import Filing
from tactical.ui.shipyard.drafting.lines import Role
from tactical.ui.shipyard.drafting.outfitting import new_ship
from tactical.ui.shipyard.drafting.outline import whole_catalog
from tactical.ui.shipyard.drafting.settings import Choice, Words, matching


def frigate(**more):
    return Bench(Blueprint(surveyed(Blueprint(new_ship("Candle", "frigate", 7)).plan | more)))


def go(bench, label):
    bench.cursor = next(number for number, line in enumerate(bench.lines) if line.label.strip() == label)
    return bench.line


def pick(bench, line, name):
    bench.pick(line, next(option.value for option in line.setting.options() if option.name == name))


def add(bench, name):
    pick(bench, whole_catalog(bench.ship), name)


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
    bench = frigate()
    for search in ("matter beam", "deflection", "missile tube", "stabilizer"):
        before, line = bench.ship.survey.design, whole_catalog(bench.ship)
        option = matching(line.setting.options(), search)[0]
        bench.pick(line, option.value)
        after, quoted = bench.ship.survey.design, dict(option.figures)
        assert float(quoted["Space"]) == after.hull_points_used - before.hull_points_used > 0
        assert float(quoted["Power"]) == after.power_required - before.power_required


def test_a_search_finds_an_item_by_what_it_does():
    options = whole_catalog(frigate().ship).setting.options()
    assert [option.name for option in matching(options, "THINS  missiles")] == ["Defense Network"]


def test_a_narrower_mount_keeps_the_arcs_that_it_can():
    bench = frigate(weapons=[{"type": "matter-beam", "mount": "turret", "arcs": ["port", "starboard", "aft"]}])
    bench.open(("weapons", 0))
    pick(bench, go(bench, "Mount"), "Sponson")
    assert bench.ship.survey.design.mounts[0].arcs == (Arc.AFT, Arc.PORT)
    assert bench.ship.survey.errors == ()


def test_a_new_launcher_comes_full_and_a_second_load_shares_it():
    bench = frigate()
    add(bench, "Missile Rack")
    pick(bench, go(bench, "Add a load"), "Heavy Missile (PL 7)")
    loads = [(load.propulsion.id, load.count) for _, load in bench.ship.survey.design.loads]
    assert loads == [("missile-light-pl7", 4), ("missile-heavy-pl7", 1)]
    assert bench.ship.survey.errors == ()
    bench.remove()
    assert len(bench.ship.survey.design.loads) == 1


def test_a_hangar_is_filled_with_the_craft_that_is_picked():
    bench = frigate()
    add(bench, "Hangar")
    bench.change(go(bench, "Size").setting.typed("30"))
    pick(bench, go(bench, "Add craft"), "Wasp")
    assert [(craft.name, count) for craft, count in bench.ship.survey.craft] == [("Wasp", 3)]


def test_a_computer_is_linked_to_a_weapon_aboard():
    bench = frigate(weapons=["matter-beam", "laser"])
    add(bench, "Fire Control, Good")
    pick(bench, go(bench, "Serves"), "Laser")
    assert [system.serves for system in bench.ship.survey.design.systems if system.serves] == ["laser"]


def test_a_new_hull_frees_what_sat_in_zones_that_it_lacks():
    bench = frigate(weapons=[{"type": "laser", "zone": "P"}, {"type": "laser", "zone": "F"}], plating=["P", "F"])
    pick(bench, go(bench, "Hull"), "Light cruiser")
    form = bench.ship.survey.form
    assert ([entry.zone for entry in form.weapons], form.plating) == ([None, "F"], ["F"])


def test_fitting_the_essentials_mends_power_and_berths_and_then_does_nothing():
    bench = frigate(weapons=[{"type": "matter-beam", "count": 3, "mount": "turret"}], troops=30)
    assert len(bench.ship.survey.warnings) == 2
    assert len(bench.fit_essentials()) == 2
    assert bench.ship.survey.warnings == ()
    assert bench.fit_essentials() == []


def test_undo_and_redo_retrace_every_change():
    bench = frigate()
    texts = [bench.ship.text]
    for act in (lambda: add(bench, "Laser"), lambda: bench.step(1), bench.duplicate, bench.remove):
        act()
        texts.append(bench.ship.text)
    assert len(set(texts)) == 4
    for text in reversed(texts[:-1]):
        bench.retrace(back=True)
        assert bench.ship.text == text
    with pytest.raises(Refused, match="Nothing to undo"):
        bench.retrace(back=True)
    bench.retrace(back=False)
    assert bench.ship.text == texts[1]


@pytest.mark.parametrize("typed", ["many", "0", "1.5", "nan", "1e99", "9000"])
def test_a_number_that_no_ship_could_have_is_refused_and_changes_nothing(typed):
    bench = frigate(weapons=["laser"])
    bench.open(("weapons", 0))
    before = bench.ship.text
    with pytest.raises(Refused, match=r"whole number|limit") as refusal:
        bench.change(go(bench, "Number").setting.typed(typed))
    assert ".yaml" not in str(refusal.value)
    assert bench.ship.text == before


def test_house_rules_are_offered_and_kept():
    bench = frigate(catalog={"weapons": [{"id": "lance", "like": "laser", "name": "Lance", "hull": 8}]})
    add(bench, "Lance")
    filing = Filing(bench.ship)
    filing.save(filing.target)
    assert load_ship(str(filing.path)).design.mounts[0].weapon.hull == 8
    assert "lance" not in catalog.WEAPONS


def fiddle(bench, line_number, act, amount, words):
    bench.cursor = line_number % len(bench.lines)
    line = bench.line
    if act == "remove":
        bench.remove()
    elif act == "step":
        bench.step(amount % 3 - 1)
    elif line.role is Role.ENTRY:
        bench.open(line.place)
    elif isinstance(line.setting, Choice):
        options = line.setting.options()
        bench.pick(line, options[amount % len(options)].value)
    else:
        bench.change(line.setting.typed(words if isinstance(line.setting, Words) else str(amount % 40)))


ACTS = st.tuples(
    st.integers(0, 60),
    st.sampled_from(["enter", "enter", "enter", "step", "remove"]),
    st.integers(0, 200),
    st.sampled_from(["No", "007", "1.10", "a: b #c", "[/x]", "星 é", "~"]),
)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.sampled_from(["lantern", "wraith", "shrike", "aerie"]), st.lists(ACTS, min_size=6, max_size=12))
def test_a_ship_edited_and_saved_reloads_the_same(stock, acts):
    bench = Bench(Blueprint(load_ship(stock)))
    for act in acts:
        with suppress(Refused):
            fiddle(bench, *act)
    Filing(bench.ship).save(path := ships_folder() / "edited.yaml")
    shown, loaded = bench.ship.survey, load_ship(str(path))
    assert loaded.form == shown.form
    assert (loaded.design.systems, loaded.design.compartments) == (shown.design.systems, shown.design.compartments)
    assert (loaded.design.cost, loaded.problems) == (shown.design.cost, shown.problems)
    assert Blueprint(loaded).text == path.read_text(encoding="utf-8")
