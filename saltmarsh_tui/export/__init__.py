"""The captain's log: a campaign told as Markdown, or as one HTML page."""

from pathlib import Path

from engine.errors import NotUnderstood
from engine.log import disk
from engine.log.history import History
from engine.views.table import view_of
from engine.views.timeline import timeline
from engine.work import Work
from saltmarsh_tui.export import destination
from saltmarsh_tui.export.markdown import as_markdown
from saltmarsh_tui.export.page import as_page
from saltmarsh_tui.export.story import story_of

SUFFIXES = (".md", ".html")


def write_log(history: History, out: Path, *, title: str, players: bool, force: bool = False) -> Work[None]:
    """The suffix of `out` chooses the format. Nothing is written until the last step."""
    destination.check(out, force=force)
    if (suffix := out.suffix.lower()) not in SUFFIXES:
        raise NotUnderstood(f"The log is written as .md or .html, and {disk.shown(out)} ends in neither.")
    story = yield from story_of(history, players=players)
    view = view_of(history.campaign(len(history)), len(history), players=players)
    if suffix == ".md":
        text = as_markdown(title, story, view)
    else:
        text = as_page(title, story, view, timeline(history, players=players))
    destination.write(out, text, force=force)
