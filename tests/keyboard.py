"""The dashboard without a terminal: keys go in, and the screen comes out as text."""

from functools import cached_property

from rich.cells import cell_len
from textual import events

from engine.views.as_json import as_json
from engine.views.table import view_of
from saltmarsh_tui.desk.controller import Controller
from saltmarsh_tui.desk.screens import start
from saltmarsh_tui.desk.shown.taps import Tap
from saltmarsh_tui.preferences import Preferences
from tests.headless import Headless

PREVIEWED = ("amend", "strike", "insert")
NAMED = {"\n": "enter", "\b": "backspace", "\t": "tab", "\x1b": "escape"}


def typed(script):
    """Command lines as the keys that type them."""
    lines = (line.strip() for line in script.replace(";", "\n").splitlines())
    commands = (line for line in lines if line and not line.startswith("#"))
    return "".join(f":{line}\n\n" if line.startswith(PREVIEWED) else f":{line}\n" for line in commands)


class Keyboard:
    def __init__(self, path=None, size=(120, 36), borrowed=None, **options):
        """`borrowed` is a `Headless` to draw on, which saves starting one. It stays scrolled as it was left."""
        self.path, self.size, self.borrowed, self.options = path, size, borrowed, options
        self._open()

    def _open(self):
        self.desk = Controller(Preferences.load(), **self.options)
        if self.path:
            start.play(self.desk, self.path)
        else:
            start.resume(self.desk)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if (headless := vars(self).pop("headless", None)) and not self.borrowed:
            headless.close()
        self.desk.__exit__()

    def restart(self):
        self.desk.__exit__()
        self._open()
        self.headless.app.desk = self.desk

    def __call__(self, keys):
        """Press the keys, and return the screen."""
        for key in keys:
            self.desk.press(NAMED.get(key, key))
        return self.screen

    @cached_property
    def headless(self):
        if self.borrowed:
            self.borrowed.app.desk = self.desk
        return self.borrowed or Headless(self.desk, self.size)

    def through_the_app(self, keys):
        self.headless.strips(self.size)
        self.headless.send(*(events.Key(NAMED[key], None) if key in NAMED else events.Key(key, key) for key in keys))
        return self.screen

    @property
    def taps(self):
        """All that the screen offers to a finger."""
        styles = (segment.style for strip in self.headless.strips(self.size) for segment in strip)
        return [tap for style in styles if style and isinstance(tap := style.meta.get("tap"), Tap)]

    @property
    def screen(self):
        strips = self.headless.strips(self.size)
        assert [cell_len(strip.text) for strip in strips] == [self.size[0]] * self.size[1]
        text = "\n".join(strip.text for strip in strips)
        assert "fault of its own" not in text
        return text

    def where(self, text):
        """The cell at which that text first begins."""
        y, row = next((y, row) for y, row in enumerate(self.screen.splitlines()) if text in row)
        return cell_len(row[: row.index(text)]), y

    def pane(self, name):
        """What the widget of that class shows, frame and all."""
        strips, region = self.headless.strips(self.size), self.headless.app.screen.query_one(name).region
        return "\n".join(strip.crop(region.x, region.right).text for strip in strips[region.y : region.bottom])

    @property
    def state(self):
        return as_json(view_of(self.desk.game.campaign, len(self.desk.game.history)))

    @property
    def lines(self):
        history = self.desk.game.history
        return [history.entry(position).line for position in range(1, len(history) + 1)]

    def ship(self, name):
        return self.state["ships"][name]

    def hp(self, ship, part="hull"):
        return self.ship(ship)["parts"][part]["hp"]
