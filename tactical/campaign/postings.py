"""Which ship each officer serves in. Moving one is free."""

from dataclasses import replace

from tactical.campaign.fleet import NamedOfficer, strength
from tactical.campaign.run import Run


def best_ship_for(run: Run, officer: NamedOfficer) -> str:
    """The one that gains most by them, once they are fit and it is repaired."""
    others = [each for each in run.officers if each.name != officer.name]

    def gain(name: str) -> float:
        ship = run.ship(name).mended()
        return strength(ship, [*others, replace(officer, ship=name, wounded=False)]) - strength(ship, others)

    return max((ship.name for ship in run.ships), key=gain)


def post_the_idle(run: Run) -> Run:
    """Officers whose ship is gone, or who have had none, get one."""
    for officer in run.officers:
        if officer.ship not in [ship.name for ship in run.ships]:
            run = run.with_officer(replace(officer, ship=best_ship_for(run, officer)))
    return run
