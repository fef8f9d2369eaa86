"""Codes, the host's key, seeds and addresses."""

import os
import re
import socket
from dataclasses import replace

import pytest

from tactical.files.finding import FileError
from tactical.files.home import home_folder
from tactical.hosting import addresses
from tactical.hosting.addresses import Address, Listener
from tactical.hosting.codes import code_for, fresh_ticket, hosts_secret
from tactical.hosting.hosted_games import hosted_game, usual_players
from tactical.hosting.server import host_key
from tactical.play.games import new_game, resumed_game
from tactical.play.seats import Seat
from tactical.play.wins import best_wins
from tactical.saves.branches import branch, forks
from tactical.saves.loading import read_save
from tactical.scenarios.loading import load_scenario
from tests.factories import no_orders, play_out
from tests.saves.old_saves import old_save
from tests.ui.duels import duel

HOST_AND_GUEST = ("human", "remote")


def saved(game):
    game.close()
    return read_save(game.journal.path)


def test_a_code_is_16_letters_that_are_not_taken_for_each_other_and_each_is_as_likely_as_31_others():
    codes = [code_for(fresh_ticket(), bytes(32)) for _ in range(1000)]
    assert all(re.fullmatch(r"([2-9a-hjkmnp-z]{4}-){3}[2-9a-hjkmnp-z]{4}", code) for code in codes)
    assert {len(set(letters)) for letters in zip(*codes, strict=True)} == {31, 1}
    assert len(set(codes)) == 1000


def test_a_save_keeps_its_codes_for_its_host_and_gives_them_to_nobody_else(tmp_path, monkeypatch):
    save = saved(hosted_game(duel(), HOST_AND_GUEST, None, None))
    code = code_for(save.header.tickets[1], hosts_secret())
    assert code.encode() not in save.content and code.replace("-", "").encode() not in save.content
    again = saved(hosted_game(save, usual_players(save.header), None, None))
    assert (code_for(again.header.tickets[1], hosts_secret()), again.header.tickets[0]) == (code, "")
    assert saved(hosted_game(duel(), HOST_AND_GUEST, None, None)).header.tickets != save.header.tickets
    assert branch(save, forks(save)[0], ("human", "human"), 1).header.tickets == ("", "")
    monkeypatch.setenv("TACTICAL_HOME", str(tmp_path / "another computer"))
    assert code_for(save.header.tickets[1], hosts_secret()) != code


def test_a_save_whose_last_line_was_torn_goes_on_in_a_copy_with_the_same_codes():
    save = saved(hosted_game(duel(), ("remote", "remote"), None, None))
    save.path.write_bytes(save.content + b'{"order":')
    copy = saved(hosted_game(read_save(save.path), ("remote", "remote"), None, None))
    assert copy.path != save.path
    assert copy.header.tickets == save.header.tickets


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_the_key_and_the_secret_are_kept_where_only_their_owner_can_read_them():
    mask = os.umask(0)
    try:
        first = host_key().get_fingerprint(), hosts_secret()
    finally:
        os.umask(mask)
    folder = home_folder() / "hosting"
    assert {each.stat().st_mode & 0o077 for each in (folder, *folder.iterdir())} == {0}
    (folder / "host-key").chmod(0o644)
    assert (host_key().get_fingerprint(), hosts_secret()) == first
    assert (folder / "host-key").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("name", "read"), [("host-key", host_key), ("secret", hosts_secret)])
def test_a_damaged_key_or_secret_is_reported_and_not_replaced(name, read):
    read()
    (path := home_folder() / "hosting" / name).write_text("ab")
    with pytest.raises(FileError, match="is damaged"):
        read()
    assert path.read_text() == "ab"


@pytest.mark.parametrize("seed", [1, 2**128 + 1])
def test_a_save_that_the_guest_may_have_seen_gets_secret_dice_when_it_is_first_hosted_and_keeps_them(seed):
    save = saved(new_game(replace(duel(("cadet", "human"), round_limit=3), seed=seed)))
    unhosted = resumed_game(branch(save, forks(save)[0], save.header.players, save.header.seed))
    assert usual_players(save.header) == ("remote", "human")
    first = saved(hosted_game(save, ("remote", "human"), None, None))
    assert (first.path, first.header.seed, first.header.secret_seed >= 2**128) == (save.path, seed, True)
    game = hosted_game(first, ("remote", "human"), None, None)
    assert game.header.dice_seed == first.header.dice_seed
    assert [game.battle._dice.roll(1000) for _ in range(9)] != [unhosted.battle._dice.roll(1000) for _ in range(9)]


def test_a_save_of_the_first_release_is_hosted_and_its_old_file_is_kept(saves):
    old = (path := old_save("hot-seat-unfinished", saves, entries=6)).read_bytes()
    before = read_save(path)
    after = saved(hosted_game(before, usual_players(before.header), None, None))
    assert (after.path, after.state, usual_players(after.header)) == (path, before.state, HOST_AND_GUEST)
    assert path.with_suffix(".jsonl.v1").read_bytes() == old


def test_a_guests_record_has_no_seed_ticket_or_path():
    game = hosted_game(duel(round_limit=1), HOST_AND_GUEST, None, None)
    with pytest.raises(PermissionError):
        Seat(game, (1,), guest=True).record()
    play_out(game.battle)
    record = Seat(game, (1,), guest=True).record()
    assert (record.header.dice_seed, record.header.tickets, record.path.name, record.content) == (0, ("", ""), "", None)
    assert record.records == game.record.records


def test_a_guests_win_over_a_bot_is_not_marked_as_the_hosts():
    header = replace(duel(), setup=load_scenario("first-contact"))
    for game in (hosted_game(header, ("remote", "cadet"), None, None), new_game(header)):
        assert best_wins() == []
        while game.battle.decision.side == 0:
            game.submit(no_orders(game.battle.decision))
        game.submit(replace(no_orders(game.battle.decision), give_up="concede"))
    assert best_wins()


@pytest.mark.parametrize(
    ("written", "bound", "named"),
    [
        ("localhost", "127.0.0.1", "127.0.0.1"),
        (" 192.0.2.7", "192.0.2.7", "192.0.2.7"),
        ("0.0.0.0", "0.0.0.0", "192.0.2.9"),
        ("[::1]", "::1", "::1"),
    ],
)
def test_the_address_that_is_named_is_the_one_listened_on(monkeypatch, written, bound, named):
    class Socket:
        def getsockname(self):
            return bound, 5

    asked = []
    monkeypatch.setattr(socket, "create_server", lambda address, **_: asked.append(address) or Socket())
    monkeypatch.setattr(addresses, "network_addresses", lambda: [Address("192.0.2.9", "eth0")])
    assert Listener(written, 0).command("code") == f"ssh -C -p 5 code@{named}"
    assert asked == [(bound, 0)]
