"""What a shot may come to: its chance to hit, and then what the hit does."""

from tactical import catalog, damage
from tactical.battle.face_to_face import Unit, face_to_face
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog import rows
from tactical.catalog.punch import Punch
from tactical.checks import SUCCESSES, Odds
from tactical.damage.resolver import Preview, mixed
from tactical.hexes import QUADRANTS
from tactical.ships.design import Design, Kind, Mount, System


def if_it_hits(state: State, target: Ship, punch: Punch, odds: Odds, aspect: str) -> Preview:
    """The outcomes of a hit, over its three qualities."""
    previews = [damage.preview(state, target, punch, quality, aspect) for quality in SUCCESSES]
    shares = [odds[quality.rank] / (odds.success or 1) for quality in SUCCESSES]
    return mixed(list(zip(previews, shares, strict=True)))


def proving_ground(target: Design, model: str, weapon: rows.Weapon | None = None) -> State:
    """A fresh target at rest, as ship 1, and as ship 0 a plain mount of a weapon, with nothing to help it."""
    mounts = [Mount(weapon=each, type=catalog.MOUNTS["standard"], arcs=QUADRANTS) for each in filter(None, [weapon])]
    guns = tuple(System(name=mount.weapon.name, kind=Kind.WEAPON, size=1, mount=mount) for mount in mounts)
    stand = Design(name="", hull=target.hull, layout=target.layout, progress_level=9, systems=guns, compartments=())
    return face_to_face(model, Unit(stand), Unit(target))
