"""The two palettes. Panes name a style by what it means; here the names become colours."""

from functools import cache
from typing import NamedTuple

from rich.style import Style


class Palette(NamedTuple):
    sea: str  # the background
    deck: str  # bars and buttons
    ink: str
    faint: str
    rope: str  # frames
    brass: str
    good: str
    warn: str
    bad: str
    water: str
    bilge: str
    wood: str
    hold: str
    sail: str
    crystal: str


PALETTES = {
    "dark": Palette(
        *("#0b1a26", "#17303f", "#e4e0d2", "#8aa0ab", "#3a5a6b", "#e6b450", "#7fc8a0"),
        *("#f0a35e", "#f2777a", "#5fb4e0", "#1b5c88", "#c08d5a", "#33261a", "#efe6cf", "#b9a0f5"),
    ),
    "light": Palette(
        *("#f6efdc", "#e4d8b8", "#1f2d36", "#5c6668", "#a8946a", "#865406", "#1f6b47"),
        *("#a3480a", "#b3261e", "#145f8f", "#9ccae6", "#7a4a21", "#e6cfa6", "#b7a67c", "#6541b5"),
    ),
}

STYLES = {
    "title": "bold {brass}",
    "key": "bold {brass}",
    "bar": "on {deck}",
    "flag": "bold {sea} on {brass}",
    "alarm": "bold {sea} on {bad}",
    "flooded": "{water} on {bilge}",
    "inside": "on {hold}",
    "changed": "bold reverse",
    "cursor": "reverse",
    "bold": "bold",
    "italic": "italic",
    "struck": "strike {faint}",
    "edge": "{deck}",
}


@cache
def style(theme: str, names: str, *, painted: bool = True) -> Style:
    """Unpainted, plain text is left in the terminal's own colours."""
    colours = PALETTES[theme]._asdict()
    base = ["{ink} on {sea}"] if painted else []
    parts = [*base, *(STYLES.get(name, f"{{{name}}}") for name in names.split())]
    return Style.combine([Style(), *(Style.parse(part.format(**colours)) for part in parts)])
