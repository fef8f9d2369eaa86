"""`replay` prints no secret of a battle that can still be continued."""

from tactical.lab.simulate import play_out
from tactical.play.games import resumed_game
from tactical.report.story import Story
from tactical.saves.branches import branch, forks
from tactical.saves.loading import read_save
from tests.saves.old_saves import old_save


def test_a_finished_branch_is_printed_as_its_player_saw_it(tactical, tmp_path):
    original = read_save(old_save("sensors-and-mines-unfinished", tmp_path / "elsewhere"))
    game = resumed_game(branch(original, forks(original)[-1], ("human", "cadet"), 7))
    play_out(game.battle, ("cadet", "cadet"))
    told = [Story(original.header.setup, original.records, side).beats() for side in (None, 0)]
    everything, seen = ({str(line).strip() for beat in beats for line in beat.lines} for beats in told)
    secret = max(everything - seen, key=len)
    for path in (original.path, game.journal.path):
        log, report = (tactical("replay", path, option) for option in ("--text", "--report"))
        assert "is not over" in log.err and "is not over" in report.err
        assert ("Round 2" in log.out, secret in log.out, "## Ships" in report.out) == (True, False, False)
        log, report = (tactical("replay", path, option, "--spoilers") for option in ("--text", "--report"))
        assert (log.err, secret in log.out, "## Ships" in report.out) == ("", True, True)


def test_neither_players_log_of_a_hot_seat_battle_is_printed(tactical, saves):
    assert "Round 1" not in tactical("replay", old_save("hot-seat-unfinished", saves), "--text").out
