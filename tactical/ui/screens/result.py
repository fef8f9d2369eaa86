"""The end screen."""

from typing import ClassVar

from rich.text import Text

from tactical.battle.setup import SIDES
from tactical.battle.ship import Status
from tactical.report.outcome import verdict
from tactical.report.tally import tallies
from tactical.report.wording import counted
from tactical.storage.journal import Game
from tactical.ui.panels.odds import by_tracks
from tactical.ui.panels.ship import damage_tally
from tactical.ui.screens.page import Page
from tactical.ui.text import COUNTERS, Command, Hint, cell, centred, heading, row, ship_name, wrapped


class Result(Page):
    OWN_KEYS: ClassVar[dict[str, str]] = {"r": "replay", "m": "menu"}

    def __init__(self, game: Game, people: list[int]) -> None:
        super().__init__(game.header.setup.terms.name, [self._write], opened_by="back")
        self.game, self.people = game, people

    def hints(self) -> list[Hint]:
        return [
            Hint("r", "watch the replay", "replay"),
            Hint("Esc", "see the map", "back"),
            Hint("m", "menu", "menu"),
            Hint("q", "quit", "quit"),
        ]

    def obey(self, command: Command) -> None:
        if command.name == "quit":
            self.app.exit()
        elif command.name == "menu":
            self.tactical.show_menu()
        elif command.name == "replay":
            self.tactical.watch_replay(self.game.header.setup, self.game.records)
        else:
            super().obey(command)

    def _write(self, width: int) -> list[Text]:
        state = self.game.battle.state
        outcome, totals = state.outcome, tallies(self.game.records)
        assert outcome is not None
        title = "DRAW" if outcome.winner is None else "DEFEAT" if self.people == [1 - outcome.winner] else "VICTORY"
        style = "current" if outcome.winner is None else COUNTERS[outcome.winner]
        summary = f"{verdict(state, outcome)}, after {counted(state.round, 'round')}."
        rows = [
            row(),
            centred(row((f"    {' '.join(title)}    ", style)), width),
            row(),
            *(centred(each, width) for each in wrapped(summary, width)),
            row(),
        ]
        for side in SIDES:
            rows.append(heading(state.terms.sides[side], f"score {outcome.scores[side]:.0f}", width))
            rows.append(row((f"{'':<34}{'Damage':<17}{'' if by_tracks(state) else 'Crew fit':>11}{'Hits':>13}", "dim")))
            for ship in (ship for ship in state.ships.values() if ship.side == side and ship.craft):
                fate = (
                    (ship.trouble.value if ship.disabled else "in action", "text")
                    if ship.status is Status.ACTIVE
                    else (ship.status.value, "text" if ship.status in (Status.DOCKED, Status.DUE) else "bad")
                )
                fit = f"{sum(hands.fit for hands in ship.compartments.hands)}/{ship.design.hull.crew}"
                hits = f"{totals[ship.id].hits} of {totals[ship.id].shots}"
                rows.append(
                    row(
                        "  ",
                        cell(ship_name(ship), 20),
                        " ",
                        cell(fate, 11),
                        cell(damage_tally(state, ship), 17),
                        f"{'' if by_tracks(state) else fit:>11} {hits:>12}",
                    )
                )
            rows.append(row())
        saved = self.game.journal.trouble or f"Saved as {self.game.journal.path.stem}, under Replays in the menu."
        return rows + wrapped((saved, "dim"), width)
