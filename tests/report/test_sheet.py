from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from tactical.hexes import Arc
from tactical.report.deck_plan import deck_plan
from tactical.report.sheet.contents import record_sheet
from tactical.report.sheet.equipment import fire_diagram
from tactical.report.sheet.exports import sheet_html, sheet_markdown
from tactical.report.sheet.parts import TickBoxes
from tactical.report.sheet.terminal import sheet_rows, sheet_text
from tactical.ships.loading import load_ship
from tactical.ships.writing import ship_yaml
from tests.factories import survey_of

HOSTILE = "<script>x</script> a|b [/x] *a* `c` ``` [l](http://e.io) &amp;"


def ship(**plan):
    return survey_of(ship_yaml({"name": "A", "hull": "frigate"} | plan))


def listing(sheet, title):
    return next(part for part in sheet.parts if part.title.startswith(title))


class Read(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_the_fire_diagram_counts_the_barrels_that_bear_on_each_arc():
    guns = [
        {"type": "matter-beam", "mount": "turret", "barrels": 2, "arcs": ["forward", "port", "starboard"]},
        {"type": "laser", "mount": "sponson", "arcs": ["port", "aft"], "count": 3},
    ]
    assert fire_diagram(ship(weapons=guns).design).arcs == {
        Arc.FORWARD: {"Matter Beam": 2},
        Arc.PORT: {"Matter Beam": 2, "Laser": 3},
        Arc.STARBOARD: {"Matter Beam": 2},
        Arc.AFT: {"Laser": 3},
        Arc.ZERO_PORT: {"Laser": 3},
        Arc.ZERO_STARBOARD: {},
    }


def test_there_is_a_box_for_every_round_craft_compartment_and_track_point():
    sheet = record_sheet(found := ship(launchers=["plasma-missile-rack"], systems=["command-deck"]))
    assert [row[-1] for row in listing(sheet, "Ordnance").rows] == [TickBoxes(8)]
    assert sheet_text(sheet, 80).count("□") == 8 + len(found.design.compartments)
    assert sheet_text(record_sheet(found, by_tracks=True), 80).count("□") == 8 + 30 + 30 + 15 + 8
    assert listing(record_sheet(load_ship("aerie")), "Craft").rows[0] == ("Wasp", "Fighter", TickBoxes(12))


def test_a_dispenser_has_boxes_for_each_time_that_it_covers_the_hull():
    found = ship(defenses=[{"type": "defense-network", "count": 5}], systems=[{"type": "probe", "count": 2}])
    assert listing(record_sheet(found), "Magazines").rows == [
        ("Defense Network", TickBoxes(6)),
        ("Probe", TickBoxes(8)),
    ]


@pytest.mark.parametrize(("by_tracks", "firepower"), [(False, "Semi-Amazing"), (True, "Medium")])
def test_a_weapon_has_its_models_firepower_and_its_dice_under_both(by_tracks, firepower):
    sheet = record_sheet(ship(weapons=[{"type": "matter-beam", "mount": "turret", "zone": "F"}]), by_tracks)
    assert listing(sheet, "Weapons").rows == [
        ("Matter Beam, turret in F", "FPS", "2/5/10", "+0", "F/G", "11", firepower)
    ]
    assert listing(sheet, "Damage and").rows[0][:3] == ("Matter Beam", "Medium, energy", "2d6+1w/2d8+1w/2d8m")


def test_the_hit_location_table_gives_the_rolls_for_each_zone():
    table = listing(record_sheet(ship()), "Hit location")
    assert table.title == "Hit location, d8"
    assert table.rows[2] == ("P", "5-6", "4-5", "-", "1-2", "4")


def test_problems_come_worst_first_and_name_their_equipment():
    remarks = record_sheet(ship(weapons=[{"type": "laser", "arcs": ["port", "aft"]}], systems=["command-deck"])).remarks
    assert str(remarks[0]).startswith("Illegal: Laser: a standard mount covers 1")
    assert not remarks[-1].illegal


@pytest.mark.parametrize(("width", "by_tracks"), [(53, False), (80, False), (80, True)])
@pytest.mark.parametrize("name", ["wasp", "resolute", "eschaton"])
def test_the_sheet_keeps_within_the_terminal(name, width, by_tracks):
    assert max(row.cell_len for row in sheet_rows(record_sheet(load_ship(name), by_tracks), width)) == width


@pytest.mark.parametrize("export", [sheet_html, sheet_markdown, lambda sheet: sheet_text(sheet, 80)])
def test_control_codes_reach_no_sheet(export):
    odd = "é星\x1b\x07\u202eZ"
    rules = {"weapons": [{"id": "odd", "like": "laser", "name": odd}]}
    text = export(record_sheet(ship(name=odd, role=odd, catalog=rules, weapons=[{"type": "odd", "zone": odd}])))
    assert text.replace("\n", "").isprintable()
    assert "é星Z" in text


@pytest.mark.parametrize(
    "export", [sheet_html, lambda sheet: MarkdownIt().enable("table").render(sheet_markdown(sheet))]
)
def test_names_stay_text_in_an_export(export):
    found = ship(
        name=HOSTILE,
        role=HOSTILE,
        catalog={"weapons": [{"id": "odd", "like": "laser", "name": HOSTILE}]},
        weapons=["odd"],
        compartments=[{"name": HOSTILE, "zone": "A"}],
        systems=[
            {
                "type": "hangar",
                "size": 10,
                "craft": [{"design": {"name": HOSTILE, "hull": "fighter", "systems": ["cockpit"]}}],
            }
        ],
    )
    page = Read(export(record_sheet(found)))
    assert not page.tags & {"script", "a", "em"}
    assert page.texts.count(HOSTILE) >= 3
    assert f"{HOSTILE}, standard mount in F" in page.texts


def test_each_export_draws_the_deck_plan_with_its_officers():
    found = load_ship("bastion")
    sheet, plan = record_sheet(found), "".join(row.plain for row in deck_plan(found.design, 112, full=True))
    assert "@Captain Hale" in plan
    assert plan in "".join(Read(sheet_html(sheet)).texts).replace("\n", "")
    assert all("□ citadel ─" in text for text in (sheet_markdown(sheet), sheet_text(sheet, 80)))
    assert listing(sheet, "Officers").rows[0] == ("Captain Hale", "captain", "14", "citadel", "strapped in")
