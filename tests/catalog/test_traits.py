import ast
from pathlib import Path

import pytest

import tactical
from tactical.catalog.traits import Trait
from tactical.files.finding import FileError
from tests.factories import design, turret

PACKAGE = Path(tactical.__file__).parent
RULES = ("rules/**/*.py", "damage/*.py", "ships/**/*.py", "catalog/rows.py", "condition.py")
"""Those of battle and of construction. To be described, or weighed by a bot, is not to be read."""


def test_every_trait_is_read_by_a_rule():
    nodes = (
        node for pattern in RULES for path in PACKAGE.glob(pattern) for node in ast.walk(ast.parse(path.read_bytes()))
    )
    read = {node.attr for node in nodes if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "Trait"}
    assert [trait for trait in Trait if trait.name not in read] == []


def house_weapon(traits):
    rules = {"weapons": [{"id": "lance", "like": "laser", "traits": traits}]}
    return design(weapons=[turret("lance")], catalog=rules).mounts[0].weapon


@pytest.mark.parametrize("traits", [["one-shot", "defend-or-attack", "emp"], "One Shot, Defend or Attack, EMP"])
def test_a_house_rule_names_the_traits_of_a_weapon_and_of_its_hits_together(traits):
    weapon = house_weapon(traits)
    assert (weapon.traits, weapon.punch.traits) == ((Trait.ONE_SHOT, Trait.DEFEND_OR_ATTACK), (Trait.EMP,))


def test_a_house_rule_cannot_give_a_weapon_the_trait_of_a_defense():
    with pytest.raises(FileError, match="unknown trait 'ablative'"):
        house_weapon(["ablative"])
