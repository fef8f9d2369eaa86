import pytest

from tactical.battle.ship import Health, Trouble
from tactical.battle.view import view_for
from tactical.hexes import Hex
from tactical.ui.board.panels.contacts import contacts
from tactical.ui.board.panels.losses import losses, shield_left
from tactical.ui.board.panels.target import target_rows
from tests.factories import change, design, placed, set_health, state_of, turret

ARMED = design(weapons=[turret(), turret(), turret("laser")])
SHIELDED = design(defenses=["ablative-shield-generator", {"type": "capacitor", "count": 4}])


def text_of(rows):
    return "\n".join(each.plain for each in rows)


@pytest.mark.parametrize(
    ("item", "count", "said"),
    [
        ("matter-beam", 1, ["1 of 2 main guns out"]),
        ("matter-beam", 2, ["all main guns out"]),
        ("laser", 1, ["lesser gun out"]),
        ("quantum-cell", 1, ["1 of 2 reactors out"]),
        ("quantum-cell", 2, ["no power: cannot steer or fire"]),
        ("induction-engine", 1, ["1 of 2 engines out"]),
        ("induction-engine", 2, ["cannot steer"]),
    ],
)
def test_a_loss_is_put_in_words(item, count, said):
    assert losses(set_health(state_of(red=placed(ARMED)), "1", item, Health.OUT, count)) == said


def test_a_disabled_ship_is_said_to_fire_only_while_it_has_a_gun():
    state = state_of(red=placed(ARMED))
    assert losses(change(state, "1", trouble=Trouble.DISABLED)) == ["disabled but fires at +2"]
    set_health(state, "1", "laser", Health.OUT)
    assert losses(set_health(state, "1", "matter-beam", Health.OUT)) == ["disabled", "all guns out"]


def test_a_shield_shows_what_it_can_still_take():
    state = state_of(red=placed(SHIELDED))
    whole = int(shield_left(state.ships["1"])[0])
    assert shield_left(change(state, "1", charge=7))[0] == str(whole - 7)
    assert shield_left(change(state, "1", charge=whole))[0] == "spent"
    assert shield_left(set_health(state, "1", "ablative-shield-generator", Health.OUT))[0] == "down"


@pytest.mark.parametrize(("sensors", "shown"), [(False, True), (True, False)])
def test_a_gun_knocked_out_inside_the_hull_shows_only_without_sensor_rules(sensors, shown):
    state = state_of(red=placed(ARMED, at=(0, -5)), sensors=sensors)
    set_health(state, "1", "matter-beam", Health.OUT)
    view = view_for(state, 0)
    assert ("main guns out" in text_of(contacts(view, view.ships["A"], 0, (28, 6)))) is shown


@pytest.mark.parametrize("width", [28, 40])
@pytest.mark.parametrize("height", [0, 1, 2, 3, 7, 30])
def test_the_contacts_and_the_target_keep_to_their_room(width, height):
    state = state_of(red=[placed(of, at=(n, -9), name="N" * 40) for n, of in enumerate([ARMED, SHIELDED] * 3)])
    for enemy in ("1", "3"):
        set_health(state, enemy, "matter-beam", Health.OUT, 1)
        change(state, enemy, trouble=Trouble.CRIPPLED)
    size = width, height
    for rows in (contacts(state, state.ships["A"], 0, size), target_rows(state, state.ships["1"], Hex(0, 0), size)):
        assert min(height, 2) // 2 * 2 <= len(rows) <= height
        assert all(each.cell_len <= width for each in rows)


def test_where_a_shot_is_likely_to_land_depends_on_the_side_that_it_comes_from():
    state = state_of(red=placed(ARMED, at=(0, 0), heading="N"))
    ahead, astern = (text_of(target_rows(state, state.ships["1"], at, (28, 2))) for at in (Hex(0, -4), Hex(0, 4)))
    assert "from ahead" in ahead
    assert "from astern" in astern
    assert ahead.partition("Likely: ")[2] != astern.partition("Likely: ")[2]
