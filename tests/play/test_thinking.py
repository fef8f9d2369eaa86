import asyncio
import weakref

import pytest

from tactical.ai import BOTS
from tactical.battle.view import view_for
from tactical.hexes import Hex
from tactical.play.packing import RUN, Packer, Unpacker
from tactical.play.thinking import Thinker
from tests.factories import battle_of, change, design, placed, state_of, turret


def test_a_design_arrives_as_the_same_object_while_its_ship_changes():
    state, packer, unpacker = state_of(), Packer(), Unpacker()
    first = unpacker.unpack(packer.pack(view_for(state, 0)))
    change(state, "A", at=Hex(1, 1))
    second = unpacker.unpack(packer.pack(view_for(state, 0)))
    assert second.ships["A"].design is first.ships["A"].design
    assert (first.ships["A"].at, second.ships) == (Hex(0, 0), state.ships)


def test_a_concealed_mount_stays_disguised_though_its_owners_view_went_first():
    state = state_of(placed(design(weapons=[turret(concealed=True)])))
    packer, unpacker = Packer(), Unpacker()
    own, enemys, again = (unpacker.unpack(packer.pack(view_for(state, side))).ships["A"].design for side in (0, 1, 1))
    assert (len(own.mounts), len(enemys.mounts)) == (1, 0)
    assert again is enemys


def test_what_was_sent_in_one_run_is_let_go_in_the_next():
    packer, unpacker, sent = Packer(), Unpacker(), {1}
    held = [weakref.ref(sent), weakref.ref(unpacker.unpack(packer.pack(sent)))]
    del sent
    assert [unpacker.unpack(packer.pack(["again", n])) for n in range(RUN)] == [["again", n] for n in range(RUN)]
    assert [each() for each in held] == [None, None]


def test_the_process_keeps_in_step_after_abandoned_thoughts_and_an_unknown_bot():
    gunship = design(weapons=[turret()])
    battle, thinker = battle_of(placed(gunship), placed(gunship, (0, -6), "S")), Thinker()

    def asked(bot):
        return thinker.order(bot, battle.view(battle.decision.side), battle.decision)

    async def play():
        abandoned = [asyncio.create_task(asked("cadet")) for _ in range(6)]
        await asyncio.sleep(0)
        for each in abandoned:
            each.cancel()
        with pytest.raises(KeyError, match="commodore"):
            await asked("commodore")
        for _ in range(6):
            order = await asked("captain")
            assert order == BOTS["captain"](battle.view(battle.decision.side), battle.decision)
            battle.submit(order)

    try:
        asyncio.run(play())
    finally:
        thinker.stop()
