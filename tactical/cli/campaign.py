"""`tactical campaign`."""

import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from tactical.ai import BOTS
from tactical.campaign import simulate as runs
from tactical.campaign.folders import bundled_campaigns, campaigns, runs_folder, unfinished_runs
from tactical.campaign.loading import load_campaign
from tactical.campaign.run import Run
from tactical.campaign.run_file import RunFile
from tactical.campaign.run_format import read_run
from tactical.campaign.setting import DEFAULT_LEVEL, LEVELS, Campaign
from tactical.cli.file_kinds import expecting
from tactical.cli.options import AsJson, bad_usage, choice, one_player, print_json
from tactical.cli.playing import need_a_terminal, open_screen
from tactical.cli.progress import count_done
from tactical.cli.simulate import INTERRUPTED
from tactical.dice import fresh_seed, short_seed
from tactical.files.finding import FileError, stem_of
from tactical.files.words import printable, slug
from tactical.lab.workers import WorkerLost
from tactical.report.wording import counted, percent

app = typer.Typer(help="List, play and simulate campaigns.", no_args_is_help=True, rich_markup_mode=None)
_ID_HELP = "A campaign's id, or a path."
_LEVEL_HELP = f"One of: {', '.join(LEVELS)}."


@app.command("list")
def list_campaigns(as_json: AsJson = False) -> None:
    """List the bundled campaigns, and your own."""
    found = []
    for key, path in campaigns().items():
        try:
            campaign = load_campaign(str(path))
        except FileError as error:
            print(f"warning: {str(error).splitlines()[0]}", file=sys.stderr)
            continue
        told = {"name": campaign.name, "about": campaign.about, "battles": len(campaign.stages)}
        found.append({"id": key, **told, "bundled": key in bundled_campaigns()})
    if as_json:
        print_json(found)
        return
    for each in found:
        print(printable(f"{each['id']:<14} {each['name']}, {each['battles']} battles. {each['about']}".rstrip()))


@app.command()
def play(
    campaign: Annotated[str | None, typer.Argument(metavar="ID", help=_ID_HELP)] = None,
    new: Annotated[bool, typer.Option("--new", help="Begin a run even if one is under way.")] = False,
    level: Annotated[str | None, typer.Option("--level", metavar="LEVEL", help=f"Of a new run. {_LEVEL_HELP}")] = None,
    seed: Annotated[int | None, typer.Option(min=0, metavar="N", help="Of a new run: its map and its dice.")] = None,
) -> None:
    """Go back to the latest run of a campaign, or begin one. With no ID, the latest run of any."""
    begins = new or level is not None or seed is not None
    chosen_level = choice("--level", "level", level or DEFAULT_LEVEL, LEVELS)
    if begins and campaign is None:
        raise bad_usage("ID", "name the campaign to begin. 'tactical campaign list' shows them.")
    if not begins and (under_way := _latest_run(campaign)):
        open_screen(under_way)
    if campaign is None:
        raise FileError(f"No run is under way in {runs_folder()}. Begin one with: tactical campaign play lamplighters")
    run = Run.begin(_campaign_for(campaign), chosen_level, fresh_seed() if seed is None else seed)
    need_a_terminal()
    open_screen(RunFile.create(run))


def _campaign_for(reference: str) -> Campaign:
    with expecting("campaign", reference):
        return load_campaign(reference)


def _latest_run(reference: str | None) -> RunFile | None:
    """By the campaign's id alone, since its file may have changed or gone."""
    wanted = reference and slug(stem_of(Path(reference)))
    for path in unfinished_runs():
        found = None
        with suppress(FileError):
            found = read_run(path)[0]
        if found is None:
            print(printable(f"warning: {path} cannot be opened. 'tactical check' says why."), file=sys.stderr)
        elif not found.over and wanted in (None, found.campaign.id):
            return RunFile(path)
    return None


@app.command()
def simulate(
    campaign: Annotated[str, typer.Argument(metavar="ID", help=_ID_HELP)],
    count: Annotated[int, typer.Option("-n", "--runs", min=1, max=100_000, metavar="N", help="How many.")] = 10,
    player: Annotated[str, typer.Option(metavar="BOT", help=f"{', '.join(BOTS)}, or your own bot's file.")] = "captain",
    level: Annotated[str, typer.Option("--level", metavar="LEVEL", help=_LEVEL_HELP)] = DEFAULT_LEVEL,
    seed: Annotated[int | None, typer.Option(min=0, metavar="N", help="The runs take seeds N, N+1 and so on.")] = None,
    jobs: Annotated[
        int, typer.Option(min=1, max=61, metavar="N", help="Processes to use. The results are the same.")
    ] = 1,
    as_json: AsJson = False,
) -> None:
    """Let a bot play whole runs, taking the suggested missions and repairs. Ctrl+C prints the results so far."""
    bot, level = one_player("--player", player, BOTS), choice("--level", "level", level, LEVELS)
    found, first = _campaign_for(campaign), short_seed() if seed is None else seed
    coming = runs.simulate(found, level, bot, range(first, first + count), jobs)
    results, trouble, status = [], "", 0
    try:
        with closing(coming), count_done(count) as report:
            for result in coming:
                results.append(result)
                report(len(results))
    except KeyboardInterrupt:
        status = INTERRUPTED
    except (WorkerLost, FileError) as error:
        trouble, status = f"{error}\n", 1
    if results:
        summary = {"campaign": found.id, "level": level, "player": str(bot), "seed": first} | runs.summary(results)
        if as_json:
            print_json(summary)
        else:
            print(printable(_report(found, summary)))
    if status:
        print(f"{trouble}Stopped after {len(results)} of {count} runs.", file=sys.stderr)
        raise typer.Exit(status)


def _report(campaign: Campaign, summary: dict[str, Any]) -> str:
    def line(name: str, tally: dict[str, int]) -> str:
        return f"{name:<10}{tally['fought']:>7}{percent(tally['won'] / tally['fought']):>7}"

    rate = summary["win_rate"]
    return "\n".join(
        [
            f"{campaign.name}, {summary['level']}: {counted(summary['runs'], 'run')} from seed {summary['seed']}",
            f"The {summary['player']} won {summary['wins']}: {percent(rate['rate'])}, "
            f"with a 95% interval of {percent(rate['low'])} to {percent(rate['high'])}.",
            f"A run lost {summary['ships_lost']:g} ships on average.",
            "\nBattle     Fought    Won",
            *(line(str(number), each) for number, each in enumerate(summary["battles"], 1)),
            "\nMission    Fought    Won",
            *(line(kind, each) for kind, each in summary["missions"].items() if each["fought"]),
        ]
    )
