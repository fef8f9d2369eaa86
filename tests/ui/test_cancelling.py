from tactical.saves.save_format import Header
from tests.factories import design, placed, rack, setup_of, turret


def test_a_cancelled_order_leaves_no_trace_in_the_save_or_the_dice(sit_down):
    ship = design(weapons=[turret("laser")], launchers=[rack()])
    setup = setup_of(placed(ship, speed=1), placed(ship, (0, -3), "S"))

    def save_after(*second_thoughts):
        saves, undone = [], set()

        async def script(player):
            while player.state.round < 2:
                suggested = player.draft.order()
                for key in second_thoughts:
                    await player.press(key)
                    if player.draft.order() != suggested:
                        undone.add(player.draft.panel(28).title)
                        await player.press("u")
                await player.press("space")
            saves.append(player.app.game.journal.path.read_bytes())

        sit_down(Header(players=("human", "cadet"), seed=1, setup=setup), script, (80, 24))
        return saves, undone

    (dithering, undone), (decided, _) = save_after("h", "left"), save_after()
    assert undone >= {"MOVE", "FIRE", "LAUNCH"}
    assert dithering == decided
