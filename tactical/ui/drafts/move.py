"""The draft of a movement step."""

from dataclasses import replace

from tactical.ai.advice.outlook import Outlook
from tactical.ai.advice.plans import Adviser, Plan
from tactical.ai.captain.appraisal import Appraisal
from tactical.battle import legs
from tactical.battle.decisions import MoveDecision
from tactical.battle.legs import Leg, Legs
from tactical.battle.orders import IllegalOrder, Move, MoveOrder
from tactical.battle.ship import Passing
from tactical.battle.state import State
from tactical.hexes import QUADRANTS, ZERO_ARCS, Hex
from tactical.rules.legality import require
from tactical.rules.movement.courses import PIVOT_SPEED
from tactical.rules.movement.helm import check_plot, check_slings, courses_for
from tactical.rules.moves import hold_course
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels.column import Orders
from tactical.ui.drafts import move_panel
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.plot import Plot
from tactical.ui.look.text import Command, Hint, clickable, selectable
from tactical.ui.widgets.lists import cycled

_MOST_ADVISED_AT_ONCE = 3
"""In a larger step, a ship's plans are worked out only when it is selected."""


class MoveDraft(Draft[str, Plot]):
    def __init__(self, view: State, decision: MoveDecision) -> None:
        appraisal = Appraisal(view)
        hurried = len(decision.helms) > _MOST_ADVISED_AT_ONCE
        self.advisers = {helm.ship: Adviser(view, helm, appraisal, hurried) for helm in decision.helms}
        self.trying: Leg | None = None
        """The roll or loop being chosen."""
        choices = {ship: Plot(each.recommended, ready_made=True) for ship, each in self.advisers.items()}
        super().__init__(view, self.advisers, choices)
        self.adviser.plans  # noqa: B018  a draft opens in a thread, and is drawn outside it

    def without_advice(self) -> dict[str, Plot]:
        return {ship: Plot(hold_course(self.view.ships[ship]), ready_made=True) for ship in self.ships}

    @property
    def adviser(self) -> Adviser:
        return self.advisers[self.ship_id]

    @property
    def outlook(self) -> Outlook:
        return self.adviser.outlook

    @property
    def plans(self) -> list[Plan]:
        """Those that the player is shown."""
        return self.adviser.plans if self.aided else []

    def order(self) -> MoveOrder:
        return MoveOrder(tuple(each.whole for each in self.choices.values()))

    @property
    def plot(self) -> Plot:
        chosen = self.choices[self.ship_id]
        return Plot(self._with(self.trying)) if self.trying else chosen

    @property
    def _may_pivot(self) -> bool:
        return self.plot.move.speed <= PIVOT_SPEED and self.adviser.helm.pivots

    def _with(self, leg: Leg) -> Move:
        move, ready_made = self.choices[self.ship_id]
        return replace(move, legs=(leg,) if ready_made else (*move.legs, leg))

    def _set(self, move: Move, ready_made: bool = False) -> None:
        move = replace(move, check=None) if move.check in ("jink", "feint") and not move.speed else move
        check_plot(self.advisers[move.ship].helm, move)
        check_slings(self.view.terms.chart, self.view.ships[move.ship], move.legs)
        self.choices[move.ship] = Plot(move, ready_made)

    def scroll(self, by: int) -> None:
        self.do_select(self.ships[max(0, min(self.ships.index(self.ship_id) + by, len(self.ships) - 1))])

    def do_up(self, _: object) -> None:
        self._set(self._with(Leg.FORWARD))

    def do_left(self, _: object) -> None:
        self._set(self._with(Leg.PIVOT_LEFT if self._may_pivot else Leg.TURN_LEFT))

    def do_right(self, _: object) -> None:
        self._set(self._with(Leg.PIVOT_RIGHT if self._may_pivot else Leg.TURN_RIGHT))

    def do_down(self, _: object) -> None:
        require(self.plot.move.legs, "No step to take back.")
        self._set(replace(self.plot.move, legs=self.plot.move.legs[:-1]))

    do_erase = do_down

    def do_more(self, _: object) -> None:
        self._set_speed(self.plot.move.speed + 1)

    def do_less(self, _: object) -> None:
        self._set_speed(self.plot.move.speed - 1)

    def _set_speed(self, speed: int) -> None:
        move, ready_made = self.plot
        kept: Legs = tuple(leg for leg in move.legs if speed <= PIVOT_SPEED or leg not in legs.PIVOTS)
        while kept and legs.points(kept) > speed:
            kept = kept[:-1]
        if ready_made:  # no step can be added to it, so no points are left to spend
            kept = legs.straight_on(kept, speed)
        self._set(replace(move, speed=speed, legs=kept), ready_made)

    def do_hold(self, _: object) -> None:
        self._set(hold_course(self.ship), ready_made=True)

    def do_check(self, _: object) -> None:
        move, helm = self.plot.move, self.adviser.helm
        self._set(replace(move, check=cycled([None, *helm.checks_at(move.speed)], move.check, 1)), self.plot.ready_made)

    def do_suggest(self, _: object) -> None:
        moves, now = [plan.move for plan in self.plans], self.plot.whole
        self._set(cycled(moves, now, 1) if now in moves else self.adviser.recommended, ready_made=True)

    def do_plan(self, number: str) -> None:
        """A click on a plan. A key that came just before it may have changed the ship, and so the plans."""
        for plan in self.plans[int(number) : int(number) + 1]:
            self._set(plan.move, ready_made=True)

    def do_sling(self, _: object) -> None:
        leg = self.plot.sling(self.view)
        if leg is None:
            raise IllegalOrder("A planet gives one free turn toward it, from on or next to it.")
        self._set(replace(self.plot.move, legs=(*self.plot.move.legs, leg)))

    def do_roll(self, _: object) -> None:
        self._try(Leg.ROLL_RIGHT)

    def do_loop(self, _: object) -> None:
        self._try(Leg.LOOP_ABOUT)

    def _try(self, leg: Leg) -> None:
        check_plot(self.adviser.helm, self._with(leg))
        self.trying = leg

    def prompt(self) -> list[Hint] | None:
        if self.trying is None:
            return None
        what = "hex to roll into" if self.trying in legs.ROLLS else "heading after the loop"
        return [
            Hint("←→", f"choose the {what}", "left right"),
            Hint("Enter", "plot it", "accept"),
            Hint("Esc", "cancel", "back"),
        ]

    def answer(self, command: Command) -> None:
        assert self.trying is not None
        if command.name in ("left", "right"):
            options = legs.ROLLS if self.trying in legs.ROLLS else legs.LOOPS
            self.trying = cycled(options, self.trying, 1 if command.name == "right" else -1)
            return
        leg, self.trying = self.trying, None
        if command.name in ("accept", "commit"):
            self._set(self._with(leg))

    def _declared(self) -> Passing:
        passing = self.plot.passing(self.view)
        if passing is None:
            raise IllegalOrder("That is chosen only when the move ends in an enemy's hex.")
        return passing

    def do_facing(self, _: object) -> None:
        self._set(replace(self.plot.move, facing=cycled(QUADRANTS, self._declared().facing, 1)), self.plot.ready_made)

    def do_half(self, _: object) -> None:
        self._set(replace(self.plot.move, half=cycled(ZERO_ARCS, self._declared().half, 1)), self.plot.ready_made)

    def do_shake_off(self, _: object) -> None:
        require(any(lock.target == self.ship_id for lock in self.view.locks), "No tractor beam holds this ship.")
        self._set(replace(self.plot.move, shake_off=not self.plot.move.shake_off), self.plot.ready_made)

    def pick(self, place: Hex) -> None:
        """Route to a hex, at the nearest speed that gets there. Picking it again tries another heading."""
        self.trying = None
        move, helm = self.plot.whole, self.adviser.helm
        for speed in sorted(helm.speeds, key=lambda speed: abs(speed - move.speed)):
            ends = courses_for(self.ship, helm, speed)
            there = [ends.legs[index] for index in ((ends.q == place.q) & (ends.r == place.r)).nonzero()[0]]
            if there:
                self._set(replace(move, speed=speed, legs=cycled(there, move.legs, 1)), ready_made=True)
                return
        raise IllegalOrder("It cannot end its move there. The rings show where it can, at this speed.")

    def disaster(self) -> str | None:
        """The captain suggests one only when there is no way out, and then there is nothing to confirm."""
        for ship, chosen in self.choices.items():
            if not (self.aided and chosen == self.suggested[ship]) and (trouble := chosen.trouble(self.view)):
                return f"{self.view.ships[ship].label} {trouble}."
        return None

    def overlay(self) -> Overlay:
        move, adviser = self.plot.whole, self.adviser
        course = self.plot.course(self.view)
        ends = courses_for(self.ship, adviser.helm, move.speed)
        ghosts = {ship: each.course(self.view)[1:] for ship, each in self.choices.items()}
        target = adviser.target_of(move)
        return Overlay(
            selected=self.ship_id,
            reachable=tuple(dict.fromkeys(map(Hex, ends.q.tolist(), ends.r.tolist()))),
            path=course.path,
            ghosts=ghosts | {self.ship_id: (course.at, course.heading)},
            moves=tuple(each.whole for each in (self.choices | {self.ship_id: self.plot}).values()),
            focus=(course.at, self.ship.at, *([self.view.ships[target].at] if target else [])),
        )

    def panel(self, width: int) -> Orders:
        rows = []
        for ship, plot in (self.choices | {self.ship_id: self.plot}).items():
            text = move_panel.ship_row(self.view, plot, ship in self.accepted, width)
            rows.append(clickable(selectable(text, ship == self.ship_id, width), "select", ship))
        return Orders(
            title="MOVE ON" if self.ship.motion.halt else "MOVE",
            corner=self.progress if len(rows) > 1 else "",
            rows=rows if len(rows) > 1 else [],
            selected=self.ships.index(self.ship_id),
            notes=[
                *move_panel.notes(self.adviser, self.plot, self.plans, width - 1),
                *move_panel.left_for_later(self.view, self.ship, width - 1),
            ],
        )

    def hints(self) -> list[Hint]:
        return [
            Hint("n", "next plan", "suggest"),
            Hint("↑←→↓", "plot", "up left right down"),
            Hint("+-", "speed", "more less"),
            Hint("!", "danger", "danger"),
            *(Hint("j", check, "check") for check in self.adviser.helm.checks_at(self.plot.move.speed)[:1]),
            Hint("r", "roll", "roll"),
            Hint("o", "loop", "loop"),
            Hint("h", "hold course", "hold"),
        ]
