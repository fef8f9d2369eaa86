"""What becomes of the fleet's ships, and who takes the place of those that are lost."""

from dataclasses import replace

from tactical.battle.ship import TAKEN, Ship, Status
from tactical.campaign import rewards
from tactical.campaign.aftermath.debrief import FLEET, Debrief
from tactical.campaign.designs import class_name, design_of
from tactical.campaign.fleet import MOST_SHIPS, NamedShip, strength
from tactical.campaign.lasting_damage import LastingDamage
from tactical.campaign.run import unused_name
from tactical.campaign.setting import Kind
from tactical.report.naming import series
from tactical.report.wording import counted

LEAST_STRENGTH = 0.6
"""Of the next battle's enemy. Replacements bring the fleet up to it."""


def count_the_cost(debrief: Debrief, ship: NamedShip, after: Ship) -> None:
    kills = [debrief.ended.ships[victim].name for victim, victor in debrief.victors.items() if victor == after.id]
    ship = replace(ship, battles=ship.battles + 1, hits=ship.hits + debrief.hits[after.id], kills=(*ship.kills, *kills))
    deeds = [counted(debrief.hits[after.id], "hit"), *([f"finished {series(kills)}"] if kills else [])]
    if debrief.is_lost(after):
        _lose(debrief, ship, after, deeds)
        return
    scars = LastingDamage.of(after)
    gained = 1 + debrief.won + bool(kills)
    if debrief.won and debrief.mission.kind is Kind.AMBUSH:
        gained += rewards.AMBUSH_EXPERIENCE
    newly_dead = max(0, scars.dead - ship.scars.dead)
    forgotten = round(ship.experience * newly_dead / after.design.hull.crew)
    was, ship = ship, replace(ship, scars=scars, experience=ship.experience - forgotten + gained)
    if after.status in TAKEN:
        deeds.append("struck, and was taken back")
    if wrecked := set(scars.wrecked) - set(was.scars.wrecked):
        deeds.append(f"lost its {series([after.design.compartments[each].name for each in sorted(wrecked)])}")
    if newly_dead:
        deeds.append(f"{newly_dead} dead")
    debrief.tell(FLEET, f"{ship.name}: {'; '.join(deeds)}.", "warning" if wrecked else "text")
    ship = ship.noting(debrief.number, f"{debrief.mission.place}: {'; '.join(deeds)}.")
    if ship.grade != was.grade:
        rose = ship.experience > was.experience
        debrief.tell(FLEET, f"{ship.name}'s crew is now {ship.grade}.", "good" if rose else "bad")
        ship = ship.noting(debrief.number, f"Its crew became {ship.grade}.")
    debrief.run = debrief.run.with_ship(ship)


def _lose(debrief: Debrief, ship: NamedShip, after: Ship, deeds: list[str]) -> None:
    if after.status is Status.DESTROYED:
        victor = debrief.victors.get(after.id)
        fate = f"destroyed by {debrief.ended.ships[victor].name}" if victor else "destroyed"
        saved = after.crew.saved
        fate += f", and {saved} got off" if saved else ", with all hands"
    else:
        fate = "struck, and was left to the enemy"
    debrief.tell(FLEET, f"{ship.name}: {'; '.join(deeds)}; {fate}.", "bad")
    lost = ship.noting(debrief.number, f"{debrief.mission.place}: {'; '.join(deeds)}; {fate}.")
    lost = replace(lost, captive=after.status is not Status.DESTROYED)
    if lost.captive and debrief.before.battles_left > 2:
        debrief.tell(FLEET, f"A capture mission could still win {ship.name} back.", "dim")
    left = tuple(each for each in debrief.run.ships if each.name != ship.name)
    debrief.run = replace(debrief.run, ships=left, lost_ships=(*debrief.run.lost_ships, lost))


def mend_at_home(debrief: Debrief, ship: NamedShip) -> None:
    if ship.scars.need_repair:
        debrief.tell(FLEET, f"{ship.name} sat out, and is repaired.", "good")
        debrief.run = debrief.run.with_ship(ship.mended())


def send_replacements(debrief: Debrief) -> None:
    campaign = debrief.run.campaign
    while len(debrief.run.ships) < MOST_SHIPS and _is_too_weak(debrief):
        name = unused_name(campaign.ship_names, debrief.run.ship_names())
        ship = NamedShip(name=name, design=campaign.for_sale[0]).noting(debrief.number, "Sent as a replacement.")
        debrief.tell(FLEET, f"{name}, a {class_name(ship.design)} with a green crew, is sent to help.", "warning")
        debrief.run = replace(debrief.run, ships=(*debrief.run.ships, ship))
    if not debrief.run.line():
        ship = min(debrief.run.ships, key=lambda each: design_of(each.design).hull.hull_points)
        debrief.tell(FLEET, f"No ship could sail, so the dock has repaired {ship.name} for nothing.", "warning")
        debrief.run = debrief.run.with_ship(ship.mended())


def _is_too_weak(debrief: Debrief) -> bool:
    """Only while another ship would have a place in the line."""
    ships, stage = debrief.run.ships, debrief.run.stage
    whole = sum(strength(replace(ship, scars=LastingDamage())) for ship in ships)
    return len(ships) < stage.deploys and whole < LEAST_STRENGTH * stage.enemy
