"""What the map is shaded by: a mount's arcs, the danger to the selected ship, or an enemy that is being studied."""

from dataclasses import replace

from tactical.battle.orders import Move
from tactical.battle.ship import Ship, ThisRound
from tactical.battle.state import State, Step, Turn
from tactical.condition import condition_of
from tactical.hexes import Hex
from tactical.rules.movement.helm import courses_for, helm_of
from tactical.ships.design import Mount
from tactical.ui.board.map.danger import DangerMap
from tactical.ui.board.map.salvo_tracks import salvo_tracks
from tactical.ui.board.map.scene import Arcs, Overlay, SalvoTrack


class Shading:
    """All that it shows comes from the view that it is given."""

    def __init__(self, view: State) -> None:
        self.mount: int | None = 0
        """Which of the selected ship's mounts shows its arcs, largest first."""
        self.shows_danger = False
        self.shows_tracks = True
        self.turn_to(view)

    def turn_to(self, view: State) -> None:
        """An enemy is studied only until the battle moves on."""
        self.view = view
        self.studied: str | None = None
        self._weapon = 0
        self._dangers: dict[str, DangerMap] = {}
        self._tracks: dict[tuple[Move, ...], tuple[SalvoTrack, ...]] = {}

    def over(self, overlay: Overlay) -> Overlay:
        """A step's overlay, with the shading and the salvos' tracks."""
        if self.studied:
            overlay = self._with_enemy(overlay, self.view.ships[self.studied])
        elif overlay.selected is None:
            return replace(overlay, arcs=None)
        elif (ship := self.view.ships[overlay.selected]).active and self.shows_danger:
            overlay = self._with_danger(overlay, ship)
        else:
            overlay = replace(overlay, arcs=self._own_arcs(overlay, ship))
        if not self.shows_tracks:
            return overlay
        if overlay.moves not in self._tracks:
            self._tracks[overlay.moves] = salvo_tracks(self.view, overlay.moves)
        return replace(overlay, salvo_tracks=self._tracks[overlay.moves])

    def study(self, enemy: str | None) -> None:
        self.studied, self._weapon = enemy, 0

    def study_next(self, ship: Ship) -> None:
        """Each of a ship's enemies in turn, nearest first, and then none."""
        turns = [None, *(enemy.id for enemy in self.view.enemies_of(ship))]
        self.study(turns[(turns.index(self.studied) + 1) % len(turns)] if self.studied in turns else None)

    def toggle_danger(self) -> None:
        self.shows_danger = bool(self.studied) or not self.shows_danger
        self.study(None)

    def next_arcs(self, overlay: Overlay, ship: Ship) -> None:
        """Each mount in turn, and then none. A step that shades a mount of its own has only that."""
        if self.studied:
            self._weapon += 1
        elif self.shows_danger or self.mount is None:
            self.shows_danger, self.mount = False, 0
        elif overlay.arcs or self.mount + 1 >= len(_unlike_mounts(ship)):
            self.mount = None
        else:
            self.mount += 1

    def _danger_to(self, ship: Ship) -> DangerMap:
        if ship.id not in self._dangers:
            then = _before_its_next_move(self.view, ship)
            self._dangers[ship.id] = DangerMap(then, then.ships[ship.id])
        return self._dangers[ship.id]

    def _own_arcs(self, overlay: Overlay, ship: Ship) -> Arcs | None:
        """Unless the step shades a mount of its own, the chosen one, from where the ship will be."""
        if self.mount is None:
            return None
        if overlay.arcs or not (mounts := _unlike_mounts(ship)) or not ship.active:
            return overlay.arcs
        at, heading = overlay.ghosts.get(ship.id, (ship.at, ship.heading))
        return Arcs(at, heading, mounts[self.mount % len(mounts)])

    def _with_danger(self, overlay: Overlay, ship: Ship) -> Overlay:
        danger, plot = self._danger_to(ship), next((move for move in overlay.moves if move.ship == ship.id), None)
        overlay = replace(overlay, arcs=None, danger=danger.levels)
        if plot is None:
            return overlay
        verdicts = danger.against(plot)
        headings = {place: heading for place, (_, heading) in danger.best_ends(plot).items() if verdicts[place] > 0}
        return replace(overlay, against_plot=verdicts, best_headings=headings)

    def _with_enemy(self, overlay: Overlay, enemy: Ship) -> Overlay:
        weapons = _working_weapons(enemy)
        arcs = Arcs(enemy.at, enemy.heading, weapons[self._weapon % len(weapons)], hostile=True) if weapons else None
        focus = (*overlay.focus[:1], enemy.at, *overlay.focus[1:2])
        return replace(overlay, studied=enemy.id, arcs=arcs, reachable=reach_of(self.view, enemy), focus=focus)


def has_moved(ship: Ship) -> bool:
    return ship.this_round.moved and not ship.motion.halt


def _before_its_next_move(view: State, ship: Ship) -> State:
    """The view itself, or if the ship has moved, the next round as it would open if nothing more happened."""
    if not has_moved(ship):
        return view
    then = view.copy()
    then.round, then.agenda, then.hits = view.round + 1, (Turn(Step.MOVE_MISSILES),), ()
    then.ships = {key: each.but(ThisRound()) for key, each in view.ships.items()}
    then.salvos = {key: salvo for key, salvo in view.salvos.items() if not (salvo.arrived or salvo.counter)}
    return then


def reach_of(view: State, ship: Ship) -> tuple[Hex, ...]:
    """Where its next move could end, at any speed."""
    helm = helm_of(_before_its_next_move(view, ship), ship)
    ends = (courses_for(ship, helm, speed) for speed in helm.speeds)
    places = dict.fromkeys(place for each in ends for place in map(Hex, each.q.tolist(), each.r.tolist()))
    return tuple(filter(view.terms.chart.holds, places))


def _largest_first(ship: Ship) -> list[int]:
    return sorted(ship.design.mounts, key=lambda index: -ship.design.systems[index].size)


def _unlike_mounts(ship: Ship) -> list[Mount]:
    """Of mounts that would shade the same hexes under the same name, only one."""
    mounts = (ship.design.mounts[index] for index in _largest_first(ship))
    return list({(mount.weapon.name, mount.arcs): mount for mount in mounts}.values())


def _working_weapons(ship: Ship) -> list[Mount]:
    """One mount for each kind of weapon, with the arcs of all that carry it."""
    condition, kinds = condition_of(ship), dict[str, Mount]()
    for index in _largest_first(ship):
        if condition.powered and condition.working[index]:
            mount = ship.design.mounts[index]
            known = kinds.get(mount.weapon.name, mount)
            kinds[mount.weapon.name] = replace(known, arcs=tuple(dict.fromkeys(known.arcs + mount.arcs)))
    return list(kinds.values())
