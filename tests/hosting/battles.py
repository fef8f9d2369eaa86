"""Whole battles between two guests, whose lines may be cut."""

import asyncio
from random import Random

from tactical.saves.loading import read_save
from tests.hosting.guests import PATIENCE_SECONDS, until


async def play_to_the_result(host, seat, cuts=0, seed=0, longest_visit=0.8, patience=PATIENCE_SECONDS):
    """Commit whatever is suggested. Each cut comes at a random moment after connecting, the handshake included."""
    chance = Random(seed)

    async def play(guest):
        while b"map and chat" not in guest.received[-200_000:]:
            if (app := host.app(seat)) and (editor := app.battle.controls.editor):
                app.repeat_seconds = 0
                app.battle.controls._repeats.relax()
                guest.type("y" if editor.confirming else " ")
            await asyncio.sleep(0.1)

    for _ in range(cuts):
        guest = host.connect(seat=seat)
        await asyncio.wait([playing := asyncio.create_task(play(guest))], timeout=chance.uniform(0, longest_visit))
        playing.cancel()
        guest.cut()
    playing = asyncio.create_task(play(guest := host.connect(seat=seat)))
    await until(lambda: playing.done() or guest.has_ended, lambda: guest.text, patience)
    assert playing.done(), guest.received[-500:]
    await playing
    return guest


def is_saved_whole(game):
    save = read_save(game.journal.path)
    return (save.state, len(save.entries) - 1, save.notice) == (game.battle.state, game.orders_given.total(), "")
