"""Seeded random keys, clicks and resizes, sent as a terminal's bytes and often several to a frame."""

import asyncio
import string
from dataclasses import replace
from random import Random
from unittest.mock import patch

from textual._xterm_parser import XTermParser

from tactical.campaign.loading import load_campaign
from tactical.campaign.run import Run
from tactical.campaign.run_file import RunFile
from tactical.campaign.simulate import as_suggested
from tactical.hosting.addresses import THIS_COMPUTER, Listener
from tactical.play.games import game_for_keeps, new_game
from tactical.saves.folders import saves_folder
from tactical.saves.loading import load_save, read_save
from tactical.saves.save_format import Header
from tactical.scenarios.loading import load_scenario, set_up
from tactical.ui.battle.unsaved import UnsavedWarning
from tactical.ui.campaign.battles import BattleList
from tactical.ui.look.palette import PALETTES
from tactical.ui.menu.fleets import FleetPicker
from tactical.ui.menu.players import Players
from tactical.ui.review.on_the_map import TurningPointScreen
from tactical.ui.review.turning_points import TurningPoints
from tests.factories import document, play_out
from tests.lab.blunders import reviewed_blunder
from tests.ui.conftest import Player, Watched
from tests.ui.duels import duel

ARROWS = ["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"]
EDITING = ["\x1b[Z", "\x7f", "\x1b[3~", "\x1b[H", "\x1b[F", "\x1b[5~", "\x1b[6~"]
ESCAPE = "\x1b[27u"
ODD = ["\x1b[200~[/x] 名\n\x07\x1b[201~", "é", "\x1b[57441;2u", "\x01", "\x15"]
KEYS = [
    *ARROWS * 8,
    *["\r", "\r", " ", "\t", ESCAPE, "y"] * 4,
    *EDITING,
    *string.ascii_lowercase.replace("q", ""),
    *"STZA12!#+-,.[]?/",
    *ODD,
]
SIZES = [(80, 24), (80, 24), (100, 30), (120, 36), (200, 55), (81, 60), (220, 24), (40, 10), (1, 1)]
DOORS = (
    *("Tutorial", "Scenarios", "Skirmish", "Hot-seat", "Replays", "Shipyard", "Equipment", "Settings", "Help"),
    *("Campaign", "Host"),
)
BATTLES = {
    "first-contact": ("human", "cadet"),
    "dark-water": ("human", "human"),
    "hornets-nest": ("cadet", "human"),
    "prize-crew": ("human", "cadet"),
    "the-narrows": ("human", "human"),
}
_TRIGGERS = """
name: Twists
round_limit: 3
sides:
  - ships: [{design: kestrel, name: Ada, at: [0, 4], condition: {wrecked: [shield room]}}]
    objectives: [{type: survive, rounds: 2, id: last}]
  - ships: [{design: skua, at: [0, -4]}]
    minefields: [{at: [0, 2]}]
triggers:
  - {when: {round: 1}, message: Help is near., to: Blue, side: Blue, ships: [{design: aerie, at: [2, 6]}]}
  - when: {round: 2}
    known_to: Orange
    cancel: [last]
    side: Orange
    ships: [{design: harrier, at: [3, -5]}]
    objectives: [{type: destroy, ships: [Ada], optional: true}]
"""


def _battles_of_a_run(_):
    file = RunFile.create(as_suggested(Run.begin(load_campaign("lamplighters"), "fair", 1)))
    game = game_for_keeps(*file.journal())
    play_out(game.battle)
    game.close()
    file.settle()
    return BattleList(file)


def _turning_points(_):
    save, review = reviewed_blunder()
    return TurningPointScreen(TurningPoints(replace(save, path=saves_folder() / "duel.jsonl"), review, 0, True))


FAR_SCREENS = {
    "picking fleets": lambda _: FleetPicker(([], []), Players("captain"), 1),
    "unsaved": lambda app: UnsavedWarning(app.game.journal, app.exit),
    "turning points": _turning_points,
    "battles of a run": _battles_of_a_run,
}
"""Those that random input seldom finds its way to."""
STARTS = (
    *(*DOORS, *BATTLES, *FAR_SCREENS),
    *("replay", "result", "triggers", "replay of triggers", "replay of secrets", "unknown bot"),
)


def _opening(start, seed):
    if start in BATTLES:
        return Header(players=BATTLES[start], seed=seed, setup=load_scenario(start))
    if start in ("result", "unsaved"):
        return duel(round_limit=1)
    if start in ("replay of secrets", "unknown bot"):
        game = new_game(duel(("human", "commodore" if start == "unknown bot" else "human"), sensors=True))
        game.close()
        return read_save(game.journal.path)
    if start.endswith("triggers"):
        header = Header(players=("human", "cadet"), seed=seed, setup=set_up(document(_TRIGGERS)))
        return header if start == "triggers" else _played_out(header)
    return load_save("first-contact-sample") if start == "replay" else None


def _played_out(header):
    game = new_game(header)
    play_out(game.battle)
    game.close()
    return game.record


def _mouse(random, size):
    x, y = random.randint(1, size.width), random.choice([random.randint(1, size.height), size.height])
    button = random.choice([0, 0, 0, 0, 2, 64, 65])
    if button >= 64:
        return f"\x1b[<{button};{x};{y}M"
    drag = ""
    if random.random() < 0.1:
        drag = f"\x1b[<32;{random.randint(1, size.width)};{random.randint(1, size.height)}M"
    return f"\x1b[<{button};{x};{y}M{drag}\x1b[<{button};{x};{y}m"


def _burst(random, size):
    count = random.choice([1, 1, 2, 3, 6])
    inputs = [_mouse(random, size) if random.random() < 0.25 else random.choice(KEYS) for _ in range(count)]
    if random.random() < 0.01:
        inputs.append("q")
    return inputs


def batter(seed, bursts, sent=None):
    """Returns the kinds of screen that were seen. A crash raises, and so does a screen that stops answering."""
    random, start, seen = Random(seed), STARTS[seed % len(STARTS)], set()
    sent = [] if sent is None else sent

    async def play():
        app = Watched(random.choice(list(PALETTES.values())), _opening(start, seed), start.startswith("replay"))
        app.animation_level, app.repeat_seconds = random.choice(["none", "none", "full"]), 0
        async with app.run_test(size=random.choice(SIZES[:5])) as pilot:
            await pilot.pause()
            if start in DOORS:
                await pilot.click(offset=Player(pilot).find(f" {start} "))
            if start in FAR_SCREENS:
                await app.push_screen(FAR_SCREENS[start](app))
            for _ in range(bursts):
                await asyncio.wait_for(pilot.pause(), 60)
                if app.return_code is not None:
                    return
                seen.update(map(type, app.screen_stack))
                app.frames.clear()
                sent.append((type(app.screen).__name__, inputs := _burst(random, app.size)))
                for event in XTermParser().feed("".join(inputs)):
                    event.set_sender(app)
                    app.post_message(event)
                if random.random() < (0.04 if app.size.width >= 80 else 0.5):
                    sent.append(("resize", size := random.choice(SIZES)))
                    await pilot.resize_terminal(*size)

    # Random keys may host a battle, and may pick any address for it.
    with patch("tactical.ui.hosted.reception.Listener", lambda *_: Listener(THIS_COMPUTER, 0)):
        asyncio.run(play())
    return seen
