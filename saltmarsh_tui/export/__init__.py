"""The captain's log: a campaign told as Markdown, or as one HTML page."""

from pathlib import Path

from engine.errors import NotUnderstood
from engine.log import disk
from engine.log.history import History
from engine.views.table import view_of
from engine.views.timeline import timeline
from saltmarsh_tui.export.markdown import as_markdown
from saltmarsh_tui.export.page import as_page
from saltmarsh_tui.export.story import story_of

SUFFIXES = (".md", ".html")
SAVE_BEGINS = b'{"saltmarsh":'


def _is_a_save(path: Path) -> bool:
    """Known by what it holds, so that no link or other name for it gets past."""
    if not path.exists():
        return False
    with disk.opened(path, write=True) as file:
        return file.read(4096).lstrip(b"\xef\xbb\xbf \t\r\n").startswith(SAVE_BEGINS)


def write_log(history: History, out: Path, *, title: str, players: bool) -> None:
    """The suffix of `out` chooses the format. An earlier file there is replaced, unless it is a save."""
    with disk.refusing("write", out):
        if _is_a_save(out):
            raise NotUnderstood(f"{disk.shown(out)} is a save, and the log would overwrite it. Choose another name.")
        if (suffix := out.suffix.lower()) not in SUFFIXES:
            raise NotUnderstood(f"The log is written as .md or .html, and {disk.shown(out)} ends in neither.")
        story = story_of(history, players=players)
        view = view_of(history.campaign(len(history)), len(history), players=players)
        if suffix == ".md":
            text = as_markdown(title, story, view)
        else:
            text = as_page(title, story, view, timeline(history, players=players))
        out.write_text(text, encoding="utf-8")
