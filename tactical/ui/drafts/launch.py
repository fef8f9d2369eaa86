"""The draft of a step in which things leave the ship: bombs, launches, and what is deployed in answer."""

from math import ceil
from typing import Any

from tactical.ai.advice import suggestions
from tactical.battle.decisions import DeployDecision, LaunchDecision, Rack
from tactical.battle.orders import DeployOrder, IllegalOrder, Launch, LaunchOrder, Lay
from tactical.battle.state import State, Step
from tactical.hexes import Hex
from tactical.rules.flights import SALVO
from tactical.rules.legality import require
from tactical.ships.design import PATTERN
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels.column import Orders
from tactical.ui.board.panels.ship import WIDE
from tactical.ui.drafts.aiming import AimingDraft
from tactical.ui.drafts.launch_rows import EXPENDABLES, ExpendableRow, LaunchRow, MineRow, RackRow, SalvoRow
from tactical.ui.look.text import Hint, row

_ROWS_PER_RACK = 3
_TITLES = {Step.BOMBS: "BOMBS", Step.LAUNCH: "LAUNCH", Step.DEPLOY: "COUNTERMEASURES"}


class LaunchDraft(AimingDraft[LaunchRow, Any]):
    def __init__(self, view: State, decision: LaunchDecision | DeployDecision) -> None:
        self.deploying = isinstance(decision, DeployDecision)
        choices: dict[LaunchRow, Any] = {}
        if isinstance(decision, DeployDecision):
            answer = suggestions.countermeasures(view, decision)
            for kind in EXPENDABLES:
                chosen = dict(answer.probes) if kind == "probes" else dict.fromkeys(getattr(answer, kind), "deploy")
                choices |= {
                    ExpendableRow(view, view.ships[ship], kind): chosen.get(ship) for ship in getattr(decision, kind)
                }
            choices |= _rack_rows(view, SalvoRow, decision.racks, answer.launches, per_row=None)
        else:
            launches = suggestions.launches(view, decision)
            choices |= _rack_rows(view, SalvoRow, decision.racks, launches.launches, per_row=SALVO)
            choices |= _rack_rows(view, MineRow, decision.minelayers, launches.lays, per_row=PATTERN)
        super().__init__(view, (ship for ship in view.ships if any(each.ship.id == ship for each in choices)), choices)

    def without_advice(self) -> dict[LaunchRow, Any]:
        return dict.fromkeys(self.choices)

    def order(self) -> LaunchOrder | DeployOrder:
        chosen = {each: choice for each, choice in self.choices.items() if choice}
        launches = tuple(choice for choice in chosen.values() if isinstance(choice, Launch))
        if not self.deploying:
            return LaunchOrder(launches, tuple(choice for choice in chosen.values() if isinstance(choice, Lay)))

        def using(kind: str) -> dict[str, str]:
            return {
                each.ship.id: choice
                for each, choice in chosen.items()
                if isinstance(each, ExpendableRow) and each.kind == kind
            }

        networks, chaff, decoys, remotes, probes = map(using, EXPENDABLES)
        return DeployOrder(
            tuple(networks), tuple(chaff), tuple(decoys), tuple(remotes), tuple(probes.items()), launches
        )

    @property
    def launch_rows(self) -> list[LaunchRow]:
        return [each for each in self.choices if each.ship.id == self.ship_id]

    @property
    def selected_row(self) -> LaunchRow:
        return self.launch_rows[self.row]

    @property
    def choice(self) -> Any:
        return self.choices[self.selected_row]

    def row_count(self) -> int:
        return len(self.launch_rows)

    def _room(self) -> int:
        return self._room_of(self.selected_row) if isinstance(self.selected_row, RackRow) else 0

    def _room_of(self, rack_row: RackRow) -> int:
        """How many rounds a row could send, given its ship's other rows."""
        rack = rack_row.rack
        others = [
            (r.rack, r.rounds(self.choices[r]))
            for r in self.choices
            if isinstance(r, RackRow) and r.ship.id == rack.ship and r is not rack_row
        ]
        from_launcher = sum(count for other, count in others if other.launcher == rack.launcher)
        return min(rack.rate - from_launcher, rack.left - sum(count for other, count in others if other == rack))

    def do_right(self, value: object) -> None:
        self.clicked_row(value)
        self.choices[self.selected_row] = self.selected_row.cycled(self.choice, 1, self._room())

    def do_left(self, _: object) -> None:
        self.choices[self.selected_row] = self.selected_row.cycled(self.choice, -1, self._room())

    def do_hold(self, _: object) -> None:
        self.choices[self.selected_row] = None if self.choice else self.selected_row.cycled(None, 1, self._room())

    def do_more(self, _: object) -> None:
        self.choices[self.selected_row] = self.selected_row.counted(self.choice, 1, self._room())

    def do_less(self, _: object) -> None:
        self.choices[self.selected_row] = self.selected_row.counted(self.choice, -1, self._room())

    def do_count(self, value: int) -> None:
        """A click on the number sends one more, or starts again from none."""
        self.row = value
        full = isinstance(self.choice, Launch) and self.choice.count >= self._room()
        self.choices[self.selected_row] = None if full else self.selected_row.counted(self.choice, 1, self._room())

    def do_contact(self, target: str) -> None:
        if not isinstance(self.selected_row, SalvoRow):
            raise IllegalOrder("This row takes no target.")
        self.choices[self.selected_row] = self.selected_row.aimed(self.choice, target, self._room())

    def _salvo_rows(self, whole_fleet: bool) -> list[SalvoRow]:
        return [each for each in (self.choices if whole_fleet else self.launch_rows) if isinstance(each, SalvoRow)]

    def targets_in_reach(self, whole_fleet: bool) -> set[str]:
        targets = {target for each in self._salvo_rows(whole_fleet) for target in each.rack.targets}
        require(targets, "There is nothing here to aim.")
        return targets

    def aim_all(self, target: str, whole_fleet: bool) -> None:
        """Each row keeps its number, and a row that was held sends what its launcher has room for."""
        able = [each for each in self._salvo_rows(whole_fleet) if target in each.rack.targets]
        require(able, "No launcher can attack that now.")
        for each in able:
            if room := self._room_of(each):
                self.choices[each] = each.aimed(self.choices[each], target, room)

    def pick(self, place: Hex) -> None:
        if asked := self.aiming:
            self.aiming = None
            there = [target for target in asked.marks.values() if self.view.unit(target).at == place]
            require(there, "There is nothing in that hex that these can attack.")
            self.aim_all(there[0], asked.whole_fleet)
            return
        self.choices[self.selected_row] = self.selected_row.picked(self.choice, place, self._room())

    def overlay(self) -> Overlay:
        return self.selected_row.overlay(self.choice)

    def panel(self, width: int) -> Orders:
        assert self.view.turn is not None
        wide = width >= WIDE
        texts = (each.text(self.choices[each], number, wide) for number, each in enumerate(self.launch_rows))
        return Orders(
            title=_TITLES[self.view.turn.step],
            corner=self.progress,
            columns=row((" Ordnance     Send  Target        Hit", "dim")) if wide and not self.deploying else None,
            rows=self.selectable_rows(texts, width),
            selected=self.row,
            notes=self.selected_row.notes(self.choice, width - 1),
        )

    def hints(self) -> list[Hint]:
        return [
            Hint("↑↓", "row", "up down"),
            Hint("←→", "choose", "left right"),
            Hint("tT", "aim all", "all_on_one fleet_on_one"),
            Hint("h", "hold", "hold"),
            Hint("+-", "number", "more less"),
        ]


def _rack_rows(
    view: State, kind: type[RackRow], racks: tuple[Rack, ...], suggested: tuple[Any, ...], per_row: int | None
) -> dict[LaunchRow, Any]:
    """A few rows for each rack, so that it can split its fire. With no `per_row`, one is enough."""
    choices: dict[LaunchRow, Any] = {}
    for rack in racks:
        own = [each for each in suggested if (each.ship, each.load) == (rack.ship, rack.load)]
        rows = max(len(own), min(_ROWS_PER_RACK, ceil(min(rack.left, rack.rate) / per_row)) if per_row else 1)
        choices |= {kind(view, view.ships[rack.ship], rack): choice for choice in [*own, *[None] * rows][:rows]}
    return choices
