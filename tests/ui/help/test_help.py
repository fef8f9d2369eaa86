from random import Random

import pytest

from tactical.battle import events as ev
from tactical.battle.state import Step
from tactical.play.standing_orders import StandingOrders
from tactical.report.story import Story
from tactical.saves.save_format import Header
from tactical.ui.board.panels.phases import PHASES, phase_of
from tactical.ui.board.panels.status import conditions
from tactical.ui.drafts import draft_for
from tactical.ui.help import guide, modifiers, status
from tactical.ui.help.screen import FIGURES, HelpScreen
from tactical.ui.help.topic import Subject
from tests.factories import battle_of, design, placed, play_to, setup_of, turret
from tests.random_play import play_randomly, random_game


def subjects(seed, chance):
    """What the help is given at some of a random battle's decisions."""
    game, random = random_game(seed), Random(seed)
    stories = [Story(game.header.setup, game.records, side) for side in (0, 1)]
    for order in range(60):
        if (decision := game.battle.decision) and random.random() < chance:
            view, side = game.battle.view(decision.side), decision.side
            draft = draft_for(view, decision, StandingOrders())
            for ship in (draft.ship, random.choice(list(view.ships.values()))):
                yield Subject(view=view, viewer=side, ship=ship, draft=draft, beats=stories[side].beats())
        play_randomly(game, order, 1)


@pytest.mark.parametrize("seed", range(3))
def test_in_random_battles_the_help_opens_at_the_phase_and_works_out_every_figure_within_the_page(seed):
    worked = set()
    for subject in subjects(seed, chance=0.1):
        screen = HelpScreen(subject)
        assert screen.topic.id == phase_of(subject.view)
        worked |= set(screen.workings)
        for screen.topic in (each for each in FIGURES if each.id in screen.workings):
            assert all(row.cell_len <= 52 for row in screen.page(52) if not row.plain.endswith(" "))
        assert all(status.meaning(flag) for flag, _ in conditions(subject.view, subject.ship))
    assert {"speed", "hull", "crew", "power", "edge", "score", "range"} <= worked


def test_an_undamaged_ships_maneuver_class_is_as_built_even_with_a_stabilizer():
    battle = battle_of(placed(design(systems=["stabilizer"])))
    decision, view = play_to(battle, Step.MOVE_MEDIUM, 0), battle.view(0)
    subject = Subject(view=view, viewer=0, ship=view.ships["A"], draft=draft_for(view, decision, StandingOrders()))
    working = next(topic for topic in FIGURES if topic.id == "points").work(subject)
    assert "4 maneuver class · As built, 4." in [str(line).strip() for line in working.lines]


def test_every_phase_in_the_top_bar_has_a_topic():
    assert {phase.lower() for phase in PHASES} <= {topic.id.lower() for topic in (*guide.PHASES, *FIGURES)}


def test_every_modifier_that_is_rolled_has_a_meaning():
    events = [event for seed in range(6) for event, _ in play_randomly(random_game(seed), seed, 60).records]
    rolls = [roll for event in events if isinstance(event, ev.Fired | ev.SalvoAttacked) for roll in event.rolls]
    names = {name for each in (*rolls, *events) for name, _ in getattr(each, "modifiers", ())}
    assert len(names) > 10
    assert [name for name in sorted(names) if not modifiers.meaning(name)] == []


def test_a_click_on_the_odds_opens_their_working_and_no_key_there_gives_an_order(sit_down):
    async def script(player):
        while player.state.turn.step is not Step.FIRE_BEAMS:
            await player.press("h", "space")
        draft, orders = player.draft, len(player.app.game.records)
        chance = draft.volley(draft.choices[draft.key]).chances().any_hit
        await player.click_text("Ord ")
        assert f"{chance:.0%} for one hit or more" in player.text
        await player.press("space", "enter", "escape")
        assert (player.draft, len(player.app.game.records)) == (draft, orders)
        await player.press("question_mark")
        assert "FIRE PHASE" in player.text

    ship = design(weapons=[turret()])
    setup = setup_of(placed(ship), placed(at=(0, -4), heading="S"))
    sit_down(Header(players=("human", "cadet"), seed=1, setup=setup), script)
