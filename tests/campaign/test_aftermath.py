from dataclasses import replace

import pytest

from tactical.battle import events as ev
from tactical.battle.officers import Fitness
from tactical.campaign.advice import suggested_sortie
from tactical.campaign.battles import setup_for
from tactical.campaign.fleet import EXPERIENCE, strength
from tactical.campaign.lasting_damage import LastingDamage
from tactical.campaign.missions import enemy_strength, missions_at, on_offer
from tactical.campaign.setting import Kind
from tests.campaign.endings import Ending

WON, LOST = 0, 1


def names(things):
    return [each.name for each in things]


def again(run):
    return replace(run, sortie=suggested_sortie(run, on_offer(run)[0]))


def test_a_success_pays_and_teaches_those_who_sailed(away):
    run = away(Kind.CONVOY)
    foe = run.sortie.mission.foes[0].name
    after = Ending(run).beaten(foe, "destroyed", by="Wick").settled(WON)
    assert (after.supplies, after.chances) == (run.supplies + run.sortie.mission.pay, 3)
    gained = {ship.name: ship.experience - run.ship(ship.name).experience for ship in after.ships}
    assert gained == {"Long Watch": 2, "Tinderbox": 2, "Wick": 3, "Moth": 0}
    assert after.ship("Wick").kills == (foe,)


@pytest.mark.parametrize(("winner", "kept"), [(WON, True), (LOST, False), (None, False)])
def test_a_ship_that_struck_comes_back_only_if_the_field_is_held(away, winner, kept):
    after = Ending(away(Kind.AMBUSH)).beaten("Wick", "struck").settled(winner)
    assert ("Wick" in names(after.ships), "Ensign Pell" in names(after.officers)) == (kept, kept)
    assert ("Wick" in names(after.lost_ships), after.chances) == (not kept, 3 if kept else 2)


def test_withdrawing_keeps_ships_and_is_paid_for_each_but_conceding_gives_them_up(away):
    run = away(Kind.AMBUSH)
    withdrew = Ending(run).emit(ev.FleetWithdrew(0)).settled(LOST)
    conceded = Ending(run).settled(LOST, conceded=True)
    routed = Ending(run).emit(ev.FleetWithdrew(0)).beaten("Wick", "struck").beaten("Tinderbox", "destroyed")
    assert (withdrew.history[0].result, withdrew.lost_ships) == ("withdrew", ())
    assert (withdrew.chances, routed.settled(LOST).chances, conceded.chances) == (2.5, 2, 2)
    assert withdrew.supplies == conceded.supplies + 0.6 * run.stage.pay
    assert names(conceded.lost_ships) == list(run.sortie.ships)


def test_only_a_failure_in_the_first_battle_brings_relief(away):
    run = away(Kind.AMBUSH)
    once = Ending(run).settled(LOST, conceded=True)
    twice = Ending(again(once)).settled(LOST, conceded=True)
    assert twice.supplies == once.supplies == run.supplies + run.stage.pay
    won = Ending(run).settled(WON)
    assert Ending(again(won)).settled(LOST, conceded=True).supplies == won.supplies


def test_wrecks_and_heavy_warheads_are_in_the_next_battle_and_light_ones_are_made_good(away):
    ending = Ending(away(Kind.CONVOY)).wreck("Long Watch", 1)
    after = ending.change("Tinderbox", ending["Tinderbox"].weapons._replace(rounds_left=(2, 0, 0))).settled(WON)
    assert strength(after.ship("Long Watch")) < strength(after.ship("Long Watch").mended())
    sortie = replace(again(after).sortie, ships=("Long Watch", "Tinderbox"))
    following = Ending(replace(after, sortie=sortie))
    assert following["Long Watch"].compartments.lost[:3] == (False, True, False)
    assert following["Tinderbox"].weapons.rounds_left == (2, 8, 8)


def test_a_ship_that_sits_out_is_repaired_but_not_rearmed(away):
    run = away(Kind.CONVOY)
    run = run.with_ship(replace(run.ship("Moth"), scars=LastingDamage((0,), 3, ((0, 1),))))
    assert Ending(run).settled(WON).ship("Moth").scars == LastingDamage(spent=((0, 1),))


def test_a_wounded_officer_misses_one_battle_and_one_who_escapes_a_wreck_gets_a_new_ship(away):
    ending = Ending(away(Kind.CONVOY)).officer("Tinderbox", fitness=Fitness.WOUNDED)
    ending.officer("Long Watch", fitness=Fitness.KILLED).officer("Wick", escaped=True).beaten("Wick", "destroyed")
    after = ending.settled(WON)
    assert names(after.lost_officers) == ["Captain Okonkwo"]
    brandt, pell = after.officers
    assert brandt.wounded and pell.ship in names(after.ships)
    following = Ending(again(after))
    assert "Chief Brandt" not in [each.officer.name for each in following["Tinderbox"].crew.officers]
    brandt, pell = following.settled(WON).officers
    assert (brandt.wounded, brandt.skill, pell.skill) == (False, 14, 15)


def test_a_fleet_that_is_wiped_out_gets_green_replacements(away):
    ending = Ending(away(Kind.AMBUSH))
    for name in ending.run.sortie.ships:
        ending.beaten(name, "destroyed")
    after = ending.settled(LOST)
    assert [ship.grade for ship in after.line()] == ["green"] * 3
    assert len(set(names(after.ships + after.lost_ships))) == 6


def test_the_third_failure_ends_the_run(away):
    run = away(Kind.AMBUSH)
    for chances in (2, 1):
        run = Ending(run).settled(LOST)
        assert (run.chances, run.over) == (chances, False)
        run = again(run)
    run = Ending(run).settled(LOST)
    assert (run.over, run.won) == (True, False)


@pytest.mark.parametrize("winner", [WON, LOST])
def test_the_finale_decides_the_run(away, winner):
    run = away(Kind.AMBUSH)
    for _ in range(6):
        run = again(Ending(run).settled(WON))
    assert run.sortie.mission.kind is Kind.FINALE
    ended = Ending(run).settled(winner)
    assert (ended.over, ended.won, ended.seen().unseen) == (True, winner == WON, "ending")


def test_the_rival_escapes_its_own_wreck_with_scars_and_a_worse_crew(away):
    run = away(Kind.AMBUSH, rival=True)
    after = Ending(run).wreck("Nightfall", *range(8)).beaten("Nightfall", "destroyed").settled(WON)
    assert after.rival.scars.wrecked and not after.rival.laid_up
    assert after.rival.experience == EXPERIENCE["trained"]
    assert after.supplies > run.supplies + run.sortie.mission.pay
    (finale,), (untouched,) = missions_at(after, 6), missions_at(run, 6)
    assert finale.foes == untouched.foes
    assert enemy_strength(after, finale) < enemy_strength(run, untouched)
    assert setup_for(after, suggested_sortie(after, finale))


@pytest.mark.parametrize("status", ["struck", "destroyed"])
def test_a_ship_that_was_left_to_the_enemy_is_the_next_captures_quarry(away, status):
    run = Ending(away(Kind.AMBUSH)).beaten("Wick", "struck").settled(LOST)
    runs = (replace(run, seed=seed) for seed in range(50))
    run, mission = next((run, each) for run in runs for each in on_offer(run) if each.kind is Kind.CAPTURE)
    ending = Ending(replace(run, sortie=suggested_sortie(run, mission)))
    assert ending["Wick"].side == 1
    after = ending.beaten("Wick", status).settled(WON)
    home = status == "struck"
    assert ("Wick" in names(after.ships), "Ensign Pell" in names(after.officers)) == (home, home)
    assert [(each.name, each.captive) for each in after.lost_ships] == ([] if home else [("Wick", False)])


def test_a_convoy_pays_for_each_transport_that_is_left(away):
    run = away(Kind.CONVOY)
    ending = Ending(run)
    after = ending.beaten(ending.state.ships["D"].name, "destroyed").settled(WON)
    assert after.supplies == run.supplies + round(run.sortie.mission.pay / 2)


def test_each_kind_of_mission_gives_its_own_reward(away):
    raid = away(Kind.RAID)
    after = Ending(raid).settled(WON)
    assert enemy_strength(after, missions_at(after, 6)[0]) < enemy_strength(raid, missions_at(raid, 6)[0])
    assert Ending(away(Kind.AMBUSH)).settled(WON).ship("Wick").experience == EXPERIENCE["trained"] + 4
    assert Ending(away(Kind.SIEGE)).wreck("Wick", 0).settled(WON).ship("Wick").scars == LastingDamage()
    assert len(Ending(away(Kind.REARGUARD)).settled(WON).officers) == 4
    assert len(Ending(away(Kind.RESCUE)).settled(WON).ships) == 5
    capture = away(Kind.CAPTURE)
    quarry = capture.sortie.mission.at_stake.name
    assert quarry in names(Ending(capture).beaten(quarry, "struck").settled(WON).ships)
    assert quarry not in names(Ending(capture).beaten(quarry, "destroyed").settled(WON).ships)


def test_a_full_fleet_keeps_a_rescued_ship_waiting_and_only_one_prize_is_offered(away, campaign):
    run = away(Kind.RESCUE, ships=(*campaign.fleet, replace(campaign.fleet[3], name="Fifth")))
    ending = Ending(run)
    for foe in run.sortie.mission.foes:
        ending.beaten(foe.name, "struck")
    after = ending.settled(WON)
    assert (len(after.ships), names(after.waiting)) == (5, [run.sortie.mission.at_stake.name])
    assert after.prize.name == run.sortie.mission.foes[0].name
    assert ending.settled(LOST).prize is None
