"""Bots. Each is a function from a side's view and its decision to an order, with no memory and no dice."""

from tactical.ai import admiral, cadet, captain
from tactical.ai.own_bots import Bot, OwnBot

HUMAN = "human"
BOTS: dict[str, Bot] = {"cadet": cadet.decide, "captain": captain.decide, "admiral": admiral.decide}


def is_bot(player: str) -> bool:
    return isinstance(player, OwnBot) or player in BOTS


def bot_for(player: str) -> Bot:
    """Raises KeyError for a name that is no bot's."""
    return player.decide if isinstance(player, OwnBot) else BOTS[player]
