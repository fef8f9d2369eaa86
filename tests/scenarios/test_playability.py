"""A scenario that cannot be played as written opens, and says why."""

import pytest

from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.loading import find_scenario

POST = "{name: Post, hull: light-post, systems: command-deck}"


@pytest.fixture
def notices(tmp_path):
    def notices(design="lantern", arrives=1, objectives=""):
        (path := tmp_path / "short.yaml").write_text(
            f"name: Short\nround_limit: 5\nsides:\n"
            f"  - ships: [{{design: {design}, name: Ash, at: [0, 6], arrives: {arrives}}}]\n"
            f"    objectives: [{objectives}]\n"
            f"  - ships: [{{design: lantern, at: [0, -6]}}]\n"
        )
        found = find_scenario(str(path))
        assert set(found.notices) <= set(found.warnings)
        return "\n".join(found.notices)

    return notices


def hold(rounds):
    return f"{{type: hold, at: [0, 0], rounds: {rounds}}}"


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ({"arrives": 6}, ":4: sides[1].ships[1].arrives: it never arrives"),
        ({"objectives": hold(6)}, ":5: sides[1].objectives[1].rounds: this can never be met"),
        ({"objectives": hold(3), "arrives": 4}, "until round 6"),
        ({"objectives": hold(1), "design": "wasp"}, "small craft cannot hold"),
        ({"objectives": "{type: escape}", "arrives": 6}, "0 arrive"),
        ({"objectives": "{type: escort, ships: Ash, edge: N}", "design": POST}, "no engines"),
    ],
)
def test_what_can_never_happen_is_named(notices, written, told):
    assert told in notices(**written)


@pytest.mark.parametrize("written", [{"arrives": 5}, {"objectives": hold(5)}, {"objectives": hold(2), "arrives": 4}])
def test_what_can_just_happen_in_the_last_round_is_not(notices, written):
    assert notices(**written) == ""


def test_a_file_beside_the_scenario_is_not_passed_over_for_a_stock_ship_in_silence(notices, tmp_path):
    (tmp_path / "Kestrel.yaml").write_text(POST)
    assert "write Kestrel.yaml" in notices("kestrel")
    assert notices("Kestrel.yaml") == ""


def test_every_bundled_scenario_can_be_played_as_written():
    assert [notice for name in bundled_scenarios() for notice in find_scenario(name).notices] == []
