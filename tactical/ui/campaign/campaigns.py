"""The list of campaigns to begin, and of runs to go back to."""

import shutil
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text

from tactical.campaign.folders import campaigns, campaigns_folder, last_played, saved_runs
from tactical.campaign.loading import load_campaign
from tactical.campaign.run import Run
from tactical.campaign.run_file import RunFile
from tactical.campaign.run_format import read_run
from tactical.campaign.setting import DEFAULT_LEVEL, LEVELS, Campaign
from tactical.dice import fresh_seed
from tactical.files.finding import FileError, stem_of
from tactical.saves.locks import SaveLock
from tactical.ui.campaign.cards import fleet_rows, purse
from tactical.ui.campaign.pages import prose
from tactical.ui.campaign.sector_map import SectorMap
from tactical.ui.look.text import Command, Hint, heading, paragraphs, row, wrapped
from tactical.ui.menu.chooser import Choice, Chooser
from tactical.ui.shipyard.question import Answer, Question
from tactical.ui.widgets.lists import cycled

_MOST_RUNS = 30


def _campaign_in(path: Path) -> Campaign | FileError:
    try:
        return load_campaign(str(path))
    except FileError as error:
        return error


def _place_in_list(path: Path, campaign: Campaign | FileError) -> tuple[bool, int]:
    """The bundled ones first, and the earlier era first, as it has less to learn."""
    return path.parent == campaigns_folder(), campaign.progress_level if isinstance(campaign, Campaign) else 0


def _run_in(path: Path) -> Run | FileError:
    try:
        return read_run(path)[0]
    except FileError as error:
        return error


class CampaignList(Chooser):
    title_shown = "Campaign"
    OWN_KEYS: ClassVar[dict[str, str]] = {"d": "delete", "delete": "delete"}

    def __init__(self) -> None:
        super().__init__()
        self.level = DEFAULT_LEVEL
        found = [(path, _campaign_in(path)) for path in campaigns().values()]
        self._campaigns = dict(sorted(found, key=lambda each: _place_in_list(*each)))
        self._trouble = ""
        self._read_runs()

    def _read_runs(self) -> None:
        self._runs = {path: _run_in(path) for path in saved_runs()[:_MOST_RUNS]}

    def on_screen_resume(self) -> None:
        self._read_runs()
        super().on_screen_resume()

    def _listed_things(self) -> list[tuple[Choice, Path | None]]:
        def runs(section: str, over: bool) -> list[tuple[Choice, Path | None]]:
            chosen = {path: run for path, run in self._runs.items() if over == (isinstance(run, FileError) or run.over)}
            return [(self._run_choice(path, run, section), path) for path, run in chosen.items()]

        listed = runs("Under way", over=False)
        for path, campaign in self._campaigns.items():
            if isinstance(campaign, FileError):
                listed.append((Choice((stem_of(path), "bad"), value=("faulty", "bad"), section="A new run"), path))
            else:
                begin = partial(self._begin, campaign)
                listed.append((Choice(campaign.name, campaign.about, begin, section="A new run"), path))
        about = f"{LEVELS[self.level].about} Campaigns of your own go in {campaigns_folder()}"
        listed.append((Choice("Level", about, value=self.level, turn=self._turn_level, section="A new run"), None))
        return listed + runs("Over", over=True)

    def _run_choice(self, path: Path, run: Run | FileError, section: str) -> Choice:
        if isinstance(run, FileError):
            return Choice((path.parent.name, "bad"), value=(" faulty", "bad"), section=section)
        standing = (
            (" won", "good") if run.won else (" lost", "dim") if run.over else (f" battle {run.fought + 1}", "dim")
        )
        played = f"Last played {datetime.fromtimestamp(last_played(path) / 1e9):%d %b %Y, %H:%M}."
        return Choice(run.campaign.name, played, partial(self._go_back_to, path), standing, section=section)

    def choices(self) -> Sequence[Choice]:
        return [choice for choice, _ in self._listed_things()]

    @property
    def _path(self) -> Path | None:
        return self._listed_things()[self.list.cursor][1]

    def own_hints(self) -> Sequence[Hint]:
        return [Hint("d", "delete", "delete")] if self._path in self._runs else []

    def obey(self, command: Command) -> None:
        self._trouble, path = "", self._path
        if command.name == "delete" and path and path in self._runs:
            asks = f"Delete {path.parent.name}, with all its battles? That cannot be undone."
            self.app.push_screen(
                Question("Delete", asks, Answer("Keep it"), Answer("Delete it", partial(self._delete, path)))
            )
        else:
            super().obey(command)

    def detail(self, width: int, height: int) -> Sequence[Text]:
        path = self._path
        shown = self._trouble or (path and (self._runs.get(path) or self._campaigns[path]))
        if isinstance(shown, Run):
            rows = [heading(shown.campaign.name, shown.level, width), purse(shown), row()]
            story = (
                (shown.campaign.victory if shown.won else shown.campaign.defeat) if shown.over else shown.stage.story
            )
            return [*rows, *(fleet_rows(shown, width) if shown.ships else []), row(), *prose(story, width)]
        if isinstance(shown, Campaign):
            return [heading(shown.name, f"{len(shown.stages)} battles", width), *prose(shown.story, width)]
        if shown:
            return paragraphs([(line, "bad") for line in str(shown).splitlines()], width)
        return [
            line for name, level in LEVELS.items() for line in (heading(name, "", width), *wrapped(level.about, width))
        ]

    def _turn_level(self, by: int) -> None:
        self.level = cycled(list(LEVELS), self.level, by)

    def _begin(self, campaign: Campaign) -> None:
        try:
            self.app.push_screen(SectorMap(RunFile.create(Run.begin(campaign, self.level, fresh_seed()))))
        except FileError as error:
            self._trouble = str(error)
        else:
            self.list.cursor = 0

    def _go_back_to(self, path: Path) -> None:
        try:
            self.app.push_screen(SectorMap(RunFile(path)))
        except FileError as error:
            self._trouble = str(error)

    def _delete(self, path: Path) -> None:
        lock = SaveLock()
        if not lock.take(path):
            self._trouble = "Another game has this run open."
            return
        try:
            shutil.rmtree(path.parent)
        except OSError as error:
            self._trouble = f"Cannot delete {path.parent}: {error.strerror}."
        lock.release()
