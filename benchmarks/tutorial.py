"""How long the tutorial takes along the coached path, on the real screen: `python -m benchmarks.tutorial`.

Words, keys and animation are counted. The time that a person needs for them is an assumption.
"""

import argparse
import asyncio
import os
import re
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tactical.ui.app import Tactical
from tactical.ui.board.map import animation
from tactical.ui.board.panels import struck
from tactical.ui.look.palette import TRUE_COLOUR
from tactical.ui.look.text import Command
from tactical.ui.tutorial.lesson_screen import LessonScreen
from tactical.ui.tutorial.lessons import LESSONS

WORDS_A_MINUTE = 200
SECONDS_A_KEY = 1
SECONDS_A_LOOK = 3


class Effort(NamedTuple):
    words: float
    keys: float
    looks: float
    """Times that the coach turns to point at another part of the screen."""
    animation: float

    @property
    def seconds(self) -> float:
        reading = self.words * 60 / WORDS_A_MINUTE
        return reading + self.keys * SECONDS_A_KEY + self.looks * SECONDS_A_LOOK + self.animation


def sentences(screen: LessonScreen) -> set[str]:
    """The coach's news, words and prompt, and the round in brief while it shows."""
    said = f"{screen.speech.news} {screen.speech.words}"
    prompt = f"Press key {screen.advice.does}" if screen.advice else ""
    summary = " ".join(each.plain for each in screen.summary(screen.board.map.size.width))
    return {prompt, summary, *re.split(r"(?<=[.?]) ", said.strip())}


async def take_lesson(app: Tactical, number: int, seed: int) -> Effort:
    await app.push_screen(screen := LessonScreen(number, seed, lambda _: None))
    words = keys = looks = 0
    read, pointed_at = set[str](), set[object]()
    while True:
        while not screen.controls.idle:
            await asyncio.sleep(0.01)
        screen.redraw()
        words += sum(len(re.findall(r"\S*\w\S*", each)) for each in sentences(screen) - read)
        looks += len(set(screen.speech.points_at) - pointed_at)
        read, pointed_at, keys = sentences(screen), set(screen.speech.points_at), keys + 1
        if screen.advice is None:
            break
        screen.take(screen.advice.press)
    if not screen.lesson.passed:
        raise SystemExit(f"{screen.lesson.id}, seed {seed}: {screen.speech.words}")
    watching = sum(max(animation.seconds(beat), struck.seconds(beat)) for beat in screen.board.playback.beats)
    screen.take(Command("quit"))
    return Effort(words, keys, looks, watching)


async def take_all(seeds: range) -> list[list[Effort]]:
    app = Tactical(TRUE_COLOUR)
    app.animation_level, app.repeat_seconds = "none", 0
    async with app.run_test(size=(80, 24)):
        return [[await take_lesson(app, number, seed) for number in range(len(LESSONS))] for seed in seeds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    count = parser.parse_args().seeds
    with TemporaryDirectory() as home:
        os.environ["TACTICAL_HOME"] = home
        runs = asyncio.run(take_all(range(1000, 1000 + 100 * count, 100)))
    totals = [Effort(*map(sum, zip(*run, strict=True))) for run in runs]
    titles = [*(lesson.title for lesson in LESSONS), "all"]
    print("| lesson | words | keys | looks | animation, s | time, s |")
    for title, efforts in zip(titles, [*zip(*runs, strict=True), totals], strict=True):
        figures = [*map(median, zip(*efforts, strict=True)), median(each.seconds for each in efforts)]
        print(f"| {title} | " + " | ".join(f"{each:.0f}" for each in figures) + " |")
    minutes = [each.seconds / 60 for each in totals]
    print(f"{median(minutes):.1f} minutes, from {min(minutes):.1f} to {max(minutes):.1f}")


if __name__ == "__main__":
    main()
