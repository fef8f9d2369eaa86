import re

import pytest

from tactical.battle import events as ev
from tactical.battle.officers import Fitness, Injuries
from tactical.battle.ship import BEATEN, Boxes, Hands, Status, Trouble
from tactical.battle.state import Salvo, Step
from tactical.checks import Check, Quality
from tactical.hexes import Heading, Hex
from tactical.report.beat import by_round
from tactical.report.consequences import trouble_said
from tactical.report.naming import called
from tactical.report.story import Story
from tactical.report.summary import latest_summary, summary
from tests.factories import design, placed, setup_of
from tests.random_play import play_randomly, random_game
from tests.report.news import BUNKROOM, GUNS, REACTORS, WARSHIP, beats_of, brief, fleets, hit, turn

MISSILE = WARSHIP.loads[0][1].name


def test_a_loss_is_told_with_its_cause_and_its_consequence():
    assert brief(*hit("A", "1", REACTORS[0]), *hit("A", "1", REACTORS[1])) == [
        "Pike lost both quantum cells to Steadfast's matter beams: it has no power to fire or steer."
    ]


def test_a_loss_is_laid_to_the_hit_that_caused_it():
    (said,) = brief(*hit("B", "1", BUNKROOM, weapon="Laser"), *hit("A", "1", GUNS[0]))
    assert said == "Pike lost a matter beam to Steadfast's matter beam: it has 1 of 2 guns left."


def test_a_loss_to_a_salvo_counts_all_its_hits_as_the_log_does():
    (said,) = brief(*hit("1", "A", weapon=MISSILE) * 2, *hit("1", "A", GUNS[0], weapon=MISSILE))
    assert "lost a matter beam to 3 CHE missiles from Pike" in said


@pytest.mark.parametrize(("shot_down", "left"), [(0, ""), (1, " 7 left."), (4, " 4 left.")])
def test_a_launch_keeps_its_number_as_its_missiles_are_shot_down(shot_down, left):
    flight = {"at": Hex(0, -5), "came_from": Hex(0, -5), "heading": Heading.S, "speed": 3, "launched_in": 1}
    salvos = [Salvo(id=n, side=1, ship="1", load=0, target="A", count=4, score=12, **flight) for n in ("m1", "m2")]
    beats = beats_of(*map(ev.SalvoLaunched, salvos))
    later = beats_of(*map(ev.SalvoLaunched, salvos), ev.MissilesShotDown("m1", "A", shot_down))[-1].after
    assert [str(each) for each in summary(beats, later)] == [f"Pike launched 8 missiles at Steadfast.{left}"]


@pytest.mark.parametrize("sealed", [True, False])
def test_a_breach_that_is_sealed_is_news(sealed):
    said = brief(ev.Breached("A", 0), ev.SealTried("A", 0, Check(12, 0, 10, 0, Quality.ORDINARY), sealed))
    assert said == ([f"Steadfast sealed the {WARSHIP.compartments[0].name}."] if sealed else [])


def test_a_hit_that_makes_no_damage_roll_is_told_apart_from_a_lucky_escape():
    struck = [*hit("1", "A", weapon="Laser"), ev.HitLocated("A", "forward", 3, 0)]
    assert brief(*struck) == ["Steadfast was hit by Pike's laser, and is too tough to be harmed by that."]
    assert brief(*struck, ev.DamageRolled("A", 0, 2, 0, "nothing"))[0].endswith("and not harmed.")


def test_a_penalty_is_not_told_as_if_it_were_a_bonus():
    assert trouble_said(Trouble.DISABLED) == "disabled: it fights on, with every roll 2 steps harder"


def test_a_kill_comes_first_and_a_bunkroom_after_a_reactor():
    crew = WARSHIP.compartments[0].crew
    kill = [*hit("2", "B", weapon=MISSILE) * 4, ev.CrewLost("B", 0, Hands(0, 0, crew))]
    beaten = ev.ShipBeaten("B", Status.DESTROYED, "its hull is broken")
    said = brief(*hit("1", "A", BUNKROOM), *hit("A", "1", REACTORS[0]), *kill, beaten, side=0)
    assert said[0] == f"Beacon is DESTROYED by 4 CHE missiles from Eel. {crew} dead."
    assert [each.split()[0] for each in said] == ["Beacon", "Pike", "Steadfast"]


@pytest.mark.parametrize(("side", "first"), [(0, "Steadfast"), (1, "Pike")])
def test_of_equal_news_a_sides_own_comes_first(side, first):
    assert brief(*hit("A", "1", GUNS[0]), *hit("1", "A", GUNS[0]), side=side)[0].startswith(first)


def test_a_shot_from_a_ship_that_died_in_the_same_exchange_is_its_last():
    said = brief(*hit("1", "A", GUNS[0]), *hit("A", "1"), ev.ShipBeaten("1", Status.DESTROYED, "its hull is broken"))
    assert "to Pike's last matter beam shot" in said[1]


def test_under_sensors_nothing_is_told_of_the_inside_of_an_enemy():
    happened, setup = [*hit("A", "1", *GUNS), ev.CrewLost("1", 0, Hands(0, 0, 1))], fleets(sensors=True)
    assert brief(*happened, setup=setup, side=0) == brief(*hit("A", "1"), setup=setup, side=0)
    assert "it cannot fire" in brief(*happened, setup=setup, side=1)[0]


def test_under_tracks_the_worst_tracks_are_told():
    happened = [*hit("A", "1"), ev.BoxesFilled("1", "5 mortal", 0, Boxes(2, 4, 5))]
    assert brief(*happened, setup=fleets(damage="tracks")) == [
        "Pike was hit by Steadfast's matter beam: 5 mortal and 4 wound damage."
    ]


def test_an_officer_falls_by_name_and_place():
    ship = design(officers=[{"name": "Chief", "post": "engineer", "skill": 14}])
    room = ship.compartments[ship.officers[0].compartment].name
    fall = ev.OfficerImperilled("A", 0, "destroyed", None, "9 mortal", Injuries(mortal=9), Fitness.KILLED)
    said = brief(*hit("1", "A"), fall, setup=setup_of(placed(ship, name="Resolute"), placed(name="Pike")))
    assert said[0] == f"Chief, Resolute's engineer, is killed in the {room}."


def test_a_breach_is_told_only_while_it_is_open():
    room = next(n for n, each in enumerate(WARSHIP.compartments) if GUNS[0] in [piece.system for piece in each.pieces])
    breach = [*hit("1", "A"), ev.Breached("A", room)]
    told = f"Steadfast is open to space in the {WARSHIP.compartments[room].name}: nobody can man"
    assert any(each.startswith(told) for each in brief(*breach))
    assert not any("open to space" in each for each in brief(*breach, ev.CompartmentDestroyed("A", room)))


def test_a_rounds_summary_stays_until_the_next_rounds_fire_has_landed():
    first = [*hit("A", "1", GUNS[0]), ev.RoundBegan(2), *turn(Step.FIRE_BEAMS), ev.EdgeWon(0, ("A", "1"))]
    beats = beats_of(*first, *turn(Step.DAMAGE), *hit("1", "A", GUNS[0]))
    waiting, landed = (latest_summary(each, each[-1].after) for each in (beats[:-1], beats))
    assert (waiting.rounds, [str(each).split()[0] for each in waiting.lines]) == ((1,), ["Pike"])
    assert (landed.rounds, [str(each).split()[0] for each in landed.lines]) == ((2,), ["Steadfast"])


def test_harm_met_while_moving_joins_the_last_rounds_news_and_does_not_displace_it():
    beats = beats_of(
        *hit("A", "1", GUNS[0]), ev.RoundBegan(2), *turn(Step.MOVE_MEDIUM), *hit(None, "B", weapon="debris")
    )
    told = latest_summary(beats, beats[-1].after)
    assert (told.rounds, [str(each).split()[0] for each in told.lines]) == ((1, 2), ["Pike", "Beacon"])


def test_a_run_of_the_edge_is_told_with_the_odds_of_ending_it():
    (said,) = brief(ev.EdgeWon(1, ("A", "1"), run=2), side=0)
    assert re.fullmatch(r"The edge has gone to Red 2 rounds running: you are \d+% to take the next\.", said)


@pytest.mark.parametrize("seed", range(6))
def test_in_any_battle_each_loss_is_summed_up_and_no_wreck_is_seen_to_act(seed):
    game = play_randomly(random_game(seed), seed)
    beats = Story(game.header.setup, game.records, seed % 2).beats()
    for news in by_round(beats).values():
        view = news[-1].after
        said = [str(line) for line in summary(news, view)]
        for event in (event for beat in news for event in beat.events if isinstance(event, ev.ShipBeaten)):
            assert any(each.startswith(called(view, event.ship).text) for each in said)
    for beat in beats:
        wrecks = [called(beat.before, ship.id).text for ship in beat.before.ships.values() if ship.status in BEATEN]
        assert not [str(line) for line in beat.lines for name in wrecks if str(line).startswith(f"{name} ")]
        assert not [str(line) for line in beat.lines if re.search(r"[«#→]|\[-?\d+, ", str(line))]
