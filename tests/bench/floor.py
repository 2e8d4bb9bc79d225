"""The speed floor: the least a Textual app can do, one full page redrawn on each key."""

from textual.app import App
from textual.widgets import Static


class Floor(App):
    presses = 0

    def compose(self):
        yield Static(self.page(), markup=False)

    def page(self):
        return "\n".join(f"row {row} press {self.presses};".ljust(110, ".") for row in range(34))

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(self.page())


if __name__ == "__main__":
    Floor().run()
