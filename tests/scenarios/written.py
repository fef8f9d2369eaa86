"""Scenarios from plain data."""

from pathlib import Path

from tactical.files.forms import Document
from tactical.files.tree import tree_of
from tactical.scenarios.loading import read_scenario

ADA = {"design": "kestrel", "name": "Ada", "at": [0, 25], "heading": "N"}
FOX = {"design": "kestrel", "name": "Fox", "at": [0, -25], "heading": "S"}


def scenario(blue=({},), red=({},), aims=((), ()), **keys):
    """Each entry is laid over Ada or Fox, two corvettes at rest and out of range."""
    sides = [
        {"name": name, "ships": [usual | entry for entry in entries], "objectives": list(objectives)}
        for name, usual, entries, objectives in zip(("Blue", "Red"), (ADA, FOX), (blue, red), aims, strict=True)
    ]
    return read_data({"name": "Test", "sides": sides} | keys)


def read_data(content):
    return read_scenario(Document(Path("test.yaml"), tree_of(content, Path("test.yaml"))))
