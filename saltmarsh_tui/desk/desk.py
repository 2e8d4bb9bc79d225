"""The DM's desk: the open campaign, what is being looked at, and the mode that the next key goes to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Self

from engine.errors import AgainstRules, Refusal
from engine.game import Game, Plan
from engine.game.game import report_fault
from engine.model.campaign import Campaign
from engine.model.ship import Ship
from engine.views.log import backwards
from engine.views.ships import ShipView
from engine.views.table import View, view_of
from engine.words import printable
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.mode import Chore, Mode
from saltmarsh_tui.preferences import Preferences, recall, remember
from saltmarsh_tui.terminal.panes.screen import DOCK_MARGINS, Prompt, Screen, compose, sheet_room
from saltmarsh_tui.terminal.panes.table import Sight
from saltmarsh_tui.terminal.panes.text import FRAME_COLUMNS, Line, Span, line

SAVED = Span("saved", "faint")
QUIT_KEYS = ("ctrl+c", "ctrl+q")


def in_sentences(lines: list[str]) -> str:
    """Headings such as `Round 2` get a full stop when more follows them."""
    stopped = [f"{each}." if each[-1:].isalnum() else each for each in lines[:-1]]
    return " ".join(stopped + lines[-1:])


def _whose_turn(view: View) -> str | None:
    return view.fight.turn if view.fight else None


class Desk:
    def __init__(self, preferences: Preferences, *, touch: bool = False, reach: list[Path] | None = None) -> None:
        """`reach` limits the folders whose files may be opened, and marks a desk that is served to a browser."""
        self.preferences = preferences
        self.touch = touch or preferences.buttons
        self.reach = reach
        self.size = (80, 24)
        self.modes = [Mode()]
        self.chore: Chore | None = None
        self.done = False
        self.open_game: Game | None = None
        self.hidden = False
        self.past: int | None = None  # the entry being looked at, in a replay
        self.status = Span("")
        self.refused = ""  # the line that `!` would overrule
        self.typed: list[str] = []
        self._message = self._public_message = line()
        self._chosen_ship = ""
        self._log_back = 0  # how many entries the log is scrolled up
        self._page = 0  # of the buttons
        self._view = self._before = view_of(Campaign(), 0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.set_chore(None)
        if self.open_game:
            self.open_game.close()

    @property
    def game(self) -> Game:
        if not self.open_game:
            raise Refusal("No campaign is open.")
        return self.open_game

    @property
    def campaign(self) -> Campaign:
        return self.game.campaign

    @property
    def view(self) -> View:
        return self._view

    @property
    def position(self) -> int:
        return len(self.game.history) if self.past is None else self.past

    @property
    def ship(self) -> ShipView | None:
        """The one in the panes: the DM's choice, or else the one whose turn it is."""
        return self._view.ship(self._chosen_ship or (self._view.fight.ship if self._view.fight else ""))

    @property
    def shown(self) -> Ship:
        """The same ship, for a menu to work from."""
        if not self.ship:
            raise Refusal("There is no ship yet. Press Enter to name one.")
        return self.campaign.ships[self.ship.id]

    def seat(self, game: Game, mode: Mode, status: Span, *, hidden: bool = False) -> None:
        """Put a campaign on the desk in place of the last."""
        if self.open_game and self.open_game is not game:
            self.open_game.close()
        self.open_game = game
        game.reach = self.reach
        self.status = status
        self.hidden = hidden or game.save.campaign in recall("hidden")
        self.past = None
        self._chosen_ship = self.refused = ""
        self.set_mode(mode)
        self.look(afresh=True)

    def look(self, *, afresh: bool = False) -> None:
        """Build the view again. Unless `afresh`, what differs from the last is marked."""
        moment = self.game.now if self.past is None else self.game.moment(self.past)
        old, self._view = self._view, moment.view(players=self.hidden)
        self._before = self._view if afresh else old
        self._log_back = 0
        if _whose_turn(old) != _whose_turn(self._view):
            self._chosen_ship = ""

    def show_ship(self, id: str = "") -> None:
        """That one, or the next."""
        if not id and self.ship:
            ids = [ship.id for ship in self._view.ships]
            id = ids[(ids.index(self.ship.id) + 1) % len(ids)]
        self._chosen_ship = id

    def hide(self) -> None:
        self.hidden = not self.hidden
        remember("hidden", self.game.save.campaign, keep=self.hidden)
        self.look(afresh=True)

    def scroll_log(self, rows: int) -> None:
        if self.open_game:
            self._log_back = clamp(self._log_back - rows, 0, max(self.position - 1, 0))

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    def push(self, mode: Mode) -> None:
        self.modes.append(mode)

    def pop(self) -> None:
        if len(self.modes) > 1:
            self.modes.pop()

    def back(self) -> None:
        left = self.mode
        self.pop()
        if left.came_from:
            self.push(left.came_from)

    def set_mode(self, mode: Mode) -> None:
        self.modes = [mode]

    def set_chore(self, chore: Chore | None) -> None:
        if self.chore:
            self.chore.stop()
        self.chore = chore

    def quit(self) -> None:
        if self.reach is None:
            self.done = True
        else:
            self.say("Everything is saved: just close the tab. The server is stopped on the laptop.")

    def say(self, text: str, style: str = "", *, public: str | None = None) -> None:
        """Put a message in the dock. While secrets are hidden, `public` stands in for it if there is one."""
        self._message = line(Span(printable(text), style))
        self._public_message = self._message if public is None else line(Span(printable(public), style))

    def plan(self, text: str) -> Plan | None:
        """What a line would do; or nothing, and the dock says why."""
        self.refused = ""
        try:
            return self.game.plan(text)
        except AgainstRules as objection:
            self.refused = text
            overrule = "Press ! to do it anyway."
            self.say(f"{objection} {overrule}", "warn", public=f"That is against the rules; h shows why. {overrule}")
        except Refusal as refusal:
            self.say(str(refusal), "bad", public="That cannot be done now. With secrets shown, the reason is here.")
        return None

    def account_of(self, plan: Plan) -> list[str]:
        """As much of what it would do as may be shown."""
        return plan.public if self.hidden else plan.told

    def submit(self, text: str) -> bool:
        """Give the game a line. Returns whether it was accepted and saved."""
        return (plan := self.plan(text)) is not None and self.commit(plan)

    def commit(self, plan: Plan) -> bool:
        try:
            self.game.commit(plan)
        except Refusal as refusal:
            self.say(f"Not saved, so nothing has changed. {refusal}", "alarm")
            return False
        self.look()
        warnings = self.game.warnings()
        told = in_sentences(warnings + plan.told)
        self.say(told, "warn" if warnings else "", public=in_sentences(warnings + plan.public))
        return True

    def press(self, key: str) -> None:
        if key in QUIT_KEYS:
            self.quit()
        else:
            self._guarded(f"key {key}", partial(self.mode.press, self, key))

    def paste(self, text: str) -> None:
        self._guarded("paste", partial(self.mode.paste, self, printable(" ".join(text.splitlines()))))

    def scroll(self, rows: int) -> None:
        self._guarded("scroll", partial(self.mode.scroll, self, rows))

    def tap(self, tap: str) -> None:
        what, _, detail = tap.partition(" ")
        self._page = self._page + 1 if what == "page" else 0
        if what == "key":
            self.press(detail)
        elif what == "ship":
            self.show_ship(detail)
        elif what:
            self._guarded(f"tap {tap}", partial(self.mode.tap, self, what, detail))

    def tick(self) -> bool:
        working = [each for each in (self.mode, self.chore) if each]
        news = [self._guarded("tick", partial(each.tick, self)) for each in working]
        return any(news)

    @property
    def busy(self) -> bool:
        return self.mode.ticks or self.chore is not None

    def _guarded(self, doing: str, act: Callable[[], object]) -> object:
        if self.done:
            return False
        try:
            return act()
        except Refusal as refusal:
            self.say(str(refusal), "bad")
        except Exception:
            self.say(report_fault(doing), "alarm")
        return True

    def _screen(self) -> Screen:
        sight = None
        if self.open_game:
            log = partial(backwards, self.game.history, self.position - self._log_back, players=self.hidden)
            sight = Sight(self._view, self._before, self.ship, log)
        status = Span(" players' view ", "flag") if self.hidden and self.past is None else self.status
        message = self._public_message if self.hidden else self._message
        return Screen(sight, status, message, self.mode.prompt(self), self.touch, self._page)

    @property
    def dock_width(self) -> int:
        return self.size[0] - DOCK_MARGINS

    @property
    def sheet_width(self) -> int:
        return self.size[0] - FRAME_COLUMNS

    @property
    def sheet_height(self) -> int:
        return max(sheet_room(self._screen(), *self.size), 1)

    def picture(self) -> list[Line]:
        try:
            return compose(self._screen(), *self.size)
        except Exception:
            self.pop()
            fault = line(Span(report_fault("drawing"), "alarm"))
            return compose(Screen(None, self.status, fault, Prompt(), touch=False), *self.size)
