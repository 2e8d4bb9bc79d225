"""A desk played by taps alone, on what its picture shows."""

from itertools import chain

from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.screens import start
from saltmarsh_tui.preferences import Preferences
from saltmarsh_tui.terminal.panes.screen import Composer
from saltmarsh_tui.terminal.panes.text import plain, width_of
from tests.web.tablet import buttons_in


class Finger(Desk):
    def __init__(self, save, size):
        super().__init__(Preferences(), touch=True, reach=[save.parent])
        self.size, self.composer = size, Composer()
        start.play(self, save)

    def picture(self):
        return self.composer.compose(self.display(), self.scrolls, *self.size)

    @property
    def text(self):
        return "\n".join(map(plain, self.picture()))

    @property
    def buttons(self):
        return buttons_in(self.text.splitlines())

    def ship_called(self, name):
        return next(ship for ship in self.view.ships if ship.name == name)

    def tap_at(self, x, y):
        row = self.picture()[y]
        self.tap(next(span.tap for n, span in enumerate(row) if width_of(row[: n + 1]) > x))

    def __call__(self, *labels):
        """Swipes down a menu until each comes into view. A number is tapped a digit at a time."""
        for label in chain.from_iterable(str(each) if isinstance(each, int) else [each] for each in labels):
            for _ in range(20):
                if label in self.buttons:
                    break
                self.scroll(9)
            assert label in self.buttons, self.text
            self.tap_at(*self.buttons[label])
            assert not ((typing := self.display().prompt.input) and typing.keyboard)
