"""What import-linter cannot check of the package's shape."""

import pkgutil
from importlib import import_module

import tactical

DEEPEST = 3


def depth(kind):
    """How many classes of ours stand in its longest line of descent, itself included."""
    return 1 + max(map(depth, kind.__bases__)) if kind.__module__.startswith("tactical.") else 0


def test_no_class_of_ours_is_more_than_three_deep():
    names = [each.name for each in pkgutil.walk_packages(tactical.__path__, "tactical.") if "__main__" not in each.name]
    kinds = {each for name in names for each in vars(import_module(name)).values() if isinstance(each, type)}
    depths = {f"{kind.__module__}.{kind.__name__}": depth(kind) for kind in kinds}
    assert depths["tactical.ui.battle.screen.BattleScreen"] > 1
    assert {name: deep for name, deep in depths.items() if deep > DEEPEST} == {}
