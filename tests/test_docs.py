import re
from pathlib import Path

from tactical.lab.simulate import fight
from tactical.ships.loading import load_ship
from tactical.storage.scenario import load_scenario

MANUAL = Path(__file__).parent.parent / "docs"


def test_the_manuals_ship_is_sound_and_fights_the_manuals_scenario(tmp_path):
    ship, scenario = re.findall(r"```yaml\n(.*?)```", (MANUAL / "ships.md").read_text(encoding="utf-8"), re.S)
    (tmp_path / "candle.yaml").write_text(ship)
    (tmp_path / "garden.yaml").write_text(scenario)
    found = load_ship(str(tmp_path / "candle.yaml"))
    assert found.errors + found.warnings == ()
    assert fight(load_scenario(str(tmp_path / "garden.yaml")), ("captain", "cadet"), None, 1).events["fired"]
