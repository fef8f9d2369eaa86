"""The draft of a power step: the order in which power is shared, and what is switched off."""

from dataclasses import replace

from rich.text import Text

from tactical.ai import captain
from tactical.battle.decisions import PowerDecision
from tactical.battle.orders import IllegalOrder, PowerOrder
from tactical.battle.power import Draw, PowerSettings
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog import rows
from tactical.condition import condition_with
from tactical.report.item_notes import notes
from tactical.rules.legality import require
from tactical.rules.movement.helm import acceleration
from tactical.rules.power import sharing
from tactical.ui.board.panels.column import Orders
from tactical.ui.drafts.draft import Draft
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import Hint, cell, clickable, row, shortened, wrapped

PowerLine = Draw | rows.Defense | None
"""A draw to rank, a defense to switch, or None for the active sensors."""


class PowerDraft(Draft[str, PowerSettings]):
    def __init__(self, view: State, decision: PowerDecision) -> None:
        # What the player has set before stands; only untouched ships take the captain's advice.
        advised = dict(captain.power.settle(view, decision).settings)
        choices = {
            ship: view.ships[ship].power_settings
            if view.ships[ship].power_settings.first
            else replace(advised[ship], first=())
            for ship in decision.ships
        }
        super().__init__(view, decision.ships, choices)
        self.suggested = advised

    def without_advice(self) -> dict[str, PowerSettings]:
        return {ship: self.view.ships[ship].power_settings for ship in self.ships}

    def order(self) -> PowerOrder:
        return PowerOrder(tuple(self.choices.items()))

    @property
    def planned(self) -> Ship:
        return self.ship.but(self.choices[self.ship_id])

    @property
    def lines(self) -> list[PowerLine]:
        ship, systems = self.planned, self.ship.design.systems
        wanted = sharing.needs(self.view, ship)
        draws = [
            draw
            for draw in ship.power_settings.priority
            if draw is Draw.WEAPONS or any(points for _, points in wanted[draw])
        ]
        defenses = dict.fromkeys(system.defense for system in systems if system.defense and system.defense.power)
        radar = [None] if any(system.sensor is not None and system.sensor.radiates for system in systems) else []
        return [*radar, *defenses, *draws]

    def row_count(self) -> int:
        return len(self.lines)

    def _set(self, settings: PowerSettings) -> None:
        line = self.lines[self.row]
        self.choices[self.ship_id] = settings
        self.row = self.lines.index(line)

    def do_suggest(self, _: object) -> None:
        self.choices[self.ship_id], self.row = self.suggested[self.ship_id], 0

    def do_more(self, _: object) -> None:
        self._rank(-1)

    def do_less(self, _: object) -> None:
        self._rank(1)

    def _rank(self, by: int) -> None:
        lines, settings = self.lines, self.choices[self.ship_id]
        draw, passed = lines[self.row], lines[self.row + by] if 0 <= self.row + by < len(lines) else None
        if not isinstance(draw, Draw):
            raise IllegalOrder(f"This row is a switch: {label('left')} or {label('right')} throws it.")
        require(isinstance(passed, Draw), f"It is already served {'first' if by < 0 else 'last'}.")
        swapped = {draw: passed, passed: draw}
        self._set(replace(settings, first=tuple(Draw(str(swapped.get(each, each))) for each in settings.priority)))

    def do_left(self, value: object) -> None:
        self._throw(value, -1)

    def do_right(self, value: object) -> None:
        self._throw(value, 1)

    def _throw(self, value: object, by: int) -> None:
        self.clicked_row(value)
        line, settings = self.lines[self.row], self.choices[self.ship_id]
        if isinstance(line, Draw):
            self._rank(by)
        elif line is None:
            self._set(replace(settings, silent=not settings.silent))
        elif self._is_on(line):
            self._set(replace(settings, off=(*settings.off, line.id)))
        else:
            rivals = [other.id for other in sharing.rival_defenses(self.ship) if line.excludes(other)]
            off = tuple(each for each in dict.fromkeys((*settings.off, *rivals)) if each != line.id)
            self._set(replace(settings, off=off))

    def _is_on(self, defense: rows.Defense) -> bool:
        return any(guard.row.id == defense.id for guard in condition_with(self.planned, ()).guards)

    def panel(self, width: int) -> Orders:
        shared, given = sharing.shared_out(self.view, self.planned)
        wanted = {
            draw: sum(points for _, points in needs) for draw, needs in sharing.needs(self.view, self.planned).items()
        }
        texts = []
        for number, line in enumerate(self.lines):
            if isinstance(line, Draw):
                served = f"{given[line]:.3g}/{wanted[line]:.3g}", "warning" if line in shared.short else "dim"
                arrows = clickable(("▲", "key"), "left", number), clickable(("▼", "key"), "right", number)
                name, shown = line.value.capitalize(), row(served, " ", *arrows)
            else:
                on = self._is_on(line) if line else not self.planned.power_settings.silent
                name = line.name if line else "Active sensors"
                shown = clickable(("on", "good") if on else ("off", "warning"), "right", number)
            texts.append(row(cell(shortened(name, width - 13), width - 13), cell(shown, 11, right=True)))
        table = self.selectable_rows(texts, width)
        outlook = self._outlook(replace(self.planned, power=shared), width - 1)
        return Orders(title="POWER", corner=self.progress, rows=table, selected=self.row, notes=outlook)

    def _outlook(self, ship: Ship, width: int) -> list[Text]:
        charged = sum(sharing.barrels_charged(ship, index) for index in ship.design.mounts if ship.health[index].works)
        helm = f"acceleration {acceleration(self.view, ship):.2g}" if sharing.can_maneuver(ship) else "no maneuvers"
        stored = f", {ship.power.stored:.3g} stored" if sharing.storage(ship) else ""
        summary = (
            f"Makes {sharing.output(ship)}{stored}: {charged} of {ship.design.weapon_barrels} barrels ready, {helm}."
        )
        line = self.lines[self.row]
        if isinstance(line, Draw):
            about = f"Served top first: {label('left')} moves this up, and {label('right')} down."
        else:
            about = notes(line) if line else "Radar tracks best, but EM detectors and seekers hear it."
        return [*wrapped(clickable(summary, "help", "power"), width), *wrapped((about, "dim"), width)[:3]]

    def hints(self) -> list[Hint]:
        return [
            Hint("↑↓", "row", "up down"),
            Hint("←→", "switch or rank", "left right"),
            Hint("n", "advice", "suggest"),
        ]
