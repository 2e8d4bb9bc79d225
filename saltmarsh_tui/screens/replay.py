"""The dashboard as it stood at any entry. Looking never writes."""

from functools import partial
from itertools import chain

from engine.errors import Refusal
from engine.game import Game
from engine.views.log import lines_of
from engine.views.timeline import Timeline, timeline
from engine.words import folded, whole
from saltmarsh_tui.keys.desk import SAVED, Desk, Mode
from saltmarsh_tui.keys.lines import play
from saltmarsh_tui.keys.modes import BACK, Ask, Item, Menu, Page
from saltmarsh_tui.keys.table import Table
from saltmarsh_tui.panes.controls import Hint, menu_rows
from saltmarsh_tui.panes.question import question_rows
from saltmarsh_tui.panes.screen import Prompt
from saltmarsh_tui.panes.text import Span, cut
from saltmarsh_tui.panes.timeline import timeline_rows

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
        self.live, self.sought, self._waited = live, "", 0
        self._timelines: dict[bool, Timeline] = {}

    def timeline(self, desk: Desk) -> Timeline:
        if desk.hidden not in self._timelines:
            self._timelines[desk.hidden] = timeline(desk.game.history, players=desk.hidden)
        return self._timelines[desk.hidden]

    def go(self, desk: Desk, position: int) -> None:
        history = desk.game.history
        position = min(max(position, min(len(history), 1)), len(history))
        afresh, desk.past = abs(position - desk.position) != 1, position
        desk.look(afresh=afresh)
        desk.status = Span(" THE PAST " + f"· entry {position} of {len(history)} " * (not desk.hidden), "alarm")
        told = lines_of(history.entry(position), position, players=desk.hidden) if position else []
        desk.say(" ".join(each.text for each in told) if position else "The log is empty.")

    def prompt(self, desk: Desk) -> Prompt:
        width, line, question = desk.size[0] - 2, self.timeline(desk), desk.view.question
        track = line.ships.get(desk.ship.id) if desk.ship else None
        rows = [cut(question_rows(question, 10_000)[0], width) if question else []] * (desk.size[1] >= 30)
        rows += timeline_rows(line, track, desk.position, len(desk.game.history), width)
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
        history, self.sought = desk.game.history, text or self.sought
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

        if desk.hidden or not (branches := describe_branches(desk.game)):
            raise Refusal("Not while secrets are hidden." if desk.hidden else "There are no other branches.")
        items = [
            Item(f"branch {n}", partial(self._return, desk, f"return {n}"), detail=text)
            for n, text in enumerate(branches, 1)
        ]
        desk.push(Menu("Go back to", items, in_order=True))

    def press(self, desk: Desk, key: str) -> None:
        last, playing, self.ticks = len(desk.game.history), self.ticks, False
        if key in STEPS:
            self.go(desk, desk.position + STEPS[key])
        elif key.lower() in LEAPS:
            self._leap(desk, key)
        elif key in ("g", "home", "G", "end"):
            self.go(desk, 1 if key in ("g", "home") else last)
        elif key == "p":
            self.ticks = not playing
        elif key.isdigit() or key == "#":
            jump = Ask(
                "Entry: ",
                lambda text: self.go(desk, whole(text, 1, last, "An entry")),
                key.strip("#"),
                wants_text=False,
            )
            desk.push(jump)
        elif key == "/" or (key == "n" and not self.sought):
            desk.push(Ask("Search: ", partial(self._search, desk)))
        elif key == "n":
            self._search(desk, "")
        elif key == "b":
            self._return(desk, f"branch {desk.position}" if desk.position < last else "")
        elif key == "B":
            self._branches(desk)
        elif key == "h":
            desk.hide()
            self.go(desk, desk.position)
        elif key in (".", "tab"):
            desk.show_ship()
        elif key == "?":
            desk.push(Page("Replay", partial(menu_rows, KEYS)))
        elif self.live and key in ("q", *BACK):
            self._return(desk)
        elif key == "q":
            desk.done = True


def look_back(desk: Desk, position: int = 0) -> None:
    desk.set_mode(mode := Replay(live=True))
    mode.go(desk, position or desk.position)
