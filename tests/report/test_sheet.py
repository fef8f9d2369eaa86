from html.parser import HTMLParser
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tactical.hexes import Arc
from tactical.reading.forms import Document
from tactical.reading.tree import parse
from tactical.report.sheet.contents import fire_diagram, record_sheet
from tactical.report.sheet.exports import sheet_html, sheet_markdown
from tactical.report.sheet.parts import Boxes
from tactical.report.sheet.terminal import sheet_rows, sheet_text
from tactical.ships.loading import load_ship, survey
from tactical.ships.writing import ship_yaml

HOSTILE = "<script>x</script> a|b [/x] *a* `c` ``` [l](http://e.io) &amp;"


def ship(**plan):
    path = Path("ship.yaml")
    return survey(Document(path, parse(ship_yaml({"name": "A", "hull": "frigate"} | plan).encode(), path)))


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
    assert [row[-1] for row in listing(sheet, "Ordnance").rows] == [Boxes(8)]
    zones = listing(sheet, "Compartment plan").zones
    assert sum(zone.compartments.count for zone in zones) == len(found.design.compartments)
    assert sheet_text(record_sheet(found, by_tracks=True), 80).count("□") == 8 + 30 + 30 + 15 + 8
    assert listing(record_sheet(load_ship("aerie")), "Craft").rows[0] == ("Wasp", "Fighter", Boxes(12))


def test_the_hit_location_table_gives_the_rolls_for_each_zone():
    table = listing(record_sheet(ship()), "Hit location")
    assert table.title == "Hit location, d8"
    assert table.rows[2] == ("P", "5-6", "4-5", "-", "1-2", "4")


def test_problems_come_worst_first_and_name_their_equipment():
    remarks = record_sheet(ship(weapons=[{"type": "laser", "arcs": ["port", "aft"]}], systems=["command-deck"])).remarks
    assert str(remarks[0]).startswith("Illegal: Laser: a standard mount covers 1")
    assert not remarks[-1].illegal


@pytest.mark.parametrize("width", [53, 80])
@pytest.mark.parametrize("name", ["wasp", "resolute", "eschaton"])
def test_the_sheet_keeps_within_the_terminal(name, width):
    assert max(row.cell_len for row in sheet_rows(record_sheet(load_ship(name)), width)) == width


@pytest.mark.parametrize(
    "export", [sheet_html, lambda sheet: MarkdownIt().enable("table").render(sheet_markdown(sheet))]
)
def test_names_stay_text_in_an_export(export):
    found = ship(
        name=HOSTILE,
        role=HOSTILE,
        catalog={"weapons": [{"id": "odd", "like": "laser", "name": HOSTILE}]},
        weapons=["odd"],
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
    assert f"{HOSTILE}, standard mount" in page.texts
