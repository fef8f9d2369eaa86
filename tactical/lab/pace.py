"""How long mirror duels of the stock ships last. Run `python -m tactical.lab.pace` for the manual's table."""

from tactical.battle.setup import Chart, Deployment, Setup, Terms
from tactical.checks import CREW_SCORES
from tactical.hexes import Heading, Hex
from tactical.lab.simulate import simulate, summary
from tactical.ships.design import Design
from tactical.ships.loading import load_ship, stock_ships

_DUELS = 200


def mirror_duel(design: Design) -> Setup:
    """Twins, 20 hexes apart and closing at speed 2 each, in open space."""
    terms = Terms(
        name="Mirror duel",
        sides=("Blue", "Orange"),
        damage="compartments",
        sensors=False,
        round_limit=30,
        chart=Chart(30),
    )
    score = CREW_SCORES[design.crew]
    ships = (
        Deployment(
            id="A",
            side=0,
            name=design.name,
            design=0,
            crew_score=score,
            at=Hex(-10, 5),
            heading=Heading.SE,
            speed=2,
        ),
        Deployment(
            id="1",
            side=1,
            name=design.name,
            design=0,
            crew_score=score,
            at=Hex(10, -5),
            heading=Heading.NW,
            speed=2,
        ),
    )
    return Setup(terms=terms, designs=(design,), ships=ships)


def main() -> None:
    print(
        "| ship | captains: median | 90th percentile | round limit | cadets: median | 90th percentile | round limit |"
    )
    print("|---|---|---|---|---|---|---|")
    for ship in stock_ships():
        setup, cells = mirror_duel(load_ship(ship).legal_design()), [f"`{ship}`"]
        for bot in ("captain", "cadet"):
            totals = summary(setup, list(simulate(setup, (bot, bot), range(_DUELS), jobs=2)))
            rounds = totals["fighting_rounds"]
            cells += [f"{rounds['median']:g}", f"{rounds['p90']:g}", f"{totals['timeouts'] / _DUELS:.1%}"]
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
