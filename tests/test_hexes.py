from collections import Counter
from math import atan2, degrees, sqrt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tactical.hexes import CENTRE, HEADINGS, QUADRANTS, ZERO_ARCS, Arc, Heading, Hex, between, on_fixed_row, quadrant

hexes = st.builds(Hex, st.integers(-30, 30), st.integers(-30, 30))
AROUND = [place for place in CENTRE.within(8) if place != CENTRE]


def bearing(place, heading):
    """Degrees to starboard of a heading, by plane geometry."""
    east, north = 1.5 * place.q, -sqrt(3) * (place.r + place.q / 2)
    return round(degrees(atan2(east, north)) - 60 * HEADINGS.index(heading), 6) % 360


@pytest.mark.parametrize(
    ("heading", "ahead"),
    [("N", (0, -1)), ("NE", (1, -1)), ("SE", (1, 0)), ("S", (0, 1)), ("SW", (-1, 1)), ("NW", (-1, 0))],
)
def test_each_heading_leads_to_its_neighbour(heading, ahead):
    assert CENTRE.ahead(Heading(heading)) == ahead
    assert CENTRE.heading_to(CENTRE.ahead(Heading(heading), 5)) == heading


@pytest.mark.parametrize("heading", HEADINGS)
def test_each_arc_holds_9_hexes_within_range_3(heading):
    arcs = Counter(CENTRE.arc_to(place, heading) for place in CENTRE.within(3) if place != CENTRE)
    assert arcs == dict.fromkeys(QUADRANTS, 9)


@pytest.mark.parametrize("heading", HEADINGS)
def test_arcs_are_quadrants_of_90_degrees(heading):
    clockwise = [Arc.FORWARD, Arc.STARBOARD, Arc.AFT, Arc.PORT]
    for place in AROUND:
        assert CENTRE.arc_to(place, heading) is clockwise[int((bearing(place, heading) + 45) % 360 // 90)]


@pytest.mark.parametrize("heading", HEADINGS)
def test_port_mirrors_starboard(heading):
    mirrored = {Arc.PORT: Arc.STARBOARD, Arc.STARBOARD: Arc.PORT}
    for place in AROUND:
        arc = CENTRE.arc_to(place, heading)
        image = CENTRE.arc_to(Hex(-place.q, place.r + place.q), HEADINGS[-heading.hexside])
        assert image is mirrored.get(arc, arc)


@pytest.mark.parametrize("heading", HEADINGS)
def test_the_arc_test_on_arrays_agrees_with_the_one_on_hexes(heading):
    q, r = np.array(AROUND).T
    assert [QUADRANTS[i] for i in quadrant(q, r, heading.hexside)] == [CENTRE.arc_to(p, heading) for p in AROUND]


@pytest.mark.parametrize("heading", HEADINGS)
def test_the_zero_arc_is_entered_on_the_near_side_or_on_both_along_the_keel(heading):
    halves = [set(CENTRE.halves_to(CENTRE.ahead(heading.turned(side)), heading)) for side in range(6)]
    both, port, starboard = set(ZERO_ARCS), {Arc.ZERO_PORT}, {Arc.ZERO_STARBOARD}
    assert halves == [both, starboard, starboard, both, port, port]


@given(hexes, hexes)
def test_a_line_crosses_one_hex_at_each_range(start, end):
    crossed = between(start, end)
    assert len(crossed) == max(0, start.range_to(end) - 1)
    for distance, pair in enumerate(crossed, 1):
        assert [start.range_to(place) for place in pair] == [distance, distance]


@given(hexes, hexes)
def test_a_line_is_the_same_from_either_end(start, end):
    assert [set(pair) for pair in between(start, end)] == [set(pair) for pair in between(end, start)][::-1]


@pytest.mark.parametrize("heading", list(Heading))
def test_each_arc_has_one_row_for_a_fixed_mount(heading):
    rows = [
        place for place in CENTRE.within(2) if CENTRE.range_to(place) == 2 and on_fixed_row(*place, heading.hexside)
    ]
    assert sorted(CENTRE.arc_to(place, heading) for place in rows) == sorted(QUADRANTS)
    assert {(CENTRE.heading_to(place).hexside - heading.hexside) % 6 for place in rows} == {0, 1, 3, 5}
