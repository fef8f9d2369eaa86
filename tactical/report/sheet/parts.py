"""What a record sheet is made of, whatever it is printed on. All text in it is plain text."""

from dataclasses import dataclass

from tactical.hexes import Arc
from tactical.ships.design import Design


@dataclass(frozen=True, slots=True)
class Budget:
    name: str
    used: float
    available: float
    unit: str
    binding: bool
    """Whether a ship that exceeds it is illegal."""

    @property
    def over(self) -> bool:
        return self.used > self.available

    @property
    def tone(self) -> str:
        return "good" if not self.over else "bad" if self.binding else "warning"

    @property
    def share(self) -> float:
        return min(1, self.used / self.available) if self.available else float(self.over)

    @property
    def figures(self) -> str:
        return f"{self.used:,g} of {self.available:,g}"

    @property
    def margin(self) -> str:
        return f"{round(abs(self.available - self.used), 2):,g} {'over' if self.over else 'free'}"


@dataclass(frozen=True, slots=True)
class TickBoxes:
    """To be crossed off in play."""

    count: int


Row = tuple[str | TickBoxes, ...]


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    columns: tuple[str, ...]
    rows: list[Row]
    legend: str = ""


@dataclass(frozen=True, slots=True)
class FireDiagram:
    arcs: dict[Arc, dict[str, int]]
    """For each arc, the barrels of each weapon that bear on it."""
    title: str = "Fire diagram"

    def barrels(self, arc: Arc) -> int:
        return sum(self.arcs[arc].values())


@dataclass(frozen=True, slots=True)
class PlannedZone:
    name: str
    column: int
    row: int
    """Both from 0, at the port side and the bow. A zone is two rows deep."""
    load: str
    compartments: TickBoxes


@dataclass(frozen=True, slots=True)
class Plan:
    title: str
    zones: list[PlannedZone]
    legend: str


@dataclass(frozen=True, slots=True)
class DeckPlan:
    design: Design
    legend: str
    title: str = "Deck plan"


Part = Table | FireDiagram | Plan | DeckPlan


@dataclass(frozen=True, slots=True)
class Remark:
    """A problem with a design, in words that need no file."""

    text: str
    illegal: bool

    def __str__(self) -> str:
        return f"{'Illegal' if self.illegal else 'Warning'}: {self.text}"


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    role: str
    facts: list[tuple[str, str]]
    budgets: list[Budget]
    parts: list[Part]
    remarks: list[Remark]
