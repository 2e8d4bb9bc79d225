"""The dashboard as it stood at any entry. Looking never writes."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from attrs import evolve

from engine.errors import Refusal
from engine.game import Game
from engine.game.editing import describe_branches
from engine.views.log import lines_of
from engine.words import folded, whole
from engine.work import Work, finish
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.commands.playing import do, in_sentences
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.mode import BACK, Mode, scrolled
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.modes.page import PageMode, paragraphs
from saltmarsh_tui.desk.modes.working import work_on
from saltmarsh_tui.desk.screens.replay_steps import ReplaySteps, tracing_steps
from saltmarsh_tui.desk.shown.display import Prompt, TimelineBar
from saltmarsh_tui.desk.shown.pages import KeyList
from saltmarsh_tui.desk.shown.taps import EntryTap, Hint, Item, Tap, TimelineTap

TICKS_A_STEP = 7
STEPS = {**dict.fromkeys(("j", " ", "right", "down", "enter"), 1), **dict.fromkeys(("k", "left", "up"), -1)}
LEAPS = {"t": ("turn",), "r": ("round", "fight"), "l": ("leg", "voyage", "fight")}
AS_BUTTONS = "kpjg#GT/tRnrLBlbh.M"  # in rows of three, with the way back on the left
KEYS = (
    Hint("j", "next", "The next entry; also Space or →"),
    Hint("k", "back", "The entry before; also ←"),
    Hint("g", "first", "The first entry"),
    Hint("G", "last", "The last entry"),
    Hint("p", "play", "Play, or pause"),
    Hint("M", "chart", "Bring up the chart's picture, or put it away"),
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
    def __init__(self, desk: Desk, steps: ReplaySteps, position: int) -> None:
        self.steps = steps
        self.live = desk.current.playing  # whether the game is open for play beneath this
        self.sought = ""
        self._waited = 0
        self.step = steps.step_at(position)
        self.go(desk, self.step)

    def _told(self, desk: Desk, step: int) -> list[str]:
        position = self.steps.entries[step - 1]
        return [each.text for each in lines_of(desk.game.history.entry(position), position, players=desk.hidden)]

    def go(self, desk: Desk, step: int) -> None:
        step = clamp(step, 1, len(self.steps))
        one_step, self.step = abs(step - self.step) == 1, step
        desk.viewport.past = self.steps.position_of(step)
        desk.viewport.refresh(mark_changes=one_step)
        desk.say(in_sentences(self._told(desk, step)) if step else "The log is empty.")

    def prompt(self, desk: Desk) -> Prompt:
        timeline, ship = self.steps.timeline, desk.viewport.ship
        track = timeline.ships.get(ship.id) if ship else None
        bar = TimelineBar(timeline, track, self.step, len(self.steps), desk.view.question)
        hints = [evolve(each, label="pause") if each.key == "p" and self.ticks else each for each in KEYS]
        hints = [each for each in hints if each.key != "M" or desk.view.chart]
        if desk.touch:
            hints.sort(key=lambda hint: AS_BUTTONS.index(hint.key))
        leave = Hint("q", "back to now" if self.live else "quit")
        return Prompt(hints, [leave] if desk.touch else [Hint("?", "keys"), leave], timeline=bar, asks=False)

    def tick(self, desk: Desk) -> bool:
        if not self.ticks:
            return False
        self._waited = (self._waited + 1) % TICKS_A_STEP
        if not self._waited:
            self.go(desk, self.step + 1)
            self.ticks = self.step < len(self.steps)
        return not self._waited

    def scroll(self, desk: Desk, rows: int) -> None:
        self.go(desk, self.step + rows)

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, TimelineTap):
            self.go(desk, tap.position)
        elif isinstance(tap, EntryTap):
            self.go(desk, self.steps.step_at(tap.position))

    def _leap(self, desk: Desk, key: str) -> None:
        stops = [mark.position for mark in self.steps.timeline.marks if mark.kind in LEAPS[key.lower()]]
        if key.islower():
            self.go(desk, min((stop for stop in stops if stop > self.step), default=len(self.steps)))
        else:
            self.go(desk, max((stop for stop in stops if stop < self.step), default=1))

    def _searching(self, desk: Desk) -> Work[None]:
        count = len(self.steps)
        for done, step in enumerate(chain(range(self.step + 1, count + 1), range(1, self.step + 1))):
            if any(folded(self.sought) in folded(text) for text in self._told(desk, step)):
                self.go(desk, step)
                return
            yield done / count
        raise Refusal(f"The log never says “{self.sought}”.")

    def _search(self, desk: Desk, text: str) -> None:
        self.sought = text
        work_on(desk, "Searching the log", self._searching(desk))

    def _return(self, desk: Desk, verb: str = "", /, **values: object) -> None:
        """Back to the table, taking the save for writing if it was only being read; and then that command."""
        if self.live:
            desk.viewport.past = None
            desk.viewport.refresh(mark_changes=False)
            desk.modes.reset(desk.table)
            desk.say("")
        else:
            desk.open(Game.open(desk.game.save.path), desk.table)
        if verb and do(desk, verb, None, **values):
            way_back = f"{desk.name_of('replay')}, then {'“branches”' if desk.touch else 'B'}, goes back to it"
            desk.say(f"Playing on from here. The line that you left is kept: {way_back}.")

    def _branches(self, desk: Desk) -> None:
        if desk.hidden:
            raise Refusal(f"Not while secrets are hidden. Press {desk.name_of('hide')} to show them.")
        if not (branches := describe_branches(desk.game)):
            raise Refusal("There are no other branches.")
        items = [
            Item(f"branch {n}", partial(self._return, desk, "return", branch=n), detail=text)
            for n, text in enumerate(branches, 1)
        ]
        desk.modes.open(MenuMode("Go back to", items, in_order=True))

    def _ask_which_entry(self, desk: Desk, begun: str = "") -> None:
        def jump(text: str) -> None:
            self.go(desk, whole(text, 1, len(self.steps), "An entry"))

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
        verb = "branch" if self.step < len(self.steps) else ""
        words = ["The game goes on from this moment. What came after stays in the save, and can be gone back to."]
        accept = Item("play on", partial(self._return, desk, verb, entry=desk.viewport.position), "enter")
        desk.modes.open(PageMode("Play on from here?", paragraphs(words), [accept], insists=True))

    def _switch_secrets(self, desk: Desk) -> None:
        """Hiding cannot wait for the work, nor be cancelled."""
        opening = _opening(desk, desk.viewport.position, players=not desk.hidden)
        if desk.hidden:
            work_on(desk, "Reading the log", opening)
        else:
            finish(opening)

    def _leave(self, desk: Desk) -> None:
        if self.live:
            self._return(desk)
        else:
            desk.done = True

    def _actions(self, desk: Desk) -> dict[str, Callable[[], object]]:
        return {
            desk.keymap.keys["hide"]: partial(self._switch_secrets, desk),  # unless it means something else here
            **dict.fromkeys(("M", desk.keymap.keys["chart"]), desk.viewport.switch_chart),
            **{key: partial(self.scroll, desk, step) for key, step in STEPS.items()},
            **{key: partial(self._leap, desk, key) for key in (*LEAPS, *map(str.upper, LEAPS))},
            **dict.fromkeys(("g", "home"), partial(self.go, desk, 1)),
            **dict.fromkeys(("G", "end"), partial(self.go, desk, len(self.steps))),
            **dict.fromkeys((".", "tab"), desk.viewport.show_next_ship),
            **dict.fromkeys(("q", *BACK) if self.live else ("q",), partial(self._leave, desk)),
            "#": partial(self._ask_which_entry, desk),
            "/": partial(self._ask_what_to_find, desk),
            "n": partial(self._find_next, desk),
            "b": partial(self._play_on, desk),
            "B": partial(self._branches, desk),
            "h": partial(self._switch_secrets, desk),
            "?": partial(desk.modes.open, PageMode("Replay", KeyList(KEYS))),
        }

    def press(self, desk: Desk, key: str) -> None:
        self.ticks = key == "p" and not self.ticks  # any other key pauses
        if key.isdecimal():
            self._ask_which_entry(desk, key)
        elif action := self._actions(desk).get(key):
            action()
        else:
            scrolled(desk, key, "log")


def _opening(desk: Desk, position: int, *, players: bool) -> Work[None]:
    steps = yield from tracing_steps(desk.game.history, players=players)
    if players != desk.hidden:
        desk.switch_secrets()
    desk.modes.reset(ReplayMode(desk, steps, position))


def open_replay(desk: Desk, position: int = 0) -> None:
    """At that entry, or the last."""
    work_on(desk, "Reading the log", _opening(desk, position or len(desk.game.history), players=desk.hidden))
