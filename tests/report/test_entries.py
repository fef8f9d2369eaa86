from tactical.report.entries import entries
from tactical.report.story import Story
from tactical.saves.loading import load_save


def sample_log():
    save = load_save("first-contact-sample")
    beats = Story(save.header.setup, save.records, None).beats()
    return beats, entries(beats)


def test_folding_loses_no_beat_and_keeps_their_order():
    beats, folded = sample_log()
    assert [beat for entry in folded for beat in entry.beats] == beats
    assert len(folded) < 0.6 * len(beats)
    assert all(entry.lines for entry in folded)


def test_all_the_missiles_that_attack_a_ship_are_one_entry():
    _, folded = sample_log()
    entry = next(entry for entry in folded if "its network stops" in str(entry.lines[0]))
    events = [beat.event for beat in entry.beats]
    stopped = sum(getattr(event, "stopped", 0) for event in events)
    hits = sum(len(getattr(event, "hits", ())) for event in events)
    assert str(entry.lines[0]).endswith(f"its network stops {stopped}, and {hits} hit")
