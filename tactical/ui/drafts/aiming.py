"""What the drafts that aim weapons share: `t` or `T`, and then a target's mark."""

from abc import abstractmethod
from collections.abc import Container

from tactical.ui.drafts.draft import Draft, K, V
from tactical.ui.drafts.mark_prompt import MarkPrompt, marks_of
from tactical.ui.look.text import Command, Hint


class AimingDraft(Draft[K, V]):
    aiming: MarkPrompt | None = None

    @abstractmethod
    def targets_in_reach(self, whole_fleet: bool) -> Container[str]: ...

    @abstractmethod
    def aim_all(self, target: str, whole_fleet: bool) -> None: ...

    def do_all_on_one(self, _: object) -> None:
        self._ask_for_a_mark(whole_fleet=False)

    def do_fleet_on_one(self, _: object) -> None:
        self._ask_for_a_mark(whole_fleet=True)

    def _ask_for_a_mark(self, whole_fleet: bool) -> None:
        self.aiming = MarkPrompt(marks_of(self.view, self.ship.side, self.targets_in_reach(whole_fleet)), whole_fleet)

    def prompt(self) -> list[Hint] | None:
        return self.aiming.hints() if self.aiming else None

    def answer(self, command: Command) -> None:
        assert self.aiming is not None
        asked, self.aiming = self.aiming, None
        match asked.after(command):
            case str(target):
                self.aim_all(target, asked.whole_fleet)
            case still_asking:
                self.aiming = still_asking
