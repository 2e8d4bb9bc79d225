"""The dashboard played by taps alone, on what its screen shows."""

from itertools import chain

from textual.events import MouseScrollDown

from tests.keyboard import Keyboard
from tests.web.tablet import buttons_in


class Finger(Keyboard):
    def __init__(self, save, size):
        super().__init__(save, size, touch=True, reach=[save.parent])

    @property
    def view(self):
        return self.desk.view

    @property
    def buttons(self):
        return buttons_in(self.screen.splitlines())

    def ship_called(self, name):
        return next(ship for ship in self.view.ships if ship.name == name)

    def swipe(self, rows):
        for _ in range(rows):
            self.headless.mouse(MouseScrollDown, 0, 0)

    def __call__(self, *labels):
        """Swipes down a menu until each comes into view. A number is tapped a digit at a time."""
        for label in chain.from_iterable(str(each) if isinstance(each, int) else [each] for each in labels):
            for _ in range(20):
                if label in (buttons := self.buttons):
                    break
                self.swipe(9)
            assert label in buttons, self.screen
            self.headless.click(*buttons[label])
            assert not ((typing := self.desk.display().prompt.input) and typing.keyboard)
