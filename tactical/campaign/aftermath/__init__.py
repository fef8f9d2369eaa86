"""What a finished battle does to a run. It rolls no dice, so working it out twice gives the same run."""

from collections.abc import Sequence
from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.campaign.aftermath.debrief import SPOILS, Debrief
from tactical.campaign.aftermath.officers import settle_officer
from tactical.campaign.aftermath.rival import settle_rival
from tactical.campaign.aftermath.ships import count_the_cost, mend_at_home, send_replacements
from tactical.campaign.aftermath.spoils import grant_reward, offer_prize, pay, settle_captive
from tactical.campaign.battles import PLAYER
from tactical.campaign.postings import post_the_idle
from tactical.campaign.run import ORDERLY, Fought, Result, Run


def settled(run: Run, setup: Setup, ended: State, records: Sequence[ev.Record]) -> Run:
    """The run after the battle of its sortie, from that battle's whole state and records."""
    debrief = Debrief(run, setup, ended, records)
    debrief.run = _out_of_port(run)
    for ship in run.ships:
        if ship.name in debrief.sortie.ships:
            count_the_cost(debrief, ship, debrief.in_battle[ship.name])
        else:
            mend_at_home(debrief, ship)
    for officer in run.officers:
        settle_officer(debrief, officer)
    if debrief.mission.rival:
        settle_rival(debrief, debrief.in_battle[debrief.run.rival.name])
    if (quarry := debrief.mission.at_stake) and quarry.captive:
        settle_captive(debrief, debrief.in_battle[quarry.name])
    result: Result = "won" if debrief.won else "withdrew" if PLAYER in ended.withdrawing else "lost"
    fought = Fought(sortie=debrief.sortie, result=result, cost=_cost(debrief, result), rounds=ended.round, news=())
    debrief.run = replace(debrief.run, history=(*debrief.run.history, fought))
    if debrief.run.over and debrief.run.battles_left:
        debrief.tell(SPOILS, "The mission failed, and that was your last chance.", "bad")
    if not debrief.run.over:
        pay(debrief)
        if debrief.won:
            grant_reward(debrief)
            offer_prize(debrief)
        send_replacements(debrief)
        debrief.run = post_the_idle(debrief.run)
    return replace(debrief.run, history=(*run.history, replace(fought, news=tuple(debrief.news))))


def _cost(debrief: Debrief, result: Result) -> float:
    if result == "withdrew" and 2 * debrief.ships_home >= len(debrief.sortie.ships):
        return ORDERLY
    return 0 if result == "won" else 1


def _out_of_port(run: Run) -> Run:
    """What the last dock offered is gone. A ship that had served, and was left waiting there, keeps its record."""
    kept = [ship.name for ship in (*run.ships, *run.lost_ships)]
    sent_home = (
        ship.noting(run.fought, "Sent home.") for ship in run.waiting if ship.battles and ship.name not in kept
    )
    run = replace(run, lost_ships=(*run.lost_ships, *sent_home))
    return replace(run, sortie=None, waiting=(), prize=None, bought=(), unseen="debrief")
