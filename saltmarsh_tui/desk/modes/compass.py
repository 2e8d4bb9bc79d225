"""Asking which way, and how far. A point of the compass has the same key in every menu."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve

from engine.commands.draft import context_for
from engine.model.chart import POINT_NAMES, POINTS, Position
from engine.rules.chart.arguments import DISTANCE
from engine.rules.chart.geometry import relative_bearing, shifted
from engine.words import printable
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.shown.display import Input, Prompt
from saltmarsh_tui.desk.shown.taps import Hint, Item, LineTap, Tap

POINT_KEYS = dict(zip(POINTS, "nNeEsSwW", strict=True))  # a capital is 45° further clockwise
LONGEST_DISTANCE = 8  # characters


def point_items(then: Callable[[str], object], note: Callable[[str], str] = lambda _: "") -> list[Item]:
    def label(point: str) -> str:
        return f"{POINT_NAMES[point]} ({note(point)})" if note(point) else POINT_NAMES[point]

    return [Item(label(point), partial(then, point), POINT_KEYS[point]) for point in POINTS]


class PlaceMenuMode(MenuMode):
    """A distance is typed, and the key of a point ends it: `900e`. Enter takes the `usual` point."""

    def __init__(
        self,
        title: str,
        origin: Position | None,
        then: Callable[[str, str], object],
        *,
        feet: int,
        usual: str = "",
        more: Sequence[Item] = (),
    ) -> None:
        """`then` gets the distance as it was typed, or else `feet`, and the point."""
        self.feet, self.typed = feet, ""

        def picked(point: str) -> None:
            then(self.typed or str(feet), point)

        def from_her_deck(point: str) -> str:
            return relative_bearing(origin, shifted(origin, point, 1000)) if origin else ""

        points = point_items(picked, from_her_deck)
        first = [Item(f"the usual: {POINT_NAMES[usual]}", partial(picked, usual), "enter")] if usual else []
        super().__init__(title, [*points, *first, *more])

    def prompt(self, desk: Desk) -> Prompt:
        typing = Input(f"How far? (else {self.feet:,} ft) ", self.typed, len(self.typed), keyboard=False)
        hints = [Hint(".", "decimal point")] if desk.touch else [Hint("", "type the feet, then press a point's key")]
        return evolve(super().prompt(desk), hints=[*hints, Hint("m", "miles")], input=typing, numbers=True)

    def pick(self, desk: Desk, item: Item) -> None:
        """A slip in the distance is refused here, while it can still be erased."""
        DISTANCE.read(self.typed or str(self.feet), context_for(desk.campaign))
        super().pick(desk, item)

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, LineTap):
            self.typed = printable(tap.text)[:LONGEST_DISTANCE]
        else:
            super().tap(desk, tap)

    def press(self, desk: Desk, key: str) -> None:
        number = self.typed.removesuffix("mi")
        unit = self.typed.removeprefix(number)
        if key in tuple("0123456789."):
            self.typed = (number + key)[:LONGEST_DISTANCE] + unit
        elif key == "m":
            self.typed = f"{number}mi"
        elif key == "backspace" and self.typed:
            self.typed = number if number != self.typed else number[:-1]
        else:
            super().press(desk, key)
