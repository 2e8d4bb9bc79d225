"""The captain's log: a campaign told as Markdown, or as one HTML page."""

from pathlib import Path

from engine.errors import NotUnderstood
from engine.log import disk
from engine.log.history import History
from engine.views.table import view_of
from engine.work import Work, part_of
from saltmarsh_tui.export import destination
from saltmarsh_tui.export.markdown import as_markdown
from saltmarsh_tui.export.page import as_page
from saltmarsh_tui.export.story import chapters_of

FORMATS = {".md": as_markdown, ".html": as_page}
READING = 0.7  # the share of the work that goes to reading the save


def write_log(history: History, out: Path, *, title: str, players: bool, force: bool = False) -> Work[None]:
    """The suffix of `out` chooses the format. Nothing is written until the last step."""
    destination.check(out, force=force)
    if not (render := FORMATS.get(out.suffix.lower())):
        raise NotUnderstood(f"The log is written as .md or .html, and {disk.shown(out)} ends in neither.")
    chapters = yield from part_of(chapters_of(history, players=players), 0, READING)
    view = view_of(history.campaign(len(history)), len(history), players=players)
    text = yield from part_of(render(title, chapters, view), READING, 1)
    destination.write(out, text, force=force)
