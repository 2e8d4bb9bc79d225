"""The DM's page without its socket: it hears what the page says, and gives the page to show."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from secrets import randbelow
from time import time

from cattrs import BaseValidationError, structure_attrs_fromtuple

from engine.errors import Refusal
from engine.game.game import report_fault
from engine.log import disk
from engine.views.recap import BREAK
from saltmarsh_tui.desk.controller import Controller
from saltmarsh_tui.desk.core.host import Host
from saltmarsh_tui.desk.screens import start, where
from saltmarsh_tui.desk.screens.transfers import clear_transfers, transfer_path
from saltmarsh_tui.desk.shown.display import Menu, Message
from saltmarsh_tui.desk.shown.taps import TAPS, DownloadTap, KeyTap, LineTap, Tap, TextTap, UploadTap
from saltmarsh_tui.preferences import Preferences
from saltmarsh_tui.web.chart import Zoom
from saltmarsh_tui.web.dm_page import PAD_KEYS, dm_page

ENTRIES_AT_A_TIME = 20


def _tap_from(said: list[object]) -> Tap | None:
    with suppress(BaseValidationError, LookupError, TypeError, ValueError, OverflowError):
        tap: Tap = structure_attrs_fromtuple(tuple(said[1:]), TAPS[str(said[0])])
        return None if isinstance(tap, UploadTap | DownloadTap) else tap  # a page does not choose paths
    return None


def _types(tap: Tap) -> bool:
    return isinstance(tap, LineTap | TextTap) or (isinstance(tap, KeyTap) and tap.key in (*PAD_KEYS, "enter"))


class Tablet:
    """Each screen has a number, and a tap bears that of the screen on which it was made."""

    def __init__(self, save: Path | None, reach: list[Path], host: Host | None = None) -> None:
        self.desk = Controller(Preferences.load(), touch=True, reach=reach, host=host)
        self.screen = self._typing_since = randbelow(2**40)  # so that no page from before a restart has it
        self.download: DownloadTap | None = None  # the last file offered
        self._offer = Message()  # that offered it
        self._frame: Zoom | None = None  # of the chart, if the DM has zoomed or panned
        self._entries = ENTRIES_AT_A_TIME
        self._said = Message(), 0  # and on which screen
        self._last_used = time()
        self.open(save)

    def open(self, save: Path | None) -> None:
        """Afresh, from its file."""
        self.desk.close()
        self._moved_on()
        self.desk.modes.reset(start.Start(self.desk))
        try:
            if save:
                start.play(self.desk, save)
        except Refusal as refusal:
            self.desk.say(str(refusal), "bad")

    @property
    def save(self) -> Path | None:
        return self.desk.game.save.path.resolve() if self.desk.open_game else None

    @property
    def file_wanted(self) -> UploadTap | None:
        menu = self.desk.display().prompt.overlay
        taps = [item.tap for item in menu.items] if isinstance(menu, Menu) else []
        return next((tap for tap in taps if isinstance(tap, UploadTap)), None)

    def takes(self, size: int) -> bool:
        """Whether a file of that size is wanted now. One past the limit is refused unread."""
        if (wanted := self.file_wanted) and size > wanted.most:
            self.desk.say(f"That file is larger than the limit of {wanted.most // 1_000_000} MB.", "bad")
            return False
        return wanted is not None

    def receive(self, screen: int, name: str, data: bytes) -> None:
        """The desk says what came of it."""
        try:
            path = transfer_path(name)
            with disk.refusing("write", path):
                path.write_bytes(data)
            self.tap(screen, UploadTap(len(data), str(path)))
        except Refusal as refusal:
            self.desk.say(str(refusal), "bad")

    def close(self) -> None:
        self.desk.close()
        clear_transfers()

    def hear(self, kind: str, detail: object) -> None:
        """Keys come in order from a keyboard, and so are never out of date."""
        save, self._last_used = self.save, time()
        match kind, detail:
            case "key", str(key):
                self.desk.press(key)
                self._moved_on()
            case "paste", str(text):
                self.desk.paste(text)
                self._moved_on()
            case "tap", [int(screen), list(said)] if tap := _tap_from(said):
                self.tap(screen, tap)
            case "frame", frame:
                self._frame = Zoom.read(frame)
            case "earlier", _:
                self._entries += 5 * ENTRIES_AT_A_TIME
        if self.save != save:
            self._frame, self._entries = None, ENTRIES_AT_A_TIME

    def tap(self, screen: int, tap: Tap) -> None:
        """One made for an earlier screen is dropped. But a number may be tapped faster than its digits come back."""
        if screen == self.screen or (_types(tap) and self._typing_since <= screen < self.screen):
            said = self.desk.message
            self.desk.tap(tap)
            if self.desk.message is said and said.tone == "bad" and not (_types(tap) or self.desk.hidden):
                self.desk.say("")  # the DM has gone on to something else
            self._moved_on(typing=_types(tap) and tap != KeyTap("enter") and bool(self.desk.display().prompt.input))

    def tick(self) -> bool:
        """Returns whether there is something new to show."""
        mode = self.desk.modes.top
        news = self.desk.tick()
        if self.desk.modes.top is not mode:
            self._moved_on()
        return news

    def _moved_on(self, *, typing: bool = False) -> None:
        self.screen += 1
        if not typing:
            self._typing_since = self.screen

    def _offers_a_new_file(self, message: Message) -> bool:
        if message is self._offer or not (message.button and isinstance(message.button.tap, DownloadTap)):
            return False
        self._offer, self.download = message, message.button.tap
        return True

    def page(self) -> dict[str, object]:
        if time() - self._last_used > BREAK.total_seconds() and self.desk.modes.top is self.desk.table:
            self._last_used = time()  # the server was left running since last week
            where.welcome_back(self.desk)
            self._moved_on()
        display = self.desk.display()
        download = self._offers_a_new_file(display.message)
        if display.message is not self._said[0]:
            self._said = display.message, self.screen
        scrolls, self.desk.scrolls = self.desk.scrolls, []
        draw = partial(dm_page, self.desk, frame=self._frame, entries=self._entries, news=self._said[1] == self.screen)
        try:
            html = draw(display)
        except Exception:  # the buttons must still show, so that the DM can undo or leave
            self.desk.say(report_fault("drawing the page"), "alarm")
            self.desk.modes.close()
            html = draw(self.desk.display()._replace(panes=None))
        return {"html": html, "screen": self.screen, "scrolls": scrolls, "download": download}
