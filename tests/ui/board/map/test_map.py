from dataclasses import replace
from typing import get_args

import numpy as np
import pytest

from tactical.battle.setup import Objective, Terrain
from tactical.battle.state import Marker
from tactical.hexes import CENTRE, HEADINGS, Heading, Hex
from tactical.rules.fire.gunnery import why_not
from tactical.rules.fire.modifiers import range_band
from tactical.rules.sight import sight
from tactical.ui.board.map.backdrop import paint_backdrop
from tactical.ui.board.map.camera import OVERVIEW, TACTICAL, ZOOMS, Camera
from tactical.ui.board.map.canvas import Canvas
from tactical.ui.board.map.counters import Counters
from tactical.ui.board.map.range_bands import NO_BAND, range_bands
from tactical.ui.board.map.runs import INK, as_ink
from tactical.ui.board.map.scene import Arcs, Effect, Explosion, Overlay, SalvoTrack, Shot
from tactical.ui.board.map.silhouettes import bow, silhouette
from tactical.ui.look.palette import NO_COLOUR, TRUE_COLOUR
from tests.factories import design, placed, state_of, turret


def camera_on(zoom, width=200, height=100):
    return Camera(zoom, 0, 0, width, height).centred([CENTRE], zoom)


@pytest.mark.parametrize("zoom", ZOOMS)
def test_a_click_on_any_cell_of_a_hex_picks_that_hex(zoom):
    camera = camera_on(zoom)
    for place in CENTRE.within(5):
        x, y = camera.cell(place)
        cells = [(x + start + i, y + down) for start, down, row in zoom.tile for i in range(len(row))]
        assert {camera.hex_at(*cell) for cell in cells} == {place}


@pytest.mark.parametrize("heading", HEADINGS)
def test_the_shading_is_exactly_where_the_mount_may_fire(heading):
    armed = design(weapons=[turret(arcs=["forward", "port"])])
    state = state_of(placed(armed, heading=heading), terrain=[Terrain("asteroid", Hex(-2, 0))])
    ship, mount, camera = state.ships["A"], armed.mounts[0], camera_on(TACTICAL)
    bands, _ = range_bands(camera, state.terms.chart, Arcs(ship.at, heading, mount))
    for place in (place for place in CENTRE.within(11) if place != CENTRE):
        target = replace(state.ships["1"], at=place)
        legal = not why_not(state, ship, 0, target, sight(state.terms.chart, ship, target))
        x, y = camera.cell(place)
        assert bands[y, x] == (range_band(mount.weapon, CENTRE.range_to(place)) if legal else NO_BAND)


def test_auto_fit_takes_the_closest_zoom_that_holds_the_ship_and_its_target():
    camera = camera_on(TACTICAL, 52, 22)
    assert camera.fitted([CENTRE, Hex(8, -4)], [], [TACTICAL, OVERVIEW]).zoom is TACTICAL
    far = camera.fitted([CENTRE, Hex(16, -8)], [], [TACTICAL, OVERVIEW])
    assert far.zoom is OVERVIEW
    assert far.holds([CENTRE, Hex(16, -8)])


def test_a_ship_has_its_heading_beside_its_counter_and_one_off_screen_shows_on_the_edge():
    state, camera = state_of(placed(heading="NE"), placed(at=(20, -10))), Camera(TACTICAL, -8, -2, 17, 5)
    canvas = Canvas(17, 5, TRUE_COLOUR)
    paint_backdrop(canvas, camera, TRUE_COLOUR, state, Overlay())
    Counters(canvas, camera, TRUE_COLOUR, state, Overlay(selected="A")).paint()
    assert ["".join(row) for row in canvas.glyphs][1:4] == [
        "__/   \\___/   \\__",
        "  \\___/▗▄↗\\___/1>",
        "__/   ► A /   \\__",
    ]


@pytest.mark.parametrize("zoom", ZOOMS)
def test_a_plot_that_overshoots_the_beacon_does_not_hide_it(zoom):
    camera, canvas, path = camera_on(zoom), Canvas(200, 100, TRUE_COLOUR), (Hex(0, -1), Hex(0, -2), Hex(0, -3))
    Counters(canvas, camera, TRUE_COLOUR, state_of(), Overlay(selected="A", path=path, goals=(path[1],))).paint()
    x, y = camera.cell(path[1])
    assert canvas.glyphs[y, x] == "◆"


@pytest.mark.parametrize(("sides", "ink"), [((1,), TRUE_COLOUR.sides[1]), ((0, 1), TRUE_COLOUR.text)])
def test_ground_that_both_sides_want_is_in_the_colour_of_neither(sides, ink):
    state = state_of(objectives=tuple(Objective(side=side, type="hold", count=3, at=Hex(2, 0)) for side in sides))
    camera, canvas = camera_on(TACTICAL), Canvas(200, 100, TRUE_COLOUR)
    paint_backdrop(canvas, camera, TRUE_COLOUR, state, Overlay())
    assert set((canvas._looks[canvas.glyphs == "◆"] & INK).tolist()) == {as_ink(ink)}


def test_an_objective_shows_through_the_hexes_that_a_ship_can_reach():
    ground, beside = Hex(2, 0), Hex(3, 0)
    state = state_of(objectives=(Objective(side=0, type="hold", count=3, at=ground),))
    camera, canvas = camera_on(TACTICAL), Canvas(200, 100, TRUE_COLOUR)
    paint_backdrop(canvas, camera, TRUE_COLOUR, state, Overlay())
    Counters(canvas, camera, TRUE_COLOUR, state, Overlay(reachable=(ground, beside, Hex(90, 0)))).paint()
    assert [canvas.glyphs[y, x] for x, y in map(camera.cell, (ground, beside))] == ["◇", "○"]


def painted(state, overlay, zoom=TACTICAL, palette=TRUE_COLOUR):
    camera, canvas = camera_on(zoom, 60, 30), Canvas(60, 30, palette)
    paint_backdrop(canvas, camera, palette, state, overlay)
    Counters(canvas, camera, palette, state, overlay).paint()
    return canvas


def text_of(canvas):
    return "\n".join("".join(row.texts) for row in canvas.rows())


@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize(
    "over_it",
    [
        {"reachable": (Hex(0, -2),)},
        {"reachable": (Hex(0, -2),), "against_plot": {Hex(0, -2): 1}},
        {"path": (Hex(0, -1), Hex(0, -2), Hex(0, -3))},
        {"ghosts": {"A": (Hex(0, -2), Heading.S)}},
    ],
    ids=str,
)
def test_no_part_of_a_plot_hides_a_doubtful_mine_marker(zoom, over_it):
    state = state_of()
    state.markers["k1"] = Marker(id="k1", side=1, ship="1", load=0, at=Hex(0, -2), mines=10, score=12)
    assert "¤?" in text_of(painted(state, Overlay(selected="A", viewer=0, **over_it), zoom))


@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize(("arrives_in", "said"), [(1, "now"), (3, "R3"), (None, "misses")])
def test_a_salvos_track_says_when_it_arrives(zoom, arrives_in, said):
    track = SalvoTrack(tuple(Hex(0, r) for r in range(-6, 1)), 1, arrives_in)
    assert said in text_of(painted(state_of(), Overlay(salvo_tracks=(track,)), zoom))


@pytest.mark.parametrize("palette", [TRUE_COLOUR, replace(NO_COLOUR, ascii=True)], ids=["colour", "plain"])
def test_every_kind_of_shot_and_explosion_looks_unlike_the_others(palette):
    kinds = [kind for kind in (*get_args(Shot), *get_args(Explosion)) if kind != "field"]  # it ripples like a tractor
    effects = [Overlay(effect=Effect(kind, CENTRE, Hex(6, -2), 0, 0.4)) for kind in kinds]
    assert len({text_of(painted(state_of(), each, palette=palette)) for each in effects}) == len(kinds)


def test_each_class_has_its_own_silhouette_for_each_heading_with_the_bow_foremost():
    hulls = [design(hull).hull for hull in ("scout", "destroyer", "heavy-cruiser", "battleship")]
    assert len({tuple(silhouette(hull, heading)) for hull in hulls for heading in HEADINGS}) == 24
    for hull in hulls:
        for heading in HEADINGS:
            (x, y), step = bow(silhouette(hull, heading), heading), CENTRE.ahead(heading)
            assert (np.sign(x - 3), np.sign(y - 1)) == (step.q, np.sign(2 * step.r + step.q))


def test_the_line_round_a_band_runs_along_the_hexsides_that_part_it_from_the_next():
    armed = design(weapons=[turret()])
    short, camera = armed.mounts[0].weapon.ranges[0], camera_on(TACTICAL, 60, 30)
    canvas = painted(state_of(placed(armed)), Overlay(arcs=Arcs(CENTRE, Heading.N, armed.mounts[0])))
    x, y = camera.cell(CENTRE)
    lined = [
        hexes for hexes in range(2, 7) if canvas._looks[y - 2 * hexes + 1, x] & INK == as_ink(TRUE_COLOUR.bands[0].line)
    ]
    assert lined == [short + 1]  # the south side of the first hex beyond


def test_the_marker_of_a_ship_off_screen_does_not_hide_a_ship_on_the_edge():
    assert " 1 " in text_of(painted(state_of(red=[placed(at=(7, -4)), placed(at=(14, -7))]), Overlay())).replace(
        "2>", ""
    )
