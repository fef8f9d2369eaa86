"""What a guest sees and can do, at the real client."""

import asyncio
import os
import sys
from dataclasses import replace

import pytest

from tactical.battle.setup import Cue, Trigger
from tactical.hosting import shared_review
from tactical.lab.review import review
from tactical.settings.options import Settings, settings_path
from tactical.settings.storage import save_settings
from tactical.ui.hosted import guest_app
from tactical.ui.look.text import Command
from tactical.ui.menu.main import Menu
from tactical.ui.navigation import Rematch, ReplayBattle, ResumeBattle, ShowMenu
from tactical.ui.review.on_the_map import TurningPointScreen
from tests.factories import no_orders
from tests.hosting.battles import is_saved_whole, play_to_the_result
from tests.hosting.guests import hosted, needs_ssh, until
from tests.ui.duels import duel

pytestmark = needs_ssh


@pytest.fixture(autouse=True)
def reviews(monkeypatch):
    """Worked out in this process, which is quicker than starting another."""
    made = []

    async def work_out(save, progress):
        made.append(review(save))
        return made[-1]

    monkeypatch.setattr(shared_review, "review_in_background", work_out)
    return made


def answer_for(place):
    while pending := place.seat.pending:
        place.seat.submit(pending.number, no_orders(pending.decision))


def test_two_guests_fight_a_battle_with_secrets_over_lines_that_are_cut_and_both_get_the_review(reviews, tmp_path):
    async def session():
        streams = sys.stdout, sys.stderr
        async with hosted(players=("remote", "remote"), sensors=True, round_limit=2) as host:
            guests = await asyncio.gather(*(play_to_the_result(host, seat, cuts=3, seed=seat) for seat in (0, 1)))
            for guest, side in zip(guests, ("Blue", "Red"), strict=True):
                await guest.sees(f"chance of winning for {side}")
                assert "retry" not in guest.text
                guest.type("q")
                assert await guest.status() == 0
                assert guest.received.endswith(b"The battle is over. Thank you for playing.\r\n")
            assert is_saved_whole(host.game)
            assert min(host.game.orders_given.values()) >= 2
            assert len(reviews) == 1
            private = (tmp_path.name, host.game.journal.path.stem, str(host.game.header.seed), sys.prefix)
            assert not any(each.encode() in guest.received for guest in host.guests for each in private)
        assert (sys.stdout, sys.stderr) == streams

    asyncio.run(session())


def test_a_guest_looks_around_chats_hears_the_bell_and_is_told_what_they_missed():
    async def session():
        async with hosted() as host:
            ada, grace = host.places[0], host.places[1]
            guest = await host.join()
            if grace.seat.pending:
                await guest.sees("GRACE to act")
                await asyncio.sleep(0.8)
                await guest.press(" ", "waiting")
            assert "● Ada is connected" in guest.text
            await guest.press("i", "SHIP")
            ada.say("[b]hello[/x] \x1b[2J")
            await guest.sees("Ada: [b]hello[/x] [2J")
            await guest.press("i/", "CHAT")
            await guest.press("q y\r", "Grace: q y")
            assert (ada.chat[-1].words, ada.chat[-1].is_spoken) == ("q y", True)
            bells = guest.received.count(b"\a")
            answer_for(ada)
            await until(lambda: guest.received.count(b"\a") == bells + 1)
            guest.cut()
            await until(lambda: not ada.opponent.is_here)
            ada.seat_a_bot("cadet")
            while ada.seat.view.round < 3 and not ada.seat.over:
                answer_for(ada)
                await ada.seat.next_order()
            ada.say("back soon?")
            guest = await host.join(size=(120, 36))
            await guest.sees("Ada: back soon?")
            assert "Aster" in guest.text.partition("WHILE YOU WERE AWAY")[2].splitlines()[1][:80]
            assert ada.opponent.stand_in == ""

    asyncio.run(session())


def test_a_guests_colours_and_glyphs_are_their_own_and_outlast_their_connection(tmp_path):
    save_settings(Settings(colours="16", keys={"settings": "f2"}))
    hosts_own = settings_path().read_bytes()

    async def session():
        async with hosted() as host:
            guest = await host.join()
            assert b"38;5;" in guest.received and b"38;2;" not in guest.received
            await guest.press("S", "SETTINGS")
            await guest.press("\x1b[C\x1b[B\x1b[C", "[ascii]")
            await guest.press("\x1b[F", "for you alone")
            assert tmp_path.name not in guest.text
            guest.type("\x03")
            assert await guest.status() == 0
            guest = await host.join()
            assert b"38;2;" in guest.received and guest.received.isascii()

    asyncio.run(session())
    assert settings_path().read_bytes() == hosts_own


def test_a_guests_app_opens_no_screen_and_grants_no_request_or_key_that_it_does_not_list(monkeypatch):
    async def session():
        async with hosted() as host:
            guest, app = await host.join(), host.app()
            save = replace(host.game.journal.as_save(), content=None)
            for request in (ShowMenu, Rematch):
                app.post_message(request(app.battle))
            for request in (ResumeBattle, ReplayBattle):
                app.post_message(request(app.battle, save))
            app.call_later(lambda: app.push_screen(Menu()))
            await guest.sees("Only the host can open that.")
            assert app.screen is app.battle
            assert not app.allows(TurningPointScreen.__new__(TurningPointScreen), "retry")
            monkeypatch.setitem(guest_app.SCREENS, type(app.battle), ())
            app.battle.take(Command("chat"))
            assert app.screen is app.battle

    asyncio.run(session())


def test_a_guest_must_read_their_own_sides_dispatch_and_is_sent_nothing_of_the_others():
    header = duel()
    words = enumerate(["For the host.", "For the guest."])
    triggers = tuple(Trigger(cue=Cue(type="round"), message=message, message_for=side) for side, message in words)

    async def session():
        async with hosted(replace(header, setup=replace(header.setup, triggers=triggers)), ("cadet", "remote")) as host:
            guest = await host.join()
            await guest.sees("DISPATCH")
            assert "For the guest." in guest.text and host.app().battle.controls.editor is None
            await guest.press("\x1b", "to act")
            assert b"For the host" not in guest.received

    asyncio.run(session())


def test_a_guests_crash_tells_them_nothing_of_the_host_and_they_can_come_back():
    async def session():
        async with hosted() as host:
            guest = await host.join()
            host.app().call_later(os.stat, "/a/path/of/the/hosts")
            assert await guest.status() == 1
            assert b"Your screen had to stop" in guest.received and b"/a/path" not in guest.received
            assert isinstance(host.reception.crash, FileNotFoundError)
            host.reception.crash = None
            await host.join()

    asyncio.run(session())
