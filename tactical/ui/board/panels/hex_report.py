"""What is in the hex under the cursor."""

from rich.text import Text

from tactical.battle.ship import Ship
from tactical.battle.state import Marker, State
from tactical.hexes import Hex
from tactical.report.wording import SHORT_ARCS, counted
from tactical.rules.ordnance.flight_paths import is_spent
from tactical.ui.look.text import Part, row, ship_name


def hex_report(state: State, place: Hex, ship: Ship) -> Text:
    chart = state.terms.chart
    found: list[Part] = [ship_name(each) for each in state.ships.values() if each.at == place and each.on_the_map]
    for salvo in state.salvos.values():
        if salvo.at == place:
            spent = f", coasting {salvo.heading}" if is_spent(state, salvo) and not salvo.arrived else ""
            found.append(f"{counted(salvo.count, state.missiles_in(salvo).name)} for {salvo.target}{spent}")
    found += [_marker(state, each, ship.side) for each in state.markers.values() if each.at == place]
    found += [f"{probe.ship}'s probe" for probe in state.probes.values() if probe.at == place]
    terrain = [
        (place in chart.impact_zones, "planet: fatal above speed 1"),
        (place in chart.cover, "blocks fire"),
        (place in chart.debris, "debris: +2 to fire, and harms fast ships"),
        (not chart.holds(place), "off the map"),
    ]
    found += [words for present, words in terrain if present]
    arc = f" {SHORT_ARCS[ship.at.arc_to(place, ship.heading)]}" if place != ship.at else ""
    return row(
        (f"[{place.q}, {place.r}] range {ship.at.range_to(place)}{arc}", "dim"),
        *(row("  ", each) for each in found),
    )


def _marker(state: State, marker: Marker, side: int) -> str:
    if marker.side != side and not marker.known:
        return "mines, or a dummy"
    return "a dummy marker" if marker.dummy else counted(marker.mines, state.missiles_in(marker).name)
