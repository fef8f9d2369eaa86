"""Opening a new or a saved battle with guests in it."""

from dataclasses import replace

from tactical.battle.setup import SIDES
from tactical.dice import fresh_seed
from tactical.hosting.codes import fresh_ticket
from tactical.play.games import Game, new_game, resumed_game
from tactical.play.thinking import Thinker
from tactical.saves.branches import with_players
from tactical.saves.loading import Save
from tactical.saves.save_format import HUMAN, Header

REMOTE = "remote"
"""A guest. The save has them as `human`, with a ticket, so that it can also be played at one keyboard."""


def usual_players(header: Header) -> tuple[str, str]:
    """For hosting a save: as it was hosted before, or else with a guest against its person."""
    if any(header.tickets):
        first, second = (REMOTE if header.tickets[side] else header.players[side] for side in SIDES)
        return first, second
    return (REMOTE, HUMAN) if header.players[0] != HUMAN == header.players[1] else (HUMAN, REMOTE)


def as_saved(players: tuple[str, str]) -> tuple[str, str]:
    first, second = (HUMAN if player == REMOTE else player for player in players)
    return first, second


def hosted_game(
    opening: Header | Save, players: tuple[str, str], names: tuple[str, str] | None, thinker: Thinker | None
) -> Game:
    """With no names, a save keeps its own."""
    if isinstance(opening, Header):
        return new_game(_with_guests(opening, players, names), thinker)
    header = _with_guests(opening.header, players, names)
    if not any(opening.header.tickets):  # its seed may be short, or the guest may have seen the file
        header = replace(header, secret_seed=fresh_seed())
    game = resumed_game(replace(opening, header=header), thinker)
    if game.journal and header != opening.header:
        game.journal.amend(game.journal.header)
    return game


def _with_guests(header: Header, players: tuple[str, str], names: tuple[str, str] | None) -> Header:
    """A seat that was a guest's before keeps its ticket, and so its code."""
    first, second = ((header.tickets[side] or fresh_ticket()) if players[side] == REMOTE else "" for side in SIDES)
    header = with_players(header, as_saved(players))
    return replace(header, tickets=(first, second), names=names or header.names, unaided=False)
