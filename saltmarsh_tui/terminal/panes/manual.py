"""A section of the manual, drawn by Rich. Its Markdown is slow to import, so this waits until a rule is read."""

from itertools import chain, groupby

from rich.console import Console
from rich.markdown import Markdown
from rich.theme import Theme
from textual.content import Content
from textual.style import Style

from saltmarsh_tui.terminal.rows import BLANK, line

STYLES = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "table.header"), "bold {brass}"),
    **dict.fromkeys(("code", "item.bullet", "item.number"), "{brass}"),
    **dict.fromkeys(("link", "link_url", "block_quote"), "none"),
    "table.border": "{rope}",
}


def manual_rows(source: str, width: int, colours: dict[str, str]) -> list[Content]:
    theme = Theme({f"markdown.{name}": style.format_map(colours) for name, style in STYLES.items()})
    lines = Console(theme=theme, width=width).render_lines(Markdown(source), pad=False)
    rows = [
        line(*((text, Style.from_rich_style(style.update_link(None)) if style else "") for text, style, _ in segments))
        for segments in lines
    ]
    blocks = ([BLANK, *block] for worded, block in groupby(rows, lambda row: bool(row.plain.strip())) if worded)
    return list(chain(*blocks))[1:]  # with one empty row between them, where Rich leaves up to three
