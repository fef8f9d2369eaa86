import pytest

from tactical.report.entries import entries
from tactical.report.summary import latest_summary
from tactical.ui.board.panels import log, struck
from tactical.ui.board.panels.recap import summary_rows
from tests.report.news import BUNKROOM, GUNS, REACTORS, beats_of, hit
from tests.report.test_impacts import BLOW

BEATS = beats_of(*hit("A", "1", *REACTORS), *hit("1", "A", *GUNS), *hit("B", "2", GUNS[0]))


def words(parts):
    return " ".join(" ".join(map(str, parts)).split())


def runs_of(lines):
    return {words(lines[start:end]) for start in range(len(lines) + 1) for end in range(start, len(lines) + 1)}


@pytest.mark.parametrize("height", range(1, 16))
def test_no_sentence_is_cut_short_at_any_height(height):
    summary = latest_summary(BEATS, BEATS[-1].after)
    under_the_map = summary_rows(summary, 52, height)
    assert len(under_the_map) <= max(height, 1 + len(log.line_rows(summary.lines[0], 50)))
    assert words(under_the_map[1:]) in runs_of(summary.lines)
    in_the_column = log.tail(BEATS, 28, height)
    left = words(in_the_column[1:])
    for line in (line for entry in entries(BEATS) for line in entry.lines):
        left = left.replace(words([line]), "", 1)
    assert (left.strip(), len(in_the_column) <= height) == ("", True)


def test_the_gravest_news_is_not_left_out_for_being_long():
    summary = latest_summary(BEATS, BEATS[-1].after)
    needed = 1 + len(log.line_rows(summary.lines[0], 26))
    assert words(summary_rows(summary, 28, needed - 1)[1:]) == str(summary.lines[0])


def test_with_little_room_a_sides_own_harm_stays_beside_the_gravest_news():
    beats = beats_of(*hit("A", "1", *REACTORS), *hit("B", "2", *REACTORS), *hit("1", "A", BUNKROOM), side=0)
    shown = words(summary_rows(latest_summary(beats, beats[-1].after), 52, 6))
    assert ("Pike lost" in shown, "Eel lost" in shown, "Steadfast was hit" in shown) == (True, False, True)


def test_each_step_of_a_hit_flashes_one_compartment_in_a_narrow_column():
    (beat,) = beats_of(*BLOW)
    columns = [struck.struck_column(beat, step, (28, 22)) for step in range(3)]
    assert [[glyph for glyph in words(rows) if glyph in "✦¤»"] for rows in columns] == [["✦"], ["¤"], ["»"]]
    assert max(row.cell_len for rows in columns for row in rows) <= 28
    assert [struck.step_at(beat, progress) for progress in (0, 0.4, 0.99)] == [0, 1, 2]
