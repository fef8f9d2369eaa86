"""The public Python names. Every other module may change from one release to the next."""

from tactical.ai import BOTS
from tactical.battle.orders import IllegalOrder
from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.files.finding import FileError
from tactical.lab.simulate import simulate, summary
from tactical.scenarios.loading import load_scenario

__all__ = ["BOTS", "Battle", "FileError", "IllegalOrder", "SeededDice", "State", "load_scenario", "simulate", "summary"]
