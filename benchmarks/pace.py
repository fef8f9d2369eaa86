"""How long mirror duels of the stock warships last, as the manual's table of ships."""

import argparse

from benchmarks.balance import FIRST_SEED
from tactical.ai import BOTS
from tactical.battle.setup import Chart, Deployment, Setup, Terms
from tactical.checks import CREW_SCORES
from tactical.hexes import Heading, Hex
from tactical.lab.roster import stock, stock_recruit
from tactical.lab.simulate import simulate, summary
from tactical.lab.strength import rating
from tactical.ships.design import Design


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ships", nargs="*", help="by default, all")
    parser.add_argument("-n", "--duels", type=int, default=21)
    parser.add_argument("--bot", choices=list(BOTS), default="captain")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    print("| ship | PL | hull | rating | duel: median | 90th percentile | character |\n" + "|---" * 7 + "|")
    for ship in map(stock_recruit, options.ships) if options.ships else stock():
        design, pace = ship.design, ["", ""]
        if design.hull.category == "military":
            setup = mirror_duel(design)
            seeds = range(FIRST_SEED, FIRST_SEED + options.duels)
            totals = summary(setup, list(simulate(setup, (options.bot,) * 2, seeds, options.jobs)))
            pace = [f"{rounds:.0f}" for rounds in totals["fighting_rounds"].values()]
        rated = str(rating(ship, "compartments"))
        if ship.craft > 1:
            rated += f" for {ship.craft}"
        cells = (f"`{ship.reference}`", design.progress_level, design.hull.name.lower(), rated, *pace, design.role)
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
