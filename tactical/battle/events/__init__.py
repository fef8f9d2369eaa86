"""Events: what happened, with the dice that decided it.

Saves store an event under its `kind`, which is its class name hyphenated unless it gives another, and leave out
fields at their defaults. So a new field needs a default, and a changed name or default needs a migration.
"""

# ruff: noqa: F403 (every event is known as `events.Name`, whatever its topic)
from tactical.battle.events.base import KINDS as KINDS
from tactical.battle.events.base import Event as Event
from tactical.battle.events.base import Record as Record
from tactical.battle.events.cables import *
from tactical.battle.events.carriers import *
from tactical.battle.events.damage import *
from tactical.battle.events.defeat import *
from tactical.battle.events.defenses import *
from tactical.battle.events.edge import *
from tactical.battle.events.fire import *
from tactical.battle.events.mines import *
from tactical.battle.events.missiles import *
from tactical.battle.events.movement import *
from tactical.battle.events.objectives import *
from tactical.battle.events.officers import *
from tactical.battle.events.power import *
from tactical.battle.events.repair import *
from tactical.battle.events.rounds import *
from tactical.battle.events.sensors import *
from tactical.battle.events.special_orders import *
from tactical.battle.events.tractors import *
from tactical.battle.events.triggers import *
from tactical.battle.events.victory import *
