"""The last look at a mission, and the choice of who sails."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from tactical.campaign.advice import chance_in, suggested_sortie
from tactical.campaign.battles import setup_for, taunt, title_of
from tactical.campaign.designs import survey_of
from tactical.campaign.dock import repair_price
from tactical.campaign.fleet import NamedShip
from tactical.campaign.run import Mission, Run, Sortie, chances_in_words
from tactical.ui.campaign.cards import labelled, mission_rows, purse, ship_card, state_of, threat_word
from tactical.ui.look.text import Command, Hint, Part, heading, row, spread, wrapped
from tactical.ui.menu.sketch import sketch
from tactical.ui.shipyard.frame import Frame
from tactical.ui.shipyard.record_sheet import sheet_page
from tactical.ui.widgets.choice_list import Heading, ListRow


class Briefing(Frame):
    BADGE = "BRIEFING"
    NOTE_ROWS = 2

    def __init__(self, run: Run, mission: Mission, sail: Callable[[Sortie], object]) -> None:
        super().__init__()
        self.run, self.mission, self._sail = run, mission, sail
        self.sailing = list(suggested_sortie(run, mission).ships)
        """In the order that they were picked."""
        self._setup = setup_for(run, self.sortie)

    @property
    def sortie(self) -> Sortie:
        return Sortie(
            mission=self.mission, ships=tuple(each.name for each in self.run.ships if each.name in self.sailing)
        )

    @property
    def _ship(self) -> NamedShip | None:
        return self.run.ships[self.choices.cursor - 1] if self.choices.cursor else None

    @property
    def _neglected(self) -> str:
        """A ship that is about to sail with wrecked compartments, when there is no need."""
        damaged = (self.run.ship(name) for name in self.sailing if self.run.ship(name).scars.wrecked)
        return next((ship.name for ship in damaged if repair_price(ship) <= self.run.supplies), "")

    def obey(self, command: Command) -> None:
        self.message, ship = None, self._ship
        match command.name:
            case "accept" | "row" | "left" | "right" if ship:
                self._toggle(ship)
            case "accept" | "row" | "commit":
                self.dismiss()
                self._sail(self.sortie)
            case "sheet" if ship:
                self.app.push_screen(sheet_page(survey_of(ship.design)))
            case "back" | "quit":
                self.dismiss()
            case _:
                self.choices.obey(command)

    def _toggle(self, ship: NamedShip) -> None:
        if ship.laid_up:
            self.say(f"{ship.name} cannot sail until it is repaired.", "bad")
        elif self.sailing == [ship.name] and self.run.stage.deploys > 1:
            self.say("Someone has to go.", "bad")
        elif ship.name in self.sailing and len(self.sailing) > 1:
            self.sailing.remove(ship.name)
        elif ship.name not in self.sailing:
            if len(self.sailing) == self.run.stage.deploys:
                weakest = min(self.sailing, key=lambda name: self.run.strength_of([self.run.ship(name)]))
                self.sailing.remove(weakest)
                self.say(f"{ship.name} takes the place of {weakest}.")
            self.sailing.append(ship.name)
        self._setup = setup_for(self.run, self.sortie)

    def redraw(self) -> None:
        run, left = self.run, 34 if self.size.width < 110 else 44
        odds = chance_in(self._setup, self.mission.kind)
        rows: list[ListRow] = [partial(spread, (" Sail", "strong"), row(("threat ", "dim"), threat_word(odds), " "))]
        rows += [Heading(), Heading("Who goes", f"{len(self.sailing)} of {run.stage.deploys}")]
        self.choices.show([*rows, *(partial(self._row, ship) for ship in run.ships)])
        width, ship = self.size.width - left - 3, self._ship
        pane = ship_card(ship, run.officers, width, self.room) if ship else self._orders(width)
        note = "A ship that stays behind is repaired for nothing, and its crew learns nothing."
        if not ship:
            last = run.chances <= 1 or run.battles_left == 1
            note = "There is no second try. " + (
                "Defeat ends the run." if last else f"Defeat would leave {chances_in_words(run.chances - 1)}."
            )
        notes: list[Part] = [(note, "dim")]
        if self._neglected and not ship:
            notes = [(f"You could afford to repair {self._neglected} at the dock. {note}", "warning")]
        hints = [Hint("Space", "sail", "commit"), Hint("↑↓", "choose", "up down")]
        if ship:
            hints += [
                Hint("Enter", "stay" if ship.name in self.sailing else "go", "accept"),
                Hint("i", "sheet", "sheet"),
            ]
        title = (title_of(self.mission), "strong")
        self.show(title, purse(run), left, pane, notes, [*hints, Hint("Esc", "map", "back")])

    def _row(self, ship: NamedShip, width: int) -> Text:
        goes = ship.name in self.sailing
        box: Part = ("[✓]", "good") if goes else ("[ ]", "dim")
        state = state_of(ship) if ship.scars.need_repair else (ship.grade, "dim")
        return spread(row(" ", box, " ", (ship.name, "text" if goes else "dim")), row(" ", state, " "), width)

    def _orders(self, width: int) -> list[Text]:
        run, mission = self.run, self.mission
        rows = [*wrapped(mission.briefing, width), row()]
        if said := taunt(run, mission):
            rows += [*wrapped((said, "second_side"), width), row()]
        facts = mission_rows(run, mission, width)
        rows = rows[: max(0, self.room - len(facts))] + facts
        late = [ship.name for ship in self._setup.ships if ship.arrives_in]
        if late:
            rows += labelled("Later", (f"{late[0]} is not on the map at first.", "warning"), width)
        field = sketch(self._setup, width, self.room - len(rows) - 1)
        return [*rows, heading("The field", "", width), *field] if field else rows
