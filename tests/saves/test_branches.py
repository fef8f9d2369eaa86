from tactical.play.games import resumed_game
from tactical.saves.branches import branch, forks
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
