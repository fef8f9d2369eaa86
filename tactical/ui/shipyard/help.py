"""The shipyard's own help."""

from rich.text import Text

from tactical.files.home import ships_folder
from tactical.ui.keyboard.keys import relabelled
from tactical.ui.look.text import cell, heading, row, wrapped
from tactical.ui.widgets.page import Page

_PRIMER = (
    "Space is the one hard limit: all that you add takes hull points. Power is softer. A ship that draws more than "
    "it makes is legal, and in battle its engines and then its guns go short.",
    "Firepower is weighed against the toughness of what it hits. From weakest to strongest, both run Marginal, "
    "Ordinary, Good, Extra-Good, Semi-Amazing, Amazing and Super-Amazing. A few big guns hurt large ships, and many "
    "small ones stop missiles and fighters.",
    "Range is short/medium/long, in hexes. Accuracy and defenses are in steps on the attacker's die, and low rolls "
    "hit: -1 helps the attacker, +1 hinders. Accel is the change of speed in a round, and Maneuver the turns that "
    "it can make.",
    "A hit strikes one compartment, and reaches the machines and people in it. Lay out your own under Deck plan, to "
    "keep things apart or to plate what matters. Space there is what a compartment costs beyond its equipment, and "
    "Hits is its share of all hits.",
    "The rating is an estimate of strength in battle, by which skirmishes are matched. A Lantern is 100.",
    "A design with an error (×) can be saved, but cannot fight. A warning (!) is only advice.",
)
_KEYS = {
    "Among the ships": {
        "Enter": "edit your ship, or a copy of a stock one",
        "n": "start a new ship",
        "c": "copy this one",
        "d": "delete your ship's file",
    },
    "In a design": {
        "Enter": "open an entry, pick from a list, or type a value",
        "←": "less, or the choice before",
        "→": "more, or the next choice",
        "Tab": "go to the next section",
        "a": "add anything, from the whole catalog",
        "c": "copy this equipment, compartment or officer",
        "d": "remove it, or a load, a craft or what a compartment holds",
        "f": "fix what the ship lacks, such as power, berths or a computer core",
        "u": "undo",
        "r": "redo",
        "s": "save",
    },
    "In both": {"i": "read the record sheet", "x": "export it", "t": "hold a trial against another ship"},
}


def help_page() -> Page:
    return Page("SHIPYARD HELP", [_help], "help")


def _help(width: int) -> list[Text]:
    rows = [heading("Designing a ship", "", width)]
    for paragraph in _PRIMER:
        rows += [*wrapped(paragraph, width), row()]
    for title, keys in _KEYS.items():
        rows.append(heading(title, "", width))
        for key, does in keys.items():
            rows += wrapped(row(cell((relabelled(key), "key"), 7), does), width, indent=7)
    mouse = "A click chooses a line or opens equipment, and a second is Enter. The bottom bar can be clicked too."
    return [*rows, row(), *wrapped(mouse, width), *wrapped(f"Your ships are kept in {ships_folder()}", width)]
