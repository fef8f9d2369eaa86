"""The shading, the odds on screen and the shot itself tell one story, on every heading and in the mirror."""

import pytest

from tactical.battle import events as ev
from tactical.battle.orders import FireOrder, IllegalOrder, Shot
from tactical.battle.state import Step
from tactical.checks import odds
from tactical.hexes import CENTRE, HEADINGS, QUADRANTS, Hex
from tactical.play.standing_orders import StandingOrders
from tactical.report.wording import percent
from tactical.rules.fire.gunnery import why_not
from tactical.rules.sight import sight
from tactical.ui.board.map.camera import TACTICAL, Camera
from tactical.ui.board.map.range_bands import NO_BAND, range_bands
from tactical.ui.drafts import draft_for
from tests.factories import battle_of, design, events, placed, play_to

RING = [place for place in CENTRE.within(4) if CENTRE.range_to(place) in (1, 4)]
"""At range 4 a hex lies within a degree and a half of each boundary."""
CAMERA = Camera(TACTICAL, 0, 0, 60, 30).centred([CENTRE], TACTICAL)
MIRRORED = {"port": "starboard", "starboard": "port"}


def shot_at(place, heading):
    """The one arc that fires on a hex, the arc that it hits through, and the odds shown."""
    gunner = design(weapons=[{"type": "matter-beam", "arcs": [arc.value]} for arc in QUADRANTS])
    battle = battle_of(placed(gunner, heading=heading), placed(at=place))
    decision = play_to(battle, Step.FIRE_BEAMS, 0)
    view, (gun,) = battle.view(0), decision.guns
    ship, target, (x, y) = view.ships["A"], view.ships["1"], CAMERA.cell(place)
    draft = draft_for(view, decision, StandingOrders())
    for mount in gunner.mounts:
        draft.do_row(mount)
        overlay, bears = draft.overlay(), mount == gun.mount
        assert (range_bands(CAMERA, view.terms.chart, overlay.arcs)[0][y, x] != NO_BAND) == bears
        assert (place in overlay.labels) == bears
        assert why_not(view, ship, mount, target, sight(view.terms.chart, ship, target)) == (
            None if bears else "out of arc"
        )
        if not bears:
            with pytest.raises(IllegalOrder, match="out of arc"):
                battle.submit(FireOrder((Shot("A", mount, "1"),)))
    draft.do_row(gun.mount)
    battle.dice.rolls = [1]
    (fired,) = events(battle.submit(draft.order()), ev.Fired)
    (roll,), (hit,) = fired.rolls, fired.hits
    shown = draft.overlay().labels[place]
    assert shown == percent(odds(roll.check.score, roll.check.steps).success)
    return QUADRANTS[gun.mount], hit.aspect, shown


@pytest.mark.parametrize("heading", HEADINGS)
def test_overlay_preview_and_resolution_agree_and_port_mirrors_starboard(heading):
    for place in RING:
        image = shot_at(Hex(-place.q, place.r + place.q), HEADINGS[-heading.hexside])
        assert tuple(MIRRORED.get(each, each) for each in image) == shot_at(place, heading)
