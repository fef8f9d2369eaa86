"""A ship of the fleet on the shipyard's drawing board. Saving it orders the refit at the dock, and writes no file."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from tactical.campaign.designs import survey_of, text_of
from tactical.campaign.dock import Job, refit
from tactical.campaign.fleet import NamedShip
from tactical.campaign.refits import objection
from tactical.campaign.run import Run
from tactical.files.finding import FileError
from tactical.ui.shipyard.drafting.blueprint import Blueprint
from tactical.ui.shipyard.drafting.ship_file import ShipFile


class RefitOrder(ShipFile):
    def __init__(self, run: Run, ship: NamedShip, drawn: str, order: Callable[[Job, str], object]) -> None:
        """`drawn` is the design to start from. `order` is given the job, and its design."""
        super().__init__(Blueprint(survey_of(drawn)))
        self._run, self._named, self._order = run, ship, order
        self._priced: tuple[str, str] = ("", "")

    @property
    def standing(self) -> str:
        if self._priced[0] != self.ship.text:
            self._priced = self.ship.text, self._price_in_words()
        return self._priced[1]

    def _price_in_words(self) -> str:
        if text_of(self.ship.survey) == self._named.design:
            return f"{self._run.supplies} supplies to spend"
        return "not buildable" if self._objection else f"costs {self._job().price} of {self._run.supplies}"

    @property
    def _objection(self) -> str:
        return objection(self._run.campaign, self._named.design, self.ship.survey)

    def _job(self) -> Job:
        return replace(refit(self._run, self._named, text_of(self.ship.survey)), label="Refit to your design")

    def would_destroy(self) -> str:
        return ""

    def keep_spare(self) -> None:
        """It is no ship of the player's own folder."""

    def save(self, path: Path) -> str:
        if self._objection:
            raise FileError(self._objection)
        job = self._job()
        self._order(job, text_of(self.ship.survey))
        self.discard()
        return f"It is on the dock's list, for {job.price} supplies. Crews and officers are not changed here."
