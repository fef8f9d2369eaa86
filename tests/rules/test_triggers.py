"""Triggers, optional objectives, survival, the winner at the limit and minefields, as a scenario writes them."""

from pathlib import Path

import pytest

from tactical.ai import BOTS
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.errands import errand_of
from tactical.battle import events as ev
from tactical.battle.orders import FireOrder, Shot
from tactical.battle.ship import Status
from tactical.battle.state import State, Step
from tactical.battle.view import has_secrets, view_for
from tactical.dice import SeededDice
from tactical.engine import Battle, no_order_in
from tactical.files.finding import FileError
from tactical.hexes import Hex
from tactical.lab.results import BattleResult, Totals
from tactical.report.after_action import after_action
from tactical.report.outcome import optional_results, standing
from tactical.report.story import Story
from tactical.report.summary import summary
from tactical.report.triggers import foretold
from tactical.saves.live_secrets import live_secrets
from tactical.saves.loading import parse_save
from tactical.saves.save_format import Header, Lines
from tactical.ui.menu.briefing import briefing
from tests.factories import change, events, play_out, play_to
from tests.scenarios.written import scenario

OWL = {"design": "kestrel", "name": "Owl", "at": [10, -20]}
AMBUSH = {"when": {"round": 3}, "side": "Red", "ships": [OWL], "message": "It is a trap!"}
KILL_ADA = {"type": "destroy", "ships": ["Ada"]}


def begun(*fleets, seed=1, **keys):
    setup = scenario(*fleets, **keys).setup
    battle = Battle(State.opening(setup), SeededDice(seed))
    battle.setup, battle.records, battle.entries = setup, [], []
    battle.subscribe(lambda entry: battle.records.extend(entry.records))
    battle.subscribe(battle.entries.append)
    battle.begin()
    return battle


def log(battle, side):
    return [str(line) for beat in Story(battle.setup, battle.records, side).beats() for line in beat.lines]


def messages(battle):
    return [event.message for event in events(battle, ev.MessageShown)]


def test_a_trigger_that_waits_on_ships_that_were_called_off_is_no_longer_foretold():
    help_comes = {"when": {"round": 5}, "known_to": "both", "id": "help", "side": "Red", "ships": [OWL]}
    revenge = {"known_to": "both", "side": "Red", "objectives": [KILL_ADA]}
    waiting = [revenge | {"when": {"lost": ["Owl", "Ada"], "count": count}} for count in (1, 2)]
    battle = begun(triggers=[help_comes, *waiting, {"when": {"round": 2}, "cancel": ["help"]}])
    assert len(foretold(battle.view(0))) == 3
    play_to(battle, round=2)
    assert foretold(battle.view(0)) == ["On the loss of Ada: Red is to destroy Ada"]


def test_a_side_that_survives_its_rounds_wins():
    battle = begun(aims=([{"type": "survive", "rounds": 2}], [KILL_ADA]))
    assert play_out(battle).winner == 0
    assert standing(battle.state) == "Victory to Blue: survive for 2 rounds, after 2 rounds"


def test_a_side_that_loses_the_ship_that_had_to_survive_has_lost():
    battle = begun([{}, {"name": "Bea"}], aims=([{"type": "survive", "rounds": 5, "ships": "Bea"}], []))
    change(battle.state, "B", status=Status.DESTROYED)
    assert (play_out(battle).winner, battle.state.round) == (1, 1)


@pytest.mark.parametrize(("named", "winner"), [(None, None), ("blue", 0), ("Red", 1)])
def test_the_named_side_wins_at_the_limit_and_does_not_break_off(named, winner):
    battle = begun([{}, {"name": "Bea"}], round_limit=8, winner_at_limit=named)
    if named == "blue":
        change(battle.state, "B", status=Status.DESTROYED)
    outcome = play_out(battle)
    assert (outcome.winner, outcome.timed_out) == (winner, True)


def test_an_optional_objective_ends_nothing_stays_met_and_is_reported():
    hold = {"type": "hold", "at": [0, 24], "rounds": 1, "optional": True}
    doomed = {"type": "escort", "ships": "Bea", "edge": "N", "optional": True}
    keep = {"type": "survive", "ships": "Ada", "optional": True}
    battle = begun([{"speed": 1}, {"name": "Bea"}], aims=([hold, doomed, keep], []), round_limit=3)
    change(battle.state, "B", status=Status.DESTROYED)
    assert play_out(battle).timed_out
    assert [met for *_, met in optional_results(battle.state)] == [True, False, True]


def test_winning_early_forfeits_no_optional_objective_that_only_needed_time():
    aims = [{"type": "hold", "at": [0, 0], "rounds": 9}, {"type": "capture", "ships": "Fox"}]
    battle = begun(aims=([each | {"optional": True} for each in aims], []))
    change(battle.state, "1", status=Status.DESTROYED)
    assert play_out(battle).winner == 0
    assert [met for *_, met in optional_results(battle.state)] == [True, False]


def test_mines_laid_beforehand_attack_and_their_dummies_look_the_same():
    def mined(dummy):
        field = {"at": [0, 24], "patterns": 4, "dummy": dummy}
        sides = [
            {"ships": [{"design": "caravel", "at": [0, 25], "heading": "N", "speed": 1}]},
            {"ships": [OWL], "minefields": [field]},
        ]
        return begun(sides=sides, round_limit=1)

    real, fake = mined(False), mined(True)
    assert real.view(0) == fake.view(0) and real.view(1) != fake.view(1)
    play_out(real), play_out(fake)
    assert events(real, ev.MineAttacked) and not events(fake, ev.MineAttacked)
    assert any("mine" in name.lower() for name in after_action(real.setup, real.records).weapons[1])


def test_a_round_trigger_brings_its_ships_at_once_and_is_in_the_log_the_summary_and_the_save():
    battle = begun(triggers=[AMBUSH], round_limit=4)
    play_to(battle, round=3)
    assert (battle.state.ships["2"].name, battle.state.ships["2"].status) == ("Owl", Status.ACTIVE)
    beats = [beat for beat in Story(battle.setup, battle.records, 0).beats() if beat.round == 3]
    assert [str(each) for each in summary(beats, battle.view(0))][:2] == ["Message: It is a trap!", "Owl arrives."]
    play_out(battle)
    content = Lines(Header(players=("human", "human"), seed=1, setup=battle.setup), battle.entries).content
    assert parse_save(Path("trap.jsonl"), bytes(content)).state == battle.state
    assert max(after_action(battle.setup, battle.records).strength[1]) == 100
    ships = (
        Totals().including(BattleResult.of(battle.setup, battle.state, battle.records)).summary(battle.setup)["ships"]
    )
    assert [(each["name"], each["survival"]) for each in ships] == [("Ada", 1), ("Fox", 1), ("Owl", 1)]


@pytest.mark.parametrize("known_to", [[], ["Red"]])
def test_a_secret_trigger_leaves_no_trace_until_it_fires_even_in_the_marks_of_other_ships(known_to):
    secret = AMBUSH | {"when": {"round": 9}, "known_to": known_to, "objectives": [KILL_ADA]}
    secret["ships"] = [OWL | {"design": "caravel", "name": "Hawk"}]
    open_one = AMBUSH | {"known_to": "both"}
    battles = [begun(triggers=triggers, round_limit=9) for triggers in ([secret, open_one], [open_one])]
    assert briefing(battles[0].setup, "", [], 60, 30) == briefing(battles[1].setup, "", [], 60, 30)
    for number in (1, 4):
        for battle in battles:
            play_to(battle, round=number)
        for side in (0, None):
            one, other = (battle.view(side) for battle in battles)
            one.confidential = other.confidential
            assert one == other
        assert log(battles[0], 0) == log(battles[1], 0)
    known = ["In round 9: Hawk joins Red; Red is to destroy Ada"] if known_to else []
    assert (foretold(battles[0].view(1)), has_secrets(battles[0].state)) == (known, bool(known_to))


def test_an_unfinished_battle_with_a_trigger_is_not_open_to_review(tmp_path):
    def secrets(**keys):
        battle = begun(**keys)
        content = Lines(Header(players=("human", "captain"), seed=1, setup=battle.setup), battle.entries).content
        return live_secrets(parse_save(tmp_path / "trap.jsonl", bytes(content)))

    assert secrets(triggers=[AMBUSH]) and not secrets()


def test_a_known_triggers_ships_keep_their_condition_secret_under_sensors():
    def view(condition):
        trigger = AMBUSH | {"known_to": "both", "ships": [OWL | {"condition": condition}]}
        return view_for(State.opening(scenario(triggers=[trigger], rules={"sensors": True}).setup), 0)

    assert view({"degraded": "laser", "crew": {"dead": 1}}) == view(None)


def test_a_message_for_one_side_is_not_in_the_others_log():
    battle = begun(triggers=[{"when": {"round": 1}, "message": "Burn this.", "to": "Red"}])
    assert ["Message to Red: Burn this." in log(battle, side) for side in (0, 1)] == [False, True]


def test_crossing_an_area_changes_the_objectives_and_calls_ships_for_the_next_round():
    home = {"type": "escort", "ships": "Ada", "edge": "N", "id": "home"}
    hold = {"type": "hold", "at": [0, 19], "radius": 9, "rounds": 9, "optional": True}
    twist = {"when": {"enters": [0, 21], "ships": "Ada"}, "side": "Blue", "cancel": "Home", "ships": [OWL]}
    twist["objectives"] = [{"type": "survive", "rounds": 2, "ships": ["Owl"]}]
    battle = begun([{"speed": 3}], aims=([home, hold], []), triggers=[twist])
    assert play_out(battle).winner == 0
    assert standing(battle.state) == "Victory to Blue: keep Owl alive for 2 rounds, after 3 rounds"
    assert dict(battle.state.held_for) == {0: 3, 1: 2}
    assert {"Owl will arrive in round 3", "New objective for Blue: keep Owl alive for 2 rounds"} < set(log(battle, 1))


def test_a_loss_that_would_end_the_battle_fires_its_trigger_first():
    later = {"when": {"lost": "Owl"}, "message": "Owl is gone."}
    battle = begun(triggers=[AMBUSH | {"when": {"lost": "Fox"}}, later])
    change(battle.state, "1", status=Status.STRUCK)
    play_to(battle, round=2)
    assert (battle.state.outcome, messages(battle)) == (None, ["It is a trap!"])
    change(battle.state, "2", status=Status.DESTROYED)
    assert (play_out(battle).winner, messages(battle)[-1]) == (0, "Owl is gone.")


def test_damage_fires_a_trigger_only_when_it_is_done_in_the_battle():
    cues = [{"damaged": "Fox"}, {"damaged": "Fox", "below": "1%"}]
    triggers = [{"when": cue, "message": str(number)} for number, cue in enumerate(cues)]
    battle = begun([{"at": [0, -24]}], [{"condition": {"wrecked": "missile room"}}], triggers=triggers)
    while not messages(battle):
        play_to(battle, Step.FIRE_BEAMS, 0)
        assert not events(battle, ev.CompartmentDestroyed) or messages(battle)
        battle.submit(FireOrder((Shot("A", 0, "1"),)))
    assert events(battle, ev.HitLanded) and messages(battle) == ["0"]


def test_meeting_an_optional_objective_can_fire_a_trigger():
    hold = {"type": "hold", "at": [0, 25], "rounds": 2, "optional": True, "id": "scan"}
    battle = begun(aims=([hold], []), triggers=[{"when": {"met": "scan"}, "message": "Done."}])
    play_to(battle, round=2)
    assert not messages(battle)
    play_to(battle, round=3)
    assert messages(battle) == ["Done."]


def test_a_trigger_can_call_off_another():
    battle = begun(triggers=[AMBUSH | {"id": "trap"}, {"when": {"round": 2}, "cancel": "trap"}], round_limit=4)
    play_out(battle)
    assert (list(battle.state.ships), messages(battle)) == (["A", "1"], [])


def test_an_outgunned_captain_that_wins_by_waiting_keeps_away():
    def range_after_a_round(**keys):
        battle = begun([{"at": [0, 6]}], [{"at": [q, -6]} for q in range(3)], **keys)
        while battle.state.round < 3:
            side = battle.decision.side
            battle.submit(no_order_in(battle.state) if side else BOTS["captain"](battle.view(side), battle.decision))
        return battle.state.ships["A"].at.range_to(Hex(0, -6))

    assert range_after_a_round(winner_at_limit="Blue") > range_after_a_round(winner_at_limit="Red")


def test_a_hunter_runs_down_the_ship_that_decides_the_battle_and_not_an_optional_one():
    aims = [{"type": "survive", "ships": "Ada", "rounds": 5}, {"type": "survive", "ships": "Bea", "optional": True}]
    view = begun([{}, {"name": "Bea", "at": [0, 0]}], aims=(aims, [])).view(1)
    assert errand_of(Appraisal(view), view.ships["1"]).reason == "run down A"


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"winner_at_limit": "Bleu"}, "winner_at_limit: unknown side 'Bleu'. Did you mean 'Blue'"),
        ({"aims": ([{"type": "survive"}], [])}, "rounds: missing"),
        ({"triggers": [{"when": {"round": 2}}]}, r"triggers\[1\]: it does nothing"),
        ({"triggers": [AMBUSH | {"when": {"round": 2, "lost": "Ada"}}]}, "when: give exactly one of"),
        ({"triggers": [AMBUSH | {"when": {"lost": "Adda"}}]}, "Did you mean 'Ada'"),
        ({"triggers": [AMBUSH | {"when": {"lost": "Ada", "below": 5}}]}, "below: it goes with damaged"),
        ({"triggers": [AMBUSH | {"when": {"enters": [0, 0]}}]}, "say who must enter"),
        ({"triggers": [AMBUSH | {"side": None}]}, "Say whose they are: Blue or Red"),
        ({"triggers": [AMBUSH | {"cancel": "home"}]}, "unknown id 'home'"),
        ({"triggers": [AMBUSH, AMBUSH | {"when": {"lost": "Owl"}, "known_to": "both"}]}, "would give that away"),
        ({"triggers": [AMBUSH | {"ships": [OWL | {"at": [99, 0]}]}]}, r"triggers\[1\].ships\[1\].at: .* off the map"),
    ],
)
def test_what_cannot_be_is_refused_with_its_place(keys, said):
    with pytest.raises(FileError, match=said):
        scenario(**keys)


def test_a_trigger_that_can_never_fire_is_warned_of():
    (warning,) = scenario(triggers=[AMBUSH], round_limit=2).warnings
    assert "triggers[1].when.round: it never fires" in warning
