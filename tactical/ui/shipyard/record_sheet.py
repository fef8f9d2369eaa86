"""A design's record sheet, read on screen or exported, and the shipyard's own help."""

from functools import partial

from rich.text import Text

from tactical.files.finding import FileError
from tactical.files.home import home_folder, ships_folder
from tactical.files.whole_files import write_whole
from tactical.report.sheet.contents import record_sheet
from tactical.report.sheet.exports import EXPORTS
from tactical.report.sheet.terminal import sheet_rows
from tactical.ships.loading import Survey
from tactical.ui.keyboard.keys import relabelled
from tactical.ui.look.text import cell, heading, row, wrapped
from tactical.ui.shipyard.drafting.ship_file import file_for, unused
from tactical.ui.shipyard.frame import Frame
from tactical.ui.shipyard.question import Answer, Question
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
        "Enter": "open equipment, pick from a list, or type a value",
        "←": "less, or the choice before",
        "→": "more, or the next choice",
        "Tab": "go to the next section",
        "a": "add anything, from the whole catalog",
        "c": "copy this equipment",
        "d": "remove this equipment, load or craft",
        "f": "fit the essentials: command, sensors, air, berths, engines, and power for all that is aboard",
        "u": "undo",
        "r": "redo",
        "s": "save",
    },
    "In both": {"i": "read the record sheet", "x": "export it", "t": "hold a trial against another ship"},
}


def sheet_page(survey: Survey) -> Page:
    writers = [partial(sheet_rows, record_sheet(survey, by_tracks)) for by_tracks in (False, True)]
    return Page("RECORD SHEET", writers, "sheet", turns_to="other damage model")


def export_question(survey: Survey, screen: Frame) -> Question:
    def export(suffix: str, by_tracks: bool) -> None:
        path = unused(file_for(survey.design.name, home_folder() / "sheets", suffix))
        try:
            write_whole(path, EXPORTS[suffix](record_sheet(survey, by_tracks)))
        except FileError as error:
            screen.say(str(error), "bad")
        else:
            screen.say(f"Exported to {path}")

    answers = (
        Answer(label + ", with damage tracks" * by_tracks, partial(export, suffix, by_tracks))
        for by_tracks in (False, True)
        for suffix, label in ((".html", "A web page to print"), (".md", "Markdown"))
    )
    return Question("Export", f"Write the record sheet of {survey.design.name} as:", *answers)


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
