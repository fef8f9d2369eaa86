"""The help page. It opens with the phase in hand."""

from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text

from tactical.battle.state import State
from tactical.ui.panels.bars import phase_of
from tactical.ui.screens.page import Page
from tactical.ui.text import Part, cell, flowed, heading, row, wrapped

if TYPE_CHECKING:
    from tactical.ui.screens.board import Board

Section = tuple[str, list[tuple[str, str]]]
"""A paragraph, and keys."""

_SECTIONS: dict[str, Section] = {
    "Power": (
        "Power is shared out by itself, down the list, and you are asked only when something new runs short or there "
        "is a screen to choose. Weapons keep their charge until fired, and what is left for the engines caps "
        "acceleration. Where sensors are in play, a ship marked ? cannot be fired on until it is tracked.",
        [
            ("↑ ↓ ← →", "choose a row; switch a defense or the active sensors, or move a draw up or down the list"),
            ("w", "in any other step: stop at the next power phase"),
        ],
    ),
    "Move": (
        "Pick a speed, then spend exactly that many points: 1 for a hex ahead, 2 for a hex and a turn, 1 to roll "
        "sideways, 3 for a hex and a loop to any heading. Turns, rolls and loops are maneuvers, and a ship has "
        "fewer above speed 4. Points that you leave are flown straight on. Deal and take estimate this round's "
        "gunfire as a share of what beats the ship, shields aside; a ? means that the target has yet to move.",
        [
            ("↑ ← →", "plot a hex ahead, or a turn (a pivot at speed 0 or 1); ↓ takes a step back"),
            ("+ -", "speed"),
            ("r  o", "roll or loop: then ← → to choose, and Enter"),
            ("j", "a maneuver check, never two rounds running: jink to be harder to hit, or push for more maneuvers"),
            (
                "F3 L rR oL2",
                "how a plot reads: 3 ahead, turn left, roll right (rRa: right and aft), loop 2 hexsides left",
            ),
            ("g", "on or next to a planet, a free turn toward it"),
            ("h", "hold course and speed, which keeps a defense network"),
            ("click ○", "route there; click again for another heading"),
            (
                "d  f  k",
                "in an enemy's hex, which side to lie on and which guns to face; whether to fight a tractor",
            ),
        ],
    ),
    "Fire": (
        "Each die rolls d20 plus a situation die, and hits at or under the crew's score: Good at half, Amazing at "
        "a quarter. Plus steps make it harder. Hit is the chance of one hit or more from the mount; Dmg is the "
        "percent of the target's fight that it should take away, shield aside. Both sides fire before any damage "
        "lands. Beams fire first, then torpedoes and tractors, and then missiles that have arrived attack.",
        [
            ("↑ ↓", "mount"),
            ("← →", "target, hold fire, or release a tractor lock; or click an enemy"),
            ("m", "mode: one (single), brst (burst), auto, swp (autofire across a hex), batt (battery)"),
            ("h  - +", "hold fire, or fire again; fire fewer barrels, or more"),
            ("t  T", "then a ship's mark: aim everything that bears, on this ship or in the whole fleet"),
        ],
    ),
    "Launch": (
        "Missiles fly from next round, in salvos of up to four, and attack in the round they arrive. Guns can "
        "shoot them down. After launches, a ship with missiles coming may deploy its defense network, which thins "
        "each salvo until the ship changes speed, maneuvers or is dragged. "
        "Chaff, decoys, probes and counter-missiles go in that same step.",
        [
            ("↑ ↓ ← →", "row; its target, the hex for a pattern of mines, or whether to deploy"),
            ("+ -  h", "how many (forty make a flight), or where a pattern's dummy goes; hold"),
        ],
    ),
    "Repair": (
        "Each crew tries to mend a degraded or knocked-out system. A shield absorbs every hit that fits in its "
        "capacitors, and they bleed off a tenth of their charge each round. A ship is disabled with a quarter of "
        "its crew down, strikes with over half, and is destroyed when a third of it is wrecked. "
        "Under tracks, full stun, wound, "
        "mortal and critical tracks leave it shaken, disabled, crippled and destroyed.",
        [("↑ ↓", "the system to mend first")],
    ),
    "Special": (
        "Carriers launch and recover craft, squadrons join and split, and ships board, ram, land, make starfall or "
        "blow themselves up. The step opens by itself when there is a pressing choice. A side that meets an "
        "objective (◆) wins at once.",
        [
            ("↑ ↓ ← →", "choose an order, and give or withhold it; + - set its number"),
            ("w", "in any earlier step: open it this round"),
        ],
    ),
    "Always": (
        "Each step opens with suggested orders, and nothing happens until you commit them. The side with the edge "
        "acts second, and so sees what the other did. The battle saves itself after every order.",
        [
            ("Space", "commit the step, for all ships"),
            ("Enter  Tab", "accept this ship and go to the next; change ship"),
            ("n  u", "next suggestion; undo"),
            ("z Z  c", "zoom in or out; centre, and zoom automatically again"),
            ("x  a", "hex cursor; show another mount's arcs"),
            ("i  l  e", "ship sheets; the log, with every die; the equipment reference"),
            ("p  q", "stop at every phase; save and quit"),
        ],
    ),
    "Replay": (
        "",
        [
            ("Space", "play or pause"),
            (", .  [ ]", "back or on by an event, or by a round; Home and End go to either end"),
            ("+ -  v", "pace; whose view"),
        ],
    ),
}
_LEGEND: list[tuple[Part, str]] = [
    ((" A ", "first_counter"), "first side"),
    ((" 1 ", "second_counter"), "second side"),
    ("◥", "heading"),
    ("(A)", "where it will be"),
    (("○", "good"), "where it could be"),
    ((" 1?", "second_side"), "not tracked"),
    ("«4", "4 missiles («4#2 is salvo 2)"),
    ("≡40", "a flight"),
    ("¤ ¤?", "mines, or perhaps a dummy"),
    ("°", "probe"),
    (("░", "network"), "chaff"),
    (("~", "tractor"), "tractor beam"),
    (("≈", "network"), "network"),
    ("%", "debris"),
    ("×A", "wreck"),
    (("■", "sound"), "sound"),
    (("◧", "warning"), "damaged"),
    (("×", "bad"), "destroyed compartment"),
]


def help_page(state: State | None, width: int) -> list[Text]:
    current = phase_of(state) if state else ""
    rows: list[Text] = []
    for name in sorted(_SECTIONS, key=lambda name: (name != current, name != "Always")):
        paragraph, keys = _SECTIONS[name]
        rows += [heading(name.upper(), "", width), *(wrapped(paragraph, width) if paragraph else [])]
        rows += [
            each for key, does in keys for each in wrapped(row("  ", cell((key, "key"), 12), (does, "dim")), width, 14)
        ]
        rows.append(row())
    rows += [
        heading("THE MAP", "", width),
        *flowed((row(glyph, (f" {meaning}", "dim")) for glyph, meaning in _LEGEND), width, "   "),
    ]
    rows += wrapped(("The tints are the chosen mount's short, medium and long range, brightest first.", "dim"), width)
    if state and state.terms.briefing:
        rows += [row(), heading("BRIEFING", "", width), *wrapped(state.terms.briefing, width)]
    return rows


def help_for(board: "Board", topic: object = None) -> Page:
    """The help for what a board shows, opened at a topic if one is named."""
    return Page("HELP", [partial(help_page, board.view)], "help")
