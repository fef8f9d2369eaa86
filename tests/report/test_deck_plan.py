from dataclasses import replace

import pytest

from tactical.battle.officers import Fitness
from tactical.battle.setup import Deployment
from tactical.battle.ship import Hands, Health, Ship
from tactical.hexes import Heading, Hex
from tactical.report.deck_plan import deck_plan
from tactical.ships.loading import load_ship
from tests.factories import design

ROOMS = [
    {"name": "Citadel", "zone": "FC", "holds": ["command-deck"], "plated": True},
    {"name": "Larboard", "zone": "P", "holds": ["quantum-cell"]},
    {"name": "星の部屋 e\u0301", "zone": "S", "holds": ["quantum-cell"]},
]
HULLS = ["wasp", "skua", "lantern", "resolute", "monarch", "eschaton"]


def lines(*arguments, **keys):
    return [row.plain for row in deck_plan(*arguments, **keys)]


def where(drawn, text):
    """The row and the column."""
    return next((row, line.index(text)) for row, line in enumerate(drawn) if text in line)


def deployed(built):
    entry = Deployment(id="A", side=0, name="A", design=0, crew_score=12, at=Hex(0, 0), heading=Heading.N, speed=0)
    return Ship.deployed(entry, built, 0, "compartments")


@pytest.mark.parametrize("name", HULLS)
def test_a_plan_keeps_its_width_and_a_full_one_has_every_compartment(name):
    built = load_ship(name).design
    for width in (24, 38):
        drawn = lines(built, width)
        assert max(map(len, drawn)) <= width
        assert len(drawn) <= 7
        assert drawn[len(drawn) // 2].endswith(">")
    for width in (50, 78):
        drawn = lines(built, width, full=True)
        assert max(map(len, drawn)) <= width
        assert "".join(drawn).count("□") == len(built.compartments)


@pytest.mark.parametrize("name", ["lantern", "eschaton"])
def test_a_mark_shows_on_a_compact_plan_however_crowded_its_zone(name):
    built = load_ship(name).design
    for index in range(len(built.compartments)):
        assert "".join(lines(built, 38, marks={index: ("*", "bad")})).count("*") == 1


def test_port_is_on_top_of_a_compact_plan_and_the_bow_to_the_right():
    built = design(compartments=ROOMS)
    marks = {built.compartment_named(room["name"]): (glyph, "") for room, glyph in zip(ROOMS, "CLS", strict=True)}
    centre, port, starboard = (where(lines(built, 38, marks=marks), glyph) for glyph in "CLS")
    assert port[0] < centre[0] < starboard[0]
    assert centre[1] > port[1]


def test_figures_are_summed_by_zone_when_compact_and_stand_by_each_name_in_full():
    built = design(compartments=[{"name": name, "zone": "F"} for name in ("One", "Two")])
    figures = {0: 0.1, 1: 0.25}
    assert "35%" in "".join(lines(built, 38, figures=figures))
    assert "Two 25%" in "".join(lines(built, 78, full=True, figures=figures))


def test_wide_letters_leave_the_bulkheads_straight():
    rows = deck_plan(design(compartments=ROOMS), 78, full=True)
    row, _ = where([each.plain for each in rows], "星の部屋")
    assert rows[row].cell_len == rows[row + 1].cell_len


def test_a_full_plan_shows_faults_breaches_losses_and_wrecks_in_place_without_colour():
    built = design(compartments=ROOMS)
    ship, citadel, port = deployed(built), built.compartment_named("Citadel"), built.compartment_named("Larboard")
    deck, crew = built.compartments[citadel].pieces[0].system, built.compartments[citadel].crew
    hands = [Hands(1, crew - 1) if index == citadel else each for index, each in enumerate(ship.compartments.hands)]
    lost = tuple(index == port for index in range(len(hands)))
    ship = replace(
        ship,
        health=tuple(Health.OUT if index == deck else each for index, each in enumerate(ship.health)),
        compartments=replace(ship.compartments, hands=tuple(hands), lost=lost, breached=(citadel,)),
    )
    drawn = lines(built, 78, ship, full=True)
    row, column = where(drawn, "○ Citadel")
    assert where(drawn, "!Command Deck") == (row + 1, column)
    assert where(drawn, f"BREACHED, 1/{crew} crew") == (row + 2, column)
    assert where(drawn, "WRECKED")[1] == where(drawn, "× Larboard")[1] < column


def test_officers_are_shown_where_they_are_now_and_how_they_fare():
    built = design(compartments=ROOMS, officers=[{"name": "Hale", "post": "captain", "skill": 14}])
    as_built = lines(built, 78, full=True)
    assert where(as_built, "@Hale")[1] == where(as_built, "□ Citadel")[1]
    ship = deployed(built)
    moved = ship.crew.officers[0]._replace(compartment=built.compartment_named("Larboard"), fitness=Fitness.WOUNDED)
    drawn = lines(built, 78, ship.but(ship.crew._replace(officers=(moved,))), full=True)
    assert where(drawn, "@Hale (wounded)")[1] == where(drawn, "■ Larboard")[1]
