"""The draft of a fire step."""

from dataclasses import replace
from typing import Literal

from rich.text import Text

from tactical.ai import captain
from tactical.ai.advice.harm import Harm
from tactical.ai.advice.shots import ShotsOn
from tactical.battle.decisions import FireDecision, Gun
from tactical.battle.orders import FireOrder, IllegalOrder, Shot
from tactical.battle.state import State, Step
from tactical.catalog.rows import Mode
from tactical.hexes import Hex
from tactical.play.standing_orders import StandingOrders
from tactical.report.naming import called
from tactical.report.wording import counted, mark_of, percent
from tactical.rules.fire import gunnery
from tactical.rules.fire.mounts import barrels_ready
from tactical.rules.fire.volleys import Volley, volleys
from tactical.rules.legality import require
from tactical.rules.sight import sight
from tactical.ui.board.map.scene import Arcs, Overlay
from tactical.ui.board.panels.column import Orders
from tactical.ui.board.panels.ship import WIDE
from tactical.ui.drafts import fire_panel
from tactical.ui.drafts.aiming import AimingDraft
from tactical.ui.drafts.fire_at_will import fire_at_will, with_most_hits
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import Hint, clickable, row
from tactical.ui.widgets.lists import cycled

Choice = Shot | Literal["hold", "release"]


class FireDraft(AimingDraft[tuple[str, int], Choice]):
    def __init__(self, view: State, decision: FireDecision, standing: StandingOrders) -> None:
        self.guns = {(gun.ship, gun.mount): gun for gun in decision.guns}
        self.standing = standing.shots
        self._named: set[Shot] = set()
        """Shots that the player named after `t`, which stand even if the captain would have chosen the same."""
        suggestion = captain.fire.fire(view, decision)
        choices: dict[tuple[str, int], Choice] = dict.fromkeys(self.guns, "hold")
        choices |= {(shot.ship, shot.mount): shot for shot in suggestion.shots}
        choices |= dict.fromkeys(suggestion.releases, "release")
        super().__init__(view, (gun.ship for gun in decision.guns), choices)
        self._follow_standing_orders()
        self._shots_on: dict[str, tuple[list[Shot], ShotsOn]] = {}
        self.do_select(self.ship_id)

    def without_advice(self) -> dict[tuple[str, int], Choice]:
        choices: dict[tuple[str, int], Choice] = dict.fromkeys(self.guns, "hold")
        return choices | {(shot.ship, shot.mount): shot for shot in fire_at_will(self.view, self.guns.values())}

    def withhold_advice(self) -> None:
        super().withhold_advice()
        self._follow_standing_orders()

    def _follow_standing_orders(self) -> None:
        for key, shot in self.standing.items():
            legal = key in self.guns and shot.target in self.guns[key].targets
            if legal and not self._is_at_missiles(self.suggested[key]):
                self.choices[key] = shot
        self._opening = dict(self.choices)

    def order(self) -> FireOrder:
        shots = tuple(choice for choice in self.choices.values() if isinstance(choice, Shot))
        return FireOrder(shots, tuple(key for key, choice in self.choices.items() if choice == "release"))

    def _is_at_missiles(self, choice: Choice) -> bool:
        return isinstance(choice, Shot) and choice.target in self.view.salvos

    def committed(self) -> None:
        """A mount that the player left alone keeps its standing order, even if it could not carry it out."""
        for key, choice in self.choices.items():
            if choice != self._opening[key]:
                self.standing.pop(key, None)
            by_hand = choice in self._named or choice not in (self._opening[key], self.suggested[key])
            if by_hand and isinstance(choice, Shot) and not self._is_at_missiles(choice):
                self.standing[key] = replace(choice, also=(), spared=0)

    @property
    def step(self) -> Step:
        assert self.view.turn is not None
        return self.view.turn.step

    @property
    def mounts(self) -> list[int]:
        return [index for index, mount in self.ship.design.mounts.items() if gunnery.fires_in(mount) is self.step]

    @property
    def key(self) -> tuple[str, int]:
        return self.ship_id, self.mounts[self.row]

    def row_count(self) -> int:
        return len(self.mounts)

    def do_select(self, ship: str) -> None:
        super().do_select(ship)
        self.row = next(row for row, mount in enumerate(self.mounts) if (ship, mount) in self.guns)

    def _gun(self) -> Gun:
        require(self.key in self.guns, f"This mount cannot fire: {self._why_idle(self.key[1])}.")
        return self.guns[self.key]

    def _why_idle(self, mount: int) -> str:
        ship, chart = self.ship, self.view.terms.chart
        targets = sorted(gunnery.targets_of(self.view, ship.side), key=lambda target: ship.at.range_to(target.at))
        reasons = (gunnery.why_not(self.view, ship, mount, target, sight(chart, ship, target)) for target in targets)
        return gunnery.why_silent(ship, mount) or next(reasons, None) or "no target"

    def _shot_at(self, gun: Gun, target: str) -> Shot:
        """In the mode that the mount has now, or was suggested."""
        known = [each[gun.ship, gun.mount] for each in (self.choices, self.suggested)]
        mode = next((each.mode for each in known if isinstance(each, Shot)), None)
        return Shot(gun.ship, gun.mount, target, mode) if mode else with_most_hits(self.view, gun, target)

    def _cycle(self, value: object, by: int) -> None:
        self.clicked_row(value)
        gun, now = self._gun(), self.choices.get(self.key)
        options: list[Choice] = [*(self._shot_at(gun, target) for target in gun.targets), "hold"]
        if gun.holding:
            options.append("release")
        plain = replace(now, also=(), spared=0) if isinstance(now, Shot) else now or "hold"
        self.choices[self.key] = cycled(options, plain, by)

    def do_right(self, value: object) -> None:
        self._cycle(value, 1)

    def do_left(self, value: object) -> None:
        self._cycle(value, -1)

    def do_hold(self, _: object) -> None:
        gun = self._gun()
        if self.choices[self.key] != "hold":
            self.choices[self.key] = "hold"
        elif self.suggested[self.key] != "hold":
            self.choices[self.key] = self.suggested[self.key]
        else:
            self.choices[self.key] = self._shot_at(gun, gun.targets[0]) if gun.targets else "release"

    def _shot(self) -> Shot:
        shot = self.choices[self._gun().ship, self.key[1]]
        if not isinstance(shot, Shot):
            raise IllegalOrder(f"Give this mount a target first, with {label('left')} or {label('right')}.")
        return shot

    def do_more(self, _: object) -> None:
        self._spare(-1)

    def do_less(self, _: object) -> None:
        self._spare(1)

    def _spare(self, more: int) -> None:
        shot = self._shot()
        ready = barrels_ready(self.view, self.ship, shot.mount)
        require(0 <= shot.spared + more < ready, f"This mount can fire 1 to {ready} of its barrels.")
        self.choices[self.key] = replace(shot, spared=shot.spared + more)

    def do_mode(self, value: object) -> None:
        self.clicked_row(value)
        gun, shot = self._gun(), self._shot()
        options = [replace(shot, mode=mode, also=()) for mode in gun.modes]
        there = self.view.unit(shot.target).at
        weapon = self.ship.design.mounts[gun.mount].weapon
        beside = [target for target in gun.targets if target != shot.target and self.view.unit(target).at == there]
        others = tuple(target for target in beside if gunnery.may_sweep(self.view, weapon, shot.target, target))
        if others and Mode.AUTOFIRE in gun.modes:
            options.append(replace(shot, mode=Mode.AUTOFIRE, also=others[: gunnery.SWEEP]))
        require(len(options) > 1, f"This weapon has only {shot.mode} fire.")
        self.choices[self.key] = cycled(options, shot, 1)

    def do_contact(self, target: str) -> None:
        self._aim([target])

    def pick(self, place: Hex) -> None:
        asked, self.aiming = self.aiming, None
        there = [target.id for target in gunnery.targets_of(self.view, self.ship.side) if target.at == place]
        require(there, "There is no enemy in that hex.")
        if asked:
            self.aim_all(there[0], asked.whole_fleet)
        else:
            self._aim(there)

    def _aim(self, targets: list[str]) -> None:
        """Aim the selected mount at the next of these that it can fire on."""
        gun, now = self._gun(), self.choices[self.key]
        legal = [target for target in targets if target in gun.targets]
        first = self.view.unit(targets[0])
        reason = gunnery.why_not(self.view, self.ship, gun.mount, first, sight(self.view.terms.chart, self.ship, first))
        require(legal, f"This mount cannot fire at {first.id}: {reason}.")
        self.choices[self.key] = self._shot_at(gun, cycled(legal, now.target if isinstance(now, Shot) else "", 1))

    def _commanded(self, whole_fleet: bool) -> list[Gun]:
        return [gun for gun in self.guns.values() if whole_fleet or gun.ship == self.ship_id]

    def targets_in_reach(self, whole_fleet: bool) -> set[str]:
        return {target for gun in self._commanded(whole_fleet) for target in gun.targets}

    def aim_all(self, target: str, whole_fleet: bool) -> None:
        guns = [gun for gun in self._commanded(whole_fleet) if target in gun.targets]
        require(guns, f"Nothing bears on {mark_of(self.view, target).text}.")
        for gun in guns:
            self.choices[gun.ship, gun.mount] = self._shot_at(gun, target)
            self._named.add(self._shot_at(gun, target))

    def volley(self, shot: Shot) -> Volley:
        """The volley that a shot would be part of, with the ship's other shots as they stand."""
        shots = [
            shot if key == (shot.ship, shot.mount) else choice
            for key, choice in self.choices.items()
            if key[0] == shot.ship
        ]
        return next(
            volley for alike, volley in volleys(self.view, [s for s in shots if isinstance(s, Shot)]) if shot in alike
        )

    def shots_on(self, target: str) -> ShotsOn | None:
        """None for a salvo."""
        if target not in self.view.ships:
            return None
        shots = [shot for shot in self.order().shots if shot.target == target]
        if target not in self._shots_on or self._shots_on[target][0] != shots:
            self._shots_on[target] = shots, ShotsOn(self.view, target, shots)
        return self._shots_on[target][1]

    def harm_of(self, shot: Shot) -> Harm | None:
        together = self.shots_on(shot.target)
        return together.part(shot) if together else None

    def _ship_to_be_harmed(self) -> str | None:
        shot, does_damage = self.choices.get(self.key), self.ship.design.mounts[self.key[1]].weapon.punch
        return shot.target if isinstance(shot, Shot) and does_damage and shot.target in self.view.ships else None

    def overlay(self) -> Overlay:
        ship, gun, choice = self.ship, self.guns.get(self.key), self.choices.get(self.key)
        shots = [self._shot_at(gun, target) for target in reversed(gun.targets)] if gun else []
        shots += [choice] if isinstance(choice, Shot) else []
        aim = self.view.unit(choice.target).at if isinstance(choice, Shot) else None
        return Overlay(
            selected=ship.id,
            arcs=Arcs(ship.at, ship.heading, ship.design.mounts[self.key[1]]),
            aim=aim,
            target=self._ship_to_be_harmed(),
            labels={self.view.unit(s.target).at: percent(self.volley(s).chances(s.mount).any_hit) for s in shots},
            focus=(ship.at, *([aim] if aim else [])),
        )

    def panel(self, width: int) -> Orders:
        wide = width >= WIDE
        rows = self.selectable_rows((self._row(number, mount, wide) for number, mount in enumerate(self.mounts)), width)
        return Orders(
            title="FIRE" if self.step is Step.FIRE_BEAMS else "SPECIAL WEAPONS",
            corner=self.progress,
            columns=fire_panel.COLUMNS if wide else None,
            rows=rows,
            selected=self.row,
            notes=self._notes(width - 1),
        )

    def _row(self, number: int, index: int, wide: bool) -> Text:
        name = fire_panel.mount_cells(self.ship.design.mounts[index], wide)
        choice = self.choices.get((self.ship_id, index))
        if choice is None:
            return row((name.plain + self._why_idle(index), "dim"))
        if isinstance(choice, Shot):
            volley, selected = self.volley(choice), number == self.row
            cells = fire_panel.shot_cells(self.view, choice, volley, number, selected=selected, wide=wide)
            return row(name, cells, fire_panel.harm_column(self.harm_of(choice), selected) if wide else "")
        held = self.guns[self.ship_id, index].holding
        caught = held and (called(self.view, held).text)
        idle = f"release {caught}" if choice == "release" else f"keep lock on {caught}" if held else "hold fire"
        return row(name, clickable((idle, "tractor" if held else "dim"), "right", number))

    def _notes(self, width: int) -> list[Text]:
        shot = self.choices.get(self.key)
        if not isinstance(shot, Shot):
            return fire_panel.idle_notes(self.ship.design.mounts[self.key[1]], width)
        notes = fire_panel.shot_notes(self.view, shot, self.volley(shot), shot == self.standing.get(self.key), width)
        if all_shots := self.shots_on(shot.target):
            mounts = counted(len(all_shots), "mount")
            notes[:0] = fire_panel.harm_note(self.view, mounts, shot.target, all_shots.together, width)
        return notes

    def hints(self) -> list[Hint]:
        several = len(self.ships) > 1
        return [
            Hint("↑↓", "mount", "up down"),
            Hint("←→", "target", "left right"),
            *([Hint("tT", "aim all", "all_on_one fleet_on_one")] if several else []),
            Hint("m", "mode", "mode"),
            Hint("h", "hold", "hold"),
            *([Hint("t", "all on one", "all_on_one")] if not several else []),
        ]
