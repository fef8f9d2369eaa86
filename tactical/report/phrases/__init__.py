"""What the log says of each event, given the state just before it."""

from tactical.report.phrases import course, damage, fire, fleet, ordnance, sensors
from tactical.report.phrases.register import phrases

__all__ = ["course", "damage", "fire", "fleet", "ordnance", "phrases", "sensors"]
