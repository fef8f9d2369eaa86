"""What gunners do when nobody thinks for them. It is a fixed drill, and no suggestion."""

from collections import Counter
from collections.abc import Iterable

from tactical.battle.decisions import Gun
from tactical.battle.orders import Shot
from tactical.battle.state import State
from tactical.rules.fire.mounts import shots_left
from tactical.rules.fire.volleys import volleys


def fire_at_will(view: State, guns: Iterable[Gun]) -> list[Shot]:
    """Each fires at the nearest ship that it bears on, or else at missiles, which they share out.

    A mount holds its fire if it does no damage, can run out, or is concealed.
    """
    shots, on_salvo = [], Counter[str]()
    for gun in guns:
        ship = view.ships[gun.ship]
        harmless = ship.design.mounts[gun.mount].weapon.punch is None
        if harmless or not gun.targets or shots_left(ship, gun.mount) is not None or gun.mount in ship.hidden_mounts:
            continue
        *_, target = min(
            (each in view.salvos, ship.at.range_to(view.unit(each).at), on_salvo[each], order, each)
            for order, each in enumerate(gun.targets)
        )
        if target in view.salvos:
            on_salvo[target] += 1
        shots.append(with_most_hits(view, gun, target))
    return shots


def with_most_hits(view: State, gun: Gun, target: str) -> Shot:
    """In the mode that should score most."""

    def hits(shot: Shot) -> float:
        ((_, volley),) = volleys(view, [shot])
        return round(sum(volley.chances().hits), 9)

    return max((Shot(gun.ship, gun.mount, target, mode) for mode in gun.modes), key=hits)
