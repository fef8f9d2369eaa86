import asyncio
import signal
from dataclasses import replace

from tactical.ai.own_bots import bot_from_function
from tactical.ui.hosted import unattended
from tactical.ui.hosted.hosting import Hosting
from tactical.ui.hosted.unattended import host_unattended
from tests.factories import no_orders
from tests.hosting.guests import needs_ssh, ssh
from tests.ui.duels import duel


def two_guests():
    return Hosting(duel(), ("remote", "remote"), ("Ada", "Grace"), "127.0.0.1", 0, None)


def concede(game):
    game.submit(replace(no_orders(game.decision), give_up="concede"))


def test_it_ends_once_both_guests_have_seen_the_end_and_left(capsys):
    async def session():
        hosting = two_guests()
        serving = asyncio.create_task(host_unattended(hosting.reception, lambda: None))
        concede(hosting.game)
        for place in hosting.reception.table.guests:
            await asyncio.sleep(0.1)
            assert not serving.done()
            place.arrive()
            place.say("good game")
            await asyncio.sleep(0.1)
            place.has_seen_the_end = True
            place.leave(dropped=False)
        assert await asyncio.wait_for(serving, 30) == 0

    asyncio.run(session())
    assert capsys.readouterr().err.splitlines() == [
        "Ada has joined.",
        "Ada has left.",
        "Grace has joined.",
        "Grace has left.",
    ]


def test_it_does_not_wait_for_ever_for_a_guest_who_missed_the_end(monkeypatch):
    monkeypatch.setattr(unattended, "LINGER_SECONDS", 0.1)
    concede((hosting := two_guests()).game)
    assert asyncio.run(asyncio.wait_for(host_unattended(hosting.reception, lambda: None), 30)) == 0


@needs_ssh
def test_a_fault_in_the_hosts_own_bot_ends_it_and_only_the_host_is_told_the_cause(capsys):
    def broken(view, decision):
        raise KeyError("private")

    async def session():
        serving = asyncio.create_task(host_unattended(hosting.reception, lambda: None))
        guest = ssh(hosting.reception.invitations.seats[0].command)
        try:
            assert await guest.status() == 0
            assert b"The host has closed the battle" in guest.received and b"private" not in guest.received
        finally:
            guest.cut()
        assert await asyncio.wait_for(serving, 30) == 1

    hosting = Hosting(duel(), ("remote", bot_from_function(broken)), None, "127.0.0.1", 0, None)
    while hosting.game.decision.side == 0:
        hosting.game.submit(no_orders(hosting.game.decision))
    asyncio.run(session())
    hosting.say_farewell()
    assert "The bot broken() failed in round 1" in capsys.readouterr().err


def test_a_signal_ends_it_with_the_usual_status():
    hosting = two_guests()
    assert asyncio.run(host_unattended(hosting.reception, lambda: signal.raise_signal(signal.SIGTERM))) == 143
    assert hosting.reception.listener.socket.fileno() == -1
