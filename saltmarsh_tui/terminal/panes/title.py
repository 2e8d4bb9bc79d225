"""The picture on the start screen."""

from saltmarsh_tui.desk.display import Display
from saltmarsh_tui.terminal.panes.base import Drawing, Rows
from saltmarsh_tui.terminal.rows import BLANK, centred, faint, styled
from saltmarsh_tui.terminal.theme import TITLE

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
        words = [styled("S A L T M A R S H", TITLE), faint("ship voyages and ship combat, at the table")]
        picture = [*(styled(text, style) for style, text in SHIP), styled("~~≈~~~" * 8, "$water"), BLANK]
        rows = picture + words if height >= len(picture + words) else words
        return Drawing([BLANK] * ((height - len(rows)) // 2) + [centred(row, width) for row in rows])
