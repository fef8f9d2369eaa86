"""What a mission brings in: its pay, its reward and a prize."""

from dataclasses import replace

from tactical.battle.ship import BEATEN, TAKEN, Ship, Status
from tactical.campaign import rewards
from tactical.campaign.aftermath.debrief import FLEET, OFFICERS, SPOILS, Debrief
from tactical.campaign.battles import PLAYER
from tactical.campaign.designs import class_name, rating_of
from tactical.campaign.fleet import MOST_SHIPS, NamedShip
from tactical.campaign.lasting_damage import LastingDamage
from tactical.campaign.run import ORDERLY, chances_in_words
from tactical.campaign.setting import Kind
from tactical.report.wording import counted


def pay(debrief: Debrief) -> None:
    if debrief.won and debrief.mission.kind is Kind.CONVOY:
        cargo = [
            each
            for each in debrief.ended.ships.values()
            if each.side == PLAYER and each.name not in debrief.sortie.ships
        ]
        safe = sum(each.status not in BEATEN for each in cargo)
        _earn(debrief, round(debrief.mission.pay * safe / len(cargo)), f"for {counted(safe, 'transport')}")
    elif debrief.won:
        _earn(debrief, debrief.mission.pay, "for the mission")
    else:
        home, orderly = debrief.ships_home, debrief.run.history[-1].cost == ORDERLY
        failed = "An orderly withdrawal costs only half a chance." if orderly else "The mission failed."
        debrief.tell(SPOILS, f"{failed} You have {chances_in_words(debrief.run.chances)} left.", "bad")
        pay = rewards.FAILED_PAY * debrief.before.stage.pay * home / len(debrief.sortie.ships)
        _earn(debrief, round(pay), f"for bringing {counted(home, 'ship')} home")
        if not debrief.before.history:
            _earn(debrief, debrief.before.stage.pay, "in relief, for a bad start")
    if debrief.mission.rival and debrief.in_battle[debrief.run.rival.name].status in BEATEN:
        _earn(debrief, rewards.bounty(debrief.before, debrief.mission), f"for beating {debrief.run.rival.name}")


def _earn(debrief: Debrief, supplies: int, what: str) -> None:
    if supplies:
        debrief.tell(SPOILS, f"{supplies} supplies {what}.", "good")
        debrief.run = replace(debrief.run, supplies=debrief.run.supplies + supplies)


def grant_reward(debrief: Debrief) -> None:
    kind, ship = debrief.mission.kind, debrief.mission.at_stake
    if ship and ship.captive:
        return
    if ship:
        after = debrief.in_battle[ship.name]
        ship = replace(ship, scars=LastingDamage.of(after))
        if kind is Kind.RESCUE and after.status is not Status.DESTROYED:
            _enlist(debrief, ship.noting(debrief.number, f"Rescued at {debrief.mission.place}."))
        elif kind is Kind.CAPTURE and _is_to_be_had(after):
            _enlist(debrief, ship.noting(debrief.number, f"Taken from the enemy at {debrief.mission.place}."))
        else:
            debrief.tell(SPOILS, f"{ship.name} is not to be had.", "warning")
        return
    if kind is not Kind.CONVOY and (words := rewards.reward(debrief.before, debrief.mission)):
        debrief.tell(SPOILS, words, "good")
    if kind is Kind.SIEGE:
        debrief.run = replace(
            debrief.run, ships=tuple(replace(each, scars=LastingDamage()) for each in debrief.run.ships)
        )
    elif kind is Kind.REARGUARD and (officer := rewards.evacuee(debrief.before)):
        officer = officer.noting(debrief.number, f"Brought out of {debrief.mission.place}.")
        debrief.run = replace(debrief.run, officers=(*debrief.run.officers, officer))


def settle_captive(debrief: Debrief, after: Ship) -> None:
    """One of the fleet's own that the enemy held. If it is retaken, it has its old crew and officers again."""
    retaken, place = debrief.won and _is_to_be_had(after), debrief.mission.place
    if not retaken and after.status is not Status.DESTROYED:
        return
    (held,) = (each for each in debrief.run.lost_ships if each.name == after.name)
    ships = tuple(each for each in debrief.run.lost_ships if each is not held)
    aboard = [each for each in debrief.run.lost_officers if each.captive and each.ship == held.name]
    others = tuple(each for each in debrief.run.lost_officers if each not in aboard)
    fate = f"Freed at {place}." if retaken else f"Lost with {held.name} at {place}."
    people = [replace(each, captive=False).noting(debrief.number, fate) for each in aboard]
    ship = replace(held, captive=False, scars=LastingDamage.of(after))
    if retaken:
        debrief.run = replace(
            debrief.run, lost_ships=ships, lost_officers=others, officers=(*debrief.run.officers, *people)
        )
        _enlist(debrief, ship.noting(debrief.number, f"Won back at {place}."))
    else:
        ship = ship.noting(debrief.number, f"Destroyed at {place}, under the enemy's flag.")
        debrief.run = replace(debrief.run, lost_ships=(*ships, ship), lost_officers=(*others, *people))
        debrief.tell(FLEET, f"{ship.name} was destroyed, with its own people aboard.", "bad")
    for each in people:
        debrief.tell(
            OFFICERS, f"{each.name} is free." if retaken else f"{each.name} is dead.", "good" if retaken else "bad"
        )


def _is_to_be_had(quarry: Ship) -> bool:
    """With no engines, it falls to whoever holds the field."""
    return quarry.active or quarry.status in TAKEN


def _enlist(debrief: Debrief, ship: NamedShip) -> None:
    if len(debrief.run.ships) < MOST_SHIPS:
        debrief.tell(SPOILS, f"{ship.name}, a {class_name(ship.design)}, joins the fleet.", "good")
        debrief.run = replace(debrief.run, ships=(*debrief.run.ships, ship))
    else:
        debrief.tell(SPOILS, f"{ship.name} is yours if you pay off another ship at the dock.", "good")
        debrief.run = replace(debrief.run, waiting=(ship,))


def offer_prize(debrief: Debrief) -> None:
    """One at most, and at a price, so that winning does not snowball."""
    struck = [foe for foe in debrief.mission.foes if debrief.in_battle[foe.name].status in TAKEN]
    for foe in sorted(struck, key=lambda each: -rating_of(each.design))[:1]:
        prize = NamedShip(name=foe.name, design=foe.design, scars=LastingDamage.of(debrief.in_battle[foe.name]))
        debrief.run = replace(
            debrief.run, prize=prize.noting(debrief.number, f"Taken as a prize at {debrief.mission.place}.")
        )
        debrief.tell(SPOILS, f"{foe.name} struck. The dock can commission it as a prize.")
