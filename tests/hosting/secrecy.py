"""The bytes that a guest's ssh receives in battles that differ only in what the guest cannot see."""

import asyncio
from dataclasses import replace
from zlib import crc32

import pytest

from tactical.battle.scars import Scars
from tactical.battle.state import State
from tactical.dice import SeededDice, fresh_seed
from tactical.engine import Battle
from tactical.hosting import limits
from tactical.hosting.codes import fresh_ticket
from tactical.play.games import Game
from tactical.saves.journal import new_journal
from tactical.saves.save_format import Header
from tactical.settings.options import Settings
from tactical.ui.hosted.ssh_driver import SshDriver
from tests.factories import design, no_orders, placed, rack, setup_of, turret
from tests.hosting.guests import hosted
from tests.hosting.stepped_time import SteppedLoop

_LOOKS = ("i", "\x1b[C", "\x1b", "l", "\x1b", "s", "!")


class DiceByTurn:
    """Each turn has a stream of its own, or a hidden repair would use up dice, and so change those that show."""

    position = 0

    def __init__(self, state):
        self._state, self._streams = state, {}

    def _stream(self):
        turn = f"{self._state.round} {self._state.turn}"
        return self._streams.setdefault(turn, SeededDice(crc32(turn.encode())))

    def roll(self, sides):
        return self._stream().roll(sides)

    def fraction(self):
        return self._stream().fraction()


def fleets(concealed="ir-laser", speed=1, **hidden):
    """The host's ship, which may begin with hidden damage or empty racks, and the guest's, which faces away.

    A concealed gun passes for cargo of its size and value, so it can be swapped unseen only for one that matches it.
    """
    guns = [turret("accelerator"), turret(concealed, concealed=True, arcs=["port", "starboard", "aft"])]
    ship = design(weapons=guns, launchers=[rack()])
    scars = {"scars": (Scars(damage="compartments", **{"rounds_left": ship.full_loads} | hidden),)} if hidden else {}
    return placed(ship, speed=speed, name="Aster", **scars), placed(design(weapons=[turret()]), (0, -6), "N", 1)


def mounts():
    return tuple(fleets()[0][0].mounts)


def received(ships, rounds=1, animation="off", looks=_LOOKS):
    """All that reaches the guest, and the kinds of decision that the host was asked. Each takes the host 2 seconds."""
    loop = SteppedLoop()
    with pytest.MonkeyPatch.context() as patch, asyncio.Runner(loop_factory=lambda: loop) as runner:
        loop.set_every_clock(patch)
        patch.setattr(limits, "SILENT_SECONDS", 10**6)
        typed, take = [], SshDriver.typed
        patch.setattr(SshDriver, "typed", lambda driver, data: (typed.append(data), take(driver, data)))
        return runner.run(_session(loop, typed, ships, rounds, animation, looks))


async def _session(loop, typed, ships, rounds, animation, looks):
    setup = setup_of(*ships, sensors=True)
    header = Header(players=("human", "human"), seed=fresh_seed(), tickets=("", fresh_ticket()), setup=setup)
    state = State.opening(setup)
    game, asked = Game(header, Battle(state, DiceByTurn(state)), [], new_journal(header), None), []

    async def press(key):
        count = len(typed)
        guest.type(key)
        await loop.with_the_clock_stopped(lambda: len(typed) > count)
        await asyncio.sleep(1)

    async with hosted(replace(header, tickets=("", "")), game=game) as host:
        host.reception._settings[host.reception.invitations.seats[0].code] = Settings(animation=animation)
        guest, seat = host.connect(), host.places[0].seat
        await loop.with_the_clock_stopped(host.app)
        await asyncio.sleep(1)
        while True:
            if pending := seat.pending:
                await asyncio.sleep(2)
                asked.append(type(pending.decision).__name__)
                seat.submit(pending.number, no_orders(pending.decision))
            elif not host.app().battle.controls.draft:
                await asyncio.sleep(1)
            elif game.battle.state.round > rounds:
                break
            else:
                await asyncio.sleep(1)
                await press(" ")
        await asyncio.sleep(1)
        for key in looks:
            await press(key)
        await press("\x03")
        await loop.with_the_clock_stopped(lambda: guest.has_ended)
        return bytes(guest.received), asked
