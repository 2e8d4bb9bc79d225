"""The little Markdown that the rule pages use: paragraphs, lists, headings and tables."""

import re
from itertools import zip_longest

from saltmarsh_tui.terminal.panes.text import Line, Span, fit, joined, line, restyled, width_of, wrap

LINK = re.compile(r"\[([^]]+)]\([^)]+\)")
EMPHASIS = re.compile(r"(`[^`]+`|\*\*[^*]+\*\*|\*[^*]+\*)")
CELL_EDGE = re.compile(r"(?<!\\)\|")


def _inline(text: str) -> Line:
    pieces = EMPHASIS.split(LINK.sub(r"\1", text.replace(r"\|", "|")))  # every other piece is emphasised
    styles = {"`": "brass", "*": "bold"}
    return line([Span(piece.strip("`*"), styles[piece[0]]) if n % 2 else Span(piece) for n, piece in enumerate(pieces)])


def _table(rows: list[str], width: int) -> list[Line]:
    worded = [row for row in rows if set(row) - set("|-: ")]
    cells = [[_inline(cell.strip()) for cell in CELL_EDGE.split(row)[1:-1]] for row in worded]
    cells[0] = [restyled(cell, "title") for cell in cells[0]]
    widths = [max(map(width_of, column)) for column in zip_longest(*cells, fillvalue=line())]
    while sum(widths) + 2 * (len(widths) - 1) > width and max(widths) > 4:
        widths[widths.index(max(widths))] -= 1
    lines = []
    for row in cells:
        wrapped = [wrap(cell, size, 1) for cell, size in zip(row, widths, strict=False)]
        lines += [joined(map(fit, pieces, widths), Span("  ")) for pieces in zip_longest(*wrapped, fillvalue=line())]
    return lines


def manual_rows(text: str, width: int) -> list[Line]:
    rows: list[Line] = []
    for block in re.split(r"\n\s*\n", text.strip()):
        if block.startswith("|"):
            rows += _table(block.splitlines(), width)
        elif block.startswith("#"):
            rows.append([Span(block.lstrip("# "), "title")])
        else:
            for item in re.split(r"\n(?=[-\d]\.? )", block):
                rows += wrap(_inline(" ".join(item.split())), width, 2 if item.startswith("- ") else 0)
        rows.append([])
    return rows[:-1]
