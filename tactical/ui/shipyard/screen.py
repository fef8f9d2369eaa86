"""The shipyard's door: the player's ships and the stock, each with its record sheet."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text

from tactical import catalog
from tactical.files.home import ships_folder
from tactical.files.words import printable
from tactical.report.sheet.contents import record_sheet
from tactical.report.sheet.terminal import sheet_rows
from tactical.ships.loading import Survey
from tactical.ui.look.text import Command, Hint, cell, row, spread, wrapped
from tactical.ui.shipyard.drafting import catalog_choices
from tactical.ui.shipyard.drafting.blueprint import Blueprint, Refused
from tactical.ui.shipyard.drafting.duel import Entrant
from tactical.ui.shipyard.drafting.new_ships import copy_of, new_ship
from tactical.ui.shipyard.drafting.ship_file import ShipFile, is_spare
from tactical.ui.shipyard.drafting.ship_list import ListedShip, listed_ships
from tactical.ui.shipyard.editor import Editor
from tactical.ui.shipyard.frame import Frame
from tactical.ui.shipyard.gauges import standing
from tactical.ui.shipyard.help import help_page
from tactical.ui.shipyard.picker import Picker
from tactical.ui.shipyard.question import Answer, Question
from tactical.ui.shipyard.record_sheet import export_question, sheet_page
from tactical.ui.shipyard.trial import open_trial
from tactical.ui.widgets.choice_list import ChoiceList, Heading, ListRow

_FIRST_HULL, _FIRST_LEVEL = "frigate", 7
_NEW_NAME = "New Ship"
_WIDEST_SHEET = 120
_NEED_THE_FILE = ("accept", "row", "copy", "sheet", "export", "trial")
"""It is read again for these, as another program may have changed it since it was listed."""
_WELCOME = (
    "Design a ship of your own, and see how it fights.",
    "Pick a hull, and the yard fits what it needs to fly. The guns, missiles and defenses are up to you.",
    "Or go down the list, and start from a copy of any ship.",
    "To bring a ship, put its .yaml or .warship.json file in the folder below.",
)


class _ShipList(ChoiceList):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The paging keys are left for the record sheet."""
        return action not in ("page_up", "page_down")


class Shipyard(Frame):
    OWN_KEYS: ClassVar[dict[str, str]] = {
        "n": "new",
        "c": "copy",
        "t": "trial",
        "x": "export",
        "d": "remove",
        "delete": "remove",
    }
    NOTE_ROWS = 1

    def __init__(self) -> None:
        super().__init__(_ShipList(wraps=False))
        self.ships: list[ListedShip | None] = [None, *listed_ships()]
        """The first line starts a new one."""
        self.sheet_top = 0
        self._editing: ShipFile | None = None
        self._drawn: tuple[ListedShip | None, int, list[Text]] | None = None

    def on_mount(self) -> None:
        self._list(cursor=0)

    def obey(self, command: Command) -> None:
        self.message, name, ship = None, command.name, self.ships[self.choices.cursor]
        if ship and ship.own and name in _NEED_THE_FILE:
            ship = self.ships[self.choices.cursor] = ListedShip(ship.path, own=True)
            self._list(self.choices.cursor)
        if name in ("page_up", "page_down"):
            self.sheet_top += (self.room - 1) * (1 if name == "page_down" else -1)
        elif name == "highlighted" or self.choices.obey(command):
            self.sheet_top = 0
        elif name in ("back", "quit"):
            self.leave()
        elif name == "help":
            self.app.push_screen(help_page())
        elif name == "new" or (ship is None and name in ("accept", "row")):
            self._choose_hull()
        elif name == "remove" and ship and ship.own:
            asks = f"Delete {ship.path.name} for good?"
            self.app.push_screen(
                Question("Delete", asks, Answer("Keep it"), Answer("Delete it", partial(self._delete, ship)))
            )
        elif ship and ship.survey:
            self._use(name, ship, ship.survey)

    def _use(self, command: str, ship: ListedShip, survey: Survey) -> None:
        if command in ("accept", "row") and ship.own:
            self._edit(ShipFile(Blueprint(survey), ship.path))
        elif command in ("accept", "row", "copy"):
            try:
                self._edit(copy_of(survey, ship.path))
            except Refused as refusal:
                self.say(str(refusal), "bad")
        elif command == "sheet":
            self.app.push_screen(sheet_page(survey))
        elif command == "export":
            self.app.push_screen(export_question(survey, self))
        elif command == "trial":
            open_trial(self, Entrant(survey))

    def wheel(self, by: int, over: str | None) -> None:
        if over == "pane":
            self.sheet_top += 3 * by
            self.redraw()
        else:
            super().wheel(by, over)

    def _choose_hull(self) -> None:
        hulls = catalog_choices.hulls(catalog.HULLS.values())
        self.app.push_screen(Picker("New ship: choose a hull", hulls, self._choose_level, _FIRST_HULL))

    def _choose_level(self, hull: str) -> None:
        def start(level: int) -> None:
            self._edit(ShipFile(Blueprint(new_ship(_NEW_NAME, hull, level))), naming=True)

        self.app.push_screen(
            Picker("New ship: choose its technology", catalog_choices.progress_levels(), start, _FIRST_LEVEL)
        )

    def _edit(self, file: ShipFile, naming: bool = False) -> None:
        self._editing = file
        self.app.push_screen(Editor(self._editing, naming))

    def on_screen_resume(self) -> None:
        if self._editing and self.is_active:
            self._restock(self._editing.path)
            self._editing = None

    def _restock(self, wanted: Path | None) -> None:
        """Read the folder again, and stay with a ship."""
        here = self.ships[self.choices.cursor]
        self.ships = [None, *listed_ships()]
        paths = [ship and ship.path for ship in self.ships]
        wanted = wanted or (here.path if here else None)
        self._list(paths.index(wanted) if wanted in paths else self.choices.cursor)
        self.redraw()

    def _delete(self, ship: ListedShip) -> None:
        try:
            ship.path.unlink(missing_ok=True)
        except OSError as error:
            self.say(f"Cannot delete {ship.path}: {error.strerror}.", "bad")
        self._restock(None)

    def redraw(self) -> None:
        width = max(22, min(41, self.size.width * 3 // 10))
        ship = self.ships[self.choices.cursor]
        sheet = self._sheet(ship, min(_WIDEST_SHEET, self.size.width - width - 3))
        self.sheet_top = max(0, min(self.sheet_top, len(sheet) - self.room))
        survey = ship.survey if ship else None
        hints = [Hint("Enter", "new ship", "accept")] if ship is None else [Hint("n", "new", "new")]
        if ship and survey:
            hints = [Hint("Enter", "edit" if ship.own else "edit a copy", "accept"), *hints]
            hints += [Hint("t", "trial", "trial"), Hint("i", "sheet", "sheet"), Hint("x", "export", "export")]
        hints.append(Hint("Esc", "back", "back"))
        if ship and ship.own:
            if survey:
                hints.append(Hint("c", "copy", "copy"))
            hints.append(Hint("d", "delete", "remove"))
        if len(sheet) > self.sheet_top + self.room:
            hints.append(Hint("PgDn", "more of the sheet", "page_down"))
        where = f"Your ships are kept in {ships_folder()}" if ship is None else str(ship.path)
        self.show(
            "",
            standing(survey) if survey else "",
            width,
            sheet[self.sheet_top :],
            [(f"Stock ship: {ship.reference}" if ship and not ship.own else printable(where), "dim")],
            [*hints, Hint("?", "help", "help")],
        )

    def _list(self, cursor: int) -> None:
        """Only the ships in sight are read."""
        rows: list[ListRow] = [partial(_label, None)]
        for title, own in (("Your ships", True), ("Stock", False)):
            if labels := [partial(_label, ship) for ship in self.ships if ship and ship.own == own]:
                rows += [Heading(title), *labels]
        self.choices.show(rows, cursor)

    def _sheet(self, ship: ListedShip | None, width: int) -> list[Text]:
        if self._drawn is None or self._drawn[0] is not ship or self._drawn[1] != width:
            if ship and ship.survey:
                rows = sheet_rows(record_sheet(ship.survey), width)
            else:
                said = [("This file cannot be read.", "strong"), (ship.trouble, "bad")] if ship else _WELCOME
                rows = [line for part in said for line in (row(), *wrapped(part, width))]
            self._drawn = ship, width, rows
        return self._drawn[2]


def _label(ship: ListedShip | None, width: int) -> Text:
    if ship is None:
        return row(("+ New ship", "key"))
    if ship.survey is None:
        return cell((f"× {ship.name}", "bad"), width)
    name = row(("× ", "bad"), ship.name) if ship.survey.errors else row(ship.name)
    kind = "import" if ship.path.suffix.lower() == ".json" else ship.survey.design.hull.name.lower()
    hull = row((" unsaved", "warning") if is_spare(ship.path) else (f" {kind}", "dim"))
    hull.truncate(max(8, width - 1 - name.cell_len), overflow="ellipsis")
    return spread(name, hull, width - 1)
