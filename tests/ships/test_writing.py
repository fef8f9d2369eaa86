from pathlib import Path

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tactical.files.forms import Document
from tactical.files.tree import parse
from tactical.files.words import printable
from tactical.ships.form import ShipForm
from tactical.ships.loading import stock_ships
from tactical.ships.writing import ship_yaml


def form_of(text):
    path = Path("ship.yaml")
    return Document(path, parse(text.encode(), path)).fill(ShipForm)


@pytest.mark.parametrize("path", stock_ships().values(), ids=list(stock_ships()))
def test_a_stock_ship_reads_back_the_same(path):
    form = Document.read(path).fill(ShipForm)
    assert form_of(ship_yaml(form)) == form


def test_it_is_written_as_a_person_would_write_it():
    untidy = """
        Hull: Frigate
        crew: Trained
        name: Candle
        role: Small, and quick.
        weapons: [{arcs: "fore, stbd", type: Matter Beam, mount: Sponson, barrels: twin, rapid: no}, {type: laser}]
        power plants: {type: mass reactor, size: 12.0}
        defenses: [{type: jammer}]
        systems: [{type: hangar, size: 10, craft: {design: {name: "007", hull: fighter, troops: 2}}}]
    """
    assert ship_yaml(form_of(untidy)).splitlines() == [
        "name: Candle",
        "role: Small, and quick.",
        "hull: frigate",
        "power_plants:",
        "  - {type: mass-reactor, size: 12}",
        "weapons:",
        "  - {type: matter-beam, mount: sponson, barrels: 2, arcs: [forward, starboard]}",
        "  - laser",
        "defenses: [jammer]",
        "systems:",
        "  - {type: hangar, size: 10, craft: [{design: {name: '007', hull: fighter, troops: 2}}]}",
    ]


def test_a_long_entry_takes_a_line_for_each_load():
    load = {"propulsion": "missile-light-pl7", "warhead": "plasma", "guidance": "mass-homing", "count": 4}
    text = ship_yaml({"name": "A", "hull": "frigate", "launchers": [{"type": "missile-rack", "load": [load, load]}]})
    line = "      - {propulsion: missile-light-pl7, warhead: plasma, guidance: mass-homing, count: 4}"
    assert text.splitlines()[2:] == ["launchers:", "  - type: missile-rack", "    load:", line, line]


@settings(max_examples=60)
@given(st.text(max_size=30).map(lambda text: " ".join(printable(text).split())).filter(bool))
@example("No")
@example("007")
@example("1.10")
@example("null")
@example("a: b #c")
@example("*[/x]")
def test_any_name_survives_here_and_in_other_yaml_readers(name):
    text = ship_yaml({"name": name, "role": name, "hull": "frigate"})
    form = form_of(text)
    assert (form.name, form.role) == (name, name)
    assert yaml.safe_load(text) == {"name": name, "role": name, "hull": "frigate"}
