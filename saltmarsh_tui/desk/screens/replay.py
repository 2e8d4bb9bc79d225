"""The dashboard as it stood at any entry. Looking never writes."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from attrs import evolve

from engine.errors import Refusal
from engine.game import Game
from engine.views.log import lines_of
from engine.views.timeline import Timeline, timeline
from engine.words import folded, whole
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.display import EntryTap, Hint, KeyList, Prompt, Tap, TimelineBar, TimelineTap
from saltmarsh_tui.desk.modes.base import BACK, Mode
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import Item, MenuMode
from saltmarsh_tui.desk.modes.page import PageMode, paragraphs
from saltmarsh_tui.desk.playing import play
from saltmarsh_tui.desk.saving import in_sentences

TICKS_A_STEP = 7
STEPS = {**dict.fromkeys(("j", " ", "right", "down", "enter"), 1), **dict.fromkeys(("k", "left", "up"), -1)}
LEAPS = {"t": ("turn",), "r": ("round", "fight"), "l": ("leg", "voyage", "fight")}
KEYS = (
    Hint("j", "next", "The next entry; also Space or →"),
    Hint("k", "back", "The entry before; also ←"),
    Hint("g", "first", "The first entry"),
    Hint("G", "last", "The last entry"),
    Hint("p", "play", "Play, or pause"),
    Hint("b", "play on", "Play on from here, on a new branch"),
    Hint("t", "turn", "The next turn"),
    Hint("r", "round", "The next round"),
    Hint("l", "leg", "The next leg or fight"),
    Hint("/", "search", "Search the log"),
    Hint("T", "turn back", "The turn before"),
    Hint("R", "round back", "The round before"),
    Hint("L", "leg back", "The leg or fight before"),
    Hint("n", "find next", "The next match"),
    Hint("#", "jump", "Jump to an entry; typing its number is enough"),
    Hint("B", "branches", "Go back to a line of play that was left"),
    Hint("h", "hide/show", "Hide secrets, or show them"),
    Hint(".", "next ship", "Show the next ship"),
)


class ReplayMode(Mode):
    def __init__(self, *, live: bool) -> None:
        """`live` means that the game is open for play beneath this."""
        self.live = live
        self.sought = ""
        self._waited = 0
        self._timelines: dict[bool, Timeline] = {}

    def timeline(self, desk: Desk) -> Timeline:
        if desk.hidden not in self._timelines:
            self._timelines[desk.hidden] = timeline(desk.game.history, players=desk.hidden)
        return self._timelines[desk.hidden]

    def go(self, desk: Desk, position: int) -> None:
        history = desk.game.history
        position = clamp(position, 1, len(history))
        one_step = abs(position - desk.viewport.position) == 1
        desk.viewport.past = position
        desk.viewport.refresh(mark_changes=one_step)
        told = lines_of(history.entry(position), position, players=desk.hidden) if position else []
        desk.say(in_sentences([each.text for each in told]) if position else "The log is empty.")

    def prompt(self, desk: Desk) -> Prompt:
        whole_log = self.timeline(desk)
        track = whole_log.ships.get(desk.viewport.ship.id) if desk.viewport.ship else None
        bar = TimelineBar(whole_log, track, desk.viewport.position, len(desk.game.history), desk.view.question)
        hints = [evolve(each, label="pause") if each.key == "p" and self.ticks else each for each in KEYS]
        leave = Hint("q", "back to now" if self.live else "quit")
        return Prompt(hints, [leave] if desk.touch else [Hint("?", "keys"), leave], timeline=bar, asks=False)

    def tick(self, desk: Desk) -> bool:
        self._waited = (self._waited + 1) % TICKS_A_STEP
        if not self._waited:
            self.go(desk, desk.viewport.position + 1)
            self.ticks = desk.viewport.position < len(desk.game.history)
        return not self._waited

    def scroll(self, desk: Desk, rows: int) -> None:
        self.go(desk, desk.viewport.position + rows)

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, TimelineTap | EntryTap):
            self.go(desk, tap.position)

    def _leap(self, desk: Desk, key: str) -> None:
        stops = [mark.position for mark in self.timeline(desk).marks if mark.kind in LEAPS[key.lower()]]
        if key.islower():
            self.go(
                desk, min((stop for stop in stops if stop > desk.viewport.position), default=len(desk.game.history))
            )
        else:
            self.go(desk, max((stop for stop in stops if stop < desk.viewport.position), default=1))

    def _search(self, desk: Desk, text: str) -> None:
        history = desk.game.history
        self.sought = text
        for position in chain(
            range(desk.viewport.position + 1, len(history) + 1), range(1, desk.viewport.position + 1)
        ):
            told = lines_of(history.entry(position), position, players=desk.hidden)
            if any(folded(self.sought) in folded(each.text) for each in told):
                self.go(desk, position)
                return
        raise Refusal(f"The log never says “{self.sought}”.")

    def _return(self, desk: Desk, line: str = "") -> None:
        """Back to the table, taking the save for writing if it was only being read."""
        if self.live:
            desk.viewport.past = None
            desk.viewport.refresh(mark_changes=False)
            desk.modes.reset(desk.table)
        else:
            desk.open(Game.open(desk.game.save.path), desk.table)
        if not line:
            desk.say("")
        elif play(desk, line):
            desk.say("Playing on from here. The line that you left is kept: r, then B, goes back to it.")

    def _branches(self, desk: Desk) -> None:
        from engine.game.editing import describe_branches

        if desk.hidden:
            raise Refusal("Not while secrets are hidden.")
        if not (branches := describe_branches(desk.game)):
            raise Refusal("There are no other branches.")
        items = [
            Item(f"branch {n}", partial(self._return, desk, f"return {n}"), detail=text)
            for n, text in enumerate(branches, 1)
        ]
        desk.modes.open(MenuMode("Go back to", items, in_order=True))

    def _ask_which_entry(self, desk: Desk, begun: str = "") -> None:
        def jump(text: str) -> None:
            self.go(desk, whole(text, 1, len(desk.game.history), "An entry"))

        desk.modes.open(InputMode("Entry: ", jump, begun, keyboard=False))

    def _ask_what_to_find(self, desk: Desk) -> None:
        desk.modes.open(InputMode("Search: ", partial(self._search, desk)))

    def _find_next(self, desk: Desk) -> None:
        if self.sought:
            self._search(desk, self.sought)
        else:
            self._ask_what_to_find(desk)

    def _play_on(self, desk: Desk) -> None:
        """The one key here that leads to writing, so it asks."""
        line = f"branch {desk.viewport.position}" if desk.viewport.position < len(desk.game.history) else ""
        words = ["The game goes on from this moment. What came after stays in the save, and can be gone back to."]
        accept = Item("play on", partial(self._return, desk, line), "enter")
        desk.modes.open(PageMode("Play on from here?", paragraphs(words), [accept], insists=True))

    def _hide(self, desk: Desk) -> None:
        desk.switch_secrets()
        self.go(desk, desk.viewport.position)

    def _leave(self, desk: Desk) -> None:
        if self.live:
            self._return(desk)
        else:
            desk.done = True

    def _actions(self, desk: Desk) -> dict[str, Callable[[], object]]:
        return {
            **{key: partial(self.scroll, desk, step) for key, step in STEPS.items()},
            **{key: partial(self._leap, desk, key) for key in (*LEAPS, *map(str.upper, LEAPS))},
            **dict.fromkeys(("g", "home"), partial(self.go, desk, 1)),
            **dict.fromkeys(("G", "end"), partial(self.go, desk, len(desk.game.history))),
            **dict.fromkeys((".", "tab"), desk.viewport.show_next_ship),
            **dict.fromkeys(("q", *BACK) if self.live else ("q",), partial(self._leave, desk)),
            "#": partial(self._ask_which_entry, desk),
            "/": partial(self._ask_what_to_find, desk),
            "n": partial(self._find_next, desk),
            "b": partial(self._play_on, desk),
            "B": partial(self._branches, desk),
            "h": partial(self._hide, desk),
            "?": partial(desk.modes.open, PageMode("Replay", KeyList(KEYS))),
        }

    def press(self, desk: Desk, key: str) -> None:
        self.ticks = key == "p" and not self.ticks  # any other key pauses
        if key.isdigit():
            self._ask_which_entry(desk, key)
        elif action := self._actions(desk).get(key):
            action()


def look_back(desk: Desk, position: int = 0) -> None:
    desk.modes.reset(mode := ReplayMode(live=True))
    mode.go(desk, position or desk.viewport.position)
