import re

from tactical.battle.decisions import FireDecision
from tactical.battle.events import Fired
from tactical.battle.state import Step, Turn
from tactical.engine import no_order_in
from tactical.play.games import new_game
from tactical.play.seats import Seat
from tactical.report.naming import called
from tactical.saves.save_format import Header
from tactical.ui.battle.handover import Handover
from tactical.ui.drafts.fire import FireDraft
from tactical.ui.drafts.move import MoveDraft
from tactical.ui.drafts.power import PowerDraft
from tests.factories import design, placed, setup_of, turret
from tests.rules.arsenal import stocked
from tests.ui.duels import duel

SEATS = {"players": ("human", "human"), "names": ("Ana", "Bo"), "sensors": True}


def words_in(frames):
    return set(re.sub(r"\x1b\[[\d;]*[A-Za-z]", " ", "".join(frames)).split())


def test_no_frame_of_a_handover_shows_anything_but_whose_turn_it_is(sit_down):
    said = "Pass to Ana Bo commanding Blue Red Press y when only they can see the screen. ready q save and quit"

    async def script(player):
        frames, start = player.app.frames, 0
        for _ in range(2):
            await player.until(lambda: isinstance(player.screen, Handover))
            side = player.screen.side
            await player.press("space", "enter", "escape", "l", "question_mark")
            await player.pilot.resize_terminal(80 + start % 2 * 40, 30)
            await player.settle()
            assert f"Pass to {SEATS['names'][side]}" in player.text
            assert {"Pass", "ready"} <= words_in(frames[start:]) <= set(said.split())
            beneath = player.app.screen_stack[-2]._compositor.render_strips()  # the first frame once it is dismissed
            assert not "".join(strip.text for strip in beneath).strip()
            start = len(frames)
            await player.press("y")
            assert player.screen.board.viewer == player.draft.ship.side == side
            assert f"{SEATS['names'][side].upper()} to act" in player.text
            assert SEATS["names"][1 - side].upper() + " to act" not in "".join(frames[start:])
            while not isinstance(player.screen, Handover):
                await player.press("space")
            start = next(n for n in range(start, len(frames) + 1) if "Pass to" in frames[n] and n > start + 1)

    sit_down(duel(**SEATS), script)


def test_a_doubled_y_does_not_open_the_handover(sit_down):
    async def script(player):
        await player.press("y")
        player.app.repeat_seconds = 60
        await player.press("space", "y", "y")
        assert isinstance(player.screen, Handover)

    sit_down(duel(**SEATS), script)


def test_each_player_is_told_what_they_missed(sit_down):
    async def script(player):
        await player.press("y")
        mover = called(player.state, player.draft.ship_id).text
        await player.press("space", "y")
        assert "SINCE YOUR LAST ORDER" in player.text
        assert f"{mover} moved" in player.text
        await player.press("escape")
        assert "SINCE YOUR LAST ORDER" not in player.text

    sit_down(duel(**SEATS), script)


def test_the_player_who_moved_last_fires_before_the_keyboard_goes_back(sit_down):
    async def script(player):
        await player.press("y", "space", "y", "space")
        edge, fired = player.state.edge, player.state.first_shot_in
        assert isinstance(player.draft, FireDraft)
        assert (player.draft.ship.side, player.state.turn.side, fired) == (edge, 1 - edge, None)
        await player.press("space", "y", "space")
        shots = [event.ship for event, _ in player.app.game.records if isinstance(event, Fired)]
        assert [player.state.ships[ship].side for ship in shots] == [1 - edge, edge]

    ship = design(weapons=[turret()], systems=["omniscience-sphere"])
    setup = setup_of(placed(ship), placed(ship, (0, -4), "S"), sensors=True)
    sit_down(Header(players=SEATS["players"], seed=1, setup=setup), script)


def test_the_player_who_moves_first_sets_power_last_and_keeps_the_keyboard(sit_down):
    async def script(player):
        await player.press("y")
        assert isinstance(player.draft, PowerDraft)
        assert player.draft.ship.side == player.state.edge
        await player.press("space", "y")
        assert isinstance(player.draft, PowerDraft)
        await player.press("space")
        assert isinstance(player.draft, MoveDraft)

    ship = design(weapons=[turret()], systems=["multiband-radar"])
    setup = setup_of(placed(ship), placed(ship, (0, -9), "S"), sensors=True)
    sit_down(Header(players=SEATS["players"], seed=1, setup=setup), script)


def test_bombs_are_dropped_with_the_fire_before_the_keyboard_goes_back():
    bombs = stocked("bomb-rack", "bomb-light", "plasma", 4)
    bomber, base = design("scout", launchers=[bombs]), design("light-platform", engines=[], weapons=[turret()])
    game = new_game(Header(players=SEATS["players"], seed=1, setup=setup_of(placed(bomber), placed(base))))
    seat = Seat(game, (0,))
    while not isinstance(game.decision, FireDecision):
        game.submit(no_order_in(game.battle.state))
    assert [view.turn for view, _ in seat.coming()] == [Turn(Step.BOMBS, 0)]
    game.close()
