"""The dashboard as it stood at any entry. Looking never writes."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from engine.errors import Refusal
from engine.game import Game
from engine.views.log import lines_of
from engine.views.timeline import Timeline, timeline
from engine.words import folded, whole
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.ask import Ask
from saltmarsh_tui.desk.desk import SAVED, Desk, in_sentences
from saltmarsh_tui.desk.lines import play
from saltmarsh_tui.desk.menus import Item, Menu
from saltmarsh_tui.desk.mode import Mode
from saltmarsh_tui.desk.pages import Page, paragraphs
from saltmarsh_tui.desk.sheets import BACK
from saltmarsh_tui.desk.table import Table
from saltmarsh_tui.terminal.panes.controls import Hint, menu_rows
from saltmarsh_tui.terminal.panes.question import question_rows
from saltmarsh_tui.terminal.panes.screen import ROOMY, Prompt
from saltmarsh_tui.terminal.panes.text import UNLIMITED, Line, Span, cut
from saltmarsh_tui.terminal.panes.timeline import timeline_rows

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


class Replay(Mode):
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
        one_step = abs(position - desk.position) == 1
        desk.past = position
        desk.look(afresh=not one_step)
        where = "" if desk.hidden else f"· entry {position} of {len(history)} "
        desk.status = Span(f" THE PAST {where}", "alarm")
        told = lines_of(history.entry(position), position, players=desk.hidden) if position else []
        desk.say(in_sentences([each.text for each in told]) if position else "The log is empty.")

    def prompt(self, desk: Desk) -> Prompt:
        rows: list[Line] = []
        if desk.size[1] >= ROOMY:  # the row is kept with no question too, so that the panes hold still
            question = desk.view.question
            rows.append(cut(question_rows(question, UNLIMITED)[0], desk.dock_width) if question else [])
        whole_log = self.timeline(desk)
        track = whole_log.ships.get(desk.ship.id) if desk.ship else None
        rows += timeline_rows(whole_log, track, desk.position, len(desk.game.history), desk.dock_width)
        hints = [each._replace(label="pause") if each.key == "p" and self.ticks else each for each in KEYS]
        leave = Hint("q", "back to now" if self.live else "quit")
        return Prompt(hints, [leave] if desk.touch else [Hint("?", "keys"), leave], rows=rows, asks=False)

    def tick(self, desk: Desk) -> bool:
        self._waited = (self._waited + 1) % TICKS_A_STEP
        if not self._waited:
            self.go(desk, desk.position + 1)
            self.ticks = desk.position < len(desk.game.history)
        return not self._waited

    def scroll(self, desk: Desk, rows: int) -> None:
        self.go(desk, desk.position + rows)

    def tap(self, desk: Desk, what: str, detail: str) -> None:
        if what in ("jump", "entry"):
            self.go(desk, int(detail))

    def _leap(self, desk: Desk, key: str) -> None:
        stops = [mark.position for mark in self.timeline(desk).marks if mark.kind in LEAPS[key.lower()]]
        if key.islower():
            self.go(desk, min((stop for stop in stops if stop > desk.position), default=len(desk.game.history)))
        else:
            self.go(desk, max((stop for stop in stops if stop < desk.position), default=1))

    def _search(self, desk: Desk, text: str) -> None:
        history = desk.game.history
        self.sought = text
        for position in chain(range(desk.position + 1, len(history) + 1), range(1, desk.position + 1)):
            told = lines_of(history.entry(position), position, players=desk.hidden)
            if any(folded(self.sought) in folded(each.text) for each in told):
                self.go(desk, position)
                return
        raise Refusal(f"The log never says “{self.sought}”.")

    def _return(self, desk: Desk, line: str = "") -> None:
        """Back to the table, taking the save for writing if it was only being read."""
        desk.seat(desk.game if self.live else Game.open(desk.game.save.path), Table(), SAVED)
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
        desk.push(Menu("Go back to", items, in_order=True))

    def _ask_which_entry(self, desk: Desk, begun: str = "") -> None:
        def jump(text: str) -> None:
            self.go(desk, whole(text, 1, len(desk.game.history), "An entry"))

        desk.push(Ask("Entry: ", jump, begun, wants_text=False))

    def _ask_what_to_find(self, desk: Desk) -> None:
        desk.push(Ask("Search: ", partial(self._search, desk)))

    def _find_next(self, desk: Desk) -> None:
        if self.sought:
            self._search(desk, self.sought)
        else:
            self._ask_what_to_find(desk)

    def _play_on(self, desk: Desk) -> None:
        """The one key here that leads to writing, so it asks."""
        line = f"branch {desk.position}" if desk.position < len(desk.game.history) else ""
        words = ["The game goes on from this moment. What came after stays in the save, and can be gone back to."]
        accept = Item("play on", partial(self._return, desk, line), "enter")
        desk.push(Page("Play on from here?", paragraphs(words), [accept], insists=True))

    def _hide(self, desk: Desk) -> None:
        desk.hide()
        self.go(desk, desk.position)

    def _leave(self, desk: Desk) -> None:
        if self.live:
            self._return(desk)
        else:
            desk.done = True

    def _deeds(self, desk: Desk) -> dict[str, Callable[[], object]]:
        return {
            **{key: partial(self.scroll, desk, step) for key, step in STEPS.items()},
            **{key: partial(self._leap, desk, key) for key in (*LEAPS, *map(str.upper, LEAPS))},
            **dict.fromkeys(("g", "home"), partial(self.go, desk, 1)),
            **dict.fromkeys(("G", "end"), partial(self.go, desk, len(desk.game.history))),
            **dict.fromkeys((".", "tab"), desk.show_ship),
            **dict.fromkeys(("q", *BACK) if self.live else ("q",), partial(self._leave, desk)),
            "#": partial(self._ask_which_entry, desk),
            "/": partial(self._ask_what_to_find, desk),
            "n": partial(self._find_next, desk),
            "b": partial(self._play_on, desk),
            "B": partial(self._branches, desk),
            "h": partial(self._hide, desk),
            "?": partial(desk.push, Page("Replay", partial(menu_rows, KEYS))),
        }

    def press(self, desk: Desk, key: str) -> None:
        self.ticks = key == "p" and not self.ticks  # any other key pauses
        if key.isdigit():
            self._ask_which_entry(desk, key)
        elif deed := self._deeds(desk).get(key):
            deed()


def look_back(desk: Desk, position: int = 0) -> None:
    desk.set_mode(mode := Replay(live=True))
    mode.go(desk, position or desk.position)
