import pytest

from tests.files.mutations import FILES, check_random_imports, play_mutant, read_mutant


@pytest.mark.parametrize("file", FILES)
def test_a_changed_file_gives_a_battle_or_a_clear_error(tmp_path, file):
    seeds = range(list(FILES).index(file), 120, len(FILES))
    accepted = [(setup, seed) for seed in seeds if (setup := read_mutant(seed, tmp_path))]
    assert 0 < len(accepted) < len(seeds)
    for setup, seed in accepted[:4]:
        play_mutant(setup, seed, tmp_path)


@pytest.mark.parametrize("seed", range(12))
def test_any_design_of_the_generators_converts_to_the_same_ship_and_fights(tmp_path, seed):
    check_random_imports(seed, tmp_path / "imports")
