"""What a side's shots should do together. They fill a shield between them, so each one's harm depends on the rest."""

from collections.abc import Sequence

from tactical.ai.advice.harm import Fire, Harm, fire_of, harm_of, no_fire, part_of
from tactical.battle.orders import Shot
from tactical.battle.state import State
from tactical.rules.fire.volleys import volleys


class ShotsOn:
    """Those that are aimed at one ship, and do damage."""

    def __init__(self, view: State, target: str, shots: Sequence[Shot]) -> None:
        self._view, self._target = view, view.ships[target]
        self._fires: dict[Shot, Fire] = {}
        for alike, volley in volleys(view, [shot for shot in shots if shot.target == target]):
            for shot in alike:
                if punch := view.ships[shot.ship].design.mounts[shot.mount].weapon.punch:
                    # A squadron's mounts make one attack between them, and a sweep is spread over its targets.
                    shares = (len(alike) if volley.squadron else 1) * (1 + len(shot.also))
                    self._fires[shot] = fire_of(view, self._target, punch, volley.chances(shot.mount)) / shares
        self._whole = sum(self._fires.values(), no_fire())
        self.together = harm_of(view, self._target, self._whole)

    def __len__(self) -> int:
        return len(self._fires)

    def part(self, shot: Shot) -> Harm | None:
        fire = self._fires.get(shot)
        return None if fire is None else part_of(self._view, self._target, fire, self._whole)
