"""Ships in the player's folder."""

import json

from tactical.files.home import ships_folder

CANDLE = "name: Candle\nhull: frigate\n"
MODDED_IMPORT = json.dumps(
    {
        "version": "1.2",
        "name": "Midge",
        "hull": {"id": "fighter"},
        "designProgressLevel": 7,
        "powerPlants": [{"id": "p", "typeId": "mass-reactor", "hullPoints": 3}],
        "engines": [{"id": "e", "typeId": "induction-engine", "hullPoints": 2}],
        "commandControl": [{"id": "c", "typeId": "cockpit", "quantity": 1}],
        "activeMods": [{"name": "Sails", "version": "2"}],
    }
)


def own(name, text=CANDLE):
    ships_folder().mkdir(parents=True, exist_ok=True)
    (path := ships_folder() / name).write_text(text, encoding="utf-8")
    return path


def own_names():
    return sorted(path.name for path in ships_folder().iterdir())
