"""What every widget shares: it is given the desk's display, draws rows from it, and repaints those that differ."""

from collections.abc import Hashable, Sequence
from itertools import zip_longest
from typing import ClassVar, NamedTuple

from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.scroll_view import ScrollView
from textual.selection import Selection
from textual.strip import Strip

from engine.game.game import report_fault
from engine.views.ships import ShipView
from engine.views.table import View
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.shown.display import Display, Panes
from saltmarsh_tui.terminal.rows import BLANK, faint, fit, hanging, joined, line, styled, tappable
from saltmarsh_tui.terminal.theme import ALARM, SELECTED, TITLE

MOST_REMEMBERED = 500  # painted rows, for each widget


class Drawing(NamedTuple):
    rows: Sequence[Content] = ()
    title: Content = BLANK
    footer: Content = BLANK
    current: int | None = None  # the row to keep in view, such as whose turn it is
    cursor: Offset | None = None


class PageTap(NamedTuple):
    """A tap that the widget beneath it takes for itself: show the next page, or the one before."""

    pages: int


def _key(row: Content) -> Hashable:
    """Two `Content`s are equal whatever their styles, so they cannot be keys themselves."""
    return row.plain, *row.spans


class Rows(ScrollView, can_focus=False, inherit_bindings=False):
    """Uses the Line API, since a `Static` repaints all of itself and lays the screen out again at each update."""

    def __init__(self) -> None:
        super().__init__()
        self.drawing = Drawing()
        self.shown: Display | None = None
        self.room = Size()  # for rows, as last laid out
        self._drawn_for: Size | None = None
        self._painted: dict[Hashable, Strip] = {}
        self._painting = False

    def draw(self, display: Display, width: int, height: int) -> Drawing:
        """Where the style sheet lets the rows decide the widget's height, `height` is the screen's."""
        raise NotImplementedError

    def show(self, display: Display) -> None:
        self.shown = display
        self.redraw()

    def redraw(self) -> None:
        self._drawn_for = None
        if size := self.size:
            self._draw(size)
        elif self.display and self.styles.is_auto_height:
            self.refresh(layout=True)

    def _draw(self, size: Size) -> None:
        size = size.with_height(self.app.size.height) if self.styles.is_auto_height else size
        if not self.shown or size == self._drawn_for:
            return
        self._drawn_for = size
        try:
            drawing = self.draw(self.shown, *size)
        except Exception:
            drawing = Drawing(hanging(styled(report_fault("drawing"), ALARM), size.width))
        old, self.drawing = self.drawing, drawing
        self.redrawn(old)

    def redrawn(self, old: Drawing) -> None:
        rows, (width, height), top = self.drawing.rows, self.room, self.scroll_offset.y
        pairs = enumerate(zip_longest(old.rows[top : top + height], rows[top : top + height], fillvalue=BLANK))
        if changed := [Region(0, y, width, 1) for y, (was, now) in pairs if not now.is_same(was)]:
            self.refresh(*changed)
        if len(rows) != len(old.rows) and self.styles.is_auto_height:
            self.refresh(repaint=False, layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._draw(viewport.with_width(width))
        return len(self.drawing.rows)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._painted.clear()

    def keys(self) -> list[Hashable]:
        """What is on each row of the widget."""
        rows = self.drawing.rows[self.scroll_offset.y :][: self.room.height]
        return [*map(_key, rows), *[None] * (self.room.height - len(rows))]

    def render_lines(self, crop: Region) -> list[Strip]:
        if (size := self.size) != self.room or not self._drawn_for:
            self.room, self._drawn_for = size, None
            self._painted.clear()
            self._draw(size)
        if self.text_selection or not size or crop != self.outer_size.region:
            return self._paint(crop)
        return self._paint_what_is_new(crop.width)

    def _paint_what_is_new(self, width: int) -> list[Strip]:
        """Textual paints every row again at a new title or a scroll, which makes a key take half as long again."""
        if len(self._painted) > MOST_REMEMBERED:
            self._painted.clear()
        keys = self.keys()
        if new := [y for y, key in enumerate(keys) if key not in self._painted]:
            top, end = new[0], new[-1] + 1
            strips = self._paint(Region(0, top, width, end - top))
            self._painted.update(zip(keys[top:end], strips, strict=True))
        return [self._painted[key] for key in keys]

    def _paint(self, region: Region) -> list[Strip]:
        self._painting = True
        strips = super().render_lines(region)
        self._painting = False
        return strips

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        row = self.drawing.rows[y] if y < len(self.drawing.rows) else BLANK
        if (selection := self.text_selection) and (span := selection.get_span(y)):
            row = row.stylize(SELECTED, span[0], None if span[1] < 0 else span[1])
        strip = Strip(fit(row, self.room.width).render_segments(self.visual_style), self.room.width)
        # Only a selection reads the offsets, and they add nearly a tenth to a key on the chart.
        return strip if self._painting else strip.apply_offsets(0, y)

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        spans = ((row.plain, selection.get_span(y)) for y, row in enumerate(self.drawing.rows))
        texts = (text[span[0] : None if span[1] < 0 else span[1]] for text, span in spans if span)
        return "\n".join(text.rstrip() for text in texts), "\n"

    def scroll_by(self, rows: int = 0, pages: int = 0) -> None:
        self.scroll_to(y=self.scroll_y + rows + pages * max(self.size.height - 1, 1), animate=False, force=True)


class Pane(Rows):
    """Rows in a frame. Its footer says when there are more: a scrollbar costs a layout as it comes and goes."""

    KEYS: ClassVar[str] = "{}"  # that scroll it

    _labels = (BLANK, BLANK)
    _followed: object = None

    @property
    def more(self) -> tuple[bool, bool]:
        """Whether there is more above, and whether there is more below."""
        return self.scroll_y > 0, self.scroll_y + self.room.height < len(self.drawing.rows)

    def subject(self, display: Display) -> object:
        """What it is showing. When this changes, it scrolls to the current row or else to the top."""
        return None

    def top_for(self, current: int, height: int) -> int:
        """Where to scroll to, when the current row is out of view."""
        return current - height // 3

    def keys(self) -> list[Hashable]:
        title, footer = self._labels
        return [("title", _key(title)), *super().keys(), ("footer", _key(footer))]

    def redrawn(self, old: Drawing) -> None:
        super().redrawn(old)
        count, current, height, top = len(self.drawing.rows), self.drawing.current, self.room.height, self.scroll_y
        self.set_reactive(Pane.virtual_size, Size(0, count))  # setting it would ask for a layout
        if height and self.shown and (followed := (self.subject(self.shown), current, height)) != self._followed:
            self._followed = followed
            if current is None or current < height - 1:
                top = 0
            elif not top <= current < top + height - 1:
                top = self.top_for(current, height)
        if (top := clamp(int(top), 0, max(count - height, 0))) != self.scroll_y:
            self.scroll_to(y=top, animate=False, force=True)
        self._label()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._label()

    def _label(self) -> None:
        title, footer = self.drawing.title, self.drawing.footer
        if any(more := self.more):
            signs = zip(more, self.KEYS, (" ▲" if all(more) else " ▲ more", " ▼ more"), (-1, 1), strict=True)
            taps = [tappable(line((key, TITLE), sign), PageTap(pages)) for shown, key, sign, pages in signs if shown]
            footer = joined([joined(taps, "  "), footer])
        if not (title.is_same(self._labels[0]) and footer.is_same(self._labels[1])):  # setting either repaints it all
            self.border_title, self.border_subtitle = self._labels = title, footer


def earlier(before: View, ship: ShipView) -> ShipView:
    return next((each for each in before.ships if each.id == ship.id), ship)


class ShipPane(Pane):
    """One of the four that show a ship."""

    WITHOUT_A_SHIP: ClassVar[tuple[str, str]]  # its title, and what it will show

    @staticmethod
    def draw_ship(panes: Panes, ship: ShipView, was: ShipView, width: int, height: int) -> Drawing:
        """What differs from `was` is marked as just changed."""
        raise NotImplementedError

    @classmethod
    def draw_panes(cls, panes: Panes, width: int, height: int) -> Drawing:
        if panes.ship:
            return cls.draw_ship(panes, panes.ship, earlier(panes.before, panes.ship), width, height)
        title, text = cls.WITHOUT_A_SHIP
        return Drawing(faint(text).wrap(width), line(title))

    def subject(self, display: Display) -> object:
        return display.panes and display.panes.ship and display.panes.ship.id

    def draw(self, display: Display, width: int, height: int) -> Drawing:
        return self.draw_panes(display.panes, width, height) if display.panes else Drawing()
