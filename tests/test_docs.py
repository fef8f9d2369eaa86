"""The examples of the manual. Each YAML block starts with a comment that names its file."""

import re
from pathlib import Path

import pytest
import yaml
from jsonschema import validate

from tactical import api
from tactical.lab.simulate import fight
from tactical.scenarios.loading import find_scenario
from tactical.schemas.from_forms import SCHEMAS, schema_text
from tactical.ships.house_form import TABLES, house_form
from tactical.ships.loading import load_ship

MANUAL = Path(__file__).parent.parent / "docs"
PAGES = {
    kind: (MANUAL / ("campaign.md" if kind == "campaign" else f"{kind}s.md")).read_text(encoding="utf-8")
    for kind in SCHEMAS
}
EXAMPLES = {
    kind: {name: text for text, name in re.findall(r"```yaml\n(# (\S+)\n.*?)```", page, re.S)}
    for kind, page in PAGES.items()
}


@pytest.fixture
def beside_the_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in (EXAMPLES["ship"] | EXAMPLES["scenario"]).items():
        Path(name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("name", EXAMPLES["scenario"])
def test_each_scenario_of_the_manual_has_sound_ships_and_comes_to_blows(beside_the_examples, name):
    setup, warnings, _ = find_scenario(name)
    assert warnings == ()
    assert fight(setup, ("captain", "cadet"), None, 1).events["fired"]


def test_every_sound_ship_of_the_manual_is_in_one_of_its_scenarios():
    assert [name for name in EXAMPLES["ship"] if name not in PAGES["scenario"]] == ["dunce.yaml"]


def test_the_manuals_illegal_ship_is_told_just_what_the_manual_says(beside_the_examples):
    (shown,) = re.findall(r"\$ tactical check dunce.yaml\n(.*?)```", PAGES["ship"], re.S)
    assert list(load_ship("dunce.yaml").errors) == shown.splitlines()


@pytest.mark.parametrize("kind", SCHEMAS)
def test_the_manuals_examples_fit_the_schema_and_its_tables_have_every_key(kind):
    schema = yaml.load(schema_text(kind), yaml.CSafeLoader)
    assert len(EXAMPLES[kind]) == PAGES[kind].count("```yaml")
    for text in EXAMPLES[kind].values():
        validate(yaml.safe_load(text), schema)
    assert [key for key in SCHEMAS[kind].model_fields if f"`{key}" not in PAGES[kind]] == []


@pytest.mark.parametrize("table", TABLES)
def test_the_manual_lists_what_a_house_rule_may_set(table):
    row = re.search(rf"\| `{table}` \| (.*) \|", PAGES["ship"].partition("## House rules")[2])
    (item,) = house_form().model_fields[table].annotation.__args__
    assert {"id", "like", "name", "pl", "tech", *re.findall(r"`(\w+)`", row[1])} == set(item.model_fields)


def test_the_manual_names_all_that_is_public_and_its_script_fights_the_same_battle_as_simulate(capsys):
    section = (MANUAL / "python.md").read_text(encoding="utf-8")
    assert [name for name in api.__all__ if not re.search(rf"`[^`\n]*\b{name}\b", section)] == []
    exec(re.search(r"```python\n(.*?)```", section, re.S)[1], {})
    (result,) = api.simulate(api.load_scenario("picket-line"), ("captain", "cadet"), range(7, 8))
    assert capsys.readouterr().out.split() == [str(result.rounds), str(result.outcome.winner)]


def test_every_link_between_the_manuals_pages_leads_somewhere():
    broken = []
    for page in (MANUAL.parent / "README.md", *MANUAL.rglob("*.md")):
        prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)
        for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / file if file else page
            if not target.exists() or (heading and heading not in anchors_in(target)):
                broken.append((page.name, file, heading))
    assert broken == []


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
