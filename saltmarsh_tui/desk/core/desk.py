"""As much of the desk as a screen needs. It knows of no screen, and of no hotkey in particular."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Self

from engine.commands.parser import find_verb, split
from engine.errors import Refusal
from engine.game import Game
from engine.game.game import report_fault
from engine.model.campaign import Campaign
from engine.model.ship import Ship
from engine.views.table import View
from engine.words import printable
from saltmarsh_tui.desk.core.host import Host
from saltmarsh_tui.desk.core.keymap import Keymap
from saltmarsh_tui.desk.core.mode import Mode, ModeStack
from saltmarsh_tui.desk.core.open_game import OpenGame
from saltmarsh_tui.desk.core.viewport import Viewport
from saltmarsh_tui.desk.shown.display import Message, Scroll, Tone
from saltmarsh_tui.desk.shown.taps import CommandTap, Hint, HotkeyTap, KeyTap, ShipTap, Tap, TargetTap, VesselTap
from saltmarsh_tui.preferences import Preferences, recall, remember

QUIT_KEYS = ("ctrl+c", "ctrl+q")
PASSING = ("bad", "faint")  # a refusal or a tip goes when the menu or the line that it stood beside closes


class Desk:
    def __init__(
        self,
        preferences: Preferences,
        keymap: "Keymap[Desk]",
        table: Mode,
        touch: bool,
        reach: list[Path] | None,
        host: Host,
    ) -> None:
        self.preferences, self.keymap, self.table = preferences, keymap, table
        self.touch, self.reach, self.host = touch, reach, host
        self.modes: ModeStack = ModeStack([Mode()])
        self.open_game: OpenGame | None = None
        self.scrolls: list[Scroll] = []  # whoever draws carries these out, and clears the list
        self.done = False
        self.pointing = False  # whether what is being done was tapped, and not typed
        self._at_the_command_line = False  # only there does advice spell a command
        self._hides_secrets = False  # in case it cannot be remembered on disk
        self._message = self._public_message = Message()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self.open_game:
            self.open_game.close()
        self.open_game = None

    def press(self, key: str) -> None:
        if key in QUIT_KEYS:
            self.quit()
        else:
            self._guarded(f"key {key}", partial(self.modes.top.press, self, key))

    def paste(self, text: str) -> None:
        self._guarded("paste", partial(self.modes.top.paste, self, text))

    def tap(self, tap: Tap) -> None:
        self.pointing = True
        self._guarded(repr(tap), partial(self._tap, tap))
        self.pointing = False

    def _tap(self, tap: Tap) -> None:
        if isinstance(tap, KeyTap):
            self.press(tap.key)
        elif isinstance(tap, HotkeyTap | CommandTap):
            if self.at_the_table:
                self.modes.reset(self.table)
                self.table.tap(self, tap)
        elif isinstance(tap, ShipTap) and self.open_game:
            self.viewport.show_ship(tap.id)
        elif isinstance(tap, VesselTap) and self.open_game:
            shown, choosing = self.viewport.ship, len(self.modes) > 1
            turns = not choosing and shown and shown.id != tap.id and tap.id in self.campaign.ships
            self._tap(ShipTap(tap.id) if turns else TargetTap(tap.id))
        else:
            self.modes.top.tap(self, tap)

    def _guarded(self, doing: str, act: Callable[[], object]) -> object:
        if self.done:
            return False
        mode, said = self.modes.top, self._message
        self._at_the_command_line = mode.takes_commands
        try:
            result = act()
        except Refusal as refusal:
            self._explain(refusal)
        except Exception:
            self.say(report_fault(doing), "alarm")
        else:
            if self._message is said and said.tone in PASSING and mode not in self.modes:
                self.say("")
            return result
        return True

    @property
    def at_the_table(self) -> bool:
        """Whether a game is being played, with nothing over it that a hotkey's button may not close."""
        return self.modes[0] is self.table and not self.modes.top.ticks

    @property
    def message(self) -> Message:
        return self._public_message if self.hidden else self._message

    @property
    def served(self) -> bool:
        return self.reach is not None

    def name_of(self, id: str) -> str:
        """What a message calls a hotkey: its key, or its button."""
        if not self.touch:
            return self.keymap.name(id)
        return f"“{'done' if id == 'enter' else self.keymap.hotkeys[id].label}”"

    @property
    def current(self) -> OpenGame:
        if not self.open_game:
            raise Refusal("No campaign is open.")
        return self.open_game

    @property
    def game(self) -> Game:
        return self.current.game

    @property
    def viewport(self) -> Viewport:
        return self.current.viewport

    @property
    def campaign(self) -> Campaign:
        return self.viewport.campaign

    @property
    def view(self) -> View:
        return self.viewport.view

    @property
    def hidden(self) -> bool:
        return self.open_game is not None and self.viewport.hidden

    @property
    def shown(self) -> Ship:
        """The ship in the panes."""
        if not self.viewport.ship:
            raise Refusal(f"There is no ship yet. Press {'“new ship”' if self.touch else 'Enter'} to name one.")
        return self.campaign.ships[self.viewport.ship.id]

    def open(self, game: Game, mode: Mode, *, hidden: bool = False) -> None:
        """Put a campaign on the desk in place of the last."""
        self.close()
        game.reach = self.reach
        viewport = Viewport(game, hidden=hidden or self._hides_secrets or bool(recall("hidden")))
        self.open_game = OpenGame(game, viewport, playing=mode is self.table)
        self.modes.reset(mode)
        self.say("")

    def switch_secrets(self) -> None:
        """Hidden, they stay so in every campaign and after a restart."""
        self._hides_secrets = self.viewport.hidden = not self.hidden
        for campaign in [self.game.save.campaign] if self.hidden else recall("hidden"):
            remember("hidden", campaign, keep=self.hidden)
        self.viewport.refresh(mark_changes=False)
        if self.hidden:
            self.current.objected_to = None
            self._public_message = Message()

    def say(self, text: str, tone: Tone = "plain", *, public: str | None = None, button: Hint | None = None) -> None:
        """While secrets are hidden, `public` stands in for a message that was not made from `campaign` or `view`."""
        message = Message(printable(text), tone, button=button)
        self.post(message, message if public is None else Message(printable(public), tone))

    def post(self, message: Message, public: Message) -> None:
        self._message, self._public_message = message, public

    def refuse(self, refusal: Refusal) -> None:
        """Pass on a refusal of the game's, which knows every secret."""
        self._explain(refusal, public=f"That cannot be done now; {self.name_of('hide')} shows why.")

    def _explain(self, refusal: Refusal, public: str | None = None) -> None:
        verb = find_verb(split(refusal.line))[0] if refusal.line else None
        if verb and self.served:
            remedy = Hint("", refusal.remedy.lower(), tap=CommandTap(verb.name))
            self.say(refusal.reason, "bad", public=public, button=remedy)
        elif verb and not self._at_the_command_line:
            way = f"press {self.name_of('palette')} and search for “{verb.label}”"
            self.say(f"{refusal.reason} {refusal.remedy}: {way}.", "bad", public=public)
        else:
            self.say(str(refusal), "bad", public=public)

    def use_hotkey(self, id: str) -> None:
        hotkey = self.keymap.hotkeys[id]
        if hotkey.secret and self.hidden:
            self.say(f"Not while secrets are hidden. Press {self.name_of('hide')} to show them.", "warn")
        else:
            if self.open_game:
                self.open_game.waived = ""  # whatever it was for has been given up
            hotkey.run(self)

    def quit(self) -> None:
        if self.served:
            self.host.end_the_evening(self)
        else:
            self.done = True
