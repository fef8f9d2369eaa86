"""The sector map. It owns an open run, and shows whatever that has come to."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from rich.text import Text

from tactical.battle.setup import Setup
from tactical.campaign.advice import chance_in, suggested_mission, suggested_sortie
from tactical.campaign.battles import aim, setup_for, title_of
from tactical.campaign.form import LANES
from tactical.campaign.missions import on_offer
from tactical.campaign.run import Mission, Run, Sortie
from tactical.campaign.run_file import RunFile
from tactical.files.finding import FileError
from tactical.saves.journal import Journal
from tactical.ui.campaign import pages
from tactical.ui.campaign.battles import BattleList
from tactical.ui.campaign.briefing import Briefing
from tactical.ui.campaign.cards import fleet_rows, mission_rows, purse, state_of, threat_word
from tactical.ui.campaign.chart import chart, sector_missions
from tactical.ui.campaign.dock import Dock
from tactical.ui.look.text import Command, Hint, centred, flowed, heading, row, spread, wrapped
from tactical.ui.menu.sketch import sketch
from tactical.ui.navigation import FightForKeeps
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar

_WIDEST = 140
_ROOMY = 34
_FIELD = 66
_MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class SectorMap(CommandScreen):
    ROWS = ("top", "body", "keys")
    OWN_KEYS: ClassVar[dict[str, str]] = {"d": "dock", "b": "battles"}

    def __init__(self, file: RunFile) -> None:
        super().__init__()
        self.file = file
        self.message = ""
        self._journal: Journal | None = None
        """Of the battle that is being fought over this screen."""
        self._charted: Run | None = None
        self._chart()

    @property
    def run(self) -> Run:
        return self.file.run

    def on_unmount(self) -> None:
        self.file.close()

    def on_screen_resume(self) -> None:
        if self.is_active:
            self._catch_up()
            self._show_what_is_unseen()
            if not self.cramped:
                self.redraw()

    def _catch_up(self) -> None:
        """With a battle that has been fought meanwhile, here or before the game was last left."""
        try:
            self.file.settle(self._journal.as_save() if self._journal else None)
            self._journal = None
        except FileError as error:
            self.message = str(error)
        self.message, self.file.notice = self.file.notice or self.message, ""

    def _show_what_is_unseen(self) -> None:
        run, seen = self.run, self.file.note_seen
        if run.unseen == "story":
            self.app.push_screen(pages.Reading(run.campaign.name, partial(pages.opening, run), "to the map", seen))
        elif run.unseen == "debrief":
            debrief = partial(pages.debrief, run.history[-1])
            self.app.push_screen(pages.Reading("Debrief", debrief, "go on" if run.over else "to the dock", seen))
        elif run.unseen == "dock":
            self._open_dock()
        elif run.unseen == "ending":
            self._open_ending()

    def _open_dock(self) -> None:
        self.app.push_screen(Dock(self.file))

    def _open_ending(self) -> None:
        run = self.run
        self.app.push_screen(pages.Reading(run.campaign.name, partial(pages.ending, run), "close", self.file.note_seen))

    def _chart(self) -> None:
        """The cursor goes to the suggested mission after each battle."""
        run = self.run
        if run is self._charted:
            return
        same_battle = self._charted is not None and self._charted.fought == run.fought and not run.sortie
        self._charted, self.columns = run, sector_missions(run)
        self._setups: dict[Mission, Setup] = {}
        reachable = [] if run.over else [run.sortie.mission] if run.sortie else on_offer(run)
        self._threats = {each: self._threat(each) for each in reachable}
        self.suggested = None if run.over or run.sortie else suggested_mission(run)
        latest = run.sortie.mission if run.sortie else self.suggested or run.history[-1].sortie.mission
        here = self.mission if same_battle else latest
        self._go_to(here.stage, here.lane)

    def _setup(self, mission: Mission) -> Setup:
        """With the ships that have sailed on it, or else those that would."""
        if mission not in self._setups:
            sailed = self.run.sortie
            sortie = sailed if sailed and sailed.mission == mission else suggested_sortie(self.run, mission)
            self._setups[mission] = setup_for(self.run, sortie)
        return self._setups[mission]

    def _threat(self, mission: Mission) -> Text:
        return threat_word(chance_in(self._setup(mission), mission.kind))

    def _go_to(self, stage: int, lane: int) -> None:
        column = self.columns[max(0, min(stage - self.columns[0][0].stage, len(self.columns) - 1))]
        self.mission: Mission = column[max(0, min(lane, len(column) - 1))]

    def obey(self, command: Command) -> None:
        self._chart()
        self.message, run, here = "", self.run, self.mission
        match command:
            case Command(name) if name in _MOVES:
                self._go_to(here.stage + _MOVES[name][0], here.lane + _MOVES[name][1])
            case Command("mission", int(place)) if divmod(place, LANES) != (here.stage, here.lane):
                self._go_to(*divmod(place, LANES))
            case Command("suggest") if self.suggested:
                self.mission = self.suggested
            case Command("accept" | "mission"):
                self._enter()
            case Command("dock") if not (run.over or run.sortie):
                self._open_dock()
            case Command("study"):
                self.app.push_screen(pages.records_page(run))
            case Command("battles") if run.history:
                self.app.push_screen(BattleList(self.file))
            case Command("help"):
                self.app.push_screen(pages.help_page())
            case Command("back" | "quit"):
                self.leave()

    def _enter(self) -> None:
        run = self.run
        if run.over:
            self._open_ending()
        elif run.sortie:
            self._catch_up()
            if not self.message and self.run.sortie:
                self._fight()
            self._show_what_is_unseen()
        elif self.mission in self._threats:
            self.app.push_screen(Briefing(run, self.mission, self._sail))
        else:
            self.message = "The fleet cannot reach that now. Pick one that is marked ◆."

    def _sail(self, sortie: Sortie) -> None:
        try:
            self.file.save(replace(self.run, sortie=sortie))
        except FileError as error:
            self.message = str(error)
        else:
            self.call_later(self._fight)

    def _fight(self) -> None:
        try:
            self._journal, save = self.file.journal()
        except FileError as error:
            self.message = str(error)
            self.redraw()
        else:
            notice, self.file.notice = self.file.notice or ("" if save else self._orders()), ""
            self.post_message(FightForKeeps(self, self._journal, save, notice))

    def _orders(self) -> str:
        return f"Your orders: {aim(self.run, self.mission)}"

    def redraw(self) -> None:
        self._chart()
        run, width, height = self.run, min(self.size.width, _WIDEST), self.size.height - 2
        battle = f"battle {run.fought + 1} of {len(run.campaign.stages)}"
        where = f"{run.stage.sector}, {('won' if run.won else 'lost') if run.over else battle}"
        title = row((f" {run.campaign.name} ", "current"), (f" {where}", "dim"))
        self.rows("top").show([spread(title, row(" ", purse(run), " "), width)])
        self.rows("body").show([row(" ", each) for each in self._body(width - 2, height)])
        self.rows("keys").show([keys_bar(self._hints(), width)])

    def _body(self, width: int, height: int) -> list[Text]:
        """With too little room the fleet is left out, and then the story."""
        run, roomy = self.run, height >= _ROOMY - 2
        told = (self.message, "bad") if self.message else "" if run.over else (run.stage.story, "dim")
        story = wrapped(told, width)[: 4 if roomy or self.message else 2]
        rows = [row(), *chart(run, self.columns, self._threats, self.mission, width, 2 if roomy else 1), row()]
        details = self._details(width)
        if roomy:
            fleet = [row(), heading("The fleet", "", width), *fleet_rows(run, width)] if run.ships else []
            rows = [row(), *story, *rows]
        else:
            names = (
                row((ship.name, "first_side"), *((" ", state_of(ship)) if ship.scars.need_repair else ()))
                for ship in run.ships
            )
            fleet = flowed(names, width)
            rows = [*story, *rows] if self.message or len(story + rows + details) <= height else rows
        rows += details
        if not run.over and self.mission.stage >= run.fought:
            field = sketch(self._setup(self.mission), min(width, _FIELD), height - len(rows) - len(fleet) - 1)
            rows += [heading("The field", "", width), *(centred(each, width) for each in field)] if field else []
        spare = height - len(rows) - len(fleet)
        return [*rows, *[row()] * spare, *fleet] if spare >= 0 else rows

    def _details(self, width: int) -> list[Text]:
        run, mission = self.run, self.mission
        if fought := next((each for each in run.history if each.sortie.mission == mission), None):
            news = [line for each in fought.news for line in wrapped((each.words, each.tone), width, indent=2)]
            return [heading(title_of(mission), fought.result, width), *news[:7]]
        if run.over or mission.stage < run.fought:
            return [heading(title_of(mission), "not taken", width), *wrapped((mission.briefing, "dim"), width)]
        note = row(("threat " if mission.stage == run.fought else "threat to today's fleet ", "dim"))
        note = row(" ", note, self._threat(mission), " ", ("─", "rule"))
        title = heading(title_of(mission), "suggested" if mission == self.suggested else "", width - note.cell_len)
        return [row(title, note), *wrapped(mission.briefing, width), *mission_rows(run, mission, width)]

    def _hints(self) -> list[Hint]:
        run = self.run
        does = "the ending" if run.over else "back to the battle" if run.sortie else "briefing"
        hints = [Hint("Enter", does, "accept"), Hint("↑↓←→", "look", "up down left right")]
        if not (run.over or run.sortie):
            hints.append(Hint("d", "dock", "dock"))
        hints.append(Hint("s", "records", "study"))
        if run.history:
            hints.append(Hint("b", "battles", "battles"))
        return [*hints, Hint("?", "help", "help"), Hint("Esc", "leave", "back")]
