"""`tactical review`."""

import sys
from typing import Annotated

import typer

from tactical.cli.options import SAVE_HELP, AsJson, print_json, save_for
from tactical.cli.progress import share_done
from tactical.files.finding import FileError
from tactical.lab import review as lab
from tactical.lab.review import telling
from tactical.report.outcome import standing
from tactical.saves.live_secrets import live_secrets
from tactical.saves.loading import Save
from tactical.saves.save_format import people_among

_CHART = (78, 7)


def review(
    save: Annotated[str, typer.Argument(metavar="SAVE", help=SAVE_HELP)],
    as_json: AsJson = False,
    spoilers: Annotated[
        bool, typer.Option("--spoilers", help="Review even a battle with secrets that can still be continued.")
    ] = False,
) -> None:
    """Say whether dice or orders decided a saved battle."""
    found = save_for(save)
    if found.notice:
        print(found.notice, file=sys.stderr)
    if not spoilers and (secrets := live_secrets(found)):
        raise FileError(f"{secrets.why} A review would give its secrets away; --spoilers prints it all the same.")
    with share_done("Reviewing") as report:
        findings = lab.review(found, report)
    if as_json:
        print_json(telling.as_json(findings))
    else:
        _print(found, findings)


def _print(save: Save, findings: lab.Review) -> None:
    """As it was for the person who played, or else for the first side."""
    side = next(iter(people_among(save.header.players)), 0)
    print(f"{save.state.terms.name}: {standing(save.state)}.")
    print(f"\nChance of winning for {findings.sides[side].name}")
    print(*(str(each).rstrip() for each in telling.chart(findings, side, _CHART)), "", sep="\n")
    print(*telling.split(findings, side), sep="\n  ")
    print("\nTurning points")
    for point in findings.turning_points:
        print(f"  Round {point.round}, {telling.swing(point, side)}: {point.says}")
        if point.better:
            print(f"    {point.better.says}")
    if not findings.turning_points:
        print(f"  {telling.NO_TURNING_POINT}")
    if caveat := telling.caveat(findings):
        print(f"\n{caveat}")


COMMANDS = {"review": review}
