"""Bots. Each is a function from a side's view and its decision to an order, with no memory and no dice."""

from collections.abc import Callable

from tactical.ai import admiral, cadet, captain
from tactical.battle.decisions import Decision
from tactical.battle.orders import Order
from tactical.battle.state import State

Bot = Callable[[State, Decision], Order]
HUMAN = "human"
BOTS: dict[str, Bot] = {"cadet": cadet.decide, "captain": captain.decide, "admiral": admiral.decide}
