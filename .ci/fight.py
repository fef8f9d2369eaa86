"""Tries an installed game: every module imports, and a battle is fought to its end both without and on the screen."""

import asyncio
import json
import os
import pkgutil
import pty
import re
import select
import subprocess
import sys
import termios
from importlib import import_module
from importlib.metadata import requires, version
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import asyncssh

import tactical

COMMAND = Path(sys.executable).with_name("tactical")
PATIENCE_SECONDS = 90
DUEL = """\
name: Duel
round_limit: 3
sides:
  - ships: [{design: lantern, at: [0, 3], speed: 1}]
  - ships: [{design: kestrel, at: [0, -3], speed: 1}]
"""


def run(*words):
    return subprocess.check_output([COMMAND, *words], text=True, timeout=PATIENCE_SECONDS)


def import_everything():
    assert Path(tactical.__file__).is_relative_to(sys.prefix), "this is not the installed game"
    for module in pkgutil.walk_packages(tactical.__path__, "tactical."):
        import_module(module.name)


def fight_without_the_screen():
    summary = run("simulate", "first-contact", "-n", "2", "--seed", "1", "--jobs", "2", "--record", "fought", "--json")
    assert json.loads(summary)["battles"] == 2
    assert json.loads(run("replay", next(Path("fought").glob("*.jsonl")), "--json"))["finished"]
    run("ship", "lantern")
    run("schema", "scenario")


def fight_on_the_screen():
    Path("duel.yaml").write_text(DUEL)
    Path("settings.yaml").write_text("animation: off\n")
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    words = [COMMAND, "play", "duel.yaml", "--players", "captain,cadet", "--seed", "1"]
    shown, deadline = b"", monotonic() + PATIENCE_SECONDS
    with subprocess.Popen(words, stdin=theirs, stdout=theirs, stderr=theirs) as game:
        try:
            while b"export" not in shown:  # the result screen offers it
                assert game.poll() is None and monotonic() < deadline, shown[-3000:].decode(errors="replace")
                if select.select([ours], [], [], 1)[0]:
                    shown += os.read(ours, 65536)
        finally:
            game.kill()
    assert json.loads(run("replay", next(Path("saves").glob("*.jsonl")), "--json"))["finished"]


def join_a_hosted_battle():
    async def join(told):
        seat = {"username": told["seats"][0]["code"], "known_hosts": None, "config": None, "client_keys": None}
        async with asyncssh.connect("127.0.0.1", told["port"], agent_path=None, **seat) as connection:
            guest = await connection.create_process(term_type="xterm", term_size=(80, 24))
            await asyncio.wait_for(guest.stdout.readuntil("to act"), PATIENCE_SECONDS)

    words = [COMMAND, "host", "duel.yaml", "--players", "remote,cadet", "--port", "0", "--json"]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as host:
        try:
            asyncio.run(join(json.loads(host.stdout.readline())))
        finally:
            host.terminate()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.chdir(home)
        os.environ.update(TACTICAL_HOME=home, TACTICAL_SAVES=f"{home}/saves", TERM="xterm-256color")
        import_everything()
        fight_without_the_screen()
        fight_on_the_screen()
        join_a_hosted_battle()
    needed = [re.match(r"[\w.-]+", each)[0] for each in requires("tactical") if ";" not in each]
    print(f"Fought on Python {sys.version.split()[0]}:", ", ".join(f"{name} {version(name)}" for name in needed))
