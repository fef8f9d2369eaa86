from dataclasses import replace

import pytest

from tactical.campaign.advice import suggested_sortie
from tactical.campaign.battles import setup_for
from tactical.campaign.folders import bundled_campaigns
from tactical.campaign.loading import load_campaign
from tactical.campaign.missions import enemy_strength, missions_at, on_offer
from tactical.campaign.run import Fought, Run
from tactical.campaign.setting import Kind


def route(run):
    return [missions_at(run, stage) for stage in range(len(run.campaign.stages))]


@pytest.mark.parametrize("key", bundled_campaigns())
def test_every_mission_of_a_bundled_campaign_is_a_small_sound_battle(key):
    run, kinds = Run.begin(load_campaign(key), "hard", 0), set()
    for mission in (each for column in route(run) for each in column):
        ships = setup_for(run, suggested_sortie(run, mission)).ships
        assert len({ship.name for ship in ships}) == len({ship.at for ship in ships}) == len(ships)
        assert len(mission.foes) + mission.rival <= 4
        kinds.add(mission.kind)
    assert kinds == set(Kind)


def test_the_seed_fixes_the_route_and_the_enemy_ignores_the_players_fleet(run):
    weak = replace(run, ships=run.ships[:1], supplies=0)
    assert [[each.foes for each in column] for column in route(weak)] == [
        [each.foes for each in column] for column in route(run)
    ]
    assert route(replace(run, seed=2)) != route(run)


def test_the_enemy_grows_with_the_calendar_and_the_level(run):
    def totals(level):
        leveled = replace(run, level=level)
        return [sum(enemy_strength(leveled, each) for each in column) / len(column) for column in route(leveled)]

    assert sum(totals("easy")) < sum(totals("fair")) < sum(totals("hard"))
    assert totals("fair")[0] < totals("fair")[3] < totals("fair")[6]


@pytest.mark.parametrize(("lanes", "reached"), [([0], [0, 1]), ([1], [0, 1, 2]), ([2], [1, 2]), ([0, 0, 0], [0, 1, 2])])
def test_a_route_moves_by_one_row_except_into_a_new_sector(run, lanes, reached):
    sorties = [suggested_sortie(run, missions_at(run, stage)[lane]) for stage, lane in enumerate(lanes)]
    run = replace(run, history=tuple(Fought(sortie=each, result="won", rounds=1, news=()) for each in sorties))
    assert [each.lane for each in on_offer(run)] == reached
