"""The picture on the start screen."""

from saltmarsh_tui.terminal.panes.text import Line, Span, blank, centred, faint

SHIP = (
    ("brass", "                ├▸               "),
    ("sail", "       ╷       ▆▆▆       ╷       "),
    ("sail", "      ▆▆▆     ▆▆▆▆▆     ▆▆▆      "),
    ("sail", "     ▆▆▆▆▆   ▆▆▆▆▆▆▆   ▆▆▆▆▆     "),
    ("sail", "    ▆▆▆▆▆▆▆ ▆▆▆▆▆▆▆▆▆ ▆▆▆▆▆▆▆    "),
    ("wood", "       │        │        │       "),
    ("wood", " ████▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▟▀▀"),
    ("wood", " ▝▜███████████████████████████▛  "),
)


def title_rows(width: int, height: int) -> list[Line]:
    words = [
        centred([Span("S A L T M A R S H", "title")], width),
        centred([faint("ship voyages and ship combat, at the table")], width),
    ]
    sea = [centred([Span("~~≈~~~" * 8, "water")], width), []]
    picture = [*(centred([Span(text, style)], width) for style, text in SHIP), *sea]
    rows = (picture if height >= len(picture) + len(words) else []) + words
    return (blank((height - len(rows)) // 2) + rows + blank(height))[: max(height, 0)]
