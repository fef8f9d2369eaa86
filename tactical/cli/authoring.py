"""The commands that write a scenario: `pack`, and `replay --survivors`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from tactical.cli.file_kinds import expecting
from tactical.cli.options import Scenario, bad_usage
from tactical.files.finding import stem_of
from tactical.files.forms import Document
from tactical.files.whole_files import write_new
from tactical.files.words import printable
from tactical.report.wording import counted
from tactical.saves.live_secrets import live_secrets
from tactical.saves.loading import Save
from tactical.scenarios.loading import scenario_path
from tactical.scenarios.packing import packed
from tactical.scenarios.sequel import Sequel

_PRINT = Path("-")


def pack(
    scenario: Scenario,
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="FILE", help="A new file, or - to print it. By default NAME-packed.yaml."),
    ] = None,
) -> None:
    """Write a scenario as one file, ships included."""
    with expecting("scenario", scenario):
        path = scenario_path(scenario)
        text = packed(Document.read(path))
    name = f"{stem_of(path)}-packed.yaml"
    out = Path(name) if out is None else _in_folder(out, name)
    _put(out, text, f"Wrote {out}")


def write_survivors(save: Save, out: Path, spoilers: bool) -> None:
    if not spoilers and (secrets := live_secrets(save)):
        cause = f"{secrets.why} Its survivors would give its secrets away. Finish it, or add --spoilers."
        raise bad_usage("--survivors", cause)
    if save.notice:
        print(save.notice, file=sys.stderr)
    sequel = Sequel(save.header.setup, save.state)
    out = _in_folder(out, f"after-{stem_of(save.path)}.yaml")
    _put(out, sequel.text, f"Wrote {counted(sequel.count, 'survivor')} to {out}")
    for remark in sequel.remarks:
        print(printable(f"warning: {remark}"), file=sys.stderr)


def _in_folder(out: Path, name: str) -> Path:
    return out / name if os.path.isdir(out) else out  # noqa: PTH112 (Path's raises for a name that is too long)


def _put(out: Path, text: str, said: str) -> None:
    if out == _PRINT:
        print(text, end="")
    else:
        write_new(out, text)
        print(printable(said))
