"""Hosting from the menu: who takes which side, and where to listen."""

from dataclasses import replace

from rich.text import Text

from tactical.battle.setup import SIDES, enemy_of
from tactical.hosting.addresses import (
    DEFAULT_PORT,
    EVERY_ADDRESS,
    HIGHEST_PORT,
    THIS_COMPUTER,
    network_addresses,
    parse_address,
)
from tactical.hosting.hosted_games import REMOTE, usual_players
from tactical.report.lines import SIDE_TONES
from tactical.report.outcome import standing
from tactical.saves.loading import Save
from tactical.saves.save_format import HUMAN, LONGEST_NAME, Header
from tactical.ui.look.text import Command, Hint, Part, heading, paragraphs
from tactical.ui.menu.chooser import Choice, Chooser, Typed
from tactical.ui.menu.players import Players
from tactical.ui.navigation import HostBattle, ResumeBattle
from tactical.ui.widgets.lists import cycled

_ANOTHER = "another"
_LONGEST_ADDRESS = 60
_HOW_IT_WORKS = (
    "You are given an ssh command to send to your friend. They install nothing, and see only their own side.",
    "They must be able to reach this computer: on your LAN, over a VPN, or by a port that you forward.",
    "The save stays here, and holds both sides' secrets. They have to trust you not to look.",
)


class HostSetUp(Chooser):
    title_shown = "HOST"
    list_width = 36
    goes = "host"

    def __init__(self, opening: Header | Save, either_damage: bool = False) -> None:
        super().__init__()
        self.opening = opening
        self.header = opening.header if isinstance(opening, Save) else opening
        self.damage = Players(HUMAN, damage=self.header.setup.terms.damage) if either_damage else None
        self.side = 1 if usual_players(self.header) == (REMOTE, HUMAN) else 0
        sides = (self.side, enemy_of(self.side))
        self.names = [
            Typed(text=self.header.names[side], longest=LONGEST_NAME, placeholder="optional") for side in sides
        ]
        self.addresses = {
            THIS_COMPUTER: "Only this computer can connect. Press → for a friend who is elsewhere.",
            **{
                each.number: f"Anyone who can reach you on {each.adapter}, and has the code."
                for each in network_addresses()
            },
            EVERY_ADDRESS: "Every IPv4 address of this computer, on any network that it is on.",
            _ANOTHER: "Type one of this computer's addresses.",
        }
        self.address = THIS_COMPUTER
        self.typed_address = Typed(longest=_LONGEST_ADDRESS, placeholder="such as ::1")
        self.port = Typed(text=str(DEFAULT_PORT), longest=len(str(HIGHEST_PORT)))

    def first_choice(self) -> int:
        return [each.label for each in self.choices()].index("Listen on")

    def choices(self) -> list[Choice]:
        side = self.header.setup.terms.sides[self.side], SIDE_TONES[self.side].value
        choices = [self.damage.damage_choice()] if self.damage else []
        choices += [
            Choice("You command", "Your friend takes the other side.", value=side, turn=self._turn_side),
            Choice("Your name", typed=self.names[0]),
            Choice("Their name", typed=self.names[1]),
            Choice("Listen on", self.addresses[self.address], value=self.address, turn=self._turn_address),
        ]
        if self.address == _ANOTHER:
            choices.append(Choice("Address", "IPv4 or IPv6, in figures.", typed=self.typed_address))
        choices += [
            Choice("Port", "0 takes any that is free.", typed=self.port),
            Choice(("Host the battle", "strong"), take=self._host),
        ]
        if isinstance(self.opening, Save) and any(self.header.tickets):
            resume = ResumeBattle(self, self.opening, here=True)
            about = "Both of you at this keyboard. The code is kept."
            choices.append(Choice("Play it as a hot-seat", about, take=lambda: self.post_message(resume)))
        return choices

    def detail(self, width: int, height: int) -> list[Text]:
        said: list[Part] = []
        if isinstance(self.opening, Save):
            kept = " Your friend's code is the same as before." if self.header.tickets[enemy_of(self.side)] else ""
            said += [(f"{standing(self.opening.state)}.{kept}", "strong"), ""]
        said += [part for words in _HOW_IT_WORKS for part in (words, "")]
        return [heading(self.header.setup.terms.name, "", width), *paragraphs(said, width)]

    def own_hints(self) -> list[Hint]:
        return [] if self.choices()[self.list.cursor].take else [Hint("Space", "host", "commit")]

    def obey(self, command: Command) -> None:
        if command.name == "commit" and not self.choices()[self.list.cursor].take:
            self._host()
        else:
            super().obey(command)

    def _turn_side(self, _: int) -> None:
        self.side = enemy_of(self.side)

    def _turn_address(self, by: int) -> None:
        self.address = cycled(list(self.addresses), self.address, by)

    def _host(self) -> None:
        try:
            address = parse_address(self.typed_address.text if self.address == _ANOTHER else self.address)
        except ValueError:
            self.announce("An address is written in figures, such as 192.168.1.20.")
            return
        if not (self.port.text.isdecimal() and int(self.port.text) <= HIGHEST_PORT):
            self.announce(f"A port is a number from 0 to {HIGHEST_PORT}.")
            return
        first, second = (self.names[side != self.side].text for side in SIDES)
        players = (REMOTE, HUMAN) if self.side else (HUMAN, REMOTE)
        opening, setup = self.opening, self.header.setup
        if self.damage:
            opening = replace(self.header, setup=replace(setup, terms=replace(setup.terms, damage=self.damage.damage)))
        self.post_message(HostBattle(self, opening, players, (first, second), str(address), int(self.port.text)))
