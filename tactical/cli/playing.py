"""The commands that open a screen. Textual is imported only then, so that the other commands start quickly."""

import sys
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tactical.ai.own_bots import bot_from_file
from tactical.cli.authoring import write_survivors
from tactical.cli.options import (
    SAVE_HELP,
    Damage,
    Names,
    Players,
    Scenario,
    Seed,
    bad_usage,
    player_names,
    print_json,
    save_for,
    seed_or_random,
    setup_for,
    two_players,
)
from tactical.cli.sharing import export
from tactical.files.finding import FileError
from tactical.report.after_action import after_action
from tactical.report.beat import by_round
from tactical.report.debrief import as_markdown, withheld_markdown
from tactical.report.outcome import commanders, outcome_json, standing
from tactical.report.story import Story
from tactical.report.summary import summary
from tactical.saves.folders import saves_folder
from tactical.saves.live_secrets import LiveSecrets, live_secrets
from tactical.saves.loading import Save, latest_unfinished
from tactical.saves.save_format import Header

if TYPE_CHECKING:
    from tactical.ui.app import Opening


def menu(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if show_version:
        print(f"tactical {version('tactical')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_screen(None)


def play(
    scenario: Scenario,
    players: Players = "human,captain",
    names: Names = "",
    seed: Seed = None,
    damage: Damage = None,
) -> None:
    """Go straight into a battle."""
    chosen = two_players(players)
    called = player_names(names, chosen)
    open_screen(Header(players=chosen, names=called, seed=seed_or_random(seed), setup=setup_for(scenario, damage)))


def resume(
    save: Annotated[str | None, typer.Argument(metavar="SAVE", help=SAVE_HELP)] = None,
    bots: Annotated[
        list[Path] | None, typer.Option("--bot", metavar="FILE", help="Your own bot, if it was playing this battle.")
    ] = None,
) -> None:
    """Continue a battle, by default the latest unfinished one."""
    found = save_for(save) if save else latest_unfinished()
    if found is None:
        raise FileError(f"No unfinished battle in {saves_folder()}. Start one with: tactical play first-contact")
    if found.state.outcome:
        raise FileError(f'{save}: that battle is over. Watch it with: tactical replay "{save}"')
    open_screen(_with_own_bots(found, bots or []))


def _with_own_bots(save: Save, paths: list[Path]) -> Save:
    """Each goes back to the side that the save names it for."""
    first, second = save.header.players
    for path in paths:
        if path.name not in (first, second):
            raise bad_usage("--bot", f"this battle is between {first} and {second}, and {path.name} is not in it.")
    bots = [bot_from_file(path) for path in paths]
    first = next((bot for bot in bots if bot == first), first)
    second = next((bot for bot in reversed(bots) if bot == second), second)
    return replace(save, header=replace(save.header, players=(first, second)))


def replay(
    save: Annotated[str, typer.Argument(metavar="SAVE", help=SAVE_HELP)],
    text: Annotated[bool, typer.Option("--text", help="Print the log, with every die.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the outcome, as JSON.")] = False,
    report: Annotated[bool, typer.Option("--report", help="Print the after-action report, as Markdown.")] = False,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="Write the battle as a web page that plays it.")
    ] = None,
    cast: Annotated[
        Path | None, typer.Option("--cast", metavar="FILE", help="Write the replay screen as an asciicast.")
    ] = None,
    survivors: Annotated[
        Path | None, typer.Option("--survivors", metavar="FILE", help="Write its survivors as a new scenario.")
    ] = None,
    side: Annotated[
        str | None, typer.Option("--side", metavar="SIDE", help="Export only what this side saw: its name, 1 or 2.")
    ] = None,
    spoilers: Annotated[
        bool, typer.Option("--spoilers", help="Print even the secrets of a battle that can still be continued.")
    ] = False,
) -> None:
    """Watch, export or print a saved battle."""
    if survivors:
        if text or as_json or report or html or cast or side is not None:
            raise bad_usage("--survivors", "it writes a scenario, and takes no other option but --spoilers.")
        write_survivors(save_for(save), survivors, spoilers)
        return
    if html or cast:
        if text or as_json or report:
            raise bad_usage("--html" if html else "--cast", "it writes a file. Print the battle with another command.")
        export(save_for(save), html, cast, side, spoilers)
        return
    if side is not None:
        raise bad_usage("--side", "it goes with --html or --cast. In the viewer, v changes the view.")
    if text + as_json + report > 1:
        raise bad_usage("--text" if text else "--json", "choose one of --text, --json and --report.")
    if spoilers and not (text or as_json or report):
        raise bad_usage("--spoilers", "it goes with --text or --report. The viewer asks before it shows a secret.")
    found = save_for(save)
    if not (text or as_json or report):
        open_screen(found, watch=True)
        return
    if found.notice:
        print(found.notice, file=sys.stderr)
    if as_json:
        print_json(outcome_json(found.state))
        return
    secrets = None if spoilers else live_secrets(found)
    if secrets:
        print(f"{secrets.why} Its secrets are left out; --spoilers prints them.", file=sys.stderr)
    if report:
        _print_report(found, secrets)
    else:
        _print_log(found, secrets)


def _print_report(save: Save, secrets: LiveSecrets | None) -> None:
    header = save.header
    if secrets:
        print(withheld_markdown(save.state, secrets.why), end="")
    else:
        print(as_markdown(after_action(header.setup, save.records), commanders(header.players, header.names)), end="")


def _print_log(save: Save, secrets: LiveSecrets | None) -> None:
    terms = save.header.setup.terms
    print(f"{terms.name}: {terms.sides[0]} against {terms.sides[1]}")
    if secrets and len(secrets.people) > 1:  # either of two players may be the one who is looking
        print(f"{standing(save.state)}.")
        return
    story = Story(save.header.setup, save.records, secrets.people[0] if secrets else None)
    for number, beats in by_round(story.beats()).items():
        print(f"\nRound {number}")
        for beat in beats:
            for line in beat.lines:
                print(f"  {line}")
        if brief := summary(beats, beats[-1].after):
            print(f"\nRound {number} in brief", *(f"  {line}" for line in brief), sep="\n")


def need_a_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print(
            "Tactical needs a terminal for this. Without one, try: simulate, or replay --text.",
            file=sys.stderr,
        )
        raise typer.Exit(2)


def open_screen(opening: "Opening", watch: bool = False) -> None:
    """Run the game on a new battle, a save, a run or the menu, and exit with its status."""
    need_a_terminal()
    from tactical.ui.app import run

    raise typer.Exit(run(opening, watch))


COMMANDS = {"play": play, "resume": resume, "replay": replay}
