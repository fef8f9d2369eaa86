import pickle
from collections import Counter

import pytest

from tactical.lab.simulate import fight
from tactical.ships.loading import load_ship
from tactical.ui.shipyard.drafting.duel import Bout, Entrant, Score, duel, fight_on
from tactical.ui.shipyard.score_pane import score_rows


def stock(name, count=1):
    return Entrant(load_ship(name), count)


def test_a_duel_fought_in_spells_in_another_process_ends_as_if_fought_at_once():
    setup = duel(stock("skua"), stock("kestrel"), "compartments")
    bout, spells = Bout.opening(setup, seed=3), 0
    while bout.state.outcome is None:
        bout, spells = fight_on(pickle.loads(pickle.dumps(bout)), "cadet", seconds=0), spells + 1
    whole = fight(setup, ("cadet", "cadet"), None, 3)
    assert (bout.state.outcome, bout.state.round) == (whole.outcome, whole.rounds)
    assert spells > whole.rounds
    assert bout.conduct == fight_on(Bout.opening(setup, seed=3), "cadet", seconds=60).conduct


def test_a_lost_trial_says_why_in_the_room_that_it_has():
    setup, score = duel(stock("skua"), stock("buckler"), "compartments"), Score()
    for seed in range(3):
        score.add(fight_on(Bout.opening(setup, seed), "cadet", seconds=60), our_side=0)
    rows = [each.plain for each in score_rows(score, 40, 15)]
    assert len(rows) <= 15
    assert "Their shield soaked up" in " ".join(rows).partition("Why it lost")[2]


def test_a_carrier_takes_either_end_with_its_craft():
    ours, theirs = stock("aerie"), stock("kestrel", count=3)
    first, second = (duel(ours, theirs, "tracks", ours_first) for ours_first in (True, False))
    forces = [Counter((ship.side, ship.name) for ship in setup.ships) for setup in (first, second)]
    assert (forces[0][0, "Aerie"], forces[0][0, "Wasp"], forces[0][1, "Kestrel"]) == (1, 1, 3)
    assert (forces[1][1, "Aerie"], forces[1][0, "Kestrel"], second.terms.damage) == (1, 3, "tracks")


@pytest.mark.parametrize(
    ("won", "drawn", "lost", "interval"),
    [(8, 0, 2, (0.490, 0.943)), (0, 0, 10, (0, 0.278)), (40, 20, 40, (0.404, 0.596))],
)
def test_the_interval_is_wilsons(won, drawn, lost, interval):
    score = Score(Counter(won=won, drawn=drawn, lost=lost), rounds=[5] * (won + drawn + lost))
    assert score.interval == pytest.approx(interval, abs=1e-3)
