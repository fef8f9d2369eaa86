"""What supplies can buy between battles. Prices follow the strength rating."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from math import ceil

from tactical.campaign.designs import DesignText, class_name, design_of, rating_of
from tactical.campaign.fleet import EXPERIENCE, MOST_SHIPS, NamedOfficer, NamedShip, strength
from tactical.campaign.lasting_damage import LastingDamage, fight_left, share_unloaded
from tactical.campaign.postings import post_the_idle
from tactical.campaign.refits import fitted, refit_price
from tactical.campaign.rewards import free_officers
from tactical.campaign.run import Run, unused_name
from tactical.lab.battlefield import shuffled
from tactical.ships.officers import Post

REPAIR = 0.3
"""Of its rating, for a ship with no fight left."""
REARM = 0.4
"""Of its rating, if heavy warheads were all its arms."""
DRILL = 0.035
"""Of its rating, for each point of experience."""
SHIP, PRIZE, PAID_OFF = 0.8, 0.3, 0.25
"""Of a ship's rating: to buy it, to commission it as a prize besides its repairs, and for parting with it."""
_HIRE = {Post.GUNNER: 0.04, Post.CAPTAIN: 0.025, Post.ENGINEER: 0.02}
_HIRE_OTHERS = 0.012
"""Of the usual rating of the first fleet's ships, for each point of skill over 10."""
_BEST_DRILLED = "veteran"
_OFFICERS_OFFERED, _SHIPS_OFFERED, _KITS_OFFERED = 2, 2, 3


class Purchase(StrEnum):
    """In the order that they are carried out."""

    PAY_OFF = "pay off"
    REPAIR = "repair"
    REARM = "rearm"
    DRILL = "drill"
    REFIT = "refit"
    SHIP = "ship"
    OFFICER = "officer"


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    key: str
    purchase: Purchase
    label: str
    about: str
    price: int
    ship: str = ""
    """The one of the fleet that it is done to."""
    subject: NamedShip | NamedOfficer | None = None
    """What is on offer."""
    work: Callable[[Run], Run]


class Refused(Exception):
    """Why some jobs cannot be done together, in words for the player."""


def jobs(run: Run) -> list[Job]:
    """All that the dock offers now, whether or not the run can pay."""
    offered = [job for ship in run.ships for job in _jobs_on(run, ship)]
    return [job for job in (*offered, *_ships(run), *_officers(run)) if job.key not in run.bought]


def done(run: Run, chosen: Iterable[Job]) -> Run:
    """The run with these jobs done, whether or not it could have them."""
    for job in sorted(chosen, key=lambda job: list(Purchase).index(job.purchase)):
        run = replace(job.work(run), supplies=run.supplies - job.price, bought=(*run.bought, job.key))
    return post_the_idle(run) if run.ships else run


def carried_out(run: Run, chosen: Sequence[Job]) -> Run:
    """Raises Refused, unless the run can pay for them all and is left with a fleet that is fit to sail."""
    for ship in run.ships:
        work = [job.purchase for job in chosen if job.ship == ship.name]
        if Purchase.PAY_OFF in work and len(work) > 1:
            raise Refused(f"No work can be done on {ship.name} if it is paid off.")
        if work.count(Purchase.REFIT) + work.count(Purchase.REARM) > 1:
            raise Refused(f"{ship.name} takes one refit at a time, and that includes rearming.")
        if Purchase.REFIT in work and ship.scars.need_repair and Purchase.REPAIR not in work:
            raise Refused(f"{ship.name} must be repaired before it is refitted.")
    run = done(run, chosen)
    if len(run.ships) > MOST_SHIPS:
        raise Refused(f"The fleet has room for {MOST_SHIPS} ships. Pay one off, at the foot of the list.")
    if not run.line():
        raise Refused("That would leave no ship fit to sail.")
    if run.supplies < 0:
        raise Refused(f"That takes {-run.supplies} more supplies than you have.")
    return run


def refit(run: Run, ship: NamedShip, design: DesignText, name: str = "") -> Job:
    """With a kit of that name, or else to a design from the shipyard. Either takes in any rearming that it needs."""
    before, after = rating_of(ship.design), rating_of(design)

    def work(run: Run) -> Run:
        refitted = replace(run.ship(ship.name), design=design, scars=LastingDamage())
        return run.with_ship(refitted.noting(run.fought, f"Fitted with {name.lower()}." if name else "Refitted."))

    return Job(
        key=f"refit {ship.name} with {name}" if name else f"redesign {ship.name}",
        purchase=Purchase.REFIT,
        label=f"Fit {name.lower()}",
        about=f"Its rating goes from {before} to {after}." if after != before else "",
        price=refit_price(ship.design, design) + rearming_price(ship),
        ship=ship.name,
        work=work,
    )


def repair_price(ship: NamedShip) -> int:
    if not ship.scars.need_repair:
        return 0
    return max(1, ceil(REPAIR * rating_of(ship.design) * (1 - fight_left(design_of(ship.design), ship.scars))))


def rearming_price(ship: NamedShip) -> int:
    return ceil(REARM * rating_of(ship.design) * share_unloaded(design_of(ship.design), ship.scars))


def _changing(name: str, change: Callable[[NamedShip], NamedShip], run: Run) -> Run:
    return run.with_ship(change(run.ship(name)))


def _jobs_on(run: Run, ship: NamedShip) -> Iterator[Job]:
    def job(purchase: Purchase, label: str, about: str, price: int, work: Callable[[Run], Run]) -> Job:
        key = f"{purchase} {ship.name}"
        return Job(key=key, purchase=purchase, label=label, about=about, price=price, ship=ship.name, work=work)

    if ship.scars.need_repair:
        about = "Rebuilds its compartments and fills its crew. A ship that sits out a battle is repaired for nothing."
        yield job(Purchase.REPAIR, "Repair", about, repair_price(ship), partial(_changing, ship.name, NamedShip.mended))
    if ship.scars.spent:
        rearm = partial(_changing, ship.name, lambda each: replace(each, scars=each.scars.rearmed()))
        yield job(
            Purchase.REARM, "Rearm", "Replaces the heavy warheads that it has fired.", rearming_price(ship), rearm
        )
    if (grade := ship.next_grade) and EXPERIENCE[grade] <= EXPERIENCE[_BEST_DRILLED]:
        drill = partial(_changing, ship.name, lambda each: replace(each, experience=EXPERIENCE[grade]))
        price = ceil(DRILL * rating_of(ship.design) * (EXPERIENCE[grade] - ship.experience))
        about = "Its crew rolls 2 better at everything. Only battle makes a crew crack."
        yield job(Purchase.DRILL, f"Drill to {grade}", about, price, drill)
    for kit in shuffled(run.dice("dock", run.fought), run.campaign.kits)[:_KITS_OFFERED]:
        design = fitted(ship.design, kit)
        if isinstance(design, str) and not _has(ship, kit.name):
            offer = refit(run, ship, design, kit.name)
            yield replace(offer, about=f"{kit.about} {offer.about}".strip())
    worth = round(PAID_OFF * strength(ship))
    about = "It leaves the fleet for good, and its officers move to other ships."
    yield job(Purchase.PAY_OFF, "Pay off", about, -worth, partial(_pay_off, ship.name))


def _has(ship: NamedShip, kit: str) -> bool:
    return any(entry.words == f"Fitted with {kit.lower()}." for entry in ship.record)


def _pay_off(name: str, run: Run) -> Run:
    gone = run.ship(name).noting(run.fought, "Paid off.")
    return replace(
        run, ships=tuple(each for each in run.ships if each.name != name), lost_ships=(*run.lost_ships, gone)
    )


def _ships(run: Run) -> Iterator[Job]:
    def job(key: str, label: str, about: str, price: int, ship: NamedShip) -> Job:
        def work(run: Run) -> Run:
            return replace(run, ships=(*run.ships, ship))

        return Job(key=key, purchase=Purchase.SHIP, label=label, about=about, price=price, subject=ship, work=work)

    for ship in run.waiting:
        yield job(
            f"take {ship.name}", f"Take in {ship.name}", "It is yours, if there is room, until you sail.", 0, ship
        )
    if prize := run.prize:
        price = ceil(PRIZE * rating_of(prize.design)) + repair_price(prize)
        about = f"A {class_name(prize.design)}, repaired, with a green crew. It is broken up once you sail."
        yield job("prize", f"Commission {prize.name}", about, price, replace(prize, scars=LastingDamage()))
    dice, taken = run.dice("dock", run.fought, 1), run.ship_names()
    names = shuffled(dice, run.campaign.ship_names)
    for number, design in enumerate(shuffled(dice, run.campaign.for_sale)[:_SHIPS_OFFERED]):
        if f"buy {number}" not in run.bought:
            ship = NamedShip(name=unused_name(names, taken), design=design, experience=EXPERIENCE["trained"])
            taken.add(ship.name)
            about = f"A {class_name(design)} with a trained crew. {design_of(design).role}".strip()
            price = ceil(SHIP * rating_of(design))
            yield job(
                f"buy {number}", f"Buy a {design_of(design).name}", about, price, ship.noting(run.fought, "Bought.")
            )


def _officers(run: Run) -> Iterator[Job]:
    campaign = run.campaign
    usual = sum(rating_of(ship.design) for ship in campaign.fleet) / len(campaign.fleet)
    hired = [each for each in campaign.for_hire if f"hire {each.name}" in run.bought]
    in_port = {each.name for each in (*free_officers(run)[:-1], *hired)}
    here = [each for each in shuffled(run.dice("dock", run.fought, 2), campaign.for_hire) if each.name in in_port]
    for officer in here[:_OFFICERS_OFFERED]:
        yield Job(
            key=f"hire {officer.name}",
            purchase=Purchase.OFFICER,
            label=f"Hire {officer.name}",
            about=officer.about,
            price=max(1, ceil(_HIRE.get(officer.post, _HIRE_OTHERS) * usual * (officer.skill - 10))),
            subject=officer,
            work=partial(_hire, officer),
        )


def _hire(officer: NamedOfficer, run: Run) -> Run:
    return replace(run, officers=(*run.officers, officer.noting(run.fought, "Hired.")))
