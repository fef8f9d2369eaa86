"""`replay --html` and `--cast`: a battle as a file for someone else to watch."""

import sys
from pathlib import Path

from tactical.battle.setup import SIDES
from tactical.cli.options import bad_usage
from tactical.cli.progress import share_done
from tactical.files.whole_files import write_whole
from tactical.files.words import printable, slug, unknown
from tactical.saves.exports import Audience, SideNeeded, WouldSpoil, audience_for, check_destination
from tactical.saves.loading import Save


def export(save: Save, html: Path | None, cast: Path | None, side: str | None, spoilers: bool) -> None:
    audience = _audience(save, side, spoilers)
    if html and cast and html.resolve() == cast.resolve():
        raise bad_usage("--cast", "name another file than the one for --html.")
    for path, suffixes in ((html, (".html", ".htm")), (cast, (".cast",))):
        if path:
            check_destination(path, suffixes)
    if save.notice:
        print(save.notice, file=sys.stderr)
    if audience.side is not None and not audience.sees_all:
        seen_by = save.header.setup.terms.sides[audience.side]
        print(printable(f"{audience.why} It is shown as {seen_by} saw it, with no review."), file=sys.stderr)
    if html:
        from tactical.lab.review import review
        from tactical.ui.web_page.page import web_page

        with share_done("Reviewing") as report:
            found = review(save, report) if audience.sees_all else None
        _write(html, web_page(save, audience, found))
    if cast:
        from tactical.ui.cast.recording import asciicast

        with share_done("Recording") as report:
            recording = asciicast(save, audience.side, report)
        _write(cast, recording)


def _write(path: Path, text: str) -> None:
    write_whole(path, text)
    print(printable(f"Wrote {path}"))


def _audience(save: Save, word: str | None, spoilers: bool) -> Audience:
    sides = save.header.setup.terms.sides
    try:
        return audience_for(save, None if word is None else _side_called(word, sides), spoilers)
    except SideNeeded as secrets:
        advice = f"Say whose view to export: --side 1 for {sides[0]}, or --side 2 for {sides[1]}."
        raise bad_usage("--side", printable(f"{secrets} {advice}")) from None
    except WouldSpoil as secrets:
        advice = "That side's view shows what it is hiding. Add --spoilers to export it anyway."
        raise bad_usage("--side", f"{secrets} {advice}") from None


def _side_called(word: str, sides: tuple[str, str]) -> int:
    """By its name, or else its number."""
    known = {str(side + 1): side for side in SIDES} | {slug(sides[side]): side for side in SIDES}
    if slug(word) not in known:
        raise bad_usage("--side", printable(unknown("side", word, [*sides, "1", "2"])))
    return known[slug(word)]
