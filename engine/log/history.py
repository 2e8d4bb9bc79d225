"""The tree of entries in a save, the line through it that is being played, and the state at any point of that line."""

import json
import re
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from cattrs.errors import ForbiddenExtraKeysError

from engine.errors import NotUnderstood, SaveError
from engine.events import apply
from engine.events.facts import FACTS
from engine.log.entries import Entry
from engine.log.formats import Stored, opening
from engine.model.campaign import Campaign
from engine.model.plain import Plain
from engine.model.soundness import campaign_from
from engine.model.tagged import TAG
from engine.words import counted, listed

CHECKPOINT = 32  # the state is kept this often, so a look at any entry folds fewer than this many
ENTRY = re.compile(rb'\{"id":\d+,(?:"format":\d+,)?"parent":(\d+),("draft")?')


class Move(NamedTuple):
    """One undo step: where it takes the head, what made it, and the entries that a correction struck out."""

    head: int
    why: str = "play"  # or auto, correct or branch
    struck: tuple[tuple[int, int], ...] = ()  # the origin of the entry before it, and its own id


@contextmanager
def _trusting_the_save() -> Iterator[None]:
    try:
        yield
    except ForbiddenExtraKeysError as error:
        raise SaveError(
            f"The save holds {listed(sorted(error.extra_fields))}, which this Saltmarsh does not know."
        ) from error
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise SaveError(f"The save holds an entry that Saltmarsh did not write ({error!r}).") from error


class History:
    def __init__(self, lines: list[bytes], header: bytes) -> None:
        self.lines = lines  # the save's own list, which grows in place
        self.line: list[int] = []  # the ids that lead to the head, first to last
        self.done: list[Move] = []
        self.undone: list[Move] = []
        self._corrections: list[Move] = []  # those of `done` that struck something out
        self._left: dict[int, None] = {}  # the last entries of lines that were left, oldest first
        self._parent, self._depth = array("l", [0]), array("l", [0])
        with _trusting_the_save():
            self._states = {0: opening(header)}
        self._latest = (0, self._states[0])
        self.catch_up()

    @property
    def head(self) -> int:
        return self.line[-1] if self.line else 0

    @property
    def next_id(self) -> int:
        return len(self.lines) + 1

    def __len__(self) -> int:
        return len(self.line)

    def catch_up(self) -> None:
        """Take in the lines that have been added to the save."""
        with _trusting_the_save():
            for id in range(len(self._parent), self.next_id):
                entry = ENTRY.match(self.lines[id - 1])
                parent = int(entry[1]) if entry else 0
                self._depth.append(self._depth[parent] + 1 if entry else 0)
                self._parent.append(parent)
                if not entry:
                    self._move(json.loads(self.lines[id - 1]))
                elif not entry[2]:
                    self._step(id, Move(self.head, "play" if parent == self.head else "branch"))

    def _move(self, record: dict[str, Any]) -> None:
        head, why, was = record["head"], record["why"], self.head
        if head == was:  # `repair` puts these in place of lost lines
            return
        if why == "undo":
            move = self.done.pop() if self.done else Move(head)
            if move.struck:
                self._corrections.pop()
            self.undone.append(move._replace(head=was))
            self._go(head, move)
        elif why == "redo":
            move = self.undone.pop() if self.undone else Move(head)
            self._do(head, move._replace(head=was))
        else:
            self._step(head, Move(was, why, tuple(map(tuple, record.get("struck", ())))))

    def _step(self, head: int, move: Move) -> None:
        self.undone.clear()
        self._do(head, move)

    def _do(self, head: int, move: Move) -> None:
        self.done.append(move)
        if move.struck:
            self._corrections.append(move)
        self._go(head, move)

    def on_line(self, id: int) -> bool:
        depth = self._depth[id]
        return not id or (0 < depth <= len(self.line) and self.line[depth - 1] == id)

    def _go(self, head: int, move: Move) -> None:
        was, new = self.head, []
        self._left.pop(head, None)
        while not self.on_line(head):
            new.append(head)
            head = self._parent[head]
        self.line[self._depth[head] :] = reversed(new)
        if move.why == "branch" and not self.on_line(was):
            self._left[was] = None

    def by_id(self, id: int) -> Entry:
        with _trusting_the_save():
            return Entry.read(self.lines[id - 1])

    def entry(self, position: int) -> Entry:
        """Positions count along the line from 1."""
        return self.by_id(self.line[position - 1])

    def telling_of(self, *sorts: type) -> Iterator[Entry]:
        """The entries that have such a fact, the latest first. No other is read."""
        names = "|".join(name for name, sort in FACTS.by_name.items() if sort in sorts)
        tagged = re.compile(f'"{TAG}":"({names})"'.encode())
        return (self.by_id(id) for id in reversed(self.line) if tagged.search(self.lines[id - 1]))

    def check_position(self, position: int, *, first: int = 1) -> None:
        if not first <= position <= len(self):
            raise NotUnderstood(f"There is no entry {position}: the log has {counted(len(self), 'entry', 'entries')}.")

    def position_of(self, id: int) -> int:
        return self._depth[id]

    def state(self, position: int) -> Plain:
        """The state after that many entries, in today's format. Only `apply` runs here, and never a rule."""
        start = position
        while (id := self.line[start - 1] if start else 0) not in self._states and id != self._latest[0]:
            start -= 1
        stored = self._states.get(id, self._latest[1])
        with _trusting_the_save():
            for depth, id in enumerate(self.line[start:position], start + 1):
                record = json.loads(self.lines[id - 1])
                format = record.get("format", 1)
                stored = Stored(format, apply(stored.upgraded(format), record["changes"]))
                if not depth % CHECKPOINT:
                    self._states[id] = stored
            self._latest = (id, stored)
            return stored.upgraded()

    def campaign(self, position: int) -> Campaign:
        state = self.state(position)
        with _trusting_the_save():
            return campaign_from(state)

    def branches(self) -> list[int]:
        """The last entry of each line that was left by playing on from an earlier one."""
        tips = [id for id in self._left if not self.on_line(id)]
        return [id for id in tips if not any(self._leads_to(id, other) for other in tips if other != id)]

    def _leads_to(self, id: int, tip: int) -> bool:
        while self._depth[tip] > self._depth[id]:
            tip = self._parent[tip]
        return tip == id

    def fork_of(self, id: int) -> int:
        """The position at which the line to this entry parts from the one being played."""
        while not self.on_line(id):
            id = self._parent[id]
        return self._depth[id]

    def struck(self) -> dict[int, list[int]]:
        """The entries that corrections replaced or dropped, by the origin of the entry that they came after."""
        after: dict[int, list[int]] = {}
        for move in self._corrections:
            for origin, id in move.struck:
                after.setdefault(origin, []).append(id)
        return after
