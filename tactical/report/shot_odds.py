"""What a shot may come to: its chance to hit, and then what the hit does."""

from tactical import catalog, damage
from tactical.battle.setup import Chart, Deployment, Setup, Terms
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog import rows
from tactical.catalog.punch import Punch
from tactical.checks import CREW_SCORES, SUCCESSES, Modifiers, Odds
from tactical.damage.resolver import Preview
from tactical.hexes import CENTRE, QUADRANTS, Heading
from tactical.rules.modifiers import gun_modifiers
from tactical.rules.sight import Sight
from tactical.ships.design import Design, Kind, Mount, System


def if_it_hits(state: State, target: Ship, punch: Punch, odds: Odds, aspect: str) -> Preview:
    """The outcomes of a hit, over its three qualities."""
    previews = [damage.preview(state, target, punch, quality, aspect) for quality in SUCCESSES]
    shares = [odds[quality.rank] / (odds.success or 1) for quality in SUCCESSES]
    return Preview(
        *(
            sum(chance * share for chance, share in zip(each, shares, strict=True))
            for each in zip(*previews, strict=True)
        )
    )


def proving_ground(weapon: rows.Weapon, target: Design, distance: int) -> tuple[State, Ship, Modifiers]:
    """A fresh target at rest, and the modifiers of a plain mount that fires on it from dead ahead."""
    mount = Mount(weapon=weapon, type=catalog.MOUNTS["standard"], arcs=QUADRANTS)
    gun = System(name=weapon.name, kind=Kind.WEAPON, size=weapon.hull, mount=mount)
    stand = Design(
        name="",
        hull=target.hull,
        layout=target.layout,
        progress_level=weapon.pl,
        systems=(gun,),
        compartments=(),
    )
    terms = Terms(name="", sides=("", ""), damage="compartments", sensors=False, round_limit=1, chart=Chart(distance))
    ships = tuple(
        Deployment(
            id=str(side),
            side=side,
            name="",
            design=side,
            crew_score=CREW_SCORES["trained"],
            at=CENTRE,
            heading=Heading.N,
            speed=0,
        )
        for side in (0, 1)
    )
    state = State.opening(Setup(terms=terms, designs=(stand, target), ships=ships))
    attacker, fired_on = state.ships.values()
    return state, fired_on, gun_modifiers(state, attacker, 0, fired_on, Sight(distance, QUADRANTS))
