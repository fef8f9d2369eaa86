"""The draft of a launch step."""

from dataclasses import replace

from rich.text import Text

from tactical.ai import captain
from tactical.ai.captain.worth import rounds_to_arrive
from tactical.battle.decisions import LaunchDecision, Rack
from tactical.battle.orders import Launch, LaunchOrder
from tactical.battle.state import State
from tactical.hexes import Hex
from tactical.report.record_sheet import firepower
from tactical.report.wording import counted, percent
from tactical.rules import launch, network
from tactical.rules.legality import require
from tactical.rules.missiles import salvo_volley
from tactical.rules.sight import aspect
from tactical.rules.volleys import Volley
from tactical.ui.drafts.draft import Draft, cycled
from tactical.ui.map.scene import Overlay
from tactical.ui.panels import odds
from tactical.ui.panels.column import Orders
from tactical.ui.panels.ship import WIDE
from tactical.ui.text import Hint, cell, clickable, row, selectable, ship_name, shortened, wrapped

Slot = tuple[Rack, int]
"""A row for each salvo that a rack could launch. A count of 0 holds it."""


class LaunchDraft(Draft[Slot, Launch]):
    def __init__(self, view: State, decision: LaunchDecision) -> None:
        self.decision = decision
        suggested = captain.ordnance.launch(view, decision).launches
        choices: dict[Slot, Launch] = {}
        for rack in decision.racks:
            here = view.ships[rack.ship].at
            held = Launch(
                rack.ship,
                rack.load,
                0,
                min(decision.targets, key=lambda each: here.range_to(view.ships[each].at)),
            )
            own = iter([each for each in suggested if (each.ship, each.load) == (rack.ship, rack.load)])
            choices |= {(rack, slot): next(own, held) for slot in range(0, min(rack.left, rack.rate), launch.SALVO)}
        super().__init__(view, (rack.ship for rack in decision.racks), choices)

    def order(self) -> LaunchOrder:
        return LaunchOrder(tuple(each for each in self.choices.values() if each.count))

    @property
    def slots(self) -> list[Slot]:
        return [slot for slot in self.choices if slot[0].ship == self.ship_id]

    @property
    def chosen(self) -> Launch:
        return self.choices[self.slots[self.row]]

    def row_count(self) -> int:
        return len(self.slots)

    def _most(self) -> int:
        """How many this row could launch, given the other rows."""
        rack, _ = slot = self.slots[self.row]
        others = [(other, self.choices[other, number].count) for other, number in self.slots if (other, number) != slot]
        from_launcher = sum(count for other, count in others if other.launcher == rack.launcher)
        return min(
            launch.SALVO,
            rack.rate - from_launcher,
            rack.left - sum(count for other, count in others if other == rack),
        )

    def _set(self, count: int, target: str | None = None) -> None:
        require(0 <= count <= self._most(), f"This launcher can send 0 to {self._most()} in this salvo.")
        self.choices[self.slots[self.row]] = replace(self.chosen, count=count, target=target or self.chosen.target)

    def do_contact(self, target: str) -> None:
        self._set(self.chosen.count or self._most(), target)

    def do_right(self, value: object) -> None:
        self.clicked_row(value)
        self.do_contact(cycled(self.decision.targets, self.chosen.target, int(self.chosen.count > 0)))

    def do_left(self, _: object) -> None:
        self.do_contact(cycled(self.decision.targets, self.chosen.target, -int(self.chosen.count > 0)))

    def do_more(self, _: object) -> None:
        self._set(self.chosen.count + 1)

    def do_less(self, _: object) -> None:
        self._set(self.chosen.count - 1)

    def do_count(self, value: int) -> None:
        self.row = value
        self._set((self.chosen.count + 1) % (self._most() + 1))

    def do_hold(self, _: object) -> None:
        self._set(0 if self.chosen.count else self._most())

    def pick(self, place: Hex) -> None:
        there = [target for target in self.decision.targets if self.view.ships[target].at == place]
        require(there, "There is no enemy ship in that hex.")
        self.do_contact(cycled(there, self.chosen.target, 1))

    def _volley(self, chosen: Launch) -> Volley:
        return salvo_volley(self.view, launch.on_the_rail(self.view, chosen))

    def overlay(self) -> Overlay:
        there = self.view.ships[self.chosen.target].at
        return Overlay(selected=self.ship_id, aim=there if self.chosen.count else None, focus=(self.ship.at, there))

    def panel(self, width: int) -> Orders:
        wide = width >= WIDE
        rows = [
            clickable(selectable(self._row(n, slot, wide), n == self.row, width), "row", n)
            for n, slot in enumerate(self.slots)
        ]
        columns = row((" Missile      Send  Target        Hit", "dim")) if wide else None
        return Orders(
            title="LAUNCH",
            corner=self.progress,
            columns=columns,
            rows=rows,
            selected=self.row,
            notes=self._notes(width - 1),
        )

    def _row(self, number: int, slot: Slot, wide: bool) -> Text:
        chosen, size = self.choices[slot], 12 if wide else 7
        name = cell(shortened(self.ship.design.loads[chosen.load][1].name, size), size + 1)
        count = clickable(cell(f"{chosen.count}/{slot[0].left}", 6), "count", number)
        if not chosen.count:
            return row(name, count, clickable(("hold", "dim"), "right", number))
        target = clickable(cell(ship_name(self.view.ships[chosen.target]), size), "right", number)
        return row(
            name,
            count,
            target,
            cell((percent(self._volley(chosen).chances().any_hit), "strong"), 5, right=True),
        )

    def _notes(self, width: int) -> list[Text]:
        chosen = self.chosen
        target, load = self.view.ships[chosen.target], self.ship.design.loads[chosen.load][1]
        flights = rounds_to_arrive(self.view, launch.on_the_rail(self.view, chosen))
        arrival = (
            f"Reaches {target.id} in about {counted(flights, 'round')}"
            if flights
            else f"Would burn out short of {target.id}"
        )
        notes = wrapped((arrival, "dim" if flights else "warning"), width)
        if not chosen.count:
            return [*wrapped((f"Firepower {firepower(load.punch)}", "dim"), width), *notes]
        volley = self._volley(chosen)
        notes += odds.to_hit(volley.score, volley.attempts(), width)
        notes += odds.on_a_hit(
            self.view,
            target,
            load.punch,
            volley.score,
            volley.attempts(),
            aspect(target, self.ship.at),
            width,
        )
        if target.cloud or network.deployments_left(target) > 0:
            notes += wrapped((f"{target.id}'s network may thin it first", "network"), width)
        return notes

    def hints(self) -> list[Hint]:
        return [
            Hint("↑↓", "rack", "down"),
            Hint("←→", "target", "right"),
            Hint("h", "hold or send", "hold"),
            Hint("+", "more", "more"),
            Hint("-", "fewer", "less"),
        ]
