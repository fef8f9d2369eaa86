"""The public Python names. Every other module may change from one release to the next."""

from tactical.ai import BOTS
from tactical.ai.aids import chance_to_hit, open_moves
from tactical.ai.own_bots import BotError
from tactical.battle.decisions import (
    DeployDecision,
    FireDecision,
    LaunchDecision,
    MoveDecision,
    PowerDecision,
    RepairDecision,
    SpecialDecision,
)
from tactical.battle.legs import Leg
from tactical.battle.orders import (
    DeployOrder,
    FireOrder,
    IllegalOrder,
    Launch,
    LaunchOrder,
    Lay,
    Move,
    MoveOrder,
    PowerOrder,
    RepairOrder,
    Shot,
    SpecialOrder,
)
from tactical.battle.power import PowerSettings
from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle, check_order, no_order_in
from tactical.files.finding import FileError
from tactical.hexes import Hex
from tactical.lab.simulate import simulate, summary
from tactical.scenarios.loading import load_scenario

__all__ = [
    "BOTS", "Battle", "BotError", "DeployDecision", "DeployOrder", "FileError", "FireDecision", "FireOrder", "Hex",
    "IllegalOrder", "Launch", "LaunchDecision", "LaunchOrder", "Lay", "Leg", "Move", "MoveDecision", "MoveOrder",
    "PowerDecision", "PowerOrder", "PowerSettings", "RepairDecision", "RepairOrder", "SeededDice", "Shot",
    "SpecialDecision", "SpecialOrder", "State", "chance_to_hit", "check_order", "load_scenario", "no_order_in",
    "open_moves", "simulate", "summary",
]  # fmt: skip
