"""The dock: a list of jobs to tick. Nothing is paid for until the player accepts them all."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rich.text import Text

from tactical.campaign.advice import chance, suggested_plan, suggested_sortie
from tactical.campaign.battles import title_of
from tactical.campaign.designs import survey_of
from tactical.campaign.dock import Job, Purchase, Refused, carried_out, done, jobs
from tactical.campaign.fleet import NamedOfficer, NamedShip
from tactical.campaign.missions import on_offer
from tactical.campaign.run import Mission, Run
from tactical.campaign.run_file import RunFile
from tactical.files.finding import FileError
from tactical.ui.campaign.cards import fleet_rows, labelled, officer_card, ship_card, state_of, threat_word
from tactical.ui.campaign.refit import RefitOrder
from tactical.ui.look.text import Command, Hint, Part, at_most, clickable, heading, row, spread, wrapped
from tactical.ui.shipyard.editor import Editor
from tactical.ui.shipyard.frame import Frame
from tactical.ui.shipyard.question import Answer, Question
from tactical.ui.shipyard.record_sheet import sheet_page
from tactical.ui.widgets.choice_list import Heading, ListRow
from tactical.ui.widgets.lists import cycled

_ROOMY = 56


class _Shipyard(NamedTuple):
    ship: NamedShip


Item = Job | _Shipyard | NamedOfficer | None
"""None is the row that accepts the list."""


class Dock(Frame):
    BADGE = "DOCK"
    NOTE_ROWS = 2

    def __init__(self, file: RunFile) -> None:
        super().__init__()
        self.file, self.run = file, file.run
        self.jobs = jobs(self.run)
        self.ticked = {job.key for job in suggested_plan(self.run)}
        self._forecast: tuple[Run | None, dict[Mission, float]] = None, {}
        self._drawn: dict[str, str] = {}
        """The design that the player has drawn for a ship."""

    @property
    def chosen(self) -> list[Job]:
        return [job for job in self.jobs if job.key in self.ticked]

    def _sections(self) -> list[tuple[Heading, list[Item]]]:
        sections: list[tuple[Heading, list[Item]]] = []
        for ship in self.run.ships:
            own = [job for job in self.jobs if job.ship == ship.name and job.purchase is not Purchase.PAY_OFF]
            sections.append((Heading(ship.name, row(state_of(ship)).plain), [*own, _Shipyard(ship)]))
        sections += [
            (Heading("On offer"), [job for job in self.jobs if not job.ship]),
            (Heading("Postings", "free"), [*self.run.officers]),
            (Heading("Paying off"), [job for job in self.jobs if job.purchase is Purchase.PAY_OFF]),
        ]
        return [(title, items) for title, items in sections if items]

    @property
    def item(self) -> Item:
        return [None, *(item for _, items in self._sections() for item in items)][self.choices.cursor]

    def obey(self, command: Command) -> None:
        self.message, item = None, self.item
        match command.name, item:
            case ("commit", _) | ("accept" | "row", None):
                self._accept()
            case "accept" | "row", Job():
                self._tick(item)
            case "accept" | "row", _Shipyard(ship):
                order = RefitOrder(self.run, ship, self._drawn.get(ship.name, ship.design), self._order_refit)
                self.app.push_screen(Editor(order))
            case "accept" | "row" | "left" | "right", NamedOfficer():
                names = [ship.name for ship in self.run.ships]
                moved = replace(item, ship=cycled(names, item.ship, -1 if command.name == "left" else 1))
                self.run = self.run.with_officer(moved)
            case "suggest", _:
                self.ticked = {job.key for job in suggested_plan(self.run)}
            case "undo", _:
                self.ticked = set()
            case "sheet", _ if shown := self._ship_shown():
                self.app.push_screen(sheet_page(survey_of(shown.design)))
            case "back" | "quit", _:
                self._leave()
            case _:
                self.choices.obey(command)

    def _tick(self, job: Job) -> None:
        """A refit brings its ship's repairs with it, and takes the place of any other refit and of rearming."""
        self.ticked ^= {job.key}
        others = [each for each in self.jobs if each.ship == job.ship and each is not job and job.ship]
        if job.key not in self.ticked:
            barred = {Purchase.REFIT} if job.purchase is Purchase.REPAIR else set()
        elif job.purchase is Purchase.PAY_OFF:
            barred = set(Purchase)
        elif job.purchase is Purchase.REFIT:
            barred = {Purchase.REFIT, Purchase.REARM, Purchase.PAY_OFF}
            self.ticked |= {each.key for each in others if each.purchase is Purchase.REPAIR}
        else:
            barred = {Purchase.PAY_OFF, *([Purchase.REFIT] if job.purchase is Purchase.REARM else [])}
        self.ticked -= {each.key for each in others if each.purchase in barred}

    def _order_refit(self, job: Job, design: str) -> None:
        self._drawn[job.ship] = design
        self.jobs = [*(each for each in self.jobs if each.key != job.key), job]
        self.ticked.discard(job.key)
        if design == self.run.ship(job.ship).design:
            self.jobs.pop()
        else:
            self._tick(job)

    def _accept(self) -> None:
        try:
            self.file.save(replace(carried_out(self.run, self.chosen), unseen=""))
        except (Refused, FileError) as refusal:
            self.say(str(refusal), "bad")
        else:
            self.dismiss()

    def _leave(self) -> None:
        if self._drawn or self.run != self.file.run:
            asks = "Your designs and postings are not kept unless you accept the list."
            answers = Answer("Stay"), Answer("Leave them", self._buy_nothing)
            self.app.push_screen(Question("Leave the dock", asks, *answers))
        else:
            self._buy_nothing()

    def _buy_nothing(self) -> None:
        if self.file.run.unseen:
            self.file.note_seen()
        self.dismiss()

    def redraw(self) -> None:
        left, cost = 40 if self.size.width < 110 else 50, sum(job.price for job in self.chosen)
        accept = "Accept the ticked jobs" if self.ticked else "Buy nothing"
        rows: list[ListRow] = [partial(spread, (f" {accept}", "strong"), f"{cost} ")]
        for section, items in self._sections():
            rows += [section, *(partial(self._row, item) for item in items)]
        self.choices.show(rows)
        spare = self.run.supplies - cost
        standing = row(
            ("supplies ", "dim"), str(self.run.supplies), " → ", (str(spare), "bad" if spare < 0 else "strong")
        )
        title = row((f"before battle {self.run.fought + 1} of {len(self.run.campaign.stages)}", "dim"))
        self.show(title, standing, left, self._pane(self.size.width - left - 3), self._note(), self._hints())

    def _row(self, item: Item, width: int) -> Text:
        match item:
            case Job():
                box: Part = ("[✓]", "good") if item.key in self.ticked else ("[ ]", "dim")
                label = f"Pay off {item.ship}" if item.purchase is Purchase.PAY_OFF else item.label
                price = f"+{-item.price}" if item.price < 0 else str(item.price)
                return spread(row(" ", box, " ", label), f" {price} ", width)
            case NamedOfficer():
                arrows = (clickable((arrow, "key"), name) for arrow, name in (("◄ ", "left"), (" ►", "right")))
                return spread(row(" ", item.name), row(next(arrows), at_most(item.ship, 14), next(arrows), " "), width)
        return row(("     Refit in the shipyard…", "dim"))

    def _ship_shown(self) -> NamedShip | None:
        """As it would be with the ticked jobs done."""
        match self.item:
            case Job(subject=NamedShip() as offered):
                return offered
            case Job(ship=name) | _Shipyard(NamedShip(name=name)) | NamedOfficer(ship=name) if name:
                after = done(self.run, self.chosen)
                return next((each for each in after.ships if each.name == name), self.run.ship(name))
        return None

    def _pane(self, width: int) -> list[Text]:
        item, ship, after = self.item, self._ship_shown(), done(self.run, self.chosen)
        officer = item.subject if isinstance(item, Job) else item
        rows = [*officer_card(officer, width), row()] if isinstance(officer, NamedOfficer) else []
        if ship:
            return rows + ship_card(ship, after.officers, width, self.room - len(rows))
        return rows or self._summary(after, width)

    def _summary(self, after: Run, width: int) -> list[Text]:
        run = self.run
        before, then = (f"{each.strength_of(each.line()):.0f}" for each in (run, after))
        rows = [heading("Your line", f"the best {run.stage.deploys}", width)]
        rows += labelled("Strength", row(before, row(" → ", (then, "good")) if then != before else ""), width)
        rows += [row(), heading("Next", "threat, with these jobs", width), *self._threats(after, width)]
        rows += [row(), heading("Ticked", "", width)]
        for job in self.chosen:
            rows += wrapped(f"{job.ship}: {job.label[0].lower()}{job.label[1:]}" if job.ship else job.label, width, 2)
        if not self.chosen:
            rows += wrapped(("Nothing. Supplies keep until the next dock.", "dim"), width)
        if width >= _ROOMY and after.ships:
            rows += [row(), heading("The fleet, afterwards", "", width), *fleet_rows(after, width)]
        return rows

    def _threats(self, after: Run, width: int) -> list[Text]:
        if self._forecast[0] != after:
            missions = on_offer(after) if after.line() else []
            self._forecast = after, {each: chance(after, suggested_sortie(after, each)) for each in missions}
        return [spread(title_of(each), row(" ", threat_word(odds)), width) for each, odds in self._forecast[1].items()]

    def _note(self) -> list[Part]:
        try:
            carried_out(self.run, self.chosen)
        except Refused as refusal:
            return [] if self.message else [(str(refusal), "bad")]
        match item := self.item:
            case Job():
                return (
                    [item.about]
                    if item.purchase is not Purchase.OFFICER
                    else ["They join the ship that needs them most."]
                )
            case _Shipyard():
                return ["Change anything but its hull. The price is a small fee, and more for what its rating gains."]
            case NamedOfficer():
                return ["An officer serves only when their ship sails, and gains a point of skill every second battle."]
        return ["The suggested jobs are ticked. Change what you like: nothing is paid for until you accept."]

    def _hints(self) -> list[Hint]:
        hints = [Hint("Space", "accept", "commit")]
        match self.item:
            case Job(key=key):
                hints.append(Hint("Enter", "untick" if key in self.ticked else "tick", "accept"))
            case _Shipyard():
                hints.append(Hint("Enter", "design", "accept"))
            case NamedOfficer():
                hints.append(Hint("←→", "move", "left right"))
        hints += [Hint("n", "suggest", "suggest"), Hint("u", "clear", "undo")]
        if self.item is not None:
            hints.append(Hint("i", "sheet", "sheet"))
        return [*hints, Hint("Esc", "map", "back")]
