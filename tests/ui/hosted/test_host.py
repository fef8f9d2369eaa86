"""Hosting from the menu."""

import asyncio
import socket

from tactical.hosting.addresses import Address
from tactical.hosting.hosted_games import hosted_game
from tactical.ui.app import Tactical
from tactical.ui.battle.result import ResultScreen
from tactical.ui.hosted import set_up
from tactical.ui.hosted.host_list import HostList
from tactical.ui.hosted.hosting import Hosting
from tactical.ui.hosted.screen import HostedScreen
from tactical.ui.look.palette import TRUE_COLOUR
from tactical.ui.menu.main import Menu
from tactical.ui.review import reviewer
from tests.hosting.guests import needs_ssh, ssh, until
from tests.ui.conftest import Player
from tests.ui.duels import duel


async def press(player, *keys):
    """A hosted battle may be waiting for its guest, and so never settle."""
    for key in keys:
        await player.pilot.press(key)
        await player.until(lambda: not player.app.is_taking_input)


def test_the_menu_asks_for_the_address_and_says_if_the_port_is_taken(sit_down, monkeypatch, saves):
    monkeypatch.setattr(set_up, "network_addresses", lambda: [Address("192.0.2.7", "vpn0")])
    game = hosted_game(duel(), ("remote", "human"), ("Grace", "Ada"), None)
    game.close()

    async def script(player):
        await player.click_text("Host ")
        assert isinstance(player.screen, HostList)
        assert "In round 1: Grace against Ada." in player.text
        await press(player, "down", "enter", "space")
        assert "Skirmish" in player.text and player.screen.header.seed >= 2**128
        await press(player, "escape", "escape", "escape", "home", "enter")
        assert "Unfinished, in round 1. Your friend's" in player.text and "◄ 127.0.0.1 ►" in player.text
        await press(player, "right")
        assert "◄ 192.0.2.7 ►" in player.text
        await press(player, "left", "down", "ctrl+u", *str(taken.getsockname()[1]), "enter", "enter")
        assert "that port is taken" in player.text
        await press(player, "up", "ctrl+u", "0", "enter", "enter")
        await player.until(lambda: "INVITATION" in player.text)
        invitations = player.app.hosting.reception.invitations
        assert invitations.seats[0].command in player.text and invitations.fingerprint in player.text
        assert player.app.game.header.tickets == game.header.tickets
        await press(player, "escape")
        assert "Grace has yet to join" in player.text
        await press(player, "escape")
        await player.click_text("Main menu")
        assert isinstance(player.screen, Menu) and player.app.hosting is None

    with socket.create_server(("127.0.0.1", 0)) as taken:
        sit_down(None, script, (80, 24))
    assert len(list(saves.glob("*.jsonl"))) == 1


@needs_ssh
def test_a_host_hands_the_seat_to_a_bot_takes_their_guest_into_a_rematch_and_is_warned_on_leaving(monkeypatch):
    monkeypatch.setattr(reviewer.Reviewer, "start", lambda _: None)

    async def session():
        hosting = Hosting(duel(), ("human", "remote"), ("Ada", "Grace"), "127.0.0.1", 0, None)
        app, (invitation,) = Tactical(TRUE_COLOUR, hosting), hosting.reception.invitations.seats
        app.animation_level, app.repeat_seconds, guest = "none", 0, None
        try:
            async with app.run_test(size=(80, 24)) as pilot:
                player = Player(pilot)
                await player.until(lambda: "INVITATION" in player.text)
                await press(player, "escape", "escape")
                await pilot.click(offset=player.find("to the cadet"))
                await press(player, "y")
                await player.until(lambda: player.draft and "The cadet plays for Grace" in player.text)
                guest = ssh(invitation.command)
                await until(lambda: "Grace is connected" in player.text)
                await press(player, "escape")
                await pilot.click(offset=player.find("Concede"))
                await press(player, "y")
                await until(lambda: isinstance(app.screen, ResultScreen))
                assert "D E F E A T    for Ada" in player.text
                await guest.sees("V I C T O R Y    for Grace")
                await press(player, "s")
                assert "Grace is still connected" in player.text
                await press(player, "y")
                assert isinstance(app.screen, HostedScreen) and app.screen.place.side == 1
                await guest.sees("Ada is connected")
                assert hosting.reception.invitations.seats == [invitation._replace(side="Blue")]
                await press(player, "q")
                assert "The battle is saved" in player.text
                await pilot.press("y")
            assert await guest.status() == 0
            assert b"The host has closed the battle" in guest.received
        finally:
            if guest:
                guest.cut()

    asyncio.run(session())
