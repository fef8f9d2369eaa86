from tactical.battle.officers import Fitness
from tactical.battle.state import Step
from tactical.play.standing_orders import StandingOrders
from tactical.ui.board.panels.sheet import sheet
from tactical.ui.board.panels.status import conditions
from tactical.ui.drafts import draft_for
from tactical.ui.help import status
from tactical.ui.help.screen import FIGURES
from tactical.ui.help.topic import Subject
from tests.factories import battle_of, change, design, placed, play_to, state_of, turret

OFFICERS = [{"name": "[b]Guns", "post": "gunner", "skill": 16}, {"name": "Vance", "post": "captain", "skill": 15}]


def crewed():
    return placed(design(weapons=[turret()], officers=OFFICERS))


def plain(rows):
    return " ".join(" ".join(map(str, rows)).split())


def test_the_fire_panel_and_the_help_name_the_officer_whose_skill_is_used():
    battle = battle_of(crewed(), placed(at=(0, -4)))
    decision, view = play_to(battle, Step.FIRE_BEAMS, 0), battle.view(0)
    draft = draft_for(view, decision, StandingOrders())
    subject = Subject(view=view, viewer=0, ship=view.ships["A"], draft=draft)
    worked = {
        topic.id: plain(topic.work(subject).lines) for topic in FIGURES if topic.id in ("hit", "edge", "officers")
    }
    assert "[b]Guns aims" in plain(draft.panel(40).notes)
    assert "16 [b]Guns's skill" in worked["hit"]
    assert "15 Vance's skill" in worked["edge"]
    assert "Vance: captain, skill 15, in the bridge: unhurt" in worked["officers"]


def test_an_officer_who_is_down_shows_under_the_ships_name_and_on_its_sheet():
    state = state_of(crewed())
    gunner, captain = state.ships["A"].crew.officers
    ship = change(state, "A", officers=(gunner._replace(fitness=Fitness.WOUNDED, since=3), captain))
    assert ("gunner off duty", "warning") in conditions(state, ship)
    assert "crew takes their checks" in status.meaning("gunner off duty")
    assert "wounded in round 3" in plain(sheet(state, ship, 0, 78))


def test_under_sensor_rules_the_enemys_officers_are_not_said_to_be_unhurt():
    state = state_of(crewed(), sensors=True)
    shown = plain(sheet(state, state.ships["A"], 1, 78))
    assert "Vance: captain, skill 15" in shown
    assert "unhurt" not in shown
