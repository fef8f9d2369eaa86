"""`tactical host`."""

import asyncio
import json
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tactical.saves.loading import read_save
from tactical.ui.keyboard.repeats import REPEAT_SECONDS
from tests.hosting.guests import Terminal, needs_ssh, ssh

DUEL = """\
name: Duel
rules: {sensors: true}
sides:
  - {name: Blue, ships: [{design: kestrel, at: [0, 8]}]}
  - {name: Red, ships: [{design: kestrel, at: [0, -8]}]}
"""


@needs_ssh
def test_a_host_with_no_terminal_is_killed_and_one_with_a_terminal_goes_on_with_its_orders_and_codes(
    tmp_path, monkeypatch
):
    (tmp_path / "duel.yaml").write_text(DUEL)
    monkeypatch.chdir(Path(__file__).parents[2])
    host = [sys.executable, "-m", "tactical", "host", "--port", "0", "--json"]

    async def be_killed(ending):
        words = [*host, tmp_path / "duel.yaml", "--players", "remote,remote"]
        process = ending.enter_context(subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE))
        ending.callback(process.kill)
        told = json.loads(process.stdout.readline())
        assert [seat["side"] for seat in told["seats"]] == ["Blue", "Red"]
        assert told["seats"][0]["command"] == f"ssh -C -p {told['port']} {told['seats'][0]['code']}@127.0.0.1"
        save = read_save(Path(told["save"]))
        ending.callback((guest := ssh(told["seats"][save.state.turn.side]["command"])).cut)
        await guest.sees("to act")
        await asyncio.sleep(REPEAT_SECONDS)
        await guest.press(" ", "waiting")
        process.kill()
        assert await guest.status() == 255
        assert len(read_save(save.path).entries) > len(save.entries)
        return told

    async def go_on(ending, first):
        ending.callback((ada := Terminal([*host, first["save"], "--players", "human,remote"], piped=False)).cut)
        await ada.sees("INVITATION")
        told = json.loads(ada.received.splitlines()[0])
        assert [seat["code"] for seat in told["seats"]] == [first["seats"][1]["code"]]
        assert (told["save"], told["fingerprint"]) == (first["save"], first["fingerprint"])
        ending.callback(ssh(told["seats"][0]["command"]).cut)
        await ada.sees("Red is connected")
        await ada.press("\x03", "still connected")
        ada.type("\x03")
        assert await ada.status() == 0
        assert f"Continue with: tactical host {told['save']} --listen".encode() in ada.received

    async def session():
        with ExitStack() as ending:
            await go_on(ending, await be_killed(ending))

    asyncio.run(session())


@pytest.mark.parametrize(
    ("words", "status", "says"),
    [
        (["first-contact"], 2, "needs a terminal"),
        (["first-contact", "--players", "human,captain"], 2, "must be remote"),
        (["first-contact", "--listen", ""], 2, "not an address"),
        (["first-contact", "--port", "70000"], 2, "--port"),
        (["first-contact-sample"], 1, "that battle is over"),
        (["first-contact-sample", "--seed", "1"], 2, "A save has its own"),
        (["frist-contact"], 1, "first-contact"),
    ],
)
def test_what_cannot_be_hosted_is_refused(tactical, saves, words, status, says):
    assert says in tactical("host", *words, status=status).err
    assert not saves.exists()


def test_a_port_that_is_taken_leaves_no_save_behind(tactical, saves):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refusal = tactical("host", "first-contact", "--players", "remote,remote", "--port", port, status=1).err
    assert f"Cannot listen on 127.0.0.1, port {port}: that port is taken." in refusal
    assert not saves.exists()


def test_asyncssh_is_imported_only_when_hosting():
    modules = (
        "tactical.api, tactical.cli.commands, tactical.ui.app, tactical.ui.battle.screen, tactical.ui.hosted.host_list"
    )
    script = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "tactical.cli.hosting" in loaded
    assert {"asyncssh", "cryptography"}.isdisjoint(loaded)
