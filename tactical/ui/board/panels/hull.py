"""The compartment diagram: zones three abreast, bow at the top."""

from collections import Counter

from rich.text import Text

from tactical.battle.ship import Health, Ship
from tactical.ui.look.text import Part, cell, centred, row

SOUND, DAMAGED, BREACHED, LOST = ("■", "sound"), ("◧", "warning"), ("○", "bad"), ("×", "bad")
_ZONE_WIDTH = 11
_MOST_MARKS = 6


def mark(ship: Ship, index: int) -> tuple[str, str]:
    if ship.compartments.lost[index]:
        return LOST
    if index in ship.compartments.breached:
        return BREACHED
    compartment = ship.design.compartments[index]
    broken = any(ship.health[piece.system] is not Health.SOUND for piece in compartment.pieces)
    return DAMAGED if broken or ship.compartments.hands[index].fit < compartment.crew else SOUND


def tally(ship: Ship) -> Text:
    marks = Counter(mark(ship, index) for index in range(len(ship.design.compartments)))
    shown = (SOUND, DAMAGED, BREACHED, LOST) if marks[BREACHED] else (SOUND, DAMAGED, LOST)
    return row(*(row(each, f"{marks[each]} ") for each in shown))


def diagram(ship: Ship, width: int) -> list[Text]:
    grid = _grid(ship)
    decks = range(max(deck for deck, _ in grid) + 1)
    spans = [_ZONE_WIDTH * (3 if any((deck, side) in grid for side in (-1, 1)) else 1) + 2 for deck in decks]
    rows = [centred(row(("▄" * 2 + "█" * (spans[0] - 8) + "▄" * 2, "hull_edge")), width)]
    for deck in decks:
        columns = (-1, 0, 1) if spans[deck] > _ZONE_WIDTH + 2 else (0,)
        body = row(" ", *(_zone(ship, grid.get((deck, column))) for column in columns), " ")
        body.stylize_before("hull")
        # Half blocks round the shoulders where the hull widens or narrows.
        above, below = spans[max(0, deck - 1)], spans[min(deck + 1, decks[-1])]
        shoulder, reach = ("▄", below) if below > above else ("▀", above)
        flare = (shoulder * max(0, (reach - spans[deck]) // 2 - 4), "hull_edge")
        rows.append(centred(row(flare, body, flare), width))
    return rows


def _grid(ship: Ship) -> dict[tuple[int, int], str]:
    """The zone at each deck and side."""
    grid: dict[tuple[int, int], str] = {}
    for zone in sorted(ship.design.layout.zones, key=lambda zone: zone.row):
        deck, side = zone.row // 2, (zone.column > 0) - (zone.column < 0)
        while (deck, side) in grid:
            deck += 1
        grid[deck, side] = zone.name
    return grid


def _zone(ship: Ship, zone: str | None) -> Text:
    marks = [mark(ship, index) for index, each in enumerate(ship.design.compartments) if each.zone == zone]
    shown: list[Part] = list(marks)
    if len(marks) > _MOST_MARKS:
        worst_first = sorted(marks, key=(LOST, BREACHED, DAMAGED, SOUND).index)
        shown = [worst_first[index * len(marks) // _MOST_MARKS] for index in range(_MOST_MARKS)]
    return cell(row(f"{zone or '':>4} ", *shown), _ZONE_WIDTH)
