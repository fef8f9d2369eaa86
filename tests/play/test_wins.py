"""Which wins count, what makes one unaided, and how they are kept."""

from dataclasses import replace

import pytest

from tactical.battle.state import Outcome
from tactical.files.home import home_folder
from tactical.play.games import new_game, resumed_game
from tactical.play.wins import Win, best_wins, remember, win_in
from tactical.saves.loading import read_save
from tactical.saves.save_format import Header, Origin
from tactical.scenarios.loading import load_scenario
from tests.factories import no_orders

WON = Outcome(winner=0, scores=(100, 0))


@pytest.fixture
def header():
    return Header(players=("human", "captain"), seed=1, setup=load_scenario("first-contact"), unaided=True)


def test_a_win_over_a_bot_counts_under_either_damage_model(header):
    tracks = replace(header, setup=replace(header.setup, terms=replace(header.setup.terms, damage="tracks")))
    assert win_in(header, WON) == win_in(tracks, WON) == Win("first-contact", 0, "captain", True)


def test_losses_draws_hot_seat_bots_and_branches_do_not_count(header):
    assert win_in(header, replace(WON, winner=1)) is None
    assert win_in(header, replace(WON, winner=None)) is None
    assert win_in(replace(header, players=("human", "human")), WON) is None
    assert win_in(replace(header, players=("cadet", "captain")), WON) is None
    assert win_in(replace(header, origins=(Origin(save="old", entries=9, seed=2),)), WON) is None


def test_an_edited_scenario_of_the_same_name_does_not_count(header):
    setup = header.setup
    fewer_enemies = replace(setup, ships=setup.ships[:-1])
    weaker_enemy = replace(setup, designs=(*setup.designs[:-1], setup.designs[1]))
    for edited in (fewer_enemies, weaker_enemy):
        assert win_in(replace(header, setup=edited), WON) is None


@pytest.mark.parametrize("aided", [False, True])
def test_a_suggestion_is_remembered_though_the_player_quits_before_the_next_order(header, aided):
    game = new_game(header)
    if aided:
        game.journal.note_aid()
    game.close()
    again = resumed_game(read_save(game.journal.path))
    assert again.journal.path == game.journal.path
    assert win_in(again.journal.header, WON) == Win("first-contact", 0, "captain", not aided)
    again.close()


def test_only_wins_that_no_other_outdoes_are_listed():
    kept = [Win("brimful", 0, "admiral", False), Win("brimful", 0, "captain", True), Win("brimful", 1, "cadet", False)]
    for win in [Win("brimful", 0, "cadet", True), Win("brimful", 0, "captain", False), *reversed(kept), *kept]:
        remember(win)
    assert best_wins() == kept


def test_a_spoiled_line_costs_no_other_win_and_is_left_as_it_is():
    home_folder().mkdir(parents=True, exist_ok=True)
    before = b"\xef\xbb\xbfBrimful  side-1 cadet aided \r\n\xff\xfe\nbull-ring side-2 adm"
    (home_folder() / "wins.txt").write_bytes(before)
    remember(Win("dark-water", 1, "captain", True))
    assert best_wins() == [Win("dark-water", 1, "captain", True), Win("brimful", 0, "cadet", False)]
    assert (home_folder() / "wins.txt").read_bytes().startswith(before)


def test_a_game_marks_its_win_once(header):
    game = new_game(replace(header, players=("captain", "human")))
    while game.battle.decision.side != 0:
        game.submit(no_orders(game.battle.decision))
    game.submit(replace(no_orders(game.battle.decision), give_up="concede"))
    game.close()
    resumed_game(read_save(game.journal.path)).close()
    assert game.win_notice == "Won unaided against the captain."
    assert (home_folder() / "wins.txt").read_text().split() == ["first-contact", "side-2", "captain", "unaided"]
