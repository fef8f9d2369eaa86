import json

from tactical.dice import fresh_seed
from tactical.play.games import resumed_game
from tactical.saves.branches import branch, forks
from tactical.saves.listing import listing
from tactical.saves.loading import read_save
from tactical.saves.timeline import Timeline
from tests.random_play import play_randomly, random_game


def recorded(orders=10):
    return read_save(play_randomly(random_game(4), 4, orders).journal.path)


def test_a_branch_opens_at_any_decision_as_the_battle_stood_and_leaves_the_original_alone():
    save = recorded()
    before, timeline = save.path.read_bytes(), Timeline(save.header.setup, save.records)
    assert len(forks(save)) == 11
    for fork in forks(save):
        game = resumed_game(branch(save, fork, ("human", "cadet"), seed=7))
        assert (game.battle.state, game.battle.decision.side) == (timeline.state_at(fork.position), fork.side)
        play_randomly(game, 1, 1)
        assert read_save(game.journal.path).state == game.battle.state
    assert save.path.read_bytes() == before


def test_a_branch_rolls_its_own_dice():
    save = recorded(2)
    games = [resumed_game(branch(save, forks(save)[0], ("human", "human"), seed)) for seed in (7, 7, 8)]
    same, again, other = (play_randomly(game, 1, 15).records for game in games)
    assert same == again != other


def test_a_branch_of_a_branch_remembers_where_it_came_from():
    save = recorded()
    first = read_save(resumed_game(branch(save, forks(save)[5], ("human", "cadet"), 7)).journal.path)
    origins = branch(first, forks(first)[2], ("cadet", "human"), 8).header.origins
    assert [(each.save, each.entries, each.seed) for each in origins] == [
        (save.path.stem, 6, 4),
        (first.path.stem, 3, 7),
    ]


def test_a_long_seed_survives_a_json_reader_that_has_only_floats():
    save, seed = recorded(2), fresh_seed()
    first = read_save(resumed_game(branch(save, forks(save)[0], ("human", "cadet"), seed)).journal.path)
    path = resumed_game(branch(first, forks(first)[0], ("human", "cadet"), 8)).journal.path
    written = [json.loads(each.read_text().splitlines()[0], parse_int=float) for each in (first.path, path)]
    assert (int(written[0]["seed"]), written[1]["seed"]) == (seed, 8)
    assert int(written[1]["origins"][1]["seed"]) == seed == first.header.seed == listing(first.path).seed
