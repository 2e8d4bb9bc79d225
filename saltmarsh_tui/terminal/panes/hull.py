"""The drawing of the ship: water rises in her, holes appear, and masts furl and fall."""

from functools import lru_cache
from itertools import groupby
from math import ceil

from textual.content import Content

from engine.views.ships import ShipView
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.figures import flames, rig_of, scattered
from saltmarsh_tui.terminal.rows import block, line

Cell = tuple[str, str]  # a character and its style
BLANK: Cell = (" ", "")
Hold = list[list[tuple[int, int]]]  # the places inside her, row by row from the deck down
MOST_HOLES = 40
TALLEST = 13
WIDEST = 48


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells = [[BLANK] * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, style: str) -> None:
        for at, character in enumerate(text, x):
            if 0 <= at < self.width and 0 <= y < self.height:
                self.cells[y][at] = (character, style)

    def lines(self) -> list[Content]:
        runs = (groupby(row, lambda cell: cell[1]) for row in self.cells)
        return [line(*(("".join(cell[0] for cell in run), style) for style, run in row)) for row in runs]


def _mast(canvas: Canvas, x: int, deck: int, tall: int, reach: int, sail: float | None) -> None:
    if sail is None:
        canvas.put(x, deck - 1, "╻╲_"[: reach + 2], "$bad")
        return
    top = deck - tall
    for y in range(top, deck):
        canvas.put(x, y, "│", "$wood")
    has_pennant, clears_the_deck = tall > 4, tall > 2
    yards = range(top + 1 if has_pennant else top, deck - 1 if clears_the_deck else deck)
    for index, y in enumerate(yards):
        half = max(reach - (len(yards) - 1 - index), 1)
        if index < round(sail * len(yards)):
            canvas.put(x - half, y, "▆" * (2 * half + 1), "$sail")
        else:
            canvas.put(x - half, y, f"{'─' * half}┼{'─' * half}", "$wood")
    if has_pennant:
        canvas.put(x, top, "├▸", "$brass")


def _surroundings(canvas: Canvas, ship: ShipView, waterline: int) -> None:
    if ship.status == "airborne":
        canvas.put(0, canvas.height - 1, "⌒⌒", "$faint")
        canvas.put(canvas.width - 2, waterline - 1, "⌒⌒", "$faint")
    elif ship.status in ("landed", "fallen"):
        canvas.put(0, canvas.height - 1, "▁" * canvas.width, "$good")
    else:
        for y in range(0 if ship.status == "sunk" else waterline, canvas.height):
            waves = "~" if y in (0, waterline) else ("~  ", " ~ ")[y % 2]
            canvas.put(0, y, waves * canvas.width, "$water")


def _hull(canvas: Canvas, deck: int, depth: int, margin: int) -> Hold:
    length = canvas.width - 2 * margin
    canvas.put(margin, deck, f"███{'▄' * (length - 4)}▟▀" if deck > 1 else "▄" * length, "$wood")
    hold = []
    for row in range(depth):
        y = deck + 1 + row
        left, right = margin + row * 2, margin + length - 1 - row * 2
        canvas.put(left, y, f"▀█{' ' * (right - left - 3)}█▀", "$wood")
        inside = range(left + 2, right - 1)
        canvas.put(inside[0], y, ("▂" if y == canvas.height - 1 else " ") * len(inside), "$wood on $hold")
        hold.append([(x, y) for x in inside])
    canvas.put(margin + depth * 2, deck + depth + 1, "▀" * (length - 4 * depth), "$wood")
    return hold


def _above_deck(canvas: Canvas, ship: ShipView, deck: int, margin: int) -> None:
    """Her masts, evenly spaced, and a crystal at either end."""
    rig = rig_of(ship)
    room = canvas.width - 2 * margin - 3
    for index, sail in enumerate(rig):
        x = margin + 2 + (2 * index + 1) * room // (2 * len(rig))
        shorter = len(rig) >= 3 and index in (0, len(rig) - 1) and deck >= 4
        reach = clamp(room // len(rig) // 2 - 1, 1, 4)
        _mast(canvas, x, deck, deck - 1 if shorter else deck, reach, sail)
    for index, crystal in enumerate([part for part in ship.parts if part.kind == "crystal"][:2]):
        lit = ship.status == "airborne" and crystal.hp
        canvas.put(margin + 1 + index * room, deck - 1, "◆" if lit else "◇", "$crystal" if crystal.hp else "$bad")


def _fires(canvas: Canvas, ship: ShipView, deck: int, margin: int) -> None:
    for along, aloft in flames(ship):
        x, y = margin + 3 + int(along * (canvas.width - 2 * margin - 7)), deck // 2 if aloft else deck - 1
        canvas.put(x - 1, y, "▟█▙", "$bad")
        canvas.put(x, y, "▲", "$warn on $bad")
        canvas.put(x, y - 1, "▲", "$bad")


@lru_cache(maxsize=32)
def draw_hull(ship: ShipView, width: int, height: int) -> list[Content]:
    height = min(height, TALLEST)
    width = min(width, 4 * height + 6, WIDEST)  # a low drawing is short too, to keep her shape
    canvas = Canvas(width, height)
    depth = clamp(height // 3, 2, 4)
    keel_rows = 1 if height >= 7 else 0
    deck = height - keel_rows - depth - 1
    margin = 1 + width // 16
    _surroundings(canvas, ship, waterline=deck + 1 + depth // 2)
    _flood(canvas, ship, _hull(canvas, deck, depth, margin))
    _above_deck(canvas, ship, deck, margin)
    _fires(canvas, ship, deck, margin)
    return canvas.lines()


def _flood(canvas: Canvas, ship: ShipView, hold: Hold) -> None:
    if not (flood := ship.flood):
        return
    eighths = ceil(8 * len(hold) * flood.points / flood.max) if flood.max else 0
    full = set()
    for above, row in enumerate(reversed(hold)):
        x, y = row[0]
        if (level := eighths - 8 * above) >= 8:
            canvas.put(x, y, "≈" * len(row), "$water on $bilge")
            full.add(y)
        elif level > 0:
            canvas.put(x, y, block(level) * len(row), "$bilge on $hold")
    for number in range(min(flood.holes, MOST_HOLES)):
        row = hold[number % len(hold)]
        x, y = row[int(scattered(number) * len(row))]
        canvas.put(x, y, "●", "$bad on $bilge" if y in full else "$bad on $hold")
