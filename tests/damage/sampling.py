"""Comparing what many rolls came to with their exact odds."""

from math import sqrt


def assert_agrees(counted, chances):
    count = sum(counted.values())
    for key in {*counted, *chances}:
        chance = chances.get(key, 0)
        assert abs(counted[key] / count - chance) <= 4 * sqrt(chance * (1 - chance) / count) + 1e-9, key
