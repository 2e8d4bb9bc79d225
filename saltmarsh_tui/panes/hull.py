"""The drawing of the ship: water rises in her, holes appear, and masts furl and fall."""

from functools import lru_cache
from itertools import groupby

from engine.views.ships import ShipView
from saltmarsh_tui.panes.text import EIGHTHS, Line, Span

Cell = tuple[str, str]  # a character and its style
BLANK: Cell = (" ", "")
MOST_HOLES = 40
GOLDEN = 0.618  # stepping by this scatters the holes, and leaves the earlier ones where they were


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells = [[BLANK] * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, style: str) -> None:
        for at, character in enumerate(text, x):
            if 0 <= at < self.width and 0 <= y < self.height:
                self.cells[y][at] = (character, style)

    def lines(self) -> list[Line]:
        runs = ((groupby(row, lambda cell: cell[1])) for row in self.cells)
        return [[Span("".join(cell[0] for cell in run), style) for style, run in row] for row in runs]


def rig_of(ship: ShipView) -> tuple[float | None, ...]:
    """A ship with sails but no masts of her own is drawn with two."""
    sails = next((part for part in ship.parts if part.kind == "sails"), None)
    torn = sails is not None and sails.max > 0 and sails.hp == 0
    rig = ship.masts[:4] or ((1.0, 1.0) if sails else ())
    return tuple(0.0 if torn and canvas else canvas for canvas in rig)


def _mast(canvas: Canvas, x: int, deck: int, tall: int, reach: int, sail: float | None) -> None:
    if sail is None:
        canvas.put(x, deck - 1, "╻╲_"[: reach + 2], "bad")
        return
    top = deck - tall
    for y in range(top, deck):
        canvas.put(x, y, "│", "wood")
    yards = range(top + (tall > 4), deck - (tall > 2))
    for index, y in enumerate(yards):
        half = max(reach - (len(yards) - 1 - index), 1)
        if index < round(sail * len(yards)):
            canvas.put(x - half, y, "▆" * (2 * half + 1), "sail")
        else:
            canvas.put(x - half, y, f"{'─' * half}┼{'─' * half}", "wood")
    if tall > 4:
        canvas.put(x, top, "├▸", "brass")


def _surroundings(canvas: Canvas, ship: ShipView, waterline: int) -> None:
    if ship.status == "airborne":
        canvas.put(0, canvas.height - 1, "⌒⌒", "faint")
        canvas.put(canvas.width - 2, waterline - 1, "⌒⌒", "faint")
    elif ship.status in ("landed", "fallen"):
        canvas.put(0, canvas.height - 1, "▁" * canvas.width, "good")
    else:
        for y in range(0 if ship.status == "sunk" else waterline, canvas.height):
            waves = "~" if y in (0, waterline) else ("~  ", " ~ ")[y % 2]
            canvas.put(0, y, waves * canvas.width, "water")


@lru_cache(maxsize=32)
def draw_ship(ship: ShipView, width: int, height: int) -> list[Line]:
    height = min(height, 13)
    width = min(width, 4 * height + 6, 48)
    canvas, depth = Canvas(width, height), min(max(height // 3, 2), 4)
    deck, margin = height - depth - 2 + (height < 7), 1 + width // 16
    _surroundings(canvas, ship, deck + 1 + depth // 2)
    length = width - 2 * margin
    canvas.put(margin, deck, f"███{'▄' * (length - 4)}▟▀" if deck > 1 else "▄" * length, "wood")
    hold = []
    for row in range(depth):
        left, right, y = margin + row * 2, margin + length - 1 - row * 2, deck + 1 + row
        canvas.put(left, y, f"▀█{' ' * (right - left - 3)}█▀", "wood")
        inside = range(left + 2, right - 2 + 1)
        canvas.put(inside[0], y, ("▂" if y == height - 1 else " ") * len(inside), "inside wood")
        hold.append([(x, y) for x in inside])
    canvas.put(margin + depth * 2, deck + depth + 1, "▀" * (length - 2 * depth * 2), "wood")
    _flood(canvas, ship, hold)
    rig = rig_of(ship)
    for index, sail in enumerate(rig):
        x = margin + 2 + (2 * index + 1) * (length - 3) // (2 * len(rig))
        main = len(rig) < 3 or 0 < index < len(rig) - 1 or deck < 4
        _mast(canvas, x, deck, deck - (not main), min(max((length - 3) // len(rig) // 2 - 1, 1), 4), sail)
    for index, crystal in enumerate([part for part in ship.parts if part.kind == "crystal"][:2]):
        lit = ship.status == "airborne" and crystal.hp
        canvas.put(margin + 1 + index * (length - 3), deck - 1, "◆" if lit else "◇", "crystal" if crystal.hp else "bad")
    return canvas.lines()


def _flood(canvas: Canvas, ship: ShipView, hold: list[list[tuple[int, int]]]) -> None:
    if not (flood := ship.flood):
        return
    eighths = -(-8 * len(hold) * flood.points // flood.max) if flood.max else 0
    full = set()
    for above, row in enumerate(reversed(hold)):
        x, y = row[0]
        if (level := eighths - 8 * above) >= 8:
            canvas.put(x, y, "≈" * len(row), "flooded")
            full.add(y)
        elif level > 0:
            canvas.put(x, y, EIGHTHS[level] * len(row), "inside bilge")
    for number in range(min(flood.holes, MOST_HOLES)):
        row = hold[number % len(hold)]
        x, y = row[int((0.3 + number * GOLDEN) % 1 * len(row))]
        canvas.put(x, y, "●", "flooded bad" if y in full else "inside bad")
