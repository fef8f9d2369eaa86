"""Each bound on a guest or a stranger, tried with the real client against a host that the test has started."""

import asyncio
import secrets
import signal
import socket
from contextlib import suppress
from time import monotonic

from tactical.hosting import limits
from tactical.hosting.allowance import Rate
from tactical.ui.widgets.base_app import BaseApp
from tests.factories import no_orders
from tests.hosting.guests import hosted, needs_ssh, until

pytestmark = needs_ssh


def wrong(command):
    return command.replace("@", "2@")


async def idle_login(host):
    reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
    try:
        return await reader.readline(), reader, writer
    except ConnectionResetError:
        return b"", reader, writer


async def is_dropped(reader):
    with suppress(ConnectionResetError):
        await asyncio.wait_for(reader.read(), 30)
    return True


def test_a_code_gives_no_command_file_transfer_or_forwarding(tmp_path):
    async def session():
        reached = []
        bystander = await asyncio.start_server(lambda *_: reached.append(True), "127.0.0.1", 0)
        ours = f"127.0.0.1:{bystander.sockets[0].getsockname()[1]}"
        attempts = {
            "exec request failed": ((), ("touch", tmp_path / "made")),
            "subsystem request failed": (("-s",), ("sftp",)),
            "stdio forwarding failed": (("-W", ours), ()),
            "remote port forwarding failed": (
                ("-N", "-o", "ExitOnForwardFailure=yes", "-R", f"127.0.0.1:0:{ours}"),
                (),
            ),
            "needs a terminal": (("-T",), ()),
        }
        async with bystander, hosted() as host:
            for refusal, (options, after) in attempts.items():
                guest = host.connect(*options, after=after)
                assert await guest.status() != 0
                assert refusal.encode() in guest.received
            assert (host.places[1].visits, reached) == (0, [])

    asyncio.run(session())
    assert not (tmp_path / "made").exists()


def test_wrong_codes_are_told_so_and_slowed_and_do_not_lock_the_guest_out(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", Rate(at_once=1, per_second=4))

    async def session():
        async with hosted() as host:
            began = monotonic()
            strangers = [host.connect(command=wrong(host.command())) for _ in range(5)]
            assert [await each.status() for each in strangers] == [255] * 5
            assert monotonic() - began >= 1
            assert all(b"That code opens no seat" in each.received for each in strangers)
            assert host.places[1].visits == 0
            code = host.reception.invitations.seats[0].code
            await host.join(command=host.command().replace(code, code.upper().replace("-", "")))

    asyncio.run(session())


def test_idle_logins_are_dropped_oldest_first_and_so_cannot_keep_a_guest_out(monkeypatch):
    monkeypatch.setattr(limits, "MOST_LOGINS", 3)

    async def session():
        async with hosted() as host:
            logins = [await idle_login(host) for _ in range(5)]
            guest = await host.join()
            assert all([await is_dropped(reader) for _, reader, _ in logins[:3]])
            assert not any(reader.at_eof() for _, reader, _ in logins[3:])
            logins += [await idle_login(host) for _ in range(5)]
            await guest.press("/", "CHAT")
            for *_, writer in logins:
                writer.close()

    asyncio.run(session())


def test_a_login_that_takes_no_seat_is_dropped_even_with_the_right_code_and_a_seated_guest_is_not(monkeypatch):
    async def session():
        async with hosted() as host:
            monkeypatch.setattr(limits, "LOGIN_SECONDS", 3)
            guest = await host.join()
            _, reader, writer = await idle_login(host)
            assert await host.connect("-N").status() == 255
            assert await is_dropped(reader)
            writer.close()
            await guest.press("/", "CHAT")

    asyncio.run(session())


def test_connections_past_the_rate_are_not_even_greeted(monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", Rate(at_once=3, per_second=0.001))

    async def session():
        async with hosted() as host:
            logins = [await idle_login(host) for _ in range(5)]
            assert [greeting for greeting, *_ in logins] == [b"SSH-2.0-Tactical\r\n"] * 3 + [b""] * 2
            for *_, writer in logins:
                writer.close()

    asyncio.run(session())


def test_a_window_is_bounded_however_its_size_is_told(monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_WINDOW", (90, 30))

    async def session():
        async with hosted() as host:
            guest = host.connect(size=(60_000, 1))
            await until(lambda: host.app() and host.app().size == (90, 1))
            guest.resize(85, 60_000)
            await until(lambda: host.app().size == (85, 30))
            guest.type("\x1b[48;9000;9000;9;9t" + "\x1b[<65;9000;9000M" + "/")
            await until(lambda: b"CHAT" in guest.received)
            assert host.app().size == (85, 30)

    asyncio.run(session())


def test_a_flood_of_keys_is_read_slowly_and_dropped_and_the_guest_plays_on(monkeypatch):
    monkeypatch.setattr(limits, "KEYS", Rate(at_once=10, per_second=5))
    monkeypatch.setattr(limits, "BYTES_IN", Rate(at_once=6000, per_second=3000))
    handed_on, hand_on = [], BaseApp._hand_on
    monkeypatch.setattr(BaseApp, "_hand_on", lambda app, event: handed_on.append(event) or hand_on(app, event))

    async def session():
        async with hosted() as host:
            guest, began = (
                await host.join(command=host.command().replace(" -C", "")),
                monotonic(),
            )
            for _ in range(3):
                guest.type("1" * 3000)
                await asyncio.sleep(0.1)
            while "CHAT" not in guest.text:
                guest.type("/")
                await asyncio.sleep(0.3)
            seconds = monotonic() - began
            assert seconds >= 1
            assert 10 <= len(handed_on) <= 10 + 5 * seconds

    asyncio.run(session())


def test_a_guest_who_stops_reading_holds_nobody_up_and_gets_one_whole_frame_on_waking():
    async def session():
        async with hosted() as host:
            guest = await host.join()
            line = host.app()._driver._line
            guest.process.send_signal(signal.SIGSTOP)
            while not line.is_behind:  # as a long battle's frames would fill the client's window
                line.write("\x1b[0m" * 50_000)
            unsent, seat = line._channel.get_write_buffer_size(), host.places[0].seat
            host.places[0].say("are you there?")
            while pending := seat.pending:
                seat.submit(pending.number, no_orders(pending.decision))
            await until(lambda: host.app().battle.controls.draft and host.app()._driver._has_skipped)
            assert line._channel.get_write_buffer_size() <= unsent + 1  # the bell
            guest.process.send_signal(signal.SIGCONT)
            await until(lambda: b"are you there?" in guest.received[-50_000:])
            await guest.sees("GRACE to act")

    asyncio.run(session())


def test_a_dead_line_is_noticed(monkeypatch):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 1.5)

    async def session():
        async with hosted() as host:
            (await host.join()).process.send_signal(signal.SIGSTOP)
            await until(lambda: not host.places[0].opponent.is_here)
            assert host.places[0].chat[-1].words == "has lost the connection"

    asyncio.run(session())


def test_a_second_connection_with_a_code_takes_the_seat_from_the_first():
    async def session():
        async with hosted() as host:
            first = await host.join()
            second = await host.join()
            assert await first.status() == 1
            assert first.received.endswith(
                b"\x1b[?25h\x1b[?7hAnother connection has taken your seat, with your code.\r\n"
            )
            assert host.places[0].opponent.is_here
            host.reception.close()
            assert await second.status() == 0
            assert b"The host has closed the battle" in second.received

    asyncio.run(session())


def test_a_guest_for_whom_too_much_is_waiting_in_the_socket_is_dropped(monkeypatch):
    monkeypatch.setattr(limits, "MOST_UNSENT", 100_000)

    async def session():
        async with hosted() as host:
            guest, line = await host.join(), host.app()._driver._line
            line._connection.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
            guest.process.send_signal(signal.SIGSTOP)
            line.write(secrets.token_urlsafe(1_400_000))  # within SSH's window, and hard to compress
            await until(lambda: not host.places[1].is_here, patience=limits.SILENT_SECONDS / 2)

    asyncio.run(session())
