"""`tactical host`. Neither asyncssh nor Textual is imported until it runs."""

import asyncio
import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from tactical.ai import BOTS, HUMAN
from tactical.cli.file_kinds import holds_a_save, known_files
from tactical.cli.options import (
    Damage,
    Names,
    Seed,
    bad_usage,
    player_names,
    save_for,
    seed_or_random,
    setup_for,
    two_players,
)
from tactical.files.finding import FileError, find
from tactical.files.words import printable
from tactical.hosting.addresses import DEFAULT_PORT, HIGHEST_PORT, THIS_COMPUTER, parse_address
from tactical.hosting.hosted_games import REMOTE, as_saved, usual_players
from tactical.play.games import unplayable_sides
from tactical.play.thinking import Thinker
from tactical.saves.loading import Save
from tactical.saves.save_format import Header

if TYPE_CHECKING:
    from tactical.ui.hosted.hosting import Hosting

_PLAYERS = (REMOTE, HUMAN, *BOTS)


def host(
    battle: Annotated[
        str, typer.Argument(metavar="SCENARIO", help="A bundled scenario's id or a path; or a save, to go on with it.")
    ],
    players: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help=f"One for each side: {', '.join(_PLAYERS)}, or a .py file.  [default: human,remote; or a save's own]",
        ),
    ] = None,
    names: Names = "",
    listen: Annotated[
        str, typer.Option(metavar="ADDRESS", help="One of this computer's, or 0.0.0.0 for all of them.")
    ] = THIS_COMPUTER,
    port: Annotated[
        int, typer.Option(min=0, max=HIGHEST_PORT, metavar="N", help="0 picks one that is free.")
    ] = DEFAULT_PORT,
    seed: Seed = None,
    damage: Damage = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON once it is listening.")] = False,
) -> None:
    """Play a friend who is elsewhere. They need only ssh."""
    try:
        address = str(parse_address(listen))
    except ValueError:
        raise bad_usage("--listen", f"'{listen[:60]}' is not an address in figures, such as 192.168.1.20.") from None
    opening = _opening(battle, seed, damage)
    chosen = _players(players, opening.header if isinstance(opening, Save) else opening)
    called = player_names(names, chosen if HUMAN in chosen else as_saved(chosen)) if names.strip() else None
    if HUMAN in chosen and not (sys.stdin.isatty() and sys.stdout.isatty()):
        print("Tactical needs a terminal for a human. Without one, give --players remote,remote.", file=sys.stderr)
        raise typer.Exit(2)
    from tactical.ui.hosted.hosting import Hosting

    thinker = Thinker()
    hosting = Hosting(opening, chosen, called, address, port, thinker)
    if seed is not None:
        print("warning: a guest who knows or finds this seed can foresee the dice.", file=sys.stderr)
    if HUMAN not in chosen:
        if isinstance(opening, Save) and opening.notice:
            print(opening.notice, file=sys.stderr)
        raise typer.Exit(_host_unattended(hosting, thinker, as_json))
    from tactical.ui.app import run

    if as_json:
        _print_json(hosting)
    raise typer.Exit(run(hosting, watch=False, thinker=thinker))


def _opening(battle: str, seed: int | None, damage: str | None) -> Header | Save:
    try:
        is_saved = holds_a_save(find("file", battle, *known_files()))
    except FileError:
        is_saved = False
    if not is_saved:
        return Header(players=(HUMAN, HUMAN), seed=seed_or_random(seed), setup=setup_for(battle, damage))
    if seed is not None or damage is not None:
        raise bad_usage("--damage" if seed is None else "--seed", "it goes with a scenario. A save has its own.")
    save = save_for(battle)
    if save.state.outcome:
        raise FileError(printable(f'{battle}: that battle is over. Watch it with: tactical replay "{battle}"'))
    return save


def _players(written: str | None, header: Header) -> tuple[str, str]:
    players = usual_players(header) if written is None else two_players(written, _PLAYERS)
    if REMOTE not in players:
        raise bad_usage("--players", "one side must be remote, as in human,remote.")
    for side in unplayable_sides(as_saved(players)):
        raise bad_usage("--players", f"name both players again, since the save's {players[side][:60]} is not at hand.")
    return players


def _host_unattended(hosting: "Hosting", thinker: Thinker, as_json: bool) -> int:
    from tactical.ui.hosted.unattended import host_unattended

    announce = _print_json if as_json else _print_invitations
    try:
        status = asyncio.run(host_unattended(hosting.reception, lambda: announce(hosting)))
    finally:
        thinker.stop()
    hosting.say_farewell(sys.stderr if as_json else sys.stdout)
    hosting.game.close()
    return status


def _print_json(hosting: "Hosting") -> None:
    invitations, journal = hosting.reception.invitations, hosting.game.journal
    told = {
        "port": hosting.reception.listener.port,
        "save": journal and str(journal.path),
        "fingerprint": invitations.fingerprint,
        "seats": [seat._asdict() for seat in invitations.seats],
    }
    print(json.dumps(told), flush=True)


def _print_invitations(hosting: "Hosting") -> None:
    invitations = hosting.reception.invitations
    print(f"Hosting {hosting.game.header.setup.terms.name}. Send each guest their own command, and privately.")
    for seat in invitations.seats:
        print(f"\n{seat.side}\n  {seat.command}")
    print(f"\nThe first time, ssh shows a fingerprint. It must be this one:\n  {invitations.fingerprint}")
    print(f"\n{invitations.reach}\nCtrl+C stops hosting. Every order is saved.", flush=True)


COMMANDS = {"host": host}
