"""The draft of a movement step."""

from dataclasses import replace
from typing import Literal, NamedTuple

from rich.text import Text

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.helm import Helmsman
from tactical.battle import legs
from tactical.battle.decisions import MoveDecision
from tactical.battle.legs import Course, Leg, Legs
from tactical.battle.orders import IllegalOrder, Move, MoveOrder
from tactical.battle.ship import Passing
from tactical.battle.state import State
from tactical.checks import odds, total
from tactical.condition import condition_of, crew_score
from tactical.hexes import QUADRANTS, ZERO_ARCS, Hex
from tactical.report.wording import SHORT_ARCS, counted, percent, plot
from tactical.rules import mines, objectives, terrain
from tactical.rules.courses import PIVOT_SPEED
from tactical.rules.helm import check_modifiers, check_plot, check_slings, courses_for, sling_toward
from tactical.rules.legality import require
from tactical.rules.movement import hold_course
from tactical.rules.sensors import is_tracked
from tactical.rules.sight import declare_passing
from tactical.ui.drafts.draft import Draft, cycled
from tactical.ui.keys import label
from tactical.ui.map.scene import Overlay
from tactical.ui.panels.column import Orders
from tactical.ui.panels.ship import WIDE
from tactical.ui.text import Command, Hint, Part, cell, clickable, flowed, row, selectable, ship_name, wrapped

_PLANS = 5


class Plot(NamedTuple):
    move: Move
    """Its legs may fall short of its speed; the rest is flown straight on."""
    reason: str = ""
    """A plot with a reason is ready-made, and the first step by hand starts it afresh."""

    @property
    def whole(self) -> Move:
        return replace(self.move, legs=legs.straight_on(self.move.legs, self.move.speed))


class MoveDraft(Draft[str, Plot]):
    def __init__(self, view: State, decision: MoveDecision) -> None:
        appraisal = Appraisal(view)
        self.helmsmen = {helm.ship: Helmsman(view, helm, appraisal) for helm in decision.helms}
        self.plans = {
            ship: [Plot(p.move, p.reason) for p in each.plans(_PLANS)] for ship, each in self.helmsmen.items()
        }
        self.trying: Leg | None = None
        """The roll or loop being chosen."""
        super().__init__(view, self.helmsmen, {ship: plans[0] for ship, plans in self.plans.items()})

    def order(self) -> MoveOrder:
        return MoveOrder(tuple(each.whole for each in self.choices.values()))

    @property
    def plot(self) -> Plot:
        chosen = self.choices[self.ship_id]
        return Plot(self._with(self.trying)) if self.trying else chosen

    @property
    def _may_pivot(self) -> bool:
        return self.plot.move.speed <= PIVOT_SPEED and self.helmsmen[self.ship_id].helm.pivots

    def _course(self, move: Move) -> Course:
        ship = self.view.ships[move.ship]
        return legs.trace(ship.at, ship.heading, move.legs)

    def _with(self, leg: Leg) -> Move:
        move, reason = self.choices[self.ship_id]
        return replace(move, legs=(leg,) if reason else (*move.legs, leg))

    def _set(self, move: Move, reason: str = "") -> None:
        move = replace(move, check=None) if move.check == "jink" and not move.speed else move
        check_plot(self.helmsmen[move.ship].helm, move)
        check_slings(self.view.terms.chart, self.view.ships[move.ship], move.legs)
        self.choices[move.ship] = Plot(move, reason)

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
        move, reason = self.plot
        kept: Legs = tuple(leg for leg in move.legs if speed <= PIVOT_SPEED or leg not in legs.PIVOTS)
        while kept and legs.points(kept) > speed:
            kept = kept[:-1]
        self._set(replace(move, speed=speed, legs=kept), reason and "new speed")

    def do_hold(self, _: object) -> None:
        self._set(hold_course(self.ship), "press on" if self.ship.halt else "hold course")

    def do_check(self, _: object) -> None:
        move, helm = self.plot.move, self.helmsmen[self.ship_id].helm
        checks: list[Literal["jink", "push"] | None] = (
            [None, "jink", "push"] if helm.may_jink and move.speed else [None, "push"]
        )
        self._set(replace(move, check=cycled(checks, move.check, 1)), self.plot.reason)

    def do_suggest(self, _: object) -> None:
        self.choices[self.ship_id] = cycled(self.plans[self.ship_id], self.plot, 1)

    def _sling(self) -> Leg | None:
        """The free turn on offer where the plot now ends."""
        move = self.plot.move
        taken = any(leg in legs.SLINGS for leg in move.legs)
        return None if taken else sling_toward(self.view.terms.chart, *self._course(move)[1:])

    def do_sling(self, _: object) -> None:
        leg = self._sling()
        if leg is None:
            raise IllegalOrder("A planet gives one free turn toward it, from on or next to it.")
        self._set(replace(self.plot.move, legs=(*self.plot.move.legs, leg)))

    def do_roll(self, _: object) -> None:
        self._try(Leg.ROLL_RIGHT)

    def do_loop(self, _: object) -> None:
        self._try(Leg.LOOP_ABOUT)

    def _try(self, leg: Leg) -> None:
        check_plot(self.helmsmen[self.ship_id].helm, self._with(leg))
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

    def _passing(self) -> Passing | None:
        """What it will declare, if it ends in an enemy's hex."""
        move = self.plot.whole
        at = self._course(move).at
        shared = any(enemy.at == at for enemy in self.view.fleet(1 - self.ship.side))
        return declare_passing(self.view, self.ship, at, move.half, move.facing) if shared else None

    def _declared(self) -> Passing:
        passing = self._passing()
        if passing is None:
            raise IllegalOrder("That is chosen only when the move ends in an enemy's hex.")
        return passing

    def do_facing(self, _: object) -> None:
        self._set(replace(self.plot.move, facing=cycled(QUADRANTS, self._declared().facing, 1)), self.plot.reason)

    def do_half(self, _: object) -> None:
        self._set(replace(self.plot.move, half=cycled(ZERO_ARCS, self._declared().half, 1)), self.plot.reason)

    def do_shake_off(self, _: object) -> None:
        require(any(lock.target == self.ship_id for lock in self.view.locks), "No tractor beam holds this ship.")
        self._set(replace(self.plot.move, shake_off=not self.plot.move.shake_off), self.plot.reason)

    def pick(self, place: Hex) -> None:
        """Route to a hex, at the nearest speed that gets there. Picking it again tries another heading."""
        self.trying = None
        move, helm = self.plot.whole, self.helmsmen[self.ship_id].helm
        for speed in sorted(helm.speeds, key=lambda speed: abs(speed - move.speed)):
            ends = courses_for(self.ship, helm, speed)
            there = [ends.legs[index] for index in ((ends.q == place.q) & (ends.r == place.r)).nonzero()[0]]
            if there:
                self._set(replace(move, speed=speed, legs=cycled(there, move.legs, 1)), "routed")
                return
        raise IllegalOrder("It cannot end its move there. The rings show where it can, at this speed.")

    def _trouble(self, move: Move) -> str | None:
        course, chart, ship = self._course(move), self.view.terms.chart, self.view.ships[move.ship]
        if terrain.impact(chart, course.path, ship.speed if ship.halt else move.speed):
            return "hits the planet"
        return None if chart.holds(course.at) or objectives.way_out(self.view, ship) else "leaves the map"

    def disaster(self) -> str | None:
        """The captain suggests one only when there is no way out, and then there is nothing to confirm."""
        for ship, chosen in self.choices.items():
            if chosen != self.suggested[ship] and (trouble := self._trouble(chosen.whole)):
                return f"{self.view.ships[ship].label} {trouble}."
        return None

    def overlay(self) -> Overlay:
        move, helmsman = self.plot.whole, self.helmsmen[self.ship_id]
        course = self._course(move)
        ends = courses_for(self.ship, helmsman.helm, move.speed)
        ghosts = {ship: self._course(each.whole)[1:] for ship, each in self.choices.items()}
        target = helmsman.outlook(move).target
        return Overlay(
            selected=self.ship_id,
            ends=tuple(dict.fromkeys(map(Hex, ends.q.tolist(), ends.r.tolist()))),
            path=course.path,
            ghosts=ghosts | {self.ship_id: (course.at, course.heading)},
            focus=(course.at, self.ship.at, *([self.view.ships[target].at] if target else [])),
        )

    def panel(self, width: int) -> Orders:
        rows = [
            clickable(selectable(self._row(ship, width), ship == self.ship_id, width), "select", ship)
            for ship in self.ships
        ]
        return Orders(
            title="MOVE ON" if self.ship.halt else "MOVE",
            corner=self.progress,
            rows=rows,
            selected=self.ships.index(self.ship_id),
            notes=self._notes(width - 1),
        )

    def _row(self, ship_id: str, width: int) -> Text:
        ship, (move, _) = (
            self.view.ships[ship_id],
            self.plot if ship_id == self.ship_id else self.choices[ship_id],
        )
        speed = f"v{ship.speed}" + f"→{move.speed}" * (move.speed != ship.speed and not ship.halt)
        rest = move.speed - legs.points(move.legs)
        steps = row(plot(move.legs) + " " if move.legs or not rest else "", (f"F{rest}" * (rest > 0), "dim"))
        name = cell(ship.label, 11) if width >= WIDE else cell(ship.id, 2)
        return row(
            name,
            ("✓" if ship_id in self.accepted else " ", "good"),
            cell(speed, 6),
            steps,
            (f" {move.check}" * bool(move.check), "good"),
        )

    def _notes(self, width: int) -> list[Text]:
        move, helmsman, plans = self.plot.whole, self.helmsmen[self.ship_id], self.plans[self.ship_id]
        helm, outlook = helmsman.helm, helmsman.outlook(move)
        which = f"Plan {plans.index(self.plot) + 1}/{len(plans)}" if self.plot in plans else "Your plot"
        notes = [clickable(row(which, (f": {self.plot.reason}" * bool(self.plot.reason), "dim")), "suggest")]
        if outlook.target:
            target = self.view.ships[outlook.target]
            tracked = is_tracked(self.view, self.ship.side, target.id)
            bears = (
                f"{counted(outlook.mounts, 'mount')} on "
                if outlook.mounts
                else "No shot at "
                if tracked
                else "No track on "
            )
            where = f" at {outlook.range} {SHORT_ARCS[outlook.arc]}" + "?" * (not target.moved)
            notes.append(
                clickable(row((bears, "dim"), ship_name(target, full=width >= WIDE), (where, "dim")), "help", "range")
            )
            notes.append(
                clickable(
                    row(
                        ("Deal ", "dim"),
                        (f"~{outlook.deal * tracked:.0%}", "good"),
                        (", take ", "dim"),
                        (f"~{outlook.take:.0%}", "warning"),
                    ),
                    "help",
                    "deal",
                )
            )
        limits = [
            f"Points {legs.points(self.plot.move.legs)}/{move.speed}",
            f"Turns {legs.maneuvers(move.legs)}/{helm.maneuvers}",
        ]
        notes += flowed(
            [clickable((each, "dim"), "help", "points") for each in limits]
            + [clickable((f"Speed {helm.slowest}-{helm.fastest}", "dim"), "help", "speed")] * (not helm.halt),
            width,
        )
        return notes + [each for warning in self._warnings(move) for each in wrapped(warning, width)]

    def _about_the_check(self, move: Move) -> Part:
        if move.check is None:
            return (" no maneuver check", "dim")
        steps = total(check_modifiers(self.view, self.ship, move) + condition_of(self.ship).penalties)
        gain = "+1 to +3 against it" if move.check == "jink" else "more maneuvers"
        return f" {move.check}: {percent(odds(crew_score(self.ship), steps).success)} for {gain}"

    def _warnings(self, move: Move) -> list[Part]:
        warnings: list[Part] = []
        if any(self.ship_id in (cable.ship, cable.target) for cable in self.view.cables):
            warnings.append(("The cable snaps unless both ships end on one course.", "tractor"))
        if self._sling():
            warnings.append(clickable(row((label("sling"), "key"), " free turn toward the planet"), "sling"))
        if halt := self.ship.halt:
            why = (
                "A mine marker is ahead: turn away, or"
                if halt.marker
                else "The check won more maneuvers: plot again, or"
            )
            warnings.append(clickable(row((why, "warning"), " ", (label("hold"), "key"), " to press on"), "hold"))
        if self.helmsmen[self.ship_id].helm.may_push:
            warnings.append(clickable(row((label("check"), "key"), self._about_the_check(move)), "check"))
        if any(mines.hostile_to(self.view, self.ship.side, place) for place in self._course(move).path):
            warnings.append(("This move meets a mine marker.", "warning"))
        if trouble := self._trouble(move):
            warnings.append((f"This move {trouble}!", "bad"))
        if terrain.enters_debris(self.view.terms.chart, self._course(move).path):
            warnings.append(("This move crosses debris.", "warning"))
        trailing = {
            "network": self.ship.cloud,
            "chaff": self.ship.chaff_until >= self.view.round,
            "remotes": self.ship.remote,
        }
        changes = (
            move.speed != hold_course(self.ship).speed
            or any(leg is not Leg.FORWARD for leg in move.legs)
            or move.check == "jink"
        )
        if changes and (lost := " and ".join(name for name, out in trailing.items() if out)):
            warnings.append(
                clickable(row((f"Loses the {lost}; ", "network"), (label("hold"), "key"), " holds course"), "hold")
            )
        if passing := self._passing():
            warnings.append(
                clickable(row((label("half"), "key"), f" lie on its {passing.half.removeprefix('zero-')} side"), "half")
            )
            warnings.append(clickable(row((label("facing"), "key"), f" face it with {passing.facing} guns"), "facing"))
        if any(lock.target == self.ship_id for lock in self.view.locks):
            choice = " try to shake off the tractor" if move.shake_off else " submit to the tractor"
            warnings.append(clickable(row((label("shake_off"), "key"), (choice, "tractor")), "shake_off"))
        return warnings

    def hints(self) -> list[Hint]:
        return [
            Hint("n", "plan", "suggest"),
            Hint("↑←→↓", "plot", "up left right down"),
            Hint("+-", "speed", "more less"),
            Hint("r", "roll", "roll"),
            Hint("o", "loop", "loop"),
            Hint("h", "hold course", "hold"),
        ]
