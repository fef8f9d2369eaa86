"""What the side column says of a mount: its row, its odds, and what to beware of."""

from collections.abc import Iterator

from rich.text import Text

from tactical.ai.advice.harm import Harm
from tactical.battle.orders import Shot
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog.rows import Mode
from tactical.report import item_notes
from tactical.report.lines import Line
from tactical.report.naming import called
from tactical.report.tractor_notes import effect_of_locks
from tactical.report.wording import arc_letters, counted, mark_of, mount_name, name_of, percent, ranges_of
from tactical.rules.fire.mounts import barrels_ready, shots_left
from tactical.rules.fire.volleys import Volley, in_the_way
from tactical.rules.movement import tractors
from tactical.rules.sight import aspect
from tactical.ships.design import Mount
from tactical.ui.board.panels import odds
from tactical.ui.board.panels.ship import WIDE
from tactical.ui.look.text import Part, cell, clickable, row, shortened, told, wrapped

_MODES = {Mode.SINGLE: "one", Mode.BURST: "brst", Mode.AUTOFIRE: "auto", Mode.BATTERY: "batt"}
COLUMNS = row(
    (" Mount      ", "dim"),
    clickable(("Arc", "dim"), "help", "range"),
    (" Target   Mode", "dim"),
    clickable(("  Hit", "dim"), "help", "hit"),
    clickable(("  Dmg", "dim"), "help", "dmg"),
)


def mount_cells(mount: Mount, wide: bool) -> Text:
    room = 10 if wide else 6
    return row(cell(shortened(mount.weapon.name, room), room + 1), cell((arc_letters(mount), "dim"), 4))


def shot_cells(view: State, shot: Shot, volley: Volley, number: int, *, selected: bool, wide: bool) -> Text:
    chance = cell((percent(volley.chances(shot.mount).any_hit), "strong"), 5, right=True)
    return row(
        clickable(target_cell(view, shot.target, 8 if wide else 6), "right", number),
        " ",
        clickable(cell("swp" if shot.also else _MODES[shot.mode], 4), "mode", number),
        _explained(chance, "hit", selected),
    )


def harm_column(harm: Harm | None, selected: bool) -> Text:
    """What gets past the shield or, if next to nothing does, the points that it soaks up."""
    if harm is None:
        shown = "-"
    elif harm.hull < 0.01 and harm.shield >= 0.5:
        shown = f"({harm.shield:.0f})"
    else:
        shown = percent(harm.hull)
    return _explained(cell(shown, 5, right=True), "dmg", selected)


def _explained(figure: Text, topic: str, selected: bool) -> Text:
    """The help explains the selected row, so a first click only selects."""
    return clickable(figure, "help", topic) if selected else figure


def target_cell(view: State, target: str, width: int) -> Text:
    """Its mark and name, its name, or its mark: the first that fits whole."""
    names = (name_of(view, target), called(view, target), mark_of(view, target))
    return cell(told(Line((next((name for name in names if len(name.text) <= width), names[-1]),))), width)


def harm_note(view: State, lead: str, target: str, harm: Harm, width: int) -> list[Text]:
    said = row((f"{lead}: ", "dim"), (percent(harm.hull), "good"), (f" of {called(view, target).text}", "dim"))
    if harm.shield >= 0.5:
        said = row(said, (", and ", "dim"), (f"({harm.shield:.0f})", "good"), (" into its shield", "dim"))
    return wrapped(clickable(said, "help", "dmg"), width)


def idle_notes(mount: Mount, width: int) -> list[Text]:
    return wrapped((f"{mount_name(mount)}, range {ranges_of(mount.weapon)}", "dim"), width)


def shot_notes(view: State, shot: Shot, volley: Volley, standing: bool, width: int) -> list[Text]:
    ship = view.ships[shot.ship]
    mount, attempts = ship.design.mounts[shot.mount], volley.attempts(shot.mount)
    notes = [row(mount_name(mount))] if width >= WIDE else []
    if standing:
        notes.append(row(("Your standing order", "dim")))
    notes += odds.to_hit(volley, attempts, width)
    if shot.mode is Mode.BATTERY and len(volley.attempts()) > len(attempts):
        notes.append(row((f"Battery of {len(volley.attempts())}: ", "dim"), percent(volley.chances().any_hit)))
    notes += [each for caution in _cautions(view, shot, volley) for each in wrapped(caution, width)]
    notes += odds.splash(view, ship.side, mount.weapon, shot.target, width)
    return notes + _effect(view, shot, volley, width)


def _effect(view: State, shot: Shot, volley: Volley, width: int) -> list[Text]:
    ship, target = view.ships[shot.ship], view.unit(shot.target)
    mount = ship.design.mounts[shot.mount]
    if not isinstance(target, Ship):
        flying = (
            f"{view.missiles_in(target).name}s {'at' if target.arrived else 'for'} {called(view, target.target).text}"
        )
        return wrapped((flying, "dim"), width)
    if mount.weapon.punch:
        attempts = volley.attempts(shot.mount)
        return odds.on_a_hit(view, target, mount.weapon.punch, volley.score, attempts, aspect(target, ship.at), width)
    if not mount.is_tractor:
        return wrapped((item_notes.notes(mount.weapon).split(";")[0].capitalize(), "dim"), width)
    return [each for note in _tractor_notes(view, ship, mount, target) for each in wrapped(note, width)]


def _tractor_notes(view: State, ship: Ship, mount: Mount, target: Ship) -> Iterator[Part]:
    locks = tractors.locks_on(view, target.id)
    most = ship.design.tractor_barrels + sum(lock.ship != ship.id for lock in locks)
    yield f"Locks {len(locks)}, of {tractors.barrels_to_hold(target)} to hold it", "tractor"
    yield f"With all {most}: {effect_of_locks(ship, target, most)}", "tractor"
    yield f"Each draws {mount.weapon.power:g} power. A ship that hauls cannot jink.", "dim"


def _cautions(view: State, shot: Shot, volley: Volley) -> Iterator[Part]:
    ship = view.ships[shot.ship]
    mount = ship.design.mounts[shot.mount]
    if (firing := barrels_ready(view, ship, shot.mount) - shot.spared) < mount.barrels:
        yield f"{firing} of {mount.barrels} barrels fire", "warning"
    if ship.craft > 1 and mount.weapon.punch:
        yield f"One attack for all: about {sum(volley.chances().hits):.1f} hits", "text"
    if (left := shots_left(ship, shot.mount)) is not None:
        yield f"{counted(left, 'shot')} left", "warning" if left <= mount.barrels else "dim"
    if (draw := mount.weapon.power_in(shot.mode)) > mount.weapon.power:
        yield f"Draws {draw:g} power a barrel, not {mount.weapon.power:g}", "dim"
    if shot.mount in ship.hidden_mounts:
        yield "Firing gives this mount away", "warning"
    if strays := in_the_way(view, ship, mount, view.unit(shot.target)):
        friendly = any(stray.side == ship.side for stray in strays)
        marks = " ".join(mark_of(view, stray.id).text for stray in strays)
        yield f"Also attacks {marks}" + (": friendly fire!" if friendly else ""), "bad" if friendly else "text"
