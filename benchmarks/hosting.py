"""Hosting, with the real OpenSSH client on 127.0.0.1: `python -m benchmarks.hosting [PART ...]`.

The parts are `latency`, `flood` and `bytes`, which are measurements, and `cuts`, `secrecy` and `keys`, which are longer
versions of the tests. It needs Linux or macOS.
"""

import asyncio
import json
import os
import re
import string
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from textual._context import active_app

from tactical.dice import fresh_seed
from tactical.hosting import limits
from tactical.hosting.allowance import Rate
from tactical.saves.loading import read_save
from tactical.saves.save_format import Header
from tactical.scenarios.loading import load_scenario
from tactical.ui.hosted.guest_app import GuestApp
from tests.hosting import secrecy
from tests.hosting.battles import is_saved_whole, play_to_the_result
from tests.hosting.guests import Terminal, hosted, ssh, until

SIZE = 120, 36
PRESSES, ROUNDS, CUTS, RANDOM_KEYS = 100, 4, 40, 1500
SEED = "1002"
TRUE_COLOUR = ("-o", "SetEnv=COLORTERM=truecolor")
RIGHT, LEFT, UP, DOWN, ESCAPE = "\x1b[C", "\x1b[D", "\x1b[A", "\x1b[B", "\x1b"
TACTICAL = (sys.executable, "-m", "tactical")


@contextmanager
def host_process(scenario: str) -> Iterator[dict]:
    words = [*TACTICAL, "host", scenario, "--players", "remote,captain", "--seed", SEED, "--port", "0", "--json"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True) as process:
        try:
            yield json.loads(process.stdout.readline())
        finally:
            process.terminate()


async def _answer_to(terminal: Terminal, key: str) -> float:
    """Milliseconds by the clock, from the key to the last byte before a quiet spell."""
    terminal.arrived.clear()
    began = ended = perf_counter()
    terminal.type(key)
    with suppress(TimeoutError):
        while True:
            await asyncio.wait_for(terminal.arrived.wait(), 10 if ended == began else 0.15)
            terminal.arrived.clear()
            ended = perf_counter()
    assert ended > began, "the key drew nothing"
    return 1000 * (ended - began)


async def latency() -> None:
    with host_process("picket-line") as told:
        words = [*TACTICAL, "play", "picket-line", "--seed", SEED]
        local = Terminal(words, SIZE, {"COLORTERM": "truecolor"}, piped=False)
        guest = ssh(told["seats"][0]["command"], *TRUE_COLOUR, size=SIZE, piped=False)
        try:
            for each in (local, guest):
                await each.sees("to act")
                await _answer_to(each, "\t")
            await asyncio.sleep(5)
            print("| key to frame, ms | local | guest | ratio |")
            for name, first, keys in (("next ship", "\t", ("\t",)), ("cursor move", "x", (RIGHT, LEFT))):
                times: dict[Terminal, list[float]] = {local: [], guest: []}
                for each in times:
                    await _answer_to(each, first)
                for press in range(PRESSES):
                    for each in times:  # in turn, so that both meet the same load
                        times[each].append(await _answer_to(each, keys[press % len(keys)]))
                for which, decile in (("median", 4), ("quickest tenth", 0)):
                    here, there = (quantiles(each, n=10)[decile] for each in times.values())
                    print(f"| {name}, {which} | {here:.1f} | {there:.1f} | {there / here:.2f} |")
        finally:
            local.cut()
            guest.cut()


async def flood() -> None:
    """The host's own keys, while a guest with the largest window zooms as fast as their line will take it."""

    async def zoom_for_ever() -> None:
        while True:
            guest.type("z" * 20)
            guest.received.clear()
            await asyncio.sleep(0.1)

    host = Terminal([*TACTICAL, "host", "picket-line", "--seed", SEED, "--port", "0"], SIZE, piped=False)
    await host.sees("INVITATION")
    guest = ssh(re.search(r"ssh -C \S+ \d+ \S+", host.text)[0], *TRUE_COLOUR, size=limits.LARGEST_WINDOW)
    try:
        await host.sees("is connected")
        await asyncio.sleep(8)
        await _answer_to(host, "x")
        for name in ("idle", "flooding"):
            flooding = asyncio.create_task(zoom_for_ever() if name == "flooding" else asyncio.sleep(0))
            await asyncio.sleep(1)
            times = [await _answer_to(host, (RIGHT, LEFT)[press % 2]) for press in range(PRESSES // 2)]
            flooding.cancel()
            print(f"the host's cursor move, guest {name}: median {median(times):.0f} ms, longest {max(times):.0f}")
    finally:
        guest.cut()
        host.cut()


async def bytes_in_a_round() -> None:
    print("| kB a round, with the first frame | to the terminal | on the wire |")
    for scenario in ("picket-line", "fleet-action"):
        with host_process(scenario) as told, tempfile.NamedTemporaryFile("r") as log:
            options = (*TRUE_COLOUR, "-o", "LogLevel=VERBOSE", "-E", log.name)
            guest, turns = ssh(told["seats"][0]["command"], *options, size=SIZE), 0
            while True:
                turns += 1
                await until(lambda: guest.received.count(b"\a") >= turns)  # noqa: B023
                await asyncio.sleep(1.5)
                if read_save(Path(told["save"])).state.round > ROUNDS:
                    break
                guest.type(" ")
                await asyncio.sleep(0.5)
                if "think again" in guest.text:
                    guest.type("y")
            guest.type("\x03")
            await guest.status()
            wire = int(re.search(r"Transferred: sent \d+, received (\d+)", log.read())[1])
            print(f"| `{scenario}` | {len(guest.received) / ROUNDS / 1000:.0f} | {wire / ROUNDS / 1000:.0f} |")
            guest.cut()


def _dark_water() -> Header:
    return Header(players=("human", "human"), seed=fresh_seed(), setup=load_scenario("dark-water"))


async def cuts() -> None:
    async with hosted(_dark_water(), ("remote", "remote")) as host:
        playing = (play_to_the_result(host, seat, CUTS, seed=seat, longest_visit=2, patience=900) for seat in (0, 1))
        for guest in await asyncio.gather(*playing):
            await guest.sees("chance of winning")
        assert is_saved_whole(host.game)
        rounds, orders = host.game.battle.state.round, host.game.orders_given.total()
        print(f"{2 * CUTS} lines cut: {rounds} rounds and {orders} orders, all saved, and both guests got the review")


def unseen_changes() -> None:
    hidden = {
        "another concealed gun": {"concealed": "arc-cannon"},
        "damaged guns": {"degraded": secrecy.mounts()},
        "empty racks": {"rounds_left": (0,)},
        "guns knocked out": {"knocked_out": secrecy.mounts()},
    }
    for animation in ("off", "normal"):
        plain, _ = secrecy.received(secrecy.fleets(), ROUNDS, animation)
        for name, change in hidden.items():
            same = secrecy.received(secrecy.fleets(**change), ROUNDS, animation)[0] == plain
            print(f"{name}, animation {animation}: {len(plain)} bytes, {'the same' if same else 'DIFFERENT'}")


async def keys() -> None:
    """Random keys, in a battle and after it. A guest's app may open no file but the save, and Python's modules."""
    opened, screens, chance = set(), Counter(), Random(1)
    limits.KEYS = Rate(at_once=1000, per_second=1000)

    def note(event: str, arguments: tuple) -> None:
        if event in ("open", "os.listdir", "os.scandir", "os.mkdir") and isinstance(active_app.get(None), GuestApp):
            opened.add(str(arguments[0]))

    sys.addaudithook(note)
    every = [*string.printable[:95].replace("q", ""), *[ESCAPE] * 12, *["\r", "\t", RIGHT, LEFT, UP, DOWN, " "] * 3]
    async with hosted(_dark_water(), ("remote", "cadet")) as host:
        guest = await host.join(size=SIZE)
        for press in range(RANDOM_KEYS):
            if press == RANDOM_KEYS // 2:
                guest = await play_to_the_result(host, -1, patience=900)
                await guest.sees("chance of winning")
            if guest.has_ended:
                guest = host.connect(size=SIZE)
                await asyncio.sleep(1)
            guest.type(key := chance.choice(every))
            await asyncio.sleep(0.15 if key == ESCAPE else 0.03)
            if (app := host.app()) and app.screen_stack:
                screens[type(app.screen).__name__] += 1
        home, code = os.environ["TACTICAL_HOME"], Path(__file__).parents[1]
        theirs = {each for each in opened if each.startswith(home)} - {str(host.game.journal.path)}
        named = [each for each in (home, str(code), sys.prefix) for one in host.guests if each.encode() in one.received]
        others = {each for each in opened if not (each.startswith(home) or each.isdecimal())}
        print(f"{RANDOM_KEYS} random keys on {dict(screens)}")
        print(f"the host's files opened: {sorted(theirs)}; its paths shown: {named}")
        print(f"other kinds of file opened: {sorted({Path(each).suffix for each in others})}")


PARTS = {
    "latency": latency,
    "flood": flood,
    "bytes": bytes_in_a_round,
    "cuts": cuts,
    "secrecy": unseen_changes,
    "keys": keys,
}


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TACTICAL_HOME=home, TACTICAL_SAVES=home)
        for name in sys.argv[1:] or PARTS:
            if work := PARTS[name]():
                asyncio.run(work)


if __name__ == "__main__":
    main()
