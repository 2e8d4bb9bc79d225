"""Long work: it gets a moment, and if that is not enough it shows its progress and can be cancelled."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import TypeVar

from engine.errors import Refusal
from engine.words import counted
from engine.work import Work
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.mode import Mode
from saltmarsh_tui.desk.shown.display import Prompt
from saltmarsh_tui.desk.shown.pages import Progress
from saltmarsh_tui.desk.shown.taps import Hint

T = TypeVar("T")

FIRST_GO = 0.15  # seconds before any progress is shown
EACH_TICK = 0.08


def _advance(work: Work[object], seconds: float) -> float:
    """How much is done by then. Raises StopIteration if all is."""
    until = monotonic() + seconds
    done = next(work)
    while monotonic() < until:
        done = next(work)
    return done


class WorkingMode(Mode):
    """Keys wait their turn, and then do what they would have done had the work taken no time."""

    ticks = True

    def __init__(self, label: str, work: Work[object], done: float) -> None:
        self.label, self.work, self.done = label, work, done
        self.waiting: list[Callable[[], object]] = []

    def prompt(self, desk: Desk) -> Prompt:
        cancel = Hint("escape" if self.waiting or desk.touch else "backspace", "cancel")
        return Prompt([], [cancel], progress=Progress(self.label, self.done), asks=False)

    def press(self, desk: Desk, key: str) -> None:
        if key == "escape" or (key == "backspace" and not self.waiting):
            self.work.close()
            desk.modes.close()
            dropped = f", and so are the {counted(len(self.waiting), 'key')} typed since" if self.waiting else ""
            desk.say(f"That is cancelled{dropped}. Nothing has changed.", "warn")
        else:
            self.waiting.append(partial(desk.press, key))

    def paste(self, desk: Desk, text: str) -> None:
        self.waiting.append(partial(desk.paste, text))

    def scroll(self, desk: Desk, rows: int) -> None: ...

    def tick(self, desk: Desk) -> bool:
        desk.modes.close()  # the work may end by opening a mode of its own, or by failing
        try:
            self.done = _advance(self.work, EACH_TICK)
            desk.modes.open(self)
            return True
        except StopIteration:
            pass
        except Refusal as refusal:
            desk.say(str(refusal), "bad")
        for typed in self.waiting:
            typed()
        return True


def work_on(desk: Desk, label: str, work: Work[T]) -> T | None:
    """Its result, if it is finished at once. Whatever must follow it belongs at the end of the work itself."""
    try:
        desk.modes.open(WorkingMode(label, work, _advance(work, FIRST_GO)))
    except StopIteration as finished:
        result: T = finished.value
        return result
    return None
