import json
import re
import signal

import pyte
import pytest

from tactical.report.moments import moments
from tactical.report.story import Story
from tactical.settings.options import Settings
from tactical.settings.storage import save_settings
from tactical.ui.cast import recording
from tactical.ui.cast.asciicast import Asciicast
from tests.battle.test_secrets import SECRETS
from tests.ui.exported import CONTROLS, HOSTILE, skirmish, with_secrets


@pytest.fixture(autouse=True)
def few_pictures(monkeypatch):
    monkeypatch.setattr(recording, "_PICTURES_A_SECOND", 2)
    monkeypatch.setattr(recording, "SIZE", (80, 24))


def test_a_terminal_that_plays_a_cast_shows_each_picture_of_the_replay_screen(monkeypatch):
    pictures, show = {}, Asciicast.show

    def watched(cast, picture, seconds):
        pictures[round(cast.seconds, 3)] = picture
        show(cast, picture, seconds)

    monkeypatch.setattr(Asciicast, "show", watched)
    save = skirmish(HOSTILE + CONTROLS, round_limit=1)
    header, *events = map(json.loads, recording.asciicast(save, None).splitlines())
    assert (header["version"], header["width"], header["height"]) == (2, 80, 24)
    assert [time for time, _, _ in events] == sorted(time for time, _, _ in events)

    screen, shown = pyte.Screen(80, 24), []
    stream = pyte.Stream(screen)
    for time, kind, output in events[1:-1]:
        if kind == "o":
            stream.feed(output)
            shown.append(["".join(screen.buffer[y][x].data for x in range(80)) for y in range(24)])
            assert shown[-1] == [strip.text for strip in pictures[time]]
            corner = next(iter(pictures[time][0])).style
            assert (screen.buffer[0][0].bold, f"#{screen.buffer[0][0].bg}") == (True, corner.bgcolor.name)
    assert "PAUSED" in shown[0][0] and "PLAYING" in shown[1][0] and "END" in shown[-1][0]
    assert "after 1 round" in "".join(shown[-1]) and HOSTILE[:9] in "".join(shown[-1])

    key_moments = moments(Story(save.header.setup, save.records, None).beats())
    markers = [label for _, kind, label in events if kind == "m"]
    assert (len(markers), markers[0], markers[-1]) == (len(key_moments), "Round 1: First shot", "Round 1: The end")
    ours = re.compile(r"\x1b\[[0-9;?]*[mHJlh]|\r\n$")
    assert all(ours.sub("", text).isprintable() for text in [header["title"], *(each[2] for each in events)])


def test_neither_the_enemys_secrets_nor_the_players_settings_change_a_byte():
    plain = recording.asciicast(with_secrets(sensors=True), 0)
    save_settings(Settings(animation="off", colours="16", keys={"commit": "f2"}))
    secrets = [*SECRETS["systems"], *SECRETS["crew"], *SECRETS["power"]]
    different = with_secrets(secrets, dummy=1, concealed="mass-cannon", seed=77, sensors=True)
    assert recording.asciicast(different, 0) == plain
    assert recording.asciicast(different, 1) != plain


def test_ctrl_c_gives_no_half_of_a_cast():
    pressed = []

    def interrupt(share):
        if not pressed:
            pressed.append(signal.raise_signal(signal.SIGINT))

    with pytest.raises(KeyboardInterrupt):
        recording.asciicast(with_secrets(), 0, interrupt)
