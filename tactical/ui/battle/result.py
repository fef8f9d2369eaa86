"""The end screen: who won, over the after-action report."""

from typing import ClassVar

from rich.text import Text

from tactical.battle.setup import enemy_of
from tactical.play.games import Game
from tactical.ui.board.report import ReportPage
from tactical.ui.look.text import COUNTERS, Command, Hint, centred, row, wrapped
from tactical.ui.replay.screen import ReplayScreen


class Result(ReportPage):
    OWN_KEYS: ClassVar[dict[str, str]] = ReportPage.OWN_KEYS | {"r": "replay", "m": "menu"}

    def __init__(self, game: Game, people: list[int]) -> None:
        super().__init__(game.header, game.records, game.journal.path)
        self.game, self.people = game, people
        if game.journal.trouble:
            self.message = f"{game.journal.trouble}. It is tried again at each key here.", "bad"

    def hints(self) -> list[Hint]:
        return [
            Hint("↑↓", "report", "up down"),
            Hint("r", "replay", "replay"),
            Hint("e", "export", "export"),
            Hint("Esc", "see the map", "back"),
            Hint("m", "menu", "menu"),
            Hint("q", "quit", "quit"),
        ]

    def obey(self, command: Command) -> None:
        if self.game.journal.trouble:  # no later order will bring the next try
            self.game.journal.write()
            self.rewrite()
        if command.name in ("quit", "menu") and (warning := self.game.journal.warning_on_leaving()):
            self.message = warning, "bad"
        elif command.name == "quit":
            self.tactical.stop_playing()
        elif command.name == "menu":
            self.tactical.show_menu()
        elif command.name == "replay":
            self.app.push_screen(ReplayScreen(self.game.as_save()))
        elif command.name != "commit":  # the Space that fought the battle must not scroll its result away
            super().obey(command)

    def write(self, width: int) -> list[Text]:
        outcome, journal = self.game.battle.state.outcome, self.game.journal
        assert outcome is not None
        title = (
            "DRAW" if outcome.winner is None else "DEFEAT" if self.people == [enemy_of(outcome.winner)] else "VICTORY"
        )
        style = "current" if outcome.winner is None else COUNTERS[outcome.winner]
        saved = journal.trouble or f"Saved as {journal.path.stem}, under Replays in the menu."
        winner = "" if outcome.winner is None else self.game.header.names[outcome.winner]
        banner = centred(row((f"    {' '.join(title)}    " + f"for {winner}    " * bool(winner), style)), width)
        return [row(), banner, *super().write(width), *wrapped((saved, "dim"), width)]
