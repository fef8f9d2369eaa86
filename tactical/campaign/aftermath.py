"""What a finished battle does to a run. It rolls no dice, so working it out twice gives the same run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.officers import Fitness, OfficerRecord
from tactical.battle.setup import Setup
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State
from tactical.campaign import rewards
from tactical.campaign.battles import PLAYER
from tactical.campaign.designs import class_name, design_of, rating_of
from tactical.campaign.fleet import BEST_SKILL, EXPERIENCE, MOST_SHIPS, NamedOfficer, NamedShip, strength
from tactical.campaign.lasting_damage import LastingDamage, bearable
from tactical.campaign.postings import post_the_idle
from tactical.campaign.run import Fought, News, Result, Run, Tone, unused_name
from tactical.campaign.setting import Kind
from tactical.report.naming import series
from tactical.report.weapon_tally import weapon_tallies
from tactical.report.wording import counted

LEAST_STRENGTH = 0.9
"""Of the next battle's enemy. Replacements bring the fleet up to it."""
BATTLES_TO_A_SKILL = 2
RIVALS_LEAST_FIGHT = 0.6
_TAKEN = (Status.STRUCK, Status.CAPTURED)
_BEATEN = (*_TAKEN, Status.DESTROYED)
SECTIONS = SPOILS, FLEET, OFFICERS, RIVAL = "Rewards", "The fleet", "Officers", "The rival"


def settled(run: Run, setup: Setup, ended: State, records: Sequence[ev.Record]) -> Run:
    """The run after the battle of its sortie, from that battle's whole state and records."""
    return _Aftermath(run, setup, ended, records).settle()


def _names(run: Run) -> list[str]:
    return [ship.name for ship in (*run.ships, *run.lost_ships)]


def _victors(ended: State, records: Sequence[ev.Record]) -> dict[str, str]:
    """For each ship that was beaten, the last of the other side to hit it."""
    last: dict[str, str] = {}
    victors = {}
    for event, _ in records:
        if isinstance(event, ev.HitLanded) and event.attacker:
            if ended.ships[event.attacker].side != ended.ships[event.ship].side:
                last[event.ship] = event.attacker
        elif isinstance(event, ev.ShipBeaten) and event.status in _BEATEN and event.ship in last:
            victors[event.ship] = last[event.ship]
    return victors


class _Aftermath:
    def __init__(self, run: Run, setup: Setup, ended: State, records: Sequence[ev.Record]) -> None:
        assert run.sortie is not None and ended.outcome is not None
        self.before, self.sortie, self.mission, self.ended = run, run.sortie, run.sortie.mission, ended
        sent_home = (each.noting(run.fought, "Sent home.") for each in run.waiting if each.name not in _names(run))
        self.run = replace(run, sortie=None, waiting=(), prize=None, bought=(), unseen="debrief")
        self.run = replace(self.run, lost_ships=(*run.lost_ships, *(each for each in sent_home if each.battles)))
        self.number = run.fought + 1
        self.won = ended.outcome.winner == PLAYER
        self.surrendered = ended.outcome.conceded and not self.won
        self.in_battle = {ship.name: ship for ship in ended.ships.values()}
        self.victors = _victors(ended, records)
        self.hits = Counter[str]()
        for source, tally in weapon_tallies(setup, records).items():
            self.hits[source.ship] += tally.hits
        self.news: list[News] = []

    def settle(self) -> Run:
        for ship in self.before.ships:
            if ship.name in self.sortie.ships:
                self._fought(ship, self.in_battle[ship.name])
            else:
                self._sat_out(ship)
        for officer in self.before.officers:
            self._officer(officer)
        if self.mission.rival:
            self._rival(self.in_battle[self.run.rival.name])
        if (quarry := self.mission.at_stake) and quarry.captive:
            self._captive(self.in_battle[quarry.name])
        result: Result = "won" if self.won else "withdrew" if PLAYER in self.ended.withdrawing else "lost"
        fought = Fought(sortie=self.sortie, result=result, rounds=self.ended.round, news=())
        self.run = replace(self.run, history=(*self.run.history, fought))
        if self.run.over and self.run.battles_left:
            self._tell(SPOILS, "The mission failed, and that was your last chance.", "bad")
        if not self.run.over:
            self._pay()
            if self.won:
                self._reward()
                self._prize()
            self._replacements()
            self.run = post_the_idle(self.run)
        return replace(self.run, history=(*self.before.history, replace(fought, news=tuple(self.news))))

    def _tell(self, section: str, words: str, tone: Tone = "text") -> None:
        self.news.append(News(section, words, tone))

    # Ships

    def _is_lost(self, ship: Ship) -> bool:
        """A ship that struck comes back only if the field is held."""
        if ship.status in _TAKEN:
            return not self.won
        return ship.status is Status.DESTROYED or (self.surrendered and ship.active)

    def _fought(self, ship: NamedShip, after: Ship) -> None:
        kills = [self.ended.ships[victim].name for victim, victor in self.victors.items() if victor == after.id]
        ship = replace(
            ship, battles=ship.battles + 1, hits=ship.hits + self.hits[after.id], kills=(*ship.kills, *kills)
        )
        deeds = [counted(self.hits[after.id], "hit"), *([f"finished {series(kills)}"] if kills else [])]
        if self._is_lost(after):
            self._lose(ship, after, deeds)
            return
        scars = LastingDamage.of(after)
        gained = 1 + self.won + bool(kills)
        if self.won and self.mission.kind is Kind.AMBUSH:
            gained += rewards.AMBUSH_EXPERIENCE
        newly_dead = max(0, scars.dead - ship.scars.dead)
        forgotten = round(ship.experience * newly_dead / after.design.hull.crew)
        was, ship = ship, replace(ship, scars=scars, experience=ship.experience - forgotten + gained)
        if after.status in _TAKEN:
            deeds.append("struck, and was taken back")
        if wrecked := set(scars.wrecked) - set(was.scars.wrecked):
            deeds.append(f"lost its {series([after.design.compartments[each].name for each in sorted(wrecked)])}")
        if newly_dead:
            deeds.append(f"{newly_dead} dead")
        self._tell(FLEET, f"{ship.name}: {'; '.join(deeds)}.", "warning" if wrecked else "text")
        ship = ship.noting(self.number, f"{self.mission.place}: {'; '.join(deeds)}.")
        if ship.grade != was.grade:
            rose = ship.experience > was.experience
            self._tell(FLEET, f"{ship.name}'s crew is now {ship.grade}.", "good" if rose else "bad")
            ship = ship.noting(self.number, f"Its crew became {ship.grade}.")
        self.run = self.run.with_ship(ship)

    def _lose(self, ship: NamedShip, after: Ship, deeds: list[str]) -> None:
        if after.status is Status.DESTROYED:
            victor = self.victors.get(after.id)
            fate = f"destroyed by {self.ended.ships[victor].name}" if victor else "destroyed"
            saved = after.crew.saved
            fate += f", and {saved} got off" if saved else ", with all hands"
        else:
            fate = "struck, and is in the enemy's hands until a capture wins it back"
        self._tell(FLEET, f"{ship.name}: {'; '.join(deeds)}; {fate}.", "bad")
        lost = ship.noting(self.number, f"{self.mission.place}: {'; '.join(deeds)}; {fate}.")
        lost = replace(lost, captive=after.status is not Status.DESTROYED)
        left = tuple(each for each in self.run.ships if each.name != ship.name)
        self.run = replace(self.run, ships=left, lost_ships=(*self.run.lost_ships, lost))

    def _sat_out(self, ship: NamedShip) -> None:
        if ship.scars.need_repair:
            self._tell(FLEET, f"{ship.name} sat out, and is repaired.", "good")
            self.run = self.run.with_ship(ship.mended())

    @staticmethod
    def _is_to_be_had(quarry: Ship) -> bool:
        """With no engines, it falls to whoever holds the field."""
        return quarry.active or quarry.status in _TAKEN

    def _captive(self, after: Ship) -> None:
        """One of the fleet's own that the enemy held. If it is retaken, it has its old crew and officers again."""
        retaken, place = self.won and self._is_to_be_had(after), self.mission.place
        if not retaken and after.status is not Status.DESTROYED:
            return
        (held,) = (each for each in self.run.lost_ships if each.name == after.name)
        ships = tuple(each for each in self.run.lost_ships if each is not held)
        aboard = [each for each in self.run.lost_officers if each.captive and each.ship == held.name]
        others = tuple(each for each in self.run.lost_officers if each not in aboard)
        fate = f"Freed at {place}." if retaken else f"Lost with {held.name} at {place}."
        people = [replace(each, captive=False).noting(self.number, fate) for each in aboard]
        ship = replace(held, captive=False, scars=LastingDamage.of(after))
        if retaken:
            self.run = replace(self.run, lost_ships=ships, lost_officers=others, officers=(*self.run.officers, *people))
            self._enlist(ship.noting(self.number, f"Won back at {place}."))
        else:
            ship = ship.noting(self.number, f"Destroyed at {place}, under the enemy's flag.")
            self.run = replace(self.run, lost_ships=(*ships, ship), lost_officers=(*others, *people))
            self._tell(FLEET, f"{ship.name} was destroyed, with its own people aboard.", "bad")
        for each in people:
            self._tell(
                OFFICERS, f"{each.name} is free." if retaken else f"{each.name} is dead.", "good" if retaken else "bad"
            )

    # Officers

    def _officer(self, officer: NamedOfficer) -> None:
        ship = self.in_battle.get(officer.ship) if officer.ship in self.sortie.ships else None
        record = (
            next((each for each in ship.crew.officers if each.officer.name == officer.name), None) if ship else None
        )
        if ship and record:
            self._served(replace(officer, battles=officer.battles + 1), ship, record)
            return
        if officer.wounded:
            self._tell(OFFICERS, f"{officer.name} is fit again.", "good")
        posted = "" if ship and self._is_lost(ship) else officer.ship
        self.run = self.run.with_officer(replace(officer, wounded=False, ship=posted))

    def _served(self, officer: NamedOfficer, ship: Ship, record: OfficerRecord) -> None:
        place, lost = self.mission.place, self._is_lost(ship)
        if not record.alive or (lost and ship.status is not Status.DESTROYED):
            fate = (
                "taken prisoner with" if record.alive else "lost with" if record.escaped is False else "killed aboard"
            )
            self._tell(OFFICERS, f"{officer.name} was {fate} {ship.name}.", "bad")
            gone = replace(officer, captive=record.alive).noting(
                self.number, f"{fate.capitalize()} {ship.name} at {place}."
            )
            left = tuple(each for each in self.run.officers if each.name != officer.name)
            self.run = replace(self.run, officers=left, lost_officers=(*self.run.lost_officers, gone))
            return
        if lost:
            self._tell(OFFICERS, f"{officer.name} got off the wreck of {ship.name}.", "warning")
            officer = replace(officer, ship="").noting(self.number, f"Got off the wreck of {ship.name} at {place}.")
        if record.fitness is Fitness.WOUNDED:
            self._tell(OFFICERS, f"{officer.name} is wounded, and misses the next battle.", "warning")
            officer = replace(officer, wounded=True).noting(self.number, f"Wounded at {place}.")
        if officer.battles % BATTLES_TO_A_SKILL == 0 and officer.skill < BEST_SKILL:
            officer = replace(officer, skill=officer.skill + 1)
            self._tell(OFFICERS, f"{officer.name} is now {officer.post} {officer.skill}.", "good")
        self.run = self.run.with_officer(officer)

    # The rival

    def _rival(self, after: Ship) -> None:
        rival, commander = self.run.rival, self.run.campaign.rival.commander
        if self.mission.kind is Kind.FINALE:
            if after.status in _BEATEN:
                self._tell(RIVAL, f"{rival.name} is finished, and this time nobody tows it home.", "good")
            return
        wrecked = (*rival.scars.wrecked, *LastingDamage.of(after).wrecked)
        scarred = replace(rival, scars=bearable(after.design, wrecked, RIVALS_LEAST_FIGHT))
        if after.status is Status.DESTROYED:
            lower = [needed for needed in EXPERIENCE.values() if needed < EXPERIENCE[rival.grade]]
            scarred = replace(scarred, experience=max(lower, default=0))
            self._tell(RIVAL, f"{commander} got away, and is rebuilding {rival.name} for a {scarred.grade} crew.")
        elif after.status in _TAKEN:
            self._tell(RIVAL, f"{rival.name} struck, but {commander} retook it in the night and ran.")
        else:
            self._tell(RIVAL, f"{commander} and {rival.name} will be back.")
        if new := [after.design.compartments[each].name for each in scarred.scars.wrecked[len(rival.scars.wrecked) :]]:
            self._tell(RIVAL, f"It is scarred for good, in the {series(new)}.", "good")
        self.run = replace(self.run, rival=scarred)

    # Rewards

    def _earn(self, supplies: int, what: str) -> None:
        if supplies:
            self._tell(SPOILS, f"{supplies} supplies {what}.", "good")
            self.run = replace(self.run, supplies=self.run.supplies + supplies)

    def _pay(self) -> None:
        if self.won and self.mission.kind is Kind.CONVOY:
            cargo = [
                each for each in self.ended.ships.values() if each.side == PLAYER and each.name not in self.sortie.ships
            ]
            safe = sum(each.status not in _BEATEN for each in cargo)
            self._earn(round(self.mission.pay * safe / len(cargo)), f"for {counted(safe, 'transport')}")
        elif self.won:
            self._earn(self.mission.pay, "for the mission")
        else:
            self._tell(SPOILS, f"The mission failed. You have {counted(self.run.chances, 'chance')} left.", "bad")
            home = sum(not self._is_lost(self.in_battle[name]) for name in self.sortie.ships)
            pay = rewards.FAILED_PAY * self.before.stage.pay * home / len(self.sortie.ships)
            self._earn(round(pay), f"for bringing {counted(home, 'ship')} home")
        if self.mission.rival and self.in_battle[self.run.rival.name].status in _BEATEN:
            self._earn(rewards.bounty(self.before, self.mission), f"for beating {self.run.rival.name}")

    def _reward(self) -> None:
        kind, ship = self.mission.kind, self.mission.at_stake
        if ship and ship.captive:
            return
        if ship:
            after = self.in_battle[ship.name]
            ship = replace(ship, scars=LastingDamage.of(after))
            if kind is Kind.RESCUE and after.status is not Status.DESTROYED:
                self._enlist(ship.noting(self.number, f"Rescued at {self.mission.place}."))
            elif kind is Kind.CAPTURE and self._is_to_be_had(after):
                self._enlist(ship.noting(self.number, f"Taken from the enemy at {self.mission.place}."))
            else:
                self._tell(SPOILS, f"{ship.name} is not to be had.", "warning")
            return
        if kind is not Kind.CONVOY and (words := rewards.reward(self.before, self.mission)):
            self._tell(SPOILS, words, "good")
        if kind is Kind.SIEGE:
            self.run = replace(self.run, ships=tuple(replace(each, scars=LastingDamage()) for each in self.run.ships))
        elif kind is Kind.REARGUARD and (officer := rewards.evacuee(self.before)):
            officer = officer.noting(self.number, f"Brought out of {self.mission.place}.")
            self.run = replace(self.run, officers=(*self.run.officers, officer))

    def _enlist(self, ship: NamedShip) -> None:
        if len(self.run.ships) < MOST_SHIPS:
            self._tell(SPOILS, f"{ship.name}, a {class_name(ship.design)}, joins the fleet.", "good")
            self.run = replace(self.run, ships=(*self.run.ships, ship))
        else:
            self._tell(SPOILS, f"{ship.name} is yours if you pay off another ship at the dock.", "good")
            self.run = replace(self.run, waiting=(ship,))

    def _prize(self) -> None:
        """One at most, and at a price, so that winning does not snowball."""
        struck = [foe for foe in self.mission.foes if self.in_battle[foe.name].status in _TAKEN]
        for foe in sorted(struck, key=lambda each: -rating_of(each.design))[:1]:
            prize = NamedShip(name=foe.name, design=foe.design, scars=LastingDamage.of(self.in_battle[foe.name]))
            self.run = replace(self.run, prize=prize.noting(self.number, f"Taken as a prize at {self.mission.place}."))
            self._tell(SPOILS, f"{foe.name} struck. The dock can commission it as a prize.")

    def _replacements(self) -> None:
        campaign = self.run.campaign
        while len(self.run.ships) < MOST_SHIPS and self._is_too_weak():
            name = unused_name(campaign.ship_names, self.run.ship_names())
            ship = NamedShip(name=name, design=campaign.replacement).noting(self.number, "Sent as a replacement.")
            self._tell(FLEET, f"{name}, a {class_name(ship.design)} with a green crew, is sent to help.", "warning")
            self.run = replace(self.run, ships=(*self.run.ships, ship))
        if not self.run.line():
            ship = min(self.run.ships, key=lambda each: design_of(each.design).hull.hull_points)
            self._tell(FLEET, f"No ship could sail, so the dock has repaired {ship.name} for nothing.", "warning")
            self.run = self.run.with_ship(ship.mended())

    def _is_too_weak(self) -> bool:
        """Only while another ship would have a place in the line."""
        ships, stage = self.run.ships, self.run.stage
        whole = sum(strength(replace(ship, scars=LastingDamage())) for ship in ships)
        return len(ships) < stage.deploys and whole < LEAST_STRENGTH * stage.enemy
