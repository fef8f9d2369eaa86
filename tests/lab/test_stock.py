"""The stock ships and scenarios play as the manual says."""

from pathlib import Path
from statistics import median

import pytest

from benchmarks.balance import table
from benchmarks.pace import mirror_duel
from tactical.lab.balance import Balance, balances
from tactical.lab.simulate import simulate
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.loading import load_scenario
from tactical.ships.loading import load_ship, stock_ships


def test_every_scenario_has_a_measured_figure_and_no_other_has():
    assert list(balances()) == list(bundled_scenarios())
    assert all(sum(each.wins) <= each.battles for each in balances().values())


@pytest.mark.parametrize(
    ("wins", "even"), [((35, 65), True), ((50, 35), True), ((34, 60), False), ((66, 34), False), ((10, 10), False)]
)
def test_a_scenario_is_even_if_each_side_wins_35_to_65_percent(wins, even):
    assert Balance(100, wins, 8).is_even is even


@pytest.mark.parametrize("era", [6, 7, 8, 9])
def test_mirror_duels_of_an_eras_warships_last_a_median_of_4_to_10_rounds_from_the_first_shot(era):
    designs = [load_ship(ship).design for ship in stock_ships()]
    warships = [each for each in designs if each.progress_level == era and each.hull.category == "military"]
    duels = [duel for each in warships for duel in simulate(mirror_duel(each), ("captain", "captain"), range(2))]
    assert len(warships) >= 5
    assert 4 <= median(duel.fighting_rounds for duel in duels) <= 10


def test_salvos_tractors_networks_and_shields_all_come_into_first_contact():
    results = list(simulate(load_scenario("first-contact"), ("captain", "captain"), range(10)))
    for kind in ("salvo-attacked", "missiles-shot-down", "dragged", "network-engaged", "shield-struck", "bled-off"):
        assert sum(kind in result.events for result in results) >= 7, kind


@pytest.mark.parametrize(
    ("scenario", "kinds"),
    [
        ("prize-crew", {"dragged", "boarding-fought"}),
        ("the-narrows", {"mine-attacked", "mines-swept", "held-for"}),
        ("hornets-nest", {"craft-launched", "salvo-attacked"}),
        ("dark-water", {"mount-revealed", "markers-placed"}),
        ("forty-birds", {"network-engaged", "salvo-attacked"}),
        ("lame-duck", {"seal-tried", "missiles-shot-down"}),
        ("leviathan", {"shield-struck", "salvo-attacked"}),
    ],
)
def test_what_a_scenario_is_built_round_happens_in_it(scenario, kinds):
    results = simulate(load_scenario(scenario), ("captain", "captain"), range(4))
    assert any(kinds <= set(result.events) for result in results)


def test_scenarios_end_by_play_and_the_first_side_can_win_each():
    for scenario, each in balances().items():
        assert each.timeouts < 0.05 * each.battles, scenario
        assert each.share(0) >= 0.3, scenario


def test_the_manual_has_the_figures_that_the_menu_shows():
    assert table() in (Path(__file__).parents[2] / "docs" / "contributing" / "balance.md").read_text(encoding="utf-8")
