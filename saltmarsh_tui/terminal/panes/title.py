"""The picture on the start screen; or, in too small a window, a word about that."""

from textual.geometry import Size

from saltmarsh_tui.desk.shown.display import TAGLINE, Display
from saltmarsh_tui.terminal.panes.base import Drawing, Rows
from saltmarsh_tui.terminal.rows import BLANK, centred, faint, line, styled
from saltmarsh_tui.terminal.theme import TITLE

SMALLEST = Size(60, 18)
SHIP = (
    ("$brass", "                ├▸               "),
    ("$sail", "       ╷       ▆▆▆       ╷       "),
    ("$sail", "      ▆▆▆     ▆▆▆▆▆     ▆▆▆      "),
    ("$sail", "     ▆▆▆▆▆   ▆▆▆▆▆▆▆   ▆▆▆▆▆     "),
    ("$sail", "    ▆▆▆▆▆▆▆ ▆▆▆▆▆▆▆▆▆ ▆▆▆▆▆▆▆    "),
    ("$wood", "       │        │        │       "),
    ("$wood", " ████▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▟▀▀"),
    ("$wood", " ▝▜███████████████████████████▛  "),
)


class TitlePicture(Rows):
    def draw(self, display: Display, width: int, height: int) -> Drawing:
        if self.screen.has_class("tiny"):
            needs = f"Saltmarsh needs at least {SMALLEST.width}×{SMALLEST.height}, and is best from 80×24."
            return Drawing(line(needs).wrap(width))
        words = [styled("S A L T M A R S H", TITLE), *map(faint, TAGLINE)]
        picture = [*(styled(text, style) for style, text in SHIP), styled("~~≈~~~" * 8, "$water"), BLANK]
        rows = picture + words if height >= len(picture + words) else words
        return Drawing([BLANK] * ((height - len(rows)) // 2) + [centred(row, width) for row in rows])
