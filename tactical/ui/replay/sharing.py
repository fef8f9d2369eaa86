"""Writing the battle's web page from the viewer, which stays live meanwhile."""

import asyncio
from collections.abc import Callable

from tactical.files.finding import FileError
from tactical.files.words import printable
from tactical.lab.review.background import ReviewFailed
from tactical.report.export import keep_report
from tactical.saves.exports import SideNeeded, WouldSpoil, audience_for
from tactical.saves.loading import Save
from tactical.ui.keyboard.keys import label
from tactical.ui.review.reviewer import reviewed


async def share(save: Save, viewer: int | None, spoilers: bool, say: Callable[[str], None]) -> None:
    from tactical.ui.web_page.page import web_page  # few replays are shared, and Jinja is slow to import

    try:
        audience, review = audience_for(save, viewer, spoilers), None
        if audience.sees_all:
            say("Making the web page.")
            review = await reviewed(save, lambda share: say(f"Making the web page: {share:.0%}"))
        page = await asyncio.to_thread(web_page, save, audience, review)
        path = keep_report(save.path.stem, page, ".html")
    except (SideNeeded, WouldSpoil) as secrets:
        say(f"{secrets} It is shared only as one side saw it: choose yours with {label('viewpoint')}.")
    except (ReviewFailed, FileError) as trouble:
        say(f"No page was written. {trouble}")
    else:
        seen = "" if audience.side is None else f", as {save.header.setup.terms.sides[audience.side]} saw it"
        say(printable(f"Wrote a web page{seen}: {path}"))
