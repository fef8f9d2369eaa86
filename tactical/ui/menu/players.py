"""Who plays a battle, and under which damage model."""

from collections.abc import Sequence
from dataclasses import replace

from tactical.ai import BOTS, HUMAN
from tactical.battle.setup import Setup, enemy_of
from tactical.damage import DEFAULT_DAMAGE, RESOLVERS
from tactical.report.lines import SIDE_TONES
from tactical.saves.save_format import LONGEST_NAME
from tactical.ui.menu.chooser import Choice, Chooser, Typed
from tactical.ui.navigation import StartBattle
from tactical.ui.widgets.lists import cycled

OPPONENTS = {
    "cadet": "The cadet charges the nearest ship.",
    "captain": "The captain weighs its moves by the odds.",
    "admiral": "The admiral looks ahead, times its jinks, and works its ships together.",
    HUMAN: "Hot-seat: two players take turns at this keyboard.",
}
_MODELS = {
    "compartments": "Hits wreck compartments, and the crew and systems inside them.",
    "tracks": "Hits fill stun, wound, mortal and critical boxes, as Warships prints it.",
}


class Players:
    def __init__(self, opponent: str, hot_seat_allowed: bool = True, damage: str = DEFAULT_DAMAGE) -> None:
        self.opponents = [*BOTS, HUMAN] if hot_seat_allowed else [*BOTS]
        self.opponent, self.damage = opponent, damage
        self.side = 0
        self.names = [Typed(longest=LONGEST_NAME, placeholder="type a name") for _ in range(2)]

    def choices(self, sides: Sequence[str], either_side: bool = True) -> list[Choice]:
        shown = "a friend" if self.opponent == HUMAN else self.opponent
        rows = [Choice("Opponent", OPPONENTS[self.opponent], value=shown, turn=self._turn_opponent)]
        toned = [(name, tone.value) for name, tone in zip(sides, SIDE_TONES, strict=True)]
        if self.opponent == HUMAN:
            about = "Who commands this side? A name is optional."
            rows += [Choice(side, about, typed=name) for side, name in zip(toned, self.names, strict=True)]
        elif either_side:
            rows.append(Choice("You command", "Take either side.", value=toned[self.side], turn=self._turn_side))
        else:
            rows.append(Choice("You command", "The first fleet is yours.", value=toned[0]))
        return [self.damage_choice(), *rows]

    def damage_choice(self) -> Choice:
        return Choice("Damage", _MODELS[self.damage], value=self.damage, turn=self._turn_damage)

    def begin(self, screen: Chooser, setup: Setup) -> None:
        players = (self.opponent, HUMAN) if self.side else (HUMAN, self.opponent)
        first, second = (name.text if self.opponent == HUMAN else "" for name in self.names)
        screen.post_message(StartBattle(screen, self.under_their_model(setup), players, names=(first, second)))

    def under_their_model(self, setup: Setup) -> Setup:
        return replace(setup, terms=replace(setup.terms, damage=self.damage))

    def _turn_opponent(self, by: int) -> None:
        self.opponent = cycled(self.opponents, self.opponent, by)

    def _turn_side(self, _: int) -> None:
        self.side = enemy_of(self.side)

    def _turn_damage(self, by: int) -> None:
        self.damage = cycled(list(RESOLVERS), self.damage, by)
