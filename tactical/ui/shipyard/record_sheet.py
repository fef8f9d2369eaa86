"""A design's record sheet, read on screen or exported."""

from functools import partial

from tactical.files.finding import FileError
from tactical.files.home import home_folder
from tactical.files.whole_files import write_whole
from tactical.report.sheet.contents import record_sheet
from tactical.report.sheet.exports import EXPORTS
from tactical.report.sheet.terminal import sheet_rows
from tactical.ships.loading import Survey
from tactical.ui.shipyard.drafting.ship_file import file_for, unused
from tactical.ui.shipyard.frame import Frame
from tactical.ui.shipyard.question import Answer, Question
from tactical.ui.widgets.page import Page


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
        Answer(f"{label}, with damage tracks" if by_tracks else label, partial(export, suffix, by_tracks))
        for by_tracks in (False, True)
        for suffix, label in ((".html", "A web page to print"), (".md", "Markdown"))
    )
    return Question("Export", f"Write the record sheet of {survey.design.name} as:", *answers)
