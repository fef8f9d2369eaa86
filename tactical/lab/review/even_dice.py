"""Dice that find a mean in fewer rolls than fair ones would."""

from tactical.dice import Dice


class MiddlingDice:
    """Every die falls in its middle. They must not roll for the edge, where they would tie for ever."""

    position = 0

    def roll(self, sides: int) -> int:
        return (sides + 1) // 2

    def fraction(self) -> float:
        return 0.5


class Spread:
    """Dice for several tries at one thing. Each try's are fair, but between them every die covers its range evenly."""

    def __init__(self, dice: Dice, tries: int) -> None:
        self._dice, self._tries = dice, tries
        self._dealt: list[list[float]] = []

    def draw(self, position: int, attempt: int) -> float:
        while len(self._dealt) <= position:
            bands = sorted(range(self._tries), key=lambda _: self._dice.fraction())
            self._dealt.append([(band + self._dice.fraction()) / self._tries for band in bands])
        return self._dealt[position][attempt]


class SpreadDice:
    """One try's share of a `Spread`."""

    def __init__(self, spread: Spread, attempt: int) -> None:
        self._spread, self._attempt, self.position = spread, attempt, 0

    def roll(self, sides: int) -> int:
        return int(self.fraction() * sides) + 1

    def fraction(self) -> float:
        self.position += 1
        return self._spread.draw(self.position - 1, self._attempt)
