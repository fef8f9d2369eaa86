"""`tactical host`."""

import asyncio
import json
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tactical.saves.loading import read_save
from tests.hosting.guests import needs_ssh, ssh, until

DUEL = """\
name: Duel
rules: {sensors: true}
sides:
  - {name: Blue, ships: [{design: kestrel, at: [0, 8]}]}
  - {name: Red, ships: [{design: kestrel, at: [0, -8]}]}
"""


@contextmanager
def host(*words):
    command = [sys.executable, "-m", "tactical", "host", *map(str, words), "--port", "0", "--json"]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **streams, text=True, cwd=Path(__file__).parents[2]) as process:
        try:
            yield process, json.loads(process.stdout.readline() or process.stderr.read())
        finally:
            process.kill()


@needs_ssh
def test_a_host_with_no_terminal_that_is_killed_goes_on_with_every_order_and_the_same_codes(tmp_path):
    (tmp_path / "duel.yaml").write_text(DUEL)

    async def give_an_order(told):
        save = read_save(Path(told["save"]))
        guest = ssh(told["seats"][save.state.turn.side]["command"])
        await guest.sees("to act")
        await asyncio.sleep(0.8)
        guest.type(" ")
        await until(lambda: save.path.stat().st_size > len(save.content))
        return guest

    async def session():
        with host(tmp_path / "duel.yaml", "--players", "remote,remote") as (process, first):
            assert [seat["side"] for seat in first["seats"]] == ["Blue", "Red"]
            assert first["seats"][0]["command"] == f"ssh -C -p {first['port']} {first['seats'][0]['code']}@127.0.0.1"
            guest = await give_an_order(first)
            process.kill()
            assert await guest.status() == 255
            guest.cut()
        with host(first["save"]) as (process, second):
            assert [seat["code"] for seat in second["seats"]] == [seat["code"] for seat in first["seats"]]
            assert (second["save"], second["fingerprint"]) == (first["save"], first["fingerprint"])
            guest = await give_an_order(second)
            process.send_signal(signal.SIGINT)
            assert await guest.status() == 0
            guest.cut()
            printed, said = process.communicate(timeout=60)
            assert (process.returncode, printed) == (130, "")
            assert "has joined." in said and f"--listen 127.0.0.1 --port {second['port']}" in said
        assert len(read_save(Path(first["save"])).entries) >= 3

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
