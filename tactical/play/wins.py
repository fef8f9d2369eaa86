"""The bundled scenarios that the player has won, kept one to a line in a file that is only ever added to."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tactical.ai import BOTS
from tactical.battle.setup import SIDES, Setup, enemy_of
from tactical.battle.state import Outcome
from tactical.files.forms import Document
from tactical.files.home import home_folder
from tactical.saves.save_format import HUMAN, Header, same_setup
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.loading import load_scenario


class Win(NamedTuple):
    scenario: str
    side: int
    opponent: str
    unaided: bool

    def outdoes(self, other: "Win") -> bool:
        same_battle = (self.scenario, self.side) == (other.scenario, other.side)
        return same_battle and self != other and _rank(self) >= _rank(other) and self.unaided >= other.unaided


def _rank(win: Win) -> int:
    return list(BOTS).index(win.opponent)


def _file() -> Path:
    return home_folder() / "wins.txt"


def _line(win: Win) -> str:
    return f"{win.scenario} side-{win.side + 1} {win.opponent} {'unaided' if win.unaided else 'aided'}"


def win_in(header: Header, outcome: Outcome) -> Win | None:
    """A person's win over a bot, in a bundled scenario as it comes. A branch is a second try, and does not count."""
    if any(header.tickets):  # a guest's wins are not the host's
        return None
    side = outcome.winner
    if side is None or header.origins or header.players[side] != HUMAN or header.players[enemy_of(side)] not in BOTS:
        return None
    scenario = _bundled_as(header.setup)
    return Win(scenario, side, header.players[enemy_of(side)], header.unaided) if scenario else None


def _bundled_as(setup: Setup) -> str | None:
    """Either damage model will do, as the menu offers both."""
    for key, path in bundled_scenarios().items():
        if Document.read(path).root.plain()["name"] == setup.terms.name:
            bundled = load_scenario(str(path))
            if same_setup(replace(bundled, terms=replace(bundled.terms, damage=setup.terms.damage)), setup):
                return key
    return None


def remember(win: Win) -> None:
    """Raises OSError if the disk refuses."""
    _file().parent.mkdir(parents=True, exist_ok=True)
    with _file().open("ab") as file:
        # Starting on a new line keeps a win from joining a line that was cut short.
        file.write(f"\n{_line(win)}".encode())
        file.flush()
        os.fsync(file.fileno())


def best_wins() -> list[Win]:
    """Those that no other outdoes, over the strongest opponent first. A line that is no win is passed over."""
    try:
        lines = {
            " ".join(line.split()) for line in _file().read_text("utf-8-sig", errors="replace").lower().splitlines()
        }
    except OSError:
        return []
    possible = (
        Win(scenario, side, opponent, unaided)
        for opponent in reversed(BOTS)
        for unaided in (True, False)
        for side in SIDES
        for scenario in bundled_scenarios()
    )
    wins = [win for win in possible if _line(win) in lines]
    return [win for win in wins if not any(other.outdoes(win) for other in wins)]
