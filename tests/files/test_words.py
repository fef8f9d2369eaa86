import pytest

from tactical.files.words import likely_meant

CHOICES = ["name", "round_limit", "mrb", "sides", "heavy-cruiser", "Ada Lovelace"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[("nmae", "name"), ("round limt", "round_limit"), ("mbr", "mrb"), ("cruiser", "heavy-cruiser")],
        *[("ada lovelase", "Ada Lovelace"), ("damage", None), ("size", None), ("e", None), ("ruis", None)],
    ],
)
def test_a_slip_is_offered_its_word_and_another_word_is_offered_nothing(typed, meant):
    assert likely_meant(typed, CHOICES) == meant
