"""Skirmishes, and the rating that makes them fair."""

import pytest
import yaml

from tactical.ai.chance import forecast
from tactical.dice import SeededDice
from tactical.hexes import Hex
from tactical.lab.battlefield import MOST_COUNTERS, RADIUS, lay_out
from tactical.lab.roster import recruit, stock_recruit
from tactical.lab.simulate import simulate
from tactical.lab.skirmish import DIFFICULTIES, ERAS, SIZES, Skirmish, draw
from tactical.lab.strength import rating, strength
from tactical.ships.loading import stock_ships

MODEL = "compartments"


@pytest.fixture
def refit(tmp_path):
    """The rating of a Lantern with some of its keys changed."""

    def rated(model=MODEL, **changes):
        ship = yaml.safe_load(stock_ships()["lantern"].read_text()) | changes
        (path := tmp_path / "refit.yaml").write_text(yaml.safe_dump(ship))
        return rating(recruit(str(path)), model)

    return rated


@pytest.mark.parametrize("model", ["compartments", "tracks"])
def test_a_players_copy_of_the_lantern_rates_100(refit, model):
    assert refit(model, name="Copy") == 100


@pytest.mark.parametrize("better", [{"crew": "crack"}, {"plating": "all"}])
def test_what_helps_in_battle_raises_the_rating(refit, better):
    assert refit(**better) > 105


@pytest.mark.parametrize(
    "worse",
    [{"crew": "green"}, {"defenses": []}, {"power_plants": [{"type": "mass-reactor", "size": 8, "count": 2}]}],
)
def test_what_hinders_in_battle_lowers_the_rating(refit, worse):
    assert refit(**worse) < 95


def test_a_ship_with_no_weapons_is_worth_little_whatever_it_costs(refit):
    assert 1 <= refit(weapons=[], launchers=[], armor="neutronite-heavy") < 30


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("era", ERAS)
def test_drawn_fleets_keep_to_the_era_and_size_and_have_the_odds_asked_for(era, size):
    for seed, (difficulty, chance) in enumerate(DIFFICULTIES.items()):
        skirmish = draw(era, size, difficulty, seed, MODEL, player=seed % 2)
        assert abs(seed % 2 - skirmish.forecast()) == pytest.approx(chance, abs=0.05)
        fleets = skirmish.fleets
        assert all(len(fleet) in SIZES[size].counters for fleet in fleets)
        for design in (ship.design for fleet in fleets for ship in fleet):
            assert (design.progress_level, design.hull.category) == (era, "military")
            assert design.hull.ship_class <= SIZES[size].heaviest


def test_the_forecast_is_of_the_battle_that_is_then_fought():
    skirmish = Skirmish(((stock_recruit("aerie"), stock_recruit("wasp")), (stock_recruit("bastion"),)), 3, MODEL)
    assert skirmish.forecast() == forecast(skirmish.setup())
    assert skirmish.sketch().ships == skirmish.setup().ships


def test_a_seed_always_gives_one_battle_and_other_seeds_give_others():
    files = [yaml.safe_load(draw(7, "medium", "fair", seed, MODEL).scenario_file()) for seed in (*range(20), 0)]
    assert files[0] == files[-1]
    assert len({str([ship["design"] for side in file["sides"] for ship in side["ships"]]) for file in files}) == 20
    assert len({file["briefing"] for file in files}) >= 10


def test_even_the_largest_fleets_start_apart_on_the_map_clear_of_terrain_and_in_mirrored_places():
    fleet = [stock_recruit("kestrel")] * MOST_COUNTERS
    for seed in range(40):
        field = lay_out((fleet, fleet), SeededDice(seed))
        first, second = ([Hex(*ship["at"]) for ship in side["ships"]] for side in field.sides)
        terrain = [(Hex(*each["at"]), 4 if "size" in each else each.get("radius", 0)) for each in field.map["terrain"]]
        assert second == [Hex(-q, -r) for q, r in first]
        assert sorted(terrain) == sorted((Hex(-q, -r), radius) for (q, r), radius in terrain)
        assert len(set(first)) == len({ship["name"] for ship in field.sides[0]["ships"]}) == MOST_COUNTERS
        assert all(Hex(0, 0).range_to(at) <= RADIUS - 4 for at in first)
        assert all(at.range_to(place) > radius + 1 for at in first for place, radius in terrain)


def test_stations_squadrons_and_carriers_can_be_picked_by_hand():
    fleets = tuple(tuple(map(stock_recruit, ships)) for ships in (("barbican", "wasp"), ("aerie", "caravel")))
    ships = Skirmish(fleets, 1, MODEL).setup().ships
    assert [(ship.speed > 0, ship.craft) for ship in ships if ship.side == 0] == [(False, 1), (True, 6)]
    assert any(ship.carrier for ship in ships)


def test_a_fleet_rated_half_as_strong_again_usually_wins():
    fleets = ((stock_recruit("halberd"), stock_recruit("sabot")), (stock_recruit("onager"), stock_recruit("dirk")))
    assert strength(fleets[0], MODEL) > 1.4 * strength(fleets[1], MODEL)
    results = simulate(Skirmish(fleets, 0, MODEL).setup(), ("captain", "captain"), range(8))
    assert sum(result.outcome.winner == 0 for result in results) >= 5
